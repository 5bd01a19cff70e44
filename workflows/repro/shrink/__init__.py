"""Making a failing case smaller."""
