"""The options that several commands take."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from opconform.common.flags import HELP

if TYPE_CHECKING:
    from opconform.cases.selecting.filters import Selection
    from opconform.harness.settings import Settings

Ops = Annotated[list[str] | None, Option("--op", metavar="NAME", help=HELP["op"])]
Domains = Annotated[list[str] | None, Option("--domain", metavar="NAME", help=HELP["domain"])]
Dtypes = Annotated[list[str] | None, Option("--dtype", metavar="DTYPE", help=HELP["dtype"])]
Opset = Annotated[int | None, Option("--opset", metavar="N", help=HELP["opset"])]
Tier = Annotated[str, Option("--tier", metavar="TIER", help=HELP["tier"])]
Cases = Annotated[list[str] | None, Option("--case", metavar="ID", help=HELP["case"])]
Specs = Annotated[list[Path] | None, Option("--specs", metavar="DIR", help=HELP["specs"])]
DemandedBy = Annotated[
    Path | None, Option("--claim", metavar="FILE", help="A claim file. Takes the cases that it demands, and no others.")
]
Shard = Annotated[str | None, Option("--shard", metavar="I/N", help=HELP["shard"])]
Profile = Annotated[str, Option("--profile", metavar="NAME", help=HELP["profile"])]
Refusals = Annotated[list[Path] | None, Option("--refusals", metavar="PATH", help=HELP["refusals"])]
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
    domain: Domains = None,
) -> "Selection":
    from opconform.cases.selecting.filters import Selection

    return Selection(
        op or (), dtype or (), opset, tier, case or (), specs or (), claim, shard=shard, domains=domain or ()
    )


def settings_of(
    backend: str | None,
    profile: str | None,
    seconds: float,
    memory_mib: int,
    workers: int | None = None,
    refusals: Refusals = None,
) -> "Settings":
    """The settings of a command that takes at most one backend."""
    from opconform.harness.execution.limits import WorkerLimits
    from opconform.harness.settings import Settings

    backends = [] if backend is None else [backend]
    limits = WorkerLimits(seconds, memory_mib)
    return Settings(backends, profile or "default", limits=limits, jobs=workers, refusals=refusals or ())
