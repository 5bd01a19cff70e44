"""The bug report, for the tracker of whoever maintains the runtime."""

import importlib.metadata
import platform
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx

from opconform.backends.labels import EXEC
from opconform.backends.registry import PYTHON
from opconform.backends.worker.wire import unpack
from opconform.cases.dtypes import dtype_name
from opconform.cases.graphs import domain_of, inlined, opsets_of, qualified_op, with_inner_nodes
from opconform.cases.operators.schemas import schema_at, text_link
from opconform.cases.values import Map, named_tensors
from opconform.common import paths
from opconform.common.jinja import environment
from opconform.common.text import markdown, markdown_code, printable
from opconform.harness.boards.model_names import ModelNames
from opconform.harness.execution.backend import Backend
from opconform.harness.runner import handling_for
from opconform.oracle.compare import number_text
from opconform.references.numbers import Array
from opconform.workflows.repro.under_test import Failure, ReproBackend
from opconform.workflows.repro.write.attempt import Attempt
from opconform.workflows.repro.write.copying import FOLDER
from opconform.workflows.repro.write.routes import Route

_VALUES, _LINES, _CHARACTERS = 24, 12, 400  # at most: of a tensor, of a log, and of a line
_HAPPENS = {
    "fail": "gives a wrong answer",
    "error": "raises an error",
    "unsupported": "refuses a valid model",
    "crash": "crashes",
    "timeout": "hangs",
}


class Reproducer(NamedTuple):
    """What a reproducer's folder holds, and what its script did when it was run."""

    failure: Failure
    route: Route
    attempt: Attempt | None  # None if the script was not run
    obstacle: str  # why a user's backend could not be copied into it, if that is known

    @property
    def why_not_alone(self) -> str:
        return self.obstacle or "it cannot be called without opconform"


def report_text(original: Failure, reproducer: Reproducer, under_test: ReproBackend, folder: Path, source: str) -> str:
    """The report in Markdown. `original` is the case before it was shrunk, and `folder` is where the script ran."""
    case, verdict, solution = reproducer.failure.case, reproducer.failure.verdict, reproducer.failure.case.solution
    got = unpack(verdict.got) if verdict.got else None
    actual = dict(zip(case.output_names, got, strict=False)) if isinstance(got, list) else {}
    values = {"Inputs:": solution.inputs, "Expected outputs:": solution.answer.assemble(), "Actual outputs:": actual}
    in_model = ModelNames.of(case)
    renamed = {name: in_model(name) for name in (*solution.inputs, *case.output_names) if in_model(name) != name}
    what = verdict.message if verdict.outcome == "fail" else f"{verdict.outcome} at {verdict.stage}: {verdict.message}"
    happens = (
        "refuses a model that is claimed"
        if verdict.outcome == "unsupported" and verdict.standing.claimed
        else _HAPPENS[verdict.outcome]
    )
    if case.facts.violation:
        happens = "answers invalid input" if verdict.outcome == "fail" else f"{happens} on invalid input"
    types = (case if original.case.facts.is_graph else original.case).facts.dtypes  # an input may have been cut away
    dtypes = f" on {', '.join(dict.fromkeys(types))}" if types else ""
    backend = under_test.backend
    template = environment("repro", markdown=markdown, markdown_code=markdown_code, fenced=_fenced).get_template(
        "report.md.j2"
    )
    text = template.render(
        title=f"{' + '.join(case.facts.ops)}{dtypes} {happens} (opset {case.facts.opset})",
        happens=happens,
        source=source,
        violation=case.facts.violation,
        symptom="\n".join([what, *verdict.details, *verdict.death.stderr_excerpt]),
        model=_clipped(onnx.printer.to_text(onnx.ModelProto.FromString(case.model)).splitlines()),
        renamed=renamed if verdict.outcome == "fail" else {},  # the comparator's message has the spec's names
        values=[
            (heading, list(_lines({in_model(name): value for name, value in each.items()})))
            for heading, each in values.items()
        ],
        links=_links(onnx.ModelProto.FromString(case.model)),
        facts=case.facts,
        solution=solution,
        has_floats=any(each.value.dtype.kind in "fc" for each in solution.answer.outputs.values()),
        reason=" ".join(under_test.profile.classes[solution.accuracy].reason.split()),
        printed=_clipped(_telling(reproducer.attempt.output.splitlines())) if reproducer.attempt else "",
        platform=", ".join(filter(None, [f"{platform.system()} {platform.machine()}", backend.info.processor])),
        versions={name: importlib.metadata.version(name) for name in ("opconform", "onnx", "numpy")},
        id=original.case.id,
        shrunk=reproducer.failure is not original,
        handling=handling_for(case.facts),
        verdict=verdict,
        backend=backend,
        profile=under_test.profile,
        route=reproducer.route,
        reproducer=reproducer,
        name=backend.identity.device if backend.name == EXEC else Path(backend.name).name,
        label=_label(backend),
    )
    return _without_paths(text, folder, reproducer.route.root)


def _label(backend: Backend) -> str:
    """The backend's name and options, without the paths of this machine."""
    options = ",".join(f"{key}={value}" for key, value in backend.options.items() if key != PYTHON)
    return f"{Path(backend.name).name}:{options}".removesuffix(":")


def _without_paths(text: str, folder: Path, root: Path | None) -> str:
    """Shortens the paths in tracebacks and messages, so that the report tells a stranger nothing of this machine."""
    text = re.sub(r"/[^\s\"'`]*/(site-packages|dist-packages|lib/python3\.\d+)/", ".../", text)
    own = [(folder.resolve(), ""), (root, f"{FOLDER}/"), (paths.ROOT, ".../")]
    for place, short in (*own, (Path.cwd(), "./"), (Path.home(), "~/")):
        if place is not None and place.name:
            text = re.sub(rf"(?<![\w./]){re.escape(str(place))}/", short, text)
    return text


def _fenced(text: str) -> str:
    """The text as a block of code, in a fence that nothing inside it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([fence, printable(text, keep="\n"), fence])


def _telling(lines: list[str]) -> list[str]:
    """The lines that name the cause. Python's account of a crash or a hang begins with it, and a traceback ends so."""
    start = next((at for at, line in enumerate(lines) if line.startswith(("Fatal Python error", "Timeout ("))), None)
    return lines[-_LINES:] if start is None else lines[max(0, start - 3) : start + 5]


def _clipped(lines: list[str]) -> str:
    return "\n".join(line if len(line) <= _CHARACTERS else f"{line[:_CHARACTERS]} ..." for line in lines)


def _lines(values: Mapping[str, Any]) -> Iterator[str]:
    """A line for each tensor, with its type, its shape and its first elements."""
    for name, value in values.items():
        if isinstance(value, np.ndarray):
            yield f"{name}: {dtype_name(value.dtype)}{list(value.shape)} = {_elements(value)}"
        elif isinstance(value, Map):
            yield from _lines(dict(named_tensors(name, value)))
        elif isinstance(value, list) and value:
            yield from _lines({f"{name}[{position}]": item for position, item in enumerate(value)})
        else:
            yield f"{name}: {'an empty optional' if value is None else value or 'an empty sequence'}"


def _elements(x: Array) -> str:
    if x.size > _VALUES:
        return f"{', '.join(map(number_text, x.ravel()[:_VALUES]))}, ... ({x.size} in all)"
    return f"[{', '.join(_elements(x[row, ...]) for row in range(len(x)))}]" if x.ndim else number_text(x.flat[0])


def _links(model: onnx.ModelProto) -> dict[str, str]:
    """The address of the text of each of the model's operators that ONNX defines."""
    model, links = inlined(model), {}
    for node in with_inner_nodes(model.graph.node):
        domain = domain_of(node)
        if schema := schema_at(node.op_type, opsets_of(model).get(domain, 0), domain):
            links[f"{qualified_op(node)}-{schema.version}"] = text_link(node.op_type, schema.version, domain)
    return links
