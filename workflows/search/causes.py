"""The cause of a failure, as far as its smallest graph can tell."""

import hashlib
from typing import NamedTuple, Self

import onnx

from opconform.cases.graphs import free_names
from opconform.reporting.symptom import Symptom

_HAPPENS = {"error": "error", "crash": "crash", "timeout": "hang", "unsupported": "refusal"}


class Outline(NamedTuple):
    """What a graph holds, without its shapes, attributes or values."""

    ops: frozenset[str]
    links: frozenset[tuple[str, str]]  # the operators of each node that writes a value and of one that reads it

    @classmethod
    def of(cls, model: bytes) -> Self:
        nodes = onnx.ModelProto.FromString(model).graph.node
        makers = {name: node.op_type for node in nodes for name in node.output}
        links = ((makers[name], node.op_type) for node in nodes for name in free_names([node]) if name in makers)
        return cls(frozenset(node.op_type for node in nodes), frozenset(links))

    def holds(self, other: "Outline") -> bool:
        return other.ops <= self.ops and other.links <= self.links


class Cause(NamedTuple):
    """Failures have one cause if they show one known fault, or shrink to the same operators with the same symptom."""

    symptom: Symptom
    outline: Outline  # of the smallest graph
    known_as: str = ""  # the name of an expectation

    @property
    def name(self) -> str:
        """The same in every search, and fit for a folder: `DequantizeLinear-Reshape-wrong-value-3fa2c1`."""
        if self.known_as:
            return self.known_as
        ops = sorted(self.outline.ops)
        digest = hashlib.sha256(repr((ops, *self.symptom)).encode()).hexdigest()[:6]
        return "-".join([*ops[:4], *self.happens.split(), digest])

    @property
    def happens(self) -> str:
        """Such as `wrong shape` or `crash`."""
        return _HAPPENS.get(self.symptom.outcome) or f"wrong {self.symptom.wrong}".replace("checker", "answer")
