"""The script that shows a fault alone. It holds only the code that its own case needs."""

from onnx import helper

from opconform.backends.worker.poison import FRESH_BYTE
from opconform.harness.boards.model_names import ModelNames
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.runner import handling_for
from opconform.workflows.repro.under_test import Failure
from opconform.workflows.repro.write.routes import TEMPLATES, Route, unusual_values

_MORE_CALLS = 10  # times those of a repeated case, since a race between threads shows only in some


def script_text(route: Route, failure: Failure, limits: WorkerLimits) -> str:
    solution, verdict = failure.case.solution, failure.verdict
    in_model, handling = ModelNames.of(failure.case), handling_for(failure.case.facts)
    outputs = {in_model(name): expected for name, expected in solution.answer.outputs.items()}
    # A backend that ends its process, or is killed for its memory, cannot report that itself: a parent watches it.
    has_runner = route.kind == "runner"
    watched = verdict.outcome == "crash" and verdict.death.signal in ("", "SIGKILL") and not has_runner
    return TEMPLATES.get_template("script.py.j2").render(
        runtime=route.code,
        loads=route.kind != "direct",
        adapted=route.kind in ("bundled", "suite"),
        has_runner=has_runner,
        earlier=len(failure.earlier),
        calls=handling.runs * _MORE_CALLS if handling.runs > 1 else 1,
        handling=handling,
        verdict=verdict,
        limits=limits,
        watched=watched,
        poisoned=None if watched or has_runner or verdict.outcome == "timeout" else FRESH_BYTE ^ 0xFF,
        violation=failure.case.facts.violation,
        checker=solution.checker,
        rejected_by_checker=verdict.comparison.kind == "checker",
        any_empty_shape=solution.answer.any_empty_shape,
        any_unit_axes=solution.answer.any_unit_axes,
        only_tensors=unusual_values(solution).isdisjoint(["optional", "sequence", "map"]),
        has_maps="map" in unusual_values(solution),
        has_floats=any(x.value.dtype.kind in "fc" for x in outputs.values()),
        has_complex=any(x.dtype.kind == "c" for x in outputs.values()),
        has_strings=any(x.dtype.kind == "O" for x in outputs.values()),
        with_choices=[name for name, x in outputs.items() if x.alternatives and x.value.dtype.kind not in "fc"],
        grids={n: helper.np_dtype_to_tensor_dtype(x.grid) for n, x in outputs.items() if x.grid not in (None, x.dtype)},
    )
