"""Selectors, with which a file names a set of cases by any of their axes."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, model_validator

from opconform.cases.facts import Case, Facts
from opconform.cases.inputs.value_sets import VALUE_SETS
from opconform.cases.operators.schemas import is_standard, schemas_of, standard_operators
from opconform.cases.selecting import vocabulary
from opconform.cases.spellings import Spelling
from opconform.cases.types import expand_types, is_among
from opconform.common import paths
from opconform.common.errors import check_known, unknown
from opconform.common.yamlio import Section, mistake, scalars

_NUMERIC_WORDS = ("min", "max", "inf", "-inf", "nan", "auto")

T = TypeVar("T")
_AS_LIST = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
OneOrMore = Annotated[list[T], _AS_LIST]


def _value_set(name: str) -> str:
    check_known("value set", name, VALUE_SETS, ValueError)
    return name


def _domains_of(op: str) -> list[str]:
    """The domains in which ONNX defines an operator of this name. The default one is tried first, as it is quick."""
    return [""] if is_standard(op) else [domain for domain, name in standard_operators() if name == op]


def _operands(op: str) -> set[tuple[str, str]]:
    """An operator's attributes and inputs over all its versions, each with its kind: `int`, `strings`, `input`, ..."""
    schemas = [schema for domain in _domains_of(op) for schema in schemas_of(op, domain)]
    inputs = {(name, "input") for schema in schemas for name in schema.input_names}
    return inputs | {each for schema in schemas for each in schema.attributes.items()}


def _check_operator(op: str, key: str) -> None:
    """Refuses an operator that neither the installed onnx nor a spec has. An older onnx lacks some of the suite's."""
    if not _domains_of(op) and not any(file.stem == op for file in paths.SPECS.glob("*/*.yaml")):
        raise mistake(unknown("operator", op, [name for _, name in standard_operators()]), key)


def _as_in_a_case(value: Any) -> Any:
    """The value with its non-finite numbers spelled as a case has them: `inf`, `-inf` and `nan`."""
    if isinstance(value, list):
        return [_as_in_a_case(item) for item in value]
    return scalars.non_finite(value) or value


def _is_list_or_absent(value: Any) -> bool:
    return value is None or isinstance(value, list)


def _check_kind(name: str, value: Any, kinds: set[str]) -> None:
    """Refuses a value that no case can have, since it would select nothing in silence."""
    if isinstance(value, list):
        for item in value:
            _check_kind(name, item, kinds)
    elif isinstance(value, dict):
        raise mistake(f"{name} cannot be a mapping", "attributes")
    elif isinstance(value, int | float) and kinds == {"string"}:
        raise mistake(f"{name} is text, so put its value in quotes", "attributes")
    elif isinstance(value, str) and kinds and kinds <= {"int", "float"} and value not in _NUMERIC_WORDS:
        raise mistake(scalars.doubt(value) or f"{name} is a number, not '{value:.60}'", "attributes")


def _type_name(name: str) -> str:
    expand_types([name])  # one by one, so that a mistake has its place
    return name


def _as_in_ids(text: str) -> str:
    """Refuses a space or any character beyond ASCII, which no id holds."""
    if found := re.search(r"[^!-~]", text):
        raise ValueError(f"no id or name holds {found[0]!a}, so {text!r:.60} would select nothing")
    return text


_Word = Annotated[str, AfterValidator(_as_in_ids)]
TypeNames = Annotated[list[Annotated[str, AfterValidator(_type_name)]], AfterValidator(expand_types)]
OneOrMoreTypes = Annotated[TypeNames, _AS_LIST]
AttributeValue = Annotated[Any, AfterValidator(_as_in_a_case)]
ValueSetName = Annotated[str, AfterValidator(_value_set)]


class Selector(Section):
    """A set of cases, named by their facts. A case is in it if it meets every key, and any item of a key's list."""

    op: OneOrMore[_Word] | None = None
    version: OneOrMore[int] | None = None
    opset: OneOrMore[int] | None = None
    dtype: OneOrMoreTypes | None = None
    types: dict[str, OneOrMoreTypes] | None = None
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
    spelling: OneOrMore[Literal["none"] | Spelling] | None = None
    id: OneOrMore[_Word] | None = None
    invalid: bool | None = None
    breaks: OneOrMore[Annotated[str, AfterValidator(lambda rule: " ".join(rule.split()))]] | None = None
    when: Annotated[str, AfterValidator(vocabulary.check_when)] | None = None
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
        if self.invalid is False:
            raise mistake("leave `invalid` out: a selector has invalid input only if it asks for that", "invalid")
        for op in self.op or ():
            if "." not in op:
                _check_operator(op, "op")
        for op in self.holds or ():
            _check_operator(op, "holds")
        operands = self.operands if self.attributes or self.when else set()
        if self.when and operands and (problem := vocabulary.unknown_name(self.when, [name for name, _ in operands])):
            raise mistake(problem, "when")
        for name, values in (self.attributes or {}).items():
            kinds = {kind for operand, kind in operands if operand == name}
            if (operands and not kinds) or not name.isidentifier():
                raise mistake(unknown("attribute", name, sorted(operand for operand, _ in operands)), "attributes")
            if kinds and all(kind.endswith("s") for kind in kinds) and not all(map(_is_list_or_absent, values)):
                raise mistake(f"{name} is itself a list, so its value needs an outer one: [{values}]", "attributes")
            _check_kind(name, values, {kind.removesuffix("s") for kind in kinds})
        return self

    @property
    def is_of_invalid_input(self) -> bool:
        """Whether it selects cases of invalid input, and so no others."""
        return bool(self.invalid or self.breaks)

    @property
    def operands(self) -> set[tuple[str, str]]:
        """The attributes and inputs of its operators, with their kinds. Empty unless ONNX defines them all."""
        if not all(map(_domains_of, self.op or ())):
            return set()
        return {each for op in self.op or () for each in _operands(op)}

    def selects(self, case: Case, holds: Callable[[str], bool]) -> bool:
        """Whether the case is in the set. `holds` tests a `when` on its values, and is asked last, if at all.

        A case of invalid input is in it only if it asks for those.
        """
        if case.facts.violation and not self.is_of_invalid_input:
            return False
        return all(self._conditions(case, case.facts, holds))

    def _conditions(self, case: Case, facts: Facts, holds: Callable[[str], bool]) -> Iterator[bool]:
        yield _among(facts.op, self.op)
        yield _among(facts.version, self.version)
        yield _among(facts.opset, self.opset)
        yield self.dtype is None or any(is_among(dtype, self.dtype) for dtype in facts.dtypes)
        yield all(is_among(facts.types.get(name, ""), dtypes) for name, dtypes in (self.types or {}).items())
        yield _among(facts.scenario, self.scenario)
        yield self.values is None or case.id.value_set in self.values
        for name, values in (self.attributes or {}).items():
            yield name not in facts.data and _as_in_a_case(facts.literals.get(name)) in values
        shapes = list(facts.inputs.values())
        yield _among(len(shapes[0]) if shapes else None, self.rank)
        yield self.empty is None or self.empty == any(0 in shape for shape in facts.data.values())
        yield self.broadcast in (None, len(set(shapes)) > 1)
        yield self.symbolic in (None, facts.symbolic)
        runtime = [name for name in facts.inputs if name not in facts.constant]
        yield not runtime if self.constant == "all" else _any_among(facts.constant, self.constant)
        yield _any_among(runtime, self.runtime)
        yield _any_among([*facts.literals, *facts.inputs, *facts.outputs], self.present)
        yield self.blank in (None, facts.blank)
        yield _any_among(facts.ops, self.holds)
        yield _among(facts.edit or "none", self.edit)
        yield _among(facts.spelling or "none", self.spelling)
        yield self.id is None or any(map(case.id.matches, self.id))
        yield not self.invalid or facts.violation is not None
        yield _among(facts.violation and facts.violation.rule, self.breaks)
        yield not any(all(other._conditions(case, facts, holds)) for other in self.unless or ())
        yield self.when is None or holds(self.when)


def _among(value: object, allowed: Collection[object] | None) -> bool:
    return allowed is None or value in allowed


def _any_among(values: Iterable[str], allowed: Collection[str] | None) -> bool:
    return allowed is None or any(value in allowed for value in values)
