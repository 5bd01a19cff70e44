"""DFT: https://onnx.ai/onnx/operators/onnx__DFT.html

Generated from specs/signal/DFT.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

DFT_17 = Operator(
    "DFT",
    17,
    family="signal",
    opsets=(17, 19),
    accuracy="dot",
    inputs={"input": "T1", "dft_length": "T2"},
    outputs={"output": "T1"},
    reference="fourier.dft",
    types=["T1", "T2"],
    optional=["dft_length"],
    attributes={"axis": "int", "inverse": "int", "onesided": "int"},
    defaults={"axis": 1, "inverse": 0, "onesided": 0},
)


@pytest.mark.parametrize("case", DFT_17.scenario(input=(3, 8, 2)).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"], smoke=True),
    model("float32", "int64", inverse=1, values=["ordinary", "exact_sums"]),
    model("float32", "int64", dft_length=6, values=["ordinary", "exact_sums"]),
    model("float64", "int64", values=["ordinary", "exact_sums"]),
    model("float64", "int64", inverse=1, values=["ordinary", "exact_sums"]),
    model("float64", "int64", dft_length=6, values=["ordinary", "exact_sums"]),
    model("float16", "int64", values=["ordinary", "exact_sums"]),
    model("float16", "int64", inverse=1, values=["ordinary", "exact_sums"]),
    model("float16", "int64", dft_length=6, values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", inverse=1, values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", dft_length=6, values=["ordinary", "exact_sums"]),
    model("float32", "int32", values=["ordinary", "exact_sums"]),
    model("float32", "int32", inverse=1, values=["ordinary", "exact_sums"]),
    model("float32", "int32", dft_length=6, values=["ordinary", "exact_sums"]),
    model("float32", "int64", inverse=1, dft_length=6, values=["ordinary", "exact_sums"]),
    model("float32", "int64", dft_length=6, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=5, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", inverse=1, dft_length=6, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(3, 8, 1), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 3, 2), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 3, 1, 2, 4, 1), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(0, 4, 2), values=["ordinary"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(5, 10, 2), symbolic="all", values=["ordinary"]),
    model("float32", "int64", input=(3, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(5, 8, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", input=(2, 8, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", opset=18, values=["ordinary"]),
    model("float32", "int64", opset=19, values=["ordinary"]),
), ids=str)
def test_dft_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("only_padding", input=(1, 0, 1), dft_length=3).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_17_only_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("lengths", input=(2, 4, 2)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 2), values=["ordinary"]),
    model("float32", "int64", input=(2, 2, 2), values=["ordinary"]),
    model("float32", "int64", input=(2, 3, 1), values=["ordinary"]),
    model("float32", "int64", input=(2, 7, 2), values=["ordinary"]),
    model("float32", "int64", input=(2, 12, 1), values=["ordinary"]),
    model("float32", "int64", input=(2, 64, 2), values=["ordinary"]),
    model("float32", "int64", input=(1, 97, 2), values=["ordinary"]),
    model("float32", "int64", input=(1, 400, 1), values=["ordinary"]),
    model("float32", "int64", input=(1, 1024, 1), values=["ordinary"]),
    model("float32", "int64", inverse=0, values=["ordinary"]),
    model("float32", "int64", inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 2, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 2, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 3, 1), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 3, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 7, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 7, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 12, 1), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 12, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 64, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 64, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(1, 97, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(1, 97, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(1, 400, 1), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(1, 400, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(1, 1024, 1), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(1, 1024, 1), inverse=1, values=["ordinary"]),
), ids=str)
def test_dft_17_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("four_points", input=(19, 4, 2)).cases(
    model("bfloat16", "int64", values=["exact_sums"]),
), ids=str)
def test_dft_17_four_points(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("precision", input=(2, 4, 2)).cases(
    model("float64", "int64", values=["ordinary"]),
    model("float64", "int64", input=(2, 5, 2), values=["ordinary"]),
    model("float64", "int64", input=(2, 64, 1), values=["ordinary"]),
    model("float64", "int64", input=(1, 97, 2), values=["ordinary"]),
    model("float64", "int64", inverse=1, values=["ordinary"]),
    model("float64", "int64", input=(2, 5, 2), inverse=1, values=["ordinary"]),
    model("float64", "int64", input=(2, 64, 1), inverse=1, values=["ordinary"]),
    model("float64", "int64", input=(1, 97, 2), inverse=1, values=["ordinary"]),
), ids=str)
def test_dft_17_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("axes", input=(3, 4, 5, 2)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=0, values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=2, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
    model("float32", "int64", axis=-3, values=["ordinary"]),
    model("float32", "int64", axis=-4, values=["ordinary"]),
    model("float32", "int64", dft_length=2, values=["ordinary"]),
    model("float32", "int64", dft_length=7, values=["ordinary"]),
    model("float32", "int64", inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=7, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=2, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=2, dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=-4, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-4, dft_length=7, values=["ordinary"]),
    model("float32", "int64", dft_length=2, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=7, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=2, inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=7, inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=2, inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=7, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=2, dft_length=2, inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=2, dft_length=7, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=2, inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=7, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=2, inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=7, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-4, dft_length=2, inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-4, dft_length=7, runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_17_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("cut_and_padded", input=(2, 6, 2)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", dft_length=1, values=["ordinary"]),
    model("float32", "int64", dft_length=4, values=["ordinary"]),
    model("float32", "int64", dft_length=5, values=["ordinary"]),
    model("float32", "int64", dft_length=6, values=["ordinary"]),
    model("float32", "int64", dft_length=8, values=["ordinary"]),
    model("float32", "int64", dft_length=11, values=["ordinary"]),
    model("float32", "int64", dft_length=16, values=["ordinary"]),
    model("float32", "int64", input=(2, 6, 1), values=["ordinary"]),
    model("float32", "int64", inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=1, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=4, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=5, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=6, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=8, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=11, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=16, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=4, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=5, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=6, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=8, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=11, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=16, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=1, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=4, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=5, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=6, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=8, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=11, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=16, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_17_cut_and_padded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("one_sided", input=(3, 8, 1), onesided=1).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float64", "int64", values=["ordinary", "exact_sums"]),
    model("float16", "int64", values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums"]),
), ids=str)
def test_dft_17_one_sided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("one_sided_lengths", input=(3, 7, 6, 1), onesided=1, inverse=0).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=0, values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
    model("float32", "int64", dft_length=1, values=["ordinary"]),
    model("float32", "int64", dft_length=2, values=["ordinary"]),
    model("float32", "int64", dft_length=4, values=["ordinary"]),
    model("float32", "int64", dft_length=5, values=["ordinary"]),
    model("float32", "int64", dft_length=16, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=1, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=2, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=4, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=5, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=16, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=1, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=2, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=4, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=5, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=16, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=1, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=2, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=4, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=5, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=16, values=["ordinary"]),
    model("float32", "int64", dft_length=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=2, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=4, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=5, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=16, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=2, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=4, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=5, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=16, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=2, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=4, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=5, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=16, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=2, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=4, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=5, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=16, runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_17_one_sided_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("two_sided", input=(2, 5, 1), onesided=0).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_dft_17_two_sided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("one_sided_inverse", input=[[[3, 0], [1, -2], [-0.5, 4], [2.5, 1], [-1, 0]], [[-2, 0], [0.25, 3], [4, -1], [-3, -2], [1.5, 0]]], onesided=1, inverse=1, runtime=["input"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("bfloat16", "int64", values=["ordinary"]),
), ids=str)
def test_dft_17_one_sided_inverse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("one_sided_inverse_lengths", input=[[[3, 0], [1, -2], [-0.5, 0], [2.5, 1], [-1, 0]], [[-2, 0], [0.25, 3], [4, 0], [-3, -2], [1.5, 0]]], onesided=1, inverse=1, runtime=["input"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", dft_length=1, values=["ordinary"]),
    model("float32", "int64", dft_length=3, advisory=["ordinary"]),
    model("float32", "int64", dft_length=4, advisory=["ordinary"]),
    model("float32", "int64", dft_length=7, advisory=["ordinary"]),
    model("float32", "int64", dft_length=8, values=["ordinary"]),
    model("float32", "int64", dft_length=9, values=["ordinary"]),
    model("float32", "int64", dft_length=12, values=["ordinary"]),
    model("float32", "int64", dft_length=16, values=["ordinary"]),
    model("float32", "int64", dft_length=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=3, runtime=["dft_length"], advisory=["ordinary"]),
    model("float32", "int64", dft_length=4, runtime=["dft_length"], advisory=["ordinary"]),
    model("float32", "int64", dft_length=7, runtime=["dft_length"], advisory=["ordinary"]),
    model("float32", "int64", dft_length=8, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=9, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=12, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=16, runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_17_one_sided_inverse_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("one_sided_inverse_of_both_sides", input=[[[3, 0], [1, -2], [-0.5, 0], [1, 2], [7, 5]]], onesided=1, inverse=1, dft_length=4, runtime=["input"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_17_one_sided_inverse_of_both_sides(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("one_sided_inverse_of_columns", input=[[[3, 0], [-2, 0]], [[1, -2], [0.25, 3]], [[-0.5, 4], [4, -1]], [[2, 0], [1, 0]]], onesided=1, inverse=1, axis=0, runtime=["input"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=-3, values=["ordinary"]),
    model("float32", "int64", dft_length=5, advisory=["ordinary"]),
    model("float32", "int64", dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=5, advisory=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=7, values=["ordinary"]),
    model("float32", "int64", dft_length=5, runtime=["dft_length"], advisory=["ordinary"]),
    model("float32", "int64", dft_length=7, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=5, runtime=["dft_length"], advisory=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=7, runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_17_one_sided_inverse_of_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_17.scenario("one_sided_inverse_of_any_spectrum", input=(2, 5, 2), onesided=1, inverse=1).cases(
    model("float32", "int64", advisory=["ordinary"]),
), ids=str)
def test_dft_17_one_sided_inverse_of_any_spectrum(backend, case):
    backend.check(case)


DFT_20 = Operator(
    "DFT",
    20,
    family="signal",
    opsets=(20, 29),
    accuracy="dot",
    inputs={"input": "T1", "dft_length": "T2", "axis": "int64"},
    outputs={"output": "T1"},
    reference="fourier.dft",
    types=["T1", "T2"],
    optional=["dft_length", "axis"],
    attributes={"inverse": "int", "onesided": "int"},
    defaults={"inverse": 0, "onesided": 0},
)


@pytest.mark.parametrize("case", DFT_20.scenario(input=(3, 8, 2)).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "exact_sums"]),
    model("float32", "int64", inverse=1, values=["ordinary", "exact_sums"]),
    model("float32", "int64", dft_length=6, values=["ordinary", "exact_sums"]),
    model("float64", "int64", values=["ordinary", "exact_sums"]),
    model("float64", "int64", inverse=1, values=["ordinary", "exact_sums"]),
    model("float64", "int64", dft_length=6, values=["ordinary", "exact_sums"]),
    model("float16", "int64", values=["ordinary", "exact_sums"]),
    model("float16", "int64", inverse=1, values=["ordinary", "exact_sums"]),
    model("float16", "int64", dft_length=6, values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", inverse=1, values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", dft_length=6, values=["ordinary", "exact_sums"]),
    model("float32", "int32", values=["ordinary", "exact_sums"]),
    model("float32", "int32", inverse=1, values=["ordinary", "exact_sums"]),
    model("float32", "int32", dft_length=6, values=["ordinary", "exact_sums"]),
    model("float32", "int64", inverse=1, dft_length=6, values=["ordinary", "exact_sums"]),
    model("float32", "int64", dft_length=6, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=5, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", inverse=1, dft_length=6, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(3, 8, 1), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 3, 2), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 3, 1, 2, 4, 1), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(0, 4, 2), values=["ordinary"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(5, 10, 2), symbolic="all", values=["ordinary"]),
    model("float32", "int64", input=(3, 6, 2), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(5, 8, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", input=(2, 8, 2), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", opset=21, values=["ordinary"]),
    model("float32", "int64", opset=22, values=["ordinary"]),
    model("float32", "int64", opset=23, values=["ordinary"]),
    model("float32", "int64", opset=24, values=["ordinary"]),
    model("float32", "int64", opset=25, values=["ordinary"]),
    model("float32", "int64", opset=26, values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
    model("float16", "int64", constant=["input"], values=["ordinary"]),
    model("float32", "int64", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", onesided=1, values=["invalid"], broken_rule="a one-sided forward transform takes only real input", output_ranks={"output": 3}),
    model("float32", "int64", input=(3, 8, 3), symbolic="all", values=["invalid"], broken_rule="the last axis holds one or two parts of each number", output_ranks={"output": 3}),
    model("float32", "int64", input=(), values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
    model("float32", "int64", input=(3, 0, 2), symbolic="all", values=["invalid"], broken_rule="a transform has at least one point", output_ranks={"output": 3}),
    model("float32", "int64", dft_length=6, runtime=["dft_length"], values=["invalid"], last_element={"dft_length": 0}, broken_rule="a transform has at least one point", output_ranks={"output": 3}),
    model("float32", "int64", dft_length=[6, 6], runtime=["dft_length"], values=["invalid"], broken_rule="dft_length is a scalar", output_ranks={"output": 3}),
), ids=str)
def test_dft_20(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("only_padding", input=(1, 0, 1), dft_length=3).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_20_only_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("lengths", input=(2, 4, 2)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 2), values=["ordinary"]),
    model("float32", "int64", input=(2, 2, 2), values=["ordinary"]),
    model("float32", "int64", input=(2, 3, 1), values=["ordinary"]),
    model("float32", "int64", input=(2, 7, 2), values=["ordinary"]),
    model("float32", "int64", input=(2, 12, 1), values=["ordinary"]),
    model("float32", "int64", input=(2, 64, 2), values=["ordinary"]),
    model("float32", "int64", input=(1, 97, 2), values=["ordinary"]),
    model("float32", "int64", input=(1, 400, 1), values=["ordinary"]),
    model("float32", "int64", input=(1, 1024, 1), values=["ordinary"]),
    model("float32", "int64", inverse=0, values=["ordinary"]),
    model("float32", "int64", inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 2, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 2, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 3, 1), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 3, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 7, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 7, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 12, 1), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 12, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(2, 64, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(2, 64, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(1, 97, 2), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(1, 97, 2), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(1, 400, 1), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(1, 400, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", input=(1, 1024, 1), inverse=0, values=["ordinary"]),
    model("float32", "int64", input=(1, 1024, 1), inverse=1, values=["ordinary"]),
), ids=str)
def test_dft_20_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("four_points", input=(19, 4, 2)).cases(
    model("bfloat16", "int64", values=["exact_sums"]),
), ids=str)
def test_dft_20_four_points(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("precision", input=(2, 4, 2)).cases(
    model("float64", "int64", values=["ordinary"]),
    model("float64", "int64", input=(2, 5, 2), values=["ordinary"]),
    model("float64", "int64", input=(2, 64, 1), values=["ordinary"]),
    model("float64", "int64", input=(1, 97, 2), values=["ordinary"]),
    model("float64", "int64", inverse=1, values=["ordinary"]),
    model("float64", "int64", input=(2, 5, 2), inverse=1, values=["ordinary"]),
    model("float64", "int64", input=(2, 64, 1), inverse=1, values=["ordinary"]),
    model("float64", "int64", input=(1, 97, 2), inverse=1, values=["ordinary"]),
), ids=str)
def test_dft_20_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("axes", input=(3, 4, 5, 2)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=0, values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=2, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
    model("float32", "int64", axis=-3, values=["ordinary"]),
    model("float32", "int64", axis=-4, values=["ordinary"]),
    model("float32", "int64", dft_length=2, values=["ordinary"]),
    model("float32", "int64", dft_length=7, values=["ordinary"]),
    model("float32", "int64", inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=7, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=2, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=2, dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=-4, dft_length=2, inverse=1, values=["ordinary"]),
    model("float32", "int64", axis=-4, dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=0, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=2, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-3, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-4, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", dft_length=2, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=7, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=2, inverse=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=7, inverse=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=7, inverse=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=2, inverse=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=7, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=2, dft_length=2, inverse=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=2, dft_length=7, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=2, inverse=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=7, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=2, inverse=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=7, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-4, dft_length=2, inverse=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-4, dft_length=7, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=0, runtime=["axis"], values=["invalid"], last_element={"axis": 4}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 4}),
    model("float32", "int64", axis=0, runtime=["axis"], values=["invalid"], last_element={"axis": -1}, broken_rule="the last axis is not a signal's", output_ranks={"output": 4}),
    model("float32", "int64", axis=0, runtime=["axis"], values=["invalid"], last_element={"axis": 1099511627776}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 4}),
    model("float32", "int64", axis=[0, 0], runtime=["axis"], values=["invalid"], broken_rule="axis is a scalar", output_ranks={"output": 4}),
), ids=str)
def test_dft_20_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("no_batch", input=(6, 1)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=0, values=["ordinary"]),
    model("float32", "int64", onesided=1, values=["ordinary"]),
    model("float32", "int64", axis=0, onesided=1, values=["ordinary"]),
    model("float32", "int64", axis=0, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=0, onesided=1, runtime=["axis"], values=["ordinary"]),
), ids=str)
def test_dft_20_no_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("cut_and_padded", input=(2, 6, 2)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", dft_length=1, values=["ordinary"]),
    model("float32", "int64", dft_length=4, values=["ordinary"]),
    model("float32", "int64", dft_length=5, values=["ordinary"]),
    model("float32", "int64", dft_length=6, values=["ordinary"]),
    model("float32", "int64", dft_length=8, values=["ordinary"]),
    model("float32", "int64", dft_length=11, values=["ordinary"]),
    model("float32", "int64", dft_length=16, values=["ordinary"]),
    model("float32", "int64", input=(2, 6, 1), values=["ordinary"]),
    model("float32", "int64", inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=1, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=4, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=5, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=6, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=8, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=11, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=16, input=(2, 6, 1), inverse=1, values=["ordinary"]),
    model("float32", "int64", dft_length=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=4, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=5, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=6, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=8, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=11, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=16, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=1, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=4, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=5, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=6, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=8, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=11, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=16, input=(2, 6, 1), inverse=1, runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_20_cut_and_padded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("one_sided", input=(3, 8, 1), onesided=1).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float64", "int64", values=["ordinary", "exact_sums"]),
    model("float16", "int64", values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums"]),
), ids=str)
def test_dft_20_one_sided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("one_sided_lengths", input=(3, 7, 6, 1), onesided=1, inverse=0).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=0, values=["ordinary"]),
    model("float32", "int64", axis=1, values=["ordinary"]),
    model("float32", "int64", axis=-2, values=["ordinary"]),
    model("float32", "int64", dft_length=1, values=["ordinary"]),
    model("float32", "int64", dft_length=2, values=["ordinary"]),
    model("float32", "int64", dft_length=4, values=["ordinary"]),
    model("float32", "int64", dft_length=5, values=["ordinary"]),
    model("float32", "int64", dft_length=16, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=1, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=2, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=4, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=5, values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=16, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=1, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=2, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=4, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=5, values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=16, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=1, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=2, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=4, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=5, values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=16, values=["ordinary"]),
    model("float32", "int64", axis=0, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", dft_length=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=2, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=4, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=5, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=16, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=2, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=4, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=5, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=0, dft_length=16, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=2, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=4, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=5, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=1, dft_length=16, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=1, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=2, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=4, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=5, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-2, dft_length=16, runtime=["dft_length", "axis"], values=["ordinary"]),
), ids=str)
def test_dft_20_one_sided_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("two_sided", input=(2, 5, 1), onesided=0).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_dft_20_two_sided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("one_sided_inverse", input=[[[3, 0], [1, -2], [-0.5, 4], [2.5, 1], [-1, 0]], [[-2, 0], [0.25, 3], [4, -1], [-3, -2], [1.5, 0]]], onesided=1, inverse=1, runtime=["input"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("bfloat16", "int64", values=["ordinary"]),
), ids=str)
def test_dft_20_one_sided_inverse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("one_sided_inverse_lengths", input=[[[3, 0], [1, -2], [-0.5, 0], [2.5, 1], [-1, 0]], [[-2, 0], [0.25, 3], [4, 0], [-3, -2], [1.5, 0]]], onesided=1, inverse=1, runtime=["input"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", dft_length=1, values=["ordinary"]),
    model("float32", "int64", dft_length=3, advisory=["ordinary"]),
    model("float32", "int64", dft_length=4, advisory=["ordinary"]),
    model("float32", "int64", dft_length=7, advisory=["ordinary"]),
    model("float32", "int64", dft_length=8, values=["ordinary"]),
    model("float32", "int64", dft_length=9, values=["ordinary"]),
    model("float32", "int64", dft_length=12, values=["ordinary"]),
    model("float32", "int64", dft_length=16, values=["ordinary"]),
    model("float32", "int64", dft_length=1, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=3, runtime=["dft_length"], advisory=["ordinary"]),
    model("float32", "int64", dft_length=4, runtime=["dft_length"], advisory=["ordinary"]),
    model("float32", "int64", dft_length=7, runtime=["dft_length"], advisory=["ordinary"]),
    model("float32", "int64", dft_length=8, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=9, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=12, runtime=["dft_length"], values=["ordinary"]),
    model("float32", "int64", dft_length=16, runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_20_one_sided_inverse_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("one_sided_inverse_of_both_sides", input=[[[3, 0], [1, -2], [-0.5, 0], [1, 2], [7, 5]]], onesided=1, inverse=1, dft_length=4, runtime=["input"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["dft_length"], values=["ordinary"]),
), ids=str)
def test_dft_20_one_sided_inverse_of_both_sides(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("one_sided_inverse_of_columns", input=[[[3, 0], [-2, 0]], [[1, -2], [0.25, 3]], [[-0.5, 4], [4, -1]], [[2, 0], [1, 0]]], onesided=1, inverse=1, axis=0, runtime=["input"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=-3, values=["ordinary"]),
    model("float32", "int64", dft_length=5, advisory=["ordinary"]),
    model("float32", "int64", dft_length=7, values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=5, advisory=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=7, values=["ordinary"]),
    model("float32", "int64", runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", axis=-3, runtime=["axis"], values=["ordinary"]),
    model("float32", "int64", dft_length=5, runtime=["dft_length", "axis"], advisory=["ordinary"]),
    model("float32", "int64", dft_length=7, runtime=["dft_length", "axis"], values=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=5, runtime=["dft_length", "axis"], advisory=["ordinary"]),
    model("float32", "int64", axis=-3, dft_length=7, runtime=["dft_length", "axis"], values=["ordinary"]),
), ids=str)
def test_dft_20_one_sided_inverse_of_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("one_sided_inverse_of_any_spectrum", input=(2, 5, 2), onesided=1, inverse=1).cases(
    model("float32", "int64", advisory=["ordinary"]),
), ids=str)
def test_dft_20_one_sided_inverse_of_any_spectrum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DFT_20.scenario("real_sizes", input=(3, 8, 2)).cases(
    model("float32", "int64", input=(67, 1024, 1), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(131, 400, 2), values=["ordinary", "exact_sums"]),
), ids=str)
def test_dft_20_real_sizes(backend, case):
    backend.check(case)
