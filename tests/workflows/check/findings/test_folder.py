"""A check replaces the last one's files under --out, and no others."""

import pytest

from opconform.common.errors import UserError
from opconform.workflows.check.findings.folder import publish

FIRST = {"index.html": "one", "reproducers/1-Conv/report.md": "report", "pages/1.html": "page"}


def files_in(folder):
    found = (file for file in folder.rglob("[!.]*") if file.is_file())
    return {str(file.relative_to(folder)): file.read_text() for file in found}


def filled(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def out(tmp_path):
    publish(filled(tmp_path / "first", FIRST), tmp_path / "out")
    assert files_in(tmp_path / "out") == FIRST
    return tmp_path / "out"


@pytest.fixture
def draft(tmp_path):
    return filled(tmp_path / "second", {"index.html": "two"})


def test_the_last_check_s_files_go_and_the_user_s_stay(out, draft):
    filled(out, {"notes.txt": "mine", "reproducers/1-Conv/__pycache__/x.pyc": ""})
    publish(draft, out)
    assert files_in(out) == {"index.html": "two", "notes.txt": "mine"}


@pytest.mark.parametrize("name", ["index.html", "reproducers/1-Conv/report.md", "pages/mine.html", ".opconform-check"])
def test_a_file_that_the_user_edited_or_added_stops_it(out, draft, name):
    before = files_in(filled(out, {name: "mine"}))
    with pytest.raises(UserError, match=name):
        publish(draft, out)
    assert files_in(out) == before
    assert (out / name).read_text() == "mine"


def test_a_link_is_not_followed(tmp_path, draft):
    elsewhere = filled(tmp_path / "elsewhere", {"1.html": "mine"})
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "pages").symlink_to(elsewhere)
    with pytest.raises(UserError, match="pages"):
        publish(draft, tmp_path / "out")
    assert files_in(elsewhere) == {"1.html": "mine"}
