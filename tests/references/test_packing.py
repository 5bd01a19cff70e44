import struct

import numpy as np
import pytest

from opconform.references import Invalid

TERNARY = {"radix": 3, "group_size": 5}


@pytest.mark.parametrize(
    ("codes", "words", "storage", "attributes"),
    [
        ([0, 1, 2, 3, 4, 5, 6, 7], [136, 198, 250], "uint8", {"bits": 3}),
        ([[1, 2, 3], [31, 0, 16]], [[65, 12], [31, 64]], "uint8", {"bits": 5}),
        ([1, 2, 3], [3137], "uint32", {"bits": 5}),
        ([0, 1, 2, 0, 1], [102], "uint8", TERNARY),
        ([1, 2], [7], "uint8", TERNARY),
        ([233] * 8, list((234**8 - 1).to_bytes(8, "little")), "uint8", {"radix": 234, "group_size": 8}),
    ],
)
def test_codes_and_their_words(compute, codes, words, storage, attributes):
    codes, output_type = np.array(codes, np.uint8), {"uint8": 2, "uint32": 12}[storage]
    packed = compute("Pack-29", {"X": codes}, {"Y": storage}, output_type=output_type, **attributes)
    assert packed.outputs["Y"].array.tolist() == words
    inputs = {"X": np.array(words, storage), "count": codes.shape[-1]}
    assert compute("Unpack-29", inputs, {"Y": "uint8"}, **attributes).outputs["Y"].array.tolist() == codes.tolist()


def test_padding_bits_are_ignored(compute):
    answer = compute("Unpack-29", {"X": np.array([255], np.uint8), "count": 2}, {"Y": "uint8"}, bits=3)
    assert answer.outputs["Y"].array.tolist() == [7, 7]


def test_an_index_past_the_last_group_is_invalid(compute):
    with pytest.raises(Invalid, match="index"):
        compute("Unpack-29", {"X": np.array([243], np.uint8), "count": 5}, {"Y": "uint8"}, **TERNARY)


def decoded(compute, name, payload, elements):
    inputs = {"x": np.frombuffer(payload, np.uint8)}
    answer = compute("DequantizePacked-29", inputs, {"y": "float32"}, format=f"gguf:{name}", shape=[elements])
    return answer.outputs["y"].array


def test_low_nibbles_come_first_and_a_zero_has_the_sign_of_its_scale(compute):
    y = decoded(compute, "q4_0", struct.pack("<e", -2) + bytes([0x83] * 16), 32)
    assert y.tolist() == [10] * 16 + [0] * 16
    assert np.signbit(y[16:]).all()


@pytest.mark.parametrize("exponent", [0, 1, 127, 255])
def test_every_mxfp4_exponent_is_a_finite_scale(compute, exponent):
    assert decoded(compute, "mxfp4", bytes([exponent] + [0x11] * 16), 32).tolist() == [2.0 ** (exponent - 128)] * 32


def test_nvfp4_scales(compute):
    y = decoded(compute, "nvfp4", bytes([0x7F, 0xFF, 0x38, 0x03] + [0x22] * 32), 64)
    assert y[::16].tolist() == [0, 480, 1, 3 / 512]


def test_the_eighth_sign_is_the_parity_of_seven(compute):
    group = bytes([0, 1, 0, 0]) + struct.pack("<I", 0b0000001 | 0b0000011 << 7)
    y = decoded(compute, "iq2_xxs", struct.pack("<e", 8) + group * 8, 256)
    assert y[:16].tolist() == [-8, 8, 8, 8, 8, 8, 8, -8, -43, -8, 8, 8, 8, 8, 8, 8]
