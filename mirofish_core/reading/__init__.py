"""Who is in a text, who said or did what, and on which side."""
