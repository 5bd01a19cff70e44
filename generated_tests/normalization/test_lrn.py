"""LRN: https://onnx.ai/onnx/operators/onnx__LRN.html

Generated from specs/normalization/LRN.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

LRN_1 = Operator(
    "LRN",
    1,
    family="normalization",
    opsets=(7, 12),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="local_response.lrn",
    types=["T"],
    attributes={"alpha": "float", "beta": "float", "bias": "float", "size": "int"},
    defaults={"alpha": 9.999999747378752e-05, "beta": 0.75, "bias": 1.0},
)


@pytest.mark.parametrize("case", LRN_1.scenario(X=(2, 7, 2, 3), size=3, alpha=0.5, bias=2.0).cases(
    model("float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 9, 4, 5), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 5, 2, 3), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 7, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 7, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_lrn_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_1.scenario("sizes", X=(2, 7, 2, 3), size=3, alpha=0.5, bias=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float32", size=1, values=["ordinary"]),
    model("float32", size=2, values=["ordinary"]),
    model("float32", size=4, values=["ordinary"]),
    model("float32", size=5, values=["ordinary"]),
    model("float32", size=17, values=["ordinary"]),
), ids=str)
def test_lrn_1_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_1.scenario("one_channel", X=(2, 1, 2, 3), alpha=0.5, bias=2.0, size=2).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lrn_1_one_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_1.scenario("defaults", X=tensor((2, 7, 2, 3), range=(-200, 200)), size=5).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lrn_1_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_1.scenario("exponents", X=(2, 7, 2, 3), size=3, alpha=0.5, bias=2.0).cases(
    model("float32", beta=0.5, bias=0.25, values=["ordinary"]),
    model("float32", beta=1.0, bias=0.0, values=["ordinary"]),
    model("float32", beta=1.7, bias=1.0, values=["ordinary"]),
    model("float32", beta=0.0, values=["ordinary"]),
    model("float32", beta=-0.5, values=["ordinary"]),
), ids=str)
def test_lrn_1_exponents(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_1.scenario("zero_alpha", X=(2, 7, 2, 3), size=3, bias=2.0, alpha=0.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lrn_1_zero_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_1.scenario("shapes", X=(5, 2, 2, 2), size=3, alpha=0.5, bias=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(4, 4, 4, 4), values=["ordinary"]),
    model("float32", X=(2, 1, 3, 3), values=["ordinary"]),
    model("float32", X=(1, 19, 5, 7), values=["ordinary"]),
    model("float32", X=(2, 5, 1, 1), values=["ordinary"]),
    model("float32", X=(0, 5, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 5, 3), values=["ordinary"]),
    model("float32", X=(2, 5, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_lrn_1_shapes(backend, case):
    backend.check(case)


LRN_13 = Operator(
    "LRN",
    13,
    family="normalization",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="local_response.lrn_13",
    types=["T"],
    attributes={"alpha": "float", "beta": "float", "bias": "float", "size": "int"},
    defaults={"alpha": 9.999999747378752e-05, "beta": 0.75, "bias": 1.0},
)


@pytest.mark.parametrize("case", LRN_13.scenario(X=(2, 7, 2, 3), size=3, alpha=0.5, bias=2.0).cases(
    model("float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "sparse_nan"]),
    model("float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 9, 4, 5), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 5, 2, 3), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 7, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 7, 2, 3), symbolic="batch", values=["ordinary"]),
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
    model("float32", opset=29, values=["ordinary"]),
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
    model("float32", size=0, values=["invalid"], broken_rule="X has the shape (N, C, D1, ...), and size is positive", output_ranks={"Y": 4}),
), ids=str)
def test_lrn_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_13.scenario("sizes", X=(2, 7, 2, 3), size=3, alpha=0.5, bias=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float32", size=1, values=["ordinary"]),
    model("float32", size=2, values=["ordinary"]),
    model("float32", size=4, values=["ordinary"]),
    model("float32", size=5, values=["ordinary"]),
    model("float32", size=17, values=["ordinary"]),
), ids=str)
def test_lrn_13_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_13.scenario("one_channel", X=(2, 1, 2, 3), alpha=0.5, bias=2.0, size=2).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lrn_13_one_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_13.scenario("defaults", X=tensor((2, 7, 2, 3), range=(-200, 200)), size=5).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lrn_13_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_13.scenario("float16_range", X=tensor((2, 7, 2, 3), range=(260, 400)), size=5).cases(
    model("float16", values=["ordinary"]),
), ids=str)
def test_lrn_13_float16_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_13.scenario("exponents", X=(2, 7, 2, 3), size=3, alpha=0.5, bias=2.0).cases(
    model("float32", beta=0.5, bias=0.25, values=["ordinary"]),
    model("float32", beta=1.0, bias=0.0, values=["ordinary"]),
    model("float32", beta=1.7, bias=1.0, values=["ordinary"]),
    model("float32", beta=0.0, values=["ordinary"]),
    model("float32", beta=-0.5, values=["ordinary"]),
), ids=str)
def test_lrn_13_exponents(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_13.scenario("zero_alpha", X=(2, 7, 2, 3), size=3, bias=2.0, alpha=0.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lrn_13_zero_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_13.scenario("shapes", X=(5, 2, 2, 2), size=3, alpha=0.5, bias=2.0).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(4, 4, 4, 4), values=["ordinary"]),
    model("float32", X=(2, 1, 3, 3), values=["ordinary"]),
    model("float32", X=(1, 19, 5, 7), values=["ordinary"]),
    model("float32", X=(2, 5, 1, 1), values=["ordinary"]),
    model("float32", X=(0, 5, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 5, 3), values=["ordinary"]),
    model("float32", X=(2, 5, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_lrn_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_13.scenario("few_roundings", X=tensor((2, 7, 2, 3), range=(1, 2), multiple_of=1.0), size=3, alpha=0.75, beta=0.5, bias=1.0, checker="few_roundings.within_five_roundings").cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_lrn_13_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LRN_13.scenario("real_sizes", X=(9, 67, 11, 13), alpha=0.5, bias=2.0, size=5).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lrn_13_real_sizes(backend, case):
    backend.check(case)
