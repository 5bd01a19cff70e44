"""A history of nights: what each is compared with, and that its folder survives kills, races and damage."""

import json
import multiprocessing
import os
import random
import shutil
from pathlib import Path

import pytest

from opconform.common.errors import UserError
from opconform.reporting.history.add_night import add_night
from opconform.reporting.history.changelog import STYLES, describe_nights
from opconform.reporting.history.folder import read_changes, read_nights

from support.synthetic_runs import HOSTILE, call, verdict, write_run

FORK = multiprocessing.get_context("fork")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "history"


@pytest.fixture
def add(tmp_path, folder):
    """Adds a night, and gives the counts of its first backend's changes."""

    def call(day, *verdicts, **fields):
        night, _ = add_night(folder, write_run(tmp_path / "night", verdicts, day, **fields))
        return night.backends[0].changes

    return call


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_command_adds_runs_in_order_of_time_and_prints_the_trend(tmp_path):
    others = [verdict("Abs-13/int8/a"), verdict("Abs-13/bfloat16/a", "unsupported")]
    write_run(tmp_path / "first", [verdict("a"), *others], day=1)
    write_run(tmp_path / "second", [verdict("a", "crash"), *others], day=2, version="2.0")
    done = call(tmp_path, "history", "h", "second", "first")
    assert done.status == 1
    assert [" ".join(line.split()) for line in done.stdout.splitlines()[1:3]] == [
        "b 1.0 2026-01-02 01:00 UTC full 66.6% (2 of 3) 100% (2 of 2) n/a n/a n/a",
        "b 2.0 2026-01-03 01:00 UTC full 66.6% (2 of 3) 50.0% (1 of 2) n/a 1 0",
    ]
    assert "b 1.0 to b 2.0: 3 compared\n  Regressions: 1\n    Neg: pass to crash, 1 case\n" in done.stdout
    shown = call(tmp_path, "history", "h")
    assert (shown.status, shown.stdout) == (0, done.stdout)
    write_run(tmp_path / "third", others, day=3, planned=3)
    done = call(tmp_path, "history", "h", "third", "--format=markdown")
    assert done.status == 1
    assert (
        "| b 1.0 | 2026-01-04 01:00 UTC | full, partial | 50.0% (1 of 2) | 100% (1 of 1) | n/a | 0 | 0 |" in done.stdout
    )


def test_adding_a_run_again_changes_nothing(add, folder):
    first, second = [verdict("a"), verdict("b")], [verdict("a"), verdict("b", "fail")]
    add(1, *first)
    add(2, *second)
    before = contents(folder)
    assert add(2, *second) == add(2, *reversed(second)) == {"regression": 1}
    add(1, *first)
    add(2, second[0], planned=2)  # a copy that was cut short
    assert contents(folder) == before


@pytest.mark.parametrize("flags", [([], ["--refusals=listed.yaml"]), (["--refusals=listed.yaml"], [])])
def test_a_run_is_one_night_under_any_refusals(tmp_path, folder, write, flags):
    write("listed.yaml", "refusals: [{message: no kernel}]")
    error = verdict("b", "error", stage="load", message="E: no kernel", expectation="known", varies=True)
    write_run(tmp_path / "r", [verdict("a"), error])
    call(tmp_path, "history", "history", "r", *flags[0])
    before = contents(folder)
    again = call(tmp_path, "history", "history", "r", *flags[1])
    assert ("is already in" in again.stderr, "stays as it was" in again.stderr) == (True, bool(flags[1]))
    alone = call(tmp_path, "history", "history", "--refusals=listed.yaml")
    assert (alone.status, "none are given" in alone.stderr) == (2, True)
    assert contents(folder) == before


@pytest.mark.parametrize("narrower", [{"planned": 3}, {"selection": {"case": ["a"]}}, {"tier": "smoke"}])
def test_a_night_that_lacks_cases_neither_makes_nor_hides_a_change(add, narrower):
    add(1, verdict("a"), verdict("b"), verdict("c", "fail"), verdict("gone"))
    assert add(2, verdict("a", "fail"), **narrower) == {"regression": 1}
    whole = [verdict("a", "fail"), verdict("b", "crash"), verdict("c", "fail"), verdict("new", "fail")]
    assert add(3, *whole) == {"regression": 1, "added": 1, "removed": 1}
    assert add(4, *whole) == {}


def test_a_history_that_starts_with_filtered_nights(add):
    add(1, verdict("a"), selection={"case": ["a"]}, tier="standard")
    assert add(2, verdict("b"), selection={"case": ["b"]}, tier="standard") == {}
    assert add(3, verdict("a", "fail"), verdict("c"), tier="standard") == {"regression": 1, "removed": 1}
    assert add(4, verdict("a", "fail"), verdict("c"), verdict("d"), tier="standard") == {"added": 1}


def test_a_case_or_a_backend_that_did_not_run_is_remembered(add):
    add(1, verdict("a"))
    assert add(2, verdict("a", "not_run")) == {}
    add(3, verdict("a", backend="other"))
    assert add(4, verdict("a", "fail")) == {"regression": 1}


def test_a_case_that_missed_the_night_of_a_new_suite_is_still_rejudged(add):
    add(1, verdict("a"), verdict("b", returned="1"))
    add(2, verdict("a"), planned=2, suite="new")
    assert add(3, verdict("a"), verdict("b", "fail", returned="1"), suite="new") == {"rejudged": 1}


def test_a_series_is_a_backend_in_any_environment_at_one_opset(add, folder):
    add(1, verdict("a", backend="b:python=/old"))
    add(2, verdict("a", "fail", opset=20), selection={"opset": 20})
    assert add(3, verdict("a", "fail")) == {"regression": 1}
    assert add(4, verdict("a", "fail"), verdict("a", backend="b:python=/old")) == {}
    names = [[backend.name for backend in night.backends] for night in read_nights(folder)]
    assert names == [["b"], ["b at opset 20"], ["b"], ["b", "b:python=/old"]]


def test_a_case_that_breaks_again_at_the_same_version_is_a_regression_each_time(add, tmp_path):
    kinds = [list(add(day, verdict("a", "fail" if day % 2 else "pass"))) for day in range(5)]
    assert kinds == [[], ["regression"], ["fix"], ["regression"], ["fix"]]
    write_run(tmp_path / "again", [verdict("a", "fail")], day=5)
    done = call(tmp_path, "history", "history", "again")
    assert (done.status, "1 regression and 0 fixes" in done.stdout) == (1, True)


def test_only_a_fault_known_to_vary_is_passed_over_and_it_hides_no_other(add):
    varying = verdict("a", "fail", expectation="known", varies=True)
    nights = [verdict("a"), varying, verdict("a"), varying, varying, verdict("a", "fail"), verdict("a", "fail")]
    kinds = [list(add(day, each)) for day, each in enumerate(nights)]
    assert kinds == [[], ["unsteady"], ["unsteady"], ["unsteady"], [], ["regression"], []]


def test_a_night_on_another_processor_says_so(add, folder):
    for day, features in enumerate((["avx2"], ["avx2", "avx512f"])):
        add(day, verdict("a"), backends=[{"name": "b", "processors": [{"name": "Xeon", "features": features}]}])
    (note,) = read_changes(folder, read_nights(folder)[-1]).notes
    assert note.endswith("Xeon before, Xeon with avx512f now.")


def test_a_history_that_counted_flips_opens_whole_and_goes_on(add, folder, tmp_path):
    """It has four nights, on which the case `a` passed, failed, passed and failed. The last was taken for chance."""
    shutil.copytree(Path(__file__).parents[2] / "released" / "history", folder)
    nights = read_nights(folder)
    recorded = [night.backends[0].changes for night in nights]
    assert recorded == [{}, {"regression": 1}, {"fix": 1}, {"unsteady": 1}]
    assert read_changes(folder, nights[-1]).backends[0].groups[0].examples == ["Neg-13/float32/a"]
    same = write_run(tmp_path / "same", [verdict("a", "fail"), verdict("b")], day=3)
    assert add_night(folder, same) == (nights[-1], False)
    assert add(4, verdict("a"), verdict("b")) == {"fix": 1}
    assert add(5, verdict("a", "fail"), verdict("b")) == {"regression": 1}
    assert read_nights(folder)[:4] == nights


def test_a_library_that_a_history_did_not_store_is_no_change(folder, tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "released" / "history", folder)
    notes = []
    for day, version in ((4, "0.5"), (5, "0.6")):
        run = write_run(tmp_path / "night", [verdict("a", "fail"), verdict("b")], day, versions={"ml_dtypes": version})
        notes.append([note.partition(".")[0] for note in read_changes(folder, add_night(folder, run)[0]).notes])
    assert notes == [[], ["The runs differ in ml_dtypes"]]


def test_files_of_others_in_a_history_stay(add, folder, write):
    add(1, verdict("a"))
    names = (".index.json.swp", "state-20260101-before_upgrading.jsonl.gz", "changes/notes.txt")
    theirs = [write(f"history/{name}", "mine") for name in names]
    add(2, verdict("a"))
    assert [file.read_text() for file in theirs] == ["mine"] * 3


def test_each_new_version_answers_for_its_own_changes(add):
    kinds = [list(add(day, verdict("a", "fail" if day % 2 else "pass"), version=str(day))) for day in range(4)]
    assert kinds == [[], ["regression"], ["fix"], ["regression"]]


def test_an_older_run_joins_the_trend_and_leaves_the_state_alone(add, folder):
    add(2, verdict("a"))
    assert add(1, verdict("a", "fail")) == {}
    assert [(night.backends[0].right, night.compared) for night in read_nights(folder)] == [(0, False), (1, False)]
    assert add(3, verdict("a", "fail")) == {"regression": 1}


def _die_at(step, folder, results):
    """At the given call of those by which an update reaches the disk, with no chance to clean up."""
    calls = iter(range(step))
    for name in ("fsync", "replace", "unlink"):
        real = getattr(os, name)
        setattr(os, name, lambda *args, real=real: os._exit(9) if next(calls, None) is None else real(*args))
    add_night(folder, results)


@pytest.mark.parametrize("earlier", [0, 1])
@pytest.mark.slow
def test_an_update_may_be_killed_at_any_step(add, folder, tmp_path, earlier):
    folder.mkdir()
    if earlier:
        add(1, verdict("a"))
    results = write_run(tmp_path / "next", [verdict("a", "fail")], day=2)
    add_night(whole := shutil.copytree(folder, tmp_path / "whole"), results)
    seen = set()
    for step in range(100):
        copy = shutil.copytree(folder, tmp_path / str(step))
        (process := FORK.Process(target=_die_at, args=(step, copy, results))).start()
        process.join()
        if process.exitcode == 0:
            break
        assert process.exitcode == 9
        nights = read_nights(copy) if (copy / "index.json").exists() else []
        assert nights in (read_nights(whole), read_nights(whole)[:-1])
        seen.add(len(nights))
        add_night(copy, results)
        assert contents(copy) == contents(whole)
    assert seen == {earlier, earlier + 1}


def _add_together(barrier, folder, results):
    barrier.wait()
    add_night(folder, results)


@pytest.mark.slow
def test_updates_at_the_same_moment_all_count(folder, tmp_path):
    files = [write_run(tmp_path / str(day), [verdict(str(n)) for n in range(500)], day) for day in range(4)]
    barrier = FORK.Barrier(6)
    processes = [FORK.Process(target=_add_together, args=(barrier, folder, file)) for file in files + files[:2]]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0] * 6
    assert [night.started[:10] for night in read_nights(folder)] == [f"2026-01-0{day}" for day in range(1, 5)]


@pytest.mark.slow
def test_a_night_costs_the_same_whatever_it_has_and_however_much_changed(add, folder):
    chance = random.Random(0)
    for day, outcome in enumerate(("pass", "fail", "pass")):
        noisy = (verdict(f"Op{n}-1/x", outcome, message=chance.randbytes(500).hex()) for n in range(2000))
        add(day, *noisy, version=str(day))
    (backend,) = read_changes(folder, read_nights(folder)[-1]).backends
    assert (backend.counts, len(backend.groups)) == ({"fix": 2000}, 100)
    sizes = {name: len(data) for name, data in contents(folder).items()}
    assert sum(name.startswith("state-") for name in sizes) == 1
    assert sum(sizes.values()) < 60_000


def test_a_malformed_run_leaves_the_history_as_it_was(add, folder, tmp_path):
    add(1, verdict("a"))
    before, bad = contents(folder), write_run(tmp_path / "bad", [verdict("a", "fail")], day=2)
    bad.write_text(bad.read_text() + "{oops\n")
    with pytest.raises(UserError, match="bad:3: not a line of JSON"):
        add_night(folder, bad)
    with pytest.raises(UserError, match="night:1: a history needs the time under `started`"):
        add(2, verdict("a"), started="yesterday")
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("pattern", "damage", "words"),
    [
        ("index.json", lambda data: data.replace(b'"format":1', b'"format":2'), "has format 2, and this opconform"),
        ("index.json", lambda data: data[:50], "index.json is damaged"),
        ("index.json", lambda data: data.replace(b'"id":"', b'"id":"../'), "index.json is damaged: nights.0.id"),
        ("state-*", lambda data: data[:-9], r"state-.* is damaged"),
    ],
)
def test_a_damaged_history_is_named_and_not_written_over(add, folder, pattern, damage, words):
    add(1, verdict("a"))
    (file,) = folder.glob(pattern)
    file.write_bytes(damage(file.read_bytes()))
    before = contents(folder)
    with pytest.raises(UserError, match=words):
        add(2, verdict("a"))
    assert contents(folder) == before


def test_a_folder_that_is_no_history(add, folder, write):
    with pytest.raises(UserError, match="is no history"):
        read_nights(folder)
    write("history/notes.txt", "mine")
    with pytest.raises(UserError, match="is no history, and not empty"):
        add(1, verdict("a"))
    assert contents(folder) == {"notes.txt": b"mine"}


def test_text_stays_text(add, folder):
    for day, outcome in enumerate(("pass", "fail")):
        add(day, verdict(HOSTILE, outcome, backend=HOSTILE, message=HOSTILE), selection={"case": [HOSTILE]})
    nights = read_nights(folder)
    assert read_changes(folder, nights[-1]).backends[0].groups[0].examples == [HOSTILE]
    assert json.loads((folder / "index.json").read_text())["nights"][0]["backends"][0]["label"] == HOSTILE
    assert [(line.count("|"), line.count("<")) for line in describe_nights(nights, STYLES["markdown"])] == [(9, 0)] * 4
