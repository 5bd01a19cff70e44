"""Cases as files, for a machine that cannot run the suite."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from opconform.cli.options import Cases, Dtypes, Ops, Opset, Specs, Tier, selected_cases, selection_of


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

    with selected_cases(selection_of(op, dtype, opset, tier, case, specs)) as cases:
        write_cases(with_progress(cases), folder)
    typer.echo(f"{len(cases)} cases written to {folder}")


COMMANDS = {"export": export}
