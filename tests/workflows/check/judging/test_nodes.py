"""Every node of a model, judged alone on a backend that is wrong only where a model's names or weights ask it to be."""

import numpy as np
import onnx
import pytest

from support.user_models import blamed, normal

pytestmark = pytest.mark.slow


def states(outcome):
    return {node.name: node.state for node in outcome.nodes}


def lines(run, name):
    """The outcome of each run of one node, by its kind of values."""
    return {record["values"]: record["outcome"] for record in run.records if f"/node={name}/" in record["id"]}


NETWORK = """g (float[1, 16, 6, 6] x) => (float[1, 10] y) {
    [conv] c = Conv <pads = [1, 1, 1, 1]> (x, k)
    [flatten] f = Flatten(c)
    [matmul] m = MatMul(f, w)
    [softmax] y = Softmax(m)
}"""
WEIGHTS = {"k": normal(4, 16, 3, 3) / 12, "w": normal(144, 10) / 12}


def test_a_sound_backend_passes_every_node(check, run):
    outcome = check(NETWORK, {"x": normal(1, 16, 6, 6)}, WEIGHTS)
    assert states(outcome) == dict.fromkeys(["conv", "flatten", "matmul", "softmax"], "right")
    assert all(0 < node.share < 1 for node in outcome.nodes if node.name != "flatten")
    assert lines(run, "conv") == {"traced": "pass", "short_sums": "pass", "exact_sums": "pass"}
    assert lines(run, "flatten") == {"traced": "pass"}
    assert outcome.is_green


@pytest.mark.parametrize("name", ["conv", "matmul", "softmax"])
def test_a_small_fault_is_blamed_on_its_node_alone(check, run, name):
    outcome = check(NETWORK.replace(f"[{name}]", "[high]"), {"x": normal(1, 16, 6, 6)}, WEIGHTS)
    assert blamed(outcome) == [(["high"], "node")]
    assert {tuple(record["nodes"]) for record in run.records if record.get("unexpected")} == {("high",)}
    assert not outcome.is_green


@pytest.mark.parametrize(
    ("node", "x", "w"),
    [
        ("MatMul(x, w)", (1, 40_000), (40_000, 2)),
        ("Gemm(x, w)", (1, 40_000), (40_000, 2)),
        ("Conv(x, w)", (1, 4_500, 3, 3), (2, 4_500, 3, 3)),
    ],
)
def test_a_fault_that_hangs_on_the_weights_shows_in_a_sum_whose_bound_hides_it(check, run, node, x, w):
    weights = normal(*w)
    weights.flat[0] = 0.123
    text = f"g (float{list(x)} x) => (float[{', '.join('?' * len(x))}] y) {{ y = {node} }}"
    outcome = check(text, {"x": normal(*x, seed=1)}, {"w": weights})
    assert lines(run, "y") == {"traced": "pass", "short_sums": "fail", "exact_sums": "pass"}
    assert blamed(outcome) == [(["y"], "exact sums")]


def test_a_fault_shows_in_a_softmax_whose_bound_hides_it(check, run):
    check("g (float[1, 40000] x) => (float[1, 40000] y) { [high] y = Softmax(x) }", {"x": normal(1, 40_000)})
    assert lines(run, "high") == {"traced": "pass", "short_sums": "fail"}


def test_one_dropped_term_of_many_shows(check, run):
    text = "g (float[1, 40000] x) => (float[1, 2] y) { [drops] y = MatMul(x, w) }"
    check(text, {"x": normal(1, 40_000, seed=1)}, {"w": normal(40_000, 2)})
    assert lines(run, "drops") == {"traced": "pass", "short_sums": "pass", "exact_sums": "fail"}


def test_a_node_without_a_reference_is_named_and_the_check_goes_on(check, run):
    text = "g (float[4] x) => (float[4] y) { [other] a = com.microsoft.SampleOp(x) [high] y = Exp(a) }"
    outcome = check(text, {"x": normal(4)})
    assert states(outcome) == {"other": "not judged", "high": "wrong"}
    assert outcome.nodes[0].reason == "no spec gives a reference for com.microsoft.SampleOp at opset 1"
    assert lines(run, "other") == {"traced": "not_run"}


@pytest.mark.parametrize("op", ["SimplifiedLayerNormalization", "LayerNormalization"])
def test_an_operator_that_onnxruntime_adds_to_the_default_domain_stops_no_check(check, op):
    text = f"g (float[4] x) => (float[4] y) {{ [other] a = {op} <epsilon = 0.1> (x, x) [high] y = Exp(a) }}"
    assert states(check(text, {"x": normal(4)}, opset=14)) == {"other": "not judged", "high": "wrong"}
    assert not onnx.defs.has(op, 14)


def test_nodes_that_no_value_reaches_name_the_cause(check):
    text = "g (float[4] x) => (float[4] y, float[4] z) { [own] a = nobody.Op(x) b = Exp(a) y = Neg(b) z = Abs(x) }"
    outcome = check(text, {"x": normal(4)})
    assert states(outcome) == {"own": "not judged", "b": "not judged", "y": "not judged", "z": "right"}
    assert outcome.nodes[2].reason == "no values reach it, since nothing could compute own"


def test_a_check_that_judges_nothing_is_not_green(check):
    assert not check("g (float[4] x) => (float[4] y) { y = nobody.Op(x) }", {"x": normal(4)}).is_green


def test_a_refusal_and_a_death_are_told_apart_and_stop_nothing(check):
    text = "g (float[4] x) => (float[4] y) { [refused] a = Exp(x) [dies] b = Neg(a) y = Abs(b) }"
    outcome = check(text, {"x": normal(4)})
    assert states(outcome) == {"refused": "refused", "dies": "crashed", "y": "right"}
    assert not outcome.is_green


def test_the_elements_that_onnx_decides_are_judged_beside_open_ones(check, run):
    x = normal(2, 4)
    x[0, 1] = np.inf
    outcome = check("g (float[2, 4] x) => (float[2, 4] y) { [high] y = Softmax(x) }", {"x": x})
    assert [(r["values"], r["level"]) for r in run.records[:2]] == [
        ("traced", "advisory"),
        ("traced.defined", "required"),
    ]
    assert states(outcome) == {"high": "wrong"}


def test_a_random_node_gets_its_checker(check):
    text = """g (float[20000] x) => (float[20000] y, float[20000] z) {
        y = RandomNormalLike(x) [high] z = RandomUniformLike(x)
    }"""
    assert states(check(text, {"x": normal(20_000)})) == {"y": "right", "high": "wrong"}


BRANCHES = """g (bool c, float[4] x) => (float[4] y) {
    [choice] y = If (c) <
        then_branch = yes () => (float[4] a) { [taken] a = Exp(x) },
        else_branch = no () => (float[4] a) { [untaken] a = Tanh(x) }
    >
}"""


def test_a_branch_that_is_not_taken_is_named(check):
    outcome = check(BRANCHES, {"c": np.array(True), "x": normal(4)})
    assert states(outcome) == {"choice": "right", "taken": "right", "untaken": "not judged"}
    assert outcome.nodes[2].where == ("choice.else_branch",)
    assert outcome.nodes[2].reason == "these inputs never lead into its subgraph"


def test_a_wrong_node_in_a_branch_is_blamed_alone(check):
    outcome = check(BRANCHES.replace("[taken]", "[high]"), {"c": np.array(True), "x": normal(4)})
    assert blamed(outcome) == [(["high"], "node")]


def test_taking_the_wrong_branch_is_blamed_on_the_choice(check):
    outcome = check(BRANCHES.replace("[choice]", "[negates]"), {"c": np.array(True), "x": normal(4)})
    assert blamed(outcome) == [(["negates"], "node")]


LOOP = """g (float[4] x) => (float[4] y, float[6, 4] all) <int64 n = {6}, bool t = {1}> {
    [loop] y, all = Loop (n, t, x) <body = b (int64 i, bool c, float[4] h) => (bool d, float[4] k, float[4] s) {
        d = Identity(c)
        [inner] k = Tanh(h)
        s = Mul(k, x)
    }>
}"""


def test_a_loops_nodes_are_judged_in_several_turns(check, run):
    outcome = check(LOOP, {"x": normal(4)})
    assert states(outcome) == dict.fromkeys(["loop", "d", "inner", "s"], "right")
    turns = [record["id"].split("/")[-2] for record in run.records if record.get("nodes") == ["inner"]]
    assert turns == ["node=inner", "turn=1", "turn=2", "turn=4"]


@pytest.mark.parametrize("name", ["loop", "inner"])
def test_a_loop_and_its_nodes_answer_each_for_their_own_faults(check, name):
    assert blamed(check(LOOP.replace(f"[{name}]", "[high]"), {"x": normal(4)})) == [(["high"], "node")]


def test_nodes_of_local_functions_are_judged(check):
    text = """g (float[4] x) => (float[4] y) { [one] a = local.F(x) [two] y = local.F(a) }
    <domain: "local", opset_import: ["" : 17]> F (p) => (q) { [high] r = Exp(p) [last] q = Neg(r) }"""
    assert states(check(text, {"x": normal(4)})) == {
        "one/high": "wrong",
        "one/last": "right",
        "two/high": "wrong",
        "two/last": "right",
    }


def test_odd_and_repeated_names_give_each_case_an_id_of_its_own(check, run):
    text = """g (float[4] "a b") => (float[4] y) {
        ["é/ x"] "1" = Neg("a b") ["é/ x"] "2" = Neg("1") ["é/ x~2"] y = Neg("2")
    }"""
    outcome = check(text, {"a b": normal(4)})
    assert [(node.name, node.state) for node in outcome.nodes] == [("é/ x", "right")] * 2 + [("é/ x~2", "right")]
    ids = [record["id"] for record in run.records]
    assert len(set(ids)) == len(ids)
    assert all(each.isascii() and " " not in each for each in ids)


def test_sequences_and_optionals_pass_between_nodes(check):
    text = """g (float[4, 2] x) => (float[2, 4] y) {
        s = SplitToSequence(x) o = Optional(s) t = OptionalGetElement(o) y = ConcatFromSequence <axis = 1> (t)
    }""".replace("float[2, 4]", "float[1, 8]")
    assert set(states(check(text, {"x": normal(4, 2)})).values()) == {"right"}


def test_a_body_that_declares_no_types_is_judged(check):
    text = LOOP.replace("float[4] h) => (bool d, float[4] k, float[4] s)", "h) => (d, k, s)")
    assert states(check(text, {"x": normal(4)})) == dict.fromkeys(["loop", "d", "inner", "s"], "right")


@pytest.mark.parametrize("name", ["sound", "high"])
def test_an_open_output_that_nothing_reads_does_not_keep_its_node_from_being_judged(check, name):
    text = f"g (float[4] x) => (float[4] y) {{ [{name}] a, mask = Dropout(x) y = Exp(a) }}"
    outcome = check(text, {"x": normal(4)}, opset=9)
    assert states(outcome) == {name: "right" if name == "sound" else "wrong", "y": "right"}
    assert outcome.whole.outputs[0].distance is not None


def test_a_size_that_only_the_trace_finds_too_large_is_named(check):
    text = "g (float[1] x) => (float[?, ?] y) { s = Abs(n) y = Expand(x, s) }"
    outcome = check(text, {"x": normal(1)}, {"n": np.array([10**8, 10**8])})
    assert (outcome.nodes[1].state, outcome.nodes[1].reason) == ("not judged", "its result does not fit in memory")
