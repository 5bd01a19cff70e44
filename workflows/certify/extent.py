"""How much of a claim the verdicts have tested: its cells, its limits, and the scenarios that it leaves out."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from opconform.cases.dtypes import DTYPES
from opconform.cases.facts import Facts
from opconform.cases.ids import is_pattern, split_op
from opconform.cases.operators.claimable import claimable_operators, claimable_versions, claimed_schema, standard_of
from opconform.cases.operators.schemas import Schema
from opconform.cases.spellings import USUAL
from opconform.claims.claim import Claim, Terms, is_near
from opconform.claims.file import DEFAULT
from opconform.claims.usage import Traits
from opconform.common import paths
from opconform.generator.index import load_index
from opconform.workflows.certify.certificate import DomainShares, Share, Shares, TestedClause
from opconform.workflows.certify.demand import Scenarios
from opconform.workflows.certify.page import limits_in_words


class Cell(NamedTuple):
    """One type for one type parameter of one operator version."""

    op: str
    version: int
    parameter: str
    dtype: str

    def __str__(self) -> str:
        return f"{self.op}-{self.version} {self.parameter}={self.dtype}"


@dataclass
class _Reach:
    """How far the cases inside one clause went. Waived cases count only for `scenarios`."""

    scenarios: set[tuple[int, str]] = field(default_factory=set)  # each with its operator's version
    opsets: set[int] = field(default_factory=set)
    rank: int = 0
    least_ranks: set[int] = field(default_factory=set)
    size: int = 0
    spellings: set[str] = field(default_factory=set)
    values: dict[str, list[Any]] = field(default_factory=dict)  # of the attributes that the clause limits

    def add_pass(self, terms: Terms, facts: Facts, traits: Traits) -> None:
        self.opsets.add(facts.opset)
        self.rank = max(self.rank, traits["rank"])
        if "least_rank" in traits:
            self.least_ranks.add(traits["least_rank"])
        self.size = max(self.size, traits["size"])
        self.spellings.add(facts.spelling)
        given, schema = traits["uses"][0].get("attributes", {}), claimed_schema(facts.op, facts.opset, facts.version)
        assert schema is not None
        for name in terms.attributes.keys() & schema.attributes.keys():
            known = self.values.setdefault(name, [])
            values = [given[name]] if name in given else [DEFAULT, schema.defaults.get(name)]
            known += [value for value in values if value not in known]


class TestedExtent:
    """Counts the demanded cases. A cell, an operator or a pattern is certified if more passed than were waived."""

    def __init__(self, claim: Claim, scenarios: Scenarios) -> None:
        self._claim, self._scenarios = claim, scenarios
        self._clauses = {op: [(terms, _Reach()) for terms in clauses] for op, clauses in claim.terms.items()}
        self._named = sorted({c for op, each in claim.terms.items() for terms in each for c in _cells_named(op, terms)})
        self._patterns: set[str] = set()
        self._lead = Counter[Cell | str]()  # passed less waived, for each cell, operator and pattern that had a case

    def add(self, facts: Facts, traits: Traits, *, passed: bool) -> None:
        """Counts a case that passed, or else was waived."""
        self._lead.update(dict.fromkeys([facts.op, *_cells_of(facts)], 1 if passed else -1))
        if facts.is_graph:
            self._patterns.add(facts.op)
        for terms, reach in self._clauses.get(facts.op, ()):
            if terms.admits(traits["uses"][0], facts.opset, traits):
                reach.scenarios.add((facts.version, facts.scenario))
                if passed:
                    reach.add_pass(terms, facts, traits)

    def share(self, domain: str = "") -> Shares:
        """How much of one domain is certified."""
        every = [claimable_versions(op) for op in claimable_operators(domain)]
        cells = sum(len(types) for each in every for schema in each for types in schema.types.values())

        def share(named: Collection[Cell | str], of: int) -> Share:
            own = (each for each in named if split_op(each if isinstance(each, str) else each.op)[0] == domain)
            return Share(claimed=sum(self._lead[each] > 0 for each in own), of=of)

        return Shares(
            operators=share(self._clauses, sum(map(bool, every))),
            cells=share(self._named, cells),
            patterns=share(self._patterns, pattern_count(domain)),
        )

    def dtypes(self) -> list[str]:
        """The dtypes of the tensors in the cells that are certified."""
        certified = {cell.dtype for cell in self._named if self._lead[cell] > 0}
        return [dtype for dtype in DTYPES if dtype in certified]

    def domains(self) -> dict[str, DomainShares]:
        """The share of each domain that the claim names, other than the default one."""
        named = sorted({split_op(op)[0] for op in self._clauses} - {""})
        return {domain: DomainShares(**dict(self.share(domain)), standard=standard_of(domain)) for domain in named}

    def untested(self) -> list[str]:
        """The cells that the claim names, and in which it demands no case."""
        return [str(cell) for cell in self._named if cell not in self._lead]

    def mostly_waived(self) -> list[str]:
        named: list[Cell | str] = [*self._clauses, *sorted(self._patterns), *self._named]
        return [str(each) for each in named if each in self._lead and self._lead[each] <= 0]

    def clauses(self) -> list[TestedClause]:
        return [self._clause(op, terms, reach) for op, each in self._clauses.items() for terms, reach in each]

    def _clause(self, op: str, terms: Terms, reach: _Reach) -> TestedClause:
        tested, unreached = _as_tested(terms, reach)
        schemas = schemas_within(op, terms)
        if missing := {n for schema in schemas for n in schema.in_force if n in terms.opsets} - reach.opsets:
            unreached.append(f"opsets: {_ranges(missing)}")
        if "." in op and (lacking := {schema.version for schema in schemas} - {each for each, _ in reach.scenarios}):
            unreached += [as_written("versions", version) for version in sorted(lacking)]
        counted = {(cell.parameter, cell.dtype) for cell in _cells_named(op, terms) if self._lead[cell] > 0}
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
            rank=reach.rank,
            size=reach.size,
            unreached=unreached,
            left_out=[name or "the baseline" for name in dict.fromkeys(lost)],
        )


def pattern_count(domain: str = "") -> int:
    """How many patterns this version of the suite has in a domain."""
    return sum(is_pattern(each.op) and each.domain == domain for each in load_index(paths.GENERATED).modules.values())


def _as_tested(terms: Terms, reach: _Reach) -> tuple[Terms, list[str]]:
    """The clause without what no passing case has or comes near, and those parts as a claim would write them."""
    changes: dict[str, Any] = {}
    if terms.min_rank and (least := min(reach.least_ranks, default=0)) > terms.min_rank:
        changes["min_rank"] = least
    if terms.max_rank is not None and reach.rank < terms.max_rank:
        changes["max_rank"] = reach.rank
    if terms.max_size is not None and not is_near(reach.size, terms.max_size):
        changes["max_size"] = max(reach.size, 1)
    unreached = [as_written(key, getattr(terms, key)) for key in changes]
    attributes: dict[str, list[Any]] = {}
    for name, values in terms.attributes.items():
        attributes[name] = [value for value in values if value in reach.values.get(name, ())]
        unreached += [as_written(name, value) for value in values if value not in attributes[name]]
    # An extra spelling is claimed for all operators at once, so it is no gap that one of them has no such case.
    spellings = tuple(each for each in terms.spellings if each in USUAL or each in reach.spellings)
    return replace(terms, attributes=attributes, spellings=spellings, **changes), unreached


def as_written(key: str, value: object) -> str:
    """A limit or an attribute's value, as a certificate lists it among the unreached."""
    return f"{key}: {value}"


def _ranges(numbers: set[int]) -> str:
    """The numbers as text, such as `7-10, 13`."""
    runs = itertools.groupby(enumerate(sorted(numbers)), key=lambda each: each[1] - each[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans)


def schemas_within(op: str, terms: Terms) -> list[Schema]:
    """The operator's versions that the clause claims at one of its opsets."""
    schemas = (schema for schema in claimable_versions(op) if terms.has_version(schema.version))
    return [schema for schema in schemas if {*schema.in_force} & {*terms.opsets}]


def _cells_of(facts: Facts) -> Iterator[Cell]:
    """The cells that a model tests. A graph of several nodes counts for none."""
    if facts.own_use is not None and (schema := claimed_schema(facts.op, facts.opset, facts.version)):
        fixed = {name: types[0] for name, types in schema.types.items() if len(types) == 1}
        yield from (Cell(facts.op, schema.version, *each) for each in (fixed | facts.own_use["types"]).items())


def _cells_named(op: str, terms: Terms) -> Iterator[Cell]:
    """The cells that a clause claims. It claims none of a version in which it leaves some parameter without a type."""
    for schema in schemas_within(op, terms):
        types = {name: [t for t in each if t in terms.types.get(name, each)] for name, each in schema.types.items()}
        if all(types.values()):
            yield from (Cell(op, schema.version, name, dtype) for name in types for dtype in types[name])
