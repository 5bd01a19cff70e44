"""How a worker has died."""

import signal
from dataclasses import dataclass
from typing import Literal

from opconform.backends.worker.messages import Exited, Raised
from opconform.common.text import printable_lines
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.verdict import Stage


@dataclass
class Death(Exception):
    """A crash, a hang, or an error that came of running out of memory or file descriptors."""

    outcome: Literal["crash", "timeout", "error"]
    message: str
    signal: str = ""
    stderr: str = ""
    exception: str = ""  # the name of the class of an error
    is_for_memory: bool = False  # the worker was killed for passing the memory limit
    given_up_after: float = 0.0  # seconds, if the worker was killed before its time was up, which is not its fault

    def __post_init__(self) -> None:
        self.message, self.stderr = printable_lines(self.message), printable_lines(self.stderr)

    def reply(self, stage: Stage) -> Reply:
        """The reply of a case that is blamed for this death."""
        return Reply(
            self.outcome, stage, self.message, signal=self.signal, stderr=self.stderr, exception=self.exception
        )


def death_of(cause: Exited | Raised, printed: str = "") -> Death:
    """The death that a message reports. `printed` is the output that goes with an exception."""
    if isinstance(cause, Raised):
        return Death("error", cause.text, stderr=printed, exception=cause.exception)
    if cause.status >= 0:
        return Death("crash", f"the worker exited with status {cause.status}", stderr=cause.printed)
    number = -cause.status
    name = signal.Signals(number).name if number in set(signal.Signals) else f"signal {number}"
    return Death("crash", f"the worker died of {name}", name, cause.printed)
