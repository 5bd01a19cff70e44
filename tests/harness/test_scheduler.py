"""Sending cases ahead changes no verdict, and holds a bounded amount of memory."""

import random
from concurrent.futures import Future
from contextlib import closing

import pytest

from opconform.cases.rows import ModelDef, RowCase
from opconform.harness import scheduler
from opconform.harness.origin import Origin
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.oracle.profiles import load_profile


class Silent:
    """A backend that takes models, and never answers."""

    def __init__(self):
        self.feeds = []

    def submit(self, lineage, model, feeds, cases):
        self.feeds += feeds
        return Future()


@pytest.mark.parametrize(("shape", "in_flight"), [("X:2x3x4", range(40, 128)), ("X:2x3x37x35", range(2, 8))])
def test_what_is_in_flight_is_limited_by_its_bytes(cases, monkeypatch, shape, in_flight):
    monkeypatch.setattr(scheduler, "_USUAL_BYTES", 2**19)
    monkeypatch.setattr(scheduler, "_MOST_BYTES", 2**20)
    (one,), backend = cases(cases=[f"IsInf-20/float32/{shape}/ordinary"]), Silent()
    many = [RowCase(ModelDef(one.model_def.scenario, one.model_def.row), one.values, one.level) for _ in range(500)]
    ahead = scheduler.Scheduler(load_profile("default"))
    ahead.extend({case: [backend] for case in many})
    assert not ahead.is_answered(many[0], backend, 0)
    assert len(backend.feeds) in in_flight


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
