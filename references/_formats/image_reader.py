"""Reading an image that is not one of the suite's own, such as one of ONNX's test vectors."""

import io
from contextlib import suppress

import numpy as np
from PIL import ExifTags, Image, ImageFile

from opconform.references import jpeg
from opconform.references._formats.pictures import Picture
from opconform.references.context import OutOfReach


def read(encoded: bytes) -> Picture:
    """Pillow decodes the lossless formats. JPEG has our own decoder, which also gives the range of right answers."""
    if encoded.startswith(b"\xff\xd8"):
        return jpeg.decode(encoded)
    with suppress(OSError, ValueError), Image.open(io.BytesIO(encoded), formats=("BMP", "PNG", "PPM", "TIFF")) as image:
        if _is_plain_rgb(image):
            return Picture(np.asarray(image))
    raise OutOfReach("the reference decodes only baseline JPEG, and plain RGB in BMP, PNG, PPM and TIFF")


def _is_plain_rgb(image: ImageFile.ImageFile) -> bool:
    """Whether the stream holds its levels as they are, so that Pillow makes no choice that ONNX leaves open.

    Pillow also calls an image RGB when it has scaled the samples, lost some of their bits or turned the picture.
    """
    for tile in image.tile:
        stored_as = tile.args[0] if isinstance(tile.args, tuple) else tile.args
        if tile.codec_name not in ("raw", "zip") or stored_as not in ("RGB", "BGR"):
            return False
    return "transparency" not in image.info and image.getexif().get(ExifTags.Base.Orientation, 1) == 1
