"""pattern.around_RoiAlign

Generated from specs/image/RoiAlign.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_ROIALIGN_19 = Operator(
    "around_RoiAlign",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "rois": "float32", "batch_indices": "int64", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = RoiAlign <mode: string = \"max\", output_height: int = 2, output_width: int = 3, sampling_ratio: int = 1> (X, rois, batch_indices) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_19.scenario("qdq_uint8_mode_max", X_in=tensor((2, 3, 8, 10), range=(23, 219)), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], X_step=0.0405, X_zero=121, Y_step=0.0298, Y_zero=121, runtime=["rois", "batch_indices"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_19_qdq_uint8_mode_max(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_19 = Operator(
    "around_RoiAlign",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "rois": "float32", "batch_indices": "int64", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = RoiAlign <output_height: int = 2, output_width: int = 3> (X, rois, batch_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 8, 10), range=(-98, 98)), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], X_step=0.0405, runtime=["rois", "batch_indices"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_21 = Operator(
    "around_RoiAlign",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "rois": "float32", "batch_indices": "int64", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = RoiAlign <mode: string = \"max\", output_height: int = 2, output_width: int = 3, sampling_ratio: int = 1> (X, rois, batch_indices) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_21.scenario("qdq_int8_mode_max", X_in=tensor((2, 3, 8, 10), range=(-105, 91)), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], X_step=0.0405, X_zero=-7, Y_step=0.0298, Y_zero=-7, runtime=["rois", "batch_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_21_qdq_int8_mode_max(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_21 = Operator(
    "around_RoiAlign",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "rois": "float32", "batch_indices": "int64", "X_step": "float32", "X_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Y = RoiAlign <output_height: int = 2, output_width: int = 3> (X, rois, batch_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 8, 10), range=(-105, 91)), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], X_step=tensor((2, 2, 8, 10), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 8, 10), range=(-10, -4)), constant=["X_step", "X_zero"], runtime=["rois", "batch_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_21 = Operator(
    "around_RoiAlign",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "rois": "float32", "batch_indices": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = RoiAlign <output_height: int = 2, output_width: int = 3> (X, rois, batch_indices) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_21.scenario("transposes", X_in=(2, 8, 10, 3), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], runtime=["rois", "batch_indices"], calls={"Transpose": ("reshaping.transpose", "copy"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_21 = Operator(
    "around_RoiAlign",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "rois_in": "float32", "batch_indices": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) rois = Cast <to: int = 10> (rois_in) Y = RoiAlign <output_height: int = 2, output_width: int = 3> (X, rois, batch_indices) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_21.scenario("in_float16", X_in=(2, 3, 8, 10), rois_in=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], runtime=["rois_in", "batch_indices"], calls={"Cast": ("cast.cast_19", "conversion"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_21 = Operator(
    "around_RoiAlign",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "rois": "float32", "batch_indices": "int64"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = RoiAlign <output_height: int = 2, output_width: int = 3> (X, rois, batch_indices) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_21.scenario("through_float16", X_in=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], runtime=["rois", "batch_indices"], calls={"Cast": ("cast.cast_19", "conversion"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_21 = Operator(
    "around_RoiAlign",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "rois": "float32", "batch_indices": "int64", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = RoiAlign <output_height: int = 2, output_width: int = 3> (X, rois, batch_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_21.scenario("reshaped_inputs", X_in=(480,), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], X_sizes=[2, 3, 8, 10], runtime=["rois", "batch_indices"], calls={"Reshape": ("reshaping.reshape", "copy"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_21 = Operator(
    "around_RoiAlign",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "rois_in": "float32", "batch_indices_in": "int32"},
    outputs={"Y": ""},
    types=["T"],
    graph="rois = Identity (rois_in) batch_indices = Cast <to: int = 7> (batch_indices_in) Y = RoiAlign <output_height: int = 2, output_width: int = 3> (X, rois, batch_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_21.scenario("computed_operands", X=(2, 3, 8, 10), rois_in=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices_in=[1, 0, 1], runtime=["rois_in", "batch_indices_in"], calls={"Cast": ("cast.cast_19", "conversion"), "Identity": ("reshaping.identity", "copy"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_21 = Operator(
    "around_RoiAlign",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "rois": "float32", "batch_indices_in": "int64", "batch_indices_at": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="data_sizes = Shape (X) batch_indices_near = Gather (data_sizes, batch_indices_at) batch_indices = Sub (batch_indices_near, batch_indices_in) Y = RoiAlign <output_height: int = 2, output_width: int = 3> (X, rois, batch_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_21.scenario("operands_from_shape", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices_in=[1, 2, 1], batch_indices_at=[0, 0, 0], runtime=["rois", "batch_indices_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_ROIALIGN_21 = Operator(
    "around_RoiAlign",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "rois": "float32", "batch_indices_in": "int64", "batch_indices_at": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="data_sizes = Shape (X) batch_indices_near = Gather (data_sizes, batch_indices_at) batch_indices = Sub (batch_indices_near, batch_indices_in) Y = RoiAlign <output_height: int = 2, output_width: int = 3> (X, rois, batch_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ROIALIGN_21.scenario("operands_from_symbolic_shape", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices_in=[1, 2, 1], batch_indices_at=[0, 0, 0], runtime=["rois", "batch_indices_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "RoiAlign": ("regions.roi_align", "dot")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 10, 12), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 8, 9), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_roialign_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
