"""RNN: https://onnx.ai/onnx/operators/onnx__RNN.html

Generated from specs/recurrent/RNN.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

RNN_7 = Operator(
    "RNN",
    7,
    family="recurrent",
    opsets=(7, 13),
    accuracy="transcendental",
    inputs={"X": "T", "W": "T", "R": "T", "B": "T", "sequence_lens": "int32", "initial_h": "T"},
    outputs={"Y": "T", "Y_h": "T"},
    reference="recurrent.rnn_7",
    types=["T"],
    optional=["B", "sequence_lens", "initial_h", "Y", "Y_h"],
    attributes={"activation_alpha": "floats", "activation_beta": "floats", "activations": "strings", "clip": "float", "direction": "string", "hidden_size": "int"},
    defaults={"activations": ["Tanh", "Tanh"], "direction": "forward"},
)


@pytest.mark.parametrize("case", RNN_7.scenario(X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["initial_h"], values=["ordinary"]),
    model("float32", without=["initial_h"], blank="inputs", values=["ordinary"]),
    model("float32", without=["B", "initial_h"], values=["ordinary"]),
    model("float32", without=["B", "initial_h"], blank="inputs", values=["ordinary"]),
    model("float32", outputs=["Y"], values=["ordinary"]),
    model("float32", outputs=["Y"], blank="outputs", values=["ordinary"]),
    model("float32", outputs=["Y_h"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(7, 5, 9), W=(1, 4, 9), initial_h=(1, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 2, 7), W=(1, 4, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(5, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(2, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["W"], values=["ordinary"]),
    model("float32", constant=["R"], values=["ordinary"]),
    model("float32", constant=["B"], values=["ordinary"]),
    model("float32", constant=["initial_h"], values=["ordinary"]),
    model("float32", constant=["X", "W", "R", "B", "initial_h"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
), ids=str)
def test_rnn_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("one_direction", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", direction="forward", values=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
), ids=str)
def test_rnn_7_one_direction(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("bidirectional", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["initial_h"], values=["ordinary"]),
    model("float32", without=["initial_h"], blank="inputs", values=["ordinary"]),
    model("float32", without=["B", "initial_h"], values=["ordinary"]),
    model("float32", without=["B", "initial_h"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_rnn_7_bidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("lengths", X=tensor((3, 4, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), sequence_lens=[2, 3, 1, 2], initial_h=tensor((1, 4, 4), range=(-1, 1)), hidden_size=4, outputs=["Y_h"], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sequence_lens=[2, 3, 1, 1], values=["ordinary"]),
    model("float32", sequence_lens=[3, 3, 3, 3], values=["ordinary"]),
    model("float32", sequence_lens=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", sequence_lens=[2, 0, 3, 1], advisory=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[3, 3, 3, 3], direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[1, 2, 2, 1], direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[2, 0, 3, 1], direction="reverse", advisory=["ordinary"]),
), ids=str)
def test_rnn_7_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("lengths_bidirectional", X=tensor((3, 4, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), sequence_lens=[2, 3, 1, 2], initial_h=tensor((2, 4, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", outputs=["Y_h"], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_lengths_bidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("lengths_with_y", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), sequence_lens=[3, 3], initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], advisory=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], direction="reverse", advisory=["ordinary"]),
    model("float32", runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], runtime=["sequence_lens"], advisory=["ordinary"]),
    model("float32", direction="reverse", runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], direction="reverse", runtime=["sequence_lens"], advisory=["ordinary"]),
), ids=str)
def test_rnn_7_lengths_with_y(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("clipped", X=tensor((3, 2, 5), range=(-3, 3)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, clip=0.75, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", activations=["Relu"], values=["ordinary"]),
    model("float32", direction="reverse", activations=["Relu"], values=["ordinary"]),
), ids=str)
def test_rnn_7_clipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("clipped_without_bias", X=tensor((3, 2, 5), range=(-3, 3)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, clip=0.75, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_clipped_without_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("activations", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", activations=["Relu"], values=["ordinary"]),
    model("float32", activations=["Tanh"], values=["ordinary"]),
    model("float32", activations=["Sigmoid"], values=["ordinary"]),
), ids=str)
def test_rnn_7_activations(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("activations_by_direction", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", activations=["Relu", "Sigmoid"], outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_activations_by_direction(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("optional_activations", X=tensor((3, 2, 5), range=(-2, 2)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", activations=["LeakyRelu"], values=["ordinary"]),
    model("float32", activations=["ThresholdedRelu"], advisory=["ordinary"]),
    model("float32", activations=["HardSigmoid"], values=["ordinary"]),
    model("float32", activations=["Elu"], values=["ordinary"]),
    model("float32", activations=["Softsign"], values=["ordinary"]),
    model("float32", activations=["Softplus"], values=["ordinary"]),
), ids=str)
def test_rnn_7_optional_activations(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("alpha", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, activation_alpha=[0.375], outputs=["Y", "Y_h"]).cases(
    model("float32", activations=["LeakyRelu"], values=["ordinary"]),
    model("float32", activations=["ThresholdedRelu"], values=["ordinary"]),
    model("float32", activations=["HardSigmoid"], values=["ordinary"]),
    model("float32", activations=["Elu"], values=["ordinary"]),
), ids=str)
def test_rnn_7_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("alpha_and_beta", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, activation_alpha=[0.375], activation_beta=[0.625], outputs=["Y", "Y_h"]).cases(
    model("float32", activations=["Affine"], values=["ordinary"]),
    model("float32", activations=["ScaledTanh"], values=["ordinary"]),
    model("float32", activations=["HardSigmoid"], values=["ordinary"]),
), ids=str)
def test_rnn_7_alpha_and_beta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("alpha_and_beta_in_order", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", activations=["ScaledTanh", "Affine"], activation_alpha=[0.375, 1.5], activation_beta=[0.625, 0.75], outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_alpha_and_beta_in_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("nan", X=tensor((3, 2, 5), range=(-1, 1), values=["sparse_nan"]), W=tensor((1, 4, 5), range=(-0.75, 0.75), values=["ordinary"]), R=tensor((1, 4, 4), range=(-0.5, 0.5), values=["ordinary"]), B=tensor((1, 8), range=(-0.5, 0.5), values=["ordinary"]), initial_h=tensor((1, 2, 4), range=(-1, 1), values=["ordinary"]), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["sparse_nan", "ordinary"]),
), ids=str)
def test_rnn_7_nan(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("saturated", X=tensor((3, 2, 5), range=(-400, 400)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_rnn_7_saturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("saturated_softplus", X=tensor((3, 2, 5), range=(-400, 400)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, activations=["Softplus"], outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_saturated_softplus(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("hidden_size_from_weights", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_hidden_size_from_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("exported", X=tensor((2, 5, 35), range=(-1, 1)), W=tensor((2, 19, 35), range=(-0.25, 0.25)), R=tensor((2, 19, 19), range=(-0.25, 0.25)), B=tensor((2, 38), range=(-0.25, 0.25)), initial_h=tensor((2, 5, 19), range=(-1, 1)), hidden_size=19, direction="bidirectional", outputs=["Y", "Y_h"], constant=["W", "R", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["W", "R", "B"], values=["ordinary"]),
), ids=str)
def test_rnn_7_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("long", X=tensor((17, 1, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.125, 0.125)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 1, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("single", X=tensor((1, 1, 1), range=(-1, 1)), W=tensor((1, 1, 1), range=(-0.75, 0.75)), R=tensor((1, 1, 1), range=(-0.5, 0.5)), B=tensor((1, 2), range=(-0.5, 0.5)), initial_h=tensor((1, 1, 1), range=(-1, 1)), hidden_size=1, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_single(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("empty_batch", X=tensor((3, 0, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 0, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_empty_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_7.scenario("empty_sequence", X=tensor((0, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_7_empty_sequence(backend, case):
    backend.check(case)


RNN_14 = Operator(
    "RNN",
    14,
    family="recurrent",
    opsets=(14, 21),
    accuracy="transcendental",
    inputs={"X": "T", "W": "T", "R": "T", "B": "T", "sequence_lens": "int32", "initial_h": "T"},
    outputs={"Y": "T", "Y_h": "T"},
    reference="recurrent.rnn",
    types=["T"],
    optional=["B", "sequence_lens", "initial_h", "Y", "Y_h"],
    attributes={"activation_alpha": "floats", "activation_beta": "floats", "activations": "strings", "clip": "float", "direction": "string", "hidden_size": "int", "layout": "int"},
    defaults={"activations": ["Tanh", "Tanh"], "direction": "forward", "layout": 0},
)


@pytest.mark.parametrize("case", RNN_14.scenario(X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["initial_h"], values=["ordinary"]),
    model("float32", without=["initial_h"], blank="inputs", values=["ordinary"]),
    model("float32", without=["B", "initial_h"], values=["ordinary"]),
    model("float32", without=["B", "initial_h"], blank="inputs", values=["ordinary"]),
    model("float32", outputs=["Y"], values=["ordinary"]),
    model("float32", outputs=["Y"], blank="outputs", values=["ordinary"]),
    model("float32", outputs=["Y_h"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(7, 5, 9), W=(1, 4, 9), initial_h=(1, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 2, 7), W=(1, 4, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(5, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(2, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["W"], values=["ordinary"]),
    model("float32", constant=["R"], values=["ordinary"]),
    model("float32", constant=["B"], values=["ordinary"]),
    model("float32", constant=["initial_h"], values=["ordinary"]),
    model("float32", constant=["X", "W", "R", "B", "initial_h"], values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float16", constant=["W", "R", "B", "initial_h"], values=["ordinary"]),
    model("float32", constant=["W", "R", "B", "initial_h"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["W", "R", "B", "initial_h"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["W", "R", "B", "initial_h"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["W", "R", "B", "initial_h"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["W", "R", "B", "initial_h"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", activations=["Tanh", "no_such_value"], values=["invalid"], broken_rule="an activation is one of those that the text lists", output_ranks={"Y": 4, "Y_h": 3}),
    model("float32", direction="no_such_value", values=["invalid"], broken_rule="direction has one of three values", output_ranks={"Y": 4, "Y_h": 3}),
    model("float32", hidden_size=5, values=["invalid"], broken_rule="hidden_size is that of R", output_ranks={"Y": 4, "Y_h": 3}),
    model("float32", layout=1, values=["invalid"], broken_rule="a state has a row for each sequence", output_ranks={"Y": 4, "Y_h": 3}),
    model("float32", X=(3, 2, 4), symbolic="all", values=["invalid"], broken_rule="W and R hold every gate", output_ranks={"Y": 4, "Y_h": 3}),
    model("float32", B=(1, 7), symbolic="all", values=["invalid"], broken_rule="B holds two biases for every gate", output_ranks={"Y": 4, "Y_h": 3}),
), ids=str)
def test_rnn_14(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("one_direction", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", direction="forward", values=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", layout=0, values=["ordinary"]),
    model("float32", direction="forward", layout=0, values=["ordinary"]),
    model("float32", direction="reverse", layout=0, values=["ordinary"]),
), ids=str)
def test_rnn_14_one_direction(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("bidirectional", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["initial_h"], values=["ordinary"]),
    model("float32", without=["initial_h"], blank="inputs", values=["ordinary"]),
    model("float32", without=["B", "initial_h"], values=["ordinary"]),
    model("float32", without=["B", "initial_h"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_rnn_14_bidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("batch_first", X=tensor((2, 3, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 1, 4), range=(-1, 1)), hidden_size=4, layout=1, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
), ids=str)
def test_rnn_14_batch_first(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("batch_first_bidirectional", X=tensor((2, 3, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, layout=1, direction="bidirectional", outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_batch_first_bidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("lengths", X=tensor((3, 4, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), sequence_lens=[2, 3, 1, 2], initial_h=tensor((1, 4, 4), range=(-1, 1)), hidden_size=4, outputs=["Y_h"], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sequence_lens=[2, 3, 1, 1], values=["ordinary"]),
    model("float32", sequence_lens=[3, 3, 3, 3], values=["ordinary"]),
    model("float32", sequence_lens=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", sequence_lens=[2, 0, 3, 1], advisory=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[3, 3, 3, 3], direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[1, 2, 2, 1], direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[2, 0, 3, 1], direction="reverse", advisory=["ordinary"]),
    model("float32", values=["invalid"], last_element={"sequence_lens": 4}, broken_rule="each sequence fits X", output_ranks={"Y_h": 3}),
    model("float32", values=["invalid"], last_element={"sequence_lens": -1}, broken_rule="each sequence fits X", output_ranks={"Y_h": 3}),
    model("float32", values=["invalid"], last_element={"sequence_lens": 2147483647}, broken_rule="each sequence fits X", output_ranks={"Y_h": 3}),
), ids=str)
def test_rnn_14_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("lengths_bidirectional", X=tensor((3, 4, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), sequence_lens=[2, 3, 1, 2], initial_h=tensor((2, 4, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", outputs=["Y_h"], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_lengths_bidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("lengths_batch_first", X=tensor((4, 3, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), sequence_lens=[2, 3, 1, 2], initial_h=tensor((4, 1, 4), range=(-1, 1)), hidden_size=4, layout=1, outputs=["Y_h"], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_lengths_batch_first(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("lengths_with_y", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), sequence_lens=[3, 3], initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], advisory=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], direction="reverse", advisory=["ordinary"]),
    model("float32", runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], runtime=["sequence_lens"], advisory=["ordinary"]),
    model("float32", direction="reverse", runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], direction="reverse", runtime=["sequence_lens"], advisory=["ordinary"]),
), ids=str)
def test_rnn_14_lengths_with_y(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("clipped", X=tensor((3, 2, 5), range=(-3, 3)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, clip=0.75, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", activations=["Relu"], values=["ordinary"]),
    model("float32", direction="reverse", activations=["Relu"], values=["ordinary"]),
), ids=str)
def test_rnn_14_clipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("clipped_without_bias", X=tensor((3, 2, 5), range=(-3, 3)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, clip=0.75, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_clipped_without_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("activations", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", activations=["Relu"], values=["ordinary"]),
    model("float32", activations=["Tanh"], values=["ordinary"]),
    model("float32", activations=["Sigmoid"], values=["ordinary"]),
), ids=str)
def test_rnn_14_activations(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("activations_by_direction", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", activations=["Relu", "Sigmoid"], outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", activations=["Relu"], values=["invalid"], broken_rule="each direction has its own activations", output_ranks={"Y": 4, "Y_h": 3}),
), ids=str)
def test_rnn_14_activations_by_direction(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("optional_activations", X=tensor((3, 2, 5), range=(-2, 2)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", activations=["LeakyRelu"], values=["ordinary"]),
    model("float32", activations=["ThresholdedRelu"], values=["ordinary"]),
    model("float32", activations=["HardSigmoid"], values=["ordinary"]),
    model("float32", activations=["Elu"], values=["ordinary"]),
    model("float32", activations=["Softsign"], values=["ordinary"]),
    model("float32", activations=["Softplus"], values=["ordinary"]),
), ids=str)
def test_rnn_14_optional_activations(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("alpha", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, activation_alpha=[0.375], outputs=["Y", "Y_h"]).cases(
    model("float32", activations=["LeakyRelu"], values=["ordinary"]),
    model("float32", activations=["ThresholdedRelu"], values=["ordinary"]),
    model("float32", activations=["HardSigmoid"], values=["ordinary"]),
    model("float32", activations=["Elu"], values=["ordinary"]),
), ids=str)
def test_rnn_14_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("alpha_and_beta", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, activation_alpha=[0.375], activation_beta=[0.625], outputs=["Y", "Y_h"]).cases(
    model("float32", activations=["Affine"], values=["ordinary"]),
    model("float32", activations=["ScaledTanh"], values=["ordinary"]),
    model("float32", activations=["HardSigmoid"], values=["ordinary"]),
), ids=str)
def test_rnn_14_alpha_and_beta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("alpha_and_beta_in_order", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", activations=["ScaledTanh", "Affine"], activation_alpha=[0.375, 1.5], activation_beta=[0.625, 0.75], outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_alpha_and_beta_in_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("nan", X=tensor((3, 2, 5), range=(-1, 1), values=["sparse_nan"]), W=tensor((1, 4, 5), range=(-0.75, 0.75), values=["ordinary"]), R=tensor((1, 4, 4), range=(-0.5, 0.5), values=["ordinary"]), B=tensor((1, 8), range=(-0.5, 0.5), values=["ordinary"]), initial_h=tensor((1, 2, 4), range=(-1, 1), values=["ordinary"]), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["sparse_nan", "ordinary"]),
), ids=str)
def test_rnn_14_nan(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("saturated", X=tensor((3, 2, 5), range=(-400, 400)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_rnn_14_saturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("saturated_softplus", X=tensor((3, 2, 5), range=(-400, 400)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, activations=["Softplus"], outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_saturated_softplus(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("hidden_size_from_weights", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_hidden_size_from_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("exported", X=tensor((2, 5, 35), range=(-1, 1)), W=tensor((2, 19, 35), range=(-0.25, 0.25)), R=tensor((2, 19, 19), range=(-0.25, 0.25)), B=tensor((2, 38), range=(-0.25, 0.25)), initial_h=tensor((2, 5, 19), range=(-1, 1)), hidden_size=19, direction="bidirectional", outputs=["Y", "Y_h"], constant=["W", "R", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["W", "R", "B"], values=["ordinary"]),
), ids=str)
def test_rnn_14_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("long", X=tensor((17, 1, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.125, 0.125)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 1, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("single", X=tensor((1, 1, 1), range=(-1, 1)), W=tensor((1, 1, 1), range=(-0.75, 0.75)), R=tensor((1, 1, 1), range=(-0.5, 0.5)), B=tensor((1, 2), range=(-0.5, 0.5)), initial_h=tensor((1, 1, 1), range=(-1, 1)), hidden_size=1, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_single(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("empty_batch", X=tensor((3, 0, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 0, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_empty_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("empty_sequence", X=tensor((0, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_14.scenario("real_sizes", X=tensor((3, 9, 515), range=(-1, 1)), W=tensor((1, 131, 515), range=(-0.0625, 0.0625)), R=tensor((1, 131, 131), range=(-0.03125, 0.03125)), B=tensor((1, 262), range=(-0.5, 0.5)), initial_h=tensor((1, 9, 131), range=(-1, 1)), hidden_size=131, outputs=["Y", "Y_h"], constant=["W", "R", "B"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_14_real_sizes(backend, case):
    backend.check(case)


RNN_22 = Operator(
    "RNN",
    22,
    family="recurrent",
    opsets=(22, 29),
    accuracy="transcendental",
    inputs={"X": "T", "W": "T", "R": "T", "B": "T", "sequence_lens": "int32", "initial_h": "T"},
    outputs={"Y": "T", "Y_h": "T"},
    reference="recurrent.rnn",
    types=["T"],
    optional=["B", "sequence_lens", "initial_h", "Y", "Y_h"],
    attributes={"activation_alpha": "floats", "activation_beta": "floats", "activations": "strings", "clip": "float", "direction": "string", "hidden_size": "int", "layout": "int"},
    defaults={"activations": ["Tanh", "Tanh"], "direction": "forward", "layout": 0},
)


@pytest.mark.parametrize("case", RNN_22.scenario(X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["initial_h"], values=["ordinary"]),
    model("float32", without=["initial_h"], blank="inputs", values=["ordinary"]),
    model("float32", without=["B", "initial_h"], values=["ordinary"]),
    model("float32", without=["B", "initial_h"], blank="inputs", values=["ordinary"]),
    model("float32", outputs=["Y"], values=["ordinary"]),
    model("float32", outputs=["Y"], blank="outputs", values=["ordinary"]),
    model("float32", outputs=["Y_h"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(7, 5, 9), W=(1, 4, 9), initial_h=(1, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 2, 7), W=(1, 4, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(5, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(2, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["W"], values=["ordinary"]),
    model("float32", constant=["R"], values=["ordinary"]),
    model("float32", constant=["B"], values=["ordinary"]),
    model("float32", constant=["initial_h"], values=["ordinary"]),
    model("float32", constant=["X", "W", "R", "B", "initial_h"], values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_rnn_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("one_direction", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", direction="forward", values=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", layout=0, values=["ordinary"]),
    model("float32", direction="forward", layout=0, values=["ordinary"]),
    model("float32", direction="reverse", layout=0, values=["ordinary"]),
), ids=str)
def test_rnn_22_one_direction(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("bidirectional", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["initial_h"], values=["ordinary"]),
    model("float32", without=["initial_h"], blank="inputs", values=["ordinary"]),
    model("float32", without=["B", "initial_h"], values=["ordinary"]),
    model("float32", without=["B", "initial_h"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_rnn_22_bidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("batch_first", X=tensor((2, 3, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 1, 4), range=(-1, 1)), hidden_size=4, layout=1, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
), ids=str)
def test_rnn_22_batch_first(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("batch_first_bidirectional", X=tensor((2, 3, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, layout=1, direction="bidirectional", outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_batch_first_bidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("lengths", X=tensor((3, 4, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), sequence_lens=[2, 3, 1, 2], initial_h=tensor((1, 4, 4), range=(-1, 1)), hidden_size=4, outputs=["Y_h"], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sequence_lens=[2, 3, 1, 1], values=["ordinary"]),
    model("float32", sequence_lens=[3, 3, 3, 3], values=["ordinary"]),
    model("float32", sequence_lens=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", sequence_lens=[2, 0, 3, 1], advisory=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[3, 3, 3, 3], direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[1, 2, 2, 1], direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[2, 0, 3, 1], direction="reverse", advisory=["ordinary"]),
), ids=str)
def test_rnn_22_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("lengths_bidirectional", X=tensor((3, 4, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), sequence_lens=[2, 3, 1, 2], initial_h=tensor((2, 4, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", outputs=["Y_h"], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_lengths_bidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("lengths_batch_first", X=tensor((4, 3, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), sequence_lens=[2, 3, 1, 2], initial_h=tensor((4, 1, 4), range=(-1, 1)), hidden_size=4, layout=1, outputs=["Y_h"], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_lengths_batch_first(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("lengths_with_y", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), sequence_lens=[3, 3], initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], advisory=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], direction="reverse", advisory=["ordinary"]),
    model("float32", runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], runtime=["sequence_lens"], advisory=["ordinary"]),
    model("float32", direction="reverse", runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[1, 3], direction="reverse", runtime=["sequence_lens"], advisory=["ordinary"]),
), ids=str)
def test_rnn_22_lengths_with_y(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("clipped", X=tensor((3, 2, 5), range=(-3, 3)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, clip=0.75, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", direction="reverse", values=["ordinary"]),
    model("float32", activations=["Relu"], values=["ordinary"]),
    model("float32", direction="reverse", activations=["Relu"], values=["ordinary"]),
), ids=str)
def test_rnn_22_clipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("clipped_without_bias", X=tensor((3, 2, 5), range=(-3, 3)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, clip=0.75, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_clipped_without_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("activations", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", activations=["Relu"], values=["ordinary"]),
    model("float32", activations=["Tanh"], values=["ordinary"]),
    model("float32", activations=["Sigmoid"], values=["ordinary"]),
), ids=str)
def test_rnn_22_activations(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("activations_by_direction", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", activations=["Relu", "Sigmoid"], outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_activations_by_direction(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("optional_activations", X=tensor((3, 2, 5), range=(-2, 2)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", activations=["LeakyRelu"], values=["ordinary"]),
    model("float32", activations=["ThresholdedRelu"], values=["ordinary"]),
    model("float32", activations=["HardSigmoid"], values=["ordinary"]),
    model("float32", activations=["Elu"], values=["ordinary"]),
    model("float32", activations=["Softsign"], values=["ordinary"]),
    model("float32", activations=["Softplus"], values=["ordinary"]),
), ids=str)
def test_rnn_22_optional_activations(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("alpha", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, activation_alpha=[0.375], outputs=["Y", "Y_h"]).cases(
    model("float32", activations=["LeakyRelu"], values=["ordinary"]),
    model("float32", activations=["ThresholdedRelu"], values=["ordinary"]),
    model("float32", activations=["HardSigmoid"], values=["ordinary"]),
    model("float32", activations=["Elu"], values=["ordinary"]),
), ids=str)
def test_rnn_22_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("alpha_and_beta", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, activation_alpha=[0.375], activation_beta=[0.625], outputs=["Y", "Y_h"]).cases(
    model("float32", activations=["Affine"], values=["ordinary"]),
    model("float32", activations=["ScaledTanh"], values=["ordinary"]),
    model("float32", activations=["HardSigmoid"], values=["ordinary"]),
), ids=str)
def test_rnn_22_alpha_and_beta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("alpha_and_beta_in_order", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((2, 4, 5), range=(-0.75, 0.75)), R=tensor((2, 4, 4), range=(-0.5, 0.5)), B=tensor((2, 8), range=(-0.5, 0.5)), initial_h=tensor((2, 2, 4), range=(-1, 1)), hidden_size=4, direction="bidirectional", activations=["ScaledTanh", "Affine"], activation_alpha=[0.375, 1.5], activation_beta=[0.625, 0.75], outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_alpha_and_beta_in_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("nan", X=tensor((3, 2, 5), range=(-1, 1), values=["sparse_nan"]), W=tensor((1, 4, 5), range=(-0.75, 0.75), values=["ordinary"]), R=tensor((1, 4, 4), range=(-0.5, 0.5), values=["ordinary"]), B=tensor((1, 8), range=(-0.5, 0.5), values=["ordinary"]), initial_h=tensor((1, 2, 4), range=(-1, 1), values=["ordinary"]), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["sparse_nan", "ordinary"]),
), ids=str)
def test_rnn_22_nan(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("saturated", X=tensor((3, 2, 5), range=(-400, 400)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_rnn_22_saturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("saturated_softplus", X=tensor((3, 2, 5), range=(-400, 400)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, activations=["Softplus"], outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_saturated_softplus(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("open_gates", X=tensor((1, 9, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.0625, 0.0625)), B=tensor((1, 8), range=(1.5, 2.5)), initial_h=tensor((1, 9, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_rnn_22_open_gates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("hidden_size_from_weights", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_hidden_size_from_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("exported", X=tensor((2, 5, 35), range=(-1, 1)), W=tensor((2, 19, 35), range=(-0.25, 0.25)), R=tensor((2, 19, 19), range=(-0.25, 0.25)), B=tensor((2, 38), range=(-0.25, 0.25)), initial_h=tensor((2, 5, 19), range=(-1, 1)), hidden_size=19, direction="bidirectional", outputs=["Y", "Y_h"], constant=["W", "R", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["W", "R", "B"], values=["ordinary"]),
), ids=str)
def test_rnn_22_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("long", X=tensor((17, 1, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.125, 0.125)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 1, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("single", X=tensor((1, 1, 1), range=(-1, 1)), W=tensor((1, 1, 1), range=(-0.75, 0.75)), R=tensor((1, 1, 1), range=(-0.5, 0.5)), B=tensor((1, 2), range=(-0.5, 0.5)), initial_h=tensor((1, 1, 1), range=(-1, 1)), hidden_size=1, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_single(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("empty_batch", X=tensor((3, 0, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 0, 4), range=(-1, 1)), hidden_size=4, outputs=["Y", "Y_h"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_empty_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RNN_22.scenario("empty_sequence", X=tensor((0, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), hidden_size=4, outputs=["Y"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_rnn_22_empty_sequence(backend, case):
    backend.check(case)
