"""Constant: https://onnx.ai/onnx/operators/onnx__Constant.html

Generated from specs/creation/Constant.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

CONSTANT_1 = Operator(
    "Constant",
    1,
    family="creation",
    opsets=(7, 8),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"value": "tensor"},
    dtype_attributes={"value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_1.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
), ids=str)
def test_constant_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_1.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_constant_1_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_1.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_1_ranks(backend, case):
    backend.check(case)


CONSTANT_9 = Operator(
    "Constant",
    9,
    family="creation",
    opsets=(9, 10),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"value": "tensor"},
    dtype_attributes={"value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_9.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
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
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_constant_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_9.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_constant_9_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_9.scenario("integers", value=["min", "max", 7]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
), ids=str)
def test_constant_9_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_9.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_9_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_9.scenario("integer_scalar", value=9007199254740993).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_9_integer_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_9.scenario("strings", value=[["", " a ", '\xe9'], ['\u65e5\u672c', '\U0001f600', "a\nb"]]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_9_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_9.scenario("complex", value=["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]).cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
), ids=str)
def test_constant_9_complex(backend, case):
    backend.check(case)


CONSTANT_11 = Operator(
    "Constant",
    11,
    family="creation",
    opsets=(11, 11),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"sparse_value": "sparse_tensor", "value": "tensor"},
    dtype_attributes={"value": "T", "sparse_value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_11.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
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
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_11.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_constant_11_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_11.scenario("integers", value=["min", "max", 7]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
), ids=str)
def test_constant_11_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_11.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_11_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_11.scenario("integer_scalar", value=9007199254740993).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_11_integer_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_11.scenario("sparse", sparse_value=[[0, 3, 0], [-2, 0, 5]]).cases(
    model("float32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_11_sparse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_11.scenario("sparse_shapes", sparse_value=[0, 1.2345678, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sparse_value=[[0, 0], [0, 0]], values=["ordinary"]),
), ids=str)
def test_constant_11_sparse_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_11.scenario("strings", value=[["", " a ", '\xe9'], ['\u65e5\u672c', '\U0001f600', "a\nb"]]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_11_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_11.scenario("complex", value=["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]).cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
), ids=str)
def test_constant_11_complex(backend, case):
    backend.check(case)


CONSTANT_12 = Operator(
    "Constant",
    12,
    family="creation",
    opsets=(12, 12),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"sparse_value": "sparse_tensor", "value": "tensor", "value_float": "float", "value_floats": "floats", "value_int": "int", "value_ints": "ints", "value_string": "string", "value_strings": "strings"},
    dtype_attributes={"value": "T", "sparse_value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_12.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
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
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_constant_12_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("integers", value=["min", "max", 7]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
), ids=str)
def test_constant_12_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_12_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("integer_scalar", value=9007199254740993).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_12_integer_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("sparse", sparse_value=[[0, 3, 0], [-2, 0, 5]]).cases(
    model("float32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_12_sparse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("sparse_shapes", sparse_value=[0, 1.2345678, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sparse_value=[[0, 0], [0, 0]], values=["ordinary"]),
), ids=str)
def test_constant_12_sparse_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("one_float", value_float=0.1).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_float=0, values=["ordinary"]),
    model("float32", value_float=-0.0, values=["ordinary"]),
    model("float32", value_float="-inf", values=["ordinary"]),
    model("float32", value_float="nan", values=["ordinary"]),
), ids=str)
def test_constant_12_one_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("list_of_floats", value_floats=[0.1, -0.0, "inf", "nan", "max", 1e-40]).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_floats=[2.5], values=["ordinary"]),
    model("float32", value_floats=[], values=["ordinary"]),
), ids=str)
def test_constant_12_list_of_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("one_integer", value_int=-9007199254740993).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_int=0, values=["ordinary"]),
    model("int64", value_int="max", values=["ordinary"]),
), ids=str)
def test_constant_12_one_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("list_of_integers", value_ints=["min", "max", 0, -1, 9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_ints=[7], values=["ordinary"]),
    model("int64", value_ints=[], values=["ordinary"]),
), ids=str)
def test_constant_12_list_of_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("strings", value=[["", " a ", '\xe9'], ['\u65e5\u672c', '\U0001f600', "a\nb"]]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_12_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("one_string", value_string='\xe9t\xe9').cases(
    model("string", values=["ordinary"]),
    model("string", value_string="", values=["ordinary"]),
), ids=str)
def test_constant_12_one_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("list_of_strings", value_strings=["one", "", '\u65e5\u672c']).cases(
    model("string", values=["ordinary"]),
    model("string", value_strings=["one"], values=["ordinary"]),
    model("string", value_strings=[], values=["ordinary"]),
), ids=str)
def test_constant_12_list_of_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_12.scenario("complex", value=["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]).cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
), ids=str)
def test_constant_12_complex(backend, case):
    backend.check(case)


CONSTANT_13 = Operator(
    "Constant",
    13,
    family="creation",
    opsets=(13, 18),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"sparse_value": "sparse_tensor", "value": "tensor", "value_float": "float", "value_floats": "floats", "value_int": "int", "value_ints": "ints", "value_string": "string", "value_strings": "strings"},
    dtype_attributes={"value": "T", "sparse_value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_13.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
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
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
), ids=str)
def test_constant_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_constant_13_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("integers", value=["min", "max", 7]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
), ids=str)
def test_constant_13_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("integer_scalar", value=9007199254740993).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_13_integer_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("sparse", sparse_value=[[0, 3, 0], [-2, 0, 5]]).cases(
    model("float32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_13_sparse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("sparse_shapes", sparse_value=[0, 1.2345678, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sparse_value=[[0, 0], [0, 0]], values=["ordinary"]),
), ids=str)
def test_constant_13_sparse_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("one_float", value_float=0.1).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_float=0, values=["ordinary"]),
    model("float32", value_float=-0.0, values=["ordinary"]),
    model("float32", value_float="-inf", values=["ordinary"]),
    model("float32", value_float="nan", values=["ordinary"]),
), ids=str)
def test_constant_13_one_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("list_of_floats", value_floats=[0.1, -0.0, "inf", "nan", "max", 1e-40]).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_floats=[2.5], values=["ordinary"]),
    model("float32", value_floats=[], values=["ordinary"]),
), ids=str)
def test_constant_13_list_of_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("one_integer", value_int=-9007199254740993).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_int=0, values=["ordinary"]),
    model("int64", value_int="max", values=["ordinary"]),
), ids=str)
def test_constant_13_one_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("list_of_integers", value_ints=["min", "max", 0, -1, 9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_ints=[7], values=["ordinary"]),
    model("int64", value_ints=[], values=["ordinary"]),
), ids=str)
def test_constant_13_list_of_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("strings", value=[["", " a ", '\xe9'], ['\u65e5\u672c', '\U0001f600', "a\nb"]]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_13_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("one_string", value_string='\xe9t\xe9').cases(
    model("string", values=["ordinary"]),
    model("string", value_string="", values=["ordinary"]),
), ids=str)
def test_constant_13_one_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("list_of_strings", value_strings=["one", "", '\u65e5\u672c']).cases(
    model("string", values=["ordinary"]),
    model("string", value_strings=["one"], values=["ordinary"]),
    model("string", value_strings=[], values=["ordinary"]),
), ids=str)
def test_constant_13_list_of_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_13.scenario("complex", value=["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]).cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
), ids=str)
def test_constant_13_complex(backend, case):
    backend.check(case)


CONSTANT_19 = Operator(
    "Constant",
    19,
    family="creation",
    opsets=(19, 20),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"sparse_value": "sparse_tensor", "value": "tensor", "value_float": "float", "value_floats": "floats", "value_int": "int", "value_ints": "ints", "value_string": "string", "value_strings": "strings"},
    dtype_attributes={"value": "T", "sparse_value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_19.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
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
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
), ids=str)
def test_constant_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_constant_19_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("integers", value=["min", "max", 7]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
), ids=str)
def test_constant_19_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_19_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("integer_scalar", value=9007199254740993).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_19_integer_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("sparse", sparse_value=[[0, 3, 0], [-2, 0, 5]]).cases(
    model("float32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_19_sparse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("sparse_shapes", sparse_value=[0, 1.2345678, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sparse_value=[[0, 0], [0, 0]], values=["ordinary"]),
), ids=str)
def test_constant_19_sparse_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("one_float", value_float=0.1).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_float=0, values=["ordinary"]),
    model("float32", value_float=-0.0, values=["ordinary"]),
    model("float32", value_float="-inf", values=["ordinary"]),
    model("float32", value_float="nan", values=["ordinary"]),
), ids=str)
def test_constant_19_one_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("list_of_floats", value_floats=[0.1, -0.0, "inf", "nan", "max", 1e-40]).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_floats=[2.5], values=["ordinary"]),
    model("float32", value_floats=[], values=["ordinary"]),
), ids=str)
def test_constant_19_list_of_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("one_integer", value_int=-9007199254740993).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_int=0, values=["ordinary"]),
    model("int64", value_int="max", values=["ordinary"]),
), ids=str)
def test_constant_19_one_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("list_of_integers", value_ints=["min", "max", 0, -1, 9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_ints=[7], values=["ordinary"]),
    model("int64", value_ints=[], values=["ordinary"]),
), ids=str)
def test_constant_19_list_of_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("strings", value=[["", " a ", '\xe9'], ['\u65e5\u672c', '\U0001f600', "a\nb"]]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_19_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("one_string", value_string='\xe9t\xe9').cases(
    model("string", values=["ordinary"]),
    model("string", value_string="", values=["ordinary"]),
), ids=str)
def test_constant_19_one_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("list_of_strings", value_strings=["one", "", '\u65e5\u672c']).cases(
    model("string", values=["ordinary"]),
    model("string", value_strings=["one"], values=["ordinary"]),
    model("string", value_strings=[], values=["ordinary"]),
), ids=str)
def test_constant_19_list_of_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_19.scenario("complex", value=["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]).cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
), ids=str)
def test_constant_19_complex(backend, case):
    backend.check(case)


CONSTANT_21 = Operator(
    "Constant",
    21,
    family="creation",
    opsets=(21, 22),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"sparse_value": "sparse_tensor", "value": "tensor", "value_float": "float", "value_floats": "floats", "value_int": "int", "value_ints": "ints", "value_string": "string", "value_strings": "strings"},
    dtype_attributes={"value": "T", "sparse_value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_21.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", runs=2, values=["ordinary"]),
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
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", value_float=-1.0, values=["invalid"], broken_rule="exactly one attribute is specified", output_ranks={"output": 2}),
), ids=str)
def test_constant_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_constant_21_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("integers", value=["min", "max", 7]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
), ids=str)
def test_constant_21_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_21_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("integer_scalar", value=9007199254740993).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_21_integer_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("sparse", sparse_value=[[0, 3, 0], [-2, 0, 5]]).cases(
    model("float32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_21_sparse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("sparse_shapes", sparse_value=[0, 1.2345678, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sparse_value=[[0, 0], [0, 0]], values=["ordinary"]),
), ids=str)
def test_constant_21_sparse_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("one_float", value_float=0.1).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_float=0, values=["ordinary"]),
    model("float32", value_float=-0.0, values=["ordinary"]),
    model("float32", value_float="-inf", values=["ordinary"]),
    model("float32", value_float="nan", values=["ordinary"]),
), ids=str)
def test_constant_21_one_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("list_of_floats", value_floats=[0.1, -0.0, "inf", "nan", "max", 1e-40]).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_floats=[2.5], values=["ordinary"]),
    model("float32", value_floats=[], values=["ordinary"]),
), ids=str)
def test_constant_21_list_of_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("one_integer", value_int=-9007199254740993).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_int=0, values=["ordinary"]),
    model("int64", value_int="max", values=["ordinary"]),
), ids=str)
def test_constant_21_one_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("list_of_integers", value_ints=["min", "max", 0, -1, 9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_ints=[7], values=["ordinary"]),
    model("int64", value_ints=[], values=["ordinary"]),
), ids=str)
def test_constant_21_list_of_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("packed_integers", value=["min", "max", 1, 0, "max"]).cases(
    model("int4", values=["ordinary"]),
    model("uint4", values=["ordinary"]),
), ids=str)
def test_constant_21_packed_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("strings", value=[["", " a ", '\xe9'], ['\u65e5\u672c', '\U0001f600', "a\nb"]]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_21_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("one_string", value_string='\xe9t\xe9').cases(
    model("string", values=["ordinary"]),
    model("string", value_string="", values=["ordinary"]),
), ids=str)
def test_constant_21_one_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("list_of_strings", value_strings=["one", "", '\u65e5\u672c']).cases(
    model("string", values=["ordinary"]),
    model("string", value_strings=["one"], values=["ordinary"]),
    model("string", value_strings=[], values=["ordinary"]),
), ids=str)
def test_constant_21_list_of_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_21.scenario("complex", value=["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]).cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
), ids=str)
def test_constant_21_complex(backend, case):
    backend.check(case)


CONSTANT_23 = Operator(
    "Constant",
    23,
    family="creation",
    opsets=(23, 23),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"sparse_value": "sparse_tensor", "value": "tensor", "value_float": "float", "value_floats": "floats", "value_int": "int", "value_ints": "ints", "value_string": "string", "value_strings": "strings"},
    dtype_attributes={"value": "T", "sparse_value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_23.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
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
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_constant_23_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("integers", value=["min", "max", 7]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
), ids=str)
def test_constant_23_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_23_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("integer_scalar", value=9007199254740993).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_23_integer_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("sparse", sparse_value=[[0, 3, 0], [-2, 0, 5]]).cases(
    model("float32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_23_sparse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("sparse_shapes", sparse_value=[0, 1.2345678, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sparse_value=[[0, 0], [0, 0]], values=["ordinary"]),
), ids=str)
def test_constant_23_sparse_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("one_float", value_float=0.1).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_float=0, values=["ordinary"]),
    model("float32", value_float=-0.0, values=["ordinary"]),
    model("float32", value_float="-inf", values=["ordinary"]),
    model("float32", value_float="nan", values=["ordinary"]),
), ids=str)
def test_constant_23_one_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("list_of_floats", value_floats=[0.1, -0.0, "inf", "nan", "max", 1e-40]).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_floats=[2.5], values=["ordinary"]),
    model("float32", value_floats=[], values=["ordinary"]),
), ids=str)
def test_constant_23_list_of_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("one_integer", value_int=-9007199254740993).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_int=0, values=["ordinary"]),
    model("int64", value_int="max", values=["ordinary"]),
), ids=str)
def test_constant_23_one_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("list_of_integers", value_ints=["min", "max", 0, -1, 9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_ints=[7], values=["ordinary"]),
    model("int64", value_ints=[], values=["ordinary"]),
), ids=str)
def test_constant_23_list_of_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("packed_integers", value=["min", "max", 1, 0, "max"]).cases(
    model("int4", values=["ordinary"]),
    model("uint4", values=["ordinary"]),
), ids=str)
def test_constant_23_packed_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("strings", value=[["", " a ", '\xe9'], ['\u65e5\u672c', '\U0001f600', "a\nb"]]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_23_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("one_string", value_string='\xe9t\xe9').cases(
    model("string", values=["ordinary"]),
    model("string", value_string="", values=["ordinary"]),
), ids=str)
def test_constant_23_one_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("list_of_strings", value_strings=["one", "", '\u65e5\u672c']).cases(
    model("string", values=["ordinary"]),
    model("string", value_strings=["one"], values=["ordinary"]),
    model("string", value_strings=[], values=["ordinary"]),
), ids=str)
def test_constant_23_list_of_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_23.scenario("complex", value=["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]).cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
), ids=str)
def test_constant_23_complex(backend, case):
    backend.check(case)


CONSTANT_24 = Operator(
    "Constant",
    24,
    family="creation",
    opsets=(24, 24),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"sparse_value": "sparse_tensor", "value": "tensor", "value_float": "float", "value_floats": "floats", "value_int": "int", "value_ints": "ints", "value_string": "string", "value_strings": "strings"},
    dtype_attributes={"value": "T", "sparse_value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_24.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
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
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_constant_24_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("integers", value=["min", "max", 7]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
), ids=str)
def test_constant_24_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_24_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("integer_scalar", value=9007199254740993).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_24_integer_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("sparse", sparse_value=[[0, 3, 0], [-2, 0, 5]]).cases(
    model("float32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_24_sparse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("sparse_shapes", sparse_value=[0, 1.2345678, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sparse_value=[[0, 0], [0, 0]], values=["ordinary"]),
), ids=str)
def test_constant_24_sparse_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("one_float", value_float=0.1).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_float=0, values=["ordinary"]),
    model("float32", value_float=-0.0, values=["ordinary"]),
    model("float32", value_float="-inf", values=["ordinary"]),
    model("float32", value_float="nan", values=["ordinary"]),
), ids=str)
def test_constant_24_one_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("list_of_floats", value_floats=[0.1, -0.0, "inf", "nan", "max", 1e-40]).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_floats=[2.5], values=["ordinary"]),
    model("float32", value_floats=[], values=["ordinary"]),
), ids=str)
def test_constant_24_list_of_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("one_integer", value_int=-9007199254740993).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_int=0, values=["ordinary"]),
    model("int64", value_int="max", values=["ordinary"]),
), ids=str)
def test_constant_24_one_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("list_of_integers", value_ints=["min", "max", 0, -1, 9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_ints=[7], values=["ordinary"]),
    model("int64", value_ints=[], values=["ordinary"]),
), ids=str)
def test_constant_24_list_of_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("powers_of_two", value=[[1, 0.5, 4], ["max", "nan", 5.877471754111438e-39]]).cases(
    model("float8e8m0", values=["ordinary"]),
), ids=str)
def test_constant_24_powers_of_two(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("packed_integers", value=["min", "max", 1, 0, "max"]).cases(
    model("int4", values=["ordinary"]),
    model("uint4", values=["ordinary"]),
), ids=str)
def test_constant_24_packed_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("strings", value=[["", " a ", '\xe9'], ['\u65e5\u672c', '\U0001f600', "a\nb"]]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_24_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("one_string", value_string='\xe9t\xe9').cases(
    model("string", values=["ordinary"]),
    model("string", value_string="", values=["ordinary"]),
), ids=str)
def test_constant_24_one_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("list_of_strings", value_strings=["one", "", '\u65e5\u672c']).cases(
    model("string", values=["ordinary"]),
    model("string", value_strings=["one"], values=["ordinary"]),
    model("string", value_strings=[], values=["ordinary"]),
), ids=str)
def test_constant_24_list_of_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_24.scenario("complex", value=["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]).cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
), ids=str)
def test_constant_24_complex(backend, case):
    backend.check(case)


CONSTANT_25 = Operator(
    "Constant",
    25,
    family="creation",
    opsets=(25, 29),
    accuracy="copy",
    inputs={},
    outputs={"output": "T"},
    reference="creation.constant",
    types=["T"],
    attributes={"sparse_value": "sparse_tensor", "value": "tensor", "value_float": "float", "value_floats": "floats", "value_int": "int", "value_ints": "ints", "value_string": "string", "value_strings": "strings"},
    dtype_attributes={"value": "T", "sparse_value": "T"},
)


@pytest.mark.parametrize("case", CONSTANT_25.scenario(value=[[1, 0, 1], [0, 1, 1]]).cases(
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
    model("int2", values=["ordinary"]),
    model("uint2", values=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_constant_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("floats", value=[0.1, -2.5, -0.0, "inf", "-inf", "nan", "min", "max", 6e-08, 1e-40, 5e-324]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_constant_25_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("integers", value=["min", "max", 7]).cases(
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
), ids=str)
def test_constant_25_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("float32", value=1.2345678, values=["ordinary"]),
    model("float32", value=[1.2345678], values=["ordinary"]),
    model("float32", value=[], values=["ordinary"]),
    model("float32", value=[[], []], values=["ordinary"]),
    model("float32", value=[[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]], values=["ordinary"]),
), ids=str)
def test_constant_25_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("integer_scalar", value=9007199254740993).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_25_integer_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("sparse", sparse_value=[[0, 3, 0], [-2, 0, 5]]).cases(
    model("float32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
), ids=str)
def test_constant_25_sparse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("sparse_shapes", sparse_value=[0, 1.2345678, 0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sparse_value=[[0, 0], [0, 0]], values=["ordinary"]),
), ids=str)
def test_constant_25_sparse_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("one_float", value_float=0.1).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_float=0, values=["ordinary"]),
    model("float32", value_float=-0.0, values=["ordinary"]),
    model("float32", value_float="-inf", values=["ordinary"]),
    model("float32", value_float="nan", values=["ordinary"]),
), ids=str)
def test_constant_25_one_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("list_of_floats", value_floats=[0.1, -0.0, "inf", "nan", "max", 1e-40]).cases(
    model("float32", values=["ordinary"]),
    model("float32", value_floats=[2.5], values=["ordinary"]),
    model("float32", value_floats=[], values=["ordinary"]),
), ids=str)
def test_constant_25_list_of_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("one_integer", value_int=-9007199254740993).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_int=0, values=["ordinary"]),
    model("int64", value_int="max", values=["ordinary"]),
), ids=str)
def test_constant_25_one_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("list_of_integers", value_ints=["min", "max", 0, -1, 9007199254740993]).cases(
    model("int64", values=["ordinary"]),
    model("int64", value_ints=[7], values=["ordinary"]),
    model("int64", value_ints=[], values=["ordinary"]),
), ids=str)
def test_constant_25_list_of_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("powers_of_two", value=[[1, 0.5, 4], ["max", "nan", 5.877471754111438e-39]]).cases(
    model("float8e8m0", values=["ordinary"]),
), ids=str)
def test_constant_25_powers_of_two(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("narrow_floats", value=["min", "max", -0.0, 0.5, -1.5]).cases(
    model("float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fnuz", values=["ordinary"]),
    model("float8e5m2", values=["ordinary"]),
    model("float8e5m2fnuz", values=["ordinary"]),
    model("float4e2m1", values=["ordinary"]),
), ids=str)
def test_constant_25_narrow_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("narrow_specials", value=["nan", 0.001953125]).cases(
    model("float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fnuz", values=["ordinary"]),
    model("float8e5m2", values=["ordinary"]),
    model("float8e5m2fnuz", values=["ordinary"]),
), ids=str)
def test_constant_25_narrow_specials(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("packed_integers", value=["min", "max", 1, 0, "max"]).cases(
    model("int4", values=["ordinary"]),
    model("uint4", values=["ordinary"]),
    model("int2", values=["ordinary"]),
    model("uint2", values=["ordinary"]),
), ids=str)
def test_constant_25_packed_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("strings", value=[["", " a ", '\xe9'], ['\u65e5\u672c', '\U0001f600', "a\nb"]]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_25_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("string_ranks", value=[[1, 0, 1], [0, 1, 1]]).cases(
    model("string", value="word", values=["ordinary"]),
    model("string", value=[], values=["ordinary"]),
), ids=str)
def test_constant_25_string_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("one_string", value_string='\xe9t\xe9').cases(
    model("string", values=["ordinary"]),
    model("string", value_string="", values=["ordinary"]),
), ids=str)
def test_constant_25_one_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("list_of_strings", value_strings=["one", "", '\u65e5\u672c']).cases(
    model("string", values=["ordinary"]),
    model("string", value_strings=["one"], values=["ordinary"]),
    model("string", value_strings=[], values=["ordinary"]),
), ids=str)
def test_constant_25_list_of_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("past_a_nul", value=["a\u0000b"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_constant_25_past_a_nul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONSTANT_25.scenario("complex", value=["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]).cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
), ids=str)
def test_constant_25_complex(backend, case):
    backend.check(case)
