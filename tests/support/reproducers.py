"""Running a reproducer's script, and reading the tensors in its folder."""

import subprocess
import sys

import onnx
from onnx import numpy_helper

WITHOUT_US = "import runpy, sys; sys.modules['opconform'] = None; runpy.run_path(sys.argv.pop(1), run_name='__main__')"


def alone(folder, *words):
    """The exit status and the output of the script, run where the suite cannot be imported."""
    command = [sys.executable, "-B", "-c", WITHOUT_US, folder / "repro.py", *words]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def tensor(folder, name):
    return numpy_helper.to_array(onnx.load_tensor(folder / "test_data_set_0" / f"{name}.pb"))
