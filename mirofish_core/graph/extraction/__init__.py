"""Reading actors, what they said and how they are linked, out of documents."""
