"""Size: https://onnx.ai/onnx/operators/onnx__Size.html

Generated from specs/creation/Size.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SIZE_1 = Operator(
    "Size",
    1,
    family="creation",
    opsets=(7, 12),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"size": "int64"},
    reference="creation.size",
    types=["T"],
)


@pytest.mark.parametrize("case", SIZE_1.scenario(data=(23, 29)).cases(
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
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_size_1(backend, case):
    backend.check(case)


SIZE_13 = Operator(
    "Size",
    13,
    family="creation",
    opsets=(13, 18),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"size": "int64"},
    reference="creation.size",
    types=["T"],
)


@pytest.mark.parametrize("case", SIZE_13.scenario(data=(23, 29)).cases(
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
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
), ids=str)
def test_size_13(backend, case):
    backend.check(case)


SIZE_19 = Operator(
    "Size",
    19,
    family="creation",
    opsets=(19, 20),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"size": "int64"},
    reference="creation.size",
    types=["T"],
)


@pytest.mark.parametrize("case", SIZE_19.scenario(data=(23, 29)).cases(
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
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
), ids=str)
def test_size_19(backend, case):
    backend.check(case)


SIZE_21 = Operator(
    "Size",
    21,
    family="creation",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"size": "int64"},
    reference="creation.size",
    types=["T"],
)


@pytest.mark.parametrize("case", SIZE_21.scenario(data=(23, 29)).cases(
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
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
), ids=str)
def test_size_21(backend, case):
    backend.check(case)


SIZE_23 = Operator(
    "Size",
    23,
    family="creation",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"size": "int64"},
    reference="creation.size",
    types=["T"],
)


@pytest.mark.parametrize("case", SIZE_23.scenario(data=(23, 29)).cases(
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
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("float4e2m1", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
), ids=str)
def test_size_23(backend, case):
    backend.check(case)


SIZE_24 = Operator(
    "Size",
    24,
    family="creation",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"size": "int64"},
    reference="creation.size",
    types=["T"],
)


@pytest.mark.parametrize("case", SIZE_24.scenario(data=(23, 29)).cases(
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
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("float8e8m0", values=["ordinary", "every_value"]),
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("float4e2m1", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
), ids=str)
def test_size_24(backend, case):
    backend.check(case)


SIZE_25 = Operator(
    "Size",
    25,
    family="creation",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"size": "int64"},
    reference="creation.size",
    types=["T"],
)


@pytest.mark.parametrize("case", SIZE_25.scenario(data=(23, 29)).cases(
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
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("float8e8m0", values=["ordinary", "every_value"]),
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("float4e2m1", values=["ordinary", "every_value"]),
    model("int2", values=["ordinary", "every_value"]),
    model("uint2", values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("float32", data=(), values=["ordinary"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("float32", data=(), constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("int4", constant=["data"], values=["ordinary"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_size_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SIZE_25.scenario("packed", data=(3, 5)).cases(
    model("int4", values=["ordinary"]),
    model("uint2", values=["ordinary", "every_value"]),
), ids=str)
def test_size_25_packed(backend, case):
    backend.check(case)
