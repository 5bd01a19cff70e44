"""Errors in what a user wrote or asked for. They are shown as a short message, without a traceback."""

import difflib
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager

from opconform.common.text import printable

_LONGEST = 200  # characters of a name that are shown and compared


class UserError(Exception):
    """Bad input or a wrong call."""


def unknown(kind: str, name: object, known: Iterable[object]) -> str:
    """A message that says that `name` is not a known `kind`, and offers the nearest that is."""
    names = {str(candidate).lower(): str(candidate) for candidate in known}
    name = printable(str(name)[:_LONGEST])  # a no-break space shows
    message = f"unknown {kind} '{name}'"
    if nearest := difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.5):
        return f"{message}; did you mean '{names[nearest[0]]}'?"
    if len(names) <= 16:
        return f"{message}; choose from: {', '.join(names.values())}" if names else f"{message}; there are none"
    return f"{message}; the nearest is '{names[difflib.get_close_matches(name.lower(), names, 1, 0)[0]]}'"


def check_known(
    kind: str, name: object, known: Collection[object], error: Callable[[str], Exception] = UserError
) -> None:
    """Raises `error`, with the message of `unknown`, unless the name is among the known ones."""
    if name not in known:
        raise error(unknown(kind, name, known))


@contextmanager
def os_errors(about: object) -> Iterator[None]:
    """Turns an OSError in the block into a UserError, which reads `about: the system's reason`."""
    try:
        yield
    except OSError as error:
        raise UserError(f"{about}: {error.strerror}") from None
