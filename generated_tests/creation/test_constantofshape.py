"""ConstantOfShape: https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html

Generated from specs/creation/ConstantOfShape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

CONSTANTOFSHAPE_9 = Operator(
    "ConstantOfShape",
    9,
    family="creation",
    opsets=(9, 19),
    accuracy="copy",
    inputs={"input": "int64"},
    outputs={"output": "T2"},
    reference="creation.constant_of_shape",
    types=["T2"],
    attributes={"value": "tensor"},
    dtype_attributes={"value": "T2"},
)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_9.scenario(input=[2, 3, 19], value=[1]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 3, 18], runtime=["input"], values=["ordinary"]),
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
), ids=str)
def test_constantofshape_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_9.scenario("default_value", input=[2, 3, 19]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=[5], values=["ordinary"]),
    model("float32", input=[], values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[5], runtime=["input"], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_9_default_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_9.scenario("shapes", input=[2, 3, 19], value=[1.2345678]).cases(
    model("float32", input=[], values=["ordinary"]),
    model("float32", input=[1], values=["ordinary"]),
    model("float32", input=[1031], values=["ordinary"]),
    model("float32", input=[1, 1], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", input=[0], values=["ordinary"]),
    model("float32", input=[2, 0, 3], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1031], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1, 1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], runtime=["input"], values=["ordinary"]),
    model("float32", input=[0], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 0, 3], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_9_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_9.scenario("largest", input=[2, 3], value=["max"]).cases(
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("float64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_9_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_9.scenario("negative", input=[2, 3], value=["min"]).cases(
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_9_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_9.scenario("past_float64", input=[2, 3], value=[9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_9_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_9.scenario("special_floats", value=[1], input=[2, 3]).cases(
    model("float32", value=[0], values=["ordinary"]),
    model("float32", value=[-0.0], values=["ordinary"]),
    model("float32", value=["-inf"], values=["ordinary"]),
    model("float32", value=["nan"], values=["ordinary"]),
    model("float32", value=[1e-40], values=["ordinary"]),
    model("float32", value=[0], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_9_special_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_9.scenario("all_false", input=[2, 3], value=[0]).cases(
    model("bool", values=["ordinary"]),
    model("bool", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_9_all_false(backend, case):
    backend.check(case)


CONSTANTOFSHAPE_20 = Operator(
    "ConstantOfShape",
    20,
    family="creation",
    opsets=(20, 20),
    accuracy="copy",
    inputs={"input": "int64"},
    outputs={"output": "T2"},
    reference="creation.constant_of_shape",
    types=["T2"],
    attributes={"value": "tensor"},
    dtype_attributes={"value": "T2"},
)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_20.scenario(input=[2, 3, 19], value=[1]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fnuz", values=["ordinary"]),
    model("float8e5m2", values=["ordinary"]),
    model("float8e5m2fnuz", values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 3, 18], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_20(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_20.scenario("default_value", input=[2, 3, 19]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=[5], values=["ordinary"]),
    model("float32", input=[], values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[5], runtime=["input"], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_20_default_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_20.scenario("shapes", input=[2, 3, 19], value=[1.2345678]).cases(
    model("float32", input=[], values=["ordinary"]),
    model("float32", input=[1], values=["ordinary"]),
    model("float32", input=[1031], values=["ordinary"]),
    model("float32", input=[1, 1], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", input=[0], values=["ordinary"]),
    model("float32", input=[2, 0, 3], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1031], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1, 1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], runtime=["input"], values=["ordinary"]),
    model("float32", input=[0], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 0, 3], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_20_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_20.scenario("largest", input=[2, 3], value=["max"]).cases(
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("float64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_20_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_20.scenario("negative", input=[2, 3], value=["min"]).cases(
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_20_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_20.scenario("past_float64", input=[2, 3], value=[9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_20_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_20.scenario("special_floats", value=[1], input=[2, 3]).cases(
    model("float32", value=[0], values=["ordinary"]),
    model("float32", value=[-0.0], values=["ordinary"]),
    model("float32", value=["-inf"], values=["ordinary"]),
    model("float32", value=["nan"], values=["ordinary"]),
    model("float32", value=[1e-40], values=["ordinary"]),
    model("float32", value=[0], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_20_special_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_20.scenario("all_false", input=[2, 3], value=[0]).cases(
    model("bool", values=["ordinary"]),
    model("bool", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_20_all_false(backend, case):
    backend.check(case)


CONSTANTOFSHAPE_21 = Operator(
    "ConstantOfShape",
    21,
    family="creation",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"input": "int64"},
    outputs={"output": "T2"},
    reference="creation.constant_of_shape",
    types=["T2"],
    attributes={"value": "tensor"},
    dtype_attributes={"value": "T2"},
)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario(input=[2, 3, 19], value=[1]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fnuz", values=["ordinary"]),
    model("float8e5m2", values=["ordinary"]),
    model("float8e5m2fnuz", values=["ordinary"]),
    model("int4", values=["ordinary"]),
    model("uint4", values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 3, 18], runtime=["input"], values=["ordinary"]),
    model("float32", runtime=["input"], runs=2, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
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
    model("float32", spelling="external_data", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", runtime=["input"], values=["invalid"], last_element={"input": -1}, broken_rule="the input is a vector, and no value in it is negative", output_ranks={"output": 3}),
), ids=str)
def test_constantofshape_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("default_value", input=[2, 3, 19]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=[5], values=["ordinary"]),
    model("float32", input=[], values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[5], runtime=["input"], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_21_default_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("shapes", input=[2, 3, 19], value=[1.2345678]).cases(
    model("float32", input=[], values=["ordinary"]),
    model("float32", input=[1], values=["ordinary"]),
    model("float32", input=[1031], values=["ordinary"]),
    model("float32", input=[1, 1], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", input=[0], values=["ordinary"]),
    model("float32", input=[2, 0, 3], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1031], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1, 1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], runtime=["input"], values=["ordinary"]),
    model("float32", input=[0], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 0, 3], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_21_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("largest", input=[2, 3], value=["max"]).cases(
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("float64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_21_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("negative", input=[2, 3], value=["min"]).cases(
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_21_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("past_float64", input=[2, 3], value=[9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_21_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("special_floats", value=[1], input=[2, 3]).cases(
    model("float32", value=[0], values=["ordinary"]),
    model("float32", value=[-0.0], values=["ordinary"]),
    model("float32", value=["-inf"], values=["ordinary"]),
    model("float32", value=["nan"], values=["ordinary"]),
    model("float32", value=[1e-40], values=["ordinary"]),
    model("float32", value=[0], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_21_special_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("all_false", input=[2, 3], value=[0]).cases(
    model("bool", values=["ordinary"]),
    model("bool", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_21_all_false(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("packed", input=[3, 5], value=["max"]).cases(
    model("uint4", values=["ordinary"]),
    model("uint4", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_21_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("narrow_negative", input=[3, 5], value=["min"]).cases(
    model("float8e4m3fn", values=["ordinary"]),
    model("int4", values=["ordinary"]),
    model("float8e4m3fn", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_21_narrow_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_21.scenario("real_sizes", value=[1], input=[9, 67, 131]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_constantofshape_21_real_sizes(backend, case):
    backend.check(case)


CONSTANTOFSHAPE_23 = Operator(
    "ConstantOfShape",
    23,
    family="creation",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"input": "int64"},
    outputs={"output": "T2"},
    reference="creation.constant_of_shape",
    types=["T2"],
    attributes={"value": "tensor"},
    dtype_attributes={"value": "T2"},
)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario(input=[2, 3, 19], value=[1]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fnuz", values=["ordinary"]),
    model("float8e5m2", values=["ordinary"]),
    model("float8e5m2fnuz", values=["ordinary"]),
    model("int4", values=["ordinary"]),
    model("uint4", values=["ordinary"]),
    model("float4e2m1", values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 3, 18], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario("default_value", input=[2, 3, 19]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=[5], values=["ordinary"]),
    model("float32", input=[], values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[5], runtime=["input"], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23_default_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario("shapes", input=[2, 3, 19], value=[1.2345678]).cases(
    model("float32", input=[], values=["ordinary"]),
    model("float32", input=[1], values=["ordinary"]),
    model("float32", input=[1031], values=["ordinary"]),
    model("float32", input=[1, 1], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", input=[0], values=["ordinary"]),
    model("float32", input=[2, 0, 3], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1031], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1, 1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], runtime=["input"], values=["ordinary"]),
    model("float32", input=[0], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 0, 3], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario("largest", input=[2, 3], value=["max"]).cases(
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("float64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario("negative", input=[2, 3], value=["min"]).cases(
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario("past_float64", input=[2, 3], value=[9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario("special_floats", value=[1], input=[2, 3]).cases(
    model("float32", value=[0], values=["ordinary"]),
    model("float32", value=[-0.0], values=["ordinary"]),
    model("float32", value=["-inf"], values=["ordinary"]),
    model("float32", value=["nan"], values=["ordinary"]),
    model("float32", value=[1e-40], values=["ordinary"]),
    model("float32", value=[0], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23_special_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario("all_false", input=[2, 3], value=[0]).cases(
    model("bool", values=["ordinary"]),
    model("bool", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23_all_false(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario("packed", input=[3, 5], value=["max"]).cases(
    model("uint4", values=["ordinary"]),
    model("uint4", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_23.scenario("narrow_negative", input=[3, 5], value=["min"]).cases(
    model("float8e4m3fn", values=["ordinary"]),
    model("int4", values=["ordinary"]),
    model("float4e2m1", values=["ordinary"]),
    model("float8e4m3fn", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_23_narrow_negative(backend, case):
    backend.check(case)


CONSTANTOFSHAPE_24 = Operator(
    "ConstantOfShape",
    24,
    family="creation",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"input": "int64"},
    outputs={"output": "T2"},
    reference="creation.constant_of_shape",
    types=["T2"],
    attributes={"value": "tensor"},
    dtype_attributes={"value": "T2"},
)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario(input=[2, 3, 19], value=[1]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fnuz", values=["ordinary"]),
    model("float8e5m2", values=["ordinary"]),
    model("float8e5m2fnuz", values=["ordinary"]),
    model("float8e8m0", values=["ordinary"]),
    model("int4", values=["ordinary"]),
    model("uint4", values=["ordinary"]),
    model("float4e2m1", values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 3, 18], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario("default_value", input=[2, 3, 19]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=[5], values=["ordinary"]),
    model("float32", input=[], values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[5], runtime=["input"], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24_default_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario("shapes", input=[2, 3, 19], value=[1.2345678]).cases(
    model("float32", input=[], values=["ordinary"]),
    model("float32", input=[1], values=["ordinary"]),
    model("float32", input=[1031], values=["ordinary"]),
    model("float32", input=[1, 1], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", input=[0], values=["ordinary"]),
    model("float32", input=[2, 0, 3], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1031], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1, 1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], runtime=["input"], values=["ordinary"]),
    model("float32", input=[0], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 0, 3], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario("largest", input=[2, 3], value=["max"]).cases(
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("float64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario("negative", input=[2, 3], value=["min"]).cases(
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario("past_float64", input=[2, 3], value=[9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario("special_floats", value=[1], input=[2, 3]).cases(
    model("float32", value=[0], values=["ordinary"]),
    model("float32", value=[-0.0], values=["ordinary"]),
    model("float32", value=["-inf"], values=["ordinary"]),
    model("float32", value=["nan"], values=["ordinary"]),
    model("float32", value=[1e-40], values=["ordinary"]),
    model("float32", value=[0], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24_special_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario("all_false", input=[2, 3], value=[0]).cases(
    model("bool", values=["ordinary"]),
    model("bool", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24_all_false(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario("packed", input=[3, 5], value=["max"]).cases(
    model("uint4", values=["ordinary"]),
    model("uint4", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_24.scenario("narrow_negative", input=[3, 5], value=["min"]).cases(
    model("float8e4m3fn", values=["ordinary"]),
    model("int4", values=["ordinary"]),
    model("float4e2m1", values=["ordinary"]),
    model("float8e4m3fn", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_24_narrow_negative(backend, case):
    backend.check(case)


CONSTANTOFSHAPE_25 = Operator(
    "ConstantOfShape",
    25,
    family="creation",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"input": "int64"},
    outputs={"output": "T2"},
    reference="creation.constant_of_shape",
    types=["T2"],
    attributes={"value": "tensor"},
    dtype_attributes={"value": "T2"},
)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario(input=[2, 3, 19], value=[1]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fnuz", values=["ordinary"]),
    model("float8e5m2", values=["ordinary"]),
    model("float8e5m2fnuz", values=["ordinary"]),
    model("float8e8m0", values=["ordinary"]),
    model("int4", values=["ordinary"]),
    model("uint4", values=["ordinary"]),
    model("float4e2m1", values=["ordinary"]),
    model("int2", values=["ordinary"]),
    model("uint2", values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 3, 18], runtime=["input"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_constantofshape_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("default_value", input=[2, 3, 19]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=[5], values=["ordinary"]),
    model("float32", input=[], values=["ordinary"]),
    model("float32", runtime=["input"], values=["ordinary"]),
    model("float32", input=[5], runtime=["input"], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_default_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("shapes", input=[2, 3, 19], value=[1.2345678]).cases(
    model("float32", input=[], values=["ordinary"]),
    model("float32", input=[1], values=["ordinary"]),
    model("float32", input=[1031], values=["ordinary"]),
    model("float32", input=[1, 1], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", input=[0], values=["ordinary"]),
    model("float32", input=[2, 0, 3], values=["ordinary"]),
    model("float32", input=[], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1031], runtime=["input"], values=["ordinary"]),
    model("float32", input=[1, 1], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 1, 2, 3, 1, 2], runtime=["input"], values=["ordinary"]),
    model("float32", input=[0], runtime=["input"], values=["ordinary"]),
    model("float32", input=[2, 0, 3], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("largest", input=[2, 3], value=["max"]).cases(
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("float64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("negative", input=[2, 3], value=["min"]).cases(
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("past_float64", input=[2, 3], value=[9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("special_floats", value=[1], input=[2, 3]).cases(
    model("float32", value=[0], values=["ordinary"]),
    model("float32", value=[-0.0], values=["ordinary"]),
    model("float32", value=["-inf"], values=["ordinary"]),
    model("float32", value=["nan"], values=["ordinary"]),
    model("float32", value=[1e-40], values=["ordinary"]),
    model("float32", value=[0], runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_special_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("all_false", input=[2, 3], value=[0]).cases(
    model("bool", values=["ordinary"]),
    model("bool", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_all_false(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("packed", input=[3, 5], value=["max"]).cases(
    model("uint4", values=["ordinary"]),
    model("uint2", values=["ordinary"]),
    model("uint4", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("narrow_negative", input=[3, 5], value=["min"]).cases(
    model("float8e4m3fn", values=["ordinary"]),
    model("int4", values=["ordinary"]),
    model("float4e2m1", values=["ordinary"]),
    model("int2", values=["ordinary"]),
    model("float8e4m3fn", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_narrow_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANTOFSHAPE_25.scenario("narrow_nan", input=[3, 5], value=["nan"]).cases(
    model("float8e4m3fnuz", values=["ordinary"]),
    model("float8e5m2", values=["ordinary"]),
    model("float8e8m0", values=["ordinary"]),
    model("float8e4m3fnuz", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_constantofshape_25_narrow_nan(backend, case):
    backend.check(case)
