"""Moved to spec.operators."""

from opconform.generator.spec.operators import takes_any_shape

__all__ = ["takes_any_shape"]
