"""The searchers of one search, as its main process sees them."""

import multiprocessing
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from opconform.common.errors import UserError
from opconform.harness.settings import Settings
from opconform.workflows.search.messages import Finished, SearchRequest, Sighting, Task, TaskDone
from opconform.workflows.search.searcher import serve

_SECONDS_OF_A_TASK = 1.0
_LARGEST_TASK = 64  # graphs
_SECONDS_TO_END = 5


@dataclass
class _Member:
    """One searcher, with the task that it has."""

    process: BaseProcess
    task: Task | None = None
    since: float = 0.0
    size: int = 2  # of its next task, which follows the backend's speed


class Crew:
    """Starts the searchers, and keeps each busy."""

    def __init__(self, size: int, request: SearchRequest, settings: Settings, deadline: float) -> None:
        context = multiprocessing.get_context("spawn")  # this process has threads, which a fork would not survive
        self._members: dict[Connection, _Member] = {}
        for _ in range(size):
            ours, theirs = context.Pipe()
            process = context.Process(target=serve, args=(theirs, request, settings, deadline))
            process.start()
            theirs.close()
            self._members[ours] = _Member(process)

    def work(
        self, next_task: Callable[[int], Task | None]
    ) -> Iterator[tuple[Task | None, Sighting | TaskDone | Finished | None]]:
        """Yields each message with the task that it is about, and a pair of Nones for each second without any.

        `next_task` takes a size, and gives None when there is nothing more to do.
        """
        busy = list(self._members)
        for connection in busy:
            self._give(connection, next_task)
        while busy:
            ready = wait(busy, timeout=1)
            if not ready:
                yield None, None
            for connection in (each for each in busy.copy() if each in ready):
                member, message = self._members[connection], self._receive(connection)
                yield member.task, message
                if isinstance(message, TaskDone):
                    is_quick = time.monotonic() - member.since < _SECONDS_OF_A_TASK
                    member.size = min(member.size * 2, _LARGEST_TASK) if is_quick else max(member.size // 2, 2)
                    self._give(connection, next_task)
                elif isinstance(message, Finished):
                    busy.remove(connection)

    def _give(self, connection: Connection, next_task: Callable[[int], Task | None]) -> None:
        member = self._members[connection]
        member.task, member.since = next_task(member.size), time.monotonic()
        connection.send(member.task)

    def _receive(self, connection: Connection) -> Sighting | TaskDone | Finished:
        try:
            message: Sighting | TaskDone | Finished | UserError = connection.recv()
        except (EOFError, ConnectionError):
            raise UserError(
                "a process of the search has ended unexpectedly; what was found until then is kept"
            ) from None
        if isinstance(message, UserError):
            raise message
        return message

    def close(self) -> None:
        for member in self._members.values():
            member.process.terminate()
        for connection, member in self._members.items():
            member.process.join(_SECONDS_TO_END)
            member.process.kill()
            connection.close()
