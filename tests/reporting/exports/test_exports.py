"""JUnit XML, the support matrix and the badges."""

import csv
import xml.etree.ElementTree as ET
from contextlib import closing

import pytest

from opconform.reporting.columns import read_columns
from opconform.reporting.exports.junit import JUnit
from opconform.reporting.exports.write import write_exports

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

    def call(verdicts, **provenance):
        file = results(tmp_path / "r.jsonl", verdicts, **provenance)
        with closing(JUnit()) as junit:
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
