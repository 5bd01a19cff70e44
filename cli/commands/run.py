"""Running the suite, and looking at what it would run and on what."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import (
    Cases,
    DemandedBy,
    Dtypes,
    Ops,
    Opset,
    Profile,
    Shard,
    Specs,
    Tier,
    WorkerMemory,
    Workers,
    WorkerSeconds,
    selected_cases,
    selection_of,
)
from opconform.common.flags import HELP, WORKER_MIB, WORKER_SECONDS


def run(
    backend: Annotated[list[str] | None, Option(metavar="B", help=HELP["backend"])] = None,
    op: Ops = None,
    dtype: Dtypes = None,
    opset: Opset = None,
    tier: Tier = "standard",
    case: Cases = None,
    specs: Specs = None,
    claim: Annotated[Path | None, Option(metavar="FILE", help=HELP["claim"])] = None,
    shard: Shard = None,
    profile: Profile = "default",
    results: Annotated[Path | None, Option(metavar="FILE", help=HELP["results"])] = None,
    resume: Annotated[bool, Option("--resume", help=HELP["resume"])] = False,
    expectations: Annotated[list[Path] | None, Option(metavar="PATH", help=HELP["expectations"])] = None,
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
    workers: Workers = None,
) -> None:
    """Run the suite. Exits with 0 if all is as expected, and with 1 if not."""
    from opconform.cli import running
    from opconform.harness.execution.process import Limits
    from opconform.harness.settings import Settings

    limits = Limits(worker_timeout, worker_memory)
    settings = Settings(backend or (), profile, results, expectations or (), limits, workers, resume)
    selection = selection_of(op, dtype, opset, tier, case, specs, claim, shard)
    selection.beyond_claim = True
    raise typer.Exit(0 if running.run(selection, settings) else 1)


def list_cases(
    op: Ops = None,
    dtype: Dtypes = None,
    opset: Opset = None,
    tier: Tier = "standard",
    case: Cases = None,
    specs: Specs = None,
    claim: DemandedBy = None,
    shard: Shard = None,
) -> None:
    """Print the id and the level of each case."""
    with selected_cases(selection_of(op, dtype, opset, tier, case, specs, claim, shard)) as cases:
        typer.echo("\n".join(f"{each.id}\t{each.level}" for each in cases))


def backends() -> None:
    """List each backend with its version, or with why it is unavailable."""
    from opconform.harness.execution.backend import survey

    found = survey()
    for name, state in found.items():
        typer.echo(f"{name:{max(map(len, found))}}  {state}")


def triage(
    results: Annotated[Path, Argument(metavar="RESULTS")],
    backend: Annotated[list[str] | None, Option(metavar="B", help="Only this backend. Repeatable.")] = None,
    op: Ops = None,
) -> None:
    """Group the unexpected verdicts of a results file by symptom, with the axes on which each shows."""
    from opconform.workflows.triage.groups import triage as group

    typer.echo("\n".join(group(results, backend or (), op or ())))


def merge(
    shards: Annotated[list[Path], Argument(metavar="RESULTS...")],
    out: Annotated[Path, Option(metavar="FILE", help="Where the joined results go.")],
    partial: Annotated[
        bool, Option("--partial", help="Accept missing and unfinished shards, and say so in FILE.")
    ] = False,
) -> None:
    """Join the results of a run's shards. Refuses a missing, doubled, unfinished or mismatched one."""
    from opconform.common.text import printable
    from opconform.harness.verdicts.merge import merge as join

    merged = join(shards, out, partial=partial)
    for note in merged.notes:
        typer.echo(printable(f"note: {note}"))
    typer.echo(f"{out}: {merged.verdicts} verdicts from {len(shards)} shards")


COMMANDS = {"merge": merge, "run": run, "list": list_cases, "backends": backends, "triage": triage}
