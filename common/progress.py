"""Showing how far a long loop has come."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import typer
from rich.console import Console
from rich.progress import track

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
