"""A spec's text cannot become code in a generated file, nor a path outside the output folder."""

import ast
import json
import re

import pytest

from opconform.common.errors import UserError
from opconform.common.yamlio import read_mapping
from opconform.generator.index import INDEX

from support.spec_samples import PATTERN, SPEC, plans_of


def calls_in(module):
    tree = ast.parse(module.read_bytes())
    assert {type(each) for each in tree.body[1:]} == {ast.Import, ast.ImportFrom, ast.Assign, ast.FunctionDef}
    calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {call.id if isinstance(call, ast.Name) else call.attr for call in calls}


VOCABULARY = {"Operator", "beside", "model", "scenario", "cases", "parametrize", "check"}
HOSTILE = [
    '"""+abort()+"""',
    "é'+abort()+'",
    "a=abort(),b",
    "x\nabort()\n",
    "x\n",
    "\\",
    "{{ 6 * 7 }}",
    "../../x",
    "/x",
    "x\0",
]


def test_no_field_of_a_spec_becomes_code_or_a_path(rendered, tmp_path):
    """Each key and each value in turn is replaced, wherever it stands. The spec is refused, or the text stays text."""
    accepted = 0
    for sample in (SPEC, PATTERN):
        (tmp_path / "plain.yaml").write_text(sample, "utf-8")
        plain = json.dumps(read_mapping(tmp_path / "plain.yaml"))
        for field in dict.fromkeys(re.findall(r'"(?:\\.|[^"\\])*"', plain)):
            for text in HOSTILE:
                try:
                    module, cases = rendered(plain.replace(field, json.dumps(text)))
                except UserError:
                    continue
                accepted += 1
                assert calls_in(module) <= VOCABULARY
                assert text in [
                    each
                    for c in cases
                    for each in (
                        c.model_def.scenario.advisory,
                        c.model_def.attributes["mode"],
                        *c.model_def.inputs["S"],
                    )
                ]
    assert accepted == 3 * len(HOSTILE)
    assert {path.name for path in tmp_path.iterdir()} == {"out", "specs", "plain.yaml"}


@pytest.mark.parametrize("name", ["lambda", "None", "self", "values", "given"])
def test_a_name_that_python_reserves_is_still_a_name(rendered, name):
    _, cases = rendered(SPEC.replace("count", name).replace("other", name))
    assert {case.model_def.attributes[name] for case in cases} == {3}


def test_the_names_of_files_stay_text(rendered, tmp_path):
    folder = 'a\'+abort()+\'"""\nabort()\\'
    reference = f"{tmp_path.resolve() / folder / 'mine.py'}:f"
    reason = f"é={json.dumps(reference)}"
    spec = SPEC.replace("open", json.dumps(reason)).replace("café", json.dumps(reference))
    module, cases = rendered(spec, f'{folder}/b"""\nabort().yaml')
    assert calls_in(module) <= VOCABULARY
    assert (cases[-1].model_def.scenario.advisory, cases[-1].model_def.attributes["mode"]) == (reason, reference)


@pytest.mark.parametrize("key", ["reference", "checker", "made_by"])
@pytest.mark.parametrize(
    "name",
    [
        *("numpy.testing.runstring", "numpy.f2py.compile", "scipy.io.savemat", "os.system", "builtins.exec"),
        *("numpy.savetxt", "numpy.load", "numpy.memmap", "numpy.test", "scipy.special.test"),
        *("{outside}/outside.f", "{outside}/outside.py:f", "../outside.f", "../outside.py:f"),
    ],
)
def test_a_spec_names_only_functions_that_compute(saved, tmp_path, key, name):
    (tmp_path / "outside.py").write_text("raise SystemExit('it ran')")
    old = {"reference": "reference: mine.f", "checker": "values: [ordinary]", "made_by": "shape: [2]"}[key]
    file = saved(SPEC, old, f"{key}: '{name.format(outside=tmp_path)}'", name="specs/file.yaml")
    with pytest.raises(UserError, match=r"unknown reference module|not a function of arrays|is not `module.function`"):
        plans_of(file)


def test_nothing_outside_the_output_folder_is_written_or_removed(rendered, saved, tmp_path):
    kept = [saved("mine", name="kept/test_a.py"), saved("mine", name="out/notes.txt")]
    modules = {name: {} for name in ("../kept/test_a.py", str(kept[0]), "notes.txt")}
    saved(json.dumps({"format": 1, "tier": "standard", "modules": modules}), name=f"out/{INDEX}")
    module, _ = rendered(SPEC)
    module.unlink()
    module.parent.rmdir()
    module.parent.symlink_to(kept[0].parent)
    with pytest.raises(UserError, match="leads out of"):
        rendered(SPEC)
    assert [file.read_text() for file in (*kept[0].parent.iterdir(), kept[1])] == ["mine", "mine"]
