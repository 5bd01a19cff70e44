"""Det: https://onnx.ai/onnx/operators/onnx__Det.html

Generated from specs/linalg/Det.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

DET_11 = Operator(
    "Det",
    11,
    family="linalg",
    opsets=(11, 21),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="linalg.det",
    types=["T"],
)


@pytest.mark.parametrize("case", DET_11.scenario(X=(19, 3, 3)).cases(
    model("float32", values=["ordinary", "exact_sums"], advisory=["sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "exact_sums"], advisory=["sparse_nan"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(21, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", X=(17, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(21, 3, 3), symbolic="batch", values=["ordinary"]),
    model("float32", X=(17, 3, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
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
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", X=(19, 3, 2), symbolic="all", values=["invalid"], broken_rule="the two innermost axes form square matrices", output_ranks={"Y": 1}),
), ids=str)
def test_det_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_11.scenario("orders", X=(2, 2)).cases(
    model("float32", values=["ordinary", "exact_sums"], advisory=["sparse_nan"]),
    model("float64", values=["ordinary", "exact_sums"], advisory=["sparse_nan"]),
    model("float32", X=(1, 1), values=["ordinary", "exact_sums"]),
    model("float32", X=(5, 1, 1), values=["ordinary", "exact_sums"]),
    model("float32", X=(5, 2, 2), values=["ordinary", "exact_sums"]),
    model("float32", X=(5, 4, 4), values=["ordinary", "exact_sums"]),
    model("float32", X=(3, 5, 5), values=["ordinary", "exact_sums"]),
    model("float32", X=(9, 9), values=["ordinary", "exact_sums"]),
    model("float32", X=(2, 19, 19), values=["ordinary", "exact_sums"]),
), ids=str)
def test_det_11_orders(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_11.scenario("batches", X=(3, 3, 3, 3)).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(1, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2, 2), values=["ordinary"]),
    model("float32", X=(0, 3, 3), values=["ordinary"]),
    model("float32", X=(2, 0, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 0, 0), advisory=["ordinary"]),
), ids=str)
def test_det_11_batches(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_11.scenario("pivoting", X=[[[0, 2, 0], [3, 0, 0], [0, 0, 1]], [[0, 2, 0], [0, 0, 3], [1, 0, 0]], [[1e-20, 1, 2], [1, 1, 0], [2, 0, 1]], [[1, 2, 3], [2, 4, 6], [1, 0, 1]], [[0, 1, 2], [0, 3, 1], [0, 2, 2]], [[-2, 1, 3], [0, 3, 1], [0, 0, 2]]], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_det_11_pivoting(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_11.scenario("large_pivoting", X=[[0, 0, 0, 0, 0, 2], [0, 0, 0, 0, 3, 1], [0, 0, 0, 1, 1, 0], [0, 0, 2, 0, 0, 1], [0, 1, 0, 1, 0, 0], [2, 1, 0, 0, 1, 0]], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_det_11_large_pivoting(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_11.scenario("real_sizes", X=(19, 3, 3)).cases(
    model("float32", X=(4099, 4, 4), values=["ordinary"]),
), ids=str)
def test_det_11_real_sizes(backend, case):
    backend.check(case)


DET_22 = Operator(
    "Det",
    22,
    family="linalg",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="linalg.det",
    types=["T"],
)


@pytest.mark.parametrize("case", DET_22.scenario(X=(19, 3, 3)).cases(
    model("float32", values=["ordinary", "exact_sums"], advisory=["sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "exact_sums"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "exact_sums"], advisory=["sparse_nan"]),
    model("bfloat16", values=["ordinary", "exact_sums"], advisory=["sparse_nan"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(21, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", X=(17, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(21, 3, 3), symbolic="batch", values=["ordinary"]),
    model("float32", X=(17, 3, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_det_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_22.scenario("orders", X=(2, 2)).cases(
    model("float32", values=["ordinary", "exact_sums"], advisory=["sparse_nan"]),
    model("float64", values=["ordinary", "exact_sums"], advisory=["sparse_nan"]),
    model("float32", X=(1, 1), values=["ordinary", "exact_sums"]),
    model("float32", X=(5, 1, 1), values=["ordinary", "exact_sums"]),
    model("float32", X=(5, 2, 2), values=["ordinary", "exact_sums"]),
    model("float32", X=(5, 4, 4), values=["ordinary", "exact_sums"]),
    model("float32", X=(3, 5, 5), values=["ordinary", "exact_sums"]),
    model("float32", X=(9, 9), values=["ordinary", "exact_sums"]),
    model("float32", X=(2, 19, 19), values=["ordinary", "exact_sums"]),
), ids=str)
def test_det_22_orders(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_22.scenario("batches", X=(3, 3, 3, 3)).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(1, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2, 2), values=["ordinary"]),
    model("float32", X=(0, 3, 3), values=["ordinary"]),
    model("float32", X=(2, 0, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 0, 0), advisory=["ordinary"]),
), ids=str)
def test_det_22_batches(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_22.scenario("pivoting", X=[[[0, 2, 0], [3, 0, 0], [0, 0, 1]], [[0, 2, 0], [0, 0, 3], [1, 0, 0]], [[1e-20, 1, 2], [1, 1, 0], [2, 0, 1]], [[1, 2, 3], [2, 4, 6], [1, 0, 1]], [[0, 1, 2], [0, 3, 1], [0, 2, 2]], [[-2, 1, 3], [0, 3, 1], [0, 0, 2]]], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_det_22_pivoting(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_22.scenario("rotations", X=[[[0.75, -0.625], [0.625, 0.75]], [[0.5, 0.8125], [0.8125, -0.5625]], [[0.25, -0.9375], [0.96875, 0.25]]], runtime=["X"]).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_det_22_rotations(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DET_22.scenario("large_pivoting", X=[[0, 0, 0, 0, 0, 2], [0, 0, 0, 0, 3, 1], [0, 0, 0, 1, 1, 0], [0, 0, 2, 0, 0, 1], [0, 1, 0, 1, 0, 0], [2, 1, 0, 0, 1, 0]], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_det_22_large_pivoting(backend, case):
    backend.check(case)
