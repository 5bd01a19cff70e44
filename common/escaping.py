"""Moved to `text`."""

from opconform.common.text import markdown, markdown_code, printable, spreadsheet, xml

__all__ = ["markdown", "markdown_code", "printable", "spreadsheet", "xml"]
