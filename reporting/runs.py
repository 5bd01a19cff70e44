"""What a results file says of its run: which cases it was about, whether it finished, and on which backends."""

from collections.abc import Collection, Iterator, Mapping
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError, model_validator

from opconform.cases.filters import TIERS
from opconform.common.errors import UserError
from opconform.harness.execution.backend import parse_backend
from opconform.harness.verdicts.hardware import with_hardware_of
from opconform.reporting.records import checked_records

Record = dict[str, Any]
_OPAQUE = {"shard", "pytest", "joined"}  # filters of which nobody can say afterwards what they let through


class Scope(BaseModel):
    """The cases that a run set out to judge."""

    tier: str = "standard"
    selection: dict[str, Any] = {}

    def holds(self, other: "Scope") -> bool:
        """Whether it surely has every case of the other."""
        if self.selection.keys() & _OPAQUE:
            return False
        wide_enough = other.tier in (TIERS[: TIERS.index(self.tier) + 1] if self.tier in TIERS else [self.tier])
        same_opset = self.selection.get("opset") == other.selection.get("opset")  # --opset makes cases of its own
        return wide_enough and same_opset and all(other.selection.get(k) == v for k, v in self.selection.items())

    def around(self, other: "Scope") -> "Scope":
        """One that holds both, which are for the same opset."""
        tier = self.tier if Scope(tier=self.tier).holds(Scope(tier=other.tier)) else other.tier
        shared = {k: v for k, v in self.selection.items() if other.selection.get(k) == v and k not in _OPAQUE}
        return Scope(tier=tier, selection=shared)

    def __str__(self) -> str:
        filters = (f"{k} {' '.join(map(str, v)) if isinstance(v, list) else v}" for k, v in self.selection.items())
        return ", ".join([self.tier, *filters])


class _Suite(BaseModel):
    tier: str = "standard"
    digest: str = ""


class _Profile(BaseModel):
    name: str = ""
    digest: str = ""


class Setup(BaseModel):
    """What can change a backend's answers besides its version. A field is empty where the results do not say."""

    device: str = ""
    processors: list[dict[str, Any]] = []
    driver: str = ""
    route: str = ""
    code: dict[str, str] = {}


class _Backend(BaseModel):
    name: str
    version: str = ""
    patterns_only: bool = False
    setup: Setup = Field(default=Setup(), exclude=True)  # a night's id is a checksum of the other fields

    @model_validator(mode="before")
    @classmethod
    def _gather_setup(cls, entry: Any) -> Any:
        return {**entry, "setup": entry} if isinstance(entry, dict) else entry


class Provenance(BaseModel):
    """Only `format` is sure to be in a file, so everything has a default."""

    started: str = ""
    suite: _Suite = _Suite()
    selection: dict[str, Any] = {}
    planned: int = 0
    profile: _Profile = _Profile()
    backends: list[_Backend] = []
    versions: dict[str, Any] = {}

    @property
    def scope(self) -> Scope:
        ordered = {k: sorted(v, key=str) if isinstance(v, list) else v for k, v in sorted(self.selection.items())}
        return Scope(tier=self.suite.tier, selection=ordered)

    @property
    def judge(self) -> dict[str, str]:
        """Whatever can give the same outputs another verdict."""
        libraries = {name: str(self.versions.get(name, "")) for name in ("onnx", "numpy", "scipy")}
        return {"the suite": self.suite.digest, "the profile": self.profile.digest, **libraries}

    def scope_of(self, label: str) -> Scope:
        scope = self.scope
        if any(backend.name == label and backend.patterns_only for backend in self.backends):
            scope.selection["patterns"] = "only"
        return scope

    def setup_of(self, label: str) -> Setup:
        """A run that was read from several files names the hardware of them all."""
        setups = [backend.setup.model_dump() for backend in self.backends if backend.name == label]
        return Setup.model_validate(reduce(with_hardware_of, setups, setups[0])) if setups else Setup()

    def version_of(self, label: str) -> str:
        return next((backend.version for backend in self.backends if backend.name == label), "")


class Run:
    """A results file, or several that are parts of one run, read once."""

    def __init__(self, *paths: Path) -> None:
        self.name = " + ".join(map(str, paths))
        self.count = 0
        self._files = [(path, checked_records(path)) for path in paths]
        self._place = (paths[0], 1)
        self.provenance, *others = (read_provenance(next(records)[1], f"{path}:1") for path, records in self._files)
        for other in others:
            self.provenance.planned += other.planned
            self.provenance.backends += other.backends
            if other.scope != self.provenance.scope:
                self.provenance.selection = {"joined": len(paths)}
        self.labels = list(dict.fromkeys(backend.name for backend in self.provenance.backends))

    def verdicts(self) -> Iterator[Record]:
        for path, records in self._files:
            for line, record in records:
                self.count += 1
                self._place = (path, line)
                yield record

    def error(self, message: str) -> UserError:
        """About the verdict read last."""
        return UserError(f"{self._place[0]}:{self._place[1]}: {message}")

    @property
    def is_partial(self) -> bool:
        """Once the verdicts have been read."""
        return self.count < self.provenance.planned or "shard" in self.provenance.selection

    def lacks_cases_of(self, other: "Run") -> bool:
        """Whether it is partial, unless it is one finished shard and the other run is of the same one."""
        shard = self.provenance.selection.get("shard")
        is_same_shard = "," not in str(shard) and shard == other.provenance.selection.get("shard")
        return self.count < self.provenance.planned or (self.is_partial and not is_same_shard)

    @property
    def shortfall(self) -> str:
        shard = self.provenance.selection.get("shard")
        return f"{self.count:,} of {self.provenance.planned:,} verdicts" + (f" of only shard {shard}" if shard else "")


def read_provenance(record: Mapping[str, Any], place: str) -> Provenance:
    try:
        return Provenance.model_validate(record)
    except ValidationError as error:
        raise UserError(f"{place}: {complaint(error)}") from None


def complaint(error: ValidationError) -> str:
    problem = error.errors()[0]
    words = problem["msg"][0].lower() + problem["msg"][1:]
    return f"{'.'.join(map(str, problem['loc']))}: {words}" if problem["loc"] else words


def series_of(label: str) -> str:
    """A backend is the same one in whichever environment it is installed."""
    try:
        name, options = parse_backend(label)
    except UserError:
        return label
    kept = ",".join(f"{key}={value}" for key, value in sorted(options.items()) if key != "python")
    return f"{name}:{kept}" if kept else name


def counterpart(label: str, own: Collection[str], others: Collection[str]) -> str | None:
    """Which of another run's labels means this backend. `own` are the labels of its own run."""
    if label in others:
        return label
    rivals = [each for each in own if each not in (label, *others) and series_of(each) == series_of(label)]
    found = [each for each in others if each not in own and series_of(each) == series_of(label)]
    return found[0] if len(found) == 1 and not rivals else None
