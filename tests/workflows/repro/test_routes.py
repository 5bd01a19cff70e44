"""How a script reaches its runtime, and what travels with it in the folder."""

import shutil
import sys
from contextlib import closing

import pytest

from opconform.harness.execution.limits import WorkerLimits
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.workflows.repro.under_test import Failure, ReproBackend
from opconform.workflows.repro.write.folder import fill
from opconform.workflows.repro.write.routes import routes

from support.reproducers import alone

pytestmark = pytest.mark.slow


def test_a_backend_and_the_neighbours_that_it_loads_travel_with_the_script(repro, write, tmp_path):
    write("work/acme/__init__.py", "")
    write("work/acme/kernels.py", "def neg(x):\n    raise KeyError('no')")
    write("work/acme/unused.py", "")
    write("work/.env", "KEY=secret")
    backend = write(
        "work/acme/mine.py",
        """
        from types import SimpleNamespace
        from onnx.backend.base import Backend

        class Npu(Backend):
            @classmethod
            def prepare(cls, model, device):
                from . import kernels
                return SimpleNamespace(run=kernels.neg)
        """,
    )
    said, out = repro("Neg-13/int32/ordinary", backend)
    assert "holds a copy of the backend's code" in said
    assert sorted(file.name for file in (out / "backend").rglob("*.*")) == ["__init__.py", "kernels.py", "mine.py"]
    for file in ("repro.py", "report.md"):
        assert not any(path in (out / file).read_text() for path in (str(tmp_path), sys.prefix, sys.base_prefix))
    shutil.rmtree(tmp_path / "work")
    status, output = alone(out.rename(tmp_path / "elsewhere"))
    assert (status, output.splitlines()[-1]) == (1, "FAULT: it raised KeyError")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("open(os.path.dirname(__file__) + '/licence.key').close()", "it reads licence.key"),
        ("sys.path.append({far!r}); import far", "it uses far.py"),
    ],
)
def test_a_backend_that_needs_this_machine_does_not_claim_to_stand_alone(repro, faulty, write, line, why):
    write("work/licence.key", "secret")
    said, out = repro("Not-1/bool/ordinary", faulty(line.format(far=str(write("lib/far.py", "").parent)) + "\n1 / 0"))
    assert "warning" not in said
    assert f"not standalone: it loads the backend through opconform, as {why}" in said
    assert "does not stand alone" in (out / "report.md").read_text()
    assert not (out / "backend").exists()


def test_an_adapter_class_cannot_stand_alone(repro, write):
    backend = write(
        "mine.py",
        """
        from opconform.backends.adapter import Adapter

        class Mine(Adapter):
            options = {"sign": ("right", "wrong")}

            def compile(self, loaded):
                return lambda x: [-x[0] if self.settings["sign"] == "right" else x[0]]
        """,
    )
    said, out = repro("Neg-13/int32/ordinary", f"{backend}:sign=wrong")
    assert "the script is not standalone" in said
    assert "FAULT: wrong value in Y[0]: expected -1, got 1" in (out / "report.md").read_text()


@pytest.mark.parametrize(
    ("pattern", "kinds"),
    [
        ("Identity-16/bfloat16/specials", ["direct", "bundled"]),
        ("Identity-16/seq(string)/ordinary", ["direct", "bundled"]),
        ("Identity-16/optional(float32)/ordinary", ["bundled"]),
    ],
)
def test_each_route_to_onnxruntime_carries_a_right_answer(cases, onnxruntime, tmp_path, pattern, kinds):
    case = CaseMaker().make(cases(cases=[pattern])[0])
    passing = Failure(case, onnxruntime.verdict(case))
    found = list(routes(onnxruntime.backend, passing))
    assert [route.kind for route in found] == kinds
    fill(tmp_path, passing, found[0], onnxruntime)
    assert alone(tmp_path) == (0, "OK: the fault does not show\n")


@pytest.fixture(scope="module")
def onnxruntime():
    with closing(ReproBackend("onnxruntime:optimize=off", WorkerLimits(), load_profile("default"))) as under_test:
        yield under_test
