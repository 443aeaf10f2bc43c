"""Step 3: cast, crowd, arguments, clock and events."""
