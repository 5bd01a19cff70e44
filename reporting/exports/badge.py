"""A backend's two figures as an SVG badge. Its colours tell the parts apart, and pass no judgement."""

import re
import zlib
from collections.abc import Collection
from pathlib import Path

from opconform.common.escaping import xml
from opconform.common.text import printable
from opconform.reporting.scores import Scores

_GREY, _BLUE, _GREEN, _AMBER = "#444d56", "#0b5cad", "#1a6b3c", "#8a5300"
_PADDING, _LONGEST = 7, 60
_START = '<svg xmlns="http://www.w3.org/2000/svg" class="opconform"'


def badge(name: str, scores: Scores, caveat: str = "") -> str:
    if scores.unscored:
        parts, title = [(scores.unscored, _AMBER)], scores.unscored
    else:
        support, right = scores.support, scores.correctness
        parts = [(f"supported {support.part}/{support.whole}", _BLUE)]
        parts += [(f"right {right.part}/{right.whole}", _GREEN)] if right.whole else []
        title = f"supports {support} of ONNX's cells; of those, {right} are right"
    shown = printable(name)
    parts = [(shown if len(shown) <= _LONGEST else f"{shown[: _LONGEST - 3]}...", _GREY), *parts]
    parts += [(caveat, _AMBER)] if caveat else []
    title = xml(f"{name}: {title}" + (f" ({caveat})" if caveat else ""))
    shapes, x = [], 0
    for text, colour in parts:
        length = _width(text)
        shapes += [
            f'<rect x="{x}" width="{length + 2 * _PADDING}" height="20" fill="{colour}"/>',
            f'<text x="{x + _PADDING}" y="14" textLength="{length}" lengthAdjust="spacingAndGlyphs">{xml(text)}</text>',
        ]
        x += length + 2 * _PADDING
    return (
        f'{_START} width="{x}" height="20" role="img" aria-label="{title}">'
        f'<title>{title}</title><clipPath id="round"><rect width="{x}" height="20" rx="3"/></clipPath>'
        '<g clip-path="url(#round)" fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">'
        f"{''.join(shapes)}</g></svg>\n"
    )


def is_badge(file: Path) -> bool:
    """One of ours, and not a picture that somebody put beside them."""
    return file.is_file() and file.read_bytes().startswith(_START.encode())


def _width(text: str) -> int:
    """An estimate, to which `textLength` then fits whatever font the reader has."""
    return round(sum(3.9 if c in " .,:/-fijlrt" else 10.5 if c in "mwMW" or not c.isascii() else 6.9 for c in text))


def file_name(name: str, taken: Collection[str]) -> str:
    """Safe in a URL and on any file system."""
    stem = re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")[-80:] or "backend"
    return f"{stem}.svg" if f"{stem}.svg" not in taken else f"{stem}-{zlib.crc32(ascii(name).encode()):08x}.svg"
