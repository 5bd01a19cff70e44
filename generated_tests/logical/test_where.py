"""Where: https://onnx.ai/onnx/operators/onnx__Where.html

Generated from specs/logical/Where.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

WHERE_9 = Operator(
    "Where",
    9,
    family="logical",
    opsets=(9, 15),
    accuracy="copy",
    inputs={"condition": "bool", "X": "T", "Y": "T"},
    outputs={"output": "T"},
    reference="numpy.where",
    types=["T"],
)


@pytest.mark.parametrize("case", WHERE_9.scenario(condition=(23, 29), X=(23, 29), Y=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals", "wide"], smoke=True),
    model("float64", values=["ordinary", "specials", "subnormals", "wide"]),
    model("float16", values=["ordinary", "specials", "subnormals", "wide"]),
    model("int32", values=["ordinary", "specials", "wide"]),
    model("int64", values=["ordinary", "specials", "wide"]),
    model("uint32", values=["ordinary", "specials", "wide"]),
    model("uint64", values=["ordinary", "specials", "wide"]),
    model("int8", values=["ordinary", "specials", "wide"]),
    model("uint8", values=["ordinary", "specials", "wide"]),
    model("int16", values=["ordinary", "specials", "wide"]),
    model("uint16", values=["ordinary", "specials", "wide"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", condition=(), X=(), Y=(), values=["ordinary", "specials"]),
    model("float32", condition=(1031,), X=(1031,), Y=(1031,), values=["ordinary", "specials"]),
    model("float32", condition=(2, 3, 4), X=(2, 3, 4), Y=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", condition=(2, 3, 37, 35), X=(2, 3, 37, 35), Y=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", condition=(2, 1, 3, 2, 2), X=(2, 1, 3, 2, 2), Y=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", condition=(2, 1, 2, 3, 1, 2), X=(2, 1, 2, 3, 1, 2), Y=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", condition=(2, 0, 3), X=(2, 0, 3), Y=(2, 0, 3), values=["ordinary"]),
    model("float32", condition=(), values=["ordinary", "specials"]),
    model("float32", condition=(3,), X=(3, 3, 3), Y=(3, 3, 3), values=["ordinary", "specials"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", condition=(3, 3, 3), X=(3,), Y=(3, 3, 3), values=["ordinary", "specials"]),
    model("float32", Y=(), values=["ordinary", "specials"]),
    model("float32", condition=(3, 3, 3), X=(3, 3, 3), Y=(3,), values=["ordinary", "specials"]),
    model("float32", condition=(2, 3, 4, 5), X=(2, 3, 4, 5), Y=(3, 1, 1), values=["ordinary", "specials"]),
    model("float32", condition=(0, 3), X=(0, 3), Y=(1, 3), values=["ordinary", "specials"]),
    model("float32", condition=(5, 1), X=(1, 19), Y=(5, 1), values=["ordinary", "specials"]),
    model("float32", condition=(1, 1, 1), X=(4,), Y=(1, 1, 1), values=["ordinary", "specials"]),
    model("float32", condition=(2, 1, 3, 1, 2, 1), X=(2, 1, 2, 1, 3), Y=(2, 1, 3, 1, 2, 1), values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", condition=(25, 31), X=(25, 31), Y=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", condition=(21, 27), X=(21, 27), Y=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", condition=(5, 3), X=(5, 3), Y=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["condition"], values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", constant=["Y"], values=["ordinary", "specials"]),
    model("float32", constant=["condition", "X", "Y"], values=["ordinary", "specials"]),
    model("float32", condition=0, values=["ordinary", "specials"]),
    model("float32", condition=1, values=["ordinary", "specials"]),
    model("float32", X=0, values=["ordinary", "specials"]),
    model("float32", X=1, values=["ordinary", "specials"]),
    model("float32", Y=0, values=["ordinary", "specials"]),
    model("float32", Y=1, values=["ordinary", "specials"]),
    model("float32", Y=2, values=["ordinary", "specials"]),
    model("float32", Y=0.5, values=["ordinary", "specials"]),
    model("float32", Y=-1, values=["ordinary", "specials"]),
    model("float32", condition=(), X=(), Y=(), constant=["condition", "X", "Y"], values=["ordinary", "specials"]),
    model("int32", constant=["condition", "X", "Y"], values=["ordinary", "specials"]),
    model("int32", Y=2, values=["ordinary", "specials"]),
    model("int32", Y=-1, values=["ordinary", "specials"]),
    model("string", constant=["condition", "X", "Y"], values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
), ids=str)
def test_where_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", WHERE_9.scenario("empty_strings", condition=[1, 1, 0, 0, 1, 0], X=["", "a", "", "b", "", ""], Y=["c", "", "d", "", "", ""], runtime=["condition", "X", "Y"]).cases(
    model("string", values=["ordinary"]),
    model("string", X=["", "", "b", "", "a", ""], values=["ordinary"]),
    model("string", Y=["", "", "", "d", "", "c"], values=["ordinary"]),
), ids=str)
def test_where_9_empty_strings(backend, case):
    backend.check(case)


WHERE_16 = Operator(
    "Where",
    16,
    family="logical",
    opsets=(16, 29),
    accuracy="copy",
    inputs={"condition": "bool", "X": "T", "Y": "T"},
    outputs={"output": "T"},
    reference="numpy.where",
    types=["T"],
)


@pytest.mark.parametrize("case", WHERE_16.scenario(condition=(23, 29), X=(23, 29), Y=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "subnormals", "wide"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "subnormals", "wide"]),
    model("float16", values=["ordinary", "specials", "subnormals", "wide"]),
    model("bfloat16", values=["ordinary", "specials", "subnormals", "wide"]),
    model("int32", values=["ordinary", "specials", "wide"]),
    model("int64", values=["ordinary", "specials", "wide"]),
    model("uint32", values=["ordinary", "specials", "wide"]),
    model("uint64", values=["ordinary", "specials", "wide"]),
    model("int8", values=["ordinary", "specials", "wide"]),
    model("uint8", values=["ordinary", "specials", "wide"]),
    model("int16", values=["ordinary", "specials", "wide"]),
    model("uint16", values=["ordinary", "specials", "wide"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", condition=(), X=(), Y=(), values=["ordinary", "specials"]),
    model("float32", condition=(1031,), X=(1031,), Y=(1031,), values=["ordinary", "specials"]),
    model("float32", condition=(2, 3, 4), X=(2, 3, 4), Y=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", condition=(2, 3, 37, 35), X=(2, 3, 37, 35), Y=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", condition=(2, 1, 3, 2, 2), X=(2, 1, 3, 2, 2), Y=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", condition=(2, 1, 2, 3, 1, 2), X=(2, 1, 2, 3, 1, 2), Y=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", condition=(2, 0, 3), X=(2, 0, 3), Y=(2, 0, 3), values=["ordinary"]),
    model("float32", condition=(), values=["ordinary", "specials"]),
    model("float32", condition=(3,), X=(3, 3, 3), Y=(3, 3, 3), values=["ordinary", "specials"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", condition=(3, 3, 3), X=(3,), Y=(3, 3, 3), values=["ordinary", "specials"]),
    model("float32", Y=(), values=["ordinary", "specials"]),
    model("float32", condition=(3, 3, 3), X=(3, 3, 3), Y=(3,), values=["ordinary", "specials"]),
    model("float32", condition=(2, 3, 4, 5), X=(2, 3, 4, 5), Y=(3, 1, 1), values=["ordinary", "specials"]),
    model("float32", condition=(0, 3), X=(0, 3), Y=(1, 3), values=["ordinary", "specials"]),
    model("float32", condition=(5, 1), X=(1, 19), Y=(5, 1), values=["ordinary", "specials"]),
    model("float32", condition=(1, 1, 1), X=(4,), Y=(1, 1, 1), values=["ordinary", "specials"]),
    model("float32", condition=(2, 1, 3, 1, 2, 1), X=(2, 1, 2, 1, 3), Y=(2, 1, 3, 1, 2, 1), values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", condition=(25, 31), X=(25, 31), Y=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", condition=(21, 27), X=(21, 27), Y=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", condition=(5, 3), X=(5, 3), Y=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["condition"], runs=2, values=["ordinary"]),
    model("float32", constant=["condition"], values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", constant=["Y"], values=["ordinary", "specials"]),
    model("float32", constant=["condition", "X", "Y"], values=["ordinary", "specials"]),
    model("float32", condition=0, values=["ordinary", "specials"]),
    model("float32", condition=1, values=["ordinary", "specials"]),
    model("float32", X=0, values=["ordinary", "specials"]),
    model("float32", X=1, values=["ordinary", "specials"]),
    model("float32", Y=0, values=["ordinary", "specials"]),
    model("float32", Y=1, values=["ordinary", "specials"]),
    model("float32", Y=2, values=["ordinary", "specials"]),
    model("float32", Y=0.5, values=["ordinary", "specials"]),
    model("float32", Y=-1, values=["ordinary", "specials"]),
    model("float32", condition=(), X=(), Y=(), constant=["condition", "X", "Y"], values=["ordinary", "specials"]),
    model("int32", constant=["condition", "X", "Y"], values=["ordinary", "specials"]),
    model("int32", Y=2, values=["ordinary", "specials"]),
    model("int32", Y=-1, values=["ordinary", "specials"]),
    model("string", constant=["condition", "X", "Y"], values=["ordinary"]),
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
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["X", "Y"], values=["ordinary"]),
    model("float16", condition=(2, 3, 4, 5), X=(2, 3, 4, 5), Y=(3, 1, 1), values=["ordinary", "specials"]),
    model("float16", condition=(5, 1), X=(1, 19), Y=(5, 1), values=["ordinary", "specials"]),
    model("float16", Y=0.5, values=["ordinary", "specials"]),
    model("float32", condition=(9, 67, 11, 13), X=(9, 67, 11, 13), Y=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", condition=(67, 1031), X=(67, 1031), Y=(1031,), values=["ordinary"]),
    model("float32", constant=["X", "Y"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X", "Y"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["X", "Y"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["X", "Y"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X", "Y"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["X", "Y"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X", "Y"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", condition=(23, 28), symbolic="all", values=["invalid"], broken_rule="the shapes broadcast", output_ranks={"output": 2}),
), ids=str)
def test_where_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", WHERE_16.scenario("strings", condition=(23, 29), X=(23, 29), Y=(23, 29)).cases(
    model("string", condition=(3, 5), X=(), Y=(3, 5), values=["specials"]),
    model("string", condition=(3, 5), X=(3, 5), Y=(), values=["specials"]),
    model("string", condition=(), X=(3, 5), Y=(3, 5), values=["specials"]),
    model("string", condition=(7, 1, 1), X=(15, 1), Y=(2,), values=["specials"]),
), ids=str)
def test_where_16_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", WHERE_16.scenario("empty_strings", condition=[1, 1, 0, 0, 1, 0], X=["", "a", "", "b", "", ""], Y=["c", "", "d", "", "", ""], runtime=["condition", "X", "Y"]).cases(
    model("string", values=["ordinary"]),
    model("string", X=["", "", "b", "", "a", ""], values=["ordinary"]),
    model("string", Y=["", "", "", "d", "", "c"], values=["ordinary"]),
), ids=str)
def test_where_16_empty_strings(backend, case):
    backend.check(case)
