"""The bug report, for the tracker of whoever maintains the runtime."""

import importlib.metadata
import platform
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx

from opconform.backends.registry import PYTHON
from opconform.backends.worker.wire import unpack
from opconform.cases.dtypes import dtype_name
from opconform.cases.facts import Facts
from opconform.common import paths
from opconform.common.escaping import markdown_code
from opconform.common.machine import processor
from opconform.common.text import printable
from opconform.harness.execution.backend import Backend
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import number_text
from opconform.references.numbers import Array
from opconform.workflows.repro.subject import Subject
from opconform.workflows.repro.write.attempt import Attempt
from opconform.workflows.repro.write.copying import FOLDER
from opconform.workflows.repro.write.script import Route, templates

_VALUES, _LINES, _CHARACTERS = 24, 12, 400  # at most: of a tensor, of a log, and of a line
_HAPPENS = {
    "fail": "gives a wrong answer",
    "error": "raises an error",
    "unsupported": "refuses a model that is claimed",
    "crash": "crashes",
    "timeout": "hangs",
}


class Written(NamedTuple):
    """What a reproducer's folder holds."""

    verdict: Verdict
    route: Route
    attempt: Attempt
    obstacle: str  # why a user's backend could not be copied into it, if that is known
    earlier: int  # the calls that its script makes before the case's own

    @property
    def why_not_alone(self) -> str:
        return self.obstacle or "it cannot be called without opconform"


def report_text(original: Verdict, written: Written, subject: Subject, at: Path) -> str:
    verdict, route, attempt = written[:3]
    assert verdict.concrete is not None
    solution, facts = verdict.concrete.solution, verdict.case.facts
    got = unpack(verdict.got) if verdict.got else None
    actual = dict(zip(solution.answer.layout, got, strict=False)) if isinstance(got, list) else {}
    values = {"Inputs:": solution.inputs, "Expected outputs:": solution.answer.assemble(), "Actual outputs:": actual}
    what = verdict.message if verdict.outcome == "fail" else f"{verdict.outcome} at {verdict.stage}: {verdict.message}"
    dtypes = f" on {', '.join(dict.fromkeys(original.case.facts.dtypes))}" if original.case.facts.dtypes else ""
    environment = templates().overlay()
    environment.filters |= {"markdown_code": markdown_code, "fenced": _fenced}
    text = environment.get_template("report.md.j2").render(
        title=f"{' + '.join(facts.ops)}{dtypes} {_HAPPENS[verdict.outcome]} (opset {facts.opset})",
        happens=_HAPPENS[verdict.outcome],
        symptom="\n".join([what, *verdict.details, *verdict.stderr_excerpt]),
        model=_clipped(onnx.printer.to_text(onnx.ModelProto.FromString(verdict.concrete.model)).splitlines()),
        values=[(heading, list(_lines(each))) for heading, each in values.items()],
        links=_links(facts),
        checker=solution.checker,
        has_floats=any(each.value.dtype.kind in "fc" for each in solution.answer.outputs.values()),
        reason=" ".join(subject.profile.classes[solution.accuracy].reason.split()),
        printed=_clipped(_telling(attempt.output.splitlines())),
        platform=f"{platform.system()} {platform.machine()}, {processor()}",
        versions={name: importlib.metadata.version(name) for name in ("opconform", "onnx", "numpy")},
        id=original.case.id,
        shrunk=verdict is not original,
        verdict=verdict,
        backend=subject.backend,
        profile=subject.profile,
        route=route,
        attempt=attempt,
        written=written,
        name=Path(subject.backend.name).name,
        label=_label(subject.backend),
    )
    return _without_paths(text, at, route.root)


def _label(backend: Backend) -> str:
    """Without what says only where things lie on this machine."""
    options = ",".join(f"{key}={value}" for key, value in backend.options.items() if key != PYTHON)
    return f"{Path(backend.name).name}:{options}".removesuffix(":")


def _without_paths(text: str, folder: Path, root: Path | None) -> str:
    """Tracebacks and messages name the files of this machine."""
    text = re.sub(r"/[^\s\"'`]*/(site-packages|dist-packages|lib/python3\.\d+)/", ".../", text)
    own = [(folder.resolve(), ""), (root, f"{FOLDER}/"), (paths.ROOT, ".../")]
    for place, short in (*own, (Path.cwd(), "./"), (Path.home(), "~/")):
        if place is not None and place.name:
            text = re.sub(rf"(?<![\w./]){re.escape(str(place))}/", short, text)
    return text


def _fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([fence, printable(text, keep="\n"), fence])


def _telling(lines: list[str]) -> list[str]:
    """Python's account of a crash or a hang begins with the cause, and a traceback ends with it."""
    start = next((at for at, line in enumerate(lines) if line.startswith(("Fatal Python error", "Timeout ("))), None)
    return lines[-_LINES:] if start is None else lines[max(0, start - 3) : start + 5]


def _clipped(lines: list[str]) -> str:
    return "\n".join(line if len(line) <= _CHARACTERS else f"{line[:_CHARACTERS]} ..." for line in lines)


def _lines(values: Mapping[str, Any]) -> Iterator[str]:
    for name, value in values.items():
        if isinstance(value, np.ndarray):
            yield f"{name}: {dtype_name(value.dtype)}{list(value.shape)} = {_elements(value)}"
        elif isinstance(value, list) and value:
            yield from _lines({f"{name}[{position}]": item for position, item in enumerate(value)})
        else:
            yield f"{name}: {'an empty optional' if value is None else value or 'an empty sequence'}"


def _elements(x: Array) -> str:
    if x.size > _VALUES:
        return f"{', '.join(map(number_text, x.ravel()[:_VALUES]))}, ... ({x.size} in all)"
    return f"[{', '.join(_elements(x[row, ...]) for row in range(len(x)))}]" if x.ndim else number_text(x.flat[0])


def _links(facts: Facts) -> dict[str, str]:
    ops = [] if facts.domain else facts.ops
    versions = {op: onnx.defs.get_schema(op, facts.opset).since_version for op in ops}
    return {
        f"{op}-{version}": f"https://onnx.ai/onnx/operators/onnx__{op}.html#{op.lower()}-{version}"
        for op, version in versions.items()
    }
