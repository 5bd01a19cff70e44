"""A file of refusals turns the errors that it lists into refusals, and nothing else."""

import json

import pytest

from opconform.backends.adapter import read_refusals
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.refusals import load_refusals, names_backend, why_too_broad
from opconform.harness.verdicts.scoreboard import Scoreboard

from support.synthetic_runs import call, sighting, verdict, write_run, write_search

FILE = "refusals:\n  - message: 'no kernel for \\w+'\n"
SAID = "RuntimeError: node 3\nCaused by:\n  no kernel for int8"
BACKEND = """
    import os, types
    def prepare(model, device):
        dtype = model.graph.output[0].type.tensor_type.elem_type
        if dtype in (3, 5):  # int8 and int16
            raise RuntimeError(f"node 0\\n  no kernel for type{dtype}")
        if dtype == 6:  # int32
            raise RuntimeError("index out of range")
        if dtype == 7:  # int64
            print("no kernel for int64", flush=True)
            os.abort()
        return types.SimpleNamespace(run=lambda inputs: [-inputs[0] if dtype == 1 else inputs[0]])
    """
KNOWN = """
    backend: b.py
    faults:
      - {name: old, outcome: error, versions: any, stage: compile, message: type5}
    """
DTYPES = ("float32", "float64", "int8", "int16", "int32", "int64")
CASES = [f"--case=Neg-13/{dtype}/ordinary" for dtype in DTYPES]


def error(case="ordinary", **fields):
    return verdict(case, "error", **{"stage": "load", "message": SAID, "unexpected": True, **fields})


@pytest.fixture
def read(write, tmp_path):
    def one(record, text=FILE):
        results = write_run(tmp_path / "r.jsonl", [record])
        (changed,) = ResultsReader(results, refusals=load_refusals([write("refusals.yaml", text)]))
        return changed

    return one


def test_a_listed_error_becomes_a_refusal_that_says_why(read):
    record = read(error())
    assert (record["outcome"], record["refusal"]) == ("unsupported", {"message": r"no kernel for \w+"})
    assert "unexpected" not in record


@pytest.mark.parametrize(
    "fields",
    [
        {"outcome": "fail"},
        {"outcome": "crash"},
        {"outcome": "timeout"},
        {"stage": "compare"},
        {"contradicted": True},
        {"message": f"{SAID}; but every output is there beside outcome.txt, so one or the other may be stale"},
        {"message": "index out of range"},
    ],
)
def test_nothing_else_does(read, fields):
    assert read(error() | fields) == error() | fields


def test_an_entry_may_be_for_one_stage_or_one_backend(read):
    assert read(error(), FILE + "    stage: run\n")["outcome"] == "error"
    assert read(error(), FILE + "    stage: [load, run]\n")["outcome"] == "unsupported"
    assert read(error(), FILE + "backend: other\n")["outcome"] == "error"


@pytest.mark.parametrize(
    ("given", "label", "means"),
    [
        ("mine.py", "/src/mine.py:device=NPU", True),
        ("mine", "mine.py", True),
        ("exec", "exec:command=./runner", True),
        ("mine.py:device=NPU", "mine.py:device=NPU,python=venv", True),
        ("mine.py:device=NPU", "mine.py", False),
        ("board", "board 2", False),
        ("rev: 2", "rev: 2", True),
    ],
)
def test_the_names_of_a_backend(given, label, means):
    assert names_backend(given, label) is means


def test_inside_a_claim_it_still_fails_the_run_even_if_the_error_was_known(read):
    known = error(claimed=True, expectation="old", unexpected=False)
    assert read(known)["unexpected"]
    assert "unexpected" not in read(known | {"waiver": "later"})


@pytest.mark.parametrize("fields", [{}, {"expectation": "old", "varies": True}, {"claimed": False}, {"waiver": "w"}])
def test_a_refusal_that_is_no_longer_listed_is_the_same_error_again(read, fields):
    record = error(**fields)
    if fields:
        del record["unexpected"]
    assert read(read(record), "refusals: []") == record


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *((f"refusals:\n  - message: '{each}'", ":2: .*refusal of any error") for each in ("", ".", "Error", "a|")),
        *(
            (f"refusals:\n  - message: '{each}'", ":2: .*refusal of a bug such as `TypeError: ")
            for each in (r"\w+ does not support \w+", "not supported", "(?i)unsupported", "^TypeError")
        ),
        ("refusals:\n  - message: '('", ":2: .*not a regular expression"),
        ("refusals:\n  - message: no\xa0kernel", ":2: .*would match nothing"),
        (FILE + "    stage: compare", ":3: "),
        (FILE + "    outcome: crash", ":3: unknown key 'outcome'"),
        ("backend: mine.py", "'refusals' is missing"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(write, text, words):
    with pytest.raises(UserError, match=words):
        load_refusals([write("refusals.yaml", text)])


def test_a_file_of_the_other_kind_is_told_as_such(write):
    with pytest.raises(UserError, match=r"known.yaml:2: .* a file of expectations, which goes with --expectations"):
        load_refusals([write("known.yaml", "backend: b\nfaults: []")])
    with pytest.raises(UserError, match=r"refusals.yaml:1: .* a file of refusals, which goes with --refusals"):
        load_expectations([write("refusals.yaml", FILE)])


def test_a_file_for_another_backend_is_told_as_such(write):
    (notice,) = load_refusals([write("refusals.yaml", FILE + "backend: mine.py")]).notices(["reference"])
    assert notice == "refusals unused: they are for the backend 'mine.py', and this run has only reference"


def test_a_run_counts_advisory_refusals_apart(read):
    scoreboard = Scoreboard([], by_name=False)
    for level in ("required", "advisory", "advisory"):
        scoreboard.add(read(error(level=level)))
    assert scoreboard.lines({})[0].endswith("makes refusals of 1 error, and of 2 more among the advisory cases")


def test_no_shipped_refusal_is_too_broad():
    assert load_refusals([paths.ROOT / "examples" / "onnxruntime-web" / "refusals.yaml"]).entries
    folders = (paths.ROOT / "backends" / "builtin" / "refusals").iterdir()
    messages = [each.message for folder in folders for each in read_refusals(folder.name) if each.message]
    assert len(messages) > 100
    assert [each for each in messages if "(?!" not in each and why_too_broad(each)] == []  # a file has no look-ahead


def test_the_commands_that_read_results_apply_it_and_leave_the_file_alone(write, tmp_path):
    write("refusals.yaml", FILE)
    before = write_run(tmp_path / "r", [verdict("edges"), error()]).read_bytes()
    write_run(tmp_path / "old", [verdict("edges"), verdict("ordinary", "unsupported", message="no")])
    assert "0 unexpected verdicts" in call(tmp_path, "triage", "r", "--refusals=refusals.yaml").stdout
    assert call(tmp_path, "diff", "old", "r").status == 1
    assert call(tmp_path, "diff", "old", "r", "--refusals=refusals.yaml").status == 0
    assert (tmp_path / "r").read_bytes() == before


def test_shards_with_other_refusals_are_merged_only_under_one_file(write, tmp_path):
    write("refusals.yaml", FILE)
    write_run(tmp_path / "1", [error("edges")], selection={"shard": "1/2"})
    write_run(tmp_path / "2", [error()], selection={"shard": "2/2"}, refusals=[{"message": "other"}])
    assert "other --refusals" in call(tmp_path, "merge", "1", "2", "--out=all").stderr
    assert call(tmp_path, "merge", "1", "2", "--out=all", "--refusals=refusals.yaml").status == 0
    merged = ResultsReader(tmp_path / "all")
    assert merged.provenance["refusals"] == [{"message": r"no kernel for \w+"}]
    assert [each["outcome"] for each in merged] == ["unsupported"] * 2


def test_a_search_loses_the_finding_that_was_a_refusal_and_gains_one_that_is_not(write, tmp_path):
    write("refusals.yaml", FILE)
    refused = sighting(2, "", "unsupported", stage="run", message="no such thing", refusal={"message": "no such"})
    write_search(tmp_path / "s", [sighting(1, "error-neg", "error", stage="load", message=SAID), refused])
    shown = call(tmp_path, "triage", "s", "--refusals=refusals.yaml").stdout
    assert "error-neg" not in shown
    assert "error-at-run: 1 x error at run: no such thing" in shown


@pytest.mark.slow
def test_a_run_and_a_later_reading_agree_and_resuming_loses_nothing(run, opconform, write, tmp_path):
    flags = [f"--backend={write('b.py', BACKEND)}", f"--expectations={write('known.yaml', KNOWN)}", *CASES]
    listed = f"--refusals={write('refusals.yaml', FILE)}"
    done = run(*flags, listed)
    assert {each["types"]["T"]: each["outcome"] for each in done.verdicts} == dict(
        zip(DTYPES, ("pass", "fail", "unsupported", "unsupported", "error", "crash"), strict=True)
    )
    assert "makes refusals of 2 errors" in done.stdout
    assert done.provenance["refusals"] == [{"message": r"no kernel for \w+"}]

    undone = opconform("run", *flags, "--results=results.jsonl", "--resume")
    errors = [each for each in undone.verdicts if each["outcome"] == "error"]
    assert sorted(each.get("expectation", "") for each in errors) == ["", "", "old"]
    assert (undone.provenance["resumed"], "refusals" in undone.provenance) == (6, False)
    assert list(ResultsReader(tmp_path / "results.jsonl", refusals=load_refusals([tmp_path / "refusals.yaml"]))) == (
        done.verdicts
    )


@pytest.mark.slow
def test_under_pytest_a_refusal_is_skipped_unless_it_is_claimed(run_pytest, write):
    claim = write("claim.yaml", json.dumps({"operators": {"Neg": {"dtypes": ["float32", "int8"]}}}))
    flags = [f"--backend={write('b.py', BACKEND)}", f"--refusals={write('refusals.yaml', FILE)}", f"--claim={claim}"]
    done = run_pytest(*flags, CASES[0], CASES[2], CASES[3])
    assert "1 failed, 1 passed, 1 skipped" in done.stdout
    assert [each["types"]["T"] for each in done.verdicts if each.get("unexpected")] == ["int8"]
