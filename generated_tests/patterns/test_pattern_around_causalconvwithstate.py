"""pattern.around_CausalConvWithState

Generated from specs/attention/CausalConvWithState.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input_in": "uint8", "weight_in": "uint8", "bias": "float32", "past_state": "float32", "input_step": "float32", "input_zero": "uint8", "weight_step": "float32", "weight_zero": "uint8", "output_step": "float32", "output_zero": "uint8", "present_state_step": "float32", "present_state_zero": "uint8"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) weight = DequantizeLinear (weight_in, weight_step, weight_zero) output, present_state = CausalConvWithState (input, weight, bias, past_state) output_1 = QuantizeLinear (output, output_step, output_zero) present_state_2 = QuantizeLinear (present_state, present_state_step, present_state_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("qdq_uint8", input_in=tensor((2, 3, 7), range=(23, 219)), weight_in=tensor((3, 1, 4), range=(31, 211)), bias=(3,), past_state=(2, 3, 3), input_step=0.0405, input_zero=121, weight_step=0.0442, weight_zero=121, output_step=0.45, output_zero=121, present_state_step=0.0487, present_state_zero=121, constant=["weight_in", "bias", "past_state"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input_in": "int8", "weight_in": "int8", "bias": "float32", "past_state": "float32", "input_step": "float32", "weight_step": "float32"},
    outputs={"output": "", "present_state": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) weight = DequantizeLinear (weight_in, weight_step) output, present_state = CausalConvWithState (input, weight, bias, past_state)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("dq_int8_no_zero_point", input_in=tensor((2, 3, 7), range=(-98, 98)), weight_in=tensor((3, 1, 4), range=(-90, 90)), bias=(3,), past_state=(2, 3, 3), input_step=0.0405, weight_step=0.0442, constant=["weight_in", "bias", "past_state"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input": "float32", "weight": "float32", "bias": "float32", "past_state": "float32", "output_step": "float32", "present_state_step": "float32"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="output, present_state = CausalConvWithState (input, weight, bias, past_state) output_1 = QuantizeLinear (output, output_step) present_state_2 = QuantizeLinear (present_state, present_state_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("q_uint8_no_zero_point", input=(2, 3, 7), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3), output_step=0.45, present_state_step=0.0487, constant=["weight", "bias", "past_state"], calls={"QuantizeLinear": ("quantization.quantize_24", "selection"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input_in": "int8", "weight_in": "int8", "bias": "float32", "past_state": "float32", "input_step": "float32", "input_zero": "int8", "weight_step": "float32", "weight_zero": "int8", "output_step": "float32", "output_zero": "int8", "present_state_step": "float32", "present_state_zero": "int8"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) weight = DequantizeLinear (weight_in, weight_step, weight_zero) output, present_state = CausalConvWithState (input, weight, bias, past_state) output_1 = QuantizeLinear (output, output_step, output_zero) present_state_2 = QuantizeLinear (present_state, present_state_step, present_state_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("qdq_int8", input_in=tensor((2, 3, 7), range=(-105, 91)), weight_in=tensor((3, 1, 4), range=(-97, 83)), bias=(3,), past_state=(2, 3, 3), input_step=0.0405, input_zero=-7, weight_step=0.0442, weight_zero=-7, output_step=0.45, output_zero=-7, present_state_step=0.0487, present_state_zero=-7, constant=["weight_in", "bias", "past_state"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input_in": "uint8", "weight_in": "uint8", "bias": "float32", "past_state": "float32", "input_step": "float32", "input_zero": "uint8", "weight_step": "float32", "weight_zero": "uint8", "output_step": "float32", "output_zero": "uint8", "present_state_step": "float32", "present_state_zero": "uint8"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) weight = DequantizeLinear <axis: int = 0> (weight_in, weight_step, weight_zero) output, present_state = CausalConvWithState (input, weight, bias, past_state) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero) present_state_2 = QuantizeLinear <axis: int = 1> (present_state, present_state_step, present_state_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("qdq_uint8_per_axis", input_in=tensor((2, 3, 7), range=(31, 211)), weight_in=tensor((3, 1, 4), range=(38, 204)), bias=(3,), past_state=(2, 3, 3), input_step=tensor((3,), range=(0.02652, 0.0442)), input_zero=tensor((3,), range=(118, 124)), weight_step=tensor((3,), range=(0.02874, 0.0479)), weight_zero=tensor((3,), range=(118, 124)), output_step=tensor((3,), range=(0.2892, 0.482)), output_zero=tensor((3,), range=(118, 124)), present_state_step=tensor((3,), range=(0.03132, 0.0522)), present_state_zero=tensor((3,), range=(118, 124)), constant=["weight_in", "bias", "past_state", "input_step", "input_zero", "weight_step", "weight_zero", "output_step", "output_zero", "present_state_step", "present_state_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input_in": "int8", "weight_in": "int8", "bias": "float32", "past_state": "float32", "input_step": "float32", "input_zero": "int8", "weight_step": "float32", "weight_zero": "int8"},
    outputs={"output": "", "present_state": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) weight = DequantizeLinear <axis: int = 0, block_size: int = 2> (weight_in, weight_step, weight_zero) output, present_state = CausalConvWithState (input, weight, bias, past_state)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("dq_int8_blocked", input_in=tensor((2, 3, 7), range=(-105, 91)), weight_in=tensor((3, 1, 4), range=(-97, 83)), bias=(3,), past_state=(2, 3, 3), input_step=tensor((2, 2, 7), range=(0.0243, 0.0405)), input_zero=tensor((2, 2, 7), range=(-10, -4)), weight_step=tensor((2, 1, 4), range=(0.02652, 0.0442)), weight_zero=tensor((2, 1, 4), range=(-10, -4)), constant=["weight_in", "bias", "past_state", "input_step", "input_zero", "weight_step", "weight_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input_in": "float32", "weight": "float32", "bias": "float32", "past_state": "float32"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 2, 1]> (input_in) output, present_state = CausalConvWithState (input, weight, bias, past_state) output_1 = Transpose <perm: ints = [0, 2, 1]> (output) present_state_2 = Transpose <perm: ints = [0, 2, 1]> (present_state)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("transposes", input_in=(2, 7, 3), weight=(3, 1, 4), bias=(3,), past_state=(2, 3, 3), constant=["weight", "bias", "past_state"], calls={"Transpose": ("reshaping.transpose", "copy"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input_in": "float32", "weight_in": "float32", "bias_in": "float32", "past_state_in": "float32"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) weight = Cast <to: int = 10> (weight_in) bias = Cast <to: int = 10> (bias_in) past_state = Cast <to: int = 10> (past_state_in) output, present_state = CausalConvWithState (input, weight, bias, past_state) output_1 = Cast <to: int = 1> (output) present_state_2 = Cast <to: int = 1> (present_state)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("in_float16", input_in=(2, 3, 7), weight_in=(3, 1, 4), bias_in=(3,), past_state_in=(2, 3, 3), constant=["weight_in", "bias_in", "past_state_in"], calls={"Cast": ("cast.cast_24", "conversion"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input_in": "float32", "weight_in": "float32", "bias_in": "float32", "past_state_in": "float32"},
    outputs={"output_2": "", "present_state_4": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) weight_narrow = Cast <to: int = 10> (weight_in) weight = Cast <to: int = 1> (weight_narrow) bias_narrow = Cast <to: int = 10> (bias_in) bias = Cast <to: int = 1> (bias_narrow) past_state_narrow = Cast <to: int = 10> (past_state_in) past_state = Cast <to: int = 1> (past_state_narrow) output, present_state = CausalConvWithState (input, weight, bias, past_state) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1) present_state_3 = Cast <to: int = 10> (present_state) present_state_4 = Cast <to: int = 1> (present_state_3)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("through_float16", input_in=(2, 3, 7), weight_in=(3, 1, 4), bias_in=(3,), past_state_in=(2, 3, 3), constant=["weight_in", "bias_in", "past_state_in"], calls={"Cast": ("cast.cast_24", "conversion"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CAUSALCONVWITHSTATE_27 = Operator(
    "around_CausalConvWithState",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"input_in": "float32", "weight_in": "float32", "bias_in": "float32", "past_state_in": "float32", "input_sizes": "int64", "weight_sizes": "int64", "bias_sizes": "int64", "past_state_sizes": "int64"},
    outputs={"output": "", "present_state": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) weight = Reshape (weight_in, weight_sizes) bias = Reshape (bias_in, bias_sizes) past_state = Reshape (past_state_in, past_state_sizes) output, present_state = CausalConvWithState (input, weight, bias, past_state)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CAUSALCONVWITHSTATE_27.scenario("reshaped_inputs", input_in=(42,), weight_in=(12,), bias_in=(3,), past_state_in=(18,), input_sizes=[2, 3, 7], weight_sizes=[3, 1, 4], bias_sizes=[3], past_state_sizes=[2, 3, 3], constant=["weight_in", "bias_in", "past_state_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "CausalConvWithState": ("causal_conv.causal_conv_with_state", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_causalconvwithstate_27_reshaped_inputs(backend, case):
    backend.check(case)
