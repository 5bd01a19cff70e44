"""The page of a check in headless Chromium, where any console error, or request for another file, fails a test."""

from urllib.parse import quote

import pytest
from playwright.sync_api import sync_playwright

from opconform.common.text import printable

from support.checking import PLANTED, call, verdicts_in
from support.report_data import program

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def page(twelve):
    problems, address = [], (twelve.out / "index.html").as_uri()
    chromium = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url == address or problems.append(request.url))
        page.goto(address)
        yield page
    assert problems == []


def test_it_gives_the_terminal_s_answer_and_links_to_each_reproducer(page, twelve):
    assert page.inner_text(".answer p") == twelve.said.last.replace(f"{PLANTED}/", "")
    links = [each.get_attribute("href") for each in page.locator("article a").all()]
    assert links == ["reproducers/1-Conv/report.md", "reproducers/2-Softmax/report.md"]
    assert all((twelve.out / link).is_file() for link in links)


def test_wrong_nodes_lie_above_the_bound_and_right_ones_below(page):
    def heights(selector):
        return page.eval_on_selector_all(f".marks {selector}", "all => all.map(x => x.getBoundingClientRect().y)")

    (bound,), wrong, right = heights("line.bound"), heights(".cross"), heights(".dot")
    assert (len(wrong), len(right), len(heights(".ring"))) == (24, 12, 1)
    assert max(wrong) < bound < min(right)
    page.click(".marks a[href='#finding-2']")
    assert page.inner_text(":target h3") == "2. Softmax gives a wrong answer in 12 places"


def test_a_name_stays_text_and_no_folder_is_named(page, twelve):
    assert printable(twelve.odd) in page.inner_text("#finding-2")
    assert page.locator("img, script").count() == 0
    assert "secret_folder" not in page.content()
    assert str(PLANTED) not in page.content()


@pytest.mark.parametrize("width", [390, 1300])
def test_it_fits_the_screen(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.eval_on_selector_all("details", "all => all.forEach(x => x.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_dashboard_of_a_check_offers_no_command_that_takes_an_id(page, twelve, tmp_path):
    assert call("report", twelve.results, "--out", tmp_path).status == 0
    case = next(each["id"] for each in verdicts_in(twelve.results) if each.get("unexpected"))
    dashboard = page.context.browser.new_page()
    dashboard.goto(f"{(tmp_path / 'index.html').as_uri()}#case?id={quote(case, safe='')}")
    dashboard.wait_for_selector("text=This is a piece of a model.")
    assert dashboard.locator(".command").count() == 0
