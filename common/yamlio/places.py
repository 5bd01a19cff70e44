"""Positions in a YAML file, so that an error found long after the file was read can still name its line."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from opconform.common.errors import UserError
from opconform.common.paths import shown
from opconform.common.yamlio import tree
from opconform.common.yamlio.finding import inaccessible, regular_file

Keys = tuple[str | int, ...]


class _Found(NamedTuple):
    """The line and the value that some keys lead to, and those of the keys that are in the file."""

    line: int
    value: tree.Node
    keys: Keys


@dataclass(frozen=True)
class Place:
    """A position in a YAML file, given by the keys and list indices that lead to it. It prints as `file:line`."""

    file: Path
    keys: Keys = ()

    def at(self, *keys: str | int) -> "Place":
        return Place(self.file, self.keys + keys)

    def error(self, message: str) -> UserError:
        return UserError(f"{self}: {message}")

    def __str__(self) -> str:
        return f"{shown(self.file)}:{self._follow().line}"

    def as_text(self) -> Any:
        """The value here, with each scalar in it as it is spelled: `1.20`, and not 1.2."""
        return self._follow().value.data(as_text=True)

    def dotted(self) -> str:
        """The keys that lead here, as in `inputs.0.name`."""
        return ".".join(map(str, self._follow().keys))

    def _follow(self) -> _Found:
        """Passes over keys that are not in the file, such as the names that pydantic gives the members of a union."""
        node, found = tree_of(self.file), list[str | int]()
        line = node.line
        for key in self.keys:
            if isinstance(node.held, list) and isinstance(key, int) and key < len(node.held):
                line, node = node.held[key].line, node.held[key]
            elif isinstance(node.held, dict) and str(key) in node.held:
                line, node = node.held[str(key)]
            else:
                continue
            found.append(key)
        return _Found(line, node, tuple(found))


@lru_cache(4)
def tree_of(path: Path) -> tree.Node:
    """The parsed file. It is kept, since each number that stands for text is looked up in it again."""
    try:
        with regular_file(path).open("rb") as file:
            return tree.parse(file.read(tree.MOST_BYTES + 1))
    except OSError as error:
        raise inaccessible(error, path) from None
    except tree.BadYaml as error:
        raise UserError(f"{shown(path)}:{error}") from None
