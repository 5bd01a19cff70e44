"""The encoded images that ImageDecoder's cases feed, each with the picture that it holds.

`image_streams.NAME()` gives a stream as a tensor, for a spec's `made_by`. The bytes are stored in
_formats/image_streams.json, so that a case does not change with the version of a codec. The right picture is the
formula that was encoded, and not what some decoder makes of it: a backend may use that same decoder.

To add a stream, encode one of the formulas, store it in base64 under a new name, and list that name here. The tests
check with Pillow that each stream holds its picture.
"""

import base64
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from opconform.references import jpeg
from opconform.references._formats.pictures import Picture, flat, indexed, noise, stripes
from opconform.references.numbers import Array

_DEEP = "the text does not say how samples of 16 bits become uint8"
_SCALE = "the text does not say whether samples are scaled from their stated maximum to 255"
_ALPHA = "the text does not say whether alpha is dropped or blended"
_DAMAGED = "the text does not say how much damage a decoder may overlook"
# A flat colour at the best quality loses a level each of Y, U and V. Blue, the worst, is 1.164 Y + 2.018 U, rounded.
_FLAT_WEBP_SLACK = 4

_COLOUR, _GREY, _BITS, _FLAT = noise(6, 7), noise(6, 7, 1), noise(5, 11, 1, levels=2), flat(9, 11)

# Each key names the streams that hold its picture. None is for bytes that hold no picture at all.
_CONTENTS: dict[str, Picture | None] = {
    "bmp_top_down bmp_32_bits ppm_text ppm_binary ppm_comments": Picture(_COLOUR),
    "png_colour png_many_chunks png_opaque tiff_colour tiff_big_endian tiff_strips tiff_planar": Picture(_COLOUR),
    "png_grey png_grey_opaque pgm_text pgm_binary tiff_grey": Picture(_GREY),
    "png_interlaced png_deflate tiff_lzw tiff_deflate": Picture(noise(9, 11)),
    "webp_lossless jpeg2000_file jpeg2000_codestream": Picture(noise(9, 11)),
    "jpeg2000_grey": Picture(noise(9, 11, 1)),
    "tiff_tiles jpeg2000_tiles": Picture(noise(17, 19)),
    **{f"bmp_width_{width}": Picture(noise(3, width)) for width in (1, 2, 7, 8)},  # each amount of padding
    "png_one_pixel": Picture(_COLOUR[1:2, 1:2]),
    "png_wide": Picture(noise(1, 301)),
    "png_three_rows": Picture(noise(3, 3)),
    "png_grey_1 tiff_bilevel": Picture(255 * _BITS),
    "pbm_text pbm_binary": Picture(255 - 255 * _BITS),
    "png_grey_2": Picture(85 * noise(5, 11, 1, levels=4)),
    "png_grey_4": Picture(17 * noise(5, 11, 1, levels=16)),
    "tiff_white_is_zero": Picture(255 - _GREY),
    "tiff_pack_bits": Picture(stripes(5, 11)),
    "bmp_palette_1": Picture(indexed(1)),
    "png_palette_2 webp_palette": Picture(indexed(2)),
    "bmp_palette_4 tiff_palette": Picture(indexed(4)),
    "bmp_palette_8 bmp_run_lengths png_palette_8": Picture(indexed(8)),
    # Its samples look like whitespace and a comment, though only one blank after the header is not a sample.
    "ppm_blank_levels": Picture(np.resize(np.frombuffer(b"\n \t#\r7 ", dtype=np.uint8), (2, 3, 3))),
    "webp_lossy": Picture(_FLAT, (_FLAT - _FLAT_WEBP_SLACK, _FLAT + _FLAT_WEBP_SLACK)),
    "png_translucent": Picture(_COLOUR, undecided=_ALPHA),
    "png_16_bits ppm_16_bits": Picture(_COLOUR, undecided=_DEEP),
    "png_grey_16_bits": Picture(_GREY, undecided=_DEEP),
    "ppm_maximum_15": Picture(_COLOUR % 16 * 17, undecided=_SCALE),
    "png_cut_in_data jpeg_cut_in_data": Picture(np.zeros((0, 0, 3), dtype=np.uint8), undecided=_DAMAGED),
    "nothing no_image png_signature_alone png_without_width ppm_without_size": None,
    "bmp_cut_in_header tiff_cut_in_header jpeg_cut_in_header jpeg2000_cut_in_header webp_cut_in_header": None,
}
_PICTURES = {name: picture for names, picture in _CONTENTS.items() for name in names.split()}


@cache
def streams() -> dict[str, bytes]:
    """The bytes of each stream, by its name."""
    stored = json.loads((Path(__file__).parent / "_formats" / "image_streams.json").read_bytes())
    return {name: base64.b64decode(text) for name, text in stored["streams"].items()}


@cache
def picture_in(name: str) -> Picture | None:
    """The picture that a stream holds, if any. That of an intact JPEG follows from its coefficients."""
    if name in _PICTURES:
        return _PICTURES[name]
    # The progressive stream holds the same coefficients as the baseline one.
    return jpeg.decode(streams()["jpeg_420" if name == "jpeg_progressive" else name])


def __getattr__(name: str) -> Callable[[], Array]:
    if name.startswith("_") or name not in streams():
        raise AttributeError(name)
    return lambda: np.frombuffer(streams()[name], dtype=np.uint8)
