"""Specs in, modules out: a user's own specs, and every kind of mistake in one."""

import json
import re
import runpy
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from opconform.common import paths
from opconform.common.errors import UserError
from opconform.generator import output
from opconform.generator.generate import generate
from opconform.generator.spec.language import spec_schema
from opconform.harness.suite import cases_of
from opconform.oracle.model import build_model
from opconform.oracle.rows import solve_row

ISINF = """
    op: IsInf
    versions: [10, 20]
    reference: logical.is_inf
    accuracy: exact
    inputs:
      X: {dtypes: schema, shapes: any, values: [ordinary, specials]}
    vary:
      detect_negative: [0, 1]
      detect_positive: [0, 1]
    """
CONV = """
    op: Conv
    versions: [22]
    reference: nn.conv
    accuracy: dot
    values: [ordinary]
    scenarios:
      grouped:
        inputs: {X: {shape: [1, 4, 7, 6]}, W: {shape: [6, 2, 3, 2]}, B: {shape: [6], optional: true}}
        attributes: {group: 2}
        vary:
          dilations: [[1, 1], [2, 1]]
          auto_pad: [NOTSET, SAME_UPPER, SAME_LOWER]
    """


@pytest.fixture
def expand(write, tmp_path):
    """The cases of one spec, by id, read back from its rendered module."""

    def call(spec, python=None):
        write("specs/spec.yaml", spec)
        if python:
            write("specs/mine.py", python)
        out = tmp_path / "out"
        output.write(out, generate(out, specs=[tmp_path / "specs"], builtin=False).files)
        names = [value for module in out.rglob("test_*.py") for value in runpy.run_path(str(module)).values()]
        return {case.id: case for value in names for case in cases_of(value) or ()}

    return call


def documented(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (Path(__file__).parents[2] / "docs" / page).read_text(), re.S)


def test_the_committed_json_schema_is_current_and_admits_every_spec():
    schema = (paths.SPECS / "schema.json").read_text()
    assert schema == spec_schema(), "run `make generate`"
    validator = jsonschema.Draft202012Validator(json.loads(schema))
    for file in paths.SPECS.rglob("*.yaml"):
        as_an_editor_sees_it = json.loads(json.dumps(YAML(typ="safe").load(file)))
        assert [error.message for error in validator.iter_errors(as_an_editor_sees_it)] == [], file
    assert not validator.is_valid({"op": "Neg"})


def test_output_is_the_same_in_another_process(opconform, tmp_path):
    assert (
        opconform(
            "generate", "--out=out", "--op=Elu", "--op=TopK", "--op=conv_batchnorm", env={"PYTHONHASHSEED": "12"}
        ).status
        == 0
    )
    modules = list((tmp_path / "out").rglob("test_*.py"))
    assert len(modules) == 3
    for module in modules:
        assert module.read_bytes() == (paths.GENERATED / module.relative_to(tmp_path / "out")).read_bytes()


def test_scenarios_alone_get_every_axis(expand):
    stem = "user.Conv-22/float32/grouped"
    departures = ["", "/without=B", "/without=B/blank=inputs", "/constant=W", "/symbolic=all", "/opset=25"]
    departures += ["/auto_pad=SAME_LOWER", "/auto_pad=SAME_LOWER/dilations=[2,1]"]
    wanted = {f"{stem}{departure}/ordinary" for departure in departures} | {"user.Conv-22/bfloat16/grouped/ordinary"}
    assert wanted <= set(expand(CONV))


def test_a_new_scenario_renames_no_case_and_changes_no_data(expand):
    def data(cases):
        return {
            name: [x.tobytes() for x in solve_row(c.model_def, c.values).inputs.values()] for name, c in cases.items()
        }

    before = data(expand(CONV))
    first = "scenarios:\n      first:\n        inputs: {X: {shape: [1, 1, 3]}, W: {shape: [1, 1, 2]}}"
    after = data(expand(CONV.replace("scenarios:", first)))
    assert len(after) > len(before)
    assert {name: after[name] for name in before} == before


def test_explicit_dtypes_and_shapes(expand):
    found = expand(ISINF.replace("dtypes: schema, shapes: any", "dtypes: [double, fp16], shapes: [[2, 3], [4]]"))
    assert {case.facts.dtypes for case in found.values()} == {("float64",), ("float16",)}
    assert {case.model_def.drawn["X"].shape for case in found.values()} == {(2, 3), (4,)}


def test_optional_outputs_are_present_absent_and_blank(expand):
    spec = "{op: Dropout, versions: [10], reference: mine.f, accuracy: copy, inputs: {data: {shape: [3]}}}"
    found = expand(spec, "def f(x): return x, x == x")
    outputs = {tuple(build_model(solve_row(c.model_def, c.values)).graph.node[0].output) for c in found.values()}
    assert outputs == {("output",), ("output", "mask"), ("output", "")}


def test_the_documented_custom_operator_runs(write, run, run_pytest):
    folder = write("my specs/scaled.yml", documented("specs.md", "yaml")[-1]).parent
    write("my specs/my_ops.py", documented("specs.md", "python")[-1])
    backend = write(
        "ignores_factor.py",
        """
        import types, onnx
        def prepare(model, device):
            assert [(o.domain, o.version) for o in model.opset_import] == [("", 13), ("com.example", 1)]
            constants = [onnx.numpy_helper.to_array(t) for t in model.graph.initializer]
            return types.SimpleNamespace(run=lambda inputs: [[*inputs, *constants][0] * 2])
        """,
    )
    for runner in (run, run_pytest):
        done = runner(f"--specs={folder}", f"--backend={backend}", "--op=Scaled")
        assert done.outcomes(lambda v: "factor=" in v["id"]) == {"fail"}
        assert done.outcomes(lambda v: "factor=" not in v["id"]) == {"pass"}
        assert done.verdicts[0]["id"] == "com.example.Scaled-1/float32/ordinary"


def test_a_version_that_onnx_lacks_is_left_out_with_a_notice(write, tmp_path):
    spec = write("specs/s.yaml", ISINF.replace("[10, 20]", "[20, 99]"))
    generated = generate(tmp_path, specs=[spec], builtin=False)
    assert generated.cases > 0
    assert [notice.partition(":")[0] for notice in generated.notices] == ["IsInf-99 is left out"]


def test_a_version_that_no_spec_lists_is_reported(write, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "SPECS", write("specs/logical/IsInf.yaml", ISINF.replace("10, 20", "10")).parents[1])
    assert generate(tmp_path).notices == ["IsInf-20 is not covered: no spec lists it"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("op: IsInf", "op: IsInff", "1: unknown operator 'IsInff'; did you mean 'IsInf'?"),
        ("[10, 20]", "[10, 19]", "2: IsInf has no version 19 in force at opset 7 or later; it has [10, 20]"),
        ("is_inf", "isinf", "3: unknown reference function 'isinf'; did you mean 'is_inf'?"),
        ("logical.", "logicl.", "3: unknown reference module 'logicl'; did you mean 'logical'?"),
        ("logical.is_inf", "os.system", "3: unknown reference module 'os'"),
        ("exact", "exakt", "4: unknown accuracy class 'exakt'; did you mean 'exact'?"),
        ("accuracy:", "acuracy:", "4: unknown key 'acuracy'; did you mean 'accuracy'?"),
        ("accuracy: exact", "", "1: the key 'accuracy' is missing"),
        ("X:", "x:", "6: unknown IsInf input 'x'; did you mean 'X'?"),
        ("schema", "[flaot32]", "6: unknown dtype 'flaot32'; did you mean 'float32'?"),
        ("schema", "[int32]", "6: IsInf does not take int32 for X"),
        ("specials", "special", "6: unknown value set 'special'; did you mean 'specials'?"),
        ("shapes: any", "shape: [2, -1]", "6: inputs.X.shape.1: input should be greater than or equal to 0"),
        ("shapes: any", "shape: [99999, 99999]", "6: an input has at most"),
        ("shapes: any, ", "", "1: IsInf-10 needs a `shape`, `shapes` or `value` for X"),
        ("detect_positive", "detect_postive", "9: unknown IsInf attribute 'detect_postive'; did you mean 'detect_pos"),
        ("detect_positive", "detect_negative", '9: found duplicate key "detect_negative"'),
        ("positive: [0, 1]", "positive: [0, 0.5]", "9: expected a whole number, not 0.5"),
        ("positive: [0, 1]", "positive: [0, 1", "10: expected ',' or ']'"),
        ("op: IsInf", "op: !!python/name:os.system", "1: could not determine a constructor"),
        ("op: IsInf", "op: IsInf\n    domain: com.example", "2: onnx.defs does not know com.example.IsInf"),
    ],
)
def test_a_mistake_is_named_with_its_line(expand, old, new, message):
    with pytest.raises(UserError, match=re.escape(f"spec.yaml:{message}")):
        expand(ISINF.replace(old, new))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return x[99999]", "the reference raised IndexError at .*mine.py:2"),
        ("return (x > 0).ravel()", r"the reference returned the wrong shape, \[667\] for Y"),
        ("return x", "the reference returned float64 values for a bool output"),
        ("return None", "the reference returned nothing"),
        ("return (", "importing .*mine.py raised SyntaxError"),
    ],
)
def test_a_bad_reference_is_blamed_on_the_line_that_names_it(expand, body, message):
    with pytest.raises(UserError, match=f"spec.yaml:3: {message}"):
        expand(ISINF.replace("logical.is_inf", "mine.f"), f"def f(x, **attributes):\n    {body}\n")


def test_a_value_that_no_case_can_take_is_a_mistake(expand):
    with pytest.raises(UserError, match=r"spec.yaml:12: no case can take this value of auto_pad: .*one of four"):
        expand(CONV.replace("SAME_LOWER", "SAME"))


def test_a_bound_that_passes_zeros_is_refused(expand):
    spec = (
        "{op: Exp, versions: [13], reference: mine.f, accuracy: dot, values: [ordinary], inputs: {input: {shape: [9]}}}"
    )
    python = "import numpy as np\nfrom opconform.references import Estimate\ndef f(x): return Estimate(np.exp(x), 1e3)"
    with pytest.raises(UserError, match="an output of zeros, or a negated one, would pass"):
        expand(spec, python)


def test_a_specs_text_stays_text(expand):
    reason = '"""); import os; os.abort() #\n\\'
    found = expand(ISINF + f"scenarios: {{odd: {{advisory: {json.dumps(reason)}}}}}")
    assert {case.model_def.scenario.advisory for case in found.values() if case.level == "advisory"} == {reason}


def test_a_failure_leaves_the_output_as_it_was(opconform, write, tmp_path):
    def snapshot():
        return {file: file.read_bytes() for file in (tmp_path / "out").rglob("*") if file.is_file()}

    write("specs/s.yaml", ISINF)
    flags = ["generate", "--out=out", "--specs=specs", "--no-builtin"]
    assert opconform(*flags).status == opconform(*flags, "--check").status == 0
    before = snapshot()
    write("specs/s.yaml", ISINF.replace("[0, 1]", "[0]"))
    assert opconform(*flags, "--check").status == 1
    write("specs/t.yaml", "{op: Neg, versions: [13], reference: numpy.sum, accuracy: exact, inputs: {X: {shape: [2]}}}")
    failed = opconform(*flags)
    assert (failed.status, len(failed.stderr.splitlines())) == (2, 1)
    assert snapshot() == before


def test_only_generated_files_are_replaced_or_removed(expand, write):
    own = write("out/notes.py", "mine")
    expand(ISINF)
    assert all(name.startswith("user.Conv") for name in expand(CONV))
    assert own.read_text() == "mine"
    write("out/conftest.py", "mine")
    with pytest.raises(UserError, match="was not generated"):
        expand(ISINF)
