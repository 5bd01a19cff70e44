"""Drafting a claim, certifying it, and verifying a certificate."""
