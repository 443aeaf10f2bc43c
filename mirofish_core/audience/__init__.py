"""What a group thinks, how it would answer, and how a message moves it."""
