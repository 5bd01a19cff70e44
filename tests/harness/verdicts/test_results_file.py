"""Writing a results file loses nothing, and reading one takes it as editors save it."""

import gzip
import json
import os
from contextlib import closing

import pytest

from opconform.common.errors import UserError
from opconform.harness.verdicts.merge import merge
from opconform.harness.verdicts.reader import LONGEST_LINE
from opconform.harness.verdicts.writer import ResultsWriter, encoded

from support.results import read_results
from support.synthetic_runs import call, verdict, write_run

ONE_CASE = ("--backend=onnxruntime", "--case=Not-1/bool")


def run_into(file, written, planned=2):
    """A run that is interrupted unless it writes all that it planned. Returns its closing lines."""
    with closing(ResultsWriter(file)) as writer:
        writer.begin({"started": "now", "planned": planned})
        for case in written:
            writer.write(encoded(verdict(case)))
        return writer.summary()


def cases_by_file(folder):
    return {file.name: "".join(v["id"][-1] for v in list(read_results(file))[1:]) for file in folder.iterdir()}


def shard(folder, number, *verdicts, **fields):
    selection = {"shard": f"{number}/2"}
    return write_run(folder / f"{number}.jsonl", verdicts or [verdict(str(number))], selection=selection, **fields)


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


def test_a_forgotten_resume_is_named_and_the_file_set_aside_can_be_resumed(tmp_path):
    assert call(tmp_path, "run", *ONE_CASE, "--results=r").status == 0
    whole = (tmp_path / "r").read_text().splitlines(keepends=True)
    (tmp_path / "r").write_text(interrupted := "".join(whole[:3]))
    done = call(tmp_path, "run", *ONE_CASE, "--results=r")
    assert done.stdout.startswith("note: r holds an interrupted run, which will be kept as r.1.")
    assert done.stdout.endswith("note: the results that were in r are kept as r.1\nresults: r\n")
    assert (tmp_path / "r.1").read_text() == interrupted
    assert call(tmp_path, "run", *ONE_CASE, "--results=r.1", "--resume").status == 0
    assert (tmp_path / "r.1").read_text().splitlines(keepends=True)[1:] == whole[1:]


def test_a_run_that_could_not_even_write_its_first_line_is_resumed_from_the_start(tmp_path, write):
    write("r", '{"format":1,"started":"2026-')
    assert call(tmp_path, "run", *ONE_CASE, "--results=r", "--resume").status == 0
    head, *verdicts = read_results(tmp_path / "r")
    assert len(verdicts) == head["planned"]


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


def test_merge_spares_its_shards_a_running_run_and_an_interrupted_one(tmp_path):
    shards, out = [shard(tmp_path, 1), shard(tmp_path, 2)], tmp_path / "out" / "all"
    os.link(shards[0], tmp_path / "same")
    with pytest.raises(UserError, match="also an input"):
        merge(shards, tmp_path / "same")
    run_into(out, "a")
    with closing(ResultsWriter(out)), pytest.raises(UserError, match="another run is writing"):
        merge(shards, out)
    assert [len(merge(shards, out).notes) for _ in range(2)] == [1, 0]
    assert cases_by_file(out.parent) == {"all": "12", "all.1": "a"}


def test_shards_from_different_hardware_are_merged_and_all_of_it_is_named(tmp_path):
    processors = [{"name": "EPYC", "features": ["avx2"]}, {"name": "Xeon", "features": ["amx_int8", "avx2"]}]
    for number, each in enumerate(processors, start=1):
        code = {"b.py": "1", f"x86_64/lib{each['name']}.so": str(number)}
        entry = {"name": "b", "processors": [each], "driver": f"55{number}", "code": code}
        shard(tmp_path, number, verdict("ab"[number - 1], deaths=[f"death {number}"]), backends=[entry])
    done = call(tmp_path, "merge", "1.jsonl", "2.jsonl", "--out=all")
    assert done.stdout.splitlines()[:2] == [
        "note: the run had different processors: EPYC; Xeon with amx_int8",
        "note: b had different drivers: 551; 552",
    ]
    head, *verdicts = read_results(tmp_path / "all")
    (backend,) = head["backends"]
    assert (backend["processors"], backend["driver"], len(backend["code"])) == (processors, "551; 552", 3)
    assert [each["deaths"] for each in verdicts] == [["death 1"], ["death 2"]]


def test_a_resumed_run_keeps_its_deaths_and_names_both_processors(tmp_path):
    call(tmp_path, "run", *ONE_CASE, "--results=r")
    head, first, *_ = read_results(tmp_path / "r")
    (here,) = head["backends"][0]["processors"]
    head["backends"][0]["processors"] = [elsewhere := {"name": "another", "features": []}]
    (tmp_path / "r").write_bytes(encoded(head) + b"\n" + encoded(first | {"deaths": ["it died of SIGSEGV"]}))
    done = call(tmp_path, "run", *ONE_CASE, "--results=r", "--resume")
    assert (done.status, "it died of SIGSEGV" in done.stdout, "different processors" in done.stdout) == (1, True, True)
    head, *verdicts = read_results(tmp_path / "r")
    assert (head["backends"][0]["processors"], len(verdicts)) == ([elsewhere, here], head["planned"])
    assert verdicts[0]["deaths"] == ["it died of SIGSEGV"]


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
        (b'{"format":1}' + b"\n" * 2000, "r:2: more than 1,000 blank lines"),
        ('{"format":1}\n'.encode("utf-16"), "not UTF-8 text"),
        (
            json.dumps({"format": 1, "backends": [{"name": "b", "processors": ["x"]}]}).encode(),
            "`backends.0.processors.0` has to be an object",
        ),
    ],
    ids=["blank lines", "UTF-16", "processors"],
)
def test_other_bad_files_are_named(tmp_path, content, words):
    (tmp_path / "r").write_bytes(content)
    with pytest.raises(UserError, match=words):
        list(read_results(tmp_path / "r"))
