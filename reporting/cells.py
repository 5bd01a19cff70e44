"""Where a verdict belongs in the support matrix: its operator, version and types, and the cells that those make."""

import re
from typing import NamedTuple

from opconform.cases.ids import PATTERN_PREFIX, SEARCH_PREFIX, CaseId, split_op
from opconform.cases.operators.schemas import schemas_of
from opconform.cases.types import TYPES
from opconform.harness.verdicts.schema import VerdictRecord


class Cell(NamedTuple):
    """One version of an operator, with one type for one of its type parameters. Scores count cells.

    An operator with no type parameter has one cell a version, whose `parameter` and `type` are empty.
    """

    op: str
    version: int
    parameter: str = ""
    type: str = ""


class CaseAxes(NamedTuple):
    """What a case tests. The fields are named as in a results file."""

    op: str
    version: int
    types: dict[str, str]


def axes_of(record: VerdictRecord) -> CaseAxes:
    """The verdict's axes. Those that it does not state, as another tool's results need not, are read from its id."""
    if "op" in record and "version" in record and "types" in record:
        return CaseAxes(record["op"], record["version"], record["types"])
    case = CaseId(record["id"])
    op = _operator(record, case)
    if case.op == op and case.version is not None:
        version = case.version
    else:
        versions = (schema.version for schema in schemas_of(op) if schema.version <= record["opset"])
        version = max(versions, default=record["opset"])
    return CaseAxes(op, record.get("version", version), record.get("types", _types_in(case)))


def cells_of(record: VerdictRecord) -> list[Cell]:
    """A case with several type parameters belongs to a cell of each."""
    op, version, types = axes_of(record)
    return [Cell(op, version, *typed) for typed in types.items()] or [Cell(op, version)]


def domain_of(op: str) -> str:
    """The domain of a verdict's `op`, which is empty for the default one. Neighbours have their operator's."""
    return split_op(op)[0] if re.fullmatch(r"[\w.-]+", op) else ""  # another tool's results may have any name


def is_graph(op: str) -> bool:
    """Whether a verdict's `op` names a graph of several nodes, and not one operator. A graph counts in no score."""
    return split_op(op)[1].startswith((PATTERN_PREFIX, SEARCH_PREFIX))


def _operator(record: VerdictRecord, case: CaseId) -> str:
    if op := record.get("op"):
        return op
    if pattern := record.get("pattern"):
        return PATTERN_PREFIX + pattern
    is_in_model = any(case.op == op or case.op.endswith(f".{op}") for op in record["ops"])  # the id may add a domain
    if case.version is not None and (is_in_model or is_graph(case.op)):
        return case.op
    return next(iter(record["ops"]), "unknown")


def _types_in(case: CaseId) -> dict[str, str]:
    """The types that follow the operator in an id. An id does not name their parameters, so these are made up."""
    types = next(iter(case.details), case.values).split(",")
    if case.version is None or not all(each in TYPES for each in types):
        return {}
    return {"T": types[0]} if len(types) == 1 else {f"T{n}": each for n, each in enumerate(types, start=1)}
