"""Stand-ins and sample data that tests share."""
