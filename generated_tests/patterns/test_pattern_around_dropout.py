"""pattern.around_Dropout

Generated from specs/activation/Dropout.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_DROPOUT_19 = Operator(
    "around_Dropout",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "ratio": "float32", "training_mode": "bool", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Dropout (data, ratio, training_mode) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_19.scenario("qdq_uint8", data_in=tensor((2, 3, 4, 5), range=(23, 219)), ratio=0.25, training_mode=0, data_step=0.0405, data_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_19 = Operator(
    "around_Dropout",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "ratio": "float32", "training_mode": "bool", "data_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) output = Dropout (data, ratio, training_mode)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_19.scenario("dq_int8_no_zero_point", data_in=tensor((2, 3, 4, 5), range=(-98, 98)), ratio=0.25, training_mode=0, data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_21 = Operator(
    "around_Dropout",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "ratio": "float32", "training_mode": "bool", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Dropout (data, ratio, training_mode) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_21.scenario("q_uint8_no_zero_point", data=(2, 3, 4, 5), ratio=0.25, training_mode=0, output_step=0.0514, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_21 = Operator(
    "around_Dropout",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "ratio": "float32", "training_mode": "bool", "data_step": "float32", "data_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) output = Dropout (data, ratio, training_mode) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_21.scenario("qdq_int8", data_in=tensor((2, 3, 4, 5), range=(-105, 91)), ratio=0.25, training_mode=0, data_step=0.0405, data_zero=-7, output_step=0.0514, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_21 = Operator(
    "around_Dropout",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "ratio": "float32", "training_mode": "bool", "data_step": "float32", "data_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) output = Dropout (data, ratio, training_mode) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_21.scenario("qdq_uint8_per_axis", data_in=tensor((2, 3, 4, 5), range=(23, 219)), ratio=0.25, training_mode=0, data_step=tensor((3,), range=(0.0243, 0.0405)), data_zero=tensor((3,), range=(118, 124)), output_step=tensor((3,), range=(0.0243, 0.0405)), output_zero=tensor((3,), range=(118, 124)), constant=["data_step", "data_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_21 = Operator(
    "around_Dropout",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "ratio": "float32", "training_mode": "bool", "data_step": "float32", "data_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) output = Dropout (data, ratio, training_mode)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_21.scenario("dq_int8_blocked", data_in=tensor((2, 3, 4, 5), range=(-105, 91)), ratio=0.25, training_mode=0, data_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), data_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_21 = Operator(
    "around_Dropout",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "ratio": "float32", "training_mode": "bool"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 3, 1, 2]> (data_in) output = Dropout (data, ratio, training_mode) output_1 = Transpose <perm: ints = [0, 2, 3, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_21.scenario("transposes", data_in=(2, 4, 5, 3), ratio=0.25, training_mode=0, calls={"Transpose": ("reshaping.transpose", "copy"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_21 = Operator(
    "around_Dropout",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "ratio_in": "float32", "training_mode": "bool"},
    outputs={"output_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) ratio = Cast <to: int = 10> (ratio_in) output = Dropout (data, ratio, training_mode) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_21.scenario("in_float16", data_in=(2, 3, 4, 5), ratio_in=0.25, training_mode=0, calls={"Cast": ("cast.cast_19", "conversion"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_21 = Operator(
    "around_Dropout",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "ratio": "float32", "training_mode": "bool"},
    outputs={"output_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) output = Dropout (data, ratio, training_mode) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_21.scenario("through_float16", data_in=(2, 3, 4, 5), ratio=0.25, training_mode=0, calls={"Cast": ("cast.cast_19", "conversion"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_21 = Operator(
    "around_Dropout",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "ratio": "float32", "training_mode": "bool", "data_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) output = Dropout (data, ratio, training_mode)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_21.scenario("reshaped_inputs", data_in=(120,), ratio=0.25, training_mode=0, data_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_DROPOUT_21 = Operator(
    "around_Dropout",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "ratio_in": "float32", "training_mode_in": "bool"},
    outputs={"output": ""},
    types=["T"],
    graph="ratio = Identity (ratio_in) training_mode = Identity (training_mode_in) output = Dropout (data, ratio, training_mode)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DROPOUT_21.scenario("computed_operands", data=(2, 3, 4, 5), ratio_in=0.25, training_mode_in=0, calls={"Identity": ("reshaping.identity", "copy"), "Dropout": ("dropout.dropout_12", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dropout_21_computed_operands(backend, case):
    backend.check(case)
