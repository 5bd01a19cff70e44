"""Reading a folder of generated tests: its index, which says what each module holds, and the cases in a module."""

import json
import runpy
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from opconform.cases.ids import qualified, split_op
from opconform.cases.rows import RowCase
from opconform.common.errors import UserError

INDEX = "index.json"


class IndexedModule(BaseModel):
    """What the index says of one module. It lets a run skip the module without importing it."""

    ops: list[str]  # the operator that it tests, and then every other one in its models
    prefix: str  # of every id in it, such as `Conv-`

    @property
    def op(self) -> str:
        """What the module tests, as ids spell it: `Conv`, `com.example.Op` or `pattern.not_less`."""
        return self.prefix.removesuffix("-")

    @property
    def domain(self) -> str:
        return split_op(self.op)[0]

    @property
    def own_name(self) -> str:
        """The first of its operators, with its domain."""
        return qualified(self.domain, self.ops[0])

    @property
    def names(self) -> list[str]:
        """Those by which `--op` asks for it."""
        return [*self.ops, self.own_name] if self.domain else self.ops


class Index(BaseModel):
    """The content of `index.json`."""

    format: int = 1
    tier: str
    modules: dict[str, IndexedModule]  # by their paths from the folder

    def text(self) -> str:
        return json.dumps(self.model_dump(), indent=1) + "\n"


def load_index(folder: Path) -> Index:
    try:
        return Index.model_validate(json.loads((folder / INDEX).read_bytes()))
    except (OSError, ValueError):
        raise UserError(f"{folder} holds no generated tests; run `make generate` or `opconform generate`") from None


def cases_in(module: Path) -> Iterator[RowCase]:
    """Runs a generated module without pytest, and gives the cases of all its test functions, in order."""
    for name, value in runpy.run_path(str(module)).items():
        if name.startswith("test_"):
            yield from cases_of(value) or ()


def cases_of(test: object) -> list[RowCase] | None:
    """The cases that a generated test function is parametrized with. None for any other object."""
    for mark in getattr(test, "pytestmark", ()):
        if mark.name == "parametrize" and mark.args[0] == "case" and all(isinstance(c, RowCase) for c in mark.args[1]):
            return list(mark.args[1])
    return None
