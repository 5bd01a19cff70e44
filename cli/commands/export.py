"""For a machine that cannot run the suite: cases as files, verdicts on those that come back, and a C header."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from opconform.cli.options import (
    Cases,
    DemandedBy,
    Domains,
    Dtypes,
    Ops,
    Opset,
    Profile,
    Refusals,
    Shard,
    Specs,
    Tier,
    selection_of,
)
from opconform.common.errors import UserError
from opconform.common.flags import HELP
from opconform.common.text import counted


def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to write the cases in.")],
    op: Ops = None,
    domain: Domains = None,
    dtype: Dtypes = None,
    opset: Opset = None,
    tier: Tier = "standard",
    case: Cases = None,
    specs: Specs = None,
    claim: DemandedBy = None,
    shard: Shard = None,
    layout: Annotated[
        Literal["board", "onnx"],
        Option(help="board: every case, for `opconform judge`. onnx: those that ONNX's own runners can judge."),
    ] = "board",
    profile: Annotated[
        str, Option(metavar="NAME", help="The profile that the tolerance files follow: a name, or a YAML file.")
    ] = "default",
) -> None:
    """Write a folder for each case, in the layout of ONNX's test data."""
    from opconform.cli.selecting import selected, show_notes
    from opconform.common.progress import with_progress
    from opconform.harness.boards.export import export as write_cases
    from opconform.harness.boards.manifest import Manifest
    from opconform.oracle.profiles import load_profile

    bounds = load_profile(profile)
    selection = selection_of(op, dtype, opset, tier, case, specs, claim, shard, domain)
    with selected(selection) as (suite, cases):
        manifest = Manifest.of(suite.origin, selection, len(cases))
        manifest = manifest.model_copy(update={"layout": layout, "profile": bounds.name})
        unjudged = write_cases(with_progress(cases, "exporting"), folder, manifest, bounds)
    left_out = unjudged.most_common() if layout == "onnx" else []
    written = len(cases) - sum(count for _, count in left_out)
    reasons = [f"{count} left out, since {reason}" for reason, count in left_out]
    if not written and left_out:
        raise UserError(f"ONNX's runners can judge none of these cases: {'; '.join(reasons)}")
    typer.echo("\n".join([f"{counted(written, 'case')} written to {folder}", *reasons]))
    if unjudged and layout == "board":
        note = f"only `opconform judge` can judge {unjudged.total()} of them; for another judge, add --layout onnx"
        show_notes([note], err=True)


def judge(
    folder: Annotated[
        Path,
        Argument(
            metavar="DIR", help="A folder that `opconform export` wrote, with the outputs that a board has added."
        ),
    ],
    backend: Annotated[str, Option(metavar="NAME", help="What the results call the backend.")] = "board",
    backend_version: Annotated[str, Option(metavar="VERSION", help="Its version.")] = "unknown",
    device: Annotated[str, Option(metavar="NAME", help="The hardware that it ran on.")] = "unknown",
    results: Annotated[Path | None, Option(metavar="FILE", help=HELP["results"])] = None,
    profile: Profile = "default",
    expectations: Annotated[list[Path] | None, Option(metavar="PATH", help=HELP["expectations"])] = None,
    refusals: Refusals = None,
    specs: Specs = None,
    claim: Annotated[Path | None, Option(metavar="FILE", help="The export's claim, if it has moved.")] = None,
) -> None:
    """Judge the outputs that a board left in an export. Exits with 0 if all is as expected, and with 1 if not."""
    from opconform.cli.judging import judge_board
    from opconform.harness.execution.backend_info import BackendInfo
    from opconform.harness.settings import Settings

    if not backend.strip():
        raise UserError("--backend: give a name")
    info = BackendInfo(backend, backend_version, device, builtin=backend, board=True)
    settings = Settings([backend], profile, results, expectations or (), refusals=refusals or ())
    raise typer.Exit(0 if judge_board(folder, info, settings, specs or [], claim) else 1)


def c_header() -> None:
    """Print opconform.h, which connects a runtime in C or C++ to --backend exec."""
    from opconform.common import paths

    typer.echo((paths.TEMPLATES / "runners" / "opconform.h").read_text(encoding="utf-8"), nl=False)


COMMANDS = {"export": export, "judge": judge, "c-header": c_header}
