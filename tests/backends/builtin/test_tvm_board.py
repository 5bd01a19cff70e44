"""TVM on a board, which is TVM's own RPC server on loopback."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import onnx
import pytest

from opconform.backends import registry
from opconform.backends.adapter import Adapter, NotRun, Unavailable
from opconform.backends.worker.wire import pack
from opconform.common.processes import find_process, kill_marked, new_mark
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.execution.replies import ModelCalls

from support.workers import answers, replies_from, supervised

pytest.importorskip("tvm")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("g++"), reason="a library has to be linked")]
SERVE = Path(__file__).parents[3] / "examples" / "tvm-rpc" / "serve.py"


def model(text):
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 18]> g {text}')


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


@contextmanager
def serving(folder, *flags):
    """Gives the server's address, and a function that kills it."""
    mark, port = new_mark(), free_port()
    environment = os.environ | {mark: "1", "TMPDIR": str(folder)}
    words = [sys.executable, SERVE, f"--port={port}", *flags]
    with subprocess.Popen(words, stdout=subprocess.PIPE, env=environment) as server:
        root = find_process(server.pid)
        try:
            assert server.stdout.readline() == b"serving\n"
            yield f"127.0.0.1:{port}", lambda: kill_marked(mark, root)
        finally:
            kill_marked(mark, root)


@pytest.fixture(scope="module")
def tracked(tmp_path_factory):
    """The options that reach a board through a tracker."""
    from tvm.rpc.tracker import Tracker

    port = free_port()
    tracker = Tracker("127.0.0.1", port, port + 1, silent=True)
    try:
        with serving(tmp_path_factory.mktemp("board"), f"--tracker=127.0.0.1:{port}", "--key=pi"):
            yield {"tracker": f"127.0.0.1:{port}", "key": "pi"}
    finally:
        tracker.terminate()


def test_values_cross_the_link_and_two_adapters_take_turns(tracked):
    """One has the board link its libraries, and the other cross-compiles."""
    first, second = (registry.create("tvm-llvm", tracked | more) for more in ({}, {"cc": "g++ -O1"}))
    two = first.compile(first.load(model("(float[N] x) => (float[N] y, int64[1] s) {y = Neg(x) s = Shape(x)}")))
    same = second.compile(second.load(model("(int4[2] x) => (int4[2] y) {y = Identity(x)}")))
    for x in (np.array([1, -0.0, np.inf], np.float32), np.zeros(0, np.float32)):
        assert pack(two([x])) == pack([-x, np.array(x.shape)])
    with pytest.raises(NotRun, match="cannot carry int4"):
        same([np.zeros(2, "int4")])
    second.release()


def test_a_wrong_key_and_a_wrong_target_are_named(tracked):
    with pytest.raises(Unavailable, match=r"the board 'pie' .* only under: pi"):
        registry.create("tvm-llvm", tracked | {"key": "pie"})
    with pytest.raises(Unavailable, match=r"the board 'pi' .* cannot load a model for the target"):
        registry.create("tvm-llvm", tracked | {"target": "llvm -mtriple=powerpc64le-linux-gnu"})


def test_results_name_the_board_and_the_target_and_not_this_processor(tracked):
    label = f'tvm-llvm:target={{"kind":"llvm","opt-level":1}},tracker={tracked["tracker"]},key=pi'
    with closing(Backend(label, WorkerLimits())) as backend:
        info = backend.info
    assert info.device.startswith(f"the board 'pi' of the tracker at {tracked['tracker']}, for the target {{")
    assert ('"opt-level":1' in info.device, "processors" in info.record()) == (True, False)
    assert (info.builtin, info.route) == ("tvm-llvm", "")


def test_a_server_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr(Adapter, "time_limit", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as deaf, pytest.raises(Unavailable, match="gave no session in"):
        registry.create("tvm-llvm", {"rpc": f"127.0.0.1:{deaf.getsockname()[1]}"})


def test_a_server_that_is_killed_in_mid_run_is_blamed_on_no_case(tmp_path, monkeypatch):
    negation = model("(int32 x) => (int32 y) {y = Neg(x)}").SerializeToString()
    one, two, three = (ModelCalls(negation, [pack([np.array(n, np.int32)])], (str(n),)) for n in (1, 2, 3))
    with serving(tmp_path) as (address, kill), supervised("tvm-llvm", {"rpc": address}) as supervisor:
        before = replies_from(supervisor, one)
        kill()
        monkeypatch.setattr("opconform.harness.execution.supervisor.Supervisor._start_again", lambda self: self.start())
        after = replies_from(supervisor, two, three)
    assert answers(before + after) == [-1, "not_run", "not_run"]
    assert all(reply.is_untried and f"the board at {address} cannot be reached" in reply.message for reply in after)
    assert len(after[0].strays) == 1
