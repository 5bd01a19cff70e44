"""The process that imports a backend once and then only forks, so that a dead worker is replaced in milliseconds.

A byte with a socket asks for a worker on it, and gets its pid. The next byte ends it, and gets its exit status.
Where the import has left something that a fork would lose or share, the nursery is itself the one worker.
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import os
import shutil
import signal
import socket
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from opconform.backends import registry
from opconform.backends.prepare import StandardAdapter, version_of
from opconform.backends.worker import forks
from opconform.backends.worker.channel import Channel
from opconform.backends.worker.loaded_code import LOADED
from opconform.backends.worker.serve import serve


def nurse(control: socket.socket, name: str, scratch: Path) -> None:
    is_builtin = name in registry.builtin_names()  # whose `preload` is known to be safe
    before = None if is_builtin else _shared_with_a_fork()
    if not is_builtin:
        LOADED.watch()
    subject = _import(name)
    may_fork = is_builtin or _may_fork(before)
    work = partial(_work, subject, scratch if registry.adapter_class(subject).needs_scratch_dir else None)
    replies = Channel(control)
    if may_fork:
        forks.adopt_orphans()
        gc.freeze()  # or every collection in a worker would walk, and so copy, all that the runtime has imported
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        os.set_inheritable(descriptors[0], False)
        channel = Channel(socket.socket(fileno=descriptors[0]))
        if not may_fork:
            replies.send("itself", os.getpid())
            forks.leave_after(partial(work, channel))
        if (pid := os.fork()) == 0:
            control.close()
            os.setpgid(0, 0)
            forks.leave_after(partial(work, channel))
        channel.connection.close()
        try:
            replies.send("forked", pid)
            control.recv(1)
        finally:
            status = forks.end(pid)
            shutil.rmtree(scratch, ignore_errors=True)
        replies.send(status)


def _import(name: str) -> Any:
    """What goes by the name, or the exception for a worker to report."""
    try:
        subject = registry.find(name)
    except Exception as error:
        return error
    adapter = registry.adapter_class(subject)
    sys.modules.update(dict.fromkeys(adapter.blocked_imports))  # type: ignore[arg-type]
    with contextlib.suppress(Exception):  # the worker meets the same error
        for module in adapter.preload:
            importlib.import_module(module)
        if adapter is StandardAdapter:
            version_of(subject)  # too slow to look up again in every worker
    return subject


def _work(subject: Any, scratch: Path | None, channel: Channel) -> None:
    channel.connection.setblocking(True)  # whatever default a backend has set
    if scratch:
        scratch.mkdir(0o700)
        os.chdir(scratch)
        os.environ["TMPDIR"] = tempfile.tempdir = str(scratch)
    serve(channel, subject)


def _shared_with_a_fork() -> set[str] | None:
    """The open files and devices, and the memory that is mapped for sharing. None where the system does not say."""
    try:
        descriptors = [entry.name for entry in Path("/proc/self/fd").iterdir()]
        maps = Path("/proc/self/maps").read_text(errors="replace").splitlines()
    except OSError:
        return None
    still_open = (number for number in descriptors if os.path.lexists(f"/proc/self/fd/{number}"))
    return {*still_open, *(line for line in maps if line.split()[1] in ("rw-s", "rwxs"))}


def _may_fork(before: set[str] | None) -> bool:
    """Whether the import opened nothing, and started no process and no thread."""
    if before is None or _shared_with_a_fork() != before:
        return False
    if forks.has_children() or signal.getsignal(signal.SIGCHLD) != signal.SIG_DFL:
        return False
    return _threads() == 1 or _threads_stop_for_a_fork()


def _threads_stop_for_a_fork() -> bool:
    """As those of numpy's BLAS do, which start again when they are needed."""
    if (pid := os.fork()) == 0:
        os._exit(0)
    forks.end(pid)
    return _threads() == 1


def _threads() -> int:
    return len(list(Path("/proc/self/task").iterdir()))
