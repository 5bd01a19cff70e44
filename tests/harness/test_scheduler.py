"""Sending cases ahead changes no verdict."""

import random
from contextlib import closing

import pytest

from opconform.cases.rows import ModelDef, RowCase
from opconform.harness.origin import Origin
from opconform.harness.session import Session
from opconform.harness.settings import Settings


@pytest.mark.slow
def test_no_verdict_depends_on_the_order_of_cases_or_on_what_they_share(cases):
    """In order with everything shared, against shuffled, on one worker, and each case with a model of its own."""
    chosen = ["Mul-*/float32/B=*", "IsInf-*/float32/detect_negative=0", "Div-*/int32/specials*", "pattern.not_less-*"]
    together = cases(cases=chosen)
    apart = [
        RowCase(ModelDef(case.model_def.scenario, case.model_def.row), case.values, case.level) for case in together
    ]
    random.Random(0).shuffle(apart)

    def judged(order, tvm, workers):
        settings = Settings(["onnxruntime", f"tvm-llvm:{tvm}", f"tvm-llvm:{tvm},optimize=on"], jobs=workers)
        with closing(Session(Origin({}), settings)) as session:
            labels = [backend.label for backend in session.backends]
            return {
                (v.case.id, labels.index(v.backend)): (
                    v.outcome,
                    v.stage,
                    v.details,
                    v.comparison.error,
                    v.case.digest,
                    v.blame,
                )
                for v in session.verdicts(order)
            }

    shared = judged(together, "share=on", 2)
    assert shared == judged(apart, "share=off", 1)
    assert {outcome for outcome, *_ in shared.values()} >= {"pass", "fail", "crash"}
