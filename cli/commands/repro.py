"""A failing case as a bug report."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import Profile, Refusals, Specs, WorkerMemory, WorkerSeconds, settings_of
from opconform.common.flags import WORKER_MIB, WORKER_SECONDS
from opconform.common.text import printable


def repro(
    case: Annotated[str, Argument(metavar="ID", help="The whole id of a case, as `run` and `list` print it.")],
    backend: Annotated[str, Option(metavar="B", help="The backend that fails it, with its options.")],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="A new folder to write. By default it is named for the id.")
    ] = None,
    shrink_seconds: Annotated[
        float, Option(metavar="SECONDS", help="How long to spend making the case smaller. 0 keeps it as it is.")
    ] = 60,
    specs: Specs = None,
    claim: Annotated[
        Path | None,
        Option(metavar="FILE", help="A claim file. The id may be of its cases, and a refusal inside it is a fault."),
    ] = None,
    refusals: Refusals = None,
    profile: Profile = "default",
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
) -> None:
    """Shrink a failing case, and write a script and a bug report for it. Exits with 1 if it shows no fault."""
    from opconform.workflows.repro.command import NoFault, reproduce_id

    def say(line: str) -> None:
        typer.echo(printable(line))

    settings = settings_of(backend, profile, worker_timeout, worker_memory, refusals=refusals)
    try:
        reproduce_id(case, settings, say, out=out, seconds=shrink_seconds, specs=specs or (), claim=claim)
    except NoFault as why:
        say(f"nothing to reproduce: {why}")
        raise typer.Exit(1) from None


COMMANDS = {"repro": repro}
