"""Comparing two runs: pairing their backends, and saying how else the runs differ."""

from collections.abc import Iterator, Sequence
from functools import partial

from opconform.common.errors import UserError, unknown
from opconform.harness.verdicts.backend_code import changed_code, some_of
from opconform.harness.verdicts.hardware import describe_processors
from opconform.reporting.history.baseline import Baseline
from opconform.reporting.history.changes import Changes
from opconform.reporting.history.comparison import BackendComparison
from opconform.reporting.history.run import Run, VerdictTaker
from opconform.reporting.series import counterpart


def compare_runs(
    old: Run, new: Run, old_backend: str | None = None, new_backend: str | None = None, examples: int | None = 3
) -> Changes:
    """Compares each backend with itself, or else only the pair that is named. Either name alone stands for both.

    `examples` limits the ids that are kept in a group.
    """
    if chosen := old_backend or new_backend:
        old_backend, new_backend = _label_for(chosen, old), _label_for(new_backend or chosen, new)
    baselines = _read_baselines(old, old_backend)
    unpaired, comparisons = dict(baselines), dict[str, BackendComparison]()

    def pair(label: str) -> VerdictTaker | None:
        if chosen and label != new_backend:
            return None
        match = old_backend if chosen else counterpart(label, new.labels, baselines)
        if match is None or match not in unpaired:
            return None
        comparisons[label] = BackendComparison(unpaired.pop(match), Baseline.start(new, label), new, examples)
        return comparisons[label].add

    new.read(pair)
    if not comparisons:
        raise UserError(
            f"no backend is in both files: {old.name} has {', '.join(old.labels) or 'none'}, and {new.name} has "
            f"{', '.join(new.labels) or 'none'}. Name a pair with --old-backend and --new-backend"
        )
    only_old = [] if chosen else list(unpaired)
    only_new = [] if chosen else [label for label in new.labels if label not in comparisons]
    changes = conclude(new, list(comparisons.values()), only_old=only_old, only_new=only_new)
    if old.is_partial:
        changes.notes.insert(0, f"The old run is partial: it has {old.shortfall}.")
    changes.partial = old.lacks_cases_of(new) or new.lacks_cases_of(old)
    return changes


def conclude(
    run: Run, comparisons: Sequence[BackendComparison], *, only_old: Sequence[str], only_new: Sequence[str]
) -> Changes:
    """Finishes the comparisons of a run that has been read. `only_old` and `only_new` are the backends without one."""
    notes = [f"The new run is partial: it has {run.shortfall}."] if run.is_partial else []
    if other := dict.fromkeys(name for each in comparisons for name in each.old.differences_from(run.judge)):
        notes.append(
            f"The runs differ in {' and '.join(other)}. "
            "Where an outcome changed and the outputs did too, it is counted as the backend's change."
        )
    if scope := next((each.new.extent for each in comparisons if each.old.extent != each.new.extent), None):
        notes.append(f"The new run selects other cases than before ({scope}). Only those in both are compared.")
    notes += dict.fromkeys(note for each in comparisons for note in _setup_notes(each.old, each.new))
    notes += [f"{label} is not in the new run." for label in only_old]
    notes += [f"{label} is only in the new run." for label in only_new]
    return Changes(backends=[each.finish() for each in comparisons], notes=notes)


def _label_for(asked: str, run: Run) -> str:
    """The run's label for the backend that the user has named."""
    if (found := counterpart(asked, [asked], run.labels or [asked])) is None:
        raise UserError(f"{run.name}: {unknown('backend', asked, run.labels)}")
    return found


def _read_baselines(run: Run, only: str | None) -> dict[str, Baseline]:
    """Reads a run into a baseline for each backend, or for the one with the label `only`."""
    baselines: dict[str, Baseline] = {}

    def start(label: str) -> VerdictTaker | None:
        if only not in (None, label):
            return None
        baselines[label] = Baseline.start(run, label)
        return partial(baselines[label].add, run)

    run.read(start)
    for baseline in baselines.values():
        baseline.finish(run)
    return baselines


def _setup_notes(before: Baseline, after: Baseline) -> Iterator[str]:
    """Says how a backend's hardware, route and code differ. Nothing is said of what either run did not record."""
    old, new, label = before.setup, after.setup, after.label
    if old.processors and new.processors and {*map(str, old.processors)} != {*map(str, new.processors)}:
        both = old.processors + new.processors
        then, now = (describe_processors(each.processors, beside=both) for each in (old, new))
        yield f"The runs differ in the processor, by which a runtime may choose its kernels: {then} before, {now} now."
    for name, then, now in (("device", old.device, new.device), ("driver", old.driver, new.driver)):
        if then and now and then != now:
            yield f"The runs of {label} differ in the {name}: {then} before, {now} now."
    if old.code and new.code:  # results that do not record the code do not record the route either
        if old.route != new.route:
            yield f"The runs of {label} differ in the route: {old.route or 'plain'} before, {new.route or 'plain'} now."
        is_same_release = (before.label, before.version) == (label, after.version)
        if is_same_release and (names := changed_code(old.as_entry(), new.as_entry())):
            yield f"{label} has the same version as before, but other code: {some_of(names)}."
    if after.deaths:
        yield f"Workers of {label} died with no case to blame: {before.deaths:,} before, {after.deaths:,} now."
