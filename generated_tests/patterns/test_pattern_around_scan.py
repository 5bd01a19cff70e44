"""pattern.around_Scan

Generated from specs/control/Scan.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SCAN_19 = Operator(
    "around_Scan",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"initial_state_and_scan_inputs_0_in": "uint8", "initial_state_and_scan_inputs_1_in": "uint8", "initial_state_and_scan_inputs_0_step": "float32", "initial_state_and_scan_inputs_0_zero": "uint8", "initial_state_and_scan_inputs_1_step": "float32", "initial_state_and_scan_inputs_1_zero": "uint8", "final_state_and_scan_outputs_0_step": "float32", "final_state_and_scan_outputs_0_zero": "uint8", "final_state_and_scan_outputs_1_step": "float32", "final_state_and_scan_outputs_1_zero": "uint8"},
    outputs={"final_state_and_scan_outputs_0_1": "", "final_state_and_scan_outputs_1_2": ""},
    types=["T"],
    graph="initial_state_and_scan_inputs_0 = DequantizeLinear (initial_state_and_scan_inputs_0_in, initial_state_and_scan_inputs_0_step, initial_state_and_scan_inputs_0_zero) initial_state_and_scan_inputs_1 = DequantizeLinear (initial_state_and_scan_inputs_1_in, initial_state_and_scan_inputs_1_step, initial_state_and_scan_inputs_1_zero) final_state_and_scan_outputs_0, final_state_and_scan_outputs_1 = Scan (initial_state_and_scan_inputs_0, initial_state_and_scan_inputs_1) <body: graph = body (float[] state, float[] x) => (float[] next, float[] y) { next = Identity (x) y = Identity (state) }, num_scan_inputs: int = 1> final_state_and_scan_outputs_0_1 = QuantizeLinear (final_state_and_scan_outputs_0, final_state_and_scan_outputs_0_step, final_state_and_scan_outputs_0_zero) final_state_and_scan_outputs_1_2 = QuantizeLinear (final_state_and_scan_outputs_1, final_state_and_scan_outputs_1_step, final_state_and_scan_outputs_1_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCAN_19.scenario("qdq_uint8", initial_state_and_scan_inputs_0_in=tensor((3, 3), range=(23, 219)), initial_state_and_scan_inputs_1_in=tensor((3, 3, 3), range=(31, 211)), initial_state_and_scan_inputs_0_step=0.0405, initial_state_and_scan_inputs_0_zero=121, initial_state_and_scan_inputs_1_step=0.0442, initial_state_and_scan_inputs_1_zero=121, final_state_and_scan_outputs_0_step=0.0405, final_state_and_scan_outputs_0_zero=121, final_state_and_scan_outputs_1_step=0.0405, final_state_and_scan_outputs_1_zero=121, constant=["initial_state_and_scan_inputs_1_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection"), "Scan": ("scan.scan", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scan_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_SCAN_19 = Operator(
    "around_Scan",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"initial_state_and_scan_inputs_0_in": "int8", "initial_state_and_scan_inputs_1_in": "int8", "initial_state_and_scan_inputs_0_step": "float32", "initial_state_and_scan_inputs_1_step": "float32"},
    outputs={"final_state_and_scan_outputs_0": "", "final_state_and_scan_outputs_1": ""},
    types=["T"],
    graph="initial_state_and_scan_inputs_0 = DequantizeLinear (initial_state_and_scan_inputs_0_in, initial_state_and_scan_inputs_0_step) initial_state_and_scan_inputs_1 = DequantizeLinear (initial_state_and_scan_inputs_1_in, initial_state_and_scan_inputs_1_step) final_state_and_scan_outputs_0, final_state_and_scan_outputs_1 = Scan (initial_state_and_scan_inputs_0, initial_state_and_scan_inputs_1) <body: graph = body (float[] state, float[] x) => (float[] next, float[] y) { next = Identity (x) y = Identity (state) }, num_scan_inputs: int = 1>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCAN_19.scenario("dq_int8_no_zero_point", initial_state_and_scan_inputs_0_in=tensor((3, 3), range=(-98, 98)), initial_state_and_scan_inputs_1_in=tensor((3, 3, 3), range=(-90, 90)), initial_state_and_scan_inputs_0_step=0.0405, initial_state_and_scan_inputs_1_step=0.0442, constant=["initial_state_and_scan_inputs_1_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Scan": ("scan.scan", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scan_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SCAN_21 = Operator(
    "around_Scan",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"initial_state_and_scan_inputs_0": "float32", "initial_state_and_scan_inputs_1": "float32", "final_state_and_scan_outputs_0_step": "float32", "final_state_and_scan_outputs_1_step": "float32"},
    outputs={"final_state_and_scan_outputs_0_1": "", "final_state_and_scan_outputs_1_2": ""},
    types=["T"],
    graph="final_state_and_scan_outputs_0, final_state_and_scan_outputs_1 = Scan (initial_state_and_scan_inputs_0, initial_state_and_scan_inputs_1) <body: graph = body (float[] state, float[] x) => (float[] next, float[] y) { next = Identity (x) y = Identity (state) }, num_scan_inputs: int = 1> final_state_and_scan_outputs_0_1 = QuantizeLinear (final_state_and_scan_outputs_0, final_state_and_scan_outputs_0_step) final_state_and_scan_outputs_1_2 = QuantizeLinear (final_state_and_scan_outputs_1, final_state_and_scan_outputs_1_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCAN_21.scenario("q_uint8_no_zero_point", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), final_state_and_scan_outputs_0_step=0.0475, final_state_and_scan_outputs_1_step=0.0505, constant=["initial_state_and_scan_inputs_1"], calls={"Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Scan": ("scan.scan", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scan_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SCAN_21 = Operator(
    "around_Scan",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"initial_state_and_scan_inputs_0_in": "int8", "initial_state_and_scan_inputs_1_in": "int8", "initial_state_and_scan_inputs_0_step": "float32", "initial_state_and_scan_inputs_0_zero": "int8", "initial_state_and_scan_inputs_1_step": "float32", "initial_state_and_scan_inputs_1_zero": "int8", "final_state_and_scan_outputs_0_step": "float32", "final_state_and_scan_outputs_0_zero": "int8", "final_state_and_scan_outputs_1_step": "float32", "final_state_and_scan_outputs_1_zero": "int8"},
    outputs={"final_state_and_scan_outputs_0_1": "", "final_state_and_scan_outputs_1_2": ""},
    types=["T"],
    graph="initial_state_and_scan_inputs_0 = DequantizeLinear (initial_state_and_scan_inputs_0_in, initial_state_and_scan_inputs_0_step, initial_state_and_scan_inputs_0_zero) initial_state_and_scan_inputs_1 = DequantizeLinear (initial_state_and_scan_inputs_1_in, initial_state_and_scan_inputs_1_step, initial_state_and_scan_inputs_1_zero) final_state_and_scan_outputs_0, final_state_and_scan_outputs_1 = Scan (initial_state_and_scan_inputs_0, initial_state_and_scan_inputs_1) <body: graph = body (float[] state, float[] x) => (float[] next, float[] y) { next = Identity (x) y = Identity (state) }, num_scan_inputs: int = 1> final_state_and_scan_outputs_0_1 = QuantizeLinear (final_state_and_scan_outputs_0, final_state_and_scan_outputs_0_step, final_state_and_scan_outputs_0_zero) final_state_and_scan_outputs_1_2 = QuantizeLinear (final_state_and_scan_outputs_1, final_state_and_scan_outputs_1_step, final_state_and_scan_outputs_1_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCAN_21.scenario("qdq_int8", initial_state_and_scan_inputs_0_in=tensor((3, 3), range=(-105, 91)), initial_state_and_scan_inputs_1_in=tensor((3, 3, 3), range=(-97, 83)), initial_state_and_scan_inputs_0_step=0.0405, initial_state_and_scan_inputs_0_zero=-7, initial_state_and_scan_inputs_1_step=0.0442, initial_state_and_scan_inputs_1_zero=-7, final_state_and_scan_outputs_0_step=0.0475, final_state_and_scan_outputs_0_zero=-7, final_state_and_scan_outputs_1_step=0.0505, final_state_and_scan_outputs_1_zero=-7, constant=["initial_state_and_scan_inputs_1_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Scan": ("scan.scan", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scan_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_SCAN_21 = Operator(
    "around_Scan",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"initial_state_and_scan_inputs_0_in": "uint8", "initial_state_and_scan_inputs_1_in": "uint8", "initial_state_and_scan_inputs_0_step": "float32", "initial_state_and_scan_inputs_0_zero": "uint8", "initial_state_and_scan_inputs_1_step": "float32", "initial_state_and_scan_inputs_1_zero": "uint8", "final_state_and_scan_outputs_0_step": "float32", "final_state_and_scan_outputs_0_zero": "uint8", "final_state_and_scan_outputs_1_step": "float32", "final_state_and_scan_outputs_1_zero": "uint8"},
    outputs={"final_state_and_scan_outputs_0_1": "", "final_state_and_scan_outputs_1_2": ""},
    types=["T"],
    graph="initial_state_and_scan_inputs_0 = DequantizeLinear <axis: int = 1> (initial_state_and_scan_inputs_0_in, initial_state_and_scan_inputs_0_step, initial_state_and_scan_inputs_0_zero) initial_state_and_scan_inputs_1 = DequantizeLinear <axis: int = 0> (initial_state_and_scan_inputs_1_in, initial_state_and_scan_inputs_1_step, initial_state_and_scan_inputs_1_zero) final_state_and_scan_outputs_0, final_state_and_scan_outputs_1 = Scan (initial_state_and_scan_inputs_0, initial_state_and_scan_inputs_1) <body: graph = body (float[] state, float[] x) => (float[] next, float[] y) { next = Identity (x) y = Identity (state) }, num_scan_inputs: int = 1> final_state_and_scan_outputs_0_1 = QuantizeLinear <axis: int = 1> (final_state_and_scan_outputs_0, final_state_and_scan_outputs_0_step, final_state_and_scan_outputs_0_zero) final_state_and_scan_outputs_1_2 = QuantizeLinear <axis: int = 1> (final_state_and_scan_outputs_1, final_state_and_scan_outputs_1_step, final_state_and_scan_outputs_1_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCAN_21.scenario("qdq_uint8_per_axis", initial_state_and_scan_inputs_0_in=tensor((3, 3), range=(23, 219)), initial_state_and_scan_inputs_1_in=tensor((3, 3, 3), range=(31, 211)), initial_state_and_scan_inputs_0_step=tensor((3,), range=(0.0243, 0.0405)), initial_state_and_scan_inputs_0_zero=tensor((3,), range=(118, 124)), initial_state_and_scan_inputs_1_step=tensor((3,), range=(0.02652, 0.0442)), initial_state_and_scan_inputs_1_zero=tensor((3,), range=(118, 124)), final_state_and_scan_outputs_0_step=tensor((3,), range=(0.0243, 0.0405)), final_state_and_scan_outputs_0_zero=tensor((3,), range=(118, 124)), final_state_and_scan_outputs_1_step=tensor((3,), range=(0.0243, 0.0405)), final_state_and_scan_outputs_1_zero=tensor((3,), range=(118, 124)), constant=["initial_state_and_scan_inputs_1_in", "initial_state_and_scan_inputs_0_step", "initial_state_and_scan_inputs_0_zero", "initial_state_and_scan_inputs_1_step", "initial_state_and_scan_inputs_1_zero", "final_state_and_scan_outputs_0_step", "final_state_and_scan_outputs_0_zero", "final_state_and_scan_outputs_1_step", "final_state_and_scan_outputs_1_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Scan": ("scan.scan", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scan_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_SCAN_21 = Operator(
    "around_Scan",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"initial_state_and_scan_inputs_0_in": "int8", "initial_state_and_scan_inputs_1_in": "int8", "initial_state_and_scan_inputs_0_step": "float32", "initial_state_and_scan_inputs_0_zero": "int8", "initial_state_and_scan_inputs_1_step": "float32", "initial_state_and_scan_inputs_1_zero": "int8"},
    outputs={"final_state_and_scan_outputs_0": "", "final_state_and_scan_outputs_1": ""},
    types=["T"],
    graph="initial_state_and_scan_inputs_0 = DequantizeLinear <axis: int = 1, block_size: int = 2> (initial_state_and_scan_inputs_0_in, initial_state_and_scan_inputs_0_step, initial_state_and_scan_inputs_0_zero) initial_state_and_scan_inputs_1 = DequantizeLinear <axis: int = 0, block_size: int = 2> (initial_state_and_scan_inputs_1_in, initial_state_and_scan_inputs_1_step, initial_state_and_scan_inputs_1_zero) final_state_and_scan_outputs_0, final_state_and_scan_outputs_1 = Scan (initial_state_and_scan_inputs_0, initial_state_and_scan_inputs_1) <body: graph = body (float[] state, float[] x) => (float[] next, float[] y) { next = Identity (x) y = Identity (state) }, num_scan_inputs: int = 1>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCAN_21.scenario("dq_int8_blocked", initial_state_and_scan_inputs_0_in=tensor((3, 3), range=(-105, 91)), initial_state_and_scan_inputs_1_in=tensor((3, 3, 3), range=(-97, 83)), initial_state_and_scan_inputs_0_step=tensor((3, 2), range=(0.0243, 0.0405)), initial_state_and_scan_inputs_0_zero=tensor((3, 2), range=(-10, -4)), initial_state_and_scan_inputs_1_step=tensor((2, 3, 3), range=(0.02652, 0.0442)), initial_state_and_scan_inputs_1_zero=tensor((2, 3, 3), range=(-10, -4)), constant=["initial_state_and_scan_inputs_1_in", "initial_state_and_scan_inputs_0_step", "initial_state_and_scan_inputs_0_zero", "initial_state_and_scan_inputs_1_step", "initial_state_and_scan_inputs_1_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Scan": ("scan.scan", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scan_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SCAN_21 = Operator(
    "around_Scan",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"initial_state_and_scan_inputs_0_in": "float32", "initial_state_and_scan_inputs_1": "float32"},
    outputs={"final_state_and_scan_outputs_0_1": "", "final_state_and_scan_outputs_1": ""},
    types=["T"],
    graph="initial_state_and_scan_inputs_0 = Transpose <perm: ints = [1, 0]> (initial_state_and_scan_inputs_0_in) final_state_and_scan_outputs_0, final_state_and_scan_outputs_1 = Scan (initial_state_and_scan_inputs_0, initial_state_and_scan_inputs_1) <body: graph = body (float[] state, float[] x) => (float[] next, float[] y) { next = Identity (x) y = Identity (state) }, num_scan_inputs: int = 1> final_state_and_scan_outputs_0_1 = Transpose <perm: ints = [1, 0]> (final_state_and_scan_outputs_0)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCAN_21.scenario("transposes", initial_state_and_scan_inputs_0_in=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), constant=["initial_state_and_scan_inputs_1"], calls={"Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy"), "Scan": ("scan.scan", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scan_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SCAN_21 = Operator(
    "around_Scan",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"initial_state_and_scan_inputs_0_in": "float32", "initial_state_and_scan_inputs_1_in": "float32"},
    outputs={"final_state_and_scan_outputs_0_2": "", "final_state_and_scan_outputs_1_4": ""},
    types=["T"],
    graph="initial_state_and_scan_inputs_0_narrow = Cast <to: int = 10> (initial_state_and_scan_inputs_0_in) initial_state_and_scan_inputs_0 = Cast <to: int = 1> (initial_state_and_scan_inputs_0_narrow) initial_state_and_scan_inputs_1_narrow = Cast <to: int = 10> (initial_state_and_scan_inputs_1_in) initial_state_and_scan_inputs_1 = Cast <to: int = 1> (initial_state_and_scan_inputs_1_narrow) final_state_and_scan_outputs_0, final_state_and_scan_outputs_1 = Scan (initial_state_and_scan_inputs_0, initial_state_and_scan_inputs_1) <body: graph = body (float[] state, float[] x) => (float[] next, float[] y) { next = Identity (x) y = Identity (state) }, num_scan_inputs: int = 1> final_state_and_scan_outputs_0_1 = Cast <to: int = 10> (final_state_and_scan_outputs_0) final_state_and_scan_outputs_0_2 = Cast <to: int = 1> (final_state_and_scan_outputs_0_1) final_state_and_scan_outputs_1_3 = Cast <to: int = 10> (final_state_and_scan_outputs_1) final_state_and_scan_outputs_1_4 = Cast <to: int = 1> (final_state_and_scan_outputs_1_3)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCAN_21.scenario("through_float16", initial_state_and_scan_inputs_0_in=(3, 3), initial_state_and_scan_inputs_1_in=(3, 3, 3), constant=["initial_state_and_scan_inputs_1_in"], calls={"Cast": ("cast.cast_19", "conversion"), "Identity": ("reshaping.identity", "copy"), "Scan": ("scan.scan", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scan_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SCAN_21 = Operator(
    "around_Scan",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"initial_state_and_scan_inputs_0_in": "float32", "initial_state_and_scan_inputs_1_in": "float32", "initial_state_and_scan_inputs_0_sizes": "int64", "initial_state_and_scan_inputs_1_sizes": "int64"},
    outputs={"final_state_and_scan_outputs_0": "", "final_state_and_scan_outputs_1": ""},
    types=["T"],
    graph="initial_state_and_scan_inputs_0 = Reshape (initial_state_and_scan_inputs_0_in, initial_state_and_scan_inputs_0_sizes) initial_state_and_scan_inputs_1 = Reshape (initial_state_and_scan_inputs_1_in, initial_state_and_scan_inputs_1_sizes) final_state_and_scan_outputs_0, final_state_and_scan_outputs_1 = Scan (initial_state_and_scan_inputs_0, initial_state_and_scan_inputs_1) <body: graph = body (float[] state, float[] x) => (float[] next, float[] y) { next = Identity (x) y = Identity (state) }, num_scan_inputs: int = 1>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SCAN_21.scenario("reshaped_inputs", initial_state_and_scan_inputs_0_in=(9,), initial_state_and_scan_inputs_1_in=(27,), initial_state_and_scan_inputs_0_sizes=[3, 3], initial_state_and_scan_inputs_1_sizes=[3, 3, 3], constant=["initial_state_and_scan_inputs_1_in"], calls={"Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Scan": ("scan.scan", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_scan_21_reshaped_inputs(backend, case):
    backend.check(case)
