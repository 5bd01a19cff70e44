"""LinearAttention: https://onnx.ai/onnx/operators/onnx__LinearAttention.html

Generated from specs/attention/LinearAttention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

LINEARATTENTION_27 = Operator(
    "LinearAttention",
    27,
    family="attention",
    opsets=(27, 28),
    accuracy="transcendental",
    inputs={"query": "T", "key": "T", "value": "T", "past_state": "S", "decay": "T", "beta": "T"},
    outputs={"output": "T", "present_state": "S"},
    reference="linear_attention.linear_attention_27",
    types=["T", "S"],
    optional=["past_state", "decay", "beta"],
    attributes={"chunk_size": "int", "kv_num_heads": "int", "q_num_heads": "int", "scale": "float", "update_rule": "string"},
    defaults={"chunk_size": 64, "scale": 0.0, "update_rule": "gated_delta"},
)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario(query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("float16", "bfloat16", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("bfloat16", "float16", values=["ordinary"]),
    model("float32", "float32", without=["past_state"], values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", query=(2, 9, 8), key=(2, 9, 8), value=(2, 9, 10), decay=(2, 9, 2), beta=(2, 9, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", query=(2, 6, 8), key=(2, 6, 8), value=(2, 6, 10), decay=(2, 6, 2), beta=(2, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["query"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["query"], values=["ordinary"]),
    model("float32", "float32", constant=["key"], values=["ordinary"]),
    model("float32", "float32", constant=["value"], values=["ordinary"]),
    model("float32", "float32", constant=["past_state"], values=["ordinary"]),
    model("float32", "float32", constant=["decay"], values=["ordinary"]),
    model("float32", "float32", constant=["beta"], values=["ordinary"]),
    model("float32", "float32", constant=["query", "key", "value", "past_state", "decay", "beta"], values=["ordinary"]),
    model("float32", "float32", opset=28, values=["ordinary"]),
    model("float16", "float16", constant=["key", "value", "past_state", "decay", "beta"], values=["ordinary"]),
    model("float32", "float32", constant=["key", "value", "past_state", "decay", "beta"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value", "past_state", "decay", "beta"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", constant=["key", "value", "past_state", "decay", "beta"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value", "past_state", "decay", "beta"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value", "past_state", "decay", "beta"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", kv_num_heads=3, values=["invalid"], broken_rule="the number of heads divides a 3D input's last axis", output_ranks={"output": 3, "present_state": 4}),
    model("float32", "float32", kv_num_heads=0, values=["invalid"], broken_rule="the number of heads divides a 3D input's last axis", output_ranks={"output": 3, "present_state": 4}),
    model("float32", "float32", q_num_heads=0, values=["invalid"], broken_rule="the number of heads divides a 3D input's last axis", output_ranks={"output": 3, "present_state": 4}),
    model("float32", "float32", query=(2, 3, 0), symbolic="all", values=["invalid"], broken_rule="the heads' sizes agree", output_ranks={"output": 3, "present_state": 4}),
    model("float32", "float32", decay=(2, 3, 0), symbolic="all", values=["invalid"], broken_rule="decay is by head or by key element", output_ranks={"output": 3, "present_state": 4}),
    model("float32", "float32", beta=(2, 3, 3), symbolic="all", values=["invalid"], broken_rule="beta is by head or shared", output_ranks={"output": 3, "present_state": 4}),
    model("float32", "float32", without=["decay"], values=["invalid"], broken_rule="the gated rules take decay, and no others", output_ranks={"output": 3, "present_state": 4}),
    model("float32", "float32", without=["beta"], values=["invalid"], broken_rule="the delta rules take beta, and no others", output_ranks={"output": 3, "present_state": 4}),
), ids=str)
def test_linearattention_27(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("linear", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), q_num_heads=2, kv_num_heads=2, update_rule="linear").cases(
    model("float32", "float32", values=["ordinary", "exact_sums"]),
    model("float32", "float32", without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", "float32", without=["past_state"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "float32", update_rule="no_such_value", values=["invalid"], broken_rule="update_rule has one of four values", output_ranks={"output": 3, "present_state": 4}),
), ids=str)
def test_linearattention_27_linear(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("gated", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), q_num_heads=2, kv_num_heads=2, update_rule="gated").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 8), values=["ordinary"]),
    model("float32", "float32", without=["past_state"], values=["ordinary"]),
    model("float32", "float32", without=["past_state"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_linearattention_27_gated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("delta", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2, update_rule="delta").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", beta=(2, 3, 1), values=["ordinary"]),
    model("float32", "float32", without=["past_state"], values=["ordinary"]),
), ids=str)
def test_linearattention_27_delta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("gated_delta", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2, update_rule="gated_delta").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 8), values=["ordinary"]),
    model("float32", "float32", beta=(2, 3, 1), values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 8), beta=(2, 3, 1), values=["ordinary"]),
), ids=str)
def test_linearattention_27_gated_delta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("new_state", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_linearattention_27_new_state(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("tuning", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", scale=0.0, values=["ordinary"]),
    model("float32", "float32", scale=1.0, values=["ordinary"]),
    model("float32", "float32", scale=-0.3, values=["ordinary"]),
    model("float32", "float32", chunk_size=1, values=["ordinary"]),
    model("float32", "float32", chunk_size=2, values=["ordinary"]),
    model("float32", "float32", scale=0.0, chunk_size=1, values=["ordinary"]),
    model("float32", "float32", scale=0.0, chunk_size=2, values=["ordinary"]),
    model("float32", "float32", scale=1.0, chunk_size=1, values=["ordinary"]),
    model("float32", "float32", scale=1.0, chunk_size=2, values=["ordinary"]),
    model("float32", "float32", scale=-0.3, chunk_size=1, values=["ordinary"]),
    model("float32", "float32", scale=-0.3, chunk_size=2, values=["ordinary"]),
), ids=str)
def test_linearattention_27_tuning(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("strong_decay", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-90, -40)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_27_strong_decay(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("grouped_queries", query=tensor((2, 3, 24), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), kv_num_heads=2, q_num_heads=6).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 8), values=["ordinary"]),
), ids=str)
def test_linearattention_27_grouped_queries(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("multi_query", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 4), range=(-0.5, 0.5)), value=tensor((2, 3, 5), range=(-2, 2)), past_state=tensor((2, 1, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 1), range=(-1, 0)), beta=tensor((2, 3, 1), range=(0, 1)), q_num_heads=2, kv_num_heads=1).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_27_multi_query(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("sizes", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", query=(2, 1, 8), key=(2, 1, 8), value=(2, 1, 10), decay=(2, 1, 2), beta=(2, 1, 2), values=["ordinary"]),
    model("float32", "float32", query=(2, 0, 8), key=(2, 0, 8), value=(2, 0, 10), decay=(2, 0, 2), beta=(2, 0, 2), values=["ordinary"]),
    model("float32", "float32", query=(0, 3, 8), key=(0, 3, 8), value=(0, 3, 10), past_state=(0, 2, 4, 5), decay=(0, 3, 2), beta=(0, 3, 2), values=["ordinary"]),
    model("float32", "float32", query=(2, 1, 8), key=(2, 1, 8), value=(2, 1, 10), decay=(2, 1, 2), beta=(2, 1, 2), without=["past_state"], values=["ordinary"]),
), ids=str)
def test_linearattention_27_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("wide", query=tensor((2, 3, 38), range=(-2, 2)), key=tensor((2, 3, 38), range=(-0.25, 0.25)), value=tensor((2, 3, 70), range=(-2, 2)), past_state=tensor((2, 2, 19, 35), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_27_wide(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("past_a_chunk", query=tensor((1, 67, 8), range=(-2, 2)), key=tensor((1, 67, 8), range=(-0.5, 0.5)), value=tensor((1, 67, 10), range=(-2, 2)), past_state=tensor((1, 2, 4, 5), range=(-1, 1)), decay=tensor((1, 67, 2), range=(-1, 0)), beta=tensor((1, 67, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_27_past_a_chunk(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("few_roundings", query=tensor((2, 1, 8), range=(1, 2), multiple_of=1.0), key=tensor((2, 1, 8), range=(1, 2), multiple_of=1.0), value=tensor((2, 1, 10), range=(1, 2), multiple_of=1.0), past_state=tensor((2, 2, 4, 5), range=(1, 2), multiple_of=1.0), q_num_heads=2, kv_num_heads=2, update_rule="linear", checker="few_roundings.within_five_roundings").cases(
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_linearattention_27_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_27.scenario("real_sizes", query=tensor((9, 3, 128), range=(-2, 2)), key=tensor((9, 3, 128), range=(-0.125, 0.125)), value=tensor((9, 3, 160), range=(-2, 2)), past_state=tensor((9, 2, 64, 80), range=(-1, 1)), decay=tensor((9, 3, 2), range=(-1, 0)), beta=tensor((9, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_27_real_sizes(backend, case):
    backend.check(case)


LINEARATTENTION_29 = Operator(
    "LinearAttention",
    29,
    family="attention",
    opsets=(29, 29),
    accuracy="transcendental",
    inputs={"query": "T", "key": "T", "value": "T", "past_state": "S", "decay": "T", "beta": "T"},
    outputs={"output": "T", "present_state": "S", "states": "S"},
    reference="linear_attention.linear_attention",
    types=["T", "S"],
    optional=["past_state", "decay", "beta", "states"],
    attributes={"chunk_size": "int", "kv_num_heads": "int", "q_num_heads": "int", "scale": "float", "update_rule": "string", "v_num_heads": "int"},
    defaults={"chunk_size": 64, "scale": 0.0, "update_rule": "gated_delta", "v_num_heads": 0},
)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario(query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("float16", "bfloat16", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("bfloat16", "float16", values=["ordinary"]),
    model("float32", "float32", without=["past_state"], values=["ordinary"]),
    model("float32", "float32", blank="outputs", values=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_state", "states"], values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", query=(2, 9, 8), key=(2, 9, 8), value=(2, 9, 10), decay=(2, 9, 2), beta=(2, 9, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", query=(2, 6, 8), key=(2, 6, 8), value=(2, 6, 10), decay=(2, 6, 2), beta=(2, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["query"], values=["ordinary"]),
    model("float32", "float32", constant=["key"], values=["ordinary"]),
    model("float32", "float32", constant=["value"], values=["ordinary"]),
    model("float32", "float32", constant=["past_state"], values=["ordinary"]),
    model("float32", "float32", constant=["decay"], values=["ordinary"]),
    model("float32", "float32", constant=["beta"], values=["ordinary"]),
    model("float32", "float32", constant=["query", "key", "value", "past_state", "decay", "beta"], values=["ordinary"]),
), ids=str)
def test_linearattention_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("linear", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), q_num_heads=2, kv_num_heads=2, update_rule="linear").cases(
    model("float32", "float32", values=["ordinary", "exact_sums"]),
    model("float32", "float32", without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", "float32", without=["past_state"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_linearattention_29_linear(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("gated", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), q_num_heads=2, kv_num_heads=2, update_rule="gated").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 8), values=["ordinary"]),
    model("float32", "float32", without=["past_state"], values=["ordinary"]),
    model("float32", "float32", without=["past_state"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_linearattention_29_gated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("delta", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2, update_rule="delta").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", beta=(2, 3, 1), values=["ordinary"]),
    model("float32", "float32", without=["past_state"], values=["ordinary"]),
), ids=str)
def test_linearattention_29_delta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("gated_delta", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2, update_rule="gated_delta").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 8), values=["ordinary"]),
    model("float32", "float32", beta=(2, 3, 1), values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 8), beta=(2, 3, 1), values=["ordinary"]),
), ids=str)
def test_linearattention_29_gated_delta(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("new_state", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_linearattention_29_new_state(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("tuning", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", scale=0.0, values=["ordinary"]),
    model("float32", "float32", scale=1.0, values=["ordinary"]),
    model("float32", "float32", scale=-0.3, values=["ordinary"]),
    model("float32", "float32", chunk_size=1, values=["ordinary"]),
    model("float32", "float32", chunk_size=2, values=["ordinary"]),
    model("float32", "float32", v_num_heads=0, values=["ordinary"]),
    model("float32", "float32", v_num_heads=2, values=["ordinary"]),
    model("float32", "float32", scale=0.0, chunk_size=1, v_num_heads=0, values=["ordinary"]),
    model("float32", "float32", scale=0.0, chunk_size=2, v_num_heads=2, values=["ordinary"]),
    model("float32", "float32", scale=1.0, chunk_size=1, v_num_heads=2, values=["ordinary"]),
    model("float32", "float32", scale=1.0, chunk_size=2, v_num_heads=0, values=["ordinary"]),
    model("float32", "float32", scale=-0.3, chunk_size=1, v_num_heads=0, values=["ordinary"]),
    model("float32", "float32", scale=-0.3, chunk_size=2, v_num_heads=2, values=["ordinary"]),
), ids=str)
def test_linearattention_29_tuning(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("strong_decay", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-90, -40)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_29_strong_decay(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("grouped_queries", query=tensor((2, 3, 24), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), kv_num_heads=2, q_num_heads=6).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 8), values=["ordinary"]),
), ids=str)
def test_linearattention_29_grouped_queries(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("multi_query", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 4), range=(-0.5, 0.5)), value=tensor((2, 3, 5), range=(-2, 2)), past_state=tensor((2, 1, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 1), range=(-1, 0)), beta=tensor((2, 3, 1), range=(0, 1)), q_num_heads=2, kv_num_heads=1).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_29_multi_query(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("grouped_values", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 30), range=(-2, 2)), past_state=tensor((2, 6, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 6), range=(-1, 0)), beta=tensor((2, 3, 6), range=(0, 1)), q_num_heads=2, kv_num_heads=2, v_num_heads=6, outputs=["output", "present_state", "states"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 24), values=["ordinary"]),
    model("float32", "float32", beta=(2, 3, 1), values=["ordinary"]),
    model("float32", "float32", decay=(2, 3, 24), beta=(2, 3, 1), values=["ordinary"]),
    model("float32", "float32", without=["past_state"], values=["ordinary"]),
), ids=str)
def test_linearattention_29_grouped_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("trajectory", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2, outputs=["output", "present_state", "states"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("float16", "bfloat16", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("bfloat16", "float16", values=["ordinary"]),
), ids=str)
def test_linearattention_29_trajectory(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("float32_recurrence", query=tensor((1, 40, 2), range=(0.5, 1)), key=tensor((1, 40, 2), range=(0.0195, 0.0215)), value=tensor((1, 40, 2), range=(0.0195, 0.0215)), past_state=tensor((1, 2, 1, 1), range=(1, 1.5)), q_num_heads=2, kv_num_heads=2, update_rule="linear").cases(
    model("float16", "float16", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_29_float32_recurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("sizes", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", query=(2, 1, 8), key=(2, 1, 8), value=(2, 1, 10), decay=(2, 1, 2), beta=(2, 1, 2), values=["ordinary"]),
    model("float32", "float32", query=(2, 0, 8), key=(2, 0, 8), value=(2, 0, 10), decay=(2, 0, 2), beta=(2, 0, 2), values=["ordinary"]),
    model("float32", "float32", query=(0, 3, 8), key=(0, 3, 8), value=(0, 3, 10), past_state=(0, 2, 4, 5), decay=(0, 3, 2), beta=(0, 3, 2), values=["ordinary"]),
    model("float32", "float32", query=(2, 1, 8), key=(2, 1, 8), value=(2, 1, 10), decay=(2, 1, 2), beta=(2, 1, 2), without=["past_state"], values=["ordinary"]),
), ids=str)
def test_linearattention_29_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("empty_trajectory", query=tensor((2, 0, 8), range=(-2, 2)), key=tensor((2, 0, 8), range=(-0.5, 0.5)), value=tensor((2, 0, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 0, 2), range=(-1, 0)), beta=tensor((2, 0, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2, outputs=["output", "present_state", "states"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", without=["past_state"], values=["ordinary"]),
), ids=str)
def test_linearattention_29_empty_trajectory(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("wide", query=tensor((2, 3, 38), range=(-2, 2)), key=tensor((2, 3, 38), range=(-0.25, 0.25)), value=tensor((2, 3, 70), range=(-2, 2)), past_state=tensor((2, 2, 19, 35), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_29_wide(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LINEARATTENTION_29.scenario("past_a_chunk", query=tensor((1, 67, 8), range=(-2, 2)), key=tensor((1, 67, 8), range=(-0.5, 0.5)), value=tensor((1, 67, 10), range=(-2, 2)), past_state=tensor((1, 2, 4, 5), range=(-1, 1)), decay=tensor((1, 67, 2), range=(-1, 0)), beta=tensor((1, 67, 2), range=(0, 1)), q_num_heads=2, kv_num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_linearattention_29_past_a_chunk(backend, case):
    backend.check(case)
