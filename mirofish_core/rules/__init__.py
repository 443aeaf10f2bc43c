"""The turn loop, its five slots and their registry."""
