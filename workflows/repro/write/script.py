"""The script that shows a fault alone, and the ways in which it can reach a runtime."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

import jinja2
from onnx import helper

from opconform.backends import registry
from opconform.backends.adapter import Adapter
from opconform.backends.worker.poison import FRESH_BYTE
from opconform.cases.dtypes import element, is_optional, is_sequence, numpy_dtype
from opconform.common import paths
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.process import Limits
from opconform.harness.verdicts.verdict import Verdict
from opconform.workflows.repro.write.bundle import bundled, module_in_bundle
from opconform.workflows.repro.write.copying import home_of


@dataclass(frozen=True)
class Route:
    """One way for a script to reach the runtime. Only "suite" does not stand alone."""

    kind: Literal["direct", "bundled", "prepare", "suite"]
    code: str  # a direct route defines `run(model, inputs)`, and the others `load()` and `prepare(loaded, model)`
    files: dict[str, str] = field(default_factory=dict)
    root: Path | None = None  # from which a user's own backend is copied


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


def routes(backend: Backend, verdict: Verdict, *, repeats: bool = False) -> Iterator[Route]:
    """The plainest first. `repeats` says that the script has to call one prepared model several times.

    A template declines a case that it cannot carry by rendering nothing.
    """
    options = {key: value for key, value in backend.options.items() if key != registry.PYTHON}
    adapter = registry.builtin_adapter(backend.name)
    facts = {"name": backend.name, "options": options, "carried": _carried(verdict)}
    if adapter is None:
        home, chosen = home_of(backend.name), options.get(registry.USE, "")
        members = [name for name in (*home.member.split("."), chosen) if name not in ("", "prepare")]
        code = _render("prepare", **facts, home=home, members=members, at_load=verdict.stage == "load")
        yield Route("prepare", code, root=home.root)
        yield Route("suite", _render("suite", **facts, folder=str(Path.cwd())))
        return
    options.pop(registry.USE, None)
    settings = registry._settings(adapter, options)
    own = f"runtimes/{backend.name}"
    has_template = not repeats and f"{own}.py.j2" in templates().list_templates()
    if has_template and (code := _render(own, **facts, settings=settings)):
        yield Route("direct", code)
    yield _bundled(adapter, settings)


def _render(template: str, **facts: Any) -> str:
    return templates().get_template(f"{template}.py.j2").render(facts).strip()


def _bundled(adapter: type[Adapter], settings: dict[str, str]) -> Route:
    module = module_in_bundle(adapter.__module__)
    return Route(
        "bundled", _render("bundled", module=module, adapter=adapter, settings=settings), bundled(adapter.__module__)
    )


def _carried(verdict: Verdict) -> set[str]:
    """What a binding has to take or return, besides tensors of numpy's own numbers."""
    assert verdict.concrete is not None
    solution = verdict.concrete.solution
    found = set()
    values = [(feed.type, feed.value) for feed in solution.fed]
    for kind, value in (*values, *((solution.output_type(name), x) for name, x in solution.answer.assemble().items())):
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


def script_text(route: Route, verdict: Verdict, backend: Backend, limits: Limits, earlier: int = 0) -> str:
    """`earlier` is the number of calls that come before the case's own."""
    assert verdict.concrete is not None
    solution = verdict.concrete.solution
    outputs = solution.answer.outputs
    watched = verdict.outcome == "crash" and verdict.signal in ("", "SIGKILL")
    return (
        templates()
        .get_template("script.py.j2")
        .render(
            runtime=route.code,
            verdict=verdict,
            backend=backend,
            limits=limits,
            any_empty_shape=solution.answer.any_empty_shape,
            checker=solution.checker,
            objected=verdict.message.startswith("not a right answer"),
            adapted=route.kind in ("bundled", "suite"),
            has_floats=any(x.value.dtype.kind in "fc" for x in outputs.values()),
            with_choices=[name for name, x in outputs.items() if x.alternatives and x.value.dtype.kind not in "fcO"],
            has_complex=any(x.dtype.kind == "c" for x in outputs.values()),
            has_strings=any(x.dtype.kind == "O" for x in outputs.values()),
            only_tensors=not _carried(verdict) & {"optional", "sequence"},
            grids={
                n: helper.np_dtype_to_tensor_dtype(x.grid) for n, x in outputs.items() if x.grid not in (None, x.dtype)
            },
            watched=watched,
            poisoned=None if watched or verdict.outcome == "timeout" else FRESH_BYTE ^ 0xFF,
            loads=route.kind != "direct",
            earlier=earlier,
        )
    )
