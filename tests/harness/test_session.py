"""A session runs, judges, records and reports cases that come from no spec and no rendered folder."""

import subprocess
import sys
from contextlib import closing

import numpy as np
import onnx.parser
import pytest

from opconform.generator.spec.definitions import definitions
from opconform.harness.origin import Origin
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.oracle.graphs.cases import graph_case

from support.results import read_results
from support.synthetic_runs import call

pytestmark = pytest.mark.slow

ORIGIN = Origin({"model": ["mine.onnx"]})
FEEDS = {"a": np.float32([1, 2, np.nan]), "b": np.float32([2, 2, 2])}
WRONG = "graph.negated-17/float32/given"  # the planted optimiser's rewrite is false for NaN


def case_of(nodes, id=""):
    head = '<ir_version: 8, opset_import: ["" : 17]> g (float[3] a, float[3] b) => (bool[3] y)'
    return graph_case(onnx.parser.parse_model(f"{head} {{ {nodes} }}"), FEEDS, definitions(), id)


@pytest.fixture(scope="module")
def own_cases():
    return [case_of("y = Less(a, b)", "Less-13/float32/given"), case_of("t = Less(a, b) y = Not(t)", WRONG)]


def test_a_users_models_are_judged_blamed_recorded_and_reported(own_cases, planted, tmp_path):
    backend = str(planted("rewrites"))
    with closing(Session(ORIGIN, Settings([backend], results=tmp_path / "r.jsonl"))) as session:
        right, wrong = session.verdicts(own_cases)
        explained = session.run_log.explain(wrong)
        assert not session.is_green
    assert (right.outcome, wrong.outcome, wrong.blame) == ("pass", "fail", "optimizer")
    assert "a = nan, b = 2.0, expected True, got False" in explained
    assert "rerun:" not in explained

    head, *records = read_results(tmp_path / "r.jsonl")
    assert (head["selection"], head["planned"], "tier" in head["suite"]) == ({"model": ["mine.onnx"]}, 2, False)
    assert [(each["id"], each["ops"], each.get("wrong"), each.get("unexpected")) for each in records] == [
        ("Less-13/float32/given", ["Less"], None, None),
        (WRONG, ["Less", "Not"], "value", True),
    ]
    assert "1 unexpected verdict in 1 group" in call(tmp_path, "triage", "r.jsonl").stdout
    assert call(tmp_path, "report", "r.jsonl", "--out=site").status == 0
    assert any("graph.negated" in file.read_text() for file in (tmp_path / "site").rglob("*.js"))


def test_their_known_faults_are_excused_and_their_run_is_resumed(own_cases, planted, write, tmp_path):
    fault = (
        f"{{name: nan, outcome: fail, versions: any, where: {{id: {WRONG}}}, wrong: isnan(a), does: a, standard: b}}"
    )
    known = write("known.yaml", f"backend: rewrites\nfaults: [{fault}]")
    settings = Settings([str(planted("rewrites"))], results=tmp_path / "r", expectations=[known], resume=True)
    for compilations in (2, 0):
        with closing(Session(ORIGIN, settings)) as session:
            assert [each.standing.expectation for each in session.verdicts(own_cases)] == ["", "nan"]
            assert (session.is_green, sum(session.compilations.values())) == (True, compilations)


def test_their_resumed_run_keeps_a_death_that_no_case_is_blamed_for(own_cases, planted, tmp_path):
    def is_green():
        with closing(Session(ORIGIN, Settings([str(planted("rewrites"))], results=file, resume=True))) as session:
            assert [each.outcome for each in session.verdicts(own_cases[:1])] == ["pass"]
            return session.is_green

    file = tmp_path / "r"
    assert is_green()
    file.write_text(file.read_text().replace('"outcome"', '"deaths":["it died of SIGSEGV"],"outcome"'))
    assert not is_green()


def test_a_session_takes_more_cases_and_an_attempt_is_not_counted(own_cases, planted):
    right, wrong = own_cases
    with closing(Session(ORIGIN, Settings([str(planted("rewrites"))]))) as session:
        assert [each.outcome for _ in range(2) for each in session.verdicts([right])] == ["pass", "pass"]
        assert session.attempt(wrong, session.backends[0]).is_unexpected
        assert (session.run_log.scoreboard.total, session.is_green) == (2, True)


def test_what_generated_modules_import_brings_none_of_the_run_with_it():
    code = "import sys, opconform.harness; print(*(m for m in sys.modules if m.startswith('opconform.harness.')))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"
