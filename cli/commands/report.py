"""The command `report`, which writes the dashboard."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import Refusals


def report(
    results: Annotated[list[Path], Argument(metavar="RESULTS", help="The --results files of runs and searches.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where the site goes. Files of others in it are left alone.")],
    history: Annotated[Path | None, Option(metavar="DIR", help="A history, for the changes and the trend.")] = None,
    expectations: Annotated[
        list[Path] | None, Option(metavar="PATH", help="The run's own expectations, for their text. Repeatable.")
    ] = None,
    refusals: Refusals = None,
) -> None:
    """Write a static site that shows the results, with JUnit XML, a CSV support matrix and badges."""
    from opconform.generator.audit.coverage_cache import suite_coverage
    from opconform.reporting.site.build import build_site

    site = build_site(
        results, out, coverage=suite_coverage, history=history, expectations=expectations or (), refusals=refusals or ()
    )
    typer.echo("\n".join(site.lines()))


COMMANDS = {"report": report}
