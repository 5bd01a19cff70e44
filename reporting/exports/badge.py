"""A backend's two figures as an SVG badge. Its colours tell the parts apart, and pass no judgement."""

import re
import zlib
from collections.abc import Iterable
from pathlib import Path

from opconform.common.text import printable, without_end, xml
from opconform.reporting.scores import Scores
from opconform.reporting.series import series_of

_GREY, _BLUE, _GREEN, _AMBER = "#444d56", "#0b5cad", "#1a6b3c", "#8a5300"
_PADDING = 7  # pixels on each side of a text
_LONGEST = 60  # characters of a backend's name
_START = '<svg xmlns="http://www.w3.org/2000/svg" class="opconform"'


def badge(name: str, scores: Scores, warning: str, domain: str = "") -> str:
    """The badge as SVG, with a coloured part for the name, for each figure, and for any warning."""
    parts: list[tuple[str, str]]  # the text and the colour of each
    title: str
    if scores.unscored:
        parts, title = [(scores.unscored, _AMBER)], scores.unscored
    else:
        support, right, whose = scores.support, scores.correctness, f"{domain or 'ONNX'}'s"
        parts = [(f"supported {support.part}/{support.whole}", _BLUE)]
        parts += [(f"right {right.part}/{right.whole}", _GREEN)] if right.whole else []
        title = f"supports {support} of {whose} cells; of those, {right} are right"
    parts = [(without_end(printable(name), _LONGEST) + (f" · {domain}" if domain else ""), _GREY), *parts]
    parts += [(warning, _AMBER)] if warning else []
    title = xml(f"{name}: {title}" + (f" ({warning})" if warning else ""))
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
    """Whether a file is one of our badges, and not a picture that somebody put beside them."""
    return file.is_file() and file.read_bytes().startswith(_START.encode())


def _width(text: str) -> int:
    """Estimates a text's width in pixels. `textLength` then fits the text to it, whatever font the reader has."""
    return round(sum(3.9 if c in " .,:/-fijlrt" else 10.5 if c in "mwMW" or not c.isascii() else 6.9 for c in text))


def badge_names(labels: Iterable[str]) -> dict[str, str]:
    """A different file name for each backend's badge. Of labels that would share one, the shortest gets it."""
    names: dict[str, str] = {}
    for label in sorted(labels, key=len):  # so `b` keeps the address that others link to, beside `b:python=...`
        wanted = (f"{_stem(series_of(label))}.svg", f"{_stem(label)}.svg")
        unique = f"{_stem(label)}-{zlib.crc32(ascii(label).encode()):08x}.svg"
        names[label] = next((name for name in wanted if name not in names.values()), unique)
    return names


def in_domain(name: str, domain: str) -> str:
    """The file name of a backend's badge for another domain than the default one, whose badge has `name`."""
    return f"{name.removesuffix('.svg')}.{'.'.join(map(_stem, domain.split('.')))[-100:]}.svg"


def _stem(name: str) -> str:
    """The name in characters that are safe in a URL and on any file system."""
    return re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")[-80:] or "backend"
