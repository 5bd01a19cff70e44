"""The options that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Option

from opconform.harness.flags import HELP

Ops = Annotated[list[str] | None, Option("--op", metavar="NAME", help=HELP["op"])]
Dtypes = Annotated[list[str] | None, Option("--dtype", metavar="DTYPE", help=HELP["dtype"])]
Opset = Annotated[int | None, Option("--opset", metavar="N", help=HELP["opset"])]
Tier = Annotated[str, Option("--tier", metavar="TIER", help=HELP["tier"])]
Cases = Annotated[list[str] | None, Option("--case", metavar="ID", help=HELP["case"])]
Specs = Annotated[list[Path] | None, Option("--specs", metavar="DIR", help=HELP["specs"])]
