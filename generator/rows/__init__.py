"""Expanding a spec into rows, each of which describes one model."""
