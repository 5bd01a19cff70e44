"""Identity: https://onnx.ai/onnx/operators/onnx__Identity.html

Generated from specs/layout/Identity.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

IDENTITY_1 = Operator(
    "Identity",
    1,
    family="layout",
    opsets=(7, 12),
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.identity",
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
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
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
    accuracy="copy",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="reshaping.identity",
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
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
), ids=str)
def test_identity_13(backend, case):
    backend.check(case)


IDENTITY_14 = Operator(
    "Identity",
    14,
    family="layout",
    opsets=(14, 15),
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    reference="reshaping.identity",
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
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("seq(float32)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float64)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float16)", values=["ordinary", "specials", "subnormals"]),
    model("seq(int32)", values=["ordinary", "specials"]),
    model("seq(int64)", values=["ordinary", "specials"]),
    model("seq(uint32)", values=["ordinary", "specials"]),
    model("seq(uint64)", values=["ordinary", "specials"]),
    model("seq(int8)", values=["ordinary", "specials"]),
    model("seq(uint8)", values=["ordinary", "specials"]),
    model("seq(int16)", values=["ordinary", "specials"]),
    model("seq(uint16)", values=["ordinary", "specials"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary", "specials"]),
    model("seq(complex128)", values=["ordinary", "specials"]),
    model("seq(string)", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
), ids=str)
def test_identity_14(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_14.scenario("ragged_sequence", input=tensor((2, 3), sequence=[(2, 3), (5,), (), (0, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_identity_14_ragged_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_14.scenario("sequence_of_one", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_identity_14_sequence_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_14.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_identity_14_empty_sequence(backend, case):
    backend.check(case)


IDENTITY_16 = Operator(
    "Identity",
    16,
    family="layout",
    opsets=(16, 18),
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    reference="reshaping.identity",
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
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("seq(float32)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float64)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float16)", values=["ordinary", "specials", "subnormals"]),
    model("seq(int32)", values=["ordinary", "specials"]),
    model("seq(int64)", values=["ordinary", "specials"]),
    model("seq(uint32)", values=["ordinary", "specials"]),
    model("seq(uint64)", values=["ordinary", "specials"]),
    model("seq(int8)", values=["ordinary", "specials"]),
    model("seq(uint8)", values=["ordinary", "specials"]),
    model("seq(int16)", values=["ordinary", "specials"]),
    model("seq(uint16)", values=["ordinary", "specials"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary", "specials"]),
    model("seq(complex128)", values=["ordinary", "specials"]),
    model("seq(string)", values=["ordinary", "specials"]),
    model("optional(float32)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float64)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float16)", values=["ordinary", "specials", "subnormals"]),
    model("optional(int32)", values=["ordinary", "specials"]),
    model("optional(int64)", values=["ordinary", "specials"]),
    model("optional(uint32)", values=["ordinary", "specials"]),
    model("optional(uint64)", values=["ordinary", "specials"]),
    model("optional(int8)", values=["ordinary", "specials"]),
    model("optional(uint8)", values=["ordinary", "specials"]),
    model("optional(int16)", values=["ordinary", "specials"]),
    model("optional(uint16)", values=["ordinary", "specials"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary", "specials"]),
    model("optional(complex128)", values=["ordinary", "specials"]),
    model("optional(string)", values=["ordinary", "specials"]),
    model("optional(seq(float32))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float64))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float16))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(int32))", values=["ordinary", "specials"]),
    model("optional(seq(int64))", values=["ordinary", "specials"]),
    model("optional(seq(uint32))", values=["ordinary", "specials"]),
    model("optional(seq(uint64))", values=["ordinary", "specials"]),
    model("optional(seq(int8))", values=["ordinary", "specials"]),
    model("optional(seq(uint8))", values=["ordinary", "specials"]),
    model("optional(seq(int16))", values=["ordinary", "specials"]),
    model("optional(seq(uint16))", values=["ordinary", "specials"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary", "specials"]),
    model("optional(seq(complex128))", values=["ordinary", "specials"]),
    model("optional(seq(string))", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
), ids=str)
def test_identity_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_16.scenario("ragged_sequence", input=tensor((2, 3), sequence=[(2, 3), (5,), (), (0, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
), ids=str)
def test_identity_16_ragged_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_16.scenario("sequence_of_one", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_identity_16_sequence_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_16.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_16_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_16.scenario("empty_optional", input=tensor((2, 3), empty=True)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_16_empty_optional(backend, case):
    backend.check(case)


IDENTITY_19 = Operator(
    "Identity",
    19,
    family="layout",
    opsets=(19, 20),
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    reference="reshaping.identity",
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("seq(float32)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float64)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float16)", values=["ordinary", "specials", "subnormals"]),
    model("seq(int32)", values=["ordinary", "specials"]),
    model("seq(int64)", values=["ordinary", "specials"]),
    model("seq(uint32)", values=["ordinary", "specials"]),
    model("seq(uint64)", values=["ordinary", "specials"]),
    model("seq(int8)", values=["ordinary", "specials"]),
    model("seq(uint8)", values=["ordinary", "specials"]),
    model("seq(int16)", values=["ordinary", "specials"]),
    model("seq(uint16)", values=["ordinary", "specials"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary", "specials"]),
    model("seq(complex128)", values=["ordinary", "specials"]),
    model("seq(string)", values=["ordinary", "specials"]),
    model("optional(float32)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float64)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float16)", values=["ordinary", "specials", "subnormals"]),
    model("optional(int32)", values=["ordinary", "specials"]),
    model("optional(int64)", values=["ordinary", "specials"]),
    model("optional(uint32)", values=["ordinary", "specials"]),
    model("optional(uint64)", values=["ordinary", "specials"]),
    model("optional(int8)", values=["ordinary", "specials"]),
    model("optional(uint8)", values=["ordinary", "specials"]),
    model("optional(int16)", values=["ordinary", "specials"]),
    model("optional(uint16)", values=["ordinary", "specials"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary", "specials"]),
    model("optional(complex128)", values=["ordinary", "specials"]),
    model("optional(string)", values=["ordinary", "specials"]),
    model("optional(seq(float32))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float64))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float16))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(int32))", values=["ordinary", "specials"]),
    model("optional(seq(int64))", values=["ordinary", "specials"]),
    model("optional(seq(uint32))", values=["ordinary", "specials"]),
    model("optional(seq(uint64))", values=["ordinary", "specials"]),
    model("optional(seq(int8))", values=["ordinary", "specials"]),
    model("optional(seq(uint8))", values=["ordinary", "specials"]),
    model("optional(seq(int16))", values=["ordinary", "specials"]),
    model("optional(seq(uint16))", values=["ordinary", "specials"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary", "specials"]),
    model("optional(seq(complex128))", values=["ordinary", "specials"]),
    model("optional(seq(string))", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
), ids=str)
def test_identity_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_19.scenario("ragged_sequence", input=tensor((2, 3), sequence=[(2, 3), (5,), (), (0, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
), ids=str)
def test_identity_19_ragged_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_19.scenario("sequence_of_one", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_identity_19_sequence_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_19.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_19_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_19.scenario("empty_optional", input=tensor((2, 3), empty=True)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_19_empty_optional(backend, case):
    backend.check(case)


IDENTITY_21 = Operator(
    "Identity",
    21,
    family="layout",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    reference="reshaping.identity",
    types=["V"],
)


@pytest.mark.parametrize("case", IDENTITY_21.scenario(input=(23, 29)).cases(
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("seq(float32)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float64)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float16)", values=["ordinary", "specials", "subnormals"]),
    model("seq(int32)", values=["ordinary", "specials"]),
    model("seq(int64)", values=["ordinary", "specials"]),
    model("seq(uint32)", values=["ordinary", "specials"]),
    model("seq(uint64)", values=["ordinary", "specials"]),
    model("seq(int8)", values=["ordinary", "specials"]),
    model("seq(uint8)", values=["ordinary", "specials"]),
    model("seq(int16)", values=["ordinary", "specials"]),
    model("seq(uint16)", values=["ordinary", "specials"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary", "specials"]),
    model("seq(complex128)", values=["ordinary", "specials"]),
    model("seq(string)", values=["ordinary", "specials"]),
    model("optional(float32)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float64)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float16)", values=["ordinary", "specials", "subnormals"]),
    model("optional(int32)", values=["ordinary", "specials"]),
    model("optional(int64)", values=["ordinary", "specials"]),
    model("optional(uint32)", values=["ordinary", "specials"]),
    model("optional(uint64)", values=["ordinary", "specials"]),
    model("optional(int8)", values=["ordinary", "specials"]),
    model("optional(uint8)", values=["ordinary", "specials"]),
    model("optional(int16)", values=["ordinary", "specials"]),
    model("optional(uint16)", values=["ordinary", "specials"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary", "specials"]),
    model("optional(complex128)", values=["ordinary", "specials"]),
    model("optional(string)", values=["ordinary", "specials"]),
    model("optional(seq(float32))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float64))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float16))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(int32))", values=["ordinary", "specials"]),
    model("optional(seq(int64))", values=["ordinary", "specials"]),
    model("optional(seq(uint32))", values=["ordinary", "specials"]),
    model("optional(seq(uint64))", values=["ordinary", "specials"]),
    model("optional(seq(int8))", values=["ordinary", "specials"]),
    model("optional(seq(uint8))", values=["ordinary", "specials"]),
    model("optional(seq(int16))", values=["ordinary", "specials"]),
    model("optional(seq(uint16))", values=["ordinary", "specials"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary", "specials"]),
    model("optional(seq(complex128))", values=["ordinary", "specials"]),
    model("optional(seq(string))", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("int4", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", input=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", input=(67, 1031), values=["ordinary"]),
    model("float32", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_identity_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_21.scenario("ragged_sequence", input=tensor((2, 3), sequence=[(2, 3), (5,), (), (0, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
), ids=str)
def test_identity_21_ragged_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_21.scenario("sequence_of_one", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_identity_21_sequence_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_21.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_21_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_21.scenario("empty_optional", input=tensor((2, 3), empty=True)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_21_empty_optional(backend, case):
    backend.check(case)


IDENTITY_23 = Operator(
    "Identity",
    23,
    family="layout",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    reference="reshaping.identity",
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("seq(float32)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float64)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float16)", values=["ordinary", "specials", "subnormals"]),
    model("seq(int32)", values=["ordinary", "specials"]),
    model("seq(int64)", values=["ordinary", "specials"]),
    model("seq(uint32)", values=["ordinary", "specials"]),
    model("seq(uint64)", values=["ordinary", "specials"]),
    model("seq(int8)", values=["ordinary", "specials"]),
    model("seq(uint8)", values=["ordinary", "specials"]),
    model("seq(int16)", values=["ordinary", "specials"]),
    model("seq(uint16)", values=["ordinary", "specials"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary", "specials"]),
    model("seq(complex128)", values=["ordinary", "specials"]),
    model("seq(string)", values=["ordinary", "specials"]),
    model("optional(float32)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float64)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float16)", values=["ordinary", "specials", "subnormals"]),
    model("optional(int32)", values=["ordinary", "specials"]),
    model("optional(int64)", values=["ordinary", "specials"]),
    model("optional(uint32)", values=["ordinary", "specials"]),
    model("optional(uint64)", values=["ordinary", "specials"]),
    model("optional(int8)", values=["ordinary", "specials"]),
    model("optional(uint8)", values=["ordinary", "specials"]),
    model("optional(int16)", values=["ordinary", "specials"]),
    model("optional(uint16)", values=["ordinary", "specials"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary", "specials"]),
    model("optional(complex128)", values=["ordinary", "specials"]),
    model("optional(string)", values=["ordinary", "specials"]),
    model("optional(seq(float32))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float64))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float16))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(int32))", values=["ordinary", "specials"]),
    model("optional(seq(int64))", values=["ordinary", "specials"]),
    model("optional(seq(uint32))", values=["ordinary", "specials"]),
    model("optional(seq(uint64))", values=["ordinary", "specials"]),
    model("optional(seq(int8))", values=["ordinary", "specials"]),
    model("optional(seq(uint8))", values=["ordinary", "specials"]),
    model("optional(seq(int16))", values=["ordinary", "specials"]),
    model("optional(seq(uint16))", values=["ordinary", "specials"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary", "specials"]),
    model("optional(seq(complex128))", values=["ordinary", "specials"]),
    model("optional(seq(string))", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("int4", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
), ids=str)
def test_identity_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_23.scenario("ragged_sequence", input=tensor((2, 3), sequence=[(2, 3), (5,), (), (0, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
), ids=str)
def test_identity_23_ragged_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_23.scenario("sequence_of_one", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_identity_23_sequence_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_23.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_23_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_23.scenario("empty_optional", input=tensor((2, 3), empty=True)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_23_empty_optional(backend, case):
    backend.check(case)


IDENTITY_24 = Operator(
    "Identity",
    24,
    family="layout",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    reference="reshaping.identity",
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("seq(float32)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float64)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float16)", values=["ordinary", "specials", "subnormals"]),
    model("seq(int32)", values=["ordinary", "specials"]),
    model("seq(int64)", values=["ordinary", "specials"]),
    model("seq(uint32)", values=["ordinary", "specials"]),
    model("seq(uint64)", values=["ordinary", "specials"]),
    model("seq(int8)", values=["ordinary", "specials"]),
    model("seq(uint8)", values=["ordinary", "specials"]),
    model("seq(int16)", values=["ordinary", "specials"]),
    model("seq(uint16)", values=["ordinary", "specials"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary", "specials"]),
    model("seq(complex128)", values=["ordinary", "specials"]),
    model("seq(string)", values=["ordinary", "specials"]),
    model("optional(float32)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float64)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float16)", values=["ordinary", "specials", "subnormals"]),
    model("optional(int32)", values=["ordinary", "specials"]),
    model("optional(int64)", values=["ordinary", "specials"]),
    model("optional(uint32)", values=["ordinary", "specials"]),
    model("optional(uint64)", values=["ordinary", "specials"]),
    model("optional(int8)", values=["ordinary", "specials"]),
    model("optional(uint8)", values=["ordinary", "specials"]),
    model("optional(int16)", values=["ordinary", "specials"]),
    model("optional(uint16)", values=["ordinary", "specials"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary", "specials"]),
    model("optional(complex128)", values=["ordinary", "specials"]),
    model("optional(string)", values=["ordinary", "specials"]),
    model("optional(seq(float32))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float64))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float16))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(int32))", values=["ordinary", "specials"]),
    model("optional(seq(int64))", values=["ordinary", "specials"]),
    model("optional(seq(uint32))", values=["ordinary", "specials"]),
    model("optional(seq(uint64))", values=["ordinary", "specials"]),
    model("optional(seq(int8))", values=["ordinary", "specials"]),
    model("optional(seq(uint8))", values=["ordinary", "specials"]),
    model("optional(seq(int16))", values=["ordinary", "specials"]),
    model("optional(seq(uint16))", values=["ordinary", "specials"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary", "specials"]),
    model("optional(seq(complex128))", values=["ordinary", "specials"]),
    model("optional(seq(string))", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("int4", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
), ids=str)
def test_identity_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_24.scenario("ragged_sequence", input=tensor((2, 3), sequence=[(2, 3), (5,), (), (0, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
), ids=str)
def test_identity_24_ragged_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_24.scenario("sequence_of_one", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_identity_24_sequence_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_24.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_24_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_24.scenario("empty_optional", input=tensor((2, 3), empty=True)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_24_empty_optional(backend, case):
    backend.check(case)


IDENTITY_25 = Operator(
    "Identity",
    25,
    family="layout",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "V"},
    reference="reshaping.identity",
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("int2", values=["ordinary", "specials", "every_value"]),
    model("uint2", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("seq(float32)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float64)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float16)", values=["ordinary", "specials", "subnormals"]),
    model("seq(int32)", values=["ordinary", "specials"]),
    model("seq(int64)", values=["ordinary", "specials"]),
    model("seq(uint32)", values=["ordinary", "specials"]),
    model("seq(uint64)", values=["ordinary", "specials"]),
    model("seq(int8)", values=["ordinary", "specials"]),
    model("seq(uint8)", values=["ordinary", "specials"]),
    model("seq(int16)", values=["ordinary", "specials"]),
    model("seq(uint16)", values=["ordinary", "specials"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary", "specials"]),
    model("seq(complex128)", values=["ordinary", "specials"]),
    model("seq(string)", values=["ordinary", "specials"]),
    model("optional(float32)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float64)", values=["ordinary", "specials", "subnormals"]),
    model("optional(float16)", values=["ordinary", "specials", "subnormals"]),
    model("optional(int32)", values=["ordinary", "specials"]),
    model("optional(int64)", values=["ordinary", "specials"]),
    model("optional(uint32)", values=["ordinary", "specials"]),
    model("optional(uint64)", values=["ordinary", "specials"]),
    model("optional(int8)", values=["ordinary", "specials"]),
    model("optional(uint8)", values=["ordinary", "specials"]),
    model("optional(int16)", values=["ordinary", "specials"]),
    model("optional(uint16)", values=["ordinary", "specials"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary", "specials"]),
    model("optional(complex128)", values=["ordinary", "specials"]),
    model("optional(string)", values=["ordinary", "specials"]),
    model("optional(seq(float32))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float64))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(float16))", values=["ordinary", "specials", "subnormals"]),
    model("optional(seq(int32))", values=["ordinary", "specials"]),
    model("optional(seq(int64))", values=["ordinary", "specials"]),
    model("optional(seq(uint32))", values=["ordinary", "specials"]),
    model("optional(seq(uint64))", values=["ordinary", "specials"]),
    model("optional(seq(int8))", values=["ordinary", "specials"]),
    model("optional(seq(uint8))", values=["ordinary", "specials"]),
    model("optional(seq(int16))", values=["ordinary", "specials"]),
    model("optional(seq(uint16))", values=["ordinary", "specials"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary", "specials"]),
    model("optional(seq(complex128))", values=["ordinary", "specials"]),
    model("optional(seq(string))", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("int4", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_identity_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_25.scenario("ragged_sequence", input=tensor((2, 3), sequence=[(2, 3), (5,), (), (0, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
), ids=str)
def test_identity_25_ragged_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_25.scenario("sequence_of_one", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_identity_25_sequence_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_25.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_25_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_25.scenario("empty_optional", input=tensor((2, 3), empty=True)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_identity_25_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_25.scenario("odd_shapes", input=()).cases(
    model("int4", values=["ordinary"]),
    model("int4", input=(2, 0), values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("string", input=(2, 0), values=["ordinary"]),
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", input=(2, 0), values=["ordinary"]),
), ids=str)
def test_identity_25_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IDENTITY_25.scenario("every_value", input=(7, 37)).cases(
    model("float8e4m3fn", values=["every_value"]),
    model("float8e4m3fnuz", values=["every_value"]),
    model("float8e5m2", values=["every_value"]),
    model("float8e5m2fnuz", values=["every_value"]),
    model("float8e8m0", values=["every_value"]),
    model("int4", values=["every_value"]),
    model("uint4", values=["every_value"]),
    model("float4e2m1", values=["every_value"]),
    model("int2", values=["every_value"]),
    model("uint2", values=["every_value"]),
), ids=str)
def test_identity_25_every_value(backend, case):
    backend.check(case)
