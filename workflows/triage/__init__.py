"""Grouping unexpected verdicts by their symptom."""
