"""How a worker has died."""

import signal
from dataclasses import dataclass
from typing import Literal

from opconform.backends.worker.messages import Exited, Raised, RuntimeDied
from opconform.common.text import printable_lines
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.verdict import Stage

# The exceptions with which Windows ends a process, and the signal of the same fault elsewhere. An expectation or a
# verdict names the signal, so that it means the same on every system.
_WINDOWS_FAULTS = {
    0xC0000005: "SIGSEGV",  # an access violation
    0xC00000FD: "SIGSEGV",  # a stack overflow
    0xC0000006: "SIGBUS",  # a page of a mapped file that cannot be read
    0xC000001D: "SIGILL",
    0xC0000094: "SIGFPE",  # an integer division by zero
    0xC0000095: "SIGFPE",  # the same instruction's overflow
    0xC0000374: "SIGABRT",  # a damaged heap
    0xC0000409: "SIGABRT",  # `abort`, and every other fast failure
    0x80000003: "SIGTRAP",
}
_FAULTS = ("SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE", "SIGABRT", "SIGTRAP")  # which a program brings on itself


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

    @property
    def may_be_lost_link(self) -> bool:
        """Whether a linked backend could die so through no fault of its runtime's."""
        return self.outcome != "error" and not self.is_for_memory and self.signal not in _FAULTS

    def reply(self, stage: Stage) -> Reply:
        """The reply of a case that is blamed for this death."""
        return Reply(
            self.outcome, stage, self.message, signal=self.signal, stderr=self.stderr, exception=self.exception
        )


def death_of(cause: Exited | Raised | RuntimeDied, printed: str = "") -> Death:
    """The death that a message reports. `printed` is the output that goes with any cause but an exit."""
    if isinstance(cause, RuntimeDied):
        return Death("crash", cause.text, cause.signal, printed)
    if isinstance(cause, Raised):
        return Death("error", cause.text, stderr=printed, exception=cause.exception)
    if name := _WINDOWS_FAULTS.get(cause.status):
        return Death("crash", f"the worker died of {name} (exception 0x{cause.status:X})", name, cause.printed)
    if cause.status >= 0:
        return Death("crash", f"the worker exited with status {cause.status}", stderr=cause.printed)
    number = -cause.status
    name = signal.Signals(number).name if number in set(signal.Signals) else f"signal {number}"
    return Death("crash", f"the worker died of {name}", name, cause.printed)


def is_fatal_fault(status: int) -> bool:
    """Whether an exit status says that a signal, or an exception of Windows, ended the process."""
    return status < 0 or status in _WINDOWS_FAULTS
