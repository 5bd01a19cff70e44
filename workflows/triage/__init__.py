"""Sorting a run's faults by cause, proposing refusals, and writing a baseline of known faults."""
