"""What the commands that run cases have in common: choosing the cases, and showing their verdicts."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import typer

from opconform.cases.rows import RowCase
from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.harness.boards.export import folder_name
from opconform.harness.boards.judge import Board
from opconform.harness.boards.manifest import manifest_of
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.session import Session, suite_session
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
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


def judge_board(folder: Path, info: BackendInfo, settings: Settings, specs: list[Path], claim: Path | None) -> bool:
    """Does `opconform judge`, and returns whether the run was green."""
    manifest = manifest_of(folder)
    board = Board(folder, manifest, info)

    def explain(verdict: Verdict) -> str:
        return f"{verdict.explain(info.version)}\n  files:  {folder / folder_name(verdict.case)}"

    with (
        closing(Suite(paths.GENERATED, manifest.selection(specs, claim))) as suite,
        closing(Session(suite.origin, settings, [board])) as session,
    ):
        cases = suite.cases()
        show_notes([*board.check(suite.origin, cases), *session.notices])
        is_untouched = board.is_untouched(cases)  # then every case fails alike, and one line says why
        show_failures((verdict for verdict in session.verdicts(cases) if not is_untouched), explain)
        typer.echo("\n".join(session.summary()))
        if is_untouched:
            typer.echo(f"no case in {folder} has an output or an outcome.txt, so this run is not green")
        return session.is_green and not is_untouched


@contextmanager
def selected(selection: Selection) -> Iterator[tuple[Suite, list[RowCase]]]:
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
            print(explain(verdict) + (f"\n  note:   {why}" if why else ""), end="\n\n")
    if unexpected > _FAILURES_SHOWN:
        typer.echo(f"... and {unexpected - _FAILURES_SHOWN} more; --results FILE records them all")
