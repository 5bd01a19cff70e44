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
    reference="cast.bit_cast",
    accuracy="copy",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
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
    model("float16", "bfloat16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float32", "int32", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float64", "int64", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float32", "uint32", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float64", "uint64", values=["ordinary", "specials", "wide", "subnormals"]),
    model("int8", "uint8", values=["ordinary", "specials", "wide"]),
    model("float16", "int16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("float16", "uint16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("int8", "bool", values=["ordinary.defined", "wide.defined"], advisory=["ordinary", "specials", "wide"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("bfloat16", "int16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("bfloat16", "uint16", values=["ordinary", "specials", "wide", "subnormals"]),
    model("int32", "int32", values=["ordinary", "specials", "wide"]),
    model("int32", "uint32", values=["ordinary", "specials", "wide"]),
    model("int64", "int64", values=["ordinary", "specials", "wide"]),
    model("int64", "uint64", values=["ordinary", "specials", "wide"]),
    model("uint32", "int32", values=["ordinary", "specials", "wide"]),
    model("uint32", "uint32", values=["ordinary", "specials", "wide"]),
    model("uint64", "int64", values=["ordinary", "specials", "wide"]),
    model("uint64", "uint64", values=["ordinary", "specials", "wide"]),
    model("uint8", "uint8", values=["ordinary", "specials", "wide"]),
    model("uint8", "bool", values=["ordinary.defined", "specials.defined", "wide.defined"], advisory=["ordinary", "specials", "wide"]),
    model("int16", "bfloat16", values=["ordinary", "specials", "wide"]),
    model("int16", "int16", values=["ordinary", "specials", "wide"]),
    model("int16", "uint16", values=["ordinary", "specials", "wide"]),
    model("uint16", "bfloat16", values=["ordinary", "specials", "wide"]),
    model("uint16", "int16", values=["ordinary", "specials", "wide"]),
    model("uint16", "uint16", values=["ordinary", "specials", "wide"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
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
