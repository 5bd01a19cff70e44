"""pattern.around_DequantizePacked

Generated from specs/packing/DequantizePacked.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_DEQUANTIZEPACKED_29 = Operator(
    "around_DequantizePacked",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"x": "uint8", "y_step": "float32"},
    outputs={"y_1": ""},
    types=["T"],
    graph="y = DequantizePacked <format: string = \"gguf:q4_0\", output_dtype: int = 1, shape: ints = [4, 64]> (x) y_1 = QuantizeLinear (y, y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEQUANTIZEPACKED_29.scenario("q_uint8_no_zero_point", x=tensor((144,), range=(0, 255)), y_step=2140.0, calls={"QuantizeLinear": ("quantization.quantize_24", "selection"), "DequantizePacked": ("gguf.dequantize_packed", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dequantizepacked_29_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DEQUANTIZEPACKED_29 = Operator(
    "around_DequantizePacked",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"x": "uint8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="y = DequantizePacked <format: string = \"gguf:q4_0\", output_dtype: int = 1, shape: ints = [4, 64]> (x) y_1 = Cast <to: int = 1> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEQUANTIZEPACKED_29.scenario("in_float16", x=tensor((144,), range=(0, 255)), calls={"Cast": ("cast.cast_24", "conversion"), "DequantizePacked": ("gguf.dequantize_packed", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dequantizepacked_29_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_DEQUANTIZEPACKED_29 = Operator(
    "around_DequantizePacked",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"x": "uint8"},
    outputs={"y_2": ""},
    types=["T"],
    graph="y = DequantizePacked <format: string = \"gguf:q4_0\", output_dtype: int = 1, shape: ints = [4, 64]> (x) y_1 = Cast <to: int = 10> (y) y_2 = Cast <to: int = 1> (y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEQUANTIZEPACKED_29.scenario("through_float16", x=tensor((144,), range=(0, 255)), calls={"Cast": ("cast.cast_24", "conversion"), "DequantizePacked": ("gguf.dequantize_packed", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dequantizepacked_29_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_DEQUANTIZEPACKED_29 = Operator(
    "around_DequantizePacked",
    29,
    family="patterns",
    opsets=(29, 29),
    accuracy="composed",
    inputs={"x_in": "uint8", "x_sizes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="x = Reshape (x_in, x_sizes) y = DequantizePacked <format: string = \"gguf:q4_0\", output_dtype: int = 1, shape: ints = [4, 64]> (x)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEQUANTIZEPACKED_29.scenario("reshaped_inputs", x_in=tensor((144,), range=(0, 255)), x_sizes=[144], calls={"Reshape": ("reshaping.reshape", "copy"), "DequantizePacked": ("gguf.dequantize_packed", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dequantizepacked_29_reshaped_inputs(backend, case):
    backend.check(case)
