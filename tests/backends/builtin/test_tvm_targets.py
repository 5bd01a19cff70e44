"""TVM's option `target=`, on this machine."""

import platform

import numpy as np
import onnx
import pytest

from opconform.backends import registry
from opconform.backends.adapter import NotRun, Unavailable
from opconform.backends.builtin._tvm import targets
from opconform.common import machine

pytest.importorskip("tvm")
pytestmark = pytest.mark.slow
ZEN = '{"kind":"llvm","mattr":["+avx2","+fma"],"mcpu":"znver3","mtriple":"x86_64-linux-gnu","num-cores":2}'
POWER = "llvm -mtriple=powerpc64le-linux-gnu"
MULTIPLY_ADD = "(float[64] a, float[64] b, float[64] c) => (float[64] y) {p = Mul(a, b) y = Add(p, c)}"


def compiled(adapter, text=MULTIPLY_ADD):
    return adapter.compile(adapter.load(onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 18]> g {text}')))


@pytest.mark.parametrize("text", [ZEN, " llvm  -mcpu=znver3 -mtriple=x86_64-linux-gnu -mattr=+avx2,+fma -num-cores=2"])
def test_both_forms_give_one_target(text):
    target = targets.parse_target(text)
    assert targets.describe(target) == ZEN
    assert {"sse2", "sse4_1", "avx2", "fma"} <= set(targets.instruction_sets(target))


def test_a_tag_is_spelled_out_and_a_device_gets_a_host():
    board = targets.parse_target("raspberry-pi/4b-aarch64")
    assert ('"mcpu":"cortex-a72"' in targets.describe(board), "sse2" in targets.instruction_sets(board)) == (
        True,
        False,
    )
    assert targets.parse_target("vulkan").host.kind.name == "llvm"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"target": "lvm"}, "target=lvm: .*lvm"),
        ({"target": '{"kind":"llvm"'}, "target="),
        ({"target": "llvm -mcpu=native"}, "LLVM knows no processor 'native'"),
        ({"target": "llvm -mattr=+avx9"}, r"cannot switch on \+avx9"),
        ({"target": "llvm -mtriple=nothing"}, "nothing"),
        ({"target": "llvm -colour=blue"}, "Unknown config option 'colour'"),
        ({"rpc": "board"}, "rpc=board: write it as HOST:PORT"),
        ({"tracker": "127.0.0.1:9"}, "tracker= needs key="),
        ({"rpc": "127.0.0.1:9", "tracker": "127.0.0.1:9"}, "not both"),
        ({"rpc": "127.0.0.1:9", "cc": "no-such-g++ -O2"}, r"there is no program no-such-g\+\+"),
        ({"rpc": "127.0.0.1:9", "threads": "1"}, "does not reach a board"),
        ({"key": "pi"}, "are for a board"),
    ],
)
def test_a_mistake_is_named_before_any_case(options, words):
    with pytest.raises(Unavailable, match=words):
        registry.create("tvm-llvm", options)


@pytest.mark.skipif(not {"avx2", "fma"} <= {*machine.features()}, reason="the target has to run here")
def test_the_target_decides_the_code_and_shares_no_kernel_with_another():
    """A fused multiply and add keeps the product's last bits, and the default target has no such instruction."""
    x = np.full(64, 1 + 2**-12, np.float32)
    plain, fused = (
        registry.create("tvm-llvm", {"optimize": "on", "target": each}) for each in ("", "llvm -mcpu=haswell")
    )
    answers = [compiled(each)([x, x, -np.ones_like(x)])[0][0] for each in (plain, fused, plain)]
    assert answers == [2**-11, 2**-11 + 2**-24, 2**-11]
    assert (fused.route, fused.variant) == ("", "")
    assert fused.device == 'CPU, for the target {"kind":"llvm","mcpu":"haswell"}'


@pytest.mark.parametrize(
    ("target", "why"),
    [(POWER, "and not powerpc64le-linux-gnu"), ("llvm -mattr=+xop,+avx512f", "processor lacks .*(xop|avx512f)")],
)
def test_code_that_this_machine_cannot_run_is_only_compiled(target, why):
    if "xop" in target and platform.machine() != "x86_64":
        pytest.skip("no x86 processor has both")
    adapter = registry.create("tvm-llvm", {"target": target})
    assert adapter.device.startswith("none (compiling for {")
    with pytest.raises(NotRun, match=f"it compiled; .*{why}"):
        compiled(adapter)([])


@pytest.mark.parametrize("option", ["target", "rpc", "tracker", "cc"])
def test_a_certificate_cannot_name_a_host_or_a_program(option):
    assert not registry.may_start_unasked("tvm-llvm", {option: "x"})
