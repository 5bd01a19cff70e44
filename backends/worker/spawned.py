"""The main function of a worker of the spawn launcher, which starts each worker as a program of its own.

Its channel is its standard input and output. It moves both out of the backend's reach, so that whatever is printed goes
to the standard error.
"""

from __future__ import annotations

import os
from pathlib import Path

from opconform.backends.worker import starting
from opconform.backends.worker.channel import PipeChannel, write_all
from opconform.backends.worker.memory import forget_inherited_peak
from opconform.backends.worker.messages import Briefing, Spawned

# Messages follow these bytes. What comes before them was printed while Python started, as by a wrapper script.
GREETING = b"\0opconform worker\0"


def live(scratch: str) -> None:
    """Imports the backend, and serves it. `scratch` is the folder for the worker's files, which goes with it."""
    forget_inherited_peak()
    starting.leave_no_crash_report()
    channel = _take_standard_streams()
    briefing = channel.receive()
    assert isinstance(briefing, Briefing)
    if refusal := starting.take_briefing(briefing):
        return channel.send(refusal)
    from opconform.backends.worker.serve import serve

    backend = starting.import_backend(briefing.address)
    channel.send(Spawned(os.getpid(), is_fork=False))
    return serve(channel, backend, Path(scratch), can_fork=False)


def _take_standard_streams() -> PipeChannel:
    reading, writing = os.dup(0), os.dup(1)
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    write_all(writing, GREETING)
    return PipeChannel(reading, writing)
