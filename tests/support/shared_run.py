"""One small selection whose plain run several tests compare with, and ways to compare."""

import subprocess
import sys

SOME = ("--case=IsNaN-*", "--case=IsInf-20", "--case=Not-*", "--backend=reference", "--backend=onnxruntime")


def started(*words, cwd):
    return subprocess.run(
        [sys.executable, "-m", "opconform.cli", *map(str, words)], cwd=cwd, capture_output=True, text=True
    )


def lines(file):
    return sorted(file.read_text().splitlines()[1:])


def table(output):
    """Without the compilations, which depend on who shares a worker."""
    return [line.split()[:-1] for line in output.splitlines() if line.startswith(("reference ", "onnxruntime "))]
