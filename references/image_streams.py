"""The streams that ImageDecoder's cases feed, each with the picture that went into it.

`image_streams.NAME()` is a stream as a tensor, for a spec's `made_by`. Those that need a compressor are stored in
image_streams.json, which tests/references/store_image_streams.py writes from the same formulas.
"""

import base64
import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from opconform.references import jpeg
from opconform.references.image_encoders import PNG_SIGNATURE, bmp, png, pnm, tiff
from opconform.references.numbers import Array
from opconform.references.pictures import Picture, flat, noise, palette, stripes

STORE = Path(__file__).with_suffix(".json")

_DEEP = "the text does not say how samples of 16 bits become uint8"
_SCALE = "the text does not say whether samples are scaled from their stated maximum to 255"
_ALPHA = "the text does not say whether alpha is dropped or blended"
_DAMAGED = "the text does not say how much damage a decoder may overlook"
# A flat colour at the best quality loses a level each of Y, U and V. Blue, the worst, is 1.164 Y + 2.018 U, rounded.
_FLAT_WEBP_SLACK = 4


class Stream(NamedTuple):
    encoded: bytes
    picture: Picture | None  # None if it holds none


Made = Iterator[tuple[str, bytes, Array | Picture | None]]

_COLOUR, _GREY, _BITS = noise(6, 7), noise(6, 7, 1), noise(5, 11, 1, levels=2)


def _with_alpha(pixels: Array, alpha: Array | int) -> Array:
    return np.dstack([pixels, np.broadcast_to(alpha, (*pixels.shape[:2], 1))]).astype(np.uint8)


def _indexed(depth: int) -> tuple[Array, Array, Array]:
    """Indices, their palette, and the colours that they stand for."""
    indices, colours = stripes(5, 11, levels=2**depth), palette(2**depth)
    return indices, colours, colours[indices[..., 0]]


def _bmp() -> Made:
    for width in (1, 2, 7, 8):  # each amount of padding
        yield f"bmp_width_{width}", bmp(noise(3, width)), noise(3, width)
    yield "bmp_top_down", bmp(_COLOUR, top_down=True), _COLOUR
    yield "bmp_32_bits", bmp(_COLOUR, depth=32), _COLOUR
    for depth in (1, 4, 8):
        indices, colours, pixels = _indexed(depth)
        yield f"bmp_palette_{depth}", bmp(indices, depth=depth, palette=colours), pixels
    yield "bmp_run_lengths", bmp(indices, depth=8, palette=colours, run_lengths=True), pixels


def _png() -> Made:
    yield "png_colour", png(_COLOUR), _COLOUR
    yield "png_grey", png(_GREY), _GREY
    yield "png_one_pixel", png(_COLOUR[1:2, 1:2]), _COLOUR[1:2, 1:2]
    yield "png_wide", png(noise(1, 301)), noise(1, 301)
    yield "png_three_rows", png(noise(3, 3)), noise(3, 3)
    yield "png_interlaced", png(noise(9, 11), interlaced=True), noise(9, 11)
    yield "png_many_chunks", png(_COLOUR, chunk_size=13), _COLOUR
    yield "png_opaque", png(_with_alpha(_COLOUR, 255)), _COLOUR
    yield "png_grey_opaque", png(_with_alpha(_GREY, 255)), _GREY
    yield "png_translucent", png(_with_alpha(_COLOUR, _GREY)), Picture(_COLOUR, undecided=_ALPHA)
    yield "png_16_bits", png(_COLOUR.astype(np.uint16) * 257, depth=16), Picture(_COLOUR, undecided=_DEEP)
    yield "png_grey_16_bits", png(_GREY.astype(np.uint16) * 257, depth=16), Picture(_GREY, undecided=_DEEP)
    for depth in (1, 2, 4):
        levels = noise(5, 11, 1, levels=2**depth)
        yield f"png_grey_{depth}", png(levels, depth=depth), levels * (255 // (2**depth - 1))
    for depth in (2, 8):
        indices, colours, pixels = _indexed(depth)
        yield f"png_palette_{depth}", png(indices, depth=depth, palette=colours), pixels


def _pnm() -> Made:
    for name, kind, samples, pixels in (
        ("pbm", 1, _BITS, 255 - 255 * _BITS),
        ("pgm", 2, _GREY, _GREY),
        ("ppm", 3, _COLOUR, _COLOUR),
    ):
        yield f"{name}_text", pnm(samples, kind), pixels
        yield f"{name}_binary", pnm(samples, kind + 3), pixels
    yield "ppm_comments", pnm(_COLOUR, 6, separator="\n# 1 2\n\t "), _COLOUR
    blanks = np.resize(np.frombuffer(b"\n \t#\r7 ", dtype=np.uint8), (2, 3, 3))
    yield "ppm_blank_levels", pnm(blanks, 6), blanks  # only one blank after the header is not a sample
    yield "ppm_maximum_15", pnm(_COLOUR % 16, 6, maximum=15), Picture(_COLOUR % 16 * 17, undecided=_SCALE)
    yield "ppm_16_bits", pnm(_COLOUR.astype(np.uint16) * 257, 6, maximum=65535), Picture(_COLOUR, undecided=_DEEP)


def _tiff() -> Made:
    yield "tiff_colour", tiff(_COLOUR), _COLOUR
    yield "tiff_big_endian", tiff(_COLOUR, order=">"), _COLOUR
    yield "tiff_strips", tiff(_COLOUR, strip_rows=4), _COLOUR
    yield "tiff_tiles", tiff(noise(17, 19), tile=16), noise(17, 19)
    yield "tiff_planar", tiff(_COLOUR, planar=True), _COLOUR
    yield "tiff_grey", tiff(_GREY), _GREY
    yield "tiff_white_is_zero", tiff(_GREY, white_is_zero=True), 255 - _GREY
    yield "tiff_bilevel", tiff(_BITS, depth=1), 255 * _BITS
    yield "tiff_pack_bits", tiff(stripes(5, 11), pack_bits=True), stripes(5, 11)
    indices, colours, pixels = _indexed(4)
    yield "tiff_palette", tiff(indices, depth=4, palette=colours), pixels


def _compressed(stored: dict[str, bytes]) -> Made:
    for name in ("png_deflate", "tiff_lzw", "tiff_deflate", "webp_lossless", "jpeg2000_file", "jpeg2000_codestream"):
        yield name, stored[name], noise(9, 11)
    yield "jpeg2000_tiles", stored["jpeg2000_tiles"], noise(17, 19)
    yield "jpeg2000_grey", stored["jpeg2000_grey"], noise(9, 11, 1)
    yield "webp_palette", stored["webp_palette"], _indexed(2)[2]
    colour = flat(9, 11)
    yield "webp_lossy", stored["webp_lossy"], Picture(colour, (colour - _FLAT_WEBP_SLACK, colour + _FLAT_WEBP_SLACK))
    for name, encoded in stored.items():
        if name.startswith("jpeg_"):  # the progressive stream holds the same coefficients as the baseline one
            yield name, encoded, jpeg.decode(stored["jpeg_420"] if name == "jpeg_progressive" else encoded)


def _corrupt(stored: dict[str, bytes]) -> Made:
    yield "nothing", b"", None
    yield "no_image", b"These bytes are in none of the formats.", None
    yield "png_signature_alone", PNG_SIGNATURE, None
    yield "png_without_width", png(_COLOUR)[:16] + bytes(4) + png(_COLOUR)[20:], None
    yield "ppm_without_size", b"P6\nwide high\n255\n" + _COLOUR.tobytes(), None
    for name, encoded in (
        ("bmp", bmp(_COLOUR)),
        ("tiff", tiff(_COLOUR)),
        ("jpeg", stored["jpeg_444"]),
        ("jpeg2000", stored["jpeg2000_file"]),
        ("webp", stored["webp_lossless"]),
    ):
        yield f"{name}_cut_in_header", encoded[:16], None
    no_pixels = Picture(np.zeros((0, 0, 3), dtype=np.uint8), undecided=_DAMAGED)
    yield "png_cut_in_data", png(_COLOUR)[:-60], no_pixels
    yield "jpeg_cut_in_data", stored["jpeg_444"][:-60], no_pixels


@cache
def streams() -> dict[str, Stream]:
    stored = {name: base64.b64decode(text) for name, text in json.loads(STORE.read_text())["streams"].items()}
    return {
        name: Stream(encoded, Picture(held) if isinstance(held, np.ndarray) else held)
        for made in (_bmp(), _png(), _pnm(), _tiff(), _compressed(stored), _corrupt(stored))
        for name, encoded, held in made
    }


def __getattr__(name: str) -> Callable[[], Array]:
    if name.startswith("_") or name not in streams():
        raise AttributeError(name)
    return lambda: np.frombuffer(streams()[name].encoded, dtype=np.uint8)
