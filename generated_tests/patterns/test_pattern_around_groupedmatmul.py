"""pattern.around_GroupedMatMul

Generated from specs/linalg/GroupedMatMul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input_in": "uint8", "weights_in": "uint8", "group_indices": "int64", "bias": "float32", "input_step": "float32", "input_zero": "uint8", "weights_step": "float32", "weights_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) weights = DequantizeLinear (weights_in, weights_step, weights_zero) output = GroupedMatMul (input, weights, group_indices, bias) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("qdq_uint8", input_in=tensor((5, 7), range=(31, 211)), weights_in=tensor((3, 7, 19), range=(38, 204)), group_indices=tensor((5, 2), range=(0, 2)), bias=(3, 19), input_step=0.0442, input_zero=121, weights_step=0.0479, weights_zero=121, output_step=0.53, output_zero=121, constant=["weights_in", "group_indices", "bias"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input_in": "int8", "weights_in": "int8", "group_indices": "int64", "bias": "float32", "input_step": "float32", "weights_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) weights = DequantizeLinear (weights_in, weights_step) output = GroupedMatMul (input, weights, group_indices, bias)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("dq_int8_no_zero_point", input_in=tensor((5, 7), range=(-98, 98)), weights_in=tensor((3, 7, 19), range=(-90, 90)), group_indices=tensor((5, 2), range=(0, 2)), bias=(3, 19), input_step=0.0405, weights_step=0.0442, constant=["weights_in", "group_indices", "bias"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input": "float32", "weights": "float32", "group_indices": "int64", "bias": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = GroupedMatMul (input, weights, group_indices, bias) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("q_uint8_no_zero_point", input=(5, 7), weights=(3, 7, 19), group_indices=tensor((5, 2), range=(0, 2)), bias=(3, 19), output_step=0.495, constant=["weights", "group_indices", "bias"], calls={"QuantizeLinear": ("quantization.quantize_24", "selection"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input_in": "int8", "weights_in": "int8", "group_indices": "int64", "bias": "float32", "input_step": "float32", "input_zero": "int8", "weights_step": "float32", "weights_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) weights = DequantizeLinear (weights_in, weights_step, weights_zero) output = GroupedMatMul (input, weights, group_indices, bias) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("qdq_int8", input_in=tensor((5, 7), range=(-105, 91)), weights_in=tensor((3, 7, 19), range=(-97, 83)), group_indices=tensor((5, 2), range=(0, 2)), bias=(3, 19), input_step=0.0405, input_zero=-7, weights_step=0.0442, weights_zero=-7, output_step=0.495, output_zero=-7, constant=["weights_in", "group_indices", "bias"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input_in": "uint8", "weights_in": "uint8", "group_indices": "int64", "bias": "float32", "input_step": "float32", "input_zero": "uint8", "weights_step": "float32", "weights_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) weights = DequantizeLinear <axis: int = 0> (weights_in, weights_step, weights_zero) output = GroupedMatMul (input, weights, group_indices, bias) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("qdq_uint8_per_axis", input_in=tensor((5, 7), range=(23, 219)), weights_in=tensor((3, 7, 19), range=(31, 211)), group_indices=tensor((5, 2), range=(0, 2)), bias=(3, 19), input_step=tensor((7,), range=(0.0243, 0.0405)), input_zero=tensor((7,), range=(118, 124)), weights_step=tensor((3,), range=(0.02652, 0.0442)), weights_zero=tensor((3,), range=(118, 124)), output_step=tensor((2,), range=(0.297, 0.495)), output_zero=tensor((2,), range=(118, 124)), constant=["weights_in", "group_indices", "bias", "input_step", "input_zero", "weights_step", "weights_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input_in": "int8", "weights_in": "int8", "group_indices": "int64", "bias": "float32", "input_step": "float32", "input_zero": "int8", "weights_step": "float32", "weights_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) weights = DequantizeLinear <axis: int = 0, block_size: int = 2> (weights_in, weights_step, weights_zero) output = GroupedMatMul (input, weights, group_indices, bias)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("dq_int8_blocked", input_in=tensor((5, 7), range=(-105, 91)), weights_in=tensor((3, 7, 19), range=(-97, 83)), group_indices=tensor((5, 2), range=(0, 2)), bias=(3, 19), input_step=tensor((5, 4), range=(0.0243, 0.0405)), input_zero=tensor((5, 4), range=(-10, -4)), weights_step=tensor((2, 7, 19), range=(0.02652, 0.0442)), weights_zero=tensor((2, 7, 19), range=(-10, -4)), constant=["weights_in", "group_indices", "bias", "input_step", "input_zero", "weights_step", "weights_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input_in": "float32", "weights": "float32", "group_indices": "int64", "bias": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [1, 0]> (input_in) output = GroupedMatMul (input, weights, group_indices, bias)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("transposes", input_in=(7, 5), weights=(3, 7, 19), group_indices=tensor((5, 2), range=(0, 2)), bias=(3, 19), constant=["weights", "group_indices", "bias"], calls={"Transpose": ("reshaping.transpose", "copy"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input_in": "float32", "weights_in": "float32", "group_indices": "int64", "bias_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) weights = Cast <to: int = 10> (weights_in) bias = Cast <to: int = 10> (bias_in) output = GroupedMatMul (input, weights, group_indices, bias) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("in_float16", input_in=(5, 7), weights_in=(3, 7, 19), group_indices=tensor((5, 2), range=(0, 2)), bias_in=(3, 19), constant=["weights_in", "group_indices", "bias_in"], calls={"Cast": ("cast.cast_24", "conversion"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input_in": "float32", "weights_in": "float32", "group_indices": "int64", "bias_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) weights_narrow = Cast <to: int = 10> (weights_in) weights = Cast <to: int = 1> (weights_narrow) bias_narrow = Cast <to: int = 10> (bias_in) bias = Cast <to: int = 1> (bias_narrow) output = GroupedMatMul (input, weights, group_indices, bias) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("through_float16", input_in=(5, 7), weights_in=(3, 7, 19), group_indices=tensor((5, 2), range=(0, 2)), bias_in=(3, 19), constant=["weights_in", "group_indices", "bias_in"], calls={"Cast": ("cast.cast_24", "conversion"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPEDMATMUL_29 = Operator(
    "around_GroupedMatMul",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"input_in": "float32", "weights_in": "float32", "group_indices_in": "int64", "bias_in": "float32", "input_sizes": "int64", "weights_sizes": "int64", "group_indices_sizes": "int64", "bias_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) weights = Reshape (weights_in, weights_sizes) group_indices = Reshape (group_indices_in, group_indices_sizes) bias = Reshape (bias_in, bias_sizes) output = GroupedMatMul (input, weights, group_indices, bias)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPEDMATMUL_29.scenario("reshaped_inputs", input_in=(35,), weights_in=(399,), group_indices_in=tensor((10,), range=(0, 2)), bias_in=(57,), input_sizes=[5, 7], weights_sizes=[3, 7, 19], group_indices_sizes=[5, 2], bias_sizes=[3, 19], constant=["weights_in", "group_indices_in", "bias_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "GroupedMatMul": ("linalg.grouped_matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupedmatmul_29_reshaped_inputs(backend, case):
    backend.check(case)
