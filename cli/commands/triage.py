"""From a run with many faults to green CI: the commands `triage` and `baseline`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import Domains, Ops, Refusals

_Backends = Annotated[list[str] | None, Option("--backend", metavar="B", help="Only this backend. Repeatable.")]


def triage(
    results: Annotated[Path, Argument(metavar="RESULTS", help="The --results file of a run or a search.")],
    backend: _Backends = None,
    op: Ops = None,
    domain: Domains = None,
    refusals: Refusals = None,
    group: Annotated[list[int] | None, Option(metavar="N", help="Show this group in full. Repeatable.")] = None,
    everything: Annotated[bool, Option("--all", help="Show every group in full.")] = False,
    top: Annotated[
        int | None, Option(metavar="N", min=1, help="List this many groups. By default, as many as fit on a screen.")
    ] = None,
    unexplained: Annotated[
        bool, Option("--unexplained", help="Also group the faults that a baseline lists, and nobody has explained.")
    ] = False,
    propose_refusals: Annotated[
        Path | None, Option(metavar="FILE", help="Write the errors that read like refusals to this file, or add them.")
    ] = None,
) -> None:
    """Group a run's unexpected failures by their likely cause, and rank the groups."""
    from opconform.workflows.triage import command

    request = command.TriageRequest(
        results=results,
        backends=backend or (),
        ops=op or (),
        domains=domain or (),
        refusals=refusals or (),
        unexplained=unexplained,
        numbers=group or (),
        everything=everything,
        top=top,
        propose_refusals=propose_refusals,
        width=shutil.get_terminal_size((120, 24)).columns,
    )
    typer.echo("\n".join(command.triage(request)))


def baseline(
    results: Annotated[
        list[Path], Argument(metavar="RESULTS", help="A run's --results file. Several runs show which faults vary.")
    ],
    out: Annotated[
        Path, Option(metavar="PATH", help="The .yaml file to write or add to, or a folder for several backends.")
    ] = Path("baseline.yaml"),
    backend: Annotated[str | None, Option(metavar="B", help="Only this backend.")] = None,
    refusals: Refusals = None,
) -> None:
    """Write expectations for a run's unexpected faults, so that only new ones fail CI.

    Exits with 1 if something else would still keep the run from being green.
    """
    from opconform.workflows.triage.baseline import write_baseline

    written = write_baseline(results, out, backend, refusals or ())
    typer.echo("\n".join(written.lines))
    raise typer.Exit(0 if written.is_green else 1)


COMMANDS = {"triage": triage, "baseline": baseline}
