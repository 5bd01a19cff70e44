"""Random graphs on a backend, to find the faults that no fixed case shows."""

import secrets
import signal
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from opconform.cli.options import Opset, Profile, Refusals, Specs, WorkerMemory, WorkerSeconds
from opconform.common.errors import UserError
from opconform.common.flags import HELP, WORKER_MIB, WORKER_SECONDS


def search(
    backend: Annotated[list[str], Option(metavar="B", help="The backend to search, with its options.")],
    seed: Annotated[int | None, Option(metavar="N", help="Decides the graphs. By default a new one each time.")] = None,
    minutes: Annotated[float | None, Option(metavar="M", help="How long to search. By default 5.")] = None,
    count: Annotated[
        int | None, Option(metavar="N", help="Run this many graphs, which are the same on any machine and backend.")
    ] = None,
    op: Annotated[list[str] | None, Option(metavar="NAME", help="Only graphs with this operator. Repeatable.")] = None,
    domain: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Only graphs with an operator of this domain. By default ai.onnx. Repeatable."),
    ] = None,
    dtype: Annotated[
        list[str] | None, Option("--dtype", metavar="DTYPE", help="Only graphs with a value of this type. Repeatable.")
    ] = None,
    opset: Opset = None,
    claim: Annotated[
        Path | None, Option(metavar="FILE", help="Only graphs inside this claim. A refusal is then a fault.")
    ] = None,
    model: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Grow half the graphs around pieces of this model. Repeatable.")
    ] = None,
    specs: Specs = None,
    results: Annotated[
        Path | None, Option(metavar="FILE", help="Write the verdict of each graph that does not pass to this file.")
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where each finding gets a folder.")] = Path("search_findings"),
    profile: Profile = "default",
    expectations: Annotated[list[Path] | None, Option(metavar="PATH", help=HELP["expectations"])] = None,
    refusals: Refusals = None,
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
    workers: Annotated[
        int | None, Option(metavar="N", help="How many processes search. By default one a core.")
    ] = None,
) -> None:
    """Look for faults with random graphs. Exits with 1 if it finds one that is not known."""
    from opconform.generator.spec.definitions import definitions
    from opconform.harness.execution.limits import WorkerLimits
    from opconform.harness.settings import Settings
    from opconform.workflows.search import command
    from opconform.workflows.search.messages import SearchRequest
    from opconform.workflows.search.model_pieces import pieces_of

    if len(backend) > 1:
        raise UserError("a search takes one --backend; run one for each")
    limits = WorkerLimits(worker_timeout, worker_memory)
    settings = Settings(backend, profile, results, expectations or (), limits, workers, refusals=refusals or ())
    request = SearchRequest(
        seed=secrets.randbelow(10**9) if seed is None else seed,
        out=out,
        count=count,
        minutes=minutes,
        ops=op or (),
        domains=domain or (),
        dtypes=dtype or (),
        opset=opset,
        claim=claim,
        specs=specs or (),
        pieces=[piece for file in model or () for piece in pieces_of(file, definitions())],
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as from a CI job that is out of time
    raise typer.Exit(command.search(request, settings, typer.echo))


COMMANDS = {"search": search}
