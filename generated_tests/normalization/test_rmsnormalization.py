"""RMSNormalization: https://onnx.ai/onnx/operators/onnx__RMSNormalization.html

Generated from specs/normalization/RMSNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

RMSNORMALIZATION_23 = Operator(
    "RMSNormalization",
    23,
    family="normalization",
    opsets=(23, 29),
    accuracy="dot",
    inputs={"X": "T", "scale": "V"},
    outputs={"Y": "V"},
    reference="normalization.rms_normalization",
    types=["T", "V"],
    attributes={"axis": "int", "epsilon": "float", "stash_type": "int"},
    defaults={"axis": -1, "epsilon": 9.999999747378752e-06, "stash_type": 1},
)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario(X=(2, 3, 19), scale=(19,)).cases(
    model("float32", "float32", values=["ordinary", "offset", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary", "offset"]),
    model("float64", "float64", values=["ordinary", "offset", "sparse_nan", "sparse_infinities"]),
    model("float16", "float16", values=["ordinary", "offset", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", "bfloat16", values=["ordinary", "offset", "sparse_nan", "sparse_infinities"]),
    model("float32", "float64", values=["ordinary", "offset", "sparse_nan", "sparse_infinities"]),
    model("float32", "float16", values=["ordinary", "offset", "sparse_nan", "sparse_infinities"]),
    model("float32", "bfloat16", values=["ordinary", "offset", "sparse_nan", "sparse_infinities"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(4, 5, 21), scale=(21,), symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 17), scale=(17,), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(6, 3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(4, 3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", constant=["scale"], values=["ordinary"]),
    model("float32", "float32", constant=["X", "scale"], values=["ordinary"]),
    model("float32", "float32", opset=24, values=["ordinary"]),
    model("float32", "float32", opset=25, values=["ordinary"]),
    model("float32", "float32", opset=26, values=["ordinary"]),
    model("float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", opset=29, values=["ordinary"]),
    model("float16", "float16", constant=["scale"], values=["ordinary"]),
    model("float32", "float32", constant=["scale"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", constant=["scale"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", constant=["scale"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", constant=["scale"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", constant=["scale"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"Y": 3}),
    model("float32", "float32", stash_type=2, values=["invalid"], broken_rule="stash_type names a floating-point type", output_ranks={"Y": 3}),
    model("float32", "float32", stash_type=0, values=["invalid"], broken_rule="stash_type names a floating-point type", output_ranks={"Y": 3}),
    model("float32", "float32", X=(2, 3, 18), symbolic="all", values=["invalid"], broken_rule="the shapes broadcast", output_ranks={"Y": 3}),
), ids=str)
def test_rmsnormalization_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("axes", X=(2, 3, 4, 5), scale=(19,)).cases(
    model("float32", "float32", axis=2, scale=(4, 5), values=["ordinary"]),
    model("float32", "float32", axis=0, scale=(2, 3, 4, 5), values=["ordinary"]),
    model("float32", "float32", axis=1, scale=(3, 4, 5), epsilon=2.0, values=["ordinary"]),
    model("float32", "float32", axis=3, scale=(5,), epsilon=0.5, values=["ordinary"]),
    model("float32", "float32", axis=-2, scale=(4, 5), values=["ordinary"]),
    model("float32", "float32", axis=-4, scale=(2, 3, 4, 5), values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("broadcast", X=(3, 3, 3), scale=(19,)).cases(
    model("float32", "float32", axis=-1, scale=(), values=["ordinary"]),
    model("float32", "float32", axis=-1, scale=(1,), values=["ordinary"]),
    model("float32", "float32", axis=1, scale=(3,), values=["ordinary"]),
    model("float32", "float32", axis=1, scale=(3, 1), values=["ordinary"]),
    model("float32", "float32", axis=-1, scale=(1, 1, 3), values=["ordinary"]),
    model("float32", "float32", axis=-1, scale=(3, 1, 3), advisory=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_broadcast(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("sizes", X=(2, 3, 19), scale=(19,)).cases(
    model("float32", "float32", X=(7,), scale=(7,), values=["ordinary"]),
    model("float32", "float32", X=(2, 1031), scale=(1031,), values=["ordinary"]),
    model("float32", "float32", X=(2, 1, 2, 1, 2, 5), scale=(5,), values=["ordinary"]),
    model("float32", "float32", X=(0, 5), scale=(5,), values=["ordinary"]),
    model("float32", "float32", X=(3, 1), scale=(1,), values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("nothing_to_normalize", X=(2, 0), scale=(0,)).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_nothing_to_normalize(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("small_values", X=tensor((2, 3, 19), range=(-0.004, 0.004)), scale=(19,)).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", epsilon=0.0, values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_small_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("zero_row", X=[[0, 0, 0, 0], [1, -2, 3, 6]], scale=(4,), runtime=["X"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_zero_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("float16_range", X=tensor((2, 3, 19), range=(-30000, 30000)), scale=(19,), stash_type=1).cases(
    model("float16", "float16", values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_float16_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("float16_data", X=(2, 3, 19), scale=(19,)).cases(
    model("float16", "float32", values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_float16_data(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("float64_stash", X=(2, 3, 19), scale=(19,), stash_type=11).cases(
    model("float64", "float64", values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_float64_stash(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("float64_stash_range", X=tensor((2, 3, 19), range=(-1e+25, 1e+25)), scale=(19,), stash_type=11).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_float64_stash_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("narrow_stash", X=(5, 7), scale=(7,), stash_type=10).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", stash_type=16, values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_narrow_stash(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RMSNORMALIZATION_23.scenario("real_sizes", X=(2, 3, 19), scale=(19,)).cases(
    model("float32", "float32", X=(9, 15, 768), scale=(768,), values=["ordinary"]),
    model("float32", "float32", X=(67, 1031), scale=(1031,), values=["ordinary"]),
    model("float32", "float32", X=(17, 4099), scale=(4099,), values=["ordinary"]),
    model("float32", "float32", X=(1031, 80), scale=(80,), values=["ordinary"]),
), ids=str)
def test_rmsnormalization_23_real_sizes(backend, case):
    backend.check(case)
