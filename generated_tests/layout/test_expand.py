"""Expand: https://onnx.ai/onnx/operators/onnx__Expand.html

Generated from specs/layout/Expand.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

EXPAND_8 = Operator(
    "Expand",
    8,
    family="layout",
    opsets=(8, 12),
    accuracy="copy",
    inputs={"input": "T", "shape": "int64"},
    outputs={"output": "T"},
    reference="reshaping.expand",
    types=["T"],
)


@pytest.mark.parametrize("case", EXPAND_8.scenario(input=(3, 1, 19), shape=[2, 3, 4, 19]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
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
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[1, 3, 4, 19], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", runtime=["shape"], symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 1, 21), shape=[2, 5, 4, 21], runtime=["shape"], symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 1, 17), shape=[2, 2, 4, 17], runtime=["shape"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_expand_8(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_8.scenario("stretched", input=(3, 1, 19), shape=[2, 3, 4, 19]).cases(
    model("float32", input=(3, 1), shape=[3, 67], values=["ordinary"]),
    model("float32", input=(1, 3), shape=[5, 3], values=["ordinary"]),
    model("float32", input=(3,), shape=[3, 3, 3], values=["ordinary"]),
    model("float32", input=(1, 1), shape=[3, 4], values=["ordinary"]),
    model("float32", input=(3, 1), shape=[3, 1], values=["ordinary"]),
    model("float32", input=(2, 1, 3, 1, 2, 1), shape=[2, 2, 3, 3, 2, 2], values=["ordinary"]),
    model("float32", input=(3, 1), shape=[3, 67], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(1, 3), shape=[5, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(3,), shape=[3, 3, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(1, 1), shape=[3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(3, 1), shape=[3, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(2, 1, 3, 1, 2, 1), shape=[2, 2, 3, 3, 2, 2], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_expand_8_stretched(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_8.scenario("ones_in_shape", input=(3, 1), shape=[2, 3, 4, 19]).cases(
    model("float32", shape=[1, 4], values=["ordinary"]),
    model("float32", shape=[1, 1], values=["ordinary"]),
    model("float32", shape=[2, 1, 6], values=["ordinary"]),
    model("float32", shape=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", shape=[1, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 6], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[1, 1, 1, 1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_expand_8_ones_in_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_8.scenario("shorter_shape", input=(2, 3, 1), shape=[2, 3, 4, 19]).cases(
    model("float32", shape=[4], values=["ordinary"]),
    model("float32", shape=[1], values=["ordinary"]),
    model("float32", shape=[3, 3], values=["ordinary"]),
    model("float32", shape=[], values=["ordinary"]),
    model("float32", shape=[4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[3, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_expand_8_shorter_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_8.scenario("scalar", input=(), shape=[2, 3, 4, 19]).cases(
    model("float32", shape=[], values=["ordinary"]),
    model("float32", shape=[1], values=["ordinary"]),
    model("float32", shape=[2, 3], values=["ordinary"]),
    model("float32", shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_expand_8_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_8.scenario("empty", input=(3, 1, 19), shape=[2, 3, 4, 19]).cases(
    model("float32", input=(1, 3), shape=[0, 3], values=["ordinary"]),
    model("float32", input=(0, 1), shape=[0, 4], values=["ordinary"]),
    model("float32", input=(0, 1), shape=[1, 4], values=["ordinary"]),
    model("float32", input=(3,), shape=[0, 3], values=["ordinary"]),
    model("float32", input=(1, 3), shape=[0, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(0, 1), shape=[0, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(0, 1), shape=[1, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(3,), shape=[0, 3], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_expand_8_empty(backend, case):
    backend.check(case)


EXPAND_13 = Operator(
    "Expand",
    13,
    family="layout",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"input": "T", "shape": "int64"},
    outputs={"output": "T"},
    reference="reshaping.expand",
    types=["T"],
)


@pytest.mark.parametrize("case", EXPAND_13.scenario(input=(3, 1, 19), shape=[2, 3, 4, 19]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", values=["ordinary", "specials", "subnormals"]),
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
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", shape=[1, 3, 4, 19], runtime=["shape"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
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
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", runtime=["shape"], symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 1, 21), shape=[2, 5, 4, 21], runtime=["shape"], symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 1, 17), shape=[2, 2, 4, 17], runtime=["shape"], symbolic="all", values=["ordinary"]),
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
    model("float32", runtime=["shape"], values=["invalid"], last_element={"shape": 20}, broken_rule="corresponding dimensions are equal, or one is 1", output_ranks={"output": 4}),
    model("float32", runtime=["shape"], values=["invalid"], last_element={"shape": 18}, broken_rule="corresponding dimensions are equal, or one is 1", output_ranks={"output": 4}),
    model("float32", runtime=["shape"], values=["invalid"], last_element={"shape": 1099511627776}, broken_rule="corresponding dimensions are equal, or one is 1", output_ranks={"output": 4}),
), ids=str)
def test_expand_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_13.scenario("stretched", input=(3, 1, 19), shape=[2, 3, 4, 19]).cases(
    model("float32", input=(3, 1), shape=[3, 67], values=["ordinary"]),
    model("float32", input=(1, 3), shape=[5, 3], values=["ordinary"]),
    model("float32", input=(3,), shape=[3, 3, 3], values=["ordinary"]),
    model("float32", input=(1, 1), shape=[3, 4], values=["ordinary"]),
    model("float32", input=(3, 1), shape=[3, 1], values=["ordinary"]),
    model("float32", input=(2, 1, 3, 1, 2, 1), shape=[2, 2, 3, 3, 2, 2], values=["ordinary"]),
    model("float32", input=(3, 1), shape=[3, 67], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(1, 3), shape=[5, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(3,), shape=[3, 3, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(1, 1), shape=[3, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(3, 1), shape=[3, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(2, 1, 3, 1, 2, 1), shape=[2, 2, 3, 3, 2, 2], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_expand_13_stretched(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_13.scenario("ones_in_shape", input=(3, 1), shape=[2, 3, 4, 19]).cases(
    model("float32", shape=[1, 4], values=["ordinary"]),
    model("float32", shape=[1, 1], values=["ordinary"]),
    model("float32", shape=[2, 1, 6], values=["ordinary"]),
    model("float32", shape=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", shape=[1, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[1, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 1, 6], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[1, 1, 1, 1], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_expand_13_ones_in_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_13.scenario("shorter_shape", input=(2, 3, 1), shape=[2, 3, 4, 19]).cases(
    model("float32", shape=[4], values=["ordinary"]),
    model("float32", shape=[1], values=["ordinary"]),
    model("float32", shape=[3, 3], values=["ordinary"]),
    model("float32", shape=[], values=["ordinary"]),
    model("float32", shape=[4], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[3, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[4], runtime=["shape"], values=["invalid"], last_element={"shape": -1}, broken_rule="a dimension is not negative", output_ranks={"output": 3}),
), ids=str)
def test_expand_13_shorter_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_13.scenario("scalar", input=(), shape=[2, 3, 4, 19]).cases(
    model("float32", shape=[], values=["ordinary"]),
    model("float32", shape=[1], values=["ordinary"]),
    model("float32", shape=[2, 3], values=["ordinary"]),
    model("float32", shape=[], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[1], runtime=["shape"], values=["ordinary"]),
    model("float32", shape=[2, 3], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_expand_13_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_13.scenario("empty", input=(3, 1, 19), shape=[2, 3, 4, 19]).cases(
    model("float32", input=(1, 3), shape=[0, 3], values=["ordinary"]),
    model("float32", input=(0, 1), shape=[0, 4], values=["ordinary"]),
    model("float32", input=(0, 1), shape=[1, 4], values=["ordinary"]),
    model("float32", input=(3,), shape=[0, 3], values=["ordinary"]),
    model("float32", input=(1, 3), shape=[0, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(0, 1), shape=[0, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(0, 1), shape=[1, 4], runtime=["shape"], values=["ordinary"]),
    model("float32", input=(3,), shape=[0, 3], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_expand_13_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_13.scenario("strings", input=(3, 1, 19), shape=[2, 3, 4, 19]).cases(
    model("string", input=(13, 1), shape=[2, 13, 5], values=["specials"]),
    model("string", input=(), shape=[2, 3], values=["specials"]),
    model("string", input=(3, 5), shape=[1, 5], values=["specials"]),
    model("string", input=(13, 1), shape=[2, 13, 5], runtime=["shape"], values=["specials"]),
    model("string", input=(), shape=[2, 3], runtime=["shape"], values=["specials"]),
    model("string", input=(3, 5), shape=[1, 5], runtime=["shape"], values=["specials"]),
), ids=str)
def test_expand_13_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EXPAND_13.scenario("real_sizes", input=(67, 1, 131), shape=[9, 67, 3, 131]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_expand_13_real_sizes(backend, case):
    backend.check(case)
