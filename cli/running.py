"""Running cases for a command, and showing their verdicts."""

from collections.abc import Callable, Iterable

import typer

from opconform.cases.selecting.filters import Selection
from opconform.cli.selecting import show_notes
from opconform.harness.failures import Explainer, FailurePrinter
from opconform.harness.session import suite_session
from opconform.harness.settings import Settings
from opconform.harness.suite_run import SuiteRun
from opconform.harness.verdicts.verdict import Verdict


def run(selection: Selection, settings: Settings) -> bool:
    """Does `opconform run`, and returns whether the run was green."""
    with suite_session(selection, settings, shows_start=True) as (suite, session):
        show_notes(session.notices)
        SuiteRun(suite, session, settings).run()
        typer.echo("\n".join(session.summary()))
        return session.is_green


def show_failures(verdicts: Iterable[Verdict], explain: Callable[[Verdict], str]) -> None:
    """Explains the first unexpected verdicts as they come."""
    explainer, printer = Explainer(explain), FailurePrinter()
    for verdict in verdicts:
        printer.see(explainer.explain(verdict), is_unexpected=verdict.is_unexpected)
    printer.finish()
