"""Finding the files of specs, and reading each into an entry that has been checked against ONNX's schemas."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from opconform.cases.operators.declared import BESIDE_OTHER_DOMAINS
from opconform.cases.operators.domains import DEFAULT_DOMAIN, is_onnx_domain
from opconform.cases.operators.schemas import (
    NEWEST_OPSET,
    Formal,
    is_standard,
    newest_opset,
    schemas_of,
    standard_operators,
)
from opconform.common import paths
from opconform.common.errors import UserError, unknown
from opconform.common.yamlio import Place, read_mapping, validated, yaml_files
from opconform.generator.patterns.reading import is_pattern, read_pattern
from opconform.generator.spec import literals
from opconform.generator.spec.entry import SpecEntry, SpecSource
from opconform.generator.spec.language import Spec
from opconform.generator.spec.names import check_names
from opconform.generator.spec.signature import from_schema, from_spec


def find_sources(user_folders: Sequence[Path], *, builtin: bool = True) -> list[SpecSource]:
    """The suite's own specs, unless `builtin` is false, and then the user's. A user's "folder" may be one file."""
    sources = [SpecSource(file, paths.SPECS) for file in yaml_files(paths.SPECS)] if builtin else []
    for folder in user_folders:
        if not (files := yaml_files(folder)):
            raise UserError(f"{paths.shown(folder)} holds no .yaml or .yml file")
        root = (folder if folder.is_dir() else folder.parent).resolve()
        sources += [SpecSource(file.resolve(), root) for file in files]
    return list(dict.fromkeys(sources))


@cache
def builtin_sources() -> dict[str, SpecSource]:
    """The suite's own specs of operators, by their names as ids spell them."""
    return {source.builtin_operator: source for source in find_sources(()) if source.builtin_operator}


@cache
def builtin_entry(op: str) -> SpecEntry | None:
    """The suite's own spec of an operator, if it has one. Every node of a body or a pattern asks for its own."""
    return read_entry(builtin_sources()[op]) if op in builtin_sources() else None


def read_entry(source: SpecSource) -> SpecEntry:
    """Raises UserError, with the place in the file, for a spec that names something which does not exist."""
    data = read_mapping(source.file)
    entry = read_pattern(source, data) if is_pattern(data) else _of_operator(source, validated(data, Spec, source.file))
    if not entry.signatures:
        return entry
    entry.signatures.sort(key=lambda signature: signature.version)
    entry = _with_own_types(entry)
    if entry.has_every_version:  # otherwise a name may belong to the version that is missing
        check_names(entry)
    return entry


def _of_operator(source: SpecSource, spec: Spec) -> SpecEntry:
    place = Place(source.file)
    if spec.domain == DEFAULT_DOMAIN:
        spec = spec.model_copy(update={"domain": ""})
    if not source.is_users and spec.domain != source.domain:
        raise place.at("domain").error(f"a spec in {source.family}/ is of the domain '{source.domain}'")
    if spec.default_opset and not spec.domain:
        raise place.at("default_opset").error("this key is for an operator of another domain than the default one")
    if not spec.domain or is_standard(spec.op, spec.domain):
        return _of_standard_operator(source, spec)
    if not source.is_users and is_onnx_domain(spec.domain):
        return SpecEntry(source, spec, [], [f"{source.builtin_operator} is left out: the installed onnx lacks it"])
    if spec.signature is None:
        raise place.at("domain").error(f"onnx.defs does not know {spec.domain}.{spec.op}, so it needs a `signature`")
    default_opset = spec.default_opset or BESIDE_OTHER_DOMAINS
    if default_opset > NEWEST_OPSET:
        raise place.at("default_opset").error(f"the installed onnx ends at opset {NEWEST_OPSET}")
    return SpecEntry(source, spec, from_spec(spec.signature, spec.versions, default_opset, place.at("signature")))


def _of_standard_operator(source: SpecSource, spec: Spec) -> SpecEntry:
    schemas, place = schemas_of(spec.op, spec.domain), Place(source.file)
    if not schemas and min(spec.versions) <= NEWEST_OPSET:
        known = [op for domain, op in standard_operators() if not domain]
        raise place.at("op").error(unknown("operator", spec.op, known))
    if spec.signature is not None:
        raise place.at("signature").error(f"onnx.defs has the signature of {spec.op}")
    if spec.standard is not None:
        raise place.at("standard").error(f"ONNX's text is the standard of {spec.op}")
    newest, default_opset = newest_opset(spec.domain), spec.default_opset or BESIDE_OTHER_DOMAINS
    in_force = {schema.version: schema for schema in schemas if schema.in_force}
    signatures, notices = [], []
    for position, version in enumerate(spec.versions):
        if version > newest or default_opset > NEWEST_OPSET:
            last = newest if version > newest else NEWEST_OPSET
            notices.append(f"{spec.op}-{version} is left out: the installed onnx ends at opset {last}")
        elif version in in_force:
            signatures.append(from_schema(in_force[version], default_opset if spec.domain else None))
        else:
            where = "" if spec.domain else " at opset 7 or later"
            raise place.at("versions", position).error(
                f"{spec.op} has no version {version} in force{where}; it has {list(in_force)}"
            )
    if not source.is_users:
        notices += [f"{spec.op}-{v} is not covered: no spec lists it" for v in in_force if v not in spec.versions]
    return SpecEntry(source, spec, signatures, notices)


def _with_own_types(entry: SpecEntry) -> SpecEntry:
    """Checks the types under `typed` and `captures`, gives them one spelling, and adds the captures to signatures."""
    spec, parameters = entry.spec, {name for signature in entry.signatures for name in signature.types}

    def checked(given: dict[str, str], place: Place) -> dict[str, str]:
        return {name: literals.type_expression(kind, parameters, place.at(name)) for name, kind in given.items()}

    for _, variation, place in entry.variations(invalid_too=True):
        variation.typed.update(checked(variation.typed, place.at("typed")))
    for name in spec.captures:
        if any(s.operand(name) or name in (formal.name for formal in s.outputs) for s in entry.signatures):
            raise entry.place.at("captures", name).error(f"{spec.op} has its own '{name}'")
    captured = checked(spec.captures, entry.place.at("captures"))
    captures = tuple(Formal(name, kind, needed=False) for name, kind in captured.items())
    return replace(entry, signatures=[replace(signature, captures=captures) for signature in entry.signatures])
