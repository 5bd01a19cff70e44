"""A claim: the part of ONNX that a vendor says a backend supports."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from opconform.cases.facts import Case
from opconform.cases.ids import AROUND
from opconform.cases.operators.claimable import claimable_versions, claimed_schema
from opconform.cases.operators.schemas import LOWEST_OPSET, NEWEST_OPSET, Schema
from opconform.cases.selecting.selector import Selector
from opconform.cases.spellings import USUAL
from opconform.cases.uses import Use
from opconform.claims.clauses import checked_limits
from opconform.claims.file import DEFAULT, ClaimFile, Clause, Limits
from opconform.claims.usage import Traits
from opconform.claims.waiving import as_waivers_see
from opconform.common import paths
from opconform.common.errors import check_known
from opconform.common.yamlio import Place, load
from opconform.oracle.row_cases import is_selected

ALL = "all"
NEIGHBOURS = "neighbours"  # under `except_patterns`, it stands for the pattern around each operator
HIGHEST_RANK, LARGEST_SIZE = 32, 2**24  # of a tensor that the suite will make to test a claim's limits


def is_near(size: int, limit: int) -> bool:
    """Whether a tensor of so many elements tests `max_size`. Not every operator takes every number of them."""
    return 2 * size > limit


class Breach(NamedTuple):
    """One limit of a clause that a node does not keep."""

    key: str  # as a claim writes the limit
    name: str = ""  # of the type parameter, attribute, input or output
    value: Any = None  # what the node has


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
    spellings: tuple[str, ...] = USUAL
    only_defaults: bool = False  # of every attribute that may be left out
    versions: tuple[int, ...] = ()  # of an operator outside the default domain. With none, all are claimed
    invalid_input: bool = False
    place: Place | None = field(default=None, compare=False, repr=False)

    def has_version(self, version: int | None) -> bool:
        return not self.versions or version in self.versions

    def values_of(self, attribute: str, schema: Schema | None) -> list[Any] | None:
        """The claimed values of an attribute, or None if all are claimed."""
        if self.only_defaults:
            return None if schema and attribute in schema.required else [DEFAULT]
        return self.attributes.get(attribute)

    def admits_value(self, attribute: str, value: Any, schema: Schema | None) -> bool:
        """Whether a value is claimed. None stands for an attribute that is absent, or at its declared default."""
        values = self.values_of(attribute, schema)
        if values is None or (value is None and schema is not None and attribute not in schema.attributes):
            return True
        if value is None:
            return DEFAULT in values or (schema is not None and schema.defaults.get(attribute) in values)
        return value in values

    def admits(self, use: Use, opset: int, traits: Traits) -> bool:
        """Whether one node of a case with these traits lies inside the terms."""
        return next(self.breaches(use, opset, traits), None) is None

    def breaches(self, use: Use, opset: int, traits: Traits) -> Iterator[Breach]:
        """Each way in which one node of a case with these traits lies outside the terms."""
        if opset not in self.opsets:
            yield Breach("opsets", value=opset)
        if not self.has_version(use.get("version")):
            yield Breach("versions", value=use.get("version", "unknown"))
        schema, given = claimed_schema(use["op"], opset, use.get("version")), use.get("attributes", {})
        fixed = {name: each[0] for name, each in schema.types.items() if len(each) == 1} if schema else {}
        for name, dtype in (fixed | use["types"]).items():
            if dtype not in self.types.get(name, (dtype,)):
                yield Breach("types", name, dtype)
        for name in dict.fromkeys((*given, *self.attributes)):
            if not self.admits_value(name, given.get(name), schema):
                yield Breach("attributes", name, given.get(name, DEFAULT))
        yield from (Breach("constant", name) for name in use.get("runtime", ()) if name in self.constant)
        yield from (Breach("runtime", name) for name in use.get("constant", ()) if name in self.runtime)
        for name in self.without:
            if name in use.get("optional", ()) or _is_needed(name, schema):
                yield Breach("without", name)
        if traits.get("least_rank", self.min_rank) < self.min_rank:
            yield Breach("min_rank", value=traits["least_rank"])
        if self.max_rank is not None and traits["rank"] > self.max_rank:
            yield Breach("max_rank", value=traits["rank"])
        if self.max_size is not None and traits["size"] > self.max_size:
            yield Breach("max_size", value=traits["size"])
        if not self.symbolic and traits.get("symbolic"):
            yield Breach("symbolic")
        if not self.empty and traits.get("empty"):
            yield Breach("empty")
        if (spelling := traits.get("spelling")) and spelling not in self.spellings:
            yield Breach("spelling", value=spelling)
        if not self.invalid_input and traits.get("invalid") and use is traits["uses"][0]:
            yield Breach("invalid_input")


def _is_needed(name: str, schema: Schema | None) -> bool:
    """Whether a version cannot do without an input, as Gemm cannot do without C before opset 11."""
    return schema is not None and name in schema.input_names and name not in schema.optional


class Claim:
    """A claim file that has been checked against the schemas, with the terms of each of its operators."""

    def __init__(self, document: ClaimFile, file: Path) -> None:
        self.document, self.file = document, file
        place = Place(file)
        if isinstance(document.attributes, dict):
            raise place.at("attributes").error(f"at the top it can only be `{DEFAULT}`; list values under an operator")
        self.opsets = _opsets(document.opsets, place.at("opsets"))
        self.terms = {
            op: [_terms(op, each, document, place.at("operators", op, at)) for at, each in enumerate(clauses)]
            for op, clauses in document.operators.items()
        }
        if not self.terms or not all(self.terms.values()):
            empty = [op for op, clauses in self.terms.items() if not clauses]
            raise place.at("operators", *empty[:1]).error("the claim is empty: it has to name an operator to support")
        known = [ALL, NEIGHBOURS, *(file.stem for file in (paths.SPECS / "patterns").glob("*.yaml"))]
        known += [AROUND + file.stem for file in paths.SPECS.glob("*/*.yaml") if file.parent.name != "patterns"]
        for position, name in enumerate(document.except_patterns):
            check_known("pattern", name, known, place.at("except_patterns", position).error)

    @property
    def content(self) -> dict[str, Any]:
        """The claim as JSON, with one spelling of each dtype and range."""
        return self.document.model_dump(mode="json", exclude_defaults=True)

    @property
    def digest(self) -> str:
        return f"sha256:{hashlib.sha256(json.dumps(self.content, sort_keys=True).encode()).hexdigest()}"

    def place_of(self, terms: Terms, key: str) -> Place:
        """Where a clause's limit is written: at the top of the claim, or in the clause."""
        is_shared = getattr(self.document, key) == getattr(terms, key)
        return (Place(self.file) if is_shared or terms.place is None else terms.place).at(key)

    @property
    def has_invalid_input(self) -> bool:
        """Whether it includes the cases of invalid input of any operator."""
        return any(terms.invalid_input for clauses in self.terms.values() for terms in clauses)

    def has_pattern(self, name: str) -> bool:
        """A pattern is claimed along with its operators, unless `except_patterns` lists it."""
        return {ALL, name, NEIGHBOURS if name.startswith(AROUND) else name}.isdisjoint(self.document.except_patterns)

    def covers(self, traits: Traits, opset: int, pattern: str = "") -> bool:
        """Whether every node of a case lies inside."""
        return (not pattern or self.has_pattern(pattern)) and all(
            any(terms.admits(use, opset, traits) for terms in self.terms.get(use["op"], ())) for use in traits["uses"]
        )

    def has_waiver(self, where: Mapping[str, Any]) -> bool:
        """Whether some waiver has just this selector, which is given as a file writes it."""
        return any(Selector.model_validate(where) in waiver.where for waiver in self.document.waivers)

    def waiver_position(self, case: Case) -> int | None:
        """The position of the first waiver that selects the case, if any does."""
        waivers, forms = self.document.waivers, as_waivers_see(case)
        return next((at for at, each in enumerate(waivers) if any(is_selected(f, each.where) for f in forms)), None)

    def waiver_of(self, case: Case) -> str:
        """The reason of the first waiver that selects the case. Empty if none does."""
        position = self.waiver_position(case)
        return "" if position is None else self.document.waivers[position].reason


def load_claim(file: Path) -> Claim:
    return Claim(load(file, ClaimFile), file)


def _opsets(text: str | None, place: Place) -> range:
    first, last = map(int, text.split("-")) if text else (LOWEST_OPSET, NEWEST_OPSET)
    if first < LOWEST_OPSET or last > NEWEST_OPSET:
        raise place.error(f"only the opsets {LOWEST_OPSET} to {NEWEST_OPSET} can be tested with the installed onnx")
    return range(first, last + 1)


def _terms(op: str, own: Clause, top: ClaimFile, place: Place) -> Terms:
    clause = own.model_copy(update={key: getattr(top, key) for key in Limits.model_fields if getattr(own, key) is None})
    opsets = _opsets(clause.opsets, place.at("opsets"))
    if "." in op and not claimable_versions(op):  # known only to a user's spec
        types = {name: tuple(dtypes) for name, dtypes in clause.types.items()}
        attributes = {name: v if isinstance(v, list) else [v] for name, v in clause.attribute_values.items()}
        if clause.dtypes is not None and not types:
            raise place.error(f"onnx.defs does not have {op}, so give its `types` by parameter")
    else:
        types, attributes = checked_limits(op, clause, opsets, place)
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
        spellings=tuple(each for each in (*USUAL, *top.extra_spellings) if each not in (clause.except_spellings or ())),
        only_defaults=clause.attributes == DEFAULT,
        versions=tuple(clause.versions),
        invalid_input=bool(clause.invalid_input),
        place=place,
    )
