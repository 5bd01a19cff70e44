"""RoiAlign: https://onnx.ai/onnx/operators/onnx__RoiAlign.html

Generated from specs/image/RoiAlign.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

ROIALIGN_10 = Operator(
    "RoiAlign",
    10,
    family="image",
    opsets=(10, 15),
    accuracy="dot",
    inputs={"X": "T1", "rois": "T1", "batch_indices": "int64"},
    outputs={"Y": "T1"},
    reference="regions.roi_align",
    types=["T1"],
    attributes={"mode": "string", "output_height": "int", "output_width": "int", "sampling_ratio": "int", "spatial_scale": "float"},
    defaults={"mode": "avg", "output_height": 1, "output_width": 1, "sampling_ratio": 0, "spatial_scale": 1.0},
)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario(X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 6]], values=["ordinary"]),
    model("float32", batch_indices=[1, 0, 0], values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 10, 12), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 8, 10), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 8, 10), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["rois"], values=["ordinary"]),
    model("float32", constant=["batch_indices"], values=["ordinary"]),
    model("float32", constant=["X", "rois", "batch_indices"], values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
), ids=str)
def test_roialign_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario("sampling", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", sampling_ratio=0, mode="avg", values=["ordinary"]),
    model("float32", sampling_ratio=1, values=["ordinary"]),
    model("float32", sampling_ratio=2, values=["ordinary"]),
    model("float32", sampling_ratio=3, values=["ordinary"]),
), ids=str)
def test_roialign_10_sampling(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario("maximum", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, mode="max", runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sampling_ratio=1, values=["ordinary"]),
    model("float32", sampling_ratio=2, values=["ordinary"]),
), ids=str)
def test_roialign_10_maximum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario("maximum_of_pixels", X=tensor((2, 3, 8, 10), range=(1, 5)), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], mode="max", output_height=2, output_width=2, runtime=["rois", "batch_indices"]).cases(
    model("float32", rois=[[1, 1, 7, 5], [0, 2, 4, 8], [3, 0, 9, 4]], advisory=["ordinary"]),
    model("float32", rois=[[0.5, 0.5, 6.5, 4.5], [1.5, 0.5, 5.5, 6.5], [2.5, 0.5, 8.5, 4.5]], values=["ordinary"]),
), ids=str)
def test_roialign_10_maximum_of_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario("whole_pixels", X=tensor((2, 3, 8, 10), range=(4, 28), multiple_of=4.0), batch_indices=[1, 0, 1], output_height=2, rois=[[1, 1.5, 5, 5.5], [4.5, 2, 8.5, 6], [2, 1, 6, 5]], output_width=2, sampling_ratio=2, runtime=["rois", "batch_indices"]).cases(
    model("float16", values=["ordinary"]),
), ids=str)
def test_roialign_10_whole_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario("output_sizes", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", output_height=7, values=["ordinary"]),
    model("float32", output_width=5, values=["ordinary"]),
    model("float32", output_height=7, output_width=5, values=["ordinary"]),
), ids=str)
def test_roialign_10_output_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario("scaled", X=(2, 3, 8, 10), batch_indices=[1, 0, 1], output_height=2, output_width=3, rois=[[4, 4, 20, 16], [3, 5, 17, 13], [2.5, 3, 11, 15.5]], spatial_scale=0.25, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", spatial_scale=0.4, values=["ordinary"]),
), ids=str)
def test_roialign_10_scaled(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario("regions", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, sampling_ratio=2, runtime=["rois", "batch_indices"]).cases(
    model("float32", rois=[[2.25, 3.125, 2.75, 3.375], [1, 1, 7, 1.5], [4.3, 1.1, 4.9, 6.2]], advisory=["ordinary"]),
    model("float32", rois=[[3.25, 2.5, 3.25, 2.5], [1, 1, 7, 1], [4, 1, 4, 6]], advisory=["ordinary"]),
    model("float32", rois=[[7, 5, 1, 1], [1, 5, 7, 1], [7, 1, 1, 5]], advisory=["ordinary"]),
    model("float32", rois=[[-3, -2, 4, 5], [5, 4, 14, 11], [0, 0, 10, 8]], advisory=["ordinary"]),
), ids=str)
def test_roialign_10_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario("no_regions", X=(2, 3, 8, 10), rois=(0, 4), batch_indices=(0,), output_height=2, output_width=3).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_roialign_10_no_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_10.scenario("many_regions", X=(3, 17, 6, 19), rois=[[1, 1, 17.3, 4.6], [1, 1, 17.3, 4.6], [2.2, 0.9, 5.1, 4.4], [9.7, 2, 16, 4.1], [1, 1, 3, 3]], batch_indices=[2, 0, 1, 1, 2], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_roialign_10_many_regions(backend, case):
    backend.check(case)


ROIALIGN_16 = Operator(
    "RoiAlign",
    16,
    family="image",
    opsets=(16, 21),
    accuracy="dot",
    inputs={"X": "T1", "rois": "T1", "batch_indices": "int64"},
    outputs={"Y": "T1"},
    reference="regions.roi_align",
    types=["T1"],
    attributes={"coordinate_transformation_mode": "string", "mode": "string", "output_height": "int", "output_width": "int", "sampling_ratio": "int", "spatial_scale": "float"},
    defaults={"coordinate_transformation_mode": "half_pixel", "mode": "avg", "output_height": 1, "output_width": 1, "sampling_ratio": 0, "spatial_scale": 1.0},
)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario(X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 6]], values=["ordinary"]),
    model("float32", batch_indices=[1, 0, 0], values=["ordinary"]),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 10, 12), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 8, 10), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 8, 10), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["rois"], values=["ordinary"]),
    model("float32", constant=["batch_indices"], values=["ordinary"]),
    model("float32", constant=["X", "rois", "batch_indices"], values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", constant=["rois", "batch_indices"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["rois", "batch_indices"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["rois", "batch_indices"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["rois", "batch_indices"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["rois", "batch_indices"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6]], values=["invalid"], broken_rule="each region has four coordinates and an image", output_ranks={"Y": 4}),
    model("float32", values=["invalid"], last_element={"batch_indices": 2}, broken_rule="a batch index names an image", output_ranks={"Y": 4}),
    model("float32", values=["invalid"], last_element={"batch_indices": -1}, broken_rule="a batch index names an image", output_ranks={"Y": 4}),
    model("float32", values=["invalid"], last_element={"batch_indices": 1099511627776}, broken_rule="a batch index names an image", output_ranks={"Y": 4}),
    model("float32", coordinate_transformation_mode="no_such_value", values=["invalid"], broken_rule="coordinate_transformation_mode is one of the values that the text lists", output_ranks={"Y": 4}),
    model("float32", mode="no_such_value", values=["invalid"], broken_rule="mode is one of the values that the text lists", output_ranks={"Y": 4}),
), ids=str)
def test_roialign_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("sampling", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", sampling_ratio=0, mode="avg", values=["ordinary"]),
    model("float32", sampling_ratio=1, values=["ordinary"]),
    model("float32", sampling_ratio=2, values=["ordinary"]),
    model("float32", sampling_ratio=3, values=["ordinary"]),
), ids=str)
def test_roialign_16_sampling(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("shift", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", coordinate_transformation_mode="half_pixel", sampling_ratio=2, values=["ordinary"]),
    model("float32", coordinate_transformation_mode="output_half_pixel", sampling_ratio=2, values=["ordinary"]),
    model("float32", coordinate_transformation_mode="output_half_pixel", sampling_ratio=0, values=["ordinary"]),
), ids=str)
def test_roialign_16_shift(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("maximum", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, mode="max", runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sampling_ratio=1, values=["ordinary"]),
    model("float32", sampling_ratio=2, values=["ordinary"]),
), ids=str)
def test_roialign_16_maximum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("maximum_of_pixels", X=tensor((2, 3, 8, 10), range=(1, 5)), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], mode="max", output_height=2, output_width=2, runtime=["rois", "batch_indices"]).cases(
    model("float32", rois=[[1, 1, 7, 5], [0, 2, 4, 8], [3, 0, 9, 4]], values=["ordinary"]),
    model("float32", rois=[[0.5, 0.5, 6.5, 4.5], [1.5, 0.5, 5.5, 6.5], [2.5, 0.5, 8.5, 4.5]], values=["ordinary"]),
), ids=str)
def test_roialign_16_maximum_of_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("whole_pixels", X=tensor((2, 3, 8, 10), range=(4, 28), multiple_of=4.0), batch_indices=[1, 0, 1], output_height=2, rois=[[1, 1.5, 5, 5.5], [4.5, 2, 8.5, 6], [2, 1, 6, 5]], output_width=2, sampling_ratio=2, runtime=["rois", "batch_indices"]).cases(
    model("float16", values=["ordinary"]),
), ids=str)
def test_roialign_16_whole_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("first_pixels", X=(2, 3, 8, 10), batch_indices=[1, 0, 1], output_height=2, output_width=3, rois=[[0, 0, 4, 3], [0, 2, 3, 7], [2, 0, 8, 1.5]], sampling_ratio=2, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_roialign_16_first_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("output_sizes", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", output_height=7, values=["ordinary"]),
    model("float32", output_width=5, values=["ordinary"]),
    model("float32", output_height=7, output_width=5, values=["ordinary"]),
), ids=str)
def test_roialign_16_output_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("scaled", X=(2, 3, 8, 10), batch_indices=[1, 0, 1], output_height=2, output_width=3, rois=[[4, 4, 20, 16], [3, 5, 17, 13], [2.5, 3, 11, 15.5]], spatial_scale=0.25, runtime=["rois", "batch_indices"]).cases(
    model("float32", advisory=["ordinary"]),
    model("float32", spatial_scale=0.4, advisory=["ordinary"]),
    model("float32", coordinate_transformation_mode="output_half_pixel", values=["ordinary"]),
    model("float32", spatial_scale=0.4, coordinate_transformation_mode="output_half_pixel", values=["ordinary"]),
), ids=str)
def test_roialign_16_scaled(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("regions", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, sampling_ratio=2, runtime=["rois", "batch_indices"]).cases(
    model("float32", rois=[[2.25, 3.125, 2.75, 3.375], [1, 1, 7, 1.5], [4.3, 1.1, 4.9, 6.2]], values=["ordinary"]),
    model("float32", rois=[[3.25, 2.5, 3.25, 2.5], [1, 1, 7, 1], [4, 1, 4, 6]], values=["ordinary"]),
    model("float32", rois=[[7, 5, 1, 1], [1, 5, 7, 1], [7, 1, 1, 5]], advisory=["ordinary"]),
    model("float32", rois=[[-3, -2, 4, 5], [5, 4, 14, 11], [0, 0, 10, 8]], advisory=["ordinary"]),
), ids=str)
def test_roialign_16_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("no_regions", X=(2, 3, 8, 10), rois=(0, 4), batch_indices=(0,), output_height=2, output_width=3).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_roialign_16_no_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("many_regions", X=(3, 17, 6, 19), rois=[[1, 1, 17.3, 4.6], [1, 1, 17.3, 4.6], [2.2, 0.9, 5.1, 4.4], [9.7, 2, 16, 4.1], [1, 1, 3, 3]], batch_indices=[2, 0, 1, 1, 2], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_roialign_16_many_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_16.scenario("real_sizes", X=(9, 131, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[8, 0, 5], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_roialign_16_real_sizes(backend, case):
    backend.check(case)


ROIALIGN_22 = Operator(
    "RoiAlign",
    22,
    family="image",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"X": "T1", "rois": "T1", "batch_indices": "int64"},
    outputs={"Y": "T1"},
    reference="regions.roi_align",
    types=["T1"],
    attributes={"coordinate_transformation_mode": "string", "mode": "string", "output_height": "int", "output_width": "int", "sampling_ratio": "int", "spatial_scale": "float"},
    defaults={"coordinate_transformation_mode": "half_pixel", "mode": "avg", "output_height": 1, "output_width": 1, "sampling_ratio": 0, "spatial_scale": 1.0},
)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario(X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 6]], values=["ordinary"]),
    model("float32", batch_indices=[1, 0, 0], values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 10, 12), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 8, 10), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 8, 10), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["rois"], values=["ordinary"]),
    model("float32", constant=["batch_indices"], values=["ordinary"]),
    model("float32", constant=["X", "rois", "batch_indices"], values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_roialign_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("sampling", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", sampling_ratio=0, mode="avg", values=["ordinary"]),
    model("float32", sampling_ratio=1, values=["ordinary"]),
    model("float32", sampling_ratio=2, values=["ordinary"]),
    model("float32", sampling_ratio=3, values=["ordinary"]),
), ids=str)
def test_roialign_22_sampling(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("shift", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", coordinate_transformation_mode="half_pixel", sampling_ratio=2, values=["ordinary"]),
    model("float32", coordinate_transformation_mode="output_half_pixel", sampling_ratio=2, values=["ordinary"]),
    model("float32", coordinate_transformation_mode="output_half_pixel", sampling_ratio=0, values=["ordinary"]),
), ids=str)
def test_roialign_22_shift(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("maximum", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, mode="max", runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sampling_ratio=1, values=["ordinary"]),
    model("float32", sampling_ratio=2, values=["ordinary"]),
), ids=str)
def test_roialign_22_maximum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("maximum_of_pixels", X=tensor((2, 3, 8, 10), range=(1, 5)), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], mode="max", output_height=2, output_width=2, runtime=["rois", "batch_indices"]).cases(
    model("float32", rois=[[1, 1, 7, 5], [0, 2, 4, 8], [3, 0, 9, 4]], values=["ordinary"]),
    model("float32", rois=[[0.5, 0.5, 6.5, 4.5], [1.5, 0.5, 5.5, 6.5], [2.5, 0.5, 8.5, 4.5]], values=["ordinary"]),
), ids=str)
def test_roialign_22_maximum_of_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("whole_pixels", X=tensor((2, 3, 8, 10), range=(4, 28), multiple_of=4.0), batch_indices=[1, 0, 1], output_height=2, rois=[[1, 1.5, 5, 5.5], [4.5, 2, 8.5, 6], [2, 1, 6, 5]], output_width=2, sampling_ratio=2, runtime=["rois", "batch_indices"]).cases(
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_roialign_22_whole_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("first_pixels", X=(2, 3, 8, 10), batch_indices=[1, 0, 1], output_height=2, output_width=3, rois=[[0, 0, 4, 3], [0, 2, 3, 7], [2, 0, 8, 1.5]], sampling_ratio=2, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_roialign_22_first_pixels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("output_sizes", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", output_height=7, values=["ordinary"]),
    model("float32", output_width=5, values=["ordinary"]),
    model("float32", output_height=7, output_width=5, values=["ordinary"]),
), ids=str)
def test_roialign_22_output_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("scaled", X=(2, 3, 8, 10), batch_indices=[1, 0, 1], output_height=2, output_width=3, rois=[[4, 4, 20, 16], [3, 5, 17, 13], [2.5, 3, 11, 15.5]], spatial_scale=0.25, runtime=["rois", "batch_indices"]).cases(
    model("float32", advisory=["ordinary"]),
    model("float32", spatial_scale=0.4, advisory=["ordinary"]),
    model("float32", coordinate_transformation_mode="output_half_pixel", values=["ordinary"]),
    model("float32", spatial_scale=0.4, coordinate_transformation_mode="output_half_pixel", values=["ordinary"]),
), ids=str)
def test_roialign_22_scaled(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("regions", X=(2, 3, 8, 10), rois=[[1, 1, 7, 5], [2.5, 0.75, 7.75, 6], [0.5, 2, 3.5, 7]], batch_indices=[1, 0, 1], output_height=2, output_width=3, sampling_ratio=2, runtime=["rois", "batch_indices"]).cases(
    model("float32", rois=[[2.25, 3.125, 2.75, 3.375], [1, 1, 7, 1.5], [4.3, 1.1, 4.9, 6.2]], values=["ordinary"]),
    model("float32", rois=[[3.25, 2.5, 3.25, 2.5], [1, 1, 7, 1], [4, 1, 4, 6]], values=["ordinary"]),
    model("float32", rois=[[7, 5, 1, 1], [1, 5, 7, 1], [7, 1, 1, 5]], advisory=["ordinary"]),
    model("float32", rois=[[-3, -2, 4, 5], [5, 4, 14, 11], [0, 0, 10, 8]], advisory=["ordinary"]),
), ids=str)
def test_roialign_22_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("no_regions", X=(2, 3, 8, 10), rois=(0, 4), batch_indices=(0,), output_height=2, output_width=3).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_roialign_22_no_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ROIALIGN_22.scenario("many_regions", X=(3, 17, 6, 19), rois=[[1, 1, 17.3, 4.6], [1, 1, 17.3, 4.6], [2.2, 0.9, 5.1, 4.4], [9.7, 2, 16, 4.1], [1, 1, 3, 3]], batch_indices=[2, 0, 1, 1, 2], output_height=2, output_width=3, runtime=["rois", "batch_indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_roialign_22_many_regions(backend, case):
    backend.check(case)
