"""The adapter for anything that has ONNX's standard `prepare(model, device)`."""

import importlib.metadata
import inspect
import sys
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

import onnx

from opconform.backends.adapter import Adapter, Runnable, Unavailable


class StandardAdapter(Adapter):
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"device": ()}

    def __init__(self, settings: Mapping[str, str], subject: Any) -> None:
        super().__init__(settings)
        self._subject = subject
        self.device = settings["device"] or "CPU"
        self.version = version_of(subject)
        supports = getattr(subject, "supports_device", None)
        if supports is not None and supports(self.device) is False:
            raise Unavailable(f"it does not support the device {self.device}; choose one with the option `device=`")

    def compile(self, loaded: onnx.ModelProto) -> Runnable:
        prepared = self._subject.prepare(loaded, self.device)
        return prepared.run  # type: ignore[no-any-return]


def version_of(subject: Any) -> str:
    module = subject.__name__ if inspect.ismodule(subject) else getattr(subject, "__module__", "")
    package = module.partition(".")[0]
    for holder in (subject, sys.modules.get(module), sys.modules.get(package)):
        if version := getattr(holder, "__version__", None):
            return str(version)
    return _installed_version(package)


@cache
def _installed_version(package: str) -> str:
    """Reads the list of files of every installed package."""
    if not hasattr(importlib.metadata, "packages_distributions"):  # Python 3.9
        return "unknown"
    distributions = importlib.metadata.packages_distributions().get(package)
    return importlib.metadata.version(distributions[0]) if distributions else "unknown"
