"""Writes references/image_streams.json. Other versions of the codecs write other bytes, and so change those cases."""

import base64
import io
import json

import PIL
from PIL import Image, features

from opconform.references.image_streams import STORE
from opconform.references.pictures import chroma_steps, flat, noise, palette, stripes, waves


def saved(pixels, form, mode=None, **options):
    mode = mode or ("L" if pixels.shape[2] == 1 else "RGB")
    file = io.BytesIO()
    Image.frombytes(mode, pixels.shape[1::-1], pixels.tobytes()).save(file, form, **options)
    return file.getvalue()


def jpeg(pixels, subsampling, **options):
    return saved(pixels, "JPEG", subsampling=subsampling, **{"quality": 80, "optimize": True} | options)


def turned(square):
    """From 4:2:2 to 4:4:0, which Pillow does not write. A square has as many units either way; its blocks move."""
    at = square.index(b"\xff\xc0") + 11
    return square[:at] + b"\x12" + square[at + 1 :]


def made():
    colour = noise(9, 11)
    steps = {"mode": "YCbCr", "quality": 100}
    return {
        "png_deflate": saved(colour, "PNG"),
        "tiff_lzw": saved(colour, "TIFF", compression="tiff_lzw"),
        "tiff_deflate": saved(colour, "TIFF", compression="tiff_adobe_deflate", tiffinfo={317: 2}),  # with a predictor
        "webp_lossless": saved(colour, "WEBP", lossless=True),
        "webp_palette": saved(palette(4)[stripes(5, 11, levels=4)[..., 0]], "WEBP", lossless=True),
        "webp_lossy": saved(flat(9, 11), "WEBP", quality=100),
        "jpeg2000_file": saved(colour, "JPEG2000", mct=1),
        "jpeg2000_codestream": saved(colour, "JPEG2000", no_jp2=True),
        "jpeg2000_tiles": saved(noise(17, 19), "JPEG2000", tile_size=(16, 16), num_resolutions=3),
        "jpeg2000_grey": saved(noise(9, 11, 1), "JPEG2000"),
        "jpeg_grey": jpeg(waves(11, 13, 1), "4:4:4"),
        "jpeg_444": jpeg(waves(11, 13), "4:4:4", optimize=False),
        "jpeg_422": jpeg(waves(11, 21), "4:2:2"),
        "jpeg_440": turned(jpeg(waves(19, 19), "4:2:2")),
        "jpeg_420": jpeg(waves(19, 21), "4:2:0"),
        "jpeg_420_even": jpeg(waves(16, 22), "4:2:0"),
        "jpeg_progressive": jpeg(waves(19, 21), "4:2:0", progressive=True),
        "jpeg_restarts": jpeg(waves(11, 21), "4:4:4", restart_marker_blocks=2),
        "jpeg_one_pixel": jpeg(flat(1, 1), "4:2:0"),
        "jpeg_steps_422": jpeg(chroma_steps(24, 96), "4:2:2", **steps),
        "jpeg_steps_420": jpeg(chroma_steps(48, 48), "4:2:0", **steps),
    }


if __name__ == "__main__":
    codecs = ", ".join(f"{name} {features.version(name)}" for name in ("libjpeg_turbo", "jpg_2000", "libtiff", "webp"))
    note = f"Made by tests/references/store_image_streams.py with Pillow {PIL.__version__} ({codecs}). In base64."
    streams = {name: base64.b64encode(encoded).decode() for name, encoded in made().items()}
    STORE.write_text(json.dumps({"note": note, "streams": streams}, indent=1) + "\n")
