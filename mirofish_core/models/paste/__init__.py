"""Paste mode: the analyst carries requests to a chat assistant, and its answers back."""
