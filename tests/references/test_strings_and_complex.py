"""Operators that move data, on the types that lack a zero, an order or an average."""

import ml_dtypes
import numpy as np
import pytest

from opconform.references import Invalid


def text(values):
    return np.array(values, dtype=object)


def c64(values):
    return np.array(values, dtype=np.complex64)


def f32(values):
    return np.array(values, dtype=np.float32)


def decided(answer):
    """The first output."""
    assert not answer.unspecified
    return next(iter(answer.outputs.values())).array.tolist()


def test_constant_of_strings(compute):
    assert decided(compute("Constant-12", {}, {"output": "string"}, value_string="")) == ""
    assert decided(compute("Constant-12", {}, {"output": "string"}, value_strings=["a", "bc"])) == ["a", "bc"]
    with pytest.raises(Invalid):
        compute("Constant-12", {}, {"output": "float32"}, value_string="1")


@pytest.mark.parametrize("held", [None, []])
def test_identity_tells_an_empty_optional_from_an_empty_sequence(compute, held):
    kind = "optional(seq(float32))"
    assert compute("Identity-16", {"input": held}, {"output": kind}, {"input": kind}).assemble() == {"output": held}


def test_strings_are_padded_with_the_empty_one(compute):
    assert decided(compute("Pad-13", {"data": text(["a"]), "pads": [1, 2]}, {"output": "string"})) == ["", "a", "", ""]
    centred = compute("CenterCropPad-18", {"input_data": text(["a"]), "shape": [3]}, {"output_data": "string"})
    assert decided(centred) == ["", "a", ""]


@pytest.mark.parametrize(
    ("pads", "mode", "constant", "expected"),
    [
        ([1, 0], "constant", None, None),
        ([1, 0], "constant", 8, [8, 2, 4]),
        ([1, 0], "edge", None, [2, 2, 4]),
        ([-1, 0], "constant", None, [4]),
    ],
)
def test_a_type_without_a_zero_has_no_default_constant(compute, pads, mode, constant, expected):
    inputs = {"data": np.array([2, 4], dtype=ml_dtypes.float8_e8m0fnu), "pads": pads}
    inputs |= {"constant_value": np.array(constant, dtype=ml_dtypes.float8_e8m0fnu)} if constant else {}
    answer = compute("Pad-24", inputs, {"output": "float8e8m0"}, mode=mode)
    assert (None if answer.unspecified else decided(answer)) == expected


def test_trilu_of_strings_is_decided_only_if_all_are_retained(compute):
    x = text([["a", "b"], ["c", "d"]])
    assert decided(compute("Trilu-14", {"input": x, "k": -1}, {"output": "string"})) == x.tolist()
    assert compute("Trilu-14", {"input": x}, {"output": "string"}).unspecified


def test_non_zero(compute):
    assert decided(compute("NonZero-13", {"X": c64([0, 1j, complex(-0.0, -0.0), 2])}, {"Y": "int64"})) == [[1, 3]]
    assert decided(compute("NonZero-13", {"X": text(["a", "10"])}, {"Y": "int64"})) == [[0, 1]]
    assert all(compute("NonZero-13", {"X": text([zero])}, {"Y": "int64"}).unspecified for zero in ("", " ", "0"))


@pytest.mark.parametrize(
    ("x", "dtype", "ascending", "expected"),
    [
        (text(["b", "ab", "a", "b"]), "string", 1, ["a", "ab", "b"]),
        (text(["a", "B"]), "string", 1, None),
        (text(["a", "B", "A", "a"]), "string", 0, ["a", "B", "A"]),
        (c64([1 + 2j, 1 - 2j, 1 + 2j]), "complex64", 0, [1 + 2j, 1 - 2j]),
        (c64([1, -2]), "complex64", 1, None),
    ],
)
def test_unique_sorts_only_what_has_one_order(compute, x, dtype, ascending, expected):
    answer = compute("Unique-11", {"X": x}, {"Y": dtype}, sorted=ascending)
    assert (None if answer.unspecified else decided(answer)) == expected


@pytest.fixture
def scatter(compute):
    def call(data, updates, dtype, reduction):
        inputs = {"data": data, "indices": [0] * len(updates), "updates": updates}
        return compute("ScatterElements-29", inputs, {"output": dtype}, reduction=reduction)

    return call


def test_complex_sums_and_products(scatter):
    data, updates = c64([1 + 2j, 5j]), c64([3 - 1j, 1j])
    assert decided(scatter(data, updates, "complex64", "add")) == [4 + 2j, 5j]
    assert decided(scatter(data, updates, "complex64", "mul")) == [-5 + 5j, 5j]
    assert decided(scatter(c64([complex(1, np.inf)]), c64([2]), "complex64", "add")) == [complex(3, np.inf)]
    assert scatter(c64([np.inf]), c64([2]), "complex64", "mul").unspecified


def test_a_part_of_a_product_that_cancels_is_bounded_by_the_modulus(scatter):
    answer = scatter(c64([3 + 4j]), c64([4 + 3j]), "complex64", "mul")
    assert decided(answer) == [25j]
    assert answer.outputs["output"].in_parts().error.item() == pytest.approx(25 * 5**0.5 * 2.0**-24)


def test_reductions_without_a_meaning(scatter):
    assert scatter(c64([1]), c64([1j]), "complex64", "max").unspecified
    assert all(scatter(text(["a"]), text(["b"]), "string", each).unspecified for each in ("add", "mul", "max", "min"))
    for data, dtype in ((c64([1]), "complex64"), (text(["a"]), "string")):
        with pytest.raises(Invalid):
            scatter(data, data, dtype, "mean")


def test_interpolation_keeps_imaginary_parts(compute):
    inputs = {"X": c64([4j, 8 - 4j]), "scales": f32([2])}
    assert decided(compute("Resize-19", inputs, {"Y": "complex64"}, mode="linear")) == [4j, 2 + 2j, 6 - 2j, 8 - 4j]
    inputs = {"X": c64([[[4j, 8 - 4j]]]), "grid": f32([[[-0.5]]])}
    assert decided(compute("GridSample-20", inputs, {"Y": "complex64"}, align_corners=1)) == [[[2 + 2j]]]


def test_strings_are_resized_only_by_nearest(compute):
    inputs = {"X": text(["1", "3"]), "scales": f32([2])}
    assert decided(compute("Resize-19", inputs, {"Y": "string"})) == ["1", "1", "3", "3"]
    with pytest.raises(Invalid):
        compute("Resize-19", inputs, {"Y": "string"}, mode="linear")


def test_no_string_is_named_for_what_lies_outside_an_image(compute):
    inputs = {"X": text([[["a", "b"]]]), "grid": f32([[[-0.5], [5]]])}
    sampled = compute("GridSample-20", inputs, {"Y": "string"}, mode="nearest", padding_mode="border")
    assert decided(sampled) == [[["a", "b"]]]
    assert compute("GridSample-20", inputs, {"Y": "string"}, mode="nearest").unspecified


def test_col2im_adds_complex_numbers_and_only_places_strings(compute):
    def fold(columns, dtype, width, stride):
        inputs = {"input": columns, "image_shape": [1, width], "block_shape": [1, 2]}
        return compute("Col2Im-18", inputs, {"output": dtype}, strides=[1, stride])

    assert decided(fold(c64([[[1, 2j], [3, 4j]]]), "complex64", 3, 1)) == [[[[1, 3 + 2j, 4j]]]]
    words = text([[["a", "c"], ["b", "d"]]])
    assert decided(fold(words, "string", 4, 2)) == [[[["a", "b", "c", "d"]]]]
    assert fold(words, "string", 3, 1).unspecified
    assert fold(words, "string", 5, 3).unspecified
