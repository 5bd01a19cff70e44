"""Writing a results file loses nothing."""

import os
from contextlib import closing

import pytest

from opconform.harness.verdicts.merge import merge
from opconform.harness.verdicts.writer import ResultsWriter, encoded

from support.results import cases_by_file, read_results, run_into, shard
from support.shared_run import SOME
from support.synthetic_runs import call, verdict

ONE_CASE = ("--backend=onnxruntime", "--case=Not-1/bool")


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
@pytest.mark.parametrize("text", ["my notes\n", '{"format":1,"nights":[]}\n', '{"id":"a"}\n', "\n", "\0\xff"])
def test_a_file_of_the_users_is_refused_before_the_work(tmp_path, text, link):
    """The backend and the shard do not exist, so any later refusal would be about those."""
    (mine := tmp_path / "mine").write_text(text, encoding="latin-1")
    if link:
        link(mine, tmp_path / "link")
    for words in (
        ["run", "--backend=none", "--results"],
        ["run", "--resume", "--results"],
        ["merge", "none", "--out"],
    ):
        done = call(tmp_path, *words, "link" if link else "mine")
        assert (done.status, "would replace a file that this command did not write" in done.stderr) == (2, True)
    assert mine.read_text(encoding="latin-1") == text


@pytest.mark.slow
def test_pytest_and_judge_refuse_it_too(tmp_path, write, run_pytest):
    mine = write("mine", "my notes")
    done = run_pytest(*ONE_CASE, "--results=mine", results=False)
    assert (done.status, "did not write" in done.stderr) == (4, True)
    assert call(tmp_path, "export", "board", "--case=Not-1/bool").status == 0
    assert "did not write" in call(tmp_path, "judge", "board", "--results=mine").stderr
    assert mine.read_text() == "my notes"
    call(tmp_path, "judge", "board", "--results=board.jsonl")
    assert "processors" not in next(read_results(tmp_path / "board.jsonl"))["backends"][0]  # not this machine's


@pytest.mark.parametrize(
    ("runs", "left"),
    [
        (["ab", "cd"], {"r": "cd"}),
        (["ab", ""], {"r": "ab"}),
        (["ab", "c"], {"r": "c", "r.1": "ab"}),
        (["a", "cd"], {"r": "cd", "r.1": "a"}),
        (["a", "b", "cd", "ef"], {"r": "ef", "r.1": "a", "r.2": "b"}),
        (["", "cd"], {"r": "cd"}),
    ],
)
def test_only_a_finished_run_removes_results_and_only_finished_ones(tmp_path, runs, left):
    for written in runs:
        run_into(tmp_path / "r", written)
    assert cases_by_file(tmp_path) == left


def test_a_link_stays_a_link_and_a_hard_linked_copy_keeps_its_verdicts(tmp_path):
    (tmp_path / "latest").symlink_to("r")
    run_into(tmp_path / "latest", "ab")
    (tmp_path / "r").chmod(0o600)
    os.link(tmp_path / "r", tmp_path / "copy")
    run_into(tmp_path / "latest", "cd")
    assert cases_by_file(tmp_path) == {"latest": "cd", "r": "cd", "copy": "ab"}
    assert ((tmp_path / "latest").is_symlink(), (tmp_path / "r").stat().st_mode & 0o777) == (True, 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        run_into(pipe, "ab")
        merge([shard(tmp_path, 1), shard(tmp_path, 2)], pipe)
        assert (reader.read().count(b"\n"), pipe.is_fifo()) == (6, True)


@pytest.mark.parametrize("verdicts", ["", "a"])
def test_a_run_may_restate_its_provenance_before_or_after_its_first_verdict(tmp_path, verdicts):
    run_into(file := tmp_path / "r", "xy")
    with closing(ResultsWriter(file)) as writer:
        writer.begin({"started": "now", "planned": len(verdicts) + 1})
        for case in verdicts:
            writer.write(encoded(verdict(case)))
        writer.restate({"started": "again", "planned": len(verdicts) + 1})
        writer.write(encoded(verdict("b")))
    assert (next(read_results(file))["started"], cases_by_file(tmp_path)) == ("again", {"r": f"{verdicts}b"})


@pytest.mark.slow
def test_a_folder_that_cannot_be_written_is_named(opconform):
    for words in (["run", *SOME, "--results"], ["export", "--case=Not-*"], ["generate", "--op=Not", "--out"]):
        done = opconform(*words, "/proc/opconform/out")  # read-only even for root
        assert (done.status, "/proc/opconform" in done.stderr) == (2, True), done.output
