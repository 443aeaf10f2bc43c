"""Competent answers for the scripted model. Each module maps prompt names in `ANSWERS`."""
