"""The only code that calls a language model or a local model."""
