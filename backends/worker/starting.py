"""The steps from a briefing to a worker, which both launchers take. Importing this imports neither numpy nor onnx."""

from __future__ import annotations

import contextlib
import importlib
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from opconform.backends import adapter
from opconform.backends.worker.messages import Briefing, CannotStart


def leave_no_crash_report() -> None:
    """Keeps a crash of this process or of a descendant from writing a core file or opening a dialog."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX)
    with contextlib.suppress(ImportError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def take_briefing(briefing: Briefing) -> CannotStart | None:
    """Imports a worker's own code. Returns the reason, if this Python cannot be that backend's worker."""
    adapter.PARSED_REFUSALS.update(briefing.refusals)
    try:
        importlib.import_module("opconform.backends.worker.serve")
    except ImportError as error:
        return CannotStart(f"{error}; a worker needs numpy and onnx, so install them beside the runtime")
    if sys.version_info < briefing.oldest_python:
        return CannotStart("its adapter needs Python {}.{} or newer".format(*briefing.oldest_python))
    return None


def import_backend(address: str) -> Any:
    """Imports the backend and its runtime. Returns what the registry found, or the exception for a worker to report."""
    from opconform.backends import registry
    from opconform.backends.prepare import StandardAdapter, version_of
    from opconform.backends.worker.environment.loaded_code import LOADED

    if address not in registry.builtin_names():
        LOADED.watch()
    try:
        backend = registry.find(address)
    except Exception as error:
        return error
    kind = registry.adapter_class(backend)
    kind.block_imports()
    with contextlib.suppress(Exception):  # the worker meets the same error
        for module in kind.preload:
            importlib.import_module(module)
        if kind is StandardAdapter:
            version_of(backend)  # too slow to look up again in every worker
    return backend


def new_scratch_path() -> Path:
    """A name for the folder of a worker's files. The folder is not made."""
    return Path(tempfile.gettempdir()).absolute() / f"opconform-{os.urandom(8).hex()}"
