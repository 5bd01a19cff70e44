"""MelWeightMatrix: https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html

Generated from specs/signal/MelWeightMatrix.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

MELWEIGHTMATRIX_17 = Operator(
    "MelWeightMatrix",
    17,
    family="signal",
    opsets=(17, 29),
    accuracy="arithmetic",
    inputs={"num_mel_bins": "T1", "dft_length": "T1", "sample_rate": "T1", "lower_edge_hertz": "T2", "upper_edge_hertz": "T2"},
    outputs={"output": "T3"},
    reference="mel.mel_weight_matrix",
    types=["T1", "T2", "T3"],
    attributes={"output_datatype": "int"},
    defaults={"output_datatype": 1},
    dtype_attributes={"output_datatype": "T3"},
)


@pytest.mark.parametrize("case", MELWEIGHTMATRIX_17.scenario(num_mel_bins=1, dft_length=7, sample_rate=1400, lower_edge_hertz=300, upper_edge_hertz=510, output_datatype="auto").cases(
    model("int64", "float32", "float32", values=["ordinary"], smoke=True),
    model("int32", "float32", "float32", values=["ordinary"]),
    model("int64", "float32", "float64", values=["ordinary"]),
    model("int64", "float64", "float32", values=["ordinary"]),
    model("int64", "float16", "float32", values=["ordinary"]),
    model("int64", "bfloat16", "float32", values=["ordinary"]),
    model("int64", "float32", "float16", values=["ordinary"]),
    model("int64", "float32", "bfloat16", values=["ordinary"]),
    model("int64", "float32", "int32", values=["ordinary"]),
    model("int64", "float32", "int64", values=["ordinary"]),
    model("int64", "float32", "uint32", values=["ordinary"]),
    model("int64", "float32", "uint64", values=["ordinary"]),
    model("int64", "float32", "int8", values=["ordinary"]),
    model("int64", "float32", "uint8", values=["ordinary"]),
    model("int64", "float32", "int16", values=["ordinary"]),
    model("int64", "float32", "uint16", values=["ordinary"]),
    model("int64", "float32", "float32", runtime=["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"], values=["ordinary"]),
    model("int64", "float32", "float32", runtime=["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"], runs=2, values=["ordinary"]),
    model("int64", "float32", "float32", runtime=["num_mel_bins"], values=["ordinary"]),
    model("int64", "float32", "float32", runtime=["dft_length"], values=["ordinary"]),
    model("int64", "float32", "float32", runtime=["sample_rate"], values=["ordinary"]),
    model("int64", "float32", "float32", runtime=["lower_edge_hertz"], values=["ordinary"]),
    model("int64", "float32", "float32", runtime=["upper_edge_hertz"], values=["ordinary"]),
    model("int64", "float32", "float32", opset=18, values=["ordinary"]),
    model("int64", "float32", "float32", opset=19, values=["ordinary"]),
    model("int64", "float32", "float32", opset=20, values=["ordinary"]),
    model("int64", "float32", "float32", opset=21, values=["ordinary"]),
    model("int64", "float32", "float32", opset=22, values=["ordinary"]),
    model("int64", "float32", "float32", opset=23, values=["ordinary"]),
    model("int64", "float32", "float32", opset=24, values=["ordinary"]),
    model("int64", "float32", "float32", opset=25, values=["ordinary"]),
    model("int64", "float32", "float32", opset=26, values=["ordinary"]),
    model("int64", "float32", "float32", opset=27, values=["ordinary"]),
    model("int64", "float32", "float32", opset=28, values=["ordinary"]),
    model("int64", "float32", "float32", opset=29, values=["ordinary"]),
    model("int64", "float32", "float32", spelling="constant_nodes", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="typed_fields", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="annotated", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="listed", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="external_data", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="function", values=["ordinary"]),
    model("int64", "float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("int64", "float32", "float32", runtime=["num_mel_bins"], values=["invalid"], last_element={"num_mel_bins": 0}, broken_rule="the counts and the rate are positive", output_ranks={"output": 2}),
    model("int64", "float32", "float32", runtime=["dft_length"], values=["invalid"], last_element={"dft_length": 0}, broken_rule="the counts and the rate are positive", output_ranks={"output": 2}),
    model("int64", "float32", "float32", runtime=["lower_edge_hertz"], values=["invalid"], last_element={"lower_edge_hertz": -1.0}, broken_rule="the edges lie in order within the spectrum", output_ranks={"output": 2}),
), ids=str)
def test_melweightmatrix_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MELWEIGHTMATRIX_17.scenario("one_bin", num_mel_bins=1, dft_length=7, sample_rate=1400, lower_edge_hertz=300, upper_edge_hertz=510).cases(
    model("int64", "float32", "float32", dft_length=8, sample_rate=6400, lower_edge_hertz=1416, upper_edge_hertz=1800, values=["ordinary"]),
    model("int64", "float32", "float32", dft_length=5, sample_rate=4000, lower_edge_hertz=1416, upper_edge_hertz=1800, values=["ordinary"]),
    model("int64", "float32", "float32", dft_length=12, sample_rate=4800, lower_edge_hertz=1416, upper_edge_hertz=1800, values=["ordinary"]),
    model("int64", "float32", "float32", dft_length=8, sample_rate=6400, lower_edge_hertz=1416, upper_edge_hertz=1800, runtime=["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"], values=["ordinary"]),
    model("int64", "float32", "float32", dft_length=5, sample_rate=4000, lower_edge_hertz=1416, upper_edge_hertz=1800, runtime=["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"], values=["ordinary"]),
    model("int64", "float32", "float32", dft_length=12, sample_rate=4800, lower_edge_hertz=1416, upper_edge_hertz=1800, runtime=["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"], values=["ordinary"]),
), ids=str)
def test_melweightmatrix_17_one_bin(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MELWEIGHTMATRIX_17.scenario("all_float16", num_mel_bins=1, dft_length=7, sample_rate=1400, lower_edge_hertz=300, upper_edge_hertz=510, output_datatype="auto").cases(
    model("int64", "float16", "float16", values=["ordinary"]),
    model("int64", "float16", "float16", runtime=["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"], values=["ordinary"]),
), ids=str)
def test_melweightmatrix_17_all_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MELWEIGHTMATRIX_17.scenario("filter_banks", num_mel_bins=1, dft_length=7, sample_rate=1400, lower_edge_hertz=300, upper_edge_hertz=510, output_datatype="auto", checker="mel.is_filter_bank").cases(
    model("int64", "float32", "float32", num_mel_bins=8, dft_length=16, sample_rate=8192, lower_edge_hertz=0, upper_edge_hertz=4096, values=["ordinary"]),
    model("int64", "float32", "float32", num_mel_bins=5, dft_length=63, sample_rate=8000, lower_edge_hertz=125, upper_edge_hertz=3800, values=["ordinary"]),
    model("int64", "float32", "float32", num_mel_bins=80, dft_length=400, sample_rate=16000, lower_edge_hertz=0, upper_edge_hertz=8000, values=["ordinary"]),
    model("int64", "float32", "float32", num_mel_bins=8, dft_length=16, sample_rate=8192, lower_edge_hertz=0, upper_edge_hertz=4096, runtime=["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"], values=["ordinary"]),
    model("int64", "float32", "float32", num_mel_bins=5, dft_length=63, sample_rate=8000, lower_edge_hertz=125, upper_edge_hertz=3800, runtime=["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"], values=["ordinary"]),
    model("int64", "float32", "float32", num_mel_bins=80, dft_length=400, sample_rate=16000, lower_edge_hertz=0, upper_edge_hertz=8000, runtime=["num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz"], values=["ordinary"]),
), ids=str)
def test_melweightmatrix_17_filter_banks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MELWEIGHTMATRIX_17.scenario("real_sizes", output_datatype="auto", num_mel_bins=80, dft_length=2048, sample_rate=16000, lower_edge_hertz=0, upper_edge_hertz=8000, checker="mel.is_filter_bank").cases(
    model("int64", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_melweightmatrix_17_real_sizes(backend, case):
    backend.check(case)
