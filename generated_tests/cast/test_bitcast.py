"""BitCast: https://onnx.ai/onnx/operators/onnx__BitCast.html

Generated from specs/cast/BitCast.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

BITCAST_26 = Operator(
    "BitCast",
    26,
    family="cast",
    opsets=(26, 29),
    accuracy="copy",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.bit_cast",
    types=["T1", "T2"],
    attributes={"to": "int"},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", BITCAST_26.scenario(to="auto", input=(23, 29)).cases(
    model("float32", "float32", values=["ordinary", "specials", "wide", "subnormals"], smoke=True),
    model("float64", "float64", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float16", "float16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("bfloat16", "float16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("int32", "float32", values=["ordinary", "specials", "wide"]),
    model("int64", "float64", values=["ordinary", "specials", "wide"]),
    model("uint32", "float32", values=["ordinary", "specials", "wide"]),
    model("uint64", "float64", values=["ordinary", "specials", "wide"]),
    model("int8", "int8", values=["ordinary", "specials", "wide"]),
    model("uint8", "int8", values=["ordinary", "specials", "wide"]),
    model("int16", "float16", values=["ordinary", "specials", "wide"]),
    model("uint16", "float16", values=["ordinary", "specials", "wide"]),
    model("bool", "int8", values=["ordinary"]),
    model("float8e4m3fn", "int8", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "int8", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "int8", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "int8", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "int8", values=["ordinary", "specials", "every_value"]),
    model("int4", "int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", "int4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", "int4", values=["ordinary", "specials", "every_value"]),
    model("int2", "int2", values=["ordinary", "specials", "every_value"]),
    model("uint2", "int2", values=["ordinary", "specials", "every_value"]),
    model("complex64", "float64", values=["ordinary", "specials"]),
    model("complex128", "complex128", values=["ordinary", "specials"]),
    model("float16", "bfloat16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float32", "int32", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float64", "int64", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float32", "uint32", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float64", "uint64", values=["ordinary", "specials", "wide", "subnormals"]),
    model("int8", "uint8", values=["ordinary", "specials", "wide"]),
    model("float16", "int16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float16", "uint16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("int8", "bool", values=["ordinary.defined", "wide.defined"], advisory=["ordinary", "specials", "wide"]),
    model("int8", "float8e4m3fn", values=["ordinary", "specials", "wide"]),
    model("int8", "float8e4m3fnuz", values=["ordinary", "specials", "wide"]),
    model("int8", "float8e5m2", values=["ordinary", "specials", "wide"]),
    model("int8", "float8e5m2fnuz", values=["ordinary", "specials", "wide"]),
    model("int8", "float8e8m0", values=["ordinary", "specials", "wide"]),
    model("int4", "uint4", values=["ordinary", "specials", "every_value"]),
    model("int4", "float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("int2", "uint2", values=["ordinary", "specials", "every_value"]),
    model("float64", "complex64", values=["ordinary", "specials", "wide", "subnormals"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("bfloat16", "int16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("bfloat16", "uint16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("int32", "int32", values=["ordinary", "specials", "wide"]),
    model("int32", "uint32", values=["ordinary", "specials", "wide"]),
    model("int64", "int64", values=["ordinary", "specials", "wide"]),
    model("int64", "uint64", values=["ordinary", "specials", "wide"]),
    model("int64", "complex64", values=["ordinary", "specials", "wide"]),
    model("uint32", "int32", values=["ordinary", "specials", "wide"]),
    model("uint32", "uint32", values=["ordinary", "specials", "wide"]),
    model("uint64", "int64", values=["ordinary", "specials", "wide"]),
    model("uint64", "uint64", values=["ordinary", "specials", "wide"]),
    model("uint64", "complex64", values=["ordinary", "specials", "wide"]),
    model("uint8", "uint8", values=["ordinary", "specials", "wide"]),
    model("uint8", "bool", values=["ordinary.defined", "specials.defined", "wide.defined"], advisory=["ordinary", "specials", "wide"]),
    model("uint8", "float8e4m3fn", values=["ordinary", "specials", "wide"]),
    model("uint8", "float8e4m3fnuz", values=["ordinary", "specials", "wide"]),
    model("uint8", "float8e5m2", values=["ordinary", "specials", "wide"]),
    model("uint8", "float8e5m2fnuz", values=["ordinary", "specials", "wide"]),
    model("uint8", "float8e8m0", values=["ordinary", "specials", "wide"]),
    model("int16", "bfloat16", values=["ordinary", "specials", "wide"]),
    model("int16", "int16", values=["ordinary", "specials", "wide"]),
    model("int16", "uint16", values=["ordinary", "specials", "wide"]),
    model("uint16", "bfloat16", values=["ordinary", "specials", "wide"]),
    model("uint16", "int16", values=["ordinary", "specials", "wide"]),
    model("uint16", "uint16", values=["ordinary", "specials", "wide"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("bool", "float8e4m3fn", values=["ordinary"]),
    model("bool", "float8e4m3fnuz", values=["ordinary"]),
    model("bool", "float8e5m2", values=["ordinary"]),
    model("bool", "float8e5m2fnuz", values=["ordinary"]),
    model("bool", "float8e8m0", values=["ordinary"]),
    model("float8e4m3fn", "uint8", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fn", "bool", advisory=["ordinary", "specials", "every_value"]),
    model("float8e4m3fn", "float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fn", "float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fn", "float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fn", "float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fn", "float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "uint8", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "bool", advisory=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "uint8", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "bool", advisory=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "uint8", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "bool", advisory=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "uint8", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "bool", advisory=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("uint4", "uint4", values=["ordinary", "specials", "every_value"]),
    model("uint4", "float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", "uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", "float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("uint2", "uint2", values=["ordinary", "specials", "every_value"]),
    model("complex64", "int64", values=["ordinary", "specials"]),
    model("complex64", "uint64", values=["ordinary", "specials"]),
    model("complex64", "complex64", values=["ordinary", "specials"]),
    model("float32", "float32", input=(), values=["ordinary", "specials"]),
    model("float32", "float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "int8", constant=["input"], values=["ordinary"]),
    model("int4", "int4", constant=["input"], values=["ordinary"]),
    model("float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", opset=29, values=["ordinary"]),
), ids=str)
def test_bitcast_26(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BITCAST_26.scenario("to_bool", to="auto", input=tensor((23, 29), range=(0, 1))).cases(
    model("int8", "bool", values=["ordinary"]),
    model("uint8", "bool", values=["ordinary"]),
), ids=str)
def test_bitcast_26_to_bool(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BITCAST_26.scenario("every_byte", to="auto", input=(23, 29)).cases(
    model("int8", "uint8", values=["every_value"]),
    model("uint8", "int8", values=["every_value"]),
    model("int8", "int8", values=["every_value"]),
    model("int8", "float8e4m3fn", values=["every_value"]),
    model("int8", "float8e4m3fnuz", values=["every_value"]),
    model("int8", "float8e5m2", values=["every_value"]),
    model("int8", "float8e5m2fnuz", values=["every_value"]),
    model("int8", "float8e8m0", values=["every_value"]),
    model("uint8", "uint8", values=["every_value"]),
    model("uint8", "float8e4m3fn", values=["every_value"]),
    model("uint8", "float8e4m3fnuz", values=["every_value"]),
    model("uint8", "float8e5m2", values=["every_value"]),
    model("uint8", "float8e5m2fnuz", values=["every_value"]),
    model("uint8", "float8e8m0", values=["every_value"]),
), ids=str)
def test_bitcast_26_every_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BITCAST_26.scenario("every_half", to="auto", input=(257, 257)).cases(
    model("float16", "uint16", values=["every_value"]),
    model("bfloat16", "uint16", values=["every_value"]),
), ids=str)
def test_bitcast_26_every_half(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BITCAST_26.scenario("packed_lengths", to="auto", input=(23, 29)).cases(
    model("int4", "uint4", input=(), values=["ordinary"]),
    model("int4", "uint4", input=(3, 2), values=["ordinary"]),
    model("int4", "uint4", input=(2, 4), values=["ordinary"]),
    model("int4", "uint4", input=(2, 0), values=["ordinary"]),
    model("uint2", "int2", input=(), values=["ordinary"]),
    model("uint2", "int2", input=(3, 2), values=["ordinary", "every_value"]),
    model("uint2", "int2", input=(2, 4), values=["ordinary", "every_value"]),
    model("uint2", "int2", input=(2, 0), values=["ordinary"]),
), ids=str)
def test_bitcast_26_packed_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BITCAST_26.scenario("complex_scalar", to="auto", input=()).cases(
    model("int64", "complex64", values=["ordinary"]),
    model("complex64", "int64", values=["ordinary"]),
    model("int64", "int64", values=["ordinary"]),
    model("complex64", "complex64", values=["ordinary"]),
), ids=str)
def test_bitcast_26_complex_scalar(backend, case):
    backend.check(case)
