"""Showing how far a long loop has come."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import typer
from rich.console import Console
from rich.live import Live
from rich.progress import track
from rich.text import Text

T = TypeVar("T")

_SECONDS_BETWEEN_LINES = 10


def with_progress(items: list[T]) -> Iterable[T]:
    """Yields the items, and shows a bar on a terminal, or a line every ten seconds in a log."""
    console = Console(stderr=True)
    return track(items, "cases", console=console, transient=True) if console.is_terminal else _logged(items)


def _logged(items: list[T]) -> Iterator[T]:
    started = reported = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - reported >= _SECONDS_BETWEEN_LINES:
            reported = time.monotonic()
            typer.echo(f"{done} of {len(items)} cases ({done / len(items):.0%}), {reported - started:.0f} s", err=True)
        yield item


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """For work of no known length. The function shows a text on a terminal, or in a log every ten seconds."""
    console, reported = Console(stderr=True), time.monotonic()

    def log(text: str) -> None:
        nonlocal reported
        if time.monotonic() - reported >= _SECONDS_BETWEEN_LINES:
            reported = time.monotonic()
            typer.echo(text, err=True)

    if console.is_terminal:
        with Live(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as live:
            yield lambda text: live.update(Text(text))
    else:
        yield log
