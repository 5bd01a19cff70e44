"""Faults that show only when two nodes run together, and the value between them is not an output."""

import itertools

import numpy as np
import pytest

from support.user_models import blamed, normal

pytestmark = pytest.mark.slow

NETWORK = """g (float[N, 32, 6, 6] x) => (float[N, 36, 36] y) <int64[3] shape = {0, 64, 36}, float tiny = {1e-5}> {
    [conv] c = Conv <pads = [1, 1, 1, 1]> (x, k)
    [relu] r = Relu(c)
    [reshape] f = Reshape(r, shape)
    [transpose] t = Transpose <perm = [0, 2, 1]> (f)
    [matmul] m = MatMul(t, w)
    [bias] a = Add(m, b)
    [mean] u = ReduceMean <axes = [-1]> (a)
    [centre] d = Sub(a, u)
    [square] q = Mul(d, d)
    [variance] v = ReduceMean <axes = [-1]> (q)
    [add] e = Add(v, tiny)
    [root] s = Sqrt(e)
    [divide] n = Div(d, s)
    [scores] o = MatMul(n, z)
    [softmax] y = Softmax(o)
}"""
WEIGHTS = {"k": normal(64, 32, 3, 3) / 17, "w": normal(64, 512) / 8, "b": normal(512), "z": normal(512, 36) / 22}
FEEDS = {"x": normal(1, 32, 6, 6)}
EDGES = [
    *itertools.pairwise(["conv", "relu", "reshape", "transpose", "matmul", "bias", "mean", "centre", "square"]),
    *itertools.pairwise(["square", "variance", "add", "root", "divide", "scores", "softmax"]),
    ("bias", "centre"),
    ("centre", "divide"),
]


def marked(text, first, second, word="high"):
    return text.replace(f"[{first}]", "[first]").replace(f"[{second}]", f'["fused {word}"]')


def test_a_sound_backend_passes_every_piece(check):
    outcome = check(NETWORK, FEEDS, WEIGHTS)
    assert outcome.pieces > 1
    assert not outcome.unjudged_pieces
    assert outcome.is_green


@pytest.mark.parametrize(("first", "second"), EDGES)
def test_a_small_fault_of_two_fused_nodes_is_blamed_on_those_two(check, first, second):
    outcome = check(marked(NETWORK, first, second), FEEDS, WEIGHTS)
    assert blamed(outcome) == [(["first", "fused high"], "fusion")]
    assert {node.state for node in outcome.nodes} == {"right"}


@pytest.mark.parametrize(
    ("word", "seen"), [("dies", "crash"), ("refused", "unsupported"), ("spoils", "fail"), ("flattens", "fail")]
)
def test_every_way_to_go_wrong_together_is_shrunk(check, run, word, seen):
    text = """g (float[2, 3] x) => (float[?, ?] y) {
        a = Abs(x) [one] b = Exp(a) [two] c = Neg(b) d = Tanh(c) y = Sin(d)
    }"""
    outcome = check(marked(text, "one", "two", word), {"x": normal(2, 3)})
    not_passed = [
        (x["nodes"], x["outcome"]) for x in run.records if x["outcome"] != "pass" and "/whole/" not in x["id"]
    ]
    assert not_passed[0] == (["first", f"fused {word}"], seen)
    assert not outcome.is_green


def test_a_fused_fault_is_found_beside_a_wrong_node(check):
    outcome = check(marked(NETWORK, "matmul", "bias").replace("[transpose]", "[high]"), FEEDS, WEIGHTS)
    assert blamed(outcome) == [(["high"], "node"), (["first", "fused high"], "fusion")]


def test_a_fused_fault_in_a_body_is_not_blamed_on_the_node_that_holds_it(check):
    text = """g (bool c, float[4] x) => (float[4] y) {
        y = If (c) <
            then_branch = yes () => (float[4] b) { [first] a = Exp(x) ["fused high"] b = Neg(a) },
            else_branch = no () => (float[4] b) { b = Tanh(x) }
        >
    }"""
    outcome = check(text, {"c": np.array(True), "x": normal(4)})
    assert blamed(outcome) == [(["first", "fused high"], "fusion")]


def test_a_fused_fault_is_found_where_the_window_of_values_ends(check, monkeypatch):
    monkeypatch.setattr("opconform.workflows.check.fusions.stage._MOST_BYTES", 1)
    outcome = check(marked(NETWORK, "matmul", "bias"), FEEDS, WEIGHTS)
    assert blamed(outcome) == [(["first", "fused high"], "fusion")]


@pytest.mark.parametrize(("first", "second"), [("matmul", "bias"), ("bias", "flatten"), ("flatten", "scores")])
def test_a_fused_fault_is_found_in_half_precision_with_a_subnormal_weight(check, first, second):
    text = """g (float16[8, 256] x) => (float16[8, 8] y) {
        [matmul] m = MatMul(x, w) [bias] a = Add(m, b) [flatten] f = Flatten(a) [scores] y = MatMul(f, z)
    }"""
    weights = {"w": normal(256, 256) / 16, "b": normal(256), "z": normal(256, 8) / 16}
    weights["w"][0, 0] = 1e-6
    halves = {name: x.astype(np.float16) for name, x in weights.items()}
    outcome = check(marked(text, first, second, "grows"), {"x": normal(8, 256, seed=1).astype(np.float16)}, halves)
    assert blamed(outcome) == [(["first", "fused grows"], "fusion")]


def test_a_fused_fault_is_found_under_a_mask_that_covers_most_elements(check):
    text = """g (float[32, 32] x) => (float[32, 32] y) {
        [first] a = Neg(x) ["fused high"] b = Div(a, w) y = Add(b, mask)
    }"""
    mask = np.where(np.arange(32) < 3, 0, -1e30).astype(np.float32)
    outcome = check(text, {"x": normal(32, 32)}, {"w": np.float32([8]), "mask": mask})
    assert blamed(outcome) == [(["first", "fused high"], "fusion")]
