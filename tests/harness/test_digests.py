"""A run is not joined to one that had other code: the suite's, the backend's, or a user's specs and expectations."""

import shutil
import subprocess
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from opconform.cases.selecting.filters import Selection
from opconform.common import digests, paths
from opconform.common.errors import UserError
from opconform.generator import cache, output
from opconform.generator.generate import generate
from opconform.harness.suite import Suite
from opconform.harness.verdicts.results import read_results

from support.report_data import program
from support.synthetic_runs import call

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
RUN = ("run", "--backend=mine.py", "--case=Not-1/bool")
SPEC = """
format: 1
op: Neg
versions: [13]
reference: helper.negate
accuracy: exact
inputs: {X: {shape: [3]}}
"""


def test_every_installed_folder_counts_unless_it_is_known_to_come_after_the_verdict():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())
    named = {*digests.DECIDING, *digests.BY_THEIR_INDEX, *digests.AFTER_THE_VERDICT}
    assert {name for name in named if "/" not in name} == {*project["tool"]["setuptools"]["package-dir"].values()}
    files = {file.relative_to(paths.ROOT).as_posix() for file in digests.package_files(paths.ROOT)}
    assert files >= {f"harness/{name}.py" for name in ("profiles", "declare", "scheduler", "functions")}
    assert files >= {"references/gguf_codebooks.json", "references/profiles/default.yaml", "templates/operator.py.j2"}
    assert files >= {"backends/builtin/onnxruntime.py", "backends/builtin/refusals/tvm/general.toml"}


@pytest.mark.parametrize(
    ("name", "in_suite", "in_cache"),
    [
        ("references/new/deeper/table.bin", True, True),
        ("harness/new/module.py", True, True),
        ("templates/included.j2", True, True),
        ("specs/new/Op.yaml", True, False),
        ("harness/__pycache__/module.cpython-311.pyc", False, False),
        ("harness/.module.py.swp", False, False),
        ("templates/report/style.css", False, False),
    ],
)
def test_a_new_file_counts_at_any_depth(tmp_path, write, monkeypatch, name, in_suite, in_cache):
    def digests_of(folder, *names):
        for each in ("harness/old.py", *names):
            write(f"{folder}/{each}", "content")
        monkeypatch.setattr(paths, "ROOT", tmp_path / folder)
        return digests.package_digest(), cache._code_digest()

    before, after = digests_of("before"), digests_of("after", name)
    assert (before[0] != after[0], before[1] != after[1]) == (in_suite, in_cache)


@pytest.mark.parametrize("generated", [False, True], ids=["--specs", "generate --specs"])
def test_a_users_helpers_and_data_count_wherever_they_lie(tmp_path, write, generated):
    write("one/specs/Neg.yaml", SPEC)
    write("one/specs/helper.py", "def negate(X):\n    return -X\n")
    write("one/specs/tables/signs.csv", "-1")
    out = tmp_path / "one/out"
    output.write(out, generate(out, specs=[tmp_path / "one/specs"], builtin=False).files)
    moved = shutil.copytree(tmp_path / "one", tmp_path / "other/place")

    def digest(root):
        with closing(Suite(root / "out" if generated else paths.GENERATED, Selection())) as suite:
            suite._selection.specs = () if generated else [root / "specs"]  # without a rendering each time
            return suite.digest()

    seen = {digest(tmp_path / "one")}
    write("other/place/specs/r.jsonl", '{"format":1,"started":"now","planned":1}\n')
    assert digest(moved) in seen
    for name in ("helper.py", "tables/signs.csv"):
        with (moved / "specs" / name).open("a") as file:
            file.write("\n")
        seen.add(digest(moved))
    assert len(seen) == 3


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


def test_a_run_is_not_resumed_under_other_expectations(tmp_path, write):
    def resumed(message, comment=""):
        fault = f"{{name: known, outcome: error, versions: any, stage: run, message: {message}}}"
        write("known.yaml", f"format: 1\nbackend: onnxruntime\nfaults: [{fault}]\n{comment}")
        words = ("--backend=onnxruntime", "--case=Not-1/bool", "--expectations=known.yaml", "--results=r", "--resume")
        return call(tmp_path, "run", *words)

    assert [resumed("one").status, resumed("one", "# a comment").status] == [0, 0]
    assert "which has other --expectations" in resumed("another").stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [("conftest.py", '"""Stubs.\n\nGenerated from api.proto.\n"""\n'), ("index.json", '{"modules": ["mine"]}')],
)
def test_generate_refuses_a_file_that_only_looks_generated(write, name, text):
    file = write(f"out/{name}", text)
    with pytest.raises(UserError, match="was not generated"):
        output.check_folder(file.parent)
