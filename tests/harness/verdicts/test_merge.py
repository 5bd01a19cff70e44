"""Merged shards give the verdicts of one plain run, and what does not add up is refused."""

import os
from contextlib import closing

import pytest

from opconform.common.errors import UserError
from opconform.harness.verdicts.merge import merge
from opconform.harness.verdicts.writer import ResultsWriter

from support.results import cases_by_file, read_results, run_into, shard
from support.shared_run import lines
from support.synthetic_runs import call, verdict


@pytest.mark.slow
def test_merged_shards_are_the_whole_run(runs, opconform, tmp_path):
    assert opconform("merge", runs / "2.jsonl", runs / "1.jsonl", "--out=all.jsonl").status == 0
    assert lines(tmp_path / "all.jsonl") == lines(runs / "whole.jsonl")
    merged, whole = (next(read_results(file)) for file in (tmp_path / "all.jsonl", runs / "whole.jsonl"))
    assert merged | {"started": ""} == whole | {"started": ""}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("second", "words"),
    [
        (None, "these shards are missing: 2/2"),
        (lambda text: text.replace('"2/2"', '"1/2"'), "shard 1/2 is also in"),
        (lambda text: text.replace('"2/2"', '"2/3"'), "another number of shards"),
        (lambda text: text.replace('"device":"CPU"', '"device":"NPU"'), "other backends, versions or devices"),
        (lambda text: text.replace('"tier":"standard"', '"tier":"full"'), "another suite or tier"),
        (lambda text: text.replace('"name":"default"', '"name":"strict"'), "another profile"),
        (lambda text: text.replace(',"shard":"2/2"', ""), "not the run of one --shard"),
        (lambda text: text[:-10], "finish it with --resume"),
        (lambda text: text + text.splitlines()[1] + "\n", "a second verdict"),
    ],
)
def test_merge_refuses_what_does_not_add_up(runs, write, second, words):
    out = write("all.jsonl", earlier := (runs / "whole.jsonl").read_text())
    files = [runs / "1.jsonl"] + ([write("2.jsonl", second((runs / "2.jsonl").read_text()))] if second else [])
    with pytest.raises(UserError, match=words):
        merge(files, out)
    assert out.read_text() == earlier
    assert not list(out.parent.glob(".*"))


@pytest.mark.slow
def test_a_partial_merge_says_that_it_is_one(runs, tmp_path):
    merge([runs / "2.jsonl"], tmp_path / "all.jsonl", partial=True)
    assert next(read_results(tmp_path / "all.jsonl"))["selection"]["shard"] == "2/2"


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
