"""Adding a run to a history, as its next night."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from opconform.common.errors import os_errors
from opconform.common.locks import locked_folder
from opconform.harness.verdicts.refusals import RefusalTable, without_refusal
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.history import folder as history
from opconform.reporting.history.baseline import Baseline, Mark, key_of
from opconform.reporting.history.changes import Changes
from opconform.reporting.history.comparison import BackendComparison
from opconform.reporting.history.diff import conclude
from opconform.reporting.history.folder import HistoryState, Night, NightBackend, NightDomain
from opconform.reporting.history.run import Run, VerdictTaker
from opconform.reporting.scores import Scores
from opconform.reporting.series import counterpart, series_of

_EXAMPLES = 3  # the ids that are kept of each group of changes


class AddedNight(NamedTuple):
    """A run's night in a history, and whether it was just added."""

    night: Night
    is_new: bool  # False if the history had the run already


def add_night(folder: Path, results: Path, refusals: RefusalTable | None = None) -> AddedNight:
    """Adds a results file to the history in `folder`, which is started if need be. A lock orders concurrent updates.

    A run that is older than the latest night joins the list of nights, but is compared with nothing.
    """
    run = Run(results, refusals=refusals)
    started = run.started().isoformat(timespec="seconds")
    with os_errors(f"cannot keep a history in {folder}"), locked_folder(folder):
        nights = history.nights_before_update(folder)
        is_latest = not nights or nights[-1].started <= started
        state = history.read_state(folder, nights[-1]) if nights and is_latest else {}
        night, changes = _NightReader(run, state).read(started)
        if same := next((other for other in nights if night.is_copy_of(other)), None):
            history.remove_leftovers(folder, nights)
            return AddedNight(same, is_new=False)
        history.write_night(folder, nights, night, changes, state if is_latest else None)
    return AddedNight(night, is_new=True)


class _NightReader:
    """Reads a run, compares it with a history's state, and brings that state up to date."""

    def __init__(self, run: Run, state: HistoryState) -> None:
        self._run, self._state = run, state
        opset = run.scope.selection.get("opset")
        self._suffix = f" at opset {opset}" if opset else ""  # such a run has cases of its own, so it is a series too
        self._known = {
            name.removesuffix(self._suffix): baseline
            for name, baseline in state.items()
            if baseline.extent.selection.get("opset") == opset
        }
        # These three are by the backend's label in the run.
        self._series: dict[str, str] = {}
        self._scores: dict[str, Scores] = {}
        self._comparisons: dict[str, BackendComparison] = {}
        self._content = 0  # the sum of the verdicts' checksums, so that their order does not matter

    def read(self, started: str) -> tuple[Night, Changes]:
        run = self._run
        run.read(self._start_backend)
        only_old = [name for name in self._known if name not in self._series.values()]
        only_new = [label for label in run.labels if label not in self._comparisons]
        for label in only_new:
            self._state[self._series[label] + self._suffix].finish(run)
        changes = conclude(run, list(self._comparisons.values()), only_old=only_old, only_new=only_new)
        counts = {each.backend: each.counts for each in changes.backends}
        suite, profile = run.provenance.get("suite", {}), run.provenance.get("profile", {})
        night = Night(
            id=f"{started[:10].replace('-', '')}-{_provenance_checksum(run).hex()}{_checksum(self._content).hex()}",
            started=started,
            tier=run.scope.tier,
            selection=run.scope.selection,
            suite=suite.get("digest", ""),
            profile=profile.get("name", ""),
            profile_digest=profile.get("digest", ""),
            verdicts=run.count,
            planned=run.planned,
            partial=run.is_partial,
            compared=bool(self._comparisons),
            backends=[self._summary(label, counts.get(label, {})) for label in run.labels],
        )
        return night, changes

    def _start_backend(self, label: str) -> VerdictTaker:
        run, series = self._run, self._series_for(label)
        self._series[label] = series
        scores = self._scores[label] = Scores()
        baseline = self._state[series + self._suffix] = Baseline.start(run, label)
        if series in self._known:
            self._comparisons[label] = BackendComparison(self._known[series], baseline, run, _EXAMPLES)

        def take(record: VerdictRecord) -> None:
            scores.add(record)
            if label in self._comparisons:
                self._comparisons[label].add(record)
            else:
                baseline.add(run, record)
            mark = Mark.of(without_refusal(record))  # a run is the same run, with whatever refusals it is read
            self._content += int.from_bytes(_checksum(f"{label} {key_of(record)} {mark.packed()}"))

        return take

    def _series_for(self, label: str) -> str:
        """The name under which the history knows a backend. Two environments of one backend in a run get one each."""
        labels = self._run.labels
        known = counterpart(label, labels, self._known)
        if known is not None and known not in self._series.values():
            return known
        is_alone = all(other == label or series_of(other) != series_of(label) for other in labels)
        return series_of(label) if is_alone else label

    def _summary(self, label: str, changes: dict[str, int]) -> NightBackend:
        scores = self._scores[label]
        return NightBackend(
            name=self._series[label] + self._suffix,
            label=label,
            version=self._run.backend(label).get("version", ""),
            changes=changes,
            domains={domain: _figures(each) for domain, each in sorted(scores.domains.items())},
            **dict(_figures(scores)),
        )


def _figures(scores: Scores) -> NightDomain:
    return NightDomain(
        outcomes=scores.required + scores.patterns,
        cells=scores.support.whole,
        supported=scores.support.part,
        right=scores.correctness.part,
        rules=scores.robustness.whole,
        robust=scores.robustness.part,
    )


def _provenance_checksum(run: Run) -> bytes:
    """Part of a night's id. The fields and their order must stay, or a stored history would take a run twice."""
    provenance = run.provenance
    profile = provenance.get("profile", {})
    fields = {
        "started": provenance.get("started", ""),
        "suite": {"tier": run.scope.tier, "digest": provenance.get("suite", {}).get("digest", "")},
        "selection": provenance.get("selection", {}),
        "planned": run.planned,
        "profile": {"name": profile.get("name", ""), "digest": profile.get("digest", "")},
        "backends": [
            {
                "name": each["name"],
                "version": each.get("version", ""),
                "patterns_only": each.get("patterns_only", False),
            }
            for each in run.backends
        ],
        "versions": provenance.get("versions", {}),
    }
    return _checksum(fields)


def _checksum(value: object) -> bytes:
    return hashlib.blake2s(ascii(value).encode(), digest_size=4).digest()
