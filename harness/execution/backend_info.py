"""What the rest of a run knows of a backend: enough to record it, and to find its expectations."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from opconform.harness.verdicts.schema import BackendEntry


class BackendInfo(NamedTuple):
    """A description of one backend of a run. A board has one too, although it has no workers."""

    name: str  # as it was asked for, with its options
    version: str
    device: str
    optimize: str = ""  # "on" or "off", or empty if it has no such switch
    lowering: str = ""
    patterns_only: bool = False
    builtin: str = ""  # the name under which the suite may have expectations for it
    known_as: tuple[str, ...] = ()  # the other names by which a user's expectations may call it
    versions: dict[str, str] | None = None  # of Python, onnx and numpy, if it runs in another environment
    driver: str = ""
    route: str = ""
    libraries: Mapping[str, str] = {}  # the version of each package in its environment
    processor: str = ""  # empty if it ran elsewhere, as on a board
    features: tuple[str, ...] = ()  # the processor's instruction sets
    code: tuple[str, ...] = ()  # the paths of the modules and native libraries that it had loaded at its start
    build: str = ""  # its own text for code that cannot be read from here
    board: bool = False  # its outputs come back in an export
    newly_loaded: Callable[[], Iterable[str]] = tuple  # gives the paths that it has loaded since this was last called

    def record(self) -> BackendEntry:
        """The backend's entry in the first line of a results file, without the fields that are empty."""
        entry: BackendEntry = {"name": self.name, "version": self.version, "device": self.device}
        for key in ("driver", "route", "optimize", "lowering", "patterns_only", "board", "versions"):
            if value := getattr(self, key):
                entry[key] = value
        if self.build:
            entry["code"] = {"build": self.build}
        if self.processor:  # a list, since a run that is merged or resumed may have had several
            entry["processors"] = [{"name": self.processor, "features": list(self.features)}]
        return entry
