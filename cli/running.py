"""Running cases for a command, and showing their verdicts."""

import gc
from collections.abc import Callable, Iterable

import typer

from opconform.cases.selecting.filters import Selection
from opconform.cli.selecting import show_notes
from opconform.harness.session import suite_session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.verdict import Verdict

_FAILURES_SHOWN = 50


def run(selection: Selection, settings: Settings) -> bool:
    """Does `opconform run`, and returns whether the run was green."""
    with suite_session(selection, settings) as (suite, session):
        show_notes(session.notices)
        cases = suite.selected_cases()
        gc.freeze()  # the cases all stay, and each full collection would walk them
        show_failures(session.verdicts(cases), session.run_log.explain, expected_too=len(cases) == 1)
        typer.echo("\n".join(session.summary()))
        return session.is_green


def show_failures(
    verdicts: Iterable[Verdict], explain: Callable[[Verdict], str], *, expected_too: bool = False
) -> None:
    """Explains the first unexpected verdicts as they come. `expected_too` adds all the others that are not passes."""
    unexpected = 0
    for verdict in verdicts:
        unexpected += verdict.is_unexpected
        if verdict.is_unexpected and unexpected <= _FAILURES_SHOWN:
            print(explain(verdict), end="\n\n")
        elif expected_too and verdict.outcome != "pass":
            why = f"known fault: {fault}" if (fault := verdict.standing.expectation) else verdict.note
            why += ", which is not yet explained" if verdict.standing.is_unexplained else ""
            print(explain(verdict) + (f"\n  note:   {why}" if why else ""), end="\n\n")
    if unexpected > _FAILURES_SHOWN:
        typer.echo(f"... and {unexpected - _FAILURES_SHOWN} more; --results FILE records them all")
