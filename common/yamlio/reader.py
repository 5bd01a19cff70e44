"""Reading a YAML file into a pydantic model. Whatever is wrong with it is reported with the file's name and line."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from opconform.common.errors import UserError
from opconform.common.yamlio import scalars
from opconform.common.yamlio.annotations import with_declared_types
from opconform.common.yamlio.places import Keys, Place, tree_of
from opconform.common.yamlio.sections import Document

D = TypeVar("D", bound=Document)


def load(path: Path, kind: type[D]) -> D:
    """Reads a file as a document of this kind. Raises UserError."""
    return validated(read_mapping(path), kind, path)


def read_mapping(path: Path) -> dict[Any, Any]:
    """The file's top-level mapping as plain data, not yet validated."""
    tree_of.cache_clear()  # the file may have changed
    if not isinstance(data := tree_of(path).data(), dict):
        raise Place(path).error("this file is empty" if data is None else "expected a mapping of keys to values")
    return data


def validated(data: dict[Any, Any], kind: type[D], path: Path) -> D:
    """Validates what `read_mapping` gave for `path`. The validators get that path as their context."""
    try:
        if data.get("format", 1) in (1, "1"):  # another format may have other types
            data = with_declared_types(data, kind, partial(_as_declared, path))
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
    """Words one of pydantic's complaints for the user. It prefers our own validators', and then the deepest."""
    problem = max(problems, key=lambda p: (p["type"] in ("mistake", "value_error"), len(p["loc"])))
    place = Place(path, tuple(problem["loc"]))
    if problem["type"] == "mistake":
        return place.at(problem["ctx"]["key"]).error(problem["msg"])
    if problem["type"] == "value_error" and problem["input"] is not None:
        return place.error(str(problem["ctx"]["error"]))
    if problem["type"] == "missing":
        return place.error(f"the key '{problem['loc'][-1]}' is missing")
    name, wanted = place.dotted(), problem["msg"][0].lower() + problem["msg"][1:]
    if problem["input"] is None:
        if problem["type"] in ("string_type", "value_error") and (spelling := place.as_text()):
            return place.error(f"{name} has no value; if {spelling} is text, put it in quotes")
        return place.error(f"{name} has no value")
    if problem["type"] == "model_type":
        wanted = "input should be a mapping of keys to values"
    if problem["type"] == "literal_error" and any(other["type"] == "list_type" for other in problems):
        wanted += ", or a list in brackets"
    if problem["type"] == "string_type" and isinstance(problem["input"], list | dict):
        wanted = "input should be text, which needs quotes if it starts with a bracket or holds `: `"
    return place.error(f"{name}: {wanted}, not {problem['input']!r:.60}")
