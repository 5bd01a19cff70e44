"""Checking the literal values in a spec, and giving each one spelling."""

import math
import re
from typing import Any

import numpy as np
import onnx

from opconform.harness.inputs import NAMED_NUMBERS
from opconform.harness.yamlfile import Place

MOST_ELEMENTS = 2**24  # of one input
_KINDS = {"int": "a whole number", "float": "a number", "string": "text"}


def _number(value: Any, place: Place, *, whole: bool = False) -> Any:
    if isinstance(value, float) and not math.isfinite(value):
        value = str(value)
    if isinstance(value, str) and value.lower() in (("min", "max") if whole else NAMED_NUMBERS):
        return value.lower()
    if isinstance(value, int) or (isinstance(value, float) and not whole):
        return int(value) if isinstance(value, bool) else value
    raise place.error(f"expected {_KINDS['int' if whole else 'float']}, not {value!r}")


def attribute(value: Any, kind: str, place: Place) -> Any:
    if kind.endswith("s") and kind[:-1] in _KINDS:
        if not isinstance(value, list):
            raise place.error(f"expected a list, not {value!r}")
        return [attribute(item, kind[:-1], place.at(i)) for i, item in enumerate(value)]
    if kind not in _KINDS:
        raise place.error(f"a spec cannot give an attribute of the kind {kind}")
    if kind != "string":
        return _number(value, place, whole=kind == "int")
    if not isinstance(value, str):
        raise place.error(f"expected text, not {value!r}; put it in quotes")
    return value


def tensor(value: Any, place: Place, *, text: bool = False) -> Any:
    """`text` says that it may be a tensor of strings."""
    if not isinstance(value, list):
        return value if text and isinstance(value, str) else _number(value, place)
    items = [tensor(item, place.at(i), text=text) for i, item in enumerate(value)]
    if len({np.array(item, dtype=object).shape for item in items}) > 1:
        raise place.error("the rows of a tensor must have one shape")
    return items


def shape(value: Any, place: Place) -> tuple[int, ...]:
    if not isinstance(value, list) or not all(type(size) is int and size >= 0 for size in value):
        raise place.error(f"expected a shape such as [2, 3], not {value!r}")
    if math.prod(size or 1 for size in value) > MOST_ELEMENTS or len(value) > 32:
        raise place.error(f"an input has at most {MOST_ELEMENTS} elements and 32 axes")
    return tuple(value)


def one_line(graph: str) -> str:
    """A graph in ONNX's text syntax, without its comments."""
    return " ".join(re.sub(r"(?m)(^|\s)#.*", " ", graph).split())


def complaint(error: onnx.parser.ParseError) -> str:
    """The parser quotes the whole line and counts columns in it, though it is not the line that the spec has."""
    words = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
    if found := re.fullmatch(r"(?s).*column: (\d+)\)\]\s*Error context: (.*?)\n(.+)", words):
        return f"after `{found[2][: int(found[1]) - 1][-40:].strip()}`: {found[3].strip()}"
    return " ".join(words.split())
