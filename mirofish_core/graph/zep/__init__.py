"""The graph on Zep Cloud, mirrored in `graph.db`."""
