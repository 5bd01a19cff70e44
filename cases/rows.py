"""What a row of a generated test stands for: one model, and a case for each of its value sets."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from opconform.cases.attributes import parse_body, stored
from opconform.cases.declare import Operator, Row, Scenario, Tensor
from opconform.cases.facts import Facts, Level, Violation
from opconform.cases.graphs import TypedGraph, with_inner_nodes
from opconform.cases.ids import DEFINED, CaseId, brief_departure, departure, last_element
from opconform.cases.inputs.literals import literal_array
from opconform.cases.pattern_graph import Edit, Named, filled_in, graph_of
from opconform.cases.spellings import ADDED_OPS, SHARING, may_share
from opconform.cases.types import TensorType, ValueType, parse_type, resolve_type, words_of
from opconform.cases.uses import GIVEN, PLAIN_KINDS, Use, formal_name, make_use

SMOKE_VALUES = ("ordinary", "specials")


@dataclass(frozen=True, eq=False)
class ModelDef:
    """The definition of one model: a row applied to its scenario. It has shapes and types, but no drawn values.

    The model is one node of the scenario's operator, unless that is a pattern. Then `graph` has its nodes.
    """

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

    @property
    def opsets(self) -> dict[str, int]:
        """The opset that the model imports of each domain."""
        domain = self.operator.domain
        return {"": self.opset} | ({domain: self.row.domain_opset or self.operator.version} if domain else {})

    def cases(self) -> list[RowCase]:
        required = [RowCase(self, values, "required") for values in self.row.values]
        return required + [RowCase(self, values, "advisory") for values in self.row.advisory]

    def at_opset(self, opset: int) -> ModelDef:
        """The same model, importing another opset at which its operator version is in force."""
        return ModelDef(self.scenario, replace(self.row, opset=None if opset == self.operator.opsets[0] else opset))

    @cached_property
    def _given(self) -> dict[str, Any]:
        """The inputs and attributes: the scenario's, with the row's departures."""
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
        """The inputs whose values come from a value set."""
        return {name: given for name, given in self.inputs.items() if isinstance(given, Tensor)}

    @property
    def attributes(self) -> dict[str, Any]:
        return {name: value for name, value in self._given.items() if name in self.operator.attributes}

    @cached_property
    def outputs(self) -> tuple[str, ...]:
        listed = self.scenario.outputs if self.row.outputs is None else self.row.outputs
        return listed + Edit.parse(self.row.edit).added_outputs

    @property
    def graph(self) -> TypedGraph | None:
        """A pattern's nodes and types. Raises Invalid if an operator does not take the types that reach it."""
        return graph_of(*self._pattern) if self.operator.graph else None

    @cached_property
    def _pattern(self) -> tuple[str, Named[ValueType], Edit, Named[int], Named[ValueType]]:
        """All that a pattern's graph depends on, as `graph_of` takes it."""
        text = filled_in(self.operator.graph, self.types, self.attributes, self.operator.attributes)
        inputs = tuple((name, self.type_of(name)) for name in self.inputs)
        typed = self.scenario.typed if self.scenario.custom_operator else {}
        stated = tuple((name, parse_type(kind)) for name, kind in typed.items())
        return text, inputs, Edit.parse(self.row.edit), tuple(self.opsets.items()), stated

    @property
    def ops(self) -> tuple[str, ...]:
        """Its own operator, then those in its bodies, of its inputs and of its spelling. Or those of a pattern."""
        if graph := self.graph:
            return tuple(dict.fromkeys(node.op_type for node in with_inner_nodes(graph.nodes)))
        builders = [op for name in self.drawn for op in self.builders(name)]
        added = [ADDED_OPS[self.row.spelling]] if self.row.spelling in ADDED_OPS else []
        return tuple(dict.fromkeys([self.operator.name, *self.scenario.calls, *builders, *added]))

    @cached_property
    def shared(self) -> dict[str, str]:
        """Where the spelling makes one tensor two operands: the later operand, with the earlier one that it is."""
        if self.row.spelling not in SHARING:
            return {}
        are_constant = self.row.spelling == "same_initializer"
        names = [name for name in self.drawn if self.is_constant(name) == are_constant]
        for first, second in itertools.combinations(names, 2):
            if self.type_of(first) == self.type_of(second) and may_share(self.drawn[first], self.drawn[second]):
                return {second: first}
        return {}

    @property
    def returned_input(self) -> str:
        """Where the spelling makes an input an output too: the first tensor that is fed."""
        names = self.inputs if self.row.spelling == "input_as_output" else ()
        fed = (name for name in names if not self.is_constant(name) and isinstance(self.type_of(name), TensorType))
        return next(fed, "")

    def builders(self, name: str) -> list[str]:
        """The operators that make an input inside the graph, in order. Most inputs have none."""
        given, ops = self._given[name], []
        if isinstance(given, Tensor) and given.built:
            if self.type_of(name).is_sequence and not given.empty:
                ops.append("SequenceEmpty" if given.sequence == () else "SequenceConstruct")
            if self.type_of(name).is_optional:
                ops.append("Optional")
        return ops

    @property
    def types(self) -> dict[str, str]:
        """What the row gives each type parameter."""
        return dict(zip(self.operator.types, self.row.dtypes, strict=True))

    def type_of(self, name: str) -> ValueType:
        """The type of an input or an output."""
        if self.operator.graph and name not in self.operator.inputs and (graph := self.graph):
            return graph.types[name]
        return _declared_type(self.scenario, self.row.dtypes, name)

    def is_constant(self, name: str) -> bool:
        """Whether an input is an initializer. Unless the row or the scenario says otherwise, the literals are."""
        for level in (self.row, self.scenario):
            if name in level.constant or name in level.runtime:
                return name in level.constant
        return not isinstance(self._given[name], Tensor)

    @cached_property
    def label(self) -> str:
        """The dtypes, the scenario and the departures: all of the id that is the same in every version and opset."""
        row = self.row
        parts = [",".join(row.dtypes), self.scenario.name]
        parts += [departure(name, row.given[name]) for name in sorted(row.given)]
        parts += [last_element(name, value) for name, value in row.last_element.items()]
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
    def id_details(self) -> tuple[str, ...]:
        """The label, and the departures that change neither the inputs nor the answer."""
        row = self.row
        named = {"spelling": row.spelling, "runs": row.runs if row.runs > 1 else 0, "opset": row.opset}
        named["domain_opset"] = row.domain_opset
        label = self.label
        for name, value in row.given.items() if row.broken_rule else ():
            label = label.replace(departure(name, value), brief_departure(name, value, self.scenario.given.get(name)))
        return label[1:], *(f"{axis}={value}" for axis, value in named.items() if value)

    @cached_property
    def id(self) -> str:
        """What the ids of its cases begin with."""
        return CaseId.of(self.operator.qualified_name, self.operator.version, self.id_details, "").removesuffix("/")

    @cached_property
    def facts(self) -> Facts:
        operator, row, inputs = self.operator, self.row, self.inputs
        return Facts(
            op=operator.qualified_name,
            version=operator.version,
            opset=self.opset,
            ops=self.ops,
            inputs={name: _shape(given) for name, given in inputs.items()},
            outputs=self.outputs,
            constant=tuple(filter(self.is_constant, inputs)),
            literals=self.attributes | {name: given for name, given in inputs.items() if name not in self.drawn},
            types=self.types,
            own_use=None if self.graph else own_use(self),
            has_body="graph" in (operator.attributes[name] for name in self.attributes),
            symbolic=bool(row.symbolic),
            blank=bool(row.blank),
            family=operator.family,
            domain=operator.domain,
            scenario=self.scenario.name,
            pattern=operator.name if operator.graph else "",
            edit=Edit.parse(row.edit).kind,
            spelling=row.spelling,
            runs=row.runs,
            link=operator.link,
            standard=operator.standard,
            lineage=self.model_lineage,
            violation=Violation(row.broken_rule, row.error_clause) if row.broken_rule else None,
        )

    @property
    def lineage(self) -> str:
        """A name that the same row has in every version and opset. Its inputs are drawn from it."""
        return self.operator.qualified_name + self.label

    @property
    def model_lineage(self) -> str:
        """Like `lineage`, but shared by rows that differ only in what they feed: literals, and symbolic sizes."""
        row, fed = self.row, {*self.row.runtime, *self.scenario.runtime} - {*self.row.constant}
        given = {n: v for n, v in row.given.items() if not (row.symbolic if isinstance(v, tuple) else n in fed)}
        if len(given) == len(row.given) and not row.last_element:
            return self.lineage
        return ModelDef(self.scenario, replace(row, given=given, last_element={})).lineage

    @property
    def answer_key(self) -> str:
        """A cache key: all that the inputs and their answer depend on."""
        spelled = self.shared, self.returned_input
        return f"{_scenario_key(self.scenario)} {self.label} {self.row.given} {self.outputs} {spelled}"


@dataclass(frozen=True, eq=False, slots=True)
class RowCase:
    """A row's model with one of its value sets. It is what a generated test is parametrized with."""

    model_def: ModelDef
    values: str
    level: Level
    seed: str = ""  # for other values than the suite's own, from the same set

    @property
    def id(self) -> CaseId:
        operator = self.model_def.operator
        own = CaseId.of(operator.qualified_name, operator.version, self.model_def.id_details, self.values)
        return own.with_seed(self.seed) if self.seed else own

    @property
    def facts(self) -> Facts:
        return self.model_def.facts

    @property
    def in_smoke(self) -> bool:
        """Whether the smoke tier has this case."""
        row = self.model_def.row
        chosen = [v for v in row.values if v.removesuffix(DEFINED) in SMOKE_VALUES] or (row.values + row.advisory)[:1]
        return row.smoke and self.values in chosen

    def __str__(self) -> str:
        return str(self.id)

    __repr__ = __str__


# The generator asks these two of each row that it tries. Without their caches, rendering takes a sixth longer.
@lru_cache(256)
def _scenario_key(scenario: Scenario) -> str:
    operator = scenario.operator
    signature = (
        operator.reference or (operator.opsets, operator.graph),
        operator.inputs,
        operator.outputs,
        operator.defaults,
    )
    judging = (scenario.advisory, scenario.checker, scenario.typed, scenario.calls)
    return f"{operator.qualified_name} {signature} {scenario.given} {judging}"


@lru_cache(4096)
def _declared_type(scenario: Scenario, dtypes: tuple[str, ...], name: str) -> ValueType:
    operator = scenario.operator
    declared = scenario.typed.get(name) or operator.inputs.get(name) or operator.outputs[name]
    return resolve_type(declared, dict(zip(operator.types, dtypes, strict=True)))


def attribute_values(model_def: ModelDef) -> dict[str, Any]:
    """The attributes as a reference takes them.

    One that is tied to a type parameter is a tensor of that dtype, the dtype's own number, or the type itself.
    """
    operator, types, values = model_def.operator, model_def.types, dict[str, Any]()
    for name, value in model_def.attributes.items():
        kind = operator.attributes[name]
        if kind == "graph":
            values[name] = parse_body(value, lambda expression: resolve_type(expression, types))
        elif name not in operator.dtype_attributes:
            values[name] = stored(value, kind)
        else:
            tied = resolve_type(operator.dtype_attributes[name], types)
            if kind == "type_proto":
                values[name] = tied.proto()
            else:
                values[name] = tied.tensor.number if kind == "int" else literal_array(value, tied.numpy)
    return values


def own_use(model_def: ModelDef) -> Use:
    """How the model uses its operator. It leaves out a type parameter that only absent inputs and outputs have."""
    operator, present = model_def.operator, (*model_def.inputs, *model_def.outputs)
    declared = {**operator.inputs, **operator.outputs}
    absent = {*words_of(declared.values())} - {*words_of(declared[name] for name in present)}
    attributes = {
        name: stored(value, kind) if kind in PLAIN_KINDS and name not in operator.dtype_attributes else GIVEN
        for name, value in model_def.attributes.items()
        if (kind := operator.attributes[name])
    }
    op = operator.qualified_name if operator.domain else operator.name
    operands = [name for name in model_def.inputs if name not in operator.captures]
    return make_use(
        op,
        {parameter: dtype for parameter, dtype in model_def.types.items() if parameter not in absent},
        {name: value for name, value in attributes.items() if value != operator.defaults.get(name)},
        [(formal_name(op, name), model_def.is_constant(name)) for name in operands],
        [formal_name(op, name) for name in present if name in operator.optional],
        operator.version,
    )


def _shape(given: Any) -> tuple[int, ...]:
    """The shape of a drawn input, or of a literal's nested lists."""
    if isinstance(given, Tensor):
        return given.shape
    return (len(given), *_shape(given[0] if given else 0)) if isinstance(given, list) else ()
