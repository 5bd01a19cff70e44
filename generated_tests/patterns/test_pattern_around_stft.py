"""pattern.around_STFT

Generated from specs/signal/STFT.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_STFT_19 = Operator(
    "around_STFT",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"signal_in": "uint8", "frame_step": "int64", "window_in": "uint8", "frame_length": "int64", "signal_step": "float32", "signal_zero": "uint8", "window_step": "float32", "window_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="signal = DequantizeLinear (signal_in, signal_step, signal_zero) window = DequantizeLinear (window_in, window_step, window_zero) output = STFT (signal, frame_step, window, frame_length) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_19.scenario("qdq_uint8", signal_in=tensor((2, 21, 1), range=(23, 219)), frame_step=3, window_in=tensor((8,), range=(31, 211)), frame_length=8, signal_step=0.0405, signal_zero=121, window_step=0.0442, window_zero=121, output_step=0.473, output_zero=121, constant=["window_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_19 = Operator(
    "around_STFT",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"signal_in": "int8", "frame_step": "int64", "window_in": "int8", "frame_length": "int64", "signal_step": "float32", "window_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="signal = DequantizeLinear (signal_in, signal_step) window = DequantizeLinear (window_in, window_step) output = STFT (signal, frame_step, window, frame_length)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_19.scenario("dq_int8_no_zero_point", signal_in=tensor((2, 21, 1), range=(-98, 98)), frame_step=3, window_in=tensor((8,), range=(-90, 90)), frame_length=8, signal_step=0.0405, window_step=0.0442, constant=["window_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal": "float32", "frame_step": "int64", "window": "float32", "frame_length": "int64", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = STFT (signal, frame_step, window, frame_length) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("q_uint8_no_zero_point", signal=(2, 21, 1), frame_step=3, window=(8,), frame_length=8, output_step=0.473, constant=["window"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal_in": "int8", "frame_step": "int64", "window_in": "int8", "frame_length": "int64", "signal_step": "float32", "signal_zero": "int8", "window_step": "float32", "window_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="signal = DequantizeLinear (signal_in, signal_step, signal_zero) window = DequantizeLinear (window_in, window_step, window_zero) output = STFT (signal, frame_step, window, frame_length) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("qdq_int8", signal_in=tensor((2, 21, 1), range=(-105, 91)), frame_step=3, window_in=tensor((8,), range=(-97, 83)), frame_length=8, signal_step=0.0405, signal_zero=-7, window_step=0.0442, window_zero=-7, output_step=0.473, output_zero=-7, constant=["window_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal_in": "uint8", "frame_step": "int64", "window_in": "uint8", "frame_length": "int64", "signal_step": "float32", "signal_zero": "uint8", "window_step": "float32", "window_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="signal = DequantizeLinear <axis: int = 1> (signal_in, signal_step, signal_zero) window = DequantizeLinear <axis: int = 0> (window_in, window_step, window_zero) output = STFT (signal, frame_step, window, frame_length) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("qdq_uint8_per_axis", signal_in=tensor((2, 21, 1), range=(23, 219)), frame_step=3, window_in=tensor((8,), range=(31, 211)), frame_length=8, signal_step=tensor((21,), range=(0.0243, 0.0405)), signal_zero=tensor((21,), range=(118, 124)), window_step=tensor((8,), range=(0.02652, 0.0442)), window_zero=tensor((8,), range=(118, 124)), output_step=tensor((5,), range=(0.2838, 0.473)), output_zero=tensor((5,), range=(118, 124)), constant=["window_in", "signal_step", "signal_zero", "window_step", "window_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal_in": "int8", "frame_step": "int64", "window_in": "int8", "frame_length": "int64", "signal_step": "float32", "signal_zero": "int8", "window_step": "float32", "window_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="signal = DequantizeLinear <axis: int = 1, block_size: int = 2> (signal_in, signal_step, signal_zero) window = DequantizeLinear <axis: int = 0, block_size: int = 2> (window_in, window_step, window_zero) output = STFT (signal, frame_step, window, frame_length)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("dq_int8_blocked", signal_in=tensor((2, 21, 1), range=(-105, 91)), frame_step=3, window_in=tensor((8,), range=(-97, 83)), frame_length=8, signal_step=tensor((2, 11, 1), range=(0.0243, 0.0405)), signal_zero=tensor((2, 11, 1), range=(-10, -4)), window_step=tensor((4,), range=(0.02652, 0.0442)), window_zero=tensor((4,), range=(-10, -4)), constant=["window_in", "signal_step", "signal_zero", "window_step", "window_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal_in": "float32", "frame_step": "int64", "window": "float32", "frame_length": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="signal = Transpose <perm: ints = [0, 2, 1]> (signal_in) output = STFT (signal, frame_step, window, frame_length)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("transposes", signal_in=(2, 1, 21), frame_step=3, window=(8,), frame_length=8, constant=["window"], calls={"Transpose": ("reshaping.transpose", "copy"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal_in": "float32", "frame_step": "int64", "window_in": "float32", "frame_length": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="signal = Cast <to: int = 10> (signal_in) window = Cast <to: int = 10> (window_in) output = STFT (signal, frame_step, window, frame_length) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("in_float16", signal_in=(2, 21, 1), frame_step=3, window_in=(8,), frame_length=8, constant=["window_in"], calls={"Cast": ("cast.cast_19", "conversion"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal_in": "float32", "frame_step": "int64", "window_in": "float32", "frame_length": "int64"},
    outputs={"output_2": ""},
    types=["T"],
    graph="signal_narrow = Cast <to: int = 10> (signal_in) signal = Cast <to: int = 1> (signal_narrow) window_narrow = Cast <to: int = 10> (window_in) window = Cast <to: int = 1> (window_narrow) output = STFT (signal, frame_step, window, frame_length) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("through_float16", signal_in=(2, 21, 1), frame_step=3, window_in=(8,), frame_length=8, constant=["window_in"], calls={"Cast": ("cast.cast_19", "conversion"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal_in": "float32", "frame_step": "int64", "window_in": "float32", "frame_length": "int64", "signal_sizes": "int64", "window_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="signal = Reshape (signal_in, signal_sizes) window = Reshape (window_in, window_sizes) output = STFT (signal, frame_step, window, frame_length)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("reshaped_inputs", signal_in=(42,), frame_step=3, window_in=(8,), frame_length=8, signal_sizes=[2, 21, 1], window_sizes=[8], constant=["window_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal": "float32", "frame_step_in": "int32", "window": "float32", "frame_length_in": "int32"},
    outputs={"output": ""},
    types=["T"],
    graph="frame_step = Cast <to: int = 7> (frame_step_in) frame_length = Cast <to: int = 7> (frame_length_in) output = STFT (signal, frame_step, window, frame_length)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("computed_operands", signal=(2, 21, 1), frame_step_in=3, window=(8,), frame_length_in=8, constant=["window"], calls={"Cast": ("cast.cast_19", "conversion"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal": "float32", "frame_step_in": "int64", "window": "float32", "frame_length_in": "int64", "frame_step_at": "int64", "frame_length_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (signal) frame_step_near = Gather (data_sizes, frame_step_at) frame_step = Sub (frame_step_near, frame_step_in) frame_length_near = Gather (data_sizes, frame_length_at) frame_length = Sub (frame_length_near, frame_length_in) output = STFT (signal, frame_step, window, frame_length)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("operands_from_shape", signal=(2, 21, 1), frame_step_in=-1, window=(8,), frame_length_in=-6, frame_step_at=0, frame_length_at=0, constant=["window"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_STFT_21 = Operator(
    "around_STFT",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"signal": "float32", "frame_step_in": "int64", "window": "float32", "frame_length_in": "int64", "frame_step_at": "int64", "frame_length_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (signal) frame_step_near = Gather (data_sizes, frame_step_at) frame_step = Sub (frame_step_near, frame_step_in) frame_length_near = Gather (data_sizes, frame_length_at) frame_length = Sub (frame_length_near, frame_length_in) output = STFT (signal, frame_step, window, frame_length)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STFT_21.scenario("operands_from_symbolic_shape", signal=(2, 21, 1), frame_step_in=-1, window=(8,), frame_length_in=-6, frame_step_at=0, frame_length_at=0, constant=["window"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "STFT": ("fourier.stft", "dot")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["window"], symbolic="all", values=["ordinary"]),
    model("float32", signal=(4, 23, 1), window=(10,), runtime=["window"], symbolic="all", values=["ordinary"]),
    model("float32", signal=(2, 19, 1), runtime=["window"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_stft_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
