"""Checking a user's model on a backend, or against a claim."""
