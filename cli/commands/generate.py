"""Rendering specs, and checking them against ONNX."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from opconform.cli.options import Domains, Ops, Specs, Tier, selection_of
from opconform.common.text import counted


def generate(
    out: Annotated[Path, Option(metavar="DIR", help="The folder for the modules.")] = Path("generated_tests"),
    specs: Specs = None,
    op: Ops = None,
    domain: Domains = None,
    tier: Annotated[str, Option(metavar="TIER", help="standard (which includes smoke) or full.")] = "standard",
    builtin: Annotated[bool, Option(help="Whether to include the suite's own specs, besides --specs.")] = True,
    check: Annotated[bool, Option("--check", help="Write nothing, and exit with 1 if DIR is out of date.")] = False,
) -> None:
    """Turn operator specs into pytest modules."""
    from opconform.generator import output
    from opconform.generator.generate import generate as render

    if not check:
        output.check_folder(out)
    generated = render(
        out, tier=tier, specs=specs or (), ops=op or (), domains=domain or (), builtin=builtin, cached=not check
    )
    for notice in generated.notices:
        typer.echo(f"note: {notice}", err=True)
    changed = (output.differences if check else output.write)(out, generated.files)
    if check and changed:
        typer.echo(f"{out} is out of date; run `make generate`. These differ: {', '.join(changed)}", err=True)
        raise typer.Exit(1)
    cases, operators = counted(generated.cases, "case"), counted(generated.operators, "operator")
    typer.echo(f"{out}: {cases} of {operators}; {counted(len(changed), 'file')} changed")


def schema() -> None:
    """Print the JSON Schema of a spec, for editors."""
    from opconform.generator.spec.language import spec_schema

    typer.echo(spec_schema(), nl=False)


def coverage(op: Ops = None, domain: Domains = None, tier: Tier = "standard") -> None:
    """Count what the cases cover of ONNX, and name the rest. Exits with 1 if a spec leaves a gap unexplained."""
    from opconform.cli.selecting import selected
    from opconform.generator.audit.coverage import lines_of, measure_domains
    from opconform.generator.audit.rules import measure_rules

    with selected(selection_of(op, None, None, tier, None, None, domain=domain)) as (suite, _):
        found = measure_domains(cases := suite.cases(), op or (), suite.selection.domains)
    rules = measure_rules(cases).lines() if suite.selection.is_whole_suite else ()
    typer.echo("\n".join([*lines_of(found), *rules]))
    raise typer.Exit(1 if any(each.missing for each in found.values()) else 0)


def selfcheck(op: Ops = None, domain: Domains = None) -> None:
    """Check the suite's answers against ONNX's own test vectors. Exits with 1 on an unexplained disagreement."""
    from opconform.generator.audit.selfcheck import check_vectors

    report = check_vectors(op or (), domains=domain or ())
    typer.echo("\n".join(report.lines()))
    raise typer.Exit(0 if report.is_clean else 1)


COMMANDS = {"generate": generate, "schema": schema, "coverage": coverage, "selfcheck": selfcheck}
