"""pattern.around_LinearAttention

Generated from specs/attention/LinearAttention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query_in": "uint8", "key_in": "uint8", "value": "float32", "past_state": "float32", "decay": "float32", "beta": "float32", "query_step": "float32", "query_zero": "uint8", "key_step": "float32", "key_zero": "uint8", "output_step": "float32", "output_zero": "uint8", "present_state_step": "float32", "present_state_zero": "uint8"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="query = DequantizeLinear (query_in, query_step, query_zero) key = DequantizeLinear (key_in, key_step, key_zero) output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta) output_1 = QuantizeLinear (output, output_step, output_zero) present_state_2 = QuantizeLinear (present_state, present_state_step, present_state_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("qdq_uint8", query_in=tensor((2, 3, 8), range=(23, 219)), key_in=tensor((2, 3, 8), range=(31, 211)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), query_step=0.0203, query_zero=121, key_step=0.00552, key_zero=121, output_step=0.00918, output_zero=121, present_state_step=0.00937, present_state_zero=121, constant=["value", "past_state", "decay", "beta"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query_in": "int8", "key_in": "int8", "value": "float32", "past_state": "float32", "decay": "float32", "beta": "float32", "query_step": "float32", "key_step": "float32"},
    outputs={"output": "", "present_state": ""},
    types=["T"],
    graph="query = DequantizeLinear (query_in, query_step) key = DequantizeLinear (key_in, key_step) output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("dq_int8_no_zero_point", query_in=tensor((2, 3, 8), range=(-98, 98)), key_in=tensor((2, 3, 8), range=(-90, 90)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), query_step=0.0203, key_step=0.00552, constant=["value", "past_state", "decay", "beta"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query": "float32", "key": "float32", "value": "float32", "past_state": "float32", "decay": "float32", "beta": "float32", "output_step": "float32", "present_state_step": "float32"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta) output_1 = QuantizeLinear (output, output_step) present_state_2 = QuantizeLinear (present_state, present_state_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("q_uint8_no_zero_point", query=tensor((2, 3, 8), range=(-2, 2)), key=tensor((2, 3, 8), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), output_step=0.00918, present_state_step=0.00937, constant=["value", "past_state", "decay", "beta"], calls={"QuantizeLinear": ("quantization.quantize_24", "selection"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query_in": "int8", "key_in": "int8", "value": "float32", "past_state": "float32", "decay": "float32", "beta": "float32", "query_step": "float32", "query_zero": "int8", "key_step": "float32", "key_zero": "int8", "output_step": "float32", "output_zero": "int8", "present_state_step": "float32", "present_state_zero": "int8"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="query = DequantizeLinear (query_in, query_step, query_zero) key = DequantizeLinear (key_in, key_step, key_zero) output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta) output_1 = QuantizeLinear (output, output_step, output_zero) present_state_2 = QuantizeLinear (present_state, present_state_step, present_state_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("qdq_int8", query_in=tensor((2, 3, 8), range=(-97, 83)), key_in=tensor((2, 3, 8), range=(-90, 76)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), query_step=0.0221, query_zero=-7, key_step=0.00598, key_zero=-7, output_step=0.00984, output_zero=-7, present_state_step=0.01, present_state_zero=-7, constant=["value", "past_state", "decay", "beta"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query_in": "uint8", "key_in": "uint8", "value": "float32", "past_state": "float32", "decay": "float32", "beta": "float32", "query_step": "float32", "query_zero": "uint8", "key_step": "float32", "key_zero": "uint8", "output_step": "float32", "output_zero": "uint8", "present_state_step": "float32", "present_state_zero": "uint8"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="query = DequantizeLinear <axis: int = 1> (query_in, query_step, query_zero) key = DequantizeLinear <axis: int = 1> (key_in, key_step, key_zero) output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero) present_state_2 = QuantizeLinear <axis: int = 1> (present_state, present_state_step, present_state_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("qdq_uint8_per_axis", query_in=tensor((2, 3, 8), range=(23, 219)), key_in=tensor((2, 3, 8), range=(31, 211)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), query_step=tensor((3,), range=(0.01218, 0.0203)), query_zero=tensor((3,), range=(121, 121)), key_step=tensor((3,), range=(0.003312, 0.00552)), key_zero=tensor((3,), range=(121, 121)), output_step=tensor((3,), range=(0.005508, 0.00918)), output_zero=tensor((3,), range=(118, 124)), present_state_step=tensor((2,), range=(0.005622, 0.00937)), present_state_zero=tensor((2,), range=(118, 124)), constant=["value", "past_state", "decay", "beta", "query_step", "query_zero", "key_step", "key_zero", "output_step", "output_zero", "present_state_step", "present_state_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query_in": "int8", "key_in": "int8", "value": "float32", "past_state": "float32", "decay": "float32", "beta": "float32", "query_step": "float32", "query_zero": "int8", "key_step": "float32", "key_zero": "int8"},
    outputs={"output": "", "present_state": ""},
    types=["T"],
    graph="query = DequantizeLinear <axis: int = 1, block_size: int = 2> (query_in, query_step, query_zero) key = DequantizeLinear <axis: int = 1, block_size: int = 2> (key_in, key_step, key_zero) output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("dq_int8_blocked", query_in=tensor((2, 3, 8), range=(-105, 91)), key_in=tensor((2, 3, 8), range=(-97, 83)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), query_step=tensor((2, 2, 8), range=(0.01218, 0.0203)), query_zero=tensor((2, 2, 8), range=(-7, -7)), key_step=tensor((2, 2, 8), range=(0.003312, 0.00552)), key_zero=tensor((2, 2, 8), range=(-7, -7)), constant=["value", "past_state", "decay", "beta", "query_step", "query_zero", "key_step", "key_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query_in": "float32", "key_in": "float32", "value": "float32", "past_state": "float32", "decay": "float32", "beta": "float32"},
    outputs={"output_1": "", "present_state": ""},
    types=["T"],
    graph="query = Transpose <perm: ints = [0, 2, 1]> (query_in) key = Transpose <perm: ints = [0, 2, 1]> (key_in) output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("transposes", query_in=tensor((2, 8, 3), range=(-2, 2)), key_in=tensor((2, 8, 3), range=(-0.5, 0.5)), value=tensor((2, 3, 10), range=(-2, 2)), past_state=tensor((2, 2, 4, 5), range=(-1, 1)), decay=tensor((2, 3, 2), range=(-1, 0)), beta=tensor((2, 3, 2), range=(0, 1)), constant=["value", "past_state", "decay", "beta"], calls={"Transpose": ("reshaping.transpose", "copy"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query_in": "float32", "key_in": "float32", "value_in": "float32", "past_state_in": "float32", "decay_in": "float32", "beta_in": "float32"},
    outputs={"output_1": "", "present_state_2": ""},
    types=["T"],
    graph="query = Cast <to: int = 10> (query_in) key = Cast <to: int = 10> (key_in) value = Cast <to: int = 10> (value_in) past_state = Cast <to: int = 10> (past_state_in) decay = Cast <to: int = 10> (decay_in) beta = Cast <to: int = 10> (beta_in) output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta) output_1 = Cast <to: int = 1> (output) present_state_2 = Cast <to: int = 1> (present_state)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("in_float16", query_in=tensor((2, 3, 8), range=(-2, 2)), key_in=tensor((2, 3, 8), range=(-0.5, 0.5)), value_in=tensor((2, 3, 10), range=(-2, 2)), past_state_in=tensor((2, 2, 4, 5), range=(-1, 1)), decay_in=tensor((2, 3, 2), range=(-1, 0)), beta_in=tensor((2, 3, 2), range=(0, 1)), constant=["value_in", "past_state_in", "decay_in", "beta_in"], calls={"Cast": ("cast.cast_24", "conversion"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query_in": "float32", "key_in": "float32", "value_in": "float32", "past_state_in": "float32", "decay_in": "float32", "beta_in": "float32"},
    outputs={"output_2": "", "present_state_4": ""},
    types=["T"],
    graph="query_narrow = Cast <to: int = 10> (query_in) query = Cast <to: int = 1> (query_narrow) key_narrow = Cast <to: int = 10> (key_in) key = Cast <to: int = 1> (key_narrow) value_narrow = Cast <to: int = 10> (value_in) value = Cast <to: int = 1> (value_narrow) past_state_narrow = Cast <to: int = 10> (past_state_in) past_state = Cast <to: int = 1> (past_state_narrow) decay_narrow = Cast <to: int = 10> (decay_in) decay = Cast <to: int = 1> (decay_narrow) beta_narrow = Cast <to: int = 10> (beta_in) beta = Cast <to: int = 1> (beta_narrow) output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1) present_state_3 = Cast <to: int = 10> (present_state) present_state_4 = Cast <to: int = 1> (present_state_3)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("through_float16", query_in=tensor((2, 3, 8), range=(-2, 2)), key_in=tensor((2, 3, 8), range=(-0.5, 0.5)), value_in=tensor((2, 3, 10), range=(-2, 2)), past_state_in=tensor((2, 2, 4, 5), range=(-1, 1)), decay_in=tensor((2, 3, 2), range=(-1, 0)), beta_in=tensor((2, 3, 2), range=(0, 1)), constant=["value_in", "past_state_in", "decay_in", "beta_in"], calls={"Cast": ("cast.cast_24", "conversion"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_LINEARATTENTION_27 = Operator(
    "around_LinearAttention",
    27,
    family="patterns",
    opsets=(27, 27),
    accuracy="composed",
    inputs={"query_in": "float32", "key_in": "float32", "value_in": "float32", "past_state_in": "float32", "decay_in": "float32", "beta_in": "float32", "query_sizes": "int64", "key_sizes": "int64", "value_sizes": "int64", "past_state_sizes": "int64", "decay_sizes": "int64", "beta_sizes": "int64"},
    outputs={"output": "", "present_state": ""},
    types=["T"],
    graph="query = Reshape (query_in, query_sizes) key = Reshape (key_in, key_sizes) value = Reshape (value_in, value_sizes) past_state = Reshape (past_state_in, past_state_sizes) decay = Reshape (decay_in, decay_sizes) beta = Reshape (beta_in, beta_sizes) output, present_state = LinearAttention <kv_num_heads: int = 2, q_num_heads: int = 2> (query, key, value, past_state, decay, beta)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LINEARATTENTION_27.scenario("reshaped_inputs", query_in=tensor((48,), range=(-2, 2)), key_in=tensor((48,), range=(-0.5, 0.5)), value_in=tensor((60,), range=(-2, 2)), past_state_in=tensor((80,), range=(-1, 1)), decay_in=tensor((12,), range=(-1, 0)), beta_in=tensor((12,), range=(0, 1)), query_sizes=[2, 3, 8], key_sizes=[2, 3, 8], value_sizes=[2, 3, 10], past_state_sizes=[2, 2, 4, 5], decay_sizes=[2, 3, 2], beta_sizes=[2, 3, 2], constant=["value_in", "past_state_in", "decay_in", "beta_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "LinearAttention": ("linear_attention.linear_attention_27", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_linearattention_27_reshaped_inputs(backend, case):
    backend.check(case)
