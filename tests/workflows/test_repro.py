"""`opconform repro`: a small case, a script that stands alone, and a report."""

import runpy
import shutil
import subprocess
import sys
from contextlib import closing

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.common.errors import UserError
from opconform.harness import runner
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.process import Limits
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import compare
from opconform.oracle.model import build_model
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import concrete
from opconform.oracle.rows import make_trial
from opconform.workflows.repro.finding import find_case
from opconform.workflows.repro.reproduce import NoFault, reproduce
from opconform.workflows.repro.shrink import cuttable_axes
from opconform.workflows.repro.shrink.draft import Draft
from opconform.workflows.repro.shrink.search import Shrinker
from opconform.workflows.repro.subject import Subject
from opconform.workflows.repro.symptom import is_same_fault
from opconform.workflows.repro.write.bounds import bounds_of
from opconform.workflows.repro.write.folder import check_unused, fill
from opconform.workflows.repro.write.script import Route, routes, script_text

DEFAULT = load_profile("default")
WITHOUT_US = "import runpy, sys; sys.modules['opconform'] = None; runpy.run_path(sys.argv.pop(1), run_name='__main__')"


def alone(folder, *words):
    """The script, where the suite cannot be imported."""
    command = [sys.executable, "-B", "-c", WITHOUT_US, folder / "repro.py", *words]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def tensor(folder, name):
    return numpy_helper.to_array(onnx.load_tensor(folder / "test_data_set_0" / f"{name}.pb"))


@pytest.fixture
def repro(tmp_path):
    def call(name, label, limits=Limits()):  # noqa: B008
        with closing(Backend(str(label), limits)) as backend, closing(Subject(backend, DEFAULT)) as subject:
            return "\n".join(reproduce(*find_case(name, ()), subject, tmp_path / "out", limits, 120)), tmp_path / "out"

    return call


@pytest.fixture
def faulty(write, planted):
    """onnx.reference behind `prepare`, with some lines that run on the inputs `x` and the outputs `y`."""

    def call(lines):
        body = "\n    ".join(lines.splitlines())
        write("work/honest.py", planted("honest").read_text())
        return write(
            "work/faulty.py",
            "import os, sys, time\nimport numpy as np\nfrom honest import backend\n"
            f"def run(model, x):\n    y = model.evaluate(x)\n    {body}\n    return y\nprepare = backend(run)\n",
        )

    return call


def test_a_fault_of_tvm_becomes_a_report(opconform, tmp_path):
    done = opconform("repro", "IsInf-20/float32/detect_negative=0/opset=21/specials", "--backend=tvm-llvm")
    assert done.status == 0
    assert "shrunk from 667 input elements to 1 input element" in done.stdout
    (folder,) = tmp_path.glob("repro_IsInf-20_*")
    assert [tensor(folder, name).tolist() for name in ("input_0", "output_0", "actual_0")] == [
        [-np.inf],
        [False],
        [True],
    ]
    assert "opconform" not in (folder / "repro.py").read_text()
    report = (folder / "report.md").read_text()
    assert report.startswith("# IsInf on float32 gives a wrong answer (opset 21)")
    for words in ("X: float32[1] = [-inf]", "#isinf-20", "Now it prints", "FAULT: wrong value in Y[0]: expected False"):
        assert words in report
    assert str(tmp_path) not in report


def test_the_script_fails_until_the_backend_is_mended(repro, faulty):
    backend = faulty("y = [np.where(x[0] > 3, y[0] * np.float32(1.001), y[0])]")
    _, out = repro("Exp-13/float32/ordinary", backend)
    assert tensor(out, "input_0").tolist() == [4]
    status, output = alone(out)
    assert (status, output[:26]) == (1, "FAULT: wrong value in outp")
    faulty("y = [np.nextafter(y[0], np.float32(0))]")
    assert alone(out, backend.parent) == (0, "OK: the fault does not show\n")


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


@pytest.mark.parametrize(("does", "printed"), [("os.abort()", "Aborted"), ("y = [-y[0]]", "FAULT: wrong value")])
def test_a_fault_of_a_later_call_is_reproduced_with_the_calls_before_it(repro, faulty, cases, does, printed):
    first, second = cases(cases=["Neg-13/float32/*"])[:2]
    backend = faulty(f"model.calls = getattr(model, 'calls', 0) + 1\nif model.calls == 2: {does}")
    said, out = repro(second.id, backend)
    assert f"it passes alone, and fails after {first.id} on the same prepared model" in said
    assert "warning" not in said
    assert printed in (out / "report.md").read_text()


def test_a_file_that_appears_while_shrinking_is_not_replaced(faulty, write, tmp_path):
    with closing(Backend(str(faulty("1 / 0")), Limits())) as backend:
        found = find_case("Not-1/bool/ordinary", ())
        steps = reproduce(*found, Subject(backend, DEFAULT), tmp_path / "out", Limits(), 0)
        next(steps)
        mine = write("out/report.md", "mine")
        with pytest.raises(UserError, match="already in use"):
            list(steps)
    assert [file.read_text() for file in mine.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("lines", "words", "printed"),
    [
        ("if x[0].size > 4: os.abort()", "to 5 input elements: crash at run: the worker died of SIGABRT", "Aborted"),
        ("os._exit(0)", "to 1 input element: crash at run", "FAULT: the process ended with status 0"),
        (
            "if x[0].size > 2: raise KeyError(f'size {x[0].size}')\nraise KeyError('another fault')",
            "to 3 input elements: error at run: KeyError: 'size 3'",
            "FAULT: it raised KeyError",
        ),
    ],
)
def test_a_crash_or_an_error_stays_the_same_one(repro, faulty, lines, words, printed):
    said, out = repro("Neg-13/float32/X:1031/ordinary", faulty(lines))
    assert words in said
    assert "warning" not in said
    assert printed in (out / "report.md").read_text()


def test_a_hang_is_shrunk_and_its_script_ends(repro, faulty):
    said, out = repro("Not-1/bool/ordinary", faulty("time.sleep(600)"), Limits(seconds=1))
    assert "to 1 input element: timeout" in said
    assert "Timeout (0:00:01)" in (out / "report.md").read_text()


def test_a_pattern_loses_the_nodes_that_play_no_part(repro, faulty):
    backend = faulty("if any(n.op_type == 'Erf' for n in model.proto.graph.node): raise ValueError('no')")
    said, out = repro("pattern.bias_gelu_erf-17/float32/ordinary", backend)
    assert "to 1 node and 1 input element" in said
    assert [node.op_type for node in onnx.load(out / "model.onnx").graph.node] == ["Erf"]


def test_an_optimisers_fault_keeps_the_nodes_that_are_fused(repro):
    said, out = repro("pattern.relu_clip-17/float64/ordinary", "onnxruntime")
    assert "to 2 nodes and 3 input elements: error at compile" in said
    assert "does not show with the optimiser off" in (out / "report.md").read_text()
    with pytest.raises(UserError, match="already in use"):
        check_unused(out)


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


def test_nothing_is_written_where_there_is_no_fault(opconform, onnxruntime, tmp_path):
    done = opconform("repro", "Neg-13/int32/specials", "--backend=reference")
    assert done.status == 1
    assert "is advisory, so no answer to it is a fault: ONNX does not say whether an integer overflow" in done.stdout
    for name, words in (("Neg-13/float32/ordinary", "passes"), ("Neg-13/bfloat16/ordinary", "outside a --claim")):
        with pytest.raises(NoFault, match=words):
            next(reproduce(*find_case(name, ()), Subject(onnxruntime, DEFAULT), tmp_path / "out", Limits(), 1))
    assert list(tmp_path.iterdir()) == []


def test_a_refusal_inside_a_claim_is_reproduced(opconform, planted, write, tmp_path):
    write("claim.yaml", "operators: {Not: {opsets: 13}}")
    done = opconform("repro", "Not-1/bool/opset=13/ordinary", f"--backend={planted('lacks_not')}", "--claim=claim.yaml")
    assert done.status == 0
    assert "FAULT: it raised NotImplementedError" in next(tmp_path.glob("*/report.md")).read_text()


def test_an_id_is_found_in_the_full_tier_too(cases):
    name = "Not-1/bool/X:3x1031/ordinary"
    assert cases(cases=[name]) == []
    assert find_case(name, ())[0].id == name
    with pytest.raises(UserError, match="only the beginning of an id, such as Not-1/bool/ordinary"):
        find_case("Not-1/bool", ())
    with pytest.raises(UserError, match="no case has an id that begins with 'Nto-1'"):
        find_case("Nto-1/bool/ordinary", ())


class Lenient:
    """A subject that fails whatever it is given, so that the shrinker goes as far as it dares."""

    def verdict(self, case, trial):
        return Verdict(case, "any", "crash", "run", trial=trial)


@pytest.mark.parametrize(
    ("name", "shapes"),
    [
        ("Add-14/float32/ordinary", {"A": (1,), "B": (1,)}),
        ("Conv-22/float32/ordinary", {"X": (1, 1, 3, 2), "W": (1, 1, 3, 2)}),
        # The channels are tied to `group`, the gates to `hidden_size`, and a loop's state to what its body declares.
        ("Conv-22/float32/depthwise/ordinary", {"X": (1, 5, 3, 3), "W": (5, 1, 3, 3)}),
        ("GRU-22/float32/ordinary", {"X": (3, 1, 1), "W": (1, 12, 1), "R": (1, 12, 4)}),
        ("Loop-24/float32/branching/ordinary", {"M": (), "cond": (), "v_initial_0": (3,), "step": (3,)}),
        # No reference checks that output_shape has the channels of X.
        ("MaxUnpool-22/float32/larger_output_shape/ordinary", {"X": (1, 2, 1, 1), "I": (1, 2, 1, 1)}),
    ],
)
def test_only_axes_that_the_standard_leaves_open_are_cut(name, shapes):
    case, relatives = find_case(name, ())
    shrinker = Shrinker(Lenient().verdict(case, make_trial(case.model_def, case.values)), Lenient(), 120)
    shrinker.shrink(relatives)
    trial = shrinker.smallest.concrete.solution
    assert {name: trial.inputs[name].shape for name in shapes} == shapes
    assert not trial.answer.gaps
    onnx.checker.check_model(build_model(trial), full_check=True)


def test_the_axis_of_a_blocked_scale_is_never_cut(cases):
    case = next(c for c in cases(cases=["QuantizeLinear-21"]) if c.model_def.attributes.get("block_size", 0) > 1)
    draft = Draft.of(make_trial(case.model_def, case.values))
    blocked = case.model_def.attributes.get("axis", 1) % draft.arrays["x"].ndim
    assert all(axis.position != blocked for group in cuttable_axes.groups(draft) for axis in group)


def test_with_no_time_the_case_stays_as_it_is():
    case, relatives = find_case("Neg-13/float32/ordinary", ())
    shrinker = Shrinker(original := Lenient().verdict(case, make_trial(case.model_def, case.values)), Lenient(), 0)
    shrinker.shrink(relatives)
    assert (shrinker.smallest, shrinker.out_of_time) == (original, True)


def test_a_gross_fault_is_not_exchanged_for_another_kind():
    case, _ = find_case("Exp-13/float32/ordinary", ())
    trial = make_trial(case.model_def, case.values)
    right = trial.answer.outputs["output"]

    def verdict(y):
        outputs = {"": ("list", [("array", "float32", y.shape, y.astype(np.float32).tobytes())])}
        return runner.judge(concrete(case, trial), "any", Reply(None, "compare", outputs=outputs), DEFAULT)

    gross, marginal = (
        verdict(right.value * 2),
        verdict(right.value + 1.3 * DEFAULT.classes[case.model_def.accuracy].bound(right)),
    )
    assert marginal.outcome == "fail"
    assert is_same_fault(verdict(right.value * 3), gross)
    assert not is_same_fault(marginal, gross)
    assert not is_same_fault(verdict(right.value * np.nan), gross)


@pytest.fixture(scope="module")
def onnxruntime():
    with closing(Backend("onnxruntime:optimize=off", Limits())) as backend:
        yield backend


@pytest.mark.parametrize(
    "pattern",
    [
        "Exp-13/float16/specials",
        "Mul-14/float32/subnormals",
        "Div-14/float64/specials",
        "Neg-13/bfloat16/specials",
        "Softmax-13/float32/ordinary",
        "pattern.cast_round_trip-*/float32,float16/ordinary",
    ],
)
@pytest.mark.parametrize("profile", ["default", "strict"])
def test_the_script_has_the_suites_own_bound(cases, onnxruntime, tmp_path, pattern, profile):
    """Element by element, on values near each answer and on the special ones."""
    case = cases(cases=[pattern])[0]
    trial, accuracy = make_trial(case.model_def, case.values), load_profile(profile).classes[case.model_def.accuracy]
    ((name, expected),) = trial.answer.outputs.items()
    np.savez(tmp_path / "bounds.npz", **bounds_of(trial, accuracy))
    verdict = Verdict(case, "any", "fail", "compare", trial=trial)
    (tmp_path / "repro.py").write_text(script_text(Route("direct", ""), verdict, onnxruntime, Limits()))
    within_bound = runpy.run_path(str(tmp_path / "repro.py"))["within_bound"]
    with np.errstate(all="ignore"):
        near = [expected.array] + [expected.value + k * expected.ulp for k in (1, -1, 2, -3, 5, 9, -40, 4000)]
        tiny = 2.0**-130 if expected.dtype == np.float32 else 2.0**-20
        special = [np.full(expected.value.shape, x) for x in (0.0, -0.0, np.inf, -np.inf, np.nan, tiny, -tiny)]
        counts = []
        for got in (x.astype(expected.dtype) for x in (*near, *special)):
            right = within_bound(name, got)
            counts.append(right.sum())
            assert not compare(trial, [np.where(right, got, expected.array)], accuracy).problem
            wrong = f"wrong value at {right.size - right.sum()} of {right.size} elements"
            assert compare(trial, [got], accuracy).problem == ("" if right.all() else wrong)
    assert counts[0] == right.size > min(counts)


@pytest.mark.parametrize(
    ("pattern", "kinds"),
    [
        ("Identity-16/bfloat16/specials", ["direct", "bundled"]),
        ("Identity-16/seq(string)/ordinary", ["direct", "bundled"]),
        ("Identity-16/optional(float32)/ordinary", ["bundled"]),
    ],
)
def test_each_route_to_onnxruntime_carries_a_right_answer(cases, onnxruntime, tmp_path, pattern, kinds):
    case = cases(cases=[pattern])[0]
    subject = Subject(onnxruntime, DEFAULT)
    verdict = subject.verdict(case, make_trial(case.model_def, case.values))
    found = list(routes(onnxruntime, verdict))
    assert [route.kind for route in found] == kinds
    fill(tmp_path, verdict, found[0], subject, Limits())
    assert alone(tmp_path) == (0, "OK: the fault does not show\n")
