"""Verdicts on invalid input, their isolation from other cases, and the figure that they make."""

import json
import subprocess
import sys

import pytest

from opconform.backends.worker.messages import HandledModel, Handling
from opconform.harness.execution.hang_budget import HangBudget
from opconform.harness.execution.replies import Reply
from opconform.harness.runner import judge
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.reporting.scores import Scores

from support.synthetic_runs import verdict
from support.workers import calls, output, replies_from, supervised

INDEX, AXIS = "Gather-13/float32,int64/indices[-1]=5/invalid", "Gather-13/float32,int64/axis=3/invalid"
FAR = f"Gather-13/float32,int64/indices[-1]={2**40}/invalid"
SOME = ["--case", "Gather-*/invalid", "--case", "Gather-*/float32,int64/ordinary"]
# Each call answers with the models that its process has loaded. X dies, and Y does so only after it has answered.
ADAPTERS = """
    import os
    import numpy as np
    from opconform.backends.adapter import Adapter, SlowCompiler
    from opconform.backends.worker import serve
    seen = set()
    class Plain(Adapter):
        def load(self, model):
            seen.add(name := model.producer_name)
            if name == "X":
                os.abort()
            if name == "Y":
                tell = serve._Worker._tell
                serve._Worker._tell = lambda self, said: (tell(self, said), hasattr(said, "rounds") and os.abort())
            return name
        def compile(self, loaded):
            return lambda inputs: [np.array("".join(sorted(seen)))]
    class Slow(Plain, SlowCompiler):
        def anticipate(self, loaded):
            yield
    """


def as_invalid(model):
    return model._replace(model=HandledModel.of(model.model, Handling(invalid=True)))


@pytest.mark.parametrize(
    ("case", "reply", "outcome", "is_fault", "noted"),
    [
        (INDEX, Reply("error", "load", "IndexError"), "pass", False, False),
        (INDEX, Reply("unsupported", "compile"), "unsupported", False, False),
        (INDEX, Reply.returning(("list", [])), "fail", True, False),
        (AXIS, Reply.returning(("list", [])), "pass", False, True),
        (AXIS, Reply("crash", "run"), "crash", True, False),
        (AXIS, Reply("timeout", "load"), "timeout", True, False),
        (AXIS, Reply("error", "compare", "no output came back"), "error", True, False),
    ],
)
def test_only_a_death_or_a_forbidden_answer_is_a_fault(cases, case, reply, outcome, is_fault, noted):
    (row,) = cases(invalid_too=True, cases=[case])
    found = judge(CaseMaker().make(row), "mine", reply, load_profile("fp16"))
    assert (found.outcome, found.is_fault, bool(found.portability)) == (outcome, is_fault, noted)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("adapter", "batches", "expected"),
    [
        ("Plain", ["aBBXc", "D", "e"], ["a", "B", "B", "crash", "c", "D", "e"]),
        ("Slow", ["aBBXYc", "D", "e"], ["ac", "Bac", "Bac", "crash", "crash", "ac", "Dac", "ace"]),
    ],
)
def test_no_model_shares_a_process_with_an_earlier_invalid_one(write, adapter, batches, expected):
    """A model whose name is a capital is invalid."""
    with supervised(write("mine.py", ADAPTERS), {"use": adapter}) as supervisor:
        supervisor.start()
        models = [[as_invalid(calls(name)) if name.isupper() else calls(name) for name in batch] for batch in batches]
        replies = [reply for batch in models for reply in replies_from(supervisor, *batch)]
        assert [reply.outcome or str(output(reply)) for reply in replies] == expected
        assert not supervisor.finish()
        assert not any(reply.strays for reply in replies)


def test_hangs_on_invalid_input_never_keep_a_valid_case_from_being_tried():
    budget, valid = HangBudget(10), calls("a")
    budget.spend(as_invalid(valid).model, 1000)
    assert budget.why_not_try(as_invalid(valid).model)
    assert not budget.why_not_try(valid.model)


@pytest.mark.parametrize(
    ("valid", "invalid", "figure"),
    [
        ("pass", ["pass", "unsupported", "pass"], (2, 2)),
        ("pass", ["pass", "crash", "pass"], (1, 2)),
        ("pass", ["not_run", "not_run", "pass"], (1, 1)),
        ("error", ["pass", "pass", "pass"], (0, 0)),
        ("unsupported", ["pass", "timeout", "pass"], (0, 1)),
    ],
)
def test_robustness_counts_rules_of_what_works_and_changes_no_other_figure(valid, invalid, figure):
    scores, without = Scores(), Scores()
    for rule, outcome in zip("aab", invalid, strict=True):
        scores.add(verdict("Neg-13/float32/x/invalid", outcome=outcome, invalid={"rule": rule}))
    without.add(verdict("Neg-13/float32/ordinary", outcome=valid))
    scores.update(without)
    assert scores.robustness == figure
    assert (scores.cells, scores.required) == (without.cells, without.required)


@pytest.mark.slow
def test_a_careless_backend_from_its_run_to_a_baseline_and_a_reproducer(run, opconform, planted, tmp_path):
    backend = ["--backend", planted("careless_gather")]
    done = run(*SOME, *backend)
    outcomes = {each["id"]: each["outcome"] for each in done.verdicts}
    assert done.status == 1
    assert {outcome for case, outcome in outcomes.items() if not case.endswith("/invalid")} == {"pass"}
    assert (outcomes[INDEX], outcomes[FAR], outcomes[AXIS]) == ("fail", "crash", "pass")
    assert "text:   It is an error if any of the index values are out of bounds." in done.output
    assert "1 of 4 rules" in done.output

    assert opconform("baseline", "results.jsonl", "--out", "known.yaml").status == 0
    again = run(*SOME, *backend, "--expectations", "known.yaml")
    assert again.status == 0
    assert "warning" not in again.output

    assert "warning" not in opconform("repro", INDEX, *backend, "--out", "fault").output
    assert "The text demands an error" in (tmp_path / "fault" / "report.md").read_text()
    mended = tmp_path / "fault" / "backend" / "careless_gather.py"
    mended.write_text(mended.read_text().replace("spoilt.append(True)", "raise IndexError"))
    assert subprocess.run([sys.executable, "fault/repro.py"], cwd=tmp_path, capture_output=True).returncode == 0


@pytest.mark.slow
def test_a_board_gets_them_last_and_onnxs_runners_never(opconform, tmp_path):
    chosen = ["--case", INDEX, "--case", AXIS, "--case", "Gather-13/float32,int64/ordinary"]
    assert "2 left out, since its input is invalid" in opconform("export", "onnx", "--layout", "onnx", *chosen).output
    opconform("export", "out", *chosen)
    valid, axis, index = sorted((tmp_path / "out").iterdir())
    assert json.loads((axis / "case.json").read_text())["invalid"] == {"rule": "an axis lies in [-r, r-1]"}
    answer = (valid / "test_data_set_0" / "output_0.pb").read_bytes()
    for folder in (valid, index):
        (folder / "test_data_set_0" / "actual_0.pb").write_bytes(answer)
    (axis / "test_data_set_0" / "outcome.txt").write_text("error at load: no such axis")
    done = opconform("judge", "out", results=True)
    assert {each["id"]: each["outcome"] for each in done.verdicts if "invalid" in each} == {INDEX: "fail", AXIS: "pass"}
