"""A backend that keeps an operand from its first call is caught, although each answer by itself would be right."""

import pytest

from opconform.cases.rows import ModelDef
from opconform.generator.rows.expand import expand
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.plan import planned
from opconform.oracle.model import build_model
from opconform.oracle.rows import solve_row

KEEPS = """
import onnxruntime

class Prepared:
    def __init__(self, model):
        self.session, self.first = onnxruntime.InferenceSession(model.SerializeToString()), {}
        self.names = [each.name for each in model.graph.input]

    def run(self, inputs):
        feeds = dict(zip(self.names, inputs))
        first = self.first.setdefault(tuple(x.shape for x in inputs), feeds)
        return self.session.run(None, feeds | {name: first[name] for name in KEPT if name in first})

def prepare(model, device):
    return Prepared(model)
"""


OPERANDS = {
    "ReduceSum-13": "axes",
    "CumSum-14": "axis",
    "Slice-13": "steps",
    "Pad-13": "constant_value",
    "TopK-11": "K",
    "QuantizeLinear-13": "y_scale",
}


@pytest.mark.slow
def test_a_kept_operand_fails_on_every_operator_and_an_honest_backend_on_none(run, write):
    pytest.importorskip("onnxruntime")
    keeps = write("keeps.py", f"KEPT = {[*OPERANDS.values()]}{KEEPS}")
    honest = write("honest.py", f"KEPT = []{KEEPS}")
    chosen = [f"--case={version}/float32*runtime=*{operand}*" for version, operand in OPERANDS.items()]
    done = run("--backend", keeps, "--backend", honest, *chosen)
    failed = {
        backend: {v["id"] for v in done.required if v["outcome"] == "fail" and v["backend"] == str(backend)}
        for backend in (keeps, honest)
    }
    assert {case.partition("/")[0] for case in failed[keeps] - failed[honest]} == set(OPERANDS)


def test_a_twin_follows_its_row_with_the_same_model_in_the_same_shard(cases):
    for shard in range(1, 8):
        found = cases(cases=["ReduceL2-18/float32/*runtime=axes/*"], shard=f"{shard}/7")
        ids = [case.id for case in found]
        if "ReduceL2-18/float32/runtime=axes/ordinary" in ids:
            break
    first, twin = (
        next(c for c in found if c.id == f"ReduceL2-18/float32/{row}/ordinary")
        for row in ("runtime=axes", "axes=[0]/runtime=axes")
    )
    assert next(case.model_def for case in found if case.model_def is not first.model_def) is twin.model_def
    assert build_model(solve_row(first.model_def, "ordinary")) == build_model(solve_row(twin.model_def, "ordinary"))


def test_an_operand_that_the_baseline_feeds_gets_a_twin_too():
    scenario = expand(planned(builtin_entry("ReverseSequence")), "standard")[0]
    first, twin = (solve_row(ModelDef(scenario.plan.scenario, row), "ordinary") for row in scenario.rows[:2])
    assert build_model(first) == build_model(twin)
    assert first.inputs["sequence_lens"].tolist() != twin.inputs["sequence_lens"].tolist()
