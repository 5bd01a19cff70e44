"""Judging a node with bodies, such as If or Loop. A body may be a whole network, so it is judged as the model is."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opconform.harness import runner
from opconform.harness.runner import Responder, Sent
from opconform.oracle.concrete import ConcreteCase
from opconform.references.context import Unspecified
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.trace import TraceStep
from opconform.workflows.check.whole.tolerance import Tolerance

_UNSTABLE = Unspecified(np.array(True), "rounding in its body can change its result altogether")


def sent_with_tolerance(bench: Workbench, step: TraceStep, backend: Responder, details: Sequence[str]) -> Sent:
    """Runs a solved node whose bodies' own nodes and pieces have been judged."""
    assert step.solution is not None
    solution, tolerance = step.solution.on_hardware(bench.narrow), Tolerance(bench, backend.label)
    step = replace(step, writes={name: x.decided() for name, x in step.writes.items()})  # its operands are given here

    def case() -> ConcreteCase:
        answer = solution.answer
        if any(tolerance.reach(name) == math.inf for name in step.writes):
            answer = replace(answer, unspecified=[_UNSTABLE])
        elif not answer.unspecified:
            answer = replace(tolerance.answer(step.writes), open_shape=answer.open_shape)
        return bench.cutter.case(replace(solution, answer=answer), [step.node], details=details)

    if not solution.answer.unspecified:
        tolerance.drift.see(step)
    (sent,) = runner.send([case()], backend)
    if sent.case.level == "required" and sent.verdict(bench.session.profile).outcome == "fail":
        tolerance.widen()(step)
        sent = sent._replace(case=case())
    return sent
