"""The parts of the Interview page."""
