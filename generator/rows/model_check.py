"""Putting a row's model to onnx.checker, and deciding who is to blame if that rejects it."""

from dataclasses import replace

import numpy as np
import onnx
from onnx.shape_inference import InferenceError, infer_shapes

from opconform.cases.types import type_of_proto
from opconform.generator.spec.plan import ScenarioPlan
from opconform.oracle.model import build_model
from opconform.oracle.rows import RowSolution


def checker_objection(solution: RowSolution, plan: ScenarioPlan, *, may_fail: bool) -> str:
    """Why onnx.checker rejects the model, or nothing if it accepts it.

    Raises UserError where the spec or its reference is to blame for that, which they never are with `may_fail`.
    """
    _check_same_shapes(solution, plan)
    model_def, last_opset = solution.model_def, solution.model_def.operator.opsets[1]
    stamped = [solution]
    if model_def.scenario.calls and model_def.opset != last_opset:
        # --opset may stamp a later opset on the model, at which the operators in its body have changed.
        stamped.append(replace(solution, model_def=model_def.at_opset(last_opset)))
    for each in stamped:
        try:
            onnx.checker.check_model(build_model(each), full_check=True)
        except (onnx.checker.ValidationError, InferenceError, ValueError) as error:
            words = " ".join(str(error).split())
            if may_fail or _is_a_limit_of_inference(solution, words):
                return words
            if not (isinstance(error, InferenceError) and _passes_without_output_shapes(build_model(each))):
                raise plan.place.error(f"onnx.checker rejects the model of {model_def.id}: {words}") from None
            shapes = ", ".join(f"{list(e.value.shape)} for {name}" for name, e in solution.answer.outputs.items())
            raise plan.reference_place.error(
                f"the reference returned the wrong shape, {shapes} (computing {model_def.id}). "
                f"ONNX's inference says: {words.rpartition('Error] ')[2]}"
            ) from None
    return ""


def _is_a_limit_of_inference(solution: RowSolution, message: str) -> bool:
    """Whether ONNX's inference may have rejected a model that the operator's text allows.

    It counts some blank names as present. It rejects some values that the text leaves open, once it can see them in an
    initializer. And it reads some initializers in only one of their dtypes. Nothing but its message tells of the last.
    """
    row = solution.model_def.row
    return bool(row.blank or (row.constant and solution.answer.unspecified) or "ParseData type mismatch" in message)


def _passes_without_output_shapes(model: onnx.ModelProto) -> bool:
    """Whether the model is valid but for its outputs' shapes. Those are the reference's, which is then to blame."""
    for output in model.graph.output:
        if declared := type_of_proto(output.type):
            output.type.CopyFrom(declared.proto())
    try:
        infer_shapes(model, check_type=True, strict_mode=True)
    except InferenceError:
        return False
    return True


def _check_same_shapes(solution: RowSolution, plan: ScenarioPlan) -> None:
    """ONNX has no inference for a custom operator, so the `same_shape` of its spec stands in for that."""
    for output, like in plan.signature.same_shape.items():
        if output in solution.answer.outputs and isinstance(given := solution.inputs.get(like), np.ndarray):
            shape = solution.answer.outputs[output].value.shape
            if shape != given.shape:
                raise plan.reference_place.error(
                    f"the reference returned the shape {list(shape)} for {output}, "
                    f"and {like} has {list(given.shape)} (computing {solution.model_def.id})"
                )
