"""Commands for the runners that the tests use, and models for the scripted one."""

import shlex
import sys
from pathlib import Path

import numpy as np
import onnx

from opconform.backends.worker.wire import pack
from opconform.harness.execution.replies import ModelCalls

HERE = Path(__file__).parent
ON_REFERENCE = shlex.join([sys.executable, str(HERE / "python_runner.py")])


def scripted(*words):
    return shlex.join([sys.executable, "-I", "-S", str(HERE / "scripted_runner.py"), *words])


def model(trick=""):
    """An Identity that tells the scripted runner its trick."""
    text = '<ir_version: 8, opset_import: ["" : 17]> g (int64 x) => (int64 y) { y = Identity(x) }'
    made = onnx.parser.parse_model(text)
    made.doc_string = f"<{trick}>"
    return made


def calls(trick="", numbers=(0,)):
    """That model, with a case for each number."""
    feeds = [pack([np.array(n)]) for n in numbers]
    return ModelCalls(model(trick).SerializeToString(), feeds, tuple(f"{trick}/{n}" for n in numbers))
