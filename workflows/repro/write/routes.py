"""The ways in which a reproducer's script can reach a runtime."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from opconform.backends import registry
from opconform.backends.labels import EXEC
from opconform.cases.dtypes import PACKED
from opconform.common.jinja import environment
from opconform.harness.execution.backend import Backend
from opconform.harness.runner import handling_for
from opconform.oracle.solution import Solution
from opconform.workflows.repro.under_test import Failure
from opconform.workflows.repro.write.bundle import bundled, module_in_bundle
from opconform.workflows.repro.write.copying import home_of

TEMPLATES = environment("repro", literal=ascii)


@dataclass(frozen=True)
class Route:
    """One way for a script to reach the runtime.

    A `direct` route calls a built-in backend's runtime in a few lines, and a `bundled` one calls a copy of our adapter.
    `runner` is such a copy that starts a user's program, and `prepare` calls a user's backend through ONNX's interface.
    Only `suite`, which imports opconform, cannot travel.
    """

    kind: Literal["direct", "bundled", "runner", "prepare", "suite"]
    code: str  # a direct route defines `prepare(model)`, and the others `load()` and `prepare(loaded, model)`
    files: dict[str, str] = field(default_factory=dict)  # that the code imports, by their paths in the folder
    root: Path | None = None  # the folder from which a user's own backend is copied


def routes(backend: Backend, failure: Failure) -> Iterator[Route]:
    """The routes that can carry the case, the plainest first. A runtime's template declines by rendering nothing."""
    options = {key: value for key, value in backend.options.items() if key != registry.PYTHON}
    external = handling_for(failure.case.facts).external_data
    carried = unusual_values(failure.case.solution)
    given = {"name": backend.name, "options": options, "carried": carried, "external": external}
    given["folder"] = str(Path.cwd())
    if (adapter := registry.builtin_adapter(backend.name)) is None:
        home, chosen = home_of(backend.name), options.get(registry.USE, "")
        members = [name for name in (*home.member.split("."), chosen) if name not in ("", "prepare")]
        code = _render("prepare", **given, home=home, members=members, at_load=failure.verdict.stage == "load")
        yield Route("prepare", code, root=home.root)
        yield Route("suite", _render("suite", **given))
        return
    options.pop(registry.USE, None)
    settings, own = registry.settings_for(adapter, options), f"runtimes/{backend.name}"
    if f"{own}.py.j2" in TEMPLATES.list_templates() and (code := _render(own, **given, settings=settings)):
        yield Route("direct", code)
    kind: Literal["runner", "bundled"] = "runner" if backend.name == EXEC else "bundled"
    code = _render(kind, **given, module=module_in_bundle(adapter.__module__), adapter=adapter, settings=settings)
    yield Route(kind, code, bundled(adapter.__module__))


def _render(template: str, **given: Any) -> str:
    return TEMPLATES.get_template(f"{template}.py.j2").render(given).strip()


def unusual_values(solution: Solution) -> set[str]:
    """The kinds of value that a runtime's binding has to take or return, besides tensors of numpy's own numbers."""
    values = [(feed.type, feed.value) for feed in solution.fed]
    values += [(solution.output_type(name), value) for name, value in solution.answer.assemble().items()]
    found = {"fed map"} if any(feed.type.holds_maps for feed in solution.fed) else set()
    for kind, value in values:
        traits = {
            "optional": kind.is_optional,
            "sequence": kind.is_sequence,
            "map": kind.holds_maps,
            "empty sequence": isinstance(value, list) and not value,
            "string": kind.tensor.dtype == "string",
            "complex": kind.numpy.kind == "c",
            "foreign": kind.numpy.isbuiltin != 1,
            "packed": kind.tensor.dtype in PACKED,
        }
        found |= {trait for trait, holds in traits.items() if holds}
    return found
