"""`triage` lists what the run found unexpected, no more and no less."""

import json

import pytest

from opconform.common.errors import UserError
from opconform.workflows.triage.groups import triage

BACKEND = """
    import types
    def prepare(model, device):
        dtype = model.graph.output[0].type.tensor_type.elem_type
        if dtype in (1, 6):  # float32 and int32
            raise NotImplementedError("no kernel") if dtype == 1 else ValueError("outside the claim")
        return types.SimpleNamespace(run=lambda inputs: inputs)
    """
CLAIM = """
    operators:
      Neg: {dtypes: [float32, float64]}
    waivers:
      - {where: {op: Neg, dtype: float64, values: ordinary}, reason: It is being fixed.}
    """


def test_it_agrees_with_a_run_under_a_claim(run, write, tmp_path):
    chosen = [f"--case=Neg-13/{dtype}/ordinary" for dtype in ("float32", "float64", "int32")]
    done = run(f"--backend={write('b.py', BACKEND)}", f"--claim={write('claim.yaml', CLAIM)}", *chosen)
    assert done.outcomes() == {"unsupported", "fail", "error"}
    lines = list(triage(tmp_path / "results.jsonl", (), ()))
    assert lines[0].endswith("1 x unsupported at compile: NotImplementedError: no kernel")
    assert lines[-1] == "1 unexpected verdicts in 1 groups"


@pytest.fixture
def results(write):
    def call(planned=1, **fields):
        head = {"format": 1, "planned": planned, "backends": [{"name": "acme"}]}
        case = {"id": "Neg-13/float32/ordinary", "ops": ["Neg"], "opset": 13, "level": "required"}
        verdict = case | {"backend": "acme", "outcome": "pass", "stage": "compare"} | fields
        return write("r.jsonl", f"{json.dumps(head)}\n{json.dumps(verdict)}\n")

    return call


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"deaths": ["the worker died of SIGBUS"]}, "at Neg-13/float32/ordinary: the worker died of SIGBUS"),
        ({"outcome": "not_run", "message": "not tried: it only hangs"}, "1 cases were not tried on acme"),
        ({"outcome": "unsupported"}, "nothing ran on acme"),
        ({"planned": 5}, "the run is unfinished: it has 1 of its 5 verdicts"),
    ],
)
def test_it_says_what_else_kept_the_run_from_being_green(results, fields, words):
    assert words in "\n".join(triage(results(**fields), (), ()))


@pytest.mark.parametrize(
    ("backends", "ops", "words"), [(["acne"], (), "backend 'acne'"), ((), ["Nge"], "operator 'Nge'")]
)
def test_a_mistyped_filter_does_not_read_as_nothing_unexpected(results, backends, ops, words):
    with pytest.raises(UserError, match=words):
        list(triage(results(), backends, ops))
