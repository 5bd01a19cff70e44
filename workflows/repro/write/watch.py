"""Runs a reproducer as `python repro.py` would, and logs the files that it uses and how it ends.

Usage: python watch.py LOG alone|with-suite SCRIPT [ARGUMENT]. It runs in the backend's interpreter, so it imports
nothing of opconform and keeps to Python 3.9. Each line of the log is a kind and a text, in JSON:

    code, data   a file that was run or read
    python       a prefix of the interpreter
    installed    a place from which all the interpreter's programs can import
    ending       the `kind` of the Fault that the script exited with, or null if it ended without one
"""

from __future__ import annotations

import contextlib
import json
import os
import runpy
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any


def used(event: str, arguments: tuple[Any, ...], installed: list[str]) -> Iterator[tuple[str, Any]]:
    """The kind and the path of each file that one of Python's audit events names."""
    if event == "exec":
        yield "code", arguments[0].co_filename
    elif event == "ctypes.dlopen":
        yield "code", arguments[0]
    elif event == "import" and arguments[1]:  # a compiled module
        yield "code", arguments[1]
    elif event == "import" and "." not in arguments[0]:  # an editable installation has a finder of its own
        for finder in sys.meta_path:
            if spec := finder.find_spec(arguments[0], installed if finder is PathFinder else None):
                yield "installed", spec.origin
                yield from (("installed", place) for place in spec.submodule_search_locations or ())
                break
    elif event == "subprocess.Popen":
        yield "code", arguments[0]
        yield from (("data", word) for word in arguments[1])
    elif event == "open" and not arguments[2] & os.O_WRONLY:
        yield "data", arguments[0]


def main(log: str, mode: str, script: str, *words: str) -> None:
    if not getattr(sys.flags, "safe_path", False):
        del sys.path[0]  # this folder
    installed, descriptor = list(sys.path), os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def record(kind: str, text: str | None) -> None:
        os.write(descriptor, json.dumps([kind, text]).encode() + b"\n")  # unbuffered, since the process may crash

    def note(kind: str, path: Any) -> None:
        if isinstance(path, (str, bytes, os.PathLike)) and (file := Path(os.fsdecode(path))).exists():
            record(kind, os.path.normpath(file.absolute()))

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("exec", "ctypes.dlopen", "import", "subprocess.Popen", "open"):
            with contextlib.suppress(Exception):  # watching may not change what happens
                for kind, path in used(event, arguments, installed):
                    note(kind, path)

    for place in installed:
        note("installed", place)
    for place in (sys.prefix, sys.base_prefix):
        note("python", place)
    if mode == "alone":
        sys.modules["opconform"] = None  # type: ignore[assignment]
    sys.orig_argv = [sys.executable, "-B", *sys.argv]  # by which a script starts itself again. Python 3.9 lacks it
    sys.argv[:] = script, *words
    sys.path.insert(0, str(Path(script).parent))
    sys.addaudithook(hook)
    try:
        runpy.run_path(script, run_name="__main__")
    finally:
        fault = getattr(sys.exc_info()[1], "code", None)
        record("ending", getattr(fault, "kind", None))


if __name__ == "__main__":
    main(*sys.argv[1:])
