"""Polls, from a table or quoted in a document, as the starting opinion of the crowd."""
