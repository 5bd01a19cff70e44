"""A baseline makes a run green, and excuses nothing but what went wrong in that run."""

import pytest

from opconform.common import paths
from opconform.common.errors import UserError
from opconform.common.regex import is_found
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.workflows.triage.expressions import common_expression

from support.synthetic_runs import HOSTILE, call, verdict, write_run

BACKEND = """
    import os, types
    import numpy as np
    LATER = "LATER" in os.environ

    def neg(x):
        name = x.dtype.name
        if name == "int64":
            os.abort()
        if name == "int8":
            raise RuntimeError(f"cannot unify {x.shape} at {hex(id(x))}" if not LATER else "the graph is damaged")
        if name == "int16":
            return x.astype(np.int64 if LATER else np.int32)
        if name == "float32":
            return np.where(x > 0, x, -x)
        if name == "float64":
            return np.asarray(x * (3 if LATER else 2))
        return np.asarray(x if LATER and name == "float16" else -x)

    def prepare(model, device):
        return types.SimpleNamespace(run=lambda inputs: [neg(inputs[0])])
    """
DTYPES = ("float16", "float32", "float64", "int8", "int16", "int32", "int64")
CASES = [f"--case=Neg-13/{dtype}/ordinary" for dtype in DTYPES]


@pytest.mark.slow
def test_it_makes_the_run_green_until_anything_goes_wrong_in_a_new_way(run, write, tmp_path):
    flags = [f"--backend={write('b.py', BACKEND)}", *CASES]
    assert run(*flags).status == 1
    assert call(tmp_path, "baseline", "results.jsonl").status == 0

    again = run(*flags, "--expectations=baseline.yaml")
    assert again.status == 0, again.output
    assert "5 faults are excused by 4 entries that are not yet explained" in again.stdout
    assert "warning" not in again.stdout
    assert sum(each.get("unexplained", False) for each in again.verdicts) == 5

    later = run(*flags, "--expectations=baseline.yaml", env={"LATER": "1"})
    new = {each["types"]["T"] for each in later.verdicts if each.get("unexpected")}
    assert new == {"float16", "float64", "int8", "int16"}

    (file := tmp_path / "baseline.yaml").write_text(
        mine := file.read_text().replace("name: ", "name: my-") + "# mine\n"
    )
    assert "more entries excuse 4 verdicts" in call(tmp_path, "baseline", "results.jsonl").stdout
    assert file.read_text().startswith(mine)


def fault(case="ordinary", outcome="fail", **fields):
    axes = {"op": "Neg", "version": 13, "types": {"T": "float32"}, "scenario": ""}
    answer = {"message": "wrong value at 1 of 2 elements", "fingerprint": "00000001"} if outcome == "fail" else {}
    return verdict(case, outcome, **{**axes, **answer, "unexpected": outcome != "pass", **fields})


def entries(path):
    return [each for faults in load_expectations([path]).values() for each in faults]


def test_it_selects_no_case_of_the_suite_that_the_run_lacked(tmp_path, cases_of):
    failed = [fault(values) for values in ("ordinary", "specials", "extremes")]
    write_run(tmp_path / "r", failed)
    call(tmp_path, "baseline", "r")
    (entry,) = entries(tmp_path / "baseline.yaml")
    assert {case.id for case in cases_of("Neg") if entry.selects(case)} == {each["id"] for each in failed}
    assert (entry.unexplained, entry.answers) == (True, ["00000001"])


def test_cases_on_which_runs_disagree_vary(tmp_path):
    write_run(tmp_path / "1", [fault(), fault("specials"), fault("extremes")])
    write_run(tmp_path / "2", [fault(), fault("specials", fingerprint="00000002"), fault("extremes", "pass")])
    call(tmp_path, "baseline", "1", "2")
    found = {each.varies: (each.answers, each.where[0].id) for each in entries(tmp_path / "baseline.yaml")}
    assert found == {
        False: (["00000001"], ["Neg-13/float32/ordinary"]),
        True: ([], ["Neg-13/float32/extremes", "Neg-13/float32/specials"]),
    }


def test_a_file_is_never_written_over(tmp_path):
    write_run(tmp_path / "r", [fault()])
    write_run(tmp_path / "other", [fault("specials")])
    call(tmp_path, "baseline", "r")
    before = (tmp_path / "baseline.yaml").read_bytes()
    assert "0 more entries" in call(tmp_path, "baseline", "r").stdout
    assert "run with --expectations baseline.yaml" in call(tmp_path, "baseline", "other").stderr
    assert call(tmp_path, "baseline", "r", "--out=other").status == 2
    assert (tmp_path / "baseline.yaml").read_bytes() == before


def test_several_backends_get_a_file_each(tmp_path):
    write_run(tmp_path / "r", [fault(backend="/src/a.py"), fault(backend="exec:command=./b --x")])
    assert "Give --out a folder" in call(tmp_path, "baseline", "r").stderr
    assert call(tmp_path, "baseline", "r", "--out=known").status == 0
    assert set(load_expectations([tmp_path / "known"])) == {"a.py", "exec:command=./b --x"}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"outcome": "unsupported", "claimed": True}, "1 refusal lies inside the claim"),
        ({"outcome": "error", "contradicted": True}, "contradict each other"),
        ({"outcome": "pass", "deaths": ["SIGBUS"]}, "died with no case to blame"),
    ],
)
def test_it_says_what_no_expectation_can_excuse(tmp_path, fields, words):
    write_run(tmp_path / "r", [fault(), fault("specials", **fields)])
    done = call(tmp_path, "baseline", "r")
    assert (done.status, words in done.stdout, len(entries(tmp_path / "baseline.yaml"))) == (1, True, 1)


@pytest.mark.parametrize("message", [HOSTILE.replace("\ud800", ""), "", "a: 'b' #c\n- d", "x" * 3000, "(" * 3000])
def test_any_message_gives_an_entry_that_matches_it(tmp_path, message):
    write_run(tmp_path / "r", [fault(outcome="error", stage="run", message=message)])
    assert call(tmp_path, "baseline", "r").status == 0
    (entry,) = entries(tmp_path / "baseline.yaml")
    assert is_found(entry.message, message)
    assert not is_found(entry.message, "RuntimeError: something else")


def test_a_message_may_differ_only_where_those_of_the_run_did():
    said = "E: error 5 in the kernel for {} with {} inputs, from {}".format
    expression = common_expression([said("Neg", 1, "/tmp/a/m.onnx"), said("Add", 2, "/tmp/b/m.onnx")])
    assert expression == r"E: error 5 in the kernel for \w+ with \d+ inputs, from \S+"
    assert common_expression(["E: no memory", "E: bad rank"]) == ""


def test_the_suites_own_entries_need_a_cause(write, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "EXPECTATIONS", tmp_path)
    file = write(
        "b/a.yaml",
        "backend: b\nfaults: [{name: a, outcome: crash, versions: any, where: {op: Neg}, unexplained: true}]",
    )
    with pytest.raises(UserError, match="need a cause"):
        load_expectations([file])
