"""The one form in which a case is run and judged, whatever made it."""

from dataclasses import dataclass
from functools import cached_property
from typing import cast

from opconform.backends.worker.wire import Packed, digest_of, pack
from opconform.cases.facts import Facts, Level
from opconform.cases.ids import CaseId
from opconform.cases.values import tensors
from opconform.oracle.solution import Solution


@dataclass(frozen=True, eq=False)
class ConcreteCase:
    """A model, its inputs and their right answer, with an id and the facts that selectors and claims read."""

    id: CaseId
    level: Level
    facts: Facts
    model: bytes  # a serialised ModelProto
    solution: Solution

    @property
    def output_names(self) -> list[str]:
        """The names of the graph's outputs, in order. Invalid input has no answer to take them from."""
        return [*(self.facts.outputs if self.facts.violation else self.solution.answer.layout)]

    @cached_property
    def packed_feeds(self) -> Packed:
        """The feeds in the form in which they go to a worker."""
        return pack(self.solution.feeds)

    @cached_property
    def size(self) -> int:
        """About how many bytes the case holds: its model, its feeds twice, and its answer with the bound in float64."""
        fed = sum(x.nbytes for value in self.solution.feeds for x in tensors(value))
        return len(self.model) + 2 * fed + 24 * self.solution.answer.elements

    @cached_property
    def reply_size(self) -> int:
        """About how many bytes a right reply takes."""
        return sum(each.value.size * each.dtype.itemsize for each in self.solution.answer.outputs.values())

    @cached_property
    def digest(self) -> str:
        """A checksum of the model and its feeds. It tells whether two runs ran the same thing under one id."""
        return digest_of(("list", [cast(Packed, ("model", self.model)), self.packed_feeds]))
