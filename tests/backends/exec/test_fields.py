"""Values in the runner protocol, against the bytes that its page gives and against a runner that shares no code."""

import struct

import numpy as np
import onnx
import pytest
from onnx import helper

from opconform.backends import NotRun, packing
from opconform.backends.builtin._exec.fields import Garbled, Reader, value
from opconform.backends.builtin._exec.files import external_files
from opconform.backends.worker.wire import pack

from support import python_runner

ANY = onnx.TypeProto()
STRINGS = np.array([["", "a\0b"], ["\ufeffé", "日本"]], dtype=object)


def numbers(*each):
    return struct.pack(f"<{len(each)}Q", *each)


def read(data):
    fields = Reader(data)
    found = fields.value()
    fields.end()
    return found


def test_a_value_has_the_bytes_that_the_page_gives():
    sequence = helper.make_sequence_type_proto(helper.make_tensor_type_proto(onnx.TensorProto.INT64, None))
    int4 = helper.tensor_dtype_to_np_dtype(onnx.TensorProto.INT4)
    assert value(np.array([[1, 2], [3, 4]], np.int16).T, ANY) == numbers(1, 5, 2, 2, 2, 8) + b"\1\0\3\0\2\0\4\0"
    assert value(np.array([1, -1, 2], int4), ANY) == numbers(1, 22, 1, 3, 2) + b"\xf1\x02"
    assert value(np.array("é", object), ANY) == numbers(1, 8, 0, 10, 2) + b"\xc3\xa9"
    assert value([], helper.make_optional_type_proto(sequence)) == numbers(2, 7, 0)
    assert value(None, ANY) == numbers(0)


@pytest.mark.parametrize("code", sorted(helper.get_all_tensor_dtypes() - {onnx.TensorProto.STRING}))
def test_every_type_goes_to_a_runner_and_back_bit_for_bit(code):
    dtype = helper.tensor_dtype_to_np_dtype(code)
    for shape in [(), (0, 3), (3, 7)]:
        size, most = int(np.prod(shape)) * dtype.itemsize, 2 if dtype.kind == "b" else 2 ** min(packing.width(dtype), 8)
        array = np.random.default_rng(code).integers(most, size=size, dtype=np.uint8).view(dtype).reshape(shape)
        arrived = python_runner.Body(value(array, ANY)).value()
        assert pack(arrived) == pack(array) == pack(read(python_runner.encoded(arrived)))


@pytest.mark.parametrize("held", [STRINGS, STRINGS[:0], [STRINGS, STRINGS[0]], [], None], ids=repr)
def test_strings_sequences_and_optionals_come_back_unchanged(held):
    assert pack(read(value(held, ANY))) == pack(held)


def test_a_map_is_a_tensor_of_keys_and_one_of_values():
    declared = helper.make_map_type_proto(7, helper.make_tensor_type_proto(7, None))
    assert value({9: np.int64(4)}, declared) == numbers(3, 1, 7, 1, 1, 8, 9, 1, 7, 1, 1, 8, 4)
    assert value({}, declared) == numbers(3, *[1, 7, 1, 0, 0] * 2)
    assert pack(read(value({9: np.int64(4), -1: np.int64(0)}, declared))) == pack({9: np.int64(4), -1: np.int64(0)})


def test_a_string_that_is_not_utf8_equals_no_other():
    assert read(numbers(1, 8, 0, 9, 1) + b"\xff").item() == "\udcff"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (numbers(4), "4 is no kind of value"),
        (numbers(3, 0), "the keys of a map are no tensor"),
        (numbers(3, 1, 7, 1, 1, 8, 5, 1, 7, 1, 0, 0), r"a map has keys of the shape \[1\], and values of \[0\]"),
        (numbers(3, *[1, 7, 1, 2, 16, 5, 5] * 2), "a map has the same key twice"),
        (numbers(1, 99, 0, 0), "99 is no element type"),
        (numbers(1, 1, 2**40), "1099511627776 axes"),
        (numbers(1, 1, 1, 3, 8, 0), r"float32 and shape \[3\] has 8 bytes, and needs 12"),
        (numbers(1, 1, 2, 2**63, 0, 0), "no array can have the shape"),
        (numbers(1, 8, 1, 2**40, 0), "1099511627776 items are announced"),
        (numbers(1, 1, 0, 2**62), "needs 4611686018427387904 bytes"),
        (numbers(2, 0, 2**62), "items are announced"),
        (numbers(2, 0, 1) * 2000, "nested over 8 deep"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_wrong_field_is_named(data, words):
    with pytest.raises(Garbled, match=words):
        read(data)


def test_no_damage_to_a_value_raises_anything_else():
    whole = value([STRINGS, np.zeros((0, 2), np.float32), np.arange(3), None], ANY)
    for size in range(len(whole)):
        with pytest.raises(Garbled):
            read(whole[:size])
    outcomes = set()
    for at in range(len(whole)):
        for byte in (0, 2, 8, 22, 27, 127, 255):
            try:
                outcomes.add(type(read(whole[:at] + bytes([byte]) + whole[at + 1 :])))
            except Garbled:
                outcomes.add(Garbled)
    assert outcomes == {list, Garbled}


@pytest.mark.parametrize("name", ["../secret", "/etc/passwd", "a/../../b", "..\\b", "\\b", "C:\\b", "C:/b", "C:b"])
def test_no_file_outside_a_models_folder_is_sent(name, tmp_path):
    tensor = onnx.TensorProto(data_location=onnx.TensorProto.EXTERNAL)
    tensor.external_data.add(key="location", value=name)
    with pytest.raises(NotRun, match="outside the model's folder"):
        external_files(onnx.ModelProto(graph=onnx.GraphProto(initializer=[tensor])), tmp_path)
