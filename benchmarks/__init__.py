"""Measurements of speed, cost and accuracy."""
