"""What a worker says of a case."""

from dataclasses import dataclass
from typing import Any

from opconform.harness.process import Death
from opconform.harness.verdict import Outcome, Stage


@dataclass(frozen=True, slots=True)
class Reply:
    """A backend's response to one case. Without an outcome, its outputs are still to be compared."""

    outcome: Outcome | None
    stage: Stage
    message: str = ""
    outputs: Any = None
    signal: str = ""
    stderr: str = ""
    optimized_ops: tuple[str, ...] | None = None


def reply_of(death: Death, stage: Stage) -> Reply:
    return Reply(death.outcome, stage, death.message, None, death.signal, death.stderr)


def record(reply: Reply, replies: list[Reply], total: int) -> None:
    """What goes wrong before the model runs goes wrong for all its cases."""
    replies += [reply] * (1 if reply.stage == "run" else total - len(replies))
