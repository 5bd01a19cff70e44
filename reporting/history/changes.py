"""What changed between two runs, and whether the suite or a backend changed it. docs/nightly.md has the rules."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from opconform.common.errors import UserError, unknown
from opconform.reporting.history.baseline import SINCE_PASS, Baseline, Mark, id_of, read_baselines
from opconform.reporting.history.setups import setup_notes
from opconform.reporting.runs import Record, Run, counterpart

Files = Path | Sequence[Path]


class Kind(NamedTuple):
    title: str
    side: str


KINDS = {
    "regression": Kind("Regressions", "backend"),
    "fix": Kind("Fixes", "backend"),
    "unsteady": Kind("Faults that come and go", "backend"),
    "changed": Kind("One fault for another", "backend"),
    "advisory": Kind("Changes in advisory cases", "backend"),
    "added": Kind("Cases added to the suite", "suite"),
    "removed": Kind("Cases removed from the suite", "suite"),
    "relevelled": Kind("Cases that the suite gave another level", "suite"),
    "altered": Kind("Cases that the suite gave another model or inputs", "suite"),
    "rejudged": Kind("Same outputs, judged otherwise by the suite", "suite"),
}
_RANKS = {"pass": 2, "unsupported": 1}  # and every fault is 0
_MESSAGE_LENGTH = 300


class Group(BaseModel):
    """Cases of one operator that changed in the same way."""

    kind: str
    op: str
    before: str
    after: str
    count: int = 0
    examples: list[str] = []
    message: str = ""


class BackendChanges(BaseModel):
    backend: str
    old_backend: str
    old_version: str
    new_version: str
    compared: int
    not_compared: int
    counts: dict[str, int]
    groups: list[Group]


class Changes(BaseModel):
    backends: list[BackendChanges]
    notes: list[str]
    partial: bool = False
    """Whether cases went uncompared because either of two runs was not finished."""

    @property
    def regressions(self) -> int:
        return sum(backend.counts.get("regression", 0) for backend in self.backends)


def _order(group: Group) -> tuple[int, bool, int, str]:
    """What used to work matters more than a fault in what was refused before, however many cases that has."""
    return list(KINDS).index(group.kind), (group.kind, group.before) != ("regression", "pass"), -group.count, group.op


def classify(old: Mark, new: Mark, *, same_judge: bool) -> str | None:
    """For a case that ran both times."""
    if old.level != new.level:
        return "relevelled"
    if old.digest and new.digest and old.digest != new.digest:
        return "altered"
    if old.outcome == new.outcome:
        return None
    if old.returned and old.returned == new.returned and not same_judge:
        return "rejudged"
    if new.level == "advisory":
        return "advisory"
    if not (step := _RANKS.get(new.outcome, 0) - _RANKS.get(old.outcome, 0)):
        return "changed"
    if (old.varies or new.varies) and "pass" in (old.outcome, new.outcome):
        return "unsteady"
    return "fix" if step > 0 else "regression"


class Comparison:
    """One backend's verdicts, as they are read, against its baseline. It uses `old` up, and `new` takes its place."""

    def __init__(self, old: Baseline, new: Baseline, run: Run, examples: int | None) -> None:
        self.old, self.new = old, new
        self._run, self._examples = run, examples
        self._scope = new.extent
        self._same_judge = old.one_judge and old.judge == new.judge
        self._knew_all = old.whole is not None and old.whole.holds(self._scope)
        self._groups: dict[tuple[str, ...], Group] = {}
        self._compared = self._not_compared = 0

    def add(self, record: Record) -> None:
        key, packed = self.new.add(self._run, record)
        before = self.old.marks.pop(key, None)
        if record.get("deaths") and not self.old.deaths:
            self._note("regression", key, "no death", "unexplained death", {"message": record["deaths"][0]})
        if before is None:
            self._one_sided(self._knew_all, "added", key, "", record["outcome"], record)
        elif record["outcome"] == "not_run" or before.startswith("not_run "):
            self._not_compared += 1
            if not before.startswith("not_run "):
                self._carry(key, before)
        else:
            self._compared += 1
            if before != packed:
                self._differ(key, Mark.unpack(before), Mark.unpack(packed), record)

    def finish(self) -> BackendChanges:
        complete = not self._run.is_partial
        saw_all = complete and self._scope.holds(self.old.extent)
        for key, before in self.old.marks.items():
            self._one_sided(saw_all, "removed", key, Mark.unpack(before).outcome, "", {})
            if not saw_all:
                self._carry(key, before)
        if not saw_all:
            self.new.extent = self.old.extent.around(self._scope)
        wider = self.old.whole is None or self._scope.holds(self.old.whole)
        self.new.whole = self._scope if complete and wider else self.old.whole
        groups = sorted(self._groups.values(), key=_order)
        counts: Counter[str] = Counter()
        for group in groups:
            counts[group.kind] += group.count
        return BackendChanges(
            backend=self.new.label,
            old_backend=self.old.label,
            old_version=self.old.version,
            new_version=self.new.version,
            compared=self._compared,
            not_compared=self._not_compared,
            counts=counts,
            groups=groups,
        )

    def _carry(self, key: str, packed: str) -> None:
        self.new.marks[key] = packed
        self.new.one_judge = self._same_judge

    def _one_sided(self, sure: bool, kind: str, key: str, before: str, after: str, record: Record) -> None:
        if sure:
            self._note(kind, key, before, after, record)
        else:
            self._not_compared += 1

    def _differ(self, key: str, old: Mark, new: Mark, record: Record) -> None:
        if new.varies and (old.outcome == "pass" or old.varies == SINCE_PASS):
            self.new.marks[key] = sys.intern(" ".join(new._replace(varies=SINCE_PASS)))
        elif old.varies == SINCE_PASS and new.outcome != "pass":  # the fault that was passed over may not hide this one
            old = old._replace(outcome="pass", returned="", varies="")
        kind = classify(old, new, same_judge=self._same_judge)
        if kind == "relevelled":
            self._note(kind, key, old.level, new.level, record)
        elif kind is not None:
            self._note(kind, key, old.outcome, new.outcome, record)

    def _note(self, kind: str, key: str, before: str, after: str, record: Record) -> None:
        case = id_of(key)
        head = case.partition("/")[0]
        op = head.rpartition("-")[0] or head  # from the id, which is all that a removed case has left
        if (group := self._groups.get((kind, op, before, after))) is None:
            message = " ".join(str(record.get("message", "")).split())
            if len(message) > _MESSAGE_LENGTH:  # C++ runtimes put a file and a signature before the words that matter
                message = f"{message[: _MESSAGE_LENGTH // 3]} ... {message[-_MESSAGE_LENGTH * 2 // 3 :]}"
            group = Group(kind=kind, op=op, before=before, after=after, message=message)
            self._groups[kind, op, before, after] = group
        group.count += 1
        if self._examples is None or len(group.examples) < self._examples:
            group.examples.append(case)


def conclude(run: Run, comparisons: list[Comparison], *, only_old: list[str], only_new: list[str]) -> Changes:
    """Once the run has been read."""
    notes = [f"The new run is partial: it has {run.shortfall}."] if run.is_partial else []
    judge = run.provenance.judge
    if other := [name for name in judge if any(each.old.judge.get(name) != judge[name] for each in comparisons)]:
        notes.append(
            f"The runs differ in {' and '.join(other)}. "
            "Where an outcome changed and the outputs did too, it is counted as the backend's change."
        )
    if scope := next((each.new.extent for each in comparisons if each.old.extent != each.new.extent), None):
        notes.append(f"The new run selects other cases than before ({scope}). Only those in both are compared.")
    notes += dict.fromkeys(note for each in comparisons for note in setup_notes(each.old, each.new))
    notes += [f"{label} is not in the new run." for label in only_old]
    notes += [f"{label} is only in the new run." for label in only_new]
    return Changes(backends=[each.finish() for each in comparisons], notes=notes)


def compare_files(
    old: Files, new: Files, old_backend: str | None = None, new_backend: str | None = None, examples: int | None = 3
) -> Changes:
    """Each backend against itself, or else the one pair that is named. `examples` limits the ids kept in a group."""
    old_run, new_run = (Run(files) if isinstance(files, Path) else Run(*files) for files in (old, new))
    if chosen := old_backend or new_backend:
        old_backend, new_backend = _named(chosen, old_run), _named(new_backend or chosen, new_run)
    baselines = read_baselines(old_run, old_backend)
    comparisons: dict[str, Comparison | None] = {}

    def start(label: str) -> None:
        if chosen:
            match = old_backend if label == new_backend and old_backend in baselines else None
        else:
            match = counterpart(label, [*new_run.labels, *comparisons], baselines)
        taken = any(each and each.old.label == match for each in comparisons.values())
        fresh = Baseline.of(new_run, label)
        comparisons[label] = None if match is None or taken else Comparison(baselines[match], fresh, new_run, examples)

    for label in new_run.labels:
        start(label)
    for record in new_run.verdicts():
        if record["backend"] not in comparisons:
            start(record["backend"])
        if (comparison := comparisons[record["backend"]]) is not None:
            comparison.add(record)
    if not (paired := [each for each in comparisons.values() if each is not None]):
        raise UserError(
            f"no backend is in both files: {old_run.name} has {', '.join(baselines) or 'none'}, and {new_run.name} has "
            f"{', '.join(comparisons) or 'none'}. Name a pair with --old-backend and --new-backend"
        )
    only_old = [label for label in baselines if not chosen and all(each.old.label != label for each in paired)]
    only_new = [label for label, each in comparisons.items() if not chosen and each is None]
    changes = conclude(new_run, paired, only_old=only_old, only_new=only_new)
    if old_run.is_partial:
        changes.notes.insert(0, f"The old run is partial: it has {old_run.shortfall}.")
    changes.partial = old_run.lacks_cases_of(new_run) or new_run.lacks_cases_of(old_run)
    return changes


def _named(label: str, run: Run) -> str:
    if (found := counterpart(label, [label], run.labels or [label])) is None:
        raise UserError(f"{run.name}: {unknown('backend', label, run.labels)}")
    return found
