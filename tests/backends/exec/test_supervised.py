"""A runner under a worker: its deaths cost one case each, and nothing of it is left behind."""

from pathlib import Path

import psutil
import pytest

from opconform.backends import Unavailable

from support.runners import calls, scripted
from support.workers import answers, output, replies_from, supervised

pytestmark = pytest.mark.slow


def test_each_fault_costs_its_own_case_and_has_its_stage():
    tricks = ["LOAD:refuse", "COMP:segv", "CALL:segv", "CALL:print", "CALL:huge", "CALL:cut", "CALL:error"]
    with supervised("exec", {"command": scripted()}) as supervisor:
        replies = replies_from(supervisor, *(each for trick in tricks for each in (calls(trick), calls("", [5]))))
    assert answers(replies[1::2]) == [5] * len(tricks)
    assert [(reply.outcome, reply.stage) for reply in replies[::2]] == [
        ("unsupported", "load"),
        ("crash", "compile"),
        *[("crash", "run")] * 4,
        ("error", "run"),
    ]
    assert (replies[4].message, replies[4].signal) == ("the runner died of SIGSEGV", "SIGSEGV")
    assert replies[4].stderr.startswith("last words")
    assert not any(reply.strays for reply in replies)


def test_only_a_death_that_may_be_a_lost_link_is_tried_again_in_a_fresh_runner(tmp_path):
    starts = tmp_path / "starts"
    with supervised("exec", {"command": f"printf x >> '{starts}'; {scripted()}"}) as supervisor:
        for trick, count in [("CALL:segv", 1), ("CALL:exit", 3)]:
            starts.write_text("")
            assert (answers(replies_from(supervisor, calls(trick))), len(starts.read_text())) == (["crash"], count)


def test_a_death_that_an_earlier_model_causes_is_blamed_on_no_case():
    with supervised("exec", {"command": scripted()}) as supervisor:
        first, second = replies_from(supervisor, calls("CALL:print_after", [1]), calls("", [2]))
        assert answers([first, second]) == [1, 2]
        assert "'done!" in second.strays[0].message
        assert "comes again after the model of CALL:print_after/1" in str(second.strays[0])
        assert answers(replies_from(supervisor, calls("FREE:segv", [3]))) == [3]
        assert [death.signal for death in supervisor.finish()] == ["SIGSEGV"]


def test_limits_hold_for_the_runner_and_it_does_not_outlive_the_run():
    with supervised("exec", {"command": scripted()}, seconds=1.5) as supervisor:
        before, short, after, place = replies_from(
            supervisor, *map(calls, ["CALL:pid", "CALL:short", "CALL:pid", "CALL:place"])
        )
        folder, temporary, filling = output(place).item().split("|")
        assert (folder, Path(temporary).is_dir(), filling) == (str(Path.cwd()), True, "165")
    assert (short.outcome, short.stderr) == ("timeout", "opconform: the runner's reply stops short after 58 bytes")
    assert not any(map(psutil.pid_exists, answers([before, after])))
    assert not Path(temporary).exists()


def test_a_command_that_fails_shows_what_it_printed():
    with (
        supervised("exec", {"command": "./no-such-runner"}) as supervisor,
        pytest.raises(Unavailable, match=r"exited with status 127\n.*no-such-runner.*not found"),
    ):
        supervisor.start()
