"""A spec's text cannot become code in a generated file."""

import ast
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.common.errors import UserError
from opconform.common.yamlio import read_mapping
from opconform.generator.render import literal

from support.spec_samples import ISINF, PATTERN, SPEC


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


@pytest.mark.slow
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


def test_a_specs_text_stays_text(expanded):
    reason = '"""); import os; os.abort() #\n\\'
    found = expanded(ISINF + f"scenarios: {{odd: {{advisory: {json.dumps(reason)}}}}}")
    assert {case.model_def.scenario.advisory for case in found.values() if case.level == "advisory"} == {reason}


SCALARS = st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(st.characters())


@pytest.mark.slow
@settings(derandomize=True, deadline=None, database=None)
@given(
    st.recursive(SCALARS, lambda x: st.lists(x, max_size=4) | st.dictionaries(st.text(), x, max_size=4), max_leaves=8)
)
def test_a_literal_in_a_module_is_the_value_and_no_more(value):
    assert repr(ast.literal_eval(literal(value))) == repr(value)
