"""Crediting each clause to whoever says or does it."""
