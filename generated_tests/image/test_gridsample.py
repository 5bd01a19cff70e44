"""GridSample: https://onnx.ai/onnx/operators/onnx__GridSample.html

Generated from specs/image/GridSample.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

GRIDSAMPLE_16 = Operator(
    "GridSample",
    16,
    family="image",
    opsets=(16, 19),
    accuracy="dot",
    inputs={"X": "T1", "grid": "T2"},
    outputs={"Y": "T1"},
    reference="grids.grid_sample_16",
    types=["T1", "T2"],
    attributes={"align_corners": "int", "mode": "string", "padding_mode": "string"},
    defaults={"align_corners": 0, "mode": "bilinear", "padding_mode": "zeros"},
)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario(X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(2, 5, 6, 7), grid=(2, 5, 9, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", grid=(2, 3, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(6, 3, 4, 5), grid=(6, 3, 7, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(4, 3, 4, 5), grid=(4, 3, 7, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", constant=["grid"], values=["ordinary"]),
    model("float32", "float32", constant=["X", "grid"], values=["ordinary"]),
    model("float32", "float32", opset=17, values=["ordinary"]),
    model("float32", "float32", opset=18, values=["ordinary"]),
    model("float32", "float32", opset=19, values=["ordinary"]),
    model("float32", "float32", mode="no_such_value", values=["invalid"], broken_rule="the modes are bilinear, nearest and bicubic", output_ranks={"Y": 4}),
    model("float32", "float32", X=(2,), values=["invalid"], broken_rule="only 4-D inputs are supported", output_ranks={"Y": 4}),
), ids=str)
def test_gridsample_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("modes", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1.8, 1.8))).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", mode="bilinear", values=["ordinary"]),
    model("float32", "float32", mode="nearest", values=["ordinary"]),
    model("float32", "float32", padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", padding_mode="border", values=["ordinary"]),
    model("float32", "float32", padding_mode="reflection", values=["ordinary"]),
    model("float32", "float32", align_corners=0, values=["ordinary"]),
    model("float32", "float32", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="bilinear", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="bilinear", padding_mode="zeros", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="bilinear", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="bilinear", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="bilinear", padding_mode="reflection", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="bilinear", padding_mode="reflection", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="reflection", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="reflection", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_16_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("cubic", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1.8, 1.8))).cases(
    model("float32", "float32", mode="bicubic", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="bicubic", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_16_cubic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("landmarks", X=(2, 3, 4, 5), grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[0.0625, 0.1875], [-0.3125, 0.4375], [0.5625, -0.6875], [-0.9375, 0.9375], [8, 0], [0, -8], [5, 5]]]], runtime=["grid"]).cases(
    model("float32", "float32", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", padding_mode="zeros", align_corners=0, grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[5, 5], [0, -8], [8, 0], [-0.9375, 0.9375], [0.5625, -0.6875], [-0.3125, 0.4375], [0.0625, 0.1875]]]], values=["ordinary"]),
    model("float32", "float32", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", padding_mode="reflection", align_corners=0, values=["ordinary"]),
    model("float32", "float32", padding_mode="reflection", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_16_landmarks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("cubic_at_the_border", X=(1, 2, 4, 5), grid=[[[[-0.9375, 0.9375], [0.875, -0.875], [0.3, -0.6], [1, -1]], [[-3, 0.3], [0.3, 2.5], [2.5, -0.875], [-4, 4]]]], padding_mode="border", runtime=["grid"]).cases(
    model("float32", "float32", mode="bicubic", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="bicubic", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_16_cubic_at_the_border(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("halfway", X=(1, 2, 4, 5), grid=[[[[-0.75, -0.5], [-0.25, 0], [0.25, 0.5], [0.75, 0]], [[0, -0.5], [0, 0.5], [0.25, -0.25], [0.75, 0.75]]]], mode="nearest", runtime=["grid"], accuracy="copy").cases(
    model("float32", "float32", align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", align_corners=1, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", align_corners=0, padding_mode="border", values=["ordinary"]),
    model("float32", "float32", align_corners=1, padding_mode="reflection", values=["ordinary"]),
), ids=str)
def test_gridsample_16_halfway(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("far_away", X=(1, 2, 4, 5), grid=[[[[3000000000.0, 0.3], [0.3, -3000000000.0], [1e+20, -1e+20], [0.3, -0.6]], [[-1e+20, 0.3], [70000, -70000], [0.1, 0.7], [-0.5, 0.2]]]], runtime=["grid"]).cases(
    model("float32", "float32", padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", padding_mode="border", values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", values=["ordinary"]),
), ids=str)
def test_gridsample_16_far_away(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("nearest_integers", X=tensor((1, 2, 4, 5), range=(-128, 255)), grid=tensor((1, 3, 4, 2), range=(-1, 1)), mode="nearest").cases(
    model("int32", "float32", values=["ordinary"]),
    model("int64", "float32", values=["ordinary"]),
    model("uint32", "float32", values=["ordinary"]),
    model("uint64", "float32", values=["ordinary"]),
    model("int8", "float32", values=["ordinary"]),
    model("uint8", "float32", values=["ordinary"]),
    model("int16", "float32", values=["ordinary"]),
    model("uint16", "float32", values=["ordinary"]),
    model("bool", "float32", values=["ordinary"]),
), ids=str)
def test_gridsample_16_nearest_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("linear_integers", X=tensor((1, 2, 5, 5), edges=[0, 16, 48, 96, 112, -32, -128, 176, 240]), grid=[[[[-0.875, 0.25], [0.375, -0.625], [0, 0]], [[0.75, 0.875], [1.75, -0.5], [-1, 1]]]], align_corners=1, runtime=["grid"]).cases(
    model("int32", "float32", values=["edges"], advisory=["ordinary"]),
    model("int8", "float32", values=["edges"], advisory=["ordinary"]),
    model("uint8", "float32", values=["edges"], advisory=["ordinary"]),
), ids=str)
def test_gridsample_16_linear_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("sizes", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("float32", "float32", X=(1, 2, 1, 4), grid=(1, 2, 3, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 4), grid=(1, 2, 3, 2), align_corners=1, padding_mode="reflection", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 1), grid=(1, 2, 3, 2), align_corners=0, padding_mode="reflection", mode="nearest", values=["ordinary"]),
    model("float32", "float32", X=(0, 2, 3, 3), grid=(0, 2, 2, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 3, 3), grid=(1, 0, 2, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", X=(1, 17, 3, 19), grid=(1, 1, 67, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
), ids=str)
def test_gridsample_16_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("complex", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("complex64", "float32", values=["ordinary"]),
    model("complex64", "float32", mode="nearest", values=["ordinary"]),
    model("complex128", "float32", values=["ordinary"]),
    model("complex128", "float32", mode="nearest", values=["ordinary"]),
), ids=str)
def test_gridsample_16_complex(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_16.scenario("strings", X=tensor((1, 2, 4, 5), values=["specials"]), grid=tensor((1, 3, 4, 2), range=(-1.8, 1.8), values=["ordinary"]), mode="nearest", padding_mode="border").cases(
    model("string", "float32", values=["specials", "ordinary"]),
    model("string", "float32", padding_mode="zeros", advisory=["specials", "ordinary"]),
), ids=str)
def test_gridsample_16_strings(backend, case):
    backend.check(case)


GRIDSAMPLE_20 = Operator(
    "GridSample",
    20,
    family="image",
    opsets=(20, 21),
    accuracy="dot",
    inputs={"X": "T1", "grid": "T2"},
    outputs={"Y": "T1"},
    reference="grids.grid_sample",
    types=["T1", "T2"],
    attributes={"align_corners": "int", "mode": "string", "padding_mode": "string"},
    defaults={"align_corners": 0, "mode": "linear", "padding_mode": "zeros"},
)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario(X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(2, 5, 6, 7), grid=(2, 5, 9, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", grid=(2, 3, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(6, 3, 4, 5), grid=(6, 3, 7, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(4, 3, 4, 5), grid=(4, 3, 7, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", constant=["grid"], values=["ordinary"]),
    model("float32", "float32", constant=["X", "grid"], values=["ordinary"]),
    model("float32", "float32", opset=21, values=["ordinary"]),
    model("float16", "float16", constant=["grid"], values=["ordinary"]),
    model("float32", "float32", constant=["grid"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", constant=["grid"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", constant=["grid"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", constant=["grid"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", constant=["grid"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", mode="no_such_value", values=["invalid"], broken_rule="the modes are linear, nearest and cubic", output_ranks={"Y": 4}),
    model("float32", "float32", padding_mode="no_such_value", values=["invalid"], broken_rule="padding_mode is one of the values that the text lists", output_ranks={"Y": 4}),
    model("float32", "float32", X=(3, 3, 4, 5), symbolic="all", values=["invalid"], broken_rule="grid is (N, ..., r)", output_ranks={"Y": 4}),
    model("float32", "float32", X=(2, 3, 0, 5), symbolic="all", values=["invalid"], broken_rule="an empty image has nothing to sample", output_ranks={"Y": 4}),
), ids=str)
def test_gridsample_20(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("modes", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1.8, 1.8))).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", mode="linear", values=["ordinary"]),
    model("float32", "float32", mode="nearest", values=["ordinary"]),
    model("float32", "float32", padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", padding_mode="border", values=["ordinary"]),
    model("float32", "float32", padding_mode="reflection", values=["ordinary"]),
    model("float32", "float32", align_corners=0, values=["ordinary"]),
    model("float32", "float32", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="zeros", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="reflection", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="reflection", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="reflection", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="reflection", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_20_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("cubic", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1.8, 1.8))).cases(
    model("float32", "float32", mode="cubic", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="cubic", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_20_cubic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("landmarks", X=(2, 3, 4, 5), grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[0.0625, 0.1875], [-0.3125, 0.4375], [0.5625, -0.6875], [-0.9375, 0.9375], [8, 0], [0, -8], [5, 5]]]], runtime=["grid"]).cases(
    model("float32", "float32", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", padding_mode="zeros", align_corners=0, grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[5, 5], [0, -8], [8, 0], [-0.9375, 0.9375], [0.5625, -0.6875], [-0.3125, 0.4375], [0.0625, 0.1875]]]], values=["ordinary"]),
    model("float32", "float32", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", padding_mode="reflection", align_corners=0, values=["ordinary"]),
    model("float32", "float32", padding_mode="reflection", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_20_landmarks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("cubic_reflection", X=(2, 3, 4, 5), grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[0.0625, 0.1875], [-0.3125, 0.4375], [0.5625, -0.6875], [-0.9375, 0.9375], [8, 0], [0, -8], [5, 5]]]], mode="cubic", padding_mode="reflection", align_corners=1, runtime=["grid"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_gridsample_20_cubic_reflection(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("cubic_at_the_border", X=(1, 2, 4, 5), grid=[[[[-0.9375, 0.9375], [0.875, -0.875], [0.3, -0.6], [1, -1]], [[-3, 0.3], [0.3, 2.5], [2.5, -0.875], [-4, 4]]]], padding_mode="border", runtime=["grid"]).cases(
    model("float32", "float32", mode="cubic", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="cubic", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_20_cubic_at_the_border(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("halfway", X=(1, 2, 4, 5), grid=[[[[-0.75, -0.5], [-0.25, 0], [0.25, 0.5], [0.75, 0]], [[0, -0.5], [0, 0.5], [0.25, -0.25], [0.75, 0.75]]]], mode="nearest", runtime=["grid"], accuracy="copy").cases(
    model("float32", "float32", align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", align_corners=1, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", align_corners=0, padding_mode="border", values=["ordinary"]),
    model("float32", "float32", align_corners=1, padding_mode="reflection", values=["ordinary"]),
), ids=str)
def test_gridsample_20_halfway(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("far_away", X=(1, 2, 4, 5), grid=[[[[3000000000.0, 0.3], [0.3, -3000000000.0], [1e+20, -1e+20], [0.3, -0.6]], [[-1e+20, 0.3], [70000, -70000], [0.1, 0.7], [-0.5, 0.2]]]], runtime=["grid"]).cases(
    model("float32", "float32", padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", padding_mode="border", values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", values=["ordinary"]),
), ids=str)
def test_gridsample_20_far_away(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("nearest_types", X=(2, 3, 4, 5), grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[0.0625, 0.1875], [-0.3125, 0.4375], [0.5625, -0.6875], [-0.9375, 0.9375], [8, 0], [0, -8], [5, 5]]]], mode="nearest", padding_mode="border", align_corners=1, runtime=["grid"], accuracy="copy").cases(
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
), ids=str)
def test_gridsample_20_nearest_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("nearest_integers", X=tensor((1, 2, 4, 5), range=(-128, 255)), grid=tensor((1, 3, 4, 2), range=(-1, 1)), mode="nearest").cases(
    model("int32", "float32", values=["ordinary"]),
    model("int64", "float32", values=["ordinary"]),
    model("uint32", "float32", values=["ordinary"]),
    model("uint64", "float32", values=["ordinary"]),
    model("int8", "float32", values=["ordinary"]),
    model("uint8", "float32", values=["ordinary"]),
    model("int16", "float32", values=["ordinary"]),
    model("uint16", "float32", values=["ordinary"]),
    model("bool", "float32", values=["ordinary"]),
), ids=str)
def test_gridsample_20_nearest_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("linear_integers", X=tensor((1, 2, 5, 5), edges=[0, 16, 48, 96, 112, -32, -128, 176, 240]), grid=[[[[-0.875, 0.25], [0.375, -0.625], [0, 0]], [[0.75, 0.875], [1.75, -0.5], [-1, 1]]]], align_corners=1, runtime=["grid"]).cases(
    model("int32", "float32", values=["edges"], advisory=["ordinary"]),
    model("int8", "float32", values=["edges"], advisory=["ordinary"]),
    model("uint8", "float32", values=["edges"], advisory=["ordinary"]),
), ids=str)
def test_gridsample_20_linear_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("cubic_types", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1)), mode="cubic").cases(
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float64", values=["ordinary"]),
    model("float64", "float16", values=["ordinary"]),
), ids=str)
def test_gridsample_20_cubic_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("volume", X=(2, 2, 3, 4, 5), grid=tensor((2, 2, 3, 4, 3), range=(-1.8, 1.8))).cases(
    model("float32", "float32", mode="linear", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="reflection", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="cubic", padding_mode="zeros", align_corners=0, values=["ordinary"]),
), ids=str)
def test_gridsample_20_volume(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("other_ranks", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("float32", "float32", X=(2, 2, 5), grid=(2, 9, 1), mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), grid=(2, 9, 1), mode="nearest", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), grid=(2, 9, 1), mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 3, 2, 3), grid=(1, 2, 1, 2, 3, 4), mode="linear", values=["ordinary"]),
), ids=str)
def test_gridsample_20_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("sizes", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("float32", "float32", X=(1, 2, 1, 4), grid=(1, 2, 3, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 4), grid=(1, 2, 3, 2), align_corners=1, padding_mode="reflection", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 1), grid=(1, 2, 3, 2), align_corners=0, padding_mode="reflection", mode="nearest", values=["ordinary"]),
    model("float32", "float32", X=(0, 2, 3, 3), grid=(0, 2, 2, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 3, 3), grid=(1, 0, 2, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", X=(1, 17, 3, 19), grid=(1, 1, 67, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
), ids=str)
def test_gridsample_20_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("complex", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("complex64", "float32", values=["ordinary"]),
    model("complex64", "float32", mode="nearest", values=["ordinary"]),
    model("complex128", "float32", values=["ordinary"]),
    model("complex128", "float32", mode="nearest", values=["ordinary"]),
), ids=str)
def test_gridsample_20_complex(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("strings", X=tensor((1, 2, 4, 5), values=["specials"]), grid=tensor((1, 3, 4, 2), range=(-1.8, 1.8), values=["ordinary"]), mode="nearest", padding_mode="border").cases(
    model("string", "float32", values=["specials", "ordinary"]),
    model("string", "float32", padding_mode="zeros", advisory=["specials", "ordinary"]),
), ids=str)
def test_gridsample_20_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_20.scenario("real_sizes", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("float32", "float32", X=(9, 67, 11, 13), grid=(9, 2, 3, 2), values=["ordinary"]),
    model("float32", "float32", X=(1, 1, 259, 257), grid=(1, 3, 5, 2), values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 5, 7), grid=(1, 1, 1031, 2), values=["ordinary"]),
), ids=str)
def test_gridsample_20_real_sizes(backend, case):
    backend.check(case)


GRIDSAMPLE_22 = Operator(
    "GridSample",
    22,
    family="image",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"X": "T1", "grid": "T2"},
    outputs={"Y": "T1"},
    reference="grids.grid_sample",
    types=["T1", "T2"],
    attributes={"align_corners": "int", "mode": "string", "padding_mode": "string"},
    defaults={"align_corners": 0, "mode": "linear", "padding_mode": "zeros"},
)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario(X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(2, 5, 6, 7), grid=(2, 5, 9, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", grid=(2, 3, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(6, 3, 4, 5), grid=(6, 3, 7, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(4, 3, 4, 5), grid=(4, 3, 7, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", constant=["grid"], values=["ordinary"]),
    model("float32", "float32", constant=["X", "grid"], values=["ordinary"]),
    model("float32", "float32", opset=23, values=["ordinary"]),
    model("float32", "float32", opset=24, values=["ordinary"]),
    model("float32", "float32", opset=25, values=["ordinary"]),
    model("float32", "float32", opset=26, values=["ordinary"]),
    model("float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", opset=29, values=["ordinary"]),
), ids=str)
def test_gridsample_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("modes", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1.8, 1.8))).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", mode="linear", values=["ordinary"]),
    model("float32", "float32", mode="nearest", values=["ordinary"]),
    model("float32", "float32", padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", padding_mode="border", values=["ordinary"]),
    model("float32", "float32", padding_mode="reflection", values=["ordinary"]),
    model("float32", "float32", align_corners=0, values=["ordinary"]),
    model("float32", "float32", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="zeros", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="reflection", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="reflection", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="reflection", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="reflection", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_22_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("cubic", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1.8, 1.8))).cases(
    model("float32", "float32", mode="cubic", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="cubic", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_22_cubic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("landmarks", X=(2, 3, 4, 5), grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[0.0625, 0.1875], [-0.3125, 0.4375], [0.5625, -0.6875], [-0.9375, 0.9375], [8, 0], [0, -8], [5, 5]]]], runtime=["grid"]).cases(
    model("float32", "float32", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", padding_mode="zeros", align_corners=0, grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[5, 5], [0, -8], [8, 0], [-0.9375, 0.9375], [0.5625, -0.6875], [-0.3125, 0.4375], [0.0625, 0.1875]]]], values=["ordinary"]),
    model("float32", "float32", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", padding_mode="reflection", align_corners=0, values=["ordinary"]),
    model("float32", "float32", padding_mode="reflection", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_22_landmarks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("cubic_reflection", X=(2, 3, 4, 5), grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[0.0625, 0.1875], [-0.3125, 0.4375], [0.5625, -0.6875], [-0.9375, 0.9375], [8, 0], [0, -8], [5, 5]]]], mode="cubic", padding_mode="reflection", align_corners=1, runtime=["grid"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_gridsample_22_cubic_reflection(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("cubic_at_the_border", X=(1, 2, 4, 5), grid=[[[[-0.9375, 0.9375], [0.875, -0.875], [0.3, -0.6], [1, -1]], [[-3, 0.3], [0.3, 2.5], [2.5, -0.875], [-4, 4]]]], padding_mode="border", runtime=["grid"]).cases(
    model("float32", "float32", mode="cubic", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="cubic", align_corners=1, values=["ordinary"]),
), ids=str)
def test_gridsample_22_cubic_at_the_border(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("halfway", X=(1, 2, 4, 5), grid=[[[[-0.75, -0.5], [-0.25, 0], [0.25, 0.5], [0.75, 0]], [[0, -0.5], [0, 0.5], [0.25, -0.25], [0.75, 0.75]]]], mode="nearest", runtime=["grid"], accuracy="copy").cases(
    model("float32", "float32", align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", align_corners=1, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", align_corners=0, padding_mode="border", values=["ordinary"]),
    model("float32", "float32", align_corners=1, padding_mode="reflection", values=["ordinary"]),
), ids=str)
def test_gridsample_22_halfway(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("far_away", X=(1, 2, 4, 5), grid=[[[[3000000000.0, 0.3], [0.3, -3000000000.0], [1e+20, -1e+20], [0.3, -0.6]], [[-1e+20, 0.3], [70000, -70000], [0.1, 0.7], [-0.5, 0.2]]]], runtime=["grid"]).cases(
    model("float32", "float32", padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", padding_mode="border", values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", values=["ordinary"]),
), ids=str)
def test_gridsample_22_far_away(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("nearest_types", X=(2, 3, 4, 5), grid=[[[[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]], [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]], [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]], [[[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]], [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]], [[0.0625, 0.1875], [-0.3125, 0.4375], [0.5625, -0.6875], [-0.9375, 0.9375], [8, 0], [0, -8], [5, 5]]]], mode="nearest", padding_mode="border", align_corners=1, runtime=["grid"], accuracy="copy").cases(
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("bfloat16", "float32", values=["ordinary", "specials"]),
), ids=str)
def test_gridsample_22_nearest_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("nearest_integers", X=tensor((1, 2, 4, 5), range=(-128, 255)), grid=tensor((1, 3, 4, 2), range=(-1, 1)), mode="nearest").cases(
    model("int32", "float32", values=["ordinary"]),
    model("int64", "float32", values=["ordinary"]),
    model("uint32", "float32", values=["ordinary"]),
    model("uint64", "float32", values=["ordinary"]),
    model("int8", "float32", values=["ordinary"]),
    model("uint8", "float32", values=["ordinary"]),
    model("int16", "float32", values=["ordinary"]),
    model("uint16", "float32", values=["ordinary"]),
    model("bool", "float32", values=["ordinary"]),
), ids=str)
def test_gridsample_22_nearest_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("linear_integers", X=tensor((1, 2, 5, 5), edges=[0, 16, 48, 96, 112, -32, -128, 176, 240]), grid=[[[[-0.875, 0.25], [0.375, -0.625], [0, 0]], [[0.75, 0.875], [1.75, -0.5], [-1, 1]]]], align_corners=1, runtime=["grid"]).cases(
    model("int32", "float32", values=["edges"], advisory=["ordinary"]),
    model("int8", "float32", values=["edges"], advisory=["ordinary"]),
    model("uint8", "float32", values=["edges"], advisory=["ordinary"]),
), ids=str)
def test_gridsample_22_linear_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("whole_pixels", X=tensor((1, 3, 5, 5), range=(1, 30), multiple_of=1.0), grid=[[[[-0.75, 0.25], [0.25, -0.5], [0, 0]], [[0.75, 0.75], [1, -0.25], [-1, 1]]]], align_corners=1, runtime=["grid"]).cases(
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_gridsample_22_whole_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("cubic_types", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1)), mode="cubic").cases(
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float64", values=["ordinary"]),
    model("float64", "float16", values=["ordinary"]),
), ids=str)
def test_gridsample_22_cubic_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("volume", X=(2, 2, 3, 4, 5), grid=tensor((2, 2, 3, 4, 3), range=(-1.8, 1.8))).cases(
    model("float32", "float32", mode="linear", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", padding_mode="border", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="zeros", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="border", align_corners=0, values=["ordinary"]),
    model("float32", "float32", mode="nearest", padding_mode="reflection", align_corners=1, values=["ordinary"]),
    model("float32", "float32", mode="cubic", padding_mode="zeros", align_corners=0, values=["ordinary"]),
), ids=str)
def test_gridsample_22_volume(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("other_ranks", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("float32", "float32", X=(2, 2, 5), grid=(2, 9, 1), mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), grid=(2, 9, 1), mode="nearest", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), grid=(2, 9, 1), mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 3, 2, 3), grid=(1, 2, 1, 2, 3, 4), mode="linear", values=["ordinary"]),
), ids=str)
def test_gridsample_22_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("sizes", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("float32", "float32", X=(1, 2, 1, 4), grid=(1, 2, 3, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 4), grid=(1, 2, 3, 2), align_corners=1, padding_mode="reflection", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 1), grid=(1, 2, 3, 2), align_corners=0, padding_mode="reflection", mode="nearest", values=["ordinary"]),
    model("float32", "float32", X=(0, 2, 3, 3), grid=(0, 2, 2, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 3, 3), grid=(1, 0, 2, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
    model("float32", "float32", X=(1, 17, 3, 19), grid=(1, 1, 67, 2), align_corners=0, padding_mode="zeros", values=["ordinary"]),
), ids=str)
def test_gridsample_22_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("complex", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1))).cases(
    model("complex64", "float32", values=["ordinary"]),
    model("complex64", "float32", mode="nearest", values=["ordinary"]),
    model("complex128", "float32", values=["ordinary"]),
    model("complex128", "float32", mode="nearest", values=["ordinary"]),
), ids=str)
def test_gridsample_22_complex(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", GRIDSAMPLE_22.scenario("strings", X=tensor((1, 2, 4, 5), values=["specials"]), grid=tensor((1, 3, 4, 2), range=(-1.8, 1.8), values=["ordinary"]), mode="nearest", padding_mode="border").cases(
    model("string", "float32", values=["specials", "ordinary"]),
    model("string", "float32", padding_mode="zeros", advisory=["specials", "ordinary"]),
), ids=str)
def test_gridsample_22_strings(backend, case):
    backend.check(case)
