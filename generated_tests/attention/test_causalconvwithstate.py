"""CausalConvWithState: https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html

Generated from specs/attention/CausalConvWithState.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

CAUSALCONVWITHSTATE_27 = Operator(
    "CausalConvWithState",
    27,
    family="attention",
    opsets=(27, 28),
    accuracy="dot",
    inputs={"input": "T", "weight": "T", "bias": "T", "past_state": "T"},
    outputs={"output": "T", "present_state": "T"},
    reference="causal_conv.causal_conv_with_state",
    types=["T"],
    optional=["bias", "past_state"],
    attributes={"activation": "string"},
    defaults={"activation": "none"},
)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_27.scenario(input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", without=["bias"], values=["ordinary", "exact_sums"]),
    model("float32", without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", without=["past_state"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", without=["bias", "past_state"], values=["ordinary", "exact_sums"]),
    model("float32", without=["bias", "past_state"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", input=(4, 5, 9), weight=(5, 1, 6), bias=(5,), past_state=(4, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", input=(6, 3, 7), past_state=(6, 3, 3), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 7), past_state=(4, 3, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["weight"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["bias"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["input", "weight", "bias", "past_state"], values=["ordinary", "exact_sums"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float16", constant=["weight", "bias", "past_state"], values=["ordinary"]),
    model("float32", constant=["weight", "bias", "past_state"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["weight", "bias", "past_state"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["weight", "bias", "past_state"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["weight", "bias", "past_state"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["weight", "bias", "past_state"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", activation="no_such_value", values=["invalid"], broken_rule="activation has one of three values", output_ranks={"output": 3, "present_state": 3}),
    model("float32", input=(3, 3, 7), symbolic="all", values=["invalid"], broken_rule="the state and the bias fit the kernels", output_ranks={"output": 3, "present_state": 3}),
    model("float32", weight=(3, 2, 4), symbolic="all", values=["invalid"], broken_rule="each channel has one kernel", output_ranks={"output": 3, "present_state": 3}),
), ids=str)
def test_causalconvwithstate_27(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_27.scenario("stated_defaults", input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3), activation="none").cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_causalconvwithstate_27_stated_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_27.scenario("activated", input=(2, 3, 7), weight=tensor((3, 1, 4), values=["ordinary"]), bias=tensor((3,), values=["ordinary"]), past_state=tensor((2, 3, 3), values=["ordinary"]), accuracy="transcendental").cases(
    model("float32", activation="silu", values=["ordinary", "wide", "sparse_nan"]),
    model("float32", activation="swish", values=["ordinary", "wide", "sparse_nan"]),
    model("float16", activation="silu", values=["ordinary", "wide", "sparse_nan"]),
    model("float16", activation="swish", values=["ordinary", "wide", "sparse_nan"]),
    model("bfloat16", activation="silu", values=["ordinary", "wide", "sparse_nan"]),
    model("bfloat16", activation="swish", values=["ordinary", "wide", "sparse_nan"]),
    model("float32", activation="silu", without=["bias"], values=["ordinary"]),
), ids=str)
def test_causalconvwithstate_27_activated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_27.scenario("lengths", input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3), accuracy="transcendental").cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(2, 3, 0), values=["ordinary"]),
    model("float32", input=(2, 3, 1), values=["ordinary"]),
    model("float32", input=(2, 3, 2), values=["ordinary"]),
    model("float32", input=(2, 3, 3), values=["ordinary"]),
    model("float32", input=(2, 3, 67), values=["ordinary"]),
    model("float32", without=["past_state"], values=["ordinary"]),
    model("float32", activation="silu", values=["ordinary"]),
    model("float32", input=(2, 3, 0), activation="silu", without=["past_state"], values=["ordinary"]),
    model("float32", input=(2, 3, 1), activation="silu", without=["past_state"], values=["ordinary"]),
    model("float32", input=(2, 3, 2), activation="silu", without=["past_state"], values=["ordinary"]),
    model("float32", input=(2, 3, 3), activation="silu", without=["past_state"], values=["ordinary"]),
    model("float32", input=(2, 3, 67), activation="silu", without=["past_state"], values=["ordinary"]),
), ids=str)
def test_causalconvwithstate_27_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_27.scenario("kernels", input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3)).cases(
    model("float32", weight=(3, 1, 1), past_state=(2, 3, 0), values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", weight=(3, 1, 1), without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", weight=(3, 1, 2), past_state=(2, 3, 1), values=["ordinary", "exact_sums"]),
    model("float32", weight=(3, 1, 3), past_state=(2, 3, 2), values=["ordinary", "exact_sums"]),
    model("float32", weight=(3, 1, 11), past_state=(2, 3, 10), values=["ordinary", "exact_sums"]),
    model("float32", weight=(3, 1, 11), without=["past_state"], values=["ordinary", "exact_sums"]),
), ids=str)
def test_causalconvwithstate_27_kernels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_27.scenario("many_channels", input=(1, 35, 1), weight=(35, 1, 4), bias=(35,), past_state=(1, 35, 3), constant=["weight", "bias"]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", input=(1, 35, 9), values=["ordinary", "exact_sums"]),
    model("float32", runtime=["weight", "bias"], values=["ordinary"]),
    model("float32", input=(1, 35, 9), runtime=["weight", "bias"], values=["ordinary"]),
), ids=str)
def test_causalconvwithstate_27_many_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_27.scenario("empty_batch", input=(0, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(0, 3, 3)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", without=["past_state"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_causalconvwithstate_27_empty_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_27.scenario("real_sizes", input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3)).cases(
    model("float32", input=(9, 259, 67), weight=(259, 1, 4), bias=(259,), past_state=(9, 259, 3), values=["exact_sums"]),
    model("float32", input=(1, 67, 1031), weight=(67, 1, 4), bias=(67,), past_state=(1, 67, 3), values=["exact_sums"]),
), ids=str)
def test_causalconvwithstate_27_real_sizes(backend, case):
    backend.check(case)


CAUSALCONVWITHSTATE_29 = Operator(
    "CausalConvWithState",
    29,
    family="attention",
    opsets=(29, 29),
    accuracy="dot",
    inputs={"input": "T", "weight": "T", "bias": "T", "past_state": "T"},
    outputs={"output": "T", "present_state": "T"},
    reference="causal_conv.causal_conv_with_state",
    types=["T"],
    optional=["bias", "past_state"],
    attributes={"activation": "string", "dilation": "int"},
    defaults={"activation": "none", "dilation": 1},
)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_29.scenario(input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", without=["bias"], values=["ordinary", "exact_sums"]),
    model("float32", without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", without=["past_state"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", without=["bias", "past_state"], values=["ordinary", "exact_sums"]),
    model("float32", without=["bias", "past_state"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", input=(4, 5, 9), weight=(5, 1, 6), bias=(5,), past_state=(4, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", input=(6, 3, 7), past_state=(6, 3, 3), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 3, 7), past_state=(4, 3, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["weight"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["bias"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["input", "weight", "bias", "past_state"], values=["ordinary", "exact_sums"]),
), ids=str)
def test_causalconvwithstate_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_29.scenario("stated_defaults", input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3), activation="none").cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", dilation=1, values=["ordinary", "exact_sums"]),
), ids=str)
def test_causalconvwithstate_29_stated_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_29.scenario("activated", input=(2, 3, 7), weight=tensor((3, 1, 4), values=["ordinary"]), bias=tensor((3,), values=["ordinary"]), past_state=tensor((2, 3, 3), values=["ordinary"]), accuracy="transcendental").cases(
    model("float32", activation="silu", values=["ordinary", "wide", "sparse_nan"]),
    model("float32", activation="swish", values=["ordinary", "wide", "sparse_nan"]),
    model("float16", activation="silu", values=["ordinary", "wide", "sparse_nan"]),
    model("float16", activation="swish", values=["ordinary", "wide", "sparse_nan"]),
    model("bfloat16", activation="silu", values=["ordinary", "wide", "sparse_nan"]),
    model("bfloat16", activation="swish", values=["ordinary", "wide", "sparse_nan"]),
    model("float32", activation="silu", without=["bias"], values=["ordinary"]),
), ids=str)
def test_causalconvwithstate_29_activated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_29.scenario("lengths", input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3), accuracy="transcendental").cases(
    model("float32", values=["ordinary"]),
    model("float32", input=(2, 3, 0), values=["ordinary"]),
    model("float32", input=(2, 3, 1), values=["ordinary"]),
    model("float32", input=(2, 3, 2), values=["ordinary"]),
    model("float32", input=(2, 3, 3), values=["ordinary"]),
    model("float32", input=(2, 3, 67), values=["ordinary"]),
    model("float32", without=["past_state"], values=["ordinary"]),
    model("float32", activation="silu", values=["ordinary"]),
    model("float32", input=(2, 3, 0), activation="silu", without=["past_state"], values=["ordinary"]),
    model("float32", input=(2, 3, 1), activation="silu", without=["past_state"], values=["ordinary"]),
    model("float32", input=(2, 3, 2), activation="silu", without=["past_state"], values=["ordinary"]),
    model("float32", input=(2, 3, 3), activation="silu", without=["past_state"], values=["ordinary"]),
    model("float32", input=(2, 3, 67), activation="silu", without=["past_state"], values=["ordinary"]),
), ids=str)
def test_causalconvwithstate_29_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_29.scenario("kernels", input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3)).cases(
    model("float32", weight=(3, 1, 1), past_state=(2, 3, 0), values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", weight=(3, 1, 1), without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", weight=(3, 1, 2), past_state=(2, 3, 1), values=["ordinary", "exact_sums"]),
    model("float32", weight=(3, 1, 3), past_state=(2, 3, 2), values=["ordinary", "exact_sums"]),
    model("float32", weight=(3, 1, 11), past_state=(2, 3, 10), values=["ordinary", "exact_sums"]),
    model("float32", weight=(3, 1, 11), without=["past_state"], values=["ordinary", "exact_sums"]),
), ids=str)
def test_causalconvwithstate_29_kernels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_29.scenario("dilated", input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 6), dilation=2).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", input=(2, 3, 0), values=["ordinary", "exact_sums"]),
    model("float32", input=(2, 3, 1), values=["ordinary", "exact_sums"]),
    model("float32", input=(2, 3, 5), values=["ordinary", "exact_sums"]),
    model("float32", input=(2, 3, 19), values=["ordinary", "exact_sums"]),
    model("float32", without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float16", values=["ordinary", "exact_sums"]),
    model("float16", input=(2, 3, 0), values=["ordinary", "exact_sums"]),
    model("float16", input=(2, 3, 1), values=["ordinary", "exact_sums"]),
    model("float16", input=(2, 3, 5), values=["ordinary", "exact_sums"]),
    model("float16", input=(2, 3, 19), values=["ordinary", "exact_sums"]),
    model("float16", without=["past_state"], values=["ordinary", "exact_sums"]),
    model("bfloat16", values=["ordinary", "exact_sums"]),
    model("bfloat16", input=(2, 3, 0), values=["ordinary", "exact_sums"]),
    model("bfloat16", input=(2, 3, 1), values=["ordinary", "exact_sums"]),
    model("bfloat16", input=(2, 3, 5), values=["ordinary", "exact_sums"]),
    model("bfloat16", input=(2, 3, 19), values=["ordinary", "exact_sums"]),
    model("bfloat16", without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", input=(2, 3, 0), without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", input=(2, 3, 1), without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", input=(2, 3, 5), without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", input=(2, 3, 19), without=["past_state"], values=["ordinary", "exact_sums"]),
), ids=str)
def test_causalconvwithstate_29_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_29.scenario("dilated_single_tap", input=(2, 3, 7), weight=(3, 1, 1), bias=(3,), past_state=(2, 3, 0), dilation=4294967299).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["past_state"], values=["ordinary"]),
    model("float32", without=["past_state"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_causalconvwithstate_29_dilated_single_tap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_29.scenario("many_channels", input=(1, 35, 1), weight=(35, 1, 4), bias=(35,), past_state=(1, 35, 3), constant=["weight", "bias"]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", input=(1, 35, 9), values=["ordinary", "exact_sums"]),
    model("float32", runtime=["weight", "bias"], values=["ordinary"]),
    model("float32", input=(1, 35, 9), runtime=["weight", "bias"], values=["ordinary"]),
), ids=str)
def test_causalconvwithstate_29_many_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CAUSALCONVWITHSTATE_29.scenario("empty_batch", input=(0, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(0, 3, 3)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", without=["past_state"], values=["ordinary", "exact_sums"]),
    model("float32", without=["past_state"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_causalconvwithstate_29_empty_batch(backend, case):
    backend.check(case)
