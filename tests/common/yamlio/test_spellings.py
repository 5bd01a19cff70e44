"""Files as people type and save them: every spelling gives the same result."""

import json
import textwrap

import pytest

from opconform.claims.claim import load_claim
from opconform.common.yamlio import read_mapping
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.oracle.model import build_model
from opconform.oracle.rows import solve_row

from support.spec_samples import PATTERN, PYTHON, SPEC, plans_of
from support.yaml_samples import CLAIM, KNOWN, READERS, every_kind, short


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
    assert build_model(solve_row(cases[0].model_def, "ordinary")).graph.node[0].attribute[0].f == float("-inf")
    for alpha, wanted in ((written, True), (".nan", False)):
        (fault,) = load_expectations(
            [saved(KNOWN.replace("Elu", "pattern.x").replace("op: pattern.x, ", ""), "0.5", alpha)]
        )["mine"]
        assert fault.selects(cases[0]) is wanted


@pytest.mark.slow
def test_through_the_command(opconform, saved):
    spec = saved(SPEC.replace("\n", "\r\n").replace("float32", "FLOAT").encode("utf-16"), name="é/file.YML")
    (spec.parent / "mine.py").write_text(PYTHON)
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = opconform("list", f"--specs={spec.parent}", "--op=Custom", env=ascii_locale)
    assert (done.status, done.stdout.split()[0]) == (0, "com.example.Custom-1/float32/ordinary")
    done = opconform("list", f"--claim={saved(CLAIM, '4', '010')}")
    assert (done.status, done.stderr.split(" is ")[0]) == (2, "error: file.yaml:7: 010")
