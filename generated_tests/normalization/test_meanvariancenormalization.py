"""MeanVarianceNormalization: https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html

Generated from specs/normalization/MeanVarianceNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

MEANVARIANCENORMALIZATION_9 = Operator(
    "MeanVarianceNormalization",
    9,
    family="normalization",
    opsets=(9, 12),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="normalization.mean_variance_normalization_9",
    types=["T"],
    attributes={"axes": "ints"},
    defaults={"axes": [0, 2, 3]},
)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_9.scenario(X=(2, 3, 2, 3), axes=[0, 2, 3]).cases(
    model("float32", values=["ordinary", "offset", "sparse_nan"], smoke=True),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(6, 7, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 4, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_9.scenario("default_axes_9", X=(2, 3, 2, 3)).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2, 3), values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_9_default_axes_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_9.scenario("axes", X=(4, 4, 4, 4), axes=[2, 3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[1, 2, 3], values=["ordinary"]),
    model("float32", axes=[3, 0], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_9_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_9.scenario("ranks", X=(2, 3, 2, 3), axes=[0, 2, 3]).cases(
    model("float32", X=(9,), axes=[0], values=["ordinary"]),
    model("float32", X=(5, 7), axes=[1], values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2, 3), axes=[0, 2, 3, 4], values=["ordinary"]),
    model("float32", X=(2, 3, 19, 7), values=["ordinary"]),
    model("float32", X=(2, 0, 2, 3), values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_9_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_9.scenario("tiny_deviation", X=tensor((2, 3, 2, 3), range=(-4e-09, 4e-09)), axes=[0, 2, 3]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_9_tiny_deviation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_9.scenario("zero_channel", X=[[0, 0, 0, 0], [1, 2, 3, 6]], axes=[1], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_9_zero_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_9.scenario("empty_tensor", X=(0,), axes=[0]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_9_empty_tensor(backend, case):
    backend.check(case)


MEANVARIANCENORMALIZATION_13 = Operator(
    "MeanVarianceNormalization",
    13,
    family="normalization",
    opsets=(13, 28),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="normalization.mean_variance_normalization_13",
    types=["T"],
    attributes={"axes": "ints"},
    defaults={"axes": [0, 2, 3]},
)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_13.scenario(X=(2, 3, 2, 3), axes=[0, 2, 3]).cases(
    model("float32", values=["ordinary", "offset", "sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "offset"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(6, 7, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 4, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", axes=[0, 2, 0], values=["invalid"], broken_rule="no axis is repeated", output_ranks={"Y": 4}),
    model("float32", axes=[0, 2, -5], values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"Y": 4}),
), ids=str)
def test_meanvariancenormalization_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_13.scenario("axes", X=(4, 4, 4, 4), axes=[2, 3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[1, 2, 3], values=["ordinary"]),
    model("float32", axes=[3, 0], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_13.scenario("negative_axes", X=(2, 3, 2, 3), axes=[-1, -3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axes=[-4, 2, -1], values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_13.scenario("ranks", X=(2, 3, 2, 3), axes=[0, 2, 3]).cases(
    model("float32", X=(9,), axes=[0], values=["ordinary"]),
    model("float32", X=(5, 7), axes=[1], values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2, 3), axes=[0, 2, 3, 4], values=["ordinary"]),
    model("float32", X=(2, 3, 19, 7), values=["ordinary"]),
    model("float32", X=(2, 0, 2, 3), values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_13.scenario("tiny_deviation", X=tensor((2, 3, 2, 3), range=(-4e-09, 4e-09)), axes=[0, 2, 3]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_13_tiny_deviation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_13.scenario("zero_channel", X=[[0, 0, 0, 0], [1, 2, 3, 6]], axes=[1], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_13_zero_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_13.scenario("empty_tensor", X=(0,), axes=[0]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_13_empty_tensor(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_13.scenario("real_sizes", X=(9, 67, 11, 13), axes=[0, 2, 3]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_13_real_sizes(backend, case):
    backend.check(case)


MEANVARIANCENORMALIZATION_29 = Operator(
    "MeanVarianceNormalization",
    29,
    family="normalization",
    opsets=(29, 29),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="normalization.mean_variance_normalization",
    types=["T"],
    attributes={"axes": "ints", "epsilon": "float"},
    defaults={"axes": [0, 2, 3], "epsilon": 9.999999717180685e-10},
)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario(X=(2, 3, 2, 3), axes=[0, 2, 3]).cases(
    model("float32", values=["ordinary", "offset", "sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "offset", "sparse_nan"]),
    model("float16", values=["ordinary", "offset", "sparse_nan"]),
    model("bfloat16", values=["ordinary", "offset", "sparse_nan"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(6, 7, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 4, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("default_axes", X=(2, 3, 2, 3)).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2, 3), values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_default_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("axes", X=(4, 4, 4, 4), axes=[2, 3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axes=[0], values=["ordinary"]),
    model("float32", axes=[1], values=["ordinary"]),
    model("float32", axes=[1, 2, 3], values=["ordinary"]),
    model("float32", axes=[3, 0], values=["ordinary"]),
    model("float32", axes=[0, 1, 2, 3], values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("negative_axes", X=(2, 3, 2, 3), axes=[-1, -3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", axes=[-4, 2, -1], values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("ranks", X=(2, 3, 2, 3), axes=[0, 2, 3]).cases(
    model("float32", X=(9,), axes=[0], values=["ordinary"]),
    model("float32", X=(5, 7), axes=[1], values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2, 3), axes=[0, 2, 3, 4], values=["ordinary"]),
    model("float32", X=(2, 3, 19, 7), values=["ordinary"]),
    model("float32", X=(2, 0, 2, 3), values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("tiny_deviation", X=tensor((2, 3, 2, 3), range=(-4e-09, 4e-09)), axes=[0, 2, 3]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_tiny_deviation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("zero_channel", X=[[0, 0, 0, 0], [1, 2, 3, 6]], axes=[1], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_zero_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("epsilon", X=(2, 3, 2, 3), axes=[0, 2, 3], epsilon=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_epsilon(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("empty_tensor", X=(0,), axes=[0]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_empty_tensor(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("empty_axes", X=(2, 3, 2, 3), axes=[]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_empty_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("far_from_zero", X=tensor((2, 3, 2, 3), range=(8188, 8196)), axes=[0, 2, 3]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_far_from_zero(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MEANVARIANCENORMALIZATION_29.scenario("float16_range", X=tensor((2, 3, 2, 3), range=(-30000, 30000)), axes=[0, 2, 3]).cases(
    model("float16", values=["ordinary"]),
), ids=str)
def test_meanvariancenormalization_29_float16_range(backend, case):
    backend.check(case)
