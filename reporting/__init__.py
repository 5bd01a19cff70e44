"""Results files, turned into something to read."""
