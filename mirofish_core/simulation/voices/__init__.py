"""The two minds of a voiced agent: a language model, or a seeded policy offline."""
