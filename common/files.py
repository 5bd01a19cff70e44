"""Writing output files: never over a file that opconform did not write, and never by halves.

New content always goes to a hidden draft named `.NAME.RANDOM.new`, which then takes the place of NAME.
"""

import ctypes
import os
import secrets
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from opconform.common.errors import UserError, os_errors

_HEAD_BYTES = 2**16
_ARRIVING = ".opconform-package"  # inside a folder: a whole set of new files that have yet to take their places
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2  # constants of Linux's renameat2


def real_path(path: Path) -> Path:
    """The path with all its links followed. Unlike `Path.resolve`, it does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def head_of(path: Path) -> str:
    """The start of a file as text, with plain line ends and no byte order mark. It shows what wrote the file."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_HEAD_BYTES)


def writing(what: str, path: Path) -> AbstractContextManager[None]:
    """Turns an OSError in the block into a UserError. `what` names the output, as in "the results"."""
    return os_errors(f"cannot write {what} to {path}")


def check_output(path: Path, what: str, is_ours: Callable[[Path], bool], *, inputs: Iterable[Path] = ()) -> None:
    """Raises UserError unless a file may be written at `path`. Call it before the work, so that none is wasted.

    A file that is there already must be empty or pass `is_ours`, and must not be one of the command's `inputs`, under
    any name. A pipe or a device is always allowed.
    """
    with writing(what, path):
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


@contextmanager
def replacing(path: Path, *, durable: bool = False) -> Iterator[IO[bytes]]:
    """Opens a file that takes the place of `path` if the block ends well, and makes its folder. Raises OSError.

    A link at `path` stays a link, and leads to the new file. A pipe or a device is written to as it is.
    With `durable`, the new file is on the disk when the block ends, and a power cut leaves either it or the old one.
    """
    if path.exists() and not path.is_file():
        with path.open("wb") as file:
            yield file
        return
    with _drafting(path) as draft, draft.open("xb") as file:
        yield file
        if durable:
            file.flush()
            os.fsync(file.fileno())
    if durable:
        with suppress(OSError):  # Windows and some file systems cannot sync a folder
            descriptor = os.open(draft.parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def replace_file(path: Path, content: bytes, *, durable: bool = False) -> None:
    """Like `replacing`, for content that is at hand."""
    with replacing(path, durable=durable) as file:
        file.write(content)


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Writes a draft of every file before it replaces any, so that a full disk changes nothing. Raises OSError."""
    with ExitStack() as drafts:
        for path, content in reversed(list(contents.items())):  # the stack ends them last first
            drafts.enter_context(_drafting(path)).write_bytes(content)


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    """Gives the path of a draft, which the block must write, and then moves the draft to `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    target = real_path(path)
    draft = target.with_name(_draft_name(target))
    try:
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _draft_name(path: Path) -> str:
    return f".{path.name}.{secrets.token_hex(4)}.new"


@contextmanager
def replacing_folder(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """Gives an empty folder in which to write the files `names`, which then replace those in `folder` as one set.

    The folder's other files stay. Where the system can, the two folders are swapped in one step. Elsewhere the files
    move in one by one, and after a kill `finish_replacing` moves the rest. Raises OSError.
    """
    folder = real_path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    swappable = _can_swap(folder)
    draft = (folder.parent if swappable else folder) / _draft_name(folder)
    draft.mkdir()
    try:
        yield draft
        if not (swappable and _swap(draft, folder, names)):
            draft.rename(folder / _ARRIVING)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    finish_replacing(folder, names)


def finish_replacing(folder: Path, names: Sequence[str]) -> None:
    """Moves in the files that `replacing_folder` left waiting, if any. Call it before the folder is read or written.

    Old and new files never stand together, and the last of `names` is there only when all the others are.
    """
    arriving = folder / _ARRIVING
    if not arriving.is_dir() or arriving.is_symlink():
        return
    with os_errors(f"cannot move the package in {arriving} to {folder}"):
        waiting = [name for name in names if (arriving / name).exists()]
        for name in reversed(waiting):
            (folder / name).unlink(missing_ok=True)
        for name in waiting:
            (arriving / name).replace(folder / name)
        shutil.rmtree(arriving)


def _can_swap(folder: Path) -> bool:
    """A folder is not swapped if it holds more than plain files, or if the user's shell is standing in it."""
    if sys.platform != "linux":
        return False
    is_flat = all(entry.is_file() and not entry.is_symlink() for entry in folder.iterdir())
    return is_flat and folder != real_path(Path()) and not folder.is_mount() and os.access(folder.parent, os.W_OK)


def _swap(draft: Path, folder: Path, names: Sequence[str]) -> bool:
    """Links the folder's other files into the draft, and exchanges the two. Says whether the system could."""
    exchange = getattr(ctypes.CDLL(None), "renameat2", None)
    with suppress(OSError):
        for other in (entry for entry in folder.iterdir() if entry.name not in names):
            (draft / other.name).hardlink_to(other)
        shutil.copymode(folder, draft)
        return bool(exchange and not exchange(_AT_FDCWD, bytes(draft), _AT_FDCWD, bytes(folder), _RENAME_EXCHANGE))
    return False
