"""pattern.around_Loop

Generated from specs/control/Loop.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_LOOP_19 = Operator(
    "around_Loop",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"M": "int64", "cond": "bool", "v_initial_0_in": "uint8", "v_initial_1_in": "uint8", "v_initial_0_step": "float32", "v_initial_0_zero": "uint8", "v_initial_1_step": "float32", "v_initial_1_zero": "uint8", "v_final_and_scan_outputs_0_step": "float32", "v_final_and_scan_outputs_0_zero": "uint8", "v_final_and_scan_outputs_1_step": "float32", "v_final_and_scan_outputs_1_zero": "uint8", "v_final_and_scan_outputs_2_step": "float32", "v_final_and_scan_outputs_2_zero": "uint8"},
    outputs={"v_final_and_scan_outputs_0_1": "", "v_final_and_scan_outputs_1_2": "", "v_final_and_scan_outputs_2_3": ""},
    types=["T"],
    graph="v_initial_0 = DequantizeLinear (v_initial_0_in, v_initial_0_step, v_initial_0_zero) v_initial_1 = DequantizeLinear (v_initial_1_in, v_initial_1_step, v_initial_1_zero) v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }> v_final_and_scan_outputs_0_1 = QuantizeLinear (v_final_and_scan_outputs_0, v_final_and_scan_outputs_0_step, v_final_and_scan_outputs_0_zero) v_final_and_scan_outputs_1_2 = QuantizeLinear (v_final_and_scan_outputs_1, v_final_and_scan_outputs_1_step, v_final_and_scan_outputs_1_zero) v_final_and_scan_outputs_2_3 = QuantizeLinear (v_final_and_scan_outputs_2, v_final_and_scan_outputs_2_step, v_final_and_scan_outputs_2_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_19.scenario("qdq_uint8", M=3, cond=1, v_initial_0_in=tensor((3,), range=(23, 219)), v_initial_1_in=tensor((3,), range=(31, 211)), v_initial_0_step=0.0405, v_initial_0_zero=121, v_initial_1_step=0.0442, v_initial_1_zero=121, v_final_and_scan_outputs_0_step=0.0405, v_final_and_scan_outputs_0_zero=121, v_final_and_scan_outputs_1_step=0.0405, v_final_and_scan_outputs_1_zero=121, v_final_and_scan_outputs_2_step=0.0405, v_final_and_scan_outputs_2_zero=121, calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "QuantizeLinear": ("quantization.quantize", "selection"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_LOOP_19 = Operator(
    "around_Loop",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"M": "int64", "cond": "bool", "v_initial_0_in": "int8", "v_initial_1_in": "int8", "v_initial_0_step": "float32", "v_initial_1_step": "float32"},
    outputs={"v_final_and_scan_outputs_0": "", "v_final_and_scan_outputs_1": "", "v_final_and_scan_outputs_2": ""},
    types=["T"],
    graph="v_initial_0 = DequantizeLinear (v_initial_0_in, v_initial_0_step) v_initial_1 = DequantizeLinear (v_initial_1_in, v_initial_1_step) v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_19.scenario("dq_int8_no_zero_point", M=3, cond=1, v_initial_0_in=tensor((3,), range=(-98, 98)), v_initial_1_in=tensor((3,), range=(-90, 90)), v_initial_0_step=0.0405, v_initial_1_step=0.0442, calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_LOOP_21 = Operator(
    "around_Loop",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "float32", "v_initial_1": "float32", "v_final_and_scan_outputs_0_step": "float32", "v_final_and_scan_outputs_1_step": "float32", "v_final_and_scan_outputs_2_step": "float32"},
    outputs={"v_final_and_scan_outputs_0_1": "", "v_final_and_scan_outputs_1_2": "", "v_final_and_scan_outputs_2_3": ""},
    types=["T"],
    graph="v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }> v_final_and_scan_outputs_0_1 = QuantizeLinear (v_final_and_scan_outputs_0, v_final_and_scan_outputs_0_step) v_final_and_scan_outputs_1_2 = QuantizeLinear (v_final_and_scan_outputs_1, v_final_and_scan_outputs_1_step) v_final_and_scan_outputs_2_3 = QuantizeLinear (v_final_and_scan_outputs_2, v_final_and_scan_outputs_2_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_21.scenario("q_uint8_no_zero_point", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_final_and_scan_outputs_0_step=0.0193, v_final_and_scan_outputs_1_step=0.0227, v_final_and_scan_outputs_2_step=0.0227, calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_LOOP_21 = Operator(
    "around_Loop",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"M": "int64", "cond": "bool", "v_initial_0_in": "int8", "v_initial_1_in": "int8", "v_initial_0_step": "float32", "v_initial_0_zero": "int8", "v_initial_1_step": "float32", "v_initial_1_zero": "int8", "v_final_and_scan_outputs_0_step": "float32", "v_final_and_scan_outputs_0_zero": "int8", "v_final_and_scan_outputs_1_step": "float32", "v_final_and_scan_outputs_1_zero": "int8", "v_final_and_scan_outputs_2_step": "float32", "v_final_and_scan_outputs_2_zero": "int8"},
    outputs={"v_final_and_scan_outputs_0_1": "", "v_final_and_scan_outputs_1_2": "", "v_final_and_scan_outputs_2_3": ""},
    types=["T"],
    graph="v_initial_0 = DequantizeLinear (v_initial_0_in, v_initial_0_step, v_initial_0_zero) v_initial_1 = DequantizeLinear (v_initial_1_in, v_initial_1_step, v_initial_1_zero) v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }> v_final_and_scan_outputs_0_1 = QuantizeLinear (v_final_and_scan_outputs_0, v_final_and_scan_outputs_0_step, v_final_and_scan_outputs_0_zero) v_final_and_scan_outputs_1_2 = QuantizeLinear (v_final_and_scan_outputs_1, v_final_and_scan_outputs_1_step, v_final_and_scan_outputs_1_zero) v_final_and_scan_outputs_2_3 = QuantizeLinear (v_final_and_scan_outputs_2, v_final_and_scan_outputs_2_step, v_final_and_scan_outputs_2_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_21.scenario("qdq_int8", M=3, cond=1, v_initial_0_in=tensor((3,), range=(-105, 91)), v_initial_1_in=tensor((3,), range=(-97, 83)), v_initial_0_step=0.0405, v_initial_0_zero=-7, v_initial_1_step=0.0442, v_initial_1_zero=-7, v_final_and_scan_outputs_0_step=0.0193, v_final_and_scan_outputs_0_zero=-7, v_final_and_scan_outputs_1_step=0.0227, v_final_and_scan_outputs_1_zero=-7, v_final_and_scan_outputs_2_step=0.0227, v_final_and_scan_outputs_2_zero=-7, calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_LOOP_21 = Operator(
    "around_Loop",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"M": "int64", "cond": "bool", "v_initial_0_in": "int8", "v_initial_1_in": "int8", "v_initial_0_step": "float32", "v_initial_0_zero": "int8", "v_initial_1_step": "float32", "v_initial_1_zero": "int8"},
    outputs={"v_final_and_scan_outputs_0": "", "v_final_and_scan_outputs_1": "", "v_final_and_scan_outputs_2": ""},
    types=["T"],
    graph="v_initial_0 = DequantizeLinear <axis: int = 0, block_size: int = 2> (v_initial_0_in, v_initial_0_step, v_initial_0_zero) v_initial_1 = DequantizeLinear <axis: int = 0, block_size: int = 2> (v_initial_1_in, v_initial_1_step, v_initial_1_zero) v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_21.scenario("dq_int8_blocked", M=3, cond=1, v_initial_0_in=tensor((3,), range=(-105, 91)), v_initial_1_in=tensor((3,), range=(-97, 83)), v_initial_0_step=tensor((2,), range=(0.0243, 0.0405)), v_initial_0_zero=tensor((2,), range=(-10, -4)), v_initial_1_step=tensor((2,), range=(0.02652, 0.0442)), v_initial_1_zero=tensor((2,), range=(-10, -4)), constant=["v_initial_0_step", "v_initial_0_zero", "v_initial_1_step", "v_initial_1_zero"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_LOOP_21 = Operator(
    "around_Loop",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"M": "int64", "cond": "bool", "v_initial_0_in": "float32", "v_initial_1_in": "float32"},
    outputs={"v_final_and_scan_outputs_0_2": "", "v_final_and_scan_outputs_1_4": "", "v_final_and_scan_outputs_2_6": ""},
    types=["T"],
    graph="v_initial_0_narrow = Cast <to: int = 10> (v_initial_0_in) v_initial_0 = Cast <to: int = 1> (v_initial_0_narrow) v_initial_1_narrow = Cast <to: int = 10> (v_initial_1_in) v_initial_1 = Cast <to: int = 1> (v_initial_1_narrow) v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }> v_final_and_scan_outputs_0_1 = Cast <to: int = 10> (v_final_and_scan_outputs_0) v_final_and_scan_outputs_0_2 = Cast <to: int = 1> (v_final_and_scan_outputs_0_1) v_final_and_scan_outputs_1_3 = Cast <to: int = 10> (v_final_and_scan_outputs_1) v_final_and_scan_outputs_1_4 = Cast <to: int = 1> (v_final_and_scan_outputs_1_3) v_final_and_scan_outputs_2_5 = Cast <to: int = 10> (v_final_and_scan_outputs_2) v_final_and_scan_outputs_2_6 = Cast <to: int = 1> (v_final_and_scan_outputs_2_5)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_21.scenario("through_float16", M=3, cond=1, v_initial_0_in=(3,), v_initial_1_in=(3,), calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_LOOP_21 = Operator(
    "around_Loop",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"M": "int64", "cond": "bool", "v_initial_0_in": "float32", "v_initial_1_in": "float32", "v_initial_0_sizes": "int64", "v_initial_1_sizes": "int64"},
    outputs={"v_final_and_scan_outputs_0": "", "v_final_and_scan_outputs_1": "", "v_final_and_scan_outputs_2": ""},
    types=["T"],
    graph="v_initial_0 = Reshape (v_initial_0_in, v_initial_0_sizes) v_initial_1 = Reshape (v_initial_1_in, v_initial_1_sizes) v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_21.scenario("reshaped_inputs", M=3, cond=1, v_initial_0_in=(3,), v_initial_1_in=(3,), v_initial_0_sizes=[3], v_initial_1_sizes=[3], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Reshape": ("reshaping.reshape", "copy"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_LOOP_21 = Operator(
    "around_Loop",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"M_in": "int32", "cond_in": "bool", "v_initial_0": "float32", "v_initial_1": "float32"},
    outputs={"v_final_and_scan_outputs_0": "", "v_final_and_scan_outputs_1": "", "v_final_and_scan_outputs_2": ""},
    types=["T"],
    graph="M = Cast <to: int = 7> (M_in) cond = Identity (cond_in) v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_21.scenario("computed_operands", M_in=3, cond_in=1, v_initial_0=(3,), v_initial_1=(3,), calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_LOOP_21 = Operator(
    "around_Loop",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"M_in": "int64", "cond": "bool", "v_initial_0": "float32", "v_initial_1": "float32", "M_at": "int64"},
    outputs={"v_final_and_scan_outputs_0": "", "v_final_and_scan_outputs_1": "", "v_final_and_scan_outputs_2": ""},
    types=["T"],
    graph="data_sizes = Shape (v_initial_0) M_near = Gather (data_sizes, M_at) M = Sub (M_near, M_in) v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_21.scenario("operands_from_shape", M_in=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), M_at=0, calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_LOOP_21 = Operator(
    "around_Loop",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"M_in": "int64", "cond": "bool", "v_initial_0": "float32", "v_initial_1": "float32", "M_at": "int64"},
    outputs={"v_final_and_scan_outputs_0": "", "v_final_and_scan_outputs_1": "", "v_final_and_scan_outputs_2": ""},
    types=["T"],
    graph="data_sizes = Shape (v_initial_0) M_near = Gather (data_sizes, M_at) M = Sub (M_near, M_in) v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2 = Loop (M, cond, v_initial_0, v_initial_1) <body: graph = body (int64 i, bool go, float[3] a, float[3] b) => (bool again, float[3] next_a, float[3] next_b, float[3] seen) { count = Cast <to: int = 1> (i) last = Constant <value: tensor = float {5}> () again = Less (count, last) next_a = Identity (b) next_b = Identity (a) seen = Identity (a) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LOOP_21.scenario("operands_from_symbolic_shape", M_in=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), M_at=0, calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_loop_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
