"""ai.onnx.preview.training.Adam: https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adam.html

Generated from specs/ai.onnx.preview.training/Adam.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_PREVIEW_TRAINING_ADAM_1 = Operator(
    "Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 29),
    accuracy="division",
    inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"},
    outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"},
    reference="training.adam",
    types=["T1", "T3"],
    attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"},
    defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0},
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_ADAM_1.scenario(R=0.75, T=3, inputs_0=(23, 29), inputs_1=(23, 29), inputs_2=(23, 29), inputs_3=tensor((23, 29), range=(0.25, 4), values=["ordinary"]), outputs=["outputs_0", "outputs_1", "outputs_2"], runtime=["R", "T"]).cases(
    model("float32", "float32", values=["ordinary", "simple", "sparse_nan"], smoke=True),
    model("float32", "float32", T=2, values=["ordinary"]),
    model("float32", "float32", runs=2, values=["ordinary", "simple"]),
    model("float32", "float32", norm_coefficient=0.25, values=["ordinary", "simple", "sparse_nan"]),
    model("float64", "float64", values=["ordinary", "simple", "sparse_nan"]),
    model("float64", "float64", norm_coefficient=0.25, values=["ordinary", "simple", "sparse_nan"]),
    model("float32", "float64", values=["ordinary", "simple", "sparse_nan"]),
    model("float32", "float64", norm_coefficient=0.25, values=["ordinary", "simple", "sparse_nan"]),
    model("float64", "float32", values=["ordinary", "simple", "sparse_nan"]),
    model("float64", "float32", norm_coefficient=0.25, values=["ordinary", "simple", "sparse_nan"]),
    model("float32", "float32", inputs_0=(), inputs_1=(), inputs_2=(), inputs_3=(), values=["ordinary"]),
    model("float32", "float32", inputs_0=(1031,), inputs_1=(1031,), inputs_2=(1031,), inputs_3=(1031,), values=["ordinary"]),
    model("float32", "float32", inputs_0=(2, 3, 4), inputs_1=(2, 3, 4), inputs_2=(2, 3, 4), inputs_3=(2, 3, 4), values=["ordinary"]),
    model("float32", "float32", inputs_0=(2, 3, 37, 35), inputs_1=(2, 3, 37, 35), inputs_2=(2, 3, 37, 35), inputs_3=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", "float32", inputs_0=(2, 1, 3, 2, 2), inputs_1=(2, 1, 3, 2, 2), inputs_2=(2, 1, 3, 2, 2), inputs_3=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", "float32", inputs_0=(2, 1, 2, 3, 1, 2), inputs_1=(2, 1, 2, 3, 1, 2), inputs_2=(2, 1, 2, 3, 1, 2), inputs_3=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", "float32", inputs_0=(2, 0, 3), inputs_1=(2, 0, 3), inputs_2=(2, 0, 3), inputs_3=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", inputs_0=(25, 31), inputs_1=(25, 31), inputs_2=(25, 31), inputs_3=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float32", inputs_0=(21, 27), inputs_1=(21, 27), inputs_2=(21, 27), inputs_3=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float32", inputs_0=(5, 3), inputs_1=(5, 3), inputs_2=(5, 3), inputs_3=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", "float32", constant=["R"], values=["ordinary"]),
    model("float32", "float32", constant=["T"], values=["ordinary"]),
    model("float32", "float32", constant=["inputs_0"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["inputs_0"], values=["ordinary"]),
    model("float32", "float32", constant=["inputs_1"], values=["ordinary"]),
    model("float32", "float32", constant=["inputs_2"], values=["ordinary"]),
    model("float32", "float32", constant=["inputs_3"], values=["ordinary"]),
    model("float32", "float32", constant=["R", "T", "inputs_0", "inputs_1", "inputs_2", "inputs_3"], values=["ordinary"]),
    model("float32", "float32", inputs_0=(), inputs_1=(), inputs_2=(), inputs_3=(), constant=["R", "T", "inputs_0", "inputs_1", "inputs_2", "inputs_3"], values=["ordinary"]),
    model("float32", "float32", inputs_0=(9, 67, 11, 13), inputs_1=(9, 67, 11, 13), inputs_2=(9, 67, 11, 13), inputs_3=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", "float32", inputs_0=(67, 1031), inputs_1=(67, 1031), inputs_2=(67, 1031), inputs_3=(67, 1031), values=["ordinary"]),
    model("float32", "float32", constant=["T", "inputs_0", "inputs_1", "inputs_2", "inputs_3"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", constant=["T", "inputs_0", "inputs_1", "inputs_2", "inputs_3"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", constant=["T", "inputs_0", "inputs_1", "inputs_2", "inputs_3"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="same_input", values=["ordinary"]),
    model("float32", "float32", constant=["T", "inputs_0", "inputs_1", "inputs_2", "inputs_3"], spelling="same_initializer", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", constant=["T", "inputs_0", "inputs_1", "inputs_2", "inputs_3"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", T=[3, 3], values=["invalid"], broken_rule="the update count is a scalar", output_ranks={"outputs_0": 2, "outputs_1": 2, "outputs_2": 2}),
    model("float32", "float32", inputs_1=(23, 28), symbolic="all", values=["invalid"], broken_rule="a gradient broadcasts to its variable", output_ranks={"outputs_0": 2, "outputs_1": 2, "outputs_2": 2}),
    model("float32", "float32", inputs_2=(23, 28), symbolic="all", values=["invalid"], broken_rule="a state broadcasts to its variable", output_ranks={"outputs_0": 2, "outputs_1": 2, "outputs_2": 2}),
), ids=str)
def test_ai_onnx_preview_training_adam_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_ADAM_1.scenario("settings", R=0.75, T=3, inputs_0=(23, 29), inputs_1=(23, 29), inputs_2=(23, 29), inputs_3=tensor((23, 29), range=(0.25, 4)), outputs=["outputs_0", "outputs_1", "outputs_2"], runtime=["R", "T"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", T=0, values=["ordinary"]),
    model("float32", "float32", T=1, values=["ordinary"]),
    model("float32", "float32", T=1000, values=["ordinary"]),
    model("float32", "float32", alpha=0.0, values=["ordinary"]),
    model("float32", "float32", alpha=0.5, values=["ordinary"]),
    model("float32", "float32", beta=0.0, values=["ordinary"]),
    model("float32", "float32", beta=0.75, values=["ordinary"]),
    model("float32", "float32", epsilon=0.0, values=["ordinary"]),
    model("float32", "float32", epsilon=0.5, values=["ordinary"]),
    model("float32", "float32", norm_coefficient=0.001, values=["ordinary"]),
    model("float32", "float32", norm_coefficient_post=0.125, values=["ordinary"]),
    model("float32", "float32", T=0, alpha=0.0, beta=0.0, epsilon=0.0, norm_coefficient=0.001, norm_coefficient_post=0.125, values=["ordinary"]),
    model("float32", "float32", T=0, alpha=0.5, beta=0.75, epsilon=0.5, norm_coefficient=0.001, norm_coefficient_post=0.125, values=["ordinary"]),
    model("float32", "float32", T=1, alpha=0.0, beta=0.75, epsilon=0.0, norm_coefficient=0.001, norm_coefficient_post=0.125, values=["ordinary"]),
    model("float32", "float32", T=1, alpha=0.5, beta=0.0, epsilon=0.5, values=["ordinary"]),
    model("float32", "float32", T=1000, alpha=0.0, beta=0.0, epsilon=0.5, norm_coefficient=0.001, norm_coefficient_post=0.125, values=["ordinary"]),
    model("float32", "float32", T=1000, alpha=0.5, beta=0.75, epsilon=0.0, values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_adam_1_settings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_ADAM_1.scenario("first_step", R=0.75, T=1, inputs_0=(4,), inputs_1=[0, 1e-05, -0.0001, 2], inputs_2=[0, 0, 0, 0], inputs_3=[0, 0, 0, 0], outputs=["outputs_0", "outputs_1", "outputs_2"], runtime=["R", "T", "inputs_1", "inputs_2", "inputs_3"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", inputs_1=[0, 1e-05, -0.0001, 1], values=["ordinary"]),
    model("float32", "float32", inputs_2=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", "float32", inputs_3=[0, 0, 0, 1], values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_adam_1_first_step(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_ADAM_1.scenario("two_variables", R=0.75, T=3, inputs_0=(3, 5), inputs_1=(7,), inputs_2=(3, 5), inputs_3=tensor((7,), range=(-4, 4)), inputs_4=(3, 5), inputs_5=(7,), inputs_6=tensor((3, 5), range=(0.25, 4)), inputs_7=tensor((7,), range=(0.25, 4)), norm_coefficient=0.25, norm_coefficient_post=0.125, runtime=["R", "T"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_adam_1_two_variables(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_ADAM_1.scenario("broadcast_gradient", R=0.75, T=3, inputs_0=(3, 5), inputs_1=(5,), inputs_2=(3, 5), inputs_3=tensor((3, 5), range=(0.25, 4)), outputs=["outputs_0", "outputs_1", "outputs_2"], runtime=["R", "T"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", inputs_1=(3, 1), values=["ordinary"]),
    model("float32", "float32", inputs_1=(), values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_adam_1_broadcast_gradient(backend, case):
    backend.check(case)
