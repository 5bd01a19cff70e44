"""GlobalAveragePool: https://onnx.ai/onnx/operators/onnx__GlobalAveragePool.html

Generated from specs/pooling/GlobalAveragePool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

GLOBALAVERAGEPOOL_1 = Operator(
    "GlobalAveragePool",
    1,
    family="pooling",
    opsets=(7, 21),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.global_average_pool",
    types=["T"],
)


@pytest.mark.parametrize("case", GLOBALAVERAGEPOOL_1.scenario(X=(2, 3, 5, 4)).cases(
    model("float32", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 7, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 7, 6), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 5, 4), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 5, 4), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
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
    model("float32", X=(2,), values=["invalid"], broken_rule="the equivalent kernel has at least one axis, and none of size 0", output_ranks={"Y": 4}),
), ids=str)
def test_globalaveragepool_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GLOBALAVERAGEPOOL_1.scenario("shapes", X=(2, 3, 5, 4)).cases(
    model("float32", X=(2, 3, 7), values=["ordinary"]),
    model("float32", X=(2, 2, 3, 4, 5), values=["ordinary"]),
    model("float32", X=(1, 2, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 1, 1), values=["ordinary"]),
    model("float32", X=(0, 3, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 0, 2, 2), values=["ordinary"]),
    model("float32", X=(1, 16, 7, 7), values=["ordinary"]),
), ids=str)
def test_globalaveragepool_1_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GLOBALAVERAGEPOOL_1.scenario("long", X=(2, 3, 37, 29)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_globalaveragepool_1_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GLOBALAVERAGEPOOL_1.scenario("real_sizes", X=(2, 3, 5, 4)).cases(
    model("float32", X=(9, 1031, 7, 7), values=["ordinary", "exact_sums"]),
    model("float32", X=(1, 3, 259, 257), values=["exact_sums"]),
), ids=str)
def test_globalaveragepool_1_real_sizes(backend, case):
    backend.check(case)


GLOBALAVERAGEPOOL_22 = Operator(
    "GlobalAveragePool",
    22,
    family="pooling",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.global_average_pool",
    types=["T"],
)


@pytest.mark.parametrize("case", GLOBALAVERAGEPOOL_22.scenario(X=(2, 3, 5, 4)).cases(
    model("float32", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "offset", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 7, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 7, 6), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 5, 4), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 5, 4), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_globalaveragepool_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GLOBALAVERAGEPOOL_22.scenario("shapes", X=(2, 3, 5, 4)).cases(
    model("float32", X=(2, 3, 7), values=["ordinary"]),
    model("float32", X=(2, 2, 3, 4, 5), values=["ordinary"]),
    model("float32", X=(1, 2, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 1, 1), values=["ordinary"]),
    model("float32", X=(0, 3, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 0, 2, 2), values=["ordinary"]),
    model("float32", X=(1, 16, 7, 7), values=["ordinary"]),
), ids=str)
def test_globalaveragepool_22_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GLOBALAVERAGEPOOL_22.scenario("long", X=(2, 3, 37, 29)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
    model("bfloat16", values=["exact_sums"]),
), ids=str)
def test_globalaveragepool_22_long(backend, case):
    backend.check(case)
