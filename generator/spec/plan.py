"""Reading a spec for each operator version: the baseline of each scenario, and how rows may depart from it."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from opconform.cases.declare import Operator, Scenario, Shape, Tensor, tensor
from opconform.cases.functions import made_attributes
from opconform.cases.inputs.value_sets import STANDARD
from opconform.cases.types import words_of
from opconform.common.yamlio import Place
from opconform.generator.spec import literals
from opconform.generator.spec.definitions import references_for
from opconform.generator.spec.entry import SpecEntry
from opconform.generator.spec.graph_text import body_text, operators_in_body
from opconform.generator.spec.inheritance import NotInThisVersion, ScenarioLayers
from opconform.generator.spec.language import InputSpec, ScenarioSpec, Variation, for_version
from opconform.generator.spec.operators import operator_of
from opconform.generator.spec.signature import Signature

AUTO = "auto"  # as the value of an attribute that names a dtype, it stands for the dtype of its type parameter
MOST_CASES = 1_000_000  # that one spec may ask for
PREFERRED_OPSET = 21  # recent, and yet one that most backends have


@dataclass
class ScenarioPlan:
    """One scenario of one operator version, with all that is needed to choose its rows."""

    scenario: Scenario  # the baseline
    signature: Signature
    place: Place
    reference_place: Place  # what is blamed when computing an answer goes wrong
    dtypes: dict[str, tuple[str, ...]]  # each type parameter's choices, the preferred one first
    every_dtype: bool  # it runs on all of them, and not only on the preferred ones
    cross_dtypes: bool
    values: tuple[str, ...]  # the names of its value sets
    combine: str
    optional: list[str]  # the inputs that it is also tested without
    is_main: bool = False  # it gets the departures that the generator adds by itself, such as symbolic shapes
    is_costly: bool = False
    is_preferred_version: bool = False  # the one version at which the standard tier has this scenario's costly rows
    runs: int = 1
    checked_shapes: Sequence[str] = ()  # the inputs whose shapes the reference checks
    breaks: str = ""  # the rule that its cases break on purpose
    vary: dict[str, list[Any]] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)  # of the lists in `vary`
    free_shapes: dict[str, str] = field(default_factory=dict)  # `any` or `broadcast`, for inputs of no fixed shape
    listed_shapes: list[dict[str, Shape]] = field(default_factory=list)  # all but the baseline's
    new_operands: set[str] = field(default_factory=set)  # constant literal inputs that no earlier scenario has
    new_fed_operands: set[str] = field(default_factory=set)  # and such ones that its baseline feeds at run time

    def cases_asked(self) -> int:
        """An upper bound on the cases that the scenario itself asks for, counted without making any."""
        sizes, choices = [len(each) for each in self.vary.values()], [len(each) for each in self.dtypes.values()]
        pairs = (sum(sizes) ** 2 - sum(size**2 for size in sizes)) // 2
        triples = sum(map(math.prod, itertools.combinations(sizes, 3))) if self.combine == "triples" else 0
        combinations = {"pairs": pairs, "triples": triples or pairs, "all": math.prod(sizes), "zip": 0}[self.combine]
        dtypes = math.prod(choices) if self.cross_dtypes else sum(choices) or 1
        rows = (dtypes if self.every_dtype else 1) * (1 + sum(sizes)) + combinations + len(self.listed_shapes)
        return rows * len(self.values)


class PlannedSpec(NamedTuple):
    """A spec with the plans of its scenarios, for each of its versions."""

    entry: SpecEntry
    versions: list[tuple[Signature, list[ScenarioPlan]]]

    @property
    def plans(self) -> list[ScenarioPlan]:
        return [plan for _, plans in self.versions for plan in plans]


def planned(entry: SpecEntry) -> PlannedSpec:
    spec = PlannedSpec(entry, [(signature, _all_plans(entry, signature)) for signature in entry.signatures])
    preferred = preferred_versions(spec.plans)
    for plan in spec.plans:
        plan.is_preferred_version = plan.signature.version == preferred[plan.scenario.name]
    return spec


def preferred_versions(candidates: Iterable[ScenarioPlan]) -> dict[str, int]:
    """For each scenario's name, the version among these plans that is in force at the preferred opset, or nearest."""
    return {plan.scenario.name: plan.signature.version for plan in sorted(candidates, key=nearness_to_preferred)}


def nearness_to_preferred(plan: ScenarioPlan) -> tuple[int, int]:
    """It is highest for the version that is in force at the preferred opset."""
    first, last = plan.scenario.operator.opsets
    return -max(first - PREFERRED_OPSET, PREFERRED_OPSET - last, 0), plan.signature.version


def plans(entry: SpecEntry, signature: Signature) -> list[ScenarioPlan]:
    """The plans of one version that other models may be drawn from, which the costly ones are too large for."""
    return [plan for plan in _all_plans(entry, signature) if not plan.is_costly]


def invalid_plans(entry: SpecEntry, signature: Signature) -> Iterator[ScenarioPlan]:
    """The plans of one version's scenarios that break a rule on purpose. No other function gives these."""
    for name, scenario in entry.spec.scenarios.items():
        if scenario.breaks and scenario.applies_to(signature.version):
            place = entry.place.at("scenarios", name)
            with suppress(NotInThisVersion):
                plan = _Planner(entry, signature, operator_of(entry, signature), scenario, place).plan(name)
                yield replace(plan, breaks=scenario.breaks)


def _all_plans(entry: SpecEntry, signature: Signature) -> list[ScenarioPlan]:
    """The plans of the scenarios that apply to one version.

    The top of the spec is the main scenario if it gives every input. If it does not, every scenario is a main one,
    unless it is costly.
    """
    operator = operator_of(entry, signature)
    found, asked = list[ScenarioPlan](), 0
    for name, variation, place in entry.variations():
        if not variation.applies_to(signature.version):
            continue
        try:
            plan = _Planner(entry, signature, operator, variation, place).plan(name)
        except NotInThisVersion:
            continue
        found.append(plan)
        if not plan.is_costly:
            plan.is_main = plan is found[0] or bool(found[0].scenario.name)
            plan.every_dtype |= plan.is_main
            plan.new_operands = _constant_literals(plan).difference(*(earlier.new_operands for earlier in found))
            plan.new_fed_operands = _fed_literals(plan).difference(*(earlier.new_fed_operands for earlier in found))
        asked += plan.cases_asked() * len(entry.signatures)
        if asked > MOST_CASES:
            raise place.at("vary").error(f"here the spec asks for more cases than the limit of {MOST_CASES:,}")
    if not found:
        raise entry.place.at("versions").error(f"no scenario applies to {operator.name}-{operator.version}")
    return found


def _constant_literals(plan: ScenarioPlan) -> set[str]:
    """The inputs that are literals, and that the baseline holds as initializers."""
    scenario = plan.scenario
    given = {name: values[0] for name, values in plan.vary.items()} | dict(scenario.given)
    literal = {name for name, value in given.items() if not isinstance(value, Tensor | tuple)}
    return literal.intersection(scenario.operator.inputs) - set(scenario.runtime)


def _fed_literals(plan: ScenarioPlan) -> set[str]:
    """The literal operands that the baseline feeds at run time, such as `sequence_lens`. The first input is data."""
    operator = plan.scenario.operator
    return set(plan.scenario.runtime) - {*[*operator.inputs][:1], *operator.captures}


class _Planner:
    """Makes the plan of one scenario. `own` is that scenario, or the top of the spec."""

    def __init__(
        self, entry: SpecEntry, signature: Signature, operator: Operator, own: Variation, place: Place
    ) -> None:
        self._entry, self._signature, self._operator = entry, signature, operator
        self._own, self._place = own, place
        self._layers = ScenarioLayers(entry, signature, operator, own, place)

    def plan(self, name: str) -> ScenarioPlan:
        """Raises NotInThisVersion if the scenario needs something that the version lacks."""
        spec, own, inputs = self._entry.spec, self._own, self._layers.inputs
        shapes = self._layers.shapes()
        followed = {key: inputs[key][0].values or own.values or spec.values or STANDARD for key in shapes}
        values = tuple(dict.fromkeys(value_set for sets in followed.values() for value_set in sets))
        drawn = {}
        for key, sets in followed.items():
            drawn[key] = self._drawn(*inputs[key], shapes[key][0], only=None if set(values) <= set(sets) else sets)
        plan = ScenarioPlan(
            self._baseline(name, drawn),
            self._signature,
            self._place,
            self._entry.reference_place(self._signature.version),
            dtypes=self._layers.dtypes(),
            every_dtype=bool(own.types) or any(each and each.dtypes for each in own.inputs.values()),
            cross_dtypes=spec.cross_dtypes,
            values=values or ("ordinary",),
            combine=own.combine,
            optional=[key for key, (each, _) in inputs.items() if each.optional and key in self._operator.inputs],
            is_costly=isinstance(own, ScenarioSpec) and own.costly,
            checked_shapes=spec.any_shape,
            runs=own.runs if isinstance(own, ScenarioSpec) else 1,
        )
        self._add_shapes(plan, shapes)
        self._add_vary(plan, shapes)
        self._check_complete(plan)
        self._fix_unused_types(plan)
        return plan

    def _drawn(self, given: InputSpec, place: Place, shape: Shape, only: Sequence[str] | None) -> Tensor:
        members = literals.sequence(given.sequence or (), place.at("sequence"))
        return tensor(
            shape,
            range=given.range,
            edges=given.edges or (),
            values=only,
            multiple_of=given.multiple_of or 0,
            sequence=None if given.sequence is None else members,
            keys=None if given.keys is None else literals.keys(given.keys, place.at("keys")),
            empty=bool(given.empty),
            built=bool(given.built),
            made_by=self._entry.function(given.made_by, place.at("made_by")) if given.made_by else "",
        )

    def _baseline(self, name: str, drawn: dict[str, Tensor]) -> Scenario:
        own, given = self._own, self._operands(drawn)
        inputs = {key: each for key, (each, _) in self._layers.inputs.items() if key in self._operator.inputs}
        supply = {key: each.supply for key, each in inputs.items() if key in given}
        bodies = [value for key, value in given.items() if value and self._signature.attributes.get(key) == "graph"]
        made = {"attributes_by": self._layers.attributes_by} if self._layers.attributes_by else {}
        calls = self._entry.calls([op for body in bodies for op in operators_in_body(body)], self._place)
        return self._operator.scenario(
            name,
            outputs=self._layers.outputs(),
            constant=[key for key in supply if supply[key] == "constant" and key in drawn],
            runtime=[key for key in supply if supply[key] == "runtime" and key not in drawn],
            accuracy=own.accuracy if isinstance(own, ScenarioSpec) else "",
            advisory=own.advisory if isinstance(own, ScenarioSpec) else "",
            checker=self._layers.checker(),
            typed=own.typed if isinstance(own, ScenarioSpec) else {},
            calls=references_for(calls, self._signature.opsets[0]),
            **made,
            **{f"{key}_": value for key, value in given.items()},
        )

    def _operands(self, drawn: dict[str, Tensor]) -> dict[str, Any]:
        """The inputs and attributes of the baseline. None leaves out one that a function makes."""
        given: dict[str, Any] = {
            key: AUTO
            for key in self._signature.required
            if key in self._operator.dtype_attributes and self._signature.attributes[key] == "int"
        }
        for key, (each, place) in self._layers.inputs.items():
            if key in drawn:
                given[key] = drawn[key]
            elif each.value is not None:
                given[key] = self._literal(key, each.value, place.at("value"))
        for variation, place in self._layers.stack:
            if (
                variation.attributes_by and not self._entry.spec.attributes_by
            ):  # what a scenario makes takes the place of what the top writes out
                made = made_attributes(*self._layers.attributes_by)
                given = {key: value for key, value in given.items() if key not in made}
            for key, value in variation.attributes.items():
                if spelled := self._layers.spelled(key, needed=variation is not self._entry.spec and value is not None):
                    given.pop(spelled, None)
                    if value is not None:
                        given[spelled] = self._literal(spelled, value, place.at("attributes", key))
                    elif self._layers.attributes_by and spelled in self._signature.attributes:
                        given[spelled] = None
        return given

    def _literal(self, name: str, value: Any, place: Place) -> Any:
        """The value that the spec gives an attribute or an input, checked for what that is in this version."""
        kind = self._signature.attributes.get(name)
        if kind == "graph":
            return body_text(value, self._operator.types, place)
        if name in self._operator.dtype_attributes and kind in ("int", "type_proto"):
            if value != AUTO:
                raise place.error(f"{name} follows from its type parameter; write `{AUTO}` to set it")
            return value
        if kind is None or name in self._operator.dtype_attributes:  # an input, or an attribute that holds a tensor
            return literals.tensor(value, place, self._layers.possible_dtypes(name))
        is_input_elsewhere = any(s.input(s.operand(name) or "") for s in self._entry.signatures)
        if kind in ("int", "float") and is_input_elsewhere and isinstance(value, list) and len(value) == 1:
            value = value[0]  # TopK's input K is a list of the one number that its attribute k was
        return literals.attribute(value, kind, place)

    def _add_shapes(self, plan: ScenarioPlan, shapes: dict[str, list[Shape]]) -> None:
        """Only a scenario that states an input's `shapes` itself varies them."""
        for key in shapes:
            stated = self._own.inputs.get(key)
            if stated is not None and stated.shapes is not None and not isinstance(stated.shapes, list):
                plan.free_shapes[key] = for_version(stated.shapes, self._signature.version) or "any"
        lists = {key: each for key, each in shapes.items() if len(each) > 1}
        if len({len(each) for each in lists.values()}) > 1:
            _, place = self._layers.inputs[[*lists][-1]]
            raise place.at("shapes").error("lists of shapes go item by item, so need one length")
        if any(key in self._own.inputs for key in lists):
            plan.listed_shapes = [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)][1:]

    def _add_vary(self, plan: ScenarioPlan, shapes: dict[str, list[Shape]]) -> None:
        """From the `vary` at the top of the spec, a scenario takes only what it cannot do without."""

        def checked(name: str, value: Any, place: Place) -> Any:
            if value is None:
                return None
            return literals.shape(value, place) if name in shapes else self._literal(name, value, place)

        for variation, place in self._layers.stack:
            for key, values in variation.vary.items():
                spelled = self._layers.spelled(key, needed=variation is self._own and variation.combine == "zip")
                if spelled is None or (variation is not self._own and not self._lacks(plan, spelled)):
                    continue
                plan.places[spelled] = where = place.at("vary", key)
                if self._signature.attributes.get(spelled) == "graph":
                    raise where.error("a body cannot vary: give each one a scenario")
                plan.vary[spelled] = [checked(spelled, value, where.at(i)) for i, value in enumerate(values)]

    def _fix_unused_types(self, plan: ScenarioPlan) -> None:
        """A type parameter of absent inputs and outputs keeps one choice. More would give one model many ids."""
        operator, present = self._operator, (*plan.scenario.given, *plan.vary, *plan.scenario.outputs)
        declared = {**operator.inputs, **operator.outputs, **operator.dtype_attributes, **plan.scenario.typed}
        used = words_of(declared.get(name, "") for name in present) + self._entry.graph_words
        plan.dtypes = {p: choices if p in used else choices[:1] for p, choices in plan.dtypes.items()}

    def _lacks(self, plan: ScenarioPlan, name: str) -> bool:
        """Whether a node must have this operand, and the baseline does not give it."""
        formal = self._signature.input(name)
        needed = name in self._signature.required or (formal is not None and formal.needed and not formal.optional)
        return needed and name not in plan.scenario.given

    def _check_complete(self, plan: ScenarioPlan) -> None:
        missing = [name for name in self._signature.operand_names if self._lacks(plan, name) and name not in plan.vary]
        if not missing:
            return
        if self._own is self._entry.spec and self._entry.spec.scenarios:  # the top only holds what they share
            raise NotInThisVersion
        how = "a value" if missing[0] in self._signature.attributes else "a `shape`, `shapes` or `value`"
        where = self._place if self._place.keys else self._place.at("op")
        raise where.error(f"{self._operator.name}-{self._operator.version} needs {how} for {missing[0]}")
