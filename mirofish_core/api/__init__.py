"""The Python API, with a module for each step: `from mirofish_core.api import projects`."""
