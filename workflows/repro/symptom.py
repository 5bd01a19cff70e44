"""What it means for two verdicts to fail in the same way."""

import re

import numpy as np

from opconform.backends.worker.wire import unpack
from opconform.cases.values import widened
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import tensors_of
from opconform.references.numbers import Array

_CLEARLY = 2.0  # times the bound: a gross fault may not shrink to a rounding that only just exceeds it


def is_same_fault(found: Verdict, original: Verdict) -> bool:
    if _symptom(found) != _symptom(original):
        return False
    if original.outcome != "fail" or original.error is None or original.error.of_bound <= 1:
        return True
    return found.error is not None and found.error.of_bound >= min(_CLEARLY, original.error.of_bound)


def _symptom(verdict: Verdict) -> tuple[object, ...]:
    words = kind_of_message(verdict.message)
    if verdict.outcome == "fail":  # a smaller model may have other outputs, or only one
        words = re.sub(r" in [\w\[\]#]+(?= after|$)", "", words)
    return (
        verdict.outcome,
        verdict.stage,
        verdict.signal,
        verdict.blame,
        verdict.claimed,
        words,
        _kind_of_wrong(verdict),
    )


def kind_of_message(message: str) -> str:
    """Without the numbers, shapes and addresses that change with the model. A dtype's width stays."""
    text = re.sub(r"(?<![A-Za-z_\d])-?(0x[0-9a-f]+|\d+(\.\d*)?(e[-+]?\d+)?)", "#", message)
    text = re.sub(r"(T\.)?int64\(#\)", "#", text)
    return " ".join(re.sub(r"[\[({][#, ]*[\])}]", "[#]", text).split())


def _kind_of_wrong(verdict: Verdict) -> tuple[str, ...]:
    """A NaN for a number, a wrong number and a wrong sign of zero are seldom one fault."""
    if verdict.first_wrong is None or verdict.concrete is None:
        return ()
    (name, position), answer = verdict.first_wrong, verdict.concrete.solution.answer
    pair = (answer.outputs[name].array, tensors_of(unpack(verdict.got), answer)[name])
    expected, got = (widened(x.reshape(-1)[position : position + 1]) for x in pair)
    if expected.dtype.kind not in "fc":
        return ()
    return ("sign of zero",) if expected == 0 and got == 0 else (_kind(expected), _kind(got))


def _kind(x: Array) -> str:
    return "nan" if np.isnan(x).all() else "inf" if np.isinf(x).all() else "number"
