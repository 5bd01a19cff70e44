"""Judging what a board has left in an export, and showing the verdicts."""

from contextlib import closing
from pathlib import Path

import typer

from opconform.cli.running import show_failures
from opconform.cli.selecting import show_notes
from opconform.common import paths
from opconform.harness.boards.export import folder_name
from opconform.harness.boards.judge import Board
from opconform.harness.boards.manifest import manifest_of
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
from opconform.harness.verdicts.verdict import Verdict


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
        cases = suite.all_cases()
        show_notes([*board.check(suite.origin, cases), *session.notices])
        is_untouched = board.is_untouched(cases)  # then every case fails alike, and one line says why
        show_failures((verdict for verdict in session.verdicts(cases) if not is_untouched), explain)
        typer.echo("\n".join(session.summary()))
        if is_untouched:
            typer.echo(f"no case in {folder} has an output or an outcome.txt, so this run is not green")
        return session.is_green and not is_untouched
