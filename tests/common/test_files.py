"""Replacing files and folders whole, and locking them."""

import os
from pathlib import Path

import pytest

from opconform.common import files
from opconform.common.errors import UserError

NAMES = ("data", "page", "seal")


def contents(folder):
    return {each.name: each.read_text() if each.is_file() else contents(each) for each in folder.iterdir()}


def fill(folder, text, names=NAMES):
    folder.mkdir(exist_ok=True)
    for name in names:
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize("durable", [False, True])
def test_a_file_is_replaced_through_its_link_and_keeps_its_mode(tmp_path, durable):
    (real := fill(tmp_path, "old", ["real"]) / "real").chmod(0o640)
    (link := tmp_path / "link").symlink_to(real)
    with files.replacing(link, durable=durable) as file:
        file.write(b"new")
        file.flush()
        assert real.read_text() == "old"
    assert contents(tmp_path) == {"real": "new", "link": "new"}
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)


def test_an_interrupted_block_leaves_the_old_file_and_no_draft(tmp_path):
    def write():
        with files.replacing(fill(tmp_path, "old", ["a"]) / "a") as file:
            file.write(b"half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write()
    assert contents(tmp_path) == {"a": "old"}


def test_a_pipe_is_written_to_as_it_is(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        with files.replacing(pipe) as file:
            file.write(b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)


def test_several_files_are_replaced_only_if_all_can_be_written(tmp_path):
    fill(tmp_path, "old", ["a", "b"])
    with pytest.raises(UserError, match=f"cannot write them to {tmp_path}: "), files.writing("them", tmp_path):
        files.replace_files({tmp_path / name: b"new" for name in ("a", "a/below a file", "b")})
    assert contents(tmp_path) == {"a": "old", "b": "old"}
    files.replace_files({tmp_path / name: b"new" for name in ("a", "sub/c")})
    assert contents(tmp_path) == {"a": "new", "b": "old", "sub": {"c": "new"}}


@pytest.mark.parametrize("other", ["a file", "a folder"])
def test_a_folder_takes_its_new_files_and_keeps_its_others(tmp_path, other):
    folder = fill(tmp_path / "out", "old")
    fill(folder, "mine", ["other"]) if other == "a file" else fill(folder / "other", "mine", ["inner"])
    before = contents(folder)
    with files.replacing_folder(folder, NAMES) as draft:
        fill(draft, "new")
    assert contents(tmp_path) == {"out": before | dict.fromkeys(NAMES, "new")}


def test_a_flat_folder_is_swapped_in_one_step_unless_it_is_the_working_directory(tmp_path, monkeypatch):
    folder = fill(tmp_path / "out", "old")

    def is_swapped():
        before = folder.stat().st_ino
        with files.replacing_folder(folder, NAMES) as draft:
            fill(draft, "new")
        return folder.stat().st_ino != before

    assert is_swapped()
    monkeypatch.chdir(folder)
    assert not is_swapped()


@pytest.mark.parametrize("moved", range(len(NAMES)))
def test_a_folder_that_is_cut_short_never_mixes_old_with_new_and_is_finished_later(tmp_path, monkeypatch, moved):
    folder = fill(tmp_path / "out", "old")
    monkeypatch.chdir(folder)  # so that the files move one by one
    replace = Path.replace

    def interrupted(path, target):
        if path.name == NAMES[moved]:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        with pytest.raises(KeyboardInterrupt), files.replacing_folder(folder, NAMES) as draft:
            fill(draft, "new")
    assert {name: text for name, text in contents(folder).items() if name in NAMES} == dict.fromkeys(
        NAMES[:moved], "new"
    )
    files.finish_replacing(folder, NAMES)
    assert contents(folder) == dict.fromkeys(NAMES, "new")
