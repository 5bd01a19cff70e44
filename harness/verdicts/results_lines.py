"""To be deleted: use reader.py."""

from opconform.harness.verdicts.reader import numbered_lines

__all__ = ["numbered_lines"]
