"""pattern.around_If

Generated from specs/control/If.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_IF_19 = Operator(
    "around_If",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"cond": "bool", "a_in": "uint8", "b_in": "uint8", "a_step": "float32", "a_zero": "uint8", "b_step": "float32", "b_zero": "uint8", "outputs_0_step": "float32", "outputs_0_zero": "uint8"},
    outputs={"outputs_0_1": ""},
    types=["T"],
    graph="a = DequantizeLinear (a_in, a_step, a_zero) b = DequantizeLinear (b_in, b_step, b_zero) outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }> outputs_0_1 = QuantizeLinear (outputs_0, outputs_0_step, outputs_0_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_19.scenario("qdq_uint8", cond=1, a_in=tensor((3, 3), range=(23, 219)), b_in=tensor((3, 3), range=(31, 211)), a_step=0.0405, a_zero=121, b_step=0.0442, b_zero=121, outputs_0_step=0.0405, outputs_0_zero=121, runtime=["cond"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_IF_19 = Operator(
    "around_If",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"cond": "bool", "a_in": "int8", "b_in": "int8", "a_step": "float32", "b_step": "float32"},
    outputs={"outputs_0": ""},
    types=["T"],
    graph="a = DequantizeLinear (a_in, a_step) b = DequantizeLinear (b_in, b_step) outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_19.scenario("dq_int8_no_zero_point", cond=1, a_in=tensor((3, 3), range=(-98, 98)), b_in=tensor((3, 3), range=(-90, 90)), a_step=0.0405, b_step=0.0442, runtime=["cond"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_IF_21 = Operator(
    "around_If",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"cond": "bool", "a": "float32", "b": "float32", "outputs_0_step": "float32"},
    outputs={"outputs_0_1": ""},
    types=["T"],
    graph="outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }> outputs_0_1 = QuantizeLinear (outputs_0, outputs_0_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_21.scenario("q_uint8_no_zero_point", cond=1, a=(3, 3), b=(3, 3), outputs_0_step=0.0398, runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_IF_21 = Operator(
    "around_If",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"cond": "bool", "a_in": "int8", "b_in": "int8", "a_step": "float32", "a_zero": "int8", "b_step": "float32", "b_zero": "int8", "outputs_0_step": "float32", "outputs_0_zero": "int8"},
    outputs={"outputs_0_1": ""},
    types=["T"],
    graph="a = DequantizeLinear (a_in, a_step, a_zero) b = DequantizeLinear (b_in, b_step, b_zero) outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }> outputs_0_1 = QuantizeLinear (outputs_0, outputs_0_step, outputs_0_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_21.scenario("qdq_int8", cond=1, a_in=tensor((3, 3), range=(-105, 91)), b_in=tensor((3, 3), range=(-97, 83)), a_step=0.0405, a_zero=-7, b_step=0.0442, b_zero=-7, outputs_0_step=0.0398, outputs_0_zero=-7, runtime=["cond"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_IF_21 = Operator(
    "around_If",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"cond": "bool", "a_in": "uint8", "b_in": "uint8", "a_step": "float32", "a_zero": "uint8", "b_step": "float32", "b_zero": "uint8", "outputs_0_step": "float32", "outputs_0_zero": "uint8"},
    outputs={"outputs_0_1": ""},
    types=["T"],
    graph="a = DequantizeLinear <axis: int = 1> (a_in, a_step, a_zero) b = DequantizeLinear <axis: int = 1> (b_in, b_step, b_zero) outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }> outputs_0_1 = QuantizeLinear <axis: int = 1> (outputs_0, outputs_0_step, outputs_0_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_21.scenario("qdq_uint8_per_axis", cond=1, a_in=tensor((3, 3), range=(23, 219)), b_in=tensor((3, 3), range=(31, 211)), a_step=tensor((3,), range=(0.0243, 0.0405)), a_zero=tensor((3,), range=(118, 124)), b_step=tensor((3,), range=(0.02652, 0.0442)), b_zero=tensor((3,), range=(118, 124)), outputs_0_step=tensor((3,), range=(0.0243, 0.0405)), outputs_0_zero=tensor((3,), range=(118, 124)), constant=["a_step", "a_zero", "b_step", "b_zero", "outputs_0_step", "outputs_0_zero"], runtime=["cond"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_IF_21 = Operator(
    "around_If",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"cond": "bool", "a_in": "int8", "b_in": "int8", "a_step": "float32", "a_zero": "int8", "b_step": "float32", "b_zero": "int8"},
    outputs={"outputs_0": ""},
    types=["T"],
    graph="a = DequantizeLinear <axis: int = 1, block_size: int = 2> (a_in, a_step, a_zero) b = DequantizeLinear <axis: int = 1, block_size: int = 2> (b_in, b_step, b_zero) outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_21.scenario("dq_int8_blocked", cond=1, a_in=tensor((3, 3), range=(-105, 91)), b_in=tensor((3, 3), range=(-97, 83)), a_step=tensor((3, 2), range=(0.0243, 0.0405)), a_zero=tensor((3, 2), range=(-10, -4)), b_step=tensor((3, 2), range=(0.02652, 0.0442)), b_zero=tensor((3, 2), range=(-10, -4)), constant=["a_step", "a_zero", "b_step", "b_zero"], runtime=["cond"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_IF_21 = Operator(
    "around_If",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"cond": "bool", "a_in": "float32", "b_in": "float32"},
    outputs={"outputs_0_1": ""},
    types=["T"],
    graph="a = Transpose <perm: ints = [1, 0]> (a_in) b = Transpose <perm: ints = [1, 0]> (b_in) outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }> outputs_0_1 = Transpose <perm: ints = [1, 0]> (outputs_0)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_21.scenario("transposes", cond=1, a_in=(3, 3), b_in=(3, 3), runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_IF_21 = Operator(
    "around_If",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"cond": "bool", "a_in": "float32", "b_in": "float32"},
    outputs={"outputs_0_2": ""},
    types=["T"],
    graph="a_narrow = Cast <to: int = 10> (a_in) a = Cast <to: int = 1> (a_narrow) b_narrow = Cast <to: int = 10> (b_in) b = Cast <to: int = 1> (b_narrow) outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }> outputs_0_1 = Cast <to: int = 10> (outputs_0) outputs_0_2 = Cast <to: int = 1> (outputs_0_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_21.scenario("through_float16", cond=1, a_in=(3, 3), b_in=(3, 3), runtime=["cond"], calls={"Cast": ("cast.cast_19", "conversion"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_IF_21 = Operator(
    "around_If",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"cond": "bool", "a_in": "float32", "b_in": "float32", "a_sizes": "int64", "b_sizes": "int64"},
    outputs={"outputs_0": ""},
    types=["T"],
    graph="a = Reshape (a_in, a_sizes) b = Reshape (b_in, b_sizes) outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_21.scenario("reshaped_inputs", cond=1, a_in=(9,), b_in=(9,), a_sizes=[3, 3], b_sizes=[3, 3], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_IF_21 = Operator(
    "around_If",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"cond_in": "bool", "a": "float32", "b": "float32"},
    outputs={"outputs_0": ""},
    types=["T"],
    graph="cond = Identity (cond_in) outputs_0 = If (cond) <else_branch: graph = body () => (float[3,3] second) { second = Identity (b) }, then_branch: graph = body () => (float[3,3] first) { first = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IF_21.scenario("computed_operands", cond_in=1, a=(3, 3), b=(3, 3), runtime=["cond_in"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_if_21_computed_operands(backend, case):
    backend.check(case)
