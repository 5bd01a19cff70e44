"""pattern.around_MelWeightMatrix

Generated from specs/signal/MelWeightMatrix.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_MELWEIGHTMATRIX_21 = Operator(
    "around_MelWeightMatrix",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"num_mel_bins": "int64", "dft_length": "int64", "sample_rate": "int64", "lower_edge_hertz": "float32", "upper_edge_hertz": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = MelWeightMatrix <output_datatype: int = 1> (num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MELWEIGHTMATRIX_21.scenario("q_uint8_no_zero_point", num_mel_bins=1, dft_length=7, sample_rate=1400, lower_edge_hertz=300, upper_edge_hertz=510, output_step=0.0129, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "MelWeightMatrix": ("mel.mel_weight_matrix", "arithmetic")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_melweightmatrix_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_MELWEIGHTMATRIX_21 = Operator(
    "around_MelWeightMatrix",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"num_mel_bins": "int64", "dft_length": "int64", "sample_rate": "int64", "lower_edge_hertz": "float32", "upper_edge_hertz": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = MelWeightMatrix <output_datatype: int = 1> (num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz) output_1 = Transpose <perm: ints = [1, 0]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MELWEIGHTMATRIX_21.scenario("transposes", num_mel_bins=1, dft_length=7, sample_rate=1400, lower_edge_hertz=300, upper_edge_hertz=510, calls={"Transpose": ("reshaping.transpose", "copy"), "MelWeightMatrix": ("mel.mel_weight_matrix", "arithmetic")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_melweightmatrix_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_MELWEIGHTMATRIX_21 = Operator(
    "around_MelWeightMatrix",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"num_mel_bins_in": "int32", "dft_length_in": "int32", "sample_rate_in": "int32", "lower_edge_hertz_in": "float32", "upper_edge_hertz_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="num_mel_bins = Cast <to: int = 7> (num_mel_bins_in) dft_length = Cast <to: int = 7> (dft_length_in) sample_rate = Cast <to: int = 7> (sample_rate_in) lower_edge_hertz = Identity (lower_edge_hertz_in) upper_edge_hertz = Identity (upper_edge_hertz_in) output = MelWeightMatrix <output_datatype: int = 1> (num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MELWEIGHTMATRIX_21.scenario("computed_operands", num_mel_bins_in=1, dft_length_in=7, sample_rate_in=1400, lower_edge_hertz_in=300, upper_edge_hertz_in=510, calls={"Cast": ("cast.cast_19", "conversion"), "Identity": ("reshaping.identity", "copy"), "MelWeightMatrix": ("mel.mel_weight_matrix", "arithmetic")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_melweightmatrix_21_computed_operands(backend, case):
    backend.check(case)
