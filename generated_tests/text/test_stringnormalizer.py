"""StringNormalizer: https://onnx.ai/onnx/operators/onnx__StringNormalizer.html

Generated from specs/text/StringNormalizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

STRINGNORMALIZER_10 = Operator(
    "StringNormalizer",
    10,
    family="text",
    opsets=(10, 29),
    accuracy="exact",
    inputs={"X": "string"},
    outputs={"Y": "string"},
    reference="strings.normalize",
    attributes={"case_change_action": "string", "is_case_sensitive": "int", "locale": "string", "stopwords": "strings"},
    defaults={"case_change_action": "NONE", "is_case_sensitive": 0},
)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario(X=(29,), stopwords=["cat", "ab"], is_case_sensitive=1).cases(
    model(values=["ordinary"], smoke=True),
    model(runs=2, values=["ordinary"]),
    model(X=(1, 29), values=["ordinary"]),
    model(X=(1,), values=["ordinary"]),
    model(X=(1, 1), values=["ordinary"]),
    model(X=(300,), values=["ordinary"]),
    model(symbolic="all", values=["ordinary"]),
    model(X=(31,), symbolic="all", values=["ordinary"]),
    model(X=(27,), symbolic="all", values=["ordinary"]),
    model(symbolic="batch", values=["ordinary"]),
    model(constant=["X"], runs=2, values=["ordinary"]),
    model(constant=["X"], values=["ordinary"]),
    model(opset=11, values=["ordinary"]),
    model(opset=12, values=["ordinary"]),
    model(opset=13, values=["ordinary"]),
    model(opset=14, values=["ordinary"]),
    model(opset=15, values=["ordinary"]),
    model(opset=16, values=["ordinary"]),
    model(opset=17, values=["ordinary"]),
    model(opset=18, values=["ordinary"]),
    model(opset=19, values=["ordinary"]),
    model(opset=20, values=["ordinary"]),
    model(opset=21, values=["ordinary"]),
    model(opset=22, values=["ordinary"]),
    model(opset=23, values=["ordinary"]),
    model(opset=24, values=["ordinary"]),
    model(opset=25, values=["ordinary"]),
    model(opset=26, values=["ordinary"]),
    model(opset=27, values=["ordinary"]),
    model(opset=28, values=["ordinary"]),
    model(opset=29, values=["ordinary"]),
    model(constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model(constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model(spelling="exporter_names", values=["ordinary"]),
    model(spelling="colliding_names", values=["ordinary"]),
    model(spelling="annotated", values=["ordinary"]),
    model(spelling="subgraph", values=["ordinary"]),
    model(constant=["X"], spelling="listed", values=["ordinary"]),
    model(spelling="unused_input", values=["ordinary"]),
    model(spelling="input_as_output", values=["ordinary"]),
    model(constant=["X"], spelling="external_data", values=["ordinary"]),
    model(spelling="overridden", values=["ordinary"]),
    model(spelling="function", values=["ordinary"]),
    model(spelling="nested_functions", values=["ordinary"]),
    model(case_change_action="no_such_value", values=["invalid"], broken_rule="case_change_action is LOWER, UPPER or NONE", output_ranks={"Y": 1}),
    model(X=(), values=["invalid"], broken_rule="X has the shape [C] or [1, C]", output_ranks={"Y": 1}),
), ids=str)
def test_stringnormalizer_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("actions", X=["The", "cat", "SAT", "on", "the", "Mat", "THE", "cat", "x1_Y2", "@[`{"], stopwords=["the", "MAT"], runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(case_change_action="LOWER", values=["ordinary"]),
    model(case_change_action="UPPER", values=["ordinary"]),
    model(case_change_action="NONE", values=["ordinary"]),
    model(is_case_sensitive=0, values=["ordinary"]),
    model(is_case_sensitive=1, values=["ordinary"]),
    model(locale="C.UTF-8", values=["ordinary"]),
    model(is_case_sensitive=0, locale="C.UTF-8", values=["ordinary"]),
    model(is_case_sensitive=1, locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="LOWER", locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="LOWER", is_case_sensitive=0, values=["ordinary"]),
    model(case_change_action="LOWER", is_case_sensitive=0, locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="LOWER", is_case_sensitive=1, values=["ordinary"]),
    model(case_change_action="LOWER", is_case_sensitive=1, locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="UPPER", locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="UPPER", is_case_sensitive=0, values=["ordinary"]),
    model(case_change_action="UPPER", is_case_sensitive=0, locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="UPPER", is_case_sensitive=1, values=["ordinary"]),
    model(case_change_action="UPPER", is_case_sensitive=1, locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="NONE", locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="NONE", is_case_sensitive=0, values=["ordinary"]),
    model(case_change_action="NONE", is_case_sensitive=0, locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="NONE", is_case_sensitive=1, values=["ordinary"]),
    model(case_change_action="NONE", is_case_sensitive=1, locale="C.UTF-8", values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_actions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("row", X=[["The", "cat", "SAT", "the", "Mat"]], is_case_sensitive=1, stopwords=["the"], locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(case_change_action="LOWER", values=["ordinary"]),
    model(case_change_action="UPPER", values=["ordinary"]),
    model(is_case_sensitive=0, values=["ordinary"]),
    model(case_change_action="LOWER", is_case_sensitive=0, values=["ordinary"]),
    model(case_change_action="UPPER", is_case_sensitive=0, values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("no_stopwords", X=["The", "cat", "SAT", "a"], runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(case_change_action="LOWER", values=["ordinary"]),
    model(case_change_action="UPPER", values=["ordinary"]),
    model(locale="C.UTF-8", values=["ordinary"]),
    model(locale="en_US.UTF-8", values=["ordinary"]),
    model(case_change_action="LOWER", locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="LOWER", locale="en_US.UTF-8", values=["ordinary"]),
    model(case_change_action="UPPER", locale="C.UTF-8", values=["ordinary"]),
    model(case_change_action="UPPER", locale="en_US.UTF-8", values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_no_stopwords(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("empty_list_of_stopwords", X=["The", "cat", "SAT", "a"], is_case_sensitive=1, stopwords=[], runtime=["X"]).cases(
    model(values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_empty_list_of_stopwords(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("all_dropped", X=["cat", "ab", "cat"], stopwords=["cat", "ab"], is_case_sensitive=1, locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(case_change_action="UPPER", values=["ordinary"]),
    model(is_case_sensitive=0, values=["ordinary"]),
    model(case_change_action="UPPER", is_case_sensitive=0, values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_all_dropped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("all_dropped_from_row", X=[["cat", "ab", "cat"]], stopwords=["cat", "ab"], is_case_sensitive=1, locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(is_case_sensitive=0, values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_all_dropped_from_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("parts_of_words", X=["cats", "ca", "cat", "bobcat", "cat.", "a", "abc"], is_case_sensitive=1, stopwords=["cat", "ab", "cat", "a.c"], locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(is_case_sensitive=0, values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_parts_of_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("phrases", X=["the cat sat", "cat", "cat ", "a  b", " a"], stopwords=["cat", "ab"], is_case_sensitive=1, locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(is_case_sensitive=0, values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_phrases(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("phrase_as_stopword", X=["new york", "new", "york"], is_case_sensitive=1, stopwords=["new york"], locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_phrase_as_stopword(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("empty_strings", X=["a", "", "cat", "b", ""], stopwords=["cat", "ab"], is_case_sensitive=1, locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(without=["stopwords"], values=["ordinary"]),
    model(stopwords=[""], values=["ordinary"]),
    model(case_change_action="UPPER", values=["ordinary"]),
    model(case_change_action="UPPER", without=["stopwords"], values=["ordinary"]),
    model(stopwords=[""], case_change_action="UPPER", values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_empty_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("empty_strings_in_row", X=[["a", "", "cat", "b", ""]], stopwords=["cat", "ab"], is_case_sensitive=1, locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_empty_strings_in_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("accents_kept", X=['caf\xe9', "cafe", 'cafe\u0301', '\xdcber', '\ufb01n', '\u041c\u0438\u0440'], is_case_sensitive=1, locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(stopwords=["cafe"], values=["ordinary"]),
    model(stopwords=['caf\xe9'], values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_accents_kept(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("without_case", X=['\u65e5\u672c', 'a\u65e5B', '\U0001f600x', '\u20acQ', '\u4e2d'], stopwords=['\u4e2d'], is_case_sensitive=0, locale="C.UTF-8", runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(case_change_action="LOWER", values=["ordinary"]),
    model(case_change_action="UPPER", values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_without_case(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("latin_1", X=['Caf\xe9', '\xc9T\xc9', '\xe9t\xe9', '\xd1and\xfa', '\xc6\xf8\xd7\xf7'], is_case_sensitive=1, stopwords=['\xe9t\xe9'], case_change_action="UPPER", runtime=["X"]).cases(
    model(values=["ordinary"]),
    model(case_change_action="LOWER", values=["ordinary"]),
    model(is_case_sensitive=0, values=["ordinary"]),
    model(locale="C.UTF-8", advisory=["ordinary"]),
    model(case_change_action="LOWER", is_case_sensitive=0, locale="C.UTF-8", advisory=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_latin_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("other_alphabets", X=['\u041c\u0438\u0440', '\u0391\u03b2\u03b3'], stopwords=["cat", "ab"], is_case_sensitive=1, case_change_action="UPPER", locale="C.UTF-8", runtime=["X"]).cases(
    model(advisory=["ordinary"]),
    model(case_change_action="LOWER", advisory=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_other_alphabets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("special_casing", X=['stra\xdfe', '\u039f\u03a3', '\u0130'], stopwords=["cat", "ab"], is_case_sensitive=1, case_change_action="UPPER", locale="C.UTF-8", runtime=["X"]).cases(
    model(advisory=["ordinary"]),
    model(case_change_action="LOWER", advisory=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_special_casing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("turkish", X=["istanbul", "ISPARTA"], stopwords=["cat", "ab"], is_case_sensitive=1, case_change_action="UPPER", locale="tr_TR.UTF-8", runtime=["X"]).cases(
    model(advisory=["ordinary"]),
    model(case_change_action="LOWER", advisory=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_turkish(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("empty", X=(0,), stopwords=["cat", "ab"], is_case_sensitive=1, locale="C.UTF-8").cases(
    model(advisory=["ordinary"]),
    model(X=(1, 0), advisory=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STRINGNORMALIZER_10.scenario("real_sizes", X=(70001,), stopwords=["cat", "ab"], is_case_sensitive=1).cases(
    model(values=["ordinary"]),
), ids=str)
def test_stringnormalizer_10_real_sizes(backend, case):
    backend.check(case)
