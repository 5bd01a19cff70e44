"""Choosing cases for a command that starts no backend, and so need not import a session."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager

import typer

from opconform.cases.facts import Case
from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.harness.suite import Suite


@contextmanager
def selected(selection: Selection) -> Iterator[tuple[Suite, list[Case]]]:
    """Opens the suite for a command that starts no backend, and gives its selected cases. Notes go to stderr."""
    with closing(Suite(paths.GENERATED, selection)) as suite:
        try:
            cases = suite.selected_cases()
        finally:  # a note may say why nothing is selected
            show_notes([*suite.notices, *selection.notices], err=True)
        yield suite, cases


def show_notes(notes: Iterable[str], *, err: bool = False) -> None:
    for note in notes:
        typer.echo(f"note: {note}", err=err)
