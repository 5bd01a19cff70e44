"""The fork server: the process that imports a backend once, and then forks a worker whenever one is needed.

Its requests are single bytes, since a socket can be passed only with plain data. One that brings a socket asks for a
worker on that socket, and is answered with Spawned. The next one ends that worker, and is answered with Exited.

If the import has left something that a fork would lose or share, the fork server itself becomes the one worker.
"""

from __future__ import annotations

import gc
import os
import shutil
import signal
import socket
from functools import partial
from pathlib import Path
from typing import Any

from opconform.backends import registry
from opconform.backends.worker import forks
from opconform.backends.worker.channel import SocketChannel
from opconform.backends.worker.messages import Exited, Spawned
from opconform.backends.worker.serve import serve
from opconform.backends.worker.starting import import_backend


def serve_workers(control: socket.socket, address: str, scratch: Path) -> None:
    """The fork server's main function. `scratch` is the folder for a worker's files, removed when that ends."""
    is_builtin = address in registry.builtin_names()  # whose `preload` is known to be safe
    before = None if is_builtin else _shared_with_a_fork()
    backend = import_backend(address)
    may_fork = is_builtin or _may_fork(before)
    work = partial(_work, backend, scratch)
    replies = SocketChannel(control)
    if may_fork:
        forks.adopt_orphans()
        gc.freeze()  # or every collection in a worker would walk, and so copy, all that the runtime has imported
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        os.set_inheritable(descriptors[0], False)
        channel = SocketChannel(socket.socket(fileno=descriptors[0]))
        if not may_fork:
            replies.send(Spawned(os.getpid(), is_fork=False))
            forks.exit_after(partial(work, channel))
        if (pid := os.fork()) == 0:
            control.close()
            os.setpgid(0, 0)
            forks.exit_after(partial(work, channel))
        channel.close()
        try:
            replies.send(Spawned(pid, is_fork=True))
            control.recv(1)
        finally:
            status = forks.kill_tree(pid)
            shutil.rmtree(scratch, ignore_errors=True)
        replies.send(Exited(status))


def _work(backend: Any, scratch: Path, channel: SocketChannel) -> None:
    """Becomes a worker."""
    channel.connection.setblocking(True)  # whatever default a backend has set
    serve(channel, backend, scratch, can_fork=True)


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
