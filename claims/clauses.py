"""Checking what a claim's clause says of an operator against the operator's schemas."""

from collections.abc import Collection
from typing import Any

from opconform.cases.operators.claimable import claimable_operators, claimable_versions
from opconform.cases.operators.domains import suite_domains
from opconform.cases.operators.schemas import Schema
from opconform.cases.types import TYPES, not_taken
from opconform.cases.uses import PLAIN_KINDS, attribute_value
from opconform.claims.file import DEFAULT, Clause
from opconform.common.errors import check_known, unknown
from opconform.common.yamlio import Place
from opconform.references.context import Invalid


def checked_limits(
    op: str, clause: Clause, opsets: range, place: Place
) -> tuple[dict[str, tuple[str, ...]], dict[str, list[Any]]]:
    """The types that a clause leaves each type parameter, and the values that it leaves each attribute."""
    schemas = _listed_versions(op, clause, place) if "." in op else _claimed_versions(op, clause, opsets, place)
    _check_names(op, clause, schemas, place)
    types = {} if "." in op and clause.types else _shared_types(op, clause, schemas, place.at("dtypes"))
    types |= {name: tuple(dtypes) for name, dtypes in clause.types.items()}
    listed = clause.attribute_values
    return types, {name: _values(name, given, schemas, place.at("attributes", name)) for name, given in listed.items()}


def _listed_versions(op: str, clause: Clause, place: Place) -> list[Schema]:
    """The clause's versions of an operator outside the default domain, which has the same ones at every opset."""
    known = {schema.version: schema for schema in claimable_versions(op)}
    if absent := [version for version in clause.versions if version not in known]:
        raise place.at("versions").error(f"{op} has no version {absent[0]}; it has {', '.join(map(str, known))}")
    return [schema for version, schema in known.items() if version in (clause.versions or known)]


def _claimed_versions(op: str, clause: Clause, opsets: range, place: Place) -> list[Schema]:
    if not (every := claimable_versions(op)):
        full = [name for domain in suite_domains() for name in claimable_operators(domain) if name.endswith(f".{op}")]
        raise place.error(
            f"write {op} with its domain: {full[0]}" if full else unknown("operator", op, claimable_operators(""))
        )
    if clause.versions:
        raise place.at("versions").error("in the default domain, `opsets` chooses the versions")
    if schemas := [schema for schema in every if {*schema.in_force} & {*opsets}]:
        return schemas
    first, last = every[0].in_force[0], every[-1].in_force[-1]
    raise place.at("opsets").error(f"{op} does not exist at these opsets; it does from {first} to {last}")


def _check_names(op: str, clause: Clause, schemas: list[Schema], place: Place) -> None:
    """A name has to exist in one of the claimed versions."""
    inputs = [name for schema in schemas for name in schema.input_names]
    attributes = [name for schema in schemas for name in schema.attributes]
    for key, kind, names, known in (
        ("types", "type parameter", clause.types, [name for schema in schemas for name in schema.types]),
        ("attributes", "attribute", clause.attribute_values, attributes),
        ("constant", "input", clause.constant, inputs),
        ("runtime", "input", clause.runtime, inputs),
        ("without", "optional input or output", clause.without, [n for schema in schemas for n in schema.optional]),
    ):
        for name in names:
            check_known(f"{op} {kind}", name, known, place.at(key, name).error)
    for name, dtypes in clause.types.items():
        _check_taken(op, dtypes, {t for schema in schemas for t in schema.types.get(name, ())}, place.at("types", name))


def _check_taken(op: str, dtypes: Collection[str], taken: set[str], place: Place) -> None:
    """Refuses a type that the operator does not take, unless it was listed as part of a whole group."""
    if (others := not_taken(dtypes, taken)) or not dtypes:
        listed = ", ".join(dtype for dtype in TYPES if dtype in taken)
        problem = f"{op} does not take {others[0]} at these opsets" if others else "the list is empty"
        raise place.error(f"{problem}; it takes {listed}")


def _shared_types(op: str, clause: Clause, schemas: list[Schema], place: Place) -> dict[str, tuple[str, ...]]:
    """`dtypes` limits each parameter that has a choice and can take one of them, so indices and masks stay free."""
    if clause.dtypes is None:
        return {}
    choices: dict[str, set[str]] = {}
    for schema in claimable_versions(op):
        for name, dtypes in schema.types.items():
            choices.setdefault(name, set()).update(dtypes)
    free = {name: dtypes for name, dtypes in choices.items() if len(dtypes) > 1 and name not in clause.types}
    limited = {name: tuple(clause.dtypes) for name, dtypes in free.items() if dtypes & {*clause.dtypes}}
    taken = {dtype for schema in schemas for name in free for dtype in schema.types.get(name, ())}
    if free and not clause.types and not taken & {*clause.dtypes}:
        _check_taken(op, clause.dtypes, taken, place)
    return limited


def _values(name: str, given: Any, schemas: list[Schema], place: Place) -> list[Any]:
    """An attribute's claimed values. For one that is itself a list, a flat list is a single value."""
    kind = next(schema.attributes[name] for schema in reversed(schemas) if name in schema.attributes)
    is_one = not isinstance(given, list) or (
        kind.endswith("s") and not any(isinstance(item, list) or item == DEFAULT for item in given)
    )
    if given == [] and not is_one:
        raise place.error("the list is empty")
    return [value if value == DEFAULT else _value(name, value, kind, place) for value in ([given] if is_one else given)]


def _value(name: str, value: Any, kind: str, place: Place) -> Any:
    if kind not in PLAIN_KINDS:
        raise place.error(f"{name} holds a {kind}, so only `{DEFAULT}` can limit it")
    items = value if isinstance(value, list) else [value]
    wanted = str if kind.startswith("string") else int | float | str
    if isinstance(value, list) == kind.endswith("s") and all(isinstance(item, wanted) for item in items):
        try:
            return attribute_value(value, kind)
        except Invalid:
            pass
    raise place.error(f"{name} is of the kind `{kind}`, which {value!r:.40} is not")
