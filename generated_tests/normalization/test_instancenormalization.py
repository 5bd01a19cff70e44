"""InstanceNormalization: https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html

Generated from specs/normalization/InstanceNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

INSTANCENORMALIZATION_6 = Operator(
    "InstanceNormalization",
    6,
    family="normalization",
    opsets=(7, 21),
    accuracy="dot",
    inputs={"input": "T", "scale": "T", "B": "T"},
    outputs={"output": "T"},
    reference="normalization.instance_normalization",
    types=["T"],
    attributes={"epsilon": "float"},
    defaults={"epsilon": 9.999999747378752e-06},
)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_6.scenario(input=(2, 3, 2, 5), scale=(3,), B=(3,)).cases(
    model("float32", values=["ordinary", "offset", "sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset", "sparse_nan"]),
    model("float16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 5, 4, 7), scale=(5,), B=(5,), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", input=(6, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary"]),
    model("float32", constant=["scale"], values=["ordinary"]),
    model("float32", constant=["B"], values=["ordinary"]),
    model("float32", constant=["input", "scale", "B"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float16", constant=["scale", "B"], values=["ordinary"]),
    model("float32", constant=["scale", "B"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["scale", "B"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["scale", "B"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["scale", "B"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["scale", "B"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["scale", "B"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", input=(2, 2, 2, 5), symbolic="all", values=["invalid"], broken_rule="the scale and the bias have the shape (C)", output_ranks={"output": 4}),
), ids=str)
def test_instancenormalization_6(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_6.scenario("epsilon", input=(2, 3, 2, 5), scale=(3,), B=(3,), epsilon=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_instancenormalization_6_epsilon(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_6.scenario("small_variance", input=tensor((2, 3, 2, 5), range=(-0.004, 0.004)), scale=(3,), B=(3,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", epsilon=0.0, values=["ordinary"]),
), ids=str)
def test_instancenormalization_6_small_variance(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_6.scenario("constant_channels", input=[[[0, 0, 0, 0], [0.5, 0.5, 0.5, 0.5], [1, 2, 3, 6]]], scale=(3,), B=(3,), runtime=["input"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_instancenormalization_6_constant_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_6.scenario("ranks", input=(3, 3, 3), scale=(3,), B=(3,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 1, 3), values=["ordinary"]),
    model("float32", input=(1, 3, 2, 2, 1, 2), values=["ordinary"]),
    model("float32", input=(1, 3, 37, 7), values=["ordinary"]),
    model("float32", input=(0, 3, 2, 2), values=["ordinary"]),
), ids=str)
def test_instancenormalization_6_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_6.scenario("no_pixels", input=(2, 3, 0, 2), scale=(3,), B=(3,), constant=["input"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_instancenormalization_6_no_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_6.scenario("one_element", input=(2, 3, 1, 1), scale=(3,), B=(3,), epsilon=0.5).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_instancenormalization_6_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_6.scenario("channels", input=(2, 19, 3, 3), scale=(19,), B=(19,), constant=["scale", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["scale", "B"], values=["ordinary"]),
    model("float32", input=(2, 1, 9), scale=(1,), B=(1,), values=["ordinary"]),
), ids=str)
def test_instancenormalization_6_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_6.scenario("real_sizes", input=(2, 3, 2, 5), scale=(3,), B=(3,)).cases(
    model("float32", input=(9, 67, 11, 13), scale=(67,), B=(67,), values=["ordinary"]),
    model("float32", input=(2, 1031, 7, 7), scale=(1031,), B=(1031,), values=["ordinary"]),
    model("float32", input=(1, 16, 67, 67), scale=(16,), B=(16,), values=["ordinary"]),
), ids=str)
def test_instancenormalization_6_real_sizes(backend, case):
    backend.check(case)


INSTANCENORMALIZATION_22 = Operator(
    "InstanceNormalization",
    22,
    family="normalization",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"input": "T", "scale": "T", "B": "T"},
    outputs={"output": "T"},
    reference="normalization.instance_normalization_22",
    types=["T"],
    attributes={"epsilon": "float"},
    defaults={"epsilon": 9.999999747378752e-06},
)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario(input=(2, 3, 2, 5), scale=(3,), B=(3,)).cases(
    model("float32", values=["ordinary", "offset", "sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "offset", "sparse_nan"]),
    model("float16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("bfloat16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 5, 4, 7), scale=(5,), B=(5,), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", input=(6, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary"]),
    model("float32", constant=["scale"], values=["ordinary"]),
    model("float32", constant=["B"], values=["ordinary"]),
    model("float32", constant=["input", "scale", "B"], values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_instancenormalization_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario("epsilon", input=(2, 3, 2, 5), scale=(3,), B=(3,), epsilon=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_instancenormalization_22_epsilon(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario("small_variance", input=tensor((2, 3, 2, 5), range=(-0.004, 0.004)), scale=(3,), B=(3,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", epsilon=0.0, values=["ordinary"]),
), ids=str)
def test_instancenormalization_22_small_variance(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario("float16_range", input=tensor((2, 3, 2, 5), range=(0, 510)), scale=(3,), B=(3,)).cases(
    model("float16", values=["ordinary"]),
), ids=str)
def test_instancenormalization_22_float16_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario("constant_channels", input=[[[0, 0, 0, 0], [0.5, 0.5, 0.5, 0.5], [1, 2, 3, 6]]], scale=(3,), B=(3,), runtime=["input"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_instancenormalization_22_constant_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario("ranks", input=(3, 3, 3), scale=(3,), B=(3,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(2, 3, 2, 1, 3), values=["ordinary"]),
    model("float32", input=(1, 3, 2, 2, 1, 2), values=["ordinary"]),
    model("float32", input=(1, 3, 37, 7), values=["ordinary"]),
    model("float32", input=(0, 3, 2, 2), values=["ordinary"]),
), ids=str)
def test_instancenormalization_22_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario("no_pixels", input=(2, 3, 0, 2), scale=(3,), B=(3,), constant=["input"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_instancenormalization_22_no_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario("one_element", input=(2, 3, 1, 1), scale=(3,), B=(3,), epsilon=0.5).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_instancenormalization_22_one_element(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario("channels", input=(2, 19, 3, 3), scale=(19,), B=(19,), constant=["scale", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["scale", "B"], values=["ordinary"]),
    model("float32", input=(2, 1, 9), scale=(1,), B=(1,), values=["ordinary"]),
), ids=str)
def test_instancenormalization_22_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", INSTANCENORMALIZATION_22.scenario("few_roundings", input=tensor((2, 3, 4), range=(-2, 2), multiple_of=1.0), scale=tensor((3,), range=(0.5, 1), multiple_of=0.5), B=tensor((3,), range=(4, 6), multiple_of=1.0), epsilon=0.25, checker="few_roundings.within_five_roundings").cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_instancenormalization_22_few_roundings(backend, case):
    backend.check(case)
