"""What a worker makes of a backend's exceptions."""

import errno
import os

import pytest

from opconform.backends import NotRun, Refusal
from opconform.backends.worker.errors import failure_of_step
from opconform.backends.worker.messages import Died, Raised

REFUSALS = [Refusal("LookupError", "no kernel")]


def wrapped(cause):
    error = RuntimeError("it failed")
    error.__cause__ = cause
    return error


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (NotRun("no way in"), Raised("not_run", "no way in", "NotRun")),
        (IndexError("no kernel"), Raised("unsupported", "IndexError: no kernel", "IndexError")),
        (IndexError("oops"), Raised("error", "IndexError: oops", "IndexError", spoils_worker=True)),
        (
            wrapped(IndexError("no kernel")),
            Raised("unsupported", "RuntimeError: it failed (from IndexError: no kernel)", "RuntimeError"),
        ),
    ],
)
def test_only_an_error_spoils_a_fragile_worker(error, message):
    assert failure_of_step(error, REFUSALS, spoils_worker=True) == message


@pytest.mark.parametrize("error", [MemoryError(), RuntimeError("std::bad_alloc"), OSError(os.strerror(errno.EMFILE))])
def test_a_shortage_is_a_death(error):
    message = failure_of_step(error, REFUSALS)
    assert (type(message), message.where, message.cause.exception) == (Died, "worker", type(error).__name__)


def test_a_long_text_keeps_both_its_ends():
    text = failure_of_step(ValueError(f"first {'.' * 9999} last"), ()).text
    assert (text[:17], text[-4:], len(text)) == ("ValueError: first", "last", 2005)
