"""Making a backend's words safe to print and to store."""

from collections.abc import Sequence


def printable(text: object, keep: str = "") -> str:
    """Control characters, lone surrogates and the like become escapes: a terminal obeys them, and XML forbids them."""
    whole = str(text)
    return (
        whole if whole.isprintable() else "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in whole)
    )


def printable_lines(text: str) -> str:
    """The same for a text of several lines, which keeps its line breaks and its tabs."""
    return printable(text.replace("\r\n", "\n"), keep="\n\t")


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """Plain text, the first column to the left and the others to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *(cell.rjust(w) for cell, w in zip(row[1:], widths[1:], strict=True))])
        for row in cells
    ]
