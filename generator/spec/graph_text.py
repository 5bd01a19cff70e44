"""Checking the graphs that a spec gives in ONNX's text syntax: the body of a node, or the nodes of a pattern."""

import itertools
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import onnx

from opconform.cases.attributes import parse_body
from opconform.cases.graphs import with_inner_nodes
from opconform.cases.types import TensorType
from opconform.common.yamlio import Place
from opconform.common.yamlio.tree import MOST_LEVELS
from opconform.generator.spec.literals import type_expression

LONGEST_GRAPH = 20_000  # characters
_TYPE = re.compile(r"(?<=\$)(?:\w+\()*\w+\)*")


def body_text(value: Any, parameters: Collection[str], place: Place) -> str:
    """A graph attribute on one line, with one spelling of the types after each `$`."""
    if not isinstance(value, str):
        raise place.error("expected a graph in ONNX's text syntax")
    text = _TYPE.sub(lambda found: type_expression(found[0], parameters, place), one_line(value, place))
    with parsing("a graph", place):
        operators_in_body(text)
    return text


def operators_in_body(text: str) -> list[str]:
    """The operators of a body's nodes at any depth, which do not depend on the types that it is given."""
    return [node.op_type for node in with_inner_nodes(parse_body(text, lambda _: TensorType("float32")).node)]


def one_line(graph: str, place: Place) -> str:
    """The text without its comments and line breaks. Its nesting is limited here, since ONNX's parser has no limit."""
    if len(graph) > LONGEST_GRAPH:
        raise place.error(f"a graph has at most {LONGEST_GRAPH:,} characters")
    text = " ".join(re.sub(r"(?m)(^|\s)#.*", " ", graph).split())
    brackets = re.sub(r'"(?:\\.|[^"\\])*"|[^(){}]', "", text)
    if max(itertools.accumulate(1 if each in "({" else -1 for each in brackets), default=0) > MOST_LEVELS:
        raise place.error(f"a graph's brackets are nested past the limit of {MOST_LEVELS} levels")
    return text


@contextmanager
def parsing(what: str, place: Place) -> Iterator[None]:
    """Turns a failure of ONNX's parser into an error at a place in the spec."""
    try:
        yield
    # A number that is out of range gets past the parser's own checks, and raises one of Python's errors.
    except (onnx.parser.ParseError, IndexError, ValueError, RuntimeError, TypeError) as error:
        raise place.error(f"not {what} in ONNX's text syntax: {_complaint(error)}") from None


def _complaint(error: Exception) -> str:
    """The parser's message, with the text before the mistake in place of a column, which the spec does not share."""
    words = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
    if found := re.fullmatch(r"(?s).*column: (\d+)\)\]\s*Error context: (.*?)\n(.+)", words):
        return f"after `{found[2][: int(found[1]) - 1][-40:].strip()}`: {found[3].strip()}"
    return " ".join(words.split())
