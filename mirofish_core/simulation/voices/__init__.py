"""A voiced agent's turn on a platform: put to a language model, or decided by habit offline."""
