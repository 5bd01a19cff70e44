"""Attention: https://onnx.ai/onnx/operators/onnx__Attention.html

Generated from specs/attention/Attention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

ATTENTION_23 = Operator(
    "Attention",
    23,
    family="attention",
    opsets=(23, 23),
    accuracy="transcendental",
    inputs={"Q": "T1", "K": "T1", "V": "T2", "attn_mask": "U", "past_key": "T1", "past_value": "T2"},
    outputs={"Y": "T1", "present_key": "T1", "present_value": "T2", "qk_matmul_output": "T1"},
    reference="attention.attention_23",
    types=["T1", "T2", "U"],
    optional=["attn_mask", "past_key", "past_value", "present_key", "present_value", "qk_matmul_output"],
    attributes={"is_causal": "int", "kv_num_heads": "int", "q_num_heads": "int", "qk_matmul_output_mode": "int", "scale": "float", "softcap": "float", "softmax_precision": "int"},
    defaults={"is_causal": 0, "qk_matmul_output_mode": 0, "softcap": 0.0},
)


@pytest.mark.parametrize("case", ATTENTION_23.scenario(Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"], smoke=True),
    model("float32", "float32", "float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "int32", advisory=["ordinary"]),
    model("float32", "float32", "int64", advisory=["ordinary"]),
    model("float32", "float32", "uint32", advisory=["ordinary"]),
    model("float32", "float32", "uint64", advisory=["ordinary"]),
    model("float32", "float32", "int8", advisory=["ordinary"]),
    model("float32", "float32", "uint8", advisory=["ordinary"]),
    model("float32", "float32", "int16", advisory=["ordinary"]),
    model("float32", "float32", "uint16", advisory=["ordinary"]),
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
    model("float32", "float32", "float32", blank="inputs", values=["ordinary"]),
    model("float32", "float32", "float32", blank="outputs", values=["ordinary"]),
    model("float32", "float32", "float32", outputs=["Y", "qk_matmul_output"], values=["ordinary"]),
    model("float32", "float32", "float32", outputs=["Y", "present_key", "present_value", "qk_matmul_output"], advisory=["ordinary"]),
    model("float32", "float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(6, 6, 7, 8), K=(6, 6, 9, 8), V=(6, 6, 9, 10), attn_mask=(7, 9), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(4, 4, 5, 6), K=(4, 4, 7, 6), V=(4, 4, 7, 8), attn_mask=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(6, 2, 3, 4), K=(6, 2, 5, 4), V=(6, 2, 5, 6), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(4, 2, 3, 4), K=(4, 2, 5, 4), V=(4, 2, 5, 6), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["Q"], runs=2, values=["ordinary"]),
    model("float32", "float32", "float32", constant=["Q"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["K"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["V"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["Q", "K", "V", "attn_mask"], values=["ordinary"]),
    model("float16", "float16", "float16", constant=["K", "V", "attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["K", "V", "attn_mask"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["K", "V", "attn_mask"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", "float16", constant=["K", "V", "attn_mask"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["K", "V", "attn_mask"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(3, 3, 3, 3), K=(3, 3, 3, 3), V=(3, 3, 3, 3), attn_mask=(3, 3), spelling="same_input", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(3, 3, 3, 3), K=(3, 3, 3, 3), V=(3, 3, 3, 3), attn_mask=(3, 3), constant=["K", "V", "attn_mask"], spelling="same_initializer", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["K", "V", "attn_mask"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=4, values=["invalid"], broken_rule="qk_matmul_output_mode is 0 to 3", output_ranks={"Y": 4}),
    model("float32", "float32", "float32", softmax_precision=17, values=["invalid"], broken_rule="softmax_precision names a float type", output_ranks={"Y": 4}),
    model("float32", "float32", "float32", Q=(2, 2, 2, 4), symbolic="all", values=["invalid"], broken_rule="the mask broadcasts to the scores", output_ranks={"Y": 4}),
    model("float32", "float32", "float32", Q=(2, 3, 3, 4), symbolic="all", values=["invalid"], broken_rule="the key heads divide the query heads", output_ranks={"Y": 4}),
    model("float32", "float32", "float32", Q=(2, 2, 3), values=["invalid"], broken_rule="the number of heads divides a 3D input's last axis", output_ranks={"Y": 4}),
    model("float32", "float32", "float32", Q=(2, 2, 3, 4, 2), values=["invalid"], broken_rule="each key has a value", output_ranks={"Y": 4}),
), ids=str)
def test_attention_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("causal", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_23_causal(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("causal_sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 5, 4), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 7, 4), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 1, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, Q=(2, 2, 5, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, Q=(2, 2, 7, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, Q=(2, 2, 1, 4), values=["ordinary"]),
), ids=str)
def test_attention_23_causal_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("scale", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", scale=0.3, values=["ordinary"]),
    model("float32", "float32", "float32", scale=1.0, values=["ordinary"]),
    model("float32", "float32", "float32", scale=0.0, values=["ordinary"]),
    model("float32", "float32", "float32", scale=-0.5, advisory=["ordinary"]),
), ids=str)
def test_attention_23_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("exact_scale", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), scale=0.25).cases(
    model("float64", "float64", "float64", values=["ordinary"]),
), ids=str)
def test_attention_23_exact_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("nan", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5), values=["sparse_nan"]), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5), values=["ordinary"]), V=tensor((2, 2, 5, 6), values=["ordinary"]), attn_mask=tensor((3, 5), range=(-2, 2), values=["ordinary"])).cases(
    model("float32", "float32", "float32", values=["sparse_nan", "ordinary"]),
), ids=str)
def test_attention_23_nan(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("softcap", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[0, "-inf", 1.5, 0, -2], [3, 0, "-inf", "-inf", 0], [0, 0.5, 0, 0, "-inf"]], runtime=["attn_mask"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=[[0, "-inf", 1.5, 0, -2], [3, 0, "-inf", "-inf", 0], ["-inf", 0, 0, 0.5, 0]], values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.75, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=30.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=-0.75, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.0, is_causal=1, scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.75, is_causal=1, scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=30.0, is_causal=1, scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=-0.75, is_causal=1, scale=2.0, values=["ordinary"]),
), ids=str)
def test_attention_23_softcap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("large_scores", Q=tensor((2, 2, 3, 4), range=(5, 6)), K=tensor((2, 2, 5, 4), range=(5, 6)), V=(2, 2, 5, 6), scale=1.0).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_23_large_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("stages", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), softcap=0.75, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=0, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=1, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=2, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=3, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", without=["softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=0, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=1, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=2, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=3, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
), ids=str)
def test_attention_23_stages(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("stages_by_type", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), qk_matmul_output_mode=3, softmax_precision=1, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=0, values=["invalid"], broken_rule="softmax_precision names a float type", output_ranks={"Y": 4, "qk_matmul_output": 4}),
), ids=str)
def test_attention_23_stages_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("softmax_precision", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=1, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=10, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=11, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=16, values=["ordinary"]),
), ids=str)
def test_attention_23_softmax_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("mask_shapes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", attn_mask=(2, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(1, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 1, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(1, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(5,), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 1), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(1, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 1, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(1, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(5,), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(3, 1), values=["ordinary"]),
), ids=str)
def test_attention_23_mask_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("causal_mask_of_one_row", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((2, 1, 1, 5), range=(-2, 2)), is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_23_causal_mask_of_one_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("boolean_mask", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 1]], runtime=["attn_mask"]).cases(
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "bool", softcap=0.75, values=["ordinary"]),
    model("float64", "float64", "bool", values=["ordinary"]),
    model("float64", "float64", "bool", is_causal=1, values=["ordinary"]),
    model("float64", "float64", "bool", softcap=0.75, values=["ordinary"]),
    model("float16", "float16", "bool", values=["ordinary"]),
    model("float16", "float16", "bool", is_causal=1, values=["ordinary"]),
    model("float16", "float16", "bool", softcap=0.75, values=["ordinary"]),
    model("bfloat16", "bfloat16", "bool", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bool", is_causal=1, values=["ordinary"]),
    model("bfloat16", "bfloat16", "bool", softcap=0.75, values=["ordinary"]),
    model("float32", "float64", "bool", advisory=["ordinary"]),
    model("float32", "float64", "bool", is_causal=1, advisory=["ordinary"]),
    model("float32", "float64", "bool", softcap=0.75, advisory=["ordinary"]),
    model("float32", "float16", "bool", advisory=["ordinary"]),
    model("float32", "float16", "bool", is_causal=1, advisory=["ordinary"]),
    model("float32", "float16", "bool", softcap=0.75, advisory=["ordinary"]),
    model("float32", "bfloat16", "bool", advisory=["ordinary"]),
    model("float32", "bfloat16", "bool", is_causal=1, advisory=["ordinary"]),
    model("float32", "bfloat16", "bool", softcap=0.75, advisory=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, softcap=0.75, values=["ordinary"]),
), ids=str)
def test_attention_23_boolean_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("boolean_mask_in_scores", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 1]], qk_matmul_output_mode=2, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", runtime=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=[[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 0]], runtime=["attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_23_boolean_mask_in_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("masked_rows", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[0, 1, 1, 0, 1], [0, 0, 0, 0, 0], [1, 0, 1, 1, 0]], qk_matmul_output_mode=3, outputs=["Y", "qk_matmul_output"], runtime=["attn_mask"]).cases(
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float16", "float16", "bool", values=["ordinary"]),
    model("float16", "float16", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float16", "bool", advisory=["ordinary"]),
    model("float32", "float16", "bool", is_causal=1, advisory=["ordinary"]),
), ids=str)
def test_attention_23_masked_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("masked_rows_by_addition", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[["-inf", 1, 0, "-inf", 0], ["-inf", "-inf", "-inf", "-inf", "-inf"], [0, "min", 2, 0, 0]], runtime=["attn_mask"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.75, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, softcap=0.75, values=["ordinary"]),
), ids=str)
def test_attention_23_masked_rows_by_addition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("low_mask", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[["min", 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]], is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=[[-10000000000.0, 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]], values=["ordinary"]),
    model("float32", "float32", "float32", runtime=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=[[-10000000000.0, 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]], runtime=["attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_23_low_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("grouped", Q=tensor((2, 6, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((2, 6, 3, 5), range=(-2, 2)), outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_23_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("multi_query", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 1, 5, 4), range=(-1.5, 1.5)), V=(2, 1, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_23_multi_query(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("packed", Q=tensor((2, 3, 8), range=(-1.5, 1.5)), K=tensor((2, 5, 8), range=(-1.5, 1.5)), V=(2, 5, 12), attn_mask=tensor((3, 5), range=(-2, 2)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", scale=0.3, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, scale=0.3, values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
    model("float32", "float32", "float32", q_num_heads=0, values=["invalid"], broken_rule="the number of heads divides a 3D input's last axis", output_ranks={"Y": 3}),
    model("float32", "float32", "float32", kv_num_heads=0, values=["invalid"], broken_rule="the number of heads divides a 3D input's last axis", output_ranks={"Y": 3}),
), ids=str)
def test_attention_23_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("packed_grouped", Q=tensor((2, 3, 24), range=(-1.5, 1.5)), K=tensor((2, 5, 8), range=(-1.5, 1.5)), V=(2, 5, 12), attn_mask=tensor((3, 5), range=(-2, 2)), outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", q_num_heads=6, kv_num_heads=2, values=["ordinary"]),
    model("float32", "float32", "float32", q_num_heads=3, kv_num_heads=1, values=["ordinary"]),
), ids=str)
def test_attention_23_packed_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("cache", Q=tensor((2, 4, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), V=(2, 2, 3, 6), attn_mask=tensor((3, 5), range=(-2, 2)), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), outputs=["Y", "present_key", "present_value"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float64", "float64", "float64", is_causal=1, values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("float16", "float16", "float16", is_causal=1, values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", is_causal=1, values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float64", "float32", is_causal=1, advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", is_causal=1, advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float64", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "float16", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_23_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("cache_sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), is_causal=1, qk_matmul_output_mode=3, outputs=["Y", "present_key", "present_value", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", Q=(2, 2, 1, 4), K=(2, 2, 1, 4), V=(2, 2, 1, 6), past_key=(2, 2, 4, 4), past_value=(2, 2, 4, 6), values=["ordinary"]),
    model("float32", "float32", "float32", K=(2, 2, 1, 4), V=(2, 2, 1, 6), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 1, 4), K=(2, 2, 3, 4), V=(2, 2, 3, 6), values=["ordinary"]),
    model("float32", "float32", "float32", K=(2, 2, 3, 4), V=(2, 2, 3, 6), past_key=(2, 2, 0, 4), past_value=(2, 2, 0, 6), values=["ordinary"]),
), ids=str)
def test_attention_23_cache_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("packed_cache", Q=tensor((2, 3, 16), range=(-1.5, 1.5)), K=tensor((2, 3, 8), range=(-1.5, 1.5)), V=(2, 3, 12), attn_mask=tensor((3, 5), range=(-2, 2)), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), q_num_heads=4, kv_num_heads=2, outputs=["Y", "present_key", "present_value"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_23_packed_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("long", Q=tensor((1, 2, 35, 19), range=(-1.5, 1.5)), K=tensor((1, 1, 131, 19), range=(-1.5, 1.5)), V=(1, 1, 131, 19)).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_23_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6)).cases(
    model("float32", "float32", "float32", Q=(1, 1, 1, 1), K=(1, 1, 1, 1), V=(1, 1, 1, 1), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(0, 2, 3, 4), K=(0, 2, 5, 4), V=(0, 2, 5, 6), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 0, 4), values=["ordinary"]),
), ids=str)
def test_attention_23_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("few_roundings", Q=tensor((1, 2, 3, 2), range=(0.25, 0.5), multiple_of=0.25), K=tensor((1, 2, 2, 2), range=(0.25, 1), multiple_of=0.25), V=tensor((1, 2, 2, 3), range=(1, 2), multiple_of=0.25), attn_mask=tensor((3, 2), range=(0, 0.5), multiple_of=0.25), scale=0.25, outputs=["Y", "qk_matmul_output"], checker="few_roundings.within_five_roundings").cases(
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_attention_23_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("real_sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", Q=(9, 2, 67, 64), K=(9, 2, 67, 64), V=(9, 2, 67, 64), attn_mask=(67, 67), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(1, 4, 259, 80), K=(1, 4, 259, 80), V=(1, 4, 259, 80), is_causal=1, without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", Q=(1, 12, 67, 96), K=(1, 3, 131, 96), V=(1, 3, 131, 96), without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", Q=(1, 8, 1, 128), K=(1, 2, 1031, 128), V=(1, 2, 1031, 128), without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", Q=(1, 1, 1031, 64), K=(1, 1, 67, 64), V=(1, 1, 67, 64), without=["attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_23_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_23.scenario("real_cache", Q=tensor((1, 3, 512), range=(-1.5, 1.5)), K=tensor((1, 3, 128), range=(-1.5, 1.5)), V=(1, 3, 128), past_key=tensor((1, 2, 515, 64), range=(-1.5, 1.5)), past_value=(1, 2, 515, 64), q_num_heads=8, kv_num_heads=2, is_causal=1, outputs=["Y", "present_key", "present_value"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_23_real_cache(backend, case):
    backend.check(case)


ATTENTION_24 = Operator(
    "Attention",
    24,
    family="attention",
    opsets=(24, 24),
    accuracy="transcendental",
    inputs={"Q": "T1", "K": "T1", "V": "T2", "attn_mask": "U", "past_key": "T1", "past_value": "T2", "nonpad_kv_seqlen": "int64"},
    outputs={"Y": "T1", "present_key": "T1", "present_value": "T2", "qk_matmul_output": "T1"},
    reference="attention.attention_24",
    types=["T1", "T2", "U"],
    optional=["attn_mask", "past_key", "past_value", "nonpad_kv_seqlen", "present_key", "present_value", "qk_matmul_output"],
    attributes={"is_causal": "int", "kv_num_heads": "int", "q_num_heads": "int", "qk_matmul_output_mode": "int", "scale": "float", "softcap": "float", "softmax_precision": "int"},
    defaults={"is_causal": 0, "qk_matmul_output_mode": 0, "softcap": 0.0},
)


@pytest.mark.parametrize("case", ATTENTION_24.scenario(Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"], smoke=True),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "int32", advisory=["ordinary"]),
    model("float32", "float32", "int64", advisory=["ordinary"]),
    model("float32", "float32", "uint32", advisory=["ordinary"]),
    model("float32", "float32", "uint64", advisory=["ordinary"]),
    model("float32", "float32", "int8", advisory=["ordinary"]),
    model("float32", "float32", "uint8", advisory=["ordinary"]),
    model("float32", "float32", "int16", advisory=["ordinary"]),
    model("float32", "float32", "uint16", advisory=["ordinary"]),
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
    model("float32", "float32", "float32", blank="inputs", values=["ordinary"]),
    model("float32", "float32", "float32", blank="outputs", values=["ordinary"]),
    model("float32", "float32", "float32", outputs=["Y", "qk_matmul_output"], values=["ordinary"]),
    model("float32", "float32", "float32", outputs=["Y", "present_key", "present_value", "qk_matmul_output"], advisory=["ordinary"]),
    model("float32", "float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(6, 6, 7, 8), K=(6, 6, 9, 8), V=(6, 6, 9, 10), attn_mask=(7, 9), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(4, 4, 5, 6), K=(4, 4, 7, 6), V=(4, 4, 7, 8), attn_mask=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(6, 2, 3, 4), K=(6, 2, 5, 4), V=(6, 2, 5, 6), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(4, 2, 3, 4), K=(4, 2, 5, 4), V=(4, 2, 5, 6), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["Q"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["K"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["V"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["Q", "K", "V", "attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("causal", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_24_causal(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("causal_sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 5, 4), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 7, 4), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 1, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, Q=(2, 2, 5, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, Q=(2, 2, 7, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, Q=(2, 2, 1, 4), values=["ordinary"]),
), ids=str)
def test_attention_24_causal_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("scale", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", scale=0.3, values=["ordinary"]),
    model("float32", "float32", "float32", scale=1.0, values=["ordinary"]),
    model("float32", "float32", "float32", scale=0.0, values=["ordinary"]),
    model("float32", "float32", "float32", scale=-0.5, advisory=["ordinary"]),
), ids=str)
def test_attention_24_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("exact_scale", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), scale=0.25).cases(
    model("float64", "float64", "float64", values=["ordinary"]),
), ids=str)
def test_attention_24_exact_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("nan", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5), values=["sparse_nan"]), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5), values=["ordinary"]), V=tensor((2, 2, 5, 6), values=["ordinary"]), attn_mask=tensor((3, 5), range=(-2, 2), values=["ordinary"])).cases(
    model("float32", "float32", "float32", values=["sparse_nan", "ordinary"]),
), ids=str)
def test_attention_24_nan(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("softcap", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[0, "-inf", 1.5, 0, -2], [3, 0, "-inf", "-inf", 0], [0, 0.5, 0, 0, "-inf"]], runtime=["attn_mask"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=[[0, "-inf", 1.5, 0, -2], [3, 0, "-inf", "-inf", 0], ["-inf", 0, 0, 0.5, 0]], values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.75, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=30.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=-0.75, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.0, is_causal=1, scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.75, is_causal=1, scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=30.0, is_causal=1, scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=-0.75, is_causal=1, scale=2.0, values=["ordinary"]),
), ids=str)
def test_attention_24_softcap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("large_scores", Q=tensor((2, 2, 3, 4), range=(5, 6)), K=tensor((2, 2, 5, 4), range=(5, 6)), V=(2, 2, 5, 6), scale=1.0).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_24_large_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("stages", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), softcap=0.75, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=0, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=1, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=2, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=3, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", without=["softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=0, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=1, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=2, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=3, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
), ids=str)
def test_attention_24_stages(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("stages_by_type", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), qk_matmul_output_mode=3, softmax_precision=1, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
), ids=str)
def test_attention_24_stages_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("softmax_precision", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=1, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=10, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=11, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=16, values=["ordinary"]),
), ids=str)
def test_attention_24_softmax_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("mask_shapes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", attn_mask=(2, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(1, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 1, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(1, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(5,), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 1), advisory=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(1, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 1, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(1, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(5,), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(3, 1), advisory=["ordinary"]),
), ids=str)
def test_attention_24_mask_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("causal_mask_of_one_row", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((2, 1, 1, 5), range=(-2, 2)), is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_24_causal_mask_of_one_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("boolean_mask", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 1]], runtime=["attn_mask"]).cases(
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "bool", softcap=0.75, values=["ordinary"]),
    model("float64", "float64", "bool", values=["ordinary"]),
    model("float64", "float64", "bool", is_causal=1, values=["ordinary"]),
    model("float64", "float64", "bool", softcap=0.75, values=["ordinary"]),
    model("float16", "float16", "bool", values=["ordinary"]),
    model("float16", "float16", "bool", is_causal=1, values=["ordinary"]),
    model("float16", "float16", "bool", softcap=0.75, values=["ordinary"]),
    model("bfloat16", "bfloat16", "bool", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bool", is_causal=1, values=["ordinary"]),
    model("bfloat16", "bfloat16", "bool", softcap=0.75, values=["ordinary"]),
    model("float32", "float64", "bool", advisory=["ordinary"]),
    model("float32", "float64", "bool", is_causal=1, advisory=["ordinary"]),
    model("float32", "float64", "bool", softcap=0.75, advisory=["ordinary"]),
    model("float32", "float16", "bool", advisory=["ordinary"]),
    model("float32", "float16", "bool", is_causal=1, advisory=["ordinary"]),
    model("float32", "float16", "bool", softcap=0.75, advisory=["ordinary"]),
    model("float32", "bfloat16", "bool", advisory=["ordinary"]),
    model("float32", "bfloat16", "bool", is_causal=1, advisory=["ordinary"]),
    model("float32", "bfloat16", "bool", softcap=0.75, advisory=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, softcap=0.75, values=["ordinary"]),
), ids=str)
def test_attention_24_boolean_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("boolean_mask_in_scores", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 1]], qk_matmul_output_mode=2, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", runtime=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=[[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 0]], runtime=["attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_24_boolean_mask_in_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("masked_rows", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[0, 1, 1, 0, 1], [0, 0, 0, 0, 0], [1, 0, 1, 1, 0]], qk_matmul_output_mode=3, outputs=["Y", "qk_matmul_output"], runtime=["attn_mask"]).cases(
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float16", "float16", "bool", values=["ordinary"]),
    model("float16", "float16", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float16", "bool", advisory=["ordinary"]),
    model("float32", "float16", "bool", is_causal=1, advisory=["ordinary"]),
), ids=str)
def test_attention_24_masked_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("masked_rows_by_addition", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[["-inf", 1, 0, "-inf", 0], ["-inf", "-inf", "-inf", "-inf", "-inf"], [0, "min", 2, 0, 0]], runtime=["attn_mask"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.75, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, softcap=0.75, values=["ordinary"]),
), ids=str)
def test_attention_24_masked_rows_by_addition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("low_mask", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[["min", 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]], is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=[[-10000000000.0, 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]], values=["ordinary"]),
    model("float32", "float32", "float32", runtime=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=[[-10000000000.0, 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]], runtime=["attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_24_low_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("short_mask", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 3), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_24_short_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("grouped", Q=tensor((2, 6, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((2, 6, 3, 5), range=(-2, 2)), outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_24_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("multi_query", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 1, 5, 4), range=(-1.5, 1.5)), V=(2, 1, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_24_multi_query(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("packed", Q=tensor((2, 3, 8), range=(-1.5, 1.5)), K=tensor((2, 5, 8), range=(-1.5, 1.5)), V=(2, 5, 12), attn_mask=tensor((3, 5), range=(-2, 2)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", scale=0.3, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, scale=0.3, values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_24_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("packed_grouped", Q=tensor((2, 3, 24), range=(-1.5, 1.5)), K=tensor((2, 5, 8), range=(-1.5, 1.5)), V=(2, 5, 12), attn_mask=tensor((3, 5), range=(-2, 2)), outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", q_num_heads=6, kv_num_heads=2, values=["ordinary"]),
    model("float32", "float32", "float32", q_num_heads=3, kv_num_heads=1, values=["ordinary"]),
), ids=str)
def test_attention_24_packed_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("cache", Q=tensor((2, 4, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), V=(2, 2, 3, 6), attn_mask=tensor((3, 5), range=(-2, 2)), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), outputs=["Y", "present_key", "present_value"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float64", "float64", "float64", is_causal=1, values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("float16", "float16", "float16", is_causal=1, values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", is_causal=1, values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float64", "float32", is_causal=1, advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", is_causal=1, advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float64", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "float16", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_24_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("cache_sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), is_causal=1, qk_matmul_output_mode=3, outputs=["Y", "present_key", "present_value", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", Q=(2, 2, 1, 4), K=(2, 2, 1, 4), V=(2, 2, 1, 6), past_key=(2, 2, 4, 4), past_value=(2, 2, 4, 6), values=["ordinary"]),
    model("float32", "float32", "float32", K=(2, 2, 1, 4), V=(2, 2, 1, 6), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 1, 4), K=(2, 2, 3, 4), V=(2, 2, 3, 6), values=["ordinary"]),
    model("float32", "float32", "float32", K=(2, 2, 3, 4), V=(2, 2, 3, 6), past_key=(2, 2, 0, 4), past_value=(2, 2, 0, 6), values=["ordinary"]),
), ids=str)
def test_attention_24_cache_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("packed_cache", Q=tensor((2, 3, 16), range=(-1.5, 1.5)), K=tensor((2, 3, 8), range=(-1.5, 1.5)), V=(2, 3, 12), attn_mask=tensor((3, 5), range=(-2, 2)), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), q_num_heads=4, kv_num_heads=2, outputs=["Y", "present_key", "present_value"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_24_packed_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("external_cache", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), nonpad_kv_seqlen=[4, 5], runtime=["nonpad_kv_seqlen"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[4, 4], values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[3, 3], values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[1, 2], values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[0, 4], values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[3, 3], is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[1, 2], is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[0, 4], is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", values=["invalid"], last_element={"nonpad_kv_seqlen": 6}, broken_rule="the cache holds each sample's tokens", output_ranks={"Y": 4}),
    model("float32", "float32", "float32", values=["invalid"], last_element={"nonpad_kv_seqlen": -1}, broken_rule="the cache holds each sample's tokens", output_ranks={"Y": 4}),
    model("float32", "float32", "float32", values=["invalid"], last_element={"nonpad_kv_seqlen": 1099511627776}, broken_rule="the cache holds each sample's tokens", output_ranks={"Y": 4}),
), ids=str)
def test_attention_24_external_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("external_cache_masked", Q=tensor((2, 4, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), nonpad_kv_seqlen=[4, 2], qk_matmul_output_mode=3, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 4), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(3, 4), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 4), is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[4, 1], runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 4), runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 4), is_causal=1, runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), is_causal=1, runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
), ids=str)
def test_attention_24_external_cache_masked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("external_cache_decoding", Q=tensor((2, 1, 16), range=(-1.5, 1.5)), K=tensor((2, 5, 8), range=(-1.5, 1.5)), V=(2, 5, 12), nonpad_kv_seqlen=[2, 5], q_num_heads=4, kv_num_heads=2, is_causal=1, runtime=["nonpad_kv_seqlen"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_24_external_cache_decoding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("long", Q=tensor((1, 2, 35, 19), range=(-1.5, 1.5)), K=tensor((1, 1, 131, 19), range=(-1.5, 1.5)), V=(1, 1, 131, 19)).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_24_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6)).cases(
    model("float32", "float32", "float32", Q=(1, 1, 1, 1), K=(1, 1, 1, 1), V=(1, 1, 1, 1), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(0, 2, 3, 4), K=(0, 2, 5, 4), V=(0, 2, 5, 6), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 0, 4), values=["ordinary"]),
), ids=str)
def test_attention_24_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_24.scenario("few_roundings", Q=tensor((1, 2, 3, 2), range=(0.25, 0.5), multiple_of=0.25), K=tensor((1, 2, 2, 2), range=(0.25, 1), multiple_of=0.25), V=tensor((1, 2, 2, 3), range=(1, 2), multiple_of=0.25), attn_mask=tensor((3, 2), range=(0, 0.5), multiple_of=0.25), scale=0.25, outputs=["Y", "qk_matmul_output"], checker="few_roundings.within_five_roundings").cases(
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_attention_24_few_roundings(backend, case):
    backend.check(case)


ATTENTION_25 = Operator(
    "Attention",
    25,
    family="attention",
    opsets=(25, 29),
    accuracy="transcendental",
    inputs={"Q": "T1", "K": "T1", "V": "T2", "attn_mask": "U", "past_key": "T1", "past_value": "T2", "nonpad_kv_seqlen": "int64"},
    outputs={"Y": "T1", "present_key": "T1", "present_value": "T2", "qk_matmul_output": "T1"},
    reference="attention.attention",
    types=["T1", "T2", "U"],
    optional=["attn_mask", "past_key", "past_value", "nonpad_kv_seqlen", "present_key", "present_value", "qk_matmul_output"],
    attributes={"is_causal": "int", "kv_num_heads": "int", "left_window_size": "int", "q_num_heads": "int", "qk_matmul_output_mode": "int", "right_window_size": "int", "scale": "float", "softcap": "float", "softmax_precision": "int"},
    defaults={"is_causal": 0, "left_window_size": -1, "qk_matmul_output_mode": 0, "right_window_size": -1, "softcap": 0.0},
)


@pytest.mark.parametrize("case", ATTENTION_25.scenario(Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"], smoke=True),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "int32", advisory=["ordinary"]),
    model("float32", "float32", "int64", advisory=["ordinary"]),
    model("float32", "float32", "uint32", advisory=["ordinary"]),
    model("float32", "float32", "uint64", advisory=["ordinary"]),
    model("float32", "float32", "int8", advisory=["ordinary"]),
    model("float32", "float32", "uint8", advisory=["ordinary"]),
    model("float32", "float32", "int16", advisory=["ordinary"]),
    model("float32", "float32", "uint16", advisory=["ordinary"]),
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
    model("float32", "float32", "float32", blank="inputs", values=["ordinary"]),
    model("float32", "float32", "float32", blank="outputs", values=["ordinary"]),
    model("float32", "float32", "float32", outputs=["Y", "qk_matmul_output"], values=["ordinary"]),
    model("float32", "float32", "float32", outputs=["Y", "present_key", "present_value", "qk_matmul_output"], advisory=["ordinary"]),
    model("float32", "float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(6, 6, 7, 8), K=(6, 6, 9, 8), V=(6, 6, 9, 10), attn_mask=(7, 9), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(4, 4, 5, 6), K=(4, 4, 7, 6), V=(4, 4, 7, 8), attn_mask=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(6, 2, 3, 4), K=(6, 2, 5, 4), V=(6, 2, 5, 6), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", Q=(4, 2, 3, 4), K=(4, 2, 5, 4), V=(4, 2, 5, 6), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["Q"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["K"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["V"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["Q", "K", "V", "attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", opset=26, values=["ordinary"]),
    model("float32", "float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", "float32", opset=29, values=["ordinary"]),
), ids=str)
def test_attention_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("causal", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_25_causal(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("causal_sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 5, 4), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 7, 4), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 1, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, Q=(2, 2, 5, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, Q=(2, 2, 7, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=0, Q=(2, 2, 1, 4), values=["ordinary"]),
), ids=str)
def test_attention_25_causal_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("scale", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", scale=0.3, values=["ordinary"]),
    model("float32", "float32", "float32", scale=1.0, values=["ordinary"]),
    model("float32", "float32", "float32", scale=0.0, values=["ordinary"]),
    model("float32", "float32", "float32", scale=-0.5, advisory=["ordinary"]),
), ids=str)
def test_attention_25_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("exact_scale", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), scale=0.25).cases(
    model("float64", "float64", "float64", values=["ordinary"]),
), ids=str)
def test_attention_25_exact_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("nan", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5), values=["sparse_nan"]), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5), values=["ordinary"]), V=tensor((2, 2, 5, 6), values=["ordinary"]), attn_mask=tensor((3, 5), range=(-2, 2), values=["ordinary"])).cases(
    model("float32", "float32", "float32", values=["sparse_nan", "ordinary"]),
), ids=str)
def test_attention_25_nan(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("softcap", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[0, "-inf", 1.5, 0, -2], [3, 0, "-inf", "-inf", 0], [0, 0.5, 0, 0, "-inf"]], runtime=["attn_mask"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=[[0, "-inf", 1.5, 0, -2], [3, 0, "-inf", "-inf", 0], ["-inf", 0, 0, 0.5, 0]], values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.75, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=30.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=-0.75, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.0, is_causal=1, scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.75, is_causal=1, scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=30.0, is_causal=1, scale=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=-0.75, is_causal=1, scale=2.0, values=["ordinary"]),
), ids=str)
def test_attention_25_softcap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("large_scores", Q=tensor((2, 2, 3, 4), range=(5, 6)), K=tensor((2, 2, 5, 4), range=(5, 6)), V=(2, 2, 5, 6), scale=1.0).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_25_large_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("stages", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), softcap=0.75, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=0, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=1, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=2, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=3, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", without=["softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=0, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=1, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=2, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=3, is_causal=1, without=["attn_mask", "softcap"], values=["ordinary"]),
), ids=str)
def test_attention_25_stages(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("stages_by_type", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), qk_matmul_output_mode=3, softmax_precision=1, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
), ids=str)
def test_attention_25_stages_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("softmax_precision", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=1, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=10, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=11, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=16, values=["ordinary"]),
), ids=str)
def test_attention_25_softmax_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("cast_before_softmax", Q=tensor((2, 2, 3, 4), range=(-0.125, 0.125)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(8192.5, 8195.5))).cases(
    model("float32", "float32", "float32", softmax_precision=10, values=["ordinary"]),
    model("float32", "float32", "float32", softmax_precision=16, values=["ordinary"]),
), ids=str)
def test_attention_25_cast_before_softmax(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("mask_shapes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", attn_mask=(2, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(1, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 1, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(1, 5), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(5,), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 1), advisory=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(1, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 3, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 1, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(1, 5), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(5,), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(3, 1), advisory=["ordinary"]),
), ids=str)
def test_attention_25_mask_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("causal_mask_of_one_row", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((2, 1, 1, 5), range=(-2, 2)), is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_25_causal_mask_of_one_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("boolean_mask", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 1]], runtime=["attn_mask"]).cases(
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "bool", softcap=0.75, values=["ordinary"]),
    model("float64", "float64", "bool", values=["ordinary"]),
    model("float64", "float64", "bool", is_causal=1, values=["ordinary"]),
    model("float64", "float64", "bool", softcap=0.75, values=["ordinary"]),
    model("float16", "float16", "bool", values=["ordinary"]),
    model("float16", "float16", "bool", is_causal=1, values=["ordinary"]),
    model("float16", "float16", "bool", softcap=0.75, values=["ordinary"]),
    model("bfloat16", "bfloat16", "bool", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bool", is_causal=1, values=["ordinary"]),
    model("bfloat16", "bfloat16", "bool", softcap=0.75, values=["ordinary"]),
    model("float32", "float64", "bool", advisory=["ordinary"]),
    model("float32", "float64", "bool", is_causal=1, advisory=["ordinary"]),
    model("float32", "float64", "bool", softcap=0.75, advisory=["ordinary"]),
    model("float32", "float16", "bool", advisory=["ordinary"]),
    model("float32", "float16", "bool", is_causal=1, advisory=["ordinary"]),
    model("float32", "float16", "bool", softcap=0.75, advisory=["ordinary"]),
    model("float32", "bfloat16", "bool", advisory=["ordinary"]),
    model("float32", "bfloat16", "bool", is_causal=1, advisory=["ordinary"]),
    model("float32", "bfloat16", "bool", softcap=0.75, advisory=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, softcap=0.75, values=["ordinary"]),
), ids=str)
def test_attention_25_boolean_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("boolean_mask_in_scores", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 1]], qk_matmul_output_mode=2, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", runtime=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=[[1, 0, 1, 1, 0], [0, 1, 0, 1, 1], [0, 1, 1, 0, 0]], runtime=["attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_25_boolean_mask_in_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("masked_rows", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[[0, 1, 1, 0, 1], [0, 0, 0, 0, 0], [1, 0, 1, 1, 0]], qk_matmul_output_mode=3, outputs=["Y", "qk_matmul_output"], runtime=["attn_mask"]).cases(
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float16", "float16", "bool", values=["ordinary"]),
    model("float16", "float16", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float16", "bool", advisory=["ordinary"]),
    model("float32", "float16", "bool", is_causal=1, advisory=["ordinary"]),
), ids=str)
def test_attention_25_masked_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("masked_rows_by_addition", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[["-inf", 1, 0, "-inf", 0], ["-inf", "-inf", "-inf", "-inf", "-inf"], [0, "min", 2, 0, 0]], runtime=["attn_mask"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", softcap=0.75, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, softcap=0.75, values=["ordinary"]),
), ids=str)
def test_attention_25_masked_rows_by_addition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("low_mask", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=[["min", 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]], is_causal=1).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=[[-10000000000.0, 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]], values=["ordinary"]),
    model("float32", "float32", "float32", runtime=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=[[-10000000000.0, 0, 0, 0, 0], [-30000, -10000, 0, 0, 0], [-10000, -10000, -10000, 0, 0]], runtime=["attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_25_low_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("short_mask", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 3), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_25_short_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("grouped", Q=tensor((2, 6, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((2, 6, 3, 5), range=(-2, 2)), outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_25_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("multi_query", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 1, 5, 4), range=(-1.5, 1.5)), V=(2, 1, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_25_multi_query(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("packed", Q=tensor((2, 3, 8), range=(-1.5, 1.5)), K=tensor((2, 5, 8), range=(-1.5, 1.5)), V=(2, 5, 12), attn_mask=tensor((3, 5), range=(-2, 2)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", scale=0.3, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, scale=0.3, values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_25_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("packed_grouped", Q=tensor((2, 3, 24), range=(-1.5, 1.5)), K=tensor((2, 5, 8), range=(-1.5, 1.5)), V=(2, 5, 12), attn_mask=tensor((3, 5), range=(-2, 2)), outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", q_num_heads=6, kv_num_heads=2, values=["ordinary"]),
    model("float32", "float32", "float32", q_num_heads=3, kv_num_heads=1, values=["ordinary"]),
), ids=str)
def test_attention_25_packed_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("cache", Q=tensor((2, 4, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), V=(2, 2, 3, 6), attn_mask=tensor((3, 5), range=(-2, 2)), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), outputs=["Y", "present_key", "present_value"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float64", "float64", "float64", values=["ordinary"]),
    model("float64", "float64", "float64", is_causal=1, values=["ordinary"]),
    model("float16", "float16", "float16", values=["ordinary"]),
    model("float16", "float16", "float16", is_causal=1, values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
    model("bfloat16", "bfloat16", "bfloat16", is_causal=1, values=["ordinary"]),
    model("float32", "float64", "float32", advisory=["ordinary"]),
    model("float32", "float64", "float32", is_causal=1, advisory=["ordinary"]),
    model("float32", "float16", "float32", advisory=["ordinary"]),
    model("float32", "float16", "float32", is_causal=1, advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", advisory=["ordinary"]),
    model("float32", "bfloat16", "float32", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "float64", advisory=["ordinary"]),
    model("float32", "float32", "float64", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "float16", advisory=["ordinary"]),
    model("float32", "float32", "float16", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", advisory=["ordinary"]),
    model("float32", "float32", "bfloat16", is_causal=1, advisory=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_25_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("cache_sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), is_causal=1, qk_matmul_output_mode=3, outputs=["Y", "present_key", "present_value", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", Q=(2, 2, 1, 4), K=(2, 2, 1, 4), V=(2, 2, 1, 6), past_key=(2, 2, 4, 4), past_value=(2, 2, 4, 6), values=["ordinary"]),
    model("float32", "float32", "float32", K=(2, 2, 1, 4), V=(2, 2, 1, 6), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 1, 4), K=(2, 2, 3, 4), V=(2, 2, 3, 6), values=["ordinary"]),
    model("float32", "float32", "float32", K=(2, 2, 3, 4), V=(2, 2, 3, 6), past_key=(2, 2, 0, 4), past_value=(2, 2, 0, 6), values=["ordinary"]),
), ids=str)
def test_attention_25_cache_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("packed_cache", Q=tensor((2, 3, 16), range=(-1.5, 1.5)), K=tensor((2, 3, 8), range=(-1.5, 1.5)), V=(2, 3, 12), attn_mask=tensor((3, 5), range=(-2, 2)), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), q_num_heads=4, kv_num_heads=2, outputs=["Y", "present_key", "present_value"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_25_packed_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("external_cache", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), nonpad_kv_seqlen=[4, 5], runtime=["nonpad_kv_seqlen"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[4, 4], values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[3, 3], values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[1, 2], values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[0, 4], values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[3, 3], is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[1, 2], is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[0, 4], is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_25_external_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("external_cache_masked", Q=tensor((2, 4, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), nonpad_kv_seqlen=[4, 2], qk_matmul_output_mode=3, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 4), values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(3, 4), values=["ordinary"]),
    model("float32", "float32", "bool", attn_mask=(2, 1, 3, 4), values=["ordinary"]),
    model("float32", "float32", "bool", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 4), is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", nonpad_kv_seqlen=[4, 1], runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 4), runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(3, 4), is_causal=1, runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
    model("float32", "float32", "float32", attn_mask=(2, 1, 3, 4), is_causal=1, runtime=["nonpad_kv_seqlen"], values=["ordinary"]),
), ids=str)
def test_attention_25_external_cache_masked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("external_cache_decoding", Q=tensor((2, 1, 16), range=(-1.5, 1.5)), K=tensor((2, 5, 8), range=(-1.5, 1.5)), V=(2, 5, 12), nonpad_kv_seqlen=[2, 5], q_num_heads=4, kv_num_heads=2, is_causal=1, runtime=["nonpad_kv_seqlen"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_attention_25_external_cache_decoding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("window", Q=tensor((2, 2, 4, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6)).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=-1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=0, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=2, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=9, values=["ordinary"]),
    model("float32", "float32", "float32", right_window_size=-1, values=["ordinary"]),
    model("float32", "float32", "float32", right_window_size=0, values=["ordinary"]),
    model("float32", "float32", "float32", right_window_size=1, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=-1, right_window_size=-1, is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=-1, right_window_size=0, is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=-1, right_window_size=1, is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=0, right_window_size=-1, is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=0, right_window_size=0, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=0, right_window_size=1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=2, right_window_size=-1, is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=2, right_window_size=0, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=2, right_window_size=1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=9, right_window_size=-1, is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=9, right_window_size=0, values=["ordinary"]),
    model("float32", "float32", "float32", left_window_size=9, right_window_size=1, values=["ordinary"]),
), ids=str)
def test_attention_25_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("window_past_the_keys", Q=tensor((2, 2, 7, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((7, 5), range=(-2, 2)), left_window_size=1, right_window_size=1, outputs=["Y", "qk_matmul_output"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=2, values=["ordinary"]),
    model("float32", "float32", "float32", qk_matmul_output_mode=3, values=["ordinary"]),
    model("float32", "float32", "bool", values=["ordinary"]),
    model("float32", "float32", "bool", qk_matmul_output_mode=2, values=["ordinary"]),
    model("float32", "float32", "bool", qk_matmul_output_mode=3, values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_attention_25_window_past_the_keys(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("window_in_cache", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), past_key=tensor((2, 2, 2, 4), range=(-1.5, 1.5)), past_value=(2, 2, 2, 6), left_window_size=1, outputs=["Y", "present_key", "present_value"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", right_window_size=1, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", right_window_size=1, is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_25_window_in_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("window_in_external_cache", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6), attn_mask=tensor((3, 5), range=(-2, 2)), nonpad_kv_seqlen=[2, 5], left_window_size=1, runtime=["nonpad_kv_seqlen"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", right_window_size=1, values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", right_window_size=1, is_causal=1, values=["ordinary"]),
    model("float32", "float32", "float32", without=["attn_mask"], values=["ordinary"]),
), ids=str)
def test_attention_25_window_in_external_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("long", Q=tensor((1, 2, 35, 19), range=(-1.5, 1.5)), K=tensor((1, 1, 131, 19), range=(-1.5, 1.5)), V=(1, 1, 131, 19)).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", is_causal=1, values=["ordinary"]),
), ids=str)
def test_attention_25_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("sizes", Q=tensor((2, 2, 3, 4), range=(-1.5, 1.5)), K=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), V=(2, 2, 5, 6)).cases(
    model("float32", "float32", "float32", Q=(1, 1, 1, 1), K=(1, 1, 1, 1), V=(1, 1, 1, 1), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(0, 2, 3, 4), K=(0, 2, 5, 4), V=(0, 2, 5, 6), values=["ordinary"]),
    model("float32", "float32", "float32", Q=(2, 2, 0, 4), values=["ordinary"]),
), ids=str)
def test_attention_25_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ATTENTION_25.scenario("few_roundings", Q=tensor((1, 2, 3, 2), range=(0.25, 0.5), multiple_of=0.25), K=tensor((1, 2, 2, 2), range=(0.25, 1), multiple_of=0.25), V=tensor((1, 2, 2, 3), range=(1, 2), multiple_of=0.25), attn_mask=tensor((3, 2), range=(0, 0.5), multiple_of=0.25), scale=0.25, outputs=["Y", "qk_matmul_output"], checker="few_roundings.within_five_roundings").cases(
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_attention_25_few_roundings(backend, case):
    backend.check(case)
