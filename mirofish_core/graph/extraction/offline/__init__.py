"""Extraction with local models and rules."""
