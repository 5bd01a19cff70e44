"""The option `python=`: a worker in an environment that has only numpy, onnx and the runtime."""

import ast
import importlib.metadata
import site
import sysconfig
import venv
from contextlib import closing
from pathlib import Path

import pytest

from opconform.backends import registry
from opconform.backends.adapter import Unavailable
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.limits import WorkerLimits

ONNX = ("numpy", "onnx", "protobuf", "ml_dtypes", "typing_extensions")
# What Python 3.10 and onnx 1.16 lack.
OLDER = """
import sys, numpy, onnx
sys.modules.update(tomllib=None, ml_dtypes=None)
known, mapped = set(range(1, 23)), onnx.helper.tensor_dtype_to_np_dtype
onnx.helper.get_all_tensor_dtypes = lambda: known
onnx.helper.tensor_dtype_to_np_dtype = lambda code: mapped(code) if code < 16 else numpy.dtype("float32")
"""


def environment(folder, *packages):
    """A virtual environment that holds links to some of our own packages."""
    venv.create(folder, symlinks=True)
    target = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    for package in map(importlib.metadata.distribution, packages):
        for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            (target / name).symlink_to(package.locate_file(name))
    return target


@pytest.mark.slow
def test_an_older_environment_runs_what_it_can_carry(run, tmp_path):
    packages = environment(tmp_path / "old", *ONNX, "onnxruntime")
    (packages / "older.py").write_text(OLDER)
    (packages / "older.pth").write_text("import older\n")  # Debian's own sitecustomize would hide one of ours
    chosen = ["Identity-16/float32", "Identity-16/string", "Identity-16/bfloat16", "Neg-13/int8"]
    flags = [f"--case={case}/ordinary" for case in (*chosen, "Identity-16/complex64")]
    done = run("--backend=onnxruntime", "--backend=onnxruntime:python=old/bin/python", *flags)
    ours, theirs = ({v["id"]: v for v in done.verdicts if ("python=" in v["backend"]) == far} for far in (False, True))
    assert {case: (ours[case]["outcome"], v["outcome"]) for case, v in theirs.items()} == {
        "Identity-16/float32/ordinary": ("pass", "pass"),
        "Identity-16/string/ordinary": ("pass", "pass"),
        "Identity-16/complex64/ordinary": ("unsupported", "unsupported"),
        "Identity-16/bfloat16/ordinary": ("pass", "not_run"),
        "Neg-13/int8/ordinary": ("pass", "pass"),
    }
    assert "no numpy dtype for bfloat16" in theirs["Identity-16/bfloat16/ordinary"]["message"]


@pytest.mark.slow
def test_an_adapter_sees_that_environment_and_nothing_of_ours(tmp_path, write, monkeypatch):
    environment(tmp_path / "bare", *ONNX)
    source = """
        import importlib.util, sys
        from opconform.backends import Adapter
        class Mine(Adapter):
            names = "numpy", "psutil", "pydantic", "onnxruntime", "opconform.harness", "standard", "harness"
            version, device = " ".join(filter(importlib.util.find_spec, names)), sys.prefix
            def compile(self, loaded): ...
        """
    monkeypatch.setenv("PYTHONPATH", site.getsitepackages()[0])
    with closing(Backend(f"{write('mine.py', source)}:python={tmp_path / 'bare'}", WorkerLimits())) as backend:
        assert (backend.identity.version, backend.identity.device) == ("numpy", str(tmp_path / "bare"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("python", "packages", "words"),
    [
        ("nowhere/python", None, "there is no interpreter at .*nowhere/python"),
        ("", None, "needs the path of an interpreter"),
        ("true", None, "true is no Python that can run a worker"),
        ("env", (), "a worker needs numpy and onnx"),
        ("env", ONNX, "No module named 'onnxruntime'; install it with"),
    ],
)
def test_a_wrong_interpreter_is_named(tmp_path, monkeypatch, python, packages, words):
    monkeypatch.chdir(tmp_path)
    if packages is not None:
        environment(tmp_path / python, *packages)
    with (
        closing(Backend(f"onnxruntime:python={python}", WorkerLimits())) as backend,
        pytest.raises(Unavailable, match=words),
    ):
        _ = backend.identity


def test_the_workers_side_keeps_to_python_3_9():
    folder = Path(registry.__file__).parent
    patterns = "*.py", "worker/*.py", "builtin/_ort/*.py", "builtin/_nvidia.py", "builtin/onnxruntime.py"
    found = [list(folder.glob(pattern)) for pattern in patterns]
    assert all(found)
    for file in {file for files in found for file in files} - {folder / "optimizer.py"}:
        text = file.read_text()
        nodes = list(ast.walk(ast.parse(text, feature_version=(3, 9))))
        calls = [ast.unparse(node) for node in nodes if isinstance(node, ast.Call)]
        assert [call for call in calls if call.startswith("zip(") and "strict=" in call] == [], file
        assert [call for call in calls if call.startswith("isinstance(") and " | " in call] == [], file
        assert " | None" not in text or "from __future__ import annotations" in text, file
