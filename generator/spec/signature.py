"""The signature of one operator version as a spec sees it: from ONNX's schema, or from a custom operator's spec."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from opconform.cases.dtypes import DTYPES
from opconform.cases.operators.declared import declared_schemas
from opconform.cases.operators.schemas import NEWEST_OPSET, Formal, Schema
from opconform.cases.types import TYPES, canonical
from opconform.common.errors import check_known, unknown
from opconform.common.yamlio import Place
from opconform.generator.spec import literals
from opconform.generator.spec.language import SignatureSpec

_MOST_NAMES = 256


@dataclass(frozen=True, kw_only=True)
class Signature(Schema):
    """A schema in which no input and output share a name, with what only a spec can add to it."""

    opsets: tuple[int, int]  # the first and last opset of the default domain that its models may import
    same_shape: Mapping[str, str] = field(default_factory=dict)  # outputs that have the shape of an input
    captures: tuple[Formal, ...] = ()  # further inputs of the graph, which only a body reads

    def input(self, name: str) -> Formal | None:
        """The input that a spec's name stands for, or is a member of."""
        return _find((*self.inputs, *self.captures), name)

    def output(self, name: str) -> Formal | None:
        return _find(self.outputs, name)

    def operand(self, name: str) -> str | None:
        """This version's spelling of an attribute or an input. TopK's attribute k became the input K."""
        if name in self.attributes or self.input(name):
            return name
        spellings = [*self.attributes, *(formal.name for formal in self.inputs if not formal.variadic)]
        return next((spelling for spelling in spellings if spelling.lower() == name.lower()), None)

    @property
    def operand_names(self) -> list[str]:
        """The attributes, and then the inputs."""
        return [*self.attributes, *map(first_name, self.inputs)]


def _find(formals: Iterable[Formal], name: str) -> Formal | None:
    return next((formal for formal in formals if formal.position_of(name) is not None), None)


def first_name(formal: Formal) -> str:
    """The name by which a spec gives an input or an output, or the first member of a variadic one."""
    return f"{formal.stem}_0" if formal.variadic else formal.name


def from_schema(schema: Schema, default_opset: int | None = None) -> Signature:
    """The signature of a version that is in force at some opset. One of another domain needs a `default_opset`."""
    # BatchNormalization-9 has `mean` as an input and as an output.
    outputs = [replace(f, name=f"{f.name}_out") if f.name in schema.input_names else f for f in schema.outputs]
    opsets = (default_opset, NEWEST_OPSET) if default_opset else (schema.in_force[0], schema.in_force[-1])
    return Signature(**vars(replace(schema, outputs=tuple(outputs))), opsets=opsets)


def from_spec(given: SignatureSpec, versions: list[int], default_opset: int, place: Place) -> list[Signature]:
    """The signatures of a custom operator's versions, each of which is in force until the next."""
    data = given.model_dump()
    for name, each in given.attributes.items():
        if each.default is not None:
            where = place.at("attributes", name, "default")
            data["attributes"][name]["default"] = literals.attribute(each.default, each.type, where)
    _check_names(given, place)
    _check_types(given, place)
    return [
        Signature(**vars(schema), opsets=(default_opset, NEWEST_OPSET), same_shape=given.same_shape)
        for schema in declared_schemas(data, versions)
    ]


def _check_types(given: SignatureSpec, place: Place) -> None:
    for key in ("inputs", "outputs"):
        for name, kind in getattr(given, key).items():
            if kind not in given.types and canonical(kind) not in TYPES:
                raise place.at(key, name).error(unknown("type", kind, [*given.types, *DTYPES]))


def _check_names(given: SignatureSpec, place: Place) -> None:
    for key in ("inputs", "outputs", "types", "attributes"):
        if len(getattr(given, key)) > _MOST_NAMES:
            raise place.at(key).error(f"a signature has at most {_MOST_NAMES} {key}")
    names = [*given.inputs, *given.outputs]
    for key, listed, known in (
        ("optional", given.optional, names),
        ("same_shape", given.same_shape, given.outputs),
        ("same_shape", given.same_shape.values(), given.inputs),
    ):
        for name in listed:
            check_known("name", name, known, place.at(key).error)
    if repeated := [name for name, count in Counter([*names, *given.attributes]).items() if count > 1]:
        raise place.error(f"'{repeated[0]}' names two things")
