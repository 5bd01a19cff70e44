"""pattern.around_TopK

Generated from specs/sorting/TopK.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_TOPK_19 = Operator(
    "around_TopK",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "K": "int64", "X_step": "float32", "X_zero": "uint8", "Values_step": "float32", "Values_zero": "uint8"},
    outputs={"Values_1": "", "Indices": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Values, Indices = TopK (X, K) Values_1 = QuantizeLinear (Values, Values_step, Values_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_19.scenario("qdq_uint8", X_in=tensor((2, 3, 4, 5), range=(31, 211)), K=[3], X_step=0.0442, X_zero=121, Values_step=0.0536, Values_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_19 = Operator(
    "around_TopK",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "K": "int64", "X_step": "float32"},
    outputs={"Values": "", "Indices": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Values, Indices = TopK (X, K)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 4, 5), range=(-98, 98)), K=[3], X_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "K": "int64", "Values_step": "float32"},
    outputs={"Values_1": "", "Indices": ""},
    types=["T"],
    graph="Values, Indices = TopK (X, K) Values_1 = QuantizeLinear (Values, Values_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("q_uint8_no_zero_point", X=(2, 3, 4, 5), K=[3], Values_step=0.05, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "K": "int64", "X_step": "float32", "X_zero": "int8", "Values_step": "float32", "Values_zero": "int8"},
    outputs={"Values_1": "", "Indices": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Values, Indices = TopK (X, K) Values_1 = QuantizeLinear (Values, Values_step, Values_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("qdq_int8", X_in=tensor((2, 3, 4, 5), range=(-105, 91)), K=[3], X_step=0.0405, X_zero=-7, Values_step=0.05, Values_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "K": "int64", "X_step": "float32", "X_zero": "uint8", "Values_step": "float32", "Values_zero": "uint8"},
    outputs={"Values_1": "", "Indices": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Values, Indices = TopK (X, K) Values_1 = QuantizeLinear <axis: int = 1> (Values, Values_step, Values_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 4, 5), range=(38, 204)), K=[3], X_step=tensor((3,), range=(0.02874, 0.0479)), X_zero=tensor((3,), range=(118, 124)), Values_step=tensor((3,), range=(0.03426, 0.0571)), Values_zero=tensor((3,), range=(118, 124)), constant=["X_step", "X_zero", "Values_step", "Values_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "K": "int64", "X_step": "float32", "X_zero": "int8"},
    outputs={"Values": "", "Indices": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Values, Indices = TopK (X, K)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 4, 5), range=(-105, 91)), K=[3], X_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["X_step", "X_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "K": "int64"},
    outputs={"Values_1": "", "Indices_2": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Values, Indices = TopK (X, K) Values_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Values) Indices_2 = Transpose <perm: ints = [0, 2, 3, 1]> (Indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("transposes", X_in=(2, 4, 5, 3), K=[3], calls={"Transpose": ("reshaping.transpose", "copy"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "K": "int64"},
    outputs={"Values_1": "", "Indices_2": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 2, 1]> (X_in) Values, Indices = TopK <axis: int = 0> (X, K) Values_1 = Transpose <perm: ints = [0, 2, 1]> (Values) Indices_2 = Transpose <perm: ints = [0, 2, 1]> (Indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("transposes_axis", X_in=(4, 6, 5), K=[3], calls={"Transpose": ("reshaping.transpose", "copy"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "K": "int64"},
    outputs={"Values_1": "", "Indices": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) Values, Indices = TopK (X, K) Values_1 = Cast <to: int = 1> (Values)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("in_float16", X_in=(2, 3, 4, 5), K=[3], calls={"Cast": ("cast.cast_19", "conversion"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "K": "int64"},
    outputs={"Values_2": "", "Indices": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Values, Indices = TopK (X, K) Values_1 = Cast <to: int = 10> (Values) Values_2 = Cast <to: int = 1> (Values_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("through_float16", X_in=(2, 3, 4, 5), K=[3], calls={"Cast": ("cast.cast_19", "conversion"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "K": "int64", "X_sizes": "int64"},
    outputs={"Values": "", "Indices": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Values, Indices = TopK (X, K)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("reshaped_inputs", X_in=(120,), K=[3], X_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "K_in": "int32"},
    outputs={"Values": "", "Indices": ""},
    types=["T"],
    graph="K = Cast <to: int = 7> (K_in) Values, Indices = TopK (X, K)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("computed_operands", X=(2, 3, 4, 5), K_in=[3], calls={"Cast": ("cast.cast_19", "conversion"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "K_in": "int64", "K_at": "int64"},
    outputs={"Values": "", "Indices": ""},
    types=["T"],
    graph="data_sizes = Shape (X) K_near = Gather (data_sizes, K_at) K = Sub (K_near, K_in) Values, Indices = TopK (X, K)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("operands_from_shape", X=(2, 3, 4, 5), K_in=[0], K_at=[1], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_TOPK_21 = Operator(
    "around_TopK",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "K_in": "int64", "K_at": "int64"},
    outputs={"Values": "", "Indices": ""},
    types=["T"],
    graph="data_sizes = Shape (X) K_near = Gather (data_sizes, K_at) K = Sub (K_near, K_in) Values, Indices = TopK (X, K)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TOPK_21.scenario("operands_from_symbolic_shape", X=(2, 3, 4, 5), K_in=[0], K_at=[1], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "TopK": ("sorting.top_k", "selection")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_topk_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
