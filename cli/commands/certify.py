"""From a run to a claim, and from a claim to a certificate that others can check."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import WorkerMemory, Workers, WorkerSeconds
from opconform.common.errors import UserError
from opconform.common.flags import WORKER_MIB, WORKER_SECONDS

_Tier = Annotated[
    str | None, Option("--tier", metavar="TIER", help="Of the certificate: full, the default, or standard.")
]
_Profile = Annotated[str | None, Option("--profile", metavar="NAME", help="Of the certificate: default or strict.")]


def claim(
    results: Annotated[list[Path], Argument(metavar="RESULTS...")],
    backend: Annotated[str | None, Option(metavar="B", help="The backend, as the results name it.")] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the claim here, and not to standard output.")
    ] = None,
    confirm: Annotated[bool, Option(help="Whether to run the certificate's cases, and narrow until they pass.")] = True,
    tier: _Tier = None,
    profile: _Profile = None,
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
    workers: Workers = None,
) -> None:
    """Draft the widest simple claim that a run supports."""
    from opconform.common.files import check_output, replacing
    from opconform.common.text import printable
    from opconform.harness.execution.process import Limits
    from opconform.harness.settings import Settings
    from opconform.workflows.certify import runs as certifying
    from opconform.workflows.certify.confirming import Confirmation
    from opconform.workflows.certify.drafting import Evidence, as_yaml, is_unedited_draft
    from opconform.workflows.certify.examination import unexplained

    def say(words: str) -> None:
        typer.echo(printable(words, keep="\n"), err=True)

    certifying.check_tier(tier := tier or "full")
    if out and not out.parent.is_dir():
        raise UserError(f"--out {out}: give a file in a folder that exists")
    if out:
        check_output(out, "the claim", is_unedited_draft, inputs=results)
    evidence = Evidence()
    evidence.read(results, backend)
    label, draft = evidence.backend["name"], evidence.draft()
    state, status = "It has not been tried on the cases that a certificate adds.", 0
    if confirm and (backend or certifying.is_safe_to_start(label)):
        say(f"Trying the draft on {label}, at the {tier} tier. --no-confirm skips this.")
        settings = Settings([label], profile or "default", limits=Limits(worker_timeout, worker_memory), jobs=workers)
        confirmation = Confirmation(evidence, tier, settings, say)
        draft, state = confirmation.draft(), f"It held at the {tier} tier."
        if confirmation.deaths:
            say(f"No run like this can be certified, since {unexplained(confirmation.deaths)}")
            state, status = f"It did not hold at the {tier} tier: a worker died with no case to blame.", 1
    elif confirm:
        say(f"note: a certificate adds cases to the run's. To try the draft on those too, add --backend {label}")
    text = as_yaml(draft, f"Drafted for {label} {evidence.backend.get('version', '')}. {state}")
    if out is None:
        typer.echo(text, nl=False)
        raise typer.Exit(status)
    try:
        check_output(out, "the claim", is_unedited_draft)  # again, since the trial may have taken hours
        with replacing(out) as file:
            file.write(text.encode())
    except (OSError, UserError) as error:
        typer.echo(text, nl=False)
        problem = f"cannot write to {out}: {error.strerror}" if isinstance(error, OSError) else str(error)
        raise UserError(problem) from None
    typer.echo(f"{out}: {len(draft['operators'])} operators")
    raise typer.Exit(status)


def certify(
    claim: Annotated[Path, Argument(metavar="CLAIM")],
    backend: Annotated[str | None, Option(metavar="B", help="The backend to certify.")] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where the package goes.")] = Path("certificate"),
    results: Annotated[
        Path | None, Option("--from", metavar="RESULTS", help="Certify this run, made with the claim, and run nothing.")
    ] = None,
    tier: _Tier = None,
    profile: _Profile = None,
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
    workers: Workers = None,
) -> None:
    """Run every case that a claim demands, and write a certificate. Exits with 1 if the claim does not hold."""
    from opconform.harness.execution.process import Limits
    from opconform.harness.settings import Settings
    from opconform.workflows.certify import runs as certifying

    if results is not None and (tier or profile):
        raise UserError("with --from, the tier and the profile are those of that run")
    if results is not None:
        raise typer.Exit(0 if certifying.certify_from(claim, out, results, backend) else 1)
    if backend is None:
        raise UserError("give the --backend to certify, or the results of a run with --from")
    settings = Settings([backend], profile or "default", limits=Limits(worker_timeout, worker_memory), jobs=workers)
    raise typer.Exit(0 if certifying.certify(claim, out, tier or "full", settings) else 1)


def verify(
    package: Annotated[Path, Argument(metavar="DIR")],
    rerun: Annotated[bool, Option("--rerun", help="Also repeat a random sample on the backend.")] = False,
    sample: Annotated[int, Option(metavar="N", min=1, help="The size of that sample.")] = 1000,
    backend: Annotated[str | None, Option(metavar="B", help="For --rerun; by default the certificate's.")] = None,
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
) -> None:
    """Check a certificate's package against the cases that its claim demands. Exits with 1 if it does not hold."""
    from opconform.harness.execution.process import Limits
    from opconform.harness.settings import Settings
    from opconform.workflows.certify import runs as certifying

    if backend and not rerun:
        raise UserError("--backend is for --rerun")
    settings = Settings([backend] if backend else [], limits=Limits(worker_timeout, worker_memory))
    raise typer.Exit(0 if certifying.verify(package, sample * rerun, settings) else 1)


COMMANDS = {"claim": claim, "certify": certify, "verify": verify}
