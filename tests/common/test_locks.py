"""Both kinds of lock, wherever the system has them: `flock`, and the lock file that stands in for it on Windows."""

import os
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from opconform.common import locks


@pytest.fixture(autouse=True, params=[True, False] if locks.HAS_FLOCK else [False], ids=lambda each: f"flock={each}")
def has_flock(request, monkeypatch):
    monkeypatch.setattr(locks, "HAS_FLOCK", request.param)
    return request.param


@pytest.mark.slow
def test_a_lock_dies_with_its_process(tmp_path, has_flock):
    holding = (
        f"import pathlib; from opconform.common import locks; locks.HAS_FLOCK = {has_flock}; "
        "held = locks.AppendedFile(pathlib.Path('a')); print('held', flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holding], cwd=tmp_path, text=True, **pipes) as holder:
        assert holder.stdout.readline() == "held\n"
        with pytest.raises(locks.InUse):
            locks.AppendedFile(tmp_path / "a")
        holder.kill()
        holder.stdout.read()  # which ends when the process has
    locks.AppendedFile(tmp_path / "a").close()
    assert [file.name for file in tmp_path.glob("*" if has_flock else "[!.]*")] == ["a"]


def test_a_file_can_be_read_and_stays_locked_when_it_is_moved_aside_or_replaced(tmp_path):
    def only_ours_and_holds(text):
        with pytest.raises(locks.InUse):
            locks.AppendedFile(path)
        return path.read_bytes() == text

    with closing(locks.AppendedFile(path := tmp_path / "r")) as file:
        file.write(b"one\n")
        assert only_ours_and_holds(b"one\n")
        file.move_aside(tmp_path / "r.1")
        file.write(b"two\n")
        assert only_ours_and_holds(b"two\n")
        with file.replacing() as copy:
            copy.write(b"three\n")
        file.write(b"four\n")
        assert only_ours_and_holds(b"three\nfour\n")
    assert (tmp_path / "r.1").read_bytes() == b"one\n"
    locks.AppendedFile(path).close()


def test_a_device_is_never_locked():
    with (
        closing(locks.AppendedFile(Path(os.devnull))) as first,
        closing(locks.AppendedFile(Path(os.devnull))) as second,
    ):
        assert (first.write(b"a"), second.write(b"b")) == (None, None)


def test_a_second_writer_waits_for_a_folder(tmp_path, has_flock):
    folder, order = tmp_path / "new", []

    def second():
        with locks.locked_folder(folder):
            order.append("second")

    with locks.locked_folder(folder):
        (waiter := threading.Thread(target=second)).start()
        waiter.join(0.1)
        order.append("first")
    waiter.join()
    assert (order, [*folder.glob("*" if has_flock else "[!.]*")]) == (["first", "second"], [])
