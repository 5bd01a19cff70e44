"""pattern.around_DepthToSpace

Generated from specs/layout/DepthToSpace.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_DEPTHTOSPACE_19 = Operator(
    "around_DepthToSpace",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "input_step": "float32", "input_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = DepthToSpace <blocksize: int = 2> (input) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_19.scenario("qdq_uint8", input_in=tensor((2, 12, 3, 5), range=(23, 219)), input_step=0.0405, input_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_19 = Operator(
    "around_DepthToSpace",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "input_step": "float32", "input_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = DepthToSpace <blocksize: int = 2, mode: string = \"DCR\"> (input) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_19.scenario("qdq_uint8_mode_DCR", input_in=tensor((2, 12, 3, 5), range=(23, 219)), input_step=0.0405, input_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_19_qdq_uint8_mode_DCR(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_19 = Operator(
    "around_DepthToSpace",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "input_step": "float32", "input_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = DepthToSpace <blocksize: int = 2, mode: string = \"CRD\"> (input) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_19.scenario("qdq_uint8_mode_CRD", input_in=tensor((1, 8, 2, 37), range=(23, 219)), input_step=0.0405, input_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_19_qdq_uint8_mode_CRD(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_19 = Operator(
    "around_DepthToSpace",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "input_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) output = DepthToSpace <blocksize: int = 2> (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_19.scenario("dq_int8_no_zero_point", input_in=tensor((2, 12, 3, 5), range=(-98, 98)), input_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = DepthToSpace <blocksize: int = 2> (input) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("q_uint8_no_zero_point", input=(2, 12, 3, 5), output_step=0.0515, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "input_step": "float32", "input_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = DepthToSpace <blocksize: int = 2> (input) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("qdq_int8", input_in=tensor((2, 12, 3, 5), range=(-105, 91)), input_step=0.0405, input_zero=-7, output_step=0.0515, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "input_step": "float32", "input_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = DepthToSpace <blocksize: int = 2, mode: string = \"DCR\"> (input) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("qdq_int8_mode_DCR", input_in=tensor((2, 12, 3, 5), range=(-105, 91)), input_step=0.0405, input_zero=-7, output_step=0.0508, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_qdq_int8_mode_DCR(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "input_step": "float32", "input_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = DepthToSpace <blocksize: int = 2, mode: string = \"CRD\"> (input) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("qdq_int8_mode_CRD", input_in=tensor((1, 8, 2, 37), range=(-105, 91)), input_step=0.0405, input_zero=-7, output_step=0.0513, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_qdq_int8_mode_CRD(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "uint8", "input_step": "float32", "input_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) output = DepthToSpace <blocksize: int = 2> (input) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("qdq_uint8_per_axis", input_in=tensor((2, 12, 3, 5), range=(23, 219)), input_step=tensor((12,), range=(0.0243, 0.0405)), input_zero=tensor((12,), range=(118, 124)), output_step=tensor((3,), range=(0.0243, 0.0405)), output_zero=tensor((3,), range=(118, 124)), constant=["input_step", "input_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "input_step": "float32", "input_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) output = DepthToSpace <blocksize: int = 2> (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("dq_int8_blocked", input_in=tensor((2, 12, 3, 5), range=(-105, 91)), input_step=tensor((2, 6, 3, 5), range=(0.0243, 0.0405)), input_zero=tensor((2, 6, 3, 5), range=(-10, -4)), constant=["input_step", "input_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 3, 1, 2]> (input_in) output = DepthToSpace <blocksize: int = 2> (input) output_1 = Transpose <perm: ints = [0, 2, 3, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("transposes", input_in=(2, 3, 5, 12), calls={"Transpose": ("reshaping.transpose", "copy"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) output = DepthToSpace <blocksize: int = 2> (input) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("in_float16", input_in=(2, 12, 3, 5), calls={"Cast": ("cast.cast_19", "conversion"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) output = DepthToSpace <blocksize: int = 2> (input) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("through_float16", input_in=(2, 12, 3, 5), calls={"Cast": ("cast.cast_19", "conversion"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_DEPTHTOSPACE_21 = Operator(
    "around_DepthToSpace",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "input_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) output = DepthToSpace <blocksize: int = 2> (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEPTHTOSPACE_21.scenario("reshaped_inputs", input_in=(360,), input_sizes=[2, 12, 3, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "DepthToSpace": ("reshaping.depth_to_space", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_depthtospace_21_reshaped_inputs(backend, case):
    backend.check(case)
