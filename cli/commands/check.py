"""A user's own model, on a backend or against a claim."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import Profile, Refusals, Specs, Workers
from opconform.common.flags import HELP, WORKER_MIB, WORKER_SECONDS
from opconform.common.text import printable

_GROWS = "By default {}, and more for a model with large weights."


def check(
    models: Annotated[list[Path], Argument(metavar="MODEL...", help="An .onnx file, or a folder of them.")],
    backend: Annotated[list[str] | None, Option(metavar="B", help=HELP["backend"])] = None,
    inputs: Annotated[
        Path | None,
        Option(metavar="PATH", help="An .npz file, or a folder in ONNX's test-data layout. By default they are drawn."),
    ] = None,
    dim: Annotated[
        list[str] | None,
        Option(metavar="NAME=SIZE", help="The size of a symbolic dimension, or of INPUT:AXIS if unnamed. Repeatable."),
    ] = None,
    claim: Annotated[
        Path | None,
        Option(metavar="FILE", help="A claim file or a certificate. Says whether the model lies inside it."),
    ] = None,
    results: Annotated[Path | None, Option(metavar="FILE", help=HELP["results"])] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Write a page, and a reproducer for each cause.")] = None,
    specs: Specs = None,
    profile: Profile = "default",
    expectations: Annotated[list[Path] | None, Option(metavar="PATH", help=HELP["expectations"])] = None,
    refusals: Refusals = None,
    worker_timeout: Annotated[
        float | None, Option(metavar="SECONDS", help=f"{HELP['worker-timeout']} {_GROWS.format(int(WORKER_SECONDS))}")
    ] = None,
    worker_memory: Annotated[
        int | None, Option(metavar="MIB", help=f"{HELP['worker-memory']} {_GROWS.format(WORKER_MIB)}")
    ] = None,
    workers: Workers = None,
) -> None:
    """Find out whether your own model runs right on a backend. Exits with 1 if it does not.

    It judges every node, every fusion and the whole. With --claim and no backend, it runs nothing, and exits with 1 if
    the model lies outside. For several models, it also ranks what is missing.
    """
    from opconform.harness.execution.limits import WorkerLimits
    from opconform.harness.settings import Settings
    from opconform.workflows.check import command

    limits = WorkerLimits(
        WORKER_SECONDS if worker_timeout is None else worker_timeout,
        WORKER_MIB if worker_memory is None else worker_memory,
    )
    settings = Settings(backend or (), profile, results, expectations or (), limits, workers, refusals=refusals or ())
    request = command.CheckRequest(
        models=models,
        inputs=inputs,
        dims=dim or (),
        claim=claim,
        specs=specs or (),
        out=out,
        worker_seconds=worker_timeout,
        worker_mib=worker_memory,
    )
    status = command.check(request, settings, typer.echo, lambda why: typer.echo(printable(f"error: {why}"), err=True))
    raise typer.Exit(status)


COMMANDS = {"check": check}
