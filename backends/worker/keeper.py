"""The keeper: the process at the root of a backend's tree, which the main process starts.

It forks the fork server and imports nothing of a runtime, so nothing that a backend does can hold it up. It keeps the
head and the end of what is printed. When the main process goes, for whatever reason, it kills all its descendants.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import socket
from functools import partial
from pathlib import Path

from opconform.backends.worker import forks, starting
from opconform.backends.worker.channel import SocketChannel, readable
from opconform.backends.worker.log import NAP_SECONDS, PrintLog
from opconform.backends.worker.messages import Briefing, Exited, Message, Printed, ShowPrinted


def keep(lifeline: int, control: int, printed: int) -> None:
    """The keeper's main function.

    Its arguments are descriptors: its own socket to the main process, that of the fork server, and the reading end of
    the pipe into which it and all its descendants print.
    """
    starting.leave_no_crash_report()
    channel, log = SocketChannel(socket.socket(fileno=lifeline)), PrintLog(printed)
    briefing = channel.receive()
    assert isinstance(briefing, Briefing)
    scratch = starting.new_scratch_path()
    forks.adopt_orphans()
    if (fork_server := os.fork()) == 0:
        channel.close()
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


def _next_request(channel: SocketChannel, log: PrintLog) -> Message | None:
    """Waits for the main process, and meanwhile empties the pipe so that printing never blocks."""
    lifeline = channel.connection.fileno()
    while lifeline not in readable([lifeline, log.descriptor], None):
        if not log.drain():
            readable([lifeline], NAP_SECONDS)
    return channel.receive()


def _become_fork_server(control: socket.socket, briefing: Briefing, scratch: Path) -> None:
    if refusal := starting.take_briefing(briefing):
        SocketChannel(control).send(refusal)
        while control.recv(1):
            pass
        return
    from opconform.backends.worker import forkserver

    forkserver.serve_workers(control, briefing.address, scratch)
