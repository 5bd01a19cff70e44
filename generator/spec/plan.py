"""A spec read for one operator version: the baseline of each scenario, and the freedom that it leaves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from onnx import helper

from opconform.cases.attributes import parse_body
from opconform.cases.declare import Operator, Scenario, Shape, Tensor, tensor
from opconform.cases.inputs.value_sets import STANDARD
from opconform.cases.pattern_graph import ADDED_BY_EDITS, PLACEHOLDER
from opconform.common.yamlio import Place
from opconform.generator.spec import bodies, literals
from opconform.generator.spec.catalogue import SpecEntry
from opconform.generator.spec.inheritance import Inputs, NotInThisVersion, ScenarioLayers
from opconform.generator.spec.language import InputSpec, ScenarioSpec, Variation, for_version
from opconform.generator.spec.operators import operator_of, words_of
from opconform.generator.spec.patterns import outline
from opconform.generator.spec.signature import Signature

AUTO = "auto"  # as the value of an attribute that names a dtype: that of its type parameter
MOST_CASES = 1_000_000  # that one spec asks for


@dataclass
class ScenarioPlan:
    scenario: Scenario
    signature: Signature
    place: Place
    is_main: bool  # it carries the axes that the generator adds by itself
    dtypes: dict[str, tuple[str, ...]]  # each type parameter's choices, the preferred one first
    every_dtype: bool
    cross_dtypes: bool
    values: tuple[str, ...]
    combine: str
    vary: dict[str, list[Any]] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)  # of the lists in `vary`
    free_shapes: dict[str, str] = field(default_factory=dict)  # `any` or `broadcast`
    listed_shapes: list[dict[str, Shape]] = field(default_factory=list)
    optional: list[str] = field(default_factory=list)
    new_operands: set[str] = field(default_factory=set)  # constant literal inputs that no earlier scenario has

    def cases_asked(self) -> int:
        """At most, and before the generator's own axes. Counted without making any."""
        sizes, choices = [len(each) for each in self.vary.values()], [len(each) for each in self.dtypes.values()]
        pairs = (sum(sizes) ** 2 - sum(size**2 for size in sizes)) // 2
        combinations = {"pairs": pairs, "all": math.prod(sizes), "zip": 0}[self.combine]
        dtypes = math.prod(choices) if self.cross_dtypes else sum(choices) or 1
        rows = (dtypes if self.every_dtype else 1) * (1 + sum(sizes)) + combinations + len(self.listed_shapes)
        return rows * len(self.values)


class Planned(NamedTuple):
    entry: SpecEntry
    versions: list[tuple[Signature, list[ScenarioPlan]]]

    @property
    def cases_asked(self) -> int:
        return sum(plan.cases_asked() for _, found in self.versions for plan in found)


def planned(entry: SpecEntry) -> Planned:
    return Planned(entry, [(signature, plans(entry, signature)) for signature in entry.signatures])


def plans(entry: SpecEntry, signature: Signature) -> list[ScenarioPlan]:
    """The top of the spec is the main scenario if it gives every input. If it does not, each scenario is one."""
    operator = operator_of(entry, signature)
    found, asked = list[ScenarioPlan](), 0
    for name, variation, place in entry.variations():
        plan = _Reader(entry, signature, operator, variation, place).plan(name)
        if plan is None:
            continue
        found.append(plan)
        plan.is_main = plan is found[0] or bool(found[0].scenario.name)
        plan.every_dtype |= plan.is_main
        plan.new_operands = _operands(plan).difference(*(earlier.new_operands for earlier in found))
        if (asked := asked + plan.cases_asked() * len(entry.signatures)) > MOST_CASES:
            raise place.at("vary").error(f"here the spec asks for more cases than the limit of {MOST_CASES:,}")
    if not found:
        raise entry.place.at("versions").error(f"no scenario applies to {operator.name}-{operator.version}")
    return found


def _operands(plan: ScenarioPlan) -> set[str]:
    """The inputs that are literals, and that the baseline holds as initializers. None for a pattern."""
    scenario = plan.scenario
    given = {name: values[0] for name, values in plan.vary.items()} | dict(scenario.given)
    literal = {name for name, value in given.items() if not isinstance(value, Tensor | tuple)}
    return set() if scenario.operator.graph else literal.intersection(scenario.operator.inputs) - set(scenario.runtime)


class _Reader:
    """Makes the plan of one scenario."""

    def __init__(
        self, entry: SpecEntry, signature: Signature, operator: Operator, own: Variation, place: Place
    ) -> None:
        self._entry, self._signature, self._operator = entry, signature, operator
        self._own, self._place = own, place
        self._layers = ScenarioLayers(entry, signature, operator, own, place)

    def plan(self, name: str) -> ScenarioPlan | None:
        own, version = self._own, self._signature.version
        if isinstance(own, ScenarioSpec) and not (own.since or 0) <= version <= (own.until or version):
            return None
        try:
            return self._plan(name)
        except NotInThisVersion:
            return None

    def _plan(self, name: str) -> ScenarioPlan:
        spec, own = self._entry.spec, self._own
        inputs = self._layers.inputs
        default_values = own.values or spec.values or STANDARD
        shapes = self._layers.shapes()
        drawn = {key: inputs[key][0] for key in shapes}
        values = tuple(dict.fromkeys(v for given in drawn.values() for v in given.values or default_values))
        given: dict[str, Any] = {
            key: AUTO
            for key in self._signature.required
            if key in self._operator.dtype_attributes and self._signature.attributes[key] == "int"
        }
        for key, (each, place) in inputs.items():
            if key in drawn:
                follows = each.values or default_values
                given[key] = self._drawn(each, shapes[key][0], None if set(values) <= set(follows) else follows, place)
            elif each.value is not None:
                given[key] = self._literal(key, each.value, place.at("value"))
        for variation, place in self._layers.stack:
            for key, value in variation.attributes.items():
                if spelled := self._layers.spelled(key, needed=variation is not spec and value is not None):
                    given.pop(spelled, None)
                    if value is not None:
                        given[spelled] = self._literal(spelled, value, place.at("attributes", key))
        supply = {
            key: each.supply for key, (each, _) in inputs.items() if key in self._operator.inputs and key in given
        }
        scenario = self._operator.scenario(
            name,
            outputs=self._layers.outputs(),
            constant=[key for key in supply if supply[key] == "constant" and key in drawn],
            runtime=[key for key in supply if supply[key] == "runtime" and key not in drawn],
            accuracy=own.accuracy if isinstance(own, ScenarioSpec) else "",
            advisory=own.advisory if isinstance(own, ScenarioSpec) else "",
            checker=self._layers.checker(),
            typed={} if own is spec else own.typed,
            calls=self._calls(given),
            **{f"{key}_": value for key, value in given.items()},
        )
        plan = ScenarioPlan(
            scenario,
            self._signature,
            self._place,
            is_main=False,
            dtypes=self._layers.dtypes(),
            every_dtype=bool(own.types) or any(each and each.dtypes for each in own.inputs.values()),
            cross_dtypes=spec.cross_dtypes,
            values=values or ("ordinary",),
            combine=own.combine,
            optional=[key for key, (each, _) in inputs.items() if each.optional and key in self._operator.inputs],
        )
        self._add_freedom(plan, inputs, shapes)
        self._check_complete(plan)
        self._fix_unused_types(plan)
        return plan

    def _drawn(self, given: InputSpec, shape: Shape, only: Sequence[str] | None, place: Place) -> Tensor:
        members = literals.sequence(given.sequence or (), place.at("sequence"))
        return tensor(
            shape,
            range=given.range,
            edges=given.edges or (),
            values=only,
            multiple_of=given.multiple_of or 0,
            sequence=None if given.sequence is None else members,
            empty=bool(given.empty),
            built=bool(given.built),
            made_by=self._entry.function(given.made_by, place.at("made_by")) if given.made_by else "",
        )

    def _calls(self, given: dict[str, Any]) -> dict[str, tuple[str, str]]:
        if self._operator.graph:
            added = [helper.make_node(op, [], []) for op in ADDED_BY_EDITS]
            graph = helper.make_graph([*outline(self._operator.graph), *added], "", [], [])
            return bodies.references_for([graph], self._signature.version, self._entry.place.at("graph"), "a pattern")
        texts = [value for key, value in given.items() if self._signature.attributes.get(key) == "graph"]
        graphs = (parse_body(text, lambda _: "float32") for text in texts)
        return bodies.references_for(graphs, self._signature.opsets[0], self._place.at("attributes"))

    def _literal(self, name: str, value: Any, place: Place) -> Any:
        kind = self._signature.attributes.get(name)
        if kind == "graph":
            return bodies.body_text(value, self._operator.types, place)
        if kind and name in self._operator.dtype_attributes:
            if kind in ("int", "type_proto") and value != AUTO:
                raise place.error(f"{name} follows from its type parameter; write `{AUTO}` to set it")
            if kind in ("int", "type_proto"):
                return value
            kind = None  # a tensor
        is_input_elsewhere = any(s.input(s.operand(name) or "") for s in self._entry.signatures)
        if kind in ("int", "float") and is_input_elsewhere and isinstance(value, list) and len(value) == 1:
            value = value[0]  # TopK's K holds what its k was
        if kind:
            return literals.attribute(value, kind, place)
        return literals.tensor(value, place, self._layers.possible_dtypes(name))

    def _add_freedom(self, plan: ScenarioPlan, inputs: Inputs, shapes: dict[str, list[Shape]]) -> None:
        for key in shapes:
            stated = self._own.inputs.get(key)
            if stated is not None and stated.shapes is not None and not isinstance(stated.shapes, list):
                plan.free_shapes[key] = for_version(stated.shapes, self._signature.version) or "any"
        lists = {key: each for key, each in shapes.items() if len(each) > 1}
        if len({len(each) for each in lists.values()}) > 1:
            raise inputs[[*lists][-1]][1].at("shapes").error("lists of shapes go item by item, so need one length")
        if any(key in self._own.inputs for key in lists):
            plan.listed_shapes = [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)][1:]
        for variation, place in self._layers.stack:
            for key, values in variation.vary.items():
                spelled = self._layers.spelled(key, needed=variation is self._own and variation.combine == "zip")
                if spelled is None or (variation is not self._own and not self._lacks(plan, spelled)):
                    continue  # from above, a scenario takes only what it cannot do without
                if self._signature.attributes.get(spelled) == "graph":
                    raise place.at("vary", key).error("a body cannot vary: give each one a scenario")
                plan.places[spelled] = place.at("vary", key)
                plan.vary[spelled] = [
                    None
                    if value is None
                    else literals.shape(value, place.at("vary", key, i))
                    if spelled in shapes
                    else self._literal(spelled, value, place.at("vary", key, i))
                    for i, value in enumerate(values)
                ]

    def _fix_unused_types(self, plan: ScenarioPlan) -> None:
        """A type parameter of only absent inputs and outputs would give the same model many ids."""
        operator, present = self._operator, (*plan.scenario.given, *plan.vary, *plan.scenario.outputs)
        declared = {**operator.inputs, **operator.outputs, **operator.dtype_attributes, **plan.scenario.typed}
        used = words_of(declared.get(name, "") for name in present) + PLACEHOLDER.findall(operator.graph)
        plan.dtypes = {p: choices if p in used else choices[:1] for p, choices in plan.dtypes.items()}

    def _lacks(self, plan: ScenarioPlan, name: str) -> bool:
        formal = self._signature.input(name)
        needed = name in self._signature.required or (formal is not None and formal.needed and not formal.optional)
        return needed and name not in plan.scenario.given

    def _check_complete(self, plan: ScenarioPlan) -> None:
        missing = [name for name in self._signature.operand_names if self._lacks(plan, name) and name not in plan.vary]
        if missing and self._own is self._entry.spec and self._entry.spec.scenarios:
            raise NotInThisVersion
        if missing:
            how = "a value" if missing[0] in self._signature.attributes else "a `shape`, `shapes` or `value`"
            where = self._place if self._place.keys else self._place.at("op")
            raise where.error(f"{self._operator.name}-{self._operator.version} needs {how} for {missing[0]}")
