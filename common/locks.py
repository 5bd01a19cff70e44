"""One writer at a time, for a file or a folder. A lock dies with its process.

Where there is `flock`, the file or the folder itself is locked. Windows cannot lock a folder, lets nobody read a file
that is locked, and cannot rename one that is open. There a hidden lock file stands in for it.
"""

import importlib.util
import io
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from opconform.common.files import real_path, replacing

HAS_FLOCK = importlib.util.find_spec("fcntl") is not None


class InUse(Exception):
    """Another writer has the file."""


class AppendedFile:
    """A file to which only this writer adds, unbuffered. It keeps its lock when the file is moved aside or replaced.

    A pipe, a device, and a file on a file system without locks are let through unlocked. Each method may raise OSError.
    """

    def __init__(self, path: Path) -> None:
        """Makes the file if there is none, and changes nothing in it. Raises InUse."""
        self._path, self._lock_file = path, ExitStack()
        if not HAS_FLOCK and (path.is_file() or not path.exists()):
            real = real_path(path)
            self._lock_file.enter_context(_lock_file(real.with_name(f".{real.name}.lock"), wait=False))
        try:
            self._file = _open_locked(path)
        except BaseException:
            self._lock_file.close()
            raise
        self._let_go()

    def write(self, data: bytes) -> None:
        if self._file.closed and not HAS_FLOCK:
            self._file = _open_locked(self._path)
        while data:  # one write may take only a part
            data = data[self._file.write(data) :]

    def move_aside(self, name: Path) -> None:
        """Gives the file another name, and goes on in an empty one with the same permissions."""
        self._let_go()
        target = real_path(self._path)
        target.rename(name)
        earlier, self._file = self._file, _open_locked(target)
        earlier.close()
        shutil.copymode(name, target)

    @contextmanager
    def replacing(self) -> Iterator[IO[bytes]]:
        """Like `files.replacing`. Later writes go to the end of the new file."""
        self._let_go()
        with replacing(self._path) as copy:
            yield copy
            newer = _open_locked(Path(copy.name)) if HAS_FLOCK else self._file
        self._file.close()
        self._file = newer

    def close(self) -> None:
        with self._lock_file:
            self._file.close()

    def _let_go(self) -> None:
        """Closes the file until the next write, where its lock does not depend on its being open."""
        if not HAS_FLOCK and self._path.is_file():
            self._file.close()


@contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Makes the folder, waits for its lock, and holds that through the block. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        if HAS_FLOCK:
            descriptor = os.open(folder, os.O_RDONLY)
            held.callback(os.close, descriptor)
            _flock(descriptor, wait=True)
        else:
            held.enter_context(_lock_file(folder / ".opconform.lock", wait=True))
        yield


def _open_locked(path: Path) -> io.FileIO:
    file = path.open("ab", buffering=0)
    try:
        is_ours = not (HAS_FLOCK and stat.S_ISREG(os.fstat(file.fileno()).st_mode)) or _flock(file.fileno(), wait=False)
    except OSError:
        is_ours = True
    if not is_ours:
        file.close()
        raise InUse
    return file


def _flock(descriptor: int, *, wait: bool) -> bool:
    import filelock  # it brings asyncio with it, and most commands take no lock

    return filelock.lock_descriptor(descriptor, blocking=wait)


@contextmanager
def _lock_file(path: Path, *, wait: bool) -> Iterator[None]:
    import filelock

    try:
        held = filelock.FileLock(path, thread_local=False).acquire(blocking=wait)
    except filelock.Timeout:
        raise InUse from None
    with held:
        yield
