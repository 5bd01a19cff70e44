"""The options that several commands take."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from opconform.common.errors import UserError
from opconform.common.flags import HELP

if TYPE_CHECKING:
    from opconform.cases.filters import Selection
    from opconform.cases.rows import RowCase

Ops = Annotated[list[str] | None, Option("--op", metavar="NAME", help=HELP["op"])]
Dtypes = Annotated[list[str] | None, Option("--dtype", metavar="DTYPE", help=HELP["dtype"])]
Opset = Annotated[int | None, Option("--opset", metavar="N", help=HELP["opset"])]
Tier = Annotated[str, Option("--tier", metavar="TIER", help=HELP["tier"])]
Cases = Annotated[list[str] | None, Option("--case", metavar="ID", help=HELP["case"])]
Specs = Annotated[list[Path] | None, Option("--specs", metavar="DIR", help=HELP["specs"])]
DemandedBy = Annotated[
    Path | None, Option("--claim", metavar="FILE", help="The cases that this claim demands, in place of the suite's.")
]
Shard = Annotated[str | None, Option("--shard", metavar="I/N", help=HELP["shard"])]
Profile = Annotated[str, Option("--profile", metavar="NAME", help=HELP["profile"])]
WorkerSeconds = Annotated[float, Option("--worker-timeout", metavar="SECONDS", help=HELP["worker-timeout"])]
WorkerMemory = Annotated[int, Option("--worker-memory", metavar="MIB", help=HELP["worker-memory"])]
Workers = Annotated[int | None, Option("--workers", metavar="N", help=HELP["workers"])]


def selection_of(
    op: Ops,
    dtype: Dtypes,
    opset: Opset,
    tier: Tier,
    case: Cases,
    specs: Specs,
    claim: DemandedBy = None,
    shard: Shard = None,
) -> "Selection":
    from opconform.cases.filters import Selection

    return Selection(op or (), dtype or (), opset, tier, case or (), specs or (), claim, shard=shard)


@contextmanager
def selected_cases(selection: "Selection") -> Iterator[list["RowCase"]]:
    from opconform.common import paths
    from opconform.harness.suite import NOTHING_SELECTED, Suite

    with closing(Suite(paths.GENERATED, selection)) as suite:
        cases = list(suite.cases())
        for notice in (*suite.notices, *selection.notices):
            typer.echo(f"note: {notice}", err=True)
        if not cases:
            raise UserError(NOTHING_SELECTED)
        yield cases
