"""The neighbours of a user's own operator."""

import numpy as np
import onnx
import pytest

from opconform.common.errors import UserError
from opconform.generator.generate import generate
from opconform.oracle.row_cases import CaseMaker

SCALED = """
op: Scaled
domain: com.example
versions: [3]
signature:
  inputs: {X: T}
  outputs: {Y: T}
  types: {T: [float32, float16]}
  attributes: {factor: {type: float, default: 2.0}}
  same_shape: {Y: X}
reference: mine.scaled
accuracy: arithmetic
inputs: {X: {shapes: any}}
values: [ordinary]
neighbours: true
"""
NEG = """
op: Neg
versions: [13]
reference: mine.negated
accuracy: exact
inputs: {X: {shape: [2, 3]}}
neighbours: true
"""
PYTHON = "def scaled(x, *, factor): return x * factor\ndef negated(x): return -x\n"

# onnx.reference, with the operator added. If FAULT holds, it takes a transposed operand as it lies in memory.
BACKEND = """
import types
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun

class Scaled(OpRun):
    op_domain = "com.example"

    def _run(self, x, factor=2.0):
        return ((x.ravel("K").reshape(x.shape) if FAULT else x) * x.dtype.type(factor),)

def prepare(model, device):
    model.opset_import[0].version = 19  # the first at which it has DequantizeLinear
    evaluator = ReferenceEvaluator(model, new_ops=[Scaled])
    return types.SimpleNamespace(run=lambda xs: evaluator.run(None, dict(zip(evaluator.input_names, xs))))
"""


def neighbours(cases):
    return {case.facts.scenario: CaseMaker().make(case) for case in cases.values() if "around_" in case.id}


def test_a_custom_operator_stands_between_standard_ones(expanded):
    case = neighbours(expanded(SCALED, PYTHON))["transposes"]
    model = onnx.ModelProto.FromString(case.model)
    assert case.id == "com.example.pattern.around_Scaled-3/float32/transposes/ordinary"
    assert [node.op_type for node in model.graph.node] == ["Transpose", "Scaled", "Transpose"]
    assert {each.domain: each.version for each in model.opset_import} == {"": 13, "com.example": 3}
    np.testing.assert_array_equal(*case.solution.answer.assemble().values(), 2 * case.solution.feeds[0])


def test_it_computes_in_float16_only_if_its_signature_says_so(expanded):
    case = neighbours(expanded(SCALED, PYTHON))["in_float16"]
    assert str(case.solution.model_def.type_of("Y")) == "float16"
    assert "in_float16" not in neighbours(expanded(SCALED.replace(", float16", ""), PYTHON))


@pytest.mark.parametrize("spec", [SCALED, NEG])
def test_only_a_spec_that_asks_for_neighbours_gets_them(expanded, spec):
    found = neighbours(expanded(spec, PYTHON))
    assert {"q_uint8_no_zero_point", "qdq_int8", "through_float16", "reshaped_inputs"} <= found.keys()
    assert not neighbours(expanded(spec.replace("neighbours: true", ""), PYTHON))


def test_a_reference_that_takes_only_the_specs_own_values_is_still_accepted(expanded):
    spec = SCALED.replace("{shapes: any}", "{shape: [2, 3], multiple_of: 1, supply: constant}")
    found = expanded(spec, "def scaled(x, *, factor):\n    assert (x % 1 == 0).all()\n    return x * factor\n")
    assert "com.example.Scaled-3/float32/ordinary" in found
    assert "qdq_int8" not in neighbours(found)


def test_a_pattern_with_the_name_of_the_neighbours_is_refused(write, tmp_path):
    write("specs/Neg.yaml", NEG)
    write("specs/mine.py", PYTHON)
    inputs = "{X: {shape: [2], dtypes: [float32]}}"
    write("specs/p.yaml", f"{{pattern: around_Neg, graph: 'a = Neg(X) Y = Floor(a)', inputs: {inputs}}}")
    with pytest.raises(UserError, match="around_Neg names both a pattern and an operator's neighbours"):
        generate(tmp_path / "out", specs=[tmp_path / "specs"], builtin=False)


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "failing"), [("False", set()), ("True", {"transposes"})])
def test_a_fault_that_needs_a_neighbour_is_caught(write, run, tmp_path, fault, failing):
    write("specs/Scaled.yaml", SCALED)
    write("specs/mine.py", PYTHON)
    backend = write("backend.py", BACKEND.replace("FAULT", fault))
    done = run("--specs", tmp_path / "specs", "--op", "Scaled", "--case", "*around_*", "--backend", backend)
    assert len(done.required) > 5
    assert {each["scenario"] for each in done.required if each["outcome"] != "pass"} == failing
