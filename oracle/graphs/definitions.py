"""All that the oracle has to be told of an operator, in order to answer a graph that holds it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import onnx

from opconform.cases.graphs import domain_of, qualified_op, with_inner_nodes
from opconform.cases.operators.schemas import Schema
from opconform.common.errors import UserError, unknown


@dataclass(frozen=True, kw_only=True)
class Definition:
    """How one version of an operator is computed and judged. Functions are named as `find_function` takes them."""

    schema: Schema
    reference: str
    accuracy: str  # the class of a profile that sets its bound
    # The class that applies instead where an attribute has a certain text, as for Resize's ("mode", "linear").
    accuracy_where: Mapping[tuple[str, str], str] = field(default_factory=dict)
    checker: str = ""  # judges every node of it, in place of a bound
    tie_checker: str = ""  # judges a node only where the reference reports several right answers
    dtype_attributes: Collection[str] = ()  # those that only name a type, which the reference need not take
    link: str = ""  # to the operator's text
    standard: str = ""  # what a report calls that text, unless it is ONNX's

    def accuracy_for(self, attributes: Mapping[str, Any]) -> str:
        texts = ((name, value) for name, value in attributes.items() if isinstance(value, str))
        return next((self.accuracy_where[each] for each in texts if each in self.accuracy_where), self.accuracy)


# Takes a domain ("" for the default one), an operator and the model's opset of that domain. Gives the version in
# force, or None. It is a function so that only the specs of a graph's own operators need be read.
DefinitionTable: TypeAlias = Callable[[str, str, int], Definition | None]


class NoReference(UserError):
    """A graph holds operators that the table lacks."""

    def __init__(self, operators: Collection[str]) -> None:
        super().__init__(f"no spec gives a reference for {', '.join(operators)}")
        self.operators = tuple(operators)


@dataclass(frozen=True)
class Operators:
    """The operators that one model can use: a table, read at the opsets that the model imports."""

    table: DefinitionTable
    opsets: Mapping[str, int]  # by domain

    def __hash__(self) -> int:
        return hash((self.table, *self.opsets.items()))

    def definition(self, node: onnx.NodeProto) -> Definition:
        if (found := self.find(node)) is None:
            raise NoReference([self._name(node)])
        return found

    def check(self, nodes: Iterable[onnx.NodeProto]) -> None:
        """Refuses operators that the table lacks, naming them all, and attributes that an operator does not have."""
        every = list(with_inner_nodes(nodes))
        if missing := {self._name(node) for node in every if self.find(node) is None}:
            raise NoReference(sorted(missing))
        for node in every:
            known = self.definition(node).schema.attributes
            if strange := [each.name for each in node.attribute if each.name not in known]:
                raise UserError(unknown(f"{node.op_type} attribute", strange[0], known))

    def find(self, node: onnx.NodeProto) -> Definition | None:
        """The definition of the node's operator. None if the table lacks it."""
        domain = domain_of(node)
        return self.table(domain, node.op_type, self.opsets[domain]) if domain in self.opsets else None

    def _name(self, node: onnx.NodeProto) -> str:
        opset = self.opsets.get(domain_of(node))
        where = "(the model imports no opset of its domain)" if opset is None else f"at opset {opset}"
        return f"{qualified_op(node)} {where}"
