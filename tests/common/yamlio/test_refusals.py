"""A file that is wrong or ambiguous is refused, with the line and the cause."""

import pytest

from support.spec_samples import PATTERN, SPEC
from support.yaml_samples import CLAIM, KNOWN, PROFILE, READERS, every_kind, refused, short


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (SPEC, "count: 3", "count: 010", "15: 010 is octal to some readers"),
        (SPEC, "shape: [2]", "shape: [1,000]", "12: 000 is octal to some readers"),
        (SPEC, "value: 2", "value: [1, 010]", "13: 010 is octal to some readers"),
        (SPEC, "0.5", "1e999", "15: 1e999 is too large for a float64"),
        (SPEC, "count: 3", "count: no", "15: expected a whole number, not 'no'"),
        (SPEC, "[1]", "[true]", "3: versions.0: input should be a valid integer"),
        (SPEC, "[1]", "[1, 1]", "3: a version is listed twice"),
        (SPEC, "[float32]}", "[int]}", "12: 'int' does not say how wide it is"),
        (SPEC, "[float32]}", "float32}", "12: inputs.X.dtypes: input should be 'schema', or a list in brackets"),
        (SPEC, "open", "no", "18: `advisory` takes the reason, not 'no'"),
        (SPEC, "open", "null", "18: scenarios.other.advisory has no value; if null is text, put it in quotes"),
        (SPEC, "  other: {advisory: open}", "", "17: scenarios has no value"),
        (SPEC, "{type: int}", "{type: int, default: 1e30}", "8: expected a whole number"),
        (SPEC, "{type: int}", f"{{type: int, default: {2**70}}}", "8: int64 cannot hold"),
        (SPEC, "  K:", "\tK:", "13: YAML is indented with spaces, and this line has a tab"),
        (SPEC, "op: ", "op:\xa0", "2: mapping values are not allowed in this context; on this line or the one before"),
        (SPEC, "accuracy", "\xa0accuracy", "10: unknown key '\\xa0accuracy'; did you mean 'accuracy'?"),
        (SPEC, "op:", "```yaml\nop:", "1: this is a code fence"),
        (SPEC, "values:", "---\nvalues:", "16: a second document starts here"),
        (SPEC, "values:", "'op': Other\nvalues:", '16: found duplicate key "op", first on line 1'),
        (SPEC, "values:", "<<: 3\nvalues:", "16: `<<` merges a mapping"),
        (SPEC, "values:", "[a]: 3\nvalues:", "16: a key cannot be a list"),
        (SPEC, "open", "a\u2028b", "18: remove the unprintable character U+2028"),
        (SPEC, "[2]", "&a [*a]", "12: *a is an alias, and no whole value above has that anchor"),
        (SPEC, "count: 3", "count: !!int 3.5", "15: this value is no !!int"),
        (SPEC, "com.example", "pattern", "2: the suite's own ids start with 'pattern'"),
        (SPEC, SPEC, "# nothing\n", "1: this file is empty"),
        (PATTERN, "pattern: scaled\n", "", "1: the key 'pattern' is missing"),
        (PATTERN, "0.5", "9" * 30, "7: int64 cannot hold"),
        (PATTERN, "$alpha", "9" * 30, "2: not a list of nodes"),
        (KNOWN, "any", "1.20", "5: '1.20' is not a range of versions such as '>=1.2,<2', nor 'any'; write '==1.20'"),
        (KNOWN, "any", "''", "5: '' is not a range"),
        (KNOWN, "any", ">=1.20", "5: expected comment or line break; put text that starts with one of >"),
        (KNOWN, "tea", "tea: hot", "9: mapping values are not allowed in this context; check the indentation"),
        (KNOWN, "tea", "[tea]", "9: faults.0.standard: input should be text, which needs quotes"),
        (KNOWN, "tea", 'tea\n    message: "\\d+"', "10: found unknown escape character; put text that has a backslash"),
        (KNOWN, "tea", "tea\n    message: (a", "10: not a regular expression: unclosed group"),
        (KNOWN, "float32", "", "7: `dtype` has no value"),
        (KNOWN, "Elu", "[]", "7: `op` has no value"),
        (KNOWN, "0.5", "half", "7: alpha is a number, not 'half'"),
        (KNOWN, "op: Elu", "op: Elu, id: Elu 6", "7: no id or name holds ' '"),
        (KNOWN, "op: Elu", "op: Elu, rank: 01", "7: 01 is octal"),
        (KNOWN, "Elu, dtype: float32, attributes: {alpha", "Pad, attributes: {mode", "7: mode is text"),
        (KNOWN, "Elu, dtype: float32, attributes: {alpha", "Conv, attributes: {strides", "7: strides is itself a list"),
        (
            KNOWN,
            "op: Elu, dtype: float32, attributes: {alpha: ",
            "attributes: {alpha:",
            "7: unknown attribute 'alpha:0",
        ),
        (CLAIM, "4", "010", "7: 010 is octal"),
        (CLAIM, "4", "true", "7: operators.Elu.max_rank: input should be a valid integer"),
        (
            PROFILE,
            PROFILE,
            "{name: a, version: 1.20, summary: b, classes: {}}",
            "1: version: input should be a valid int",
        ),
        (
            PROFILE,
            PROFILE,
            "name: a\nversion: 1\nsummary: b\nclasses: {exakt: {reason: c}}",
            "4: unknown accuracy class",
        ),
        (
            PROFILE,
            PROFILE,
            "{name: a, version: 1, summary: b, classes: {exact: {reason: c, half: [inf, 0]}}}",
            "1: classes.exact.half.0: input should be a finite",
        ),
    ],
    ids=short,
)
def test_what_is_ambiguous_is_refused_with_its_line_and_cause(saved, text, old, new, message):
    with refused(message):
        READERS[text](saved(text, old, new))


@every_kind
def test_a_legacy_encoding_is_not_guessed_at(saved, text):
    line = text[: text.index("é")].count("\n") + 1
    with refused(f"{line}: this is not UTF-8 text"):
        READERS[text](saved(text.encode("cp1252")))
