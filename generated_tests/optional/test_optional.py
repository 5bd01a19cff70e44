"""Optional: https://onnx.ai/onnx/operators/onnx__Optional.html

Generated from specs/optional/Optional.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

OPTIONAL_15 = Operator(
    "Optional",
    15,
    family="optional",
    opsets=(15, 27),
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "optional(V)"},
    reference="optional.construct",
    types=["V"],
    optional=["input"],
    attributes={"type": "type_proto"},
    dtype_attributes={"type": "V"},
)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario(input=(3, 5)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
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
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", input=(5, 5), symbolic="batch", values=["ordinary"]),
    model("float32", input=(2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary"]),
    model("int32", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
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
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", without=["input"], values=["invalid"], broken_rule="an empty optional has its type from the attribute", output_ranks={"output": 2}),
), ids=str)
def test_optional_15(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario("special_values", input=(3, 5)).cases(
    model("float32", values=["specials"]),
    model("string", values=["specials"]),
    model("seq(float32)", values=["specials"]),
), ids=str)
def test_optional_15_special_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario("empty", type="auto").cases(
    model("float32", values=["ordinary"]),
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
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_optional_15_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario("input_and_type", input=(3, 5), type="auto").cases(
    model("float32", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
), ids=str)
def test_optional_15_input_and_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario("shapes", input=(3, 5)).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(), values=["ordinary"]),
    model("float32", input=(0,), values=["ordinary"]),
    model("float32", input=(2, 1, 2, 1, 2, 3), values=["ordinary"]),
), ids=str)
def test_optional_15_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario("of_empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_optional_15_of_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario("of_one_tensor", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_optional_15_of_one_tensor(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario("of_unlike_tensors", input=tensor((2, 3), sequence=[(2, 3), (), (0,), (1, 2, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_optional_15_of_unlike_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario("of_built_sequence", input=tensor((3, 5), built=True)).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_optional_15_of_built_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_15.scenario("real_sizes", input=(9, 67, 131)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_optional_15_real_sizes(backend, case):
    backend.check(case)


OPTIONAL_28 = Operator(
    "Optional",
    28,
    family="optional",
    opsets=(28, 29),
    accuracy="copy",
    inputs={"input": "V"},
    outputs={"output": "optional(V)"},
    reference="optional.construct",
    types=["V"],
    optional=["input"],
    attributes={"type": "type_proto"},
    dtype_attributes={"type": "V"},
)


@pytest.mark.parametrize("case", OPTIONAL_28.scenario(input=(3, 5)).cases(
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
    model("int2", values=["ordinary", "every_value"]),
    model("uint2", values=["ordinary", "every_value"]),
    model("float6e2m3", values=["ordinary"]),
    model("float6e3m2", values=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(bfloat16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(float8e4m3fn)", values=["ordinary"]),
    model("seq(float8e4m3fnuz)", values=["ordinary"]),
    model("seq(float8e5m2)", values=["ordinary"]),
    model("seq(float8e5m2fnuz)", values=["ordinary"]),
    model("seq(float8e8m0)", values=["ordinary"]),
    model("seq(int4)", values=["ordinary"]),
    model("seq(uint4)", values=["ordinary"]),
    model("seq(float4e2m1)", values=["ordinary"]),
    model("seq(int2)", values=["ordinary"]),
    model("seq(uint2)", values=["ordinary"]),
    model("seq(float6e2m3)", values=["ordinary"]),
    model("seq(float6e3m2)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", input=(5, 5), symbolic="batch", values=["ordinary"]),
    model("float32", input=(2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary"]),
    model("int32", constant=["input"], values=["ordinary"]),
    model("float8e4m3fn", constant=["input"], values=["ordinary"]),
    model("int4", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_optional_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_28.scenario("special_values", input=(3, 5)).cases(
    model("float32", values=["specials"]),
    model("string", values=["specials"]),
    model("seq(float32)", values=["specials"]),
), ids=str)
def test_optional_28_special_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_28.scenario("empty", type="auto").cases(
    model("float32", values=["ordinary"]),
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
    model("float6e2m3", values=["ordinary"]),
    model("float6e3m2", values=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(bfloat16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(float8e4m3fn)", values=["ordinary"]),
    model("seq(float8e4m3fnuz)", values=["ordinary"]),
    model("seq(float8e5m2)", values=["ordinary"]),
    model("seq(float8e5m2fnuz)", values=["ordinary"]),
    model("seq(float8e8m0)", values=["ordinary"]),
    model("seq(int4)", values=["ordinary"]),
    model("seq(uint4)", values=["ordinary"]),
    model("seq(float4e2m1)", values=["ordinary"]),
    model("seq(int2)", values=["ordinary"]),
    model("seq(uint2)", values=["ordinary"]),
    model("seq(float6e2m3)", values=["ordinary"]),
    model("seq(float6e3m2)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_optional_28_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_28.scenario("input_and_type", input=(3, 5), type="auto").cases(
    model("float32", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
), ids=str)
def test_optional_28_input_and_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_28.scenario("shapes", input=(3, 5)).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(), values=["ordinary"]),
    model("float32", input=(0,), values=["ordinary"]),
    model("float32", input=(2, 1, 2, 1, 2, 3), values=["ordinary"]),
), ids=str)
def test_optional_28_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_28.scenario("of_empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_optional_28_of_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_28.scenario("of_one_tensor", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_optional_28_of_one_tensor(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_28.scenario("of_unlike_tensors", input=tensor((2, 3), sequence=[(2, 3), (), (0,), (1, 2, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_optional_28_of_unlike_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONAL_28.scenario("of_built_sequence", input=tensor((3, 5), built=True)).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_optional_28_of_built_sequence(backend, case):
    backend.check(case)
