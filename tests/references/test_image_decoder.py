"""ImageDecoder's streams and pictures, checked against Pillow and against the standard's formula."""

import hashlib
import io

import numpy as np
import pytest
from PIL import Image

from opconform.references import image_streams, jpeg
from opconform.references._formats import image_reader
from opconform.references._formats.pictures import noise
from opconform.references.context import OutOfReach, Rejected
from opconform.references.image_decoder import within_limits

STREAMS = image_streams.streams()
PICTURES = {name: image_streams.picture_in(name) for name in STREAMS}
DECIDED = [name for name, picture in PICTURES.items() if picture and not picture.undecided]
YCBCR_TO_RGB = np.array([[1, 1, 1], [0, -0.344136, 1.772], [1.402, -0.714136, 0]])


def with_pillow(name, mode="RGB"):
    return np.array(Image.open(io.BytesIO(STREAMS[name])).convert(mode))


def check(name, image, pixel_format="RGB"):
    within_limits((image,), (), getattr(image_streams, name)(), pixel_format=pixel_format)


@pytest.fixture
def decode(compute):
    def call(name, **attributes):
        stream = getattr(image_streams, name)()
        return compute("ImageDecoder-20", {"encoded_stream": stream}, {"image": "uint8"}, **attributes)

    return call


def test_the_streams_are_the_same_on_every_machine():
    digest = hashlib.sha256(b"".join(STREAMS.values())).hexdigest()
    assert digest[:16] == "766a27e7b8033cc5"


@pytest.mark.parametrize("name", DECIDED)
def test_pillow_finds_the_picture_that_went_in(name):
    picture, got = PICTURES[name], with_pillow(name)
    low, high = picture.limits or (picture.pixels, picture.pixels)
    assert got.shape[:2] == picture.pixels.shape[:2]
    assert np.all((low <= got) & (got <= high))


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("name", [name for name, picture in PICTURES.items() if picture is None])
def test_a_stream_without_a_picture_gives_an_empty_matrix(decode, name):
    with pytest.raises((OSError, ValueError)):
        with_pillow(name)
    answer = decode(name)
    assert (answer.outputs["image"].array.size, answer.any_empty_shape, answer.unspecified) == (0, True, [])


def test_a_lossy_stream_needs_the_checker(decode):
    assert [each.checkable for each in decode("jpeg_444").unspecified] == [True]


def test_pixel_formats(decode):
    assert np.array_equal(decode("png_colour", pixel_format="BGR").outputs["image"].array, noise(6, 7)[..., ::-1])
    assert np.array_equal(decode("png_grey").outputs["image"].array, noise(6, 7, 1).repeat(3, axis=2))
    grey = decode("png_grey", pixel_format="Grayscale")
    assert np.array_equal(grey.outputs["image"].array, noise(6, 7, 1))
    assert not grey.unspecified
    assert decode("png_colour", pixel_format="Grayscale").unspecified


@pytest.mark.parametrize(
    "name", ["bmp_width_7", "png_colour", "png_many_chunks", "png_interlaced", "ppm_blank_levels", "tiff_colour"]
)
def test_the_reader_of_foreign_streams_finds_a_plain_picture(name):
    assert np.array_equal(image_reader.read(STREAMS[name]).pixels, PICTURES[name].pixels)


@pytest.mark.parametrize(
    "name",
    [
        *("webp_lossy", "jpeg2000_file", "jpeg_progressive", "no_image", "ppm_without_size", "png_cut_in_data"),
        *("png_16_bits", "ppm_16_bits", "ppm_maximum_15", "png_translucent"),
    ],
)
def test_the_reader_declines_what_is_lossy_damaged_or_left_open(name):
    with pytest.raises(OutOfReach):
        image_reader.read(STREAMS[name])


@pytest.mark.parametrize(
    ("form", "options"),
    [("TIFF", {"compression": "jpeg"}), ("TIFF", {"tiffinfo": {274: 3}}), ("PNG", {"transparency": (0, 0, 0)})],
)
def test_the_reader_declines_a_lossy_turned_or_keyed_picture_that_pillow_calls_rgb(form, options):
    Image.fromarray(noise(6, 7)).save(file := io.BytesIO(), form, **options)
    with pytest.raises(OutOfReach):
        image_reader.read(file.getvalue())


@pytest.mark.parametrize(
    ("name", "feature", "value"),
    [
        ("png_interlaced", lambda image: image.info["interlace"], 1),
        ("png_palette_2", lambda image: image.tile[0].args, "P;2"),
        ("png_grey_4", lambda image: image.tile[0].args, "L;4"),
        ("png_16_bits", lambda image: image.tile[0].args, "RGB;16B"),
        ("bmp_top_down", lambda image: image.tile[0].args[-1], 1),
        ("bmp_run_lengths", lambda image: image.tile[0].codec_name, "bmp_rle"),
        ("tiff_big_endian", lambda image: image.tag_v2.prefix, b"MM"),
        ("tiff_strips", lambda image: len(image.tile), 2),
        ("tiff_tiles", lambda image: len(image.tile), 4),
        ("tiff_planar", lambda image: [tile.args[0] for tile in image.tile], ["R", "G", "B"]),
        ("tiff_pack_bits", lambda image: image.info["compression"], "packbits"),
        ("tiff_lzw", lambda image: image.info["compression"], "tiff_lzw"),
        ("jpeg_progressive", lambda image: image.info["progressive"], 1),
    ],
)
def test_a_stream_has_the_feature_that_it_is_named_for(name, feature, value):
    assert feature(Image.open(io.BytesIO(STREAMS[name]))) == value


def chroma_steps(height, width):
    """YCbCr in flat squares of 16. Neighbours' chroma differs by 2 modulo 4, so upsampling it meets halves."""
    y, x = np.indices((height, width)) // 16
    blue, red = 96 + (22 * x + 38 * y) % 68, 160 - (30 * x + 18 * y) % 64
    return np.stack([np.full_like(x, 128), blue, red], axis=-1).astype(np.uint8)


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
    assert np.array_equal(jpeg.decode(STREAMS["jpeg_steps_422"]).pixels, upsampled_steps(half_down, half_up))


@pytest.mark.parametrize("roundings", [(half_up, half_up), (half_down, half_down), (half_up, half_down)])
def test_the_checker_rejects_another_rounding_of_chroma(roundings):
    with pytest.raises(Rejected, match="past what rounding explains"):
        check("jpeg_steps_422", upsampled_steps(*roundings))


def test_the_checker_rejects_chroma_that_is_only_repeated():
    with pytest.raises(Rejected, match="past what rounding explains"):
        check("jpeg_steps_420", np.rint((chroma_steps(48, 48) - [0, 128, 128]) @ YCBCR_TO_RGB))


@pytest.mark.parametrize("name", [name for name in DECIDED if PICTURES[name].limits])
def test_the_checker_has_teeth(name):
    right = with_pillow(name)
    check(name, right[..., ::-1], "BGR")
    for wrong in (np.zeros_like(right), right * 0.93, right[..., ::-1] if name != "jpeg_grey" else right[::-1]):
        with pytest.raises(Rejected):
            check(name, wrong)


def test_the_grey_of_a_colour_jpeg_is_its_luma_by_either_route():
    stream = STREAMS["jpeg_444"]
    own = Image.open(io.BytesIO(stream))
    own.draft("L", own.size)
    for grey in (own, Image.open(io.BytesIO(stream)).convert("L")):
        check("jpeg_444", np.asarray(grey)[..., None], "Grayscale")
    with pytest.raises(Rejected):
        check("jpeg_444", with_pillow("jpeg_444").mean(axis=-1, keepdims=True), "Grayscale")
