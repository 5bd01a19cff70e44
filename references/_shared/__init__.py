"""Helpers that several references use. No spec names these modules."""
