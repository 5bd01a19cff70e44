"""The program of a lane, and the messages that it exchanges with the main process, pickled, over its standard streams.

    > Briefing    < Ready, or else a UserError
    > Part...     < lists of Judgement, in the order of the parts
    > None        < Finished

A lane ends at once when its standard input does, however the main process has gone.
"""

import _thread
import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import IO, NamedTuple

from opconform.common.errors import UserError
from opconform.common.machine import collect_garbage_seldom
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.supervisor import OTHER_RUNTIME, linked_runtime
from opconform.harness.failures import Explainer
from opconform.harness.lanes.judging import Judgement, PartJudge
from opconform.harness.lanes.parts import Part
from opconform.harness.origin import Origin
from opconform.harness.session import Findings, Session
from opconform.harness.settings import Settings

_SECONDS_BETWEEN_REPORTS = 0.1


class Briefing(NamedTuple):
    """What a lane needs in order to judge as the main process would."""

    origin: Origin
    settings: Settings
    with_lines: bool
    runtimes: dict[str, tuple[str, ...]]  # what each backend's link has to lead to, by its label


class Ready:
    """The lane's backends have started."""


class Finished(NamedTuple):
    """What a lane has to add once it has judged its last case."""

    late_deaths: dict[str, list[str]]
    findings: Findings


LaneMessage = Ready | list[Judgement] | Finished | UserError


def serve(requests: IO[bytes], tell: Callable[[LaneMessage], None]) -> None:
    """Reads the briefing, judges the parts as they come, and sends the judgements with `tell`."""
    briefing: Briefing = pickle.load(requests)
    parts: queue.SimpleQueue[Part | None] = queue.SimpleQueue()
    threading.Thread(target=_keep_reading, args=(requests, parts), daemon=True).start()
    with closing(Session(briefing.origin, briefing.settings)) as session:
        for backend in session.backends:
            assert isinstance(backend, Backend)
            if linked_runtime(backend.identity) != briefing.runtimes[backend.label]:
                raise UserError(f"the backend {backend.label} is unavailable: {OTHER_RUNTIME}")
        judge = PartJudge(session, Explainer(session.run_log.explain), with_lines=briefing.with_lines)
        tell(Ready())
        has_more = True
        while has_more or len(judge):
            while has_more and (not len(judge) or not parts.empty()):
                if (part := parts.get()) is None:
                    has_more = False
                else:
                    judge.add(part)
            tell(_some_judgements(judge))
        tell(Finished(judge.late_deaths(), session.findings()))


def _some_judgements(judge: PartJudge) -> list[Judgement]:
    """The judgements that are ready before the next report is due, so that a hang does not hold up earlier ones."""
    judgements, deadline = list[Judgement](), time.monotonic() + _SECONDS_BETWEEN_REPORTS
    while len(judge) and (left := deadline - time.monotonic()) > 0 and (not judgements or judge.is_ready(left)):
        judgements.append(judge.next())
    return judgements


def _keep_reading(requests: IO[bytes], parts: queue.SimpleQueue[Part | None]) -> None:
    """Queues the parts as they come, so that the main process never waits to send."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            parts.put(pickle.load(requests))
    _thread.interrupt_main()
    parts.put(None)


def main() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background inherits it ignored
    collect_garbage_seldom()
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a user's reference may print
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # on Windows, whatever touched it would wait for the thread's read

    def tell(message: LaneMessage) -> None:
        pickle.dump(message, replies)
        replies.flush()

    with suppress(KeyboardInterrupt, EOFError, BrokenPipeError):
        try:
            serve(requests, tell)
        except UserError as error:
            tell(UserError(str(error)))
    sys.stdout.flush()
    os._exit(0)  # the thread that reads still holds its stream
