"""Cast: https://onnx.ai/onnx/operators/onnx__Cast.html

Generated from specs/cast/Cast.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

CAST_6 = Operator(
    "Cast",
    6,
    family="cast",
    opsets=(7, 8),
    accuracy="conversion",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.cast_in_range",
    types=["T1", "T2"],
    attributes={"to": "int"},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", CAST_6.scenario(to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float64", values=["ordinary", "specials", "edges"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "float32", values=["ordinary", "specials", "edges"]),
    model("int32", "float32", values=["ordinary", "specials", "edges"]),
    model("int64", "float32", values=["ordinary", "specials", "edges"]),
    model("uint32", "float32", values=["ordinary", "specials", "edges"]),
    model("uint64", "float32", values=["ordinary", "specials", "edges"]),
    model("int8", "float32", values=["ordinary", "specials", "edges"]),
    model("uint8", "float32", values=["ordinary", "specials", "edges"]),
    model("int16", "float32", values=["ordinary", "specials", "edges"]),
    model("uint16", "float32", values=["ordinary", "specials", "edges"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials", "edges"]),
    model("float32", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "bool", values=["specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "float64", values=["ordinary", "specials", "edges"]),
    model("float64", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "bool", values=["specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "float64", values=["ordinary", "specials", "edges"]),
    model("float16", "float16", values=["ordinary", "specials", "edges"]),
    model("float16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "bool", values=["specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "float64", values=["ordinary", "specials", "edges"]),
    model("int32", "float16", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int32", "int32", values=["ordinary", "specials", "edges"]),
    model("int32", "int64", values=["ordinary", "specials", "edges"]),
    model("int32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "int8", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int32", "uint8", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "int16", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int32", "uint16", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "bool", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "float64", values=["ordinary", "specials", "edges"]),
    model("int64", "float16", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int64", "int32", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int64", "int64", values=["ordinary", "specials", "edges"]),
    model("int64", "uint32", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "int8", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int64", "uint8", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "int16", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int64", "uint16", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "bool", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("uint32", "float64", values=["ordinary", "specials", "edges"]),
    model("uint32", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "int64", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "uint8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "uint16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "bool", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("uint64", "float64", values=["ordinary", "specials", "edges"]),
    model("uint64", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "int64", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("uint64", "uint32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "uint8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "uint16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "bool", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "float64", values=["ordinary", "specials", "edges"]),
    model("int8", "float16", values=["ordinary", "specials", "edges"]),
    model("int8", "int32", values=["ordinary", "specials", "edges"]),
    model("int8", "int64", values=["ordinary", "specials", "edges"]),
    model("int8", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "int8", values=["ordinary", "specials", "edges"]),
    model("int8", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "int16", values=["ordinary", "specials", "edges"]),
    model("int8", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "bool", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("uint8", "float64", values=["ordinary", "specials", "edges"]),
    model("uint8", "float16", values=["ordinary", "specials", "edges"]),
    model("uint8", "int32", values=["ordinary", "specials", "edges"]),
    model("uint8", "int64", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint8", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint8", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint8", "int16", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bool", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "float64", values=["ordinary", "specials", "edges"]),
    model("int16", "float16", values=["ordinary", "specials", "edges"]),
    model("int16", "int32", values=["ordinary", "specials", "edges"]),
    model("int16", "int64", values=["ordinary", "specials", "edges"]),
    model("int16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "int8", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int16", "uint8", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "int16", values=["ordinary", "specials", "edges"]),
    model("int16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "bool", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("uint16", "float64", values=["ordinary", "specials", "edges"]),
    model("uint16", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint16", "int32", values=["ordinary", "specials", "edges"]),
    model("uint16", "int64", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint16", "uint8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint16", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bool", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bool", "float64", values=["ordinary"]),
    model("bool", "float16", values=["ordinary"]),
    model("bool", "int32", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("bool", "uint32", values=["ordinary"]),
    model("bool", "uint64", values=["ordinary"]),
    model("bool", "int8", values=["ordinary"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "int16", values=["ordinary"]),
    model("bool", "uint16", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float64", input=(), values=["ordinary", "specials"]),
    model("float32", "float64", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", opset=8, values=["ordinary"]),
), ids=str)
def test_cast_6(backend, case):
    backend.check(case)


CAST_9 = Operator(
    "Cast",
    9,
    family="cast",
    opsets=(9, 12),
    accuracy="conversion",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.cast_in_range",
    types=["T1", "T2"],
    attributes={"to": "int"},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", CAST_9.scenario(to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float64", values=["ordinary", "specials", "edges"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "float32", values=["ordinary", "specials", "edges"]),
    model("int32", "float32", values=["ordinary", "specials", "edges"]),
    model("int64", "float32", values=["ordinary", "specials", "edges"]),
    model("uint32", "float32", values=["ordinary", "specials", "edges"]),
    model("uint64", "float32", values=["ordinary", "specials", "edges"]),
    model("int8", "float32", values=["ordinary", "specials", "edges"]),
    model("uint8", "float32", values=["ordinary", "specials", "edges"]),
    model("int16", "float32", values=["ordinary", "specials", "edges"]),
    model("uint16", "float32", values=["ordinary", "specials", "edges"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials", "edges"]),
    model("float32", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "bool", values=["specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "float64", values=["ordinary", "specials", "edges"]),
    model("float64", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "bool", values=["specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "float64", values=["ordinary", "specials", "edges"]),
    model("float16", "float16", values=["ordinary", "specials", "edges"]),
    model("float16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "bool", values=["specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "float64", values=["ordinary", "specials", "edges"]),
    model("int32", "float16", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int32", "int32", values=["ordinary", "specials", "edges"]),
    model("int32", "int64", values=["ordinary", "specials", "edges"]),
    model("int32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "int8", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int32", "uint8", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "int16", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int32", "uint16", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int32", "bool", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "float64", values=["ordinary", "specials", "edges"]),
    model("int64", "float16", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int64", "int32", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int64", "int64", values=["ordinary", "specials", "edges"]),
    model("int64", "uint32", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "int8", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int64", "uint8", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "int16", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int64", "uint16", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int64", "bool", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("uint32", "float64", values=["ordinary", "specials", "edges"]),
    model("uint32", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "int64", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "uint8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "uint16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint32", "bool", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("uint64", "float64", values=["ordinary", "specials", "edges"]),
    model("uint64", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "int64", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("uint64", "uint32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "uint8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "uint16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint64", "bool", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "float64", values=["ordinary", "specials", "edges"]),
    model("int8", "float16", values=["ordinary", "specials", "edges"]),
    model("int8", "int32", values=["ordinary", "specials", "edges"]),
    model("int8", "int64", values=["ordinary", "specials", "edges"]),
    model("int8", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "int8", values=["ordinary", "specials", "edges"]),
    model("int8", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "int16", values=["ordinary", "specials", "edges"]),
    model("int8", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int8", "bool", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("uint8", "float64", values=["ordinary", "specials", "edges"]),
    model("uint8", "float16", values=["ordinary", "specials", "edges"]),
    model("uint8", "int32", values=["ordinary", "specials", "edges"]),
    model("uint8", "int64", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint8", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint8", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint8", "int16", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bool", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "float64", values=["ordinary", "specials", "edges"]),
    model("int16", "float16", values=["ordinary", "specials", "edges"]),
    model("int16", "int32", values=["ordinary", "specials", "edges"]),
    model("int16", "int64", values=["ordinary", "specials", "edges"]),
    model("int16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "int8", values=["ordinary", "edges.defined"], advisory=["specials", "edges"]),
    model("int16", "uint8", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "int16", values=["ordinary", "specials", "edges"]),
    model("int16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("int16", "bool", values=["ordinary.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("uint16", "float64", values=["ordinary", "specials", "edges"]),
    model("uint16", "float16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint16", "int32", values=["ordinary", "specials", "edges"]),
    model("uint16", "int64", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint16", "uint8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("uint16", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bool", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bool", "float64", values=["ordinary"]),
    model("bool", "float16", values=["ordinary"]),
    model("bool", "int32", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("bool", "uint32", values=["ordinary"]),
    model("bool", "uint64", values=["ordinary"]),
    model("bool", "int8", values=["ordinary"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "int16", values=["ordinary"]),
    model("bool", "uint16", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float64", input=(), values=["ordinary", "specials"]),
    model("float32", "float64", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", opset=10, values=["ordinary"]),
    model("float32", "float64", opset=11, values=["ordinary"]),
    model("float32", "float64", opset=12, values=["ordinary"]),
), ids=str)
def test_cast_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("plain_strings", to="auto", input=[["3.14", "1000", "0", "-0.0", "-2.5"], ["100.5", "0.1", "0.000123", "-7", "314.15926"], ["0.47892547", "3.141592653589793", "65504", "1.00", "0.333333333333333333333333333333"]], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
), ids=str)
def test_cast_9_plain_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("scientific_strings", to="auto", input=["1e-3", "1E4", "2.5e2", "-1.25E-1", "6.02e+3", "1e0", "125e-3", "1e-04"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
), ids=str)
def test_cast_9_scientific_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("far_strings", to="auto", input=["1e-5", "1E8", "3e38", "-1.2e-38", "16777217", "100000000000000000000000", "-36893488147419103232"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_cast_9_far_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("double_strings", to="auto", input=["1e300", "-1.7976931348623157e308", "3e-308", "9007199254740991"], runtime=["input"]).cases(
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_cast_9_double_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("reserved_strings", to="auto", input=["INF", "+INF", "-INF", "NaN", "inf", "+inf", "iNf", "+Inf", "nan", "NAN", "nAn", "2"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
), ids=str)
def test_cast_9_reserved_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("whole_strings", to="auto", input=["0", "1", "7", "10", "42", "100", "127"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "uint32", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "uint8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
    model("string", "uint16", values=["ordinary"]),
), ids=str)
def test_cast_9_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("negative_strings", to="auto", input=["-1", "-128", "-10", "5"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
), ids=str)
def test_cast_9_negative_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("long_strings", to="auto", input=["9007199254740993", "9223372036854775807", "4294967296"], runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_9_long_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("unsigned_strings", to="auto", input=["9223372036854775808", "18446744073709551615"], runtime=["input"]).cases(
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_9_unsigned_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("strings_to_bits", to="auto", input=["1", "0", "0", "1", "1"], runtime=["input"]).cases(
    model("string", "bool", advisory=["ordinary"]),
), ids=str)
def test_cast_9_strings_to_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("constant_string", to="auto", input="-1.5e1").cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_cast_9_constant_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("no_strings", to="auto", input=tensor((2, 0), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "float32", values=["ordinary"]),
), ids=str)
def test_cast_9_no_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("string_to_string", to="auto", input=tensor((3, 5), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "string", values=["specials"]),
), ids=str)
def test_cast_9_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("to_strings", to="auto", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=0.125), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
    model("uint32", "string", values=["ordinary"]),
    model("uint64", "string", values=["ordinary"]),
    model("int8", "string", values=["ordinary"]),
    model("uint8", "string", values=["ordinary"]),
    model("int16", "string", values=["ordinary"]),
    model("uint16", "string", values=["ordinary"]),
    model("bool", "string", advisory=["ordinary"]),
), ids=str)
def test_cast_9_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("reserved_to_strings", to="auto", input=["inf", "-inf", "nan", -0.0, 1000], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
), ids=str)
def test_cast_9_reserved_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_9.scenario("large_to_strings", to="auto", input=[100000000.0, -10000000000.0, 2500000000.0], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
), ids=str)
def test_cast_9_large_to_strings(backend, case):
    backend.check(case)


CAST_13 = Operator(
    "Cast",
    13,
    family="cast",
    opsets=(13, 18),
    accuracy="conversion",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.cast_13",
    types=["T1", "T2"],
    attributes={"to": "int"},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", CAST_13.scenario(to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float64", values=["ordinary", "specials", "edges"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials", "edges"]),
    model("float16", "float32", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float32", values=["ordinary", "specials", "edges"]),
    model("int32", "float32", values=["ordinary", "specials", "edges"]),
    model("int64", "float32", values=["ordinary", "specials", "edges"]),
    model("uint32", "float32", values=["ordinary", "specials", "edges"]),
    model("uint64", "float32", values=["ordinary", "specials", "edges"]),
    model("int8", "float32", values=["ordinary", "specials", "edges"]),
    model("uint8", "float32", values=["ordinary", "specials", "edges"]),
    model("int16", "float32", values=["ordinary", "specials", "edges"]),
    model("uint16", "float32", values=["ordinary", "specials", "edges"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials", "edges"]),
    model("float32", "float16", values=["ordinary", "specials", "edges"]),
    model("float32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "bool", values=["ordinary", "specials", "edges"]),
    model("float64", "float64", values=["ordinary", "specials", "edges"]),
    model("float64", "float16", values=["ordinary", "specials", "edges"]),
    model("float64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "bool", values=["ordinary", "specials", "edges"]),
    model("float16", "float64", values=["ordinary", "specials", "edges"]),
    model("float16", "float16", values=["ordinary", "specials", "edges"]),
    model("float16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "bool", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float64", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "bool", values=["ordinary", "specials", "edges"]),
    model("int32", "float64", values=["ordinary", "specials", "edges"]),
    model("int32", "float16", values=["ordinary", "specials", "edges"]),
    model("int32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int32", "int32", values=["ordinary", "specials", "edges"]),
    model("int32", "int64", values=["ordinary", "specials", "edges"]),
    model("int32", "uint32", values=["ordinary", "specials", "edges"]),
    model("int32", "uint64", values=["ordinary", "specials", "edges"]),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("int32", "uint8", values=["ordinary", "specials", "edges"]),
    model("int32", "int16", values=["ordinary", "specials", "edges"]),
    model("int32", "uint16", values=["ordinary", "specials", "edges"]),
    model("int32", "bool", values=["ordinary", "specials", "edges"]),
    model("int64", "float64", values=["ordinary", "specials", "edges"]),
    model("int64", "float16", values=["ordinary", "specials", "edges"]),
    model("int64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int64", "int32", values=["ordinary", "specials", "edges"]),
    model("int64", "int64", values=["ordinary", "specials", "edges"]),
    model("int64", "uint32", values=["ordinary", "specials", "edges"]),
    model("int64", "uint64", values=["ordinary", "specials", "edges"]),
    model("int64", "int8", values=["ordinary", "specials", "edges"]),
    model("int64", "uint8", values=["ordinary", "specials", "edges"]),
    model("int64", "int16", values=["ordinary", "specials", "edges"]),
    model("int64", "uint16", values=["ordinary", "specials", "edges"]),
    model("int64", "bool", values=["ordinary", "specials", "edges"]),
    model("uint32", "float64", values=["ordinary", "specials", "edges"]),
    model("uint32", "float16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint32", "int32", values=["ordinary", "specials", "edges"]),
    model("uint32", "int64", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint32", "int8", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint32", "int16", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bool", values=["ordinary", "specials", "edges"]),
    model("uint64", "float64", values=["ordinary", "specials", "edges"]),
    model("uint64", "float16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint64", "int32", values=["ordinary", "specials", "edges"]),
    model("uint64", "int64", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint64", "int8", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint64", "int16", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bool", values=["ordinary", "specials", "edges"]),
    model("int8", "float64", values=["ordinary", "specials", "edges"]),
    model("int8", "float16", values=["ordinary", "specials", "edges"]),
    model("int8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int8", "int32", values=["ordinary", "specials", "edges"]),
    model("int8", "int64", values=["ordinary", "specials", "edges"]),
    model("int8", "uint32", values=["ordinary", "specials", "edges"]),
    model("int8", "uint64", values=["ordinary", "specials", "edges"]),
    model("int8", "int8", values=["ordinary", "specials", "edges"]),
    model("int8", "uint8", values=["ordinary", "specials", "edges"]),
    model("int8", "int16", values=["ordinary", "specials", "edges"]),
    model("int8", "uint16", values=["ordinary", "specials", "edges"]),
    model("int8", "bool", values=["ordinary", "specials", "edges"]),
    model("uint8", "float64", values=["ordinary", "specials", "edges"]),
    model("uint8", "float16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint8", "int32", values=["ordinary", "specials", "edges"]),
    model("uint8", "int64", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint8", "int8", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint8", "int16", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bool", values=["ordinary", "specials", "edges"]),
    model("int16", "float64", values=["ordinary", "specials", "edges"]),
    model("int16", "float16", values=["ordinary", "specials", "edges"]),
    model("int16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int16", "int32", values=["ordinary", "specials", "edges"]),
    model("int16", "int64", values=["ordinary", "specials", "edges"]),
    model("int16", "uint32", values=["ordinary", "specials", "edges"]),
    model("int16", "uint64", values=["ordinary", "specials", "edges"]),
    model("int16", "int8", values=["ordinary", "specials", "edges"]),
    model("int16", "uint8", values=["ordinary", "specials", "edges"]),
    model("int16", "int16", values=["ordinary", "specials", "edges"]),
    model("int16", "uint16", values=["ordinary", "specials", "edges"]),
    model("int16", "bool", values=["ordinary", "specials", "edges"]),
    model("uint16", "float64", values=["ordinary", "specials", "edges"]),
    model("uint16", "float16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint16", "int32", values=["ordinary", "specials", "edges"]),
    model("uint16", "int64", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint16", "int8", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint16", "int16", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bool", values=["ordinary", "specials", "edges"]),
    model("bool", "float64", values=["ordinary"]),
    model("bool", "float16", values=["ordinary"]),
    model("bool", "bfloat16", values=["ordinary"]),
    model("bool", "int32", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("bool", "uint32", values=["ordinary"]),
    model("bool", "uint64", values=["ordinary"]),
    model("bool", "int8", values=["ordinary"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "int16", values=["ordinary"]),
    model("bool", "uint16", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float64", input=(), values=["ordinary", "specials"]),
    model("float32", "float64", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", opset=14, values=["ordinary"]),
    model("float32", "float64", opset=15, values=["ordinary"]),
    model("float32", "float64", opset=16, values=["ordinary"]),
    model("float32", "float64", opset=17, values=["ordinary"]),
    model("float32", "float64", opset=18, values=["ordinary"]),
), ids=str)
def test_cast_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("plain_strings", to="auto", input=[["3.14", "1000", "0", "-0.0", "-2.5"], ["100.5", "0.1", "0.000123", "-7", "314.15926"], ["0.47892547", "3.141592653589793", "65504", "1.00", "0.333333333333333333333333333333"]], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_13_plain_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("scientific_strings", to="auto", input=["1e-3", "1E4", "2.5e2", "-1.25E-1", "6.02e+3", "1e0", "125e-3", "1e-04"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_13_scientific_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("far_strings", to="auto", input=["1e-5", "1E8", "3e38", "-1.2e-38", "16777217", "100000000000000000000000", "-36893488147419103232"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_13_far_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("double_strings", to="auto", input=["1e300", "-1.7976931348623157e308", "3e-308", "9007199254740991"], runtime=["input"]).cases(
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_cast_13_double_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("reserved_strings", to="auto", input=["INF", "+INF", "-INF", "NaN", "inf", "+inf", "iNf", "+Inf", "nan", "NAN", "nAn", "2"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_13_reserved_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("whole_strings", to="auto", input=["0", "1", "7", "10", "42", "100", "127"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "uint32", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "uint8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
    model("string", "uint16", values=["ordinary"]),
), ids=str)
def test_cast_13_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("negative_strings", to="auto", input=["-1", "-128", "-10", "5"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
), ids=str)
def test_cast_13_negative_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("long_strings", to="auto", input=["9007199254740993", "9223372036854775807", "4294967296"], runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_13_long_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("unsigned_strings", to="auto", input=["9223372036854775808", "18446744073709551615"], runtime=["input"]).cases(
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_13_unsigned_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("strings_to_bits", to="auto", input=["1", "0", "0", "1", "1"], runtime=["input"]).cases(
    model("string", "bool", advisory=["ordinary"]),
), ids=str)
def test_cast_13_strings_to_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("constant_string", to="auto", input="-1.5e1").cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_cast_13_constant_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("no_strings", to="auto", input=tensor((2, 0), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "float32", values=["ordinary"]),
), ids=str)
def test_cast_13_no_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("string_to_string", to="auto", input=tensor((3, 5), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "string", values=["specials"]),
), ids=str)
def test_cast_13_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("to_strings", to="auto", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=0.125), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
    model("uint32", "string", values=["ordinary"]),
    model("uint64", "string", values=["ordinary"]),
    model("int8", "string", values=["ordinary"]),
    model("uint8", "string", values=["ordinary"]),
    model("int16", "string", values=["ordinary"]),
    model("uint16", "string", values=["ordinary"]),
    model("bool", "string", advisory=["ordinary"]),
), ids=str)
def test_cast_13_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("reserved_to_strings", to="auto", input=["inf", "-inf", "nan", -0.0, 1000], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
), ids=str)
def test_cast_13_reserved_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_13.scenario("large_to_strings", to="auto", input=[100000000.0, -10000000000.0, 2500000000.0], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
), ids=str)
def test_cast_13_large_to_strings(backend, case):
    backend.check(case)


CAST_19 = Operator(
    "Cast",
    19,
    family="cast",
    opsets=(19, 20),
    accuracy="conversion",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.cast_19",
    types=["T1", "T2"],
    attributes={"saturate": "int", "to": "int"},
    defaults={"saturate": 1},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", CAST_19.scenario(to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float64", values=["ordinary", "specials", "edges"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials", "edges"]),
    model("float16", "float32", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float32", values=["ordinary", "specials", "edges"]),
    model("int32", "float32", values=["ordinary", "specials", "edges"]),
    model("int64", "float32", values=["ordinary", "specials", "edges"]),
    model("uint32", "float32", values=["ordinary", "specials", "edges"]),
    model("uint64", "float32", values=["ordinary", "specials", "edges"]),
    model("int8", "float32", values=["ordinary", "specials", "edges"]),
    model("uint8", "float32", values=["ordinary", "specials", "edges"]),
    model("int16", "float32", values=["ordinary", "specials", "edges"]),
    model("uint16", "float32", values=["ordinary", "specials", "edges"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials", "edges"]),
    model("float32", "float16", values=["ordinary", "specials", "edges"]),
    model("float32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "bool", values=["ordinary", "specials", "edges"]),
    model("float64", "float64", values=["ordinary", "specials", "edges"]),
    model("float64", "float16", values=["ordinary", "specials", "edges"]),
    model("float64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "bool", values=["ordinary", "specials", "edges"]),
    model("float16", "float64", values=["ordinary", "specials", "edges"]),
    model("float16", "float16", values=["ordinary", "specials", "edges"]),
    model("float16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "bool", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float64", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "bool", values=["ordinary", "specials", "edges"]),
    model("int32", "float64", values=["ordinary", "specials", "edges"]),
    model("int32", "float16", values=["ordinary", "specials", "edges"]),
    model("int32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int32", "int32", values=["ordinary", "specials", "edges"]),
    model("int32", "int64", values=["ordinary", "specials", "edges"]),
    model("int32", "uint32", values=["ordinary", "specials", "edges"]),
    model("int32", "uint64", values=["ordinary", "specials", "edges"]),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("int32", "uint8", values=["ordinary", "specials", "edges"]),
    model("int32", "int16", values=["ordinary", "specials", "edges"]),
    model("int32", "uint16", values=["ordinary", "specials", "edges"]),
    model("int32", "bool", values=["ordinary", "specials", "edges"]),
    model("int64", "float64", values=["ordinary", "specials", "edges"]),
    model("int64", "float16", values=["ordinary", "specials", "edges"]),
    model("int64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int64", "int32", values=["ordinary", "specials", "edges"]),
    model("int64", "int64", values=["ordinary", "specials", "edges"]),
    model("int64", "uint32", values=["ordinary", "specials", "edges"]),
    model("int64", "uint64", values=["ordinary", "specials", "edges"]),
    model("int64", "int8", values=["ordinary", "specials", "edges"]),
    model("int64", "uint8", values=["ordinary", "specials", "edges"]),
    model("int64", "int16", values=["ordinary", "specials", "edges"]),
    model("int64", "uint16", values=["ordinary", "specials", "edges"]),
    model("int64", "bool", values=["ordinary", "specials", "edges"]),
    model("uint32", "float64", values=["ordinary", "specials", "edges"]),
    model("uint32", "float16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint32", "int32", values=["ordinary", "specials", "edges"]),
    model("uint32", "int64", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint32", "int8", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint32", "int16", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bool", values=["ordinary", "specials", "edges"]),
    model("uint64", "float64", values=["ordinary", "specials", "edges"]),
    model("uint64", "float16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint64", "int32", values=["ordinary", "specials", "edges"]),
    model("uint64", "int64", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint64", "int8", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint64", "int16", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bool", values=["ordinary", "specials", "edges"]),
    model("int8", "float64", values=["ordinary", "specials", "edges"]),
    model("int8", "float16", values=["ordinary", "specials", "edges"]),
    model("int8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int8", "int32", values=["ordinary", "specials", "edges"]),
    model("int8", "int64", values=["ordinary", "specials", "edges"]),
    model("int8", "uint32", values=["ordinary", "specials", "edges"]),
    model("int8", "uint64", values=["ordinary", "specials", "edges"]),
    model("int8", "int8", values=["ordinary", "specials", "edges"]),
    model("int8", "uint8", values=["ordinary", "specials", "edges"]),
    model("int8", "int16", values=["ordinary", "specials", "edges"]),
    model("int8", "uint16", values=["ordinary", "specials", "edges"]),
    model("int8", "bool", values=["ordinary", "specials", "edges"]),
    model("uint8", "float64", values=["ordinary", "specials", "edges"]),
    model("uint8", "float16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint8", "int32", values=["ordinary", "specials", "edges"]),
    model("uint8", "int64", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint8", "int8", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint8", "int16", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bool", values=["ordinary", "specials", "edges"]),
    model("int16", "float64", values=["ordinary", "specials", "edges"]),
    model("int16", "float16", values=["ordinary", "specials", "edges"]),
    model("int16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int16", "int32", values=["ordinary", "specials", "edges"]),
    model("int16", "int64", values=["ordinary", "specials", "edges"]),
    model("int16", "uint32", values=["ordinary", "specials", "edges"]),
    model("int16", "uint64", values=["ordinary", "specials", "edges"]),
    model("int16", "int8", values=["ordinary", "specials", "edges"]),
    model("int16", "uint8", values=["ordinary", "specials", "edges"]),
    model("int16", "int16", values=["ordinary", "specials", "edges"]),
    model("int16", "uint16", values=["ordinary", "specials", "edges"]),
    model("int16", "bool", values=["ordinary", "specials", "edges"]),
    model("uint16", "float64", values=["ordinary", "specials", "edges"]),
    model("uint16", "float16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint16", "int32", values=["ordinary", "specials", "edges"]),
    model("uint16", "int64", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint16", "int8", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint16", "int16", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bool", values=["ordinary", "specials", "edges"]),
    model("bool", "float64", values=["ordinary"]),
    model("bool", "float16", values=["ordinary"]),
    model("bool", "bfloat16", values=["ordinary"]),
    model("bool", "int32", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("bool", "uint32", values=["ordinary"]),
    model("bool", "uint64", values=["ordinary"]),
    model("bool", "int8", values=["ordinary"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "int16", values=["ordinary"]),
    model("bool", "uint16", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float64", input=(), values=["ordinary", "specials"]),
    model("float32", "float64", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", opset=20, values=["ordinary"]),
), ids=str)
def test_cast_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("narrow_float_attributes", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float32", values=["specials"]),
    model("float64", "float32", saturate=0, values=["specials"]),
    model("float64", "float32", saturate=1, values=["specials"]),
    model("float64", "float64", values=["specials"]),
    model("float64", "float64", saturate=0, values=["specials"]),
    model("float64", "float64", saturate=1, values=["specials"]),
    model("float64", "float16", values=["specials"]),
    model("float64", "float16", saturate=0, values=["specials"]),
    model("float64", "float16", saturate=1, values=["specials"]),
    model("float64", "bfloat16", values=["specials"]),
    model("float64", "bfloat16", saturate=0, values=["specials"]),
    model("float64", "bfloat16", saturate=1, values=["specials"]),
    model("float64", "int32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "bool", values=["specials"]),
    model("float64", "bool", saturate=0, values=["specials"]),
    model("float64", "bool", saturate=1, values=["specials"]),
), ids=str)
def test_cast_19_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("from_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
), ids=str)
def test_cast_19_from_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
), ids=str)
def test_cast_19_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("plain_strings", to="auto", input=[["3.14", "1000", "0", "-0.0", "-2.5"], ["100.5", "0.1", "0.000123", "-7", "314.15926"], ["0.47892547", "3.141592653589793", "65504", "1.00", "0.333333333333333333333333333333"]], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_19_plain_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("scientific_strings", to="auto", input=["1e-3", "1E4", "2.5e2", "-1.25E-1", "6.02e+3", "1e0", "125e-3", "1e-04"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_19_scientific_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("far_strings", to="auto", input=["1e-5", "1E8", "3e38", "-1.2e-38", "16777217", "100000000000000000000000", "-36893488147419103232"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_19_far_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("double_strings", to="auto", input=["1e300", "-1.7976931348623157e308", "3e-308", "9007199254740991"], runtime=["input"]).cases(
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_cast_19_double_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("reserved_strings", to="auto", input=["INF", "+INF", "-INF", "NaN", "inf", "+inf", "iNf", "+Inf", "nan", "NAN", "nAn", "2"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_19_reserved_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("whole_strings", to="auto", input=["0", "1", "7", "10", "42", "100", "127"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "uint32", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "uint8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
    model("string", "uint16", values=["ordinary"]),
), ids=str)
def test_cast_19_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("negative_strings", to="auto", input=["-1", "-128", "-10", "5"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
), ids=str)
def test_cast_19_negative_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("long_strings", to="auto", input=["9007199254740993", "9223372036854775807", "4294967296"], runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_19_long_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("unsigned_strings", to="auto", input=["9223372036854775808", "18446744073709551615"], runtime=["input"]).cases(
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_19_unsigned_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("strings_to_narrow_float", to="auto", input=["0.5", "1", "2.0", "4e0", "5E-1"], runtime=["input"]).cases(
    model("string", "float8e4m3fn", values=["ordinary"]),
    model("string", "float8e4m3fnuz", values=["ordinary"]),
    model("string", "float8e5m2", values=["ordinary"]),
    model("string", "float8e5m2fnuz", values=["ordinary"]),
), ids=str)
def test_cast_19_strings_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("strings_to_bits", to="auto", input=["1", "0", "0", "1", "1"], runtime=["input"]).cases(
    model("string", "bool", advisory=["ordinary"]),
), ids=str)
def test_cast_19_strings_to_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("constant_string", to="auto", input="-1.5e1").cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_cast_19_constant_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("no_strings", to="auto", input=tensor((2, 0), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "float32", values=["ordinary"]),
), ids=str)
def test_cast_19_no_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("string_to_string", to="auto", input=tensor((3, 5), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "string", values=["specials"]),
), ids=str)
def test_cast_19_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("to_strings", to="auto", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=0.125), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
    model("uint32", "string", values=["ordinary"]),
    model("uint64", "string", values=["ordinary"]),
    model("int8", "string", values=["ordinary"]),
    model("uint8", "string", values=["ordinary"]),
    model("int16", "string", values=["ordinary"]),
    model("uint16", "string", values=["ordinary"]),
    model("bool", "string", advisory=["ordinary"]),
), ids=str)
def test_cast_19_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("reserved_to_strings", to="auto", input=["inf", "-inf", "nan", -0.0, 1000], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
), ids=str)
def test_cast_19_reserved_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_19.scenario("large_to_strings", to="auto", input=[100000000.0, -10000000000.0, 2500000000.0], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
), ids=str)
def test_cast_19_large_to_strings(backend, case):
    backend.check(case)


CAST_21 = Operator(
    "Cast",
    21,
    family="cast",
    opsets=(21, 22),
    accuracy="conversion",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.cast_19",
    types=["T1", "T2"],
    attributes={"saturate": "int", "to": "int"},
    defaults={"saturate": 1},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", CAST_21.scenario(to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float64", values=["ordinary", "specials", "edges"], smoke=True),
    model("float32", "float64", runs=2, values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials", "edges"]),
    model("float16", "float32", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float32", values=["ordinary", "specials", "edges"]),
    model("int32", "float32", values=["ordinary", "specials", "edges"]),
    model("int64", "float32", values=["ordinary", "specials", "edges"]),
    model("uint32", "float32", values=["ordinary", "specials", "edges"]),
    model("uint64", "float32", values=["ordinary", "specials", "edges"]),
    model("int8", "float32", values=["ordinary", "specials", "edges"]),
    model("uint8", "float32", values=["ordinary", "specials", "edges"]),
    model("int16", "float32", values=["ordinary", "specials", "edges"]),
    model("uint16", "float32", values=["ordinary", "specials", "edges"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials", "edges"]),
    model("float32", "float16", values=["ordinary", "specials", "edges"]),
    model("float32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "bool", values=["ordinary", "specials", "edges"]),
    model("float64", "float64", values=["ordinary", "specials", "edges"]),
    model("float64", "float16", values=["ordinary", "specials", "edges"]),
    model("float64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "bool", values=["ordinary", "specials", "edges"]),
    model("float16", "float64", values=["ordinary", "specials", "edges"]),
    model("float16", "float16", values=["ordinary", "specials", "edges"]),
    model("float16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "bool", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float64", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "bool", values=["ordinary", "specials", "edges"]),
    model("int32", "float64", values=["ordinary", "specials", "edges"]),
    model("int32", "float16", values=["ordinary", "specials", "edges"]),
    model("int32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int32", "int32", values=["ordinary", "specials", "edges"]),
    model("int32", "int64", values=["ordinary", "specials", "edges"]),
    model("int32", "uint32", values=["ordinary", "specials", "edges"]),
    model("int32", "uint64", values=["ordinary", "specials", "edges"]),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("int32", "uint8", values=["ordinary", "specials", "edges"]),
    model("int32", "int16", values=["ordinary", "specials", "edges"]),
    model("int32", "uint16", values=["ordinary", "specials", "edges"]),
    model("int32", "bool", values=["ordinary", "specials", "edges"]),
    model("int64", "float64", values=["ordinary", "specials", "edges"]),
    model("int64", "float16", values=["ordinary", "specials", "edges"]),
    model("int64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int64", "int32", values=["ordinary", "specials", "edges"]),
    model("int64", "int64", values=["ordinary", "specials", "edges"]),
    model("int64", "uint32", values=["ordinary", "specials", "edges"]),
    model("int64", "uint64", values=["ordinary", "specials", "edges"]),
    model("int64", "int8", values=["ordinary", "specials", "edges"]),
    model("int64", "uint8", values=["ordinary", "specials", "edges"]),
    model("int64", "int16", values=["ordinary", "specials", "edges"]),
    model("int64", "uint16", values=["ordinary", "specials", "edges"]),
    model("int64", "bool", values=["ordinary", "specials", "edges"]),
    model("uint32", "float64", values=["ordinary", "specials", "edges"]),
    model("uint32", "float16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint32", "int32", values=["ordinary", "specials", "edges"]),
    model("uint32", "int64", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint32", "int8", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint32", "int16", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bool", values=["ordinary", "specials", "edges"]),
    model("uint64", "float64", values=["ordinary", "specials", "edges"]),
    model("uint64", "float16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint64", "int32", values=["ordinary", "specials", "edges"]),
    model("uint64", "int64", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint64", "int8", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint64", "int16", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bool", values=["ordinary", "specials", "edges"]),
    model("int8", "float64", values=["ordinary", "specials", "edges"]),
    model("int8", "float16", values=["ordinary", "specials", "edges"]),
    model("int8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int8", "int32", values=["ordinary", "specials", "edges"]),
    model("int8", "int64", values=["ordinary", "specials", "edges"]),
    model("int8", "uint32", values=["ordinary", "specials", "edges"]),
    model("int8", "uint64", values=["ordinary", "specials", "edges"]),
    model("int8", "int8", values=["ordinary", "specials", "edges"]),
    model("int8", "uint8", values=["ordinary", "specials", "edges"]),
    model("int8", "int16", values=["ordinary", "specials", "edges"]),
    model("int8", "uint16", values=["ordinary", "specials", "edges"]),
    model("int8", "bool", values=["ordinary", "specials", "edges"]),
    model("uint8", "float64", values=["ordinary", "specials", "edges"]),
    model("uint8", "float16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint8", "int32", values=["ordinary", "specials", "edges"]),
    model("uint8", "int64", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint8", "int8", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint8", "int16", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bool", values=["ordinary", "specials", "edges"]),
    model("int16", "float64", values=["ordinary", "specials", "edges"]),
    model("int16", "float16", values=["ordinary", "specials", "edges"]),
    model("int16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int16", "int32", values=["ordinary", "specials", "edges"]),
    model("int16", "int64", values=["ordinary", "specials", "edges"]),
    model("int16", "uint32", values=["ordinary", "specials", "edges"]),
    model("int16", "uint64", values=["ordinary", "specials", "edges"]),
    model("int16", "int8", values=["ordinary", "specials", "edges"]),
    model("int16", "uint8", values=["ordinary", "specials", "edges"]),
    model("int16", "int16", values=["ordinary", "specials", "edges"]),
    model("int16", "uint16", values=["ordinary", "specials", "edges"]),
    model("int16", "bool", values=["ordinary", "specials", "edges"]),
    model("uint16", "float64", values=["ordinary", "specials", "edges"]),
    model("uint16", "float16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint16", "int32", values=["ordinary", "specials", "edges"]),
    model("uint16", "int64", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint16", "int8", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint16", "int16", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bool", values=["ordinary", "specials", "edges"]),
    model("bool", "float64", values=["ordinary"]),
    model("bool", "float16", values=["ordinary"]),
    model("bool", "bfloat16", values=["ordinary"]),
    model("bool", "int32", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("bool", "uint32", values=["ordinary"]),
    model("bool", "uint64", values=["ordinary"]),
    model("bool", "int8", values=["ordinary"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "int16", values=["ordinary"]),
    model("bool", "uint16", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float64", input=(), values=["ordinary", "specials"]),
    model("float32", "float64", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "float64", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", opset=22, values=["ordinary"]),
    model("float16", "float32", constant=["input"], values=["ordinary"]),
    model("float32", "float64", input=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", "float64", input=(67, 1031), values=["ordinary"]),
    model("float32", "float64", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float64", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("int32", "float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float64", spelling="annotated", values=["ordinary"]),
    model("float32", "float64", spelling="subgraph", values=["ordinary"]),
    model("float32", "float64", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", "float64", spelling="unused_input", values=["ordinary"]),
    model("float32", "float64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float64", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", "float64", spelling="overridden", values=["ordinary"]),
    model("float16", "float32", spelling="overridden", values=["ordinary"]),
    model("float32", "float64", spelling="function", values=["ordinary"]),
    model("float32", "float64", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_cast_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("narrow_float_attributes", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float32", values=["specials"]),
    model("float64", "float32", saturate=0, values=["specials"]),
    model("float64", "float32", saturate=1, values=["specials"]),
    model("float64", "float64", values=["specials"]),
    model("float64", "float64", saturate=0, values=["specials"]),
    model("float64", "float64", saturate=1, values=["specials"]),
    model("float64", "float16", values=["specials"]),
    model("float64", "float16", saturate=0, values=["specials"]),
    model("float64", "float16", saturate=1, values=["specials"]),
    model("float64", "bfloat16", values=["specials"]),
    model("float64", "bfloat16", saturate=0, values=["specials"]),
    model("float64", "bfloat16", saturate=1, values=["specials"]),
    model("float64", "int32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "bool", values=["specials"]),
    model("float64", "bool", saturate=0, values=["specials"]),
    model("float64", "bool", saturate=1, values=["specials"]),
), ids=str)
def test_cast_21_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("from_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
), ids=str)
def test_cast_21_from_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
), ids=str)
def test_cast_21_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("to_packed_integer", to="auto", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0)).cases(
    model("float32", "int4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "int4", values=["ordinary", "specials"]),
    model("float32", "uint4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "uint4", values=["ordinary", "specials"]),
), ids=str)
def test_cast_21_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("fractions_to_packed_integer", to="auto", input=tensor((23, 29), range=(0, 1), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "int4", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "uint4", values=["midpoints.defined"], advisory=["midpoints"]),
), ids=str)
def test_cast_21_fractions_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("plain_strings", to="auto", input=[["3.14", "1000", "0", "-0.0", "-2.5"], ["100.5", "0.1", "0.000123", "-7", "314.15926"], ["0.47892547", "3.141592653589793", "65504", "1.00", "0.333333333333333333333333333333"]], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_21_plain_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("scientific_strings", to="auto", input=["1e-3", "1E4", "2.5e2", "-1.25E-1", "6.02e+3", "1e0", "125e-3", "1e-04"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_21_scientific_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("far_strings", to="auto", input=["1e-5", "1E8", "3e38", "-1.2e-38", "16777217", "100000000000000000000000", "-36893488147419103232"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_21_far_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("double_strings", to="auto", input=["1e300", "-1.7976931348623157e308", "3e-308", "9007199254740991"], runtime=["input"]).cases(
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_cast_21_double_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("reserved_strings", to="auto", input=["INF", "+INF", "-INF", "NaN", "inf", "+inf", "iNf", "+Inf", "nan", "NAN", "nAn", "2"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_21_reserved_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("whole_strings", to="auto", input=["0", "1", "7", "10", "42", "100", "127"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "uint32", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "uint8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
    model("string", "uint16", values=["ordinary"]),
), ids=str)
def test_cast_21_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("negative_strings", to="auto", input=["-1", "-128", "-10", "5"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
), ids=str)
def test_cast_21_negative_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("long_strings", to="auto", input=["9007199254740993", "9223372036854775807", "4294967296"], runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_21_long_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("unsigned_strings", to="auto", input=["9223372036854775808", "18446744073709551615"], runtime=["input"]).cases(
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_21_unsigned_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("strings_to_narrow_float", to="auto", input=["0.5", "1", "2.0", "4e0", "5E-1"], runtime=["input"]).cases(
    model("string", "float8e4m3fn", values=["ordinary"]),
    model("string", "float8e4m3fnuz", values=["ordinary"]),
    model("string", "float8e5m2", values=["ordinary"]),
    model("string", "float8e5m2fnuz", values=["ordinary"]),
), ids=str)
def test_cast_21_strings_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("strings_to_bits", to="auto", input=["1", "0", "0", "1", "1"], runtime=["input"]).cases(
    model("string", "bool", advisory=["ordinary"]),
    model("string", "int4", values=["ordinary"]),
    model("string", "uint4", values=["ordinary"]),
), ids=str)
def test_cast_21_strings_to_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("constant_string", to="auto", input="-1.5e1").cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_cast_21_constant_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("no_strings", to="auto", input=tensor((2, 0), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "float32", values=["ordinary"]),
), ids=str)
def test_cast_21_no_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("string_to_string", to="auto", input=tensor((3, 5), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "string", values=["specials"]),
), ids=str)
def test_cast_21_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("to_strings", to="auto", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=0.125), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
    model("uint32", "string", values=["ordinary"]),
    model("uint64", "string", values=["ordinary"]),
    model("int8", "string", values=["ordinary"]),
    model("uint8", "string", values=["ordinary"]),
    model("int16", "string", values=["ordinary"]),
    model("uint16", "string", values=["ordinary"]),
    model("bool", "string", advisory=["ordinary"]),
), ids=str)
def test_cast_21_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("reserved_to_strings", to="auto", input=["inf", "-inf", "nan", -0.0, 1000], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
), ids=str)
def test_cast_21_reserved_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_21.scenario("large_to_strings", to="auto", input=[100000000.0, -10000000000.0, 2500000000.0], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
), ids=str)
def test_cast_21_large_to_strings(backend, case):
    backend.check(case)


CAST_23 = Operator(
    "Cast",
    23,
    family="cast",
    opsets=(23, 23),
    accuracy="conversion",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.cast_19",
    types=["T1", "T2"],
    attributes={"saturate": "int", "to": "int"},
    defaults={"saturate": 1},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", CAST_23.scenario(to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float64", values=["ordinary", "specials", "edges"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials", "edges"]),
    model("float16", "float32", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float32", values=["ordinary", "specials", "edges"]),
    model("int32", "float32", values=["ordinary", "specials", "edges"]),
    model("int64", "float32", values=["ordinary", "specials", "edges"]),
    model("uint32", "float32", values=["ordinary", "specials", "edges"]),
    model("uint64", "float32", values=["ordinary", "specials", "edges"]),
    model("int8", "float32", values=["ordinary", "specials", "edges"]),
    model("uint8", "float32", values=["ordinary", "specials", "edges"]),
    model("int16", "float32", values=["ordinary", "specials", "edges"]),
    model("uint16", "float32", values=["ordinary", "specials", "edges"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials", "edges"]),
    model("float32", "float16", values=["ordinary", "specials", "edges"]),
    model("float32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "bool", values=["ordinary", "specials", "edges"]),
    model("float64", "float64", values=["ordinary", "specials", "edges"]),
    model("float64", "float16", values=["ordinary", "specials", "edges"]),
    model("float64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "bool", values=["ordinary", "specials", "edges"]),
    model("float16", "float64", values=["ordinary", "specials", "edges"]),
    model("float16", "float16", values=["ordinary", "specials", "edges"]),
    model("float16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "bool", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float64", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "bool", values=["ordinary", "specials", "edges"]),
    model("int32", "float64", values=["ordinary", "specials", "edges"]),
    model("int32", "float16", values=["ordinary", "specials", "edges"]),
    model("int32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int32", "int32", values=["ordinary", "specials", "edges"]),
    model("int32", "int64", values=["ordinary", "specials", "edges"]),
    model("int32", "uint32", values=["ordinary", "specials", "edges"]),
    model("int32", "uint64", values=["ordinary", "specials", "edges"]),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("int32", "uint8", values=["ordinary", "specials", "edges"]),
    model("int32", "int16", values=["ordinary", "specials", "edges"]),
    model("int32", "uint16", values=["ordinary", "specials", "edges"]),
    model("int32", "bool", values=["ordinary", "specials", "edges"]),
    model("int64", "float64", values=["ordinary", "specials", "edges"]),
    model("int64", "float16", values=["ordinary", "specials", "edges"]),
    model("int64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int64", "int32", values=["ordinary", "specials", "edges"]),
    model("int64", "int64", values=["ordinary", "specials", "edges"]),
    model("int64", "uint32", values=["ordinary", "specials", "edges"]),
    model("int64", "uint64", values=["ordinary", "specials", "edges"]),
    model("int64", "int8", values=["ordinary", "specials", "edges"]),
    model("int64", "uint8", values=["ordinary", "specials", "edges"]),
    model("int64", "int16", values=["ordinary", "specials", "edges"]),
    model("int64", "uint16", values=["ordinary", "specials", "edges"]),
    model("int64", "bool", values=["ordinary", "specials", "edges"]),
    model("uint32", "float64", values=["ordinary", "specials", "edges"]),
    model("uint32", "float16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint32", "int32", values=["ordinary", "specials", "edges"]),
    model("uint32", "int64", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint32", "int8", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint32", "int16", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bool", values=["ordinary", "specials", "edges"]),
    model("uint64", "float64", values=["ordinary", "specials", "edges"]),
    model("uint64", "float16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint64", "int32", values=["ordinary", "specials", "edges"]),
    model("uint64", "int64", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint64", "int8", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint64", "int16", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bool", values=["ordinary", "specials", "edges"]),
    model("int8", "float64", values=["ordinary", "specials", "edges"]),
    model("int8", "float16", values=["ordinary", "specials", "edges"]),
    model("int8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int8", "int32", values=["ordinary", "specials", "edges"]),
    model("int8", "int64", values=["ordinary", "specials", "edges"]),
    model("int8", "uint32", values=["ordinary", "specials", "edges"]),
    model("int8", "uint64", values=["ordinary", "specials", "edges"]),
    model("int8", "int8", values=["ordinary", "specials", "edges"]),
    model("int8", "uint8", values=["ordinary", "specials", "edges"]),
    model("int8", "int16", values=["ordinary", "specials", "edges"]),
    model("int8", "uint16", values=["ordinary", "specials", "edges"]),
    model("int8", "bool", values=["ordinary", "specials", "edges"]),
    model("uint8", "float64", values=["ordinary", "specials", "edges"]),
    model("uint8", "float16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint8", "int32", values=["ordinary", "specials", "edges"]),
    model("uint8", "int64", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint8", "int8", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint8", "int16", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bool", values=["ordinary", "specials", "edges"]),
    model("int16", "float64", values=["ordinary", "specials", "edges"]),
    model("int16", "float16", values=["ordinary", "specials", "edges"]),
    model("int16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int16", "int32", values=["ordinary", "specials", "edges"]),
    model("int16", "int64", values=["ordinary", "specials", "edges"]),
    model("int16", "uint32", values=["ordinary", "specials", "edges"]),
    model("int16", "uint64", values=["ordinary", "specials", "edges"]),
    model("int16", "int8", values=["ordinary", "specials", "edges"]),
    model("int16", "uint8", values=["ordinary", "specials", "edges"]),
    model("int16", "int16", values=["ordinary", "specials", "edges"]),
    model("int16", "uint16", values=["ordinary", "specials", "edges"]),
    model("int16", "bool", values=["ordinary", "specials", "edges"]),
    model("uint16", "float64", values=["ordinary", "specials", "edges"]),
    model("uint16", "float16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint16", "int32", values=["ordinary", "specials", "edges"]),
    model("uint16", "int64", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint16", "int8", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint16", "int16", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bool", values=["ordinary", "specials", "edges"]),
    model("bool", "float64", values=["ordinary"]),
    model("bool", "float16", values=["ordinary"]),
    model("bool", "bfloat16", values=["ordinary"]),
    model("bool", "int32", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("bool", "uint32", values=["ordinary"]),
    model("bool", "uint64", values=["ordinary"]),
    model("bool", "int8", values=["ordinary"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "int16", values=["ordinary"]),
    model("bool", "uint16", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float64", input=(), values=["ordinary", "specials"]),
    model("float32", "float64", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
), ids=str)
def test_cast_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("narrow_float_attributes", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float32", values=["specials"]),
    model("float64", "float32", saturate=0, values=["specials"]),
    model("float64", "float32", saturate=1, values=["specials"]),
    model("float64", "float64", values=["specials"]),
    model("float64", "float64", saturate=0, values=["specials"]),
    model("float64", "float64", saturate=1, values=["specials"]),
    model("float64", "float16", values=["specials"]),
    model("float64", "float16", saturate=0, values=["specials"]),
    model("float64", "float16", saturate=1, values=["specials"]),
    model("float64", "bfloat16", values=["specials"]),
    model("float64", "bfloat16", saturate=0, values=["specials"]),
    model("float64", "bfloat16", saturate=1, values=["specials"]),
    model("float64", "int32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "bool", values=["specials"]),
    model("float64", "bool", saturate=0, values=["specials"]),
    model("float64", "bool", saturate=1, values=["specials"]),
), ids=str)
def test_cast_23_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("from_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("float4e2m1", "float32", values=["every_value"]),
), ids=str)
def test_cast_23_from_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float4e2m1", values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
    model("float32", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined", "wide.defined"], advisory=["specials", "midpoints", "wide"]),
    model("float32", "float4e2m1", saturate=1, values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
), ids=str)
def test_cast_23_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("other_floats_to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float64", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float64", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e5m2", values=["specials", "midpoints"]),
    model("float64", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float64", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float64", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float16", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2", values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("bfloat16", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
), ids=str)
def test_cast_23_other_floats_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("folded_to_narrow", to="auto", input=tensor((19,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), constant=["input"]).cases(
    model("float32", "float8e4m3fn", values=["specials"]),
    model("float32", "float8e5m2fnuz", values=["specials"]),
    model("float32", "int4", values=["specials.defined"], advisory=["specials"]),
    model("float32", "float4e2m1", values=["specials.defined"], advisory=["specials"]),
    model("float32", "float8e4m3fn", runtime=["input"], values=["specials"]),
), ids=str)
def test_cast_23_folded_to_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("to_packed_integer", to="auto", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0)).cases(
    model("float32", "int4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "int4", values=["ordinary", "specials"]),
    model("float32", "uint4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "uint4", values=["ordinary", "specials"]),
), ids=str)
def test_cast_23_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("fractions_to_packed_integer", to="auto", input=tensor((23, 29), range=(0, 1), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "int4", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "uint4", values=["midpoints.defined"], advisory=["midpoints"]),
), ids=str)
def test_cast_23_fractions_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("plain_strings", to="auto", input=[["3.14", "1000", "0", "-0.0", "-2.5"], ["100.5", "0.1", "0.000123", "-7", "314.15926"], ["0.47892547", "3.141592653589793", "65504", "1.00", "0.333333333333333333333333333333"]], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_23_plain_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("scientific_strings", to="auto", input=["1e-3", "1E4", "2.5e2", "-1.25E-1", "6.02e+3", "1e0", "125e-3", "1e-04"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_23_scientific_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("far_strings", to="auto", input=["1e-5", "1E8", "3e38", "-1.2e-38", "16777217", "100000000000000000000000", "-36893488147419103232"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_23_far_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("double_strings", to="auto", input=["1e300", "-1.7976931348623157e308", "3e-308", "9007199254740991"], runtime=["input"]).cases(
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_cast_23_double_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("reserved_strings", to="auto", input=["INF", "+INF", "-INF", "NaN", "inf", "+inf", "iNf", "+Inf", "nan", "NAN", "nAn", "2"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_23_reserved_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("whole_strings", to="auto", input=["0", "1", "7", "10", "42", "100", "127"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "uint32", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "uint8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
    model("string", "uint16", values=["ordinary"]),
), ids=str)
def test_cast_23_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("negative_strings", to="auto", input=["-1", "-128", "-10", "5"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
), ids=str)
def test_cast_23_negative_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("long_strings", to="auto", input=["9007199254740993", "9223372036854775807", "4294967296"], runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_23_long_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("unsigned_strings", to="auto", input=["9223372036854775808", "18446744073709551615"], runtime=["input"]).cases(
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_23_unsigned_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("strings_to_narrow_float", to="auto", input=["0.5", "1", "2.0", "4e0", "5E-1"], runtime=["input"]).cases(
    model("string", "float8e4m3fn", values=["ordinary"]),
    model("string", "float8e4m3fnuz", values=["ordinary"]),
    model("string", "float8e5m2", values=["ordinary"]),
    model("string", "float8e5m2fnuz", values=["ordinary"]),
    model("string", "float4e2m1", values=["ordinary"]),
), ids=str)
def test_cast_23_strings_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("strings_to_bits", to="auto", input=["1", "0", "0", "1", "1"], runtime=["input"]).cases(
    model("string", "bool", advisory=["ordinary"]),
    model("string", "int4", values=["ordinary"]),
    model("string", "uint4", values=["ordinary"]),
), ids=str)
def test_cast_23_strings_to_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("constant_string", to="auto", input="-1.5e1").cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_cast_23_constant_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("no_strings", to="auto", input=tensor((2, 0), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "float32", values=["ordinary"]),
), ids=str)
def test_cast_23_no_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("string_to_string", to="auto", input=tensor((3, 5), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "string", values=["specials"]),
), ids=str)
def test_cast_23_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("to_strings", to="auto", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=0.125), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
    model("uint32", "string", values=["ordinary"]),
    model("uint64", "string", values=["ordinary"]),
    model("int8", "string", values=["ordinary"]),
    model("uint8", "string", values=["ordinary"]),
    model("int16", "string", values=["ordinary"]),
    model("uint16", "string", values=["ordinary"]),
    model("bool", "string", advisory=["ordinary"]),
), ids=str)
def test_cast_23_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("reserved_to_strings", to="auto", input=["inf", "-inf", "nan", -0.0, 1000], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
), ids=str)
def test_cast_23_reserved_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_23.scenario("large_to_strings", to="auto", input=[100000000.0, -10000000000.0, 2500000000.0], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
), ids=str)
def test_cast_23_large_to_strings(backend, case):
    backend.check(case)


CAST_24 = Operator(
    "Cast",
    24,
    family="cast",
    opsets=(24, 24),
    accuracy="conversion",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.cast_24",
    types=["T1", "T2"],
    attributes={"round_mode": "string", "saturate": "int", "to": "int"},
    defaults={"round_mode": "up", "saturate": 1},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", CAST_24.scenario(to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float64", values=["ordinary", "specials", "edges"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials", "edges"]),
    model("float16", "float32", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float32", values=["ordinary", "specials", "edges"]),
    model("int32", "float32", values=["ordinary", "specials", "edges"]),
    model("int64", "float32", values=["ordinary", "specials", "edges"]),
    model("uint32", "float32", values=["ordinary", "specials", "edges"]),
    model("uint64", "float32", values=["ordinary", "specials", "edges"]),
    model("int8", "float32", values=["ordinary", "specials", "edges"]),
    model("uint8", "float32", values=["ordinary", "specials", "edges"]),
    model("int16", "float32", values=["ordinary", "specials", "edges"]),
    model("uint16", "float32", values=["ordinary", "specials", "edges"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials", "edges"]),
    model("float32", "float16", values=["ordinary", "specials", "edges"]),
    model("float32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "bool", values=["ordinary", "specials", "edges"]),
    model("float64", "float64", values=["ordinary", "specials", "edges"]),
    model("float64", "float16", values=["ordinary", "specials", "edges"]),
    model("float64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "bool", values=["ordinary", "specials", "edges"]),
    model("float16", "float64", values=["ordinary", "specials", "edges"]),
    model("float16", "float16", values=["ordinary", "specials", "edges"]),
    model("float16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "bool", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float64", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "bool", values=["ordinary", "specials", "edges"]),
    model("int32", "float64", values=["ordinary", "specials", "edges"]),
    model("int32", "float16", values=["ordinary", "specials", "edges"]),
    model("int32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int32", "int32", values=["ordinary", "specials", "edges"]),
    model("int32", "int64", values=["ordinary", "specials", "edges"]),
    model("int32", "uint32", values=["ordinary", "specials", "edges"]),
    model("int32", "uint64", values=["ordinary", "specials", "edges"]),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("int32", "uint8", values=["ordinary", "specials", "edges"]),
    model("int32", "int16", values=["ordinary", "specials", "edges"]),
    model("int32", "uint16", values=["ordinary", "specials", "edges"]),
    model("int32", "bool", values=["ordinary", "specials", "edges"]),
    model("int64", "float64", values=["ordinary", "specials", "edges"]),
    model("int64", "float16", values=["ordinary", "specials", "edges"]),
    model("int64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int64", "int32", values=["ordinary", "specials", "edges"]),
    model("int64", "int64", values=["ordinary", "specials", "edges"]),
    model("int64", "uint32", values=["ordinary", "specials", "edges"]),
    model("int64", "uint64", values=["ordinary", "specials", "edges"]),
    model("int64", "int8", values=["ordinary", "specials", "edges"]),
    model("int64", "uint8", values=["ordinary", "specials", "edges"]),
    model("int64", "int16", values=["ordinary", "specials", "edges"]),
    model("int64", "uint16", values=["ordinary", "specials", "edges"]),
    model("int64", "bool", values=["ordinary", "specials", "edges"]),
    model("uint32", "float64", values=["ordinary", "specials", "edges"]),
    model("uint32", "float16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint32", "int32", values=["ordinary", "specials", "edges"]),
    model("uint32", "int64", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint32", "int8", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint32", "int16", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bool", values=["ordinary", "specials", "edges"]),
    model("uint64", "float64", values=["ordinary", "specials", "edges"]),
    model("uint64", "float16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint64", "int32", values=["ordinary", "specials", "edges"]),
    model("uint64", "int64", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint64", "int8", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint64", "int16", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bool", values=["ordinary", "specials", "edges"]),
    model("int8", "float64", values=["ordinary", "specials", "edges"]),
    model("int8", "float16", values=["ordinary", "specials", "edges"]),
    model("int8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int8", "int32", values=["ordinary", "specials", "edges"]),
    model("int8", "int64", values=["ordinary", "specials", "edges"]),
    model("int8", "uint32", values=["ordinary", "specials", "edges"]),
    model("int8", "uint64", values=["ordinary", "specials", "edges"]),
    model("int8", "int8", values=["ordinary", "specials", "edges"]),
    model("int8", "uint8", values=["ordinary", "specials", "edges"]),
    model("int8", "int16", values=["ordinary", "specials", "edges"]),
    model("int8", "uint16", values=["ordinary", "specials", "edges"]),
    model("int8", "bool", values=["ordinary", "specials", "edges"]),
    model("uint8", "float64", values=["ordinary", "specials", "edges"]),
    model("uint8", "float16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint8", "int32", values=["ordinary", "specials", "edges"]),
    model("uint8", "int64", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint8", "int8", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint8", "int16", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bool", values=["ordinary", "specials", "edges"]),
    model("int16", "float64", values=["ordinary", "specials", "edges"]),
    model("int16", "float16", values=["ordinary", "specials", "edges"]),
    model("int16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int16", "int32", values=["ordinary", "specials", "edges"]),
    model("int16", "int64", values=["ordinary", "specials", "edges"]),
    model("int16", "uint32", values=["ordinary", "specials", "edges"]),
    model("int16", "uint64", values=["ordinary", "specials", "edges"]),
    model("int16", "int8", values=["ordinary", "specials", "edges"]),
    model("int16", "uint8", values=["ordinary", "specials", "edges"]),
    model("int16", "int16", values=["ordinary", "specials", "edges"]),
    model("int16", "uint16", values=["ordinary", "specials", "edges"]),
    model("int16", "bool", values=["ordinary", "specials", "edges"]),
    model("uint16", "float64", values=["ordinary", "specials", "edges"]),
    model("uint16", "float16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint16", "int32", values=["ordinary", "specials", "edges"]),
    model("uint16", "int64", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint16", "int8", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint16", "int16", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bool", values=["ordinary", "specials", "edges"]),
    model("bool", "float64", values=["ordinary"]),
    model("bool", "float16", values=["ordinary"]),
    model("bool", "bfloat16", values=["ordinary"]),
    model("bool", "int32", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("bool", "uint32", values=["ordinary"]),
    model("bool", "uint64", values=["ordinary"]),
    model("bool", "int8", values=["ordinary"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "int16", values=["ordinary"]),
    model("bool", "uint16", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float64", input=(), values=["ordinary", "specials"]),
    model("float32", "float64", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", round_mode="no_such_value", values=["invalid"], broken_rule="round_mode is one of the values that the text lists", output_ranks={"output": 2}),
), ids=str)
def test_cast_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("narrow_float_attributes", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float32", values=["specials"]),
    model("float64", "float32", saturate=0, values=["specials"]),
    model("float64", "float32", saturate=1, values=["specials"]),
    model("float64", "float32", round_mode="up", values=["specials"]),
    model("float64", "float32", round_mode="down", values=["specials"]),
    model("float64", "float32", round_mode="nearest", values=["specials"]),
    model("float64", "float64", values=["specials"]),
    model("float64", "float64", saturate=0, values=["specials"]),
    model("float64", "float64", saturate=1, values=["specials"]),
    model("float64", "float64", round_mode="up", values=["specials"]),
    model("float64", "float64", round_mode="down", values=["specials"]),
    model("float64", "float64", round_mode="nearest", values=["specials"]),
    model("float64", "float16", values=["specials"]),
    model("float64", "float16", saturate=0, values=["specials"]),
    model("float64", "float16", saturate=1, values=["specials"]),
    model("float64", "float16", round_mode="up", values=["specials"]),
    model("float64", "float16", round_mode="down", values=["specials"]),
    model("float64", "float16", round_mode="nearest", values=["specials"]),
    model("float64", "bfloat16", values=["specials"]),
    model("float64", "bfloat16", saturate=0, values=["specials"]),
    model("float64", "bfloat16", saturate=1, values=["specials"]),
    model("float64", "bfloat16", round_mode="up", values=["specials"]),
    model("float64", "bfloat16", round_mode="down", values=["specials"]),
    model("float64", "bfloat16", round_mode="nearest", values=["specials"]),
    model("float64", "int32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "bool", values=["specials"]),
    model("float64", "bool", saturate=0, values=["specials"]),
    model("float64", "bool", saturate=1, values=["specials"]),
    model("float64", "bool", round_mode="up", values=["specials"]),
    model("float64", "bool", round_mode="down", values=["specials"]),
    model("float64", "bool", round_mode="nearest", values=["specials"]),
    model("float64", "float32", saturate=0, round_mode="up", values=["specials"]),
    model("float64", "float32", saturate=0, round_mode="down", values=["specials"]),
    model("float64", "float32", saturate=0, round_mode="nearest", values=["specials"]),
    model("float64", "float32", saturate=1, round_mode="up", values=["specials"]),
    model("float64", "float32", saturate=1, round_mode="down", values=["specials"]),
    model("float64", "float32", saturate=1, round_mode="nearest", values=["specials"]),
), ids=str)
def test_cast_24_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("from_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("float8e8m0", "float32", values=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("float4e2m1", "float32", values=["every_value"]),
), ids=str)
def test_cast_24_from_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float4e2m1", values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
    model("float32", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined", "wide.defined"], advisory=["specials", "midpoints", "wide"]),
    model("float32", "float4e2m1", saturate=1, values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
), ids=str)
def test_cast_24_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("other_floats_to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float64", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float64", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e5m2", values=["specials", "midpoints"]),
    model("float64", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float64", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float64", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float16", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2", values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("bfloat16", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
), ids=str)
def test_cast_24_other_floats_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("round_mode_ignored", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), round_mode="down").cases(
    model("float32", "float8e4m3fn", values=["midpoints"]),
    model("float32", "float4e2m1", values=["midpoints"]),
), ids=str)
def test_cast_24_round_mode_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("folded_to_narrow", to="auto", input=tensor((19,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), constant=["input"]).cases(
    model("float32", "float8e4m3fn", values=["specials"]),
    model("float32", "float8e5m2fnuz", values=["specials"]),
    model("float32", "float8e8m0", values=["specials.defined"], advisory=["specials"]),
    model("float32", "int4", values=["specials.defined"], advisory=["specials"]),
    model("float32", "float4e2m1", values=["specials.defined"], advisory=["specials"]),
    model("float32", "float8e4m3fn", runtime=["input"], values=["specials"]),
), ids=str)
def test_cast_24_folded_to_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("to_e8m0", to="auto", input=tensor((1031,), range=(0.01, 100), edges=[0.0001220703125, 0.00018310546875, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 1024, 1536, 32768, 49152])).cases(
    model("float32", "float8e8m0", values=["ordinary", "edges"]),
    model("float32", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("float32", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("float32", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
), ids=str)
def test_cast_24_to_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("integers_to_e8m0", to="auto", input=tensor((23, 29), range=(1, 100), edges=[1, 2, 3, 5, 6, 7, 128, 191, 192, 255, 16777217, 50331647, 2147483647, 9007199254740993, 27021597764222975, 9223372036854775807])).cases(
    model("int32", "float8e8m0", values=["ordinary", "edges"]),
    model("int32", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("int32", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("int64", "float8e8m0", values=["ordinary", "edges"]),
    model("int64", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("int64", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("uint8", "float8e8m0", values=["ordinary", "edges"]),
    model("uint8", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("uint8", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
), ids=str)
def test_cast_24_integers_to_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("limits_of_e8m0", to="auto", input=tensor((1031,), range=(0.01, 100), edges=[0, 2.938735877055719e-39, 5.877471754111438e-39, 1.1754943508222875e-38, 1.7014118346046923e+38, 3e+38])).cases(
    model("float32", "float8e8m0", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float32", "float8e8m0", saturate=1, round_mode="up", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float32", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float64", "float8e8m0", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float64", "float8e8m0", saturate=1, round_mode="up", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float64", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("bfloat16", "float8e8m0", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("bfloat16", "float8e8m0", saturate=1, round_mode="up", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("bfloat16", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
), ids=str)
def test_cast_24_limits_of_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("untabled_e8m0", to="auto", input=tensor((1031,), range=(0.01, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float8e8m0", saturate=1, round_mode="down", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "float8e8m0", saturate=1, round_mode="nearest", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "float8e8m0", saturate=0, round_mode="up", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "float8e8m0", saturate=0, round_mode="down", values=["midpoints.defined"], advisory=["midpoints"]),
), ids=str)
def test_cast_24_untabled_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("to_packed_integer", to="auto", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0)).cases(
    model("float32", "int4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "int4", values=["ordinary", "specials"]),
    model("float32", "uint4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "uint4", values=["ordinary", "specials"]),
), ids=str)
def test_cast_24_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("fractions_to_packed_integer", to="auto", input=tensor((23, 29), range=(0, 1), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "int4", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "uint4", values=["midpoints.defined"], advisory=["midpoints"]),
), ids=str)
def test_cast_24_fractions_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("plain_strings", to="auto", input=[["3.14", "1000", "0", "-0.0", "-2.5"], ["100.5", "0.1", "0.000123", "-7", "314.15926"], ["0.47892547", "3.141592653589793", "65504", "1.00", "0.333333333333333333333333333333"]], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_24_plain_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("scientific_strings", to="auto", input=["1e-3", "1E4", "2.5e2", "-1.25E-1", "6.02e+3", "1e0", "125e-3", "1e-04"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_24_scientific_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("far_strings", to="auto", input=["1e-5", "1E8", "3e38", "-1.2e-38", "16777217", "100000000000000000000000", "-36893488147419103232"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_24_far_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("double_strings", to="auto", input=["1e300", "-1.7976931348623157e308", "3e-308", "9007199254740991"], runtime=["input"]).cases(
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_cast_24_double_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("reserved_strings", to="auto", input=["INF", "+INF", "-INF", "NaN", "inf", "+inf", "iNf", "+Inf", "nan", "NAN", "nAn", "2"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_24_reserved_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("whole_strings", to="auto", input=["0", "1", "7", "10", "42", "100", "127"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "uint32", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "uint8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
    model("string", "uint16", values=["ordinary"]),
), ids=str)
def test_cast_24_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("negative_strings", to="auto", input=["-1", "-128", "-10", "5"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
), ids=str)
def test_cast_24_negative_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("long_strings", to="auto", input=["9007199254740993", "9223372036854775807", "4294967296"], runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_24_long_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("unsigned_strings", to="auto", input=["9223372036854775808", "18446744073709551615"], runtime=["input"]).cases(
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_24_unsigned_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("strings_to_narrow_float", to="auto", input=["0.5", "1", "2.0", "4e0", "5E-1"], runtime=["input"]).cases(
    model("string", "float8e4m3fn", values=["ordinary"]),
    model("string", "float8e4m3fnuz", values=["ordinary"]),
    model("string", "float8e5m2", values=["ordinary"]),
    model("string", "float8e5m2fnuz", values=["ordinary"]),
    model("string", "float8e8m0", values=["ordinary"]),
    model("string", "float4e2m1", values=["ordinary"]),
), ids=str)
def test_cast_24_strings_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("strings_to_bits", to="auto", input=["1", "0", "0", "1", "1"], runtime=["input"]).cases(
    model("string", "bool", advisory=["ordinary"]),
    model("string", "int4", values=["ordinary"]),
    model("string", "uint4", values=["ordinary"]),
), ids=str)
def test_cast_24_strings_to_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("constant_string", to="auto", input="-1.5e1").cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_cast_24_constant_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("no_strings", to="auto", input=tensor((2, 0), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "float32", values=["ordinary"]),
), ids=str)
def test_cast_24_no_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("string_to_string", to="auto", input=tensor((3, 5), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "string", values=["specials"]),
), ids=str)
def test_cast_24_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("to_strings", to="auto", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=0.125), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
    model("uint32", "string", values=["ordinary"]),
    model("uint64", "string", values=["ordinary"]),
    model("int8", "string", values=["ordinary"]),
    model("uint8", "string", values=["ordinary"]),
    model("int16", "string", values=["ordinary"]),
    model("uint16", "string", values=["ordinary"]),
    model("bool", "string", advisory=["ordinary"]),
), ids=str)
def test_cast_24_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("reserved_to_strings", to="auto", input=["inf", "-inf", "nan", -0.0, 1000], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
), ids=str)
def test_cast_24_reserved_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_24.scenario("large_to_strings", to="auto", input=[100000000.0, -10000000000.0, 2500000000.0], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
), ids=str)
def test_cast_24_large_to_strings(backend, case):
    backend.check(case)


CAST_25 = Operator(
    "Cast",
    25,
    family="cast",
    opsets=(25, 27),
    accuracy="conversion",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.cast_24",
    types=["T1", "T2"],
    attributes={"round_mode": "string", "saturate": "int", "to": "int"},
    defaults={"round_mode": "up", "saturate": 1},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", CAST_25.scenario(to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float64", values=["ordinary", "specials", "edges"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials", "edges"]),
    model("float16", "float32", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float32", values=["ordinary", "specials", "edges"]),
    model("int32", "float32", values=["ordinary", "specials", "edges"]),
    model("int64", "float32", values=["ordinary", "specials", "edges"]),
    model("uint32", "float32", values=["ordinary", "specials", "edges"]),
    model("uint64", "float32", values=["ordinary", "specials", "edges"]),
    model("int8", "float32", values=["ordinary", "specials", "edges"]),
    model("uint8", "float32", values=["ordinary", "specials", "edges"]),
    model("int16", "float32", values=["ordinary", "specials", "edges"]),
    model("uint16", "float32", values=["ordinary", "specials", "edges"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials", "edges"]),
    model("float32", "float16", values=["ordinary", "specials", "edges"]),
    model("float32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "bool", values=["ordinary", "specials", "edges"]),
    model("float64", "float64", values=["ordinary", "specials", "edges"]),
    model("float64", "float16", values=["ordinary", "specials", "edges"]),
    model("float64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "bool", values=["ordinary", "specials", "edges"]),
    model("float16", "float64", values=["ordinary", "specials", "edges"]),
    model("float16", "float16", values=["ordinary", "specials", "edges"]),
    model("float16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "bool", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float64", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "bool", values=["ordinary", "specials", "edges"]),
    model("int32", "float64", values=["ordinary", "specials", "edges"]),
    model("int32", "float16", values=["ordinary", "specials", "edges"]),
    model("int32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int32", "int32", values=["ordinary", "specials", "edges"]),
    model("int32", "int64", values=["ordinary", "specials", "edges"]),
    model("int32", "uint32", values=["ordinary", "specials", "edges"]),
    model("int32", "uint64", values=["ordinary", "specials", "edges"]),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("int32", "uint8", values=["ordinary", "specials", "edges"]),
    model("int32", "int16", values=["ordinary", "specials", "edges"]),
    model("int32", "uint16", values=["ordinary", "specials", "edges"]),
    model("int32", "bool", values=["ordinary", "specials", "edges"]),
    model("int64", "float64", values=["ordinary", "specials", "edges"]),
    model("int64", "float16", values=["ordinary", "specials", "edges"]),
    model("int64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int64", "int32", values=["ordinary", "specials", "edges"]),
    model("int64", "int64", values=["ordinary", "specials", "edges"]),
    model("int64", "uint32", values=["ordinary", "specials", "edges"]),
    model("int64", "uint64", values=["ordinary", "specials", "edges"]),
    model("int64", "int8", values=["ordinary", "specials", "edges"]),
    model("int64", "uint8", values=["ordinary", "specials", "edges"]),
    model("int64", "int16", values=["ordinary", "specials", "edges"]),
    model("int64", "uint16", values=["ordinary", "specials", "edges"]),
    model("int64", "bool", values=["ordinary", "specials", "edges"]),
    model("uint32", "float64", values=["ordinary", "specials", "edges"]),
    model("uint32", "float16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint32", "int32", values=["ordinary", "specials", "edges"]),
    model("uint32", "int64", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint32", "int8", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint32", "int16", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bool", values=["ordinary", "specials", "edges"]),
    model("uint64", "float64", values=["ordinary", "specials", "edges"]),
    model("uint64", "float16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint64", "int32", values=["ordinary", "specials", "edges"]),
    model("uint64", "int64", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint64", "int8", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint64", "int16", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bool", values=["ordinary", "specials", "edges"]),
    model("int8", "float64", values=["ordinary", "specials", "edges"]),
    model("int8", "float16", values=["ordinary", "specials", "edges"]),
    model("int8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int8", "int32", values=["ordinary", "specials", "edges"]),
    model("int8", "int64", values=["ordinary", "specials", "edges"]),
    model("int8", "uint32", values=["ordinary", "specials", "edges"]),
    model("int8", "uint64", values=["ordinary", "specials", "edges"]),
    model("int8", "int8", values=["ordinary", "specials", "edges"]),
    model("int8", "uint8", values=["ordinary", "specials", "edges"]),
    model("int8", "int16", values=["ordinary", "specials", "edges"]),
    model("int8", "uint16", values=["ordinary", "specials", "edges"]),
    model("int8", "bool", values=["ordinary", "specials", "edges"]),
    model("uint8", "float64", values=["ordinary", "specials", "edges"]),
    model("uint8", "float16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint8", "int32", values=["ordinary", "specials", "edges"]),
    model("uint8", "int64", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint8", "int8", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint8", "int16", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bool", values=["ordinary", "specials", "edges"]),
    model("int16", "float64", values=["ordinary", "specials", "edges"]),
    model("int16", "float16", values=["ordinary", "specials", "edges"]),
    model("int16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int16", "int32", values=["ordinary", "specials", "edges"]),
    model("int16", "int64", values=["ordinary", "specials", "edges"]),
    model("int16", "uint32", values=["ordinary", "specials", "edges"]),
    model("int16", "uint64", values=["ordinary", "specials", "edges"]),
    model("int16", "int8", values=["ordinary", "specials", "edges"]),
    model("int16", "uint8", values=["ordinary", "specials", "edges"]),
    model("int16", "int16", values=["ordinary", "specials", "edges"]),
    model("int16", "uint16", values=["ordinary", "specials", "edges"]),
    model("int16", "bool", values=["ordinary", "specials", "edges"]),
    model("uint16", "float64", values=["ordinary", "specials", "edges"]),
    model("uint16", "float16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint16", "int32", values=["ordinary", "specials", "edges"]),
    model("uint16", "int64", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint16", "int8", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint16", "int16", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bool", values=["ordinary", "specials", "edges"]),
    model("bool", "float64", values=["ordinary"]),
    model("bool", "float16", values=["ordinary"]),
    model("bool", "bfloat16", values=["ordinary"]),
    model("bool", "int32", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("bool", "uint32", values=["ordinary"]),
    model("bool", "uint64", values=["ordinary"]),
    model("bool", "int8", values=["ordinary"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "int16", values=["ordinary"]),
    model("bool", "uint16", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float64", input=(), values=["ordinary", "specials"]),
    model("float32", "float64", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", opset=26, values=["ordinary"]),
    model("float32", "float64", opset=27, values=["ordinary"]),
), ids=str)
def test_cast_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("narrow_float_attributes", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float32", values=["specials"]),
    model("float64", "float32", saturate=0, values=["specials"]),
    model("float64", "float32", saturate=1, values=["specials"]),
    model("float64", "float32", round_mode="up", values=["specials"]),
    model("float64", "float32", round_mode="down", values=["specials"]),
    model("float64", "float32", round_mode="nearest", values=["specials"]),
    model("float64", "float64", values=["specials"]),
    model("float64", "float64", saturate=0, values=["specials"]),
    model("float64", "float64", saturate=1, values=["specials"]),
    model("float64", "float64", round_mode="up", values=["specials"]),
    model("float64", "float64", round_mode="down", values=["specials"]),
    model("float64", "float64", round_mode="nearest", values=["specials"]),
    model("float64", "float16", values=["specials"]),
    model("float64", "float16", saturate=0, values=["specials"]),
    model("float64", "float16", saturate=1, values=["specials"]),
    model("float64", "float16", round_mode="up", values=["specials"]),
    model("float64", "float16", round_mode="down", values=["specials"]),
    model("float64", "float16", round_mode="nearest", values=["specials"]),
    model("float64", "bfloat16", values=["specials"]),
    model("float64", "bfloat16", saturate=0, values=["specials"]),
    model("float64", "bfloat16", saturate=1, values=["specials"]),
    model("float64", "bfloat16", round_mode="up", values=["specials"]),
    model("float64", "bfloat16", round_mode="down", values=["specials"]),
    model("float64", "bfloat16", round_mode="nearest", values=["specials"]),
    model("float64", "int32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "bool", values=["specials"]),
    model("float64", "bool", saturate=0, values=["specials"]),
    model("float64", "bool", saturate=1, values=["specials"]),
    model("float64", "bool", round_mode="up", values=["specials"]),
    model("float64", "bool", round_mode="down", values=["specials"]),
    model("float64", "bool", round_mode="nearest", values=["specials"]),
    model("float64", "float32", saturate=0, round_mode="up", values=["specials"]),
    model("float64", "float32", saturate=0, round_mode="down", values=["specials"]),
    model("float64", "float32", saturate=0, round_mode="nearest", values=["specials"]),
    model("float64", "float32", saturate=1, round_mode="up", values=["specials"]),
    model("float64", "float32", saturate=1, round_mode="down", values=["specials"]),
    model("float64", "float32", saturate=1, round_mode="nearest", values=["specials"]),
), ids=str)
def test_cast_25_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("every_byte", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("int8", "float32", values=["every_value"]),
    model("uint8", "float32", values=["every_value"]),
    model("int8", "float64", values=["every_value"]),
    model("int8", "float16", values=["every_value"]),
    model("int8", "bfloat16", values=["every_value"]),
    model("int8", "int32", values=["every_value"]),
    model("int8", "int64", values=["every_value"]),
    model("int8", "uint32", values=["every_value"]),
    model("int8", "uint64", values=["every_value"]),
    model("int8", "int8", values=["every_value"]),
    model("int8", "uint8", values=["every_value"]),
    model("int8", "int16", values=["every_value"]),
    model("int8", "uint16", values=["every_value"]),
    model("int8", "bool", values=["every_value"]),
    model("uint8", "float64", values=["every_value"]),
    model("uint8", "float16", values=["every_value"]),
    model("uint8", "bfloat16", values=["every_value"]),
    model("uint8", "int32", values=["every_value"]),
    model("uint8", "int64", values=["every_value"]),
    model("uint8", "uint32", values=["every_value"]),
    model("uint8", "uint64", values=["every_value"]),
    model("uint8", "int8", values=["every_value"]),
    model("uint8", "uint8", values=["every_value"]),
    model("uint8", "int16", values=["every_value"]),
    model("uint8", "uint16", values=["every_value"]),
    model("uint8", "bool", values=["every_value"]),
), ids=str)
def test_cast_25_every_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("from_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("float8e8m0", "float32", values=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("float4e2m1", "float32", values=["every_value"]),
    model("int2", "float32", values=["every_value"]),
    model("uint2", "float32", values=["every_value"]),
), ids=str)
def test_cast_25_from_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("from_narrow_to_others", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float64", values=["every_value"]),
    model("float8e4m3fnuz", "float64", values=["every_value"]),
    model("float8e5m2", "float64", values=["every_value"]),
    model("float8e5m2fnuz", "float64", values=["every_value"]),
    model("float8e8m0", "float64", values=["every_value"]),
    model("int4", "float64", values=["every_value"]),
    model("uint4", "float64", values=["every_value"]),
    model("float4e2m1", "float64", values=["every_value"]),
    model("int2", "float64", values=["every_value"]),
    model("uint2", "float64", values=["every_value"]),
    model("float8e4m3fn", "float16", values=["every_value"]),
    model("float8e4m3fn", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fn", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fn", "bool", values=["every_value"]),
    model("float8e4m3fnuz", "float16", values=["every_value"]),
    model("float8e4m3fnuz", "bfloat16", values=["every_value"]),
    model("float8e4m3fnuz", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "bool", values=["every_value"]),
    model("float8e5m2", "float16", values=["every_value"]),
    model("float8e5m2", "bfloat16", values=["every_value"]),
    model("float8e5m2", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "bool", values=["every_value"]),
    model("float8e5m2fnuz", "float16", values=["every_value"]),
    model("float8e5m2fnuz", "bfloat16", values=["every_value"]),
    model("float8e5m2fnuz", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "bool", values=["every_value"]),
    model("float8e8m0", "float16", values=["every_value"]),
    model("float8e8m0", "bfloat16", values=["every_value"]),
    model("float8e8m0", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e8m0", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e8m0", "bool", values=["every_value"]),
    model("int4", "float16", values=["every_value"]),
    model("int4", "bfloat16", values=["every_value"]),
    model("int4", "int32", values=["every_value"]),
    model("int4", "uint64", values=["every_value"]),
    model("int4", "bool", values=["every_value"]),
    model("uint4", "float16", values=["every_value"]),
    model("uint4", "bfloat16", values=["every_value"]),
    model("uint4", "int32", values=["every_value"]),
    model("uint4", "uint64", values=["every_value"]),
    model("uint4", "bool", values=["every_value"]),
    model("float4e2m1", "float16", values=["every_value"]),
    model("float4e2m1", "bfloat16", values=["every_value"]),
    model("float4e2m1", "int32", values=["every_value"]),
    model("float4e2m1", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float4e2m1", "bool", values=["every_value"]),
    model("int2", "float16", values=["every_value"]),
    model("int2", "bfloat16", values=["every_value"]),
    model("int2", "int32", values=["every_value"]),
    model("int2", "uint64", values=["every_value"]),
    model("int2", "bool", values=["every_value"]),
    model("uint2", "float16", values=["every_value"]),
    model("uint2", "bfloat16", values=["every_value"]),
    model("uint2", "int32", values=["every_value"]),
    model("uint2", "uint64", values=["every_value"]),
    model("uint2", "bool", values=["every_value"]),
), ids=str)
def test_cast_25_from_narrow_to_others(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("between_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float8e4m3fnuz", values=["every_value"]),
    model("float8e4m3fnuz", "float8e5m2", values=["every_value"]),
    model("float8e5m2", "float8e4m3fnuz", values=["every_value"]),
    model("float8e5m2fnuz", "float8e4m3fnuz", values=["every_value"]),
    model("float8e8m0", "float8e4m3fnuz", values=["every_value"]),
    model("int4", "float8e4m3fnuz", values=["every_value"]),
    model("uint4", "float8e4m3fnuz", values=["every_value"]),
    model("float4e2m1", "float8e4m3fnuz", values=["every_value"]),
    model("int2", "float8e4m3fnuz", values=["every_value"]),
    model("uint2", "float8e4m3fnuz", values=["every_value"]),
    model("float8e4m3fn", "float8e5m2", values=["every_value"]),
    model("float8e4m3fn", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fn", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "float8e4m3fnuz", values=["every_value"]),
    model("float8e4m3fnuz", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "float8e5m2", values=["every_value"]),
    model("float8e5m2", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "float8e5m2", values=["every_value"]),
    model("float8e5m2fnuz", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e8m0", "float8e5m2", values=["every_value"]),
    model("float8e8m0", "float8e8m0", values=["every_value"]),
    model("float8e8m0", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("int4", "float8e5m2", values=["every_value"]),
    model("int4", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("int4", "int4", values=["every_value"]),
    model("uint4", "float8e5m2", values=["every_value"]),
    model("uint4", "float8e8m0", values=["every_value"]),
    model("uint4", "int4", values=["every_value"]),
    model("float4e2m1", "float8e5m2", values=["every_value"]),
    model("float4e2m1", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float4e2m1", "int4", values=["every_value"]),
    model("int2", "float8e5m2", values=["every_value"]),
    model("int2", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("int2", "int4", values=["every_value"]),
    model("uint2", "float8e5m2", values=["every_value"]),
    model("uint2", "float8e8m0", values=["every_value"]),
    model("uint2", "int4", values=["every_value"]),
), ids=str)
def test_cast_25_between_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("constant_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), constant=["input"]).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("float8e8m0", "float32", values=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("float4e2m1", "float32", values=["every_value"]),
    model("int2", "float32", values=["every_value"]),
    model("uint2", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", runtime=["input"], values=["every_value"]),
), ids=str)
def test_cast_25_constant_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float4e2m1", values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
    model("float32", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined", "wide.defined"], advisory=["specials", "midpoints", "wide"]),
    model("float32", "float4e2m1", saturate=1, values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
), ids=str)
def test_cast_25_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("other_floats_to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float64", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float64", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e5m2", values=["specials", "midpoints"]),
    model("float64", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float64", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float64", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float16", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2", values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("bfloat16", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
), ids=str)
def test_cast_25_other_floats_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("integers_to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("int32", "float8e4m3fn", values=["specials", "midpoints"]),
    model("uint64", "float8e4m3fn", values=["specials", "midpoints"]),
    model("int8", "float8e4m3fn", values=["specials", "every_value"]),
    model("uint8", "float8e4m3fn", values=["specials", "every_value"]),
    model("bool", "float8e4m3fn", values=["ordinary"]),
    model("int32", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("int32", "float8e5m2", values=["specials", "midpoints"]),
    model("int32", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("int32", "float4e2m1", values=["specials", "midpoints"]),
    model("uint64", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("uint64", "float8e5m2", values=["specials", "midpoints"]),
    model("uint64", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("uint64", "float4e2m1", values=["specials", "midpoints"]),
    model("int8", "float8e4m3fnuz", values=["specials", "every_value"]),
    model("int8", "float8e5m2", values=["specials", "every_value"]),
    model("int8", "float8e5m2fnuz", values=["specials", "every_value"]),
    model("int8", "float4e2m1", values=["specials", "every_value"]),
    model("uint8", "float8e4m3fnuz", values=["specials", "every_value"]),
    model("uint8", "float8e5m2", values=["specials", "every_value"]),
    model("uint8", "float8e5m2fnuz", values=["specials", "every_value"]),
    model("uint8", "float4e2m1", values=["specials", "every_value"]),
    model("bool", "float8e4m3fnuz", values=["ordinary"]),
    model("bool", "float8e5m2", values=["ordinary"]),
    model("bool", "float8e5m2fnuz", values=["ordinary"]),
    model("bool", "float4e2m1", values=["ordinary"]),
), ids=str)
def test_cast_25_integers_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("unsaturated", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), saturate=0).cases(
    model("int32", "float8e4m3fn", values=["specials"]),
    model("float8e5m2", "float8e4m3fn", values=["specials", "every_value"]),
    model("int32", "float8e4m3fnuz", values=["specials"]),
    model("int32", "float8e5m2", values=["specials"]),
    model("int32", "float8e5m2fnuz", values=["specials"]),
    model("float8e5m2", "float8e4m3fnuz", values=["specials", "every_value"]),
    model("float8e5m2", "float8e5m2", values=["specials", "every_value"]),
    model("float8e5m2", "float8e5m2fnuz", values=["specials", "every_value"]),
), ids=str)
def test_cast_25_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("round_mode_ignored", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), round_mode="down").cases(
    model("float32", "float8e4m3fn", values=["midpoints"]),
    model("float32", "float4e2m1", values=["midpoints"]),
), ids=str)
def test_cast_25_round_mode_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("folded_to_narrow", to="auto", input=tensor((19,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), constant=["input"]).cases(
    model("float32", "float8e4m3fn", values=["specials"]),
    model("float32", "float8e5m2fnuz", values=["specials"]),
    model("float32", "float8e8m0", values=["specials.defined"], advisory=["specials"]),
    model("float32", "int4", values=["specials.defined"], advisory=["specials"]),
    model("float32", "float4e2m1", values=["specials.defined"], advisory=["specials"]),
    model("float32", "float8e4m3fn", runtime=["input"], values=["specials"]),
), ids=str)
def test_cast_25_folded_to_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("to_e8m0", to="auto", input=tensor((1031,), range=(0.01, 100), edges=[0.0001220703125, 0.00018310546875, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 1024, 1536, 32768, 49152])).cases(
    model("float32", "float8e8m0", values=["ordinary", "edges"]),
    model("float32", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("float32", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("float32", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
), ids=str)
def test_cast_25_to_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("integers_to_e8m0", to="auto", input=tensor((23, 29), range=(1, 100), edges=[1, 2, 3, 5, 6, 7, 128, 191, 192, 255, 16777217, 50331647, 2147483647, 9007199254740993, 27021597764222975, 9223372036854775807])).cases(
    model("int32", "float8e8m0", values=["ordinary", "edges"]),
    model("int32", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("int32", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("int64", "float8e8m0", values=["ordinary", "edges"]),
    model("int64", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("int64", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("uint8", "float8e8m0", values=["ordinary", "edges"]),
    model("uint8", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("uint8", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
), ids=str)
def test_cast_25_integers_to_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("limits_of_e8m0", to="auto", input=tensor((1031,), range=(0.01, 100), edges=[0, 2.938735877055719e-39, 5.877471754111438e-39, 1.1754943508222875e-38, 1.7014118346046923e+38, 3e+38])).cases(
    model("float32", "float8e8m0", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float32", "float8e8m0", saturate=1, round_mode="up", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float32", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float64", "float8e8m0", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float64", "float8e8m0", saturate=1, round_mode="up", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float64", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("bfloat16", "float8e8m0", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("bfloat16", "float8e8m0", saturate=1, round_mode="up", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("bfloat16", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
), ids=str)
def test_cast_25_limits_of_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("untabled_e8m0", to="auto", input=tensor((1031,), range=(0.01, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float8e8m0", saturate=1, round_mode="down", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "float8e8m0", saturate=1, round_mode="nearest", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "float8e8m0", saturate=0, round_mode="up", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "float8e8m0", saturate=0, round_mode="down", values=["midpoints.defined"], advisory=["midpoints"]),
), ids=str)
def test_cast_25_untabled_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("to_packed_integer", to="auto", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0)).cases(
    model("float32", "int4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "int4", values=["ordinary", "specials"]),
    model("float32", "uint4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "int2", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "uint2", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "uint4", values=["ordinary", "specials"]),
    model("int32", "int2", values=["ordinary", "specials"]),
    model("int32", "uint2", values=["ordinary", "specials"]),
), ids=str)
def test_cast_25_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("others_to_packed_integer", to="auto", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0)).cases(
    model("float64", "int4", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("float16", "int4", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("bfloat16", "int4", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("int64", "int4", values=["ordinary", "midpoints"]),
    model("uint64", "int4", values=["ordinary", "midpoints"]),
    model("int8", "int4", values=["ordinary", "every_value"]),
    model("uint8", "int4", values=["ordinary", "every_value"]),
    model("bool", "int4", values=["ordinary"]),
    model("float64", "uint2", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("float16", "uint2", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("bfloat16", "uint2", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("int64", "uint2", values=["ordinary", "midpoints"]),
    model("uint64", "uint2", values=["ordinary", "midpoints"]),
    model("int8", "uint2", values=["ordinary", "every_value"]),
    model("uint8", "uint2", values=["ordinary", "every_value"]),
    model("bool", "uint2", values=["ordinary"]),
), ids=str)
def test_cast_25_others_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("fractions_to_packed_integer", to="auto", input=tensor((23, 29), range=(0, 1), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "int4", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "uint4", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "int2", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "uint2", values=["midpoints.defined"], advisory=["midpoints"]),
), ids=str)
def test_cast_25_fractions_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("packed_lengths", to="auto", input=tensor((23, 29), range=(0, 1), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0)).cases(
    model("float32", "int2", input=(), values=["ordinary"]),
    model("float32", "int2", input=(3, 2), values=["ordinary"]),
    model("float32", "int2", input=(2, 4), values=["ordinary"]),
    model("float32", "int2", input=(2, 0), values=["ordinary"]),
    model("uint4", "float32", input=(), values=["ordinary"]),
    model("uint4", "float32", input=(3, 2), values=["ordinary"]),
    model("uint4", "float32", input=(2, 4), values=["ordinary"]),
    model("uint4", "float32", input=(2, 0), values=["ordinary"]),
    model("float32", "float32", input=(), values=["ordinary"]),
    model("float32", "float32", input=(3, 2), values=["ordinary"]),
    model("float32", "float32", input=(2, 4), values=["ordinary"]),
    model("float32", "float32", input=(2, 0), values=["ordinary"]),
    model("uint4", "int2", input=(), values=["ordinary"]),
    model("uint4", "int2", input=(3, 2), values=["ordinary"]),
    model("uint4", "int2", input=(2, 4), values=["ordinary"]),
    model("uint4", "int2", input=(2, 0), values=["ordinary"]),
), ids=str)
def test_cast_25_packed_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("plain_strings", to="auto", input=[["3.14", "1000", "0", "-0.0", "-2.5"], ["100.5", "0.1", "0.000123", "-7", "314.15926"], ["0.47892547", "3.141592653589793", "65504", "1.00", "0.333333333333333333333333333333"]], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_25_plain_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("scientific_strings", to="auto", input=["1e-3", "1E4", "2.5e2", "-1.25E-1", "6.02e+3", "1e0", "125e-3", "1e-04"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_25_scientific_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("far_strings", to="auto", input=["1e-5", "1E8", "3e38", "-1.2e-38", "16777217", "100000000000000000000000", "-36893488147419103232"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_25_far_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("double_strings", to="auto", input=["1e300", "-1.7976931348623157e308", "3e-308", "9007199254740991"], runtime=["input"]).cases(
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_cast_25_double_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("reserved_strings", to="auto", input=["INF", "+INF", "-INF", "NaN", "inf", "+inf", "iNf", "+Inf", "nan", "NAN", "nAn", "2"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_25_reserved_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("whole_strings", to="auto", input=["0", "1", "7", "10", "42", "100", "127"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "uint32", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "uint8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
    model("string", "uint16", values=["ordinary"]),
), ids=str)
def test_cast_25_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("negative_strings", to="auto", input=["-1", "-128", "-10", "5"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
), ids=str)
def test_cast_25_negative_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("long_strings", to="auto", input=["9007199254740993", "9223372036854775807", "4294967296"], runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_25_long_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("unsigned_strings", to="auto", input=["9223372036854775808", "18446744073709551615"], runtime=["input"]).cases(
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_25_unsigned_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("strings_to_narrow_float", to="auto", input=["0.5", "1", "2.0", "4e0", "5E-1"], runtime=["input"]).cases(
    model("string", "float8e4m3fn", values=["ordinary"]),
    model("string", "float8e4m3fnuz", values=["ordinary"]),
    model("string", "float8e5m2", values=["ordinary"]),
    model("string", "float8e5m2fnuz", values=["ordinary"]),
    model("string", "float8e8m0", values=["ordinary"]),
    model("string", "float4e2m1", values=["ordinary"]),
), ids=str)
def test_cast_25_strings_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("strings_to_bits", to="auto", input=["1", "0", "0", "1", "1"], runtime=["input"]).cases(
    model("string", "bool", advisory=["ordinary"]),
    model("string", "int4", values=["ordinary"]),
    model("string", "uint4", values=["ordinary"]),
    model("string", "int2", values=["ordinary"]),
    model("string", "uint2", values=["ordinary"]),
), ids=str)
def test_cast_25_strings_to_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("constant_string", to="auto", input="-1.5e1").cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_cast_25_constant_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("no_strings", to="auto", input=tensor((2, 0), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "float32", values=["ordinary"]),
), ids=str)
def test_cast_25_no_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("string_to_string", to="auto", input=tensor((3, 5), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "string", values=["specials"]),
), ids=str)
def test_cast_25_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("to_strings", to="auto", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=0.125), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
    model("uint32", "string", values=["ordinary"]),
    model("uint64", "string", values=["ordinary"]),
    model("int8", "string", values=["ordinary"]),
    model("uint8", "string", values=["ordinary"]),
    model("int16", "string", values=["ordinary"]),
    model("uint16", "string", values=["ordinary"]),
    model("bool", "string", advisory=["ordinary"]),
), ids=str)
def test_cast_25_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("extremes_to_strings", to="auto", input=tensor((3, 7), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), checker="cast_text.any_plain_spelling").cases(
    model("int32", "string", values=["extremes"]),
    model("int64", "string", values=["extremes"]),
    model("uint32", "string", values=["extremes"]),
    model("uint64", "string", values=["extremes"]),
    model("int8", "string", values=["extremes"]),
    model("uint8", "string", values=["extremes"]),
    model("int16", "string", values=["extremes"]),
    model("uint16", "string", values=["extremes"]),
), ids=str)
def test_cast_25_extremes_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("reserved_to_strings", to="auto", input=["inf", "-inf", "nan", -0.0, 1000], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
), ids=str)
def test_cast_25_reserved_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("large_to_strings", to="auto", input=[100000000.0, -10000000000.0, 2500000000.0], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
), ids=str)
def test_cast_25_large_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_25.scenario("narrow_to_strings", to="auto", input=tensor((257,), range=(1, 4), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0), checker="cast_text.any_plain_spelling").cases(
    model("float8e4m3fn", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e8m0", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("int4", "string", values=["every_value"]),
    model("uint4", "string", values=["every_value"]),
    model("float4e2m1", "string", values=["every_value"]),
    model("int2", "string", values=["every_value"]),
    model("uint2", "string", values=["every_value"]),
), ids=str)
def test_cast_25_narrow_to_strings(backend, case):
    backend.check(case)


CAST_28 = Operator(
    "Cast",
    28,
    family="cast",
    opsets=(28, 29),
    accuracy="conversion",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="cast.cast_24",
    types=["T1", "T2"],
    attributes={"round_mode": "string", "saturate": "int", "to": "int"},
    defaults={"round_mode": "up", "saturate": 1},
    dtype_attributes={"to": "T2"},
)


@pytest.mark.parametrize("case", CAST_28.scenario(to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float64", values=["ordinary", "specials", "edges"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials", "edges"]),
    model("float16", "float32", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float32", values=["ordinary", "specials", "edges"]),
    model("int32", "float32", values=["ordinary", "specials", "edges"]),
    model("int64", "float32", values=["ordinary", "specials", "edges"]),
    model("uint32", "float32", values=["ordinary", "specials", "edges"]),
    model("uint64", "float32", values=["ordinary", "specials", "edges"]),
    model("int8", "float32", values=["ordinary", "specials", "edges"]),
    model("uint8", "float32", values=["ordinary", "specials", "edges"]),
    model("int16", "float32", values=["ordinary", "specials", "edges"]),
    model("uint16", "float32", values=["ordinary", "specials", "edges"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials", "edges"]),
    model("float32", "float16", values=["ordinary", "specials", "edges"]),
    model("float32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float32", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "bool", values=["ordinary", "specials", "edges"]),
    model("float64", "float64", values=["ordinary", "specials", "edges"]),
    model("float64", "float16", values=["ordinary", "specials", "edges"]),
    model("float64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float64", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float64", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float64", "bool", values=["ordinary", "specials", "edges"]),
    model("float16", "float64", values=["ordinary", "specials", "edges"]),
    model("float16", "float16", values=["ordinary", "specials", "edges"]),
    model("float16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("float16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("float16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float16", "bool", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float64", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "float16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("bfloat16", "int32", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "int64", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint32", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "uint64", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int8", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint8", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "int16", values=["ordinary", "specials.defined", "edges.defined"], advisory=["specials", "edges"]),
    model("bfloat16", "uint16", values=["ordinary.defined", "specials.defined", "edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("bfloat16", "bool", values=["ordinary", "specials", "edges"]),
    model("int32", "float64", values=["ordinary", "specials", "edges"]),
    model("int32", "float16", values=["ordinary", "specials", "edges"]),
    model("int32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int32", "int32", values=["ordinary", "specials", "edges"]),
    model("int32", "int64", values=["ordinary", "specials", "edges"]),
    model("int32", "uint32", values=["ordinary", "specials", "edges"]),
    model("int32", "uint64", values=["ordinary", "specials", "edges"]),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("int32", "uint8", values=["ordinary", "specials", "edges"]),
    model("int32", "int16", values=["ordinary", "specials", "edges"]),
    model("int32", "uint16", values=["ordinary", "specials", "edges"]),
    model("int32", "bool", values=["ordinary", "specials", "edges"]),
    model("int64", "float64", values=["ordinary", "specials", "edges"]),
    model("int64", "float16", values=["ordinary", "specials", "edges"]),
    model("int64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int64", "int32", values=["ordinary", "specials", "edges"]),
    model("int64", "int64", values=["ordinary", "specials", "edges"]),
    model("int64", "uint32", values=["ordinary", "specials", "edges"]),
    model("int64", "uint64", values=["ordinary", "specials", "edges"]),
    model("int64", "int8", values=["ordinary", "specials", "edges"]),
    model("int64", "uint8", values=["ordinary", "specials", "edges"]),
    model("int64", "int16", values=["ordinary", "specials", "edges"]),
    model("int64", "uint16", values=["ordinary", "specials", "edges"]),
    model("int64", "bool", values=["ordinary", "specials", "edges"]),
    model("uint32", "float64", values=["ordinary", "specials", "edges"]),
    model("uint32", "float16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint32", "int32", values=["ordinary", "specials", "edges"]),
    model("uint32", "int64", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint32", "int8", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint32", "int16", values=["ordinary", "specials", "edges"]),
    model("uint32", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint32", "bool", values=["ordinary", "specials", "edges"]),
    model("uint64", "float64", values=["ordinary", "specials", "edges"]),
    model("uint64", "float16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint64", "int32", values=["ordinary", "specials", "edges"]),
    model("uint64", "int64", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint64", "int8", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint64", "int16", values=["ordinary", "specials", "edges"]),
    model("uint64", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint64", "bool", values=["ordinary", "specials", "edges"]),
    model("int8", "float64", values=["ordinary", "specials", "edges"]),
    model("int8", "float16", values=["ordinary", "specials", "edges"]),
    model("int8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int8", "int32", values=["ordinary", "specials", "edges"]),
    model("int8", "int64", values=["ordinary", "specials", "edges"]),
    model("int8", "uint32", values=["ordinary", "specials", "edges"]),
    model("int8", "uint64", values=["ordinary", "specials", "edges"]),
    model("int8", "int8", values=["ordinary", "specials", "edges"]),
    model("int8", "uint8", values=["ordinary", "specials", "edges"]),
    model("int8", "int16", values=["ordinary", "specials", "edges"]),
    model("int8", "uint16", values=["ordinary", "specials", "edges"]),
    model("int8", "bool", values=["ordinary", "specials", "edges"]),
    model("uint8", "float64", values=["ordinary", "specials", "edges"]),
    model("uint8", "float16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint8", "int32", values=["ordinary", "specials", "edges"]),
    model("uint8", "int64", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint8", "int8", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint8", "int16", values=["ordinary", "specials", "edges"]),
    model("uint8", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint8", "bool", values=["ordinary", "specials", "edges"]),
    model("int16", "float64", values=["ordinary", "specials", "edges"]),
    model("int16", "float16", values=["ordinary", "specials", "edges"]),
    model("int16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("int16", "int32", values=["ordinary", "specials", "edges"]),
    model("int16", "int64", values=["ordinary", "specials", "edges"]),
    model("int16", "uint32", values=["ordinary", "specials", "edges"]),
    model("int16", "uint64", values=["ordinary", "specials", "edges"]),
    model("int16", "int8", values=["ordinary", "specials", "edges"]),
    model("int16", "uint8", values=["ordinary", "specials", "edges"]),
    model("int16", "int16", values=["ordinary", "specials", "edges"]),
    model("int16", "uint16", values=["ordinary", "specials", "edges"]),
    model("int16", "bool", values=["ordinary", "specials", "edges"]),
    model("uint16", "float64", values=["ordinary", "specials", "edges"]),
    model("uint16", "float16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bfloat16", values=["ordinary", "specials", "edges"]),
    model("uint16", "int32", values=["ordinary", "specials", "edges"]),
    model("uint16", "int64", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint32", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint64", values=["ordinary", "specials", "edges"]),
    model("uint16", "int8", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint8", values=["ordinary", "specials", "edges"]),
    model("uint16", "int16", values=["ordinary", "specials", "edges"]),
    model("uint16", "uint16", values=["ordinary", "specials", "edges"]),
    model("uint16", "bool", values=["ordinary", "specials", "edges"]),
    model("bool", "float64", values=["ordinary"]),
    model("bool", "float16", values=["ordinary"]),
    model("bool", "bfloat16", values=["ordinary"]),
    model("bool", "int32", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("bool", "uint32", values=["ordinary"]),
    model("bool", "uint64", values=["ordinary"]),
    model("bool", "int8", values=["ordinary"]),
    model("bool", "uint8", values=["ordinary"]),
    model("bool", "int16", values=["ordinary"]),
    model("bool", "uint16", values=["ordinary"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float64", input=(), values=["ordinary", "specials"]),
    model("float32", "float64", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float64", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float64", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float64", opset=29, values=["ordinary"]),
), ids=str)
def test_cast_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("narrow_float_attributes", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float32", values=["specials"]),
    model("float64", "float32", saturate=0, values=["specials"]),
    model("float64", "float32", saturate=1, values=["specials"]),
    model("float64", "float32", round_mode="up", values=["specials"]),
    model("float64", "float32", round_mode="down", values=["specials"]),
    model("float64", "float32", round_mode="nearest", values=["specials"]),
    model("float64", "float64", values=["specials"]),
    model("float64", "float64", saturate=0, values=["specials"]),
    model("float64", "float64", saturate=1, values=["specials"]),
    model("float64", "float64", round_mode="up", values=["specials"]),
    model("float64", "float64", round_mode="down", values=["specials"]),
    model("float64", "float64", round_mode="nearest", values=["specials"]),
    model("float64", "float16", values=["specials"]),
    model("float64", "float16", saturate=0, values=["specials"]),
    model("float64", "float16", saturate=1, values=["specials"]),
    model("float64", "float16", round_mode="up", values=["specials"]),
    model("float64", "float16", round_mode="down", values=["specials"]),
    model("float64", "float16", round_mode="nearest", values=["specials"]),
    model("float64", "bfloat16", values=["specials"]),
    model("float64", "bfloat16", saturate=0, values=["specials"]),
    model("float64", "bfloat16", saturate=1, values=["specials"]),
    model("float64", "bfloat16", round_mode="up", values=["specials"]),
    model("float64", "bfloat16", round_mode="down", values=["specials"]),
    model("float64", "bfloat16", round_mode="nearest", values=["specials"]),
    model("float64", "int32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int32", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int64", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint32", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint64", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int8", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint8", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "int16", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=0, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", saturate=1, values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", round_mode="up", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", round_mode="down", values=["specials.defined"], advisory=["specials"]),
    model("float64", "uint16", round_mode="nearest", values=["specials.defined"], advisory=["specials"]),
    model("float64", "bool", values=["specials"]),
    model("float64", "bool", saturate=0, values=["specials"]),
    model("float64", "bool", saturate=1, values=["specials"]),
    model("float64", "bool", round_mode="up", values=["specials"]),
    model("float64", "bool", round_mode="down", values=["specials"]),
    model("float64", "bool", round_mode="nearest", values=["specials"]),
    model("float64", "float32", saturate=0, round_mode="up", values=["specials"]),
    model("float64", "float32", saturate=0, round_mode="down", values=["specials"]),
    model("float64", "float32", saturate=0, round_mode="nearest", values=["specials"]),
    model("float64", "float32", saturate=1, round_mode="up", values=["specials"]),
    model("float64", "float32", saturate=1, round_mode="down", values=["specials"]),
    model("float64", "float32", saturate=1, round_mode="nearest", values=["specials"]),
), ids=str)
def test_cast_28_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("every_byte", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("int8", "float32", values=["every_value"]),
    model("uint8", "float32", values=["every_value"]),
    model("int8", "float64", values=["every_value"]),
    model("int8", "float16", values=["every_value"]),
    model("int8", "bfloat16", values=["every_value"]),
    model("int8", "int32", values=["every_value"]),
    model("int8", "int64", values=["every_value"]),
    model("int8", "uint32", values=["every_value"]),
    model("int8", "uint64", values=["every_value"]),
    model("int8", "int8", values=["every_value"]),
    model("int8", "uint8", values=["every_value"]),
    model("int8", "int16", values=["every_value"]),
    model("int8", "uint16", values=["every_value"]),
    model("int8", "bool", values=["every_value"]),
    model("uint8", "float64", values=["every_value"]),
    model("uint8", "float16", values=["every_value"]),
    model("uint8", "bfloat16", values=["every_value"]),
    model("uint8", "int32", values=["every_value"]),
    model("uint8", "int64", values=["every_value"]),
    model("uint8", "uint32", values=["every_value"]),
    model("uint8", "uint64", values=["every_value"]),
    model("uint8", "int8", values=["every_value"]),
    model("uint8", "uint8", values=["every_value"]),
    model("uint8", "int16", values=["every_value"]),
    model("uint8", "uint16", values=["every_value"]),
    model("uint8", "bool", values=["every_value"]),
), ids=str)
def test_cast_28_every_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("from_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("float8e8m0", "float32", values=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("float4e2m1", "float32", values=["every_value"]),
    model("int2", "float32", values=["every_value"]),
    model("uint2", "float32", values=["every_value"]),
    model("float6e2m3", "float32", values=["every_value"]),
    model("float6e3m2", "float32", values=["every_value"]),
), ids=str)
def test_cast_28_from_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("from_narrow_to_others", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float64", values=["every_value"]),
    model("float8e4m3fnuz", "float64", values=["every_value"]),
    model("float8e5m2", "float64", values=["every_value"]),
    model("float8e5m2fnuz", "float64", values=["every_value"]),
    model("float8e8m0", "float64", values=["every_value"]),
    model("int4", "float64", values=["every_value"]),
    model("uint4", "float64", values=["every_value"]),
    model("float4e2m1", "float64", values=["every_value"]),
    model("int2", "float64", values=["every_value"]),
    model("uint2", "float64", values=["every_value"]),
    model("float6e2m3", "float64", values=["every_value"]),
    model("float6e3m2", "float64", values=["every_value"]),
    model("float8e4m3fn", "float16", values=["every_value"]),
    model("float8e4m3fn", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fn", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fn", "bool", values=["every_value"]),
    model("float8e4m3fnuz", "float16", values=["every_value"]),
    model("float8e4m3fnuz", "bfloat16", values=["every_value"]),
    model("float8e4m3fnuz", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "bool", values=["every_value"]),
    model("float8e5m2", "float16", values=["every_value"]),
    model("float8e5m2", "bfloat16", values=["every_value"]),
    model("float8e5m2", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "bool", values=["every_value"]),
    model("float8e5m2fnuz", "float16", values=["every_value"]),
    model("float8e5m2fnuz", "bfloat16", values=["every_value"]),
    model("float8e5m2fnuz", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "bool", values=["every_value"]),
    model("float8e8m0", "float16", values=["every_value"]),
    model("float8e8m0", "bfloat16", values=["every_value"]),
    model("float8e8m0", "int32", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e8m0", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e8m0", "bool", values=["every_value"]),
    model("int4", "float16", values=["every_value"]),
    model("int4", "bfloat16", values=["every_value"]),
    model("int4", "int32", values=["every_value"]),
    model("int4", "uint64", values=["every_value"]),
    model("int4", "bool", values=["every_value"]),
    model("uint4", "float16", values=["every_value"]),
    model("uint4", "bfloat16", values=["every_value"]),
    model("uint4", "int32", values=["every_value"]),
    model("uint4", "uint64", values=["every_value"]),
    model("uint4", "bool", values=["every_value"]),
    model("float4e2m1", "float16", values=["every_value"]),
    model("float4e2m1", "bfloat16", values=["every_value"]),
    model("float4e2m1", "int32", values=["every_value"]),
    model("float4e2m1", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float4e2m1", "bool", values=["every_value"]),
    model("int2", "float16", values=["every_value"]),
    model("int2", "bfloat16", values=["every_value"]),
    model("int2", "int32", values=["every_value"]),
    model("int2", "uint64", values=["every_value"]),
    model("int2", "bool", values=["every_value"]),
    model("uint2", "float16", values=["every_value"]),
    model("uint2", "bfloat16", values=["every_value"]),
    model("uint2", "int32", values=["every_value"]),
    model("uint2", "uint64", values=["every_value"]),
    model("uint2", "bool", values=["every_value"]),
    model("float6e2m3", "float16", values=["every_value"]),
    model("float6e2m3", "bfloat16", values=["every_value"]),
    model("float6e2m3", "int32", values=["every_value"]),
    model("float6e2m3", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float6e2m3", "bool", values=["every_value"]),
    model("float6e3m2", "float16", values=["every_value"]),
    model("float6e3m2", "bfloat16", values=["every_value"]),
    model("float6e3m2", "int32", values=["every_value"]),
    model("float6e3m2", "uint64", values=["every_value.defined"], advisory=["every_value"]),
    model("float6e3m2", "bool", values=["every_value"]),
), ids=str)
def test_cast_28_from_narrow_to_others(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("between_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float8e4m3fn", "float8e4m3fnuz", values=["every_value"]),
    model("float8e4m3fnuz", "float8e5m2", values=["every_value"]),
    model("float8e5m2", "float8e4m3fnuz", values=["every_value"]),
    model("float8e5m2fnuz", "float8e4m3fnuz", values=["every_value"]),
    model("float8e8m0", "float8e4m3fnuz", values=["every_value"]),
    model("int4", "float8e4m3fnuz", values=["every_value"]),
    model("uint4", "float8e4m3fnuz", values=["every_value"]),
    model("float4e2m1", "float8e4m3fnuz", values=["every_value"]),
    model("int2", "float8e4m3fnuz", values=["every_value"]),
    model("uint2", "float8e4m3fnuz", values=["every_value"]),
    model("float6e2m3", "float8e4m3fnuz", values=["every_value"]),
    model("float6e3m2", "float8e4m3fnuz", values=["every_value"]),
    model("float8e4m3fn", "float8e5m2", values=["every_value"]),
    model("float8e4m3fn", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fn", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "float8e4m3fnuz", values=["every_value"]),
    model("float8e4m3fnuz", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "float8e5m2", values=["every_value"]),
    model("float8e5m2", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "float8e5m2", values=["every_value"]),
    model("float8e5m2fnuz", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e8m0", "float8e5m2", values=["every_value"]),
    model("float8e8m0", "float8e8m0", values=["every_value"]),
    model("float8e8m0", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("int4", "float8e5m2", values=["every_value"]),
    model("int4", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("int4", "int4", values=["every_value"]),
    model("uint4", "float8e5m2", values=["every_value"]),
    model("uint4", "float8e8m0", values=["every_value"]),
    model("uint4", "int4", values=["every_value"]),
    model("float4e2m1", "float8e5m2", values=["every_value"]),
    model("float4e2m1", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float4e2m1", "int4", values=["every_value"]),
    model("int2", "float8e5m2", values=["every_value"]),
    model("int2", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("int2", "int4", values=["every_value"]),
    model("uint2", "float8e5m2", values=["every_value"]),
    model("uint2", "float8e8m0", values=["every_value"]),
    model("uint2", "int4", values=["every_value"]),
    model("float6e2m3", "float8e5m2", values=["every_value"]),
    model("float6e2m3", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float6e2m3", "int4", values=["every_value.defined"], advisory=["every_value"]),
    model("float6e3m2", "float8e5m2", values=["every_value"]),
    model("float6e3m2", "float8e8m0", values=["every_value.defined"], advisory=["every_value"]),
    model("float6e3m2", "int4", values=["every_value.defined"], advisory=["every_value"]),
), ids=str)
def test_cast_28_between_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("constant_narrow", to="auto", input=tensor((23, 29), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), constant=["input"]).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("float8e8m0", "float32", values=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("float4e2m1", "float32", values=["every_value"]),
    model("int2", "float32", values=["every_value"]),
    model("uint2", "float32", values=["every_value"]),
    model("float6e2m3", "float32", values=["every_value"]),
    model("float6e3m2", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", runtime=["input"], values=["every_value"]),
), ids=str)
def test_cast_28_constant_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "wide"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "wide"]),
    model("float32", "float4e2m1", values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
    model("float32", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined", "wide.defined"], advisory=["specials", "midpoints", "wide"]),
    model("float32", "float4e2m1", saturate=1, values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
    model("float32", "float6e2m3", values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
    model("float32", "float6e2m3", saturate=0, values=["specials.defined", "midpoints.defined", "wide.defined"], advisory=["specials", "midpoints", "wide"]),
    model("float32", "float6e2m3", saturate=1, values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
    model("float32", "float6e3m2", values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
    model("float32", "float6e3m2", saturate=0, values=["specials.defined", "midpoints.defined", "wide.defined"], advisory=["specials", "midpoints", "wide"]),
    model("float32", "float6e3m2", saturate=1, values=["specials.defined", "midpoints", "wide"], advisory=["specials"]),
), ids=str)
def test_cast_28_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("other_floats_to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float64", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float64", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fn", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float64", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e5m2", values=["specials", "midpoints"]),
    model("float64", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float64", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float64", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float64", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("float64", "float6e2m3", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float64", "float6e2m3", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("float64", "float6e3m2", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float64", "float6e3m2", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("float16", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float16", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("float16", "float6e2m3", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float16", "float6e2m3", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("float16", "float6e3m2", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float16", "float6e3m2", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("bfloat16", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2", values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("bfloat16", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints"]),
    model("bfloat16", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("bfloat16", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("bfloat16", "float6e2m3", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("bfloat16", "float6e2m3", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
    model("bfloat16", "float6e3m2", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("bfloat16", "float6e3m2", saturate=0, values=["specials.defined", "midpoints.defined"], advisory=["specials", "midpoints"]),
), ids=str)
def test_cast_28_other_floats_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("integers_to_narrow_float", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("int32", "float8e4m3fn", values=["specials", "midpoints"]),
    model("uint64", "float8e4m3fn", values=["specials", "midpoints"]),
    model("int8", "float8e4m3fn", values=["specials", "every_value"]),
    model("uint8", "float8e4m3fn", values=["specials", "every_value"]),
    model("bool", "float8e4m3fn", values=["ordinary"]),
    model("int32", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("int32", "float8e5m2", values=["specials", "midpoints"]),
    model("int32", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("int32", "float4e2m1", values=["specials", "midpoints"]),
    model("uint64", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("uint64", "float8e5m2", values=["specials", "midpoints"]),
    model("uint64", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("uint64", "float4e2m1", values=["specials", "midpoints"]),
    model("int8", "float8e4m3fnuz", values=["specials", "every_value"]),
    model("int8", "float8e5m2", values=["specials", "every_value"]),
    model("int8", "float8e5m2fnuz", values=["specials", "every_value"]),
    model("int8", "float4e2m1", values=["specials", "every_value"]),
    model("uint8", "float8e4m3fnuz", values=["specials", "every_value"]),
    model("uint8", "float8e5m2", values=["specials", "every_value"]),
    model("uint8", "float8e5m2fnuz", values=["specials", "every_value"]),
    model("uint8", "float4e2m1", values=["specials", "every_value"]),
    model("bool", "float8e4m3fnuz", values=["ordinary"]),
    model("bool", "float8e5m2", values=["ordinary"]),
    model("bool", "float8e5m2fnuz", values=["ordinary"]),
    model("bool", "float4e2m1", values=["ordinary"]),
), ids=str)
def test_cast_28_integers_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("unsaturated", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), saturate=0).cases(
    model("int32", "float8e4m3fn", values=["specials"]),
    model("float8e5m2", "float8e4m3fn", values=["specials", "every_value"]),
    model("int32", "float8e4m3fnuz", values=["specials"]),
    model("int32", "float8e5m2", values=["specials"]),
    model("int32", "float8e5m2fnuz", values=["specials"]),
    model("float8e5m2", "float8e4m3fnuz", values=["specials", "every_value"]),
    model("float8e5m2", "float8e5m2", values=["specials", "every_value"]),
    model("float8e5m2", "float8e5m2fnuz", values=["specials", "every_value"]),
), ids=str)
def test_cast_28_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("round_mode_ignored", to="auto", input=tensor((1031,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), round_mode="down").cases(
    model("float32", "float8e4m3fn", values=["midpoints"]),
    model("float32", "float4e2m1", values=["midpoints"]),
), ids=str)
def test_cast_28_round_mode_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("folded_to_narrow", to="auto", input=tensor((19,), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), constant=["input"]).cases(
    model("float32", "float8e4m3fn", values=["specials"]),
    model("float32", "float8e5m2fnuz", values=["specials"]),
    model("float32", "float8e8m0", values=["specials.defined"], advisory=["specials"]),
    model("float32", "int4", values=["specials.defined"], advisory=["specials"]),
    model("float32", "float4e2m1", values=["specials.defined"], advisory=["specials"]),
    model("float32", "float8e4m3fn", runtime=["input"], values=["specials"]),
), ids=str)
def test_cast_28_folded_to_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("to_e8m0", to="auto", input=tensor((1031,), range=(0.01, 100), edges=[0.0001220703125, 0.00018310546875, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 1024, 1536, 32768, 49152])).cases(
    model("float32", "float8e8m0", values=["ordinary", "edges"]),
    model("float32", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("float32", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("float32", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("float64", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("float16", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", round_mode="up", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("bfloat16", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
), ids=str)
def test_cast_28_to_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("integers_to_e8m0", to="auto", input=tensor((23, 29), range=(1, 100), edges=[1, 2, 3, 5, 6, 7, 128, 191, 192, 255, 16777217, 50331647, 2147483647, 9007199254740993, 27021597764222975, 9223372036854775807])).cases(
    model("int32", "float8e8m0", values=["ordinary", "edges"]),
    model("int32", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("int32", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("int64", "float8e8m0", values=["ordinary", "edges"]),
    model("int64", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("int64", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
    model("uint8", "float8e8m0", values=["ordinary", "edges"]),
    model("uint8", "float8e8m0", round_mode="down", values=["ordinary", "edges"]),
    model("uint8", "float8e8m0", round_mode="nearest", values=["ordinary", "edges"]),
), ids=str)
def test_cast_28_integers_to_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("limits_of_e8m0", to="auto", input=tensor((1031,), range=(0.01, 100), edges=[0, 2.938735877055719e-39, 5.877471754111438e-39, 1.1754943508222875e-38, 1.7014118346046923e+38, 3e+38])).cases(
    model("float32", "float8e8m0", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float32", "float8e8m0", saturate=1, round_mode="up", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float32", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float64", "float8e8m0", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float64", "float8e8m0", saturate=1, round_mode="up", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("float64", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("bfloat16", "float8e8m0", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("bfloat16", "float8e8m0", saturate=1, round_mode="up", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
    model("bfloat16", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "edges.defined", "midpoints"], advisory=["specials", "edges"]),
), ids=str)
def test_cast_28_limits_of_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("untabled_e8m0", to="auto", input=tensor((1031,), range=(0.01, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "float8e8m0", saturate=1, round_mode="down", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "float8e8m0", saturate=1, round_mode="nearest", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "float8e8m0", saturate=0, round_mode="up", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "float8e8m0", saturate=0, round_mode="down", values=["midpoints.defined"], advisory=["midpoints"]),
), ids=str)
def test_cast_28_untabled_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("to_packed_integer", to="auto", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0)).cases(
    model("float32", "int4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "int4", values=["ordinary", "specials"]),
    model("float32", "uint4", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "int2", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "uint2", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("int32", "uint4", values=["ordinary", "specials"]),
    model("int32", "int2", values=["ordinary", "specials"]),
    model("int32", "uint2", values=["ordinary", "specials"]),
), ids=str)
def test_cast_28_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("others_to_packed_integer", to="auto", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0)).cases(
    model("float64", "int4", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("float16", "int4", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("bfloat16", "int4", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("int64", "int4", values=["ordinary", "midpoints"]),
    model("uint64", "int4", values=["ordinary", "midpoints"]),
    model("int8", "int4", values=["ordinary", "every_value"]),
    model("uint8", "int4", values=["ordinary", "every_value"]),
    model("bool", "int4", values=["ordinary"]),
    model("float64", "uint2", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("float16", "uint2", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("bfloat16", "uint2", values=["ordinary.defined", "midpoints.defined"], advisory=["ordinary", "midpoints"]),
    model("int64", "uint2", values=["ordinary", "midpoints"]),
    model("uint64", "uint2", values=["ordinary", "midpoints"]),
    model("int8", "uint2", values=["ordinary", "every_value"]),
    model("uint8", "uint2", values=["ordinary", "every_value"]),
    model("bool", "uint2", values=["ordinary"]),
), ids=str)
def test_cast_28_others_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("fractions_to_packed_integer", to="auto", input=tensor((23, 29), range=(0, 1), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("float32", "int4", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "uint4", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "int2", values=["midpoints.defined"], advisory=["midpoints"]),
    model("float32", "uint2", values=["midpoints.defined"], advisory=["midpoints"]),
), ids=str)
def test_cast_28_fractions_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("packed_lengths", to="auto", input=tensor((23, 29), range=(0, 1), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0)).cases(
    model("float32", "int2", input=(), values=["ordinary"]),
    model("float32", "int2", input=(3, 2), values=["ordinary"]),
    model("float32", "int2", input=(2, 4), values=["ordinary"]),
    model("float32", "int2", input=(2, 0), values=["ordinary"]),
    model("uint4", "float32", input=(), values=["ordinary"]),
    model("uint4", "float32", input=(3, 2), values=["ordinary"]),
    model("uint4", "float32", input=(2, 4), values=["ordinary"]),
    model("uint4", "float32", input=(2, 0), values=["ordinary"]),
    model("float32", "float32", input=(), values=["ordinary"]),
    model("float32", "float32", input=(3, 2), values=["ordinary"]),
    model("float32", "float32", input=(2, 4), values=["ordinary"]),
    model("float32", "float32", input=(2, 0), values=["ordinary"]),
    model("float32", "float6e2m3", input=(), values=["ordinary"]),
    model("float32", "float6e2m3", input=(3, 2), values=["ordinary"]),
    model("float32", "float6e2m3", input=(2, 4), values=["ordinary"]),
    model("float32", "float6e2m3", input=(2, 0), values=["ordinary"]),
    model("uint4", "int2", input=(), values=["ordinary"]),
    model("uint4", "int2", input=(3, 2), values=["ordinary"]),
    model("uint4", "int2", input=(2, 4), values=["ordinary"]),
    model("uint4", "int2", input=(2, 0), values=["ordinary"]),
    model("uint4", "float6e2m3", input=(), values=["ordinary"]),
    model("uint4", "float6e2m3", input=(3, 2), values=["ordinary"]),
    model("uint4", "float6e2m3", input=(2, 4), values=["ordinary"]),
    model("uint4", "float6e2m3", input=(2, 0), values=["ordinary"]),
), ids=str)
def test_cast_28_packed_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("plain_strings", to="auto", input=[["3.14", "1000", "0", "-0.0", "-2.5"], ["100.5", "0.1", "0.000123", "-7", "314.15926"], ["0.47892547", "3.141592653589793", "65504", "1.00", "0.333333333333333333333333333333"]], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_28_plain_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("scientific_strings", to="auto", input=["1e-3", "1E4", "2.5e2", "-1.25E-1", "6.02e+3", "1e0", "125e-3", "1e-04"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_28_scientific_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("far_strings", to="auto", input=["1e-5", "1E8", "3e38", "-1.2e-38", "16777217", "100000000000000000000000", "-36893488147419103232"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_28_far_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("double_strings", to="auto", input=["1e300", "-1.7976931348623157e308", "3e-308", "9007199254740991"], runtime=["input"]).cases(
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_cast_28_double_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("reserved_strings", to="auto", input=["INF", "+INF", "-INF", "NaN", "inf", "+inf", "iNf", "+Inf", "nan", "NAN", "nAn", "2"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
    model("string", "float16", values=["ordinary"]),
    model("string", "bfloat16", values=["ordinary"]),
), ids=str)
def test_cast_28_reserved_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("whole_strings", to="auto", input=["0", "1", "7", "10", "42", "100", "127"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "uint32", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "uint8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
    model("string", "uint16", values=["ordinary"]),
), ids=str)
def test_cast_28_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("negative_strings", to="auto", input=["-1", "-128", "-10", "5"], runtime=["input"]).cases(
    model("string", "int32", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("string", "int8", values=["ordinary"]),
    model("string", "int16", values=["ordinary"]),
), ids=str)
def test_cast_28_negative_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("long_strings", to="auto", input=["9007199254740993", "9223372036854775807", "4294967296"], runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_28_long_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("unsigned_strings", to="auto", input=["9223372036854775808", "18446744073709551615"], runtime=["input"]).cases(
    model("string", "uint64", values=["ordinary"]),
), ids=str)
def test_cast_28_unsigned_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("strings_to_narrow_float", to="auto", input=["0.5", "1", "2.0", "4e0", "5E-1"], runtime=["input"]).cases(
    model("string", "float8e4m3fn", values=["ordinary"]),
    model("string", "float8e4m3fnuz", values=["ordinary"]),
    model("string", "float8e5m2", values=["ordinary"]),
    model("string", "float8e5m2fnuz", values=["ordinary"]),
    model("string", "float8e8m0", values=["ordinary"]),
    model("string", "float4e2m1", values=["ordinary"]),
    model("string", "float6e2m3", values=["ordinary"]),
    model("string", "float6e3m2", values=["ordinary"]),
), ids=str)
def test_cast_28_strings_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("strings_to_bits", to="auto", input=["1", "0", "0", "1", "1"], runtime=["input"]).cases(
    model("string", "bool", advisory=["ordinary"]),
    model("string", "int4", values=["ordinary"]),
    model("string", "uint4", values=["ordinary"]),
    model("string", "int2", values=["ordinary"]),
    model("string", "uint2", values=["ordinary"]),
), ids=str)
def test_cast_28_strings_to_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("constant_string", to="auto", input="-1.5e1").cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float32", runtime=["input"], values=["ordinary"]),
), ids=str)
def test_cast_28_constant_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("no_strings", to="auto", input=tensor((2, 0), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "float32", values=["ordinary"]),
), ids=str)
def test_cast_28_no_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("open_strings", to="auto", input=["100.5"], runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float32", input=["-inf"], advisory=["ordinary"]),
    model("string", "float32", input=["Infinity"], advisory=["ordinary"]),
    model("string", "float32", input=["+1"], advisory=["ordinary"]),
    model("string", "float32", input=[".5"], advisory=["ordinary"]),
    model("string", "float32", input=[" 1"], advisory=["ordinary"]),
    model("string", "float32", input=["0x10"], advisory=["ordinary"]),
    model("string", "float32", input=["1e39"], advisory=["ordinary"]),
    model("string", "float32", input=["Hello World!"], advisory=["ordinary"]),
    model("string", "float32", input=[""], advisory=["ordinary"]),
    model("string", "int32", advisory=["ordinary"]),
    model("string", "int32", input=["-inf"], advisory=["ordinary"]),
    model("string", "int32", input=["Infinity"], advisory=["ordinary"]),
    model("string", "int32", input=["+1"], advisory=["ordinary"]),
    model("string", "int32", input=[".5"], advisory=["ordinary"]),
    model("string", "int32", input=[" 1"], advisory=["ordinary"]),
    model("string", "int32", input=["0x10"], advisory=["ordinary"]),
    model("string", "int32", input=["1e39"], advisory=["ordinary"]),
    model("string", "int32", input=["Hello World!"], advisory=["ordinary"]),
    model("string", "int32", input=[""], advisory=["ordinary"]),
), ids=str)
def test_cast_28_open_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("string_to_string", to="auto", input=tensor((3, 5), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39])).cases(
    model("string", "string", values=["specials"]),
), ids=str)
def test_cast_28_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("to_strings", to="auto", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=0.125), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
    model("uint32", "string", values=["ordinary"]),
    model("uint64", "string", values=["ordinary"]),
    model("int8", "string", values=["ordinary"]),
    model("uint8", "string", values=["ordinary"]),
    model("int16", "string", values=["ordinary"]),
    model("uint16", "string", values=["ordinary"]),
    model("bool", "string", advisory=["ordinary"]),
), ids=str)
def test_cast_28_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("extremes_to_strings", to="auto", input=tensor((3, 7), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39]), checker="cast_text.any_plain_spelling").cases(
    model("int32", "string", values=["extremes"]),
    model("int64", "string", values=["extremes"]),
    model("uint32", "string", values=["extremes"]),
    model("uint64", "string", values=["extremes"]),
    model("int8", "string", values=["extremes"]),
    model("uint8", "string", values=["extremes"]),
    model("int16", "string", values=["extremes"]),
    model("uint16", "string", values=["extremes"]),
), ids=str)
def test_cast_28_extremes_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("reserved_to_strings", to="auto", input=["inf", "-inf", "nan", -0.0, 1000], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
    model("float16", "string", values=["ordinary"]),
    model("bfloat16", "string", values=["ordinary"]),
), ids=str)
def test_cast_28_reserved_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("large_to_strings", to="auto", input=[100000000.0, -10000000000.0, 2500000000.0], runtime=["input"], checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("float64", "string", values=["ordinary"]),
), ids=str)
def test_cast_28_large_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAST_28.scenario("narrow_to_strings", to="auto", input=tensor((257,), range=(1, 4), edges=[0, 1, -1, 2, 127, 128, -128, -129, 255, 256, 257, 259, 2049, 2051, 32767, -32768, 65504, 65519, 65520, 65535, 65536, 16777217, 16777219, 2147483647, -2147483648, 4294967295, 9007199254740993, 9223372036854775807, 0.5, -2.5, 1.00390625, 1.01171875, 1.00048828125, 1.00146484375, 6e-08, 1e-40, 3.4e+38, 1e+39], multiple_of=1.0), checker="cast_text.any_plain_spelling").cases(
    model("float8e4m3fn", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e4m3fnuz", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e5m2fnuz", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("float8e8m0", "string", values=["every_value.defined"], advisory=["every_value"]),
    model("int4", "string", values=["every_value"]),
    model("uint4", "string", values=["every_value"]),
    model("float4e2m1", "string", values=["every_value"]),
    model("int2", "string", values=["every_value"]),
    model("uint2", "string", values=["every_value"]),
    model("float6e2m3", "string", values=["every_value"]),
    model("float6e3m2", "string", values=["every_value"]),
), ids=str)
def test_cast_28_narrow_to_strings(backend, case):
    backend.check(case)
