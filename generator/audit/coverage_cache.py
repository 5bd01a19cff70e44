"""The standard tier's coverage as plain data. Measuring it takes seconds, so it is kept until its inputs change."""

import json
import os
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import onnx

from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.common.digests import digest_of_files, package_digest
from opconform.harness.suite import Suite

STATES = ("required", "advisory only", "explained", "missing")


def suite_coverage() -> dict[str, Any]:
    file = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "opconform" / "coverage.json"  # noqa: PTH111 - Path's raises where there is no home
    digest = _digest()
    with suppress(OSError, ValueError, KeyError, TypeError):
        kept: dict[str, Any] = json.loads(file.read_bytes())[digest]
        return kept
    measured = _measure()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({digest: measured}))
    return measured


def _digest() -> str:
    modules = digest_of_files((file.name, file) for file in paths.GENERATED.rglob("*.py"))
    return f"{onnx.__version__} {package_digest()} {modules}"


def _measure() -> dict[str, Any]:
    from opconform.generator.audit.coverage import KINDS, measure

    with closing(Suite(paths.GENERATED, Selection())) as suite:
        found = measure(suite.cases())
    return {
        "onnx": onnx.__version__,
        "counts": [[title, *(found.counts[kind, state] for state in STATES)] for kind, title in KINDS.items()],
        "without_spec": found.without_spec,
        "missing": found.missing,
        "explained": [[reason, items] for (_, reason), items in found.explained.items()],
        "out_of_scope": [[what, names] for what, names in found.out_of_scope.items()],
    }
