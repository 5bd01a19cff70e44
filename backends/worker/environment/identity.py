"""What a worker says of its backend and its environment when it starts."""

from __future__ import annotations

import platform
import re
import sys
from pathlib import Path

import numpy as np
import onnx

from opconform.backends.adapter import Adapter, SlowCompiler
from opconform.backends.worker.environment.loaded_code import LOADED
from opconform.backends.worker.messages import Identity


def identity_of(adapter: Adapter, *, is_known: bool = False) -> Identity:
    """The adapter's Identity, in built-in types only, since the main process may lack a user's classes.

    If the backend `is_known`, its libraries are left out. So is its code, unless what it loads later is to be reported.
    """
    return Identity(
        version=str(adapter.version),
        device=str(adapter.device),
        driver=str(adapter.driver),
        route=str(adapter.route),
        variant=str(adapter.variant),
        lowering=str(adapter.lowering),
        processor=None if adapter.processor is None else str(adapter.processor),
        features=tuple(map(str, adapter.features)),
        parallel=bool(adapter.parallel),
        side_by_side=bool(adapter.side_by_side),
        reuses_compilations=bool(adapter.reuses_compilations),
        borrows_kernels=bool(adapter.borrows_kernels),
        is_slow_compiler=isinstance(adapter, SlowCompiler),
        optimize=adapter.settings["optimize"] if adapter.has_optimize_switch() else "",
        versions={"python": platform.python_version(), "onnx": onnx.__version__, "numpy": np.__version__},
        libraries={} if is_known else {**_installed_versions(), "python": platform.python_version()},
        code=() if is_known and not LOADED.is_watching else tuple(LOADED.at_start(adapter.code)),
        build=str(adapter.build),
        is_linked=bool(adapter.is_linked),
    )


def _installed_versions() -> dict[str, str]:
    """Each installed package's version, by its name in lower case with `_` for punctuation.

    They are read from the folders' names, since parsing the metadata is slow.
    """
    folders = [folder for entry in reversed(sys.path) for folder in Path(entry).glob("*-*.dist-info")]
    pairs = (folder.stem.rpartition("-") for folder in folders)
    return {re.sub(r"[-_.]+", "_", name).lower(): version for name, _, version in pairs}
