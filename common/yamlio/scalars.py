"""What a value without quotes means: as in YAML 1.2, except that a number which readers disagree on stays text."""

import math
import re

Scalar = str | int | float | bool | None

_WORDS: dict[str, Scalar] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    "-0": -0.0,  # as a whole number it would lose its sign
}
_DIGITS = r"[0-9]++(?:_[0-9]++)*+"
_WHOLE = re.compile(rf"[-+]?(?:{_DIGITS}|0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+)")
_FLOAT = re.compile(rf"[-+]?(?:{_DIGITS}(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})(?:[eE][-+]?[0-9]+)?")
_NON_FINITE = re.compile(r"(?i)([-+]?)\.?(?:(inf|infinity)|nan)")
_PADDED = re.compile(r"[-+]?0[0-9_]+")
_LONGEST_WHOLE = 80  # characters


def resolve(text: str) -> Scalar:
    """The value of a scalar that has no quotes. `nan` and `inf` stay text, since each is also a word."""
    if text in _WORDS:
        return _WORDS[text]
    if doubt(text):
        return text
    if _WHOLE.fullmatch(text) and len(text) <= _LONGEST_WHOLE:
        return int(text, 0)
    if _FLOAT.fullmatch(text):
        return float(text)
    return float(name) if "." in text and (name := non_finite(text)) else text


def non_finite(value: object) -> str | None:
    """Returns "inf", "-inf" or "nan" for any spelling of one, and None for any other value."""
    if isinstance(value, float):
        return None if math.isfinite(value) else str(value)
    if isinstance(value, str) and (found := _NON_FINITE.fullmatch(value)):
        return found[1].strip("+") + "inf" if found[2] else "nan"
    return None


def doubt(value: object) -> str | None:
    """The reason why text that looks like a number is not read as one, or None if there is no such reason."""
    if not isinstance(value, str):
        return None
    if _PADDED.fullmatch(value):
        return f"{value:.60} is octal to some readers of YAML and decimal to others; write it without the leading zero"
    if _FLOAT.fullmatch(value) and math.isinf(float(value)):
        return f"{value:.60} is too large for a float64; write inf if that is meant"
    return None
