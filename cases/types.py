"""The type of a value in a graph: a tensor, a sequence, an optional or a map.

This is the only module that spells a type or reads its spelling. Specs, generated modules, ids and results hold the
text, such as `float32`, `optional(seq(int8))` or `map(string:float32)`. Code that asks about a type parses that first.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, TypeAlias

import onnx
from onnx import helper

from opconform.cases.dtypes import (
    COMPLEX,
    DTYPES,
    FLOAT8,
    NARROW,
    ORDINARY,
    PACKED,
    canonical_dtype,
    dtype_name,
    numpy_dtype,
)
from opconform.common.errors import unknown
from opconform.references.numbers import DType

Dimension: TypeAlias = int | str | None  # a size, a name for one, or neither
LONGEST_TYPE = 100  # characters in the spelling of one

_APPLIED = re.compile(r"(\w+)\((.*)\)")
_LIBRARY_PREFIX = re.compile(r"^(?:(?:onnx\.)?tensorproto|numpy|np)\.")


class ValueType(ABC):
    """What kind of value an input or an output is, and the dtype of the tensors in it. `str` gives its spelling."""

    @property
    @abstractmethod
    def tensor(self) -> TensorType:
        """The type of the tensors, however they are held."""

    @property
    def held(self) -> ValueType:
        """What an optional holds. Any other type is its own answer."""
        return self

    @property
    def member(self) -> ValueType:
        """The tensor or the map that a sequence or an optional holds. Any other type is its own answer."""
        return self

    @property
    def holds_maps(self) -> bool:
        return isinstance(self.member, MapType)

    @property
    def is_optional(self) -> bool:
        return isinstance(self, OptionalType)

    @property
    def is_sequence(self) -> bool:
        """True for an optional sequence too, since its value is a list as well."""
        return isinstance(self.held, SequenceType)

    @property
    def numpy(self) -> DType:
        """The numpy dtype of the tensors."""
        return numpy_dtype(self.tensor.dtype)

    @abstractmethod
    def proto(self, shape: Sequence[Dimension] | None = None) -> onnx.TypeProto:
        """The type as a model declares it. `shape` is that of the tensors."""

    @abstractmethod
    def onnx_text(self, shape: str) -> str:
        """The type in ONNX's text syntax. `shape` is that of the tensors, such as `[2, N]`."""


@dataclass(frozen=True)
class TensorType(ValueType):
    """A tensor of one dtype."""

    dtype: str

    @classmethod
    def of(cls, dtype: DType) -> TensorType:
        return cls(dtype_name(dtype))

    @classmethod
    def numbered(cls, number: int) -> TensorType:
        """The type that a member of `TensorProto.DataType` stands for."""
        return cls.of(helper.tensor_dtype_to_np_dtype(number))

    @property
    def tensor(self) -> TensorType:
        return self

    @property
    def number(self) -> int:
        """The dtype's number in `TensorProto.DataType`."""
        return helper.np_dtype_to_tensor_dtype(self.numpy)

    def proto(self, shape: Sequence[Dimension] | None = None) -> onnx.TypeProto:
        return helper.make_tensor_type_proto(self.number, shape)

    def onnx_text(self, shape: str) -> str:
        return {"float32": "float", "float64": "double"}.get(self.dtype, self.dtype) + shape

    def __str__(self) -> str:
        return self.dtype


@dataclass(frozen=True)
class MapType(ValueType):
    """Single elements of one dtype, each under a key. It is spelled with a colon, since commas part types in ids."""

    key: TensorType
    value: TensorType

    @property
    def tensor(self) -> TensorType:
        return self.value

    @property
    def has_text(self) -> bool:
        """Whether its keys are strings."""
        return self.key.dtype == "string"

    def proto(self, shape: Sequence[Dimension] | None = None) -> onnx.TypeProto:
        return helper.make_map_type_proto(self.key.number, self.value.proto())

    def onnx_text(self, shape: str) -> str:
        return f"map({self.key.onnx_text('')}, {self.value.onnx_text('')})"

    def __str__(self) -> str:
        return f"map({self.key}:{self.value})"


@dataclass(frozen=True)
class _Container(ValueType):
    """A type that holds values of another."""

    item: ValueType
    word: ClassVar[str]  # the first word of its spelling

    @property
    def tensor(self) -> TensorType:
        return self.item.tensor

    @property
    def member(self) -> ValueType:
        return self.item.member

    def onnx_text(self, shape: str) -> str:
        return f"{self.word}({self.item.onnx_text(shape)})"

    def __str__(self) -> str:
        return f"{self.word}({self.item})"


class SequenceType(_Container):
    """Any number of values of one type."""

    word = "seq"

    def proto(self, shape: Sequence[Dimension] | None = None) -> onnx.TypeProto:
        return helper.make_sequence_type_proto(self.item.proto(shape))


class OptionalType(_Container):
    """One value, or none."""

    word = "optional"

    @property
    def held(self) -> ValueType:
        return self.item

    def proto(self, shape: Sequence[Dimension] | None = None) -> onnx.TypeProto:
        return helper.make_optional_type_proto(self.item.proto(shape))


_CONTAINERS: dict[str, type[_Container]] = {each.word: each for each in (SequenceType, OptionalType)}


@cache
def parse_type(text: str) -> ValueType:
    """Reads a type as ONNX, numpy or habit spells it: `seq(tensor(float))`, `FLOAT`, `fp32`.

    The dtype is not checked, so that a caller can say in its own words that it is unknown.
    """
    bare = _LIBRARY_PREFIX.sub("", text.strip().lower())
    if len(bare) <= LONGEST_TYPE and (applied := _APPLIED.fullmatch(bare)):
        if applied[1] == "tensor":
            return parse_type(applied[2])
        if applied[1] in _CONTAINERS:
            return _CONTAINERS[applied[1]](parse_type(applied[2]))
        if applied[1] == "map":
            match [*map(parse_type, re.split("[,:]", applied[2]))]:
                case [TensorType() as key, TensorType() as value]:
                    return MapType(key, value)
    return TensorType(canonical_dtype(bare))


def canonical(text: str) -> str:
    """Our spelling of a type that may be spelled in another way."""
    return str(parse_type(text))


def type_of_proto(proto: onnx.TypeProto) -> ValueType | None:
    """The type that a model declares. None if it has no dtype, or is of a kind with no class here."""
    if proto.HasField("sequence_type"):
        item = type_of_proto(proto.sequence_type.elem_type)
        return item and SequenceType(item)
    if proto.HasField("optional_type"):
        item = type_of_proto(proto.optional_type.elem_type)
        return item and OptionalType(item)
    if proto.HasField("map_type"):
        key, value = proto.map_type.key_type, type_of_proto(proto.map_type.value_type)
        is_known = key in (onnx.TensorProto.INT64, onnx.TensorProto.STRING)
        return MapType(TensorType.numbered(key), value) if is_known and isinstance(value, TensorType) else None
    return TensorType.numbered(proto.tensor_type.elem_type) if proto.tensor_type.elem_type else None


def resolve_type(expression: str, parameters: Mapping[str, str]) -> ValueType:
    """The type that a spec's expression stands for, given the types that its parameters take.

    An expression is a type, a parameter, or `seq`, `optional`, `element` (the tensors' type) or `held` (what an
    optional holds) of an expression.
    """
    if not (applied := _APPLIED.fullmatch(expression)) or applied[1] == "map":
        return parse_type(parameters.get(expression, expression))
    function, inner = applied[1], resolve_type(applied[2], parameters)
    if function in _CONTAINERS:
        return _CONTAINERS[function](inner)
    return inner.held if function == "held" else inner.tensor


def words_of(expressions: Iterable[str]) -> list[str]:
    """The names in some type expressions, among them their type parameters."""
    return list(dict.fromkeys(word for expression in expressions for word in re.findall(r"\w+", expression)))


def checked_expression(expression: str, parameters: Collection[str]) -> str:
    """An expression in the spelling that `resolve_type` reads. Raises ValueError if it names something unknown."""
    if expression in parameters:
        return expression
    if canonical(expression) in TYPES:
        return canonical(expression)
    applied = _APPLIED.fullmatch(expression)
    if applied and applied[1] in (*_CONTAINERS, "element", "held") and len(expression) <= LONGEST_TYPE:
        return f"{applied[1]}({checked_expression(applied[2], parameters)})"
    raise ValueError(unknown("type", expression, [*parameters, *DTYPES]))


# The spellings of the types under test.
SEQUENCES = tuple(str(SequenceType(TensorType(dtype))) for dtype in DTYPES)
OPTIONALS = tuple(str(OptionalType(parse_type(held))) for held in (*DTYPES, *SEQUENCES))
_MAPS = [
    MapType(TensorType(key), TensorType(value))
    for key in ("int64", "string")
    for value in ("float32", "float64", "int64", "string")
]
MAPS = tuple(map(str, (*_MAPS, *map(SequenceType, _MAPS))))
TYPES = (*DTYPES, *SEQUENCES, *OPTIONALS, *MAPS)

# What a list of types in a spec or a selector may name at once.
GROUPS = {
    "ordinary": ORDINARY,
    "float8": FLOAT8,
    "packed": PACKED,
    "narrow": NARROW,
    "complex": COMPLEX,
    "tensors": DTYPES,
    "sequences": SEQUENCES,
    "optionals": OPTIONALS,
    "maps": MAPS,
}


def expand_types(names: Sequence[str]) -> list[str]:
    """A user's list of types in our spelling, with groups written out. Raises ValueError for an unknown name."""
    for name in names:
        if canonical(name) in ("int", "uint"):
            raise ValueError(f"'{name}' does not say how wide it is; write {canonical(name)}32, say")
        if canonical(name) not in (*TYPES, *GROUPS):
            raise ValueError(unknown("dtype", name, [*DTYPES, *GROUPS]))
    return [each for name in map(canonical, names) for each in GROUPS.get(name, (name,))]


def not_taken(listed: Collection[str], taken: Collection[str]) -> list[str]:
    """The listed types that an operator does not take. It need take only some of a group that is listed whole."""
    whole = [group for group in GROUPS.values() if {*group} <= {*listed} and {*group} & {*taken}]
    return [name for name in listed if name not in taken and not any(name in group for group in whole)]


def is_among(name: str, wanted: Collection[str]) -> bool:
    """Whether a list of types selects this one. A dtype selects the sequences, optionals and maps of it too."""
    return name in wanted or parse_type(name).tensor.dtype in wanted
