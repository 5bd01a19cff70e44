"""A vendor's first day: sorting a run's faults by cause, proposing refusals, and writing a baseline of known faults."""
