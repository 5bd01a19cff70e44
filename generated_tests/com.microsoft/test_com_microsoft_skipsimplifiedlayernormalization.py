"""com.microsoft.SkipSimplifiedLayerNormalization: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/SkipSimplifiedLayerNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_SKIPSIMPLIFIEDLAYERNORMALIZATION_1 = Operator(
    "SkipSimplifiedLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"input": "T", "skip": "T", "gamma": "T", "bias": "T"},
    outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"},
    reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_simplified_layer_normalization"),
    types=["T"],
    optional=["bias", "mean", "inv_std_var", "input_skip_bias_sum"],
    attributes={"epsilon": "float"},
    defaults={"epsilon": 9.999999960041972e-13},
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipSimplifiedLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_SKIPSIMPLIFIEDLAYERNORMALIZATION_1.scenario(input=tensor((2, 3, 19), range=(-2, 4)), skip=(2, 3, 19), gamma=(19,), bias=(19,)).cases(
    model("float32", values=["ordinary", "sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "sparse_nan"]),
    model("float16", values=["ordinary", "sparse_nan"]),
    model("bfloat16", values=["ordinary", "sparse_nan"]),
    model("float32", without=["bias"], values=["ordinary"]),
    model("float32", without=["bias"], blank="inputs", values=["ordinary"]),
    model("float32", blank="outputs", values=["ordinary"]),
    model("float32", outputs=["output", "mean"], advisory=["ordinary"]),
    model("float32", outputs=["output", "mean"], blank="outputs", advisory=["ordinary"]),
    model("float32", outputs=["output", "inv_std_var"], advisory=["ordinary"]),
    model("float32", outputs=["output", "inv_std_var"], blank="outputs", advisory=["ordinary"]),
    model("float32", outputs=["output", "input_skip_bias_sum"], values=["ordinary"]),
    model("float32", outputs=["output", "mean", "inv_std_var", "input_skip_bias_sum"], advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 5, 21), skip=(4, 5, 21), gamma=(21,), bias=(21,), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 17), skip=(2, 3, 17), gamma=(17,), bias=(17,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", input=(6, 3, 19), skip=(6, 3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 19), skip=(4, 3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary"]),
    model("float32", constant=["skip"], values=["ordinary"]),
    model("float32", constant=["gamma"], values=["ordinary"]),
    model("float32", constant=["bias"], values=["ordinary"]),
    model("float32", constant=["input", "skip", "gamma", "bias"], values=["ordinary"]),
    model("float16", constant=["skip", "gamma", "bias"], values=["ordinary"]),
    model("float32", constant=["skip", "gamma", "bias"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["skip", "gamma", "bias"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["skip", "gamma", "bias"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["skip", "gamma", "bias"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["skip", "gamma", "bias"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["skip", "gamma", "bias"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", input=(2, 2, 19), symbolic="all", values=["invalid"], broken_rule="skip has the input's shape, but for the batch", output_ranks={"output": 3}),
    model("float32", gamma=(18,), symbolic="all", values=["invalid"], broken_rule="each vector has the hidden size", output_ranks={"output": 3}),
), ids=str)
def test_com_microsoft_skipsimplifiedlayernormalization_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_SKIPSIMPLIFIEDLAYERNORMALIZATION_1.scenario("sum", input=tensor((2, 3, 19), range=(-2, 4)), skip=(2, 3, 19), gamma=(19,), bias=(19,), outputs=["output", "input_skip_bias_sum"]).cases(
    model("float32", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", without=["bias"], values=["ordinary"]),
    model("float32", without=["bias"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_com_microsoft_skipsimplifiedlayernormalization_1_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_SKIPSIMPLIFIEDLAYERNORMALIZATION_1.scenario("epsilon", input=tensor((2, 3, 19), range=(-2, 4)), skip=(2, 3, 19), gamma=(19,), bias=(19,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", epsilon=0.0, values=["ordinary"]),
    model("float32", epsilon=1e-05, values=["ordinary"]),
    model("float32", epsilon=2.0, values=["ordinary"]),
), ids=str)
def test_com_microsoft_skipsimplifiedlayernormalization_1_epsilon(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_SKIPSIMPLIFIEDLAYERNORMALIZATION_1.scenario("small_values", input=tensor((2, 3, 19), range=(-1e-06, 1e-06)), skip=tensor((2, 3, 19), range=(-1e-06, 1e-06)), gamma=(19,)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_skipsimplifiedlayernormalization_1_small_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_SKIPSIMPLIFIEDLAYERNORMALIZATION_1.scenario("sizes", input=tensor((2, 3, 19), range=(-2, 4)), skip=(2, 3, 19), gamma=(19,)).cases(
    model("float32", input=(4, 7), skip=(4, 7), gamma=(7,), values=["ordinary"]),
    model("float32", input=(1, 1, 1), skip=(1, 1, 1), gamma=(1,), values=["ordinary"]),
    model("float32", input=(1, 2, 1031), skip=(1, 2, 1031), gamma=(1031,), values=["ordinary"]),
    model("float32", input=(0, 2, 5), skip=(0, 2, 5), gamma=(5,), values=["ordinary"]),
    model("float32", input=(0, 5), skip=(0, 5), gamma=(5,), values=["ordinary"]),
    model("float32", input=(3, 3, 8), skip=(1, 3, 8), gamma=(8,), advisory=["ordinary"]),
), ids=str)
def test_com_microsoft_skipsimplifiedlayernormalization_1_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_SKIPSIMPLIFIEDLAYERNORMALIZATION_1.scenario("few_roundings", input=tensor((1, 5, 4), range=(1, 2), multiple_of=1.0), skip=tensor((1, 5, 4), range=(0, 1), multiple_of=1.0), gamma=tensor((4,), range=(0.5, 1), multiple_of=0.5), epsilon=2.0, checker="few_roundings.within_five_roundings").cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_com_microsoft_skipsimplifiedlayernormalization_1_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_SKIPSIMPLIFIEDLAYERNORMALIZATION_1.scenario("real_sizes", input=tensor((9, 3, 4096), range=(-2, 4)), skip=(9, 3, 4096), gamma=(4096,), epsilon=1e-05, outputs=["output", "input_skip_bias_sum"], constant=["gamma"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_skipsimplifiedlayernormalization_1_real_sizes(backend, case):
    backend.check(case)
