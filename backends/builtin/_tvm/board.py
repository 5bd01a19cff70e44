"""Running compiled models on a board, as TVM's users do: export a library, upload it, and call it over RPC.

A server has one session at a time, in a process of its own. Each model gets a new one, so no model can damage another.
An idle worker gives its session up, since other workers of the same command may be waiting for the board.
"""

import contextlib
import gc
import shlex
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from opconform.backends.adapter import Crashed, NotRun, Runnable, Unavailable
from opconform.backends.builtin._tvm.link import Link, NoSession
from opconform.backends.builtin._tvm.values import from_tvm, to_tvm

_T = TypeVar("_T")
_IDLE_SECONDS = 1.0


class _Library(NamedTuple):
    """An exported model."""

    name: str
    data: bytes


class _LoadedSession(NamedTuple):
    """An open session, with a model in its virtual machine."""

    library: _Library
    session: Any
    device: Any
    machine: Any
    opened: float


class Board:
    """One board, and the session that is open on it."""

    def __init__(self, settings: Mapping[str, str], device_type: int, time_limit: float) -> None:
        """Connects to nothing yet. `time_limit` is the seconds that one stage may take. Raises Unavailable."""
        self.link, self._device_type, self._seconds = Link(settings), device_type, time_limit
        self._compiler = _command(settings["cc"])
        self._held: _LoadedSession | None = None
        self._has_served = False  # whether it has had a session for a case
        self._has_raised = False
        self._lock, self._idling = threading.Lock(), threading.Timer(0, self.let_go)

    def try_out(self, executable: Any) -> None:
        """Raises Unavailable unless the board has the device and loads this model. It waits for a busy board."""
        try:
            library = self._export(executable)
            session = self.link.open(wait=3 * self._seconds, lasting=2 * self._seconds)
        except NoSession as error:
            raise Unavailable(str(error)) from None
        except Exception as error:
            raise Unavailable(f"a library cannot be built for the board: {_gist(error)}") from None
        try:
            if not session.device(self._device_type).exist:
                raise LookupError("its TVM has no device of that kind")
            self._load(session, library)
        except Exception as error:
            advice = "" if self._compiler else "; if the board has no C++ compiler, name a cross compiler with cc="
            raise Unavailable(f"{self.link.name} cannot load a model for the target: {_gist(error)}{advice}") from None
        finally:
            _close(session)

    def runnable(self, executable: Any) -> Runnable:
        """Loads a compiled model. The result returns a list of one item: Relax's return value."""
        library = self._export(executable)
        self._with_model(library, lambda _: None)
        return lambda inputs: [self._with_model(library, partial(_call, inputs))]

    def let_go(self) -> None:
        """Ends the session, if there is one. The next call opens another."""
        with self._lock:
            self._drop()

    def _export(self, executable: Any) -> _Library:
        """A shared library if there is a cross compiler, and otherwise an archive of objects for the board to link."""
        from tvm.support import cc

        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "model.so" if self._compiler else "model.tar")
            linker = cc.cross_compiler(self._compiler[0], self._compiler[1:]) if self._compiler else None
            executable.export_library(str(file), fcompile=linker)
            return _Library(file.name, file.read_bytes())

    def _with_model(self, library: _Library, work: Callable[[_LoadedSession], _T]) -> _T:
        """Does the work in a session that holds the model, and has a whole time limit left. Raises Crashed."""
        self._idling.cancel()
        with self._lock:
            if self._held and (
                self._held.library is not library or time.monotonic() > self._held.opened + self._seconds
            ):
                self._drop()
            if self._has_raised:
                self._has_raised = False
                gc.collect()  # TVM's exceptions hold their sessions in cycles, and it has room for only 32
            session = self._held.session if self._held else self._open()
            try:
                self._held = self._held or self._load(session, library)
                return work(self._held)
            except Exception:
                self._has_raised = True
                if not _is_alive(session):
                    self._held = None
                    raise Crashed(f"the session on {self.link.name} has ended") from None
                if self._held is None:
                    _close(session)
                raise
            finally:
                self._idling = threading.Timer(_IDLE_SECONDS, self.let_go)
                self._idling.daemon = True
                self._idling.start()

    def _open(self) -> Any:
        """Opens a session. A lost board is no case's fault: a used worker is replaced by one that waits for it."""
        try:
            session = self.link.open(wait=self._seconds / 2, lasting=2 * self._seconds)
        except NoSession as error:
            raise (Crashed if self._has_served else NotRun)(str(error)) from None
        self._has_served = True
        return session

    def _load(self, session: Any, library: _Library) -> _LoadedSession:
        import tvm

        opened, device = time.monotonic(), session.device(self._device_type)
        session.upload(bytearray(library.data), library.name)
        machine = tvm.relax.VirtualMachine(session.load_module(library.name), device)
        return _LoadedSession(library, session, device, machine, opened)

    def _drop(self) -> None:
        if self._held:
            session, self._held = self._held.session, None
            _close(session)


def _call(inputs: list[Any], held: _LoadedSession) -> Any:
    if any(value is None or isinstance(value, list) for value in inputs):
        raise NotRun("TVM's RPC takes only tensors as inputs")
    held.session.get_function("vm.builtin.memory_manager.clear")()  # or an unwritten output could be an earlier answer
    held.machine.set_input("main", *(to_tvm(value, held.device) for value in inputs))
    held.machine.invoke_stateful("main")
    return _fetch(held.machine.get_outputs("main"), held.session)


def _fetch(value: Any, session: Any) -> Any:
    """Copies an output from the board. RPC gives only a handle for a shape, Relax's form of a vector of int64."""
    if isinstance(value, tuple):
        return [_fetch(item, session) for item in value]
    if type(value).__name__ != "RPCObjectRef":
        return from_tvm(value)
    try:
        size, element = (session.get_function(f"rpc.testing.GetShape{part}") for part in ("Size", "Elem"))
        return np.array([element(value, index) for index in range(size(value))], np.int64)
    except Exception:
        raise NotRun("the model returns an object that this board's RPC server cannot send") from None


def _is_alive(session: Any) -> bool:
    """Whether the session is alive. TVM reports a lost one with the same exceptions as a kernel's error."""
    try:
        session.get_function("tvm.rpc.server.upload")
    except Exception:
        return False
    return True


def _close(session: Any) -> None:
    """Frees the board now. An exception that is kept for later may hold on to the session's objects."""
    with contextlib.suppress(Exception):
        session.get_function("CloseRPCConnection")()


def _command(text: str) -> list[str]:
    """The words of the option `cc=`. Raises Unavailable."""
    try:
        words = [text] if shutil.which(text) else shlex.split(text)
    except ValueError as error:
        raise Unavailable(f"cc={text}: {error}") from None
    if words and not shutil.which(words[0]):
        raise Unavailable(f"cc={text}: there is no program {words[0]}")
    return words


def _gist(error: Exception) -> str:
    """The end of a message, which is where the board's own words are."""
    return " ".join(str(error).split())[-400:]
