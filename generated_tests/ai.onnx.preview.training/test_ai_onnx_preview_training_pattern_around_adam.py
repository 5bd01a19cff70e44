"""ai.onnx.preview.training.pattern.around_Adam

Generated from specs/ai.onnx.preview.training/Adam.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T": "int64", "inputs_0_in": "uint8", "inputs_1_in": "uint8", "inputs_2_in": "uint8", "inputs_3_in": "uint8", "inputs_0_step": "float32", "inputs_0_zero": "uint8", "inputs_1_step": "float32", "inputs_1_zero": "uint8", "inputs_2_step": "float32", "inputs_2_zero": "uint8", "inputs_3_step": "float32", "inputs_3_zero": "uint8", "outputs_0_step": "float32", "outputs_0_zero": "uint8", "outputs_1_step": "float32", "outputs_1_zero": "uint8", "outputs_2_step": "float32", "outputs_2_zero": "uint8"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear (inputs_0_in, inputs_0_step, inputs_0_zero) inputs_1 = DequantizeLinear (inputs_1_in, inputs_1_step, inputs_1_zero) inputs_2 = DequantizeLinear (inputs_2_in, inputs_2_step, inputs_2_zero) inputs_3 = DequantizeLinear (inputs_3_in, inputs_3_step, inputs_3_zero) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3) outputs_0_1 = QuantizeLinear (outputs_0, outputs_0_step, outputs_0_zero) outputs_1_2 = QuantizeLinear (outputs_1, outputs_1_step, outputs_1_zero) outputs_2_3 = QuantizeLinear (outputs_2, outputs_2_step, outputs_2_zero)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("qdq_uint8", R=0.75, T=3, inputs_0_in=tensor((2, 3, 4, 5), range=(23, 219)), inputs_1_in=tensor((2, 3, 4, 5), range=(31, 211)), inputs_2_in=tensor((2, 3, 4, 5), range=(38, 204)), inputs_3_in=tensor((2, 3, 4, 5), range=(126, 198)), inputs_0_step=0.0405, inputs_0_zero=121, inputs_1_step=0.0442, inputs_1_zero=121, inputs_2_step=0.0479, inputs_2_zero=121, inputs_3_step=0.0515, inputs_3_zero=121, outputs_0_step=0.0585, outputs_0_zero=121, outputs_1_step=0.0483, outputs_1_zero=121, outputs_2_step=0.0503, outputs_2_zero=121, runtime=["R", "T"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_qdq_uint8(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T": "int64", "inputs_0_in": "int8", "inputs_1_in": "int8", "inputs_2_in": "int8", "inputs_3_in": "int8", "inputs_0_step": "float32", "inputs_1_step": "float32", "inputs_2_step": "float32", "inputs_3_step": "float32"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear (inputs_0_in, inputs_0_step) inputs_1 = DequantizeLinear (inputs_1_in, inputs_1_step) inputs_2 = DequantizeLinear (inputs_2_in, inputs_2_step) inputs_3 = DequantizeLinear (inputs_3_in, inputs_3_step) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("dq_int8_no_zero_point", R=0.75, T=3, inputs_0_in=tensor((2, 3, 4, 5), range=(-98, 98)), inputs_1_in=tensor((2, 3, 4, 5), range=(-90, 90)), inputs_2_in=tensor((2, 3, 4, 5), range=(-83, 83)), inputs_3_in=tensor((2, 3, 4, 5), range=(5, 77)), inputs_0_step=0.0405, inputs_1_step=0.0442, inputs_2_step=0.0479, inputs_3_step=0.0515, runtime=["R", "T"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T": "int64", "inputs_0": "float32", "inputs_1": "float32", "inputs_2": "float32", "inputs_3": "float32", "outputs_0_step": "float32", "outputs_1_step": "float32", "outputs_2_step": "float32"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3) outputs_0_1 = QuantizeLinear (outputs_0, outputs_0_step) outputs_1_2 = QuantizeLinear (outputs_1, outputs_1_step) outputs_2_3 = QuantizeLinear (outputs_2, outputs_2_step)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("q_uint8_no_zero_point", R=0.75, T=3, inputs_0=(2, 3, 4, 5), inputs_1=(2, 3, 4, 5), inputs_2=(2, 3, 4, 5), inputs_3=tensor((2, 3, 4, 5), range=(0.25, 4)), outputs_0_step=0.0585, outputs_1_step=0.0483, outputs_2_step=0.0503, runtime=["R", "T"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T": "int64", "inputs_0_in": "int8", "inputs_1_in": "int8", "inputs_2_in": "int8", "inputs_3_in": "int8", "inputs_0_step": "float32", "inputs_0_zero": "int8", "inputs_1_step": "float32", "inputs_1_zero": "int8", "inputs_2_step": "float32", "inputs_2_zero": "int8", "inputs_3_step": "float32", "inputs_3_zero": "int8", "outputs_0_step": "float32", "outputs_0_zero": "int8", "outputs_1_step": "float32", "outputs_1_zero": "int8", "outputs_2_step": "float32", "outputs_2_zero": "int8"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear (inputs_0_in, inputs_0_step, inputs_0_zero) inputs_1 = DequantizeLinear (inputs_1_in, inputs_1_step, inputs_1_zero) inputs_2 = DequantizeLinear (inputs_2_in, inputs_2_step, inputs_2_zero) inputs_3 = DequantizeLinear (inputs_3_in, inputs_3_step, inputs_3_zero) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3) outputs_0_1 = QuantizeLinear (outputs_0, outputs_0_step, outputs_0_zero) outputs_1_2 = QuantizeLinear (outputs_1, outputs_1_step, outputs_1_zero) outputs_2_3 = QuantizeLinear (outputs_2, outputs_2_step, outputs_2_zero)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("qdq_int8", R=0.75, T=3, inputs_0_in=tensor((2, 3, 4, 5), range=(-105, 91)), inputs_1_in=tensor((2, 3, 4, 5), range=(-97, 83)), inputs_2_in=tensor((2, 3, 4, 5), range=(-90, 76)), inputs_3_in=tensor((2, 3, 4, 5), range=(-2, 70)), inputs_0_step=0.0405, inputs_0_zero=-7, inputs_1_step=0.0442, inputs_1_zero=-7, inputs_2_step=0.0479, inputs_2_zero=-7, inputs_3_step=0.0515, inputs_3_zero=-7, outputs_0_step=0.0585, outputs_0_zero=-7, outputs_1_step=0.0483, outputs_1_zero=-7, outputs_2_step=0.0503, outputs_2_zero=-7, runtime=["R", "T"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_qdq_int8(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T": "int64", "inputs_0_in": "uint8", "inputs_1_in": "uint8", "inputs_2_in": "uint8", "inputs_3_in": "uint8", "inputs_0_step": "float32", "inputs_0_zero": "uint8", "inputs_1_step": "float32", "inputs_1_zero": "uint8", "inputs_2_step": "float32", "inputs_2_zero": "uint8", "inputs_3_step": "float32", "inputs_3_zero": "uint8", "outputs_0_step": "float32", "outputs_0_zero": "uint8", "outputs_1_step": "float32", "outputs_1_zero": "uint8", "outputs_2_step": "float32", "outputs_2_zero": "uint8"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear <axis: int = 1> (inputs_0_in, inputs_0_step, inputs_0_zero) inputs_1 = DequantizeLinear <axis: int = 1> (inputs_1_in, inputs_1_step, inputs_1_zero) inputs_2 = DequantizeLinear <axis: int = 1> (inputs_2_in, inputs_2_step, inputs_2_zero) inputs_3 = DequantizeLinear <axis: int = 1> (inputs_3_in, inputs_3_step, inputs_3_zero) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3) outputs_0_1 = QuantizeLinear <axis: int = 1> (outputs_0, outputs_0_step, outputs_0_zero) outputs_1_2 = QuantizeLinear <axis: int = 1> (outputs_1, outputs_1_step, outputs_1_zero) outputs_2_3 = QuantizeLinear <axis: int = 1> (outputs_2, outputs_2_step, outputs_2_zero)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("qdq_uint8_per_axis", R=0.75, T=3, inputs_0_in=tensor((2, 3, 4, 5), range=(23, 219)), inputs_1_in=tensor((2, 3, 4, 5), range=(31, 211)), inputs_2_in=tensor((2, 3, 4, 5), range=(38, 204)), inputs_3_in=tensor((2, 3, 4, 5), range=(130, 198)), inputs_0_step=tensor((3,), range=(0.0243, 0.0405)), inputs_0_zero=tensor((3,), range=(118, 124)), inputs_1_step=tensor((3,), range=(0.02652, 0.0442)), inputs_1_zero=tensor((3,), range=(118, 124)), inputs_2_step=tensor((3,), range=(0.02874, 0.0479)), inputs_2_zero=tensor((3,), range=(118, 124)), inputs_3_step=tensor((3,), range=(0.0309, 0.0515)), inputs_3_zero=tensor((3,), range=(121, 121)), outputs_0_step=tensor((3,), range=(0.0351, 0.0585)), outputs_0_zero=tensor((3,), range=(118, 124)), outputs_1_step=tensor((3,), range=(0.02898, 0.0483)), outputs_1_zero=tensor((3,), range=(118, 124)), outputs_2_step=tensor((3,), range=(0.03018, 0.0503)), outputs_2_zero=tensor((3,), range=(118, 124)), constant=["inputs_0_step", "inputs_0_zero", "inputs_1_step", "inputs_1_zero", "inputs_2_step", "inputs_2_zero", "inputs_3_step", "inputs_3_zero", "outputs_0_step", "outputs_0_zero", "outputs_1_step", "outputs_1_zero", "outputs_2_step", "outputs_2_zero"], runtime=["R", "T"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T": "int64", "inputs_0_in": "float32", "inputs_1_in": "float32", "inputs_2_in": "float32", "inputs_3_in": "float32"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="inputs_0 = Transpose <perm: ints = [0, 3, 1, 2]> (inputs_0_in) inputs_1 = Transpose <perm: ints = [0, 3, 1, 2]> (inputs_1_in) inputs_2 = Transpose <perm: ints = [0, 3, 1, 2]> (inputs_2_in) inputs_3 = Transpose <perm: ints = [0, 3, 1, 2]> (inputs_3_in) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3) outputs_0_1 = Transpose <perm: ints = [0, 2, 3, 1]> (outputs_0) outputs_1_2 = Transpose <perm: ints = [0, 2, 3, 1]> (outputs_1) outputs_2_3 = Transpose <perm: ints = [0, 2, 3, 1]> (outputs_2)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("transposes", R=0.75, T=3, inputs_0_in=(2, 4, 5, 3), inputs_1_in=(2, 4, 5, 3), inputs_2_in=(2, 4, 5, 3), inputs_3_in=tensor((2, 4, 5, 3), range=(0.25, 4)), runtime=["R", "T"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_transposes(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T": "int64", "inputs_0_in": "float32", "inputs_1_in": "float32", "inputs_2_in": "float32", "inputs_3_in": "float32"},
    outputs={"outputs_0_2": "", "outputs_1_4": "", "outputs_2_6": ""},
    types=["T"],
    graph="inputs_0_narrow = Cast <to: int = 10> (inputs_0_in) inputs_0 = Cast <to: int = 1> (inputs_0_narrow) inputs_1_narrow = Cast <to: int = 10> (inputs_1_in) inputs_1 = Cast <to: int = 1> (inputs_1_narrow) inputs_2_narrow = Cast <to: int = 10> (inputs_2_in) inputs_2 = Cast <to: int = 1> (inputs_2_narrow) inputs_3_narrow = Cast <to: int = 10> (inputs_3_in) inputs_3 = Cast <to: int = 1> (inputs_3_narrow) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3) outputs_0_1 = Cast <to: int = 10> (outputs_0) outputs_0_2 = Cast <to: int = 1> (outputs_0_1) outputs_1_3 = Cast <to: int = 10> (outputs_1) outputs_1_4 = Cast <to: int = 1> (outputs_1_3) outputs_2_5 = Cast <to: int = 10> (outputs_2) outputs_2_6 = Cast <to: int = 1> (outputs_2_5)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("through_float16", R=0.75, T=3, inputs_0_in=(2, 3, 4, 5), inputs_1_in=(2, 3, 4, 5), inputs_2_in=(2, 3, 4, 5), inputs_3_in=tensor((2, 3, 4, 5), range=(0.25, 4)), runtime=["R", "T"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_through_float16(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T": "int64", "inputs_0_in": "float32", "inputs_1_in": "float32", "inputs_2_in": "float32", "inputs_3_in": "float32", "inputs_0_sizes": "int64", "inputs_1_sizes": "int64", "inputs_2_sizes": "int64", "inputs_3_sizes": "int64"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="inputs_0 = Reshape (inputs_0_in, inputs_0_sizes) inputs_1 = Reshape (inputs_1_in, inputs_1_sizes) inputs_2 = Reshape (inputs_2_in, inputs_2_sizes) inputs_3 = Reshape (inputs_3_in, inputs_3_sizes) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("reshaped_inputs", R=0.75, T=3, inputs_0_in=(120,), inputs_1_in=(120,), inputs_2_in=(120,), inputs_3_in=tensor((120,), range=(0.25, 4)), inputs_0_sizes=[2, 3, 4, 5], inputs_1_sizes=[2, 3, 4, 5], inputs_2_sizes=[2, 3, 4, 5], inputs_3_sizes=[2, 3, 4, 5], runtime=["R", "T"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_reshaped_inputs(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R_in": "float32", "T_in": "int32", "inputs_0": "float32", "inputs_1": "float32", "inputs_2": "float32", "inputs_3": "float32"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="R = Identity (R_in) T = Cast <to: int = 7> (T_in) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("computed_operands", R_in=0.75, T_in=3, inputs_0=(2, 3, 4, 5), inputs_1=(2, 3, 4, 5), inputs_2=(2, 3, 4, 5), inputs_3=tensor((2, 3, 4, 5), range=(0.25, 4)), runtime=["R_in", "T_in"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_computed_operands(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T_in": "int64", "inputs_0": "float32", "inputs_1": "float32", "inputs_2": "float32", "inputs_3": "float32", "T_at": "int64"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="data_sizes = Shape (inputs_0) T_near = Gather (data_sizes, T_at) T = Sub (T_near, T_in) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("operands_from_shape", R=0.75, T_in=0, inputs_0=(2, 3, 4, 5), inputs_1=(2, 3, 4, 5), inputs_2=(2, 3, 4, 5), inputs_3=tensor((2, 3, 4, 5), range=(0.25, 4)), T_at=1, runtime=["R", "T_in"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_operands_from_shape(backend, case):
    backend.check(case)


AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1 = Operator(
    "around_Adam",
    1,
    family="ai.onnx.preview.training",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"R": "float32", "T_in": "int64", "inputs_0": "float32", "inputs_1": "float32", "inputs_2": "float32", "inputs_3": "float32", "T_at": "int64"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="data_sizes = Shape (inputs_0) T_near = Gather (data_sizes, T_at) T = Sub (T_near, T_in) outputs_0, outputs_1, outputs_2 = ai.onnx.preview.training.Adam (R, T, inputs_0, inputs_1, inputs_2, inputs_3)",
    domain="ai.onnx.preview.training",
)


@pytest.mark.parametrize("case", AI_ONNX_PREVIEW_TRAINING_PATTERN_AROUND_ADAM_1.scenario("operands_from_symbolic_shape", R=0.75, T_in=0, inputs_0=(2, 3, 4, 5), inputs_1=(2, 3, 4, 5), inputs_2=(2, 3, 4, 5), inputs_3=tensor((2, 3, 4, 5), range=(0.25, 4)), T_at=1, runtime=["R", "T_in"], typed={"outputs_0": "float32", "outputs_1": "float32", "outputs_2": "float32"}, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}, custom_operator=Operator("Adam", 1, family="ai.onnx.preview.training", opsets=(13, 29), accuracy="division", inputs={"R": "T1", "T": "int64", "inputs_0": "T3", "inputs_1": "T3", "inputs_2": "T3", "inputs_3": "T3", "inputs_4": "T3", "inputs_5": "T3", "inputs_6": "T3", "inputs_7": "T3"}, outputs={"outputs_0": "T3", "outputs_1": "T3", "outputs_2": "T3", "outputs_3": "T3", "outputs_4": "T3", "outputs_5": "T3"}, reference="training.adam", types=["T1", "T3"], attributes={"alpha": "float", "beta": "float", "epsilon": "float", "norm_coefficient": "float", "norm_coefficient_post": "float"}, defaults={"alpha": 0.8999999761581421, "beta": 0.9990000128746033, "epsilon": 9.999999974752427e-07, "norm_coefficient": 0.0, "norm_coefficient_post": 0.0}, domain="ai.onnx.preview.training")).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", inputs_0=(6, 7, 8, 9), inputs_1=(6, 7, 8, 9), inputs_2=(6, 7, 8, 9), inputs_3=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", inputs_0=(4, 5, 6, 7), inputs_1=(4, 5, 6, 7), inputs_2=(4, 5, 6, 7), inputs_3=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_ai_onnx_preview_training_pattern_around_adam_1_operands_from_symbolic_shape(backend, case):
    backend.check(case)
