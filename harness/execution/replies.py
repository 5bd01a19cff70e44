"""What a worker says of a case."""

from dataclasses import dataclass, replace
from typing import Any

from opconform.backends.worker.messages import Round
from opconform.backends.worker.wire import Packed
from opconform.harness.execution.process import Death
from opconform.harness.verdicts.verdict import Outcome, Stage, StrayDeath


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
    after: tuple[str, ...] = ()  # the cases whose calls a death needs before this one
    strays: tuple[StrayDeath, ...] = ()
    is_contradicted: bool = False  # a board left two answers
    is_untried: bool = False
    exception: str = ""
    rounds: tuple[Round, ...] = ()

    def __post_init__(self) -> None:
        if self.outputs and not self.rounds:
            object.__setattr__(self, "rounds", tuple(Round(*each) for each in self.outputs.items()))

    @classmethod
    def returning(cls, outputs: Packed) -> "Reply":
        return cls(None, "compare", outputs={"": outputs})


def reply_of(death: Death, stage: Stage) -> Reply:
    return Reply(death.outcome, stage, death.message, None, death.signal, death.stderr)


def record(reply: Reply, replies: list[Reply], total: int) -> None:
    """What goes wrong before the model runs goes wrong for all its cases."""
    replies.append(reply)
    if reply.stage in ("load", "compile"):
        replies += [replace(reply, strays=())] * (total - len(replies))
