"""Turning a backend's exception into the message that reports it."""

from __future__ import annotations

import errno
import os
from collections.abc import Sequence

from opconform.backends.adapter import Crashed, NotRun, Refusal, Unavailable, UnknownName
from opconform.backends.worker.messages import CannotStart, Died, NoSuchName, Raised, RuntimeDied

_LONGEST_TEXT = 2000
# What runtimes say when they run out of memory, file descriptors or threads.
_SHORTAGES = ("bad_alloc", "out of memory", os.strerror(errno.ENOMEM), os.strerror(errno.EMFILE), "start new thread")


def failure_to_start(error: Exception, install_advice: str) -> CannotStart | NoSuchName:
    """The message for an exception that came while the backend was imported or its adapter was made."""
    if isinstance(error, UnknownName):
        return NoSuchName(*error.args)
    if isinstance(error, (Unavailable, Crashed)):
        return CannotStart(str(error), shows_printed=isinstance(error, Crashed))
    if isinstance(error, ImportError) and install_advice:
        return CannotStart(f"{_describe(error)}; {install_advice}")
    return CannotStart(_describe(error))


def failure_of_step(error: Exception, refusals: Sequence[Refusal], *, spoils_worker: bool = False) -> Raised | Died:
    """The message for an exception that came while a model was loaded, compiled or run.

    A shortage counts as a death, since earlier cases may have leaked what is missing. `spoils_worker` holds only for an
    error, as a refusal does no harm.
    """
    if isinstance(error, Crashed):
        return Died(RuntimeDied(str(error), error.signal), "worker")
    name = type(error).__name__
    if isinstance(error, NotRun):
        return Raised("not_run", str(error), name)
    text = _describe(error)
    if any(refusal.matches(error) for refusal in refusals):
        return Raised("unsupported", text, name)
    raised = Raised("error", text, name, spoils_worker)
    if isinstance(error, MemoryError) or any(words in text for words in _SHORTAGES):
        return Died(raised, "worker")
    return raised


def _describe(error: BaseException) -> str:
    """The exception as text, with its cause, which a runtime's own wrapper often hides."""
    text = f"{type(error).__name__}: {str(error).strip()}".removesuffix(": ")
    if error.__cause__ is not None and str(error.__cause__) not in text:
        text += f" (from {type(error.__cause__).__name__}: {str(error.__cause__).strip()})"
    half = _LONGEST_TEXT // 2
    return text if len(text) <= _LONGEST_TEXT else f"{text[:half]} ... {text[-half:]}"
