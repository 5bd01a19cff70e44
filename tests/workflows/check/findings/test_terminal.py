"""What a check prints."""

import itertools

import pytest

from opconform.workflows.check.findings import terminal


@pytest.mark.slow
def test_a_fault_in_twelve_layers_is_one_finding(twelve):
    lines = twelve.said.out.splitlines()
    assert [line for line in lines if line[:1].isdigit()] == [
        "1. Conv gives a wrong answer in 12 places",
        "2. Softmax gives a wrong answer in 12 places",
    ]
    assert "  nodes:   12 right, 24 wrong, 1 not judged" in lines
    assert len(lines) < 45


@pytest.mark.slow
def test_the_closing_line_gives_the_answer_and_what_was_not_judged(twelve):
    assert twelve.said.status == 1
    assert twelve.said.last.startswith("net.onnx does not run right on ")
    assert twelve.said.last.endswith(": 2 findings. 1 of 37 nodes was not judged.")
    assert "Not judged: 1 node (com.microsoft.SampleOp)\n  nodes:   theirs\n" in twelve.said.out


@pytest.mark.slow
def test_a_name_cannot_steer_the_terminal(twelve):
    assert "\\x1b[2J\\n\\u202e" in twelve.said.out
    assert twelve.said.out.replace("\n", "").isprintable()


def test_progress_in_a_log_is_a_line_every_ten_seconds(capsys, monkeypatch):
    monkeypatch.setattr(terminal, "monotonic", itertools.count(0, 4).__next__)
    with terminal.progress() as report:
        for done in range(7):
            report("nodes", done, 1000)
    assert capsys.readouterr() == ("", "nodes: 2 of 1,000, 12 s\nnodes: 5 of 1,000, 24 s\n")


def test_progress_on_a_terminal_is_a_bar(capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    with terminal.progress() as report:
        report("fusions", 3, 7)
    out, err = capsys.readouterr()
    assert not out
    assert "fusions" in err
    assert "3/7" in err
