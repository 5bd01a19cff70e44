"""pattern.around_MaxRoiPool

Generated from specs/image/MaxRoiPool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_MAXROIPOOL_19 = Operator(
    "around_MaxRoiPool",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "rois": "float32", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = MaxRoiPool <pooled_shape: ints = [1, 1]> (X, rois) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXROIPOOL_19.scenario("qdq_uint8", X_in=tensor((2, 3, 9, 16), range=(152, 211)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], X_step=0.0663, X_zero=121, Y_step=0.0826, Y_zero=121, runtime=["rois"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "MaxRoiPool": ("regions.max_roi_pool", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxroipool_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXROIPOOL_19 = Operator(
    "around_MaxRoiPool",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "rois": "float32", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = MaxRoiPool <pooled_shape: ints = [1, 1]> (X, rois)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXROIPOOL_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 9, 16), range=(31, 90)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], X_step=0.0663, runtime=["rois"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "MaxRoiPool": ("regions.max_roi_pool", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxroipool_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXROIPOOL_21 = Operator(
    "around_MaxRoiPool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "rois": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = MaxRoiPool <pooled_shape: ints = [1, 1]> (X, rois) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXROIPOOL_21.scenario("q_uint8_no_zero_point", X=tensor((2, 3, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], Y_step=0.0771, runtime=["rois"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "MaxRoiPool": ("regions.max_roi_pool", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxroipool_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXROIPOOL_21 = Operator(
    "around_MaxRoiPool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "rois": "float32", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = MaxRoiPool <pooled_shape: ints = [1, 1]> (X, rois) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXROIPOOL_21.scenario("qdq_int8", X_in=tensor((2, 3, 9, 16), range=(21, 76)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], X_step=0.0718, X_zero=-7, Y_step=0.0881, Y_zero=-7, runtime=["rois"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "MaxRoiPool": ("regions.max_roi_pool", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxroipool_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXROIPOOL_21 = Operator(
    "around_MaxRoiPool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "rois": "float32", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Y = MaxRoiPool <pooled_shape: ints = [1, 1]> (X, rois) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXROIPOOL_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 9, 16), range=(168, 204)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], X_step=tensor((3,), range=(0.04308, 0.0718)), X_zero=tensor((3,), range=(121, 121)), Y_step=tensor((3,), range=(0.05286, 0.0881)), Y_zero=tensor((3,), range=(118, 124)), constant=["X_step", "X_zero", "Y_step", "Y_zero"], runtime=["rois"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "MaxRoiPool": ("regions.max_roi_pool", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxroipool_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXROIPOOL_21 = Operator(
    "around_MaxRoiPool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "rois": "float32", "X_step": "float32", "X_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Y = MaxRoiPool <pooled_shape: ints = [1, 1]> (X, rois)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXROIPOOL_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 9, 16), range=(48, 91)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], X_step=tensor((2, 2, 9, 16), range=(0.03648, 0.0608)), X_zero=tensor((2, 2, 9, 16), range=(-7, -7)), constant=["X_step", "X_zero"], runtime=["rois"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "MaxRoiPool": ("regions.max_roi_pool", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxroipool_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXROIPOOL_21 = Operator(
    "around_MaxRoiPool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "rois_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) rois = Cast <to: int = 10> (rois_in) Y = MaxRoiPool <pooled_shape: ints = [1, 1]> (X, rois) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXROIPOOL_21.scenario("in_float16", X_in=tensor((2, 3, 9, 16), range=(2, 6)), rois_in=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], runtime=["rois_in"], calls={"Cast": ("cast.cast_19", "conversion"), "MaxRoiPool": ("regions.max_roi_pool", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxroipool_21_in_float16(backend, case):
    backend.check(case)
