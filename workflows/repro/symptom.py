"""Whether a smaller case still shows the same fault. It asks for the same `Symptom` as a report does, and for more."""

import numpy as np

from opconform.backends.worker.wire import unpack
from opconform.cases.values import widened
from opconform.harness.verdicts.record import verdict_record
from opconform.oracle.compare import tensors_of
from opconform.references.numbers import Array
from opconform.reporting.symptom import Symptom, without_numbers
from opconform.workflows.repro.under_test import Failure

_CLEARLY = 2.0  # times the bound: a gross fault may not shrink to a rounding that only just exceeds it


def is_same_fault(found: Failure, original: Failure) -> bool:
    """Whether a case has the original's symptom, and misses its bound as clearly."""
    return has_same_symptom(found, original) and is_as_clear(found, original)


def is_as_clear(found: Failure, original: Failure) -> bool:
    """Only floats have a measured error. A wrong integer is always clear, since integers must match exactly."""
    before, now = original.verdict.comparison.error, found.verdict.comparison.error
    if before is None or before.of_bound <= 1:
        return True
    return now is None or now.of_bound >= min(_CLEARLY, before.of_bound)


def has_same_symptom(found: Failure, original: Failure) -> bool:
    return _refined_symptom(found) == _refined_symptom(original)


def _refined_symptom(failure: Failure) -> tuple[object, ...]:
    verdict = failure.verdict
    detail = _wrong_answer(failure) if verdict.outcome == "fail" else without_numbers(verdict.message)
    return Symptom.of(verdict_record(verdict)), verdict.standing.claimed, verdict.round, detail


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
