"""Concrete cases that need more than one plain call of a model that is held in memory."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import onnx
from onnx import numpy_helper

from opconform.generator.spec.definitions import definitions
from opconform.harness import runner
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.limits import WorkerLimits
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.profiles import load_profile

X, W = np.array([1, 2, 3], np.float32), np.array([10, 20, 40], np.float32)


def parsed(graph):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 17, "local" : 1]>\n{graph}')


def case_of(model, feeds, **facts):
    case = graph_case(parsed(model) if isinstance(model, str) else model, feeds, definitions())
    return replace(case, facts=replace(case.facts, **facts))


def negations(*numbers, runs=1):
    """The cases of one model, which negates a vector that is filled with each of the numbers."""
    cases = [case_of("g (float[3] x) => (float[3] y) { y = Neg(x) }", {"x": X * 0 + n}, runs=runs) for n in numbers]
    return [replace(case, facts=cases[0].facts) for case in cases]


def subtraction(spelling):
    """x - w, where w has an initializer. Only `overridden` feeds w, with other values than that."""
    listed = ", float[3] w" if spelling in ("listed", "overridden") else ""
    model = parsed(f"g (float[3] x{listed}) => (float[3] y) {{ y = Sub(x, w) }}")
    fed = case_of(model, {"x": X, "w": -W}, spelling=spelling) if spelling == "overridden" else None
    model.graph.initializer.append(numpy_helper.from_array(W, "w"))
    return replace(fed, model=model.SerializeToString()) if fed else case_of(model, {"x": X}, spelling=spelling)


def verdicts(label, cases, **limits):
    with closing(Backend(str(label), WorkerLimits(**limits), 1)) as backend:
        return runner.run(cases, backend, load_profile("default"))
