"""What the schema says of one operator version: from onnx.defs, or from a custom operator's spec."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from onnx import defs

from opconform.cases.attributes import schema_defaults
from opconform.cases.dtypes import DTYPES, TYPES, canonical
from opconform.cases.schemas import LOWEST_OPSET
from opconform.common.errors import unknown
from opconform.common.yamlio import Place
from opconform.generator.spec.language import SignatureSpec

_Option = defs.OpSchema.FormalParameterOption
_CUSTOM_OPSET = 13  # the default domain's opset beside a custom operator: the first with bfloat16
_MOST_NAMES = 256


@dataclass(frozen=True)
class Formal:
    name: str
    type: str  # a type parameter, or a dtype
    optional: bool = False
    variadic: bool = False
    needed: bool = True  # False for a variadic that may have no member

    @property
    def stem(self) -> str:
        return self.name.removesuffix("_0")

    def position_of(self, name: str) -> int | None:
        """A variadic's members are numbered from 0."""
        if not self.variadic:
            return 0 if name == self.name else None
        match = re.fullmatch(rf"{re.escape(self.stem)}_(0|[1-9]\d{{0,2}})", name)
        return int(match[1]) if match else None


@dataclass(frozen=True)
class Signature:
    version: int
    opsets: tuple[int, int]
    inputs: tuple[Formal, ...]
    outputs: tuple[Formal, ...]
    types: dict[str, tuple[str, ...]]  # of the dtypes under test, in their order of preference
    attributes: dict[str, str]
    required: tuple[str, ...]
    defaults: dict[str, Any]
    same_shape: dict[str, str] = field(default_factory=dict)
    captures: tuple[Formal, ...] = ()
    out_of_focus: dict[str, tuple[str, ...]] = field(default_factory=dict)  # dtypes on which a pattern is not varied

    def input(self, name: str) -> Formal | None:
        return next((formal for formal in (*self.inputs, *self.captures) if formal.position_of(name) is not None), None)

    def operand(self, name: str) -> str | None:
        """This version's spelling of an attribute or an input. TopK's attribute k became the input K."""
        if name in self.attributes or self.input(name):
            return name
        spellings = [*self.attributes, *(formal.name for formal in self.inputs if not formal.variadic)]
        return next((spelling for spelling in spellings if spelling.lower() == name.lower()), None)

    @property
    def operand_names(self) -> list[str]:
        return [*self.attributes, *(f"{formal.stem}_0" if formal.variadic else formal.name for formal in self.inputs)]


@cache
def standard_schemas() -> dict[tuple[str, str], dict[int, defs.OpSchema]]:
    """By domain and name, then by version in ascending order."""
    found: dict[tuple[str, str], dict[int, defs.OpSchema]] = {}
    for schema in sorted(defs.get_all_schemas_with_history(), key=lambda schema: schema.since_version):
        found.setdefault((schema.domain, schema.name), {})[schema.since_version] = schema
    return found


def opsets_in_force(domain: str, op: str, version: int) -> tuple[int, int] | None:
    """None for a version that was retired before the lowest opset, or that only marks its operator as deprecated."""
    versions = standard_schemas()[domain, op]
    if versions[version].deprecated:
        return None
    if domain:
        return _CUSTOM_OPSET, defs.onnx_opset_version()
    last = min((later - 1 for later in versions if later > version), default=defs.onnx_opset_version())
    return (max(version, LOWEST_OPSET), last) if last >= LOWEST_OPSET else None


def _under_test(type_names: list[str]) -> tuple[str, ...]:
    allowed = {canonical(name) for name in type_names}
    return tuple(dtype for dtype in TYPES if dtype in allowed)


def from_schema(schema: defs.OpSchema, opsets: tuple[int, int]) -> Signature:
    types = {c.type_param_str: _under_test(list(c.allowed_type_strs)) for c in schema.type_constraints}

    def formal(parameter: Any) -> Formal:
        declared = parameter.type_str if parameter.type_str in types else canonical(parameter.type_str)
        optional, variadic = parameter.option == _Option.Optional, parameter.option == _Option.Variadic
        return Formal(parameter.name, declared, optional, variadic, not variadic or parameter.min_arity > 0)

    inputs, outputs = tuple(map(formal, schema.inputs)), tuple(map(formal, schema.outputs))
    taken = {each.name for each in inputs}  # BatchNormalization-9 has `mean` on both sides
    attributes = dict(sorted(schema.attributes.items()))
    return Signature(
        schema.since_version,
        opsets,
        inputs,
        tuple(replace(each, name=f"{each.name}_out") if each.name in taken else each for each in outputs),
        types,
        {name: str(attribute.type).rpartition(".")[2].lower() for name, attribute in attributes.items()},
        tuple(name for name, attribute in attributes.items() if attribute.required),
        schema_defaults(schema),
    )


def from_spec(given: SignatureSpec, version: int, defaults: dict[str, Any], place: Place) -> Signature:
    for key in ("inputs", "outputs", "types", "attributes"):
        if len(getattr(given, key)) > _MOST_NAMES:
            raise place.at(key).error(f"a signature has at most {_MOST_NAMES} {key}")

    def formals(key: str, declared: dict[str, str]) -> tuple[Formal, ...]:
        for name, kind in declared.items():
            if kind not in given.types and canonical(kind) not in TYPES:
                raise place.at(key, name).error(unknown("type", kind, [*given.types, *DTYPES]))
        return tuple(
            Formal(name, kind if kind in given.types else canonical(kind), name in given.optional)
            for name, kind in declared.items()
        )

    names = [*given.inputs, *given.outputs]
    for key, listed, known in (
        ("optional", given.optional, names),
        ("same_shape", given.same_shape, given.outputs),
        ("same_shape", given.same_shape.values(), given.inputs),
    ):
        for name in listed:
            if name not in known:
                raise place.at(key).error(unknown("name", name, known))
    every = [*names, *given.attributes]
    if repeated := [name for name, count in Counter(every).items() if count > 1]:
        raise place.error(f"'{repeated[0]}' names two things")
    return Signature(
        version,
        (_CUSTOM_OPSET, defs.onnx_opset_version()),
        formals("inputs", given.inputs),
        formals("outputs", given.outputs),
        {parameter: _under_test(dtypes) for parameter, dtypes in given.types.items()},
        {name: attribute.type for name, attribute in given.attributes.items()},
        tuple(name for name, attribute in given.attributes.items() if attribute.required),
        defaults,
        given.same_shape,
    )
