"""Running the suite, and looking at what it would run and on what."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import (
    Cases,
    DemandedBy,
    Domains,
    Dtypes,
    Ops,
    Opset,
    Profile,
    Refusals,
    Shard,
    Specs,
    Tier,
    WorkerMemory,
    Workers,
    WorkerSeconds,
    selection_of,
)
from opconform.common.flags import HELP, WORKER_MIB, WORKER_SECONDS
from opconform.common.text import counted, printable


def run(
    backend: Annotated[list[str] | None, Option(metavar="B", help=HELP["backend"])] = None,
    op: Ops = None,
    domain: Domains = None,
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
    refusals: Refusals = None,
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
    workers: Workers = None,
) -> None:
    """Run the suite on some backends. Exits with 1 if a case goes wrong that is not a known fault."""
    from opconform.cli import running
    from opconform.harness.execution.limits import WorkerLimits
    from opconform.harness.settings import Settings

    limits = WorkerLimits(worker_timeout, worker_memory)
    settings = Settings(
        backend or (), profile, results, expectations or (), limits, workers, resume, refusals=refusals or ()
    )
    selection = selection_of(op, dtype, opset, tier, case, specs, claim, shard, domain)
    selection.beyond_claim = True
    raise typer.Exit(0 if running.run(selection, settings) else 1)


def list_cases(
    op: Ops = None,
    domain: Domains = None,
    dtype: Dtypes = None,
    opset: Opset = None,
    tier: Tier = "standard",
    case: Cases = None,
    specs: Specs = None,
    claim: DemandedBy = None,
    shard: Shard = None,
) -> None:
    """Print the id of each case, and whether it is required or advisory."""
    from opconform.cli.selecting import selected

    with selected(selection_of(op, dtype, opset, tier, case, specs, claim, shard, domain)) as (_, cases):
        typer.echo("\n".join(f"{each.id}\t{each.level}" for each in cases))


def backends() -> None:
    """List each backend with its version, or with the reason why it cannot be used."""
    from opconform.harness.execution.backend import survey

    found = survey()
    for name, state in found.items():
        typer.echo(f"{name:{max(map(len, found))}}  {state}")


def merge(
    shards: Annotated[list[Path], Argument(metavar="RESULTS", help="The results file of each `run --shard`.")],
    out: Annotated[Path, Option(metavar="FILE", help="Where the joined results go.")],
    partial: Annotated[
        bool, Option("--partial", help="Accept missing and unfinished shards, and say so in FILE.")
    ] = False,
    refusals: Refusals = None,
) -> None:
    """Join the results of a run that was split with --shard. Refuses a missing, doubled or mismatched part."""
    from opconform.harness.verdicts.merge import merge as join
    from opconform.harness.verdicts.refusals import load_refusals

    merged = join(shards, out, partial=partial, refusals=load_refusals(refusals or ()))
    for note in merged.notes:
        typer.echo(printable(f"note: {note}"))
    typer.echo(f"{out}: {counted(merged.verdicts, 'verdict')} from {counted(len(shards), 'shard')}")


COMMANDS = {"run": run, "list": list_cases, "backends": backends, "merge": merge}
