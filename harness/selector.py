"""Selectors, with which a file names a set of cases by any of their axes."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Annotated, Any, Literal, Self, TypeVar

from onnx import defs
from pydantic import AfterValidator, BeforeValidator, model_validator

from opconform.harness import paths
from opconform.harness.case import Case, Node
from opconform.harness.declare import Tensor
from opconform.harness.dtypes import is_among, parse_types
from opconform.harness.errors import unknown
from opconform.harness.valuesets import VALUE_SETS
from opconform.harness.yamlfile import Section, mistake

T = TypeVar("T")
OneOrMore = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


def _value_set(name: str) -> str:
    if name not in VALUE_SETS:
        raise ValueError(unknown("value set", name, VALUE_SETS))
    return name


@cache
def _operand_names() -> dict[str, set[str]]:
    """The attributes and inputs of each standard operator, over all its versions."""
    names: dict[str, set[str]] = {}
    for schema in defs.get_all_schemas_with_history():
        names.setdefault(schema.name, set()).update(schema.attributes, (formal.name for formal in schema.inputs))
    return names


def _type_name(name: str) -> str:
    parse_types([name])  # one by one, so that a mistake has its place
    return name


TypeNames = Annotated[list[Annotated[str, AfterValidator(_type_name)]], AfterValidator(parse_types)]
_OneOrMoreTypes = Annotated[TypeNames, BeforeValidator(lambda value: value if isinstance(value, list) else [value])]
ValueSetName = Annotated[str, AfterValidator(_value_set)]


@cache
def id_pattern(pattern: str) -> re.Pattern[str]:
    """`*` stands for any text. A pattern matches a whole id, or one up to a `/`."""
    return re.compile(".*".join(map(re.escape, pattern.rstrip("/").split("*"))) + r"(/|$)")


class Selector(Section):
    """A case is selected if it meets every key given. A list is met by any of its items."""

    op: OneOrMore[str] | None = None
    version: OneOrMore[int] | None = None
    opset: OneOrMore[int] | None = None
    dtype: _OneOrMoreTypes | None = None
    types: dict[str, _OneOrMoreTypes] | None = None
    scenario: OneOrMore[str] | None = None
    values: OneOrMore[ValueSetName] | None = None
    attributes: dict[str, OneOrMore[Any]] | None = None
    rank: OneOrMore[int] | None = None
    empty: bool | None = None
    broadcast: bool | None = None
    symbolic: bool | None = None
    constant: Literal["all"] | OneOrMore[str] | None = None
    runtime: OneOrMore[str] | None = None
    present: OneOrMore[str] | None = None
    blank: bool | None = None
    holds: OneOrMore[str] | None = None
    edit: OneOrMore[Literal["none", "expose", "reuse", "noop", "swap"]] | None = None
    id: OneOrMore[str] | None = None
    unless: "OneOrMore[Selector] | None" = None

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        standard = [op for op in self.op or () if "." not in op]
        known = _operand_names()
        for op in standard:
            if op not in known and not _has_spec(op):  # an older onnx lacks some that the suite has
                raise mistake(unknown("operator", op, known), "op")
        for op in self.holds or ():
            if op not in known and not _has_spec(op):
                raise mistake(unknown("operator", op, known), "holds")
        if standard and standard == self.op and all(op in known for op in standard):
            operands = set().union(*(known[op] for op in standard))
            for name in self.attributes or ():
                if name not in operands:
                    raise mistake(unknown("attribute", name, sorted(operands)), "attributes")
        return self

    def selects(self, case: Case) -> bool:
        return all(self._conditions(case, case.node))

    def _conditions(self, case: Case, node: Node) -> Iterator[bool]:
        yield _among(node.operator.qualified_name, self.op)
        yield _among(node.operator.version, self.version)
        yield _among(node.opset, self.opset)
        yield self.dtype is None or any(is_among(dtype, self.dtype) for dtype in case.dtypes)
        yield all(is_among(node.types.get(name, ""), dtypes) for name, dtypes in (self.types or {}).items())
        yield _among(node.scenario.name, self.scenario)
        yield _among(case.value_set, self.values)
        inputs = node.inputs
        operands = {**node.attributes, **inputs}
        yield all(operands.get(name) in values for name, values in (self.attributes or {}).items())
        shapes = [_shape(given) for given in inputs.values()]
        yield _among(len(shapes[0]) if shapes else None, self.rank)
        yield self.empty in (None, any(0 in given.shape for given in node.drawn.values()))
        yield self.broadcast in (None, len(set(shapes)) > 1)
        yield self.symbolic in (None, bool(node.row.symbolic))
        constants = [name for name in inputs if node.is_constant(name)]
        yield len(constants) == len(inputs) if self.constant == "all" else _any_among(constants, self.constant)
        yield _any_among([name for name in inputs if name not in constants], self.runtime)
        yield _any_among([*operands, *node.outputs], self.present)
        yield self.blank in (None, bool(node.row.blank))
        yield _any_among(node.ops, self.holds)
        yield _among(node.row.edit.partition("=")[0] or "none", self.edit)
        yield self.id is None or any(id_pattern(pattern).match(case.id) for pattern in self.id)
        yield not any(other.selects(case) for other in self.unless or ())


def _has_spec(op: str) -> bool:
    return any(file.stem == op for file in paths.SPECS.glob("*/*.yaml"))


def _among(value: object, allowed: Collection[object] | None) -> bool:
    return allowed is None or value in allowed


def _any_among(values: list[str], allowed: Collection[str] | None) -> bool:
    return allowed is None or any(value in allowed for value in values)


def _shape(given: Any) -> tuple[int, ...]:
    if isinstance(given, Tensor):
        return given.shape
    return (len(given), *_shape(given[0] if given else 0)) if isinstance(given, list) else ()
