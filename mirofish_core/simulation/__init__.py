"""TimeStep 4: the platforms, the minds and the action log."""
