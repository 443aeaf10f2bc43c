"""The parts of the Rooms page."""
