"""StringSplit: https://onnx.ai/onnx/operators/onnx__StringSplit.html

Generated from specs/text/StringSplit.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

STRINGSPLIT_20 = Operator(
    "StringSplit",
    20,
    family="text",
    opsets=(20, 29),
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "string", "Z": "int64"},
    reference="strings.split",
    types=["T1"],
    attributes={"delimiter": "string", "maxsplit": "int"},
)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario(X=(23, 29), delimiter="a").cases(
    model("string", values=["ordinary", "specials.defined"], advisory=["specials"], smoke=True),
    model("string", runs=2, values=["ordinary", "specials.defined"]),
    model("string", X=(), values=["ordinary", "specials"]),
    model("string", X=(1031,), values=["ordinary", "specials.defined"]),
    model("string", X=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("string", X=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("string", X=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("string", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("string", X=(2, 0, 3), values=["ordinary"]),
    model("string", symbolic="all", values=["ordinary", "specials.defined"]),
    model("string", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("string", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("string", X=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("string", constant=["X"], runs=2, values=["ordinary"]),
    model("string", constant=["X"], values=["ordinary", "specials.defined"]),
    model("string", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("string", opset=21, values=["ordinary"]),
    model("string", opset=22, values=["ordinary"]),
    model("string", opset=23, values=["ordinary"]),
    model("string", opset=24, values=["ordinary"]),
    model("string", opset=25, values=["ordinary"]),
    model("string", opset=26, values=["ordinary"]),
    model("string", opset=27, values=["ordinary"]),
    model("string", opset=28, values=["ordinary"]),
    model("string", opset=29, values=["ordinary"]),
    model("string", X=(9, 67, 11, 13), values=["ordinary"]),
    model("string", X=(67, 1031), values=["ordinary"]),
    model("string", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("string", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("string", spelling="exporter_names", values=["ordinary"]),
    model("string", spelling="colliding_names", values=["ordinary"]),
    model("string", spelling="annotated", values=["ordinary"]),
    model("string", spelling="subgraph", values=["ordinary"]),
    model("string", constant=["X"], spelling="listed", values=["ordinary"]),
    model("string", spelling="unused_input", values=["ordinary"]),
    model("string", spelling="input_as_output", values=["ordinary"]),
    model("string", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("string", spelling="overridden", values=["ordinary"]),
    model("string", spelling="function", values=["ordinary"]),
    model("string", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_stringsplit_20(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("delimiters", X=[["a,b,c", "abc", "a,,b,,,c"], [",a", "a,", ","], [" a , b ", ",,", "a b,c\td"]], delimiter=",", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", maxsplit=0, values=["ordinary"]),
    model("string", maxsplit=1, values=["ordinary"]),
    model("string", maxsplit=2, values=["ordinary"]),
    model("string", maxsplit=5, values=["ordinary"]),
    model("string", maxsplit=100, values=["ordinary"]),
    model("string", maxsplit="max", values=["ordinary"]),
), ids=str)
def test_stringsplit_20_delimiters(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("long_delimiter", X=["a<>b<>c", "a<b>c", "<>", "a><b", "<<>>", "a<><>b", "<", "a<><"], delimiter="<>", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", maxsplit=1, values=["ordinary"]),
), ids=str)
def test_stringsplit_20_long_delimiter(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("overlapping_delimiter", X=["aaa", "aaaa", "baaab", "a", "aa"], delimiter="aa", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", maxsplit=1, values=["ordinary"]),
), ids=str)
def test_stringsplit_20_overlapping_delimiter(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("no_pattern", X=["a.b|c", "a\\sb c", "a.*b", "abc"], delimiter="a", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", delimiter=".", values=["ordinary"]),
    model("string", delimiter="|", values=["ordinary"]),
    model("string", delimiter="\\s", values=["ordinary"]),
    model("string", delimiter=".*", values=["ordinary"]),
    model("string", delimiter="A", values=["ordinary"]),
), ids=str)
def test_stringsplit_20_no_pattern(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("blank_delimiter", X=["a  b", " a b ", "a\tb c", "a\n\nb\n", " "], delimiter="a", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", delimiter=" ", values=["ordinary"]),
    model("string", delimiter="\t", values=["ordinary"]),
    model("string", delimiter="\n", values=["ordinary"]),
    model("string", delimiter="  ", values=["ordinary"]),
    model("string", maxsplit=1, values=["ordinary"]),
    model("string", delimiter=" ", maxsplit=1, values=["ordinary"]),
    model("string", delimiter="\t", maxsplit=1, values=["ordinary"]),
    model("string", delimiter="\n", maxsplit=1, values=["ordinary"]),
    model("string", delimiter="  ", maxsplit=1, values=["ordinary"]),
), ids=str)
def test_stringsplit_20_blank_delimiter(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("non_ascii", X=['a\xe9b\xe8c', '\u65e5\u3001\u672c\u3002\u3001', 'x\U0001f600y\U0001f601z', 'e\u0301a\xe9'], delimiter="a", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", delimiter='\xe9', values=["ordinary"]),
    model("string", delimiter='\u3001', values=["ordinary"]),
    model("string", delimiter='\U0001f600', values=["ordinary"]),
), ids=str)
def test_stringsplit_20_non_ascii(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("inner_nul", X=["a\u0000b,c", "a,b\u0000c"], delimiter=",", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_stringsplit_20_inner_nul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("spaces", X=[["a b c", "  a   b", "one"], ["a  b  c  d", " a", '\xe0 \u65e5\u672c \u0105']], runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", delimiter="", values=["ordinary"]),
    model("string", maxsplit=1, values=["ordinary"]),
    model("string", maxsplit=2, values=["ordinary"]),
    model("string", maxsplit=3, values=["ordinary"]),
    model("string", maxsplit=100, values=["ordinary"]),
    model("string", delimiter="", maxsplit=1, values=["ordinary"]),
    model("string", delimiter="", maxsplit=2, values=["ordinary"]),
    model("string", delimiter="", maxsplit=3, values=["ordinary"]),
    model("string", delimiter="", maxsplit=100, values=["ordinary"]),
), ids=str)
def test_stringsplit_20_spaces(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("trailing_spaces", X=["a b ", "  a   b  c   ", "a "], runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", delimiter="", values=["ordinary"]),
    model("string", maxsplit=0, advisory=["ordinary"]),
    model("string", maxsplit=1, advisory=["ordinary"]),
    model("string", maxsplit=2, advisory=["ordinary"]),
    model("string", maxsplit=3, values=["ordinary"]),
    model("string", delimiter="", maxsplit=0, advisory=["ordinary"]),
    model("string", delimiter="", maxsplit=1, advisory=["ordinary"]),
    model("string", delimiter="", maxsplit=2, advisory=["ordinary"]),
    model("string", delimiter="", maxsplit=3, values=["ordinary"]),
), ids=str)
def test_stringsplit_20_trailing_spaces(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("no_splits", X=["a b", "a  b c", "a"], maxsplit=0, runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_stringsplit_20_no_splits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("tabs_and_newlines", X=["a\tb", "a\nb\r\nc", "\t a \t\n b"], runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", delimiter="", values=["ordinary"]),
    model("string", maxsplit=1, values=["ordinary"]),
    model("string", delimiter="", maxsplit=1, values=["ordinary"]),
), ids=str)
def test_stringsplit_20_tabs_and_newlines(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("page_breaks", X=["a\fb", "a\u000bb\f"], runtime=["X"]).cases(
    model("string", advisory=["ordinary"]),
), ids=str)
def test_stringsplit_20_page_breaks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("unicode_spaces", X=['a\xa0b', 'a\u3000b', 'a\u2003b c', 'a\x85b', "a\u001fb"], runtime=["X"]).cases(
    model("string", advisory=["ordinary"]),
), ids=str)
def test_stringsplit_20_unicode_spaces(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("nothing_to_split", X=["", "a b", "  "], delimiter="a", runtime=["X"]).cases(
    model("string", advisory=["ordinary"]),
    model("string", without=["delimiter"], advisory=["ordinary"]),
), ids=str)
def test_stringsplit_20_nothing_to_split(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("only_empty_strings", X=["", ""], delimiter="a", runtime=["X"]).cases(
    model("string", advisory=["ordinary"]),
    model("string", without=["delimiter"], advisory=["ordinary"]),
), ids=str)
def test_stringsplit_20_only_empty_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("negative_maxsplit", X=["banana"], delimiter="a", maxsplit=-1, runtime=["X"]).cases(
    model("string", advisory=["ordinary"]),
), ids=str)
def test_stringsplit_20_negative_maxsplit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGSPLIT_20.scenario("scalar", X="one two  three", delimiter="a", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", without=["delimiter"], values=["ordinary"]),
    model("string", delimiter=" ", values=["ordinary"]),
), ids=str)
def test_stringsplit_20_scalar(backend, case):
    backend.check(case)
