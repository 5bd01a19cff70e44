"""Simulated narrow devices under each profile. benchmarks/narrow_hardware.py does the same for every operator."""

import json
import re

import onnx
import pytest

from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.under_profile import under_profile

from support import narrow_device
from support.checking import call
from support.reproducers import alone

pytestmark = pytest.mark.slow

DEVICE = narrow_device.__file__
FP16, BF16 = f"{DEVICE}:type=float16,rounds=nodes", f"{DEVICE}:type=bfloat16,rounds=nodes"
PRODUCTS = ["MatMul-13/float32/ordinary", "Conv-22/float32/ordinary", "LSTM-22/float32/ordinary"]
COMPUTING = [*PRODUCTS, "Add-14/float32/ordinary", "Softmax-13/float32/ordinary", "Tanh-13/float32/ordinary"]
OTHERS = [f"{head}/float32/*" for head in ("Floor-13", "Greater-13", "Reciprocal-13", "pattern.post_norm_block-20")]
HIGH_NEG = """
from types import SimpleNamespace

def prepare(model, device):
    return SimpleNamespace(run=lambda inputs: [(-1.02 * inputs[0]).astype("float16").astype("float32")])
"""


@pytest.fixture(scope="module")
def failing(cases):
    """The ids of the demanded cases that a device gets wrong, in this process."""
    chosen = [case for case in cases(cases=COMPUTING + OTHERS) if case.id.count("/") == 2]
    made = [CaseMaker().make(case) for case in chosen if case.level == "required"]
    assert {case.id for case in made} >= {*COMPUTING}

    def ids(name, **settings):
        device, profile, found = narrow_device.NarrowDevice(settings), load_profile(name), set()
        for case in (under_profile(each, profile) for each in made):
            if case.level == "required":
                got = device.compile(onnx.ModelProto.FromString(case.model))(case.solution.feeds)
                if compare(case.solution, got, profile.classes[case.solution.accuracy]).kind:
                    found.add(case.id)
        return found

    return ids


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(
    ("profile", "settings"),
    [
        ("tf32", {"type": "tf32", "rounds": "products", "mode": "truncate"}),
        ("fp16", {"type": "float16", "rounds": "ends", "mode": "truncate"}),
        ("fp16", {"type": "float16", "rounds": "nodes", "sums": "narrow"}),
        ("fp16", {"type": "float16", "rounds": "kernels"}),
        ("fp16", {"rounds": "nothing"}),
        ("bf16", {"type": "bfloat16", "rounds": "nodes", "sums": "narrow", "mode": "truncate"}),
    ],
)
def test_a_sound_device_passes_its_profile(failing, profile, settings):
    assert failing(profile, **settings) == set()


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(
    ("profile", "settings", "caught"),
    [
        ("default", {"type": "tf32", "rounds": "products"}, PRODUCTS[:2]),
        ("tf32", {"type": "bfloat16", "rounds": "products"}, PRODUCTS[:1]),
        ("tf32", {"type": "float16"}, COMPUTING[3:]),
        ("fp16", {"type": "bfloat16"}, COMPUTING[3:4]),
        ("fp16", {"rounds": "nothing", "high": "0.02"}, [PRODUCTS[0], COMPUTING[3], COMPUTING[5]]),
        ("bf16", {"type": "6_bits"}, COMPUTING[3:4]),
    ],
)
def test_a_narrower_or_a_wrong_device_fails(failing, profile, settings, caught):
    assert failing(profile, **settings) >= {*caught}


def run(*words):
    ids = [f"{head}/float32/{values}" for head in ("Add-14", "Neg-13") for values in ("ordinary", "specials")]
    return call("run", *(f"--case={each}" for each in (*ids, PRODUCTS[0])), *words)


def test_a_run_names_the_profile_that_fits_and_no_other():
    tf32, high = f"{DEVICE}:type=tf32,rounds=products", f"{DEVICE}:rounds=nothing,high=0.02"
    said = run(*(f"--backend={each}" for each in (tf32, FP16, BF16, high)))
    advice = dict(re.findall(r"note: (\S+) seems to compute .* --profile (\w+) would fit", said.out))
    assert (said.status, advice) == (1, {tf32: "tf32", FP16: "fp16", BF16: "bf16"})
    assert f"note: {high}" not in said.out


def test_a_run_records_what_it_does_not_demand_and_resumes_so(tmp_path):
    words = ["--backend", FP16, "--profile=fp16", "--results", results := tmp_path / "r.jsonl"]
    first = run(*words)
    verdicts = {each["id"]: each for each in map(json.loads, results.read_text().splitlines()[1:])}
    assert (first.status, "the profile has made 2 verdicts advisory" in first.out) == (0, True)
    left_out = verdicts["Neg-13/float32/specials"]
    assert (left_out["level"], left_out["outcome"]) == ("advisory", "fail")
    assert left_out["note"] == "not demanded under the profile fp16: its input X leaves the range of float16"
    again = run(*words, "--resume")
    assert (again.status, "the profile has made 2 verdicts advisory" in again.out) == (0, True)


def test_a_reproducer_holds_the_narrow_bounds(tmp_path):
    (backend := tmp_path / "npu.py").write_text(HIGH_NEG)
    words = ["--backend", backend, "--profile=fp16", "--shrink-seconds=0", "--out", out := tmp_path / "repro"]
    assert "not demanded under the profile fp16" in "".join(call("repro", "Neg-13/float32/specials", *words)[1:])
    assert call("repro", "Neg-13/float32/ordinary", *words).status == 0
    assert alone(out)[0] == 1
    (copy,) = out.rglob("npu.py")
    copy.write_text(copy.read_text().replace("1.02", "1.0"))
    assert alone(out)[0] == 0
