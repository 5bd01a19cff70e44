"""Each view of the dashboard, on a real run and on made-up results."""

import json
import re
import shlex
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from opconform.reporting.history.add_night import add_night

from support.report_data import results, verdict
from support.synthetic_runs import sighting, write_search

pytestmark = pytest.mark.slow

CASES = (
    *("IsInf-10/float64/specials", "IsInf-20/bfloat16/specials", "IsInf-20/float32/detect_negative=0"),
    *("Relu-14/float32/ordinary", "Relu-14/float32/spelling=overridden", "Relu-14/int16/ordinary"),
    *("Sigmoid-13/float32/ordinary", "Sigmoid-13/float32/wide", "Sigmoid-13/float32/X:scalar"),
    "pattern.add_zero-17/float64",
)
FAULT = "IsInf-20/float32/detect_negative=0/specials"
HOSTILE = "</script><img src=x onerror=alert(1)>'\"`\\ $(id) &amp;#?%"


@pytest.fixture(scope="module")
def real(browser, tmp_path_factory):
    """The report of a run on the three CPU backends, made by the commands."""
    folder = tmp_path_factory.mktemp("real")
    run = ["run", *(f"--case={case}" for case in CASES), "--worker-timeout=120", "--workers=1", "--results=r.jsonl"]
    for words in (run, ["report", "r.jsonl", "--out=site"]):
        command = [sys.executable, "-m", "opconform.cli", *words]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.splitlines()[-1] == "report: site/index.html"
    return folder / "site/index.html"


def recorded(index):
    return [json.loads(line) for line in (index.parents[1] / "r.jsonl").read_text().splitlines()[1:]]


def names(page):
    return page.locator(".matrix tbody th a")


def test_the_figures_are_those_of_the_results(visit, real):
    cells = {}
    for each in recorded(real):
        if each["backend"] == "tvm-llvm" and each["level"] == "required" and "pattern" not in each:
            for typed in each["types"].items():
                cells.setdefault((each["op"], each["version"], typed), set()).add(each["outcome"])
    supported = [outcomes for outcomes in cells.values() if outcomes - {"unsupported", "not_run"}]
    right = [outcomes for outcomes in supported if outcomes <= {"pass", "unsupported", "not_run"}]
    assert 0 < len(right) < len(supported)
    page = visit(real)
    score = page.locator(".score").nth(2)
    expect(score.locator("h2")).to_have_text("tvm-llvm")
    expect(score.locator(".support small")).to_have_text(f"{len(supported)} of {len(cells)} cells")
    expect(score.locator(".correctness small")).to_have_text(f"{len(right)} of {len(supported)} supported")
    expect(score).to_contain_text("filtered run")
    head = page.locator(".matrix thead .backend").nth(2).locator(".of")
    expect(head).to_have_text([f"({len(supported)}/{len(cells)})", f"({len(right)}/{len(supported)})"])
    expect(page.locator(".score", has_text="optimize=on")).to_contain_text("Patterns only")


def test_filters_narrow_the_matrix_and_travel_in_the_address(visit, real):
    page = visit(real)
    expect(names(page)).to_have_text(["IsInf", "Relu", "Sigmoid"])
    for name, value, left in [
        ("family", "activation", ["Relu", "Sigmoid"]),
        ("dtype", "int16", ["Relu"]),
        ("opset", "13", ["IsInf", "Sigmoid"]),
        ("outcome", "fail", ["IsInf"]),
    ]:
        page.select_option(f"[name={name}]", value)
        expect(names(page)).to_have_text(left)
        page.go_back()
        expect(names(page)).to_have_count(3)
    page.select_option("[name=dtype]", "float32")
    page.select_option("[name=backend]", "reference")
    page.fill("[name=q]", "sig")
    expect(page).to_have_url(re.compile("q=sig"))  # `page.url` lags behind the browser
    shared = visit(real, page.url.partition("#")[2])
    expect(names(shared)).to_have_text(["Sigmoid"])
    expect(shared.locator(".matrix thead .backend > b")).to_have_text(["reference"])
    expect(shared.locator("[name=dtype]")).to_have_value("float32")
    expect(shared.locator(".matrix .scope")).to_contain_text("only what the filters leave")
    shared.get_by_role("button", name="Clear filters").click()
    expect(names(shared)).to_have_count(3)
    expect(shared.locator(".matrix .scope")).to_have_count(0)


def test_it_works_below_any_path_of_a_static_host(visit, real):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=real.parents[1])) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            page = visit(f"http://127.0.0.1:{server.server_port}/site/", FAULT)
            expect(page.locator(".sample mark")).to_have_text("True (wrong)")
        finally:
            server.shutdown()


def test_from_the_matrix_to_a_faults_values(visit, real):
    page = visit(real)
    names(page).first.click()
    for _ in range(2):  # the second time, the address stays the same
        page.locator(".contents").get_by_role("link", name="Faults").click()
        expect(page.locator("h2:focus")).to_have_text("Faults, by cause")
    cause = page.locator(".cause", has_text="isinf-ignores-detect")
    expect(cause).to_contain_text("The importer ignores both attributes")
    page.get_by_role("link", name="IsInf-20 T1=float32 on tvm-llvm: wrong").click()
    expect(page.locator(".extras")).to_contain_text("T1=float32")
    page.locator(".cases").get_by_role("link", name=FAULT).click()
    panel = page.locator(".verdict").first
    expect(panel.locator(".command pre")).to_have_text(f"opconform repro {FAULT} --backend tvm-llvm")
    link = "https://onnx.ai/onnx/operators/onnx__IsInf.html#isinf-20"
    expect(page.get_by_role("link", name="IsInf-20")).to_have_attribute("href", link)
    rows = [panel.locator(f"tr.{role} .value").all_text_contents() for role in ("inputs", "expected", "actual")]
    assert {row[:2] for row in zip(*rows, strict=True) if row[2] == "True (wrong)"} == {("-inf", "False")}


def test_a_passing_case_is_found_by_its_id_and_its_command_exports_it(visit, real, opconform, tmp_path):
    case = next(each["id"] for each in recorded(real) if each["op"] == "Sigmoid" and ":" in each["id"])
    page = visit(real)
    page.fill("[name=q]", case)
    page.locator(".found a").click()
    page.locator(".cases").get_by_role("link", name=case, exact=True).click()
    expect(page.locator(".verdict .chip")).to_have_text(["✓pass"] * 3)
    words = shlex.split(visit(real, case).locator(".command pre").last.text_content())
    assert opconform(*words[1:]).status == 0
    assert [json.loads(file.read_text())["id"] for file in tmp_path.glob("exported/*/case.json")] == [case]


def test_it_works_by_keyboard(visit, real):
    page = visit(real)
    page.keyboard.press("/")
    page.keyboard.type("i")
    for _ in range(9):  # six menus, two buttons, and the matrix
        page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("IsInf")
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1:focus")).to_have_text("Sigmoid")
    expect(page).to_have_url(f"{real.as_uri()}#operator?op=Sigmoid&backend=reference")


def test_no_state_is_told_by_colour_alone(visit, real):
    page = visit(real, "operator?op=IsInf")
    signs = page.locator(".legend .sign, .grid .sign").evaluate_all("all => all.map(e => [e.className, e.textContent])")
    by_state = dict(signs)
    assert len({tuple(pair) for pair in signs}) == len(set(by_state.values())) == len(by_state) == 6


def test_the_other_views_show_the_run_and_fit_a_phone(visit, real):
    sigmoid = [
        v for v in recorded(real) if (v["op"], v["backend"], v["level"]) == ("Sigmoid", "onnxruntime", "required")
    ]
    worst = max(sigmoid, key=lambda each: each.get("error", {}).get("of_bound", 0))
    page = visit(real, "accuracy?q=Sigmoid&backend=onnxruntime")
    expect(page.locator("td.number a").first).to_have_text(f"{worst['error']['of_bound']:.2g}")
    assert page.locator(".track .mark").bounding_box()["x"] < page.locator(".tick.bound").bounding_box()["x"]
    page.set_viewport_size({"width": 360, "height": 700})
    for view, selector, text in [
        ("patterns", ".patterns tbody td >> nth=0", "by the optimiser"),
        ("faults?q=isinf-ignores", ".cause", "negative infinity maps to false"),
        ("advisory?q=add_zero", ".reason >> nth=0", "node"),
        ("coverage", "#axes", "With"),
        ("changes", ".empty", "nothing to compare"),
        ("about", "#files", "junit.xml"),
        (FAULT, "h1 >> nth=1", FAULT),
        ("operator?op=IsInf", ".grids", "bfloat16"),
        ("Nothing-1/x", ".empty", "no case Nothing-1/x"),
        ("", ".matrix", "IsInf"),
    ]:
        page.goto(f"{real.as_uri()}#{view}")
        expect(page.locator(selector)).to_contain_text(text)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), view


def test_a_value_within_its_bound_is_not_called_wrong(visit, build, tmp_path):
    values = {"expected": ["1.0", "2.0", "3.0"], "actual": ["1.0000001", "2.5", "3.0"]}
    sample = {
        role: {"Y": {"dtype": "float32", "shape": [4, 5], "start": 6, "values": each}} for role, each in values.items()
    }
    sample["actual"]["Y"]["wrong"] = [1]
    fault = verdict("Exp-13/float32/x", "fail", sample=sample)
    page = visit(build(results(tmp_path / "r", [fault])), fault["id"])
    expect(page.locator(".actual .value")).to_have_text(["1.0000001 (differs)", "2.5 (wrong)", "3.0"])


def test_a_pattern_has_its_faults_out_of_its_cases_and_links_to_the_standard(visit, build, tmp_path):
    blames = [("pass", {}), ("fail", {"blame": "optimizer"}), ("fail", {"blame": "kernel"}), ("unsupported", {})]
    verdicts = [verdict(f"pattern.p-17/{n}", o, ops=["Neg", "Mine"], **more) for n, (o, more) in enumerate(blames)]
    page = visit(build(results(tmp_path / "r", verdicts)), "patterns")
    expect(page.locator(".patterns td .line")).to_have_text(["✕1 of 4 by the optimiser", "k1 of 4 by a kernel"])
    page.locator(".patterns td a").click()
    expect(page.locator("#view .lede")).to_have_text("A rewrite pattern of Neg, Mine.")
    expect(page.locator("#view .lede a")).to_have_attribute("href", "https://onnx.ai/onnx/operators/onnx__Neg.html")


def test_text_stays_text(visit, build, tmp_path, write):
    tensor = {"dtype": HOSTILE, "shape": [1], "start": 0, "values": [HOSTILE]}
    texts = dict.fromkeys(("message", "stderr", "signal", "family", "stage", "blame", "op"), HOSTILE)
    sample = {role: {"__proto__": tensor} for role in ("inputs", "expected", "actual")}
    odd = {"details": ["\ud800\u2028\0"], "types": {HOSTILE: HOSTILE}, "error": {"ulps": None, "of_bound": 1e999}}
    verdicts = [
        verdict(HOSTILE, "fail", HOSTILE, **texts, **odd, sample=sample, traits={"unknown": []}),
        verdict("Neg-13/x", "fail", "b", expectation="known"),
        verdict("Neg-13/y", "fail", HOSTILE, level="advisory", note=HOSTILE),
        verdict(f"pattern.{HOSTILE[2:]}-17/x", "fail", HOSTILE, ops=[HOSTILE], optimized_ops=[HOSTILE]),
    ]
    fault = {"name": "known", "outcome": "fail", "versions": "any", "where": {"op": "Neg"}, "standard": "s"}
    known = write("known.yaml", json.dumps({"format": 1, "backend": "b", "faults": [fault | {"does": "<img src=y>"}]}))
    index = build(results(tmp_path / "r", verdicts, HOSTILE, selection={"op": [HOSTILE]}), expectations=[known])
    page = visit(index)
    expect(page.locator(".score h2").first).to_have_text(HOSTILE)
    page.locator(".score h2 a").first.click()
    expect(page.locator(".matrix thead .backend > b")).to_have_text([HOSTILE])
    names(page).first.click()
    page.locator(".cases tbody a").click()
    expect(page.locator(".sample .value")).to_have_text([HOSTILE] * 3)
    words = shlex.split(page.locator(".command pre").first.text_content())
    assert words == ["opconform", "repro", HOSTILE, "--backend", HOSTILE]
    for view, text in [("faults", "<img src=y>"), ("advisory", HOSTILE), ("patterns", HOSTILE), ("about", HOSTILE)]:
        page.goto(f"{index.as_uri()}#{view}")
        expect(page.locator("nav [aria-current]")).to_have_text(view.capitalize())
        expect(page.locator("#view")).to_contain_text(text)
        expect(page.locator("main img:not([src^=badges])")).to_have_count(0)


def test_a_repeated_id_and_an_id_of_any_form_are_shown(visit, build, tmp_path):
    verdicts = [verdict("first", outcome, ops=["Relu"]) for outcome in ("pass", "fail")]
    page = visit(build(results(tmp_path / "r", verdicts)), "operators?q=first")
    expect(page.locator(".caveat")).to_contain_text("1 verdict repeats an id")
    page.locator(".found a").click()
    expect(page.locator(".verdict .chip")).to_have_text(["✕wrong answer", "✓pass"])


def test_two_releases_in_shards_are_compared(visit, build, tmp_path):
    def shards(version, *verdicts):
        return [
            results(tmp_path / f"{version}-{n}", [each], version, selection={"shard": f"{n}/2"}, planned=1)
            for n, each in enumerate(verdicts, start=1)
        ]

    new = shards("2.0", verdict("Neg-13/x", "fail"), verdict("Exp-13/x"))
    page = visit(build(*new, *shards("1.0", verdict("Neg-13/x"), verdict("Abs-13/x"))), "changes")
    expect(page.locator("#view h2")).to_have_text("From a 1.0 to a 2.0")
    expect(page.locator(".side.backend tbody th")).to_have_text(["Neg"])
    expect(page.locator(".side.suite tbody th")).to_have_text(["Exp", "Abs"])
    expect(page.locator(".caveat")).to_have_count(0)


def test_a_history_gives_the_trend_and_tells_the_suites_changes_apart(visit, build, tmp_path):
    def night(day, version, digest, verdicts, missing=0):
        provenance = {"started": f"2030-01-0{day}T02:00:00+00:00", "suite": {"digest": digest}}
        file = results(tmp_path / str(day), verdicts, version, planned=len(verdicts) + missing, **provenance)
        add_night(tmp_path / "history", file)
        return file

    night(1, "1.0", "one", [verdict("Neg-13/x"), verdict("Abs-13/x"), verdict("Abs-13/x", backend="gone")])
    night(2, "1.0", "one", [verdict("Neg-13/x")], missing=1)
    last = night(3, "2.0", "two", [verdict("Neg-13/x", "crash"), verdict("Abs-13/x"), verdict("Exp-13/x", "fail")])
    page = visit(build(last, history=tmp_path / "history"))
    expect(page.locator(".score", has_text="gone")).to_contain_text("Absent")
    page.get_by_role("link", name="1 regression and 0 fixes").click()
    expect(page.locator(".side.backend tbody th")).to_have_text(["Neg"])
    expect(page.locator(".side.suite tbody th")).to_have_text(["Exp"])
    chart = page.get_by_role("img", name="Of those, right: from 100% to 33.3% over 2 nights")
    expect(chart.locator(".release, .rule")).to_have_count(2)
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.locator(".side.backend")).to_contain_text("Neg-13/x")
    assert page.locator(".side.backend .scrolls").evaluate("table => table.scrollWidth <= table.clientWidth")
    page.get_by_role("link", name="2030-01-01").click()
    expect(page.locator("#night")).to_contain_text("no earlier night")


def test_an_unexplained_death_and_the_processor_are_shown(visit, build, tmp_path):
    backends = [{"name": "a", "processors": [{"name": "EPYC", "features": ["avx2"]}]}]
    file = results(tmp_path / "r", [verdict("Neg-13/int8/x", deaths=[HOSTILE])], backends=backends, planned=2)
    index = build(file)
    expect(visit(index).locator("#scores")).to_contain_text("Unexplained deaths: 1 with no case to blame")
    expect(visit(index, "Neg-13/int8/x").locator(".verdict pre").first).to_have_text(HOSTILE)
    about = visit(index, "about")
    expect(about.locator("#view")).to_contain_text("EPYC with avx2")
    expect(about.locator("#sources .caveat")).to_have_text("Partial run: r holds 1 of 2 verdicts")


def test_a_searchs_findings_are_shown_beside_the_scores(visit, build, tmp_path):
    known = "isinf-ignores-detect"
    verdicts = [
        sighting(1, known, "crash", backend="tvm-llvm", stage="run", blame="kernel", expectation=known),
        sighting(2, "Neg-wrong-value-1", backend="tvm-llvm"),
        sighting(3, "Neg-wrong-value-1", backend="tvm-llvm", blame="optimizer", smallest="y = Neg (x)", message="off"),
        sighting(4, "", "unsupported", backend="tvm-llvm"),
    ]
    found = write_search(tmp_path / "s", verdicts, seed=2**64 - 1, backend="tvm-llvm", profile={"name": "strict"})
    page = visit(build(results(tmp_path / "r", [verdict("Abs-13/x")]), found, write_search(tmp_path / "none", [])))
    expect(page.locator(".score h2")).to_have_text(["a"])
    page.get_by_role("link", name="Search of tvm-llvm 1.0: 1 new finding and 1 known").click()
    expect(page.locator(".searched")).to_contain_text("in 1,500 graphs from seed 18446744073709551615")
    expect(page.locator(".finding .top")).to_have_text(["✕Neg-wrong-value-1new2 cases", f"✕{known}known1 case"])
    new, old = page.locator(".finding").all()
    expect(new.locator("dd")).to_have_text(
        ["Wrong answer: off", "The optimiser: it passes with that off (1 of 2 cases)"]
    )
    expect(new.get_by_text("y = Neg (x)")).to_be_visible()
    command = f"opconform repro {verdicts[2]['id']} --backend tvm-llvm --profile strict"
    expect(new.locator(".command pre")).to_have_text(command)
    expect(old).to_contain_text(re.compile("Crash at run.*A kernel.*The importer ignores both attributes"))
    page.select_option("[name=kind]", "known")
    expect(page.locator(".finding h3")).to_have_text([known])
    page.get_by_role("button", name="Clear filters").click()
    expect(page.locator(".searched").last).to_have_text("0 new findings and 0 known, in 1,500 graphs from seed 7.")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("[...document.querySelectorAll('html, nav')].every(e => e.scrollWidth <= e.clientWidth)")


def test_a_report_of_a_search_alone_opens_on_its_findings_and_its_text_stays_text(visit, build, tmp_path):
    texts = dict.fromkeys(("id", "backend", "message", "stage", "blame", "smallest"), HOSTILE)
    page = visit(
        build(write_search(tmp_path / "s", [sighting(1, HOSTILE, "error", **texts)], backend=HOSTILE, planned=2))
    )
    expect(page.locator(".finding :is(h3, dd code, .graph pre)")).to_have_text([HOSTILE] * 3)
    expect(page.locator("#view .caveat")).to_contain_text("Unfinished search")
    words = shlex.split(page.locator(".command pre").text_content())
    assert words == ["opconform", "repro", HOSTILE, "--backend", HOSTILE]
    page.get_by_role("link", name="Operators").click()
    expect(page.locator(".board")).to_contain_text("these results give no score")
    expect(page.locator(".news")).to_contain_text("unfinished search")
    expect(page.locator("main img")).to_have_count(0)
    page.locator(".news a").click()
    expect(page.locator("#view h2")).to_have_text(f"{HOSTILE} 1.0")
    expect(page.locator("main img")).to_have_count(0)
