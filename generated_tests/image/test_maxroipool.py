"""MaxRoiPool: https://onnx.ai/onnx/operators/onnx__MaxRoiPool.html

Generated from specs/image/MaxRoiPool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

MAXROIPOOL_1 = Operator(
    "MaxRoiPool",
    1,
    family="image",
    opsets=(7, 21),
    accuracy="selection",
    inputs={"X": "T", "rois": "T"},
    outputs={"Y": "T"},
    reference="regions.max_roi_pool",
    types=["T"],
    attributes={"pooled_shape": "ints", "spatial_scale": "float"},
    defaults={"spatial_scale": 1.0},
)


@pytest.mark.parametrize("case", MAXROIPOOL_1.scenario(X=tensor((2, 3, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[2, 3], runtime=["rois"]).cases(
    model("float32", values=["ordinary.defined"], advisory=["ordinary"], smoke=True),
    model("float32", rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 7]], values=["ordinary.defined"]),
    model("float32", runs=2, values=["ordinary.defined", "exact_sums.defined"]),
    model("float64", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float16", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary.defined"]),
    model("float32", X=(4, 5, 11, 18), symbolic="all", values=["ordinary.defined"]),
    model("float32", X=(2, 3, 8, 15), symbolic="all", values=["ordinary.defined"]),
    model("float32", symbolic="batch", values=["ordinary.defined"]),
    model("float32", X=(6, 3, 9, 16), symbolic="batch", values=["ordinary.defined"]),
    model("float32", X=(4, 3, 9, 16), symbolic="batch", values=["ordinary.defined"]),
    model("float32", constant=["X"], runs=2, values=["ordinary.defined"]),
    model("float32", constant=["X"], values=["ordinary.defined"]),
    model("float32", constant=["rois"], values=["ordinary.defined"]),
    model("float32", constant=["X", "rois"], values=["ordinary.defined"]),
    model("float32", opset=8, values=["ordinary.defined"]),
    model("float32", opset=9, values=["ordinary.defined"]),
    model("float32", opset=10, values=["ordinary.defined"]),
    model("float32", opset=11, values=["ordinary.defined"]),
    model("float32", opset=12, values=["ordinary.defined"]),
    model("float32", opset=13, values=["ordinary.defined"]),
    model("float32", opset=14, values=["ordinary.defined"]),
    model("float32", opset=15, values=["ordinary.defined"]),
    model("float32", opset=16, values=["ordinary.defined"]),
    model("float32", opset=17, values=["ordinary.defined"]),
    model("float32", opset=18, values=["ordinary.defined"]),
    model("float32", opset=19, values=["ordinary.defined"]),
    model("float32", opset=20, values=["ordinary.defined"]),
    model("float32", opset=21, values=["ordinary.defined"]),
    model("float16", constant=["X"], values=["ordinary.defined"]),
    model("float32", constant=["rois"], spelling="constant_nodes", values=["ordinary.defined"]),
    model("float32", constant=["rois"], spelling="typed_fields", values=["ordinary.defined"]),
    model("float16", constant=["rois"], spelling="typed_fields", values=["ordinary.defined"]),
    model("float32", spelling="exporter_names", values=["ordinary.defined"]),
    model("float32", spelling="colliding_names", values=["ordinary.defined"]),
    model("float32", spelling="annotated", values=["ordinary.defined"]),
    model("float32", spelling="subgraph", values=["ordinary.defined"]),
    model("float32", constant=["rois"], spelling="listed", values=["ordinary.defined"]),
    model("float32", spelling="unused_input", values=["ordinary.defined"]),
    model("float32", spelling="input_as_output", values=["ordinary.defined"]),
    model("float32", constant=["rois"], spelling="external_data", values=["ordinary.defined"]),
    model("float32", spelling="overridden", values=["ordinary.defined"]),
    model("float16", spelling="overridden", values=["ordinary.defined"]),
    model("float32", spelling="function", values=["ordinary.defined"]),
    model("float32", spelling="nested_functions", values=["ordinary.defined"]),
    model("float32", X=(2, 3, 9), values=["invalid"], broken_rule="a region is [batch_id, x1, y1, x2, y2]", output_ranks={"Y": 4}),
    model("float32", X=(0, 3, 9, 16), symbolic="all", values=["invalid"], broken_rule="batch_id names an image", output_ranks={"Y": 4}),
), ids=str)
def test_maxroipool_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_1.scenario("bins", X=tensor((2, 3, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[2, 3], runtime=["rois"]).cases(
    model("float32", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", pooled_shape=[1, 1], values=["ordinary"]),
    model("float32", pooled_shape=[1, 4], values=["ordinary.defined"]),
    model("float32", pooled_shape=[9, 16], advisory=["ordinary"]),
), ids=str)
def test_maxroipool_1_bins(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_1.scenario("scaled", X=tensor((2, 3, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[1, 2], runtime=["rois"]).cases(
    model("float32", spatial_scale=0.25, rois=[[1, 8, 4, 44, 24], [0, 20, 12, 60, 28]], values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", spatial_scale=0.3, rois=[[1, 8, 4, 44, 24], [0, 14, 9, 48, 25]], values=["ordinary.defined"]),
    model("float32", spatial_scale=2, rois=[[1, 1, 1, 6, 3], [0, 2, 0, 7, 4]], values=["ordinary.defined"]),
), ids=str)
def test_maxroipool_1_scaled(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_1.scenario("regions", X=tensor((2, 3, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[1, 1], runtime=["rois"]).cases(
    model("float32", rois=[[0, 0, 0, 15, 8], [1, 0, 0, 16, 9]], values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", rois=[[0, -3, -2, 5, 4], [1, 10, 5, 30, 20]], values=["ordinary.defined"]),
    model("float32", rois=[[1, 0, 0, 3, 3], [1, 6.5, 4.25, 11.75, 7.5]], values=["ordinary.defined"]),
    model("float32", rois=[[0, 3, 4, 3, 4], [1, 15, 8, 15, 8]], advisory=["ordinary"]),
    model("float32", rois=[[0, 20, 20, 24, 24], [1, 1, 1, 5, 5]], advisory=["ordinary"]),
), ids=str)
def test_maxroipool_1_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_1.scenario("negative", X=[[[[-1.2345678, -7, -9], [-3, -4, -8], [-6, -5, -9]], [[-9, -8, -7], [-6, -2.7182817, -5], [-4, -3, -9]]]], rois=[[0, 0, 0, 2, 2]], pooled_shape=[1, 1], runtime=["X", "rois"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxroipool_1_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_1.scenario("no_regions", X=tensor((2, 3, 9, 16), range=(2, 6)), rois=(0, 5), pooled_shape=[2, 3]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxroipool_1_no_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_1.scenario("many_channels", X=tensor((2, 17, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[2, 3], runtime=["rois"]).cases(
    model("float32", values=["ordinary.defined"], advisory=["ordinary"]),
), ids=str)
def test_maxroipool_1_many_channels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_1.scenario("real_sizes", X=tensor((9, 67, 9, 16), range=(2, 6)), rois=[[8, 0, 0, 15, 8], [0, 0, 0, 16, 9]], pooled_shape=[1, 1], runtime=["rois"]).cases(
    model("float32", values=["ordinary.defined"], advisory=["ordinary"]),
), ids=str)
def test_maxroipool_1_real_sizes(backend, case):
    backend.check(case)


MAXROIPOOL_22 = Operator(
    "MaxRoiPool",
    22,
    family="image",
    opsets=(22, 29),
    accuracy="selection",
    inputs={"X": "T", "rois": "T"},
    outputs={"Y": "T"},
    reference="regions.max_roi_pool",
    types=["T"],
    attributes={"pooled_shape": "ints", "spatial_scale": "float"},
    defaults={"spatial_scale": 1.0},
)


@pytest.mark.parametrize("case", MAXROIPOOL_22.scenario(X=tensor((2, 3, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[2, 3], runtime=["rois"]).cases(
    model("float32", values=["ordinary.defined"], advisory=["ordinary"], smoke=True),
    model("float32", rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 7]], values=["ordinary.defined"]),
    model("float64", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float16", values=["ordinary.defined"], advisory=["ordinary"]),
    model("bfloat16", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary.defined"]),
    model("float32", X=(4, 5, 11, 18), symbolic="all", values=["ordinary.defined"]),
    model("float32", X=(2, 3, 8, 15), symbolic="all", values=["ordinary.defined"]),
    model("float32", symbolic="batch", values=["ordinary.defined"]),
    model("float32", X=(6, 3, 9, 16), symbolic="batch", values=["ordinary.defined"]),
    model("float32", X=(4, 3, 9, 16), symbolic="batch", values=["ordinary.defined"]),
    model("float32", constant=["X"], values=["ordinary.defined"]),
    model("float32", constant=["rois"], values=["ordinary.defined"]),
    model("float32", constant=["X", "rois"], values=["ordinary.defined"]),
    model("float32", opset=23, values=["ordinary.defined"]),
    model("float32", opset=24, values=["ordinary.defined"]),
    model("float32", opset=25, values=["ordinary.defined"]),
    model("float32", opset=26, values=["ordinary.defined"]),
    model("float32", opset=27, values=["ordinary.defined"]),
    model("float32", opset=28, values=["ordinary.defined"]),
    model("float32", opset=29, values=["ordinary.defined"]),
), ids=str)
def test_maxroipool_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_22.scenario("bins", X=tensor((2, 3, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[2, 3], runtime=["rois"]).cases(
    model("float32", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", pooled_shape=[1, 1], values=["ordinary"]),
    model("float32", pooled_shape=[1, 4], values=["ordinary.defined"]),
    model("float32", pooled_shape=[9, 16], advisory=["ordinary"]),
), ids=str)
def test_maxroipool_22_bins(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_22.scenario("scaled", X=tensor((2, 3, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[1, 2], runtime=["rois"]).cases(
    model("float32", spatial_scale=0.25, rois=[[1, 8, 4, 44, 24], [0, 20, 12, 60, 28]], values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", spatial_scale=0.3, rois=[[1, 8, 4, 44, 24], [0, 14, 9, 48, 25]], values=["ordinary.defined"]),
    model("float32", spatial_scale=2, rois=[[1, 1, 1, 6, 3], [0, 2, 0, 7, 4]], values=["ordinary.defined"]),
), ids=str)
def test_maxroipool_22_scaled(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_22.scenario("regions", X=tensor((2, 3, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[1, 1], runtime=["rois"]).cases(
    model("float32", rois=[[0, 0, 0, 15, 8], [1, 0, 0, 16, 9]], values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", rois=[[0, -3, -2, 5, 4], [1, 10, 5, 30, 20]], values=["ordinary.defined"]),
    model("float32", rois=[[1, 0, 0, 3, 3], [1, 6.5, 4.25, 11.75, 7.5]], values=["ordinary.defined"]),
    model("float32", rois=[[0, 3, 4, 3, 4], [1, 15, 8, 15, 8]], advisory=["ordinary"]),
    model("float32", rois=[[0, 20, 20, 24, 24], [1, 1, 1, 5, 5]], advisory=["ordinary"]),
), ids=str)
def test_maxroipool_22_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_22.scenario("negative", X=[[[[-1.2345678, -7, -9], [-3, -4, -8], [-6, -5, -9]], [[-9, -8, -7], [-6, -2.7182817, -5], [-4, -3, -9]]]], rois=[[0, 0, 0, 2, 2]], pooled_shape=[1, 1], runtime=["X", "rois"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxroipool_22_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_22.scenario("no_regions", X=tensor((2, 3, 9, 16), range=(2, 6)), rois=(0, 5), pooled_shape=[2, 3]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxroipool_22_no_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXROIPOOL_22.scenario("many_channels", X=tensor((2, 17, 9, 16), range=(2, 6)), rois=[[1, 1, 0, 12, 7], [0, 4, 1, 15, 8]], pooled_shape=[2, 3], runtime=["rois"]).cases(
    model("float32", values=["ordinary.defined"], advisory=["ordinary"]),
), ids=str)
def test_maxroipool_22_many_channels(backend, case):
    backend.check(case)
