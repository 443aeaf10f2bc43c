"""Metrics, repeats, comparisons and cascades."""
