"""That the dashboard's words and numbers are true of the verdicts, where a simpler page would mislead."""

import pytest
from playwright.sync_api import expect

from opconform.reporting.history.add_night import add_night

from support.report_data import results, verdict

pytestmark = pytest.mark.slow


def sample(expected, actual, dtype="float32", **more):
    tensor = {"dtype": dtype, "shape": [len(actual)], "start": 0}
    return {"expected": {"Y": tensor | {"values": expected}}, "actual": {"Y": tensor | {"values": actual} | more}}


def test_no_value_is_called_allowed_unless_the_results_say_so(visit, build, tmp_path):
    values = ["1.0", "2.0"], ["nan", "2.0000002"]
    verdicts = [
        verdict("Exp-13/float32/x", "fail", "now", sample=sample(*values, wrong=[0])),
        verdict("Exp-13/float32/x", "fail", "released", sample=sample(*values)),
    ]
    now, released = visit(build(results(tmp_path / "r", verdicts)), "Exp-13/float32/x").locator(".verdict").all()
    expect(now.locator(".actual .value")).to_have_text(["nan (wrong)", "2.0000002 (differs)"])
    expect(now.locator(".legend li")).to_have_text(["wrong", "differs, and is allowed"])
    expect(released.locator(".legend li")).to_have_text(["differs"])


def test_an_earlier_nights_regression_opens_with_its_date(visit, build, tmp_path):
    for day, outcome in enumerate(["pass", "crash", "pass"], start=1):
        case = verdict("Neg-13/x", outcome, message="SIGSEGV" * (outcome == "crash"))
        last = results(tmp_path / str(day), [case], "1.0", planned=1, started=f"2030-01-0{day}T03:00:00+01:00")
        add_night(tmp_path / "history", last)
    page = visit(build(last, history=tmp_path / "history"), "changes")
    page.get_by_role("link", name="2030-01-02 02:00 UTC").click()
    page.locator("#night").get_by_role("link", name="Neg-13/x").click()
    expect(page.locator(".caveat")).to_contain_text("On the night of 2030-01-02 02:00 UTC, on a 1.0: ✓pass → ✕crash")
    expect(page.locator(".caveat code")).to_have_text("SIGSEGV")
    expect(page.locator(".verdict .top")).to_have_text("a1.0✓passRun of 2030-01-03 02:00 UTC")
    page.get_by_role("link", name="About").click()
    expect(page.locator("#backends dd")).to_have_text(["1.0", "2030-01-03 02:00 UTC"])


def test_backends_differ_only_in_more_than_their_last_bits(visit, build, tmp_path):
    def other(ulps, value, checksum, dtype="float32"):
        fields = {"error": {"ulps": ulps, "of_bound": None}, "returned": value, "fingerprint": checksum}
        return {"outcome": "fail", "sample": sample(["1.0"], [value], dtype, wrong=[0]), **fields}

    same = {"outcome": "pass"}
    answers = {
        "both-pass": [same, same],
        "one-refuses": [other(9e6, "2.0", "1"), {"outcome": "unsupported"}],
        "near-the-suites": [same, other(1, "1.0000001", "1")],
        "near-each-other": [other(None, "2.0", "1"), other(None, "2.0000002", "1")],
        "rounded-apart": [other(1024, "2.0", "1", "float16"), other(1026, "2.002", "2", "float16")],
        "apart": [other(9e6, "2.0", "1"), other(9e6, "0.0", "2")],
        "apart-in-float8": [same, other(1, "1.25", "1", "float8e5m2")],
        "sign-of-zero": [same, other(0, "-0.0", "1")],
        "one-crashes": [same, {"outcome": "crash"}],
    }
    verdicts = [
        verdict(f"Max-13/float32/{name}", backend=backend, level="advisory", note="why") | fields
        for name, pair in answers.items()
        for backend, fields in zip("ab", pair, strict=True)
    ]
    page = visit(build(results(tmp_path / "r", verdicts)), "advisory")
    page.locator("summary").click()
    page.get_by_role("link", name="4 of 9 cases").click()
    expect(page.locator(".cases tbody a")).to_have_text([f"Max-13/float32/{name}" for name in list(answers)[5:]])


def test_one_reason_has_one_card_and_a_profiles_reason_is_not_the_standards(visit, build, tmp_path):
    notes = ["Add may overflow", "Mul may overflow; Add may overflow"]
    notes += [f"not demanded under the profile fp16: its input {name} leaves the range" for name in "AB"]
    verdicts = [
        verdict(f"pattern.p-17/{n}", level="advisory", note=note, ops=["Add", "Mul"]) for n, note in enumerate(notes)
    ]
    index = build(results(tmp_path / "r", [*verdicts, verdict("Neg-13/x")], profile={"name": "fp16"}))
    page = visit(index)
    expect(page.locator(".score .tag")).to_have_text("fp16 profile")
    page.get_by_role("link", name="Advisory", exact=True).click()
    expect(page.locator("#silent .what b")).to_have_text(["A node may overflow"])
    expect(page.locator("#narrow .what b")).to_have_text(
        ["Not demanded under the profile fp16: an input leaves the range"]
    )


def test_accuracy_ranks_failures_first_and_each_number_links_to_its_own_case(visit, build, tmp_path):
    errors = {"Cos-7/float32/share": (2, 0.9), "Cos-7/float32/ulps": (900, 0.1), "Sin-7/float32/x": (50, 5)}
    verdicts = [
        verdict(id, "fail" if share > 1 else "pass", error={"ulps": ulps, "of_bound": share})
        for id, (ulps, share) in errors.items()
    ]
    page = visit(build(results(tmp_path / "r", verdicts)), "accuracy")
    expect(page.locator(".accuracy tbody th a")).to_have_text(["Sin", "Cos"])
    for view, part in [("accuracy", ".accuracy"), ("operator?op=Cos", "#errors")]:  # each counts for itself
        page.goto(f"{page.url.partition('#')[0]}#{view}")
        for number, case in [("0.9", "share"), ("900", "ulps")]:
            link = page.locator(f"{part} td.number").get_by_role("link", name=number)
            expect(link).to_have_attribute("href", f"#case?id=Cos-7/float32/{case}")


def test_a_cause_is_blamed_by_all_its_cases_and_a_pattern_says_its_rewrite(visit, build, tmp_path):
    verdicts = [
        verdict(f"pattern.add_zero-17/{n}", "fail", expectation="known", blame=blame)
        for n, blame in enumerate(["optimizer", "kernel", "kernel"])
    ]
    page = visit(build(results(tmp_path / "r", verdicts)), "faults")
    blame = (
        "The optimiser: it passes with that off (1 of 3 cases). A kernel: it fails without the optimiser too (2 of 3"
    )
    expect(page.locator(".cause")).to_contain_text(blame)
    page.locator(".cause").get_by_role("link", name="pattern.add_zero", exact=True).click()
    expect(page.locator("#causes .cause")).to_contain_text(blame)
    expect(page.locator(".rewrite p")).to_contain_text("x + 0 and x - 0 are removed")
    expect(page.locator(".rewrite pre")).to_contain_text("sum = Add(negated, zero)")


def test_no_figure_blends_domains_and_a_vendors_standard_is_named(visit, build, tmp_path):
    vendors = {"op": "com.microsoft.Gelu", "standard": "onnxruntime's operator text", "link": "javascript:alert(1)"}
    verdicts = [
        verdict("Neg-13/float32/x"),
        verdict("ai.onnx.ml.Scaler-1/float32/x", "unsupported", op="ai.onnx.ml.Scaler"),
        verdict("com.microsoft.Gelu-1/float32/x", "fail", **vendors),
    ]
    page = visit(build(results(tmp_path / "r", verdicts)))
    expect(page.locator(".score .figure strong")).to_have_text(["100%", "100%"])
    expect(page.locator(".matrix thead .figures")).to_have_text("100% supported (1/1)100% right (1/1)")
    expect(page.locator(".domains td")).to_have_text(
        ["0% of 1 cell supported", "100% of 1 cell supported, 0% of those right"]
    )
    page.fill("[name=q]", "gelu")
    page.get_by_role("link", name="1 operator of that name in com.microsoft").click()
    note = "Standard: onnxruntime's operator text, not ONNX's text."
    for link in (".matrix tbody th a", ".cases tbody a", ".crumbs a"):
        expect(page.locator(".standard")).to_have_text(note)
        expect(page.locator("a.outside")).to_have_count(0)
        page.locator(link).click()
    page.goto(page.url.partition("#")[0] + "#ai.onnx.ml.Scaler-1/float32/x")
    link = "https://onnx.ai/onnx/operators/onnx_aionnxml_Scaler.html#scaler-1-ai-onnx-ml"
    expect(page.locator("a.outside")).to_have_attribute("href", link)


def test_invalid_input_has_a_figure_of_its_own_and_spoils_no_cell(visit, build, tmp_path):
    bounds, axis = {"rule": "an index is in bounds", "clause": "It is an error"}, {"rule": "the axis exists"}
    answered = [{"kind": "answered_invalid_input", "message": "it answered"}]
    verdicts = [
        verdict("Gather-13/int8/x"),
        verdict("Gather-13/int8/high/invalid", "fail", invalid=bounds),
        verdict("Gather-13/int8/low/invalid", invalid=bounds),
        verdict("Gather-13/int8/axis/invalid", invalid=axis, portability=answered),
    ]
    page = visit(build(results(tmp_path / "r", verdicts)))
    expect(page.locator(".score .figure strong")).to_have_text(["100%", "100%", "50.0%"])
    page.get_by_role("link", name="on 1 of 2 rules").click()
    expect(page.locator(".cause .reach")).not_to_contain_text("cell")
    page.locator(".cause").get_by_role("link", name="Gather", exact=True).click()
    page.get_by_role("button", name="Clear filters").click()
    expect(page.locator(".card .figures")).to_have_text("100% supported (1/1)100% right (1/1)")
    expect(page.locator("#invalid .chip")).to_have_text(["✕not rejected", "✓rejected", "✓answered, as it may"])
    page.locator("#invalid a").first.click()
    expect(page.locator("h1 ~ .facts")).to_contain_text("ONNX says“It is an error”")
