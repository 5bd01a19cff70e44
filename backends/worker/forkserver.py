"""The fork server: the process that imports a backend once, and then forks a worker whenever one is needed.

Its requests are single bytes, since a socket can be passed only with plain data. One that brings a socket asks for a
worker on that socket, and is answered with Spawned. The next one ends that worker, and is answered with Exited.

If the import has left something that a fork would lose or share, the fork server itself becomes the one worker.
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import os
import shutil
import signal
import socket
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from opconform.backends import registry
from opconform.backends.prepare import StandardAdapter, version_of
from opconform.backends.worker import forks
from opconform.backends.worker.channel import Channel
from opconform.backends.worker.loaded_code import LOADED
from opconform.backends.worker.messages import Exited, Spawned
from opconform.backends.worker.serve import serve


def serve_workers(control: socket.socket, address: str, scratch: Path) -> None:
    """A fork server's whole life. `scratch` is the folder for a worker's files, which goes with the worker."""
    is_builtin = address in registry.builtin_names()  # whose `preload` is known to be safe
    before = None if is_builtin else _shared_with_a_fork()
    if not is_builtin:
        LOADED.watch()
    backend = _import(address)
    may_fork = is_builtin or _may_fork(before)
    work = partial(_work, backend, scratch)
    replies = Channel(control)
    if may_fork:
        forks.adopt_orphans()
        gc.freeze()  # or every collection in a worker would walk, and so copy, all that the runtime has imported
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        os.set_inheritable(descriptors[0], False)
        channel = Channel(socket.socket(fileno=descriptors[0]))
        if not may_fork:
            replies.send(Spawned(os.getpid(), is_fork=False))
            forks.exit_after(partial(work, channel))
        if (pid := os.fork()) == 0:
            control.close()
            os.setpgid(0, 0)
            forks.exit_after(partial(work, channel))
        channel.connection.close()
        try:
            replies.send(Spawned(pid, is_fork=True))
            control.recv(1)
        finally:
            status = forks.kill_tree(pid)
            shutil.rmtree(scratch, ignore_errors=True)
        replies.send(Exited(status))


def _import(address: str) -> Any:
    """Imports the backend and its runtime. Returns what the registry found, or the exception for a worker to report."""
    try:
        backend = registry.find(address)
    except Exception as error:
        return error
    adapter = registry.adapter_class(backend)
    adapter.block_imports()
    with contextlib.suppress(Exception):  # the worker meets the same error
        for module in adapter.preload:
            importlib.import_module(module)
        if adapter is StandardAdapter:
            version_of(backend)  # too slow to look up again in every worker
    return backend


def _work(backend: Any, scratch: Path, channel: Channel) -> None:
    """Becomes a worker."""
    channel.connection.setblocking(True)  # whatever default a backend has set
    if registry.adapter_class(backend).needs_scratch_dir:
        scratch.mkdir(0o700)
        os.chdir(scratch)
        os.environ["TMPDIR"] = tempfile.tempdir = str(scratch)
    serve(channel, backend, scratch)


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
    return not forks.has_other_threads() or _threads_stop_for_a_fork()


def _threads_stop_for_a_fork() -> bool:
    """Whether the other threads end when the process forks. Those of numpy's BLAS do, and start again when needed."""
    if (pid := os.fork()) == 0:
        os._exit(0)
    forks.kill_tree(pid)
    return not forks.has_other_threads()
