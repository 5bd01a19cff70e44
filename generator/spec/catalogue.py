"""Reading specs, and checking the names in each against onnx.defs."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from onnx import defs

from opconform.cases.attributes import stored
from opconform.cases.dtypes import DTYPES, GROUPS, LONGEST_TYPE, TYPES, canonical
from opconform.cases.functions import LIBRARIES, builtin_modules, find_function
from opconform.common import paths
from opconform.common.errors import UserError, unknown
from opconform.common.paths import shown
from opconform.common.yamlio import Place, read_mapping, validated, yaml_files
from opconform.generator.spec import literals
from opconform.generator.spec.language import PatternSpec, ScenarioSpec, Spec, Variation, for_version
from opconform.generator.spec.patterns import as_operator
from opconform.generator.spec.signature import (
    Formal,
    Signature,
    from_schema,
    from_spec,
    opsets_in_force,
    standard_schemas,
)
from opconform.oracle.profiles import load_profile


@dataclass(frozen=True)
class SpecSource:
    file: Path
    root: Path  # the folder of specs that it was found under

    @property
    def is_users(self) -> bool:
        return self.root != paths.SPECS

    @property
    def family(self) -> str:
        return "user" if self.is_users else self.file.parent.name

    @property
    def name(self) -> str:
        """The same wherever the folder lies."""
        return Path(self.root.name, os.path.relpath(self.file, self.root)).as_posix()


@dataclass(frozen=True)
class SpecEntry:
    """A spec, with the signature of each version that can be tested."""

    source: SpecSource
    spec: Spec
    signatures: list[Signature]
    notices: list[str]
    graph: str = ""  # of a pattern

    @property
    def place(self) -> Place:
        return Place(self.source.file)

    def variations(self) -> Iterator[tuple[str, Variation, Place]]:
        yield "", self.spec, self.place
        for name, scenario in self.spec.scenarios.items():
            yield name, scenario, self.place.at("scenarios", name)

    def _for_version(self, key: str, version: int) -> tuple[str, Place]:
        given = getattr(self.spec, key)
        value: str | None = for_version(given, version)
        if value is None:
            raise self.place.at(key).error(f"no {key} is given for version {version}")
        since = [max(v for v in given if v <= version)] if isinstance(given, dict) else []
        return value, self.place.at(key, *since)

    def accuracy(self, version: int) -> str:
        return _accuracy_class(*self._for_version("accuracy", version))

    def reference(self, version: int) -> tuple[str, Place]:
        if self.graph:
            return "", self.place.at("graph")
        name, place = self._for_version("reference", version)
        return self.function(name, place), place

    def function(self, name: str, place: Place) -> str:
        """The name by which the harness finds it. A user's file is looked for beside the spec, then in its root."""
        module, _, function = name.replace(".py:", ".").rpartition(".")
        if not re.fullmatch(r"[\w -]+([./][\w -]+)*", module) or not function.isidentifier():
            raise place.error(f"'{name:.80}' is not `module.function`; a file of yours lies in the folder of specs")
        folders = [self.source.file.parent, self.source.root] if self.source.is_users else []
        for file in (folder / f"{module.replace('.', '/')}.py" for folder in folders):
            if os.path.isfile(file):  # noqa: PTH113 - unlike Path's, this takes any text
                name = f"{file.resolve()}:{function}"
                break
        else:
            known = [*builtin_modules(), *LIBRARIES, *(file.stem for folder in folders for file in folder.glob("*.py"))]
            if module.partition(".")[0] not in known or ":" in name:
                raise place.error(unknown("reference module", module or name, known))
        try:
            find_function(name)
        except UserError as error:
            raise place.error(str(error)) from None
        return name


def _accuracy_class(name: str, place: Place) -> str:
    if name not in (classes := load_profile("default").classes):
        raise place.error(unknown("accuracy class", name, classes))
    return name


def checked_type(expression: str, parameters: Collection[str], place: Place) -> str:
    """In the spelling that `harness.dtypes.resolve` reads."""
    if expression in parameters or canonical(expression) in TYPES:
        return expression if expression in parameters else canonical(expression)
    applied = re.fullmatch(r"(seq|optional|element|held)\((.*)\)", expression)
    if applied and len(expression) <= LONGEST_TYPE:
        return f"{applied[1]}({checked_type(applied[2], parameters, place)})"
    raise place.error(unknown("type", expression, [*parameters, *DTYPES]))


def find_sources(user_folders: Sequence[Path], *, builtin: bool = True) -> list[SpecSource]:
    sources = [SpecSource(file, paths.SPECS) for file in yaml_files(paths.SPECS)] if builtin else []
    for folder in user_folders:
        if not (files := yaml_files(folder)):
            raise UserError(f"{shown(folder)} holds no .yaml or .yml file")
        root = (folder if folder.is_dir() else folder.parent).resolve()
        sources += [SpecSource(file.resolve(), root) for file in files]
    return list(dict.fromkeys(sources))


def read_entry(source: SpecSource) -> SpecEntry:
    data, place = read_mapping(source.file), Place(source.file)
    if "pattern" in data or ("graph" in data and "op" not in data):
        spec, signatures, graph = as_operator(validated(data, PatternSpec, source.file), place)
        return _checked(SpecEntry(source, spec, signatures, [], graph))
    spec = validated(data, Spec, source.file)
    if spec.domain == "ai.onnx":
        spec = spec.model_copy(update={"domain": ""})
    entry = SpecEntry(source, spec, [], [])
    if (spec.domain, spec.op) in standard_schemas() or not spec.domain:
        _add_standard_signatures(entry)
    elif spec.signature is None:
        raise place.at("domain").error(f"onnx.defs does not know {spec.domain}.{spec.op}, so it needs a `signature`")
    else:
        declared = place.at("signature", "attributes")
        defaults = {
            name: stored(literals.attribute(a.default, a.type, declared.at(name, "default")), a.type)
            for name, a in spec.signature.attributes.items()
            if a.default is not None
        }
        entry.signatures.extend(from_spec(spec.signature, v, defaults, place.at("signature")) for v in spec.versions)
    return _checked(entry)


def _checked(entry: SpecEntry) -> SpecEntry:
    entry.signatures.sort(key=lambda signature: signature.version)
    entry = _with_own_types(entry)
    if entry.signatures and len(entry.signatures) == len(entry.spec.versions):  # a missing version may own any name
        _check_names(entry)
    return entry


def _with_own_types(entry: SpecEntry) -> SpecEntry:
    """Checks `typed` and `captures`, and gives their types one spelling."""
    spec, parameters = entry.spec, {name for signature in entry.signatures for name in signature.types}

    def checked(given: dict[str, str], place: Place) -> dict[str, str]:
        return {name: checked_type(kind, parameters, place.at(name)) for name, kind in given.items()}

    if not entry.signatures:
        return entry
    for _, variation, place in entry.variations():
        variation.typed.update(checked(variation.typed, place.at("typed")))
    for name in spec.captures:
        if any(s.operand(name) or name in (formal.name for formal in s.outputs) for s in entry.signatures):
            raise entry.place.at("captures", name).error(f"{spec.op} has its own '{name}'")
    captured = checked(spec.captures, entry.place.at("captures"))
    captures = tuple(Formal(name, kind, needed=False) for name, kind in captured.items())
    return replace(entry, signatures=[replace(signature, captures=captures) for signature in entry.signatures])


def _add_standard_signatures(entry: SpecEntry) -> None:
    spec, place, newest = entry.spec, entry.place, defs.onnx_opset_version()
    schemas = standard_schemas().get((spec.domain, spec.op), {})
    if not schemas and min(spec.versions) <= newest:
        raise place.at("op").error(unknown("operator", spec.op, [op for d, op in standard_schemas() if not d]))
    if spec.signature is not None:
        raise place.at("signature").error(f"onnx.defs has the signature of {spec.op}")
    in_force = {v: opsets for v in schemas if (opsets := opsets_in_force(spec.domain, spec.op, v))}
    for position, version in enumerate(spec.versions):
        if version in in_force:
            entry.signatures.append(from_schema(schemas[version], in_force[version]))
        elif version > newest:
            entry.notices.append(f"{spec.op}-{version} is left out: the installed onnx ends at opset {newest}")
        else:
            raise place.at("versions", position).error(
                f"{spec.op} has no version {version} in force at opset 7 or later; it has {list(in_force)}"
            )
    if not entry.source.is_users:
        unlisted = [version for version in in_force if version not in spec.versions]
        entry.notices.extend(f"{spec.op}-{version} is not covered: no spec lists it" for version in unlisted)


def _by_group(dtype: str, listed: list[str], allowed: list[str]) -> bool:
    """A group may hold types that the operator does not take."""
    return any(dtype in group and {*group} <= {*listed} and {*group} & {*allowed} for group in GROUPS.values())


def _check_names(entry: SpecEntry) -> None:
    """A name must exist in some version. Where it does not, it is left out of that version."""
    spec, signatures = entry.spec, entry.signatures
    operands = [name for signature in signatures for name in signature.operand_names]
    inputs = [name for s in signatures for name in s.operand_names if name not in s.attributes]
    parameters = [parameter for signature in signatures for parameter in signature.types]
    outputs = [formal for signature in signatures for formal in signature.outputs]
    for _, variation, place in entry.variations():
        for key, kind, known in (
            ("inputs", "input", inputs),
            ("attributes", "attribute", operands),
            ("vary", "attribute", operands),
        ):
            for name in getattr(variation, key):
                if not any(s.input(name) or name in s.attributes for s in signatures) or (
                    key == "inputs" and not any(s.input(name) for s in signatures)
                ):
                    raise place.at(key, name).error(unknown(f"{spec.op} {kind}", name, known))
        for position, name in enumerate(variation.outputs or ()):
            if all(formal.position_of(name) is None for formal in outputs):
                names = [f"{formal.stem}_0" if formal.variadic else formal.name for formal in outputs]
                raise place.at("outputs", position).error(unknown(f"{spec.op} output", name, names))
        for name in variation.typed:
            if not any(s.input(name) for s in signatures) and all(f.position_of(name) is None for f in outputs):
                raise place.at("typed", name).error(unknown("input or output", name, inputs))
        for name in variation.types:
            if name not in parameters:
                raise place.at("types", name).error(unknown("type parameter", name, parameters))
        if isinstance(variation, ScenarioSpec) and variation.accuracy:
            _accuracy_class(variation.accuracy, place.at("accuracy"))
        for name, given in variation.inputs.items():
            allowed = [d for s in signatures if (f := s.input(name)) for d in s.types.get(f.type, (f.type,))]
            listed = given.dtypes if given and isinstance(given.dtypes, list) else []
            for position, dtype in enumerate(listed):
                if dtype not in allowed and not _by_group(dtype, listed, allowed):
                    raise place.at("inputs", name, "dtypes", position).error(
                        f"{spec.op} does not take {dtype} for {name}; it takes {', '.join(dict.fromkeys(allowed))}"
                    )
    for position, name in enumerate(spec.any_shape):
        if name not in inputs:
            raise entry.place.at("any_shape", position).error(unknown(f"{spec.op} input", name, inputs))
    for key in ("dtype_attributes", "enums"):
        for name in getattr(spec, key):
            if not any(name in s.attributes for s in signatures):
                raise entry.place.at(key, name).error(unknown(f"{spec.op} attribute", name, operands))
    for name, parameter in spec.dtype_attributes.items():
        if parameter not in parameters:
            raise entry.place.at("dtype_attributes", name).error(unknown("type parameter", parameter, parameters))
