"""A faulty backend to order, and a way to write a reproducer for it."""

import pytest

from opconform.harness.settings import Settings
from opconform.workflows.repro.command import reproduce_id


@pytest.fixture
def repro(tmp_path):
    """Reproduces a case, and gives all that was said and the folder."""

    def call(name, label, **settings):
        said = []
        reproduce_id(name, Settings([str(label)], **settings), said.append, out=tmp_path / "out", seconds=120)
        return "\n".join(said), tmp_path / "out"

    return call


@pytest.fixture
def faulty(write, planted):
    """onnx.reference behind `prepare`, with some lines that run on the inputs `x` and the outputs `y`."""

    def call(lines):
        body = "\n    ".join(lines.splitlines())
        write("work/honest.py", planted("honest").read_text())
        return write(
            "work/faulty.py",
            "import os, sys, time\nimport numpy as np\nfrom honest import backend\n"
            f"def run(model, x):\n    y = model.evaluate(x)\n    {body}\n    return y\nprepare = backend(run)\n",
        )

    return call
