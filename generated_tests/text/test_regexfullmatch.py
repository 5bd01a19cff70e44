"""RegexFullMatch: https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html

Generated from specs/text/RegexFullMatch.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

REGEXFULLMATCH_20 = Operator(
    "RegexFullMatch",
    20,
    family="text",
    opsets=(20, 29),
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "bool"},
    reference="strings.regex_full_match",
    types=["T1"],
    attributes={"pattern": "string"},
)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario(X=(23, 29), pattern="[a-c ]+|.at|x[0-9]|.").cases(
    model("string", values=["ordinary", "specials"], smoke=True),
    model("string", runs=2, values=["ordinary", "specials"]),
    model("string", X=(), values=["ordinary", "specials"]),
    model("string", X=(1031,), values=["ordinary", "specials"]),
    model("string", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("string", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("string", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("string", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("string", X=(2, 0, 3), values=["ordinary"]),
    model("string", symbolic="all", values=["ordinary", "specials"]),
    model("string", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("string", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("string", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("string", constant=["X"], runs=2, values=["ordinary"]),
    model("string", constant=["X"], values=["ordinary", "specials"]),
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
def test_regexfullmatch_20(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("no_pattern", X=["", "a"], runtime=["X"]).cases(
    model("string", advisory=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_no_pattern(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("whole_string", X=["ab", "abc", "cab", "a", "", "AB", "ab\n"], pattern="ab", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_whole_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("empty_pattern", X=["", "a", " ", "\n"], pattern="", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_empty_pattern(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("alternatives", X=["a", "ab", "abc", "", "b", "ax", "xabc"], pattern="a|ab|abc|", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_alternatives(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("repeats", X=["b", "aabbc", "ac", "bcc", "", "abab"], pattern="a*b+c?", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_repeats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("counts", X=["aabc", "aabbbcc", "abc", "aaabc", "aabccc", "aac", "aabcd"], pattern="a{2}b{1,}c{1,2}d{0}", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("lazy", X=["ad", "aaabbcdd", "d", "addd"], pattern="a+?b*?c??d{1,2}?", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_lazy(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("groups", X=["ab", "ababcdecf", "aba", "abd", "f"], pattern="(ab)+(?:c|de)*(?P<last>f)?", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_groups(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("empty_loops", X=["", "aab", "bb", "ba"], pattern="(a*)*(|b)+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_empty_loops(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("most_repeats", X=["a", "aa", "aaaaaaaaaaaa"], pattern="a{2,1000}", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_most_repeats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("classes", X=["ad", "xx", "aa", "dd", "a\n", 'a\xe9', "a"], pattern="[a-cx][^a-c]", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("class_punctuation", X=["]-^.", "aa]*", "aa\\.", "ab^.", "aa^x"], pattern="[]a][a-][\\^\\]\\\\][.*]", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_class_punctuation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("escaped_punctuation", X=[".*+?()[{|$\\", "a*+?()[{|$\\"], pattern="\\.\\*\\+\\?\\(\\)\\[\\{\\|\\$\\\\", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_escaped_punctuation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("control_escapes", X=["\u0007\f\t\n\r\u000b", "aftnrv"], pattern="\\a\\f\\t\\n\\r\\v", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_control_escapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("character_codes", X=['AB\n\xe9', "AB\ne", "101x42"], pattern="\\101\\x42\\012\\xe9", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_character_codes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("spaces_count", X=["a b#c", "ab", "ab#c"], pattern="a b#c", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_spaces_count(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("nul", X=["a\u0000b", "a", "ab", "a\u0000b\u0000c", "a\u0000bcd"], pattern="a\\x00b(.c)?", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_nul(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("dot", X=["a", '\xe9', '\u65e5', '\U0001f600', "\n", "\r", '\u2028', 'e\u0301', ""], pattern=".", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_dot(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("non_ascii", X=['\xe9\xe9\u3042', '\xe9\u3093\U0001f600', 'e\u0301\u3042', '\xe9\u30a2', '\xe8\u3042'], pattern='\xe9+[\u3041-\u3093]\U0001f600?', runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_non_ascii(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("anchors", X=["a", "a\n", "bc", "de"], pattern="^a$|b^c|d$e", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_anchors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("start_of_text", X=["a", "b\nc", "d\ne"], pattern="\\Aa|b\\n\\Ac|d\\n^e", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_start_of_text(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("multiline", X=["a\nb", "a\nb\n", "ab", "a\r\nb"], pattern="(?m)^a$\\n^b$\\n?", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_multiline(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("multiline_is_whole", X=["a", "a\n", "a\nb", "b\na"], pattern="(?m)^a$", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_multiline_is_whole(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("dot_all", X=["a\nb", "axb", "ab"], pattern="(?s)a.b", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_dot_all(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("any_case", X=["abcy", "ABEY", "abcX", "abfy"], pattern="(?i)ab[c-e][^x]", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_any_case(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("any_case_non_ascii", X=['\xc9\u0416', '\xe9\u0436', 'e\u0436'], pattern='(?i)\xe9\u0436', runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_any_case_non_ascii(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("flags_of_group", X=["Abc\nx", "ABcxx", "abCxx", "abcx\n"], pattern="(?i:a(?-i:b))c(?s:.).", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_flags_of_group(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("word_boundary", X=["cat", "a cat.", "cats", "bobcat", "cat_", "cat1"], pattern=".*\\bcat\\b.*", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_word_boundary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("no_boundary", X=["ab", "a_", "a ", "a-"], pattern="a\\B.", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_no_boundary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("perl_classes", X=["1a_- x", "1aa\n\t.", "11_- x", "1a-- x", "1a_a x", "1a_-xx", "1a_-  "], pattern="\\d\\D\\w\\W\\s\\S", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_perl_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("perl_classes_in_class", X=["1a", " _", "11", "a1", "1-"], pattern="[\\d\\s][^\\W\\d]", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_perl_classes_in_class(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("ascii_digits", X=["42", '\u0664\u0662', '\uff14', '\xb2'], pattern="\\d+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_ascii_digits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("ascii_non_digits", X=["4", "a", '\u0664'], pattern="\\D", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_ascii_non_digits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("ascii_words", X=["a_Z9", 'caf\xe9', '\u65e5\u672c'], pattern="\\w+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_ascii_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("ascii_non_words", X=["a", "-", '\xe9', '\u65e5'], pattern="\\W", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_ascii_non_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("ascii_spaces", X=[" ", "\t", "\n", "\f", "\r", '\xa0', '\u2003', '\x85', "\u001c"], pattern="\\s", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_ascii_spaces(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("vertical_tab", X=["\u000b", " "], pattern="\\s", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_vertical_tab(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("ascii_boundary", X=['caf\xe9', "cafe", "caf "], pattern="caf\\b.", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_ascii_boundary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("dollar_before_newline", X=["a", "a\n"], pattern="a$\\n?", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_dollar_before_newline(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("end_of_text", X=["a", "a\n", "az"], pattern="a\\z\\n?", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_end_of_text(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("no_boundary_in_nothing", X=["", "-", "a"], pattern="\\B-?", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_no_boundary_in_nothing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("no_lower_count", X=["a{,2}", "", "a", "aa"], pattern="a{,2}", runtime=["X"], advisory="RE2 takes braces that are no count as literal text, but its syntax page does not say so").cases(
    model("string", advisory=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_no_lower_count(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("literal_braces", X=["a{b}{", "ab"], pattern="a{b}{", runtime=["X"], advisory="RE2 takes braces that are no count as literal text, but its syntax page does not say so").cases(
    model("string", advisory=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_literal_braces(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("quoted", X=["a.*[b", "a.*[[b", "ax[b"], pattern="\\Qa.*[\\E+b", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_quoted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("braced_code", X=['A\u65e5\U0001f601', 'A\u65e5x'], pattern="\\x{41}\\x{65E5}[\\x{1F600}-\\x{1F64F}]", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_braced_code(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("one_byte", X=["ab", '\xe9', "a", '\u65e5', "\n\n"], pattern="\\C\\C", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_one_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("flags_midway", X=["abc", "aBc", "Abc", "abC"], pattern="a(?i)b(?-i)c", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_flags_midway(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("flags_end_with_group", X=["ab", "Ab", "aB"], pattern="((?i)a)b", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_flags_end_with_group(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("ungreedy", X=["a", "aaabb", "b"], pattern="(?U)a+b*?", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_ungreedy(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_alnum", X=["aZ09", "_", '\xe9'], pattern="[[:alnum:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_alnum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_alpha", X=["azAZ", "1", '\xe9', "a]"], pattern="[[:alpha:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_alpha(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_ascii", X=["\u0001a\u007f", '\x80'], pattern="[[:ascii:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_ascii(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_blank", X=[" \t", "\n"], pattern="[[:blank:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_blank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_cntrl", X=["\u0001\u001f\u007f", " ", '\x85'], pattern="[[:cntrl:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_cntrl(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_digit", X=["09", "a", '\u0664'], pattern="[[:digit:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_digit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_graph", X=["!a~", " ", "\u007f"], pattern="[[:graph:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_graph(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_lower", X=["az", "A", '\xe9'], pattern="[[:lower:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_lower(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_print", X=[" a~", "\t", "\u007f"], pattern="[[:print:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_print(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_punct", X=["!/:@[`{~$+", "a", '\xbf'], pattern="[[:punct:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_punct(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_space", X=[" \t\n\u000b\f\r", '\xa0'], pattern="[[:space:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_space(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_upper", X=["AZ", "a", '\xc9'], pattern="[[:upper:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_upper(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_word", X=["aZ0_", "-"], pattern="[[:word:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_word(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_xdigit", X=["09afAF", "g"], pattern="[[:xdigit:]]+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_xdigit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("posix_negated", X=["1a", '\xe9-', "aa", "11", "1x"], pattern="[[:^alpha:]][^[:digit:]x]", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_posix_negated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("unicode_letters", X=['a\xe9\u0436\u65e5', "a1", "_", 'e\u0301'], pattern="\\pL+", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_unicode_letters(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("unicode_categories", X=['\xc9\u0436\u0664\u20ac\xa0\u0301\xbf', 'Aa1$ \u0301!', 'aa1$ \u0301!', 'Aa\xb2$ \u0301!'], pattern="\\p{Lu}\\p{Ll}\\p{Nd}\\p{Sc}\\p{Zs}\\p{Mn}\\pP", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_unicode_categories(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("unicode_negated", X=["aa", "1a", '\xb2a', 'a\xc9'], pattern="\\PN\\P{Lu}", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_unicode_negated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("unicode_in_class", X=['\u06641', '\xc9 ', "--", "a1", '1\xe9'], pattern="[\\pN\\p{Lu}-][^\\pL]", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_unicode_in_class(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("unicode_scripts", X=['\u03b1\u0436\u65e5\u3042a', 'a\u0436\u65e5\u3042a', '\u03b1\u0436\u65e5\u30a2a', '\u03b1\u0436\u65e5\u3042\u03a9'], pattern="\\p{Greek}\\p{Cyrillic}\\p{Han}\\p{Hiragana}\\P{Greek}", runtime=["X"]).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_regexfullmatch_20_unicode_scripts(backend, case):
    backend.check(case)


REGEXFULLMATCH_20 = Operator(
    "RegexFullMatch",
    20,
    family="text",
    opsets=(20, 29),
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "bool"},
    reference="strings.regex_full_match",
    types=["T1"],
    attributes={"pattern": "string"},
)


@pytest.mark.parametrize("case", REGEXFULLMATCH_20.scenario("bad_patterns", X=(23, 29), pattern="[a-c ]+|.at|x[0-9]|.").cases(
    model("string", pattern="(a", values=["invalid"], broken_rule="a pattern's parentheses are balanced", output_ranks={"Y": 2}),
    model("string", pattern="[z-a]", values=["invalid"], broken_rule="a range of characters rises", output_ranks={"Y": 2}),
    model("string", pattern="[[:nope:]]", values=["invalid"], broken_rule="RE2 has no class [:nope:]", output_ranks={"Y": 2}),
    model("string", pattern="\\pX", values=["invalid"], broken_rule="RE2 has no category X", output_ranks={"Y": 2}),
    model("string", pattern="a{3,2}", values=["invalid"], broken_rule="the counts of a repetition rise", output_ranks={"Y": 2}),
    model("string", pattern="a{1001}", values=["invalid"], broken_rule="a count, or the product of nested counts, is at most 1000", output_ranks={"Y": 2}),
    model("string", pattern="*a", values=["invalid"], broken_rule="a repetition follows something that is not one", output_ranks={"Y": 2}),
    model("string", pattern="(?=a)", values=["invalid"], broken_rule="RE2 has no other kind of group", output_ranks={"Y": 2}),
    model("string", pattern="\\8", values=["invalid"], broken_rule="a pattern has only RE2's escapes, and closes its classes", output_ranks={"Y": 2}),
    model("string", pattern="\\x{110000}", values=["invalid"], broken_rule="a character's code is at most 10FFFF", output_ranks={"Y": 2}),
), ids=str)
def test_regexfullmatch_20_bad_patterns(backend, case):
    backend.check(case)
