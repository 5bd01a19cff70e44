"""The commands `diff` and `history`: what changed between two runs, and over many."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import Refusals
from opconform.common.errors import UserError, check_known

if TYPE_CHECKING:
    from opconform.reporting.history.changelog import TextStyle

Format = Annotated[str, Option("--format", metavar="FORMAT", help="text or markdown.")]
_CASES = 10  # shown of each group of changes
_GROUPS = 40  # shown of each kind of change
_NIGHTS = 7  # shown after adding to a history


def diff(
    old: Annotated[Path, Argument(metavar="OLD", help="The earlier run's results file.")],
    new: Annotated[Path, Argument(metavar="NEW", help="The later run's results file.")],
    form: Format = "text",
    old_backend: Annotated[str | None, Option(metavar="B", help="Compare only this backend of OLD.")] = None,
    new_backend: Annotated[str | None, Option(metavar="B", help="Compare only this backend of NEW.")] = None,
    everything: Annotated[bool, Option("--all", help="Name every case that changed.")] = False,
    refusals: Refusals = None,
) -> None:
    """Print the regressions and fixes between two results files. Exits with 1 on a regression or a partial run."""
    from opconform.common.text import printable
    from opconform.harness.verdicts.refusals import load_refusals
    from opconform.reporting.history.changelog import describe_changes
    from opconform.reporting.history.diff import compare_runs
    from opconform.reporting.history.run import Run

    style, table = _style(form), load_refusals(refusals or ())
    runs = Run(old, refusals=table), Run(new, refusals=table)
    changes = compare_runs(*runs, old_backend, new_backend, None if everything else _CASES)
    if not any(backend.compared for backend in changes.backends):
        raise UserError(printable(" ".join([f"no case ran in both {old} and {new}.", *changes.notes])))
    typer.echo("\n".join(describe_changes(changes, style, None if everything else _GROUPS)))
    raise typer.Exit(1 if changes.regressions or changes.partial else 0)


def history(
    folder: Annotated[Path, Argument(metavar="DIR", help="The history's folder. Adding a run makes it if need be.")],
    results: Annotated[list[Path] | None, Argument(metavar="RESULTS", help="Results files to add to it.")] = None,
    form: Format = "text",
    refusals: Refusals = None,
) -> None:
    """Add runs to a history folder, and print its nights and what changed last.

    Exits with 1 if the latest of the runs given has a regression, or is partial.
    """
    from opconform.harness.verdicts.refusals import load_refusals
    from opconform.reporting.history.add_night import add_night
    from opconform.reporting.history.changelog import describe_changes, describe_nights
    from opconform.reporting.history.folder import read_changes, read_nights
    from opconform.reporting.history.run import Run

    if refusals and not results:
        raise UserError("--refusals applies to the results that are added, and none are given; a night stays as it is")
    style, table = _style(form), load_refusals(refusals or ())
    last = None
    for path in sorted(results or (), key=lambda path: Run(path).started()):
        last, is_new = add_night(folder, path, table)
        typer.echo(f"{path} {'added to' if is_new else 'is already in'} {folder}", err=True)
        if refusals and not is_new:
            typer.echo("note: its night stays as it was added, whatever --refusals says now", err=True)
    nights = read_nights(folder)
    typer.echo("\n".join(describe_nights(nights[-_NIGHTS:] if results else nights, style)))
    if nights and (changes := read_changes(folder, last or nights[-1])) is not None:
        typer.echo("\n".join(["", *describe_changes(changes, style, _GROUPS)]))
    raise typer.Exit(1 if last and (last.regressions or last.partial) else 0)


def _style(name: str) -> "TextStyle":
    from opconform.reporting.history.changelog import STYLES

    check_known("format", name, STYLES)
    return STYLES[name]


COMMANDS = {"diff": diff, "history": history}
