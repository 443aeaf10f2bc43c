"""Settings and the project folder."""
