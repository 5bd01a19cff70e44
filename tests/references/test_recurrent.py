import math

import numpy as np
import pytest
from numpy.testing import assert_allclose


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


def column(*values):
    """One direction's weights for a single neuron and a single input, a gate a row."""
    return np.array(values, np.float32).reshape(1, -1, 1)


def running_sum(compute, x, outputs, *, directions=1, lengths=None, version=22, **attributes):
    """An RNN whose state is the sum of its inputs, as long as they are positive."""
    ones = np.ones((directions, 1, 1), np.float32)
    inputs = {"X": np.array(x, np.float32)[..., None], "W": ones, "R": ones}
    if lengths is not None:
        inputs["sequence_lens"] = np.array(lengths, np.int32)
    attributes = {"activations": ["Relu"] * directions} | attributes
    return compute(f"RNN-{version}", inputs, dict.fromkeys(outputs, "float32"), **attributes)


def test_a_reverse_walk_keeps_y_in_the_order_of_x(compute):
    answer = running_sum(compute, [[1], [2], [4]], ["Y", "Y_h"], directions=2, direction="bidirectional")
    assert answer.outputs["Y"].array[:, :, 0, 0].tolist() == [[1, 7], [3, 6], [7, 4]]
    assert answer.outputs["Y_h"].array.ravel().tolist() == [7, 7]


@pytest.mark.parametrize("direction", ["forward", "reverse"])
def test_padding_stays_out_of_the_last_state(compute, direction):
    x = [[1, 2, 4], [8, 16, 32]]
    answer = running_sum(compute, x, ["Y_h"], lengths=[2, 1], layout=1, direction=direction)
    assert answer.outputs["Y_h"].array.tolist() == [[[3]], [[8]]]
    assert not answer.unspecified


@pytest.mark.parametrize(("outputs", "lengths"), [(["Y"], [1]), (["Y_h"], [0])])
def test_outputs_past_the_end_of_a_sequence_are_open(compute, outputs, lengths):
    assert running_sum(compute, [[1], [2]], outputs, lengths=lengths).unspecified


def test_clip_comes_before_the_activation(compute):
    answer = running_sum(compute, [[5]], ["Y"], clip=0.5, activations=["Tanh"])
    assert_allclose(answer.outputs["Y"].value, math.tanh(0.5))


@pytest.mark.parametrize(
    ("name", "x", "expected"),
    [("ThresholdedRelu", 0.5, 0), ("LeakyRelu", -2, -0.02), ("HardSigmoid", 1, 0.7), ("Softplus", 200, 200)],
)
def test_activations_have_the_defaults_of_their_operators(compute, name, x, expected):
    answer = running_sum(compute, [[x]], ["Y"], activations=[name])
    assert_allclose(answer.outputs["Y"].value, expected)
    assert not answer.unspecified


def test_the_default_threshold_is_open_before_its_operator_exists(compute):
    def gaps(version, **attributes):
        return running_sum(
            compute, [[0.25]], ["Y"], version=version, activations=["ThresholdedRelu"], **attributes
        ).unspecified

    assert gaps(7)
    assert not gaps(7, activation_alpha=[0.5])
    assert not gaps(14)


@pytest.mark.parametrize(
    ("name", "more", "is_open"),
    [("Tanh", {}, False), ("Tanh", {"clip": 1.0}, True), ("Relu", {}, True), ("HardSigmoid", {}, True)],
)
def test_nan_is_open_where_it_meets_a_max_or_a_min(compute, name, more, is_open):
    assert bool(running_sum(compute, [[math.nan]], ["Y"], activations=[name], **more).unspecified) == is_open


@pytest.mark.parametrize(("names", "is_open"), [(["LeakyRelu", "Tanh"], False), (["Tanh", "LeakyRelu"], True)])
def test_an_alpha_after_a_function_without_one_is_open(compute, names, is_open):
    attributes = {"direction": "bidirectional", "activations": names, "activation_alpha": [0.5]}
    assert bool(running_sum(compute, [[-1]], ["Y"], directions=2, **attributes).unspecified) == is_open


@pytest.mark.parametrize("linear_before_reset", [0, 1])
def test_gru_resets_the_recurrent_bias_only_if_linear_comes_first(compute, linear_before_reset):
    inputs = {"X": column(1), "W": column(1, 2, 0.5), "R": column(0, 0, 0.25), "initial_h": column(2)}
    inputs["B"] = np.array([[0, 0, 0, 0, 0, -1]], np.float32)
    answer = compute("GRU-22", inputs, {"Y": "float32"}, linear_before_reset=linear_before_reset)
    z, r = sigmoid(1), sigmoid(2)
    candidate = math.tanh(0.5 + (r * (0.5 - 1) if linear_before_reset else r * 0.5 - 1))
    assert_allclose(answer.outputs["Y"].value, (1 - z) * candidate + z * 2)


def test_lstm_orders_its_gates_iofc_and_its_output_gate_sees_the_new_cell(compute):
    inputs = {"X": column(1), "W": column(1, 2, 3, 0.5), "R": column(0, 0, 0, 0), "initial_c": column(2)}
    inputs["P"] = np.array([[0.25, -1, -0.5]], np.float32)
    answer = compute("LSTM-22", inputs, {"Y_h": "float32", "Y_c": "float32"})
    cell = sigmoid(3 - 1) * 2 + sigmoid(1 + 0.5) * math.tanh(0.5)
    assert_allclose(answer.outputs["Y_c"].value, cell)
    assert_allclose(answer.outputs["Y_h"].value, sigmoid(2 - cell) * math.tanh(cell))


@pytest.mark.parametrize(("x", "admits_infinity"), [(200.0, True), (20.0, False)])
def test_an_overflowing_softplus_may_pass_a_gate_that_is_all_but_shut(compute, x, admits_infinity):
    inputs = {"X": np.float32([[[x]]]), "W": np.float32([[[5], [0], [1]]]), "R": np.zeros((1, 3, 1), "f")}
    answer = compute("GRU-14", inputs, {"Y": "float32"}, hidden_size=1, activations=["Sigmoid", "Softplus"])
    others = answer.outputs["Y"].alternatives
    assert any(each.is_method and np.isposinf(each.value).all() for each in others) == admits_infinity
