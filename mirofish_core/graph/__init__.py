"""Step 2: extraction, stores and retrieval."""
