"""A reproducer opens, feeds and repeats a model as the run did."""

from contextlib import closing
from dataclasses import replace

import pytest

from opconform.generator.spec.definitions import definitions
from opconform.harness.execution.limits import WorkerLimits
from opconform.oracle.profiles import load_profile
from opconform.workflows.repro.reproduce import reproduce
from opconform.workflows.repro.shrink.graphs import GraphCandidate
from opconform.workflows.repro.under_test import Failure, ReproBackend
from opconform.workflows.repro.write.folder import fill
from opconform.workflows.repro.write.routes import routes

from support.handled_cases import W, X, case_of, subtraction
from support.reproducers import alone

WRONG_FROM_THE_SECOND_CALL = """
from onnx.reference import ReferenceEvaluator

class Prepared:
    def __init__(self, model):
        self.evaluator, self.calls = ReferenceEvaluator(model), 0

    def run(self, inputs):
        self.calls += 1
        return [y + (self.calls > 1) for y in self.evaluator.run(None, dict(zip(self.evaluator.input_names, inputs)))]

def prepare(model, device):
    raise NotImplementedError

def prepare_file(path, device):
    return Prepared(path)
"""


def started(label):
    return closing(ReproBackend(str(label), WorkerLimits(), load_profile("default")))


@pytest.mark.slow
@pytest.mark.parametrize("label", ["onnxruntime:threads=2", "reference"])
def test_each_route_carries_each_spelling(label, tmp_path):
    odd = case_of(
        'g (float[3] "123", float[3] unused) => (float[3] "/a/b.0:1", float[3] "123") { "/a/b.0:1" = Neg("123") }',
        {"123": X, "unused": W},
        runs=2,
    )
    with started(label) as under_test:
        for number, case in enumerate([*map(subtraction, ["listed", "overridden", "external_data"]), odd]):
            passing = Failure(case, under_test.verdict(case))
            found = list(routes(under_test.backend, passing))
            assert [route.kind for route in found] == ["direct", "bundled"]
            for route in found:
                fill(folder := tmp_path / f"{number}{route.kind}", passing, route, under_test)
                status, printed = alone(folder)
                assert (status, printed.splitlines()[0]) == (0, "OK: the fault does not show")


def test_a_fault_of_a_later_call_is_shrunk_and_shown(write, tmp_path):
    case, out = subtraction("external_data"), tmp_path / "out"
    case = replace(case, facts=replace(case.facts, runs=2))
    said = []
    with started(write("work/mine.py", WRONG_FROM_THE_SECOND_CALL)) as under_test:
        failure = Failure(case, under_test.verdict(case))
        reproduce(failure, GraphCandidate.of(case, definitions()), under_test, out, 120, said.append)
    assert said[1].startswith("shrunk from 6 input elements to 2 input elements")
    status, printed = alone(out)
    assert (status, printed.startswith("FAULT: wrong value"), printed.endswith("in call 2\n")) == (1, True, True)
    assert "It calls the prepared model many times" in (out / "report.md").read_text()
