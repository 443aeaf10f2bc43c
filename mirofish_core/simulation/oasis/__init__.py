"""OASIS as a second engine, run in a Python environment of its own."""
