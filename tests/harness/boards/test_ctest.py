"""The CTest recipe, with the real cmake and ctest."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.report_data import program

RECIPE = Path(__file__).parents[3] / "examples" / "ctest"


@pytest.mark.slow
def test_ctest_fails_just_the_operator_that_the_board_gets_wrong(planted, write, tmp_path):
    command = write("opconform", f'#!/bin/sh\nexec "{sys.executable}" -m opconform.cli "$@"\n')
    command.chmod(0o755)
    settings = {
        "OPCONFORM": command,
        "RUNNER": f"{sys.executable};{planted('board')}",
        "EXPORT_FLAGS": "--case=Abs-13/float32/specials;--case=Neg-13/float32/specials",
    }
    build = tmp_path / "a build"
    flags = [f"-D{name}={value}" for name, value in settings.items()]
    subprocess.run([program("cmake"), "-S", RECIPE, "-B", build, *flags], check=True, capture_output=True)
    (build / "cases" / "Neg" / "old" / "test_data_set_0").mkdir(parents=True)
    (build / "cases" / "Neg" / "old" / "test_data_set_0" / "outcome.txt").write_text("crash")

    words = [program("ctest"), "-R", "^(Abs|Neg)$", "-j2", "--output-on-failure"]
    done = subprocess.run(words, cwd=build, capture_output=True, text=True)
    outcomes = dict(re.findall(r"Test +#\d+: (\S+) \.+[ *]+(\w+)", done.stdout))
    assert len(outcomes) == 8
    assert {name: outcome for name, outcome in outcomes.items() if outcome != "Passed"} == {"Abs": "Failed"}
    assert "X = -0.0, expected 0.0, got -0.0" in done.stdout
    assert done.returncode
