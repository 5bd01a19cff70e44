"""A backend that knows the public cases by heart gets no certificate, or none that survives `verify --rerun`."""

import re
import shlex

import pytest
from typer.testing import CliRunner

from opconform.cli.app import app
from opconform.harness.settings import Settings
from opconform.workflows.certify.certificate import read_certificate
from opconform.workflows.certify.certifying import certify_from
from opconform.workflows.certify.verification import verify

from support.certificates import certify, planted_with

pytestmark = pytest.mark.slow

CLAIM = "format: 1\nopsets: 13\ndtypes: [float32, int32]\noperators: [Neg, Abs]\n"


def invoke(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    (folder / "claim.yaml").write_text(CLAIM)
    assert invoke("export", folder / "cases", "--claim", folder / "claim.yaml").exit_code == 0
    return folder / "cases"


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes").mkdir()
    return tmp_path / "notes"


@pytest.fixture
def table(export, notes, tmp_path):
    """A backend that knows these operators only by heart."""
    return lambda *ops, otherwise="": planted_with(
        tmp_path / "table.py", "by_heart", f"reciting({str(export)!r}, {str(notes)!r}, {ops}, {otherwise})"
    )


def test_a_table_of_one_operator_is_refused_with_a_command_that_reproduces_it(table, tmp_path, capsys):
    assert not certify(tmp_path, CLAIM, table("Neg"))
    printed = capsys.readouterr().out
    assert "fresh cases inside the claim did not pass" in printed
    assert ("claimed case" in printed, "Abs" in printed) == (False, False)
    words = shlex.split(re.search(r"To reproduce the first: opconform (.*)", printed)[1])
    assert re.fullmatch(r"Neg-13/.*/fresh@\d+/\w+", words[1])
    assert invoke(*words, "--shrink-seconds=0", "--out", tmp_path / "fault").exit_code == 0
    assert any((tmp_path / "fault").glob("*.py"))


def test_a_table_that_mends_one_type_is_refused(table, tmp_path, capsys):
    wrong_on_integers = "lambda model, xs: model.operands(xs) if model.dtype == 'int32' else model.evaluate(xs)"
    assert not certify(tmp_path, CLAIM, table("Abs", otherwise=wrong_on_integers))
    assert re.search(r"among them:\n  Abs-13/int32/.*fresh@", capsys.readouterr().out)


def test_a_table_of_the_certified_run_fails_a_rerun(table, notes, tmp_path, capsys):
    assert certify(tmp_path, CLAIM, planted_with(tmp_path / "learner.py", "by_heart", f"learning({str(notes)!r})"))
    assert not verify(tmp_path / "package", 1000, Settings([str(table("Neg"))]), print)
    printed = capsys.readouterr().out
    assert "a fresh case inside the claim does not pass here:\nNeg-13/" in printed
    assert "that the package has as passed" not in printed  # so the table did hold all of that run
    assert "opconform run --case " in printed


def test_a_run_without_fresh_cases_says_so_and_fails_a_rerun(table, write, tmp_path, capsys):
    claim, results, package = write("claim.yaml", CLAIM), tmp_path / "run.jsonl", tmp_path / "package"
    export, backend = tmp_path / "board", table("Neg", "Abs")
    assert invoke("export", export, "--claim", claim).exit_code == 0
    for output in export.glob("*/*/output_0.pb"):
        output.with_name("actual_0.pb").write_bytes(output.read_bytes())
    assert invoke("judge", export, "--backend-version=1.0", "--results", results).exit_code == 0
    assert certify_from(claim, package, results, None, print)
    assert read_certificate(package / "certificate.json").fresh is None
    assert "This run had no fresh cases" in (package / "certificate.html").read_text()
    assert verify(package, 0, Settings(), print)
    assert capsys.readouterr().out.count("It has NO FRESH CASES") == 2
    assert not verify(package, 1, Settings([str(backend)]), print)
    assert capsys.readouterr().out.count("a fresh case inside the claim does not pass here") == 2


def test_no_waiver_excuses_the_fresh_cases_as_such(table, tmp_path, capsys):
    by_name = "waivers: [{where: [{id: '*fresh*'}, {id: 'search.*'}, {op: search.graph}], reason: Too hard.}]\n"
    assert not certify(tmp_path, CLAIM + by_name, table("Neg"))
    assert "fresh cases inside the claim did not pass" in capsys.readouterr().out
    declines = "lambda model, xs: []"
    assert not certify(
        tmp_path, CLAIM + "waivers: [{where: {op: Neg}, reason: X.}]\n", table("Neg", otherwise=declines), seed=1
    )
    assert "every fresh case of Neg is waived" in capsys.readouterr().out


def test_a_chosen_seed_is_in_plain_view(original, tmp_path, capsys):
    assert certify(tmp_path, CLAIM, "onnxruntime", seed=7)
    assert "CHOSE THE SEED" in capsys.readouterr().out
    assert "chose the seed" in (tmp_path / "package" / "certificate.html").read_text()
    chosen, drawn = (read_certificate(each / "certificate.json").fresh for each in (tmp_path / "package", original))
    assert (chosen.seed, chosen.chosen, drawn.chosen) == (7, True, False)
    assert f"drawn from the seed {drawn.seed}" in (original / "certificate.html").read_text()
