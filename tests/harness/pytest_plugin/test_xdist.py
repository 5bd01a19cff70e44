"""Under pytest-xdist a run has the verdicts of one plain run."""

import socket
import subprocess
import sys

import pytest

from opconform.common import paths

from support.shared_run import SOME, lines, table

pytestmark = pytest.mark.slow


def test_xdist_gives_one_file_and_keeps_an_operator_on_one_worker(runs, run_pytest, write, tmp_path):
    """Each worker claims a processor of its own, as remote ones may have."""
    write(
        "elsewhere.py",
        """
        import os
        from opconform.common import machine
        machine.processor = lambda: os.environ["PYTEST_XDIST_WORKER"]
        """,
    )
    done = run_pytest(*SOME, "-n2", "-vv", "-p", "elsewhere", env={"PYTHONPATH": str(tmp_path)})
    assert done.status == 0, done.output
    assert {each["name"] for each in done.provenance["backends"][0]["processors"]} == {"gw0", "gw1"}
    assert "note: the run had different processors: gw" in done.stdout
    assert lines(tmp_path / "results.jsonl") == lines(runs / "whole.jsonl")
    assert done.provenance["planned"] == len(done.verdicts)
    assert table(done.stdout) == table((runs / "whole.txt").read_text())
    places = {
        (line.split()[0], line.split("::")[0].split()[-1])
        for line in done.stdout.splitlines()
        if line.startswith("[gw")
    }
    assert (len({worker for worker, _ in places}), len(places)) == (2, 3)


def test_xdist_reports_failures_and_wrong_calls(run_pytest, planted):
    done = run_pytest("--case=IsInf-20/float32", f"--backend={planted('isinf_ignores_detect')}", "-n1")
    assert (done.status, done.outcomes()) == (1, {"pass", "fail"})
    assert "X = -inf, expected False, got True" in done.stdout
    done = run_pytest("--case=Not-*", "--backend=onnxruntim", "-n1")
    assert done.status == 4
    assert "did you mean 'onnxruntime'" in done.output


def test_xdist_works_over_a_socket(runs, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    serve = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert "Entering Accept loop" in server.stdout.readline()
            words = ["-o", f"addopts={paths.GENERATED}", *SOME, f"--results={tmp_path / 'r.jsonl'}"]
            words += ["-d", f"--tx=socket={address}"]
            command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *words]
            done = subprocess.run(command, cwd=paths.ROOT, capture_output=True, text=True)
        finally:
            server.kill()
    assert done.returncode == 0, done.stdout + done.stderr
    assert lines(tmp_path / "r.jsonl") == lines(runs / "whole.jsonl")
