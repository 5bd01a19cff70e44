"""Verdicts, known faults, and the results file."""
