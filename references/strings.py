"""Joining, splitting, matching and normalising strings."""

import re
from collections.abc import Sequence

import numpy as np

from opconform.references._formats.re2_syntax import full_matcher
from opconform.references.context import node, require, unspecified
from opconform.references.numbers import Array

_WHITESPACE = " \t\n\r"  # the characters that C, Unicode, RE2 and XML agree on
_WHITESPACE_RUN = re.compile(f"[{_WHITESPACE}]+")
# The letters that have both cases in Latin-1, the character set of a plain en_US.
_LATIN_1_PAIRS = frozenset(c for c in map(chr, range(0xC0, 0xFF)) if c.isalpha() and c != "\xdf")


def _mark_forbidden_ends(*tensors: Array) -> None:
    """Marks the strings that onnx.proto forbids: "No trailing null, no leading BOM". A NUL elsewhere is fine."""
    unspecified(
        any(text.endswith("\0") or text.startswith("\ufeff") for x in tensors for text in set(x.flat)),
        "ONNX stores a string with no trailing null and no leading byte order mark",
    )


def concat(x: Array, y: Array) -> Array:
    _mark_forbidden_ends(x, y)
    return np.asarray(x + y, dtype=object)


def regex_full_match(x: Array, *, pattern: str | None = None) -> Array:
    unspecified(pattern is None, "the pattern is optional in the schema, and has no default")
    _mark_forbidden_ends(x)
    matches = full_matcher(pattern or "")
    return np.array([matches(text) for text in x.flat], dtype=bool).reshape(x.shape)


def split(x: Array, *, delimiter: str = "", maxsplit: int | None = None) -> tuple[Array, Array]:
    node().shape_from_values = True
    node().any_empty_shape = x.size == 0  # the text gives the shape of Y only for an input that is not empty
    unspecified(maxsplit is not None and maxsplit < 0, "the text gives a negative maxsplit no meaning", shape_too=True)
    limit = -1 if maxsplit is None else maxsplit
    rows = [text.split(delimiter, limit) if delimiter else _words(text, limit) for text in x.flat]
    blank = [not (text if delimiter else text.strip(_WHITESPACE)) for text in x.flat]
    unspecified(np.reshape(blank, x.shape), "the text does not say whether nothing is one substring or none")
    width = max(map(len, rows), default=0)
    padded = np.array([row + [""] * (width - len(row)) for row in rows], dtype=object)
    _mark_forbidden_ends(x, padded)
    return padded.reshape(*x.shape, width), np.array([len(row) for row in rows], dtype=np.int64).reshape(x.shape)


def _words(text: str, limit: int) -> list[str]:
    """Splits a string at runs of whitespace, at most `limit` times unless that is negative."""
    doubtful = any(c.isspace() and c not in _WHITESPACE for c in text)
    unspecified(doubtful, "the text does not say whether page breaks and Unicode's other spaces are whitespace")
    inner = text.strip(_WHITESPACE)
    words = _WHITESPACE_RUN.split(inner) if inner else []
    if not 0 <= limit < len(words):
        return words
    unspecified(
        not text.endswith(inner) or (limit == 0 and text != inner),
        "the text removes outer whitespace, and also keeps the suffix that maxsplit leaves",
    )
    return _WHITESPACE_RUN.split(inner, limit) if limit else [inner]


def normalize(
    x: Array, *, case_change_action: str, is_case_sensitive: int, stopwords: Sequence[str] = (), locale: str = "en_US"
) -> Array:
    require(x.ndim == 1 or x.shape[:-1] == (1,), "X has the shape [C] or [1, C]")
    require(case_change_action in ("LOWER", "UPPER", "NONE"), "case_change_action is LOWER, UPPER or NONE")
    unspecified(x.size == 0, "the text allows any C, and shape inference speaks of C > 0")
    _mark_forbidden_ends(x)
    node().shape_from_values = True
    kept = list(x.flat)
    if stopwords:
        key = str if is_case_sensitive else lambda text: _recased(text, "LOWER", locale)
        stopped = {key(word) for word in stopwords}
        kept = [text for text in kept if key(text) not in stopped]
    if case_change_action != "NONE":
        kept = [_recased(text, case_change_action, locale) for text in kept]
    return np.array(kept or [""], dtype=object).reshape(*x.shape[:-1], -1)


def _recased(text: str, action: str, locale: str) -> str:
    """Changes a string's case, and marks the letters whose case depends on the platform.

    Every en_US pairs the letters of Latin-1, and every C locale those of ASCII.
    """
    language = locale.partition(".")[0]
    unspecified(language not in ("en_US", "C"), "the name of a locale, and so its rules, depend on the environment")
    settled = _LATIN_1_PAIRS if language == "en_US" else frozenset()
    unspecified(
        any(not c.isascii() and c.lower() != c.upper() and c not in settled for c in text),
        "the case of these letters depends on the platform's locale",
    )
    if language == "tr_TR":  # its dotted and dotless I are two letters
        text = text.replace("i", "\u0130") if action == "UPPER" else text.replace("I", "\u0131").replace("\u0130", "i")
    return text.upper() if action == "UPPER" else text.lower()
