"""The files of code that a backend has loaded in this process: its modules, native libraries and helper programs.

A version string stays the same while a backend is being worked on, so these files are what identifies it.
harness/verdicts/backend_code.py takes their digests.
"""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import sys
import sysconfig
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from opconform.backends.worker.environment import native_libraries

# What comes with the system, its drivers or Python, and differs between machines that run the same backend.
_SYSTEM = re.compile(
    r"(ld-.*|lib(c|m|mvec|dl|rt|pthread|util|resolv|nss_\w+|gcc_s|stdc\+\+|gomp|atomic|z|zstd|bz2|lzma|ssl|crypto|ffi"
    r"|uuid|expat|sqlite3|tinfo|ncursesw?|readline|python[\d.]*|cuda|nvidia-.*))\.so[.\d]*"
    r"|(ba|da)?sh|env|uname|ldconfig|python[\d.]*"
    r"|(?i:(python\d*|(vcruntime|msvcp)\w+|ucrtbase|api-ms-.*|zlib|(lib)?(ffi|ssl|crypto|bz2|lzma|expat|sqlite3)[-\w]*)\.dll"
    r"|python\.exe)"
)
# The folder that holds nothing but the system, on Windows or else on macOS. Neither minds the case of a name.
_SYSTEMS_OWN = f"{os.environ.get('SYSTEMROOT', '/System')}{os.sep}".lower()
_SYSTEM_FOLDERS = ("/lib", "/bin/", "/sbin/", "/usr/", f"{sys.prefix}{os.sep}", f"{sys.base_prefix}{os.sep}")
_WORKER = f"{Path(__file__).parents[2]}{os.sep}"
_PYTHON = (f"{sysconfig.get_path('stdlib')}{os.sep}", f"{Path(sys.base_prefix, 'DLLs')}{os.sep}")


def _modules() -> set[str]:
    """The files of the imported modules."""
    files = set()
    for module in list(sys.modules.values()):
        with contextlib.suppress(AttributeError):  # `getattr` would make a lazy module load itself
            files.add(object.__getattribute__(module, "__dict__").get("__file__"))
    return {file for file in files if isinstance(file, str)}


def _belongs_to_backend(file: str) -> bool:
    is_pythons = file.startswith(_PYTHON) and "-packages" not in file
    is_systems = file.startswith(_SYSTEM_FOLDERS) and _SYSTEM.fullmatch(file.rpartition(os.sep)[2])
    if is_pythons or is_systems or file.startswith(_WORKER) or file.lower().startswith(_SYSTEMS_OWN):
        return False
    return os.path.isfile(file)  # noqa: PTH113 - unlike Path's, this takes any text


class LoadedCode:
    """Finds the backend's files of code, and reports each once. What was loaded before it was made does not count."""

    def __init__(self) -> None:
        self._seen = _modules() | native_libraries.paths()
        self._executed: set[str] = set()  # Python files, which need not be in sys.modules
        self._commands: set[str] = set()  # the programs that were started, and the files that they were given
        self._watching_since: float | None = None
        self._fingerprint: object = None  # of the native libraries at the last report

    def watch(self) -> None:
        """Starts to listen for what a user's backend executes. Call it before that is imported."""
        self._watching_since = time.time()
        sys.addaudithook(self._on_audit_event)

    @property
    def is_watching(self) -> bool:
        return self._watching_since is not None

    def at_start(self, elsewhere: Iterable[str] = ()) -> list[str]:
        """The files that the backend has loaded before its first case, here or `elsewhere`, in its other processes."""
        self._executed.update(elsewhere)
        return self._new(_modules() | native_libraries.paths() | self._executed | self._older_than_run(self._commands))

    def since_last(self) -> list[str]:
        """The files loaded since the last report, but not those that the run made itself, such as a compiled model.

        It is quick enough to call after every step.
        """
        if not self.is_watching:
            return []
        files = self._executed | self._commands
        if (fingerprint := native_libraries.fingerprint()) != self._fingerprint:
            self._fingerprint, files = fingerprint, files | native_libraries.paths()
        return self._new(self._older_than_run(files - self._seen))

    def _new(self, files: set[str]) -> list[str]:
        new = files - self._seen
        self._seen |= new
        self._executed, self._commands = set(), set()
        return sorted(map(os.path.abspath, filter(_belongs_to_backend, new)))  # `resolve` would follow links

    def _older_than_run(self, files: set[str]) -> set[str]:
        older = set()
        for file in files:
            with contextlib.suppress(OSError, ValueError):
                if not (self._watching_since or 0) <= Path(file).stat().st_ctime <= time.time():
                    older.add(file)
        return older

    def _on_audit_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Python calls this for every event that can be audited. An exception here would reach the backend."""
        if event == "exec":
            self._executed.add(getattr(arguments[0], "co_filename", ""))
        elif event in ("subprocess.Popen", "os.posix_spawn", "os.system"):
            with contextlib.suppress(Exception):
                self._commands |= _files_named(event, arguments)


def _files_named(event: str, arguments: tuple[Any, ...]) -> set[str]:
    """The program that a command starts, and each of its words, since any may be a script."""
    given = arguments[0] if event == "os.system" else arguments[1]
    words = [os.fsdecode(word) for word in (given if isinstance(given, (list, tuple)) else [given])]
    folder = Path(os.fsdecode(arguments[2] or "") if event == "subprocess.Popen" else "").absolute()
    parts = [part.strip("'\"") for word in words for part in word.split()]  # of a shell's command line
    return {shutil.which(parts[0]) or "", *(str(folder / word) for word in (*words, *parts))}


LOADED = LoadedCode()
