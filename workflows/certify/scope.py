"""How much of a claim the verdicts bear out: its cells, its limits, and the scenarios that it leaves out."""

import itertools
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from onnx import defs

from opconform.cases.rows import ModelDef, RowCase, own_use
from opconform.claims.claim import Claim, Schema, Terms, is_near, version_at, versions_of
from opconform.claims.file import DEFAULT
from opconform.claims.usage import Traits
from opconform.common import paths
from opconform.workflows.certify.certificate import Share, Shares, TestedClause, limits_in_words

Scenarios = Mapping[tuple[str, int], list[str]]  # by operator and version, those that have a required case in the suite
_Cell = tuple[str, int, str, str]  # operator, version, type parameter, type


def scenarios_of(suite: Iterable[RowCase]) -> Scenarios:
    found: dict[tuple[str, int], list[str]] = {}
    for scenario in dict.fromkeys(case.model_def.scenario for case in suite if case.level == "required"):
        found.setdefault((scenario.operator.qualified_name, scenario.operator.version), []).append(scenario.name)
    return found


@dataclass
class _Reach:
    """What the cases inside one clause had. All but `scenarios` is of those that passed."""

    scenarios: set[tuple[int, str]] = field(default_factory=set)  # with their versions
    opsets: set[int] = field(default_factory=set)
    ranks: set[int] = field(default_factory=set)
    least_ranks: set[int] = field(default_factory=set)
    size: int = 0
    values: dict[str, list[Any]] = field(default_factory=dict)  # of the limited attributes

    def add_pass(self, terms: Terms, node: ModelDef, traits: Traits) -> None:
        self.opsets.add(node.opset)
        self.ranks.add(traits["rank"])
        self.least_ranks.update([traits["least_rank"]] if "least_rank" in traits else [])
        self.size = max(self.size, traits["size"])
        given = traits["uses"][0].get("attributes", {})
        for name in terms.attributes.keys() & node.operator.attributes.keys():
            known = self.values.setdefault(name, [])
            values = [given[name]] if name in given else [DEFAULT, node.operator.defaults.get(name)]
            known += [value for value in values if value not in known]


class Scope:
    """Counts the demanded cases. A cell, an operator or a pattern is claimed if more passed than were waived."""

    def __init__(self, claim: Claim, scenarios: Scenarios) -> None:
        self._claim, self._scenarios = claim, scenarios
        self._reach = {op: [_Reach() for _ in clauses] for op, clauses in claim.terms.items()}
        self._lead = Counter[Hashable]()  # passed less waived, by cell and by the name of an operator or a pattern
        self._latest: tuple[ModelDef, Traits, bool] | None = None
        self._cells: list[_Cell] = []

    def add(self, case: RowCase, traits: Traits, *, passed: bool) -> None:
        node, op = case.model_def, case.model_def.operator.qualified_name
        if self._latest is None or self._latest[0] is not node:  # a node's cases are neighbours
            self._cells = list(_cells_of(node))
        self._lead.update(dict.fromkeys([op, *self._cells], 1 if passed else -1))
        if self._latest != (node, traits, passed):
            for terms, reach in zip(self._claim.terms.get(op, ()), self._reach.get(op, ()), strict=True):
                if terms.admits(traits["uses"][0], node.opset, traits):
                    reach.scenarios.add((node.operator.version, node.scenario.name))
                    if passed:
                        reach.add_pass(terms, node, traits)
        self._latest = node, traits, passed

    def _named(self) -> set[_Cell]:
        return {cell for op, each in self._claim.terms.items() for terms in each for cell in _cells_named(op, terms)}

    def _patterns(self) -> list[str]:
        return sorted(name for name in self._lead if isinstance(name, str) and name.startswith("pattern."))

    def share(self) -> Shares:
        every = [versions_of(op) for op in {schema.name for schema in defs.get_all_schemas() if not schema.domain}]
        cells = sum(len(types) for each in every for schema in each for types in schema.types.values())

        def share(named: Iterable[Hashable], of: int) -> Share:
            return Share(claimed=sum(self._lead[each] > 0 for each in named), of=of)

        return Shares(
            operators=share(self._claim.terms, sum(map(bool, every))),
            cells=share(self._named(), cells),
            patterns=share(self._patterns(), len([*(paths.SPECS / "patterns").glob("*.yaml")])),
        )

    def untested(self) -> list[str]:
        return [_cell_name(cell) for cell in sorted(self._named()) if cell not in self._lead]

    def mostly_waived(self) -> list[str]:
        cells = [_cell_name(cell) for cell in sorted(self._named()) if self._lead.get(cell, 1) <= 0]
        return [name for name in (*self._claim.terms, *self._patterns()) if self._lead.get(name, 1) <= 0] + cells

    def clauses(self) -> list[TestedClause]:
        pairs = ((op, zip(clauses, self._reach[op], strict=True)) for op, clauses in self._claim.terms.items())
        return [self._clause(op, terms, reach) for op, each in pairs for terms, reach in each]

    def _clause(self, op: str, terms: Terms, reach: _Reach) -> TestedClause:
        tested, unreached = _as_tested(terms, reach)
        schemas = [schema for schema in versions_of(op) if {*schema.opsets} & {*terms.opsets}]
        if missing := {n for schema in schemas for n in schema.opsets if n in terms.opsets} - reach.opsets:
            unreached.append(f"opsets: {_ranges(missing)}")
        counted = {cell[2:] for cell in _cells_named(op, terms) if self._lead[cell] > 0}
        taken: dict[str, dict[str, None]] = {}
        for name, dtypes in (item for schema in schemas for item in schema.types.items()):
            taken.setdefault(name, {}).update(dict.fromkeys(dtypes))
        types = {name: [dtype for dtype in dtypes if (name, dtype) in counted] for name, dtypes in taken.items()}
        versions = sorted({version for version, _ in reach.scenarios})
        lost = (n for v in versions for n in self._scenarios.get((op, v), ()) if (v, n) not in reach.scenarios)
        return TestedClause(
            op=op,
            opsets=_ranges(reach.opsets),
            types={name: dtypes for name, dtypes in types.items() if dtypes != [*taken[name]]},
            limits=limits_in_words(tested),
            rank=max(reach.ranks, default=0),
            size=reach.size,
            unreached=unreached,
            left_out=[name or "the baseline" for name in dict.fromkeys(lost)],
        )


def _as_tested(terms: Terms, reach: _Reach) -> tuple[Terms, list[str]]:
    """The clause without what no passing case has or comes near, and those parts as a claim would write them."""
    changes: dict[str, Any] = {}
    if terms.min_rank and (least := min(reach.least_ranks, default=0)) > terms.min_rank:
        changes["min_rank"] = least
    if terms.max_rank is not None and (rank := max(reach.ranks, default=0)) < terms.max_rank:
        changes["max_rank"] = rank
    if terms.max_size is not None and not is_near(reach.size, terms.max_size):
        changes["max_size"] = max(reach.size, 1)
    unreached = [f"{key}: {getattr(terms, key)}" for key in changes]
    attributes: dict[str, list[Any]] = {}
    for name, values in terms.attributes.items():
        attributes[name] = [value for value in values if value in reach.values.get(name, ())]
        unreached += [f"{name}: {value}" for value in values if value not in attributes[name]]
    return replace(terms, attributes=attributes, **changes), unreached


def _ranges(numbers: set[int]) -> str:
    """As in `7-10, 13`."""
    runs = itertools.groupby(enumerate(sorted(numbers)), key=lambda each: each[1] - each[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans)


def _cell_name(cell: _Cell) -> str:
    return "{}-{} {}={}".format(*cell)


def _cells_of(node: ModelDef) -> Iterator[_Cell]:
    if not node.operator.graph and (schema := version_at(node.operator.name, node.opset)):
        fixed = {name: types[0] for name, types in schema.types.items() if len(types) == 1}
        for name, dtype in (fixed | own_use(node)["types"]).items():
            yield node.operator.name, schema.version, name, dtype


def _cells_named(op: str, terms: Terms) -> Iterator[_Cell]:
    def claimed(schema: Schema) -> dict[str, list[str]]:
        return {name: [t for t in types if t in terms.types.get(name, types)] for name, types in schema.types.items()}

    for schema in versions_of(op):
        if {*schema.opsets} & {*terms.opsets} and all((types := claimed(schema)).values()):
            yield from ((op, schema.version, name, dtype) for name in types for dtype in types[name])
