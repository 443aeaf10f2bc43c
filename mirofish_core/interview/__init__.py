"""Interviews and surveys, answered from what a run stored."""
