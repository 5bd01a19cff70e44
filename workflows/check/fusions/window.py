"""The recent steps of a trace, as a graph in which pieces can be found."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np
import onnx

from opconform.cases.graphs import free_names
from opconform.cases.values import tensors
from opconform.references.context import Unspecified
from opconform.workflows.check.places import ModelNode
from opconform.workflows.check.trace import Traced, TraceStep

_FEWEST_WEIGHTS = 1024  # elements of a constant that make its node costly to run


@dataclass(frozen=True, eq=False)
class Member:
    """A node that pieces may hold. It keeps the values of its step, but not the answer, which is much larger."""

    step: TraceStep
    proto: onnx.NodeProto  # as it was judged alone
    accuracy: str  # its class
    roundings: float  # in its longest sum
    unspecified: Sequence[Unspecified]
    open_shape: bool

    @staticmethod
    def of(step: TraceStep) -> "Member":
        assert step.solution is not None
        answer, accuracy = step.solution.answer, step.solution.accuracy
        unspecified = [each._replace(where=np.array(True)) for each in answer.unspecified]
        (proto,) = step.solution.graph.nodes
        return Member(replace(step, solution=None), proto, accuracy, answer.roundings, unspecified, answer.open_shape)

    @property
    def node(self) -> ModelNode:
        return self.step.node

    @property
    def is_literal(self) -> bool:
        """Whether it reads nothing, as a Constant does. It then goes along with its readers, and is never blamed."""
        return not self.step.reads

    @cached_property
    def is_support(self) -> bool:
        """Whether it computes a constant or a size, which a runtime may work out before it has the data."""
        return all(x.supply != "data" for x in self.step.writes.values())

    @property
    def held_bytes(self) -> int:
        """Of all the values that it reads and writes."""
        values = (*self.step.reads.values(), *self.step.writes.values())
        return sum(x.nbytes for each in values for x in tensors(each.value))

    @cached_property
    def has_weights(self) -> bool:
        return any(x.supply != "data" and is_weight(x) for x in self.step.reads.values())


Piece: TypeAlias = frozenset[Member]


def is_weight(traced: Traced) -> bool:
    """Whether a value is a large matrix, or has still more axes."""
    x = traced.value
    return isinstance(x, np.ndarray) and x.size >= _FEWEST_WEIGHTS and sum(size > 1 for size in x.shape) > 1


def in_order(members: Iterable[Member]) -> list[Member]:
    return sorted(members, key=lambda member: member.node.position)


class Window:
    """Knows which node reads which in the whole model, and holds the members among them that are still needed."""

    def __init__(self, graph: onnx.GraphProto, nodes: Sequence[ModelNode]) -> None:
        self.members: dict[ModelNode, Member] = {}
        self._producers: dict[ModelNode, list[ModelNode]] = {}
        self._readers: dict[tuple[ModelNode, str], list[ModelNode]] = defaultdict(list)
        self._returned: set[tuple[ModelNode, str]] = set()
        self._wire(graph, nodes)

    def _wire(self, graph: onnx.GraphProto, nodes: Sequence[ModelNode]) -> None:
        """A body is a graph apart, so no piece crosses into one."""
        writers = {name: node for node in nodes for name in node.proto.output}
        self._returned |= {(writers[each.name], each.name) for each in graph.output if each.name in writers}
        for node in nodes:
            read = [name for name in free_names([node.proto]) if name in writers]
            self._producers[node] = list(dict.fromkeys(writers[name] for name in read))
            for name in read:
                self._readers[writers[name], name].append(node)
            for attribute in (each for each in node.proto.attribute if each.name in node.bodies):
                self._wire(attribute.g, node.bodies[attribute.name])

    def producers(self, member: Member) -> list[Member]:
        return [self.members[node] for node in self._producers[member.node] if node in self.members]

    def readers(self, member: Member, names: Iterable[str] | None = None) -> list[ModelNode]:
        """The nodes that read some of a member's results, or any. Those that read only its shape do not count."""
        every = (node for name in names or member.step.writes for node in self._readers[member.node, name])
        return [
            node
            for node in dict.fromkeys(every)
            if member.is_support or node not in self.members or not self.members[node].is_support
        ]

    def is_enclosed(self, member: Member, piece: Iterable[Member]) -> bool:
        """Whether nothing outside the piece needs the member's results, so that an optimiser may do away with them."""
        is_returned = any((member.node, name) in self._returned for name in member.step.writes)
        return not is_returned and {*self.readers(member)} <= {each.node for each in piece}

    def outputs_of(self, piece: Piece, *, only_ends: bool) -> list[str]:
        """The values that the rest of the model needs. A constant or a size is one only if the piece ends in it.

        With `only_ends`, that holds for data too.
        """
        inside, read = {member.node for member in piece}, {name for member in piece for name in member.step.reads}
        outputs: list[str] = []
        for member in in_order(piece):
            needed = [
                name
                for name in member.step.writes
                if (member.node, name) in self._returned
                or not inside.issuperset(self.readers(member, [name]))
                or (name not in read and self._readers[member.node, name])
            ]
            if read.isdisjoint(member.step.writes):
                outputs += needed or member.step.writes
            elif not member.is_support and not only_ends:
                outputs += needed
        return outputs

    def parts(self, members: Iterable[Member]) -> Iterator[Piece]:
        """Splits some members into connected pieces. Two that read the same data are connected too."""
        left = in_order(members)
        while left:
            part, names = {left[0]}, _shared_names(left[0])
            while joining := [each for each in left if each not in part and names & _shared_names(each)]:
                part.update(joining)
                names = names.union(*map(_shared_names, joining))
            left = [each for each in left if each not in part]
            yield frozenset(part)

    def forget(self, reached: int, most_hops: int, most_bytes: int) -> None:
        """Keeps only the members that nodes after the position `reached` will read, and their nearest ancestors."""
        kept, size = dict[ModelNode, Member](), 0
        ring = [
            member
            for member in self.members.values()
            if any(node.position > reached for name in member.step.writes for node in self._readers[member.node, name])
        ]
        for _ in range(most_hops):
            kept |= {member.node: member for member in ring}
            ring = list({each: None for member in ring for each in self.producers(member) if each.node not in kept})
            size += sum(member.step.written_bytes for member in ring)
            if size > most_bytes:
                ring = [member for member in ring if member.is_support]
        self.members = kept


def _shared_names(member: Member) -> set[str]:
    return {*member.step.writes, *(name for name, x in member.step.reads.items() if x.supply != "initializer")}
