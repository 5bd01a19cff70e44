"""The adapter for anything that has ONNX's standard `prepare(model, device)`."""

import importlib.metadata
import inspect
import sys
from collections.abc import Mapping
from typing import Any, ClassVar

import onnx

from opconform.backends.adapter import Adapter, Runnable, Unavailable


class StandardAdapter(Adapter):
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"device": ()}

    def __init__(self, settings: Mapping[str, str], subject: Any) -> None:
        super().__init__(settings)
        self._subject = subject
        self.device = settings["device"] or "CPU"
        self.version = _version(subject)
        supports = getattr(subject, "supports_device", None)
        if supports is not None and supports(self.device) is False:
            raise Unavailable(f"it does not support the device {self.device}; choose one with the option `device=`")

    def compile(self, loaded: onnx.ModelProto) -> Runnable:
        prepared = self._subject.prepare(loaded, self.device)
        return prepared.run  # type: ignore[no-any-return]


def _version(subject: Any) -> str:
    module = subject.__name__ if inspect.ismodule(subject) else getattr(subject, "__module__", "")
    package = module.partition(".")[0]
    for holder in (subject, sys.modules.get(module), sys.modules.get(package)):
        if version := getattr(holder, "__version__", None):
            return str(version)
    distributions = getattr(importlib.metadata, "packages_distributions", dict)().get(package)  # not in Python 3.9
    return importlib.metadata.version(distributions[0]) if distributions else "unknown"
