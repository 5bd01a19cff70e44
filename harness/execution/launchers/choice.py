"""Choosing how workers are started."""

import os
import sys

from opconform.common.errors import UserError, unknown
from opconform.harness.execution.launchers.fork_tree import ForkTree
from opconform.harness.execution.launchers.spawn_tree import SpawnTree

VARIABLE = "OPCONFORM_LAUNCHER"
_LAUNCHERS: dict[str, type[ForkTree | SpawnTree]] = {"fork": ForkTree, "spawn": SpawnTree}


def launcher() -> type[ForkTree | SpawnTree]:
    """The launcher that OPCONFORM_LAUNCHER names, or else the quickest that this system has.

    macOS has a fork, but its own libraries do not survive one, and it cannot hand an orphan to a keeper.
    """
    can_fork = sys.platform == "linux" and hasattr(os, "fork")
    name = os.environ.get(VARIABLE) or ("fork" if can_fork else "spawn")
    if name not in _LAUNCHERS:
        raise UserError(unknown(f"value of {VARIABLE}", name, list(_LAUNCHERS)))
    if name == "fork" and not can_fork:
        raise UserError(f"{VARIABLE}=fork works only on Linux")
    return _LAUNCHERS[name]
