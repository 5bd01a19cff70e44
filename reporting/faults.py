"""The manual's page of known faults, written from the expectations: `python -m opconform.reporting.faults FILE`."""

import sys
from pathlib import Path

import jinja2

from opconform.harness import paths
from opconform.harness.expectations import Expectation, load_expectations


def _operators(fault: Expectation) -> str:
    return ", ".join(dict.fromkeys(op for selector in fault.where for op in selector.op or ())) or "several"


def _cell(text: str) -> str:
    """Text that stays text in a Markdown table, code spans apart."""
    parts = " ".join(text.split()).split("`")
    parts[::2] = [part.replace("*", r"\*").replace("<", r"\<").replace("_", r"\_") for part in parts[::2]]
    return "`".join(parts).replace("|", r"\|")


def faults_page() -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(paths.TEMPLATES), undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    environment.filters.update(operators=_operators, cell=_cell)
    found = load_expectations([paths.EXPECTATIONS])
    backends = {name: sorted(found[name], key=lambda fault: (_operators(fault), fault.name)) for name in sorted(found)}
    return environment.get_template("faults.md.j2").render(backends=backends)


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(faults_page().encode())
