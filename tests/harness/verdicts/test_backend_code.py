"""A run is not joined to one whose backend had other code."""

import subprocess

import pytest

from support.report_data import program
from support.results import read_results
from support.synthetic_runs import call

pytestmark = pytest.mark.slow

BACKEND = """
import ctypes, runpy, subprocess
from types import SimpleNamespace
import numpy as np
from onnx import numpy_helper

__version__ = "1.0"
{at_import}

def prepare(model, device):
    {on_first_use}
    constants = [numpy_helper.to_array(each) for each in model.graph.initializer]
    return SimpleNamespace(run=lambda inputs: [np.asarray(~[*constants, *inputs][0])])
"""
RUN = ("run", "--backend=mine.py", "--case=Not-1/bool/X:*")  # not the spellings, which so small a backend would misread


def _library(folder, number):
    source = f"int sign(void) {{ return {number}; }}"
    words = [program("cc", "gcc", "clang"), "-shared", "-fPIC", "-xc", "-", "-o", folder / "libkernels.so"]
    subprocess.run(words, input=source, text=True, check=True)


def _module(folder, number):
    (folder / "kernels.py").write_text(f"SIGN = {number}\n")


def _program(folder, number):
    (folder / "kernels.sh").write_text(f"true {number}\n")


@pytest.mark.parametrize(
    ("when", "line", "build"),
    [
        ("at_import", "import kernels", _module),
        ("at_import", "ctypes.CDLL('./libkernels.so')", _library),
        ("on_first_use", "import kernels", _module),
        ("on_first_use", "ctypes.CDLL('./libkernels.so')", _library),
        ("on_first_use", "subprocess.run(['sh', 'kernels.sh'])", _program),
    ],
)
def test_a_backend_is_known_by_all_the_code_that_it_loads(tmp_path, write, when, line, build):
    write("mine.py", BACKEND.format(**{"at_import": "", "on_first_use": "", when: line}))
    build(tmp_path, 1)
    first = (*RUN, "--shard=1/2", "--results=1.jsonl", "--resume")
    assert call(tmp_path, *first).status == 0
    before = (tmp_path / "1.jsonl").read_text()
    build(tmp_path, 22)
    resumed = call(tmp_path, *first)
    assert (resumed.status, (tmp_path / "1.jsonl").read_text()) == (2, before)
    assert "kernels." in resumed.stderr.partition("other code in the backend mine.py: ")[2]
    assert call(tmp_path, *RUN, "--shard=2/2", "--results=2.jsonl").status == 0
    merged = call(tmp_path, "merge", "1.jsonl", "2.jsonl", "--out=all.jsonl")
    assert (merged.status, "other code in the backend" in merged.stderr) == (2, True)


def test_what_a_backend_makes_while_it_runs_is_not_its_code(tmp_path, write):
    compiles = "open('model.py', 'w').write(f'SIZE = {model.ByteSize()}'); runpy.run_path('model.py')"
    write("mine.py", BACKEND.format(at_import="", on_first_use=compiles))
    call(tmp_path, *RUN, "--results=r.jsonl")
    (tmp_path / "model.py").unlink()
    (tmp_path / "mine.py").touch()
    assert call(tmp_path, *RUN, "--results=r.jsonl", "--resume").status == 0
    head = next(read_results(tmp_path / "r.jsonl"))
    assert (head["resumed"], "mine.py" in head["backends"][0]["code"]) == (head["planned"], True)
