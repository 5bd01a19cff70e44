"""The dashboard in headless Chromium, where any console error, or request outside the site, fails a test."""

import pytest

from support import report_data


@pytest.fixture
def visit(browser):
    """Opens a site's view in a new tab."""
    problems, sites, context = [], [], browser.new_context(viewport={"width": 1300, "height": 900})
    context.on("console", lambda message: problems.append(message.text))
    context.on("weberror", lambda error: problems.append(error.error))
    context.on("request", lambda request: request.url.startswith(tuple(sites)) or problems.append(request.url))

    def call(index, view=""):
        address = index if isinstance(index, str) else index.as_uri()
        sites.append(address.removesuffix("index.html"))
        page = context.new_page()
        page.goto(f"{address}#{view}")
        page.wait_for_selector("#view:not([aria-busy]) > *")
        return page

    yield call
    context.close()
    assert problems == []


@pytest.fixture
def build(tmp_path):
    return lambda *files, **more: report_data.build(tmp_path / "site", *files, **more).index
