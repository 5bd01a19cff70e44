"""The package as users install it."""

import json
import os
import shutil
import site
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from opconform.common.digests import package_digest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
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

    assert python("-c", "from opconform.common.paths import ROOT; print(ROOT.parent)").stdout.strip() == str(installed)
    digest = python("-c", "from opconform.common.digests import package_digest; print(package_digest())")
    assert digest.stdout.strip() == str(package_digest())

    def verdicts(*flags):
        done = python("-m", "opconform.cli", "run", *flags, f"--results={tmp_path / 'results.jsonl'}")
        assert done.returncode == 0, done.stdout + done.stderr
        return [json.loads(line) for line in (tmp_path / "results.jsonl").read_text().splitlines()[1:]]

    # The full tier needs the wheel's specs and templates, a refusal its tables, and a known fault its expectations.
    full = verdicts(
        "--case=Celu-12/*", "--case=IsInf-10/float32/detect_negative=0", "--backend=tvm-llvm", "--tier=full"
    )
    celu = [each for each in full if each["op"] == "Celu" and "/spelling=" not in each["id"]]  # some are not_run
    assert {each["outcome"] for each in celu} == {"unsupported"}
    assert {each["expectation"] for each in full if each["outcome"] == "fail"} == {"isinf-ignores-detect"}
    standard = verdicts("--case=Softsign-22/float32/ordinary", "--backend=reference", "--backend=onnxruntime")
    assert [each["outcome"] for each in standard] == ["pass", "pass"]
    report = python("-m", "opconform.cli", "report", tmp_path / "results.jsonl", "--out", tmp_path / "site")
    assert report.returncode == 0, report.stderr
    assert list(empty.iterdir()) == []


PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = PROJECT["optional-dependencies"]
REQUIRED = [Requirement(each) for group in (PROJECT["dependencies"], *EXTRAS.values()) for each in group]


def test_the_locks_lie_within_the_bounds():
    pins = [Requirement(line) for lock in ROOT.glob("*.lock") for line in lock.read_text().splitlines()]
    for wanted in REQUIRED:
        versions = [
            each.version for pin in pins if pin.name == canonicalize_name(wanted.name) for each in pin.specifier
        ]
        assert versions, wanted
        assert all(version in wanted.specifier for version in versions), wanted


def test_what_we_use_private_parts_of_has_an_upper_bound():
    private = {"apache-tvm", "onnxruntime", "pydantic", "pytest", "pytest-xdist", "tensorflow", "tensorflow-cpu"}
    unbounded = {wanted.name for wanted in REQUIRED if all(each.operator != "<" for each in wanted.specifier)}
    assert private <= {wanted.name for wanted in REQUIRED} - unbounded


def test_the_lock_pins_every_dependency_and_names_no_host():
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    assert all("==" in line and "://" not in line for line in lines)
    assert {"onnx", "onnxruntime", "apache-tvm", "numpy", "pytest"} <= {line.partition("==")[0] for line in lines}
