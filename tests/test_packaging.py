"""The package as users install it."""

import os
import shutil
import site
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_a_wheel_runs_from_an_empty_folder(tmp_path):
    source, installed, empty = (tmp_path / name for name in ("source", "installed", "empty"))
    unwanted = shutil.ignore_patterns(".*", "build", "results", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, source, ignore=unwanted)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.partition("/")[0] for name in wheel.namelist() if "dist-info" not in name} == {"opconform"}
        wheel.extractall(installed)
    empty.mkdir()
    # The wheel comes first on the path, ahead of the checkout's editable installation.
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(installed), *site.getsitepackages()])}

    def python(*arguments):
        return subprocess.run([sys.executable, *arguments], cwd=empty, env=env, capture_output=True, text=True)

    assert python("-c", "from opconform.harness.paths import ROOT; print(ROOT.parent)").stdout.strip() == str(installed)
    done = python("-m", "opconform.cli", "run", "--op=IsInf", "--backend=tvm-llvm", "--tier=full", "--dtype=bfloat16")
    assert "unsupported" in done.stdout, done.stderr
    done = python("-m", "opconform.cli", "run", "--op=Softsign", "--backend=reference", "--backend=onnxruntime")
    assert done.returncode == 0, done.stdout + done.stderr
    assert list(empty.iterdir()) == []


def test_the_lock_pins_every_dependency_and_names_no_host():
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    assert all("==" in line and "://" not in line for line in lines)
    assert {"onnx", "onnxruntime", "apache-tvm", "numpy", "pytest"} <= {line.partition("==")[0] for line in lines}
