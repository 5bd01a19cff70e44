"""Text from backends and specs, made to stay text wherever it is shown."""

import re
from xml.sax.saxutils import escape

from opconform.common.text import printable

__all__ = ["markdown", "markdown_code", "printable", "spreadsheet", "xml"]

_MARKUP = re.compile(r"[^\w ,;()'/=%.:-]|_|[.:](?=[^ \d])")  # a dot or a colon inside a word can make a link
_INERT_IN_BACKTICKS = re.compile(r"(?!.*\]\()[\w ()\[\]{}.,:;/=+*'\"%#@?!^~-]+")


def xml(text: object) -> str:
    """For an element, or for an attribute in double quotes."""
    return escape(printable(text, keep="\n"), {'"': "&quot;", "\n": "&#10;"})


def markdown(text: object) -> str:
    """Prose, or a table's cell. Punctuation is written as character references, which never count as markup."""
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", printable(text))


def markdown_code(text: object) -> str:
    shown = printable(text)
    return f"`{shown}`" if _INERT_IN_BACKTICKS.fullmatch(shown) else f"<code>{markdown(shown)}</code>"


def spreadsheet(text: object) -> str:
    """A spreadsheet runs a cell that begins like a formula. Some split cells at a semicolon, whatever the quotes."""
    return re.sub(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])", r"\1'", printable(text))
