"""Writing output files: never over a file that opconform did not write, and never by halves."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO

from opconform.common.errors import UserError

_HEAD_BYTES = 2**16


def real_path(path: Path) -> Path:
    """Where a path leads, through any links. Unlike `Path.resolve`, it does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def head_of(path: Path) -> str:
    """The start of a file as text, with plain line ends and no byte order mark. It is enough to tell whose it is."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_HEAD_BYTES)


def check_output(path: Path, what: str, is_ours: Callable[[Path], bool], *, inputs: Iterable[Path] = ()) -> None:
    """Raises UserError unless a file may be written at `path`. Call it before the work, so that none is wasted.

    A file that is there already must be empty or pass `is_ours`, and must not be one of the command's `inputs`, under
    any name. `what` names the output in the message, as in "the results". A pipe or a device is always allowed.
    """
    try:
        if path.is_dir():
            raise UserError(f"cannot write {what} to {path}: it is a folder")
        if not (nearest := next(each for each in real_path(path).parents if each.exists())).is_dir():
            raise UserError(f"cannot write {what} to {path}: {nearest} is not a folder")
        if not path.is_file():
            return
        if any(each.exists() and each.samefile(path) for each in inputs):
            raise UserError(f"cannot write {what} to {path}: it is also an input of this command")
        if path.stat().st_size and not is_ours(path):
            raise UserError(f"cannot write {what} to {path}: that would replace a file that this command did not write")
    except OSError as error:
        raise UserError(f"cannot write {what} to {path}: {error.strerror}") from None


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` if the block ends well. Raises OSError.

    A link at `path` stays a link, and leads to the new file. A pipe or a device is written to as it is.
    """
    if path.exists() and not path.is_file():
        with path.open("wb") as file:
            yield file
        return
    target = real_path(path)
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.new")
    try:
        with draft.open("xb") as file:
            yield file
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
