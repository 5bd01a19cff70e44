"""A case that comes from no spec is shrunk, and gets a script and a report."""

from contextlib import closing

import numpy as np
import onnx
import pytest

from opconform.generator.spec.definitions import definitions
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.profiles import load_profile
from opconform.workflows.repro.reproduce import reproduce
from opconform.workflows.repro.shrink.graphs import GraphCandidate
from opconform.workflows.repro.shrink.search import Shrinker
from opconform.workflows.repro.under_test import Failure, ReproBackend

from support.reproducers import alone

MODEL = """
    <ir_version: 8, opset_import: ["" : 17]>
    mine (float[batch, 6] x, bool flag) => (float[batch, 4] y) <float[6, 4] w = {WEIGHTS}> {
        flipped = Neg(x)
        size = Abs(x)
        chosen = If(flag) <
            then_branch = one () => (float[batch, 6] a) { a = Neg(size) },
            else_branch = other () => (float[batch, 6] b) { b = Identity(flipped) }
        >
        product = MatMul(chosen, w)
        y = Tanh(product)
    }
    """.replace("WEIGHTS", ", ".join(str(n / 8 - 1.5) for n in range(24)))


@pytest.fixture
def case():
    feeds = {"x": np.random.default_rng(0).normal(size=(5, 6)).astype(np.float32), "flag": np.array(True)}
    return graph_case(onnx.parser.parse_model(MODEL), feeds, definitions())


@pytest.mark.slow
def test_a_graph_is_shrunk_to_its_faulty_node_and_written(case, faulty, tmp_path):
    backend = faulty("if any(n.op_type == 'Tanh' for n in model.proto.graph.node): y = [y[0] + np.float32(0.5)]")
    said, out = [], tmp_path / "out"
    with closing(ReproBackend(str(backend), WorkerLimits(), load_profile("default"))) as under_test:
        failure = Failure(case, under_test.verdict(case))
        assert failure.verdict.is_fault
        reproduce(failure, GraphCandidate.of(case, definitions()), under_test, out, 120, said.append)
    assert said[1].startswith("shrunk from 5 nodes and 55 input elements to 1 node and 1 input element: wrong value")
    assert [node.op_type for node in onnx.load(out / "model.onnx").graph.node] == ["Tanh"]
    assert (out / "report.md").read_text().startswith("# Tanh on float32 gives a wrong answer (opset 17)")
    status, output = alone(out)
    assert (status, output.startswith("FAULT: wrong value in y[0]")) == (1, True)
    faulty("pass")
    assert alone(out, backend.parent) == (0, "OK: the fault does not show\n")


def test_a_subgraph_keeps_the_values_that_it_reads(case):
    def crash_at_if(each):
        return Verdict(each, "any", "crash" if "If" in each.facts.ops else "pass", "run")

    shrinker = Shrinker(Failure(case, crash_at_if(case)), GraphCandidate.of(case, definitions()), crash_at_if, 120)
    assert shrinker.shrink()
    graph = onnx.ModelProto.FromString(shrinker.smallest.case.model).graph
    assert ([node.op_type for node in graph.node], {each.name for each in graph.input}) == (
        ["If"],
        {"flag", "size", "flipped"},
    )
