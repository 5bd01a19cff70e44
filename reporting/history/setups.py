"""Notes for a comparison, on how a backend's hardware, route and code differ between two runs."""

from collections.abc import Iterator

from opconform.harness.verdicts.backend_code import changed_code, some_of
from opconform.harness.verdicts.hardware import describe_processors
from opconform.reporting.history.baseline import Baseline


def setup_notes(before: Baseline, after: Baseline) -> Iterator[str]:
    """Nothing is said of what either run did not record."""
    old, new, label = before.setup, after.setup, after.label
    if old.processors and new.processors and {*map(str, old.processors)} != {*map(str, new.processors)}:
        both = old.processors + new.processors
        then, now = (describe_processors(each.processors, beside=both) for each in (old, new))
        yield f"The runs differ in the processor, by which a runtime may choose its kernels: {then} before, {now} now."
    for name, then, now in (("device", old.device, new.device), ("driver", old.driver, new.driver)):
        if then and now and then != now:
            yield f"The runs of {label} differ in the {name}: {then} before, {now} now."
    if old.code and new.code:  # results without it do not say which route they took
        if old.route != new.route:
            yield f"The runs of {label} differ in the route: {old.route or 'plain'} before, {new.route or 'plain'} now."
        is_same = (before.label, before.version) == (label, after.version)
        if is_same and (names := changed_code(old.model_dump(), new.model_dump())):
            yield f"{label} has the same version as before, but other code: {some_of(names)}."
    if after.deaths:
        yield f"Workers of {label} died with no case to blame: {before.deaths:,} before, {after.deaths:,} now."
