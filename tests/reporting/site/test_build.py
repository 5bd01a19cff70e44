"""What a report says of its results, and how it treats its folder. The other files here read the pages."""

import json
import re
import tracemalloc

import pytest

from opconform.common import paths
from opconform.common.errors import UserError
from opconform.reporting.site.rewrites import describe_rewrite

from support.report_data import build, results, verdict
from support.synthetic_runs import call


def named_by(out):
    """Every file that the page needs, at first or later."""
    found, unread = set(), [out / "index.html"]
    while unread:
        names = set(re.findall(r"assets/[\w-]+\.\w+", unread.pop().read_text())) - found
        found |= names
        unread += [out / name for name in names]
    return found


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
    (column,) = build(out, part("Neg", "EPYC", "1"), part("Abs", "Xeon", "2")).columns
    assert list(map(str, column.caveats)) == [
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


def test_bad_results_leave_the_last_report_alone(tmp_path):
    out = tmp_path / "site"
    build(out, results(tmp_path / "good", [verdict("Neg-13/x")]))
    before = {file: file.read_bytes() for file in out.rglob("*.*")}
    with pytest.raises(UserError):
        build(out, results(tmp_path / "bad", [verdict("Neg-13/x", "fail"), {}]))
    assert {file: file.read_bytes() for file in out.rglob("*.*")} == before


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


def test_the_first_page_does_not_grow_with_the_cases(tmp_path):
    def first_page(count):
        ids = [f"{op}-13/int8/{n}" for n in range(count) for op in ("Neg", "Abs")]
        out = tmp_path / str(count)
        page = build(out, results(tmp_path / "r", [verdict(id, "fail", details=[id]) for id in ids])).index.read_text()
        everything = "".join((out / name).read_text() for name in named_by(out))
        assert set(re.findall(r'"id":"([^"]+)"', everything)) == set(ids)
        return sum((out / name).stat().st_size for name in set(re.findall(r"assets/[\w.-]+", page)))

    assert first_page(1000) - first_page(1) < 20


@pytest.mark.slow
def test_memory_does_not_hold_the_verdicts_of_every_operator(tmp_path):
    bulky = [verdict(f"Op{op}-1/{n}", scenario=f"{op} {n} " * 10_000) for op in range(50) for n in range(4)]
    file = results(tmp_path / "r", bulky)
    small = results(tmp_path / "small", bulky[:1])
    build(tmp_path / "first", small)  # so that nothing is left to import

    def peak(source):
        tracemalloc.start()
        try:
            build(tmp_path / "site", source)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(file) - peak(small) < file.stat().st_size / 4  # compiling the page's template takes 2 MB in both


def test_faults_with_no_known_cause_are_grouped_as_triage_groups_them(tmp_path):
    verdicts = [
        *(verdict(f"{op}-13/int8/x", "error", message=f"no {op} for 3 inputs") for op in ("Abs", "Neg")),
        *(verdict(f"{op}-13/int16/x", "fail", wrong="value", family=op) for op in ("Abs", "Neg")),
        verdict("Neg-13/int32/x", "fail", wrong="value", family="Neg", expectation="neg-fail", unexplained=True),
        verdict("Neg-13/int64/x", "fail", wrong="shape"),
        verdict("Neg-13/uint8/x", "unsupported"),
    ]
    out = tmp_path / "site"
    build(out, results(tmp_path / "r", verdicts))
    (faults,) = (text for name in named_by(out) if '"ops":[[' in (text := (out / name).read_text()))
    groups = json.loads(faults.split("'")[1])
    assert [(each["name"], each["likely"]) for each in groups if each["tallies"]["all"]["baseline"]] == [("", "Neg")]
    assert sorted((each["tallies"]["all"]["example"], each["tallies"]["all"]["ops"]) for each in groups) == [
        ("Abs-13/int16/x", [["Abs", 1, 1]]),
        ("Abs-13/int8/x", [["Abs", 0, 1], ["Neg", 0, 1]]),  # each operator, its number for the cause, and its count
        ("Neg-13/int16/x", [["Neg", 1, 2]]),
        ("Neg-13/int64/x", [["Neg", 2, 1]]),
    ]


@pytest.mark.slow
def test_every_pattern_of_the_suite_says_what_its_rewrite_is():
    for spec in (paths.SPECS / "patterns").glob("*.yaml"):
        rewrite = describe_rewrite(f"pattern.{spec.stem}")
        assert rewrite["about"].endswith("."), spec.name
        assert "=" in rewrite["graph"], spec.name
