"""Which side each actor, and each thing that it says, is on."""
