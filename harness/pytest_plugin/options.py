"""The suite's flags in pytest. Paths stay text, since pytest-xdist sends the options to its workers."""

from pathlib import Path
from typing import Any

import pytest

from opconform.cases.selecting.filters import Selection
from opconform.common.flags import HELP
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.settings import Settings

_REPEATED: dict[str, Any] = {"action": "append", "default": []}
_FLAGS: dict[str, dict[str, Any]] = {
    "backend": _REPEATED,
    "op": _REPEATED,
    "domain": _REPEATED,
    "dtype": _REPEATED,
    "opset": {"type": int},
    "tier": {"default": "standard"},
    "case": _REPEATED,
    "specs": _REPEATED,
    "claim": {},
    "shard": {},
    "profile": {"default": "default"},
    "results": {},
    "resume": {"action": "store_true"},
    "expectations": _REPEATED,
    "refusals": _REPEATED,
    "worker-timeout": {"type": float, "default": WorkerLimits.seconds},
    "worker-memory": {"type": int, "default": WorkerLimits.memory_mib},
    "workers": {"type": int},
}


def add_options(parser: pytest.Parser) -> None:
    group = parser.getgroup("opconform")
    for flag, settings in _FLAGS.items():
        named: dict[str, Any] = {} if flag == "resume" else {"metavar": flag.upper()}
        group.addoption(f"--{flag}", dest=f"opconform_{flag}", help=HELP[flag], **named, **settings)
    group.addoption(
        "--progress",
        dest="opconform_progress",
        action="store_true",
        help="One line of progress in place of the dots, and only the first failures. -v switches it off.",
    )


def read_options(config: pytest.Config) -> tuple[Selection, Settings]:
    given: dict[str, Any] = {flag: config.getoption(f"opconform_{flag}") for flag in _FLAGS}
    selection = Selection(
        given["op"],
        given["dtype"],
        given["opset"],
        given["tier"],
        given["case"],
        [*map(Path, given["specs"])],
        None if given["claim"] is None else Path(given["claim"]),
        beyond_claim=True,
        shard=given["shard"],
        domains=given["domain"],
    )
    return selection, Settings(
        given["backend"],
        given["profile"],
        None if given["results"] is None else Path(given["results"]),
        [*map(Path, given["expectations"])],
        WorkerLimits(given["worker-timeout"], given["worker-memory"]),
        given["workers"],
        given["resume"],
        refusals=[*map(Path, given["refusals"])],
    )
