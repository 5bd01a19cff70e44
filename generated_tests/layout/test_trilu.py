"""Trilu: https://onnx.ai/onnx/operators/onnx__Trilu.html

Generated from specs/layout/Trilu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

TRILU_14 = Operator(
    "Trilu",
    14,
    family="layout",
    opsets=(14, 29),
    accuracy="selection",
    inputs={"input": "T", "k": "int64"},
    outputs={"output": "T"},
    reference="layout.trilu",
    types=["T"],
    optional=["k"],
    attributes={"upper": "int"},
    defaults={"upper": 1},
)


@pytest.mark.parametrize("case", TRILU_14.scenario(input=(2, 7, 19), k=1).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", advisory=["ordinary", "specials"]),
    model("float32", runtime=["k"], values=["ordinary", "specials"]),
    model("float32", k=0, runtime=["k"], values=["ordinary"]),
    model("float32", without=["k"], values=["ordinary", "specials"]),
    model("float32", without=["k"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(4, 9, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 5, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(6, 7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], advisory=["ordinary"]),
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
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", spelling="constant_nodes", values=["ordinary"]),
    model("float32", spelling="typed_fields", values=["ordinary"]),
    model("float16", spelling="typed_fields", values=["ordinary"]),
    model("int32", spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", k=[1, 1], runtime=["k"], values=["invalid"], broken_rule="the input has rank 2 or more, and k is a scalar", output_ranks={"output": 3}),
), ids=str)
def test_trilu_14(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRILU_14.scenario("all_retained", input=(2, 7, 19), k=-6, accuracy="copy").cases(
    model("float32", values=["subnormals"]),
    model("float64", values=["subnormals"]),
    model("float16", values=["subnormals"]),
    model("bfloat16", values=["subnormals"]),
    model("float32", runtime=["k"], values=["subnormals"]),
), ids=str)
def test_trilu_14_all_retained(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRILU_14.scenario("diagonals", input=(3, 5), k=1).cases(
    model("float32", values=["ordinary"]),
    model("float32", k=0, values=["ordinary"]),
    model("float32", k=-1, values=["ordinary"]),
    model("float32", k=4, values=["ordinary"]),
    model("float32", k=5, values=["ordinary"]),
    model("float32", k=-2, values=["ordinary"]),
    model("float32", k=-3, values=["ordinary"]),
    model("float32", upper=0, values=["ordinary"]),
    model("float32", upper=1, values=["ordinary"]),
    model("float32", k=0, upper=0, values=["ordinary"]),
    model("float32", k=0, upper=1, values=["ordinary"]),
    model("float32", k=-1, upper=0, values=["ordinary"]),
    model("float32", k=-1, upper=1, values=["ordinary"]),
    model("float32", k=4, upper=0, values=["ordinary"]),
    model("float32", k=4, upper=1, values=["ordinary"]),
    model("float32", k=5, upper=0, values=["ordinary"]),
    model("float32", k=5, upper=1, values=["ordinary"]),
    model("float32", k=-2, upper=0, values=["ordinary"]),
    model("float32", k=-2, upper=1, values=["ordinary"]),
    model("float32", k=-3, upper=0, values=["ordinary"]),
    model("float32", k=-3, upper=1, values=["ordinary"]),
    model("float32", runtime=["k"], values=["ordinary"]),
    model("float32", k=0, runtime=["k"], values=["ordinary"]),
    model("float32", k=-1, runtime=["k"], values=["ordinary"]),
    model("float32", k=4, runtime=["k"], values=["ordinary"]),
    model("float32", k=5, runtime=["k"], values=["ordinary"]),
    model("float32", k=-2, runtime=["k"], values=["ordinary"]),
    model("float32", k=-3, runtime=["k"], values=["ordinary"]),
    model("float32", upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", k=0, upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", k=0, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", k=-1, upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", k=-1, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", k=4, upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", k=4, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", k=5, upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", k=5, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", k=-2, upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", k=-2, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", k=-3, upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", k=-3, upper=1, runtime=["k"], values=["ordinary"]),
), ids=str)
def test_trilu_14_diagonals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRILU_14.scenario("far_diagonals", input=(3, 5), k=1).cases(
    model("float32", k=4294967297, upper=1, values=["ordinary"]),
    model("float32", k=-4294967297, upper=0, values=["ordinary"]),
    model("float32", k="max", upper=1, values=["ordinary"]),
    model("float32", k="max", upper=0, values=["ordinary"]),
    model("float32", k="min", upper=1, values=["ordinary"]),
    model("float32", k="min", upper=0, values=["ordinary"]),
    model("float32", k=4294967297, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", k=-4294967297, upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", k="max", upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", k="max", upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", k="min", upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", k="min", upper=0, runtime=["k"], values=["ordinary"]),
), ids=str)
def test_trilu_14_far_diagonals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRILU_14.scenario("lower", input=(2, 7, 19), upper=0, k=-2).cases(
    model("float32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float32", runtime=["k"], values=["ordinary"]),
    model("float32", without=["k"], values=["ordinary", "specials"]),
    model("float32", without=["k"], blank="inputs", values=["ordinary", "specials"]),
), ids=str)
def test_trilu_14_lower(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRILU_14.scenario("shapes", input=(2, 7, 19), k=1).cases(
    model("float32", input=(1, 1), k=0, upper=1, values=["ordinary"]),
    model("float32", input=(1, 5), k=2, upper=0, values=["ordinary"]),
    model("float32", input=(5, 1), k=-2, upper=1, values=["ordinary"]),
    model("float32", input=(37, 35), k=-1, upper=1, values=["ordinary"]),
    model("float32", input=(7, 3), k=-2, upper=0, values=["ordinary"]),
    model("float32", input=(2, 3, 4, 4), upper=0, values=["ordinary"]),
    model("float32", input=(2, 1, 2, 1, 3, 2), k=0, upper=1, values=["ordinary"]),
    model("float32", input=(0, 5), upper=1, values=["ordinary"]),
    model("float32", input=(3, 0), upper=0, values=["ordinary"]),
    model("float32", input=(0, 3, 3), upper=1, values=["ordinary"]),
    model("float32", input=(1, 1), k=0, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", input=(1, 5), k=2, upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", input=(5, 1), k=-2, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", input=(37, 35), k=-1, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", input=(7, 3), k=-2, upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", input=(2, 3, 4, 4), upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", input=(2, 1, 2, 1, 3, 2), k=0, upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", input=(0, 5), upper=1, runtime=["k"], values=["ordinary"]),
    model("float32", input=(3, 0), upper=0, runtime=["k"], values=["ordinary"]),
    model("float32", input=(0, 3, 3), upper=1, runtime=["k"], values=["ordinary"]),
), ids=str)
def test_trilu_14_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRILU_14.scenario("retained_strings", input=(2, 7, 19), k=-6).cases(
    model("string", values=["ordinary", "specials"]),
    model("string", runtime=["k"], values=["ordinary"]),
), ids=str)
def test_trilu_14_retained_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TRILU_14.scenario("real_sizes", input=(9, 131, 67), k=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_trilu_14_real_sizes(backend, case):
    backend.check(case)
