"""What a check prints: its progress, and then a short account of each model on each backend."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from opconform.common.text import counted, printable
from opconform.workflows.check.bench import ProgressReport
from opconform.workflows.check.findings import wording
from opconform.workflows.check.findings.checked import CheckedModel
from opconform.workflows.check.findings.grouping import Finding

_SECONDS_BETWEEN_LINES = 10
_FINDINGS, _GROUPS, _OUTPUTS, _PLACES = 20, 8, 4, 3  # the most that are printed. The page has all


@contextmanager
def progress() -> Iterator[ProgressReport]:
    """A bar on a terminal, or a line every ten seconds in a log. Both go to standard error."""
    if (console := Console(stderr=True)).is_terminal:
        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        with Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
            task = bar.add_task("starting", total=None)
            yield lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total)
        return
    started = reported = monotonic()

    def log(stage: str, done: int, total: int) -> None:
        nonlocal reported
        if (now := monotonic()) - reported >= _SECONDS_BETWEEN_LINES:
            reported = now
            typer.echo(f"{stage}: {done:,} of {total:,}, {reported - started:.0f} s", err=True)

    yield log


def account(checked: CheckedModel, out: Path | None, file: Path | None) -> Iterator[str]:
    """All but the closing line. `file` is given where the model's name alone does not tell it from the others."""
    outcome = checked.outcome
    yield wording.subject(outcome)
    yield from _lines("file", [printable(file)] if file else [])
    yield from _lines("inputs", map(wording.message, checked.notes))
    yield _line("nodes", wording.tally(outcome))
    yield _line("fusions", wording.pieces(outcome))
    yield _line("whole", wording.whole(outcome))
    outputs = sorted(outcome.whole.outputs, key=lambda output: not output.is_far_off)
    yield from (_line("", wording.distance(output)) for output in outputs[:_OUTPUTS])
    yield from _more(len(outputs) - _OUTPUTS, "output")
    if outcome.whole.first_far_off:
        yield _line("", f"the first place that is far off: {wording.some(outcome.whole.first_far_off)}")
    yield from (_line("death", wording.message(death)) for death in outcome.deaths[:_GROUPS])
    for finding in checked.findings[:_FINDINGS]:
        yield ""
        yield from _finding(finding, checked, out)
    yield from _more(len(checked.findings) - _FINDINGS, "finding")
    yield from _left_out(checked)
    yield ""


def _finding(finding: Finding, checked: CheckedModel, out: Path | None) -> Iterator[str]:
    yield f"{finding.number}. {wording.title(finding)}"
    places = sorted(finding.places, key=lambda place: place != finding.example.nodes)
    yield from _lines("nodes", [wording.some(place, 6) for place in places[:_PLACES]])
    yield from _more(len(places) - _PLACES, "place")
    yield from _lines("seen", wording.evidence(finding)[:2])
    yield from (_line(label, words) for label, words in wording.remarks(finding))
    if out is not None and (made := checked.reproductions.get(finding.number)):
        if made.folder:
            yield _line("send", printable(out / made.folder))
            yield _line("", " ".join([made.holds, *map(wording.message, made.notes)]))
        else:
            yield _line("send", f"there is no reproducer: {wording.message(' '.join(made.notes))}")


def _left_out(checked: CheckedModel) -> Iterator[str]:
    groups, pieces = checked.left_out, checked.unjudged_pieces
    if groups or pieces:
        yield ""
    for heading, group in groups[:_GROUPS]:
        yield f"{heading.capitalize()}: {counted(len(group.nodes), 'node')} ({wording.operators_in(group)})"
        yield _line("nodes", wording.some(node.name for node in group.nodes))
        yield _line("why", wording.message(group.reason))
    yield from _more(len(groups) - _GROUPS, "group")
    for reason, nodes in list(pieces.items())[:_GROUPS]:
        yield f"Not judged: {counted(len(nodes), 'piece')} of connected nodes, such as {wording.some(nodes[0])}"
        yield _line("why", wording.message(reason))
    yield from _more(len(pieces) - _GROUPS, "group")


def _line(label: str, words: str) -> str:
    return f"  {label + ':' if label else '':9}{words}"


def _lines(label: str, lines: Iterable[str]) -> Iterator[str]:
    return (_line("" if position else label, words) for position, words in enumerate(lines))


def _more(count: int, noun: str) -> Iterator[str]:
    if count > 0:
        yield _line("", f"and {counted(count, f'more {noun}')}")
