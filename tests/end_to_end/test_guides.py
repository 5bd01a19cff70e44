"""The how-to pages work as they are written. tests/workflows/certify follows the one on certifying."""

import re
import shlex
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[2] / "docs"
CLAMP = """
import types
import numpy as np

def prepare(model, device):
    graph, node = model.graph, model.graph.node[0]
    if node.op_type != "Clamp" or graph.initializer or len(graph.input) + len(graph.output) != 2:
        raise NotImplementedError("anything but a lone Clamp of its input")
    factor = FACTOR
    return types.SimpleNamespace(run=lambda inputs: [np.asarray(np.clip(inputs[0] * factor, -1, 1))])
"""
NO_DOUBLES = """
prepare_any = prepare

def prepare(model, device):
    if any(each.type.tensor_type.elem_type == 11 for each in model.graph.input):
        raise RuntimeError("no kernel for float64")
    return prepare_any(model, device)
"""


@pytest.fixture
def follow(write, command):
    """Saves the files that a page shows, and runs those of its commands that have no placeholder."""

    def call(page):
        done = []
        for language, block in re.findall(r"```(\w+)\n(.*?)```", (DOCS / page).read_text(), re.S):
            if language != "sh":
                write(block.split()[1], block)
                continue
            for line in block.splitlines():
                words = shlex.split(line.replace("opconform ", "python -m opconform.cli "), comments=True)
                if words[:2] == ["python", "-m"]:
                    done.append(command(*words[2:]))
        return done

    return call


def test_a_first_result(follow, tmp_path):
    table, fault, report = follow("first-run.md")
    assert (table.status, fault.status, report.status) == (0, 0, 0)
    assert re.search(r"onnxruntime \S+ +[1-9]", table.stdout)
    assert "wrong value" in fault.stdout
    assert "known fault" in fault.stdout
    assert (tmp_path / "site" / "index.html").is_file()


def test_making_ci_green(follow, write, planted):
    write("mine.py", planted("isinf_ignores_detect").read_text() + NO_DOUBLES)
    write("honest.py", planted("honest").read_text())
    first, triage, proposal, baseline, green, explained, audit = follow("green-ci.md")
    assert first.status == 1
    assert re.search(r"1\. +\d+ x IsInf \[", triage.stdout)
    assert "1 entry makes refusals of" in proposal.stdout
    assert baseline.status == 0, baseline.output
    assert (green.status, "not yet explained" in green.stdout) == (0, True), green.output
    assert (explained.status, "not yet explained" in explained.stdout) == (0, False), explained.output
    assert audit.status == 0, audit.output


@pytest.mark.parametrize(("factor", "status"), [("node.attribute[0].f if node.attribute else 2.0", 0), ("2.0", 1)])
def test_adding_an_operator(follow, write, factor, status):
    write("mine.py", CLAMP.replace("FACTOR", factor))
    listed, ran = follow("adding-an-operator.md")
    assert "com.example.Clamp-1/float16/factor=-3/edges\trequired" in listed.stdout
    assert "com.example.Clamp-1/float32/nan\tadvisory" in listed.stdout
    assert ran.status == status, ran.output
