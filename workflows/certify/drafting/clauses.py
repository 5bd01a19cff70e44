"""Writing the limits of an operator's versions as few clauses of a claim."""

from collections.abc import Sequence
from typing import Any

from opconform.cases.operators.claimable import claimable_versions
from opconform.cases.types import TYPES
from opconform.workflows.certify.drafting.narrowing import NarrowedVersion


def clauses_of(op: str, versions: Sequence[NarrowedVersion], claimed_opsets: range) -> list[dict[str, Any]]:
    """An operator's clauses. Neighbouring versions share one if that claims the same as separate ones would."""
    groups: list[list[NarrowedVersion]] = []
    for version in versions:
        if groups and _may_join(groups[-1], version):
            groups[-1].append(version)
        else:
            groups.append([version])
    return [_clause(op, group, claimed_opsets) for group in groups]


def _may_join(group: list[NarrowedVersion], version: NarrowedVersion) -> bool:
    last = group[-1]
    is_side_by_side = last.schema.in_force == version.schema.in_force  # as all are outside the default domain
    fits = last.opsets == version.opsets if is_side_by_side else last.opsets.stop == version.opsets.start
    if not fits or last.limits != version.limits:
        return False
    shared = _limited_types([*group, version])
    return all(
        {*taken} & {*shared.get(name, taken)} == each.types.get(name, {*taken})
        for each in (*group, version)
        for name, taken in each.schema.types.items()
    )


def _limited_types(group: list[NarrowedVersion]) -> dict[str, list[str]]:
    """The types of each parameter that some version of the group claims only in part."""
    limited = {name for v in group for name in v.types if v.types[name] != {*v.schema.types.get(name, ())}}
    return {
        name: [dtype for dtype in TYPES if any(dtype in version.types.get(name, ()) for version in group)]
        for name in sorted(limited)
    }


def _clause(op: str, group: list[NarrowedVersion], claimed_opsets: range) -> dict[str, Any]:
    opsets = range(group[0].opsets.start, group[-1].opsets.stop)
    exists_at = {opset for schema in claimable_versions(op) for opset in schema.in_force if opset in claimed_opsets}
    clause: dict[str, Any] = {} if exists_at == {*opsets} else {"opsets": written_range(opsets)}
    if "." in op and len(group) < len(claimable_versions(op)):
        clause["versions"] = [version.schema.version for version in group]
    if types := _limited_types(group):
        clause["types"] = types
    return clause | group[0].limits


def written_range(opsets: range) -> str | int:
    """The opsets as a claim writes them: `13-18`, or `13`."""
    return f"{opsets[0]}-{opsets[-1]}" if len(opsets) > 1 else opsets[0]
