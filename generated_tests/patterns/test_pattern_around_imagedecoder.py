"""pattern.around_ImageDecoder

Generated from specs/image/ImageDecoder.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_IMAGEDECODER_21 = Operator(
    "around_ImageDecoder",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"encoded_stream": "uint8"},
    outputs={"image_1": ""},
    types=["T"],
    graph="image = ImageDecoder (encoded_stream) image_1 = Transpose <perm: ints = [0, 2, 1]> (image)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IMAGEDECODER_21.scenario("transposes", encoded_stream=tensor((225,), made_by="image_streams.png_colour"), calls={"Transpose": ("reshaping.transpose", "copy"), "ImageDecoder": ("image_decoder.decode", "exact")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_around_imagedecoder_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_IMAGEDECODER_21 = Operator(
    "around_ImageDecoder",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"encoded_stream_in": "uint8"},
    outputs={"image": ""},
    types=["T"],
    graph="encoded_stream = Identity (encoded_stream_in) image = ImageDecoder (encoded_stream)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_IMAGEDECODER_21.scenario("computed_operands", encoded_stream_in=tensor((225,), made_by="image_streams.png_colour"), calls={"Identity": ("reshaping.identity", "copy"), "ImageDecoder": ("image_decoder.decode", "exact")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_around_imagedecoder_21_computed_operands(backend, case):
    backend.check(case)
