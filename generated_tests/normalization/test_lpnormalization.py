"""LpNormalization: https://onnx.ai/onnx/operators/onnx__LpNormalization.html

Generated from specs/normalization/LpNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

LPNORMALIZATION_1 = Operator(
    "LpNormalization",
    1,
    family="normalization",
    opsets=(7, 21),
    accuracy="dot",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="normalization.lp_normalization",
    types=["T"],
    attributes={"axis": "int", "p": "int"},
    defaults={"axis": -1, "p": 2},
)


@pytest.mark.parametrize("case", LPNORMALIZATION_1.scenario(input=(5, 19)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float32", p=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", p=2, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", p=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", p=2, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", p=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", p=2, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", input=(7, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", input=(7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", input=(3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "exact_sums"]),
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
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", axis=2, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 2}),
    model("float32", p=3, values=["invalid"], broken_rule="p is 1 or 2", output_ranks={"output": 2}),
    model("float32", p=0, values=["invalid"], broken_rule="p is 1 or 2", output_ranks={"output": 2}),
), ids=str)
def test_lpnormalization_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_1.scenario("axes", input=(4, 4)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", p=1, values=["ordinary"]),
    model("float32", axis=0, p=1, values=["ordinary"]),
    model("float32", axis=1, p=1, values=["ordinary"]),
    model("float32", axis=-1, p=1, values=["ordinary"]),
), ids=str)
def test_lpnormalization_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_1.scenario("ranks", input=(3, 3, 3)).cases(
    model("float32", axis=0, p=1, values=["ordinary"]),
    model("float32", axis=1, p=2, values=["ordinary"]),
    model("float32", p=1, values=["ordinary"]),
    model("float32", input=(7,), axis=0, p=2, values=["ordinary"]),
    model("float32", input=(2, 3, 4, 5), axis=1, p=2, values=["ordinary"]),
    model("float32", input=(2, 1, 3, 2, 2), axis=2, p=1, values=["ordinary"]),
), ids=str)
def test_lpnormalization_1_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_1.scenario("sizes", input=(2, 1031)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", p=1, values=["ordinary", "exact_sums"]),
    model("float32", input=(5, 1), values=["ordinary", "exact_sums"]),
    model("float32", input=(0, 3), values=["ordinary"]),
    model("float32", input=(3, 0), values=["ordinary"]),
), ids=str)
def test_lpnormalization_1_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_1.scenario("zero_norm", input=[[0, 0, 0], [3, 0, -3], [-4, 0, -1]], runtime=["input"]).cases(
    model("float32", p=1, axis=1, values=["ordinary"]),
    model("float32", p=2, axis=1, values=["ordinary"]),
    model("float32", p=1, axis=0, values=["ordinary"]),
    model("float32", p=2, axis=0, values=["ordinary"]),
    model("float64", p=1, axis=1, values=["ordinary"]),
    model("float64", p=2, axis=1, values=["ordinary"]),
    model("float64", p=1, axis=0, values=["ordinary"]),
    model("float64", p=2, axis=0, values=["ordinary"]),
    model("float16", p=1, axis=1, values=["ordinary"]),
    model("float16", p=2, axis=1, values=["ordinary"]),
    model("float16", p=1, axis=0, values=["ordinary"]),
    model("float16", p=2, axis=0, values=["ordinary"]),
), ids=str)
def test_lpnormalization_1_zero_norm(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_1.scenario("small_norm", input=tensor((5, 19), range=(-1e-14, 1e-14))).cases(
    model("float32", values=["ordinary"]),
    model("float32", p=1, values=["ordinary"]),
), ids=str)
def test_lpnormalization_1_small_norm(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_1.scenario("real_sizes", input=(5, 19)).cases(
    model("float32", input=(67, 1031), values=["ordinary", "exact_sums"]),
    model("float32", input=(9, 67, 11, 13), axis=1, values=["ordinary", "exact_sums"]),
), ids=str)
def test_lpnormalization_1_real_sizes(backend, case):
    backend.check(case)


LPNORMALIZATION_22 = Operator(
    "LpNormalization",
    22,
    family="normalization",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="normalization.lp_normalization",
    types=["T"],
    attributes={"axis": "int", "p": "int"},
    defaults={"axis": -1, "p": 2},
)


@pytest.mark.parametrize("case", LPNORMALIZATION_22.scenario(input=(5, 19)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", p=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", p=2, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", p=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", p=2, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", p=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", p=2, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", p=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", p=2, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", input=(7, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", input=(7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", input=(3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_lpnormalization_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_22.scenario("axes", input=(4, 4)).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", p=1, values=["ordinary"]),
    model("float32", axis=0, p=1, values=["ordinary"]),
    model("float32", axis=1, p=1, values=["ordinary"]),
    model("float32", axis=-1, p=1, values=["ordinary"]),
), ids=str)
def test_lpnormalization_22_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_22.scenario("ranks", input=(3, 3, 3)).cases(
    model("float32", axis=0, p=1, values=["ordinary"]),
    model("float32", axis=1, p=2, values=["ordinary"]),
    model("float32", p=1, values=["ordinary"]),
    model("float32", input=(7,), axis=0, p=2, values=["ordinary"]),
    model("float32", input=(2, 3, 4, 5), axis=1, p=2, values=["ordinary"]),
    model("float32", input=(2, 1, 3, 2, 2), axis=2, p=1, values=["ordinary"]),
), ids=str)
def test_lpnormalization_22_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_22.scenario("sizes", input=(2, 1031)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", p=1, values=["ordinary", "exact_sums"]),
    model("float32", input=(5, 1), values=["ordinary", "exact_sums"]),
    model("float32", input=(0, 3), values=["ordinary"]),
    model("float32", input=(3, 0), values=["ordinary"]),
), ids=str)
def test_lpnormalization_22_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_22.scenario("zero_norm", input=[[0, 0, 0], [3, 0, -3], [-4, 0, -1]], runtime=["input"]).cases(
    model("float32", p=1, axis=1, values=["ordinary"]),
    model("float32", p=2, axis=1, values=["ordinary"]),
    model("float32", p=1, axis=0, values=["ordinary"]),
    model("float32", p=2, axis=0, values=["ordinary"]),
    model("float64", p=1, axis=1, values=["ordinary"]),
    model("float64", p=2, axis=1, values=["ordinary"]),
    model("float64", p=1, axis=0, values=["ordinary"]),
    model("float64", p=2, axis=0, values=["ordinary"]),
    model("float16", p=1, axis=1, values=["ordinary"]),
    model("float16", p=2, axis=1, values=["ordinary"]),
    model("float16", p=1, axis=0, values=["ordinary"]),
    model("float16", p=2, axis=0, values=["ordinary"]),
    model("bfloat16", p=1, axis=1, values=["ordinary"]),
    model("bfloat16", p=2, axis=1, values=["ordinary"]),
    model("bfloat16", p=1, axis=0, values=["ordinary"]),
    model("bfloat16", p=2, axis=0, values=["ordinary"]),
), ids=str)
def test_lpnormalization_22_zero_norm(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPNORMALIZATION_22.scenario("small_norm", input=tensor((5, 19), range=(-1e-14, 1e-14))).cases(
    model("float32", values=["ordinary"]),
    model("float32", p=1, values=["ordinary"]),
), ids=str)
def test_lpnormalization_22_small_norm(backend, case):
    backend.check(case)
