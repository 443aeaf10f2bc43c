"""The five slots of a room. Importing `registry` registers them all."""
