"""Step 1: the kinds of actor and relation in a scenario."""
