"""The steps as tasks a worker can run, wired to a model or to offline readers."""
