"""`opconform run`: the same session that pytest drives, with its own progress display."""

import gc
from contextlib import closing

import typer

from opconform.cases.filters import Selection
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.common.progress import with_progress
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.suite import NOTHING_SELECTED

_FAILURES_SHOWN = 50


def run(selection: Selection, settings: Settings) -> bool:
    """Whether the run was green."""
    with closing(Session(paths.GENERATED, selection, settings)) as session:
        for notice in session.notices:
            typer.echo(f"note: {notice}")
        if not (cases := list(session.suite.cases())):
            raise UserError(NOTHING_SELECTED)
        session.begin({case: session.backends_for(case) for case in cases})
        gc.freeze()  # the cases all stay, and each full collection would walk them
        unexpected = 0
        for case in with_progress(cases):
            for backend in session.backends_for(case):
                verdict = session.judge(case, backend)
                unexpected += verdict.is_unexpected
                if verdict.is_unexpected and unexpected <= _FAILURES_SHOWN:
                    print(session.run_log.explain(verdict), end="\n\n")
                elif len(cases) == 1 and verdict.outcome != "pass":  # somebody is looking at this very case
                    why = f"known fault: {verdict.expectation}" if verdict.expectation else verdict.note
                    print(session.run_log.explain(verdict) + (f"\n  note:   {why}" if why else ""), end="\n\n")
        if unexpected > _FAILURES_SHOWN:
            typer.echo(f"... and {unexpected - _FAILURES_SHOWN} more; --results FILE records them all")
        typer.echo("\n".join(session.summary()))
        return session.run_log.is_green
