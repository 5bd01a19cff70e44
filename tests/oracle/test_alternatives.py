"""Several right answers for an element: `one_of`, from the reference to the comparator."""

import numpy as np
import pytest
import yaml

from opconform.cases.types import TensorType
from opconform.common import paths
from opconform.oracle.answer import expected_value
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.references import Estimate, method, one_of, reading
from opconform.references.context import Evaluation, evaluating

from support.solutions import only_an_answer


def problem(result, got, dtype="float32", profile="default", kind="selection"):
    solution = only_an_answer(Y=expected_of(result, dtype)[0])
    return compare(solution, [np.array(got, dtype)], load_profile(str(profile)).classes[kind]).problem


def expected_of(result, dtype):
    """The answer that a reference's result makes, and what that leaves open."""
    with evaluating(Evaluation((), ())) as evaluation:
        return expected_value(result, TensorType(dtype)), evaluation.unspecified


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


def test_an_alternative_that_adds_nothing_is_dropped_and_leaves_nothing_open():
    expected, unspecified = expected_of(one_of(np.array([1, 2]), reading(np.array([1, 999]), [True, False])), "int8")
    assert (expected.alternatives, unspecified) == ((), [])


def test_an_alternative_of_the_wrong_shape_is_named():
    with pytest.raises(ValueError, match=r"does not broadcast to the shape \[2\]"):
        expected_of(one_of(np.zeros(2), reading(np.ones(3))), "float32")


def accepted(answer, *outputs):
    solution = only_an_answer()
    solution.answer = answer
    return not compare(solution, list(outputs), load_profile("default").classes["dot"]).problem


def test_rival_meanings_are_not_mixed_from_element_to_element(compute):
    answer = compute("Scaler-1", {"X": np.float32([[5, 5]])}, {"Y": "float32"}, offset=[1.0, -1.0], scale=[1.0, 1.0])
    results = [4, 6], [6, 4], [4, 4]
    assert [accepted(answer, np.float32([y])) for y in results] == [True, True, False]


def test_rival_meanings_are_not_mixed_from_output_to_output(compute):
    inputs, outputs = {"X": np.float32([[1, 0]])}, {"Y": "int64", "Z": "float32"}
    answer = compute("LinearClassifier-1", inputs, outputs, coefficients=[2.0, 3.0, 1.0, 0.0], classlabels_ints=[7, 8])
    results = (7, [2, 1]), (8, [2, 3]), (8, [2, 1]), (7, [2, 3])
    assert [accepted(answer, np.int64([y]), np.float32([z])) for y, z in results] == [True, True, False, False]


def test_a_fraction_gets_a_single_one(compute):
    answer = compute("OneHotEncoder-1", {"X": np.float32([0.5])}, {"Y": "float32"}, cats_int64s=[0, 1])
    results = [1, 0], [0, 1], [1, 1], [0, 0]
    assert [accepted(answer, np.float32([y])) for y in results] == [True, True, False, False]


def test_open_axes_of_length_one_may_be_left_out_but_not_moved(compute):
    answer = compute("LinearRegressor-1", {"X": np.float32([[1], [2]])}, {"Y": "float32"}, coefficients=[1.0])
    shapes = (2, 1), (2,), (1, 2, 1), (1, 2), (2, 1, 1)
    assert [accepted(answer, np.float32([1, 2]).reshape(each)) for each in shapes] == [True, True, True, False, False]
