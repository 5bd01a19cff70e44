"""JUnit XML, the support matrix and the badges."""

import csv
import xml.etree.ElementTree as ET

import pytest

from opconform.reporting.columns import read_columns
from opconform.reporting.exports.junit import JUnit
from opconform.reporting.exports.write import check_exports, write_exports

from support.report_data import results
from support.synthetic_runs import HOSTILE, verdict

SVG = "{http://www.w3.org/2000/svg}"
VERDICTS = [
    verdict("a"),
    verdict("b", "fail", message="wrong value", details=["at [0]", "at [1]"]),
    verdict("Neg-13/int8/a"),
    verdict("Neg-13/int8/b", "fail", level="advisory", note="it overflows"),
    verdict("Neg-13/int16/a", "crash", stage="run", message="SIGSEGV", stderr="last words"),
    verdict("Neg-13/int32/a", "fail", expectation="neg-is-abs"),
    verdict("Neg-13/bfloat16/a", "unsupported", message="no kernel"),
    verdict("Abs-13/int8/a", backend="c"),
]


@pytest.fixture
def export(tmp_path):
    """Writes the files for one run, and gives the addresses of the badges."""

    def call(verdicts, junit=None, **provenance):
        file, junit = results(tmp_path / "r.jsonl", verdicts, **provenance), junit or JUnit()
        columns = read_columns([file], lambda _, record: junit.add(record))
        return write_exports(tmp_path, columns, junit)

    return call


def rows(folder):
    with (folder / "support.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


def texts(file):
    return [each.text for each in ET.parse(file).iter(f"{SVG}text")]


def test_junit_has_every_verdict_and_fails_only_the_unexpected(export, tmp_path):
    export(VERDICTS, backends=[{"name": "b", "version": "1.0"}])
    root = ET.parse(tmp_path / "junit.xml").getroot()
    headings = [list(each.attrib.values()) for each in (root, *root)]
    assert list(root.attrib) == ["name", "tests", "failures", "errors", "skipped"]
    assert headings == [["opconform", *"8113"], ["b", *"7113"], ["c", *"1000"]]
    assert root.find("testsuite/properties/property").attrib == {"name": "version", "value": "1.0"}
    assert [case.get("name") for case in root.iter("testcase")] == [each["id"] for each in VERDICTS]
    assert {case.get("classname") for case in root.iter("testcase")} == {"b.Neg", "c.Abs"}
    assert [(each.tag, each.get("message"), each.text) for each in root.findall("*/testcase/*")] == [
        ("failure", "fail at compare: wrong value", "at [0]\nat [1]"),
        ("skipped", "advisory, fail: it overflows", None),
        ("error", "crash at run: SIGSEGV", "last words"),
        ("skipped", "known fault, fail: neg-is-abs", None),
        ("skipped", "unsupported: no kernel", None),
    ]


def test_junit_follows_the_runs_claim(export, tmp_path):
    export(
        [
            verdict("inside", "unsupported", claimed=True, unexpected=True),
            verdict("outside", "error", claimed=False),
            verdict("waived", "fail", claimed=True, waiver="by design"),
        ]
    )
    assert [(each.tag, each.get("message")) for each in ET.parse(tmp_path / "junit.xml").findall("*/testcase/*")] == [
        ("failure", "unsupported at compare"),
        ("skipped", "error"),
        ("skipped", "waived, fail: by design"),
    ]


def test_junit_counts_passes_and_skips_by_operator_once_they_do_not_fit(export, tmp_path):
    export([*VERDICTS, *(verdict(f"Abs-13/int8/{n}") for n in range(100))], JUnit(limit=1000))
    cases = [
        (case.get("classname"), case.get("name"), case[0].tag, (case[0].get("message") or case[0].text).split(",")[0])
        for case in ET.parse(tmp_path / "junit.xml").iter("testcase")
    ]
    assert cases == [
        ("b.Neg", "Neg-13/float32/b", "failure", "fail at compare: wrong value"),
        ("b.Neg", "Neg-13/int16/a", "error", "crash at run: SIGSEGV"),
        ("b.Neg", "the cases that pass", "system-out", "2 cases"),
        ("b.Neg", "the cases that are skipped", "skipped", "3 cases"),
        ("b.Abs", "the cases that pass", "system-out", "100 cases"),
        ("c.Abs", "the cases that pass", "system-out", "1 case"),
    ]


def test_junit_stays_small_and_red_when_failures_alone_fill_it(export, tmp_path):
    faults = [verdict(f"Abs-13/int8/{n}", "fail") for n in range(100)]
    export([*faults, verdict("Neg-13/int8/a", "crash", backend="late", message="x" * 500)], JUnit(limit=1000))
    root = ET.parse(tmp_path / "junit.xml").getroot()
    assert (tmp_path / "junit.xml").stat().st_size < 2000
    *listed, rest = root[0]
    assert rest[0].attrib["message"].startswith(f"{100 - len(listed)} cases")
    assert (root.get("failures"), root[1].get("name"), root[1].get("errors")) == (str(len(listed) + 1), "late", "1")


def test_the_matrix_ends_with_the_versions_the_date_and_the_hardware(export, tmp_path):
    backend = {"name": "b", "version": "1.0", "device": "CPU", "processors": [{"name": "EPYC", "features": ["avx2"]}]}
    export([verdict("a")], backends=[backend], started="2030-01-01T03:00:00+01:00", versions={"onnx": "1.24"})
    assert [",".join(row) for row in rows(tmp_path)[2:]] == [
        "# Version,,,,1.0",
        "# Started,,,,2030-01-01 02:00 UTC",
        "# Device,,,,CPU",
        "# Processor,,,,EPYC with avx2",
        "# Judged with,,,,onnx 1.24",
    ]
    check_exports(tmp_path)  # a later report may replace it


def test_each_domain_has_its_rows_and_a_badge_of_its_own(export, tmp_path):
    badges = export([verdict("a"), verdict("com.acme.Swish-1/float32/a", "fail", op="com.acme.Swish")])
    assert badges == {"b": "badges/b.svg", "b com.acme": "badges/b.com.acme.svg"}
    assert texts(tmp_path / "badges/b.svg") == ["b", "supported 1/1", "right 1/1"]
    assert texts(tmp_path / "badges/b.com.acme.svg") == ["b · com.acme", "supported 1/1", "right 0/1"]
    assert "ONNX" not in (tmp_path / "badges/b.com.acme.svg").read_text()
    assert ["com.acme.Swish", "1", "T", "float32", "wrong"] in rows(tmp_path)


def test_the_matrix_has_a_row_for_each_cell(export, tmp_path):
    export([*VERDICTS, verdict("pattern.p-17/float32/a", backend="patterns only")])
    assert [",".join(row) for row in rows(tmp_path)] == [
        "op,version,parameter,type,b,c",
        "Abs,13,T,int8,not_run,right",
        "Neg,13,T,bfloat16,unsupported,not_run",
        "Neg,13,T,float32,wrong,not_run",
        "Neg,13,T,int16,wrong,not_run",
        "Neg,13,T,int32,wrong,not_run",
        "Neg,13,T,int8,right,not_run",
    ]


def test_a_badge_gives_both_figures_or_says_that_there_are_none(export, tmp_path):
    badges = export(VERDICTS, backends=[{"name": "b", "version": "1.0"}, {"name": "idle"}])
    assert badges == {"b": "badges/b.svg", "c": "badges/c.svg", "idle": "badges/idle.svg"}
    assert texts(tmp_path / "badges/b.svg") == ["b 1.0", "supported 4/5", "right 1/4"]
    assert texts(tmp_path / "badges/idle.svg") == ["idle", "not run"]
    export(VERDICTS, selection={"op": ["Neg"]})
    assert texts(tmp_path / "badges/b.svg")[-1] == "filtered run"
    export(VERDICTS, suite={"tier": "smoke"})
    assert texts(tmp_path / "badges/b.svg")[-1] == "smoke tier"
    export(VERDICTS, profile={"name": "fp16"})
    assert texts(tmp_path / "badges/b.svg")[-1] == "fp16 profile"


def test_a_partial_run_cannot_pass_for_a_whole_one(export, tmp_path):
    export([verdict("a")], planned=2)
    root = ET.parse(tmp_path / "junit.xml").getroot()
    assert (root.get("tests"), root.get("errors")) == ("2", "1")
    assert root.find("*/testcase/error").get("message").startswith("partial run")
    assert rows(tmp_path)[0][-1] == "b (partial run)"
    assert texts(tmp_path / "badges/b.svg")[-1] == "partial run"


def test_each_badge_has_an_address_of_its_own_and_stale_ones_go(export, tmp_path, write):
    labels = ["b:python=/old", "b", "B", "../b", "c:python=/old"]
    badges = export([verdict("a", backend=label) for label in labels])
    assert sorted(badges.values()) == sorted(f"badges/{file.name}" for file in (tmp_path / "badges").iterdir())
    assert (badges["b"], badges["c:python=/old"]) == ("badges/b.svg", "badges/c.svg")
    write("badges/logo.svg", "<svg/>")
    export([verdict("a")])
    assert sorted(file.name for file in (tmp_path / "badges").iterdir()) == ["b.svg", "logo.svg"]


def test_text_stays_text_in_xml_and_svg(export, tmp_path):
    hostile = verdict(HOSTILE, "fail", backend=HOSTILE, message=HOSTILE, details=[HOSTILE])
    badges = export([hostile], backends=[{"name": HOSTILE, "version": "\uffff"}])
    shown = HOSTILE.replace("\x1b", r"\x1b").replace("\x00", r"\x00").replace("\ud800", r"\ud800")
    (case,) = ET.parse(tmp_path / "junit.xml").iter("testcase")
    assert [case.get("name"), case[0].get("message"), case[0].text] == [shown, f"fail at compare: {shown}", shown]
    picture = ET.parse(tmp_path / badges[HOSTILE])
    assert {each.tag.removeprefix(SVG) for each in picture.iter()} == {"svg", "title", "clipPath", "rect", "g", "text"}
    assert texts(tmp_path / badges[HOSTILE])[0].startswith(shown[:50])


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *((f"{sign}1+1", f"'{sign}1+1") for sign in ("=", "+", "-", "@", " =", '"=')),
        ("\t=1", r"\t=1"),
        ("a\r\n=1", r"a\r\n=1"),
        ("a;=1", "a;'=1"),
        ('a",=1', 'a",=1'),
        ("tvm-llvm:optimize=on", "tvm-llvm:optimize=on"),
    ],
)
def test_no_cell_is_a_formula(export, tmp_path, text, cell):
    export([verdict("a", backend=text, op=text, version=1, types={text: text})])
    assert rows(tmp_path) == [["op", "version", "parameter", "type", cell], [cell, "1", cell, cell, "right"]]


def test_no_excuse_hides_a_verdict_that_failed_its_run(export, tmp_path):
    only_named = verdict("a", "fail", expectation="neg-is-abs", unexpected=True)
    contradicted = verdict("b", "error", level="advisory", contradicted=True, unexpected=True)
    export([only_named, contradicted])
    assert [each.tag for each in ET.parse(tmp_path / "junit.xml").findall("*/testcase/*")] == ["failure", "error"]
    assert rows(tmp_path)[1][-1] == "wrong"
    assert "right 0/1" in texts(tmp_path / "badges" / "b.svg")
