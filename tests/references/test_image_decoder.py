"""ImageDecoder's streams and pictures, checked against Pillow and against the standard's formula."""

import hashlib
import io

import numpy as np
import pytest
from PIL import Image

from opconform.references import image_readers, image_streams, jpeg
from opconform.references.context import OutOfReach, Rejected
from opconform.references.image_decoder import within_limits
from opconform.references.pictures import chroma_steps, noise

STREAMS = image_streams.streams()
DECIDED = [name for name, (_, picture) in STREAMS.items() if picture and not picture.undecided]
YCBCR_TO_RGB = np.array([[1, 1, 1], [0, -0.344136, 1.772], [1.402, -0.714136, 0]])


def with_pillow(name, mode="RGB"):
    return np.array(Image.open(io.BytesIO(STREAMS[name].encoded)).convert(mode))


def check(name, image, pixel_format="RGB"):
    within_limits((image,), (), getattr(image_streams, name)(), pixel_format=pixel_format)


@pytest.fixture
def decode(compute):
    def call(name, **attributes):
        stream = getattr(image_streams, name)()
        return compute("ImageDecoder-20", {"encoded_stream": stream}, {"image": "uint8"}, **attributes)

    return call


def test_the_streams_are_the_same_on_every_machine():
    digest = hashlib.sha256(b"".join(encoded for encoded, _ in STREAMS.values())).hexdigest()
    assert digest[:16] == "766a27e7b8033cc5"


@pytest.mark.parametrize("name", DECIDED)
def test_pillow_finds_the_picture_that_went_in(name):
    picture, got = STREAMS[name].picture, with_pillow(name)
    low, high = picture.limits or (picture.pixels, picture.pixels)
    assert got.shape[:2] == picture.pixels.shape[:2]
    assert np.all((low <= got) & (got <= high))


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("name", [name for name, (_, picture) in STREAMS.items() if picture is None])
def test_a_stream_without_a_picture_gives_an_empty_matrix(decode, name):
    with pytest.raises((OSError, ValueError)):
        with_pillow(name)
    answer = decode(name)
    assert (answer.outputs["image"].array.size, answer.any_empty_shape, answer.gaps) == (0, True, [])


def test_pixel_formats(decode):
    assert np.array_equal(decode("png_colour", pixel_format="BGR").outputs["image"].array, noise(6, 7)[..., ::-1])
    assert np.array_equal(decode("png_grey").outputs["image"].array, noise(6, 7, 1).repeat(3, axis=2))
    grey = decode("png_grey", pixel_format="Grayscale")
    assert np.array_equal(grey.outputs["image"].array, noise(6, 7, 1))
    assert not grey.gaps
    assert decode("png_colour", pixel_format="Grayscale").gaps


@pytest.mark.parametrize(
    "name", ["bmp_width_7", "png_colour", "png_many_chunks", "png_deflate", "ppm_blank_levels", "tiff_colour"]
)
def test_the_readers_agree_with_the_encoders(name):
    assert np.array_equal(image_readers.read(STREAMS[name].encoded).pixels, STREAMS[name].picture.pixels)


@pytest.mark.parametrize("name", ["webp_lossy", "jpeg2000_file", "jpeg_progressive", "png_interlaced", "tiff_lzw"])
def test_the_readers_decline_what_they_cannot_read(name):
    with pytest.raises(OutOfReach):
        image_readers.read(STREAMS[name].encoded)


def upsampled_steps(round_b0, round_b1):
    """The picture of jpeg_steps_422, by the text's formula with the given roundings."""
    source = chroma_steps(24, 96)[:, ::2].astype(float)
    padded = np.pad(source, ((0, 0), (1, 1), (0, 0)), mode="edge")
    b0, b1 = round_b0(padded[:, :-2] / 4 + source * 3 / 4), round_b1(source * 3 / 4 + padded[:, 2:] / 4)
    return np.rint((np.stack([b0, b1], axis=2).reshape(24, 96, 3) - [0, 128, 128]) @ YCBCR_TO_RGB)


def half_down(x):
    return np.ceil(x - 0.5)


def half_up(x):
    return np.floor(x + 0.5)


def test_chroma_is_upsampled_as_the_text_says():
    assert np.array_equal(jpeg.decode(STREAMS["jpeg_steps_422"].encoded).pixels, upsampled_steps(half_down, half_up))


@pytest.mark.parametrize("roundings", [(half_up, half_up), (half_down, half_down), (half_up, half_down)])
def test_the_checker_rejects_another_rounding_of_chroma(roundings):
    with pytest.raises(Rejected, match="past what rounding explains"):
        check("jpeg_steps_422", upsampled_steps(*roundings))


def test_the_checker_rejects_chroma_that_is_only_repeated():
    with pytest.raises(Rejected, match="past what rounding explains"):
        check("jpeg_steps_420", np.rint((chroma_steps(48, 48) - [0, 128, 128]) @ YCBCR_TO_RGB))


@pytest.mark.parametrize("name", [name for name in DECIDED if STREAMS[name].picture.limits])
def test_the_checker_has_teeth(name):
    right = with_pillow(name)
    check(name, right[..., ::-1], "BGR")
    for wrong in (np.zeros_like(right), right * 0.93, right[..., ::-1] if name != "jpeg_grey" else right[::-1]):
        with pytest.raises(Rejected):
            check(name, wrong)


def test_the_grey_of_a_colour_jpeg_is_its_luma_by_either_route():
    stream = STREAMS["jpeg_444"].encoded
    own = Image.open(io.BytesIO(stream))
    own.draft("L", own.size)
    for grey in (own, Image.open(io.BytesIO(stream)).convert("L")):
        check("jpeg_444", np.asarray(grey)[..., None], "Grayscale")
    with pytest.raises(Rejected):
        check("jpeg_444", with_pillow("jpeg_444").mean(axis=-1, keepdims=True), "Grayscale")
