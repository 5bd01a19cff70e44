"""Showing text from backends and users' files so that it stays text: in a terminal, XML, Markdown or a spreadsheet."""

import re
from collections.abc import Sequence
from html import escape

_MARKUP = re.compile(r"[^\w ,;()'/=%.:-]|_|[.:](?=[^ \d])")  # a dot or a colon inside a word can make a link
_INERT_IN_BACKTICKS = re.compile(r"(?!.*\]\()[\w ()\[\]{}.,:;/=+*'\"%#@?!^~-]+")


def printable(text: object, keep: str = "") -> str:
    """Writes control characters, lone surrogates and the like as escapes, except for the characters in `keep`.

    A terminal would obey them, and XML forbids them.
    """
    whole = str(text)
    if whole.isprintable():
        return whole
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in whole)


def printable_lines(text: str) -> str:
    """Like `printable`, but keeps the line breaks and tabs of a text of several lines."""
    return printable(text.replace("\r\n", "\n"), keep="\n\t")


def counted(count: int, one: str, many: str = "") -> str:
    """A number with its noun: `1 case` or `2,000 cases`. `many` is the plural, where an `s` does not make it."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def without_end(text: str, length: int) -> str:
    """Cuts a text down to about `length` characters, if it is longer."""
    return text if len(text) <= length else f"{text[: length - 3]}..."


def without_middle(text: str, length: int) -> str:
    """Like `without_end`, for a runtime's message. Those in C++ put a signature before the words that matter."""
    head = length // 4
    return text if len(text) <= length else f"{text[:head]} ... {text[head - length :]}"


def xml(text: object) -> str:
    """Escapes text for an XML element, or for an attribute in double quotes."""
    return escape(printable(text, keep="\n"), quote=False).replace('"', "&quot;").replace("\n", "&#10;")


def markdown(text: object) -> str:
    """Escapes text for Markdown prose or a table's cell. Punctuation becomes character references, which are inert."""
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", printable(text))


def markdown_code(text: object) -> str:
    """Sets text as inline code: in backticks where nothing in it can end them, and in a `code` element otherwise."""
    shown = printable(text)
    return f"`{shown}`" if _INERT_IN_BACKTICKS.fullmatch(shown) else f"<code>{markdown(shown)}</code>"


def spreadsheet(text: object) -> str:
    """Puts an apostrophe before whatever a spreadsheet would run as a formula.

    That is looked for after each semicolon too, since some programs split cells there, whatever the quotes.
    """
    return re.sub(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])", r"\1'", printable(text))


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """The lines of a plain-text table, with its first column aligned to the left and the others to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *(cell.rjust(w) for cell, w in zip(row[1:], widths[1:], strict=True))])
        for row in cells
    ]
