"""Who an agent is, what it knows and how it is asked: on a platform, in a room or in interview."""
