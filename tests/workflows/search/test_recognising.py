"""The shipped `found_as` of onnxruntime's faults name those faults, and not their neighbours."""

from dataclasses import replace

import numpy as np
import onnx
import pytest

from opconform.backends.worker.wire import pack
from opconform.generator.random_graphs.growing import as_search_case
from opconform.generator.random_graphs.library import Library
from opconform.harness import runner
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.known_faults import faults_of
from opconform.harness.verdicts.matching import KnownFaults
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.profiles import load_profile
from opconform.workflows.repro.shrink.random_graphs import RandomGraphCandidate
from opconform.workflows.search.recognising import Recogniser

LIBRARY = Library()
RECOGNISER = Recogniser(KnownFaults(faults_of("onnxruntime", [], {}), "1.32.0"), LIBRARY)
CONSTANTS = "float one = {1}, float two = {2}, float third = {0.34}, float[1,1,1] w = {2}"
CONSTANTS += ", uint8 even = {0}, uint8 odd = {1}"
DQ, Q = "DequantizeLinear", "QuantizeLinear"


def case_of(nodes, output="uint8"):
    text = f"(uint8[1,1,2] x) => ({output}[?,?,?] y) <{CONSTANTS}> {{{nodes}}}"
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 13]> g {text}')
    return as_search_case(graph_case(model, {"x": np.array([[[1, 3]]], np.uint8)}, LIBRARY.table))


def name_of(case, *wrong):
    """The fault that a wrong value of the optimiser's is taken for."""
    wrong = [*wrong] or [x + 1 for x in case.solution.answer.assemble().values()]
    verdict = runner.judge(case, "planted", Reply.returning(pack(wrong)), load_profile("default"))
    return RECOGNISER.name_of(replace(verdict, blame="optimizer"))


@pytest.mark.parametrize(
    ("nodes", "name"),
    [
        (f"a = {DQ}(x, one) b = Add(a, two) y = {Q}(b, two, odd)", "qlinearadd-rounds-after-the-zero-point"),
        (f"a = {DQ}(x, one) b = Add(a, two) y = {Q}(b, two, even)", ""),
        (f"a = {DQ}(x, one) b = Add(a, a) y = {Q}(b, two, odd)", ""),
        (f"a = {DQ}(x, one) b = Conv(a, w) y = {Q}(b, one)", "float-weights-quantized-between-qdq"),
        (f"a = {DQ}(x, one) b = Conv(a, a) y = {Q}(b, one)", ""),
    ],
)
def test_a_fault_is_known_only_where_its_conditions_hold(nodes, name):
    assert name_of(case_of(nodes)) == name


def test_a_selector_that_is_listed_twice_needs_two_nodes():
    pair = f"a = Cast<to = 1>(x) b = {Q}(a, one) c = {DQ}(b, one)"
    assert name_of(case_of(f"{pair} y = Neg(c)", "float")) == ""
    assert name_of(case_of(f"{pair} d = {Q}(c, two) y = {DQ}(d, two)", "float")) == "double-qdq-merged-onto-one-grid"


def test_a_fault_with_found_wrong_is_known_only_by_its_values():
    case = case_of(f"a = {DQ}(x, one) b = Softmax(a) y = {Q}(b, third)")
    (right,) = case.solution.answer.assemble().values()
    assert right.ravel().tolist() == [0, 3]
    assert name_of(case, np.array([[[0, 2]]], np.uint8)) == "qlinearsoftmax-truncates-the-reciprocal-scale"
    assert name_of(case, np.array([[[0, 9]]], np.uint8)) == ""


def test_a_change_of_shape_is_shrunk_away_between_the_nodes_that_a_fault_needs():
    case = case_of(f"a = {DQ}(x, one) b = Transpose(a) c = Relu(b) y = {Q}(c, one)")
    simpler = RandomGraphCandidate.of(case, LIBRARY.table).simpler_models()
    (found,) = (each for each in simpler if [node.op_type for node in each.kept] == [DQ, "Relu", Q])
    assert found.sound_case().solution.inputs["x"].shape == (2, 1, 1)
