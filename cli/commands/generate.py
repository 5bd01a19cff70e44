"""Rendering specs, and checking them against ONNX."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from opconform.cli.options import Ops, Specs, Tier, selected_cases, selection_of


def generate(
    out: Annotated[Path, Option(metavar="DIR", help="Where the modules go.")] = Path("generated_tests"),
    specs: Specs = None,
    op: Ops = None,
    tier: Annotated[str, Option(metavar="TIER", help="standard, which holds smoke too, or full.")] = "standard",
    builtin: Annotated[bool, Option(help="Whether to render the suite's own specs.")] = True,
    claim: Annotated[Path | None, Option(hidden=True)] = None,
    holders: Annotated[bool, Option(hidden=True)] = True,
    check: Annotated[bool, Option("--check", help="Write nothing, and exit with 1 if DIR is out of date.")] = False,
) -> None:
    """Render the specs as pytest modules."""
    from opconform.claims.claim import load_claim
    from opconform.generator import output
    from opconform.generator.generate import generate as render

    if not check:
        output.check_folder(out)
    within = load_claim(claim) if claim else None
    generated = render(
        out,
        tier=tier,
        specs=specs or (),
        ops=op or (),
        holders=holders,
        builtin=builtin,
        claim=within,
        cached=not check,
    )
    for notice in generated.notices:
        typer.echo(f"note: {notice}", err=True)
    changed = (output.differences if check else output.write)(out, generated.files)
    if check and changed:
        typer.echo(f"{out} is out of date; run `make generate`. These differ: {', '.join(changed)}", err=True)
        raise typer.Exit(1)
    typer.echo(f"{out}: {generated.cases} cases of {generated.operators} operators; {len(changed)} files changed")


def schema() -> None:
    """Print the JSON Schema of a spec, for editors."""
    from opconform.generator.spec.language import spec_schema

    typer.echo(spec_schema(), nl=False)


def coverage(op: Ops = None, tier: Tier = "standard") -> None:
    """Count what the cases cover of onnx.defs, and name the rest. Exits with 1 if a spec leaves a gap unexplained."""
    from opconform.generator.audit.coverage import measure

    with selected_cases(selection_of(op, None, None, tier, None, None)) as cases:
        found = measure(cases, op or ())
    typer.echo("\n".join(found.lines()))
    raise typer.Exit(1 if found.missing else 0)


def selfcheck(op: Ops = None) -> None:
    """Run the references on ONNX's own single-node test vectors. Exits with 1 on an unexplained disagreement."""
    from opconform.generator.audit.selfcheck import check_vectors

    report = check_vectors(op or ())
    typer.echo("\n".join(report.lines()))
    raise typer.Exit(0 if report.is_clean else 1)


COMMANDS = {"generate": generate, "schema": schema, "coverage": coverage, "selfcheck": selfcheck}
