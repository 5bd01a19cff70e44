"""RotaryEmbedding: https://onnx.ai/onnx/operators/onnx__RotaryEmbedding.html

Generated from specs/attention/RotaryEmbedding.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

ROTARYEMBEDDING_23 = Operator(
    "RotaryEmbedding",
    23,
    family="attention",
    opsets=(23, 29),
    accuracy="dot",
    inputs={"X": "T", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64"},
    outputs={"Y": "T"},
    reference="rotary.rotary_embedding",
    types=["T"],
    optional=["position_ids"],
    attributes={"interleaved": "int", "num_heads": "int", "rotary_embedding_dim": "int"},
    defaults={"interleaved": 0, "rotary_embedding_dim": 0},
)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario(X=(2, 3, 4, 10), cos_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 6), values=["ordinary"])).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float32", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 14, 8, 10), cos_cache=(11, 5), sin_cache=(11, 5), position_ids=(6, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 12, 6, 10), cos_cache=(9, 5), sin_cache=(9, 5), position_ids=(4, 6), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["cos_cache"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["sin_cache"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["position_ids"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["X", "cos_cache", "sin_cache", "position_ids"], values=["ordinary", "exact_sums"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["cos_cache", "sin_cache", "position_ids"], values=["ordinary"]),
    model("float32", constant=["cos_cache", "sin_cache", "position_ids"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["cos_cache", "sin_cache", "position_ids"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["cos_cache", "sin_cache", "position_ids"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["cos_cache", "sin_cache", "position_ids"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["cos_cache", "sin_cache", "position_ids"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["cos_cache", "sin_cache", "position_ids"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", values=["invalid"], last_element={"position_ids": 7}, broken_rule="the caches hold each id", output_ranks={"Y": 4}),
    model("float32", values=["invalid"], last_element={"position_ids": -8}, broken_rule="the caches hold each id", output_ranks={"Y": 4}),
    model("float32", values=["invalid"], last_element={"position_ids": 1099511627776}, broken_rule="the caches hold each id", output_ranks={"Y": 4}),
    model("float32", position_ids=(2, 3), symbolic="all", values=["invalid"], broken_rule="each token has an angle a pair", output_ranks={"Y": 4}),
    model("float32", X=(2, 3, 4), values=["invalid"], broken_rule="the number of heads divides a 3D input's last axis", output_ranks={"Y": 4}),
), ids=str)
def test_rotaryembedding_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("stated_defaults", X=(2, 3, 4, 10), cos_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 6), values=["ordinary"])).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", interleaved=0, values=["ordinary", "exact_sums"]),
    model("float32", rotary_embedding_dim=0, values=["ordinary", "exact_sums"]),
    model("float32", rotary_embedding_dim=10, values=["ordinary", "exact_sums"]),
    model("float32", num_heads=3, values=["ordinary", "exact_sums"]),
    model("float32", interleaved=0, rotary_embedding_dim=0, num_heads=3, values=["ordinary", "exact_sums"]),
    model("float32", interleaved=0, rotary_embedding_dim=10, num_heads=3, values=["ordinary", "exact_sums"]),
), ids=str)
def test_rotaryembedding_23_stated_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("partial", X=(2, 3, 4, 10), cos_cache=tensor((7, 3), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 3), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 6), values=["ordinary"]), rotary_embedding_dim=6).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_rotaryembedding_23_partial(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("packed", X=(2, 4, 30), cos_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 6), values=["ordinary"]), num_heads=3).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", interleaved=1, values=["ordinary", "exact_sums"]),
), ids=str)
def test_rotaryembedding_23_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("packed_partial", X=(2, 4, 30), cos_cache=tensor((7, 2), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 2), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 6), values=["ordinary"]), rotary_embedding_dim=4).cases(
    model("float32", num_heads=3, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", num_heads=1, values=["ordinary", "exact_sums"]),
    model("float32", num_heads=5, values=["ordinary", "exact_sums"]),
    model("float32", num_heads=3, interleaved=1, values=["ordinary", "exact_sums"]),
    model("float32", num_heads=1, interleaved=1, values=["ordinary", "exact_sums"]),
    model("float32", num_heads=5, interleaved=1, values=["ordinary", "exact_sums"]),
), ids=str)
def test_rotaryembedding_23_packed_partial(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("without_ids", X=(2, 3, 4, 10), cos_cache=tensor((2, 4, 5), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((2, 4, 5), range=(-1, 1), values=["ordinary"])).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_rotaryembedding_23_without_ids(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("without_ids_packed_partial", X=(2, 4, 30), cos_cache=tensor((2, 4, 3), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((2, 4, 3), range=(-1, 1), values=["ordinary"]), num_heads=3, rotary_embedding_dim=6).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", interleaved=1, values=["ordinary", "exact_sums"]),
), ids=str)
def test_rotaryembedding_23_without_ids_packed_partial(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("ids", X=(2, 3, 4, 10), cos_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), position_ids=[[0, 1, 2, 3], [6, 6, 0, 0]]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", position_ids=[[0, -1, 2, -7], [3, 4, -2, 6]], advisory=["ordinary", "exact_sums"]),
    model("float32", runtime=["position_ids"], values=["ordinary"]),
    model("float32", position_ids=[[0, 1, 2, 3], [6, 6, 0, 1]], runtime=["position_ids"], values=["ordinary"]),
    model("float32", position_ids=[[0, -1, 2, -7], [3, 4, -2, 6]], runtime=["position_ids"], advisory=["ordinary"]),
), ids=str)
def test_rotaryembedding_23_ids(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("short_cache", X=(2, 3, 4, 10), cos_cache=tensor((2, 5), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((2, 5), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 1), values=["ordinary"])).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_rotaryembedding_23_short_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("one_token", X=(1, 3, 1, 10), cos_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), position_ids=[[5]]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", runtime=["position_ids"], values=["ordinary"]),
), ids=str)
def test_rotaryembedding_23_one_token(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("wide", X=(2, 2, 4, 74), cos_cache=tensor((7, 37), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 37), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 6), values=["ordinary"])).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_rotaryembedding_23_wide(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("one_pair", X=(2, 1, 4, 2), cos_cache=tensor((7, 1), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 1), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 6), values=["ordinary"])).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_rotaryembedding_23_one_pair(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("empty", X=(2, 3, 4, 10), cos_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 6), values=["ordinary"])).cases(
    model("float32", X=(0, 3, 4, 10), position_ids=(0, 4), values=["ordinary"]),
    model("float32", X=(2, 3, 0, 10), position_ids=(2, 0), values=["ordinary"]),
), ids=str)
def test_rotaryembedding_23_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROTARYEMBEDDING_23.scenario("real_sizes", X=(2, 3, 4, 10), cos_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), sin_cache=tensor((7, 5), range=(-1, 1), values=["ordinary"]), position_ids=tensor((2, 4), range=(0, 1030), values=["ordinary"])).cases(
    model("float32", X=(9, 2, 67, 64), cos_cache=(1031, 32), sin_cache=(1031, 32), position_ids=(9, 67), values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", X=(1, 4, 259, 80), cos_cache=(1031, 40), sin_cache=(1031, 40), position_ids=(1, 259), interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", X=(1, 12, 67, 96), cos_cache=(1031, 48), sin_cache=(1031, 48), position_ids=(1, 67), values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", X=(1, 1, 1031, 128), cos_cache=(1031, 64), sin_cache=(1031, 64), position_ids=(1, 1031), interleaved=1, values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_rotaryembedding_23_real_sizes(backend, case):
    backend.check(case)
