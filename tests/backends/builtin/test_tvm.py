"""TVM's adapters in a run: their two routes, their refusals, and what is not blamed on TVM."""

import re

import pytest

from opconform.backends import registry
from opconform.backends.builtin.tvm_cuda import TvmCuda
from opconform.harness.execution.backend import start_backends
from opconform.harness.execution.limits import WorkerLimits

no_gpu = pytest.mark.skipif(TvmCuda.hardware_present(), reason="this machine has a GPU")


def compilations(done):
    return int(re.search(r"compilations\n.* (\d+)\n", done.stdout)[1])


@pytest.mark.slow
def test_shared_compilations_change_no_verdict(run):
    chosen = ["--case=Mul-*/float32/B=*", "--case=IsInf-*/float32/detect_*", "--case=Clip-*/float32/limits/min=*"]
    shared, apart = (run("--backend", f"tvm-llvm:share={share}", *chosen) for share in ("on", "off"))

    def judged(done):
        return [(v["id"], v["outcome"], v.get("details")) for v in done.verdicts]

    assert judged(shared) == judged(apart)
    assert {"pass", "fail"} <= shared.outcomes()
    assert [done.provenance["backends"][0].get("route") for done in (shared, apart)] == ["shared kernels", None]


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize("share", ["on", "off"])
def test_a_constant_that_overruns_tvm_s_heap_never_passes(run, share):
    done = run(f"--backend=tvm-llvm:share={share}", "--case=Constant-25/float4e2m1", "--case=Constant-25/uint8")
    assert done.outcomes(lambda v: "float4" in v["id"]) == {"error"}
    assert "6 bytes into a float4_e2m1fn constant with room for 3" in str(done.verdicts)
    assert done.outcomes(lambda v: "uint8" in v["id"]) == {"pass"}


@pytest.mark.slow
def test_an_output_that_tvm_never_writes_does_not_hold_an_earlier_answer(run):
    done = run("--backend=tvm-llvm", "--workers=1", "--case=MatMul-*/float32/empty")
    wrong = [verdict for verdict in done.required if verdict["outcome"] == "fail"]
    assert len(wrong) > 1
    assert len({value for v in wrong for each in v["sample"]["actual"].values() for value in each["values"]}) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("share", "without_kernels"), [("on", "pass"), ("off", "not_run")])
def test_a_missing_c_compiler_is_not_blamed_on_tvm(run, share, without_kernels):
    chosen = ["--case=Add-14/float32/ordinary", "--case=Add-14/float32/constant=A,B/ordinary"]
    done = run(f"--backend=tvm-llvm:share={share}", *chosen, env={"PATH": "", "CC": "", "CXX": ""})
    assert [verdict["outcome"] for verdict in done.verdicts] == ["pass", without_kernels]


@pytest.mark.slow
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


@pytest.mark.slow
@no_gpu
def test_cuda_by_name_without_a_gpu_is_an_error(run):
    done = run("--backend=tvm-cuda", "--case=Neg-13/float32/ordinary")
    assert done.status == 2
    assert "no CUDA device" in done.stderr


def test_a_default_run_mentions_a_gpu_that_it_leaves_idle(monkeypatch):
    monkeypatch.setattr(registry, "builtin_names", lambda: ["tvm-cuda"])
    monkeypatch.setattr(TvmCuda, "hardware_present", lambda: True)
    backends, (notice,) = start_backends((), WorkerLimits(), None)
    assert backends == []
    assert "--backend tvm-cuda" in notice
