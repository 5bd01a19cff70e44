"""A search's results hold only what did not pass. Each command shows them as findings, or refuses them."""

from xml.etree import ElementTree

import pytest

from opconform.common.errors import UserError
from opconform.reporting.columns import read_columns

from support.report_data import build
from support.synthetic_runs import call, sighting, verdict, write_run, write_search

FOUND = [
    sighting(1, "", "unsupported"),
    sighting(2, "old", "crash", expectation="old"),
    sighting(3, "Neg-wrong-value-1", message="off by one", blame="optimizer", smallest="y = Neg (x)"),
    sighting(4, "Neg-wrong-value-1"),
]


@pytest.fixture
def files(tmp_path):
    return write_run(tmp_path / "run", [verdict("a"), verdict("Abs-13/x", "fail")]), write_search(tmp_path / "s", FOUND)


def junit_tests(site):
    cases = ElementTree.parse(site.index.with_name("junit.xml")).iter("testcase")
    return {case.get("name"): [child.tag for child in case] for case in cases}


def test_a_search_changes_no_score_matrix_or_badge(files, tmp_path):
    alone, beside = build(tmp_path / "alone", files[0]), build(tmp_path / "beside", *files)
    for name in ("support.csv", "badges/b.svg"):
        assert (tmp_path / "beside" / name).read_text() == (tmp_path / "alone" / name).read_text()
    summary = "search of b 1.0: 1 new finding and 1 known, in 1,500 graphs from seed 7"
    assert list(beside.lines())[:-1] == [*list(alone.lines())[:-1], summary]
    assert "regression" not in beside.index.read_text()


def test_a_random_graph_that_a_run_was_asked_for_counts_in_no_cell(tmp_path):
    (column,) = read_columns([write_run(tmp_path / "run", [verdict("a"), sighting(1, "")])])
    assert column.scores.correctness == (1, 1)


def test_in_junit_a_new_finding_fails(files, tmp_path):
    assert junit_tests(build(tmp_path / "site", files[1])) == {
        "Neg-wrong-value-1": ["failure"],
        "old": ["skipped"],
        "the search with seed 7 is complete": [],
    }


def test_the_searches_of_a_backend_share_their_findings_and_count_a_case_once(files, tmp_path):
    other = write_search(tmp_path / "other", [FOUND[3], sighting(9, "Neg-wrong-value-1")], seed=8, graphs=1)
    (backend,) = build(tmp_path / "site", other, files[1], other).searched
    assert [(each.name, len(each.ids)) for each in backend.findings] == [("Neg-wrong-value-1", 3), ("old", 1)]
    assert backend.findings[0].example["smallest"] == "y = Neg (x)"
    assert [str(each) for each in backend.searches] == ["1 graph from seed 8", "1,500 graphs from seed 7"]


def counting(**counts):
    return {"selection": {"search": {"seed": 7, **counts}}}


@pytest.mark.parametrize(
    ("verdicts", "fields", "words"),
    [
        ([], {"planned": 1}, "unfinished search"),
        (FOUND[:1], {"graphs": 1}, "the backend ran none of the graphs"),
        (FOUND[:1], counting(graphs=3, set_aside=2), "the backend ran none of the graphs"),
        ([], counting(graphs=3, late_deaths=2), "unexplained deaths: 2 with no case to blame"),
        ([], counting(graphs=3, defects=1), "opconform itself failed on 1"),
        ([sighting(1, "", "pass", deaths=["SIGBUS"])], {}, "unexplained deaths: 1 with no case to blame"),
    ],
)
def test_a_search_without_findings_says_what_else_kept_it_from_being_green(tmp_path, verdicts, fields, words):
    site = build(tmp_path / "site", write_search(tmp_path / "s", verdicts, **fields))
    assert words in list(site.lines())[1]
    assert words in call(tmp_path, "triage", "s").stdout
    assert junit_tests(site) == {"the search with seed 7 is complete": ["error"]}


@pytest.mark.parametrize("search", [None, 7, {"seed": 7}, {"seed": 7, "graphs": "many"}])
def test_a_search_that_does_not_say_what_it_ran_is_refused(tmp_path, search):
    with pytest.raises(UserError, match="s:1: a search's results name"):
        build(tmp_path / "site", write_search(tmp_path / "s", [], selection={"search": search}))


def test_triage_lists_the_new_findings(files, tmp_path):
    assert call(tmp_path, "triage", "s").stdout.splitlines() == [
        "Neg-wrong-value-1: 2 x fail at compare: off by one",
        "  blame: optimizer",
        f"  case: {FOUND[2]['id']}",
        "    y = Neg (x)",
        "search of b 1.0: 1 new finding and 1 known, in 1,500 graphs from seed 7",
    ]
    assert call(tmp_path, "triage", "s", "--op=Nge").stdout.startswith("the selection leaves out 1 of the new findings")
    assert "backend 'c'" in call(tmp_path, "triage", "s", "--backend=c").stderr


def test_triage_does_not_take_refusals_alone_for_an_idle_backend(tmp_path):
    write_search(tmp_path / "s", FOUND[:1])
    summary = "search of b 1.0: 0 new findings and 0 known, in 1,500 graphs from seed 7\n"
    assert call(tmp_path, "triage", "s").stdout == summary


@pytest.mark.parametrize(
    "command",
    [
        "history out run s",
        "diff run s",
        "diff s s",
        "merge s --out=out",
        "claim s --out=out",
        "certify claim.yaml --from=s --out=out",
    ],
)
def test_what_needs_the_passes_too_refuses_a_search(files, tmp_path, command):
    (tmp_path / "claim.yaml").write_text("operators: {Neg: {dtypes: [float32]}}")
    done = call(tmp_path, *command.split())
    assert (done.status, done.stdout, (tmp_path / "out").exists()) == (2, "", False)
    assert done.stderr.startswith("error: s: a search's results hold only what did not pass, so they cannot ")
