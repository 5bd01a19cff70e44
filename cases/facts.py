"""What selectors, claims and reports may know of a case, wherever it came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from opconform.cases.declare import Shape
from opconform.cases.ids import CaseId
from opconform.cases.uses import Use

Level = Literal["required", "advisory"]


class Violation(NamedTuple):
    """The one rule of its operator that a case of invalid input breaks."""

    rule: str  # as a reference words it, such as "an index lies in [-s, s-1]"
    clause: str = ""  # the words of the operator's text that demand an error, if any do


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class Facts:
    """A description of one model, which all its cases share."""

    op: str  # what it tests, as ids spell it: `Conv`, `com.example.Op` or `pattern.not_less`
    version: int
    opset: int  # of the default domain
    ops: tuple[str, ...]  # every operator in the graph, subgraphs included
    inputs: Mapping[str, Shape]  # initializers too
    outputs: tuple[str, ...]
    constant: tuple[str, ...] = ()  # the inputs that are initializers
    literals: Mapping[str, Any] = field(default_factory=dict)  # attributes, and inputs such as axes that are not data
    types: Mapping[str, str] = field(default_factory=dict)  # what each type parameter takes
    own_use: Use | None = None  # the one node under test. None where the whole graph is
    has_body: bool = False  # some node has a subgraph
    symbolic: bool = False  # some dimensions have a name in place of a size
    blank: bool = False  # a trailing input or output is named ""
    family: str = ""
    domain: str = ""
    scenario: str = ""
    pattern: str = ""
    edit: str = ""  # the kind of change that was made to a pattern's graph
    spelling: str = ""  # the way in which the model is written, unless that is the usual one
    runs: int = 1  # how often each case is called
    link: str = ""  # to the operator's text
    standard: str = ""  # what a report calls that text, unless it is ONNX's
    lineage: str = ""  # shared by the models that are likely to compile to the same code
    value_sets: tuple[str, ...] = ()  # for a random graph, the suite's sets that its values are like
    nodes: tuple[str, ...] = ()  # for a piece of a user's model, the names of its nodes there
    violation: Violation | None = None  # only for a case of invalid input, which has no right answer

    @property
    def is_graph(self) -> bool:
        """Whether it tests how several nodes work together, so that an optimiser may be to blame for a fault."""
        return self.own_use is None

    @property
    def dtypes(self) -> tuple[str, ...]:
        """The types that its type parameters take."""
        return tuple(self.types.values())

    @property
    def data(self) -> dict[str, Shape]:
        """The shapes of the inputs that are not literals."""
        return {name: shape for name, shape in self.inputs.items() if name not in self.literals}


class Case(Protocol):
    """One model with one set of inputs, as far as it is known without making their values."""

    @property
    def id(self) -> CaseId: ...

    @property
    def level(self) -> Level: ...

    @property
    def facts(self) -> Facts: ...
