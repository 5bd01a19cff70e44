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
    model("float64", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float16", values=["ordinary", "offset", "sparse_nan"]),
    model("bfloat16", values=["ordinary", "offset", "sparse_nan"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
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
