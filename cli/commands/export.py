"""Cases as files for a machine that cannot run the suite, and verdicts on the files that come back."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from opconform.cli.options import Cases, DemandedBy, Dtypes, Ops, Opset, Profile, Shard, Specs, Tier, selection_of
from opconform.common.errors import UserError
from opconform.common.flags import HELP

_FAILURES_SHOWN = 50


def export(
    folder: Annotated[Path, Argument(metavar="DIR")],
    op: Ops = None,
    dtype: Dtypes = None,
    opset: Opset = None,
    tier: Tier = "standard",
    case: Cases = None,
    specs: Specs = None,
    claim: DemandedBy = None,
    shard: Shard = None,
) -> None:
    """Write a folder for each case, in the layout of ONNX's test data."""
    from opconform.common import paths
    from opconform.common.progress import with_progress
    from opconform.harness.boards.export import export as write_cases
    from opconform.harness.boards.manifest import Manifest
    from opconform.harness.suite import NOTHING_SELECTED, Suite

    selection = selection_of(op, dtype, opset, tier, case, specs, claim, shard)
    with closing(Suite(paths.GENERATED, selection)) as suite:
        if not (cases := list(suite.cases())):
            raise UserError(NOTHING_SELECTED)
        for notice in (*suite.notices, *selection.notices):
            typer.echo(f"note: {notice}", err=True)
        write_cases(with_progress(cases), folder, Manifest.of(suite, selection, len(cases)))
    typer.echo(f"{len(cases)} cases written to {folder}")


def judge(
    folder: Annotated[Path, Argument(metavar="DIR")],
    backend: Annotated[str, Option(metavar="NAME", help="What the results call the backend.")] = "board",
    backend_version: Annotated[str, Option(metavar="VERSION", help="Its version.")] = "unknown",
    device: Annotated[str, Option(metavar="NAME", help="The hardware that it ran on.")] = "unknown",
    results: Annotated[Path | None, Option(metavar="FILE", help=HELP["results"])] = None,
    profile: Profile = "default",
    expectations: Annotated[list[Path] | None, Option(metavar="PATH", help=HELP["expectations"])] = None,
    specs: Specs = None,
    claim: Annotated[Path | None, Option(metavar="FILE", help="The export's claim, if it has moved.")] = None,
) -> None:
    """Judge the outputs that a board left in an export. Exits with 0 if all is as expected, and with 1 if not."""
    from opconform.common import paths
    from opconform.common.progress import with_progress
    from opconform.harness.boards.export import folder_name
    from opconform.harness.boards.judge import Export
    from opconform.harness.boards.manifest import manifest_of
    from opconform.harness.execution.identity import Subject
    from opconform.harness.run_log import RunLog
    from opconform.harness.settings import Settings
    from opconform.harness.suite import Suite

    if not backend.strip():
        raise UserError("--backend: give a name")
    manifest = manifest_of(folder)
    selection = manifest.selection(specs or [], claim)
    settings = Settings([backend], profile, results, expectations or ())
    subject = Subject(backend, backend_version, device, builtin=backend)
    with (
        closing(Suite(paths.GENERATED, selection)) as suite,
        closing(RunLog(suite, selection, settings, [subject])) as run_log,
    ):
        cases = list(suite.cases())
        exported = Export(folder, manifest, of_another_suite=manifest.suite != suite.digest())
        exported.check_selection(suite, cases)
        exported.check_files(with_progress(cases))
        for notice in (*suite.notices, *exported.notices(cases), *run_log.notices):
            typer.echo(f"note: {notice}")
        run_log.begin(len(cases))
        untouched, unexpected = exported.is_untouched(cases), 0
        for case in with_progress(cases):
            run_log.enter(verdict := exported.verdict(case, backend, run_log.profile))
            unexpected += verdict.is_unexpected and not untouched
            if verdict.is_unexpected and 0 < unexpected <= _FAILURES_SHOWN:
                explained = verdict.explain(backend_version, "").removesuffix("rerun:  ")
                typer.echo(f"{explained}files:  {folder / folder_name(case)}\n")
        if unexpected > _FAILURES_SHOWN:
            typer.echo(f"... and {unexpected - _FAILURES_SHOWN} more; --results FILE records them all")
        typer.echo("\n".join(run_log.summary()))
        if untouched:
            typer.echo(f"no case in {folder} has an output or an outcome.txt, so this run is not green")
        raise typer.Exit(0 if run_log.is_green and not untouched else 1)


COMMANDS = {"export": export, "judge": judge}
