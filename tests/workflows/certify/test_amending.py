"""After a refused certificate, `opconform claim --amend` drafts again what failed, and keeps the rest as it is."""

import shlex

import pytest
from typer.testing import CliRunner

from opconform.claims.claim import load_claim
from opconform.cli.app import app
from opconform.workflows.certify.refusal import what_went_wrong

from support.certificates import certify, planted_with

CLAIM = """format: 1
name: Acme
opsets: 13
except_patterns: all
operators:
  Neg: {dtypes: [int8, int16]}
  Not: {max_rank: 3}
waivers:
  - where: {op: Not, symbolic: true}
    reason: |
      Written by
      the vendor.

# What is left out, and why
#
# Not: claimed in part.
#   the limit `max_rank` leaves out
"""
ERROR = "Translating node #3\n\nCaused by:\n    0: " + "running shape rules " * 30 + "\n    1: no kernel for I16"


@pytest.mark.slow
def test_a_refusal_says_what_matters_and_how_to_amend(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    raising = f"(_ for _ in ()).throw(ValueError({ERROR!r}))"
    backend = planted_with(
        tmp_path / "b.py", "honest", f"backend(lambda m, x: {raising} if m.dtype == 'int16' else m.evaluate(x))"
    )
    assert not certify(tmp_path, CLAIM, backend)
    printed = capsys.readouterr().out
    assert ": error: no kernel for I16\n" in printed
    _, *words = shlex.split(printed.partition("To draft again just what failed: ")[2])
    done = CliRunner().invoke(app, words)
    assert done.exit_code == 0, done.output
    assert "round 1: trying Neg\n" in done.output
    before, after = (load_claim(tmp_path / name).content for name in ("mine.yaml", "amended.yaml"))
    assert after["operators"].pop("Neg") == [{"types": {"T": ["int8"]}}]
    assert after == before | {"operators": {"Not": before["operators"]["Not"]}}
    text = (tmp_path / "amended.yaml").read_text()
    assert "# Not: claimed in part.\n#   the limit `max_rank` leaves out\n" in text
    assert "T int16: no case passed" in text
    assert certify(tmp_path, text, backend)


@pytest.mark.slow
def test_a_claim_that_held_has_nothing_to_amend(original):
    done = CliRunner().invoke(app, ["claim", str(original / "results.jsonl"), "--amend", str(original / "claim.yaml")])
    assert "nothing to amend" in str(done.exception)


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"outcome": "error", "message": ERROR}, "error: no kernel for I16"),
        ({"outcome": "fail", "message": "wrong value at 3 of 9 elements"}, "fail: wrong value at 3 of 9 elements"),
        (
            {
                "outcome": "crash",
                "message": "it died",
                "stderr": "thread panicked at conv.rs:1:\nout of bounds\n 0: main",
            },
            "crash: it died: out of bounds",
        ),
        ({"outcome": "timeout"}, "timeout"),
    ],
)
def test_what_went_wrong(record, words):
    assert what_went_wrong(record) == words


def test_a_long_line_keeps_its_end():
    words = what_went_wrong({"outcome": "error", "message": "while reading " * 100 + "no kernel"})
    assert (words[-9:], len(words) < 220) == ("no kernel", True)
