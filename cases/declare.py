"""The vocabulary of a generated module: an operator version, its scenarios, and a row for each model.

A tuple is the shape of an input whose values are drawn. A list, a number or a string is a literal value.
A name that is a Python keyword or a field of Row or Scenario takes a trailing underscore.

Importing any part of the harness imports this module, so what needs onnx is imported only where it is used.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from opconform.cases.ids import PATTERN_PREFIX, USER, qualified
from opconform.cases.operators.domains import is_onnx_domain

if TYPE_CHECKING:
    from opconform.cases.operators.schemas import Schema
    from opconform.cases.rows import RowCase

Shape = tuple[int, ...]
# An operator's reference and class. Then an (attribute, text, class) for each text that calls for another class.
Called = tuple[str, str, *tuple[tuple[str, str, str], ...]]


@dataclass(frozen=True)
class Tensor:
    """An input whose values are drawn from a value set."""

    shape: Shape
    range: tuple[float, float] | None = None  # of its ordinary values
    edges: tuple[float, ...] = ()  # where the operator changes its behaviour
    values: tuple[str, ...] | None = None  # the only sets that it follows; in the others it is ordinary
    multiple_of: float = 0  # its ordinary floats are multiples of this
    sequence: tuple[Shape, ...] | None = None  # the shapes of a sequence's tensors; by default three of `shape`
    keys: tuple[int | str, ...] | None = None  # of a map, whose `shape` is its length. By default they are drawn too
    empty: bool = False  # an optional that holds nothing
    made_by: str = ""  # a function that returns its one value
    built: bool = False  # a sequence or an optional that the graph builds from tensors


def tensor(shape: Shape, **details: Any) -> Tensor:
    """A drawn input that needs more said of it than its shape. The keywords are the fields of Tensor."""
    return Tensor(shape, **{name: _frozen(value) for name, value in details.items()})


def beside(module: str, reference: str) -> str:
    """The full path of a user's `file.py:function`, which a generated module names relative to itself."""
    return str(Path(module).parent / reference)


@dataclass(frozen=True, eq=False)
class Operator:
    """One version of an operator: its signature, and what decides whether an answer is right."""

    name: str
    version: int
    family: str
    opsets: tuple[int, int]  # the first and last opset of the default domain that its cases may import
    accuracy: str
    inputs: Mapping[str, str]  # each name's type, in terms of the type parameters
    outputs: Mapping[str, str]
    reference: str = ""
    types: Sequence[str] = ()  # the type parameters, in the order of a row's dtypes
    optional: Sequence[str] = ()
    attributes: Mapping[str, str] = field(default_factory=dict)  # each name's kind: int, floats, ...
    defaults: Mapping[str, Any] = field(default_factory=dict)
    dtype_attributes: Mapping[str, str] = field(default_factory=dict)  # Cast's `to` holds T2
    captures: Sequence[str] = ()  # inputs of the graph that only a body reads
    graph: str = ""  # of a pattern, which is declared as an operator whose version is its opset
    domain: str = ""
    user: bool = False
    standard: str = ""  # what a report calls the text that it is held to, unless that is ONNX's
    standard_link: str = ""

    @property
    def qualified_name(self) -> str:
        """The name in its ids. A user's cases for a standard operator get a prefix, so that no two ids are equal."""
        name = PATTERN_PREFIX + self.name if self.graph else self.name
        return qualified(self.domain or (USER if self.user else ""), name)

    @property
    def link(self) -> str:
        """The address of the operator's text. Empty for a pattern, and for a custom operator whose spec gives none."""
        from opconform.cases.operators.schemas import text_link

        if self.graph or not is_onnx_domain(self.domain):
            return self.standard_link
        return text_link(self.name, self.version, self.domain)

    @property
    def schema(self) -> Schema:
        """The signature, for a node of a custom operator in a graph. It does not say which types a parameter takes."""
        from opconform.cases.operators.schemas import Formal, Schema

        operands = {name: kind for name, kind in self.inputs.items() if name not in self.captures}
        inputs, outputs = (
            tuple(Formal(name, kind, name in self.optional) for name, kind in each.items())
            for each in (operands, self.outputs)
        )
        return Schema(
            version=self.version,
            in_force=range(self.version, self.version + 1),
            inputs=inputs,
            outputs=outputs,
            types={},
            attributes=self.attributes,
            defaults=self.defaults,
        )

    def scenario(self, name: str = "", /, **keywords: Any) -> Scenario:
        """The baseline that rows depart from. The keywords are its operands, and the fields of Scenario.

        Unless they say otherwise, drawn inputs are fed at run time, and literal ones are initializers.
        """
        keywords.setdefault("outputs", [output for output in self.outputs if output not in self.optional])
        own = _as_fields(keywords, SCENARIO_KEYWORDS)
        if "attributes_by" in own:
            from opconform.cases.functions import made_attributes

            given = {**made_attributes(*own["attributes_by"]), **own["given"]}
            own["given"] = {key: value for key, value in given.items() if value is not None}
        return Scenario(self, name, **own)


@dataclass(frozen=True, eq=False)
class Scenario:
    """One way to use an operator: the inputs and attributes that its rows depart from, and how they are judged."""

    operator: Operator
    name: str
    given: Mapping[str, Any]
    outputs: tuple[str, ...]
    constant: tuple[str, ...] = ()
    runtime: tuple[str, ...] = ()
    accuracy: str = ""  # in place of the operator's
    advisory: str = ""  # why ONNX decides none of its cases
    checker: str = ""  # the function that judges the values, where several answers are right
    typed: Mapping[str, str] = field(default_factory=dict)  # types in place of the operator's
    calls: Mapping[str, Called] = field(default_factory=dict)  # the operators in its bodies or its graph
    # That of the one node in its graph which is outside the default domain. `typed` has the types of its results.
    custom_operator: Operator | None = None
    # A function that has made some of the attributes in `given`, with its keywords in JSON. Any that a module gives
    # itself takes the place of the function's, and None leaves one out.
    attributes_by: tuple[str, ...] = ()
    checks_last_node: bool = False  # the checker is that of the graph's last node, whose results are the outputs

    def cases(self, *rows: Row) -> list[RowCase]:
        """A case for each value set of each row."""
        from opconform.cases.rows import ModelDef

        return [case for row in rows for case in ModelDef(self, row).cases()]


@dataclass(frozen=True, slots=True)
class Row:
    """One model: its dtypes, its departures from the scenario's baseline, and the value sets that it is run on."""

    dtypes: tuple[str, ...] = ()
    given: Mapping[str, Any] = field(default_factory=dict)
    without: tuple[str, ...] = ()  # optional inputs and attributes that are left out
    outputs: tuple[str, ...] | None = None
    blank: Literal["", "inputs", "outputs"] = ""  # those left out at the end are named "" instead
    constant: tuple[str, ...] = ()
    runtime: tuple[str, ...] = ()
    symbolic: Literal["", "all", "batch"] = ""
    opset: int | None = None
    domain_opset: int | None = None  # of the operator's own domain, if that is another. By default its version
    edit: str = ""  # to a pattern's graph
    spelling: str = ""  # another way to write the same model: see `cases.spellings`
    runs: int = 1  # how often each case is called. Every call has to be right
    values: tuple[str, ...] = ()  # the sets whose cases are required
    advisory: tuple[str, ...] = ()  # and the others
    smoke: bool = False
    # The rest are for a row of invalid input.
    last_element: Mapping[str, float] = field(default_factory=dict)  # by input, a value in place of its own
    broken_rule: str = ""
    error_clause: str = ""  # the words of the operator's text that demand an error
    output_ranks: Mapping[str, int] = field(default_factory=dict)  # to declare, since no answer shows them


# The fields that a module sets by keyword. Any other keyword is an input or an attribute.
SCENARIO_KEYWORDS = frozenset(each.name for each in fields(Scenario)) - {"operator", "name", "given"}
ROW_KEYWORDS = frozenset(each.name for each in fields(Row)) - {"dtypes", "given"}


def model(*dtypes: str, **keywords: Any) -> Row:
    """A row, as a module writes it. The keywords are the operands that it changes, and the fields of Row."""
    return Row(dtypes, **_as_fields(keywords, ROW_KEYWORDS))


def _as_fields(keywords: dict[str, Any], own: frozenset[str]) -> dict[str, Any]:
    """Sorts a call's keywords into the fields that are named in `own`, and the operands, which go under `given`."""
    given = {name.removesuffix("_"): value for name, value in keywords.items() if name not in own}
    return {name: _frozen(value) for name, value in keywords.items() if name in own} | {"given": given}


def _frozen(value: Any) -> Any:
    """A module writes a field's items as a list, since a tuple there means a shape."""
    return tuple(value) if isinstance(value, list) else value
