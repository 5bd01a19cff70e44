"""A claim as a vendor writes it. docs/claims.md describes the keys."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, model_validator

from opconform.cases.selecting.selector import AttributeValue, OneOrMore, OneOrMoreTypes, Selector
from opconform.cases.spellings import ExtraSpelling, Spelling
from opconform.common.yamlio import Document, Section, mistake

DEFAULT = "default"


def _opset_range(value: Any) -> str:
    found = re.fullmatch(r"(\d{1,4})(?:\s*(?:-|\u2013|\.\.|to)\s*(\d{1,4}))?", str(value).strip())
    if not found:
        raise ValueError(f"write one opset, or a range such as 10-18, not {value!r:.40}")
    if found[2] and int(found[1]) > int(found[2]):
        raise ValueError(f"the range {value} runs backwards")
    return f"{int(found[1])}-{int(found[2] or found[1])}"


class Limits(Section):
    """The limits that a claim may set at its top, or under an operator. What is left out is not limited.

    Those at the top hold for each operator that does not set its own.
    """

    opsets: Annotated[str, BeforeValidator(_opset_range)] | None = None
    dtypes: OneOrMoreTypes | None = None
    attributes: Literal["default"] | dict[str, AttributeValue] | None = None
    min_rank: NonNegativeInt | None = None
    max_rank: NonNegativeInt | None = None
    max_size: PositiveInt | None = None
    symbolic: bool | None = None
    empty: bool | None = None
    except_spellings: OneOrMore[Spelling] | None = None
    invalid_input: bool | None = None  # unlike the others, it adds to what is claimed

    @model_validator(mode="before")
    @classmethod
    def _nothing_left_blank(cls, data: Any) -> Any:
        """A forgotten value would claim everything."""
        for key in Limits.model_fields:
            if isinstance(data, dict) and key in data and data[key] is None:
                raise mistake(f"`{key}` has no value; give one, or leave the key out", key)
        return data


class Clause(Limits):
    """One way in which an operator is supported. An operator may have several clauses."""

    versions: OneOrMore[PositiveInt] = []
    types: dict[str, OneOrMoreTypes] = {}
    constant: OneOrMore[str] = []
    runtime: OneOrMore[str] = []
    without: OneOrMore[str] = []

    @property
    def attribute_values(self) -> dict[str, Any]:
        """The attributes whose values it lists."""
        return self.attributes if isinstance(self.attributes, dict) else {}

    @model_validator(mode="after")
    def _one_supply_each(self) -> Self:
        if both := [name for name in self.runtime if name in self.constant]:
            raise mistake(f"{both[0]} cannot have to be both constant and fed at run time", "runtime")
        return self


class Waiver(Section):
    """Cases inside the claim that the vendor admits to failing, with the reason."""

    where: OneOrMore[Selector]
    reason: Annotated[str, Field(pattern=r"\S")]

    @model_validator(mode="after")
    def _is_narrow(self) -> Self:
        if not self.where or not all(selector.model_fields_set - {"unless"} for selector in self.where):
            raise mistake("say `where` the waiver holds: it may not cover every case", "where")
        return self


def _clauses(value: Any) -> Any:
    """An operator has a list of clauses, one clause, or nothing, which is a clause with no limit of its own."""
    return [{} if value is None else value] if not isinstance(value, list) else value


def _by_name(value: Any) -> Any:
    """A plain list of operators claims each within the limits at the top."""
    is_list = isinstance(value, list) and all(isinstance(name, str) for name in value)
    return dict.fromkeys(value) if is_list else {} if value is None else value


class ClaimFile(Document, Limits):
    """The whole file."""

    name: str = ""
    operators: Annotated[dict[str, Annotated[list[Clause], BeforeValidator(_clauses)]], BeforeValidator(_by_name)] = {}
    extra_spellings: OneOrMore[ExtraSpelling] = []
    except_patterns: OneOrMore[str] = []
    waivers: list[Waiver] = []
