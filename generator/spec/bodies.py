"""Moved to catalogue.builtin_entry."""

from opconform.generator.spec.catalogue import builtin_entry as entry_of

__all__ = ["entry_of"]
