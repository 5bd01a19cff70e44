"""`opconform search` as users run it, on a sound backend with a planted fault."""

import json
import re
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import onnx
import psutil
import pytest

from support import sound_backend

pytestmark = pytest.mark.slow

# Its optimiser drops a Relu that reads a Transpose.
FAULTY = """
    import os
    from opconform.backends import Adapter
    import sound_backend

    class Faulty(Adapter):
        options = {"optimize": ("on", "off")}
        version = "1.0"

        def compile(self, model):
            made = {name: node.op_type for node in model.graph.node for name in node.output}
            for node in model.graph.node:
                is_on = self.settings["optimize"] == "on"
                if is_on and node.op_type == "Relu" and made.get(node.input[0]) == "Transpose":
                    FAULT
            return sound_backend.prepare(model).run
"""
RELU = ("--op=Relu", "--opset=17", "--dtype=float32")


@pytest.fixture
def faulty(write, tmp_path):
    shutil.copy(sound_backend.__file__, tmp_path)
    return lambda fault='node.op_type = "Identity"': write("faulty.py", FAULTY.replace("FAULT", fault))


@pytest.fixture
def search(opconform):
    return lambda backend, *more: opconform("search", f"--backend={backend}", "--seed=1", *more, results=True)


def test_a_planted_rewrite_is_one_finding_that_becomes_a_test(search, faulty, opconform, run, write, tmp_path):
    backend = faulty()
    done = search(backend, "--count=50", "--workers=2", *RELU)
    (folder,) = (tmp_path / "search_findings").iterdir()
    assert done.status == 1
    assert folder.name.startswith("Relu-Transpose-wrong-value-")
    assert len(done.verdicts) > 3
    assert {(each["finding"], each["blame"], each["unexpected"]) for each in done.verdicts} == {
        (folder.name, "optimizer", True)
    }
    assert ["smallest" in each for each in done.verdicts].count(True) == 1
    assert done.provenance["selection"]["search"].items() >= {"seed": 1, "graphs": 50}.items()
    assert [node.op_type for node in onnx.load(folder / "model.onnx").graph.node] == ["Transpose", "Relu"]
    assert "does not show with the optimiser off" in (folder / "report.md").read_text()
    script = subprocess.run([sys.executable, folder / "repro.py"], capture_output=True, text=True)
    assert (script.returncode, script.stderr[:18]) == (1, "FAULT: wrong value")

    first = done.verdicts[0]
    again = run(f"--backend={backend}", f"--specs={folder / 'pattern.yaml'}", "--case=user.*", f"--case={first['id']}")
    assert [each["outcome"] for each in again.verdicts] == ["fail", "fail"]
    assert again.verdicts[1]["digest"] == first["digest"]
    assert opconform("export", "exported", f"--case={first['id']}").stdout.startswith("1 case written")
    assert "to 2 nodes and 1 input element" in opconform("repro", first["id"], f"--backend={backend}").stdout

    known = """
        backend: faulty.py
        faults:
          - {name: relu-lost, outcome: fail, versions: any, where: {op: user.pattern.x}, does: a, standard: b,
             found_as: [[Transpose, {op: Relu, when: X < 0}]]}
    """
    (folder / "report.md").write_text("edited")
    later = search(backend, "--count=50", "--workers=1", f"--expectations={write('known.yaml', known)}", *RELU)
    assert later.status == 0
    assert [(each["id"], each["expectation"]) for each in later.verdicts] == [
        (each["id"], "relu-lost") for each in done.verdicts
    ]
    assert (tmp_path / "search_findings/known/relu-lost/repro.py").exists()
    assert (folder / "report.md").read_text() == "edited"


def test_a_search_that_finds_nothing_replaces_earlier_results(opconform, run, tmp_path):
    assert run("--backend=reference", "--case=Neg-13/float32/ordinary").verdicts
    done = opconform("search", f"--backend={sound_backend.__file__}", "--count=20", "--results=results.jsonl")
    assert (done.status, done.verdicts, done.provenance["planned"]) == (0, [], 0)
    assert "20 graphs in" in done.stdout
    assert [each.name for each in tmp_path.iterdir()] == ["results.jsonl"]


def test_a_backend_that_refuses_everything_is_not_green(search, write):
    done = search(write("none.py", "def prepare(model, device):\n    raise NotImplementedError('no')"), "--count=10")
    assert (done.status, done.outcomes()) == (1, {"unsupported"})
    counts = re.search(r"10 graphs in \d+ s \(0 pass, (\d+) unsupported(?:, (\d+) set aside)?\)", done.stdout)
    assert [*map(int, counts.groups(0))] == [len(done.verdicts), 10 - len(done.verdicts)]
    assert "ran none of them" in done.stdout
    assert done.provenance["selection"]["search"].get("set_aside", 0) == 10 - len(done.verdicts)


def test_ctrl_c_keeps_a_crash_that_was_found_and_leaves_no_process(faulty, write, tmp_path):
    words = [sys.executable, "-m", "opconform.cli", "search", f"--backend={faulty('os.abort()')}", "--seed=1", *RELU]
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a test run in the background ignores it
    claim = write("claim.yaml", "format: 1\noperators: [Relu, Transpose]")  # a small graph shrinks with few crashes
    words += ["--workers=1", "--results=r.jsonl", f"--claim={claim}"]
    process = subprocess.Popen(words, cwd=tmp_path, stdout=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c)
    folder = next(line.split()[-1] for line in process.stdout if "folder:" in line)
    children = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(signal.SIGINT)
    assert "interrupted" in process.communicate()[0]
    assert process.returncode == 1
    assert [each for each in psutil.wait_procs(children, 20)[1] if each.status() != psutil.STATUS_ZOMBIE] == []
    provenance, *verdicts = map(json.loads, (tmp_path / "r.jsonl").read_text().splitlines())
    assert provenance["planned"] > len(verdicts)
    assert (verdicts[0]["outcome"], verdicts[0]["finding"]) == ("crash", Path(folder).name)
    assert (tmp_path / folder / "pattern.yaml").exists()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--count=1", "--minutes=1"], "not both"),
        (["--minutes=nan"], "above zero"),
        (["--seed=-1"], "--seed -1"),
        (["--op=Rellu"], "Relu"),
        (["--backend=onnxruntime"], "one --backend"),
        (["--out=taken"], "not a folder"),
        (["--results=taken"], "taken"),
        (["--model=taken"], "taken: "),
    ],
)
def test_a_wrong_call_is_refused(opconform, write, flags, words):
    taken = write("taken", "mine")
    done = opconform("search", "--backend=reference", *flags)
    assert (done.status, taken.read_text()) == (2, "mine")
    assert words in done.stderr
