"""All that the oracle has to be told of an operator, in order to answer a graph that holds it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from opconform.cases.schemas import Schema
from opconform.common.errors import UserError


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
