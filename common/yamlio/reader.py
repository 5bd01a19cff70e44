"""The one reader of YAML files. Whatever is wrong with one is reported with its file and line."""

import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from opconform.common.errors import UserError, unknown
from opconform.common.yamlio import scalars
from opconform.common.yamlio import tree as yamltree
from opconform.common.yamlio.annotations import Keys, mended

Key = str | int


class Section(BaseModel):
    """A mapping with a fixed set of keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        keys = _keys_of(cls)
        if isinstance(data, dict):
            cls._check_format(data)
            for key in data:
                if key not in keys:
                    raise mistake(unknown("key", key, keys), key)
        return data

    @classmethod
    def _check_format(cls, data: dict[Any, Any]) -> None:
        """Before the keys, since a newer format may have new ones."""
        if data.get("format", 1) != 1 and "format" in cls.model_fields:
            raise mistake(f"this file has format {data['format']!r}, and this opconform reads format 1", "format")


@cache
def _keys_of(section: type[Section]) -> list[str]:
    return [field.alias or name for name, field in section.model_fields.items()]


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

    def as_text(self) -> Any:
        """The value here, with each scalar in it as it is spelled: `1.20`, and not 1.2."""
        return self._follow()[2].data(as_text=True)

    def _follow(self) -> tuple[int, list[Key], yamltree.Node]:
        """The line, those keys that are in the file (pydantic also lists the members of unions), and their value."""
        node, found = _tree(self.file), list[Key]()
        line = node.line
        for key in self.keys:
            if isinstance(node.held, list) and isinstance(key, int) and key < len(node.held):
                line, node = node.held[key].line, node.held[key]
            elif isinstance(node.held, dict) and str(key) in node.held:
                line, node = node.held[str(key)]
            else:
                continue
            found.append(key)
        return line, found, node


def shown(path: Path) -> str:
    """A path as short as it can be from the working directory."""
    relative = os.path.relpath(path)
    return str(path) if relative.startswith("..") else relative


def yaml_files(path: Path) -> list[Path]:
    """The file itself, or the YAML files under a folder. Hidden ones are passed over, and links are followed."""
    try:
        return sorted(_under(path, set())) if stat.S_ISDIR(path.stat().st_mode) else [_regular(path)]
    except OSError as error:
        raise _inaccessible(error, path) from None


def _under(folder: Path, seen: set[str]) -> Iterator[Path]:
    """A folder that links lead to again is read once."""
    if (real := os.path.realpath(folder)) not in seen:
        seen.add(real)
        for path in sorted(path for path in folder.iterdir() if not path.name.startswith(".")):
            if path.is_dir():
                yield from _under(path, seen)
            elif path.suffix.lower() in (".yaml", ".yml"):
                yield _regular(path)


def _regular(path: Path) -> Path:
    """Reading a pipe may never end."""
    if not stat.S_ISREG(mode := path.stat().st_mode):
        raise UserError(f"{shown(path)}: {'a folder' if stat.S_ISDIR(mode) else 'a pipe or a device'}, not a file")
    return path


def _inaccessible(error: OSError, path: Path) -> UserError:
    reason = "no such file or folder" if isinstance(error, FileNotFoundError) else error.strerror
    return UserError(f"{shown(Path(error.filename or path))}: {reason}")


@lru_cache(4)
def _tree(path: Path) -> yamltree.Node:
    try:
        with _regular(path).open("rb") as file:
            return yamltree.parse(file.read(yamltree.MOST_BYTES + 1))
    except OSError as error:
        raise _inaccessible(error, path) from None
    except yamltree.Unreadable as error:
        raise UserError(f"{shown(path)}:{error}") from None


def load(path: Path, kind: type[D]) -> D:
    return validated(read_mapping(path), kind, path)


def read_mapping(path: Path) -> dict[Any, Any]:
    _tree.cache_clear()  # the file may have changed
    if not isinstance(data := _tree(path).data(), dict):
        raise Place(path).error("this file is empty" if data is None else "expected a mapping of keys to values")
    return data


def validated(data: dict[Any, Any], kind: type[D], path: Path) -> D:
    try:
        if data.get("format", 1) in (1, "1"):  # another format may have other types
            data = mended(data, kind, partial(_as_declared, path))
        return kind.model_validate(data, context=path)
    except ValidationError as error:
        raise _explain(path, error.errors()) from None


def _as_declared(path: Path, value: Any, types: set[object], keys: Keys) -> Any:
    """The key decides what a scalar is: `1.20` and `true` are text where text is meant, and `"3"` may be a number."""
    place = Place(path, keys)
    if isinstance(value, str) and types & {int, float}:
        if reason := scalars.doubt(value):
            raise place.error(reason)
        return number if type(number := scalars.resolve(value)) in (int, float) else value
    if isinstance(value, int | float) and (str in types or isinstance(value, bool)):
        is_number = not isinstance(value, bool) and float in types
        return value if is_number else place.as_text()
    return value


def _explain(path: Path, problems: Sequence[Any]) -> UserError:
    """Of the complaints about a union's members, our own words are the most useful, and then the deepest."""
    problem = max(problems, key=lambda p: (p["type"] in ("mistake", "value_error"), len(p["loc"])))
    place = Place(path, tuple(problem["loc"]))
    if problem["type"] == "mistake":
        return place.at(problem["ctx"]["key"]).error(problem["msg"])
    if problem["type"] == "value_error" and problem["input"] is not None:
        return place.error(str(problem["ctx"]["error"]))
    if problem["type"] == "missing":
        return place.error(f"the key '{problem['loc'][-1]}' is missing")
    name, wanted = ".".join(map(str, place._follow()[1])), problem["msg"][0].lower() + problem["msg"][1:]
    if problem["input"] is None:
        is_word = problem["type"] in ("string_type", "value_error") and place.as_text()
        return place.error(f"{name} has no value" + f"; if {place.as_text()} is text, put it in quotes" * bool(is_word))
    if problem["type"] == "model_type":
        wanted = "input should be a mapping of keys to values"
    if problem["type"] == "literal_error" and any(other["type"] == "list_type" for other in problems):
        wanted += ", or a list in brackets"
    if problem["type"] == "string_type" and isinstance(problem["input"], list | dict):
        wanted = "input should be text, which needs quotes if it starts with a bracket or holds `: `"
    return place.error(f"{name}: {wanted}, not {problem['input']!r:.60}")
