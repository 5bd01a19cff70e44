"""What the command calls to show its checks: in the terminal as each model ends, and under --out once all have."""

import re
import tempfile
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import replace
from functools import cache
from pathlib import Path

import typer

from opconform.common.files import writing
from opconform.common.text import printable
from opconform.harness.settings import Settings
from opconform.harness.verdicts.refusals import load_refusals
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.oracle.profiles import load_profile
from opconform.reporting.site.causes import KnownFaultLookup
from opconform.workflows.check.bench import ProgressReport
from opconform.workflows.check.findings import folder, page, terminal, wording
from opconform.workflows.check.findings.checked import CheckedModel
from opconform.workflows.check.findings.grouping import findings_of
from opconform.workflows.check.findings.reproducers import ReproducerWriter
from opconform.workflows.check.outcome import ModelOutcome
from opconform.workflows.repro.under_test import ReproBackend


class Presenter:
    """Shows the outcomes of one command. Call `show` for each model, then `finish`, and close it in any event.

    Pages and reproducers wait in a draft folder, so a check that is interrupted leaves --out as it was.
    """

    def __init__(self, out: Path | None, settings: Settings, table: DefinitionTable) -> None:
        """Raises UserError if someone else's file is in the way under `out`."""
        if out is not None:
            folder.check_folder(out)
        self._out, self._settings, self._table = out, settings, table
        self._known_faults = KnownFaultLookup(settings.expectations)
        self._scratch = tempfile.TemporaryDirectory(prefix="opconform-")
        self._draft = Path(self._scratch.name)
        self._entries: list[page.IndexEntry] = []
        self._closing_lines: list[str] = []
        self._alone = ""  # the first page, as it is to be if no other follows
        self._findings = 0  # so far

    def progress(self) -> AbstractContextManager[ProgressReport]:
        return terminal.progress()

    def show(self, outcomes: Sequence[ModelOutcome], notes: Sequence[str], file: Path | None) -> None:
        """Takes one model's outcome on each backend, and the notes on its inputs. It keeps none of their values.

        `file` is the path of a model among several. Only the terminal shows it, since a page names no folder.
        """
        for outcome in outcomes:
            checked = CheckedModel(outcome, findings_of(outcome, self._known_faults, self._findings + 1), notes)
            if self._out is not None:
                self._reproduce(checked)
                self._add_page(replace(checked, outcome=_without_folders(outcome)))
            typer.echo("\n".join(terminal.account(checked, self._out, file)))
            named = replace(outcome, model=str(file)) if file else outcome
            self._closing_lines.append(wording.closing_line(named, checked.findings))
            self._findings += len(checked.findings)

    def finish(self) -> None:
        """Writes the folder, and prints the closing line of each model on each backend."""
        if self._out is not None:
            if self._alone:
                (self._draft / self._entries[0].page).unlink()
            self._write(folder.INDEX, self._alone or page.index_page(self._entries))
            folder.publish(self._draft, self._out)
            typer.echo(f"page: {printable(self._out / folder.INDEX)}")
        elif self._findings:
            typer.echo(
                "With --out DIR you get a page, and a reproducer of each finding to send to the backend's makers."
            )
        for line in self._closing_lines:
            typer.echo(line)

    def close(self) -> None:
        self._scratch.cleanup()

    def _reproduce(self, checked: CheckedModel) -> None:
        with ExitStack() as resources, self.progress() as report:

            @cache
            def backend() -> ReproBackend:
                profile, refusals = load_profile(self._settings.profile), load_refusals(self._settings.refusals)
                started = ReproBackend(checked.outcome.backend, self._settings.limits, profile, refusals=refusals)
                return resources.enter_context(closing(started))

            writer = ReproducerWriter(backend, self._table, self._draft)
            for done, finding in enumerate(checked.findings):
                report("reproducers", done, len(checked.findings))
                checked.reproductions[finding.number] = writer.write(finding)

    def _add_page(self, checked: CheckedModel) -> None:
        address, subject = f"{folder.PAGES}/{len(self._entries) + 1}.html", wording.subject(checked.outcome)
        self._alone = "" if self._entries else page.model_page(checked, "")
        self._write(address, page.model_page(checked, "../"))
        self._entries.append(page.IndexEntry(address, subject, checked.closing_line, page.standing(checked)))

    def _write(self, name: str, text: str) -> None:
        with writing("the page", file := self._draft / name):
            file.parent.mkdir(exist_ok=True)
            file.write_text(text, encoding="utf-8")


def _without_folders(outcome: ModelOutcome) -> ModelOutcome:
    """A page may be passed on, so each absolute path in the backend's label is cut down to its last part."""
    return replace(outcome, backend=re.sub(r"(?<![^:,=])/[^:,=]*/", "", outcome.backend))
