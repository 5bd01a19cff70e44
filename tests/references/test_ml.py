"""The references of ai.onnx.ml on examples that are worked by hand, and where they leave the answer open."""

import numpy as np
import pytest

from opconform.cases.values import Map
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.under_profile import under_profile
from opconform.references import Invalid

from support.solutions import only_an_answer

NAN = np.nan
FLOATS = {"Y": "float32"}
CLASSES = {"Y": "int64", "Z": "float32"}


def accepts(answer, *got, profile="default"):
    solution = only_an_answer()
    solution.answer = answer
    return not compare(solution, [*got], load_profile(profile).classes["transcendental"]).problem


def stump(mode="BRANCH_LEQ", prefix="target", **others):
    """One tree that tests the first feature against 1. Its true leaf weighs 10, and its false one 20."""
    return {
        "nodes_treeids": [0, 0, 0],
        "nodes_nodeids": [0, 1, 2],
        "nodes_modes": [mode, "LEAF", "LEAF"],
        "nodes_featureids": [0, 0, 0],
        "nodes_values": [1.0, 0.0, 0.0],
        "nodes_truenodeids": [1, 0, 0],
        "nodes_falsenodeids": [2, 0, 0],
        f"{prefix}_treeids": [0, 0],
        f"{prefix}_nodeids": [1, 2],
        f"{prefix}_ids": [0, 0],
        f"{prefix}_weights": [10.0, 20.0],
    } | others


@pytest.mark.parametrize(
    ("mode", "expected"),
    [("LEQ", "TTF"), ("LT", "TFF"), ("GTE", "FTT"), ("GT", "FFT"), ("EQ", "FTF"), ("NEQ", "TFT")],
)
@pytest.mark.parametrize("missing", [None, 0, 1])
def test_a_branch_at_its_threshold_and_with_nan(compute, mode, expected, missing):
    x = np.float32([[1 - 2**-24], [1], [1 + 2**-23], [NAN]])
    tracks = {} if missing is None else {"nodes_missing_value_tracks_true": [missing, 0, 0]}
    answer = compute("TreeEnsembleRegressor-3", {"X": x}, FLOATS, n_targets=1, **stump(f"BRANCH_{mode}", **tracks))
    assert "".join("T" if y == 10 else "F" for y in answer.outputs["Y"].array.flat) == expected + "FT"[bool(missing)]
    assert not answer.unspecified


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"nodes_truenodeids": [5, 0, 0]}, "names a node"),
        ({"nodes_featureids": [3, 0, 0]}, "a feature of the input"),
        ({"nodes_values": [1.0]}, "one length"),
        ({"target_ids": [0, 1]}, "a known target"),
        (
            {
                "nodes_modes": ["BRANCH_LT"] * 2 + ["LEAF"],
                "nodes_truenodeids": [1, 1, 0],
                "nodes_falsenodeids": [2, 2, 0],
            },
            "leads back",
        ),
    ],
)
def test_a_broken_tree_is_invalid(compute, change, rule):
    with pytest.raises(Invalid, match=rule):
        compute("TreeEnsembleRegressor-3", {"X": np.float32([[0]])}, FLOATS, n_targets=1, **stump(**change))


def test_base_values_come_before_or_after_the_transform(compute):
    tree = stump(target_weights=[1.0, 2.0], base_values=[-1.0], post_transform="LOGISTIC", n_targets=1)
    answer = compute("TreeEnsembleRegressor-3", {"X": np.float32([[0]])}, FLOATS, **tree)
    verdicts = [accepts(answer, np.float32([[y]])) for y in (0.5, 1 / (1 + np.exp(-1)) - 1, 1 / (1 + np.exp(-1)), 0)]
    assert verdicts == [True, True, False, False]


def test_narrow_hardware_may_round_a_threshold_past_an_input(cases_of):
    by_scenario = {
        case.facts.scenario: case
        for case in cases_of("ai.onnx.ml.TreeEnsemble", dtypes=["float32"])
        if case.id.details[-1] in ("tenth", "leq") and case.values == "edges"
    }
    levels = {
        name: under_profile(CaseMaker().make(case), load_profile("fp16")).level for name, case in by_scenario.items()
    }
    assert levels == {"leq": "required", "tenth": "advisory"}


def test_any_of_the_top_classes_is_right(compute):
    votes = {
        "class_treeids": [0] * 3,
        "class_nodeids": [1] * 3,
        "class_ids": [0, 1, 2],
        "class_weights": [3.0, 2.0, 3.0],
    }
    tree = stump(prefix="class", classlabels_int64s=[7, 8, 9], **votes)
    answer = compute("TreeEnsembleClassifier-3", {"X": np.float32([[0]])}, CLASSES, **tree)
    assert [accepts(answer, np.int64([y]), np.float32([[3, 2, 3]])) for y in (7, 8, 9)] == [True, False, True]


def test_one_score_for_two_classes_is_left_open(compute):
    tree = stump(prefix="class", classlabels_int64s=[7, 8], class_weights=[0.25, 0.75])
    answer = compute("TreeEnsembleClassifier-3", {"X": np.float32([[0], [2]])}, CLASSES, **tree)
    assert [each.tolist() for each in answer.assemble().values()] == [[7, 8], [[0.75, 0.25], [0.25, 0.75]]]
    assert answer.unspecified


def test_only_the_default_profile_admits_the_closed_form_of_the_probit(compute):
    attributes = {"coefficients": [1.0], "post_transform": "PROBIT"}
    answer = compute("LinearRegressor-1", {"X": np.float32([[0.975]])}, FLOATS, **attributes)
    np.testing.assert_allclose(answer.outputs["Y"].value, 1.959964, rtol=1e-6)
    closed_form = np.float32([[1.959049]])
    assert accepts(answer, closed_form)
    assert not accepts(answer, closed_form, profile="strict")
    assert not accepts(answer, np.float32([[1.95]]))


def test_a_lone_target_needs_no_axis_and_two_do(compute):
    x = {"X": np.float32([[1], [2], [3]])}
    assert accepts(compute("LinearRegressor-1", x, FLOATS, coefficients=[2.0]), np.float32([2, 4, 6]))
    two = compute("LinearRegressor-1", x, FLOATS, coefficients=[2.0, 1.0], targets=2)
    assert accepts(two, np.float32([[2, 1], [4, 2], [6, 3]]))
    assert not accepts(two, np.float32([2, 1, 4, 2, 6, 3]))


def test_scaler_offsets_first_in_either_direction(compute):
    answer = compute("Scaler-1", {"X": np.float32([[5]])}, FLOATS, offset=[1.0], scale=[2.0])
    assert answer.outputs["Y"].value == 8
    assert [accepts(answer, np.float32([[y]])) for y in (8, 12, 9, 10, 11)] == [True, True, False, False, False]


def test_scaler_decides_nothing_without_numbers(compute):
    assert compute("Scaler-1", {"X": np.zeros((2, 0), "f")}, FLOATS, offset=[], scale=[]).unspecified


@pytest.mark.parametrize(
    ("norm", "expected"),
    [("MAX", [[1, -4 / 3], [0, -2]]), ("L1", [[3 / 7, -4 / 7], [0, -1]]), ("L2", [[0.6, -0.8], [0, -1]])],
)
def test_normalizer(compute, norm, expected):
    answer = compute("Normalizer-1", {"X": np.int64([[3, -4], [0, -2]])}, FLOATS, norm=norm)
    np.testing.assert_allclose(answer.outputs["Y"].value, expected)


@pytest.mark.parametrize(("version", "expected"), [(2, [1, -1, 2, -1]), (4, [1, 1, 2, 2])])
def test_label_encoder_compares_bits_only_in_version_2(compute, version, expected):
    x, table = np.float32([NAN, -NAN, 0.0, -0.0]), {"keys_floats": [NAN, 0.0], "values_int64s": [1, 2]}
    assert compute(f"LabelEncoder-{version}", {"X": x}, {"Y": "int64"}, **table).outputs["Y"].array.tolist() == expected


def test_the_examples_of_the_text(compute):
    names = np.array(["Dori", "Amy", "Amy", "Sally", "Sally"], object)
    labels = compute(
        "LabelEncoder-2", {"X": names}, {"Y": "int64"}, keys_strings=["Amy", "Sally"], values_int64s=[5, 6]
    )
    assert labels.outputs["Y"].array.tolist() == [-1, 5, 5, 6, 6]
    hot = compute("OneHotEncoder-1", {"X": np.int64(4)}, FLOATS, cats_int64s=[*range(8)])
    assert hot.outputs["Y"].array.tolist() == [0, 0, 0, 0, 1, 0, 0, 0]
    words, vocabulary = {"X": Map(("a", "c"), np.int64([4, 8]))}, ["a", "c", "b", "z"]
    row = compute("DictVectorizer-1", words, {"Y": "int64"}, {"X": "map(string, int64)"}, string_vocabulary=vocabulary)
    assert accepts(row, np.int64([4, 8, 0, 0]))
    assert accepts(row, np.int64([[4, 8, 0, 0]]))


def test_cast_map_orders_by_key_and_leaves_gaps_open(compute):
    x, types = {"X": Map((3, 0), np.float32([1.5, 2.5]))}, {"X": "map(int64, float)"}
    dense, sparse = (
        compute("CastMap-1", x, FLOATS, types),
        compute("CastMap-1", x, FLOATS, types, map_form="SPARSE", max_map=4),
    )
    assert dense.outputs["Y"].array.tolist() == [2.5, 1.5]
    assert not dense.unspecified
    assert sparse.outputs["Y"].array.tolist() == [2.5, 0, 0, 1.5]
    assert sparse.unspecified
