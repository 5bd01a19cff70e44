"""Whether a smaller case still shows the same fault. It asks for the same `Symptom` as a report does, and for more."""

import numpy as np

from opconform.backends.worker.wire import unpack
from opconform.cases.ids import SEARCH_PREFIX
from opconform.cases.values import widened
from opconform.generator.random_graphs.draft import VALUE_NAME
from opconform.harness.verdicts.record import brief_record
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import tensors_of
from opconform.references.numbers import Array
from opconform.reporting.symptom import Symptom, without_numbers
from opconform.workflows.repro.under_test import Failure

_CLEARLY = 2.0  # times the bound: a gross fault may not shrink to a rounding that only just exceeds it


def is_same_fault(found: Failure, original: Failure) -> bool:
    """Whether a case has the original's symptom, and misses its bound as clearly."""
    if not has_same_symptom(found, original):
        return False
    before, now = original.verdict.comparison.error, found.verdict.comparison.error
    if before is None or before.of_bound <= 1:
        return True
    return now is not None and now.of_bound >= min(_CLEARLY, before.of_bound)


def has_same_symptom(found: Failure, original: Failure) -> bool:
    return _refined_symptom(found) == _refined_symptom(original)


def symptom_of(verdict: Verdict) -> Symptom:
    record = brief_record(verdict)
    record |= {"op": verdict.case.facts.op, "message": _message(verdict), "wrong": verdict.comparison.kind or ""}
    record |= {"blame": verdict.blame or "", "signal": verdict.death.signal}
    return Symptom.of(record)


def _message(verdict: Verdict) -> str:
    """Without the names of a random graph's values, since which of them a runtime quotes changes as it shrinks."""
    return VALUE_NAME.sub("", verdict.message) if verdict.case.id.startswith(SEARCH_PREFIX) else verdict.message


def _refined_symptom(failure: Failure) -> tuple[object, ...]:
    verdict = failure.verdict
    detail = _wrong_answer(failure) if verdict.outcome == "fail" else without_numbers(_message(verdict))
    # An error is known by its message. Its blame may be that of another fault, which shows once the optimiser is off.
    symptom = symptom_of(verdict)._replace(blame="") if verdict.outcome == "error" else symptom_of(verdict)
    return symptom, verdict.standing.claimed, verdict.round, detail


def _wrong_answer(failure: Failure) -> object:
    """What was expected and what came, in kind. A NaN for a number and a wrong number are seldom one fault."""
    comparison, answer = failure.verdict.comparison, failure.case.solution.answer
    assert failure.verdict.got is not None
    got = unpack(failure.verdict.got)
    if comparison.kind == "dtype":
        returned = dict(zip(answer.layout, got, strict=True)).get(comparison.output)
        return answer.outputs[comparison.output].dtype, getattr(returned, "dtype", None)
    if comparison.first_wrong is None:
        return None
    name, position = comparison.first_wrong
    pair = (answer.outputs[name].array, tensors_of(got, answer)[name])
    expected, actual = (widened(x.reshape(-1)[position : position + 1]) for x in pair)
    if expected.dtype.kind not in "fc":
        return None
    return "sign of zero" if expected == 0 and actual == 0 else (_kind(expected), _kind(actual))


def _kind(x: Array) -> str:
    return "nan" if np.isnan(x).all() else "inf" if np.isinf(x).all() else "number"
