"""`opconform repro` from an id to a folder, for each way in which a backend can fail."""

import numpy as np
import onnx
import pytest

from opconform.common.errors import UserError
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.settings import Settings
from opconform.workflows.repro.command import NoFault, reproduce_id
from opconform.workflows.repro.write.folder import check_unused

from support.reproducers import alone, tensor

pytestmark = pytest.mark.slow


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


@pytest.mark.parametrize(("does", "printed"), [("os.abort()", "Aborted"), ("y = [-y[0]]", "FAULT: wrong value")])
def test_a_fault_of_a_later_call_is_reproduced_with_the_calls_before_it(repro, faulty, cases, does, printed):
    first, second = cases(cases=["Neg-13/float32/*"])[:2]
    backend = faulty(f"model.calls = getattr(model, 'calls', 0) + 1\nif model.calls == 2: {does}")
    said, out = repro(second.id, backend)
    assert f"it passes alone, and fails after {first.id} on the same prepared model" in said
    assert "warning" not in said
    assert printed in (out / "report.md").read_text()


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
    said, out = repro("Not-1/bool/ordinary", faulty("time.sleep(600)"), limits=WorkerLimits(seconds=1))
    assert "to 1 input element: timeout" in said
    assert "warning" not in said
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


def test_a_refusal_inside_a_claim_is_reproduced(opconform, planted, write, tmp_path):
    write("claim.yaml", "operators: {Not: {opsets: 13}}")
    done = opconform("repro", "Not-1/bool/opset=13/ordinary", f"--backend={planted('lacks_not')}", "--claim=claim.yaml")
    assert done.status == 0
    assert "FAULT: it raised NotImplementedError" in next(tmp_path.glob("*/report.md")).read_text()


def test_a_script_that_only_prints_the_words_of_a_fault_does_not_show_it(repro, faulty):
    """The backend is wrong in a worker. In the script it raises, after it has printed what a wrong answer would."""
    in_script = "sys.argv[0].endswith('repro.py')"
    said, _ = repro("Not-1/bool/ordinary", faulty(f"if {in_script}: print('FAULT: wrong value'); 1 / 0\ny = [~y[0]]"))
    assert "warning: run alone, the script did not show this fault" in said


def test_a_file_that_appears_while_shrinking_is_not_replaced(faulty, write, tmp_path):
    settings = Settings([str(faulty("1 / 0"))])
    with pytest.raises(UserError, match="already in use"):
        reproduce_id("Not-1/bool/ordinary", settings, lambda _: write("out/report.md", "mine"), out=tmp_path / "out")
    assert [file.read_text() for file in (tmp_path / "out").iterdir()] == ["mine"]


def test_nothing_is_written_where_there_is_no_fault(opconform, repro, tmp_path):
    done = opconform("repro", "Neg-13/int32/specials", "--backend=reference")
    assert done.status == 1
    assert "is advisory, so no answer to it is a fault: ONNX does not say whether an integer overflow" in done.stdout
    for name, words in (("Neg-13/float32/ordinary", "passes"), ("Neg-13/bfloat16/ordinary", "outside a --claim")):
        with pytest.raises(NoFault, match=words):
            repro(name, "onnxruntime")
    assert list(tmp_path.iterdir()) == []


def test_a_script_knows_the_answer_that_a_checker_rejected(repro, faulty):
    said, out = repro("Bernoulli-15/float32,float32/ordinary", faulty("y = [np.full_like(y[0], 7)]"))
    assert "warning" not in said
    assert "FAULT: not a right answer" in (out / "report.md").read_text()


def test_a_fault_of_an_optimisers_second_round_stays_in_that_round(repro, planted):
    said, out = repro("Neg-13/float32/ordinary", f"{planted('optimizer')}:second=wrong")
    assert "to 1 input element: wrong value at 1 of 1 elements after a second rewrite" in said
    assert "warning" not in said
    assert "expected -1.0, got 1.0 after a second rewrite" in (out / "report.md").read_text()
