"""The one reader of YAML files. Whatever is wrong with one is reported with its file and line."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, SequenceNode

from opconform.harness.errors import UserError, unknown

Key = str | int


class Section(BaseModel):
    """A mapping with a fixed set of keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        if isinstance(data, dict):
            cls._check_format(data)
            for key in data:
                if key not in keys:
                    raise mistake(unknown("key", key, keys), key)
        return data

    @classmethod
    def _check_format(cls, data: dict[Any, Any]) -> None:
        """Before the keys, since a newer format may have new ones."""
        if "format" in cls.model_fields and data.get("format", 1) != 1:
            raise mistake(f"this file has format {data['format']!r}, and this opconform reads format 1", "format")


class Document(Section):
    """A whole file."""

    format: Literal[1] = 1
    """The version of this file's format."""


D = TypeVar("D", bound=Document)


def mistake(message: str, key: Key) -> PydanticCustomError:
    """For a validator of a whole section to blame one of its keys."""
    return PydanticCustomError("mistake", "{message}", {"message": message, "key": key})


@dataclass(frozen=True)
class Place:
    """A position in a YAML file, by the keys that lead to it."""

    file: Path
    keys: tuple[Key, ...] = ()

    def at(self, *keys: Key) -> "Place":
        return Place(self.file, self.keys + keys)

    def error(self, message: str) -> UserError:
        return UserError(f"{self}: {message}")

    def __str__(self) -> str:
        return f"{shown(self.file)}:{self._follow()[0]}"

    def _follow(self) -> tuple[int, list[Key]]:
        """The line, and those keys that are in the file: pydantic also lists the members of unions."""
        node, found = YAML(typ="safe", pure=True).compose(self.file.read_bytes()), list[Key]()
        line = node.start_mark.line if node is not None else 0
        for key in self.keys:
            if isinstance(node, SequenceNode) and isinstance(key, int) and key < len(node.value):
                marked = node = node.value[key]
            elif isinstance(node, MappingNode) and (pairs := [p for p in node.value if p[0].value == str(key)]):
                marked, node = pairs[0]
            else:
                continue
            line = marked.start_mark.line
            found.append(key)
        return line + 1, found


def shown(path: Path) -> str:
    """A path as short as it can be from the working directory."""
    relative = os.path.relpath(path)
    return str(path) if relative.startswith("..") else relative


def yaml_files(path: Path) -> list[Path]:
    """The file itself, or the YAML files under a folder."""
    if not path.exists():
        raise UserError(f"{path}: no such file or folder")
    if path.is_file():
        return [path]
    found = (file for file in path.rglob("*") if file.suffix.lower() in (".yaml", ".yml") and file.is_file())
    return sorted(file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts))


def load(path: Path, kind: type[D]) -> D:
    return validated(read_mapping(path), kind, path)


def read_mapping(path: Path) -> dict[Any, Any]:
    try:
        data = YAML(typ="safe", pure=True).load(path.read_bytes())
    except OSError as error:
        raise UserError(f"{shown(path)}: {error.strerror}") from None
    except MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(f"{shown(path)}:{line}: {str(error.problem).split(' with value')[0]}") from None
    except (YAMLError, ValueError, TypeError, RecursionError) as error:
        raise UserError(f"{shown(path)}: not readable as YAML: {str(error).splitlines()[0]}") from None
    if not isinstance(data, dict):
        raise UserError(f"{shown(path)}:1: expected a mapping of keys to values")
    return data


def validated(data: dict[Any, Any], kind: type[D], path: Path) -> D:
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        raise _explain(path, error.errors()) from None


def _explain(path: Path, problems: Sequence[Any]) -> UserError:
    """Of the complaints about a union's members, our own words are the most useful, and then the deepest."""
    problem = max(problems, key=lambda p: (p["type"] in ("mistake", "value_error"), len(p["loc"])))
    place = Place(path, tuple(problem["loc"]))
    if problem["type"] == "mistake":
        return place.at(problem["ctx"]["key"]).error(problem["msg"])
    if problem["type"] == "value_error":
        return place.error(str(problem["ctx"]["error"]))
    if problem["type"] == "missing":
        return place.error(f"the key '{problem['loc'][-1]}' is missing")
    name = ".".join(map(str, place._follow()[1]))
    return place.error(f"{name}: {problem['msg'][0].lower()}{problem['msg'][1:]}, not {problem['input']!r:.60}")
