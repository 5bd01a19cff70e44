"""Comparing one backend's run with its baseline, case by case, and telling the backend's changes from the suite's."""

from collections import Counter

from opconform.cases.ids import split_op
from opconform.cases.operators.domains import is_onnx_domain
from opconform.common.text import without_middle
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.history.baseline import SINCE_PASS, Baseline, Mark, id_of, key_of
from opconform.reporting.history.changes import KINDS, BackendChanges, ChangeGroup
from opconform.reporting.history.run import Run

_RANKS = {"pass": 2, "unsupported": 1}  # a higher one is better, and every fault is 0
_MESSAGE_LENGTH = 300


def kind_of_change(old: Mark, new: Mark, *, same_judge: bool) -> str | None:
    """How a case that ran both times has changed, as a key of KINDS. None if it has not."""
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


class BackendComparison:
    """Compares one backend's verdicts with its baseline as they are read.

    It takes each mark out of `old` as it goes, to save memory. `new` becomes the baseline for the next run: it gets
    this run's marks, and the old ones of the cases about which this run says nothing.
    """

    def __init__(self, old: Baseline, new: Baseline, run: Run, examples: int | None) -> None:
        """`examples` limits the ids that are kept in a group."""
        self.old, self.new = old, new
        self._run, self._examples = run, examples
        self._scope = new.extent
        self._same_judge = old.one_judge and not old.differences_from(new.judge)
        self._knew_all = old.whole is not None and old.whole.holds(self._scope)  # so a case without a mark is new
        self._groups: dict[tuple[str, ...], ChangeGroup] = {}
        self._compared = self._not_compared = 0
        # No scope tells whether a run has a vendor's domain, since a claim or a user's specs may bring it in.
        self._old_domains, self._new_domains = {_domain(key) for key in old.marks}, set[str]()

    def add(self, record: VerdictRecord) -> None:
        key, message, new = key_of(record), record.get("message", ""), self.new.add(self._run, record)
        old = Mark.unpack(self.old.marks.pop(key)) if key in self.old.marks else None
        self._new_domains.add(_domain(key))
        if record.get("deaths") and not self.old.deaths:
            self._note("regression", key, "no death", "unexplained death", record["deaths"][0])
        if old is None and self._knew_all and _could_have(key, self._old_domains):
            self._note("added", key, "", new.outcome, message)
        elif old is None or old.outcome == "not_run":
            self._not_compared += 1
        elif new.outcome == "not_run":
            self._keep_old_mark(key, old.packed())
        else:
            self._compared += 1
            if old != new:
                self._note_difference(key, old, new, message)

    def finish(self) -> BackendChanges:
        """Deals with the cases that the run did not have, and returns the changes. Call it once the run is read."""
        is_complete = not self._run.is_partial
        if is_complete and self._scope.holds(self.old.extent):
            for key, packed in self.old.marks.items():
                if _could_have(key, self._new_domains):
                    self._note("removed", key, Mark.unpack(packed).outcome, "", "")
                else:
                    self._keep_old_mark(key, packed)
        else:
            for key, packed in self.old.marks.items():
                self._keep_old_mark(key, packed)
            self.new.extent = self.old.extent.around(self._scope)
        is_wider = self.old.whole is None or self._scope.holds(self.old.whole)
        self.new.whole = self._scope if is_complete and is_wider else self.old.whole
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

    def _keep_old_mark(self, key: str, packed: str) -> None:
        """Keeps the mark of a case that this run did not try, for the next run to be compared with."""
        self._not_compared += 1
        self.new.marks[key] = packed
        self.new.one_judge = self._same_judge

    def _note_difference(self, key: str, old: Mark, new: Mark, message: str) -> None:
        if new.varies and (old.outcome == "pass" or old.varies == SINCE_PASS):
            self.new.marks[key] = new._replace(varies=SINCE_PASS).packed()
        elif old.varies == SINCE_PASS and new.outcome != "pass":  # the fault that was passed over may not hide this one
            old = old._replace(outcome="pass", returned="", varies="")
        kind = kind_of_change(old, new, same_judge=self._same_judge)
        if kind == "relevelled":
            self._note(kind, key, old.level, new.level, message)
        elif kind is not None:
            self._note(kind, key, old.outcome, new.outcome, message)

    def _note(self, kind: str, key: str, before: str, after: str, message: str) -> None:
        """Counts a changed case in its group. The operator comes from the id, since a removed case has no more."""
        case = id_of(key)
        if (group := self._groups.get((kind, case.op, before, after))) is None:
            line = without_middle(" ".join(message.split()), _MESSAGE_LENGTH)
            group = ChangeGroup(kind=kind, op=case.op, before=before, after=after, message=line)
            self._groups[kind, case.op, before, after] = group
        group.count += 1
        if self._examples is None or len(group.examples) < self._examples:
            group.examples.append(str(case))


def _domain(key: str) -> str:
    return split_op(id_of(key).op)[0]


def _could_have(key: str, domains: set[str]) -> bool:
    """Whether a run with verdicts in these domains selected the case's domain. Every run selects ONNX's."""
    return _domain(key) in domains or is_onnx_domain(_domain(key))


def _order(group: ChangeGroup) -> tuple[int, bool, int, str]:
    """Sorts by kind and then by size. Among regressions, what used to pass comes first, however few cases it has."""
    return list(KINDS).index(group.kind), (group.kind, group.before) != ("regression", "pass"), -group.count, group.op
