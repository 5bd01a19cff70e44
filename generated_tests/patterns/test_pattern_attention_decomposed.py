"""pattern.attention_decomposed

Generated from specs/patterns/attention_decomposed.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_ATTENTION_DECOMPOSED_17 = Operator(
    "attention_decomposed",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"q": "T", "k": "T", "v": "T", "mask": "T", "scale": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"perm": "ints", "axis": "int"},
    graph="keys = Transpose<perm = $perm>(k) scores = MatMul(q, keys) scaled = Mul(scores, scale) masked = Add(scaled, mask) weights = Softmax<axis = $axis>(masked) y = MatMul(weights, v)",
)


@pytest.mark.parametrize("case", PATTERN_ATTENTION_DECOMPOSED_17.scenario(q=tensor((1, 3, 3, 3), range=(-2, 2)), k=tensor((1, 3, 3, 3), range=(-2, 2)), v=(1, 3, 3, 3), mask=(1, 1, 3, 3), scale=0.5773502691896258, perm=[0, 1, 3, 2], axis=-1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float16", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=keys", values=["ordinary"]),
    model("float32", edit="expose=scores", values=["ordinary"]),
    model("float32", edit="expose=scaled", values=["ordinary"]),
    model("float32", edit="expose=masked", values=["ordinary"]),
    model("float32", edit="expose=weights", values=["ordinary"]),
    model("float32", edit="reuse=keys", values=["ordinary"]),
    model("float32", edit="noop=keys", values=["ordinary"]),
    model("float32", edit="reuse=scaled", values=["ordinary"]),
    model("float32", edit="noop=scaled", values=["ordinary"]),
    model("float32", edit="reuse=weights", values=["ordinary"]),
    model("float32", edit="noop=weights", values=["ordinary"]),
    model("float32", edit="swap=scores:0,1", values=["ordinary"]),
    model("float32", edit="swap=scaled:0,1", values=["ordinary"]),
    model("float32", edit="swap=masked:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", q=(3,), values=["ordinary"]),
    model("float32", v=(3,), values=["ordinary"]),
    model("float32", mask=(3,), values=["ordinary"]),
    model("float32", mask=(2, 1, 1, 1, 1), values=["ordinary"]),
    model("float32", constant=["q"], values=["ordinary"]),
    model("float32", constant=["k"], values=["ordinary"]),
    model("float32", constant=["v"], values=["ordinary"]),
    model("float32", constant=["mask"], values=["ordinary"]),
    model("float32", runtime=["scale"], values=["ordinary"]),
    model("float32", constant=["q", "k", "v", "mask"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", q=(1, 5, 5, 5), k=(1, 5, 5, 5), v=(1, 5, 5, 5), mask=(1, 1, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", q=(1, 2, 2, 2), k=(1, 2, 2, 2), v=(1, 2, 2, 2), mask=(1, 1, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", mask=(), constant=["mask"], values=["ordinary"]),
    model("float32", mask=(1,), constant=["mask"], values=["ordinary"]),
    model("float32", mask=(1, 1, 1, 1, 1), constant=["mask"], values=["ordinary"]),
    model("float32", scale=[[[[[0.5773502691896258]]]]], values=["ordinary"]),
    model("float32", scale=0.5774207465174078, values=["ordinary"]),
    model("float32", scale=[0.5773502691896258], values=["ordinary"]),
    model("float32", scale=[[[[[0.5773502691896258]]]], [[[[0.5773502691896258]]]]], values=["ordinary"]),
    model("float32", scale=[[[[[0.5773502691896258]]]], [[[[1.5773502691896257]]]]], values=["ordinary"]),
), ids=str)
def test_pattern_attention_decomposed_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ATTENTION_DECOMPOSED_17.scenario("causal", q=tensor((1, 3, 3, 3), range=(-2, 2)), k=tensor((1, 3, 3, 3), range=(-2, 2)), v=(1, 3, 3, 3), mask=[[0, "-inf", "-inf"], [0, 0, "-inf"], [0, 0, 0]], scale=0.5773502691896258, perm=[0, 1, 3, 2], axis=-1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_attention_decomposed_17_causal(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ATTENTION_DECOMPOSED_17.scenario("heads_inside", q=tensor((1, 3, 3, 3), range=(-2, 2)), k=tensor((1, 3, 3, 3), range=(-2, 2)), v=(1, 3, 3, 3), mask=(1, 1, 3, 3), scale=0.5773502691896258, axis=-1, perm=[0, 2, 3, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_attention_decomposed_17_heads_inside(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ATTENTION_DECOMPOSED_17.scenario("over_queries", q=tensor((1, 3, 3, 3), range=(-2, 2)), k=tensor((1, 3, 3, 3), range=(-2, 2)), v=(1, 3, 3, 3), mask=(1, 1, 3, 3), scale=0.5773502691896258, perm=[0, 1, 3, 2], axis=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_attention_decomposed_17_over_queries(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ATTENTION_DECOMPOSED_17.scenario("other_scale", q=tensor((1, 3, 3, 3), range=(-2, 2)), k=tensor((1, 3, 3, 3), range=(-2, 2)), v=(1, 3, 3, 3), mask=(1, 1, 3, 3), scale=-2, perm=[0, 1, 3, 2], axis=-1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_attention_decomposed_17_other_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ATTENTION_DECOMPOSED_17.scenario("small_scores", q=tensor((1, 3, 2, 2), range=(0, 0.5)), k=tensor((1, 3, 2, 2), range=(0, 0.5)), v=tensor((1, 3, 2, 2), range=(1, 2)), mask=tensor((1, 1, 2, 2), range=(0, 0.5)), scale=0.5773502691896258, perm=[0, 1, 3, 2], axis=-1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float16", values=["ordinary"]),
), ids=str)
def test_pattern_attention_decomposed_17_small_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ATTENTION_DECOMPOSED_17.scenario("few_roundings", q=tensor((1, 3, 2, 2), range=(0, 0.5), multiple_of=0.25), k=tensor((1, 3, 2, 2), range=(0, 0.5), multiple_of=0.25), v=tensor((1, 3, 2, 2), range=(1, 2), multiple_of=0.25), mask=tensor((1, 1, 2, 2), range=(0, 0.5), multiple_of=0.25), scale=0.5, perm=[0, 1, 3, 2], axis=-1, checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_attention_decomposed_17_few_roundings(backend, case):
    backend.check(case)
