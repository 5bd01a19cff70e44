"""The process that the main one starts for a worker.

It forks the nursery and imports nothing of a runtime, so nothing that a backend does can hold it up. It keeps the head
and the end of what is printed. When the main process goes, for whatever reason, it kills all its descendants.
"""

from __future__ import annotations

import contextlib
import os
import resource
import shutil
import socket
import sys
from functools import partial
from pathlib import Path
from typing import Any

from opconform.backends import adapter
from opconform.backends.worker import forks
from opconform.backends.worker.channel import Channel, readable
from opconform.backends.worker.log import Log

_NAP_SECONDS = 0.02


def keep(lifeline: int, control: int, printed: int) -> None:
    """Takes the sockets to itself and to the nursery, and the reading end of its own standard output."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    channel, log = Channel(socket.socket(fileno=lifeline)), Log(printed)
    name, oldest_python, refusals = channel.receive() or ()
    adapter.PARSED_REFUSALS.update(refusals)
    scratch = Path(os.environ.get("TMPDIR") or "/tmp").absolute() / f"opconform-{os.urandom(8).hex()}"
    forks.adopt_orphans()
    if (nursery := os.fork()) == 0:
        channel.connection.close()
        os.close(printed)
        os.setpgid(0, 0)
        os.set_inheritable(control, False)
        forks.leave_after(partial(_nurse, socket.socket(fileno=control), name, oldest_python, scratch))
    os.close(control)
    try:
        with contextlib.suppress(EOFError, ConnectionError):
            while _next_request(channel, log) == ("words",):
                channel.send(log.last_words())
    finally:
        status = forks.end(nursery)
        shutil.rmtree(scratch, ignore_errors=True)
    channel.send(status, log.last_words())


def _next_request(channel: Channel, log: Log) -> tuple[Any, ...] | None:
    lifeline = channel.connection.fileno()
    while lifeline not in readable([lifeline, log.descriptor], None):
        if not log.drain():
            readable([lifeline], _NAP_SECONDS)  # or it would wake for every model's new page
    return channel.receive()


def _nurse(control: socket.socket, name: str, oldest_python: tuple[int, int], scratch: Path) -> None:
    try:
        from opconform.backends.worker import forkserver
    except ImportError as error:
        return _decline(control, f"{error}; a worker needs numpy and onnx, so install them beside the runtime")
    if sys.version_info < oldest_python:
        return _decline(control, "its adapter needs Python {}.{} or newer".format(*oldest_python))
    return forkserver.nurse(control, name, scratch)


def _decline(control: socket.socket, why: str) -> None:
    Channel(control).send("unavailable", why)
    while control.recv(1):
        pass
