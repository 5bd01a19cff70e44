"""Selectors, with which a file names a set of cases by any of their axes."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Annotated, Any, Literal, Self, TypeVar

from onnx import defs
from pydantic import AfterValidator, BeforeValidator, ValidationInfo, model_validator

from opconform.harness import paths, scalars, symptom
from opconform.harness.case import Case, Node
from opconform.harness.declare import Tensor
from opconform.harness.dtypes import is_among, parse_types
from opconform.harness.errors import unknown
from opconform.harness.trial import Trial, Trials
from opconform.harness.valuesets import VALUE_SETS
from opconform.harness.yamlfile import Section, mistake

_NUMERIC_WORDS = ("min", "max", "inf", "-inf", "nan", "auto")
_TRIALS = Trials()  # for a `when` that is asked about a case which is not being run

T = TypeVar("T")
OneOrMore = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


def _value_set(name: str) -> str:
    if name not in VALUE_SETS:
        raise ValueError(unknown("value set", name, VALUE_SETS))
    return name


@cache
def _schemas() -> dict[str, list[defs.OpSchema]]:
    found: dict[str, list[defs.OpSchema]] = {}
    for schema in defs.get_all_schemas_with_history():
        found.setdefault(schema.name, []).append(schema)
    return found


@cache
def _operands(op: str) -> set[tuple[str, str]]:
    """Its attributes and inputs over all its versions, each with its kind: `INT`, `STRINGS`, `input`, ..."""
    inputs = {(formal.name, "input") for schema in _schemas()[op] for formal in schema.inputs}
    attributes = (each for schema in _schemas()[op] for each in schema.attributes.values())
    return inputs | {(each.name, str(each.type).rpartition(".")[2]) for each in attributes}


def _as_in_a_case(value: Any) -> Any:
    """A spec's non-finite numbers reach its cases as `inf`, `-inf` and `nan`."""
    if isinstance(value, list):
        return [_as_in_a_case(item) for item in value]
    return scalars.non_finite(value) or value


def _is_list_or_absent(value: Any) -> bool:
    return value is None or isinstance(value, list)


def _check_kind(name: str, value: Any, kinds: set[str]) -> None:
    """A value that no case can have would select nothing, in silence."""
    if isinstance(value, list):
        for item in value:
            _check_kind(name, item, kinds)
    elif isinstance(value, dict):
        raise mistake(f"{name} cannot be a mapping", "attributes")
    elif isinstance(value, int | float) and kinds == {"STRING"}:
        raise mistake(f"{name} is text, so put its value in quotes", "attributes")
    elif isinstance(value, str) and kinds and kinds <= {"INT", "FLOAT"} and value not in _NUMERIC_WORDS:
        raise mistake(scalars.doubt(value) or f"{name} is a number, not '{value:.60}'", "attributes")


def _type_name(name: str) -> str:
    parse_types([name])  # one by one, so that a mistake has its place
    return name


def _as_in_ids(text: str) -> str:
    if found := re.search(r"[^!-~]", text):
        raise ValueError(f"no id or name holds {found[0]!a}, so {text!r:.60} would select nothing")
    return text


_Word = Annotated[str, AfterValidator(_as_in_ids)]
TypeNames = Annotated[list[Annotated[str, AfterValidator(_type_name)]], AfterValidator(parse_types)]
_OneOrMoreTypes = Annotated[TypeNames, BeforeValidator(lambda value: value if isinstance(value, list) else [value])]
AttributeValue = Annotated[Any, AfterValidator(_as_in_a_case)]
ValueSetName = Annotated[str, AfterValidator(_value_set)]


@cache
def id_pattern(pattern: str) -> re.Pattern[str]:
    """`*` stands for any text. A pattern matches a whole id, or one up to a `/`."""
    first, *rest = map(re.escape, pattern.rstrip("/").split("*"))
    # The earliest match of an inner piece is as good as any. Trying the others takes exponential time.
    inner, last = (f"(?>.*?{piece})" for piece in rest[:-1]), (f".*{piece}" for piece in rest[-1:])
    return re.compile("".join([first, *inner, *last, "(/|$)"]))


class Selector(Section):
    """A case is selected if it meets every key given. A list is met by any of its items."""

    op: OneOrMore[_Word] | None = None
    version: OneOrMore[int] | None = None
    opset: OneOrMore[int] | None = None
    dtype: _OneOrMoreTypes | None = None
    types: dict[str, _OneOrMoreTypes] | None = None
    scenario: OneOrMore[_Word] | None = None
    values: OneOrMore[ValueSetName] | None = None
    attributes: dict[str, OneOrMore[AttributeValue]] | None = None
    rank: OneOrMore[int] | None = None
    empty: bool | None = None
    broadcast: bool | None = None
    symbolic: bool | None = None
    constant: Literal["all"] | OneOrMore[_Word] | None = None
    runtime: OneOrMore[_Word] | None = None
    present: OneOrMore[_Word] | None = None
    blank: bool | None = None
    holds: OneOrMore[str] | None = None
    edit: OneOrMore[Literal["none", "expose", "reuse", "noop", "swap"]] | None = None
    id: OneOrMore[_Word] | None = None
    when: Annotated[str, AfterValidator(symptom.check_when)] | None = None
    unless: "OneOrMore[Selector] | None" = None

    @model_validator(mode="before")
    @classmethod
    def _nothing_left_blank(cls, data: Any, info: ValidationInfo) -> Any:
        """In a file, a key whose value was forgotten would select every case."""
        for key, value in data.items() if isinstance(data, dict) and info.context else ():
            if key in cls.model_fields and value in (None, [], {}):
                raise mistake(f"`{key}` has no value; give one, or leave the key out", key)
        return data

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        standard = [op for op in self.op or () if "." not in op]
        known = _schemas()
        for op in standard:
            if op not in known and not _has_spec(op):  # an older onnx lacks some that the suite has
                raise mistake(unknown("operator", op, known), "op")
        for op in self.holds or ():
            if op not in known and not _has_spec(op):
                raise mistake(unknown("operator", op, known), "holds")
        operands = self.operands if self.attributes or self.when else set()
        if self.when and operands and (problem := symptom.unknown_name(self.when, [name for name, _ in operands])):
            raise mistake(problem, "when")
        for name, values in (self.attributes or {}).items():
            kinds = {kind for operand, kind in operands if operand == name}
            if (operands and not kinds) or not name.isidentifier():
                raise mistake(unknown("attribute", name, sorted(operand for operand, _ in operands)), "attributes")
            if kinds and all(kind.endswith("S") for kind in kinds) and not all(map(_is_list_or_absent, values)):
                raise mistake(f"{name} is itself a list, so its value needs an outer one: [{values}]", "attributes")
            _check_kind(name, values, {kind.removesuffix("S") for kind in kinds})
        return self

    @property
    def operands(self) -> set[tuple[str, str]]:
        """The attributes and inputs of its operators, with their kinds. Empty unless ONNX defines them all."""
        if not all(op in _schemas() for op in self.op or ()):
            return set()
        return {each for op in self.op or () for each in _operands(op)}

    def selects(self, case: Case, trial: Trial | None = None) -> bool:
        """Passing the case's trial saves making it again."""
        return all(self._conditions(case, case.node, trial))

    def _conditions(self, case: Case, node: Node, trial: Trial | None) -> Iterator[bool]:
        yield _among(node.operator.qualified_name, self.op)
        yield _among(node.operator.version, self.version)
        yield _among(node.opset, self.opset)
        yield self.dtype is None or any(is_among(dtype, self.dtype) for dtype in case.dtypes)
        yield all(is_among(node.types.get(name, ""), dtypes) for name, dtypes in (self.types or {}).items())
        yield _among(node.scenario.name, self.scenario)
        yield _among(case.value_set, self.values)
        inputs = node.inputs
        operands = {**node.attributes, **inputs}
        wanted = (self.attributes or {}).items()
        yield all(_as_in_a_case(operands.get(name)) in values for name, values in wanted)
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
        yield not any(other.selects(case, trial) for other in self.unless or ())
        yield self.when is None or symptom.holds_somewhere(self.when, trial or _TRIALS.get(node, case.values))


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
