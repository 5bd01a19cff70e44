"""The base classes of the pydantic models that describe a YAML file."""

from functools import partial
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, model_validator
from pydantic_core import PydanticCustomError

from opconform.common.errors import check_known

# The files that are easily given in each other's place, by the key that marks each, with the flag that takes it.
_FLAG_OF_A_FILE = {"faults": "expectations", "refusals": "refusals"}


class Section(BaseModel):
    """A mapping with a fixed set of keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if isinstance(data, dict):
            cls._check_format(data)
            keys = [field.alias or name for name, field in cls.model_fields.items()]
            for key, flag in _FLAG_OF_A_FILE.items():
                if key in data and key not in keys and issubclass(cls, Document):
                    raise mistake(f"the key '{key}' belongs in a file of {flag}, which goes with --{flag}", key)
            for key in data:
                check_known("key", key, keys, partial(mistake, key=key))
        return data

    @classmethod
    def _check_format(cls, data: dict[Any, Any]) -> None:
        """The format is checked before the keys, since a newer format may have new ones."""
        if data.get("format", 1) != 1 and "format" in cls.model_fields:
            raise mistake(f"this file has format {data['format']!r}, and this opconform reads format 1", "format")


class Document(Section):
    """A whole file."""

    format: Literal[1] = 1
    """The version of this file's format."""


def mistake(message: str, key: str | int) -> PydanticCustomError:
    """An error for the validator of a whole section to raise. It is reported at the line of `key`."""
    return PydanticCustomError("mistake", "{message}", {"message": message, "key": key})
