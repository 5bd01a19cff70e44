"""The messages between the main process and a backend's processes. Both ends use these classes.

A worker's life goes as follows, where > is a message to it and < one from it:

    > Setup       < Identity, or else CannotStart or NoSuchName
    > Batch       < any number of Preparing, then Ready, and then for each model in turn:
                  < Loaded, Compiled, and Returned for each call. Raised or Died may take the place of any of these.
                    If a case is called several times, Repeating comes after each time but the last.
                    After an invalid model that has a fork of its own comes Released, unless that fork has died.
    > Release     < Released

CodeLoaded may come before any answer, and OverMemory in its place. The fields hold only built-in types and other
messages, so that the two ends may differ in Python and in numpy.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # the keeper imports no numpy
    from opconform.backends.worker.wire import Packed


class Message:
    """Anything that is sent over a channel."""


class ModelFile(bytes):
    """The path of a model that is large or has external data. The bytes are those of its outline.

    It goes wherever a serialised model does, and the worker then hands the path to the adapter's `load_file`.
    """

    path: str

    @classmethod
    def at(cls, path: str, data: bytes) -> ModelFile:
        file = cls(data)
        file.path = path
        return file

    def __eq__(self, other: object) -> bool:
        """Two files with the same bytes may have other weights beside them."""
        return isinstance(other, ModelFile) and self.path == other.path and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = bytes.__hash__


class Handling(NamedTuple):
    """What a model's cases need beyond one plain call each."""

    runs: int = 1  # how often each case is called
    external_data: bool = False  # the model is saved with its tensors in another file, and opened by its path
    overridden: bool = False  # the feeds have a value for every graph input, even for one that has an initializer
    invalid: bool = False  # the model or its feeds break a rule and may damage memory, so its process runs no other


class HandledModel(bytes):
    """A serialised model with its Handling. It goes wherever a plain one does, and never equals that."""

    handling: Handling

    @classmethod
    def of(cls, data: bytes, handling: Handling) -> bytes:
        """The model with its handling, or the plain bytes if it needs none."""
        if handling == Handling():
            return data
        model = cls(data)
        model.handling = handling
        return model

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HandledModel) and self.handling == other.handling and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = bytes.__hash__


def handling_of(model: bytes) -> Handling:
    return model.handling if isinstance(model, HandledModel) else Handling()


# With the keeper and the fork server, or with a spawned worker that has yet to import its backend


@dataclass
class Briefing(Message):
    """The first message to a keeper, or to a spawned worker."""

    address: str  # of the backend, as `registry.find` takes it
    oldest_python: tuple[int, ...]  # in which its adapter runs
    refusals: dict[str, list[dict[str, str]]]  # parsed tables by their folder, for a Python that cannot read TOML


@dataclass
class ShowPrinted(Message):
    """Asks the keeper for Printed."""


@dataclass
class Printed(Message):
    """What has been printed since the worker began its latest step."""

    text: str


@dataclass
class EndAll(Message):
    """Asks the keeper to kill all its descendants. It answers with the fork server's Exited."""


@dataclass
class Spawned(Message):
    """A worker is ready."""

    pid: int
    is_fork: bool  # or else it is the very process that has imported the backend


@dataclass
class Exited(Message):
    """How a process ended."""

    status: int  # negative for a signal
    printed: str = ""


@dataclass
class CannotStart(Message):
    """The backend is unavailable on this machine."""

    reason: str
    shows_printed: bool = False  # what the worker has printed says the rest


# To a worker


@dataclass
class Setup(Message):
    """The first message to a worker."""

    options: dict[str, str]
    seconds: float
    memory_mib: int
    dtypes: dict[int, str]  # numpy's name for each element type in the main process, if the worker's onnx may differ
    is_known: bool = False  # an earlier worker has listed the backend's libraries and code, which takes long


@dataclass
class Batch(Message):
    """Models to run, in this order."""

    models: list[tuple[bytes, list[Packed]]]  # each with the inputs of each of its calls
    may_look_ahead: bool  # a slow compiler is to compile them all before it runs any
    guarded: bool  # the calls are to run in forks, so that the worker outlives their deaths
    poisoned: bool  # fresh memory is to be filled, as poison.py explains


@dataclass
class Release(Message):
    """Asks the worker to drop its prepared model, which may crash it."""


# From a worker


@dataclass
class Identity(Message):
    """What a worker says of its backend. Most fields are the adapter's own, which adapter.py explains."""

    version: str
    device: str
    driver: str
    route: str
    variant: str
    lowering: str
    processor: str | None
    features: tuple[str, ...]
    parallel: bool
    side_by_side: bool
    reuses_compilations: bool
    borrows_kernels: bool
    is_slow_compiler: bool
    optimize: str  # "on" or "off", or empty if it has no such switch
    versions: dict[str, str]  # of Python, onnx and numpy in the worker
    libraries: dict[str, str]  # the version of each package in the worker's environment
    code: tuple[str, ...]  # the paths of the modules and native libraries that the backend has loaded
    build: str
    is_linked: bool
    forks_for_invalid: bool = False  # it answers each invalid model in a fork, and need not be replaced around one


@dataclass
class NoSuchName(Message):
    """The backend, one of its options or an option's value does not exist."""

    kind: str
    name: str
    known: list[str]


@dataclass
class Preparing(Message):
    """A slow compiler begins a step on a model before that model's turn."""

    stage: Literal["load", "compile"]
    position: int | None  # in the batch. None for work on all the models together


@dataclass
class Ready(Message):
    """The answers to a batch follow."""

    has_called_model: bool  # this process still holds the prepared model on which it made the latest calls


@dataclass
class Loaded(Message):
    """The model is loaded, and compiling begins."""

    spoils_worker: bool  # the worker has to be replaced after this model


@dataclass
class Compiled(Message):
    """The model is compiled, and its calls begin."""

    reused: bool  # an earlier compilation served
    optimized_ops: tuple[str, ...] | None


class Round(NamedTuple):
    """The outputs of one way of running a model. Only an optimiser's adapter runs a model in more than one."""

    label: str  # words that say which way, such as "after a second rewrite", or none
    outputs: Packed
    call: int = 1  # which of its case's calls gave them


class SideEffect(NamedTuple):
    """Something that a call did besides answering. ONNX does not forbid it, but a caller may not expect it."""

    kind: Literal["altered_input", "overwritten_output"]
    position: int  # among the call's inputs, or among the outputs of the call before it


@dataclass
class Returned(Message):
    """A call has given outputs."""

    rounds: tuple[Round, ...]
    side_effects: tuple[SideEffect, ...] = ()


@dataclass
class Repeating(Message):
    """A call has given outputs, and the same case is now called again, with a time limit of its own."""

    returned: Returned


@dataclass
class Raised(Message):
    """A step has ended in an exception."""

    outcome: Literal["error", "unsupported", "not_run"]
    text: str
    exception: str  # the name of its class
    spoils_worker: bool = False  # the worker has to be replaced now


@dataclass
class RuntimeDied(Message):
    """How a runtime ended that lived in a process of its own."""

    text: str
    signal: str  # its name, if one was the cause


@dataclass
class Died(Message):
    """A fork or a runtime's process has died, or a step has run out of something that earlier steps may have leaked.

    `where` says what follows. After "worker", the worker has to be replaced. A "fresh fork" had run no other case, so
    the death is this case's answer. A "used fork" had, so a fresh one now tries the same case.
    """

    cause: Exited | Raised | RuntimeDied
    where: Literal["worker", "fresh fork", "used fork"]


@dataclass
class Released(Message):
    """The worker has survived a Release, or the fork of an invalid model has ended well."""


@dataclass
class CodeLoaded(Message):
    """The backend has loaded more files of code."""

    files: list[str]


@dataclass
class OverMemory(Message):
    """The worker's peak memory has passed the limit."""
