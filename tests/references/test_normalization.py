import numpy as np
import pytest

from opconform.references import Invalid

TRAINED = dict.fromkeys(["Y", "running_mean", "running_var"], "float32")


def f32(values):
    return np.array(values, dtype=np.float32)


def lists(answer):
    assert not answer.unspecified
    return [output.array.tolist() for output in answer.outputs.values()]


def batch(x, dtype=np.float32):
    given = {"X": x, "scale": [6], "B": [1], "input_mean": [8], "input_var": [20]}
    return {name: np.array(value, dtype) for name, value in given.items()}


def test_momentum_weights_the_running_statistics_and_the_variance_is_the_populations(compute):
    answer = compute("BatchNormalization-15", batch([[2], [6]]), TRAINED, training_mode=1, momentum=0.75, epsilon=5.0)
    assert lists(answer) == [[[-3], [5]], [7], [16]]


def test_outside_training_there_are_no_running_statistics(compute):
    with pytest.raises(Invalid, match="extra outputs"):
        compute("BatchNormalization-15", batch([[2], [6]]), TRAINED)


def test_one_output_is_test_mode_and_rank_1_is_one_channel(compute):
    inputs = {"X": f32([1, 5]), "scale": f32([6]), "B": f32([1]), "mean": f32([3]), "var": f32([4])}
    assert lists(compute("BatchNormalization-9", inputs, {"Y": "float32"}, epsilon=5.0)) == [[-3, 5]]


def test_float16_statistics_are_summed_in_float32_since_opset_15(compute):
    inputs, outputs = batch([[200], [-200]], np.float16), dict.fromkeys(TRAINED, "float16")
    answer = compute("BatchNormalization-15", inputs, outputs, training_mode=1, momentum=0.0)
    assert lists(answer) == [[[7], [-5]], [0], [40000]]
    assert compute("BatchNormalization-14", inputs, outputs, training_mode=1).unspecified


def test_instances_and_groups_have_their_own_statistics(compute):
    x, scale, bias = f32([[[0, 2], [4, 6]]]), f32([2, 4]), f32([0, 10])
    instance = compute(
        "InstanceNormalization-22", {"input": x, "scale": scale, "B": bias}, {"output": "float32"}, epsilon=3.0
    )
    assert lists(instance) == [[[[-1, 1], [8, 12]]]]
    inputs = {"X": x, "scale": scale, "bias": bias}
    group = compute("GroupNormalization-21", inputs, {"Y": "float32"}, num_groups=1, epsilon=11.0)
    assert lists(group) == [[[[-1.5, -0.5], [11, 13]]]]


def test_layer_statistics_keep_the_normalized_axes(compute):
    inputs = {"X": f32([[[0, 2], [4, 6]]]), "Scale": f32([4])}
    outputs = dict.fromkeys(["Y", "Mean", "InvStdDev"], "float32")
    answer = compute("LayerNormalization-17", inputs, outputs, axis=1, epsilon=11.0)
    assert lists(answer) == [[[[-3, -1], [1, 3]]], [[[3]]], [[[0.25]]]]


def test_a_layer_scale_that_the_function_body_cannot_broadcast_is_open(compute):
    inputs = {"X": f32([[[0, 2], [4, 6]]]), "Scale": f32([1, 2])}
    assert compute("LayerNormalization-17", inputs, {"Y": "float32"}, axis=1).unspecified


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
@pytest.mark.parametrize("offset", [0, 8])
def test_the_error_admits_one_pass_and_a_folded_mean_in_the_narrow_type(compute, dtype, offset):
    random = np.random.default_rng(offset)
    x = (offset + random.uniform(-4, 4, (1, 50, 16))).astype(dtype)
    scale, b = random.uniform(-4, 4, (2, 50, 1)).astype(dtype)
    mean, square = (np.cumsum(each, axis=2)[..., -1:] / dtype(16) for each in (x, x * x))
    slope = scale / np.sqrt(square - mean * mean + dtype(1e-5))
    inputs = {"input": x, "scale": scale.ravel(), "B": b.ravel()}
    y = compute("InstanceNormalization-22", inputs, {"output": dtype.__name__}).outputs["output"]
    assert np.all(np.abs(x * slope + (b - mean * slope) - y.value) <= y.error)


@pytest.mark.parametrize(("stash_type", "low", "high"), [(1, 1e-8, 1e-5), (11, 0, 1e-14)])
def test_the_stash_type_sets_the_precision(compute, stash_type, low, high):
    inputs = {"X": np.array([1.0, 7.0]), "scale": np.array([5.0])}
    y = compute("RMSNormalization-23", inputs, {"Y": "float64"}, epsilon=0.0, stash_type=stash_type).outputs["Y"]
    assert y.value == pytest.approx([1, 7], rel=1e-15)
    assert np.all((low < y.error) & (y.error < high))


@pytest.mark.parametrize("working", ["bfloat16", "float64"])
def test_a_bfloat16_stash_admits_the_function_body_and_more_precision(compute, working):
    given = np.random.default_rng(0).uniform(-4, 4, (200, 7)).astype(np.float32)
    outputs = {"Y": "float32", "Mean": "bfloat16", "InvStdDev": "bfloat16"}
    answer = compute("LayerNormalization-17", {"X": given, "Scale": f32([1])}, outputs, stash_type=16)
    x, count = given.astype(working), np.array(7, working)
    mean, square = (np.cumsum(each, axis=1)[:, -1:] / count for each in (x, x * x))
    root = np.sqrt(square - mean * mean + np.array(1e-5, working))
    for got, expected in zip(((x - mean) / root, mean, np.reciprocal(root)), answer.outputs.values(), strict=True):
        assert np.all(np.abs(got.astype(np.float64) - expected.value) <= expected.error)


@pytest.mark.parametrize(("p", "row"), [(1, [3 / 7, -4 / 7]), (2, [0.6, -0.8])])
def test_a_zero_norm_gives_zeros(compute, p, row):
    answer = compute("LpNormalization-22", {"input": f32([[0, 0], [3, -4]])}, {"output": "float32"}, p=p)
    assert lists(answer) == [f32([[0, 0], row]).tolist()]


def test_mvn_adds_epsilon_after_the_root(compute):
    answer = compute("MeanVarianceNormalization-29", {"X": f32([[1], [5]])}, {"Y": "float32"}, axes=[], epsilon=6.0)
    assert lists(answer) == [[[-0.25], [0.25]]]


def test_mvn_of_zeros_may_be_nan_only_before_opset_13(compute):
    inputs = {"X": f32([0, 0])}
    assert lists(compute("MeanVarianceNormalization-13", inputs, {"Y": "float32"}, axes=[0])) == [[0, 0]]
    assert not compute("MeanVarianceNormalization-13", inputs, {"Y": "float32"}, axes=[0]).outputs["Y"].alternatives
    answer = compute("MeanVarianceNormalization-9", inputs, {"Y": "float32"}, axes=[0])
    assert lists(answer) == [[0, 0]]
    assert np.isnan(answer.outputs["Y"].alternatives[0].value).all()


def test_an_even_lrn_region_reaches_up_and_a_nan_stays_in_it(compute):
    x = f32([np.nan, 1, 2, 4]).reshape(1, 4, 1)
    answer = compute("LRN-13", {"X": x}, {"Y": "float32"}, size=2, alpha=2.0, beta=1.0, bias=0.0)
    np.testing.assert_array_equal(answer.outputs["Y"].array.ravel(), f32([np.nan, 1 / 5, 2 / 20, 4 / 16]))


def test_a_gap_met_in_another_working_type_reaches_the_answer(compute):
    inputs = {"X": np.float32([[np.inf, 1, 2]]), "Scale": np.ones(3, np.float32)}
    assert compute("LayerNormalization-17", inputs, {"Y": "float32"}, stash_type=16).unspecified
