"""Resize: https://onnx.ai/onnx/operators/onnx__Resize.html

Generated from specs/image/Resize.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

RESIZE_10 = Operator(
    "Resize",
    10,
    family="image",
    opsets=(10, 10),
    accuracy="copy",
    inputs={"X": "T", "scales": "float32"},
    outputs={"Y": "T"},
    reference="resize.resize_10",
    types=["T"],
    attributes={"mode": "string"},
    defaults={"mode": "nearest"},
)


@pytest.mark.parametrize("case", RESIZE_10.scenario(X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["scales"], values=["ordinary", "specials"]),
    model("float32", scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("string", constant=["X"], values=["ordinary"]),
    model("float32", scales=[1, 1, 2], runtime=["scales"], values=["invalid"], broken_rule="each axis has a scale", output_ranks={"Y": 4}),
    model("float32", mode="no_such_value", values=["invalid"], broken_rule="the modes are nearest and linear", output_ranks={"Y": 4}),
), ids=str)
def test_resize_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_10.scenario("unstated_coordinates", X=(2, 3, 4, 5), scales=[1, 1, 2, 3], accuracy="dot").cases(
    model("float32", values=["ordinary"]),
    model("float32", mode="nearest", values=["ordinary"]),
    model("float32", mode="linear", values=["ordinary"]),
    model("float32", scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", scales=[1, 1, 0.5, 0.75], advisory=["ordinary"]),
    model("float32", scales=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1, 1, 0.5, 0.75], advisory=["ordinary"]),
    model("float32", mode="nearest", scales=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", mode="linear", scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", mode="linear", scales=[1, 1, 0.5, 0.75], advisory=["ordinary"]),
    model("float32", mode="linear", scales=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", runtime=["scales"], values=["ordinary"]),
    model("float32", mode="nearest", runtime=["scales"], values=["ordinary"]),
    model("float32", mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", scales=[1, 1, 0.5, 0.75], runtime=["scales"], advisory=["ordinary"]),
    model("float32", scales=[1, 1, 1, 1], runtime=["scales"], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1, 1, 0.5, 0.75], runtime=["scales"], advisory=["ordinary"]),
    model("float32", mode="nearest", scales=[1, 1, 1, 1], runtime=["scales"], values=["ordinary"]),
    model("float32", mode="linear", scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", mode="linear", scales=[1, 1, 0.5, 0.75], runtime=["scales"], advisory=["ordinary"]),
    model("float32", mode="linear", scales=[1, 1, 1, 1], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_10_unstated_coordinates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_10.scenario("length_rounds_down", X=(2, 3, 1, 1), scales=[1, 1, 2.75, 3.5], accuracy="dot").cases(
    model("float32", values=["ordinary"]),
    model("float32", mode="linear", values=["ordinary"]),
    model("float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_10_length_rounds_down(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_10.scenario("nearest_ranks", X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", X=(5,), scales=[3], values=["ordinary"]),
    model("float32", X=(3, 4), scales=[2, 3], values=["ordinary"]),
    model("float32", X=(2, 2, 5), scales=[1, 1, 2], values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], values=["ordinary"]),
    model("float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], values=["ordinary"]),
    model("float32", X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], values=["ordinary"]),
    model("float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", X=(5,), scales=[3], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(3, 4), scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(2, 2, 5), scales=[1, 1, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_10_nearest_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_10.scenario("linear_complex", X=(1, 2, 3, 4), scales=[1, 1, 2, 3], mode="linear", accuracy="dot").cases(
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("complex64", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_10_linear_complex(backend, case):
    backend.check(case)


RESIZE_11 = Operator(
    "Resize",
    11,
    family="image",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"X": "T1", "roi": "T2", "scales": "float32", "sizes": "int64"},
    outputs={"Y": "T1"},
    reference="resize.resize_11",
    types=["T1", "T2"],
    optional=["sizes"],
    attributes={"coordinate_transformation_mode": "string", "cubic_coeff_a": "float", "exclude_outside": "int", "extrapolation_value": "float", "mode": "string", "nearest_mode": "string"},
    defaults={"coordinate_transformation_mode": "half_pixel", "cubic_coeff_a": -0.75, "exclude_outside": 0, "extrapolation_value": 0.0, "mode": "nearest", "nearest_mode": "round_prefer_floor"},
)


@pytest.mark.parametrize("case", RESIZE_11.scenario(X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", roi=[], values=["ordinary", "specials"], smoke=True),
    model("float64", "float32", roi=[], values=["ordinary", "specials"]),
    model("float16", "float32", roi=[], values=["ordinary", "specials"]),
    model("int32", "float32", roi=[], values=["ordinary", "specials"]),
    model("int64", "float32", roi=[], values=["ordinary", "specials"]),
    model("uint32", "float32", roi=[], values=["ordinary", "specials"]),
    model("uint64", "float32", roi=[], values=["ordinary", "specials"]),
    model("int8", "float32", roi=[], values=["ordinary", "specials"]),
    model("uint8", "float32", roi=[], values=["ordinary", "specials"]),
    model("int16", "float32", roi=[], values=["ordinary", "specials"]),
    model("uint16", "float32", roi=[], values=["ordinary", "specials"]),
    model("bool", "float32", roi=[], values=["ordinary"]),
    model("complex64", "float32", roi=[], values=["ordinary", "specials"]),
    model("complex128", "float32", roi=[], values=["ordinary", "specials"]),
    model("string", "float32", roi=[], values=["ordinary", "specials"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary", "specials"]),
    model("float32", "float32", roi=[], scales=[1, 1, 2, 2], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", roi=[], symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", roi=[], X=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", "float32", roi=[], X=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", roi=[], symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "float32", roi=[], X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", roi=[], X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", roi=[], constant=["X"], values=["ordinary", "specials"]),
    model("float32", "float32", roi=[], runtime=["roi"], values=["ordinary", "specials"]),
    model("float32", "float32", roi=[], runtime=["scales"], values=["ordinary", "specials"]),
    model("float32", "float32", roi=[], scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("int32", "float32", roi=[], constant=["X"], values=["ordinary", "specials"]),
    model("string", "float32", roi=[], constant=["X"], values=["ordinary"]),
    model("float32", "float32", roi=[], opset=12, values=["ordinary"]),
), ids=str)
def test_resize_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("length_rounds_down", X=(2, 3, 1, 1), scales=[1, 1, 2.75, 3.5], accuracy="dot").cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], mode="linear", values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], mode="linear", runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_length_rounds_down(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("nearest", X=(1, 2, 3, 8), mode="nearest", scales=[1, 1, 4, 0.5]).cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="round_prefer_floor", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="round_prefer_ceil", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="floor", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="ceil", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_floor", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", nearest_mode="floor", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="half_pixel", nearest_mode="ceil", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_floor", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_ceil", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", nearest_mode="floor", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", nearest_mode="ceil", runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_nearest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("nearest_corners", X=(1, 2, 4, 7), coordinate_transformation_mode="align_corners", scales=[1, 1, 3.25, 1]).cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="round_prefer_ceil", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="floor", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="ceil", runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_nearest_corners(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("nearest_for_tensorflow", X=(3, 8), coordinate_transformation_mode="tf_half_pixel_for_nn", scales=[2, 0.5]).cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="round_prefer_ceil", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="floor", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="ceil", runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_nearest_for_tensorflow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("nearest_for_tensorflow_images", X=(2, 2, 3, 8), coordinate_transformation_mode="tf_half_pixel_for_nn", nearest_mode="floor", scales=[1, 1, 2, 0.5]).cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_nearest_for_tensorflow_images(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("half_pixel_on_kept_axes", X=(1, 3, 2, 2), coordinate_transformation_mode="tf_half_pixel_for_nn", nearest_mode="ceil", scales=[1, 1, 2, 2]).cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_half_pixel_on_kept_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("linear_types", X=(2, 2, 3, 8), mode="linear", scales=[1, 1, 2, 0.5], accuracy="dot").cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float64", "float32", roi=[], values=["ordinary"]),
    model("float16", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_linear_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("linear_integers", X=tensor((1, 2, 3, 4), edges=[0, 16, 48, 96, 112, -32, -128, 176, 240]), mode="linear", scales=[1, 1, 2, 2]).cases(
    model("int32", "float32", roi=[], values=["edges"], advisory=["ordinary"]),
    model("int8", "float32", roi=[], values=["edges"], advisory=["ordinary"]),
    model("uint8", "float32", roi=[], values=["edges"], advisory=["ordinary"]),
    model("int32", "float32", roi=[], runtime=["roi", "scales"], advisory=["ordinary"]),
), ids=str)
def test_resize_11_linear_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("linear_thirds", X=(1, 2, 3, 4), mode="linear", scales=[1, 1, 3, 3], accuracy="dot").cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_linear_thirds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("cubic_integers", X=[[0, 32, 96, 64], [128, 32, 0, 96]], mode="cubic", scales=[1, 0.5], runtime=["X"]).cases(
    model("int32", "float32", roi=[], values=["ordinary"]),
    model("int32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_cubic_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("linear", X=(1, 2, 4, 8), mode="linear", scales=[1, 1, 1.75, 0.375], accuracy="dot").cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="align_corners", values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="pytorch_half_pixel", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="align_corners", runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_linear(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("cubic_types", X=(2, 2, 4, 8), mode="cubic", scales=[1, 1, 2, 0.5], accuracy="dot").cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float64", "float32", roi=[], values=["ordinary"]),
    model("float16", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_cubic_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("cubic", X=(1, 2, 4, 8), mode="cubic", scales=[1, 1, 1.75, 0.75], accuracy="dot").cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], cubic_coeff_a=-0.5, exclude_outside=0, values=["ordinary"]),
    model("float32", "float32", roi=[], exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="align_corners", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", exclude_outside=0, values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", cubic_coeff_a=-0.5, exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="pytorch_half_pixel", cubic_coeff_a=-1, values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], cubic_coeff_a=-0.5, exclude_outside=0, runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], exclude_outside=1, runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="align_corners", exclude_outside=1, runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", exclude_outside=0, runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="asymmetric", cubic_coeff_a=-0.5, exclude_outside=1, runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], coordinate_transformation_mode="pytorch_half_pixel", cubic_coeff_a=-1, runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_cubic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("attributes_of_other_modes", X=(1, 2, 4, 8), mode="linear", scales=[1, 1, 1.75, 0.375], accuracy="dot").cases(
    model("float32", "float32", roi=[], nearest_mode="ceil", cubic_coeff_a=-0.25, extrapolation_value=9, values=["ordinary"]),
    model("float32", "float32", roi=[], exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", roi=[], nearest_mode="ceil", cubic_coeff_a=-0.25, extrapolation_value=9, runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], exclude_outside=1, runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_attributes_of_other_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("sizes_beside_empty_scales", X=(2, 3, 5, 7), scales=[], sizes=[2, 3, 8, 3], accuracy="dot").cases(
    model("float32", "float32", roi=[], values=["ordinary"]),
    model("float32", "float32", roi=[], mode="linear", values=["ordinary"]),
    model("float32", "float32", roi=[], mode="cubic", values=["ordinary"]),
    model("float32", "float32", roi=[], runtime=["roi", "scales", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[], sizes=[2, 3, 8, 2], runtime=["roi", "scales", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[], mode="linear", runtime=["roi", "scales", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[], mode="cubic", runtime=["roi", "scales", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_11_sizes_beside_empty_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("crop_beside_empty_scales", X=(1, 2, 5, 7), coordinate_transformation_mode="tf_crop_and_resize", roi=[0, 0, -0.25, 0.125, 1, 1, 0.875, 1.125], scales=[], sizes=[1, 2, 9, 5], mode="linear", extrapolation_value=10.5, accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["roi", "scales", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_11_crop_beside_empty_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("nearest_ranks", X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", roi=[], X=(5,), scales=[3], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(3, 4), scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(2, 2, 5), scales=[1, 1, 2], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(2, 3, 2, 2), scales=[2, 3, 1, 2], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(1, 3, 4, 2), scales=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(0, 2, 2, 2), scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(5,), scales=[3], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(3, 4), scales=[2, 3], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(2, 2, 5), scales=[1, 1, 2], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(2, 3, 2, 2), scales=[2, 3, 1, 2], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(1, 3, 4, 2), scales=[1, 2, 2, 1], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], runtime=["roi", "scales"], values=["ordinary"]),
    model("float32", "float32", roi=[], X=(0, 2, 2, 2), scales=[1, 1, 2, 2], runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_nearest_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_11.scenario("linear_complex", X=(1, 2, 3, 4), scales=[1, 1, 2, 3], mode="linear", accuracy="dot").cases(
    model("complex64", "float32", roi=[], values=["ordinary"]),
    model("complex128", "float32", roi=[], values=["ordinary"]),
    model("complex64", "float32", roi=[], runtime=["roi", "scales"], values=["ordinary"]),
), ids=str)
def test_resize_11_linear_complex(backend, case):
    backend.check(case)


RESIZE_13 = Operator(
    "Resize",
    13,
    family="image",
    opsets=(13, 17),
    accuracy="copy",
    inputs={"X": "T1", "roi": "T2", "scales": "float32", "sizes": "int64"},
    outputs={"Y": "T1"},
    reference="resize.resize_13",
    types=["T1", "T2"],
    optional=["roi", "scales", "sizes"],
    attributes={"coordinate_transformation_mode": "string", "cubic_coeff_a": "float", "exclude_outside": "int", "extrapolation_value": "float", "mode": "string", "nearest_mode": "string"},
    defaults={"coordinate_transformation_mode": "half_pixel", "cubic_coeff_a": -0.75, "exclude_outside": 0, "extrapolation_value": 0.0, "mode": "nearest", "nearest_mode": "round_prefer_floor"},
)


@pytest.mark.parametrize("case", RESIZE_13.scenario(X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", values=["ordinary", "specials"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("bfloat16", "float32", values=["ordinary", "specials"]),
    model("int32", "float32", values=["ordinary", "specials"]),
    model("int64", "float32", values=["ordinary", "specials"]),
    model("uint32", "float32", values=["ordinary", "specials"]),
    model("uint64", "float32", values=["ordinary", "specials"]),
    model("int8", "float32", values=["ordinary", "specials"]),
    model("uint8", "float32", values=["ordinary", "specials"]),
    model("int16", "float32", values=["ordinary", "specials"]),
    model("uint16", "float32", values=["ordinary", "specials"]),
    model("bool", "float32", values=["ordinary"]),
    model("complex64", "float32", values=["ordinary", "specials"]),
    model("complex128", "float32", values=["ordinary", "specials"]),
    model("string", "float32", values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary", "specials"]),
    model("float32", "float32", scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", X=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "float32", X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["X"], values=["ordinary", "specials"]),
    model("string", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", opset=14, values=["ordinary"]),
    model("float32", "float32", opset=15, values=["ordinary"]),
    model("float32", "float32", opset=16, values=["ordinary"]),
    model("float32", "float32", opset=17, values=["ordinary"]),
), ids=str)
def test_resize_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("length_rounds_down", X=(2, 3, 1, 1), scales=[1, 1, 2.75, 3.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", mode="linear", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_length_rounds_down(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("nearest", X=(1, 2, 3, 8), mode="nearest", scales=[1, 1, 4, 0.5]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_nearest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("nearest_corners", X=(1, 2, 4, 7), coordinate_transformation_mode="align_corners", scales=[1, 1, 3.25, 1]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_nearest_corners(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("nearest_as_exported", X=(1, 2, 5, 7), sizes=[1, 2, 8, 3], coordinate_transformation_mode="asymmetric", nearest_mode="floor").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 15, 67], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 1, 1], values=["ordinary"]),
    model("float32", "float32", runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 8, 2], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 15, 67], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 1, 1], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", scales=[1, 1, 2, 3], runtime=["scales"], values=["invalid"], broken_rule="scales and sizes are not both given", error_clause="One of 'scales' and 'sizes' MUST be specified and it is an error if both are specified.", output_ranks={"Y": 4}),
), ids=str)
def test_resize_13_nearest_as_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("linear_types", X=(2, 2, 3, 8), mode="linear", scales=[1, 1, 2, 0.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_linear_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("linear_integers", X=tensor((1, 2, 3, 4), edges=[0, 16, 48, 96, 112, -32, -128, 176, 240]), mode="linear", scales=[1, 1, 2, 2]).cases(
    model("int32", "float32", values=["edges"], advisory=["ordinary"]),
    model("int8", "float32", values=["edges"], advisory=["ordinary"]),
    model("uint8", "float32", values=["edges"], advisory=["ordinary"]),
    model("int32", "float32", runtime=["scales"], advisory=["ordinary"]),
), ids=str)
def test_resize_13_linear_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("linear_thirds", X=(1, 2, 3, 4), mode="linear", scales=[1, 1, 3, 3], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_linear_thirds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("cubic_integers", X=[[0, 32, 96, 64], [128, 32, 0, 96]], mode="cubic", scales=[1, 0.5], runtime=["X"]).cases(
    model("int32", "float32", values=["ordinary"]),
    model("int32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_cubic_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("linear", X=(1, 2, 4, 8), mode="linear", scales=[1, 1, 1.75, 0.375], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_linear(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("cubic_types", X=(2, 2, 4, 8), mode="cubic", scales=[1, 1, 2, 0.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_cubic_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("cubic", X=(1, 2, 4, 8), mode="cubic", scales=[1, 1, 1.75, 0.75], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", cubic_coeff_a=-0.5, exclude_outside=0, values=["ordinary"]),
    model("float32", "float32", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", exclude_outside=0, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", cubic_coeff_a=-0.5, exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", cubic_coeff_a=-1, values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_cubic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("attributes_of_other_modes", X=(1, 2, 4, 8), mode="linear", scales=[1, 1, 1.75, 0.375], accuracy="dot").cases(
    model("float32", "float32", nearest_mode="ceil", cubic_coeff_a=-0.25, extrapolation_value=9, values=["ordinary"]),
    model("float32", "float32", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", nearest_mode="ceil", cubic_coeff_a=-0.25, extrapolation_value=9, runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_attributes_of_other_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("to_one_pixel", X=(1, 2, 5, 6), sizes=[1, 2, 1, 4], accuracy="dot").cases(
    model("float32", "float32", mode="linear", coordinate_transformation_mode="half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="linear", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="cubic", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="nearest", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="linear", coordinate_transformation_mode="align_corners", advisory=["ordinary"]),
    model("float32", "float32", mode="linear", coordinate_transformation_mode="half_pixel", runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_13_to_one_pixel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("sizes", X=(2, 3, 5, 7), mode="linear", sizes=[2, 3, 9, 4], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", sizes=[2, 3, 5, 7], values=["ordinary"]),
    model("float32", "float32", runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[2, 3, 5, 7], runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_13_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("crop", X=(1, 2, 5, 7), coordinate_transformation_mode="tf_crop_and_resize", roi=[0, 0, -0.25, 0.125, 1, 1, 0.875, 1.125], sizes=[1, 2, 9, 5], accuracy="dot").cases(
    model("float32", "float32", mode="linear", values=["ordinary"]),
    model("float32", "float32", mode="linear", extrapolation_value=10.5, values=["ordinary"]),
    model("float32", "float32", mode="nearest", extrapolation_value=-7, values=["ordinary"]),
    model("float32", "float32", mode="cubic", extrapolation_value=10.5, values=["ordinary"]),
    model("float32", "float32", mode="linear", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_13_crop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("crop_regions", X=(1, 2, 5, 9), coordinate_transformation_mode="tf_crop_and_resize", mode="linear", accuracy="dot").cases(
    model("float32", "float32", roi=[0, 0, 0.2, 0.3, 1, 1, 0.7, 0.9], sizes=[1, 2, 4, 6], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 1, 0.75, 1, 1, 0, 0.125], sizes=[1, 2, 3, 5], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 1, 1], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 5, 9], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.2, 0.3, 1, 1, 0.7, 0.9], sizes=[1, 2, 4, 6], runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 1, 0.75, 1, 1, 0, 0.125], sizes=[1, 2, 3, 5], runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 1, 1], runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 5, 9], runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_13_crop_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("crop_types", X=(1, 2, 5, 9), coordinate_transformation_mode="tf_crop_and_resize", mode="linear", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 3, 5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_13_crop_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("roi_without_crop", X=(2, 3, 4, 5), roi=[0, 0, 0.25, 0.25, 1, 1, 0.5, 0.75], sizes=[2, 3, 8, 15]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_13_roi_without_crop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("nearest_ranks", X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", X=(5,), scales=[3], values=["ordinary"]),
    model("float32", "float32", X=(3, 4), scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), scales=[1, 1, 2], values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], values=["ordinary"]),
    model("float32", "float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", "float32", X=(5,), scales=[3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(3, 4), scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), scales=[1, 1, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_nearest_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_13.scenario("linear_complex", X=(1, 2, 3, 4), scales=[1, 1, 2, 3], mode="linear", accuracy="dot").cases(
    model("complex64", "float32", values=["ordinary"]),
    model("complex128", "float32", values=["ordinary"]),
    model("complex64", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_13_linear_complex(backend, case):
    backend.check(case)


RESIZE_18 = Operator(
    "Resize",
    18,
    family="image",
    opsets=(18, 18),
    accuracy="copy",
    inputs={"X": "T1", "roi": "T2", "scales": "float32", "sizes": "int64"},
    outputs={"Y": "T1"},
    reference="resize.resize_13",
    types=["T1", "T2"],
    optional=["roi", "scales", "sizes"],
    attributes={"antialias": "int", "axes": "ints", "coordinate_transformation_mode": "string", "cubic_coeff_a": "float", "exclude_outside": "int", "extrapolation_value": "float", "keep_aspect_ratio_policy": "string", "mode": "string", "nearest_mode": "string"},
    defaults={"antialias": 0, "coordinate_transformation_mode": "half_pixel", "cubic_coeff_a": -0.75, "exclude_outside": 0, "extrapolation_value": 0.0, "keep_aspect_ratio_policy": "stretch", "mode": "nearest", "nearest_mode": "round_prefer_floor"},
)


@pytest.mark.parametrize("case", RESIZE_18.scenario(X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", values=["ordinary", "specials"], smoke=True),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("bfloat16", "float32", values=["ordinary", "specials"]),
    model("int32", "float32", values=["ordinary", "specials"]),
    model("int64", "float32", values=["ordinary", "specials"]),
    model("uint32", "float32", values=["ordinary", "specials"]),
    model("uint64", "float32", values=["ordinary", "specials"]),
    model("int8", "float32", values=["ordinary", "specials"]),
    model("uint8", "float32", values=["ordinary", "specials"]),
    model("int16", "float32", values=["ordinary", "specials"]),
    model("uint16", "float32", values=["ordinary", "specials"]),
    model("bool", "float32", values=["ordinary"]),
    model("complex64", "float32", values=["ordinary", "specials"]),
    model("complex128", "float32", values=["ordinary", "specials"]),
    model("string", "float32", values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary", "specials"]),
    model("float32", "float32", scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", X=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "float32", X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["X"], values=["ordinary", "specials"]),
    model("string", "float32", constant=["X"], values=["ordinary"]),
), ids=str)
def test_resize_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("length_rounds_down", X=(2, 3, 1, 1), scales=[1, 1, 2.75, 3.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", mode="linear", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_length_rounds_down(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("nearest", X=(1, 2, 3, 8), mode="nearest", scales=[1, 1, 4, 0.5]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_nearest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("nearest_corners", X=(1, 2, 4, 7), coordinate_transformation_mode="align_corners", scales=[1, 1, 3.25, 1]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_nearest_corners(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("nearest_as_exported", X=(1, 2, 5, 7), sizes=[1, 2, 8, 3], coordinate_transformation_mode="asymmetric", nearest_mode="floor").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 15, 67], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 1, 1], values=["ordinary"]),
    model("float32", "float32", runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 8, 2], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 15, 67], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 1, 1], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", scales=[1, 1, 2, 3], runtime=["scales"], values=["invalid"], broken_rule="scales and sizes are not both given", error_clause="One of 'scales' and 'sizes' MUST be specified and it is an error if both are specified.", output_ranks={"Y": 4}),
), ids=str)
def test_resize_18_nearest_as_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("linear_types", X=(2, 2, 3, 8), mode="linear", scales=[1, 1, 2, 0.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_linear_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("linear_integers", X=tensor((1, 2, 3, 4), edges=[0, 16, 48, 96, 112, -32, -128, 176, 240]), mode="linear", scales=[1, 1, 2, 2]).cases(
    model("int32", "float32", values=["edges"], advisory=["ordinary"]),
    model("int8", "float32", values=["edges"], advisory=["ordinary"]),
    model("uint8", "float32", values=["edges"], advisory=["ordinary"]),
    model("int32", "float32", runtime=["scales"], advisory=["ordinary"]),
), ids=str)
def test_resize_18_linear_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("linear_thirds", X=(1, 2, 3, 4), mode="linear", scales=[1, 1, 3, 3], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_linear_thirds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("cubic_integers", X=[[0, 32, 96, 64], [128, 32, 0, 96]], mode="cubic", scales=[1, 0.5], runtime=["X"]).cases(
    model("int32", "float32", values=["ordinary"]),
    model("int32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_cubic_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("linear", X=(1, 2, 4, 8), mode="linear", scales=[1, 1, 1.75, 0.375], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_linear(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("cubic_types", X=(2, 2, 4, 8), mode="cubic", scales=[1, 1, 2, 0.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_cubic_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("cubic", X=(1, 2, 4, 8), mode="cubic", scales=[1, 1, 1.75, 0.75], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", cubic_coeff_a=-0.5, exclude_outside=0, values=["ordinary"]),
    model("float32", "float32", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", exclude_outside=0, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", cubic_coeff_a=-0.5, exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", cubic_coeff_a=-1, values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_cubic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("attributes_of_other_modes", X=(1, 2, 4, 8), mode="linear", scales=[1, 1, 1.75, 0.375], accuracy="dot").cases(
    model("float32", "float32", nearest_mode="ceil", cubic_coeff_a=-0.25, extrapolation_value=9, values=["ordinary"]),
    model("float32", "float32", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", nearest_mode="ceil", cubic_coeff_a=-0.25, extrapolation_value=9, runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_attributes_of_other_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("to_one_pixel", X=(1, 2, 5, 6), sizes=[1, 2, 1, 4], accuracy="dot").cases(
    model("float32", "float32", mode="linear", coordinate_transformation_mode="half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="linear", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="cubic", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="nearest", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="linear", coordinate_transformation_mode="align_corners", advisory=["ordinary"]),
    model("float32", "float32", mode="linear", coordinate_transformation_mode="half_pixel", runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_to_one_pixel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("sizes", X=(2, 3, 5, 7), mode="linear", sizes=[2, 3, 9, 4], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", sizes=[2, 3, 5, 7], values=["ordinary"]),
    model("float32", "float32", runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[2, 3, 5, 7], runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("crop", X=(1, 2, 5, 7), coordinate_transformation_mode="tf_crop_and_resize", roi=[0, 0, -0.25, 0.125, 1, 1, 0.875, 1.125], sizes=[1, 2, 9, 5], accuracy="dot").cases(
    model("float32", "float32", mode="linear", values=["ordinary"]),
    model("float32", "float32", mode="linear", extrapolation_value=10.5, values=["ordinary"]),
    model("float32", "float32", mode="nearest", extrapolation_value=-7, values=["ordinary"]),
    model("float32", "float32", mode="cubic", extrapolation_value=10.5, values=["ordinary"]),
    model("float32", "float32", mode="linear", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_crop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("crop_regions", X=(1, 2, 5, 9), coordinate_transformation_mode="tf_crop_and_resize", mode="linear", accuracy="dot").cases(
    model("float32", "float32", roi=[0, 0, 0.2, 0.3, 1, 1, 0.7, 0.9], sizes=[1, 2, 4, 6], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 1, 0.75, 1, 1, 0, 0.125], sizes=[1, 2, 3, 5], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 1, 1], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 5, 9], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.2, 0.3, 1, 1, 0.7, 0.9], sizes=[1, 2, 4, 6], runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 1, 0.75, 1, 1, 0, 0.125], sizes=[1, 2, 3, 5], runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 1, 1], runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 5, 9], runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_crop_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("crop_types", X=(1, 2, 5, 9), coordinate_transformation_mode="tf_crop_and_resize", mode="linear", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 3, 5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_crop_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("roi_without_crop", X=(2, 3, 4, 5), roi=[0, 0, 0.25, 0.25, 1, 1, 0.5, 0.75], sizes=[2, 3, 8, 15]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_roi_without_crop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("antialias", X=(1, 2, 8, 12), scales=[1, 1, 2, 3], antialias=1, accuracy="dot").cases(
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], antialias=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], coordinate_transformation_mode="align_corners", values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 2, 0.75], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 2, 1.5], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 0.375, 0.25], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 0.375, 0.25], exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 2, 0.75], coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 2, 1.5], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], antialias=0, runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], exclude_outside=1, runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], coordinate_transformation_mode="align_corners", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 2, 0.75], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 2, 1.5], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 0.375, 0.25], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 0.375, 0.25], exclude_outside=1, runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 2, 0.75], coordinate_transformation_mode="asymmetric", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 2, 1.5], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_antialias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("antialias_of_nearest", X=(1, 2, 8, 12), antialias=1, scales=[1, 1, 0.5, 0.25]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_antialias_of_nearest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("axes_by_scales", X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", axes=[2, 3], scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2], scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", axes=[-1], scales=[2], values=["ordinary"]),
    model("float32", "float32", axes=[1, -4], scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2, 1, 0], scales=[2, 3, 1, 1], values=["ordinary"]),
    model("float32", "float32", axes=[2, 3], scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2], scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", axes=[-1], scales=[2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", axes=[1, -4], scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2, 1, 0], scales=[2, 3, 1, 1], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_axes_by_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("axes_by_sizes", X=(2, 3, 4, 5), mode="linear", accuracy="dot").cases(
    model("float32", "float32", axes=[2, 3], sizes=[7, 3], values=["ordinary"]),
    model("float32", "float32", axes=[-1, -2], sizes=[7, 3], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2], sizes=[7, 3], coordinate_transformation_mode="tf_crop_and_resize", roi=[0.25, 0.125, 0.75, 0.875], values=["ordinary"]),
    model("float32", "float32", axes=[2, 3], sizes=[7, 3], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", axes=[-1, -2], sizes=[7, 3], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2], sizes=[7, 3], coordinate_transformation_mode="tf_crop_and_resize", roi=[0.25, 0.125, 0.75, 0.875], runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_axes_by_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("aspect_ratio", X=(1, 2, 4, 8), mode="linear", accuracy="dot").cases(
    model("float32", "float32", keep_aspect_ratio_policy="stretch", sizes=[1, 2, 3, 10], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", axes=[2, 3], sizes=[3, 10], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", axes=[2, 3], sizes=[3, 10], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", axes=[-1, -2], sizes=[4, 7], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", axes=[3], sizes=[12], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="stretch", sizes=[1, 2, 3, 10], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", axes=[2, 3], sizes=[3, 10], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", axes=[2, 3], sizes=[3, 10], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", axes=[-1, -2], sizes=[4, 7], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", axes=[3], sizes=[12], runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_aspect_ratio(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("aspect_ratio_of_all_axes", X=(1, 2, 4), sizes=[3, 4, 9]).cases(
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_aspect_ratio_of_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("aspect_ratio_rounds_half_up", X=(1, 2, 1, 4), axes=[2, 3], sizes=[7, 10], keep_aspect_ratio_policy="not_larger").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_18_aspect_ratio_rounds_half_up(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("nearest_ranks", X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", X=(5,), scales=[3], values=["ordinary"]),
    model("float32", "float32", X=(3, 4), scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), scales=[1, 1, 2], values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], values=["ordinary"]),
    model("float32", "float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", "float32", X=(5,), scales=[3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(3, 4), scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), scales=[1, 1, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_nearest_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("filtered_ranks", X=(2, 3, 4, 5), scales=[1, 1, 2, 3], accuracy="dot").cases(
    model("float32", "float32", X=(6,), scales=[1.5], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(4, 6), scales=[0.75, 1.5], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 6), scales=[1, 1, 1.5], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(1, 4, 6, 3), scales=[1, 0.75, 1.5, 1], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 2, 4), scales=[1.5, 2, 2, 0.75], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 4, 6), scales=[1, 1, 2, 0.75, 1.5], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(4, 6), scales=[0.75, 1.5], mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 6), scales=[1, 1, 1.5], mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(1, 4, 6, 3), scales=[1, 0.75, 1.5, 1], mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(1, 1, 4, 4, 6), scales=[1, 1, 1.5, 0.75, 1.5], mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(6,), scales=[1.5], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(4, 6), scales=[0.75, 1.5], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 6), scales=[1, 1, 1.5], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 4, 6, 3), scales=[1, 0.75, 1.5, 1], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 2, 4), scales=[1.5, 2, 2, 0.75], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 4, 6), scales=[1, 1, 2, 0.75, 1.5], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(4, 6), scales=[0.75, 1.5], mode="cubic", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 6), scales=[1, 1, 1.5], mode="cubic", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 4, 6, 3), scales=[1, 0.75, 1.5, 1], mode="cubic", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 1, 4, 4, 6), scales=[1, 1, 1.5, 0.75, 1.5], mode="cubic", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_filtered_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_18.scenario("linear_complex", X=(1, 2, 3, 4), scales=[1, 1, 2, 3], mode="linear", accuracy="dot").cases(
    model("complex64", "float32", values=["ordinary"]),
    model("complex128", "float32", values=["ordinary"]),
    model("complex64", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_18_linear_complex(backend, case):
    backend.check(case)


RESIZE_19 = Operator(
    "Resize",
    19,
    family="image",
    opsets=(19, 29),
    accuracy="copy",
    inputs={"X": "T1", "roi": "T2", "scales": "float32", "sizes": "int64"},
    outputs={"Y": "T1"},
    reference="resize.resize",
    types=["T1", "T2"],
    optional=["roi", "scales", "sizes"],
    attributes={"antialias": "int", "axes": "ints", "coordinate_transformation_mode": "string", "cubic_coeff_a": "float", "exclude_outside": "int", "extrapolation_value": "float", "keep_aspect_ratio_policy": "string", "mode": "string", "nearest_mode": "string"},
    defaults={"antialias": 0, "coordinate_transformation_mode": "half_pixel", "cubic_coeff_a": -0.75, "exclude_outside": 0, "extrapolation_value": 0.0, "keep_aspect_ratio_policy": "stretch", "mode": "nearest", "nearest_mode": "round_prefer_floor"},
)


@pytest.mark.parametrize("case", RESIZE_19.scenario(X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", values=["ordinary", "specials"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("bfloat16", "float32", values=["ordinary", "specials"]),
    model("int32", "float32", values=["ordinary", "specials"]),
    model("int64", "float32", values=["ordinary", "specials"]),
    model("uint32", "float32", values=["ordinary", "specials"]),
    model("uint64", "float32", values=["ordinary", "specials"]),
    model("int8", "float32", values=["ordinary", "specials"]),
    model("uint8", "float32", values=["ordinary", "specials"]),
    model("int16", "float32", values=["ordinary", "specials"]),
    model("uint16", "float32", values=["ordinary", "specials"]),
    model("bool", "float32", values=["ordinary"]),
    model("complex64", "float32", values=["ordinary", "specials"]),
    model("complex128", "float32", values=["ordinary", "specials"]),
    model("string", "float32", values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary", "specials"]),
    model("float32", "float32", scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", X=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "float32", X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", "float32", constant=["X"], values=["ordinary", "specials"]),
    model("string", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", opset=20, values=["ordinary"]),
    model("float32", "float32", opset=21, values=["ordinary"]),
    model("float32", "float32", opset=22, values=["ordinary"]),
    model("float32", "float32", opset=23, values=["ordinary"]),
    model("float32", "float32", opset=24, values=["ordinary"]),
    model("float32", "float32", opset=25, values=["ordinary"]),
    model("float32", "float32", opset=26, values=["ordinary"]),
    model("float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", opset=29, values=["ordinary"]),
    model("float16", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", spelling="typed_fields", values=["ordinary"]),
    model("float16", "float32", spelling="typed_fields", values=["ordinary"]),
    model("int32", "float32", spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float32", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["invalid"], last_element={"scales": 0.0}, broken_rule="a scale is greater than 0", output_ranks={"Y": 4}),
    model("float32", "float32", scales=[1, 1, 2], runtime=["scales"], values=["invalid"], broken_rule="each axis has a scale or a size", output_ranks={"Y": 4}),
    model("float32", "float32", coordinate_transformation_mode="no_such_value", values=["invalid"], broken_rule="coordinate_transformation_mode is one of the values that the text lists", output_ranks={"Y": 4}),
    model("float32", "float32", keep_aspect_ratio_policy="no_such_value", values=["invalid"], broken_rule="keep_aspect_ratio_policy is one of the values that the text lists", output_ranks={"Y": 4}),
    model("float32", "float32", mode="no_such_value", values=["invalid"], broken_rule="mode is one of the values that the text lists", output_ranks={"Y": 4}),
    model("float32", "float32", nearest_mode="no_such_value", values=["invalid"], broken_rule="nearest_mode is one of the values that the text lists", output_ranks={"Y": 4}),
    model("float32", "float32", without=["scales"], values=["invalid"], broken_rule="one of scales and sizes is given", output_ranks={"Y": 4}),
), ids=str)
def test_resize_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("length_rounds_down", X=(2, 3, 1, 1), scales=[1, 1, 2.75, 3.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", mode="linear", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_length_rounds_down(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("nearest", X=(1, 2, 3, 8), mode="nearest", scales=[1, 1, 4, 0.5]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_nearest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("nearest_corners", X=(1, 2, 4, 7), coordinate_transformation_mode="align_corners", scales=[1, 1, 3.25, 1]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", nearest_mode="round_prefer_ceil", values=["ordinary"]),
    model("float32", "float32", nearest_mode="floor", values=["ordinary"]),
    model("float32", "float32", nearest_mode="ceil", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_nearest_corners(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("nearest_as_exported", X=(1, 2, 5, 7), sizes=[1, 2, 8, 3], coordinate_transformation_mode="asymmetric", nearest_mode="floor").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 15, 67], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 1, 1], values=["ordinary"]),
    model("float32", "float32", runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 8, 2], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 15, 67], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[1, 2, 1, 1], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", scales=[1, 1, 2, 3], runtime=["scales"], values=["invalid"], broken_rule="scales and sizes are not both given", error_clause="One of 'scales' and 'sizes' MUST be specified and it is an error if both are specified.", output_ranks={"Y": 4}),
), ids=str)
def test_resize_19_nearest_as_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("linear_types", X=(2, 2, 3, 8), mode="linear", scales=[1, 1, 2, 0.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_linear_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("linear_integers", X=tensor((1, 2, 3, 4), edges=[0, 16, 48, 96, 112, -32, -128, 176, 240]), mode="linear", scales=[1, 1, 2, 2]).cases(
    model("int32", "float32", values=["edges"], advisory=["ordinary"]),
    model("int8", "float32", values=["edges"], advisory=["ordinary"]),
    model("uint8", "float32", values=["edges"], advisory=["ordinary"]),
    model("int32", "float32", runtime=["scales"], advisory=["ordinary"]),
), ids=str)
def test_resize_19_linear_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("linear_thirds", X=(1, 2, 3, 4), mode="linear", scales=[1, 1, 3, 3], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_linear_thirds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("cubic_integers", X=[[0, 32, 96, 64], [128, 32, 0, 96]], mode="cubic", scales=[1, 0.5], runtime=["X"]).cases(
    model("int32", "float32", values=["ordinary"]),
    model("int32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_cubic_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("linear", X=(1, 2, 4, 8), mode="linear", scales=[1, 1, 1.75, 0.375], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel_symmetric", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_linear(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("cubic_types", X=(2, 2, 4, 8), mode="cubic", scales=[1, 1, 2, 0.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_cubic_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("cubic", X=(1, 2, 4, 8), mode="cubic", scales=[1, 1, 1.75, 0.75], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", cubic_coeff_a=-0.5, exclude_outside=0, values=["ordinary"]),
    model("float32", "float32", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", exclude_outside=0, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", cubic_coeff_a=-0.5, exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", cubic_coeff_a=-1, values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_cubic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("attributes_of_other_modes", X=(1, 2, 4, 8), mode="linear", scales=[1, 1, 1.75, 0.375], accuracy="dot").cases(
    model("float32", "float32", nearest_mode="ceil", cubic_coeff_a=-0.25, extrapolation_value=9, values=["ordinary"]),
    model("float32", "float32", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", nearest_mode="ceil", cubic_coeff_a=-0.25, extrapolation_value=9, runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_attributes_of_other_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("to_one_pixel", X=(1, 2, 5, 6), sizes=[1, 2, 1, 4], accuracy="dot").cases(
    model("float32", "float32", mode="linear", coordinate_transformation_mode="half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="linear", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="cubic", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="nearest", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="linear", coordinate_transformation_mode="align_corners", values=["ordinary"]),
    model("float32", "float32", mode="linear", coordinate_transformation_mode="half_pixel", runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_to_one_pixel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("sizes", X=(2, 3, 5, 7), mode="linear", sizes=[2, 3, 9, 4], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", sizes=[2, 3, 5, 7], values=["ordinary"]),
    model("float32", "float32", runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", sizes=[2, 3, 5, 7], runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("fractional_width", X=(1, 1, 3, 5), mode="linear", scales=[1, 1, 1.5, 0.75], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="half_pixel_symmetric", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_fractional_width(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("symmetric_offset", X=(1, 2, 4, 8), coordinate_transformation_mode="half_pixel_symmetric", nearest_mode="floor", scales=[1, 1, 1.625, 0.5625]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_symmetric_offset(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("symmetric_nearly_whole", X=(1, 2, 3, 7), coordinate_transformation_mode="half_pixel_symmetric", mode="linear", scales=[1, 1, 1, 0.5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_symmetric_nearly_whole(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("crop", X=(1, 2, 5, 7), coordinate_transformation_mode="tf_crop_and_resize", roi=[0, 0, -0.25, 0.125, 1, 1, 0.875, 1.125], sizes=[1, 2, 9, 5], accuracy="dot").cases(
    model("float32", "float32", mode="linear", values=["ordinary"]),
    model("float32", "float32", mode="linear", extrapolation_value=10.5, values=["ordinary"]),
    model("float32", "float32", mode="nearest", extrapolation_value=-7, values=["ordinary"]),
    model("float32", "float32", mode="cubic", extrapolation_value=10.5, values=["ordinary"]),
    model("float32", "float32", mode="linear", runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", mode="linear", roi=[0, 0, -0.25, 0.125, 1, 1, 0.875], runtime=["roi"], values=["invalid"], broken_rule="roi has a start and an end for each axis", output_ranks={"Y": 4}),
    model("float32", "float32", mode="linear", without=["roi"], values=["invalid"], broken_rule="tf_crop_and_resize has a roi", output_ranks={"Y": 4}),
), ids=str)
def test_resize_19_crop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("crop_regions", X=(1, 2, 5, 9), coordinate_transformation_mode="tf_crop_and_resize", mode="linear", accuracy="dot").cases(
    model("float32", "float32", roi=[0, 0, 0.2, 0.3, 1, 1, 0.7, 0.9], sizes=[1, 2, 4, 6], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 1, 0.75, 1, 1, 0, 0.125], sizes=[1, 2, 3, 5], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 1, 1], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 5, 9], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.2, 0.3, 1, 1, 0.7, 0.9], sizes=[1, 2, 4, 6], runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 1, 0.75, 1, 1, 0, 0.125], sizes=[1, 2, 3, 5], runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 1, 1], runtime=["roi", "sizes"], values=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 5, 9], runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_crop_regions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("crop_types", X=(1, 2, 5, 9), coordinate_transformation_mode="tf_crop_and_resize", mode="linear", roi=[0, 0, 0.25, 0.125, 1, 1, 0.875, 0.5], sizes=[1, 2, 3, 5], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_crop_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("crop_volume", X=(1, 2, 3, 4, 5), coordinate_transformation_mode="tf_crop_and_resize", mode="linear", roi=[0, 0, 0.25, 0.125, 0.5, 1, 1, 0.75, 0.875, 1.25], sizes=[1, 2, 2, 3, 3], extrapolation_value=10.5, accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_crop_volume(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("crop_by_scales", X=(1, 1, 4, 8), coordinate_transformation_mode="tf_crop_and_resize", mode="linear", scales=[1, 1, 2, 2], accuracy="dot").cases(
    model("float32", "float32", roi=[0, 0, 0.25, 0.25, 1, 1, 0.75, 0.75], advisory=["ordinary"]),
    model("float32", "float32", roi=[0, 0, 0.25, 0.25, 1, 1, 0.75, 0.75], runtime=["roi", "scales"], advisory=["ordinary"]),
), ids=str)
def test_resize_19_crop_by_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("roi_without_crop", X=(2, 3, 4, 5), roi=[0, 0, 0.25, 0.25, 1, 1, 0.5, 0.75], sizes=[2, 3, 8, 15]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_roi_without_crop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("antialias", X=(1, 2, 8, 12), scales=[1, 1, 2, 3], antialias=1, accuracy="dot").cases(
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], antialias=0, values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], coordinate_transformation_mode="align_corners", values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 2, 0.75], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 2, 1.5], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 0.375, 0.25], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 0.375, 0.25], exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 2, 0.75], coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 2, 1.5], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], antialias=0, runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], exclude_outside=1, runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 0.375, 0.25], coordinate_transformation_mode="align_corners", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 2, 0.75], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="linear", scales=[1, 1, 2, 1.5], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 0.375, 0.25], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 0.375, 0.25], exclude_outside=1, runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 2, 0.75], coordinate_transformation_mode="asymmetric", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", mode="cubic", scales=[1, 1, 2, 1.5], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_antialias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("antialias_of_nearest", X=(1, 2, 8, 12), antialias=1, scales=[1, 1, 0.5, 0.25]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_antialias_of_nearest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("axes_by_scales", X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", axes=[2, 3], scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2], scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", axes=[-1], scales=[2], values=["ordinary"]),
    model("float32", "float32", axes=[1, -4], scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2, 1, 0], scales=[2, 3, 1, 1], values=["ordinary"]),
    model("float32", "float32", axes=[2, 3], scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2], scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", axes=[-1], scales=[2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", axes=[1, -4], scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2, 1, 0], scales=[2, 3, 1, 1], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", axes=[2, 4], scales=[2, 3], values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"Y": 4}),
    model("float32", "float32", axes=[2, 2], scales=[2, 3], values=["invalid"], broken_rule="no axis is repeated", output_ranks={"Y": 4}),
), ids=str)
def test_resize_19_axes_by_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("axes_by_sizes", X=(2, 3, 4, 5), mode="linear", accuracy="dot").cases(
    model("float32", "float32", axes=[2, 3], sizes=[7, 3], values=["ordinary"]),
    model("float32", "float32", axes=[-1, -2], sizes=[7, 3], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2], sizes=[7, 3], coordinate_transformation_mode="tf_crop_and_resize", roi=[0.25, 0.125, 0.75, 0.875], values=["ordinary"]),
    model("float32", "float32", axes=[2, 3], sizes=[7, 3], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", axes=[-1, -2], sizes=[7, 3], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", axes=[3, 2], sizes=[7, 3], coordinate_transformation_mode="tf_crop_and_resize", roi=[0.25, 0.125, 0.75, 0.875], runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_axes_by_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("aspect_ratio", X=(1, 2, 4, 8), mode="linear", accuracy="dot").cases(
    model("float32", "float32", keep_aspect_ratio_policy="stretch", sizes=[1, 2, 3, 10], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", axes=[2, 3], sizes=[3, 10], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", axes=[2, 3], sizes=[3, 10], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", axes=[-1, -2], sizes=[4, 7], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", axes=[3], sizes=[12], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="stretch", sizes=[1, 2, 3, 10], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", axes=[2, 3], sizes=[3, 10], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", axes=[2, 3], sizes=[3, 10], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", axes=[-1, -2], sizes=[4, 7], runtime=["sizes"], values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", axes=[3], sizes=[12], runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_aspect_ratio(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("aspect_ratio_of_all_axes", X=(1, 2, 4), sizes=[3, 4, 9]).cases(
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_smaller", values=["ordinary"]),
    model("float32", "float32", keep_aspect_ratio_policy="not_larger", runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_aspect_ratio_of_all_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("aspect_ratio_rounds_half_up", X=(1, 2, 1, 4), axes=[2, 3], sizes=[7, 10], keep_aspect_ratio_policy="not_larger").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_aspect_ratio_rounds_half_up(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("nearest_ranks", X=(2, 3, 4, 5), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", X=(5,), scales=[3], values=["ordinary"]),
    model("float32", "float32", X=(3, 4), scales=[2, 3], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), scales=[1, 1, 2], values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], values=["ordinary"]),
    model("float32", "float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", "float32", X=(5,), scales=[3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(3, 4), scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 5), scales=[1, 1, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 1, 2, 2, 2), scales=[2, 1, 3, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_nearest_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("filtered_ranks", X=(2, 3, 4, 5), scales=[1, 1, 2, 3], accuracy="dot").cases(
    model("float32", "float32", X=(6,), scales=[1.5], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(4, 6), scales=[0.75, 1.5], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 6), scales=[1, 1, 1.5], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(1, 4, 6, 3), scales=[1, 0.75, 1.5, 1], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 2, 4), scales=[1.5, 2, 2, 0.75], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 4, 6), scales=[1, 1, 2, 0.75, 1.5], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(4, 6), scales=[0.75, 1.5], mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 6), scales=[1, 1, 1.5], mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(1, 4, 6, 3), scales=[1, 0.75, 1.5, 1], mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(1, 1, 4, 4, 6), scales=[1, 1, 1.5, 0.75, 1.5], mode="cubic", values=["ordinary"]),
    model("float32", "float32", X=(6,), scales=[1.5], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(4, 6), scales=[0.75, 1.5], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 6), scales=[1, 1, 1.5], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 4, 6, 3), scales=[1, 0.75, 1.5, 1], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 2, 4), scales=[1.5, 2, 2, 0.75], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 2, 4, 6), scales=[1, 1, 2, 0.75, 1.5], mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(4, 6), scales=[0.75, 1.5], mode="cubic", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(2, 2, 6), scales=[1, 1, 1.5], mode="cubic", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 4, 6, 3), scales=[1, 0.75, 1.5, 1], mode="cubic", runtime=["scales"], values=["ordinary"]),
    model("float32", "float32", X=(1, 1, 4, 4, 6), scales=[1, 1, 1.5, 0.75, 1.5], mode="cubic", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_filtered_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("linear_complex", X=(1, 2, 3, 4), scales=[1, 1, 2, 3], mode="linear", accuracy="dot").cases(
    model("complex64", "float32", values=["ordinary"]),
    model("complex128", "float32", values=["ordinary"]),
    model("complex64", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_linear_complex(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("cubic_complex", X=(1, 2, 4, 8), mode="cubic", scales=[1, 1, 2, 0.5], accuracy="dot").cases(
    model("complex64", "float32", values=["ordinary"]),
    model("complex64", "float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_resize_19_cubic_complex(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("nearest_strings", X=(1, 2, 3, 8), nearest_mode="floor", scales=[1, 1, 4, 0.5]).cases(
    model("string", "float32", values=["specials"]),
    model("string", "float32", runtime=["scales"], values=["specials"]),
), ids=str)
def test_resize_19_nearest_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("crop_of_other_types", X=(1, 2, 5, 7), coordinate_transformation_mode="tf_crop_and_resize", roi=[0, 0, -0.25, 0.125, 1, 1, 0.875, 1.125], sizes=[1, 2, 9, 5], extrapolation_value=-7).cases(
    model("complex64", "float32", values=["ordinary"]),
    model("string", "float32", advisory=["ordinary"]),
    model("complex64", "float32", runtime=["roi", "sizes"], values=["ordinary"]),
), ids=str)
def test_resize_19_crop_of_other_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("real_sizes", X=(2, 3, 4, 5), scales=[1, 1, 2, 3], accuracy="dot").cases(
    model("float32", "float32", X=(9, 67, 5, 6), scales=[1, 1, 2, 2], mode="nearest", values=["ordinary"]),
    model("float32", "float32", X=(9, 67, 5, 6), scales=[1, 1, 2, 2], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(1, 2, 32, 1032), scales=[1, 1, 0.5, 0.5], mode="linear", values=["ordinary"]),
    model("float32", "float32", X=(1, 1, 260, 264), scales=[1, 1, 0.5, 0.25], mode="cubic", values=["ordinary"]),
), ids=str)
def test_resize_19_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("filters_in_threes", X=(1, 2, 4, 8), mode="linear", scales=[1, 1, 1.75, 0.375], accuracy="dot").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", antialias=1, exclude_outside=1, cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", antialias=1, cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", antialias=1, exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", antialias=1, exclude_outside=1, cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", mode="cubic", exclude_outside=1, cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", mode="cubic", antialias=1, values=["ordinary"]),
    model("float32", "float32", mode="cubic", coordinate_transformation_mode="pytorch_half_pixel", values=["ordinary"]),
    model("float32", "float32", mode="cubic", coordinate_transformation_mode="pytorch_half_pixel", antialias=1, exclude_outside=1, cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", mode="cubic", coordinate_transformation_mode="align_corners", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", mode="cubic", coordinate_transformation_mode="align_corners", antialias=1, cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", mode="cubic", coordinate_transformation_mode="asymmetric", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", mode="cubic", coordinate_transformation_mode="asymmetric", antialias=1, cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", antialias=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", antialias=1, values=["ordinary"]),
    model("float32", "float32", cubic_coeff_a=-0.5, values=["ordinary"]),
    model("float32", "float32", exclude_outside=1, values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", exclude_outside=1, cubic_coeff_a=-0.5, values=["ordinary"]),
), ids=str)
def test_resize_19_filters_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RESIZE_19.scenario("nearest_in_threes", X=(1, 2, 4, 8), scales=[1, 1, 2, 3]).cases(
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", nearest_mode="round_prefer_ceil", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", nearest_mode="round_prefer_ceil", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", nearest_mode="floor", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", nearest_mode="floor", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", nearest_mode="ceil", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="pytorch_half_pixel", nearest_mode="ceil", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", nearest_mode="round_prefer_ceil", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", nearest_mode="round_prefer_ceil", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", nearest_mode="floor", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", nearest_mode="floor", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", nearest_mode="ceil", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="align_corners", nearest_mode="ceil", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_ceil", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="round_prefer_ceil", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="floor", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="floor", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="ceil", scales=[1, 1, 4, 2], values=["ordinary"]),
    model("float32", "float32", coordinate_transformation_mode="asymmetric", nearest_mode="ceil", scales=[1, 1, 0.5, 0.25], values=["ordinary"]),
), ids=str)
def test_resize_19_nearest_in_threes(backend, case):
    backend.check(case)


RESIZE_19 = Operator(
    "Resize",
    19,
    family="image",
    opsets=(19, 29),
    accuracy="copy",
    inputs={"X": "T1", "roi": "T2", "scales": "float32", "sizes": "int64"},
    outputs={"Y": "T1"},
    reference="resize.resize",
    types=["T1", "T2"],
    optional=["roi", "scales", "sizes"],
    attributes={"antialias": "int", "axes": "ints", "coordinate_transformation_mode": "string", "cubic_coeff_a": "float", "exclude_outside": "int", "extrapolation_value": "float", "keep_aspect_ratio_policy": "string", "mode": "string", "nearest_mode": "string"},
    defaults={"antialias": 0, "coordinate_transformation_mode": "half_pixel", "cubic_coeff_a": -0.75, "exclude_outside": 0, "extrapolation_value": 0.0, "keep_aspect_ratio_policy": "stretch", "mode": "nearest", "nearest_mode": "round_prefer_floor"},
)


@pytest.mark.parametrize("case", RESIZE_19.scenario("nothing_to_sample", X=(2, 3, 0, 5), sizes=[2, 3, 4, 5]).cases(
    model("float32", "float32", values=["invalid"], broken_rule="an empty tensor has nothing to sample", output_ranks={"Y": 4}),
), ids=str)
def test_resize_19_nothing_to_sample(backend, case):
    backend.check(case)


RESIZE_19 = Operator(
    "Resize",
    19,
    family="image",
    opsets=(19, 29),
    accuracy="copy",
    inputs={"X": "T1", "roi": "T2", "scales": "float32", "sizes": "int64"},
    outputs={"Y": "T1"},
    reference="resize.resize",
    types=["T1", "T2"],
    optional=["roi", "scales", "sizes"],
    attributes={"antialias": "int", "axes": "ints", "coordinate_transformation_mode": "string", "cubic_coeff_a": "float", "exclude_outside": "int", "extrapolation_value": "float", "keep_aspect_ratio_policy": "string", "mode": "string", "nearest_mode": "string"},
    defaults={"antialias": 0, "coordinate_transformation_mode": "half_pixel", "cubic_coeff_a": -0.75, "exclude_outside": 0, "extrapolation_value": 0.0, "keep_aspect_ratio_policy": "stretch", "mode": "nearest", "nearest_mode": "round_prefer_floor"},
)


@pytest.mark.parametrize("case", RESIZE_19.scenario("retired_mode", X=(2, 3, 4, 5), scales=[1, 1, 2, 3], coordinate_transformation_mode="tf_half_pixel_for_nn").cases(
    model("float32", "float32", values=["invalid"], broken_rule="only opset 11 has that mode", output_ranks={"Y": 4}),
), ids=str)
def test_resize_19_retired_mode(backend, case):
    backend.check(case)
