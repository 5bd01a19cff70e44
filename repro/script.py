"""The script that shows a fault alone: writing it, and running it to see that it does."""

import importlib.metadata
import os
import re
import signal
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import jinja2
from onnx import helper

from opconform.backends import registry
from opconform.backends.adapter import Adapter
from opconform.harness import paths
from opconform.harness.dtypes import element, is_optional, is_sequence, numpy_dtype
from opconform.harness.interpreter import Interpreter
from opconform.harness.pool import Backend
from opconform.harness.process import Limits
from opconform.harness.verdict import Verdict
from opconform.repro.bundle import bundled, module_in_bundle

SCRIPT = "repro.py"
_WITHOUT_US = "import runpy, sys; sys.modules['opconform'] = None; runpy.run_path(sys.argv.pop(), run_name='__main__')"


@dataclass(frozen=True)
class Route:
    """One way for a script to reach the runtime."""

    kind: Literal["direct", "bundled", "suite"]
    code: str  # it defines `run(model, inputs)`
    files: dict[str, str] = field(default_factory=dict)


class Attempt(NamedTuple):
    shows_fault: bool
    status: int | None
    output: str


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(paths.TEMPLATES / "repro"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["literal"] = ascii
    return environment


def routes(backend: Backend, verdict: Verdict) -> Iterator[Route]:
    """The plainest first. A template declines a case that it cannot carry by rendering nothing."""
    options = {key: value for key, value in backend.options.items() if key != registry.PYTHON}
    adapter = registry.builtin_adapter(backend.name)
    facts = {"name": backend.name, "options": options, "carried": _carried(verdict), "folder": str(Path.cwd())}
    if adapter is None:
        file = str(Path(backend.name).resolve()) if backend.name.endswith(".py") else ""
        yield Route("direct", _render("prepare", **facts, file=file, entry=_entry_point(backend.name)))
        yield Route("suite", _render("suite", **facts, file=file))
        return
    settings = registry._settings(adapter, options)
    own = f"runtimes/{backend.name}"
    if f"{own}.py.j2" in templates().list_templates() and (code := _render(own, **facts, settings=settings)):
        yield Route("direct", code)
    yield _bundled(adapter, settings)


def _render(template: str, **facts: Any) -> str:
    return templates().get_template(f"{template}.py.j2").render(facts).strip()


def _bundled(adapter: type[Adapter], settings: dict[str, str]) -> Route:
    module = module_in_bundle(adapter.__module__)
    return Route(
        "bundled", _render("bundled", module=module, adapter=adapter, settings=settings), bundled(adapter.__module__)
    )


def _entry_point(name: str) -> importlib.metadata.EntryPoint | None:
    return next(iter(importlib.metadata.entry_points(group=registry.ENTRY_POINTS, name=name)), None)


def _carried(verdict: Verdict) -> set[str]:
    """What a binding has to take or return, besides tensors of numpy's own numbers."""
    trial = verdict.trial
    assert trial is not None
    found = set()
    values = [(feed.type, feed.value) for feed in trial.fed]
    for kind, value in (*values, *((trial.node.dtype(name), x) for name, x in trial.answer.assemble().items())):
        dtype = numpy_dtype(kind)
        traits = {
            "optional": is_optional(kind),
            "sequence": is_sequence(kind),
            "empty sequence": isinstance(value, list) and not value,
            "string": element(kind) == "string",
            "complex": dtype.kind == "c",
            "foreign": dtype.isbuiltin != 1,
            "packed": re.match(r"u?int[24]$|float[46]e", element(kind)),
        }
        found |= {trait for trait, holds in traits.items() if holds}
    return found


def script_text(route: Route, verdict: Verdict, backend: Backend, limits: Limits) -> str:
    trial = verdict.trial
    assert trial is not None
    outputs = trial.answer.outputs
    return (
        templates()
        .get_template("script.py.j2")
        .render(
            runtime=route.code,
            verdict=verdict,
            backend=backend,
            limits=limits,
            any_empty_shape=trial.answer.any_empty_shape,
            checker=trial.node.scenario.checker,
            objected=verdict.message.startswith("not a right answer"),
            adapted=route.kind != "direct",
            has_floats=any(x.value.dtype.kind in "fc" for x in outputs.values()),
            with_choices=[name for name, x in outputs.items() if x.alternatives and x.value.dtype.kind not in "fcO"],
            has_complex=any(x.dtype.kind == "c" for x in outputs.values()),
            has_strings=any(x.dtype.kind == "O" for x in outputs.values()),
            only_tensors=not _carried(verdict) & {"optional", "sequence"},
            grids={
                n: helper.np_dtype_to_tensor_dtype(x.grid) for n, x in outputs.items() if x.grid not in (None, x.dtype)
            },
            watched=verdict.outcome == "crash" and verdict.signal in ("", "SIGKILL"),
        )
    )


def attempt(folder: Path, route: Route, verdict: Verdict, backend: Backend, limits: Limits) -> Attempt:
    """Runs the script in the backend's interpreter, where the suite cannot be imported unless the route needs it."""
    interpreter = Interpreter(backend.options.get(registry.PYTHON))
    python = interpreter.command([])[0]
    words = [python, "-B", *([] if route.kind == "suite" else ["-c", _WITHOUT_US]), str(folder.resolve() / SCRIPT)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(words, **pipes, env=interpreter.environment(), start_new_session=True) as process:  # type: ignore[call-overload]
        try:
            output = process.communicate(timeout=limits.startup_seconds + 3 * limits.seconds)[0]
        except subprocess.TimeoutExpired:
            return Attempt(False, None, "the script did not end")
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    text = output.decode(errors="replace").strip()
    return Attempt(process.returncode != 0 and _shows(verdict, process.returncode, text), process.returncode, text)


def _shows(verdict: Verdict, status: int, output: str) -> bool:
    if verdict.outcome == "timeout":
        return "Timeout (" in output
    if verdict.outcome == "crash":
        return status < 0 or "FAULT: the process" in output
    if verdict.outcome == "fail":
        return f"FAULT: {' '.join(verdict.message.split()[:2]).rstrip(':')}" in output
    return f"FAULT: it raised {verdict.message.partition(':')[0]}" in output
