"""Showing how far long work has come: in one line that is redrawn on a terminal, or in a line now and then in a log."""

import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import TextIO, TypeVar

T = TypeVar("T")

_SECONDS_BEFORE_A_LINE = 3.0
_LEAST_SECONDS_BETWEEN_LINES, _MOST_SECONDS_BETWEEN_LINES = 10.0, 60.0  # the longer the work has taken, the more


@dataclass
class Progress:
    """A count of work whose size is known. Its text is the line that is shown."""

    doing: str  # as in "rendering"
    total: int
    things: str  # as in "specs"
    done: int = 0
    remark: str = ""
    weights: Sequence[float] = ()  # how much work each thing is, in their order, if they differ much
    started: float = field(default_factory=time.monotonic)

    def __str__(self) -> str:
        done = sum(self.weights[: self.done]) if self.weights else self.done
        share = min(done / (sum(self.weights) or self.total or 1), 1.0)
        count = f"{self.doing}: {self.done:,} of {self.total:,} {self.things} ({int(100 * share)}%)"
        return ", ".join(filter(None, [count, self.remark, self._time_left(share) if share else ""]))

    def _time_left(self, share: float) -> str:
        seconds = (time.monotonic() - self.started) * (1 - share) / share
        if seconds < 90:
            return f"about {seconds:.0f} s left"
        return f"about {seconds / 60:.0f} min left" if seconds < 90 * 60 else f"about {seconds / 3600:.1f} h left"


def showing(line: object, file: TextIO | None = None) -> AbstractContextManager[None]:
    """Keeps the text of `line` up to date on standard error, or on `file`, however busy the block is."""
    file = file or sys.stderr
    return _on_terminal(line, file) if file.isatty() else _in_log(line, file)


@contextmanager
def _on_terminal(line: object, file: TextIO) -> Iterator[None]:
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    console = Console(file=file, soft_wrap=True)  # what is printed meanwhile may be a command to copy
    if not console.is_interactive:
        with _in_log(line, file):
            yield
        return
    is_stderr = file is sys.stderr
    live = Live(
        console=console,
        get_renderable=lambda: Text(str(line)[: console.width - 1]),
        transient=True,
        redirect_stdout=is_stderr and sys.stdout.isatty(),
        redirect_stderr=is_stderr,
    )
    with live:
        live.refresh()
        yield


@contextmanager
def _in_log(line: object, file: TextIO) -> Iterator[None]:
    ended = threading.Event()

    def keep_logging() -> None:
        started, pause = time.monotonic(), _SECONDS_BEFORE_A_LINE
        while not ended.wait(pause):
            if text := str(line):
                print(f"{text}\n", end="", file=file, flush=True)
            taken = time.monotonic() - started
            pause = min(max(taken / 4, _LEAST_SECONDS_BETWEEN_LINES), _MOST_SECONDS_BETWEEN_LINES)

    thread = threading.Thread(target=keep_logging, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def with_progress(items: Sequence[T], doing: str, things: str = "cases", weights: Sequence[float] = ()) -> Iterator[T]:
    """Yields the items, and shows how many have been dealt with."""
    with showing(progress := Progress(doing, len(items), things, weights=weights)):
        for item in items:
            yield item
            progress.done += 1


class _Status:
    """The latest text that a caller has given."""

    text = ""

    def __str__(self) -> str:
        return self.text


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """For work of no known size. The function sets the text that is shown."""
    with showing(status := _Status()):
        yield lambda text: setattr(status, "text", text)
