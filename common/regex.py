"""Users' regular expressions. They run on Rust's engine, which takes linear time, since Python's may not end."""

from functools import cache
from typing import Annotated

from pydantic import AfterValidator, Field
from pydantic_core import SchemaError, SchemaValidator, core_schema

LONGEST = 2000  # characters


@cache
def _compiled(expression: str) -> SchemaValidator:
    return SchemaValidator(core_schema.str_schema(pattern=expression, regex_engine="rust-regex"))


def is_found(expression: str, text: str) -> bool:
    """Whether the expression matches anywhere in the text."""
    return _compiled(expression).isinstance_python(text.encode(errors="replace"))


def escaped(text: str) -> str:
    """An expression that matches just this text. Unlike `re.escape`, it leaves spaces and the like readable."""
    return "".join(f"\\{each}" if each in r"\.+*?()|[]{}^$" else each for each in text)


def _checked(text: str) -> str:
    try:
        _compiled(text)
    except SchemaError as error:
        raise ValueError(f"not a regular expression: {str(error).splitlines()[-1].partition(': ')[2]}") from None
    return text


Regex = Annotated[str, Field(max_length=LONGEST), AfterValidator(_checked)]
