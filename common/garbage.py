"""Moved to `machine`."""

from opconform.common.machine import collect_garbage_seldom as collect_seldom

__all__ = ["collect_seldom"]
