"""What changed between two runs, as data. A history stores these models, and the site and the changelog show them."""

from typing import Literal, NamedTuple

from pydantic import BaseModel


class ChangeKind(NamedTuple):
    """One way in which a case can change, and whose doing that is."""

    title: str
    side: Literal["backend", "suite"]


KINDS = {  # in the order in which they are shown
    "regression": ChangeKind("Regressions", "backend"),
    "fix": ChangeKind("Fixes", "backend"),
    "unsteady": ChangeKind("Faults that come and go", "backend"),
    "changed": ChangeKind("One fault for another", "backend"),
    "advisory": ChangeKind("Changes in advisory cases", "backend"),
    "added": ChangeKind("Cases added to the suite", "suite"),
    "removed": ChangeKind("Cases removed from the suite", "suite"),
    "relevelled": ChangeKind("Cases that the suite gave another level", "suite"),
    "altered": ChangeKind("Cases that the suite gave another model or inputs", "suite"),
    "rejudged": ChangeKind("Same outputs, judged otherwise by the suite", "suite"),
}


class ChangeGroup(BaseModel):
    """Cases of one operator that changed in the same way."""

    kind: str
    op: str
    before: str
    """An outcome or a level. It is empty for a case that was added, as `after` is for one that was removed."""
    after: str
    count: int = 0
    examples: list[str] = []
    message: str = ""
    """The message of the first example's new verdict."""


class BackendChanges(BaseModel):
    """What changed on one backend."""

    backend: str
    old_backend: str
    old_version: str
    new_version: str
    compared: int
    not_compared: int
    counts: dict[str, int]
    """The cases of each kind of change. They are exact, even where a history has left out some groups."""
    groups: list[ChangeGroup]


class Changes(BaseModel):
    """What changed on every backend that two runs have in common."""

    backends: list[BackendChanges]
    notes: list[str]
    """How else the runs differ, in sentences."""
    partial: bool = False
    """Whether cases went uncompared because either of two runs was not finished."""

    @property
    def regressions(self) -> int:
        return sum(backend.counts.get("regression", 0) for backend in self.backends)
