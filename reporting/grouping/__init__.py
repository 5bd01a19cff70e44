"""Grouping a backend's faults by their likely cause. `triage` and the dashboard both ask `groups.Grouper`."""
