"""Running the generated tests under pytest."""
