"""What ONNX's own test runner and onnxruntime's onnx_test_runner can judge, and the files that tell them how."""

import json

import onnx

from opconform.cases.values import tensors
from opconform.harness.boards.description import inputs_of
from opconform.harness.boards.tolerance import SEVERAL_ANSWERS, TOO_LOOSE, NoTolerance, Tolerance, tolerance_for
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import Profile
from opconform.oracle.under_profile import proves_nothing

TEST_PREFIX = "test_"  # ONNX's runner refuses a folder with any other name


def runner_tolerance(case: ConcreteCase, profile: Profile) -> Tolerance:
    """The tolerance under which neither runner fails a right backend. Raises NoTolerance if there is none.

    The case is as `under_profile` gives it.
    """
    solution, answer = case.solution, case.solution.answer
    if case.facts.violation:
        raise NoTolerance("its input is invalid on purpose")
    if case.level == "advisory":
        raise NoTolerance("it is advisory")
    if solution.checker:
        raise NoTolerance("only a checker can judge it")
    if answer.open_sizes or (answer.any_empty_shape and any(not each.value.size for each in answer.outputs.values())):
        raise NoTolerance(SEVERAL_ANSWERS)
    if proves_nothing(case, profile):
        raise NoTolerance(TOO_LOOSE)
    if case.facts.spelling == "overridden":
        raise NoTolerance("it overrides an initializer")
    if answer.any_unit_axes:
        raise NoTolerance(SEVERAL_ANSWERS)
    if any(
        kind.holds_maps for kind in (*(feed.type for feed in solution.fed), *map(solution.output_type, answer.layout))
    ):
        raise NoTolerance("the runners cannot carry its maps")
    if not _are_values_carried(case):
        raise NoTolerance("the runners cannot carry its sequences or optionals")
    return tolerance_for(solution, profile.classes[solution.accuracy])


def tolerance_files(tolerance: Tolerance) -> dict[str, bytes]:
    """`data.json` for ONNX's runner, and `config.txt` for onnx_test_runner."""
    config = f"per_sample_tolerance: {tolerance.atol}\nrelative_per_sample_tolerance: {tolerance.rtol}\n"
    return {"data.json": json.dumps(tolerance._asdict()).encode() + b"\n", "config.txt": config.encode()}


def _are_values_carried(case: ConcreteCase) -> bool:
    """Whether both runners can read the case's values and compare them. Plain tensors always are.

    onnx_test_runner cannot make an empty sequence. ONNX's runner fails on an output that is an empty optional, and it
    walks along the first axis of each tensor of a sequence, which fails for a scalar and for a vector of strings. It
    also reads input N as the kind of value that graph input N is, even if an earlier input has an initializer.
    """
    fed, outputs = case.solution.fed, [*case.solution.answer.assemble().values()]
    if any(isinstance(value, list) and not value for value in (*case.solution.feeds, *outputs)):
        return False
    members = [x for value in outputs for x in tensors(value) if isinstance(value, list)]
    if any(value is None for value in outputs) or any(x.ndim < (2 if x.dtype == object else 1) for x in members):
        return False
    if not any(feed.type.is_sequence or feed.type.is_optional for feed in fed):
        return True
    declared = onnx.ModelProto.FromString(case.model).graph.input
    return all(name == each.name for (name, _, _), each in zip(inputs_of(case), declared, strict=False))
