"""What a search makes of a known fault, in graphs that do not look like the suite's own case of it."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import onnx
import pytest

from opconform.generator.random_graphs.aim import Aim
from opconform.generator.random_graphs.growing import as_search_case
from opconform.generator.random_graphs.library import Library
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.verdicts.known_faults import faults_of
from opconform.harness.verdicts.matching import KnownFaults
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.profiles import load_profile
from opconform.workflows.repro.shrink.random_graphs import RandomGraphCandidate, symptom_of
from opconform.workflows.repro.shrink.search import Shrinker
from opconform.workflows.repro.under_test import Failure, ReproBackend
from opconform.workflows.search.folders import KNOWN, write_finding
from opconform.workflows.search.recognising import Recogniser

pytestmark = pytest.mark.slow
LIBRARY = Library()
MEAN_ALONE = "(float[2,3] a, float[3] b) => (float[2,1] d) {c, d = LayerNormalization(a, b)}"


@pytest.fixture(scope="module")
def tvm():
    with closing(ReproBackend("tvm-llvm", WorkerLimits(), load_profile("default"))) as backend:
        yield backend


def failure_of(graph, tvm, **feeds):
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> graph {graph}')
    case = as_search_case(graph_case(model, feeds, LIBRARY.table, Aim(("Abs",), 17, "float32", "plain", "0").id))
    return Failure(case, tvm.verdict(case))


def recogniser_of(tvm):
    return Recogniser(KnownFaults(faults_of("tvm-llvm", [], {}), tvm.backend.identity.version), LIBRARY)


def name_of(failure, tvm):
    return recogniser_of(tvm).name_of(failure.verdict)


@pytest.fixture(scope="module")
def wrong_mean(tvm):
    return failure_of(MEAN_ALONE, tvm, a=np.float32([[1, 2, 4], [3, 0, 1]]), b=np.float32([1, 2, 3]))


def test_an_expectation_may_name_the_wrong_output_as_the_schema_does(tvm, wrong_mean):
    assert "Mean" not in wrong_mean.verdict.message
    assert name_of(wrong_mean, tvm) == "layernorm-statistics-are-placeholders"


def test_an_error_in_loading_is_followed_up_to_the_wrong_type_behind_it(tvm):
    graph = """(int64[2] a, float[2,3] b) => (float[2,3] y) <int64 depth = {3}, float[2] values = {0, 1}> {
        hot = OneHot(a, depth, values)
        y = Add(hot, b)
    }"""
    failure = failure_of(graph, tvm, a=np.int64([0, 2]), b=np.ones((2, 3), np.float32))
    assert (failure.verdict.outcome, failure.verdict.stage) == ("error", "load")
    shrinker = Shrinker(failure, RandomGraphCandidate.of(failure.case, LIBRARY.table), tvm.verdict, 60)
    shrinker.shrink(inputs_too=False)
    assert name_of(shrinker.smallest, tvm) == "onehot-widens-its-values"


def test_a_lost_shape_is_known_only_behind_an_operator_that_loses_it(tvm):
    graph = "(float[n,3] a) => (int64[?,?] y) <float[2,3] c = {1, 2, 3, 4, 5, 6}> {b = %s y = ArgMax(b)}"
    a = np.float32([[1, 2, 4], [3, 0, 1]])
    lost, kept = (failure_of(graph % node, tvm, a=a) for node in ("Add(a, c)", "Abs(a)"))
    assert name_of(lost, tvm) == "operand-without-a-shape"
    assert recogniser_of(tvm).name_of(replace(lost.verdict, case=kept.case)) == ""


def test_a_shape_taken_for_a_tensor_is_known_only_in_the_operators_that_do_so(tvm):
    graph = "(float[2,3] a) => (int64[?] y) <int64[1] c = {2}, float[1] s = {2}> {b = Shape(a) y = %s}"
    a = np.ones((2, 3), np.float32)
    expanded, resized, other = (
        failure_of(graph % node, tvm, a=a) for node in ("Expand(b, c)", 'Resize(b, "", s)', "Concat<axis = 0>(b, c)")
    )
    assert name_of(expanded, tvm) == name_of(resized, tvm) == "shape-value-as-data"
    assert recogniser_of(tvm).name_of(replace(expanded.verdict, case=other.case)) == ""


def test_only_the_script_of_a_new_finding_is_run(tvm, wrong_mean, tmp_path):
    new, known = tmp_path / "mean", tmp_path / KNOWN / "mean"
    for folder in (new, known):
        write_finding(folder, wrong_mean, wrong_mean, tvm, LIBRARY)
    assert (known / "repro.py").read_text() == (new / "repro.py").read_text()
    assert "FAULT: wrong shape" in (new / "report.md").read_text()
    assert "It has not been run" in (known / "report.md").read_text()
    assert "Now it prints" not in (known / "report.md").read_text()


def test_a_failing_constant_is_freed_from_the_other_output(tvm):
    graph = "(float[2] a) => (float[2] b, float c) {b = Abs(a) c = Constant<value_float = 1.5>()}"
    failure = failure_of(graph, tvm, a=np.float32([1, -2]))
    shrinker = Shrinker(failure, RandomGraphCandidate.of(failure.case, LIBRARY.table), tvm.verdict, 60)
    shrinker.shrink(inputs_too=False)
    assert [*shrinker.smallest.case.facts.ops] == ["Constant"]
    assert name_of(shrinker.smallest, tvm) == "constant-reads-only-value"


def test_errors_that_differ_only_in_what_they_quote_are_told_apart(tvm):
    symbolic, of_a_shape = (
        failure_of(graph, tvm, a=np.float32([1, 2]))
        for graph in (
            "(float[n] a) => (float[?,?] y) <int64[2] to = {3, 1}> {y = Expand(a, to)}",
            "(float[2] a) => (int64[?,?] y) <int64[2] to = {3, 1}> {sizes = Shape(a) y = Expand(sizes, to)}",
        )
    )
    assert symptom_of(symbolic.verdict) == symptom_of(of_a_shape.verdict)
    assert not recogniser_of(tvm).rules_out("expand-symbolic-input", symbolic.verdict)
    assert recogniser_of(tvm).rules_out("expand-symbolic-input", of_a_shape.verdict)
