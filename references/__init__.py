"""The references: numpy functions written from each operator's text, with their error bounds.

In these modules "the text" is the operator's description in `onnx.defs`, and "the function body" is the graph of
simpler operators by which ONNX defines some. A function whose name ends in a number is for that version of the
operator. A "reading" is an answer that ONNX allows, and a "method" is a sound algorithm that backends use.

A reference takes the node's inputs by position and its attributes by name. Floats arrive as float64, and
integers in their own type. The names below are what a reference may use to say more than a value.
"""

from opconform.references.alternatives import anything, either, method, one_of, reading
from opconform.references.context import Invalid, OutOfReach, demand, node, require, several_answers, unspecified
from opconform.references.estimate import Estimate, constant, function
from opconform.references.numbers import exactly

__all__ = [
    "Estimate",
    "Invalid",
    "OutOfReach",
    "anything",
    "constant",
    "demand",
    "either",
    "exactly",
    "function",
    "method",
    "node",
    "one_of",
    "reading",
    "require",
    "several_answers",
    "unspecified",
]
