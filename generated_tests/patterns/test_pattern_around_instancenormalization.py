"""pattern.around_InstanceNormalization

Generated from specs/normalization/InstanceNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_INSTANCENORMALIZATION_19 = Operator(
    "around_InstanceNormalization",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "scale_in": "uint8", "B": "float32", "input_step": "float32", "input_zero": "uint8", "scale_step": "float32", "scale_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) scale = DequantizeLinear (scale_in, scale_step, scale_zero) output = InstanceNormalization (input, scale, B) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_19.scenario("qdq_uint8", input_in=tensor((2, 3, 2, 5), range=(23, 219)), scale_in=tensor((3,), range=(31, 211)), B=(3,), input_step=0.0405, input_zero=121, scale_step=0.0442, scale_zero=121, output_step=0.105, output_zero=121, constant=["scale_in", "B"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_INSTANCENORMALIZATION_19 = Operator(
    "around_InstanceNormalization",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "scale_in": "int8", "B": "float32", "input_step": "float32", "scale_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) scale = DequantizeLinear (scale_in, scale_step) output = InstanceNormalization (input, scale, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_19.scenario("dq_int8_no_zero_point", input_in=tensor((2, 3, 2, 5), range=(-98, 98)), scale_in=tensor((3,), range=(-90, 90)), B=(3,), input_step=0.0405, scale_step=0.0442, constant=["scale_in", "B"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_INSTANCENORMALIZATION_21 = Operator(
    "around_InstanceNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "scale": "float32", "B": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = InstanceNormalization (input, scale, B) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_21.scenario("q_uint8_no_zero_point", input=(2, 3, 2, 5), scale=(3,), B=(3,), output_step=0.105, constant=["scale", "B"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_INSTANCENORMALIZATION_21 = Operator(
    "around_InstanceNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "scale_in": "int8", "B": "float32", "input_step": "float32", "input_zero": "int8", "scale_step": "float32", "scale_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) scale = DequantizeLinear (scale_in, scale_step, scale_zero) output = InstanceNormalization (input, scale, B) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_21.scenario("qdq_int8", input_in=tensor((2, 3, 2, 5), range=(-105, 91)), scale_in=tensor((3,), range=(-97, 83)), B=(3,), input_step=0.0405, input_zero=-7, scale_step=0.0442, scale_zero=-7, output_step=0.105, output_zero=-7, constant=["scale_in", "B"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_INSTANCENORMALIZATION_21 = Operator(
    "around_InstanceNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "uint8", "scale_in": "uint8", "B": "float32", "input_step": "float32", "input_zero": "uint8", "scale_step": "float32", "scale_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) scale = DequantizeLinear <axis: int = 0> (scale_in, scale_step, scale_zero) output = InstanceNormalization (input, scale, B) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_21.scenario("qdq_uint8_per_axis", input_in=tensor((2, 3, 2, 5), range=(23, 219)), scale_in=tensor((3,), range=(31, 211)), B=(3,), input_step=tensor((3,), range=(0.0243, 0.0405)), input_zero=tensor((3,), range=(118, 124)), scale_step=tensor((3,), range=(0.02652, 0.0442)), scale_zero=tensor((3,), range=(118, 124)), output_step=tensor((3,), range=(0.063, 0.105)), output_zero=tensor((3,), range=(118, 124)), constant=["scale_in", "B", "input_step", "input_zero", "scale_step", "scale_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_INSTANCENORMALIZATION_21 = Operator(
    "around_InstanceNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "scale_in": "int8", "B": "float32", "input_step": "float32", "input_zero": "int8", "scale_step": "float32", "scale_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) scale = DequantizeLinear <axis: int = 0, block_size: int = 2> (scale_in, scale_step, scale_zero) output = InstanceNormalization (input, scale, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_21.scenario("dq_int8_blocked", input_in=tensor((2, 3, 2, 5), range=(-105, 91)), scale_in=tensor((3,), range=(-97, 83)), B=(3,), input_step=tensor((2, 2, 2, 5), range=(0.0243, 0.0405)), input_zero=tensor((2, 2, 2, 5), range=(-10, -4)), scale_step=tensor((2,), range=(0.02652, 0.0442)), scale_zero=tensor((2,), range=(-10, -4)), constant=["scale_in", "B", "input_step", "input_zero", "scale_step", "scale_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_INSTANCENORMALIZATION_21 = Operator(
    "around_InstanceNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "scale": "float32", "B": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 3, 1, 2]> (input_in) output = InstanceNormalization (input, scale, B) output_1 = Transpose <perm: ints = [0, 2, 3, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_21.scenario("transposes", input_in=(2, 2, 5, 3), scale=(3,), B=(3,), constant=["scale", "B"], calls={"Transpose": ("reshaping.transpose", "copy"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_INSTANCENORMALIZATION_21 = Operator(
    "around_InstanceNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "scale_in": "float32", "B_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) scale = Cast <to: int = 10> (scale_in) B = Cast <to: int = 10> (B_in) output = InstanceNormalization (input, scale, B) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_21.scenario("in_float16", input_in=(2, 3, 2, 5), scale_in=(3,), B_in=(3,), constant=["scale_in", "B_in"], calls={"Cast": ("cast.cast_19", "conversion"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_INSTANCENORMALIZATION_21 = Operator(
    "around_InstanceNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "scale_in": "float32", "B_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) scale_narrow = Cast <to: int = 10> (scale_in) scale = Cast <to: int = 1> (scale_narrow) B_narrow = Cast <to: int = 10> (B_in) B = Cast <to: int = 1> (B_narrow) output = InstanceNormalization (input, scale, B) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_21.scenario("through_float16", input_in=(2, 3, 2, 5), scale_in=(3,), B_in=(3,), constant=["scale_in", "B_in"], calls={"Cast": ("cast.cast_19", "conversion"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_INSTANCENORMALIZATION_21 = Operator(
    "around_InstanceNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "scale_in": "float32", "B_in": "float32", "input_sizes": "int64", "scale_sizes": "int64", "B_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) scale = Reshape (scale_in, scale_sizes) B = Reshape (B_in, B_sizes) output = InstanceNormalization (input, scale, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_INSTANCENORMALIZATION_21.scenario("reshaped_inputs", input_in=(60,), scale_in=(3,), B_in=(3,), input_sizes=[2, 3, 2, 5], scale_sizes=[3], B_sizes=[3], constant=["scale_in", "B_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "InstanceNormalization": ("normalization.instance_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_instancenormalization_21_reshaped_inputs(backend, case):
    backend.check(case)
