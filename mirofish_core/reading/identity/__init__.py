"""Deciding which mentions are of the same actor."""
