"""The worker's side of isolation: `python -m opconform.backends.worker FD NAME`.

The process that starts is a nursery. It imports the runtime once and then only forks: a worker that has died is
replaced in milliseconds, and the nursery can say how it died. It leaves when the main process does, for whatever
reason, and takes its worker along.
"""

import contextlib
import gc
import importlib
import os
import resource
import shutil
import signal
import socket
import struct
import sys
import tempfile
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

import onnx

from opconform.backends import registry
from opconform.backends.adapter import Adapter, NotRun, Rounds, Runnable, SlowCompiler, Unavailable
from opconform.backends.wire import Channel, pack, unpack

REPLY = struct.Struct("<q")
_LONGEST_MESSAGE = 2000


def nursery(control: socket.socket, name: str) -> None:
    """A byte with a socket asks for a worker on it, and gets its pid. The next byte ends it, and gets its status."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    adapter = registry.builtin_adapter(name)
    sys.modules.update(dict.fromkeys(adapter.hidden if adapter else ()))  # type: ignore[arg-type]
    with contextlib.suppress(Exception):  # the worker meets the same error, and reports it
        for module in adapter.preload if adapter else ():
            importlib.import_module(module)
    gc.freeze()  # or every collection in a worker would walk, and so copy, all that the runtime has imported
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        scratch = tempfile.mkdtemp(prefix="opconform-") if adapter and adapter.litters else None
        pid = os.fork()
        if pid == 0:
            control.close()
            os.setpgid(0, 0)
            os.set_inheritable(descriptors[0], False)
            if scratch:
                os.chdir(scratch)
                os.environ["TMPDIR"] = tempfile.tempdir = scratch
            _leave_after(partial(serve, Channel(socket.socket(fileno=descriptors[0])), name))
        os.close(descriptors[0])
        try:
            control.sendall(REPLY.pack(pid))
            control.recv(1)
        finally:
            for kill in (os.kill, os.killpg):  # itself, then whatever it started
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    kill(pid, signal.SIGKILL)
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            if scratch:
                shutil.rmtree(scratch, ignore_errors=True)
        control.sendall(REPLY.pack(status))


def _leave_after(work: Callable[[], None]) -> NoReturn:
    """The whole life of a fork."""
    status = 1
    try:
        work()
        status = 0
    except EOFError:
        status = 0
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else 1
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def serve(channel: Channel, name: str) -> None:
    (options,) = channel.receive() or ()
    try:
        adapter = registry.create(name, options)
    except registry.UnknownName as error:
        return channel.send("unknown", *error.args)
    except Exception as error:
        return channel.send("unavailable", _why_unavailable(name, error))
    channel.send("hello", _identity(adapter))
    run, latest = None, b""
    while message := channel.receive():
        jobs, may_look_ahead, guarded = message
        loaded = _look_ahead(channel, adapter, [model for model, _ in jobs]) if may_look_ahead else {}
        channel.send("ready")
        for model, feeds in jobs:
            with contextlib.suppress(OSError):
                os.ftruncate(2, 0)  # a death's last words are those of this model alone
            if run is not None and model == latest:  # neighbouring rows may differ only in what they feed
                channel.send("compiled", True, _names(adapter.optimized_ops))
            else:
                run, latest = _compile(channel, adapter, model, loaded), model
            if run is not None:
                (_run_guarded if guarded else _run)(channel, adapter, run, feeds)
    return None


def _identity(adapter: Adapter) -> dict[str, Any]:
    has_switch = {*adapter.options.get("optimize", ())} >= {"on", "off"}
    return {
        "version": str(adapter.version),
        "device": str(adapter.device),
        "parallel": adapter.parallel,
        "fragile": ("run",) * adapter.fragile + ("compile",) * adapter.fragile_compiler,
        "can_guard": isinstance(adapter, SlowCompiler),
        "optimize": adapter.settings["optimize"] if has_switch else "",
        "lowering": adapter.lowering,
        "borrows_kernels": adapter.borrows_kernels,
    }


def _look_ahead(channel: Channel, adapter: Adapter, models: list[bytes]) -> dict[bytes, Any]:
    """What each model loads as, or raises."""
    loaded: dict[bytes, Any] = {}
    if isinstance(adapter, SlowCompiler):
        for model in dict.fromkeys(models):
            channel.send("loading", models.index(model))
            try:
                loaded[model] = adapter.load(onnx.ModelProto.FromString(model))
            except Exception as error:
                loaded[model] = error
        channel.send("busy")
        for _ in adapter.anticipate([each for each in loaded.values() if not isinstance(each, Exception)]):
            channel.send("busy")
    return loaded


def _why_unavailable(name: str, error: Exception) -> str:
    if isinstance(error, Unavailable):
        return str(error)
    adapter = registry.builtin_adapter(name)
    advice = f"; {adapter.install}" if adapter and adapter.install and isinstance(error, ImportError) else ""
    return _text(error) + advice


def _compile(channel: Channel, adapter: Adapter, model: bytes, ahead: dict[bytes, Any]) -> Runnable | None:
    """Reports each step as it ends, so that a death is blamed on the right one."""
    try:
        loaded = ahead[model] if model in ahead else adapter.load(onnx.ModelProto.FromString(model))
        if isinstance(loaded, Exception):
            raise loaded
        channel.send("loaded")
        adapter.optimized_ops = None
        run = adapter.compile(loaded)
    except Exception as error:
        channel.send("raised", *_classify(adapter, error))
        return None
    channel.send("compiled", adapter.reused, _names(adapter.optimized_ops))
    return run


def _names(ops: Sequence[str] | None) -> tuple[str, ...] | None:
    return None if ops is None else tuple(map(str, ops))


def _run(channel: Channel, adapter: Adapter, run: Runnable, feeds: list[Any]) -> None:
    for inputs in feeds:
        try:
            returned = run(unpack(inputs))
            rounds = returned.outputs if isinstance(returned, Rounds) else {"": returned}
            outputs = {words: pack(each) for words, each in rounds.items()}
        except Exception as error:
            outcome, text = _classify(adapter, error)
            channel.send("raised", outcome, text)
            if adapter.fragile and outcome == "error":
                break
        else:
            channel.send("returned", outputs)


def _run_guarded(channel: Channel, adapter: Adapter, run: Runnable, feeds: list[Any]) -> None:
    """Each case in a fork, whose death leaves this process and its compilations as they were."""
    for inputs in feeds:
        if (pid := os.fork()) == 0:
            _leave_after(partial(_run, channel, adapter, run, [inputs]))
        if status := os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]):
            channel.send("died", status, last_words(2))


def last_words(log: int) -> str:
    start = max(0, os.fstat(log).st_size - _LONGEST_MESSAGE)
    return os.pread(log, _LONGEST_MESSAGE, start).decode(errors="replace").strip()


def _classify(adapter: Adapter, error: Exception) -> tuple[str, str]:
    if isinstance(error, NotRun):
        return "not_run", str(error)
    return "unsupported" if any(refusal.matches(error) for refusal in adapter.refusals) else "error", _text(error)


def _text(error: BaseException) -> str:
    """The exception and its cause, which a runtime's own wrapper often hides."""
    text = f"{type(error).__name__}: {str(error).strip()}".removesuffix(": ")
    if error.__cause__ is not None and str(error.__cause__) not in text:
        text += f" (from {type(error.__cause__).__name__}: {str(error.__cause__).strip()})"
    half = _LONGEST_MESSAGE // 2
    return text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]} ... {text[-half:]}"


if __name__ == "__main__":
    with contextlib.suppress(ConnectionError):
        nursery(socket.socket(fileno=int(sys.argv[1])), sys.argv[2])
    os._exit(0)
