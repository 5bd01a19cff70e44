"""Identity: https://onnx.ai/onnx/operators/onnx__Identity.html

Generated from specs/layout/Identity.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

IDENTITY_1 = Operator(
    "Identity",
    1,
    family="layout",
    opsets=(7, 12),
    reference="reshaping.identity",
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    types=["T"],
)


@pytest.mark.parametrize("case", IDENTITY_1.scenario(input=(23, 29)).cases(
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
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_identity_1(backend, case):
    backend.check(case)


IDENTITY_13 = Operator(
    "Identity",
    13,
    family="layout",
    opsets=(13, 13),
    reference="reshaping.identity",
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    types=["T"],
)


@pytest.mark.parametrize("case", IDENTITY_13.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
), ids=str)
def test_identity_13(backend, case):
    backend.check(case)


IDENTITY_14 = Operator(
    "Identity",
    14,
    family="layout",
    opsets=(14, 15),
    reference="reshaping.identity",
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    types=["V"],
)


@pytest.mark.parametrize("case", IDENTITY_14.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", opset=15, values=["ordinary"]),
), ids=str)
def test_identity_14(backend, case):
    backend.check(case)


IDENTITY_16 = Operator(
    "Identity",
    16,
    family="layout",
    opsets=(16, 18),
    reference="reshaping.identity",
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    types=["V"],
)


@pytest.mark.parametrize("case", IDENTITY_16.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
), ids=str)
def test_identity_16(backend, case):
    backend.check(case)


IDENTITY_19 = Operator(
    "Identity",
    19,
    family="layout",
    opsets=(19, 20),
    reference="reshaping.identity",
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    types=["V"],
)


@pytest.mark.parametrize("case", IDENTITY_19.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", opset=20, values=["ordinary"]),
), ids=str)
def test_identity_19(backend, case):
    backend.check(case)


IDENTITY_21 = Operator(
    "Identity",
    21,
    family="layout",
    opsets=(21, 22),
    reference="reshaping.identity",
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    types=["V"],
)


@pytest.mark.parametrize("case", IDENTITY_21.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", opset=22, values=["ordinary"]),
), ids=str)
def test_identity_21(backend, case):
    backend.check(case)


IDENTITY_23 = Operator(
    "Identity",
    23,
    family="layout",
    opsets=(23, 23),
    reference="reshaping.identity",
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    types=["V"],
)


@pytest.mark.parametrize("case", IDENTITY_23.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
), ids=str)
def test_identity_23(backend, case):
    backend.check(case)


IDENTITY_24 = Operator(
    "Identity",
    24,
    family="layout",
    opsets=(24, 24),
    reference="reshaping.identity",
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    types=["V"],
)


@pytest.mark.parametrize("case", IDENTITY_24.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
), ids=str)
def test_identity_24(backend, case):
    backend.check(case)


IDENTITY_25 = Operator(
    "Identity",
    25,
    family="layout",
    opsets=(25, 29),
    reference="reshaping.identity",
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    types=["V"],
)


@pytest.mark.parametrize("case", IDENTITY_25.scenario(input=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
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
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_identity_25(backend, case):
    backend.check(case)
