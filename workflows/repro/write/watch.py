"""Runs a reproducer as `python repro.py` would, and logs the files that it uses.

Usage: python watch.py LOG alone|with-suite SCRIPT [ARGUMENT]. It runs in the backend's interpreter, so it imports
nothing of opconform and keeps to Python 3.9. Each line of the log is JSON: a kind and a path. The kinds are `code`,
`data`, `python` for the interpreter's prefixes, and `installed` for a place from which all its programs can import.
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
    elif event == "open" and arguments[2] & os.O_ACCMODE != os.O_WRONLY:
        yield "data", arguments[0]


def main(log: str, mode: str, script: str, *words: str) -> None:
    if not getattr(sys.flags, "safe_path", False):
        del sys.path[0]  # this folder
    installed, descriptor = list(sys.path), os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def note(kind: str, path: Any) -> None:
        """At once, since the process may crash."""
        if isinstance(path, (str, bytes, os.PathLike)) and (file := Path(os.fsdecode(path))).exists():
            os.write(descriptor, json.dumps([kind, str(file.absolute())]).encode() + b"\n")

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
    sys.argv[:] = script, *words
    sys.path.insert(0, str(Path(script).parent))
    sys.addaudithook(hook)
    runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
