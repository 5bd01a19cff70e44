"""A runner behind a real ssh, on a server of the test's own on loopback, whose connections are cut."""

import os
import shlex
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from opconform.harness.execution.limits import WorkerLimits

from support.report_data import program
from support.runners import calls, scripted
from support.workers import answers, replies_from, supervised

pytestmark = pytest.mark.slow


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Board:
    """An ssh server that stands for a board."""

    def __init__(self, folder):
        self.folder, self.stalls, self.server = folder, folder / "stalls", None
        self.stalls.mkdir()
        (folder / "build").write_text("1")
        for key in ("host", "user"):
            subprocess.run([program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (folder / "known").write_text(f"[127.0.0.1]:{self.port} {(folder / 'host.pub').read_text()}")

    def start(self):
        sshd, folder = program("sshd", "/usr/sbin/sshd"), self.folder
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)  # which sshd insists on as root, and its service would make
        options = [f"ListenAddress=127.0.0.1:{self.port}", f"AuthorizedKeysFile={folder / 'user.pub'}"]
        options += ["AuthenticationMethods=publickey", "StrictModes=no", "PidFile=none", "DisableForwarding=yes"]
        words = [sshd, "-D", "-f", os.devnull, "-h", folder / "host", "-E", log := folder / "log"]
        log.write_text("")
        self.server = psutil.Popen([*words, *(f"-o{option}" for option in options)])
        wait_until(lambda: "Server listening" in log.read_text())

    def cut(self):
        """Kills the server's end of each connection, and leaves the runners to notice."""
        for process in [each for each in self.server.children(recursive=True) if each.name().startswith("sshd")]:
            process.kill()

    def stop(self):
        if self.server.poll() is None:
            self.server.suspend()  # so that it takes no new connection
            self.cut()
            self.server.kill()
            self.server.wait()

    def stall(self, times):
        for number in range(times):
            (self.stalls / str(number)).touch()

    def wait_for_stall(self, left=0):
        wait_until(lambda: len(list(self.stalls.iterdir())) == left)

    @property
    def options(self):
        words = [program("ssh"), "-T", "-F", "none", "-p", str(self.port), "-i", str(self.folder / "user")]
        words += ["-oBatchMode=yes", f"-oUserKnownHostsFile={self.folder / 'known'}", "-oIdentityAgent=none"]
        words += ["-oKexAlgorithms=curve25519-sha256"]  # the default takes much longer
        remote = f"cd {shlex.quote(str(self.folder))} && STALLS=stalls BUILD=$(cat build) {scripted()}; exit $?"
        return {"command": shlex.join([*words, "127.0.0.1", remote])}


@pytest.fixture
def board(tmp_path):
    board = Board(tmp_path)
    board.start()
    yield board
    board.stop()


@pytest.fixture
def background():
    with ThreadPoolExecutor(1) as thread:
        yield thread.submit


def test_a_lost_link_is_blamed_on_no_case_and_a_crash_still_is(board, background):
    with supervised("exec", board.options) as supervisor:
        identity = supervisor.start()
        assert (identity.build, identity.code) == ("1", ())
        board.stall(2)  # the very first case loses its link, and so does its second try
        batch = [calls("CALL:stall", [1]), calls("", [2, 3]), calls("CALL:segv"), calls("CALL:pid")]
        running = background(replies_from, supervisor, *batch)
        board.wait_for_stall(left=1)
        board.cut()
        board.wait_for_stall()
        board.stop()
        time.sleep(1.5)  # in which the board cannot be reached
        board.start()
        replies = running.result()
    *outcomes, pid = answers(replies)
    assert outcomes == [1, 2, 3, "crash"]
    assert ["status 255, as ssh does if it loses its link" in each.message for each in replies[0].strays] == [True]
    assert (replies[3].signal, replies[3].stderr.startswith("last words")) == ("SIGSEGV", True)
    wait_until(lambda: not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE)


@pytest.mark.parametrize(("fate", "words"), [("gone", "Connection refused"), ("reflashed", "its build has changed")])
def test_cases_are_left_untried_if_the_same_runner_does_not_come_back(board, background, monkeypatch, fate, words):
    with supervised("exec", board.options) as supervisor:
        board.stall(1)
        running = background(replies_from, supervisor, calls("", [1]), calls("CALL:stall"), calls())
        board.wait_for_stall()
        if fate == "gone":
            monkeypatch.setattr(WorkerLimits, "startup_seconds", 3)
            board.stop()
        else:
            (board.folder / "build").write_text("2")
            board.cut()
        replies = running.result()
    assert answers(replies) == [1, "not_run", "not_run"]
    assert all(reply.is_untried and words in reply.message for reply in replies[1:])
