"""The examples, as the manual says to use them."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow
EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_plugin_installs_and_is_found_out(run, tmp_path):
    source = shutil.copytree(EXAMPLES / "plugin", tmp_path / "source")  # pip builds in place
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", source]
    subprocess.run(pip, check=True, capture_output=True)
    chosen = ["Neg-13/float32/specials", "Neg-13/int64/ordinary", "Neg-13/int64/neighbours", "Sqrt-13/float32/ordinary"]
    done = run("--backend=abacus", *(f"--case={case}" for case in chosen), env={"PYTHONPATH": str(tmp_path / "site")})
    assert {v["id"]: v["outcome"] for v in done.verdicts} == dict(
        zip(chosen, ["pass", "pass", "fail", "unsupported"], strict=True)
    )
    assert done.provenance["backends"][0]["version"] == "0.1"
