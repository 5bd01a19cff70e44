"""Holding a model against a claim or a certificate, with no backend."""

import numpy as np
import pytest

from support.certificates import certify
from support.checking import PLANTED, RELU, check, save
from support.user_models import normal

NET = """g (float[N, 2, 4, 4] x) => (float16[N, 2, 4, 4] y) {
    [conv] c = Conv <group = 2> (x, k, b)
    [relu] r = Relu(c)
    [cast] y = Cast <to = 10> (r)
}"""
WEIGHTS = {"k": normal(2, 1, 1, 1), "b": normal(2)}


@pytest.fixture
def against(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def held(claim, *words, text=NET, weights=WEIGHTS):
        (tmp_path / "claim.yaml").write_text(f"format: 1\n{claim}\n")
        return check(save(tmp_path / "m.onnx", text, weights).name, "--claim", "claim.yaml", *words)

    return held


def reasons(said):
    return [line.strip() for line in said.out.splitlines() if line.startswith("  ")]


def test_a_model_inside_a_claim_exits_with_0(against):
    assert against("operators: [Conv, Relu, Cast]") == (0, "m.onnx: inside the claim, with its 3 nodes\n", "")


def test_neighbours_that_a_claim_leaves_out_are_named_where_the_model_has_them(against):
    said = against("operators: [Conv, Relu, Cast]\nexcept_patterns: neighbours")
    (reason,) = reasons(said)
    assert (said.status, "around_Relu" in reason, reason.endswith("1 node: relu")) == (1, True, True)


@pytest.mark.parametrize(
    ("clauses", "reason"),
    [
        ("Conv: , Cast: ", "the operator Relu: 1 node: relu"),
        ("Conv: , Cast: , Relu: {opsets: 7-13}", "Relu at opset 17: 1 node: relu"),
        ("Conv: , Relu: , Cast: {types: {T2: int32}}", "Cast with the type T2 = float16: 1 node: cast"),
        ("Relu: , Cast: , Conv: {attributes: {group: 1}}", "Conv with the attribute group = 2: 1 node: conv"),
        ("Relu: , Cast: , Conv: {runtime: [W]}", "Conv with W constant: 1 node: conv"),
        ("Relu: , Cast: , Conv: {without: [B]}", "Conv with the optional B: 1 node: conv"),
        ("Conv: , Cast: , Relu: {max_rank: 3}", "Relu with a tensor of a rank above 3: 1 node: relu"),
        ("Conv: , Cast: , Relu: {symbolic: false}", "Relu with symbolic dimensions: 1 node: relu"),
        ("Conv: , Cast: , Relu: [{opsets: 13}, {dtypes: int32}]", "Relu with the type T = float32: 1 node: relu"),
    ],
)
def test_a_node_outside_is_named_with_the_reason(against, clauses, reason):
    said = against(f"operators: {{{clauses}}}")
    assert (said.status, reasons(said)) == (1, [reason])
    assert "m.onnx: 1 of 3 nodes outside the claim" in said.out


def test_a_limit_on_size_goes_by_the_given_dimensions(against):
    claim = "max_size: 64\noperators: [Conv, Relu, Cast]"
    assert against(claim, "--dim", "N=2").status == 0
    assert reasons(against(claim, "--dim", "N=3")) == [
        "any operator with a tensor of a size above 64 elements: 3 nodes: conv, relu, cast"
    ]


def test_a_size_that_only_the_values_decide_is_computed(against, tmp_path):
    text, claim = "g (float[9] x) => (int64[1, ?] y) {y = NonZero(x)}", "operators: {NonZero: {empty: false}}"
    np.savez(tmp_path / "zeros.npz", x=np.zeros(9, np.float32))
    assert against(claim, text=text, weights={}).status == 0
    said = against(claim, "--inputs", "zeros.npz", text=text, weights={})
    assert reasons(said) == ["NonZero with an empty tensor: 1 node: y"]


def test_nodes_in_bodies_and_functions_and_of_other_domains_count(against):
    text = """g (float[2] x, bool c) => (float[2] y) {
        [call] f = local.F(x)
        y = If(c) <then_branch = t () => (float[2] a) {[inner] a = Abs(f)},
                   else_branch = e () => (float[2] b) {[theirs] b = nobody.Op(f)}>
    }
    <domain: "local", opset_import: ["" : 17]> F (p) => (q) {[neg] q = Neg(p)}"""
    assert reasons(against("operators: [If]", text=text, weights={})) == [
        "the operator Neg: 1 node: call/neg",
        "the operator Abs: 1 node: inner",
        "the operator nobody.Op: 1 node: theirs",
    ]


def test_a_pattern_that_the_claim_leaves_out_is_found(against):
    text = "g (float[2] x) => (bool[2] y) {[abs] a = Abs(x) [less] l = Less(a, x) [not] y = Not(l)}"
    claim = "operators: [Abs, Less, Not]\nexcept_patterns: "
    said = against(claim + "[not_less]", text=text, weights={})
    assert (said.status, reasons(said)) == (1, ["the pattern not_less: 2 nodes: less, not"])
    assert against(claim + "[not_greater]", text=text, weights={}).status == 0


def test_a_waiver_that_may_apply_is_named(against):
    waivers = "[{where: {op: Relu, values: subnormals}, reason: Flushes}, {where: {op: Cast, dtype: int8}, reason: No}]"
    said = against(f"operators: [Conv, Relu, Cast]\nwaivers: {waivers}")
    assert (said.status, reasons(said)) == (0, ['the waiver "Flushes" may apply: 1 node: relu'])


@pytest.mark.slow
def test_a_certificate_stands_for_what_it_certifies(tmp_path):
    assert certify(tmp_path, "format: 1\noperators: {Relu: {dtypes: float32, opsets: 17}}", PLANTED / "honest.py")
    inside, package = save(tmp_path / "in.onnx", RELU), tmp_path / "package"
    for path in (package, package / "certificate.json"):
        said = check(inside, "--claim", path)
        assert (said.status, said.last) == (0, f"{inside}: inside the certificate, with its 1 node")
    said = check(save(tmp_path / "out.onnx", RELU.replace("float", "double")), "--claim", package)
    assert (said.status, reasons(said)) == (1, ["Relu with the type T = float64: 1 node: relu"])
    file = package / "certificate.json"
    file.write_text(file.read_text().replace('"float32"', '"float64"'))
    said = check(tmp_path / "out.onnx", "--claim", package)
    assert (said.status, said.out) == (2, "")
    assert "not the one that was certified" in said.err
