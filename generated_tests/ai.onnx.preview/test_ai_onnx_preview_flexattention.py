"""ai.onnx.preview.FlexAttention: https://onnx.ai/onnx/operators/onnx_aionnxpreview_FlexAttention.html

Generated from specs/ai.onnx.preview/FlexAttention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_PREVIEW_FLEXATTENTION_1 = Operator(
    "FlexAttention",
    1,
    family="ai.onnx.preview",
    opsets=(21, 29),
    accuracy="transcendental",
    inputs={"Q": "T1", "K": "T1", "V": "T1"},
    outputs={"Y": "T1"},
    reference="attention.flex_attention",
    types=["T1"],
    attributes={"prob_mod": "graph", "scale": "float", "score_mod": "graph", "softmax_precision": "int"},
    domain="ai.onnx.preview",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario(Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6)).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", runs=2, values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", Q=(6, 6, 7, 8), K=(6, 6, 9, 8), V=(6, 6, 9, 10), symbolic="all", values=["ordinary"]),
    model("float32", Q=(4, 4, 5, 6), K=(4, 4, 7, 6), V=(4, 4, 7, 8), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", Q=(6, 2, 3, 4), K=(6, 2, 5, 4), V=(6, 2, 5, 6), symbolic="batch", values=["ordinary"]),
    model("float32", Q=(4, 2, 3, 4), K=(4, 2, 5, 4), V=(4, 2, 5, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["Q"], runs=2, values=["ordinary"]),
    model("float32", constant=["Q"], values=["ordinary"]),
    model("float32", constant=["K"], values=["ordinary"]),
    model("float32", constant=["V"], values=["ordinary"]),
    model("float32", constant=["Q", "K", "V"], values=["ordinary"]),
    model("float16", constant=["K", "V"], values=["ordinary"]),
    model("float32", constant=["K", "V"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["K", "V"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["K", "V"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["K", "V"], spelling="listed", values=["ordinary"]),
    model("float32", Q=(3, 3, 3, 3), K=(3, 3, 3, 3), V=(3, 3, 3, 3), spelling="same_input", values=["ordinary"]),
    model("float32", Q=(3, 3, 3, 3), K=(3, 3, 3, 3), V=(3, 3, 3, 3), constant=["K", "V"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["K", "V"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", softmax_precision=17, values=["invalid"], broken_rule="softmax_precision names a float type", output_ranks={"Y": 4}),
    model("float32", Q=(2, 2, 3, 3), symbolic="all", values=["invalid"], broken_rule="queries and keys have one head size", output_ranks={"Y": 4}),
    model("float32", Q=(2, 3, 3, 4), symbolic="all", values=["invalid"], broken_rule="the key heads divide the query heads", output_ranks={"Y": 4}),
    model("float32", Q=(3, 2, 3, 4), symbolic="all", values=["invalid"], broken_rule="each key has a value, and each sample has keys", output_ranks={"Y": 4}),
    model("float32", Q=(2, 2, 3), values=["invalid"], broken_rule="Q, K and V have four axes", output_ranks={"Y": 4}),
), ids=str)
def test_ai_onnx_preview_flexattention_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("scale", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6)).cases(
    model("float32", values=["ordinary"]),
    model("float32", scale=0.3, values=["ordinary"]),
    model("float32", scale=1.0, values=["ordinary"]),
    model("float32", scale=0.0, values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("exact_scale", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), scale=0.25).cases(
    model("float64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_exact_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("nan", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5), values=["sparse_nan"]), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5), values=["ordinary"]), V=tensor((2, 2, 5, 6), values=["ordinary"])).cases(
    model("float32", values=["sparse_nan", "ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_nan(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("large_scores", Q=tensor((2, 2, 3, 4), range=(5, 6)), K=tensor((2, 2, 5, 4), range=(5, 6)), V=(2, 2, 5, 6), scale=1.0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_large_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("softmax_precision", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6)).cases(
    model("float32", values=["ordinary"]),
    model("float32", softmax_precision=1, values=["ordinary"]),
    model("float32", softmax_precision=10, values=["ordinary"]),
    model("float32", softmax_precision=11, values=["ordinary"]),
    model("float32", softmax_precision=16, values=["ordinary"]),
    model("float32", softmax_precision=0, values=["invalid"], broken_rule="softmax_precision names a float type", output_ranks={"Y": 4}),
), ids=str)
def test_ai_onnx_preview_flexattention_1_softmax_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("few_roundings", Q=tensor((2, 2, 3, 4), range=(0, 0)), K=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), V=tensor((2, 2, 2, 6), range=(1, 8), multiple_of=1.0), checker="few_roundings.within_five_roundings").cases(
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("grouped", Q=tensor((2, 6, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6)).cases(
    model("float32", values=["ordinary"]),
    model("float32", K=(2, 3, 5, 4), V=(2, 3, 5, 6), values=["ordinary"]),
    model("float32", K=(2, 1, 5, 4), V=(2, 1, 5, 6), values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("lengths", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6)).cases(
    model("float32", Q=(1, 2, 1, 4), K=(1, 2, 9, 4), V=(1, 2, 9, 4), values=["ordinary"]),
    model("float32", Q=(1, 1, 7, 1), K=(1, 1, 1, 1), V=(1, 1, 1, 3), values=["ordinary"]),
    model("float32", Q=(1, 2, 33, 8), K=(1, 2, 65, 8), V=(1, 2, 65, 8), values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("causal", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), score_mod="causal (float[] scores) => (float[] masked) <int64 zero = {0}, int64 one = {1}, int64 two = {2}, int64 three = {3}, int64[1] last = {1}, float never = {-inf}> { sizes = Shape(scores) queries = Gather(sizes, two) keys = Gather(sizes, three) query = Range(zero, queries, one) key = Range(zero, keys, one) column = Unsqueeze(query, last) seen = GreaterOrEqual(column, key) masked = Where(seen, scores, never) }", calls={"Gather": ("indexing.gather", "copy"), "GreaterOrEqual": ("numpy.greater_equal", "exact"), "Range": ("creation.range_", "arithmetic"), "Shape": ("creation.shape", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_causal(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("soft_cap", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), scale=1.0, score_mod="capped (float[] scores) => (float[] result) <float cap = {0.75}> { share = Div(scores, cap) bent = Tanh(share) result = Mul(bent, cap) }", calls={"Div": ("arithmetic.div", "division"), "Mul": ("arithmetic.mul", "arithmetic"), "Tanh": ("transcendental.tanh", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", scale=0.3, values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_soft_cap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("bias_by_head", Q=tensor((2, 4, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), score_mod="sloped (float[] scores) => (float[] result) <float[4, 1, 1] slopes = {1, 0.5, -0.25, 2}, float[5] distance = {0, -1, -2, -3, -4}> { bias = Mul(slopes, distance) result = Add(scores, bias) }", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_bias_by_head(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("dropped_keys", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), prob_mod="dropped (float[] probs) => (float[] result) <float[5] kept = {2, 0, 1, 0, 0.5}> { result = Mul(probs, kept) }", calls={"Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_dropped_keys(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("both_modifiers", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), score_mod="negated ($T1[] scores) => ($T1[] result) { result = Neg(scores) }", prob_mod="squared ($T1[] probs) => ($T1[] result) { result = Mul(probs, probs) }", calls={"Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_both_modifiers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("modifier_in_float16", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), softmax_precision=10, score_mod="positive (float16[] scores) => (float16[] result) { result = Abs(scores) }", calls={"Abs": ("arithmetic.absolute", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_modifier_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_FLEXATTENTION_1.scenario("real_sizes", Q=tensor((9, 8, 17, 64), range=(-1, 1)), K=tensor((9, 2, 70, 64), range=(-1, 1)), V=tensor((9, 2, 70, 64), range=(0.5, 4))).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_flexattention_1_real_sizes(backend, case):
    backend.check(case)
