"""The adapter for anything that has ONNX's standard `prepare(model, device)`."""

import importlib.metadata
import inspect
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import onnx

from opconform.backends.adapter import Adapter, NotRun, Runnable, Unavailable


class StandardAdapter(Adapter):
    """Wraps a module, a class or an object that follows ONNX's backend interface."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"device": ()}

    def __init__(self, settings: Mapping[str, str], backend: Any) -> None:
        super().__init__(settings)
        self.version = version_of(backend)
        self.device = settings["device"] or "CPU"
        self._backend = backend() if _needs_instance(backend) else backend
        self.overrides_initializers = bool(self._member("overrides_initializers"))
        self.takes_maps = bool(self._member("takes_maps"))
        supports = self._member("supports_device")
        if supports is not None and not supports(self.device):
            raise Unavailable(f"it does not support the device {self.device}; choose one with the option `device=`")

    def _member(self, name: str) -> Any:
        """An optional member of the backend. A module that says `prepare = Mine.prepare` has those of that class."""
        owner = getattr(self._backend.prepare, "__self__", None)
        return getattr(self._backend, name, None) or getattr(owner, name, None)

    def load(self, model: onnx.ModelProto) -> onnx.ModelProto:
        if callable(is_compatible := self._member("is_compatible")):
            device = {"device": self.device} if "device" in _parameters(is_compatible) else {}
            if not is_compatible(model, **device):
                from unittest import SkipTest

                raise SkipTest("is_compatible says that the backend does not take this model")
        return model

    def load_file(self, path: Path) -> Path:
        if not callable(self._member("prepare_file")):
            raise NotRun("the model has external data, and this backend has no `prepare_file` to open it by its path")
        self.load(onnx.load(path, load_external_data=False))
        return path

    def compile(self, loaded: Any) -> Runnable:
        if isinstance(loaded, Path):
            prepared = self._member("prepare_file")(str(loaded), self.device)
        else:
            prepared = self._backend.prepare(loaded, self.device)
        return prepared.run  # type: ignore[no-any-return]


def _needs_instance(backend: Any) -> bool:
    """Whether the backend is a class whose `prepare` is an ordinary method, unlike that of ONNX's `Backend`."""
    return _parameters(backend.prepare)[:1] == ["self"] and inspect.isclass(backend)


def _parameters(function: Any) -> list[str]:
    try:
        return list(inspect.signature(function).parameters)
    except ValueError:  # a compiled function may have no signature
        return []


def version_of(backend: Any) -> str:
    """The `__version__` of the backend, its module or its package, or else the version that is installed."""
    module = backend.__name__ if inspect.ismodule(backend) else getattr(backend, "__module__", "")
    package = module.partition(".")[0]
    for holder in (backend, sys.modules.get(module), sys.modules.get(package)):
        if version := getattr(holder, "__version__", None):
            return str(version)
    return _installed_version(package)


@cache
def _installed_version(package: str) -> str:
    """The version of the distribution that holds a package. It is slow, as it lists every installed one's files."""
    if not hasattr(importlib.metadata, "packages_distributions"):  # Python 3.9
        return "unknown"
    distributions = importlib.metadata.packages_distributions().get(package)
    if not distributions:
        return "unknown"
    installed = importlib.metadata.distribution(distributions[0])
    running = Path(getattr(sys.modules.get(package), "__file__", None) or "").resolve()
    copies = [Path(str(installed.locate_file(file))).resolve() for file in (f"{package}.py", f"{package}/__init__.py")]
    if running not in copies and any(copy.is_file() for copy in copies):  # a working tree hides the installed copy
        return "unknown"
    return installed.version
