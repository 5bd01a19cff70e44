"""com.microsoft.pattern.around_SkipLayerNormalization: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/SkipLayerNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1 = Operator(
    "around_SkipLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "uint8", "skip_in": "uint8", "gamma": "float32", "beta": "float32", "bias": "float32", "input_step": "float32", "input_zero": "uint8", "skip_step": "float32", "skip_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) skip = DequantizeLinear (skip_in, skip_step, skip_zero) output = com.microsoft.SkipLayerNormalization (input, skip, gamma, beta, bias) output_1 = QuantizeLinear (output, output_step, output_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1.scenario("qdq_uint8", input_in=tensor((2, 3, 19), range=(23, 219)), skip_in=tensor((2, 3, 19), range=(31, 211)), gamma=(19,), beta=(19,), bias=(19,), input_step=0.0405, input_zero=121, skip_step=0.0442, skip_zero=121, output_step=0.131, output_zero=121, constant=["gamma", "beta", "bias"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("SkipLayerNormalization", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "skip": "T", "gamma": "T", "beta": "T", "bias": "T"}, outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"}, reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_layer_normalization"), types=["T"], optional=["beta", "bias", "mean", "inv_std_var", "input_skip_bias_sum"], attributes={"epsilon": "float"}, defaults={"epsilon": 9.999999960041972e-13}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_skiplayernormalization_1_qdq_uint8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1 = Operator(
    "around_SkipLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "int8", "skip_in": "int8", "gamma": "float32", "beta": "float32", "bias": "float32", "input_step": "float32", "skip_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) skip = DequantizeLinear (skip_in, skip_step) output = com.microsoft.SkipLayerNormalization (input, skip, gamma, beta, bias)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1.scenario("dq_int8_no_zero_point", input_in=tensor((2, 3, 19), range=(-98, 98)), skip_in=tensor((2, 3, 19), range=(-90, 90)), gamma=(19,), beta=(19,), bias=(19,), input_step=0.0405, skip_step=0.0442, constant=["gamma", "beta", "bias"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("SkipLayerNormalization", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "skip": "T", "gamma": "T", "beta": "T", "bias": "T"}, outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"}, reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_layer_normalization"), types=["T"], optional=["beta", "bias", "mean", "inv_std_var", "input_skip_bias_sum"], attributes={"epsilon": "float"}, defaults={"epsilon": 9.999999960041972e-13}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_skiplayernormalization_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1 = Operator(
    "around_SkipLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input": "float32", "skip": "float32", "gamma": "float32", "beta": "float32", "bias": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = com.microsoft.SkipLayerNormalization (input, skip, gamma, beta, bias) output_1 = QuantizeLinear (output, output_step)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1.scenario("q_uint8_no_zero_point", input=(2, 3, 19), skip=(2, 3, 19), gamma=(19,), beta=(19,), bias=(19,), output_step=0.131, constant=["gamma", "beta", "bias"], typed={"output": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("SkipLayerNormalization", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "skip": "T", "gamma": "T", "beta": "T", "bias": "T"}, outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"}, reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_layer_normalization"), types=["T"], optional=["beta", "bias", "mean", "inv_std_var", "input_skip_bias_sum"], attributes={"epsilon": "float"}, defaults={"epsilon": 9.999999960041972e-13}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_skiplayernormalization_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1 = Operator(
    "around_SkipLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "int8", "skip_in": "int8", "gamma": "float32", "beta": "float32", "bias": "float32", "input_step": "float32", "input_zero": "int8", "skip_step": "float32", "skip_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) skip = DequantizeLinear (skip_in, skip_step, skip_zero) output = com.microsoft.SkipLayerNormalization (input, skip, gamma, beta, bias) output_1 = QuantizeLinear (output, output_step, output_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1.scenario("qdq_int8", input_in=tensor((2, 3, 19), range=(-105, 91)), skip_in=tensor((2, 3, 19), range=(-97, 83)), gamma=(19,), beta=(19,), bias=(19,), input_step=0.0405, input_zero=-7, skip_step=0.0442, skip_zero=-7, output_step=0.131, output_zero=-7, constant=["gamma", "beta", "bias"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("SkipLayerNormalization", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "skip": "T", "gamma": "T", "beta": "T", "bias": "T"}, outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"}, reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_layer_normalization"), types=["T"], optional=["beta", "bias", "mean", "inv_std_var", "input_skip_bias_sum"], attributes={"epsilon": "float"}, defaults={"epsilon": 9.999999960041972e-13}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_skiplayernormalization_1_qdq_int8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1 = Operator(
    "around_SkipLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "uint8", "skip_in": "uint8", "gamma": "float32", "beta": "float32", "bias": "float32", "input_step": "float32", "input_zero": "uint8", "skip_step": "float32", "skip_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) skip = DequantizeLinear <axis: int = 1> (skip_in, skip_step, skip_zero) output = com.microsoft.SkipLayerNormalization (input, skip, gamma, beta, bias) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1.scenario("qdq_uint8_per_axis", input_in=tensor((2, 3, 19), range=(23, 219)), skip_in=tensor((2, 3, 19), range=(31, 211)), gamma=(19,), beta=(19,), bias=(19,), input_step=tensor((3,), range=(0.0243, 0.0405)), input_zero=tensor((3,), range=(118, 124)), skip_step=tensor((3,), range=(0.02652, 0.0442)), skip_zero=tensor((3,), range=(118, 124)), output_step=tensor((3,), range=(0.0786, 0.131)), output_zero=tensor((3,), range=(118, 124)), constant=["gamma", "beta", "bias", "input_step", "input_zero", "skip_step", "skip_zero", "output_step", "output_zero"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("SkipLayerNormalization", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "skip": "T", "gamma": "T", "beta": "T", "bias": "T"}, outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"}, reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_layer_normalization"), types=["T"], optional=["beta", "bias", "mean", "inv_std_var", "input_skip_bias_sum"], attributes={"epsilon": "float"}, defaults={"epsilon": 9.999999960041972e-13}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_skiplayernormalization_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1 = Operator(
    "around_SkipLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "float32", "skip_in": "float32", "gamma": "float32", "beta": "float32", "bias": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 2, 1]> (input_in) skip = Transpose <perm: ints = [0, 2, 1]> (skip_in) output = com.microsoft.SkipLayerNormalization (input, skip, gamma, beta, bias) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1.scenario("transposes", input_in=(2, 19, 3), skip_in=(2, 19, 3), gamma=(19,), beta=(19,), bias=(19,), constant=["gamma", "beta", "bias"], typed={"output": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("SkipLayerNormalization", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "skip": "T", "gamma": "T", "beta": "T", "bias": "T"}, outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"}, reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_layer_normalization"), types=["T"], optional=["beta", "bias", "mean", "inv_std_var", "input_skip_bias_sum"], attributes={"epsilon": "float"}, defaults={"epsilon": 9.999999960041972e-13}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_skiplayernormalization_1_transposes(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1 = Operator(
    "around_SkipLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "float32", "skip_in": "float32", "gamma_in": "float32", "beta_in": "float32", "bias_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) skip = Cast <to: int = 10> (skip_in) gamma = Cast <to: int = 10> (gamma_in) beta = Cast <to: int = 10> (beta_in) bias = Cast <to: int = 10> (bias_in) output = com.microsoft.SkipLayerNormalization (input, skip, gamma, beta, bias) output_1 = Cast <to: int = 1> (output)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1.scenario("in_float16", input_in=(2, 3, 19), skip_in=(2, 3, 19), gamma_in=(19,), beta_in=(19,), bias_in=(19,), constant=["gamma_in", "beta_in", "bias_in"], typed={"output": "float16"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("SkipLayerNormalization", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "skip": "T", "gamma": "T", "beta": "T", "bias": "T"}, outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"}, reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_layer_normalization"), types=["T"], optional=["beta", "bias", "mean", "inv_std_var", "input_skip_bias_sum"], attributes={"epsilon": "float"}, defaults={"epsilon": 9.999999960041972e-13}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_skiplayernormalization_1_in_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1 = Operator(
    "around_SkipLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "float32", "skip_in": "float32", "gamma_in": "float32", "beta_in": "float32", "bias_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) skip_narrow = Cast <to: int = 10> (skip_in) skip = Cast <to: int = 1> (skip_narrow) gamma_narrow = Cast <to: int = 10> (gamma_in) gamma = Cast <to: int = 1> (gamma_narrow) beta_narrow = Cast <to: int = 10> (beta_in) beta = Cast <to: int = 1> (beta_narrow) bias_narrow = Cast <to: int = 10> (bias_in) bias = Cast <to: int = 1> (bias_narrow) output = com.microsoft.SkipLayerNormalization (input, skip, gamma, beta, bias) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1.scenario("through_float16", input_in=(2, 3, 19), skip_in=(2, 3, 19), gamma_in=(19,), beta_in=(19,), bias_in=(19,), constant=["gamma_in", "beta_in", "bias_in"], typed={"output": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("SkipLayerNormalization", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "skip": "T", "gamma": "T", "beta": "T", "bias": "T"}, outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"}, reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_layer_normalization"), types=["T"], optional=["beta", "bias", "mean", "inv_std_var", "input_skip_bias_sum"], attributes={"epsilon": "float"}, defaults={"epsilon": 9.999999960041972e-13}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_skiplayernormalization_1_through_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1 = Operator(
    "around_SkipLayerNormalization",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "float32", "skip_in": "float32", "gamma_in": "float32", "beta_in": "float32", "bias_in": "float32", "input_sizes": "int64", "skip_sizes": "int64", "gamma_sizes": "int64", "beta_sizes": "int64", "bias_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) skip = Reshape (skip_in, skip_sizes) gamma = Reshape (gamma_in, gamma_sizes) beta = Reshape (beta_in, beta_sizes) bias = Reshape (bias_in, bias_sizes) output = com.microsoft.SkipLayerNormalization (input, skip, gamma, beta, bias)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_SKIPLAYERNORMALIZATION_1.scenario("reshaped_inputs", input_in=(114,), skip_in=(114,), gamma_in=(19,), beta_in=(19,), bias_in=(19,), input_sizes=[2, 3, 19], skip_sizes=[2, 3, 19], gamma_sizes=[19], beta_sizes=[19], bias_sizes=[19], constant=["gamma_in", "beta_in", "bias_in"], typed={"output": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("SkipLayerNormalization", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "skip": "T", "gamma": "T", "beta": "T", "bias": "T"}, outputs={"output": "T", "mean": "float32", "inv_std_var": "float32", "input_skip_bias_sum": "T"}, reference=beside(__file__, "../../specs/com.microsoft/normalizations.py:skip_layer_normalization"), types=["T"], optional=["beta", "bias", "mean", "inv_std_var", "input_skip_bias_sum"], attributes={"epsilon": "float"}, defaults={"epsilon": 9.999999960041972e-13}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_skiplayernormalization_1_reshaped_inputs(backend, case):
    backend.check(case)
