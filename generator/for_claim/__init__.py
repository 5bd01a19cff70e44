"""The rows that a claim demands."""
