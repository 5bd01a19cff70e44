"""ImageDecoder. The right picture for one of the suite's own streams is known from how that stream was made.

Lossless formats must come back exactly, and a JPEG within the range that jpeg.py derives. Lossy WebP is tried on a flat
colour only.
"""

import numpy as np

from opconform.references._formats import image_reader
from opconform.references._formats.pictures import Picture
from opconform.references.context import Rejected, node, require, several_answers, unspecified
from opconform.references.image_streams import picture_in, streams
from opconform.references.numbers import Array

_LUMA = np.array([299, 587, 114])  # thousandths: JPEG's weights, which advisory cases of other formats show


def _picture(encoded_stream: Array) -> Picture | None:
    encoded = encoded_stream.tobytes()
    name = next((name for name, known in streams().items() if known == encoded), None)
    return picture_in(name) if name else image_reader.read(encoded)


def _in_format(pixels: Array, pixel_format: str) -> Array:
    if pixel_format != "Grayscale":
        return np.broadcast_to(pixels, (*pixels.shape[:2], 3))[..., :: -1 if pixel_format == "BGR" else 1].copy()
    if pixels.shape[2] == 1:
        return pixels
    return np.asarray((pixels @ _LUMA + 500) // 1000, dtype=np.uint8)[..., None]


def decode(encoded_stream: Array, *, pixel_format: str) -> Array:
    require(pixel_format in ("RGB", "BGR", "Grayscale"), "pixel_format is RGB, BGR or Grayscale")
    picture = _picture(encoded_stream) or Picture(np.zeros((0, 0, 3), dtype=np.uint8))
    unspecified(bool(picture.undecided), picture.undecided)
    several_answers(picture.limits is not None, "a lossy format leaves its decoder some freedom in rounding")
    is_colour = picture.pixels.size > 0 and picture.pixels.shape[2] == 3
    unspecified(
        pixel_format == "Grayscale" and is_colour and picture.luma is None,
        "the text gives no formula for the grey level of a colour, and the operator's example is of a JPEG",
    )
    node().shape_from_values = True
    node().any_empty_shape = True  # "an empty matrix" has no stated shape
    return _in_format(picture.pixels, pixel_format)


def within_limits(got: tuple[Array], _expected: tuple[Array], encoded_stream: Array, *, pixel_format: str) -> None:
    """Checks the pixels of a lossy format against its limits. jpeg.py gives the reasons for JPEG's."""
    if (picture := _picture(encoded_stream)) is None:
        return
    (image,) = got
    low, high = (_in_format(limit, pixel_format) for limit in picture.limits or (picture.pixels, picture.pixels))
    if pixel_format == "Grayscale" and picture.luma is not None:
        # The example weighs the decoded colours. libjpeg returns the stream's own grey, which differs where they clip.
        low, high = np.minimum(low, picture.luma[0]), np.maximum(high, picture.luma[1])
    outside = np.argwhere((image < low) | (image > high)).tolist()
    if outside:
        at = tuple(outside[0])
        first = f"at {list(at)}, {image[at]} is not in [{low[at]}, {high[at]}]"
        raise Rejected(f"{len(outside)} of {image.size} levels are past what rounding explains: {first}")
