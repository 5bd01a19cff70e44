"""What a backend implements. It passes the model to its runtime as it is, and returns what comes back."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

if TYPE_CHECKING:
    import onnx

# Takes the inputs in the graph's order, and returns the outputs in the graph's order. A tensor is an array, and a
# sequence is a list of them. An optional is what it holds, or None.
Runnable = Callable[[list[Any]], Sequence[Any]]


class Unavailable(Exception):
    """The backend cannot run on this machine. The message says why, and what to do."""


class NotRun(Exception):
    """The adapter cannot carry this case to its runtime, which is no fault of the runtime's."""


class Rounds(NamedTuple):
    """What a Runnable returns if it has run the model in several ways. Each must be right."""

    outputs: Mapping[str, Sequence[Any]]  # by words that say which, such as "after a second rewrite"


class Refusal(NamedTuple):
    """A way in which a runtime deliberately declines a model."""

    exception: str  # the name of the exception's class, or of a base class
    message: str = ""  # a regular expression that is searched for in its text
    example: str = ""  # the id of a case that draws it, by which the table is tested

    def matches(self, error: BaseException) -> bool:
        named = any(kind.__name__ == self.exception for kind in type(error).__mro__)
        if named and re.search(self.message, str(error)):
            return True
        return error.__cause__ is not None and self.matches(error.__cause__)  # a runtime may wrap its own words


# By folder. The main process hands them to a worker in another environment, whose Python may have no TOML parser.
PARSED_REFUSALS: dict[str, list[dict[str, str]]] = {}


def refusal_entries(folder: Path) -> list[dict[str, str]]:
    """The `[[refusal]]` tables of every TOML file in a folder."""
    if (parsed := PARSED_REFUSALS.get(str(folder))) is not None:
        return parsed
    import tomllib

    tables = (tomllib.loads(file.read_text(encoding="utf-8")) for file in sorted(folder.glob("*.toml")))
    return [entry for table in tables for entry in table["refusal"]]


def read_refusals(folder: Path) -> list[Refusal]:
    return [Refusal(**entry) for entry in refusal_entries(folder)]


class Adapter(ABC):
    """An instance lives in a worker process. The class is also imported by the main one, so keep its module light."""

    # Each option with its values, the default first. An empty tuple admits any text, and defaults to "".
    # One named "group.*" admits any option "group.key", which is among the settings only if it is given.
    # With an option `optimize` of "on" and "off", a pattern that fails is run again with it off.
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # SkipTest is how ONNX's own runner is told. BackendIsNotSupposedToImplementIt is a subclass of it.
    refusals: ClassVar[Sequence[Refusal]] = (Refusal("NotImplementedError"), Refusal("SkipTest"))
    install: ClassVar[str] = ""  # what to do when the runtime cannot be imported
    # Modules to import once, before workers are forked. Only those that start no thread and open no device.
    preload: ClassVar[Sequence[str]] = ()
    blocked_imports: ClassVar[Sequence[str]] = ()  # optional modules that those would import, and that do open one
    parallel: ClassVar[bool] = False  # slow enough to want a worker on every core
    fragile: bool = False  # an error while running spoils the process
    fragile_compiler: ClassVar[bool] = False  # so does one while compiling
    needs_scratch_dir: ClassVar[bool] = False  # it writes files, so each worker works in a folder that dies with it
    oldest_python: ClassVar[tuple[int, int]] = (3, 10)  # in which a built-in one's own code runs, with `python=`
    by_name_only: ClassVar[str] = ""  # why a built-in backend is left out of a default run
    also_for_patterns: ClassVar[str] = ""  # options with which a default run takes the patterns a second time
    lowering: ClassVar[str] = ""  # for a runtime that does not read ONNX: how the adapter maps a model onto it
    borrows_kernels: ClassVar[bool] = False  # it is only an optimiser, so what fails with it off is not its fault
    # The options with which a built-in adapter takes no shortcut of its own. Certificates and reproducers get them.
    plain_options: ClassVar[Mapping[str, str]] = {}

    version: str = "unknown"
    device: str = "CPU"
    driver: str = ""  # the version of the accelerator's driver
    route: str = ""  # the shortcut by which it reaches its runtime, if it does not go as the runtime's users do
    variant: str = ""  # the options, as in "provider=CUDA", that make it a runtime with other kernels and other faults
    reused: bool = False  # whether the last `compile` was served by an earlier compilation
    corrupts_memory: bool = False  # running the last model loaded may damage the process, so its cases run in a fork
    optimized_ops: Sequence[str] | None = None  # what the last `compile` left of a graph of several nodes, if known

    def __init_subclass__(cls) -> None:
        cls.hidden, cls.litters = cls.blocked_imports, cls.needs_scratch_dir  # type: ignore[attr-defined]

    def __init__(self, settings: Mapping[str, str]) -> None:
        """`settings` has a value for each option. Raise Unavailable or ImportError if the backend cannot run."""
        self.settings = settings

    @classmethod
    def hardware_present(cls) -> bool:
        """Whether a default run should mention this backend although it leaves it out."""
        return False

    def load(self, model: onnx.ModelProto) -> Any:
        """Import the model into the runtime's own form, for a runtime that has that step."""
        return model

    def is_hazardous(self, loaded: Any) -> bool:
        """Whether compiling it may damage the process, which then answers for no other model."""
        return False

    @abstractmethod
    def compile(self, loaded: Any) -> Runnable: ...


class SlowCompiler(ABC):
    """A built-in adapter whose compilations are worth planning for, and worth saving from a crash.

    It starts no thread and opens no device, so a worker that holds its compilations may fork.
    Its `load` leaves the slow work to `compile`, and gets less time.
    """

    @abstractmethod
    def anticipate(self, loaded: Sequence[Any]) -> Iterator[None]:
        """Sees the next models before `compile` does. Yields often, raises nothing, and changes no verdict."""
