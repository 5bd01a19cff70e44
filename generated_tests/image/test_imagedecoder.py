"""ImageDecoder: https://onnx.ai/onnx/operators/onnx__ImageDecoder.html

Generated from specs/image/ImageDecoder.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

IMAGEDECODER_20 = Operator(
    "ImageDecoder",
    20,
    family="image",
    opsets=(20, 29),
    accuracy="exact",
    inputs={"encoded_stream": "T1"},
    outputs={"image": "uint8"},
    reference="image_decoder.decode",
    types=["T1"],
    attributes={"pixel_format": "string"},
    defaults={"pixel_format": "RGB"},
)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario(encoded_stream=tensor((225,), made_by="image_streams.png_colour")).cases(
    model("uint8", values=["ordinary"], smoke=True),
    model("uint8", runs=2, values=["ordinary"]),
    model("uint8", pixel_format="RGB", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", advisory=["ordinary"]),
    model("uint8", symbolic="all", values=["ordinary"]),
    model("uint8", symbolic="batch", values=["ordinary"]),
    model("uint8", constant=["encoded_stream"], runs=2, values=["ordinary"]),
    model("uint8", constant=["encoded_stream"], values=["ordinary"]),
    model("uint8", opset=21, values=["ordinary"]),
    model("uint8", opset=22, values=["ordinary"]),
    model("uint8", opset=23, values=["ordinary"]),
    model("uint8", opset=24, values=["ordinary"]),
    model("uint8", opset=25, values=["ordinary"]),
    model("uint8", opset=26, values=["ordinary"]),
    model("uint8", opset=27, values=["ordinary"]),
    model("uint8", opset=28, values=["ordinary"]),
    model("uint8", opset=29, values=["ordinary"]),
    model("uint8", constant=["encoded_stream"], spelling="constant_nodes", values=["ordinary"]),
    model("uint8", constant=["encoded_stream"], spelling="typed_fields", values=["ordinary"]),
    model("uint8", spelling="exporter_names", values=["ordinary"]),
    model("uint8", spelling="colliding_names", values=["ordinary"]),
    model("uint8", spelling="annotated", values=["ordinary"]),
    model("uint8", spelling="subgraph", values=["ordinary"]),
    model("uint8", constant=["encoded_stream"], spelling="listed", values=["ordinary"]),
    model("uint8", spelling="unused_input", values=["ordinary"]),
    model("uint8", spelling="input_as_output", values=["ordinary"]),
    model("uint8", constant=["encoded_stream"], spelling="external_data", values=["ordinary"]),
    model("uint8", spelling="overridden", values=["ordinary"]),
    model("uint8", spelling="function", values=["ordinary"]),
    model("uint8", spelling="nested_functions", values=["ordinary"]),
    model("uint8", pixel_format="no_such_value", values=["invalid"], broken_rule="pixel_format is RGB, BGR or Grayscale", output_ranks={"image": 3}),
), ids=str)
def test_imagedecoder_20(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_width_1", encoded_stream=tensor((66,), made_by="image_streams.bmp_width_1")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_width_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_width_2", encoded_stream=tensor((78,), made_by="image_streams.bmp_width_2")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_width_2(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_width_7", encoded_stream=tensor((126,), made_by="image_streams.bmp_width_7")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_width_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_width_8", encoded_stream=tensor((126,), made_by="image_streams.bmp_width_8")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_width_8(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_top_down", encoded_stream=tensor((198,), made_by="image_streams.bmp_top_down")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_top_down(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_32_bits", encoded_stream=tensor((222,), made_by="image_streams.bmp_32_bits")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_32_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_palette_1", encoded_stream=tensor((82,), made_by="image_streams.bmp_palette_1")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_palette_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_palette_4", encoded_stream=tensor((158,), made_by="image_streams.bmp_palette_4")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_palette_4(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_palette_8", encoded_stream=tensor((1138,), made_by="image_streams.bmp_palette_8")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_palette_8(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_run_lengths", encoded_stream=tensor((1128,), made_by="image_streams.bmp_run_lengths")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_run_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_grey", encoded_stream=tensor((141,), made_by="image_streams.png_grey")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_grey(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_one_pixel", encoded_stream=tensor((97,), made_by="image_streams.png_one_pixel")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_one_pixel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_wide", encoded_stream=tensor((997,), made_by="image_streams.png_wide")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_wide(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_three_rows", encoded_stream=tensor((123,), made_by="image_streams.png_three_rows")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_three_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_interlaced", encoded_stream=tensor((409,), made_by="image_streams.png_interlaced")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_interlaced(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_many_chunks", encoded_stream=tensor((345,), made_by="image_streams.png_many_chunks")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_many_chunks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_opaque", encoded_stream=tensor((267,), made_by="image_streams.png_opaque")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_opaque(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_grey_opaque", encoded_stream=tensor((183,), made_by="image_streams.png_grey_opaque")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_grey_opaque(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_translucent", encoded_stream=tensor((267,), made_by="image_streams.png_translucent")).cases(
    model("uint8", advisory=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_translucent(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_16_bits", encoded_stream=tensor((351,), made_by="image_streams.png_16_bits")).cases(
    model("uint8", advisory=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_16_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_grey_16_bits", encoded_stream=tensor((183,), made_by="image_streams.png_grey_16_bits")).cases(
    model("uint8", advisory=["ordinary"]),
    model("uint8", pixel_format="Grayscale", advisory=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_grey_16_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_grey_1", encoded_stream=tensor((108,), made_by="image_streams.png_grey_1")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_grey_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_grey_2", encoded_stream=tensor((113,), made_by="image_streams.png_grey_2")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_grey_2(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_grey_4", encoded_stream=tensor((128,), made_by="image_streams.png_grey_4")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_grey_4(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_palette_2", encoded_stream=tensor((137,), made_by="image_streams.png_palette_2")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_palette_2(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_palette_8", encoded_stream=tensor((933,), made_by="image_streams.png_palette_8")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_palette_8(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("pbm_text", encoded_stream=tensor((118,), made_by="image_streams.pbm_text")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_pbm_text(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("pbm_binary", encoded_stream=tensor((18,), made_by="image_streams.pbm_binary")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_pbm_binary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("pgm_text", encoded_stream=tensor((159,), made_by="image_streams.pgm_text")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_pgm_text(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("pgm_binary", encoded_stream=tensor((53,), made_by="image_streams.pgm_binary")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_pgm_binary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("ppm_text", encoded_stream=tensor((463,), made_by="image_streams.ppm_text")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_ppm_text(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("ppm_binary", encoded_stream=tensor((137,), made_by="image_streams.ppm_binary")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_ppm_binary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("ppm_comments", encoded_stream=tensor((153,), made_by="image_streams.ppm_comments")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_ppm_comments(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("ppm_of_any_length", encoded_stream=tensor((36,), made_by="sized_inputs.ppm_of_one_row")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", symbolic="all", values=["ordinary"]),
    model("uint8", encoded_stream=(38,), symbolic="all", values=["ordinary"]),
    model("uint8", encoded_stream=(34,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_ppm_of_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("ppm_blank_levels", encoded_stream=tensor((29,), made_by="image_streams.ppm_blank_levels")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_ppm_blank_levels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("ppm_maximum_15", encoded_stream=tensor((136,), made_by="image_streams.ppm_maximum_15")).cases(
    model("uint8", advisory=["ordinary"]),
), ids=str)
def test_imagedecoder_20_ppm_maximum_15(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("ppm_16_bits", encoded_stream=tensor((265,), made_by="image_streams.ppm_16_bits")).cases(
    model("uint8", advisory=["ordinary"]),
), ids=str)
def test_imagedecoder_20_ppm_16_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_colour", encoded_stream=tensor((318,), made_by="image_streams.tiff_colour")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_colour(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_big_endian", encoded_stream=tensor((318,), made_by="image_streams.tiff_big_endian")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_big_endian(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_strips", encoded_stream=tensor((334,), made_by="image_streams.tiff_strips")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_strips(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_tiles", encoded_stream=tensor((3308,), made_by="image_streams.tiff_tiles")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_tiles(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_planar", encoded_stream=tensor((342,), made_by="image_streams.tiff_planar")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_planar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_grey", encoded_stream=tensor((228,), made_by="image_streams.tiff_grey")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_grey(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_white_is_zero", encoded_stream=tensor((228,), made_by="image_streams.tiff_white_is_zero")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_white_is_zero(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_bilevel", encoded_stream=tensor((196,), made_by="image_streams.tiff_bilevel")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_bilevel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_pack_bits", encoded_stream=tensor((226,), made_by="image_streams.tiff_pack_bits")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_pack_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_palette", encoded_stream=tensor((324,), made_by="image_streams.tiff_palette")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_palette(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_deflate", encoded_stream=tensor((374,), made_by="image_streams.png_deflate")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_deflate(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_lzw", encoded_stream=tensor((478,), made_by="image_streams.tiff_lzw")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_lzw(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_deflate", encoded_stream=tensor((460,), made_by="image_streams.tiff_deflate")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_deflate(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("webp_lossless", encoded_stream=tensor((426,), made_by="image_streams.webp_lossless")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_webp_lossless(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg2000_file", encoded_stream=tensor((637,), made_by="image_streams.jpeg2000_file")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg2000_file(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg2000_codestream", encoded_stream=tensor((539,), made_by="image_streams.jpeg2000_codestream")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg2000_codestream(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg2000_tiles", encoded_stream=tensor((1413,), made_by="image_streams.jpeg2000_tiles")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg2000_tiles(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg2000_grey", encoded_stream=tensor((348,), made_by="image_streams.jpeg2000_grey")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg2000_grey(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("webp_palette", encoded_stream=tensor((86,), made_by="image_streams.webp_palette")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_webp_palette(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("webp_lossy", encoded_stream=tensor((70,), made_by="image_streams.webp_lossy"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_webp_lossy(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_grey", encoded_stream=tensor((241,), made_by="image_streams.jpeg_grey"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_grey(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_444", encoded_stream=tensor((758,), made_by="image_streams.jpeg_444"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_444(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_422", encoded_stream=tensor((480,), made_by="image_streams.jpeg_422"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_422(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_440", encoded_stream=tensor((558,), made_by="image_streams.jpeg_440"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_440(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_420", encoded_stream=tensor((533,), made_by="image_streams.jpeg_420"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_420(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_420_even", encoded_stream=tensor((452,), made_by="image_streams.jpeg_420_even"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_420_even(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_progressive", encoded_stream=tensor((765,), made_by="image_streams.jpeg_progressive"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_progressive(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_restarts", encoded_stream=tensor((512,), made_by="image_streams.jpeg_restarts"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_restarts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_one_pixel", encoded_stream=tensor((286,), made_by="image_streams.jpeg_one_pixel"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_one_pixel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_steps_422", encoded_stream=tensor((341,), made_by="image_streams.jpeg_steps_422"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_steps_422(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_steps_420", encoded_stream=tensor((316,), made_by="image_streams.jpeg_steps_420"), checker="image_decoder.within_limits").cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_steps_420(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("nothing", encoded_stream=tensor((0,), made_by="image_streams.nothing")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_nothing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("no_image", encoded_stream=tensor((39,), made_by="image_streams.no_image")).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", pixel_format="BGR", values=["ordinary"]),
    model("uint8", pixel_format="Grayscale", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_no_image(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_signature_alone", encoded_stream=tensor((8,), made_by="image_streams.png_signature_alone")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_signature_alone(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_without_width", encoded_stream=tensor((225,), made_by="image_streams.png_without_width")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_without_width(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("ppm_without_size", encoded_stream=tensor((143,), made_by="image_streams.ppm_without_size")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_ppm_without_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("bmp_cut_in_header", encoded_stream=tensor((16,), made_by="image_streams.bmp_cut_in_header")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_bmp_cut_in_header(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("tiff_cut_in_header", encoded_stream=tensor((16,), made_by="image_streams.tiff_cut_in_header")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_tiff_cut_in_header(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_cut_in_header", encoded_stream=tensor((16,), made_by="image_streams.jpeg_cut_in_header")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_cut_in_header(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg2000_cut_in_header", encoded_stream=tensor((16,), made_by="image_streams.jpeg2000_cut_in_header")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg2000_cut_in_header(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("webp_cut_in_header", encoded_stream=tensor((16,), made_by="image_streams.webp_cut_in_header")).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_imagedecoder_20_webp_cut_in_header(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("png_cut_in_data", encoded_stream=tensor((165,), made_by="image_streams.png_cut_in_data")).cases(
    model("uint8", advisory=["ordinary"]),
), ids=str)
def test_imagedecoder_20_png_cut_in_data(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IMAGEDECODER_20.scenario("jpeg_cut_in_data", encoded_stream=tensor((698,), made_by="image_streams.jpeg_cut_in_data")).cases(
    model("uint8", advisory=["ordinary"]),
), ids=str)
def test_imagedecoder_20_jpeg_cut_in_data(backend, case):
    backend.check(case)
