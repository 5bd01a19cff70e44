"""A results file is read as editors save it, and a bad line is named."""

import gzip
import json

import pytest

from opconform.common.errors import UserError
from opconform.harness.verdicts.reader import LONGEST_LINE, ResultsReader
from opconform.harness.verdicts.schema import is_untried

from support.results import read_results, run_into, shard
from support.synthetic_runs import call, verdict, write_run


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text + "\n",
        lambda text: "\n" + text.replace("\n", "\n \n"),
        lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
        lambda text: text.replace("\n", "\r"),
        lambda text: text.rstrip(),
    ],
    ids=["a blank last line", "blank lines", "Windows", "CR", "no last line end"],
)
def test_a_file_that_an_editor_saved_is_the_same_file(tmp_path, resave):
    clean = write_run(tmp_path / "clean", [verdict("a"), verdict("b", "fail")])
    (saved := tmp_path / "saved").write_bytes(resave(clean.read_text()).encode())
    assert list(read_results(saved)) == list(read_results(clean))
    assert run_into(saved, "cd") == [f"results: {saved}"]  # it is ours, and finished


def test_an_error_names_the_line_that_an_editor_shows(tmp_path):
    file = write_run(tmp_path / "r", [verdict("a"), verdict("a")])
    file.write_text(file.read_text().replace("\n", "\n\n"))
    assert "r:5: a second verdict" in call(tmp_path, "diff", "r", "r").stderr


@pytest.mark.parametrize(
    "words",
    ["triage r.gz", "diff r.gz r.gz", "history h r.gz", "merge r.gz --partial --out=all", "claim r.gz --no-confirm"],
)
def test_an_endless_line_is_refused_before_it_is_read_whole(tmp_path, words):
    """It unpacks to 16 GB."""
    start = shard(tmp_path, 1).read_bytes().splitlines(keepends=True)[0]
    (tmp_path / "r.gz").write_bytes(gzip.compress(start) + gzip.compress(b"x" * 2**22) * 2**12)
    done = call(tmp_path, *words.split())
    assert (done.status, done.stderr) == (2, f"error: r.gz:2: the line is longer than {LONGEST_LINE:,} characters\n")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "the file is empty"),
        (b'{"format":2}', "r:1: this file has format 2"),
        (b'{"format":1}' + b"\n" * 2000, "r:2: more than 1,000 blank lines"),
        ('{"format":1}\n'.encode("utf-16"), "not UTF-8 text"),
        (
            json.dumps({"format": 1, "backends": [{"name": "b", "processors": ["x"]}]}).encode(),
            "`backends.0.processors.0` has to be an object",
        ),
    ],
    ids=["empty", "format", "blank lines", "UTF-16", "processors"],
)
def test_other_bad_files_are_named(tmp_path, content, words):
    (tmp_path / "r").write_bytes(content)
    with pytest.raises(UserError, match=words):
        list(read_results(tmp_path / "r"))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("nonsense", "not a line of JSON"),
        ("[]", "expected a JSON object"),
        ('{"id": "a", "opset": 7}', "the verdict lacks: ops, backend, level, outcome, stage"),
        (verdict("a", opset=True), "`opset` has to be a whole number, not true"),
        (verdict("a", ops=["Neg", 3]), "`ops.1` has to be text, not 3"),
        (verdict("a", unexpected="no"), '`unexpected` has to be true or false, not "no"'),
        (verdict("a", error={"ulps": 1}), "`error.of_bound` is missing"),
        (verdict("a", error={"ulps": -1, "of_bound": None}), "`error.ulps`: Input should be greater"),
        (verdict("a", "fine"), "unknown outcome 'fine'"),
        (verdict("a", level="optional"), "unknown level 'optional'"),
    ],
)
def test_a_bad_verdict_is_named_with_its_line(tmp_path, line, words):
    file = write_run(tmp_path / "r", [verdict("good")])
    file.write_text(f"{file.read_text()}{line if isinstance(line, str) else json.dumps(line)}\n")
    with pytest.raises(UserError, match=f"r:3: {words}"):
        list(ResultsReader(file))


def test_unknown_fields_and_unpaired_surrogates_pass_through(tmp_path):
    line = verdict("a", "error", message="\ud800", nodes=["n"], error={"ulps": 1, "of_bound": None, "mean": 0})
    results = ResultsReader(write_run(tmp_path / "r", [line], nightly={"job": 7}))
    assert (results.provenance["nightly"], list(results)) == ({"job": 7}, [line])


@pytest.mark.parametrize(("cut", "whole_lines", "count"), [(1, False, 2), (1, True, 1), (20, False, 1)])
def test_a_file_that_was_cut_short_is_read_up_to_there(tmp_path, cut, whole_lines, count):
    file = write_run(tmp_path / "r", [verdict("a"), verdict("b")])
    file.write_text(file.read_text()[:-cut])
    results = ResultsReader(file, whole_lines=whole_lines)
    assert (len(list(results)), results.count, results.line) == (count, count, count + 1)


def test_only_a_file_without_the_field_says_by_its_message_that_a_case_was_not_tried():
    older = verdict("a", "not_run", message="not tried: the backend has only hung or died for the last 9 s")
    assert is_untried(older)
    assert not is_untried(older | {"untried": False})
    assert not is_untried(verdict("a", "not_run", message="no way to carry this type"))
    assert is_untried(verdict("a", "not_run", untried=True))
