"""The keeper: the process at the root of a backend's tree, which the main process starts.

It forks the fork server and imports nothing of a runtime, so nothing that a backend does can hold it up. It keeps the
head and the end of what is printed. When the main process goes, for whatever reason, it kills all its descendants.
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

from opconform.backends import adapter
from opconform.backends.worker import forks
from opconform.backends.worker.channel import Channel, readable
from opconform.backends.worker.log import PrintLog
from opconform.backends.worker.messages import Briefing, CannotStart, Exited, Message, Printed, ShowPrinted

_NAP_SECONDS = 0.02


def keep(lifeline: int, control: int, printed: int) -> None:
    """A keeper's whole life.

    Its arguments are descriptors: its own socket to the main process, that of the fork server, and the reading end of
    the pipe into which it and all its descendants print.
    """
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    channel, log = Channel(socket.socket(fileno=lifeline)), PrintLog(printed)
    briefing = channel.receive()
    assert isinstance(briefing, Briefing)
    adapter.PARSED_REFUSALS.update(briefing.refusals)
    scratch = Path(os.environ.get("TMPDIR") or "/tmp").absolute() / f"opconform-{os.urandom(8).hex()}"
    forks.adopt_orphans()
    if (fork_server := os.fork()) == 0:
        channel.connection.close()
        os.close(printed)
        os.setpgid(0, 0)
        os.set_inheritable(control, False)
        forks.exit_after(partial(_become_fork_server, socket.socket(fileno=control), briefing, scratch))
    os.close(control)
    try:
        with contextlib.suppress(EOFError, ConnectionError):
            while isinstance(_next_request(channel, log), ShowPrinted):
                channel.send(Printed(log.text()))
    finally:
        status = forks.kill_tree(fork_server)
        shutil.rmtree(scratch, ignore_errors=True)
    channel.send(Exited(status, log.text()))


def _next_request(channel: Channel, log: PrintLog) -> Message | None:
    """Waits for the main process, and meanwhile empties the pipe so that printing never blocks."""
    lifeline = channel.connection.fileno()
    while lifeline not in readable([lifeline, log.descriptor], None):
        if not log.drain():
            readable([lifeline], _NAP_SECONDS)  # or the marker that starts each step would wake it every time
    return channel.receive()


def _become_fork_server(control: socket.socket, briefing: Briefing, scratch: Path) -> None:
    try:
        from opconform.backends.worker import forkserver
    except ImportError as error:
        return _decline(control, f"{error}; a worker needs numpy and onnx, so install them beside the runtime")
    if sys.version_info < briefing.oldest_python:
        return _decline(control, "its adapter needs Python {}.{} or newer".format(*briefing.oldest_python))
    return forkserver.serve_workers(control, briefing.address, scratch)


def _decline(control: socket.socket, reason: str) -> None:
    Channel(control).send(CannotStart(reason))
    while control.recv(1):
        pass
