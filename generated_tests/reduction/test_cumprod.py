"""CumProd: https://onnx.ai/onnx/operators/onnx__CumProd.html

Generated from specs/reduction/CumProd.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

CUMPROD_26 = Operator(
    "CumProd",
    26,
    family="reduction",
    opsets=(26, 29),
    accuracy="dot",
    inputs={"x": "T", "axis": "T2"},
    outputs={"y": "T"},
    reference="cumulative.cum_prod",
    types=["T", "T2"],
    attributes={"exclusive": "int", "reverse": "int"},
    defaults={"exclusive": 0, "reverse": 0},
)


@pytest.mark.parametrize("case", CUMPROD_26.scenario(x=(5, 37), axis=0).cases(
    model("float32", "int64", values=["ordinary", "simple", "ties", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "simple"]),
    model("float64", "int64", values=["ordinary", "simple", "ties", "sparse_nan", "sparse_infinities"]),
    model("float16", "int64", values=["ordinary", "simple", "ties.defined", "sparse_nan", "sparse_infinities"], advisory=["ties"]),
    model("bfloat16", "int64", values=["ordinary", "simple", "ties", "sparse_nan", "sparse_infinities"]),
    model("int32", "int64", values=["ordinary", "simple", "ties"]),
    model("int64", "int64", values=["ordinary", "simple", "ties"]),
    model("uint32", "int64", values=["ordinary", "simple", "ties"]),
    model("uint64", "int64", values=["ordinary", "simple", "ties"]),
    model("float32", "int32", values=["ordinary", "simple", "ties", "sparse_nan", "sparse_infinities"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", x=(7,), values=["ordinary"]),
    model("float32", "int64", x=(1,), values=["ordinary"]),
    model("float32", "int64", x=(3, 2, 19, 17), values=["ordinary"]),
    model("float32", "int64", x=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", "int64", x=(2, 0, 3), values=["ordinary"]),
    model("float32", "int64", x=(0, 3), values=["ordinary"]),
    model("float32", "int64", symbolic="all", values=["ordinary"]),
    model("float32", "int64", x=(7, 39), symbolic="all", values=["ordinary"]),
    model("float32", "int64", x=(3, 35), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary"]),
    model("float32", "int64", x=(7, 37), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", x=(3, 37), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["x"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["x"], values=["ordinary"]),
    model("int32", "int64", constant=["x"], values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
    model("float16", "int64", constant=["x"], values=["ordinary"]),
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
def test_cumprod_26(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMPROD_26.scenario("directions", x=(3, 4, 5), axis=0).cases(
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
def test_cumprod_26_directions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMPROD_26.scenario("exclusive_and_reversed", x=(19, 5), axis=1, exclusive=1, reverse=1).cases(
    model("float32", "int64", values=["ordinary", "simple", "ties", "sparse_nan", "sparse_infinities"]),
    model("float64", "int64", values=["ordinary", "simple", "ties", "sparse_nan", "sparse_infinities"]),
    model("float16", "int64", values=["ordinary", "simple", "sparse_nan", "sparse_infinities"], advisory=["ties"]),
    model("bfloat16", "int64", values=["ordinary", "simple", "ties", "sparse_nan", "sparse_infinities"]),
    model("int32", "int64", values=["ordinary", "simple", "ties"]),
    model("int64", "int64", values=["ordinary", "simple", "ties"]),
    model("uint32", "int64", values=["ordinary", "simple", "ties"]),
    model("uint64", "int64", values=["ordinary", "simple", "ties"]),
    model("float32", "int32", values=["ordinary", "simple", "ties", "sparse_nan", "sparse_infinities"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumprod_26_exclusive_and_reversed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMPROD_26.scenario("short_axes", x=(5, 37), axis=1, exclusive=1).cases(
    model("float32", "int64", x=(3, 1), values=["ordinary"]),
    model("float32", "int64", x=(3, 0), values=["ordinary"]),
    model("float32", "int64", x=(3, 0, 2), reverse=1, values=["ordinary"]),
    model("float32", "int64", x=(3, 1), runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", x=(3, 0), runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", x=(3, 0, 2), reverse=1, runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumprod_26_short_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMPROD_26.scenario("long", x=tensor((3, 263), range=(0.9, 1.1)), axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumprod_26_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMPROD_26.scenario("zeros", x=[2, 3, 0, 5, 7], axis=0, exclusive=1, runtime=["x"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reverse=1, values=["ordinary"]),
    model("int32", "int64", values=["ordinary"]),
    model("int32", "int64", reverse=1, values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", reverse=1, values=["ordinary"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumprod_26_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMPROD_26.scenario("large_integers", x=[94906267, 94906267, 3], axis=0, runtime=["x"]).cases(
    model("int64", "int64", values=["ordinary"]),
    model("uint64", "int64", values=["ordinary"]),
    model("int64", "int32", values=["ordinary"]),
    model("int64", "int64", runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_cumprod_26_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CUMPROD_26.scenario("real_sizes", x=tensor((5, 37), range=(0.96, 1.04)), axis=0).cases(
    model("float32", "int64", x=(67, 1031), axis=1, values=["ordinary"]),
    model("float32", "int64", x=(9, 67, 11, 13), axis=1, values=["ordinary"]),
    model("float32", "int64", x=(7,), values=["ordinary"]),
    model("float32", "int64", x=(1,), values=["ordinary"]),
    model("float32", "int64", x=(3, 2, 19, 17), values=["ordinary"]),
    model("float32", "int64", x=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", "int64", x=(2, 0, 3), values=["ordinary"]),
    model("float32", "int64", x=(0, 3), values=["ordinary"]),
), ids=str)
def test_cumprod_26_real_sizes(backend, case):
    backend.check(case)
