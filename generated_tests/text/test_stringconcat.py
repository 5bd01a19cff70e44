"""StringConcat: https://onnx.ai/onnx/operators/onnx__StringConcat.html

Generated from specs/text/StringConcat.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

STRINGCONCAT_20 = Operator(
    "StringConcat",
    20,
    family="text",
    opsets=(20, 29),
    accuracy="exact",
    inputs={"X": "T", "Y": "T"},
    outputs={"Z": "T"},
    reference="strings.concat",
    types=["T"],
)


@pytest.mark.parametrize("case", STRINGCONCAT_20.scenario(X=(23, 29), Y=(23, 29)).cases(
    model("string", values=["ordinary", "specials"], smoke=True),
    model("string", runs=2, values=["ordinary", "specials"]),
    model("string", X=(), Y=(), values=["ordinary", "specials"]),
    model("string", X=(1031,), Y=(1031,), values=["ordinary", "specials"]),
    model("string", X=(2, 3, 4), Y=(2, 3, 4), values=["ordinary", "specials"]),
    model("string", X=(2, 3, 37, 35), Y=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("string", X=(2, 1, 3, 2, 2), Y=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("string", X=(2, 1, 2, 3, 1, 2), Y=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("string", X=(2, 0, 3), Y=(2, 0, 3), values=["ordinary"]),
    model("string", X=(), values=["ordinary", "specials"]),
    model("string", X=(3,), Y=(3, 3, 3), values=["ordinary", "specials"]),
    model("string", Y=(), values=["ordinary", "specials"]),
    model("string", X=(3, 3, 3), Y=(3,), values=["ordinary", "specials"]),
    model("string", X=(2, 3, 4, 5), Y=(3, 1, 1), values=["ordinary", "specials"]),
    model("string", X=(0, 3), Y=(1, 3), values=["ordinary", "specials"]),
    model("string", X=(5, 1), Y=(1, 19), values=["ordinary", "specials"]),
    model("string", X=(1, 1, 1), Y=(4,), values=["ordinary", "specials"]),
    model("string", X=(2, 1, 3, 1, 2, 1), Y=(2, 1, 2, 1, 3), values=["ordinary", "specials"]),
    model("string", symbolic="all", values=["ordinary", "specials"]),
    model("string", X=(25, 31), Y=(25, 31), symbolic="all", values=["ordinary"]),
    model("string", X=(21, 27), Y=(21, 27), symbolic="all", values=["ordinary"]),
    model("string", X=(5, 3), Y=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("string", constant=["X"], runs=2, values=["ordinary"]),
    model("string", constant=["X"], values=["ordinary", "specials"]),
    model("string", constant=["Y"], values=["ordinary", "specials"]),
    model("string", constant=["X", "Y"], values=["ordinary", "specials"]),
    model("string", X=0, values=["ordinary", "specials"]),
    model("string", X=1, values=["ordinary", "specials"]),
    model("string", Y=0, values=["ordinary", "specials"]),
    model("string", Y=1, values=["ordinary", "specials"]),
    model("string", Y=2, values=["ordinary", "specials"]),
    model("string", Y=0.5, values=["ordinary", "specials"]),
    model("string", Y=-1, values=["ordinary", "specials"]),
    model("string", X=(), Y=(), constant=["X", "Y"], values=["ordinary", "specials"]),
    model("string", opset=21, values=["ordinary"]),
    model("string", opset=22, values=["ordinary"]),
    model("string", opset=23, values=["ordinary"]),
    model("string", opset=24, values=["ordinary"]),
    model("string", opset=25, values=["ordinary"]),
    model("string", opset=26, values=["ordinary"]),
    model("string", opset=27, values=["ordinary"]),
    model("string", opset=28, values=["ordinary"]),
    model("string", opset=29, values=["ordinary"]),
    model("string", X=(9, 67, 11, 13), Y=(9, 67, 11, 13), values=["ordinary"]),
    model("string", X=(67, 1031), Y=(1031,), values=["ordinary"]),
    model("string", constant=["Y"], spelling="constant_nodes", values=["ordinary"]),
    model("string", constant=["Y"], spelling="typed_fields", values=["ordinary"]),
    model("string", spelling="exporter_names", values=["ordinary"]),
    model("string", spelling="colliding_names", values=["ordinary"]),
    model("string", spelling="annotated", values=["ordinary"]),
    model("string", spelling="subgraph", values=["ordinary"]),
    model("string", constant=["Y"], spelling="listed", values=["ordinary"]),
    model("string", spelling="same_input", values=["ordinary"]),
    model("string", constant=["X", "Y"], spelling="same_initializer", values=["ordinary"]),
    model("string", spelling="unused_input", values=["ordinary"]),
    model("string", spelling="input_as_output", values=["ordinary"]),
    model("string", constant=["Y"], spelling="external_data", values=["ordinary"]),
    model("string", spelling="overridden", values=["ordinary"]),
    model("string", spelling="function", values=["ordinary"]),
    model("string", spelling="nested_functions", values=["ordinary"]),
    model("string", X=(23, 28), symbolic="all", values=["invalid"], broken_rule="the shapes broadcast", output_ranks={"Z": 2}),
), ids=str)
def test_stringconcat_20(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGCONCAT_20.scenario("outer_whitespace", X=[" a ", "a\n", "", "\t", ""], Y=[" b ", "", "b ", " ", ""], runtime=["X", "Y"]).cases(
    model("string", values=["ordinary"]),
    model("string", Y=["", " ", "b ", "", " b "], values=["ordinary"]),
), ids=str)
def test_stringconcat_20_outer_whitespace(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGCONCAT_20.scenario("combining_marks", X=["e", '\u1100', '\U0001f1eb'], Y=['\u0301', '\u1161', '\U0001f1f7'], runtime=["X", "Y"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_stringconcat_20_combining_marks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGCONCAT_20.scenario("inner_nul", X=["a\u0000b", "\u0000a"], Y=["c", "\u0000d"], runtime=["X", "Y"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_stringconcat_20_inner_nul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGCONCAT_20.scenario("trailing_nul", X=["a\u0000", "a"], Y=["b", "b\u0000"], runtime=["X", "Y"]).cases(
    model("string", advisory=["ordinary"]),
), ids=str)
def test_stringconcat_20_trailing_nul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGCONCAT_20.scenario("digits", X=["1", "007", "1.0"], Y=["2", "0", "e5"], runtime=["X", "Y"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_stringconcat_20_digits(backend, case):
    backend.check(case)
