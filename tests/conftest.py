from functools import cache

import numpy as np
import pytest

from opconform.generator.catalogue import find_sources, read_entry
from opconform.generator.plan import operator_of
from opconform.harness.dtypes import numpy_dtype
from opconform.harness.oracle import evaluate


@cache
def _entry(op):
    return read_entry(next(source for source in find_sources(()) if source.file.stem == op))


@pytest.fixture(scope="session")
def compute():
    """Calls the reference that a spec names for a version.

    `answer = compute("TopK-11", {"X": x, "K": k}, {"Values": "float32", "Indices": "int64"}, largest=0)`
    takes the inputs as arrays and the outputs' dtypes by the schema's names. Then `answer.outputs["Values"].array`
    is what a backend should return, and `answer.gaps` is empty if ONNX decides it.
    """

    def call(version, inputs, outputs, /, **attributes):
        op, _, number = version.partition("-")
        entry = _entry(op)
        signature = next(each for each in entry.signatures if each.version == int(number))
        operator = operator_of(entry, signature, [*inputs, *outputs])
        arrays = {name: np.asarray(value) for name, value in inputs.items()}
        return evaluate(operator, arrays, attributes, {name: numpy_dtype(dtype) for name, dtype in outputs.items()})

    return call
