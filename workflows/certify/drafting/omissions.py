"""Working out what a draft leaves out of one operator, and because of which cases."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from opconform.cases.operators.schemas import Schema
from opconform.workflows.certify.drafting.judged import Judged
from opconform.workflows.certify.drafting.narrowing import Narrowing
from opconform.workflows.certify.drafting.operator import Cell, OperatorDraft, cells_of

BLOCKED = "some cases passed, but these block it"
NEVER_PASSED = "no case passed"
_OUTSIDE = "it passed only beside other types, or outside the limits"
_UNTESTED = "the results have no case that counts"
_KEYS = {  # of a claim, for each kind of limit
    "symbolic": "symbolic: false",
    "empty": "empty: false",
    "spelling": "except_spellings: {}",
    "runtime": "constant: {}",
    "constant": "runtime: {}",
    "optional": "without: {}",
    "attribute": "attributes: {}",
    "value": "attributes: {}",
    "rank": "max_rank",
    "size": "max_size",
    "least_rank": "min_rank",
    "from": "opsets",
    "until": "opsets",
}


class Omission(NamedTuple):
    """The types of an operator that are left out for one reason."""

    why: str
    types: dict[tuple[str, str], list[int]]  # each parameter and dtype, with the versions. ("", "") is a whole version
    faults: list[Judged]


def omissions(draft: OperatorDraft, schemas: Sequence[Schema], dropped: Mapping[int, str]) -> list[Omission]:
    """Every type that the draft leaves out of these versions, by reason. Those that were blocked come first."""
    narrowings = {each.schema.version: each for each in draft.versions}
    by_cell = defaultdict[Cell, list[Judged]](list)
    for case in draft.cases:
        for cell in cells_of(case):
            by_cell[cell].append(case)
    found = {BLOCKED: Omission(BLOCKED, {}, [])}
    for schema in schemas:
        narrowing = narrowings.get(schema.version)
        for cell in _cells_left_out(schema, narrowing, by_cell):
            why, faults = (
                _reason(cell, narrowing, by_cell.get(cell, [])) if narrowing else (dropped[schema.version], [])
            )
            omission = found.setdefault(why, Omission(why, {}, []))
            omission.types.setdefault(cell[1:], []).append(schema.version)
            omission.faults.extend(faults)
    return [each._replace(faults=_distinct(each.faults)) for each in found.values() if each.types]


def _cells_left_out(schema: Schema, narrowing: Narrowing | None, tested: Mapping[Cell, object]) -> Iterator[Cell]:
    """The cells of a version that the draft lacks. An unclaimed version with no tested type is one cell."""
    claimed = narrowing.claimed.types if narrowing and narrowing.claimed else None
    parameters = {parameter for version, parameter, _ in tested if version == schema.version and parameter}
    if claimed is None and not (narrowing and parameters):
        yield schema.version, "", ""
        return
    for parameter, dtypes in schema.types.items():
        kept = claimed.get(parameter, ()) if claimed else ()
        if parameter in parameters:
            yield from ((schema.version, parameter, dtype) for dtype in dtypes if dtype not in kept)


def _reason(cell: Cell, narrowing: Narrowing, cases: list[Judged]) -> tuple[str, list[Judged]]:
    """Why a cell that has these cases is left out, with the faults that show it."""
    if not any(case.passed for case in cases):
        return (NEVER_PASSED if cases else _UNTESTED), cases
    for faults in (narrowing.stubborn, narrowing.costing_types):
        if own := [fault for fault in faults if cell in cells_of(fault)]:
            return BLOCKED, own
    if narrowing.claimed is None:  # the limits that its faults call for leave nothing
        return BLOCKED, narrowing.stubborn or [fault for faults in narrowing.causes.values() for fault in faults]
    return _OUTSIDE, []


def causes_of_limits(draft: OperatorDraft) -> dict[str, list[Judged]]:
    """The draft's other limits than those on types, by their keys in a claim, with the faults that need each."""
    found = defaultdict[str, list[Judged]](list)
    for version in (each for each in draft.versions if each.claimed):
        for limit, faults in version.causes.items():
            if limit.kind != "type":
                found[_KEYS[limit.kind].format(limit.name)] += faults
    return {key: _distinct(faults) for key, faults in found.items()}


def _distinct(faults: list[Judged]) -> list[Judged]:
    """The faults without repeats, the plainest first: the suite's own before fresh ones, and then by length of id."""
    return sorted({fault.id: fault for fault in faults}.values(), key=lambda f: (f.is_drawn, len(f.id), f.id))
