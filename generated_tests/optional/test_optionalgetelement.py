"""OptionalGetElement: https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html

Generated from specs/optional/OptionalGetElement.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

OPTIONALGETELEMENT_15 = Operator(
    "OptionalGetElement",
    15,
    family="optional",
    opsets=(15, 17),
    accuracy="copy",
    inputs={"input": "O"},
    outputs={"output": "held(O)"},
    reference="optional.get_element",
    types=["O"],
)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_15.scenario(input=(3, 5)).cases(
    model("optional(float32)", values=["ordinary"], smoke=True),
    model("optional(float64)", values=["ordinary"]),
    model("optional(float16)", values=["ordinary"]),
    model("optional(int32)", values=["ordinary"]),
    model("optional(int64)", values=["ordinary"]),
    model("optional(uint32)", values=["ordinary"]),
    model("optional(uint64)", values=["ordinary"]),
    model("optional(int8)", values=["ordinary"]),
    model("optional(uint8)", values=["ordinary"]),
    model("optional(int16)", values=["ordinary"]),
    model("optional(uint16)", values=["ordinary"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary"]),
    model("optional(complex128)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float64))", values=["ordinary"]),
    model("optional(seq(float16))", values=["ordinary"]),
    model("optional(seq(int32))", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
    model("optional(seq(uint32))", values=["ordinary"]),
    model("optional(seq(uint64))", values=["ordinary"]),
    model("optional(seq(int8))", values=["ordinary"]),
    model("optional(seq(uint8))", values=["ordinary"]),
    model("optional(seq(int16))", values=["ordinary"]),
    model("optional(seq(uint16))", values=["ordinary"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary"]),
    model("optional(seq(complex128))", values=["ordinary"]),
    model("optional(seq(string))", values=["ordinary"]),
    model("optional(float32)", symbolic="all", values=["ordinary"]),
    model("optional(float32)", input=(5, 7), symbolic="all", values=["ordinary"]),
    model("optional(float32)", input=(2, 3), symbolic="all", values=["ordinary"]),
    model("optional(float32)", symbolic="batch", values=["ordinary"]),
    model("optional(float32)", input=(5, 5), symbolic="batch", values=["ordinary"]),
    model("optional(float32)", input=(2, 5), symbolic="batch", values=["ordinary"]),
    model("optional(float32)", opset=16, values=["ordinary"]),
    model("optional(float32)", opset=17, values=["ordinary"]),
), ids=str)
def test_optionalgetelement_15(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_15.scenario("special_values", input=(3, 5)).cases(
    model("optional(float32)", values=["specials"]),
    model("optional(string)", values=["specials"]),
    model("optional(seq(float32))", values=["specials"]),
), ids=str)
def test_optionalgetelement_15_special_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_15.scenario("shapes", input=(3, 5)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", input=(), values=["ordinary"]),
    model("optional(float32)", input=(0,), values=["ordinary"]),
    model("optional(float32)", input=(2, 1, 2, 1, 2, 3), values=["ordinary"]),
), ids=str)
def test_optionalgetelement_15_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_15.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_15_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_15.scenario("one_tensor", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_15_one_tensor(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_15.scenario("unlike_tensors", input=tensor((2, 3), sequence=[(2, 3), (), (0,), (1, 2, 2)])).cases(
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_15_unlike_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_15.scenario("built", input=tensor((3, 5), built=True)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_15_built(backend, case):
    backend.check(case)


OPTIONALGETELEMENT_18 = Operator(
    "OptionalGetElement",
    18,
    family="optional",
    opsets=(18, 27),
    accuracy="copy",
    inputs={"input": "O"},
    outputs={"output": "held(O)"},
    reference="optional.get_element",
    types=["O"],
)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_18.scenario(input=(3, 5)).cases(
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
    model("optional(float32)", values=["ordinary"]),
    model("optional(float64)", values=["ordinary"]),
    model("optional(float16)", values=["ordinary"]),
    model("optional(int32)", values=["ordinary"]),
    model("optional(int64)", values=["ordinary"]),
    model("optional(uint32)", values=["ordinary"]),
    model("optional(uint64)", values=["ordinary"]),
    model("optional(int8)", values=["ordinary"]),
    model("optional(uint8)", values=["ordinary"]),
    model("optional(int16)", values=["ordinary"]),
    model("optional(uint16)", values=["ordinary"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary"]),
    model("optional(complex128)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float64))", values=["ordinary"]),
    model("optional(seq(float16))", values=["ordinary"]),
    model("optional(seq(int32))", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
    model("optional(seq(uint32))", values=["ordinary"]),
    model("optional(seq(uint64))", values=["ordinary"]),
    model("optional(seq(int8))", values=["ordinary"]),
    model("optional(seq(uint8))", values=["ordinary"]),
    model("optional(seq(int16))", values=["ordinary"]),
    model("optional(seq(uint16))", values=["ordinary"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary"]),
    model("optional(seq(complex128))", values=["ordinary"]),
    model("optional(seq(string))", values=["ordinary"]),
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
def test_optionalgetelement_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_18.scenario("special_values", input=(3, 5)).cases(
    model("optional(float32)", values=["specials"]),
    model("optional(string)", values=["specials"]),
    model("optional(seq(float32))", values=["specials"]),
), ids=str)
def test_optionalgetelement_18_special_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_18.scenario("shapes", input=(3, 5)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", input=(), values=["ordinary"]),
    model("optional(float32)", input=(0,), values=["ordinary"]),
    model("optional(float32)", input=(2, 1, 2, 1, 2, 3), values=["ordinary"]),
), ids=str)
def test_optionalgetelement_18_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_18.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_18_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_18.scenario("one_tensor", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_18_one_tensor(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_18.scenario("unlike_tensors", input=tensor((2, 3), sequence=[(2, 3), (), (0,), (1, 2, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_18_unlike_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_18.scenario("built", input=tensor((3, 5), built=True)).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_18_built(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_18.scenario("real_sizes", input=(9, 67, 131)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_18_real_sizes(backend, case):
    backend.check(case)


OPTIONALGETELEMENT_28 = Operator(
    "OptionalGetElement",
    28,
    family="optional",
    opsets=(28, 29),
    accuracy="copy",
    inputs={"input": "O"},
    outputs={"output": "held(O)"},
    reference="optional.get_element",
    types=["O"],
)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_28.scenario(input=(3, 5)).cases(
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
    model("optional(float32)", values=["ordinary"]),
    model("optional(float64)", values=["ordinary"]),
    model("optional(float16)", values=["ordinary"]),
    model("optional(bfloat16)", values=["ordinary"]),
    model("optional(int32)", values=["ordinary"]),
    model("optional(int64)", values=["ordinary"]),
    model("optional(uint32)", values=["ordinary"]),
    model("optional(uint64)", values=["ordinary"]),
    model("optional(int8)", values=["ordinary"]),
    model("optional(uint8)", values=["ordinary"]),
    model("optional(int16)", values=["ordinary"]),
    model("optional(uint16)", values=["ordinary"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(float8e4m3fn)", values=["ordinary"]),
    model("optional(float8e4m3fnuz)", values=["ordinary"]),
    model("optional(float8e5m2)", values=["ordinary"]),
    model("optional(float8e5m2fnuz)", values=["ordinary"]),
    model("optional(float8e8m0)", values=["ordinary"]),
    model("optional(int4)", values=["ordinary"]),
    model("optional(uint4)", values=["ordinary"]),
    model("optional(float4e2m1)", values=["ordinary"]),
    model("optional(int2)", values=["ordinary"]),
    model("optional(uint2)", values=["ordinary"]),
    model("optional(float6e2m3)", values=["ordinary"]),
    model("optional(float6e3m2)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary"]),
    model("optional(complex128)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float64))", values=["ordinary"]),
    model("optional(seq(float16))", values=["ordinary"]),
    model("optional(seq(bfloat16))", values=["ordinary"]),
    model("optional(seq(int32))", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
    model("optional(seq(uint32))", values=["ordinary"]),
    model("optional(seq(uint64))", values=["ordinary"]),
    model("optional(seq(int8))", values=["ordinary"]),
    model("optional(seq(uint8))", values=["ordinary"]),
    model("optional(seq(int16))", values=["ordinary"]),
    model("optional(seq(uint16))", values=["ordinary"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(float8e4m3fn))", values=["ordinary"]),
    model("optional(seq(float8e4m3fnuz))", values=["ordinary"]),
    model("optional(seq(float8e5m2))", values=["ordinary"]),
    model("optional(seq(float8e5m2fnuz))", values=["ordinary"]),
    model("optional(seq(float8e8m0))", values=["ordinary"]),
    model("optional(seq(int4))", values=["ordinary"]),
    model("optional(seq(uint4))", values=["ordinary"]),
    model("optional(seq(float4e2m1))", values=["ordinary"]),
    model("optional(seq(int2))", values=["ordinary"]),
    model("optional(seq(uint2))", values=["ordinary"]),
    model("optional(seq(float6e2m3))", values=["ordinary"]),
    model("optional(seq(float6e3m2))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary"]),
    model("optional(seq(complex128))", values=["ordinary"]),
    model("optional(seq(string))", values=["ordinary"]),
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
def test_optionalgetelement_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_28.scenario("special_values", input=(3, 5)).cases(
    model("optional(float32)", values=["specials"]),
    model("optional(string)", values=["specials"]),
    model("optional(seq(float32))", values=["specials"]),
), ids=str)
def test_optionalgetelement_28_special_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_28.scenario("shapes", input=(3, 5)).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", input=(), values=["ordinary"]),
    model("optional(float32)", input=(0,), values=["ordinary"]),
    model("optional(float32)", input=(2, 1, 2, 1, 2, 3), values=["ordinary"]),
), ids=str)
def test_optionalgetelement_28_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_28.scenario("empty_sequence", input=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_28_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_28.scenario("one_tensor", input=tensor((2, 3), sequence=[(2, 3)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_28_one_tensor(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_28.scenario("unlike_tensors", input=tensor((2, 3), sequence=[(2, 3), (), (0,), (1, 2, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_28_unlike_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_28.scenario("built", input=tensor((3, 5), built=True)).cases(
    model("seq(float32)", values=["ordinary"]),
    model("optional(float32)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
), ids=str)
def test_optionalgetelement_28_built(backend, case):
    backend.check(case)


OPTIONALGETELEMENT_18 = Operator(
    "OptionalGetElement",
    18,
    family="optional",
    opsets=(18, 27),
    accuracy="copy",
    inputs={"input": "O"},
    outputs={"output": "held(O)"},
    reference="optional.get_element",
    types=["O"],
)


@pytest.mark.parametrize("case", OPTIONALGETELEMENT_18.scenario("nothing_held", input=tensor((3,), empty=True)).cases(
    model("optional(float32)", values=["invalid"], broken_rule="the optional holds an element", output_ranks={"output": 2}),
), ids=str)
def test_optionalgetelement_18_nothing_held(backend, case):
    backend.check(case)
