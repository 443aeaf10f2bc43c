"""Real posts and comments that the analyst imports, and what a world takes from them."""
