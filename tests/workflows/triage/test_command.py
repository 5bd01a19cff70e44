"""`triage` lists what the run found unexpected, no more and no less."""

import pytest

from opconform.common.errors import UserError
from opconform.workflows.triage import command

from support.synthetic_runs import call, verdict, write_run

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


def triage(results, backends, ops):
    return command.triage(command.TriageRequest(results, backends, ops))


@pytest.mark.slow
def test_it_agrees_with_a_run_under_a_claim(run, write, tmp_path):
    chosen = [f"--case=Neg-13/{dtype}/ordinary" for dtype in ("float32", "float64", "int32")]
    done = run(f"--backend={write('b.py', BACKEND)}", f"--claim={write('claim.yaml', CLAIM)}", *chosen)
    assert done.outcomes() == {"unsupported", "fail", "error"}
    lines = list(triage(tmp_path / "results.jsonl", (), ()))
    assert lines[1].endswith("1 x unsupported at compile: NotImplementedError: no kernel")
    assert lines[-1] == "1 unexpected verdict in 1 group"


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
        "1. Neg, Unique: no Neg for int16[4]",
        "  b: 3 x error at run: no Neg for int16[4]",
        "  versions: Neg-6 Neg-13 Unique-11",
        "  dtypes: int16 int8 ",
        "  rows: (baseline) X:2x3 sorted",
        "  values: specials ordinary",
        *(f"    {verdicts[place]['id']}" for place in (1, 0, 2)),
        "  see: opconform repro Neg-6/int16/specials --backend b",
        "2. pattern.p: no way, by the optimiser",
        "  b: 1 x error at run: no way",
        "  blame: optimizer",
        "  versions: pattern.p-17",
        "  dtypes: float32",
        "  rows: (baseline)",
        "  values: ordinary",
        "    pattern.p-17/float32/ordinary",
        "  see: opconform repro pattern.p-17/float32/ordinary --backend b",
        "4 unexpected verdicts in 2 groups",
    ]


@pytest.fixture
def many(tmp_path):
    """Thirty faults of each of three outcomes. That of Op7 has seven cases, and so on."""
    verdicts = [
        verdict(f"Op{n}-1/k={case}/{outcome}", outcome, unexpected=True, family=str(n), message=f"{'x' * (n + 200)} no")
        for outcome in ("error", "crash", "fail")
        for n in range(1, 31)
        for case in range(n)
    ]
    write_run(tmp_path / "r", verdicts)
    return lambda *flags: call(tmp_path, "triage", "r", *flags)


def test_the_summary_fits_on_a_screen_with_the_worst_kinds_and_the_largest_groups_first(many, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    lines = many().stdout.splitlines()
    assert (len(lines), max(map(len, lines))) == (24, 100)
    assert [line.partition(":")[0] for line in lines if " groups; " in line] == [
        "wrong answers",
        "crashes and hangs",
        "errors",
    ]
    assert lines[1].startswith("   1. 30 x Op30: ")
    assert lines[-1] == "1,395 unexpected verdicts in 90 groups"


def test_one_group_or_all_can_be_seen_in_full(many):
    assert many("--group=32").stdout.splitlines()[1].startswith("  b: 29 x crash")
    assert many("--all").stdout.count("  see: ") == 90
    assert many("--top=90").stdout.count(" x Op") == 90
    assert "--group 91: choose from 1 to 90" in many("--group=91").stderr


def test_the_faults_of_a_baseline_are_counted_and_grouped_on_request(tmp_path):
    write_run(tmp_path / "r", [verdict("ordinary", "fail", expectation="neg-fail", unexplained=True)])
    assert "1 more fault is in a baseline" in call(tmp_path, "triage", "r").stdout
    assert "1 unexpected or unexplained verdict in 1 group" in call(tmp_path, "triage", "r", "--unexplained").stdout


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"deaths": ["the worker died of SIGBUS"]}, "at Neg-13/float32/ordinary: the worker died of SIGBUS"),
        ({"outcome": "not_run", "message": "not tried: it only hangs"}, "1 case was not tried on acme"),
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
