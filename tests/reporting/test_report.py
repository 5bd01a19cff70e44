"""The counting, what several files mean, and the site's folder. test_report_browser.py reads the pages."""

import json
import re

import pytest

from opconform.common.errors import UserError
from opconform.generator.audit import coverage_cache
from opconform.reporting.scores import Cell, Figure, Scores, cells_of
from opconform.reporting.site.build import build_site
from opconform.reporting.site.columns import read_columns

from support.report_data import NO_COVERAGE, results, verdict
from support.synthetic_runs import call


def scores_of(*verdicts):
    scores = Scores()
    for each in verdicts:
        scores.add(each)
    return scores


def build(out, *files, **options):
    return build_site(files, out, **{"coverage": lambda: NO_COVERAGE} | options)


def named_by(out):
    """Every file that the page needs, at first or later."""
    found, unread = set(), [out / "index.html"]
    while unread:
        names = set(re.findall(r"assets/[\w-]+\.\w+", unread.pop().read_text())) - found
        found |= names
        unread += [out / name for name in names]
    return found


def test_a_cell_counts_once_however_many_cases_it_has():
    scores = scores_of(
        *(verdict(f"Add-13/float32/{n}") for n in range(100)),
        *(verdict("Neg-13/float32/ordinary"), verdict("Neg-13/float32/specials", "crash")),
        *(verdict("Neg-13/int8/ordinary"), verdict("Neg-13/int8/X:0/ordinary", "unsupported")),
        *(verdict("Neg-13/int16/ordinary", "unsupported"), verdict("Neg-13/int16/specials", "not_run")),
        verdict("Neg-13/bfloat16/ordinary", "not_run"),
    )
    assert list(scores.states.values()) == ["right", "wrong", "partial", "unsupported", "not_run"]
    assert (scores.support, scores.correctness) == ((3, 4), (2, 3))


def test_advisory_cases_and_patterns_count_in_no_score():
    others = [
        verdict("Neg-13/int8/extremes", "fail", level="advisory"),
        verdict("pattern.p-17/int8/x", "fail", ops=["Neg"]),
    ]
    scores = scores_of(verdict("Neg-13/int8/ordinary"), *others)
    assert (scores.support, scores.correctness) == ((1, 1), (1, 1))
    assert [scores_of(each).unscored for each in others] == ["advisory only", "patterns only"]


@pytest.mark.parametrize(
    ("record", "cells"),
    [
        (verdict("Pow-15/x", types={"T": "int8", "T1": "bool"}), [("Pow", 15, "T", "int8"), ("Pow", 15, "T1", "bool")]),
        (verdict("Pow-15/int8,bool/x"), [("Pow", 15, "T1", "int8"), ("Pow", 15, "T2", "bool")]),
        (verdict("NonMaxSuppression-11/centres/ordinary"), [("NonMaxSuppression", 11)]),
        (verdict("com.example.Op-2/int8/x", ops=["Op"]), [("com.example.Op", 2, "T", "int8")]),
        (verdict("case-7", ops=["Relu"], opset=17), [("Relu", 14)]),
        (verdict("", ops=[]), [("unknown", 13)]),
    ],
)
def test_the_cells_of_a_verdict(record, cells):
    assert cells_of(record) == [Cell(*cell) for cell in cells]


def test_only_a_whole_is_a_hundred_percent():
    shown = {(9999, 10000): "99.9%", (5, 5): "100%", (1, 2): "50.0%", (1, 9999): "0.0%", (0, 5): "0%", (0, 0): "n/a"}
    assert {pair: Figure(*pair).percent for pair in shown} == shown


def test_shards_are_joined_and_a_missing_one_is_said(tmp_path):
    shards = [
        results(tmp_path / f"{n}.jsonl", [verdict(f"Neg-13/{dtype}/x")], selection={"shard": f"{n}/3"})
        for n, dtype in enumerate(["int8", "int16", "int32"], start=1)
    ]
    (whole,) = read_columns([*shards, shards[0]])
    assert (whole.scores.support, whole.caveats) == ((3, 3), [])
    assert read_columns(shards[:2])[0].caveats == ["partial run: 2 of 3 shards"]


def test_two_runs_of_a_backend_are_never_blended(tmp_path):
    files = [
        results(tmp_path / "new", [verdict("Neg-13/int8/x", "fail")], "1.10", started="2030-01-03"),
        results(tmp_path / "again", [verdict("Neg-13/int8/x")], "1.10", started="2030-01-02"),
        results(tmp_path / "old", [verdict("Abs-13/int8/x", backend="a:python=p")], "1.9", started="2030-01-04"),
        results(
            tmp_path / "strict", [verdict("Exp-13/float32/x")], "1.10", started="2030-01-05", profile={"name": "s"}
        ),
    ]
    assert [(column.label, column.scores.correctness) for column in read_columns(files)] == [
        ("a 1.9", (1, 1)),
        ("a 1.10 (run 1)", (1, 1)),
        ("a 1.10 (run 2)", (0, 1)),
        ("a 1.10 (run 3)", (1, 1)),
    ]


def test_a_filtered_file_narrows_a_column_only_if_no_other_is_whole(tmp_path):
    filtered = results(tmp_path / "f", [verdict("Neg-13/x")], selection={"op": ["Neg"]}, suite={"tier": "smoke"})
    whole = results(tmp_path / "w", [verdict("Abs-13/x")], suite={"digest": "other"})
    assert read_columns([filtered])[0].caveats == ["filtered run: --tier smoke --op Neg"]
    assert read_columns([filtered, whole])[0].caveats == ["joined runs: 2 files from 2 states of the suite"]


@pytest.mark.parametrize(
    ("provenance", "says"), [({"planned": 2}, "holds 1 of 2 verdicts"), ({}, "ends in the middle of a line")]
)
def test_a_truncated_file_is_a_partial_run(tmp_path, provenance, says):
    file = results(tmp_path / "r.jsonl", [verdict("Neg-13/int8/x"), verdict("Abs-13/int8/x")], **provenance)
    file.write_bytes(file.read_bytes()[:-20])
    site = build(tmp_path / "site", file)
    assert f"  partial run: r.jsonl {says}" in site.lines()
    assert f"<strong>Partial run:</strong> r.jsonl {says}" in site.index.read_text()
    assert "partial run" in (tmp_path / "site/badges/a.svg").read_text()


def test_a_death_with_no_case_to_blame_shows_everywhere(tmp_path):
    out, dying = tmp_path / "site", verdict("Neg-13/int8/x", deaths=["the worker died of SIGSEGV"])
    site = build(out, results(tmp_path / "r", [dying]))
    assert "<strong>Unexplained deaths:</strong> 1 with no case to blame, at Neg-13/int8/x" in site.index.read_text()
    assert any("the worker died of SIGSEGV" in (out / name).read_text() for name in named_by(out))
    assert 'tests="2" failures="0" errors="1"' in (out / "junit.xml").read_text()
    assert "workers died" in (out / "badges/a.svg").read_text()


def test_the_site_names_the_hardware_and_says_where_joined_files_differ(tmp_path):
    def part(op, processor, digest):
        entry = {"name": "a", "processors": [{"name": processor, "features": ["avx2"]}], "code": {"a.py": digest}}
        return results(tmp_path / op, [verdict(f"{op}-13/x")], backends=[entry | {"driver": "550"}])

    out = tmp_path / "site"
    assert build(out, part("Neg", "EPYC", "1"), part("Abs", "Xeon", "2")).columns[0].caveats == [
        "joined runs: the backend's code differs between the files, in a.py",
        "mixed hardware: the run had different processors: EPYC; Xeon",
    ]
    data = "".join((out / name).read_text() for name in named_by(out))
    assert '["Processor","Xeon with avx2"],["Drivers","550 for a"]' in data


def test_a_backend_that_did_not_run_has_no_percentage(tmp_path):
    backends = [{"name": "idle"}, {"name": "uncarried"}]
    file = results(tmp_path / "r", [verdict("Neg-13/int8/x", "not_run", "uncarried")], backends=backends)
    site = build(tmp_path / "site", file)
    assert list(site.lines())[:2] == ["idle: not run", "uncarried: not run"]
    assert site.index.read_text().count("Not run.") == 2
    assert "0%" not in site.index.read_text()


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"error": {"ulps": "many", "of_bound": 1}}, "error.ulps"),
        ({"error": {"ulps": float("nan"), "of_bound": 1}}, "error.ulps"),
        ({"sample": {"inputs": {"X": {"dtype": "int8"}}}}, "sample.inputs.X.shape"),
        ({"family": 3}, "family"),
    ],
)
def test_a_malformed_verdict_is_named_by_its_line_and_nothing_is_written(tmp_path, fields, says):
    file = results(tmp_path / "r.jsonl", [verdict("Neg-13/x"), verdict("Neg-13/y", **fields)])
    with pytest.raises(UserError, match=rf"r\.jsonl:3: `{says}`"):
        build(tmp_path / "site", file)
    assert not (tmp_path / "site").exists()


def test_the_command_refuses_a_line_that_is_not_json(tmp_path, write):
    write("r.jsonl", '{"format": 1}\n{"id"\n{}\n')
    done = call(tmp_path, "report", "r.jsonl", "--out", "site")
    assert (done.status, done.stderr) == (2, "error: r.jsonl:2: not a line of JSON\n")


def test_a_rebuild_keeps_the_files_of_others_and_a_whole_site(tmp_path, write):
    out, theirs = tmp_path / "site", [write("site/CNAME", "x"), write("site/assets/logo.svg", "x")]
    build(out, results(tmp_path / "old", [verdict("Neg-13/int8/x", "fail", message="no")]))
    old, new = named_by(out), results(tmp_path / "new", [verdict("Abs-13/int8/x")])

    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build(out, new, coverage=interrupt)
    assert named_by(out) == old
    build(out, new)
    assert old - named_by(out)
    assert {f"assets/{file.name}" for file in (out / "assets").iterdir()} == named_by(out) | {"assets/logo.svg"}
    assert [file.read_text() for file in theirs] == ["x", "x"]


@pytest.mark.parametrize(
    ("out", "theirs", "says"),
    [
        ("site", "site/index.html", "did not write"),
        ("site", "site", "this is a file"),
        ("site", "site/assets", "cannot write the report"),
        ("site", "site/junit.xml", "did not write"),
        ("site", "site/support.csv", "did not write"),
        ("site", "site/badges", "is not a folder"),
        ("site", "site/badges/a.svg", "did not write"),
    ],
)
def test_what_is_in_the_way_stays(tmp_path, write, out, theirs, says):
    file = write(theirs, "mine")
    with pytest.raises(UserError, match=says):
        build(tmp_path / out, results(tmp_path / "r", [verdict("Neg-13/x")]))
    assert file.read_text() == "mine"
    assert {each.name for each in tmp_path.rglob("*") if each.is_file()} == {"r", file.name}


def test_the_first_page_does_not_grow_with_the_cases(tmp_path, monkeypatch):
    monkeypatch.setattr("opconform.reporting.site.spool._HELD_BYTES", 10_000)

    def first_page(count):
        ids = [f"{op}-13/int8/{n}" for n in range(count) for op in ("Neg", "Abs")]
        out = tmp_path / str(count)
        page = build(out, results(tmp_path / "r", [verdict(id, "fail", details=[id]) for id in ids])).index.read_text()
        everything = "".join((out / name).read_text() for name in named_by(out))
        assert set(re.findall(r'"id":"([^"]+)"', everything)) == set(ids)
        return sum((out / name).stat().st_size for name in set(re.findall(r"assets/[\w.-]+", page)))

    assert first_page(2000) - first_page(1) < 20


def test_coverage_is_measured_again_only_when_its_inputs_change(tmp_path, monkeypatch, write):
    measurements = iter(range(9))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(coverage_cache, "_measure", lambda: {"n": next(measurements)})
    monkeypatch.setattr(coverage_cache.paths, "GENERATED", tmp_path / "generated")
    assert [coverage_cache.suite_coverage() for _ in range(2)] == [{"n": 0}, {"n": 0}]
    write("generated/family/test_op.py", "OP = 1")
    assert coverage_cache.suite_coverage() == {"n": 1}
    write("cache/opconform/coverage.json", json.dumps(["damaged"]))
    assert coverage_cache.suite_coverage() == {"n": 2}
