"""CumSum: https://onnx.ai/onnx/operators/onnx__CumSum.html

Generated from specs/reduction/CumSum.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

CUMSUM_11 = Operator(
    "CumSum",
    11,
    family="reduction",
    opsets=(11, 13),
    accuracy="dot",
    inputs={"x": "T", "axis": "T2"},
    outputs={"y": "T"},
    reference="cumulative.cum_sum",
    types=["T", "T2"],
    attributes={"exclusive": "int", "reverse": "int"},
    defaults={"exclusive": 0, "reverse": 0},
)


@pytest.mark.parametrize("case", CUMSUM_11.scenario(x=(23, 29), axis=0).cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("int32", "int64", values=["ordinary", "sparse_large"]),
    model("int64", "int64", values=["ordinary", "sparse_large"]),
    model("uint32", "int64", values=["ordinary", "sparse_large"]),
    model("uint64", "int64", values=["ordinary", "sparse_large"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", axis=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", x=(1031,), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 3, 4), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 3, 37, 35), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 1, 3, 2, 2), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 1, 2, 3, 1, 2), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 0, 3), values=["ordinary"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "int64", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "int64", x=(5, 3), symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["x"], values=["ordinary", "exact_sums"]),
    model("int32", "int64", constant=["x"], values=["ordinary"]),
    model("float32", "int64", opset=12, values=["ordinary"]),
    model("float32", "int64", opset=13, values=["ordinary"]),
), ids=str)
def test_cumsum_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_11.scenario("directions", x=(3, 4, 5), axis=0).cases(
    model("float32", "int64", axis=1, exclusive=0, reverse=0, values=["ordinary"]),
    model("float32", "int64", axis=2, exclusive=1, reverse=0, values=["ordinary"]),
    model("float32", "int64", axis=-1, exclusive=0, reverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-2, exclusive=1, reverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-3, exclusive=1, values=["ordinary"]),
    model("float32", "int64", axis=1, reverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, exclusive=1, reverse=1, values=["ordinary"]),
    model("float32", "int64", axis=1, exclusive=0, reverse=0, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=2, exclusive=1, reverse=0, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-1, exclusive=0, reverse=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, exclusive=1, reverse=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-3, exclusive=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, reverse=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-1, exclusive=1, reverse=1, runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_11_directions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_11.scenario("exclusive_and_reversed", x=(19, 5), axis=1, exclusive=1, reverse=1).cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("int32", "int64", values=["ordinary", "sparse_large"]),
    model("int64", "int64", values=["ordinary", "sparse_large"]),
    model("uint32", "int64", values=["ordinary", "sparse_large"]),
    model("uint64", "int64", values=["ordinary", "sparse_large"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_11_exclusive_and_reversed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_11.scenario("short_axes", x=(23, 29), axis=1, exclusive=1).cases(
    model("float32", "int64", x=(3, 1), values=["ordinary"]),
    model("float32", "int64", x=(3, 0), values=["ordinary"]),
    model("float32", "int64", x=(3, 0, 2), reverse=1, values=["ordinary"]),
    model("float32", "int64", x=(3, 1), runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", x=(3, 0), runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", x=(3, 0, 2), reverse=1, runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_11_short_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_11.scenario("long", x=(2, 4099), axis=1).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("int32", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_11_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_11.scenario("absorbed", x=[1, 2, 1e+30, "inf", 3], axis=0, exclusive=1, runtime=["x"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_11_absorbed(backend, case):
    backend.check(case)


CUMSUM_14 = Operator(
    "CumSum",
    14,
    family="reduction",
    opsets=(14, 29),
    accuracy="dot",
    inputs={"x": "T", "axis": "T2"},
    outputs={"y": "T"},
    reference="cumulative.cum_sum",
    types=["T", "T2"],
    attributes={"exclusive": "int", "reverse": "int"},
    defaults={"exclusive": 0, "reverse": 0},
)


@pytest.mark.parametrize("case", CUMSUM_14.scenario(x=(23, 29), axis=0).cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("int32", "int64", values=["ordinary", "sparse_large"]),
    model("int64", "int64", values=["ordinary", "sparse_large"]),
    model("uint32", "int64", values=["ordinary", "sparse_large"]),
    model("uint64", "int64", values=["ordinary", "sparse_large"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", axis=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", x=(1031,), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 3, 4), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 3, 37, 35), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 1, 3, 2, 2), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 1, 2, 3, 1, 2), values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(2, 0, 3), values=["ordinary"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "int64", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "int64", x=(5, 3), symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["x"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["x"], values=["ordinary", "exact_sums"]),
    model("int32", "int64", constant=["x"], values=["ordinary"]),
    model("float32", "int64", opset=15, values=["ordinary"]),
    model("float32", "int64", opset=16, values=["ordinary"]),
    model("float32", "int64", opset=17, values=["ordinary"]),
    model("float32", "int64", opset=18, values=["ordinary"]),
    model("float32", "int64", opset=19, values=["ordinary"]),
    model("float32", "int64", opset=20, values=["ordinary"]),
    model("float32", "int64", opset=21, values=["ordinary"]),
    model("float32", "int64", opset=22, values=["ordinary"]),
    model("float32", "int64", opset=23, values=["ordinary"]),
    model("float32", "int64", opset=24, values=["ordinary"]),
    model("float32", "int64", opset=25, values=["ordinary"]),
    model("float32", "int64", opset=26, values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
    model("float16", "int64", constant=["x"], values=["ordinary"]),
    model("float32", "int64", x=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", "int64", x=(67, 1031), values=["ordinary"]),
    model("float32", "int64", spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", spelling="typed_fields", values=["ordinary"]),
    model("int32", "int64", spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", runtime=["axis"], values=["invalid"], last_element={"axis": 2}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"y": 2}),
    model("float32", "int64", runtime=["axis"], values=["invalid"], last_element={"axis": -3}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"y": 2}),
    model("float32", "int64", runtime=["axis"], values=["invalid"], last_element={"axis": 1099511627776}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"y": 2}),
    model("float32", "int64", axis=[0, 0], runtime=["axis"], values=["invalid"], broken_rule="axis is a 0-D tensor", output_ranks={"y": 2}),
), ids=str)
def test_cumsum_14(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_14.scenario("directions", x=(3, 4, 5), axis=0).cases(
    model("float32", "int64", axis=1, exclusive=0, reverse=0, values=["ordinary"]),
    model("float32", "int64", axis=2, exclusive=1, reverse=0, values=["ordinary"]),
    model("float32", "int64", axis=-1, exclusive=0, reverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-2, exclusive=1, reverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-3, exclusive=1, values=["ordinary"]),
    model("float32", "int64", axis=1, reverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, exclusive=1, reverse=1, values=["ordinary"]),
    model("float32", "int64", axis=1, exclusive=0, reverse=0, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=2, exclusive=1, reverse=0, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-1, exclusive=0, reverse=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, exclusive=1, reverse=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-3, exclusive=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, reverse=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-1, exclusive=1, reverse=1, runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_14_directions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_14.scenario("exclusive_and_reversed", x=(19, 5), axis=1, exclusive=1, reverse=1).cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("int32", "int64", values=["ordinary", "sparse_large"]),
    model("int64", "int64", values=["ordinary", "sparse_large"]),
    model("uint32", "int64", values=["ordinary", "sparse_large"]),
    model("uint64", "int64", values=["ordinary", "sparse_large"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_14_exclusive_and_reversed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_14.scenario("short_axes", x=(23, 29), axis=1, exclusive=1).cases(
    model("float32", "int64", x=(3, 1), values=["ordinary"]),
    model("float32", "int64", x=(3, 0), values=["ordinary"]),
    model("float32", "int64", x=(3, 0, 2), reverse=1, values=["ordinary"]),
    model("float32", "int64", x=(3, 1), runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", x=(3, 0), runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", x=(3, 0, 2), reverse=1, runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_14_short_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_14.scenario("long", x=(2, 4099), axis=1).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float16", "int64", values=["ordinary", "exact_sums"]),
    model("int32", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_14_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_14.scenario("absorbed", x=[1, 2, 1e+30, "inf", 3], axis=0, exclusive=1, runtime=["x"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumsum_14_absorbed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMSUM_14.scenario("real_sizes", x=(23, 29), axis=0).cases(
    model("float32", "int64", x=(2, 70001), axis=1, values=["exact_sums"]),
    model("float32", "int64", x=(1031, 67), values=["exact_sums"]),
), ids=str)
def test_cumsum_14_real_sizes(backend, case):
    backend.check(case)
