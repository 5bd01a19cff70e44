"""A stand-alone reproducer for each finding, which holds as little of the user's model as the fault allows.

The faulty piece loses its names, gets other values, and is shrunk. Each step is kept only if the fault still shows.
"""

import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import onnx

from opconform.backends.worker.messages import ModelFile
from opconform.common.errors import UserError
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.references.context import Invalid
from opconform.workflows.check.findings.anonymous import anonymous
from opconform.workflows.check.findings.folder import REPRODUCERS
from opconform.workflows.check.findings.grouping import Finding
from opconform.workflows.check.findings.stand_ins import Disguised, Own, disguised
from opconform.workflows.repro.shrink.graphs import GraphCandidate
from opconform.workflows.repro.shrink.search import Shrinker
from opconform.workflows.repro.symptom import has_same_symptom
from opconform.workflows.repro.under_test import Failure, ReproBackend
from opconform.workflows.repro.write.folder import write_folder

SECONDS_EACH, SECONDS_IN_ALL = 15.0, 120.0  # of shrinking: for one finding, and for one model on one backend
MOST_NODES = 300  # of a piece, since each step of shrinking computes all of it

_OWN: dict[Own, str] = {
    "weights": "weights of {whose} model",
    "inputs": "values computed from {whose} inputs and weights",
    "constants": "single numbers from {whose} model, such as a scale",
    "names": "names of nodes and values from {whose} model",
}


class Reproduction(NamedTuple):
    """What became of one finding's reproducer."""

    folder: str = ""  # its path below --out. Empty if there is none
    own: frozenset[Own] = frozenset()  # the kinds of the user's values that it holds
    notes: tuple[str, ...] = ()  # why there is none, or what its sender should know

    @property
    def holds(self) -> str:
        """What it holds of the user's, as they are told."""
        if self.own:
            return f"It HOLDS {_listed(self.own, 'your')}: the fault did not show without them."
        return "It holds none of your weights, inputs or names."


class _NoReproducer(Exception):
    """The message says why."""


class ReproducerWriter:
    """Writes the reproducers of one model on one backend. `start` gives that backend, and is called only at need."""

    def __init__(self, start: Callable[[], ReproBackend], table: DefinitionTable, root: Path) -> None:
        """`root` stands for the folder of --out."""
        self._start, self._table, self._root = start, table, root
        self._seconds_left = SECONDS_IN_ALL

    def write(self, finding: Finding) -> Reproduction:
        started = time.monotonic()
        try:
            return self._write(finding, started + min(SECONDS_EACH, self._seconds_left))
        except (_NoReproducer, UserError, Invalid) as why:
            return Reproduction(notes=(str(why),))
        finally:
            self._seconds_left -= time.monotonic() - started

    def _write(self, finding: Finding, deadline: float) -> Reproduction:
        renamed, keeps_names = self._anonymous(finding.example.verdict)
        first = self._disguised(renamed, deadline)
        start = GraphCandidate.of(first.failure.case, self._table)
        shrinker = Shrinker(first.failure, start, self._start().verdict, deadline - time.monotonic())
        shrinker.shrink()
        original, smallest, own = first.failure, shrinker.smallest, first.own
        if _has_open_answer(original):
            original = smallest
        if _has_open_answer(smallest):
            raise _NoReproducer(f"a script could not tell the right answer, since {smallest.case.solution.note}")
        # Shrinking may have left only ones and zeros, or so little that random values do.
        if own and smallest is not original and not (second := self._disguised(smallest, deadline)).own:
            original, smallest, own = second.failure, second.failure, second.own
        if keeps_names:
            own |= {"names"}
        ops = re.sub(r"[^A-Za-z0-9]+", "-", "-".join(smallest.case.facts.ops[:3]))[:60]
        folder = f"{REPRODUCERS}/{finding.number}-{ops}"
        written = write_folder(self._root / folder, original, smallest, self._start(), source=_source(own))
        notes = []
        if written.attempt and not written.attempt.shows_fault:
            notes.append("Run alone, its script did not show the fault, which may depend on the process.")
        if written.route.kind == "suite":
            notes.append(f"Its script needs opconform, as {written.why_not_alone}.")
        elif written.route.root is not None:
            notes.append("It has a copy of the backend's code.")
        return Reproduction(folder, own, tuple(notes))

    def _anonymous(self, verdict: Verdict | None) -> tuple[Failure, bool]:
        """The same piece with the same values but no metadata, and whether it had to keep its names to fail alike."""
        if verdict is None or (case := verdict.concrete) is None:
            raise _NoReproducer("the values of this fault were too large to keep")
        model = onnx.ModelProto.FromString(case.model)
        if len(model.graph.node) > MOST_NODES or isinstance(case.model, ModelFile):
            raise _NoReproducer("no small piece shows the fault, so it takes your model")
        feeds = {feed.name: feed.value for feed in case.solution.fed}
        for keep_names in (False, True):
            renamed = graph_case(*anonymous(model, feeds, keep_names=keep_names), self._table)
            if _is_alike(again := self._start().verdict(renamed), verdict):
                return Failure(renamed, again), keep_names
        if _is_alike(self._start().verdict(case), verdict):
            raise _NoReproducer("only your model's own file shows the fault")
        raise _NoReproducer("the fault did not show again in a fresh start of the backend")

    def _disguised(self, failure: Failure, deadline: float) -> Disguised:
        return disguised(failure, GraphCandidate.of(failure.case, self._table), partial(self._shown, failure), deadline)

    def _shown(self, original: Failure, candidate: GraphCandidate) -> Failure | None:
        """Only a wrong answer needs a case whose answer ONNX decides. A crash does not."""
        if (case := candidate.sound_case() if original.verdict.outcome == "fail" else candidate.valid_case()) is None:
            return None
        found = Failure(case, self._start().verdict(case))
        return found if has_same_symptom(found, original) else None


def _has_open_answer(failure: Failure) -> bool:
    """Whether the answer is called wrong although ONNX leaves some of it open, as after a body that rounds."""
    return failure.verdict.outcome == "fail" and failure.case.level == "advisory"


def _is_alike(one: Verdict, other: Verdict) -> bool:
    """Messages are not compared, since they quote names."""
    one_way, other_way = ((x.outcome, x.stage, x.comparison.kind) for x in (one, other))
    return one_way == other_way


def _source(own: frozenset[Own]) -> str:
    """The report's paragraph on where the case came from."""
    origin = "`opconform check` found this in a larger model, from which it has its operators, attributes and sizes."
    if own:
        return f"{origin} **It holds {_listed(own, 'that')}**: the fault did not show without them."
    return f"{origin} It holds none of that model's weights, inputs or names."


def _listed(own: frozenset[Own], whose: str) -> str:
    return ", and ".join(words.format(whose=whose) for kind, words in _OWN.items() if kind in own)
