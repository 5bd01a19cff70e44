"""A failing case as a bug report."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import Profile, Specs, WorkerMemory, WorkerSeconds
from opconform.common.errors import UserError
from opconform.common.flags import WORKER_MIB, WORKER_SECONDS


def repro(
    case: Annotated[str, Argument(metavar="ID")],
    backend: Annotated[str, Option(metavar="B", help="The backend that fails it, with its options.")],
    out: Annotated[Path | None, Option(metavar="DIR", help="A new folder. By default it is named for the id.")] = None,
    shrink_seconds: Annotated[float, Option(metavar="SECONDS", help="The time for shrinking; 0 for none.")] = 60,
    specs: Specs = None,
    claim: Annotated[
        Path | None, Option(metavar="FILE", help="Look among its cases too. A refusal inside it is a fault.")
    ] = None,
    profile: Profile = "default",
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
) -> None:
    """Shrink a failing case, and write a script that shows it and a bug report. Exits with 1 if it shows no fault."""
    from opconform.claims.claim import load_claim
    from opconform.common.text import printable
    from opconform.harness.boards.export import folder_name
    from opconform.harness.execution.backend import start_backends
    from opconform.harness.execution.process import Limits
    from opconform.harness.settings import Settings
    from opconform.oracle.profiles import load_profile
    from opconform.workflows.repro.finding import find_case
    from opconform.workflows.repro.reproduce import NoFault, reproduce
    from opconform.workflows.repro.subject import Subject

    if not shrink_seconds >= 0:
        raise UserError(f"--shrink-seconds {shrink_seconds}: give zero or more")
    limits, bounds = Settings(limits=Limits(worker_timeout, worker_memory)).limits, load_profile(profile)
    claimed = load_claim(claim) if claim else None
    found, relatives = find_case(case, specs or (), claim)
    folder = out or Path(f"repro_{folder_name(found)}")
    (started,), _ = start_backends([backend], limits, 1, plain=True)
    with closing(started), closing(Subject(started, bounds, claimed)) as subject:
        try:
            for line in reproduce(found, relatives, subject, folder, limits, shrink_seconds):
                typer.echo(printable(line))
        except NoFault as why:
            typer.echo(f"nothing to reproduce: {printable(why)}")
            raise typer.Exit(1) from None


COMMANDS = {"repro": repro}
