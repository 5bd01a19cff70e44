"""Results files made up for the tests of the report."""

import json

import synthetic_runs

NO_COVERAGE = {"onnx": "0", "counts": [], "without_spec": [], "missing": [], "explained": [], "out_of_scope": []}


def verdict(id, outcome="pass", backend="a", **more):
    """With only the fields that every verdict has, unless more are given."""
    return synthetic_runs.verdict(id, outcome, backend, **more) | {"id": id}


def results(file, verdicts, version=None, **provenance):
    if version:
        provenance["backends"] = [
            {"name": n, "version": version} for n in dict.fromkeys(v["backend"] for v in verdicts)
        ]
    file.write_text("".join(json.dumps(line) + "\n" for line in [{"format": 1, **provenance}, *verdicts]))
    return file
