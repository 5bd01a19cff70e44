"""The line that shows how far long work has come."""

import io
import time

import pytest

from opconform.common import progress
from opconform.common.progress import Progress, showing


@pytest.mark.parametrize(
    ("fields", "seconds", "line"),
    [
        ({}, 5, "running: 0 of 4,000 cases (0%)"),
        ({"done": 1000, "remark": "3 failed"}, 5, "running: 1,000 of 4,000 cases (25%), 3 failed, about 15 s left"),
        ({"done": 1000}, 100, "running: 1,000 of 4,000 cases (25%), about 5 min left"),
        ({"done": 1, "weights": [3999] + [1] * 3999}, 7200, "running: 1 of 4,000 cases (50%), about 2.0 h left"),
    ],
)
def test_the_time_left_follows_from_the_share_that_is_done(fields, seconds, line):
    assert str(Progress("running", 4000, "cases", **fields, started=time.monotonic() - seconds)) == line


def test_a_log_gets_a_line_while_the_work_is_stuck_and_none_for_brief_work(monkeypatch):
    with showing("brief", log := io.StringIO()):
        pass
    monkeypatch.setattr(progress, "_SECONDS_BEFORE_A_LINE", 0)
    with showing("stuck", log):
        while not log.getvalue():
            time.sleep(0.01)
    assert log.getvalue() == "stuck\n"


def test_a_terminal_gets_one_line_at_once_which_leaves_redirected_output_alone(monkeypatch, capsys):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr", terminal := io.StringIO())
    terminal.isatty = lambda: True
    with showing("working"):
        assert "working" in terminal.getvalue()
        print("a failure")
    assert capsys.readouterr().out == "a failure\n"
    assert terminal.getvalue().endswith("\x1b[2K")
