"""Finding backends, and the built-in adapters on their real runtimes."""

import re

import pytest

from opconform.backends import registry
from opconform.backends.builtin.tvm_cuda import TvmCuda
from opconform.harness.execution.backend import parse_backend, start_backends
from opconform.harness.execution.process import Limits

CPU = ("onnxruntime", "reference", "tvm-llvm")
NEGATES = """
    import types
    __version__ = "4.2"
    def prepare(model, device):
        return types.SimpleNamespace(run=lambda inputs: [-inputs[0]])
    """
ONE_CASE = "--case=Neg-13/float32/ordinary"
no_gpu = pytest.mark.skipif(TvmCuda.hardware_present(), reason="this machine has a GPU")


def hidden(write, *runtimes):
    """An environment in which these runtimes are not installed."""
    for name in runtimes:
        file = write(f"hidden/{name}.py", f"raise ModuleNotFoundError('No module named {name}')")
    return {"PYTHONPATH": str(file.parent)}


@pytest.mark.parametrize(
    ("label", "parsed"),
    [
        ("reference", ("reference", {})),
        ("onnxruntime:optimize=off", ("onnxruntime", {"optimize": "off"})),
        ("tvm-cuda:arch=sm_90,share=off", ("tvm-cuda", {"arch": "sm_90", "share": "off"})),
        ("a:b/c.py:device=CUDA:1", ("a:b/c.py", {"device": "CUDA:1"})),
        ("a:b/c.py", ("a:b/c.py", {})),
    ],
)
def test_options_follow_a_colon(label, parsed):
    assert parse_backend(label) == parsed


def test_a_module_in_the_working_directory_is_a_backend(run, write):
    write("mine.py", NEGATES)
    done = run("--backend=mine", ONE_CASE)
    assert done.outcomes() == {"pass"}
    (backend,) = done.provenance["backends"]
    assert (backend["name"], backend["version"], backend["device"]) == ("mine", "4.2", "CPU")


def test_an_entry_point_registers_an_adapter(run, opconform, write):
    write("site/acme-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n")
    write("site/acme-1.0.dist-info/entry_points.txt", "[opconform.backends]\nacme-npu = acme:Npu\n")
    module = write(
        "site/acme.py",
        """
        from opconform.backends import Adapter, NotRun, Refusal
        class Npu(Adapter):
            version, device = "7.1", "NPU 0"
            refusals = [Refusal("KeyError", "no kernel")]
            def load(self, model):
                kind = model.graph.input[0].type.tensor_type.elem_type
                if kind != 1:
                    raise {11: KeyError("no kernel"), 10: NotRun("no way in"), 6: KeyError("oops")}[kind]
            def compile(self, loaded):
                return lambda inputs: [-inputs[0]]
        """,
    )
    env = {"PYTHONPATH": str(module.parent)}
    chosen = [f"--case=Neg-13/{dtype}/ordinary" for dtype in ("float32", "float64", "float16", "int32")]
    done = run("--backend=acme-npu", *chosen, env=env)
    assert [(v["outcome"], v["stage"]) for v in done.verdicts] == [
        ("pass", "compare"),
        ("unsupported", "load"),
        ("not_run", "load"),
        ("error", "load"),
    ]
    assert "7.1 on NPU 0" in opconform("backends", env=env).stdout


def test_a_missing_runtime_is_a_notice_by_default_and_an_error_by_name(run, opconform, write):
    env = hidden(write, "onnxruntime", "tvm")
    by_default = run("--case=Not-*", env=env)
    assert by_default.status == 0
    assert {v["backend"] for v in by_default.verdicts} == {"reference"}
    assert by_default.stdout.count("onnxruntime is left out") == by_default.stdout.count("tvm-llvm is left out") == 1
    by_name = run("--backend=tvm-llvm", "--case=Not-*", env=env)
    assert (by_name.status, by_name.provenance) == (2, None)
    assert "pip install apache-tvm" in by_name.stderr
    assert "pip install onnxruntime" in opconform("backends", env=env).stdout


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("x = 1", "neither a function `prepare"),
        ("import nowhere_at_all", "No module named 'nowhere_at_all'"),
        ("import os; os.abort()", "died of SIGABRT"),
    ],
)
def test_a_file_that_is_no_backend_says_why(run, write, source, words):
    done = run("--backend", write("b.py", source), ONE_CASE)
    assert done.status == 2
    assert words in done.stderr


@pytest.mark.parametrize("backend", CPU)
def test_every_dtype_reaches_the_runtime_and_comes_back_unchanged(run, backend):
    done = run("--backend", backend, "--dtype=ordinary", "--case=Concat-13/*/specials", "--opset=13")
    baseline = [v for v in done.verdicts if v["id"].count("/") == 2]
    assert len(baseline) == 12
    assert {v["outcome"] for v in baseline} == {"pass"}


@pytest.mark.parametrize("backend", CPU)
def test_each_refusal_in_a_table_is_drawn_by_its_example(run, backend):
    refusals = [refusal for refusal in registry.builtin_adapter(backend).refusals if refusal.message]
    assert all(refusal.example for refusal in refusals)
    if refusals:
        verdicts = {}
        for tier in ("standard", "full"):
            if missing := [f"--case={refusal.example}" for refusal in refusals if refusal.example not in verdicts]:
                verdicts |= {v["id"]: v for v in run("--backend", backend, "--tier", tier, *missing).verdicts}
        for refusal in refusals:
            assert verdicts[refusal.example]["outcome"] == "unsupported", refusal
            assert re.search(refusal.message, verdicts[refusal.example]["message"]), refusal


def compilations(done):
    return int(re.search(r"compilations\n.* (\d+)\n", done.stdout)[1])


def test_shared_compilations_change_no_verdict(run):
    chosen = ["--case=Mul-*/float32/B=*", "--case=IsInf-*/float32/detect_*", "--case=Clip-*/float32/limits/min=*"]
    shared, apart = (run("--backend", f"tvm-llvm:share={share}", *chosen) for share in ("on", "off"))

    def judged(done):
        return [(v["id"], v["outcome"], v.get("details")) for v in done.verdicts]

    assert judged(shared) == judged(apart)
    assert {"pass", "fail"} <= shared.outcomes()
    assert [done.provenance["backends"][0].get("route") for done in (shared, apart)] == ["shared kernels", None]


def test_tvm_s_internal_errors_are_not_refusals(run):
    outcomes = {
        "Clip-13/bfloat16/ordinary": "error",
        "Cast-13/bfloat16,int32/specials": "error",
        "Pow-15/bfloat16,bfloat16/ordinary": "error",
        "IsNaN-13/bfloat16/nan": "unsupported",
        "IsInf-20/bfloat16/specials": "unsupported",
        "Pow-15/int32,int32/simple": "unsupported",
    }
    done = run("--backend=tvm-llvm", *(f"--case={case}*" for case in outcomes))
    assert {v["id"].removesuffix(".defined"): v["outcome"] for v in done.verdicts} == outcomes


@pytest.mark.parametrize("share", ["on", "off"])
def test_a_constant_that_overruns_tvm_s_heap_never_passes(run, share):
    done = run(f"--backend=tvm-llvm:share={share}", "--case=Constant-25/float4e2m1", "--case=Constant-25/uint8")
    assert done.outcomes(lambda v: "float4" in v["id"]) == {"error"}
    assert "6 bytes into a float4_e2m1fn constant with room for 3" in str(done.verdicts)
    assert done.outcomes(lambda v: "uint8" in v["id"]) == {"pass"}


def test_an_output_that_tvm_never_writes_does_not_hold_an_earlier_answer(run):
    done = run("--backend=tvm-llvm", "--workers=1", "--case=MatMul-*/float32/empty")
    wrong = [verdict for verdict in done.required if verdict["outcome"] == "fail"]
    assert len(wrong) > 1
    assert len({value for v in wrong for each in v["sample"]["actual"].values() for value in each["values"]}) == 1


def test_a_model_is_compiled_once_for_all_its_inputs(run):
    done = run("--backend=onnxruntime", "--case=Neg-13/float64")
    assert len(done.verdicts) > 5
    assert compilations(done) == 1


@pytest.mark.parametrize(("share", "without_kernels"), [("on", "pass"), ("off", "not_run")])
def test_a_missing_c_compiler_is_not_blamed_on_tvm(run, share, without_kernels):
    chosen = ["--case=Add-14/float32/ordinary", "--case=Add-14/float32/constant=A,B/ordinary"]
    done = run(f"--backend=tvm-llvm:share={share}", *chosen, env={"PATH": "", "CC": "", "CXX": ""})
    assert [verdict["outcome"] for verdict in done.verdicts] == ["pass", without_kernels]


def test_cuda_compiles_without_a_gpu(run):
    chosen = ["Neg-13/float32/ordinary", "Conv-11/float32/ordinary", "Swish-24/float32/ordinary"]
    flags = ["--backend=tvm-cuda:arch=sm_90", *(f"--case={case}" for case in chosen)]
    for compiler in ("nvrtc", "nvcc"):
        done = run(*flags, env={"TVM_CUDA_COMPILE_MODE": compiler})
        if "TVM cannot compile CUDA here" not in done.stderr:
            break
    else:
        pytest.skip("the CUDA toolkit is not installed")
    assert {v["ops"][0]: (v["outcome"], v["stage"]) for v in done.verdicts} == {
        "Neg": ("not_run", "run"),
        "Conv": ("not_run", "run"),
        "Swish": ("unsupported", "load"),
    }
    assert compilations(done) == 2


@no_gpu
def test_cuda_by_name_without_a_gpu_is_an_error(run):
    done = run("--backend=tvm-cuda", ONE_CASE)
    assert done.status == 2
    assert "no CUDA device" in done.stderr


def test_a_default_run_mentions_a_gpu_that_it_leaves_idle(monkeypatch):
    monkeypatch.setattr(registry, "builtin_names", lambda: ["tvm-cuda"])
    monkeypatch.setattr(TvmCuda, "hardware_present", lambda: True)
    backends, (notice,) = start_backends((), Limits(), None)
    assert backends == []
    assert "--backend tvm-cuda" in notice
