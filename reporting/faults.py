"""The manual's page of known faults, written from the expectations: `python -m opconform.reporting.faults FILE`."""

import sys
from dataclasses import dataclass, field
from pathlib import Path

from opconform.common import paths
from opconform.common.jinja import environment
from opconform.common.yamlio import load, yaml_files
from opconform.harness.verdicts.known_faults import Expectation, ExpectationsFile


@dataclass
class _BackendFaults:
    """The known faults of one built-in backend."""

    own: list[Expectation] = field(default_factory=list)
    shared: dict[str, list[str]] = field(default_factory=dict)  # names, by the backend that describes them


def _operators(fault: Expectation) -> str:
    """The operators that the fault's selectors name."""
    return ", ".join(dict.fromkeys(op for selector in fault.where for op in selector.op or ())) or "several"


def _needs(fault: Expectation) -> str:
    """What a run needs to show the fault, in brackets. Empty if any run does."""
    needs = ["full tier"] if fault.tier == "full" else []
    needs += ["invalid input"] if any(selector.is_of_invalid_input for selector in fault.where) else []
    if fault.processor:
        needs += [f"with {name}" for name in fault.processor.has] + [f"no {name}" for name in fault.processor.lacks]
    needs += [f"{name} {versions}" for name, versions in fault.libraries.items()]
    return f" ({_cell(', '.join(needs))})" if needs else ""


def _cell(text: str) -> str:
    """Escapes a text for a cell of a Markdown table. What it has in backticks stays code."""
    parts = " ".join(text.split()).split("`")
    parts[::2] = [part.replace("*", r"\*").replace("<", r"\<").replace("_", r"\_") for part in parts[::2]]
    return "`".join(parts).replace("|", r"\|")


def _backends() -> dict[str, _BackendFaults]:
    found: dict[str, _BackendFaults] = {}
    for file in yaml_files(paths.EXPECTATIONS):
        document = load(file, ExpectationsFile)
        backend = found.setdefault(document.backend, _BackendFaults())
        backend.own = sorted([*backend.own, *document.faults], key=lambda fault: (_operators(fault), fault.name))
        for other, names in document.shared_with.items():
            backend.shared[other] = sorted([*backend.shared.get(other, ()), *names])
    return dict(sorted(found.items()))


def faults_page() -> str:
    """The text of docs/faults.md."""
    template = environment(operators=_operators, needs=_needs, cell=_cell).get_template("faults.md.j2")
    return template.render(backends=_backends())


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(faults_page().encode())
