"""A fault that shows only after other calls of the same prepared model."""

from collections.abc import Sequence

from opconform.harness.case import Case, Node
from opconform.harness.graph import build_model
from opconform.harness.scheduler import trial_of
from opconform.harness.trial import Trial, Trials

Calls = Sequence[tuple[Case, Trial]]


def earlier_calls(case: Case, trial: Trial, relatives: Sequence[Node]) -> Calls:
    """The cases that a run sends before this one, and that have the very same model."""
    model, trials, calls = build_model(trial), Trials(), list[tuple[Case, Trial]]()
    for node in relatives if case.node in relatives else [case.node]:
        for other in node.cases() if node.row.dtypes == case.node.row.dtypes and node.opset == case.node.opset else ():
            if other.id == case.id:
                return calls
            if build_model(its_trial := trial_of(other, trials)) == model:
                calls.append((other, its_trial))
    return calls
