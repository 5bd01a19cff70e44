"""A case is one model and one named set of inputs. This module resolves a row into both, and names them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Literal
from urllib.parse import quote

from opconform.harness.declare import Operator, Row, Scenario, Tensor
from opconform.harness.dtypes import is_optional, is_sequence, resolve
from opconform.harness.pattern import Graph, added_output, filled_in, graph_of

Level = Literal["required", "advisory"]

DEFINED = ".defined"  # after a value set's name: with the elements that ONNX leaves open replaced
SMOKE_VALUES = ("ordinary", "specials")


@dataclass(frozen=True, eq=False)
class Node:
    """A row applied to its scenario."""

    scenario: Scenario
    row: Row

    @property
    def operator(self) -> Operator:
        return self.scenario.operator

    @property
    def accuracy(self) -> str:
        return self.scenario.accuracy or self.operator.accuracy

    @property
    def opset(self) -> int:
        return self.row.opset or self.operator.opsets[0]

    def cases(self) -> list[Case]:
        required = [Case(self, values, "required") for values in self.row.values]
        return required + [Case(self, values, "advisory") for values in self.row.advisory]

    def at_opset(self, opset: int) -> Node:
        return Node(self.scenario, replace(self.row, opset=None if opset == self.operator.opsets[0] else opset))

    @cached_property
    def _given(self) -> dict[str, Any]:
        given = {name: Tensor(v) if isinstance(v, tuple) else v for name, v in self.scenario.given.items()}
        for name, value in self.row.given.items():
            if isinstance(value, tuple):  # a new shape keeps the baseline's range and edges
                baseline = given.get(name)
                value = replace(baseline, shape=value) if isinstance(baseline, Tensor) else Tensor(value)
            given[name] = value
        return {name: value for name, value in given.items() if name not in self.row.without}

    @cached_property
    def inputs(self) -> Mapping[str, Any]:
        """The inputs that are present, in the operator's order: each a Tensor to draw, or a literal."""
        return {name: self._given[name] for name in self.operator.inputs if name in self._given}

    @cached_property
    def drawn(self) -> Mapping[str, Tensor]:
        return {name: given for name, given in self.inputs.items() if isinstance(given, Tensor)}

    @property
    def attributes(self) -> dict[str, Any]:
        return {name: value for name, value in self._given.items() if name in self.operator.attributes}

    @property
    def outputs(self) -> tuple[str, ...]:
        return (self.scenario.outputs if self.row.outputs is None else self.row.outputs) + added_output(self.row.edit)

    @property
    def graph(self) -> Graph:
        """A pattern's. Raises Invalid if an operator does not take the types that reach it."""
        return graph_of(*self._graph_key, self.row.edit, self.opset)

    @cached_property
    def _graph_key(self) -> tuple[str, tuple[tuple[str, str], ...]]:
        kinds = self.operator.attributes
        values = {name: _as_kind(value, kinds[name]) for name, value in self.attributes.items()}
        return filled_in(self.operator.graph, self.types, values), tuple((n, self.dtype(n)) for n in self.inputs)

    @cached_property
    def ops(self) -> list[str]:
        """Its own operator, then those in its bodies and those that build its inputs. Or those of a pattern."""
        if self.operator.graph:
            return list(dict.fromkeys(each.op_type for each in self.graph.nodes))
        builders = [op for name in self.drawn for op in self.builders(name)]
        return list(dict.fromkeys([self.operator.name, *self.scenario.calls, *builders]))

    def builders(self, name: str) -> list[str]:
        """The operators that make an input inside the graph, in order. Most inputs have none."""
        given = self._given[name]
        if not (isinstance(given, Tensor) and given.built):
            return []
        kind, sequence = self.dtype(name), "SequenceEmpty" if given.sequence == () else "SequenceConstruct"
        return [sequence] * (is_sequence(kind) and not given.empty) + ["Optional"] * is_optional(kind)

    @property
    def types(self) -> dict[str, str]:
        return dict(zip(self.operator.types, self.row.dtypes, strict=True))

    def dtype(self, name: str) -> str:
        """The type of an input or an output."""
        return _declared_type(self.scenario, self.row.dtypes, name) or self.graph.types[name]

    def is_constant(self, name: str) -> bool:
        for level in (self.row, self.scenario):
            if name in level.constant or name in level.runtime:
                return name in level.constant
        return not isinstance(self._given[name], Tensor)

    @cached_property
    def label(self) -> str:
        """The dtypes, the scenario and the departures: all of the id that is the same in every version and opset."""
        row = self.row
        parts = [",".join(row.dtypes), self.scenario.name]
        parts += [_departure(name, row.given[name]) for name in sorted(row.given)]
        named = {
            "without": ",".join(row.without),
            "outputs": ",".join(row.outputs or ()),
            "blank": row.blank,
            "constant": ",".join(row.constant),
            "runtime": ",".join(row.runtime),
            "symbolic": row.symbolic,
        }
        parts += [f"{axis}={value}" for axis, value in named.items() if value] + [row.edit]
        return "".join(f"/{part}" for part in parts if part)

    @cached_property
    def id(self) -> str:
        opset = f"/opset={self.row.opset}" if self.row.opset else ""
        return f"{self.operator.qualified_name}-{self.operator.version}{self.label}{opset}"

    @property
    def lineage(self) -> str:
        """Shared by the same row in every version and opset."""
        return self.operator.qualified_name + self.label

    @property
    def model_lineage(self) -> str:
        """Like `lineage`, but also shared by rows that differ only in the literals that they feed at run time."""
        given = {n: v for n, v in self.row.given.items() if n not in self.row.runtime or isinstance(v, tuple)}
        is_same = len(given) == len(self.row.given)
        return self.lineage if is_same else Node(self.scenario, replace(self.row, given=given)).lineage

    @property
    def kin(self) -> str:
        """Shared by the models that are likely to need the same kernels."""
        return f"{self.operator.qualified_name} {self.row.dtypes}"

    @property
    def meaning(self) -> str:
        """All that its inputs and their answer depend on."""
        return f"{_shared_meaning(self.scenario)} {self.label} {self.row.given} {self.outputs}"


@dataclass(frozen=True, eq=False, slots=True)
class Case:
    node: Node
    values: str
    level: Level

    @property
    def id(self) -> str:
        return f"{self.node.id}/{self.values}"

    @property
    def value_set(self) -> str:
        return self.values.removesuffix(DEFINED)

    @property
    def ops(self) -> list[str]:
        return self.node.ops

    @property
    def dtypes(self) -> tuple[str, ...]:
        """Those that its type parameters take."""
        return self.node.row.dtypes

    @property
    def in_smoke(self) -> bool:
        row = self.node.row
        chosen = [v for v in row.values if v.removesuffix(DEFINED) in SMOKE_VALUES] or (row.values + row.advisory)[:1]
        return row.smoke and self.values in chosen

    def __str__(self) -> str:
        return self.id

    __repr__ = __str__


@lru_cache(256)
def _shared_meaning(scenario: Scenario) -> str:
    operator = scenario.operator
    signature = (operator.reference or operator.opsets, operator.inputs, operator.outputs, operator.defaults)
    judging = (scenario.advisory, scenario.checker, scenario.typed, scenario.calls)
    return f"{operator.qualified_name} {signature} {scenario.given} {judging}"


@lru_cache(4096)
def _declared_type(scenario: Scenario, dtypes: tuple[str, ...], name: str) -> str:
    """Empty for what a pattern computes."""
    operator = scenario.operator
    if operator.graph and name not in operator.inputs:
        return ""
    declared = scenario.typed.get(name) or operator.inputs.get(name) or operator.outputs[name]
    return resolve(declared, dict(zip(operator.types, dtypes, strict=True)))


def _as_kind(value: Any, kind: str) -> Any:
    """ONNX's text syntax tells a float by its point."""
    if isinstance(value, list):
        return [_as_kind(item, kind) for item in value]
    return float(value) if kind.startswith("float") else value


def _departure(name: str, value: Any) -> str:
    if isinstance(value, tuple):
        return f"{name}:{'x'.join(map(str, value)) or 'scalar'}"
    return f"{name}={_literal(value)}"


def _literal(value: Any) -> str:
    if isinstance(value, list):
        return f"[{','.join(map(_literal, value))}]"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return quote(str(value), safe=",")
