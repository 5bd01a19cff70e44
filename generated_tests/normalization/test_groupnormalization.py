"""GroupNormalization: https://onnx.ai/onnx/operators/onnx__GroupNormalization.html

Generated from specs/normalization/GroupNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

GROUPNORMALIZATION_21 = Operator(
    "GroupNormalization",
    21,
    family="normalization",
    opsets=(21, 29),
    accuracy="dot",
    inputs={"X": "T", "scale": "T", "bias": "T"},
    outputs={"Y": "T"},
    reference="normalization.group_normalization",
    types=["T"],
    attributes={"epsilon": "float", "num_groups": "int", "stash_type": "int"},
    defaults={"epsilon": 9.999999747378752e-06, "stash_type": 1},
)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario(X=(2, 6, 2, 3), scale=(6,), bias=(6,), num_groups=2).cases(
    model("float32", values=["ordinary", "offset", "sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "offset"]),
    model("float64", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float16", values=["ordinary", "offset", "sparse_nan"]),
    model("bfloat16", values=["ordinary", "offset", "sparse_nan"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 8, 4, 5), scale=(8,), bias=(8,), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 4, 2, 3), scale=(4,), bias=(4,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 6, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 6, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["scale"], values=["ordinary"]),
    model("float32", constant=["bias"], values=["ordinary"]),
    model("float32", constant=["X", "scale", "bias"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["scale", "bias"], values=["ordinary"]),
    model("float32", constant=["scale", "bias"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["scale", "bias"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["scale", "bias"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["scale", "bias"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["scale", "bias"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["scale", "bias"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", num_groups=7, values=["invalid"], broken_rule="num_groups divides the channels", output_ranks={"Y": 4}),
    model("float32", num_groups=0, values=["invalid"], broken_rule="num_groups divides the channels", output_ranks={"Y": 4}),
    model("float32", stash_type=2, values=["invalid"], broken_rule="stash_type names a floating-point type", output_ranks={"Y": 4}),
    model("float32", stash_type=0, values=["invalid"], broken_rule="stash_type names a floating-point type", output_ranks={"Y": 4}),
    model("float32", X=(2, 2, 6, 2, 3), values=["invalid"], broken_rule="the scale and the bias have the shape (C)", output_ranks={"Y": 4}),
), ids=str)
def test_groupnormalization_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario("groups", X=(2, 6, 2, 3), scale=(6,), bias=(6,), num_groups=2).cases(
    model("float32", num_groups=1, values=["ordinary"]),
    model("float32", num_groups=3, epsilon=2.0, values=["ordinary"]),
    model("float32", num_groups=6, values=["ordinary"]),
), ids=str)
def test_groupnormalization_21_groups(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario("ranks", X=(6, 6, 6), scale=(6,), bias=(6,), num_groups=2, epsilon=0.125).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(3, 6), values=["ordinary"]),
    model("float32", X=(2, 6, 1, 1), values=["ordinary"]),
    model("float32", X=(1, 6, 2, 1, 3), values=["ordinary"]),
    model("float32", X=(1, 6, 19, 7), values=["ordinary"]),
    model("float32", X=(0, 6, 2, 2), advisory=["ordinary"]),
), ids=str)
def test_groupnormalization_21_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario("exported", X=(2, 38, 3, 3), scale=(38,), bias=(38,), num_groups=19, constant=["scale", "bias"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["scale", "bias"], values=["ordinary"]),
), ids=str)
def test_groupnormalization_21_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario("small_variance", X=tensor((2, 6, 2, 3), range=(-0.004, 0.004)), scale=(6,), bias=(6,), num_groups=2).cases(
    model("float32", values=["ordinary"]),
    model("float32", epsilon=0.0, values=["ordinary"]),
), ids=str)
def test_groupnormalization_21_small_variance(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario("constant_groups", X=[[[0, 0], [0, 0], [0.5, 0.5], [0.5, 0.5], [1, 2], [3, 6]]], scale=(6,), bias=(6,), num_groups=3, runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_groupnormalization_21_constant_groups(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario("float16_range", X=tensor((2, 6, 2, 3), range=(-30000, 30000)), scale=(6,), bias=(6,), num_groups=2, stash_type=1).cases(
    model("float16", values=["ordinary"]),
), ids=str)
def test_groupnormalization_21_float16_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario("float64_stash", X=tensor((2, 6, 2, 3), range=(8188, 8196)), scale=(6,), bias=(6,), num_groups=2, stash_type=11).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_groupnormalization_21_float64_stash(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario("narrow_stash", X=(2, 6, 2), scale=(6,), bias=(6,), num_groups=2, stash_type=10).cases(
    model("float32", values=["ordinary"]),
    model("float32", stash_type=16, values=["ordinary"]),
), ids=str)
def test_groupnormalization_21_narrow_stash(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GROUPNORMALIZATION_21.scenario("real_sizes", X=(2, 6, 2, 3), scale=(6,), bias=(6,), num_groups=2).cases(
    model("float32", X=(9, 96, 9, 11), scale=(96,), bias=(96,), num_groups=32, values=["ordinary"]),
    model("float32", X=(1, 1280, 7, 9), scale=(1280,), bias=(1280,), num_groups=32, values=["ordinary"]),
    model("float32", X=(1, 16, 67, 67), scale=(16,), bias=(16,), num_groups=4, values=["ordinary"]),
), ids=str)
def test_groupnormalization_21_real_sizes(backend, case):
    backend.check(case)
