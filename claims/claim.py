"""A claim: the part of ONNX that a vendor says a backend supports, checked against onnx.defs."""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from onnx import defs

from opconform.cases.attributes import schema_defaults
from opconform.cases.dtypes import GROUPS, TYPES, canonical
from opconform.cases.facts import Case
from opconform.cases.schemas import LOWEST_OPSET
from opconform.cases.uses import PLAIN_KINDS, Use, attribute_value, schemas_of
from opconform.claims.file import DEFAULT, ClaimFile, Clause, Limits
from opconform.claims.usage import Traits
from opconform.common import paths
from opconform.common.errors import unknown
from opconform.common.yamlio.reader import Place, load
from opconform.oracle.row_cases import is_selected
from opconform.references.context import Invalid

ALL = "all"
HIGHEST_RANK, LARGEST_SIZE = 32, 2**24  # of a tensor that the suite will make to test a claim's limits


def is_near(size: int, limit: int) -> bool:
    """Whether a tensor of so many elements tests `max_size`. Not every operator takes every number of them."""
    return 2 * size > limit


@dataclass(frozen=True)
class Schema:
    """What a claim needs of one operator version."""

    version: int
    opsets: range  # at which it is in force
    types: dict[str, tuple[str, ...]]
    attributes: dict[str, str]  # each one's kind
    required: frozenset[str]
    defaults: dict[str, Any]
    inputs: tuple[str, ...]
    optional: dict[str, str]  # inputs and outputs, with their types


@cache
def versions_of(op: str) -> list[Schema]:
    """Those in force at an opset that the suite tests."""
    schemas = schemas_of(op)
    ends = [schema.since_version for schema in schemas[1:]] + [defs.onnx_opset_version() + 1]
    return [
        Schema(
            schema.since_version,
            opsets,
            {
                each.type_param_str: tuple(t for t in TYPES if t in {*map(canonical, each.allowed_type_strs)})
                for each in schema.type_constraints
            },
            {name: str(each.type).rpartition(".")[2].lower() for name, each in schema.attributes.items()},
            frozenset(name for name, each in schema.attributes.items() if each.required),
            schema_defaults(schema),
            tuple(formal.name for formal in schema.inputs),
            {f.name: f.type_str for f in (*schema.inputs, *schema.outputs) if f.option == type(f.option).Optional},
        )
        for schema, end in zip(schemas, ends, strict=False)
        if (opsets := range(max(schema.since_version, LOWEST_OPSET), end)) and not schema.deprecated
    ]


@cache
def version_at(op: str, opset: int) -> Schema | None:
    return next((schema for schema in versions_of(op) if opset in schema.opsets), None)


@dataclass(frozen=True)
class Terms:
    """One clause of one operator, with the limits from the top of the claim filled in."""

    opsets: range
    types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    attributes: Mapping[str, list[Any]] = field(default_factory=dict)
    constant: tuple[str, ...] = ()
    runtime: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    min_rank: int = 0
    max_rank: int | None = None
    max_size: int | None = None
    symbolic: bool = True
    empty: bool = True
    only_defaults: bool = False  # of every attribute that may be left out
    place: Place | None = field(default=None, compare=False, repr=False)

    def values_of(self, attribute: str, schema: Schema | None) -> list[Any] | None:
        """None if any is claimed."""
        if self.only_defaults:
            return None if schema and attribute in schema.required else [DEFAULT]
        return self.attributes.get(attribute)

    def admits_value(self, attribute: str, value: Any, schema: Schema | None) -> bool:
        """None stands for an attribute that is absent, or at its declared default."""
        values = self.values_of(attribute, schema)
        if values is None or (value is None and schema is not None and attribute not in schema.attributes):
            return True
        if value is None:
            return DEFAULT in values or (schema is not None and schema.defaults.get(attribute) in values)
        return value in values

    def admits(self, use: Use, opset: int, traits: Traits) -> bool:
        schema, given = version_at(use["op"], opset), use.get("attributes", {})
        fixed = {name: each[0] for name, each in schema.types.items() if len(each) == 1} if schema else {}
        return (
            opset in self.opsets
            and all(dtype in self.types.get(name, (dtype,)) for name, dtype in (fixed | use["types"]).items())
            and all(self.admits_value(name, given.get(name), schema) for name in (*given, *self.attributes))
            and not any(name in self.constant for name in use.get("runtime", ()))
            and not any(name in self.runtime for name in use.get("constant", ()))
            and not any(name in use.get("optional", ()) or _is_needed(name, schema) for name in self.without)
            and traits.get("least_rank", self.min_rank) >= self.min_rank
            and (self.max_rank is None or traits["rank"] <= self.max_rank)
            and (self.max_size is None or traits["size"] <= self.max_size)
            and (self.symbolic or not traits.get("symbolic"))
            and (self.empty or not traits.get("empty"))
        )


def _is_needed(name: str, schema: Schema | None) -> bool:
    """As Gemm's C is before opset 11."""
    return schema is not None and name in schema.inputs and name not in schema.optional


class Claim:
    def __init__(self, document: ClaimFile, file: Path) -> None:
        self.document, self.file = document, file
        place = Place(file)
        if isinstance(document.attributes, dict):
            raise place.at("attributes").error(f"at the top it can only be `{DEFAULT}`; list values under an operator")
        _opsets(document.opsets, place.at("opsets"))
        self.terms = {
            op: [_terms(op, each, document, place.at("operators", op, at)) for at, each in enumerate(clauses)]
            for op, clauses in document.operators.items()
        }
        if not self.terms or not all(self.terms.values()):
            empty = [op for op, clauses in self.terms.items() if not clauses]
            raise place.at("operators", *empty[:1]).error("the claim is empty: it has to name an operator to support")
        known = [ALL, *(file.stem for file in (paths.SPECS / "patterns").glob("*.yaml"))]
        for position, name in enumerate(document.except_patterns):
            if name not in known:
                raise place.at("except_patterns", position).error(unknown("pattern", name, known))

    @property
    def content(self) -> dict[str, Any]:
        """As JSON, with one spelling of each dtype and range."""
        return self.document.model_dump(mode="json", exclude_defaults=True)

    @property
    def digest(self) -> str:
        return f"sha256:{hashlib.sha256(json.dumps(self.content, sort_keys=True).encode()).hexdigest()}"

    def place_of(self, terms: Terms, key: str) -> Place:
        """Where a clause's limit is written: at the top of the claim, or in the clause."""
        is_shared = getattr(self.document, key) == getattr(terms, key)
        return (Place(self.file) if is_shared or terms.place is None else terms.place).at(key)

    def has_pattern(self, name: str) -> bool:
        return ALL not in self.document.except_patterns and name not in self.document.except_patterns

    def covers(self, traits: Traits, opset: int, pattern: str = "") -> bool:
        """Whether every node of a case lies inside."""
        return (not pattern or self.has_pattern(pattern)) and all(
            any(terms.admits(use, opset, traits) for terms in self.terms.get(use["op"], ())) for use in traits["uses"]
        )

    def waiver_position(self, case: Case) -> int | None:
        """Of the first waiver that selects the case."""
        waivers = enumerate(self.document.waivers)
        return next((at for at, each in waivers if is_selected(case, each.where)), None)

    def waiver_of(self, case: Case) -> str:
        """That waiver's reason, or nothing."""
        position = self.waiver_position(case)
        return "" if position is None else self.document.waivers[position].reason


def load_claim(file: Path) -> Claim:
    return Claim(load(file, ClaimFile), file)


def _opsets(text: str | None, place: Place) -> range:
    newest = defs.onnx_opset_version()
    first, last = map(int, text.split("-")) if text else (LOWEST_OPSET, newest)
    if first < LOWEST_OPSET or last > newest:
        raise place.error(f"only the opsets {LOWEST_OPSET} to {newest} can be tested with the installed onnx")
    return range(first, last + 1)


def _terms(op: str, own: Clause, top: Limits, place: Place) -> Terms:
    clause = own.model_copy(update={key: getattr(top, key) for key in Limits.model_fields if getattr(own, key) is None})
    opsets = _opsets(clause.opsets, place.at("opsets"))
    types: dict[str, tuple[str, ...]] = {name: tuple(dtypes) for name, dtypes in clause.types.items()}
    attributes = clause.attributes if isinstance(clause.attributes, dict) else {}
    if "." in op:  # of another domain, known only to a user's spec
        attributes = {name: values if isinstance(values, list) else [values] for name, values in attributes.items()}
        if clause.dtypes is not None and not types:
            raise place.error(f"onnx.defs does not have {op}, so give its `types` by parameter")
    else:
        schemas = _schemas(op, opsets, place)
        _check_names(op, clause, schemas, place)
        types = _shared_types(op, clause, schemas, place.at("dtypes")) | types
        attributes = {name: _values(name, v, schemas, place.at("attributes", name)) for name, v in attributes.items()}
    return Terms(
        opsets,
        types,
        attributes,
        tuple(clause.constant),
        tuple(clause.runtime),
        tuple(clause.without),
        clause.min_rank or 0,
        clause.max_rank,
        clause.max_size,
        symbolic=clause.symbolic is not False,
        empty=clause.empty is not False,
        only_defaults=clause.attributes == DEFAULT,
        place=place,
    )


def _schemas(op: str, opsets: range, place: Place) -> list[Schema]:
    if not versions_of(op):
        raise place.error(unknown("operator", op, [each.name for each in defs.get_all_schemas() if not each.domain]))
    if schemas := [schema for schema in versions_of(op) if {*schema.opsets} & {*opsets}]:
        return schemas
    first, last = versions_of(op)[0].opsets[0], versions_of(op)[-1].opsets[-1]
    raise place.at("opsets").error(f"{op} does not exist at these opsets; it does from {first} to {last}")


def _check_names(op: str, clause: Clause, schemas: list[Schema], place: Place) -> None:
    """A name has to exist in one of the claimed versions."""
    attributes = clause.attributes if isinstance(clause.attributes, dict) else {}
    for key, kind, names, known in (
        ("types", "type parameter", clause.types, [name for schema in schemas for name in schema.types]),
        ("attributes", "attribute", attributes, [name for schema in schemas for name in schema.attributes]),
        ("constant", "input", clause.constant, [name for schema in schemas for name in schema.inputs]),
        ("runtime", "input", clause.runtime, [name for schema in schemas for name in schema.inputs]),
        ("without", "optional input or output", clause.without, [n for schema in schemas for n in schema.optional]),
    ):
        for name in names:
            if name not in known:
                raise place.at(key, name).error(unknown(f"{op} {kind}", name, known))
    for name, dtypes in clause.types.items():
        _check_taken(op, dtypes, {t for schema in schemas for t in schema.types.get(name, ())}, place.at("types", name))


def _check_taken(op: str, dtypes: Collection[str], taken: set[str], place: Place) -> None:
    """A group may hold types that the operator does not take."""
    in_groups = {dtype for group in GROUPS.values() if {*group} <= {*dtypes} and taken & {*group} for dtype in group}
    others = [dtype for dtype in dtypes if dtype not in taken and dtype not in in_groups]
    if others or not dtypes:
        listed = ", ".join(dtype for dtype in TYPES if dtype in taken)
        problem = f"{op} does not take {others[0]} at these opsets" if others else "the list is empty"
        raise place.error(f"{problem}; it takes {listed}")


def _shared_types(op: str, clause: Clause, schemas: list[Schema], place: Place) -> dict[str, tuple[str, ...]]:
    """`dtypes` limits each parameter that has a choice and can take one of them, so indices and masks stay free."""
    if clause.dtypes is None:
        return {}
    choices: dict[str, set[str]] = {}
    for schema in versions_of(op):
        for name, dtypes in schema.types.items():
            choices.setdefault(name, set()).update(dtypes)
    free = {name: dtypes for name, dtypes in choices.items() if len(dtypes) > 1 and name not in clause.types}
    limited = {name: tuple(clause.dtypes) for name, dtypes in free.items() if dtypes & {*clause.dtypes}}
    taken = {dtype for schema in schemas for name in free for dtype in schema.types.get(name, ())}
    if free and not clause.types and not taken & {*clause.dtypes}:
        _check_taken(op, clause.dtypes, taken, place)
    return limited


def _values(name: str, given: Any, schemas: list[Schema], place: Place) -> list[Any]:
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
