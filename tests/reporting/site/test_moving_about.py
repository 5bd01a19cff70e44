"""Moving about in the dashboard: its filters, its search, Back, and a phone's screen."""

import pytest
from playwright.sync_api import expect

from support import report_data
from support.report_data import results, verdict

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 700}
ONE_CRASH = "1 \N{MULTIPLICATION SIGN} crash · 1 cell"
CRASH = "Cast-13/float32/X:2x3/axes=[0,-1]/specials"


def measured(id, share, backend="a", **more):
    return verdict(id, "pass" if share <= 1 else "fail", backend, error={"ulps": 3, "of_bound": share}, **more)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Cast is right on float16. On float32, `a` has a wrong answer, and `c` one cause that also crashes."""
    verdicts = [
        *(measured(f"Cast-13/float16/{n}", 0.5, backend) for n in range(120) for backend in "abc"),
        *(verdict(CRASH, "crash", "c", expectation="of-c"), verdict(CRASH, backend="a"), verdict(CRASH, backend="b")),
        verdict(f"{CRASH}.defined"),
        verdict("Cast-19/float32/x", "fail", "c", expectation="of-c"),
        measured("Cast-19/float32/x", 7, expectation="of-a"),
        verdict("Neg-13/float32/x", "fail", "c", expectation="of-c"),
        *(verdict(f"Op{n}-1/int8/x", backend=backend) for n in range(40) for backend in "abc"),
        *(verdict(f"Op{n}-1/int8/y", level="advisory", note=f"reason {n}") for n in range(40)),
        *(verdict("pattern.sound-17/x", backend=backend) for backend in "abcd"),
        verdict("pattern.broken-17/x", "fail", "d", blame="optimizer"),
    ]
    folder = tmp_path_factory.mktemp("moving")
    return report_data.build(folder / "site", results(folder / "r", verdicts)).index


def copied_link(page):
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => (window.copied = text); }")
    page.get_by_role("button", name="Copy link").click()
    return page.evaluate("copied").partition("#")[2]


def test_one_filter_state_drives_every_part_of_an_operators_page(visit, site):
    page = visit(site, "operator?op=Cast")
    expect(page.locator("#causes h3")).to_have_text(["of-a", "of-c"])
    page.select_option("[name=backend]", "c")
    expect(page.locator("#causes h3")).to_have_text(["of-c"])
    for part in (".card p:first-child", ".grid .backend", ".lane", ".cases .backend"):
        expect(page.locator(part)).to_have_text("c")
    page.select_option("[name=outcome]", "crash")
    expect(page.locator(".card .figures")).to_have_text("1 of 3 cells with a crash")
    expect(page.locator("#causes .reach")).to_have_text(ONE_CRASH)
    expect(page.locator(".grid a")).to_have_count(1)
    expect(page.locator(".cases tbody a")).to_have_text([CRASH])


def test_the_matrixs_filters_go_on_to_an_operator_and_come_back_by_the_crumb(visit, site):
    page = visit(site, "operators?q=cast&dtype=float16&opset=17")
    expect(page.locator(".cell").first).to_have_text("✓1 rightsupports 1/1")
    page.locator(".matrix tbody th a").click()
    expect(page.locator(".card .figures")).to_have_text(["100% supported (1/1)100% right (1/1)"] * 3)
    expect(page.locator(".extras .tag")).to_have_text(["Dtype: float16", "Opset: 17"])
    expect(page.locator("#causes .cause")).to_have_count(0)
    shared = visit(site, page.url.partition("#")[2])
    expect(shared.locator(".crumbs a")).to_have_attribute("href", "#operators?dtype=float16&opset=17")
    page.locator(".cases tbody a").first.click()
    page.reload()
    page.locator(".crumbs").get_by_role("link", name="Cast").click()
    expect(page.locator(":focus")).to_have_text("Cast-13/float16/0")
    page.locator(".crumbs").get_by_role("link", name="Operators").click()
    expect(page).to_have_url(f"{site.as_uri()}#operators?q=cast&dtype=float16&opset=17")


def test_a_filter_keeps_the_section_in_sight_and_a_copied_link_has_both(visit, site):
    page = visit(site, "operator?op=Cast&at=cases")
    page.select_option("[name=dtype]", "float16")
    expect(page.locator("#cases h2")).to_be_in_viewport()
    assert copied_link(page) == "operator?op=Cast&at=cases&dtype=float16"
    page.evaluate("scrollTo(0, 0)")
    assert copied_link(page) == "operator?op=Cast&dtype=float16"


def test_an_outcome_narrows_what_is_counted_and_never_what_it_is_counted_of(visit, site):
    page = visit(site, "operators?outcome=crash")
    expect(page.locator(".matrix tbody td")).to_have_text(["none", "none", "✕1 of 3 cells with a crash"])
    expect(page.locator(".matrix thead .figures").last).to_have_text("1 of 44 cells with a crash")
    page.goto(f"{site.as_uri()}#faults?outcome=crash")
    expect(page.locator(".cause .reach")).to_have_text(ONE_CRASH)
    expect(page.locator(".cause dd")).to_have_text(f"Cast 1, such as {CRASH}")
    page.goto(f"{site.as_uri()}#patterns?blame=optimizer")
    expect(page.locator(".patterns tbody tr")).to_have_count(1)
    expect(page.locator(".patterns thead .figures").last).to_have_text("optimiser breaks 1 of 2")


def test_back_finds_the_opened_rows_the_further_pages_the_scroll_and_the_focus(visit, site):
    page = visit(site, "advisory")
    page.get_by_role("button", name="Show 10 more").click()
    last = page.locator(".reason").last
    last.locator("summary").click()
    link = last.get_by_role("link", name="example")
    link.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    link.click()
    expect(page.locator("h1.id")).to_be_visible()
    page.go_back()
    expect(link).to_be_focused()
    expect(page.locator(".reason")).to_have_count(40)
    expect(page.locator(".reason[open]")).to_have_count(1)
    assert page.evaluate("scrollY") == scrolled > 1000
    page.select_option("[name=show]", "disputed")
    expect(page.locator(".reason")).to_have_count(0)
    page.go_back()
    expect(last.locator("table")).to_be_visible()


def test_enter_opens_a_case_however_its_id_was_pasted(visit, site):
    page = visit(site)
    for view, text, case in [
        ("operators", CRASH, CRASH),
        ("operators", f" “{CRASH.upper()}” ", CRASH),
        ("faults", f"{CRASH} on tvm-llvm 0.27.0: wrong value at 51 of 667 elements", CRASH),
        ("accuracy", f"FAILED my-tests-2/test_cast.py::test_cast_13[{CRASH}-tvm-llvm] - Failed: it crashed", CRASH),
        ("operator?op=Cast", f"rerun:  opconform run --case '{CRASH}.defined' --backend a", f"{CRASH}.defined"),
    ]:
        page.goto(f"{site.as_uri()}#{view}")
        expect(page.locator("h1.id")).to_have_count(0)
        page.fill("[name=q]", text)
        expect(page.locator(".results > .empty")).to_have_count(0)
        page.press("[name=q]", "Enter")
        expect(page.locator("h1.id")).to_have_text(case)
    page.go_back()
    expect(page.locator(".cases tbody a")).to_have_text([f"{CRASH}.defined"])
    page.goto(f"{site.as_uri()}#operators?q='NEG'")
    expect(page.locator(".matrix tbody th a")).to_have_text(["Neg"])


def test_a_backend_that_ran_only_patterns_leads_to_them(visit, site):
    page = visit(site)
    page.locator(".score h2").get_by_role("link", name="d").click()
    expect(page.locator(".patterns thead .backend > b")).to_have_text(["d"])
    page.goto(f"{site.as_uri()}#operators?backend=d")
    expect(page.locator(".results")).to_have_text("d has no verdict on a lone operator. See the patterns")


def test_a_phone_shows_every_backend_every_head_and_every_number(visit, site):
    page = visit(site)
    page.set_viewport_size(PHONE)
    page.locator(".matrix tbody tr").last.scroll_into_view_if_needed()
    for head in page.locator(".matrix thead .backend").all():
        expect(head).to_be_in_viewport(ratio=1)
    label = "cell => getComputedStyle(cell, '::before').content"
    for view, cell, text, title in [
        ("operator?op=Cast&outcome=crash", ".cases td >> nth=2", "✕crash", "c"),
        ("patterns", ".patterns tbody td >> nth=3", "✕all 1 by the optimiser", "d"),
        ("accuracy?dtype=float16", "td.number >> nth=0", "0.5", "Worst pass"),
        ("about", "#outcomes td >> nth=0", "162", "Pass"),
    ]:
        page.goto(f"{site.as_uri()}#{view}")
        expect(page.locator(cell)).to_have_text(text)
        expect(page.locator(cell)).to_be_visible()
        assert page.locator(cell).evaluate(label).startswith(f'"{title}')
        assert page.evaluate(
            "[...document.querySelectorAll('html, .scrolls')].every(e => e.scrollWidth <= e.clientWidth)"
        )
