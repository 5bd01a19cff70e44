"""Fixtures that render a user's spec and read its cases back."""

import json

import pytest

from opconform.generator.generate import render_into
from opconform.generator.index import cases_in


@pytest.fixture
def expanded(write, tmp_path):
    """The cases of one spec, by id, read back from its rendered module."""

    def call(spec, python=None):
        write("specs/spec.yaml", spec)
        if python:
            write("specs/mine.py", python)
        render_into(tmp_path / "out", specs=[tmp_path / "specs"], builtin=False)
        return {case.id: case for module in (tmp_path / "out").rglob("test_*.py") for case in cases_in(module)}

    return call


@pytest.fixture
def pattern(expanded):
    """The cases of a user's pattern, by the part of their id that follows its name and opset."""

    def call(graph, inputs, more="types: {T: [float32]}"):
        found = expanded(f"pattern: p\ngraph: {json.dumps(graph)}\ninputs: {inputs}\n{more}")
        return {"/".join([*case_id.details, case_id.values]): case for case_id, case in found.items()}

    return call
