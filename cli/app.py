"""The commands. Each imports what it needs when called, so that `--help` and small runs start quickly."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import Cases, Dtypes, Ops, Opset, Specs, Tier
from opconform.harness.errors import UserError
from opconform.harness.flags import HELP, WORKER_MIB, WORKER_SECONDS

if TYPE_CHECKING:
    from opconform.harness.case import Case
    from opconform.harness.selection import Selection

app = typer.Typer(
    help="A conformance suite for ONNX backends.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def main() -> None:
    try:
        app(prog_name="opconform")
    except UserError as error:
        typer.echo(f"error: {error}", err=True)
        sys.exit(2)


def _selection(op: Ops, dtype: Dtypes, opset: Opset, tier: Tier, case: Cases, specs: Specs) -> "Selection":
    from opconform.harness.selection import Selection

    return Selection(op or (), dtype or (), opset, tier, case or (), specs or ())


@contextmanager
def _selected_cases(selection: "Selection") -> Iterator[list["Case"]]:
    from opconform.harness import paths
    from opconform.harness.suite import NOTHING_SELECTED, Suite

    with closing(Suite(paths.GENERATED, selection)) as suite:
        cases = list(suite.cases())
        for notice in (*suite.notices, *selection.notices):
            typer.echo(f"note: {notice}", err=True)
        if not cases:
            raise UserError(NOTHING_SELECTED)
        yield cases


@app.command()
def run(
    backend: Annotated[list[str] | None, Option(metavar="B", help=HELP["backend"])] = None,
    op: Ops = None,
    dtype: Dtypes = None,
    opset: Opset = None,
    tier: Tier = "standard",
    case: Cases = None,
    specs: Specs = None,
    profile: Annotated[str, Option(metavar="NAME", help=HELP["profile"])] = "default",
    results: Annotated[Path | None, Option(metavar="FILE", help=HELP["results"])] = None,
    expectations: Annotated[list[Path] | None, Option(metavar="PATH", help=HELP["expectations"])] = None,
    worker_timeout: Annotated[float, Option(metavar="SECONDS", help=HELP["worker-timeout"])] = WORKER_SECONDS,
    worker_memory: Annotated[int, Option(metavar="MIB", help=HELP["worker-memory"])] = WORKER_MIB,
    workers: Annotated[int | None, Option(metavar="N", help=HELP["workers"])] = None,
) -> None:
    """Run the suite. Exits with 0 if all is as expected, and with 1 if not."""
    from opconform.cli import running
    from opconform.harness.process import Limits
    from opconform.harness.session import Settings

    limits = Limits(worker_timeout, worker_memory)
    settings = Settings(backend or (), profile, results, expectations or (), limits, workers)
    raise typer.Exit(0 if running.run(_selection(op, dtype, opset, tier, case, specs), settings) else 1)


@app.command("list")
def list_cases(
    op: Ops = None,
    dtype: Dtypes = None,
    opset: Opset = None,
    tier: Tier = "standard",
    case: Cases = None,
    specs: Specs = None,
) -> None:
    """Print the id and the level of each case."""
    with _selected_cases(_selection(op, dtype, opset, tier, case, specs)) as cases:
        typer.echo("\n".join(f"{each.id}\t{each.level}" for each in cases))


@app.command()
def export(
    folder: Annotated[Path, Argument(metavar="DIR")],
    op: Ops = None,
    dtype: Dtypes = None,
    opset: Opset = None,
    tier: Tier = "standard",
    case: Cases = None,
    specs: Specs = None,
) -> None:
    """Write a folder for each case, in the layout of ONNX's test data."""
    from opconform.cli.running import with_progress
    from opconform.harness.export import export as write_cases

    with _selected_cases(_selection(op, dtype, opset, tier, case, specs)) as cases:
        write_cases(with_progress(cases), folder)
    typer.echo(f"{len(cases)} cases written to {folder}")


@app.command()
def backends() -> None:
    """List each backend with its version, or with why it is unavailable."""
    from opconform.harness.pool import survey

    found = survey()
    for name, state in found.items():
        typer.echo(f"{name:{max(map(len, found))}}  {state}")


@app.command()
def generate(
    out: Annotated[Path, Option(metavar="DIR", help="Where the modules go.")] = Path("generated_tests"),
    specs: Specs = None,
    op: Ops = None,
    tier: Annotated[str, Option(metavar="TIER", help="standard, which holds smoke too, or full.")] = "standard",
    builtin: Annotated[bool, Option(help="Whether to render the suite's own specs.")] = True,
    check: Annotated[bool, Option("--check", help="Write nothing, and exit with 1 if DIR is out of date.")] = False,
) -> None:
    """Render the specs as pytest modules."""
    from opconform.generator import output
    from opconform.generator.generate import generate as render

    generated = render(out, tier=tier, specs=specs or (), ops=op or (), builtin=builtin)
    for notice in generated.notices:
        typer.echo(f"note: {notice}", err=True)
    changed = (output.differences if check else output.write)(out, generated.files)
    if check and changed:
        typer.echo(f"{out} is out of date; run `make generate`. These differ: {', '.join(changed)}", err=True)
        raise typer.Exit(1)
    typer.echo(f"{out}: {generated.cases} cases of {generated.operators} operators; {len(changed)} files changed")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a spec, for editors."""
    from opconform.generator.generate import spec_schema

    typer.echo(spec_schema(), nl=False)


@app.command()
def coverage(op: Ops = None, tier: Tier = "standard") -> None:
    """Count what the cases cover of onnx.defs, and name the rest. Exits with 1 if a spec leaves a gap unexplained."""
    from opconform.generator.coverage import measure

    with _selected_cases(_selection(op, None, None, tier, None, None)) as cases:
        found = measure(cases, op or ())
    typer.echo("\n".join(found.lines()))
    raise typer.Exit(1 if found.missing else 0)


@app.command()
def selfcheck(op: Ops = None) -> None:
    """Run the references on ONNX's own single-node test vectors. Exits with 1 on an unexplained disagreement."""
    from opconform.generator.selfcheck import check_vectors

    report = check_vectors(op or ())
    typer.echo("\n".join(report.lines()))
    raise typer.Exit(0 if report.is_clean else 1)


@app.command()
def triage(
    results: Annotated[Path, Argument(metavar="RESULTS")],
    backend: Annotated[list[str] | None, Option(metavar="B", help="Only this backend. Repeatable.")] = None,
    op: Ops = None,
) -> None:
    """Group the unexpected verdicts of a results file by symptom, with the axes on which each shows."""
    from opconform.reporting.triage import triage as group

    typer.echo("\n".join(group(results, backend or (), op or ())))
