"""What the tests of the report share: made-up results files, and the programs that they need."""

import json
import os
import shutil
import sysconfig

import pytest

from opconform.reporting.site.build import build_site

from support import synthetic_runs

NO_COVERAGE = {"onnx": "0", "counts": [], "without_spec": [], "missing": [], "explained": [], "out_of_scope": []}


def program(*names):
    """The path of the first of these programs that is installed.

    It may lie in this Python's environment, as deno does, which need not be activated. Without one the test is skipped,
    except under .ci/run.
    """
    path = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    if found := next(filter(None, (shutil.which(name, path=path) for name in names)), None):
        return found
    return (pytest.fail if os.environ.get("OPCONFORM_REQUIRE_TOOLS") else pytest.skip)(f"{names[0]} is not on PATH")


def verdict(id, outcome="pass", backend="a", **more):
    """A verdict with exactly this id. It has only the fields that every verdict has, unless more are given."""
    return synthetic_runs.verdict(id, outcome, backend, **more) | {"id": id}


def results(file, verdicts, version=None, **provenance):
    """Writes a results file whose first line has only the fields given. With `version`, it lists the backends."""
    if version:
        provenance["backends"] = [
            {"name": n, "version": version} for n in dict.fromkeys(v["backend"] for v in verdicts)
        ]
    file.write_text("".join(json.dumps(line) + "\n" for line in [{"format": 1, **provenance}, *verdicts]))
    return file


def build(out, *files, **options):
    """Builds a site without measuring the suite's coverage, which takes seconds."""
    return build_site(files, out, **{"coverage": lambda: NO_COVERAGE} | options)
