"""Writing a reproducer's folder."""
