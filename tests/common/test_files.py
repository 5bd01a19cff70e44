"""Files as people type them: the same result for every spelling, or a message with the line and the cause."""

import json
import os
import re
import textwrap

import pytest

from opconform.cases.ids import CaseId
from opconform.claims.claim import load_claim
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.common.yamlio import read_mapping, yaml_files
from opconform.generator.spec.catalogue import find_sources
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.model import build_model
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import make_trial

from support.spec_samples import PATTERN, PYTHON, SPEC, plans_of

KNOWN = """\
backend: mine
faults:
  - name: first
    outcome: fail
    versions: any
    where:
      - {op: Elu, dtype: float32, attributes: {alpha: 0.5}}
    does: café
    standard: tea
"""
CLAIM = """\
name: café
opsets: 13-18
operators:
  Elu:
    dtypes: [float32]
    attributes: {alpha: [0.5]}
    max_rank: 4
"""
PROFILE = (paths.PROFILES / "strict.yaml").read_text().replace("name: strict", "name: café")


def planned(file):
    return [(p.scenario.operator.graph, p.scenario.given, p.scenario.advisory, p.dtypes) for p in plans_of(file)]


READERS = {
    SPEC: planned,
    PATTERN: planned,
    KNOWN: lambda file: load_expectations([file]),
    CLAIM: lambda file: (load_claim(file).digest, load_claim(file).terms),
    PROFILE: lambda file: load_profile.__wrapped__(str(file)),
}
NAMES = dict(zip(READERS, ("spec", "pattern", "known", "claim", "profile"), strict=True))
every_kind = pytest.mark.parametrize("text", READERS, ids=NAMES.get)


def short(value):
    return NAMES.get(value) or ascii(value)[1:-1][:24]


def refused(message):
    return pytest.raises(UserError, match=re.escape(f"file.yaml:{message}"))


@every_kind
def test_the_way_a_file_is_saved_changes_nothing(saved, text):
    read = READERS[text]
    wanted = read(saved(text))
    encodings = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    for content in (
        *(text.replace("\n", end).encode(encoding) for encoding in encodings for end in ("\n", "\r\n")),
        text.replace("\n", "\r"),
        text.rstrip(),
        f"# a comment\n---\n{text}...\n",
        f"{text}---\n",
        f"%YAML 1.1\n---\n{text}",
        f"%YAML 1.2\n---\n{text}",
        textwrap.indent(text, "   "),
        text.replace("\n", "\t# a comment\n", 1),
        json.dumps(read_mapping(saved(text)), indent="\t"),
    ):
        assert read(saved(content)) == wanted, content
    for name in ("a.yml", "A.YAML", "敬累 (copy 2)/é.yaml"):
        assert read(saved(text, name=name)) == wanted


@pytest.mark.parametrize("text", [SPEC, PATTERN, KNOWN, CLAIM], ids=short)
def test_spellings_of_a_dtype_and_of_a_number(saved, text):
    read = READERS[text]
    wanted = read(saved(text))
    for dtype in ("float", "FLOAT", "fp32", "f32", "tensor(float)", "TensorProto.FLOAT", "np.float32"):
        assert read(saved(text.replace("float32", dtype))) == wanted
    for number in ("5e-1", "5E-1", ".5", "+0.50", "!!float 0.5"):
        assert read(saved(text, "0.5", number)) == wanted


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *[("1e-5", 1e-5), ("'1e-5'", 1e-5), ("1_000", 1000), ("0x10", 16), ("-0", -0.0), ("MAX", "max")],
        *[(each, "nan") for each in ("nan", "NaN", ".nan", ".NAN")],
        *[(each, "inf") for each in ("inf", "+inf", ".inf", "Infinity")],
        *[(each, "-inf") for each in ("-inf", "-.inf", "-INF", "-Infinity")],
    ],
)
def test_numbers_in_a_spec(saved, written, value):
    given = plans_of(saved(SPEC.replace("value: 2", f"value: {written}"), "0.5", written))[0].scenario.given
    assert repr(given["alpha"]) == repr(given["K"]) == repr(value)


@pytest.mark.parametrize("word", ["on", "no", "true", "False", "1.20", "1e-5", "010", "1_000", ".inf", "2026-01-02"])
def test_where_text_is_meant_it_is_taken_as_spelled(saved, word):
    given = plans_of(saved(SPEC.replace("[a]", f"[{word}]"), "café", word))[0].scenario.given
    assert (given["mode"], [*map(str, given["S"])]) == (word, [word])
    known = load_expectations(
        [saved(KNOWN.replace("mine", word).replace("op:", f"scenario: {word}, op:"), "tea", word)]
    )
    assert (known[word][0].standard, known[word][0].where[0].scenario) == (word, [word])
    assert load_claim(saved(CLAIM, "café", word)).document.name == word


@pytest.mark.parametrize("word", ["on", "no", "true", "null"])
def test_a_key_is_always_text(saved, word):
    assert plans_of(saved(SPEC, "other", word))[1].scenario.name == word


def test_text_in_a_tensor_makes_every_cell_text(saved):
    spec = SPEC.replace(", dtypes: [float32]", "").replace("value: 2", "value: [1.20, null, word]")
    spec = spec.replace("{advisory: open}", "{inputs: {K: {supply: runtime}}}")
    assert [plan.scenario.given["K"] for plan in plans_of(saved(spec))] == [["1.20", "null", "word"]] * 2


@pytest.mark.parametrize("word", ["no", "off", "false", "No"])
def test_a_switch_takes_the_words_for_it(saved, word):
    assert load_expectations([saved(KNOWN, "op:", f"empty: {word}, op:")])["mine"][0].where[0].empty is False


def test_anchors_and_merge_keys(saved):
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}\nd: *b\n"
    data = read_mapping(saved(text))
    assert (data["c"], data["d"]) == ({"x": 3, "y": 1, "z": 2}, {"y": 2, "z": 2})
    merged = KNOWN.replace("- name", "- &first\n    name") + "  - {<<: *first, name: second}\n"
    first, second = load_expectations([saved(merged)])["mine"]
    assert second == first.model_copy(update={"name": "second"})


def test_a_dtype_in_a_body_has_every_spelling(saved):
    body = "b () => (${}[1] r) {{ r = Constant <value = float[1] {{1}}> () }}"
    spec = "op: If\nversions: [13]\nreference: mine.f\naccuracy: copy\ninputs: {cond: {value: 1}}\nattributes:\n"
    spec += f"  then_branch: {body.format('fp32')}\n  else_branch: {body.format('tensor(FLOAT)')}\n"
    given = plans_of(saved(spec))[0].scenario.given
    assert given["then_branch"] == given["else_branch"] == body.format("float32")


@pytest.mark.parametrize("written", ["-inf", "-.inf", "-Infinity"])
def test_a_pattern_and_a_selector_take_an_infinity(saved, rendered, written):
    _, cases = rendered(PATTERN.replace("0.5", written))
    assert build_model(make_trial(cases[0].model_def, "ordinary")).graph.node[0].attribute[0].f == float("-inf")
    for alpha, wanted in ((written, True), (".nan", False)):
        (fault,) = load_expectations(
            [saved(KNOWN.replace("Elu", "pattern.x").replace("op: pattern.x, ", ""), "0.5", alpha)]
        )["mine"]
        assert fault.selects(cases[0]) is wanted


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


def aliases(first, times, levels):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * times}]\n" for n in range(levels))


def many(item, count):
    return ", ".join(item.format(n) for n in range(count))


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (KNOWN, "tea", "t" * 2**22, "1: this file is over the limit of 4 MiB"),
        (KNOWN, "tea", "[" * 100_000, "9: lists and mappings are nested past the limit of 64"),
        (KNOWN, KNOWN, aliases("x", 1, 99), "65: lists and mappings are nested past the limit of 64"),
        (KNOWN, KNOWN, aliases("x", 10, 30), "7: with its aliases written out, this file is over the limit of 250,000"),
        (
            KNOWN,
            KNOWN,
            aliases("x" * 10**5, 10, 3),
            "3: with its aliases written out, this file is over the limit of 4 MiB",
        ),
        (KNOWN, "tea", "tea\n    message: (a{1000}){1000}", "10: not a regular expression: Compiled regex exceeds"),
        (SPEC, "shape: [2]", "shape: [4097, 4096]", "12: an input has at most 16777216 elements"),
        (SPEC, "shape: [2]", f"shape: [{many('1', 33)}]", "12: an input has at most 16777216 elements and 32 axes"),
        (SPEC, "shape: [2]", "sequence: [[4096, 4096], [1]]", "12: an input has at most 16777216 elements, over all"),
        (SPEC, "shape: [2]", "made_by: mine.big", "12: an input has at most 16777216 elements"),
        (SPEC, "value: 2", "value: " + "[" * 33 + "]" * 33, "13: a tensor has at most 32 axes"),
        (SPEC, "{X: T,", f"{{X: T, {many('X{}: T', 300)},", "5: a signature has at most 256 inputs"),
        (
            SPEC,
            "{advisory: open}",
            f"\n    vary: {{alpha: &a [{many('{}', 1001)}], count: *a}}",
            "19: here the spec asks for more cases",
        ),
        (SPEC, "[float32]}", f"[{'seq(' * 5000}]}}", "12: unknown dtype 'seq(seq("),
        (SPEC, "values:", f"typed: {{Y: {'seq(' * 5000}T{')' * 5000}}}\nvalues:", "16: unknown type 'seq(seq("),
        (PATTERN, "Neg(a)", "Neg(a) " * 3000, "2: a graph has at most 20,000 characters"),
        (PATTERN, "Neg(a)", "If <then_branch = g () => () { b = " * 100, "2: a graph's brackets are nested past"),
    ],
    ids=short,
)
def test_past_a_limit_a_file_is_refused(saved, text, old, new, message):
    with refused(message):
        READERS[text](saved(text, old, new))


def test_the_cases_of_all_versions_and_scenarios_count_together(saved):
    spec = SPEC.replace("{advisory: open}", f"&s {{vary: {{alpha: &a [{many('{}', 400)}], count: *a}}}}")
    assert len(plans_of(saved(spec + "  again: *s\n"))) == 3
    with refused("18: here the spec asks for more cases than the limit of 1,000,000"):
        plans_of(saved(spec + "  again: *s\n", "[1]", "[1, 2, 3, 4]"))


def test_patterns_that_would_backtrack_for_ever_get_their_answer(saved, cases):
    assert not CaseId("a" * 200).matches("*a" * 40 + "*b")
    assert CaseId("a" * 200 + "b").matches("*a" * 40 + "*b")
    known = "backend: b\nfaults: [{name: a, outcome: error, versions: any, stage: run, message: (a+)+$}]"
    (fault,), (case,) = load_expectations([saved(known)])["b"], cases(cases=["Neg-13/float32/ordinary"])
    shown = [fault.fits(Verdict(case, "b", "error", "run", text)) for text in ("a" * 200 + "!", "\udcff aa")]
    assert shown == [False, True]


def test_a_folder_is_read_through_its_links_and_once(saved, tmp_path):
    own, linked = saved(KNOWN, name="in/a.yaml"), saved(KNOWN, name="elsewhere/b.yml")
    saved("an editor's lock", name="in/.#a.yaml")
    (own.parent / "loop").symlink_to(own.parent)
    (own.parent / "more").symlink_to(linked.parent)
    assert yaml_files(own.parent) == [own, tmp_path / "in/more/b.yml"]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (os.mkfifo, " a pipe or a device, not a file"),
        (lambda path: path.symlink_to(os.devnull), " a pipe or a device, not a file"),
        (lambda path: path.symlink_to(path), " Too many levels of symbolic links"),
        (lambda path: path.symlink_to("gone"), " no such file or folder"),
    ],
)
def test_what_only_has_the_name_of_a_file_is_refused(tmp_path, make, message):
    make(file := tmp_path / "file.yaml")
    for read in (lambda _: find_sources([tmp_path]), lambda _: load_expectations([tmp_path]), *READERS.values()):
        with refused(message):
            read(file)


def test_through_the_command(opconform, saved):
    spec = saved(SPEC.replace("\n", "\r\n").replace("float32", "FLOAT").encode("utf-16"), name="é/file.YML")
    (spec.parent / "mine.py").write_text(PYTHON)
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = opconform("list", f"--specs={spec.parent}", "--op=Custom", env=ascii_locale)
    assert (done.status, done.stdout.split()[0]) == (0, "com.example.Custom-1/float32/ordinary")
    done = opconform("list", f"--claim={saved(CLAIM, '4', '010')}")
    assert (done.status, done.stderr.split(" is ")[0]) == (2, "error: file.yaml:7: 010")
