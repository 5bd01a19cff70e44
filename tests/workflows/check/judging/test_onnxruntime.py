"""Real faults of onnxruntime's optimiser inside larger graphs, and sound graphs that are hard to bound."""

import numpy as np
import onnx
import onnxruntime
import pytest

from opconform.workflows.check.intake.model import load_model

from support.user_models import normal, user_model

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def backend():
    return "onnxruntime"


# Each has its opset, the shape of x, the graph, and the nodes that its fault takes.
OPTIMISER_FAULTS = {
    "a quantized sum rounds ties after the zero point": (
        13,
        [64],
        """(float[64] y) <float s = {1.0}, float t = {2.0}, uint8 z = {0}, uint8 o = {1}, float k = {20.0}> {
            p = Abs(x) q = Mul(p, k) r = Sqrt(q) a = QuantizeLinear(q, s, z) b = QuantizeLinear(r, s, z)
            af = DequantizeLinear(a, s, z) bf = DequantizeLinear(b, s, z) c = Add(af, bf) d = QuantizeLinear(c, t, o)
            e = DequantizeLinear(d, t, o) y = Sin(e)
        }""",
        ["af", "bf", "c", "d"],
    ),
    "an omitted zero point becomes unsigned": (
        13,
        [4, 4],
        """(float[2, 8] y) <float s = {0.5}, int64[2] n = {2, 8}, float k = {9.0}> {
            p = Mul(x, k) r = Round(p) q = Cast <to = 3> (r) d = DequantizeLinear(q, s) e = Reshape(d, n)
            f = Tanh(e) y = Softmax(f)
        }""",
        ["d", "e"],
    ),
    "a reshape of dequantized int8 is refused": (
        21,
        [4, 4],
        """(float[2, 8] y) <float s = {0.5}, int8 z = {0}, int64[2] n = {2, 8}> {
            p = Sin(x) r = Add(p, x) q = QuantizeLinear(r, s, z) d = DequantizeLinear(q, s, z) e = Reshape(d, n)
            f = Tanh(e) y = Softmax(f)
        }""",
        ["d", "e"],
    ),
    "the bias of an integer product is scaled": (
        13,
        [2, 1],
        """(float[2, 2] y) <uint8[1, 2] b = {1, 2}, float[2] k = {2.0, 3.0}, float[2] c = {10.0, 20.0}> {
            s = Exp(x) t = Ceil(s) a = Cast <to = 2> (t)
            m = MatMulInteger(a, b) f = Cast <to = 1> (m) g = Mul(s, k) h = Mul(f, g) i = Add(h, c)
            j = Sqrt(i) y = Softmax(j)
        }""",
        ["m", "f", "g", "h", "i"],
    ),
    "a transpose moves through a resize and ignores its axes": (
        19,
        [1, 1, 2, 1],
        """(float[?, ?, ?, ?] y) <float[4] s = {1.0, 1.0, 2.0, 1.0}> {
            p = Sin(x) q = Add(p, x) t = Transpose <perm = [0, 3, 1, 2]> (q) u = Resize <axes = [0, 1, 3, 2]> (t, , s)
            v = Transpose <perm = [0, 2, 3, 1]> (u) w = Exp(v) y = Neg(w)
        }""",
        ["t", "u", "v"],
    ),
}


@pytest.mark.skipif(onnxruntime.__version__ != "1.32.0", reason="another version may not have these faults")
@pytest.mark.parametrize(("opset", "shape", "graph", "nodes"), OPTIMISER_FAULTS.values(), ids=OPTIMISER_FAULTS)
def test_a_fault_of_the_optimiser_is_found_inside_a_larger_graph(check, opset, shape, graph, nodes):
    outcome = check(f"g (float{shape} x) => {graph}", {"x": normal(*shape)}, opset=opset)
    assert [(fault.nodes, fault.record.get("blame")) for fault in outcome.faults] == [(nodes, "optimizer")]
    assert {node.state for node in outcome.nodes} == {"right"}


def test_a_wrong_kernel_is_told_from_the_optimiser(check):
    text = "g (int64[2] x, int64[2] e) => (int64[2] y) { a = Neg(x) b = Pow(a, e) y = Neg(b) }"
    outcome = check(text, {"x": np.array([-3, -7]), "e": np.array([39, 21])})
    assert [(fault.nodes, fault.record.get("blame")) for fault in outcome.faults] == [(["b"], "kernel")]


SOUND = {
    "cancelling": "a = Add(x, big) b = Sub(a, big) y = Div(b, x)",
    "a choice by a rounded number": "a = MatMul(x, w) b = MatMul(a, w) c = Greater(b, a) y = Where(c, big, x)",
    "half precision": "h = Cast <to = 10> (x) v = Cast <to = 10> (w) a = MatMul(h, v) b = Erf(a) c = Softmax(b) "
    "y = Cast <to = 1> (c)",
    "quantized on the fly": "q, s, z = DynamicQuantizeLinear(x) d = DequantizeLinear(q, s, z) m = MatMul(d, w) "
    "r, t, o = DynamicQuantizeLinear(m) y = DequantizeLinear(r, t, o)",
    "a root of zeros": "r = Relu(x) q = Mul(r, r) s = Sqrt(q) y = MatMul(s, w)",
}


@pytest.mark.parametrize("nodes", SOUND.values(), ids=SOUND)
def test_a_sound_graph_is_not_accused_and_its_values_are_compared(check, nodes):
    text = f"g (float[64, 64] x) => (float[64, 64] y) <float big = {{1000.0}}> {{ {nodes} }}"
    outcome = check(text, {"x": normal(64, 64)}, {"w": normal(64, 64, seed=1) / 8})
    assert outcome.is_green
    assert {node.state for node in outcome.nodes} == {"right"}
    assert outcome.whole.outputs[0].distance is not None


def test_an_old_opset_with_constant_nodes_and_computed_sizes_is_judged(check):
    text = """g (float[N, 6] x) => (float[N, 2, 3] y) {
        s = Shape(x) zero = Constant <value = int64 {0}> () n = Gather(s, zero) u = Unsqueeze <axes = [0]> (n)
        rest = Constant <value = int64[2] {2, 3}> () shape = Concat <axis = 0> (u, rest)
        r = Reshape(x, shape) c = Clip <min = -1.0, max = 1.0> (r) y = Softmax(c)
    }"""
    outcome = check(text, {"x": normal(5, 6)}, opset=9)
    assert outcome.is_green
    assert {node.state for node in outcome.nodes} == {"right"}


@pytest.mark.parametrize(
    ("nodes", "x"),
    [
        ("a = Exp(x) b = Mul(a, a) y = Div(b, a)", normal(4, 4) + 8),
        ("b = Mul(x, x) c = Mul(b, b) d = Div(c, b) y = Div(d, x)", normal(4, 4) / 1000),
    ],
    ids=["overflow", "underflow"],
)
def test_a_backend_may_keep_an_inner_value_in_a_wider_type(check, nodes, x):
    assert check(f"g (float16[4, 4] x) => (float16[4, 4] y) {{ {nodes} }}", {"x": x.astype(np.float16)}).is_green


def test_an_output_that_is_listed_twice_accuses_nobody(check):
    assert check("g (float[4] x) => (float[4] y, float[4] y) { y = Exp(x) }", {"x": normal(4)}).is_green


@pytest.mark.skipif(onnxruntime.__version__ != "1.32.0", reason="another version may not have this fault")
def test_external_data_is_read_by_the_runtime(run, tmp_path):
    path = user_model(tmp_path, "g (float[6] x) => (float[2, 3] y) { y = Reshape(x, n) }", {"n": np.array([2, 3])}).path
    onnx.save(onnx.load(path), path, save_as_external_data=True, size_threshold=0)
    (outcome,) = run.check(load_model(path), {"x": normal(6)})
    assert [node.state for node in outcome.nodes] == ["right"]
    assert "Cannot parse data from external tensors" in outcome.whole.reason
    assert not outcome.is_green
