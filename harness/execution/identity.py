"""Which backend a run is about: what its worker says of it, and what the provenance records."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from opconform.common import machine
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.verdicts.verdict import Stage


class Identity(NamedTuple):
    """What a worker says of its backend."""

    version: str
    device: str
    parallel: bool
    fragile: tuple[Stage, ...]  # at which an error spoils the process
    is_slow_compiler: bool
    optimize: str  # "on" or "off", or empty if it has no such switch
    lowering: str
    borrows_kernels: bool
    variant: str = ""  # the options that make it a runtime of its own, with its own expectations: "provider=CUDA"
    versions: Mapping[str, str] = {}  # of python, onnx and numpy in the worker
    driver: str = ""
    route: str = ""  # the adapter's shortcut, if it takes one
    libraries: Mapping[str, str] = {}  # the version of each package in the worker's environment
    code: tuple[str, ...] = ()  # the paths of the modules and native libraries that the backend has loaded


Subject = BackendInfo


def subject_of(
    label: str, name: str, options: Mapping[str, str], identity: Identity, *, patterns_only: bool
) -> Subject:
    """Expectations may call a backend by its name without the options, and a file by its name alone.

    No option changes that name, but one that brings other kernels.
    """
    builtin = f"{name}:{identity.variant}" if identity.variant else name
    file = [Path(name).name, Path(name).stem] if name.endswith(".py") else []
    return Subject(
        label,
        identity.version,
        identity.device,
        identity.optimize,
        identity.lowering,
        patterns_only,
        builtin,
        (builtin, *file),
        dict(identity.versions) if "python" in options else None,
        identity.driver,
        identity.route,
        identity.libraries,
        machine.processor(),
        tuple(machine.features()),
        identity.code,
    )
