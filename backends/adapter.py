"""What a backend implements. An adapter passes the model to its runtime as it is, and returns what comes back."""

from __future__ import annotations

import enum
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

if TYPE_CHECKING:
    import onnx

# A compiled model. It takes the inputs in the graph's order, and returns the outputs in the graph's order. A tensor is
# an array, a sequence is a list, and a map is a dict. An optional is what it holds, or None.
Runnable = Callable[[list[Any]], Sequence[Any]]


class Unavailable(Exception):
    """The backend cannot run on this machine. The message says why, and what to do."""


class UnknownName(Exception):
    """A user has named something that does not exist. The arguments are its kind, the name, and the known names."""


class NotRun(Exception):
    """The adapter cannot carry this case to its runtime, which is no fault of the runtime's."""


class Crashed(Exception):
    """The runtime lives in a process other than the worker, and that has died. It counts as the worker's own crash."""

    def __init__(self, message: str, signal: str = "") -> None:
        super().__init__(message)
        self.signal = signal  # its name, such as "SIGSEGV", if one was the cause


class Rounds(NamedTuple):
    """What a Runnable returns if it has run the model in several ways. The outputs of each must be right."""

    outputs: Mapping[str, Sequence[Any]]  # by words that say which way, such as "after a second rewrite"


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


# Tables by their folder. The main process hands them to a worker in another environment, which may have no TOML parser.
PARSED_REFUSALS: dict[str, list[dict[str, str]]] = {}


def refusal_entries(folder: Path) -> list[dict[str, str]]:
    """The `[[refusal]]` tables of every TOML file in a folder."""
    if (parsed := PARSED_REFUSALS.get(str(folder))) is not None:
        return parsed
    import tomllib

    tables = (tomllib.loads(file.read_text(encoding="utf-8")) for file in sorted(folder.glob("*.toml")))
    return [entry for table in tables for entry in table["refusal"]]


REFUSALS = Path(__file__).parent / "builtin" / "refusals"  # a folder for each runtime


def read_refusals(runtime: str) -> list[Refusal]:
    """The table of refusals that is shipped for a runtime."""
    return [Refusal(**entry) for entry in refusal_entries(REFUSALS / runtime)]


class Hazard(enum.Flag):
    """The ways in which one model may damage the process, so that later models would get wrong answers or die."""

    NONE = 0
    COMPILING = enum.auto()  # a slow compiler then compiles it in a fork, and any other worker is replaced after it
    RUNNING = enum.auto()  # its calls are then made in a fork
    COMPILE_ERROR = enum.auto()  # the worker is replaced if compiling it ends in an error
    RUN_ERROR = enum.auto()  # the worker is replaced if a call ends in an error


class Adapter(ABC):
    """The link between the suite and one runtime.

    An instance lives in a worker process. The main process imports the class of a built-in one too, so such a module
    imports its runtime only inside functions.
    """

    # Each option with its values, the default first. An empty tuple admits any text, and defaults to "".
    # One named "group.*" admits any option "group.key", which is among the settings only if it is given.
    # With an option `optimize` of "on" and "off", a pattern that fails is run again with it off.
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # ONNX's own runner takes SkipTest for a refusal. BackendIsNotSupposedToImplementIt is a subclass of it.
    refusals: ClassVar[Sequence[Refusal]] = (Refusal("NotImplementedError"), Refusal("SkipTest"))
    # Whether a call may bring a value for every graph input, even for those whose initializers give them a default.
    overrides_initializers: bool = False
    takes_maps: bool = False  # whether it may be given a model that has maps among its inputs or outputs

    # How its workers are run
    install: ClassVar[str] = ""  # what to do when the runtime cannot be imported
    preload: ClassVar[Sequence[str]] = ()  # modules to import before workers are forked, if they start and open nothing
    blocked_imports: ClassVar[Sequence[str]] = ()  # optional modules that the runtime is to take for not installed
    parallel: bool = False  # it is slow enough to want a worker on every core
    needs_scratch_dir: ClassVar[bool] = False  # it writes files, so each worker works in a folder that dies with it
    needs_temp_dir: ClassVar[bool] = False  # the same folder is its TMPDIR, but it works where the user does
    # It reaches its runtime over a link that may be lost. So a death has to come again to be blamed on a case, and a
    # worker that cannot start again is tried for a while.
    is_linked: bool = False
    fragile: bool = False  # short for Hazard.RUN_ERROR on every model
    corrupts_memory: bool = False  # short for Hazard.RUNNING on every model

    time_limit: ClassVar[float] = 30.0  # the seconds that one stage may take, which the worker sets before `__init__`

    # What the suite needs to know of a built-in adapter
    oldest_python: ClassVar[tuple[int, int]] = (3, 10)  # in which its own code runs, with `python=`
    by_name_only: ClassVar[str] = ""  # why it is left out of a default run
    also_for_patterns: ClassVar[str] = ""  # options with which a default run takes the patterns a second time
    lowering: ClassVar[str] = ""  # for a runtime that does not read ONNX: how the adapter maps a model onto it
    borrows_kernels: ClassVar[bool] = False  # it is only an optimiser, so what fails with it off is not its fault
    side_by_side: bool = False  # it holds no device, so a large run may give it a worker on every core, quick as it is
    reuses_compilations: ClassVar[bool] = False  # for models that lie far apart, such as an operator's versions
    plain_options: ClassVar[Mapping[str, str]] = {}  # those that switch its shortcuts off, to certify or reproduce
    # Options that name code to run or a machine to reach. A backend that a file names is never started with one.
    unsafe_options: ClassVar[Sequence[str]] = ()

    # What `__init__` may set, for the results to record
    version: str = "unknown"
    device: str = "CPU"
    driver: str = ""  # the version of the accelerator's driver
    processor: str | None = None  # the processor's name, if it runs on another machine. Empty if that is not known
    features: Sequence[str] = ()  # that processor's instruction sets, as Linux spells them
    route: str = ""  # the shortcut by which it reaches its runtime, if it does not go as the runtime's users do
    variant: str = ""  # the options, as in "provider=CUDA", that make it a runtime with other kernels and other faults

    code: Sequence[str] = ()  # the paths of the runtime's code, where the worker does not load that itself
    build: str = ""  # a text that changes with the runtime's code, where that cannot be read from here

    # What `compile` may set
    reused: bool = False  # an earlier compilation has served this model
    optimized_ops: Sequence[str] | None = None  # the operators that the optimiser left of a graph of several nodes

    def __init__(self, settings: Mapping[str, str]) -> None:
        """`settings` has a value for each option. Raise Unavailable or ImportError if the backend cannot run."""
        self.settings = settings

    @classmethod
    def block_imports(cls) -> None:
        """Makes importing any of `blocked_imports` fail in this process."""
        sys.modules.update(dict.fromkeys(cls.blocked_imports))  # type: ignore[arg-type]

    @classmethod
    def hardware_present(cls) -> bool:
        """Whether a default run should mention this backend although it leaves it out."""
        return False

    def has_optimize_switch(self) -> bool:
        """Whether the option `optimize` switches the runtime's optimiser on and off."""
        return {*self.options.get("optimize", ())} >= {"on", "off"}

    def load(self, model: onnx.ModelProto) -> Any:
        """Imports the model into the runtime's own form, for a runtime that has that step."""
        return model

    def load_file(self, path: Path) -> Any:
        """Like `load`, for a model with external data. Override it if the runtime takes a path."""
        raise NotRun("the model has external data, and this adapter has no `load_file` to open it by its path")

    def hazards(self, loaded: Any) -> Hazard:
        """How the model that `load` has just returned may damage the process. The worker asks nothing else of that."""
        hazards = Hazard.RUN_ERROR if self.fragile else Hazard.NONE
        return hazards | Hazard.RUNNING if self.corrupts_memory else hazards

    @abstractmethod
    def compile(self, loaded: Any) -> Runnable:
        """Prepares what `load` has returned, to be called with any number of inputs."""

    def release(self) -> None:  # noqa: B027 - most adapters have nothing to do
        """Frees the last prepared model, if dropping its Runnable does not. It is called when no model follows."""


class SlowCompiler(ABC):
    """A second base for a built-in adapter whose compilations are worth planning for, and worth saving from a crash.

    It opens no device, and any thread pool is its calling thread's own, so a worker that holds its compilations may
    fork. Its `load` leaves the slow work to `compile`, and gets less time.
    """

    can_fork: bool = True  # `__init__` sets it to False if its options have it open a device or a link after all

    @abstractmethod
    def anticipate(self, loaded: Sequence[Any]) -> Iterator[None]:
        """Sees the next models before `compile` does. Yields often, raises nothing, and changes no verdict."""
