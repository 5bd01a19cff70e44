"""`triage` lists what the run found unexpected, no more and no less."""

import pytest

from opconform.common.errors import UserError
from opconform.workflows.triage.groups import triage

from support.synthetic_runs import verdict, write_run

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


@pytest.mark.slow
def test_it_agrees_with_a_run_under_a_claim(run, write, tmp_path):
    chosen = [f"--case=Neg-13/{dtype}/ordinary" for dtype in ("float32", "float64", "int32")]
    done = run(f"--backend={write('b.py', BACKEND)}", f"--claim={write('claim.yaml', CLAIM)}", *chosen)
    assert done.outcomes() == {"unsupported", "fail", "error"}
    lines = list(triage(tmp_path / "results.jsonl", (), ()))
    assert lines[0].endswith("1 x unsupported at compile: NotImplementedError: no kernel")
    assert lines[-1] == "1 unexpected verdicts in 1 groups"


@pytest.fixture
def results(tmp_path):
    def call(planned=1, **fields):
        return write_run(tmp_path / "r.jsonl", [verdict("ordinary", backend="acme") | fields], planned=planned)

    return call


def test_a_group_names_the_axes_on_which_it_shows(tmp_path):
    def error(case, message, **fields):
        return verdict(case, "error", stage="run", message=message, unexpected=True, **fields)

    verdicts = [
        error("Neg-13/int8/X:2x3/specials", "no Neg for int8[2, 3]"),
        error("Neg-6/int16/specials", "no Neg for int16[4]"),
        error("Unique-11/sorted/ordinary", "no Unique for float[0]"),  # its id has no types
        error("pattern.p-17/float32/ordinary", "no way", ops=["Neg"], blame="optimizer"),
        verdict("known", "fail", expectation="known"),
    ]
    assert list(triage(write_run(tmp_path / "r", verdicts), (), ())) == [
        "b: 3 x error at run: no Neg for int8[2, 3]",
        "  versions: Neg-13 Neg-6 Unique-11",
        "  dtypes: int8 int16 ",
        "  rows: X:2x3 (baseline) sorted",
        "  values: specials ordinary",
        *(f"    {each['id']}" for each in verdicts[:3]),
        "b: 1 x error at run: no way",
        "  blame: optimizer",
        "  versions: pattern.p-17",
        "  dtypes: float32",
        "  rows: (baseline)",
        "  values: ordinary",
        "    pattern.p-17/float32/ordinary",
        "4 unexpected verdicts in 2 groups",
    ]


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
