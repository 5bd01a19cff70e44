"""From a run to a claim, and from a claim to a certificate that others can check."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import Refusals, WorkerMemory, Workers, WorkerSeconds, settings_of
from opconform.common.errors import UserError
from opconform.common.flags import WORKER_MIB, WORKER_SECONDS
from opconform.common.text import printable

_Tier = Annotated[
    str | None, Option("--tier", metavar="TIER", help="How many cases to certify: full (the default), or standard.")
]
_Profile = Annotated[
    str | None,
    Option(
        "--profile", metavar="NAME", help="The bounds to certify: default, strict, tf32, fp16, bf16, or your own file."
    ),
]


def _say(text: str, *, err: bool = False) -> None:
    """Prints text that may hold the words of a backend, or of someone else's package."""
    typer.echo(printable(text, keep="\n"), err=err)


def claim(
    results: Annotated[list[Path], Argument(metavar="RESULTS", help="Files that `run --results` wrote.")],
    backend: Annotated[
        str | None, Option(metavar="B", help="The backend, as the results name it. Needed if they have several.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the claim here, and not to standard output.")
    ] = None,
    confirm: Annotated[
        bool, Option(help="Whether to run the draft's cases on the backend, and narrow it until they all pass.")
    ] = True,
    waive: Annotated[
        list[str] | None,
        Option(metavar="OP", help="Accept the waivers that are proposed for this operator. Repeat it, or give `all`."),
    ] = None,
    amend: Annotated[
        Path | None,
        Option(metavar="CLAIM", help="Keep this claim, but for what failed inside it and what --waive names."),
    ] = None,
    invalid_input: Annotated[
        bool, Option("--invalid-input", help="Claim invalid input too, for each operator that has no fault on it.")
    ] = False,
    refusals: Refusals = None,
    tier: _Tier = None,
    profile: _Profile = None,
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
    workers: Workers = None,
) -> None:
    """Draft a claim: the part of ONNX that a run shows a backend to get right.

    The draft is as wide as the results allow, and is ready for `opconform certify`. Its comments say why it
    leaves out the rest, and propose waivers.
    """
    from opconform.workflows.certify.drafting.command import DraftRequest, draft_claim
    from opconform.workflows.certify.drafting.file import check_draft_output, write_draft

    if out:
        check_draft_output(out, results)
    settings = settings_of(None, profile, worker_timeout, worker_memory, workers, refusals) if confirm else None
    request = DraftRequest(results, backend, tier or "full", profile, waive or (), amend, refusals or (), invalid_input)
    drafted = draft_claim(request, settings, partial(_say, err=True))
    try:
        if out:
            write_draft(out, drafted.text)
    except UserError:
        typer.echo(drafted.text, nl=False)  # it may have taken hours
        raise
    typer.echo(
        f"{out}: {drafted.operators} operator{'s' if drafted.operators > 1 else ''}\n" if out else drafted.text,
        nl=False,
    )
    raise typer.Exit(0 if drafted.holds else 1)


def certify(
    claim: Annotated[Path, Argument(metavar="CLAIM", help="A claim file, such as `opconform claim` drafts.")],
    backend: Annotated[str | None, Option(metavar="B", help="The backend to certify.")] = None,
    out: Annotated[
        Path, Option(metavar="DIR", help="The folder for the certificate, with its claim and its results.")
    ] = Path("certificate"),
    results: Annotated[
        Path | None,
        Option("--from", metavar="RESULTS", help="Run nothing, and certify these results of a run with --claim."),
    ] = None,
    tier: _Tier = None,
    profile: _Profile = None,
    seed: Annotated[
        int | None,
        Option(
            metavar="N",
            min=0,
            max=2**48 - 1,
            help="Draw the fresh cases from this seed, and not from a new one. The certificate then says so.",
        ),
    ] = None,
    refusals: Refusals = None,
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
    workers: Workers = None,
) -> None:
    """Run every case that a claim demands and some fresh ones, and write a certificate. Exits with 1 if any fails."""
    from opconform.workflows.certify import certifying

    if results is not None and (tier or refusals or seed is not None):
        raise UserError("with --from, the tier, the refusals and the seed are those of that run")
    if results is not None:
        raise typer.Exit(0 if certifying.certify_from(claim, out, results, backend, _say, profile or "") else 1)
    if backend is None:
        raise UserError("give the --backend to certify, or the results of a run with --from")
    settings = settings_of(backend, profile, worker_timeout, worker_memory, workers, refusals)
    raise typer.Exit(0 if certifying.certify(claim, out, tier or "full", settings, _say, seed) else 1)


def verify(
    package: Annotated[Path, Argument(metavar="DIR", help="The folder that `opconform certify` wrote.")],
    rerun: Annotated[
        bool, Option("--rerun", help="Also run a sample of its cases, and new ones, on the backend.")
    ] = False,
    sample: Annotated[int, Option(metavar="N", min=1, help="The number of cases for --rerun.")] = 1000,
    backend: Annotated[
        str | None, Option(metavar="B", help="The backend for --rerun. By default it is the certificate's.")
    ] = None,
    worker_timeout: WorkerSeconds = WORKER_SECONDS,
    worker_memory: WorkerMemory = WORKER_MIB,
) -> None:
    """Check that a certificate follows from its claim and its results. Exits with 1 if it does not."""
    from opconform.workflows.certify import verification

    if backend and not rerun:
        raise UserError("--backend is for --rerun")
    settings = settings_of(backend or None, None, worker_timeout, worker_memory)
    raise typer.Exit(0 if verification.verify(package, sample if rerun else 0, settings, _say) else 1)


COMMANDS = {"claim": claim, "certify": certify, "verify": verify}
