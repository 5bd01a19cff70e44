"""The guide to certifying works as it is written, from a first run to a verified package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from opconform.common import paths
from opconform.workflows.certify.certificate import read_certificate


@pytest.mark.slow
def test_the_guide_works_as_written(tmp_path):
    guide = (paths.ROOT / "docs" / "certifying.md").read_text()
    shutil.copytree(paths.ROOT / "examples", tmp_path / "examples")
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(tmp_path / "site"),
    }
    printed = ""
    for language, block in re.findall(r"```(sh|yaml)\n(.*?)```", guide, re.S):
        if language == "yaml":
            (tmp_path / block.split()[1]).write_text(block)
        for line in block.splitlines() if language == "sh" else ():
            words = line.replace("pip install", "pip install --no-deps --target site")  # not into this environment
            done = subprocess.run(words, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True)
            assert done.returncode == line.endswith("# exits with 1"), f"{line}\n{done.stdout}{done.stderr}"
            printed += done.stdout
    assert printed.count("verified: abacus 0.1") == 2
    assert "to 1 input element" in printed
    certificate = read_certificate(tmp_path / "certificate" / "certificate.json")
    (clause,) = certificate.claim["operators"]["Neg"]
    assert {"int32", "float64"} <= {*clause["types"]["T"]}
    assert "input_as_output" in certificate.claim["extra_spellings"]
    assert "function" not in certificate.claim["extra_spellings"]
    assert ("int64" in clause["types"]["T"], certificate.suite.tier) == (False, "full")
