"""Making a backend's words safe to print and to store."""


def printable(text: object, keep: str = "") -> str:
    """Control characters, lone surrogates and the like become escapes: a terminal obeys them, and XML forbids them."""
    whole = str(text)
    return (
        whole if whole.isprintable() else "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in whole)
    )


def printable_lines(text: str) -> str:
    """The same for a text of several lines, which keeps its line breaks and its tabs."""
    return printable(text.replace("\r\n", "\n"), keep="\n\t")
