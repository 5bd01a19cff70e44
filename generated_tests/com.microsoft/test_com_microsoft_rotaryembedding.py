"""com.microsoft.RotaryEmbedding: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/RotaryEmbedding.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_ROTARYEMBEDDING_1 = Operator(
    "RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"},
    outputs={"output": "T"},
    reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"),
    types=["T"],
    attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"},
    defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0},
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_ROTARYEMBEDDING_1.scenario(input=(2, 5, 24), position_ids=tensor((2, 5), range=(0, 10), values=["ordinary"]), cos_cache=tensor((11, 4), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((11, 4), range=(-1, 1), values=["ordinary"]), constant=["cos_cache", "sin_cache"]).cases(
    model("float32", values=["ordinary", "sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "sparse_nan"]),
    model("float32", interleaved=0, values=["ordinary", "sparse_nan"]),
    model("float32", interleaved=1, values=["ordinary", "sparse_nan"]),
    model("float16", values=["ordinary", "sparse_nan"]),
    model("float16", interleaved=0, values=["ordinary", "sparse_nan"]),
    model("float16", interleaved=1, values=["ordinary", "sparse_nan"]),
    model("bfloat16", values=["ordinary", "sparse_nan"]),
    model("bfloat16", interleaved=0, values=["ordinary", "sparse_nan"]),
    model("bfloat16", interleaved=1, values=["ordinary", "sparse_nan"]),
    model("float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["cos_cache", "sin_cache"], symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 7, 48), position_ids=(4, 7), cos_cache=(13, 6), sin_cache=(13, 6), runtime=["cos_cache", "sin_cache"], symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 4, 12), position_ids=(2, 4), cos_cache=(11, 3), sin_cache=(11, 3), runtime=["cos_cache", "sin_cache"], symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary"]),
    model("float32", constant=["position_ids"], values=["ordinary"]),
    model("float32", runtime=["cos_cache"], values=["ordinary"]),
    model("float32", runtime=["sin_cache"], values=["ordinary"]),
    model("float32", constant=["input", "position_ids"], values=["ordinary"]),
    model("float16", constant=["position_ids"], values=["ordinary"]),
    model("float32", constant=["position_ids"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["position_ids"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["position_ids"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["position_ids"], spelling="listed", values=["ordinary"]),
    model("float32", constant=["position_ids"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["position_ids"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", values=["invalid"], last_element={"position_ids": 11}, broken_rule="the caches hold each position", output_ranks={"output": 3}),
    model("float32", values=["invalid"], last_element={"position_ids": -1}, broken_rule="the caches hold each position", output_ranks={"output": 3}),
    model("float32", values=["invalid"], last_element={"position_ids": 1099511627776}, broken_rule="the caches hold each position", output_ranks={"output": 3}),
    model("float32", position_ids=(2, 4), symbolic="all", values=["invalid"], broken_rule="position_ids has the shape (1) or (batch, tokens)", output_ranks={"output": 3}),
    model("float32", interleaved=2, values=["invalid"], broken_rule="the flag for interleaving is 0 or 1", output_ranks={"output": 3}),
    model("float32", num_heads=1, values=["invalid"], broken_rule="the caches have a column for each pair that turns", output_ranks={"output": 3}),
    model("float32", num_heads=13, values=["invalid"], broken_rule="the heads divide the hidden size", output_ranks={"output": 3}),
    model("float32", input=(2, 5), values=["invalid"], broken_rule="the input has 3 or 4 axes, and the caches 2", output_ranks={"output": 3}),
    model("float32", cos_cache=(11, 3), symbolic="all", values=["invalid"], broken_rule="the caches are matrices of one shape", output_ranks={"output": 3}),
), ids=str)
def test_com_microsoft_rotaryembedding_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_ROTARYEMBEDDING_1.scenario("in_heads", input=(2, 5, 5, 8), position_ids=tensor((2, 5), range=(0, 10)), cos_cache=tensor((11, 4), range=(-1, 1)), sin_cache=tensor((11, 4), range=(-1, 1)), constant=["cos_cache", "sin_cache"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(2, 3, 5, 8), values=["ordinary"]),
    model("float32", interleaved=1, values=["ordinary"]),
    model("float32", input=(2, 3, 5, 8), interleaved=1, values=["ordinary"]),
    model("float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 3, 5, 8), runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", interleaved=1, runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 3, 5, 8), interleaved=1, runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_rotaryembedding_1_in_heads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_ROTARYEMBEDDING_1.scenario("part_of_a_head", input=(2, 5, 36), position_ids=tensor((2, 5), range=(0, 10)), cos_cache=tensor((11, 4), range=(-1, 1)), sin_cache=tensor((11, 4), range=(-1, 1)), num_heads=3, rotary_embedding_dim=8, constant=["cos_cache", "sin_cache"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(2, 3, 5, 12), values=["ordinary"]),
    model("float32", input=(2, 5, 24), values=["ordinary"]),
    model("float32", interleaved=1, values=["ordinary"]),
    model("float32", input=(2, 3, 5, 12), interleaved=1, values=["ordinary"]),
    model("float32", input=(2, 5, 24), interleaved=1, values=["ordinary"]),
    model("float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 3, 5, 12), runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 5, 24), runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", interleaved=1, runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 3, 5, 12), interleaved=1, runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 5, 24), interleaved=1, runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", num_heads=0, values=["invalid"], broken_rule="rotary_embedding_dim comes with num_heads", output_ranks={"output": 3}),
), ids=str)
def test_com_microsoft_rotaryembedding_1_part_of_a_head(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_ROTARYEMBEDDING_1.scenario("heads_given", input=(2, 5, 24), position_ids=tensor((2, 5), range=(0, 10)), cos_cache=tensor((11, 4), range=(-1, 1)), sin_cache=tensor((11, 4), range=(-1, 1)), num_heads=3, rotary_embedding_dim=8, is_packed_batching=0, scale=1.0, constant=["cos_cache", "sin_cache"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_rotaryembedding_1_heads_given(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_ROTARYEMBEDDING_1.scenario("one_position", input=(2, 5, 24), position_ids=[4], cos_cache=tensor((11, 4), range=(-1, 1)), sin_cache=tensor((11, 4), range=(-1, 1)), constant=["cos_cache", "sin_cache"], runtime=["position_ids"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(2, 1, 24), values=["ordinary"]),
    model("float32", input=(1, 3, 7, 8), values=["ordinary"]),
    model("float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 1, 24), runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(1, 3, 7, 8), runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_rotaryembedding_1_one_position(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_ROTARYEMBEDDING_1.scenario("head_sizes", input=(2, 5, 24), position_ids=tensor((2, 5), range=(0, 10)), cos_cache=tensor((11, 4), range=(-1, 1)), sin_cache=tensor((11, 4), range=(-1, 1)), constant=["cos_cache", "sin_cache"]).cases(
    model("float32", input=(2, 5, 2), cos_cache=(11, 1), sin_cache=(11, 1), values=["ordinary"]),
    model("float32", input=(2, 5, 68), cos_cache=(11, 17), sin_cache=(11, 17), values=["ordinary"]),
    model("float32", input=(2, 5, 68), cos_cache=(11, 17), sin_cache=(11, 17), interleaved=1, values=["ordinary"]),
    model("float32", input=(2, 5, 80), cos_cache=(11, 40), sin_cache=(11, 40), interleaved=1, values=["ordinary"]),
    model("float32", input=(2, 5, 2), cos_cache=(11, 1), sin_cache=(11, 1), runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 5, 68), cos_cache=(11, 17), sin_cache=(11, 17), runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 5, 68), cos_cache=(11, 17), sin_cache=(11, 17), interleaved=1, runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", input=(2, 5, 80), cos_cache=(11, 40), sin_cache=(11, 40), interleaved=1, runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_rotaryembedding_1_head_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_ROTARYEMBEDDING_1.scenario("unexplained", input=(2, 5, 24), position_ids=tensor((2, 5), range=(0, 10)), cos_cache=tensor((11, 4), range=(-1, 1)), sin_cache=tensor((11, 4), range=(-1, 1)), constant=["cos_cache", "sin_cache"]).cases(
    model("float32", scale=0.5, advisory=["ordinary"]),
    model("float32", is_packed_batching=1, advisory=["ordinary"]),
    model("float32", num_heads=3, advisory=["ordinary"]),
    model("float32", scale=0.5, runtime=["cos_cache", "sin_cache"], advisory=["ordinary"]),
), ids=str)
def test_com_microsoft_rotaryembedding_1_unexplained(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_ROTARYEMBEDDING_1.scenario("real_sizes", input=(9, 15, 512), position_ids=tensor((9, 15), range=(0, 1030)), cos_cache=tensor((1031, 64), range=(-1, 1)), sin_cache=tensor((1031, 64), range=(-1, 1)), constant=["cos_cache", "sin_cache"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", interleaved=0, values=["ordinary"]),
    model("float32", interleaved=1, values=["ordinary"]),
), ids=str)
def test_com_microsoft_rotaryembedding_1_real_sizes(backend, case):
    backend.check(case)
