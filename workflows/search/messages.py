"""What the main process of a search and its searchers tell each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from opconform.generator.random_graphs.aim import Aim
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.workflows.search.causes import Cause
from opconform.workflows.search.steering import Avoidance, Rewrite


@dataclass(frozen=True, kw_only=True)
class SearchRequest:
    """What a user has asked of `search`, beside the settings of a run."""

    seed: int
    out: Path
    count: int | None = None
    minutes: float | None = None
    ops: Sequence[str] = ()
    domains: Sequence[str] = ()
    dtypes: Sequence[str] = ()
    opset: int | None = None
    claim: Path | None = None
    specs: Sequence[Path] = ()
    pieces: Sequence[tuple[str, int]] = ()  # of a user's models, each with its opset


class Task(NamedTuple):
    """Some graphs for one searcher to run."""

    numbers: range
    variations: Sequence[Aim]  # of graphs that showed a new or a rare rewrite
    avoidance: Avoidance
    causes: dict[Cause, int]  # all that have been found, with how often each was confirmed by shrinking


class Sighting(NamedTuple):
    """A verdict for the results file. A fault comes with its cause, whose folder has been written."""

    record: VerdictRecord
    cause: Cause | None = None
    is_confirmed: bool = False  # it was shrunk, and not only found to hold the cause's smallest graph


class Ran(NamedTuple):
    """What steering needs to know of one graph."""

    aim: Aim
    passed: bool | None  # None if it was set aside, since rounding leaves some of its answer open
    rewrites: frozenset[Rewrite]


class TaskDone(NamedTuple):
    """The last message about a task."""

    graphs: list[Ran]
    defects: list[str]  # each graph on which opconform itself raised an exception


class Finished(NamedTuple):
    """A searcher's last message."""

    deaths: list[str]  # of its workers, that no verdict holds
