"""Several right answers for an element: `one_of`, from the reference to the comparator, patterns and reproducers."""

import json
import runpy
from types import SimpleNamespace

import numpy as np
import pytest
import yaml

from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.generator.generate import generate
from opconform.generator.output import write as write_files
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.suite import Suite
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.answer import Answer, expected_outputs
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import RowSolution, answer, make_trial
from opconform.references import Estimate, method, one_of, reading
from opconform.references.context import Evaluation, evaluating
from opconform.workflows.repro.write.bounds import bounds_of
from opconform.workflows.repro.write.script import Route, script_text


def answer_of(result, dtype):
    with evaluating(Evaluation((), ())) as evaluation:
        return Answer(*expected_outputs({"Y": result}, {"Y": dtype}), evaluation.gaps, open_shape=False)


def problem(result, got, dtype="float32", profile="default", kind="selection"):
    node = SimpleNamespace(scenario=SimpleNamespace(checker=""))
    trial = SimpleNamespace(answer=answer_of(result, dtype), inputs={}, flushed_answer=None, node=node)
    return compare(trial, [np.array(got, dtype)], load_profile(str(profile)).classes[kind]).problem


@pytest.mark.parametrize("dtype", ["float32", "int32", "uint64", "complex64"])
def test_each_element_follows_any_answer_but_nothing_between(dtype):
    result = one_of(np.array([2, 12]), reading(np.array([4, 14])))
    assert not problem(result, [2, 14], dtype)
    assert not problem(result, [4, 12], dtype, "strict")
    assert problem(result, [3, 12], dtype)
    assert problem(result, [14, 4], dtype)


def test_an_alternative_holds_only_where_it_says():
    result = one_of(np.array([1.0, 2.0]), reading(np.nan, [False, True]))
    assert not problem(result, [1, np.nan])
    assert problem(result, [np.nan, 2])


def test_a_method_has_its_own_bound_and_strict_leaves_it_out():
    result = one_of(np.array([1.0]), method(Estimate(np.array([1.0]), 0.01)))
    assert not problem(result, [1.01], kind="arithmetic")
    assert problem(result, [1.1], kind="arithmetic")
    assert problem(result, [1.01], kind="arithmetic", profile="strict")


def test_a_profile_that_does_not_name_sound_methods_admits_readings_alone(tmp_path):
    mine = yaml.safe_load((paths.PROFILES / "default.yaml").read_text()) | {"name": "mine"}
    for each in mine["classes"].values():
        each.pop("sound_methods", None)
    (file := tmp_path / "mine.yaml").write_text(yaml.safe_dump(mine))
    result = one_of(np.array([1.0]), reading(2.0), method(3.0))
    assert not problem(result, [2], profile=file)
    assert problem(result, [3], profile=file)


def test_an_alternative_that_adds_nothing_is_dropped_and_opens_no_gap():
    answer = answer_of(one_of(np.array([1, 2]), reading(np.array([1, 999]), [True, False])), "int8")
    assert (answer.outputs["Y"].alternatives, answer.gaps) == ((), [])


def test_an_alternative_of_the_wrong_shape_is_named():
    with pytest.raises(ValueError, match=r"does not broadcast to the shape \[2\]"):
        answer_of(one_of(np.zeros(2), reading(np.ones(3))), "float32")


@pytest.fixture
def graph_on(write, tmp_path):
    """The trial of a graph of one float32 input `x`, on these values."""

    def call(graph, x):
        text = f"pattern: p\ngraph: {json.dumps(graph)}\ninputs: {{x: {{shape: [{len(x)}]}}}}\ntypes: {{T: [float32]}}"
        folder = write("specs/p.yaml", text + "\nvalues: [ordinary]").parent
        write_files(tmp_path / "out", generate(tmp_path / "out", specs=[folder], builtin=False).files)
        node, inputs = next(iter(Suite(tmp_path / "out", Selection()).cases())).node, {"x": np.float32(x)}
        return RowSolution(node, inputs, answer(node, inputs))

    return call


def passes(trial, got, profile="default"):
    return not compare(trial, [got], load_profile(profile).classes[trial.model_def.accuracy]).problem


def test_a_graph_follows_each_answer_of_a_value_into_all_its_uses(graph_on):
    trial = graph_on("n = Cast<to = 6>(x)\ny = Mul(n, n)", [2.7, 3.5, 4])
    assert not trial.answer.gaps
    assert passes(trial, np.int32([4, 16, 16]))
    assert passes(trial, np.int32([9, 9, 16]))
    assert not passes(trial, np.int32([6, 9, 16]))  # 2 * 3


def test_a_graph_combines_the_answers_of_two_nodes(graph_on):
    trial = graph_on("m = Neg(x)\na = Cast<to = 6>(x)\nb = Cast<to = 6>(m)\ny = Sub(a, b)", [2.7])
    assert [total for total in range(9) if passes(trial, np.int32([total]))] == [4, 5, 6]


def test_a_sum_over_elements_with_several_answers_is_left_open(graph_on):
    trial = graph_on("n = Cast<to = 6>(x)\ny = ReduceSum(n)", [0.5] * 20)
    assert "combines elements that each have several right answers" in trial.note


def test_a_method_inside_a_graph_is_still_left_out_by_strict(graph_on):
    trial = graph_on("q = Div(x, x)\ny = Neg(q)", [2.0**127, 3])
    assert passes(trial, np.float32([-0.0, -1]))
    assert not passes(trial, np.float32([-0.0, -1]), "strict")
    assert not passes(trial, np.float32([-1, -0.0]))


@pytest.mark.parametrize(
    ("case_id", "profile", "method", "is_right"),
    [
        ("Cast-13/float32,int32/ordinary", "default", lambda x: np.floor(x).astype(np.int32), True),
        ("Cast-13/float32,int32/ordinary", "default", lambda x: np.floor(x + 1.5).astype(np.int32), False),
        ("Atanh-22/float32/wide", "default", lambda x: np.log((1 + x) / (1 - x)) / 2, True),
        ("Atanh-22/float32/wide", "strict", lambda x: np.log((1 + x) / (1 - x)) / 2, False),
        ("Div-14/float32/subnormals", "default", lambda a, b: a * (1 / b), True),
        ("Div-14/float32/subnormals", "strict", lambda a, b: a * (1 / b), False),
    ],
)
def test_a_reproducer_accepts_the_same_alternatives(cases, tmp_path, case_id, profile, method, is_right):
    (case,) = cases(cases=[case_id])
    trial = make_trial(case.model_def, case.values)
    ((name, expected),) = trial.answer.outputs.items()
    np.savez(tmp_path / "bounds.npz", **bounds_of(trial, load_profile(profile).classes[case.model_def.accuracy]))
    verdict = Verdict(case, "any", "fail", "compare", trial=trial)
    (tmp_path / "repro.py").write_text(script_text(Route("direct", ""), verdict, None, WorkerLimits()))
    with np.errstate(all="ignore"):
        got = method(*trial.inputs.values())
    assert passes(trial, got, profile) == is_right
    assert (not runpy.run_path(str(tmp_path / "repro.py"))["objection"](name, got, expected.array)) == is_right
