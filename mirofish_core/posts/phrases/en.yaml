supports: The author supports %s.
opposes: The author opposes %s.
