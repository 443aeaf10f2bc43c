"""MiroFish: rehearse how the public reacts to a scenario. Scripts use `mirofish_core.api`."""
