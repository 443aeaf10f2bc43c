"""The analyst's question, as something that a simulation can answer."""
