"""DeformConv: https://onnx.ai/onnx/operators/onnx__DeformConv.html

Generated from specs/convolution/DeformConv.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

DEFORMCONV_19 = Operator(
    "DeformConv",
    19,
    family="convolution",
    opsets=(19, 21),
    accuracy="dot",
    inputs={"X": "T", "W": "T", "offset": "T", "B": "T", "mask": "T"},
    outputs={"Y": "T"},
    reference="deformable.deform_conv",
    types=["T"],
    optional=["B", "mask"],
    attributes={"dilations": "ints", "group": "int", "kernel_shape": "ints", "offset_group": "int", "pads": "ints", "strides": "ints"},
    defaults={"group": 1, "offset_group": 1},
)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario(X=tensor((2, 2, 4, 5), values=["ordinary"]), W=tensor((3, 2, 3, 2), values=["ordinary"]), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=tensor((3,), values=["ordinary"]), mask=tensor((2, 6, 4, 6), range=(-1, 2), values=["ordinary"]), pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float32", runs=2, values=["ordinary", "simple"]),
    model("float64", values=["ordinary", "simple"]),
    model("float16", values=["ordinary", "simple"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["mask"], values=["ordinary"]),
    model("float32", without=["mask"], blank="inputs", values=["ordinary"]),
    model("float32", without=["B", "mask"], values=["ordinary"]),
    model("float32", without=["B", "mask"], blank="inputs", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 2, 9, 5), offset=(2, 12, 9, 6), mask=(2, 6, 9, 6), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 2, 7, 5), offset=(2, 12, 7, 6), mask=(2, 6, 7, 6), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 2, 4, 5), offset=(6, 12, 4, 6), mask=(6, 6, 4, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 2, 4, 5), offset=(4, 12, 4, 6), mask=(4, 6, 4, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["W"], values=["ordinary"]),
    model("float32", constant=["offset"], values=["ordinary"]),
    model("float32", constant=["B"], values=["ordinary"]),
    model("float32", constant=["mask"], values=["ordinary"]),
    model("float32", constant=["X", "W", "offset", "B", "mask"], values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float16", constant=["W", "offset", "B", "mask"], values=["ordinary"]),
    model("float32", constant=["W", "offset", "B", "mask"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["W", "offset", "B", "mask"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["W", "offset", "B", "mask"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["W", "offset", "B", "mask"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["W", "offset", "B", "mask"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", group=2, values=["invalid"], broken_rule="the groups divide channels and maps", output_ranks={"Y": 4}),
    model("float32", group=0, values=["invalid"], broken_rule="the groups divide channels and maps", output_ranks={"Y": 4}),
    model("float32", pads=[1, 1, 1], values=["invalid"], broken_rule="one value a spatial axis", output_ranks={"Y": 4}),
    model("float32", offset=(2, 12, 4, 5), symbolic="all", values=["invalid"], broken_rule="each tap has an offset along each axis", output_ranks={"Y": 4}),
    model("float32", mask=(2, 6, 4, 5), symbolic="all", values=["invalid"], broken_rule="each tap has one mask value", output_ranks={"Y": 4}),
), ids=str)
def test_deformconv_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("unpadded", X=tensor((2, 2, 4, 5), values=["ordinary"]), W=tensor((3, 2, 3, 2), values=["ordinary"]), offset=tensor((2, 12, 2, 4), range=(-2, 2)), B=tensor((3,), values=["ordinary"]), mask=tensor((2, 6, 2, 4), range=(-1, 2), values=["ordinary"])).cases(
    model("float32", values=["ordinary.defined", "simple.defined"], advisory=["ordinary", "simple"]),
), ids=str)
def test_deformconv_19_unpadded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("far_offsets", X=tensor((2, 2, 4, 5), values=["ordinary"]), W=tensor((3, 2, 3, 2), values=["ordinary"]), offset=tensor((2, 12, 4, 6), range=(-2, 2), values=["wide", "extremes"]), B=tensor((3,), values=["ordinary"]), mask=tensor((2, 6, 4, 6), range=(-1, 2), values=["ordinary"]), pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary", "wide", "extremes"]),
    model("float64", values=["ordinary", "wide", "extremes"]),
    model("float16", values=["ordinary", "wide", "extremes"]),
), ids=str)
def test_deformconv_19_far_offsets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("zero_offsets", X=(2, 2, 4, 5), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(0, 0)), B=(3,), pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_deformconv_19_zero_offsets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("geometry", X=(1, 2, 7, 6), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), pads=[1, 1, 1, 1]).cases(
    model("float32", offset=(1, 12, 4, 3), strides=[2, 3], values=["ordinary"]),
    model("float32", offset=(1, 12, 5, 5), dilations=[2, 3], values=["ordinary"]),
    model("float32", offset=(1, 12, 10, 8), pads=[2, 1, 3, 2], values=["ordinary"]),
    model("float32", offset=(1, 12, 4, 3), strides=[2, 2], dilations=[2, 3], pads=[3, 1, 1, 2], values=["ordinary"]),
    model("float32", offset=(1, 12, 7, 7), strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("float32", offset=(1, 12, 12, 13), pads=[4, 3, 3, 5], values=["ordinary"]),
    model("float32", offset=(1, 12, 4, 3), strides=[2, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
    model("float32", offset=(1, 12, 7, 7), strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 3], values=["invalid"], broken_rule="kernel_shape is that of W", output_ranks={"Y": 4}),
), ids=str)
def test_deformconv_19_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("groups", X=(2, 6, 3, 4), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(6,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), pads=[1, 1, 1, 1]).cases(
    model("float32", group=2, offset_group=1, W=(6, 3, 2, 2), offset=(2, 8, 4, 5), mask=(2, 4, 4, 5), values=["ordinary"]),
    model("float32", group=1, offset_group=3, W=(6, 6, 2, 2), offset=(2, 24, 4, 5), mask=(2, 12, 4, 5), values=["ordinary"]),
    model("float32", group=2, offset_group=3, W=(6, 3, 2, 2), offset=(2, 24, 4, 5), mask=(2, 12, 4, 5), values=["ordinary"]),
    model("float32", group=3, offset_group=2, W=(6, 2, 2, 2), offset=(2, 16, 4, 5), mask=(2, 8, 4, 5), values=["ordinary"]),
    model("float32", group=6, offset_group=6, W=(6, 1, 2, 2), offset=(2, 48, 4, 5), mask=(2, 24, 4, 5), values=["ordinary"]),
    model("float32", group=2, offset_group=2, W=(6, 3, 2, 2), offset=(2, 16, 4, 5), mask=(2, 8, 4, 5), values=["ordinary"]),
), ids=str)
def test_deformconv_19_groups(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("other_ranks", X=(2, 2, 4, 5), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), pads=[1, 1, 1, 1]).cases(
    model("float32", X=(2, 2, 9), W=(3, 2, 3), offset=(2, 3, 5), pads=[2, 1], strides=[2], values=["ordinary"]),
    model("float32", X=(1, 2, 3, 4, 3), W=(3, 2, 2, 1, 2), offset=(1, 12, 4, 3, 4), pads=[1, 1, 1, 1, 1, 1], strides=[1, 2, 1], advisory=["ordinary"]),
), ids=str)
def test_deformconv_19_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("masked_row", X=(2, 2, 9), W=(3, 2, 3), offset=tensor((2, 3, 9), range=(-2, 2)), B=(3,), mask=tensor((2, 3, 9), range=(-1, 2)), pads=[1, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_deformconv_19_masked_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("shifted_volume", X=(1, 2, 3, 4, 3), W=(3, 2, 2, 1, 2), offset=tensor((1, 12, 4, 3, 4), range=(0.25, 0.25)), B=(3,), pads=[1, 1, 1, 1, 1, 1], strides=[1, 2, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_deformconv_19_shifted_volume(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("sizes", X=(2, 2, 4, 5), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), pads=[1, 1, 1, 1]).cases(
    model("float32", X=(0, 2, 4, 5), offset=(0, 12, 4, 6), values=["ordinary"]),
    model("float32", X=(1, 2, 1, 1), offset=(1, 12, 1, 2), values=["ordinary"]),
    model("float32", X=(1, 19, 2, 35), W=(3, 19, 1, 1), offset=(1, 2, 4, 37), values=["ordinary"]),
), ids=str)
def test_deformconv_19_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("real_sizes", X=(2, 2, 4, 5), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), pads=[1, 1, 1, 1], strides=[30, 30]).cases(
    model("float32", X=(9, 2, 61, 61), offset=(9, 12, 3, 3), mask=(9, 6, 3, 3), values=["ordinary"]),
    model("float32", X=(1, 67, 32, 33), W=(3, 67, 3, 2), offset=(1, 12, 2, 2), mask=(1, 6, 2, 2), values=["ordinary"]),
), ids=str)
def test_deformconv_19_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_19.scenario("in_threes", X=(1, 4, 7, 6), W=(4, 2, 3, 2), offset=tensor((1, 24, 4, 3), range=(-2, 2)), B=(4,), mask=tensor((1, 12, 4, 3), range=(-1, 2)), group=2, offset_group=2, strides=[2, 2], dilations=[2, 3], pads=[3, 1, 1, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_deformconv_19_in_threes(backend, case):
    backend.check(case)


DEFORMCONV_22 = Operator(
    "DeformConv",
    22,
    family="convolution",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"X": "T", "W": "T", "offset": "T", "B": "T", "mask": "T"},
    outputs={"Y": "T"},
    reference="deformable.deform_conv",
    types=["T"],
    optional=["B", "mask"],
    attributes={"dilations": "ints", "group": "int", "kernel_shape": "ints", "offset_group": "int", "pads": "ints", "strides": "ints"},
    defaults={"group": 1, "offset_group": 1},
)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario(X=tensor((2, 2, 4, 5), values=["ordinary"]), W=tensor((3, 2, 3, 2), values=["ordinary"]), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=tensor((3,), values=["ordinary"]), mask=tensor((2, 6, 4, 6), range=(-1, 2), values=["ordinary"]), pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float64", values=["ordinary", "simple"]),
    model("float16", values=["ordinary", "simple"]),
    model("bfloat16", values=["ordinary", "simple"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["mask"], values=["ordinary"]),
    model("float32", without=["mask"], blank="inputs", values=["ordinary"]),
    model("float32", without=["B", "mask"], values=["ordinary"]),
    model("float32", without=["B", "mask"], blank="inputs", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 2, 9, 5), offset=(2, 12, 9, 6), mask=(2, 6, 9, 6), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 2, 7, 5), offset=(2, 12, 7, 6), mask=(2, 6, 7, 6), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 2, 4, 5), offset=(6, 12, 4, 6), mask=(6, 6, 4, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 2, 4, 5), offset=(4, 12, 4, 6), mask=(4, 6, 4, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["W"], values=["ordinary"]),
    model("float32", constant=["offset"], values=["ordinary"]),
    model("float32", constant=["B"], values=["ordinary"]),
    model("float32", constant=["mask"], values=["ordinary"]),
    model("float32", constant=["X", "W", "offset", "B", "mask"], values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_deformconv_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario("unpadded", X=tensor((2, 2, 4, 5), values=["ordinary"]), W=tensor((3, 2, 3, 2), values=["ordinary"]), offset=tensor((2, 12, 2, 4), range=(-2, 2)), B=tensor((3,), values=["ordinary"]), mask=tensor((2, 6, 2, 4), range=(-1, 2), values=["ordinary"])).cases(
    model("float32", values=["ordinary.defined", "simple.defined"], advisory=["ordinary", "simple"]),
), ids=str)
def test_deformconv_22_unpadded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario("far_offsets", X=tensor((2, 2, 4, 5), values=["ordinary"]), W=tensor((3, 2, 3, 2), values=["ordinary"]), offset=tensor((2, 12, 4, 6), range=(-2, 2), values=["wide", "extremes"]), B=tensor((3,), values=["ordinary"]), mask=tensor((2, 6, 4, 6), range=(-1, 2), values=["ordinary"]), pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary", "wide", "extremes"]),
    model("float64", values=["ordinary", "wide", "extremes"]),
    model("float16", values=["ordinary", "wide", "extremes"]),
    model("bfloat16", values=["ordinary", "wide", "extremes"]),
), ids=str)
def test_deformconv_22_far_offsets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario("zero_offsets", X=(2, 2, 4, 5), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(0, 0)), B=(3,), pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_deformconv_22_zero_offsets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario("geometry", X=(1, 2, 7, 6), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), pads=[1, 1, 1, 1]).cases(
    model("float32", offset=(1, 12, 4, 3), strides=[2, 3], values=["ordinary"]),
    model("float32", offset=(1, 12, 5, 5), dilations=[2, 3], values=["ordinary"]),
    model("float32", offset=(1, 12, 10, 8), pads=[2, 1, 3, 2], values=["ordinary"]),
    model("float32", offset=(1, 12, 4, 3), strides=[2, 2], dilations=[2, 3], pads=[3, 1, 1, 2], values=["ordinary"]),
    model("float32", offset=(1, 12, 7, 7), strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("float32", offset=(1, 12, 12, 13), pads=[4, 3, 3, 5], values=["ordinary"]),
), ids=str)
def test_deformconv_22_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario("groups", X=(2, 6, 3, 4), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(6,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), pads=[1, 1, 1, 1]).cases(
    model("float32", group=2, offset_group=1, W=(6, 3, 2, 2), offset=(2, 8, 4, 5), mask=(2, 4, 4, 5), values=["ordinary"]),
    model("float32", group=1, offset_group=3, W=(6, 6, 2, 2), offset=(2, 24, 4, 5), mask=(2, 12, 4, 5), values=["ordinary"]),
    model("float32", group=2, offset_group=3, W=(6, 3, 2, 2), offset=(2, 24, 4, 5), mask=(2, 12, 4, 5), values=["ordinary"]),
    model("float32", group=3, offset_group=2, W=(6, 2, 2, 2), offset=(2, 16, 4, 5), mask=(2, 8, 4, 5), values=["ordinary"]),
    model("float32", group=6, offset_group=6, W=(6, 1, 2, 2), offset=(2, 48, 4, 5), mask=(2, 24, 4, 5), values=["ordinary"]),
    model("float32", group=2, offset_group=2, W=(6, 3, 2, 2), offset=(2, 16, 4, 5), mask=(2, 8, 4, 5), values=["ordinary"]),
), ids=str)
def test_deformconv_22_groups(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario("other_ranks", X=(2, 2, 4, 5), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), pads=[1, 1, 1, 1]).cases(
    model("float32", X=(2, 2, 9), W=(3, 2, 3), offset=(2, 3, 5), pads=[2, 1], strides=[2], values=["ordinary"]),
    model("float32", X=(1, 2, 3, 4, 3), W=(3, 2, 2, 1, 2), offset=(1, 12, 4, 3, 4), pads=[1, 1, 1, 1, 1, 1], strides=[1, 2, 1], advisory=["ordinary"]),
), ids=str)
def test_deformconv_22_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario("masked_row", X=(2, 2, 9), W=(3, 2, 3), offset=tensor((2, 3, 9), range=(-2, 2)), B=(3,), mask=tensor((2, 3, 9), range=(-1, 2)), pads=[1, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_deformconv_22_masked_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario("shifted_volume", X=(1, 2, 3, 4, 3), W=(3, 2, 2, 1, 2), offset=tensor((1, 12, 4, 3, 4), range=(0.25, 0.25)), B=(3,), pads=[1, 1, 1, 1, 1, 1], strides=[1, 2, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_deformconv_22_shifted_volume(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEFORMCONV_22.scenario("sizes", X=(2, 2, 4, 5), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), pads=[1, 1, 1, 1]).cases(
    model("float32", X=(0, 2, 4, 5), offset=(0, 12, 4, 6), values=["ordinary"]),
    model("float32", X=(1, 2, 1, 1), offset=(1, 12, 1, 2), values=["ordinary"]),
    model("float32", X=(1, 19, 2, 35), W=(3, 19, 1, 1), offset=(1, 2, 4, 37), values=["ordinary"]),
), ids=str)
def test_deformconv_22_sizes(backend, case):
    backend.check(case)
