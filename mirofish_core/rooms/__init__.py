"""Turn-based scenes on the same loop as the platforms."""
