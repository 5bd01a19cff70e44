"""NonZero: https://onnx.ai/onnx/operators/onnx__NonZero.html

Generated from specs/indexing/NonZero.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

NONZERO_9 = Operator(
    "NonZero",
    9,
    family="indexing",
    opsets=(9, 12),
    accuracy="exact",
    inputs={"X": "T"},
    outputs={"Y": "int64"},
    reference="indexing.non_zero",
    types=["T"],
)


@pytest.mark.parametrize("case", NONZERO_9.scenario(X=tensor((23, 29), range=(-1, 1))).cases(
    model("float32", values=["specials", "ordinary", "simple", "extremes"], smoke=True),
    model("float64", values=["specials", "ordinary", "simple", "extremes"]),
    model("float16", values=["specials", "ordinary", "simple", "extremes"]),
    model("int32", values=["specials", "ordinary", "simple", "extremes"]),
    model("int64", values=["specials", "ordinary", "simple", "extremes"]),
    model("uint32", values=["specials", "ordinary", "simple", "extremes"]),
    model("uint64", values=["specials", "ordinary", "simple", "extremes"]),
    model("int8", values=["specials", "ordinary", "simple", "extremes"]),
    model("uint8", values=["specials", "ordinary", "simple", "extremes"]),
    model("int16", values=["specials", "ordinary", "simple", "extremes"]),
    model("uint16", values=["specials", "ordinary", "simple", "extremes"]),
    model("bool", values=["ordinary", "simple"]),
    model("complex64", values=["specials", "ordinary", "simple"]),
    model("complex128", values=["specials", "ordinary", "simple"]),
    model("string", values=["specials.defined", "ordinary"], advisory=["specials"]),
    model("float32", X=(), values=["specials", "ordinary"]),
    model("float32", X=(1031,), values=["specials", "ordinary"]),
    model("float32", X=(2, 3, 4), values=["specials", "ordinary"]),
    model("float32", X=(2, 3, 37, 35), values=["specials", "ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["specials", "ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["specials", "ordinary"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["specials", "ordinary"]),
    model("float32", X=(25, 31), symbolic="all", values=["specials"]),
    model("float32", X=(21, 27), symbolic="all", values=["specials"]),
    model("float32", X=(5, 3), symbolic="all", values=["specials", "ordinary"]),
    model("float32", constant=["X"], values=["specials", "ordinary"]),
    model("float32", X=(), constant=["X"], values=["specials", "ordinary"]),
    model("int32", constant=["X"], values=["specials", "ordinary"]),
    model("string", constant=["X"], values=["specials.defined"]),
    model("float32", opset=10, values=["specials"]),
    model("float32", opset=11, values=["specials"]),
    model("float32", opset=12, values=["specials"]),
), ids=str)
def test_nonzero_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONZERO_9.scenario("counts", X=[[0, -0.0, 0], [0, 0, 0]], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=[[0, 0, 0], [0, 0, "nan"]], values=["ordinary"]),
    model("float32", X=[[1, -1, 0.25], ["inf", 2, 3]], values=["ordinary"]),
), ids=str)
def test_nonzero_9_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONZERO_9.scenario("scalars", X=0, runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=3, values=["ordinary"]),
), ids=str)
def test_nonzero_9_scalars(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONZERO_9.scenario("high_bits", X=[256, 0, 65536, 4294967296, 0], runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_nonzero_9_high_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONZERO_9.scenario("strings", X=["a", "", "0", " ", "00a"], runtime=["X"]).cases(
    model("string", advisory=["ordinary"]),
), ids=str)
def test_nonzero_9_strings(backend, case):
    backend.check(case)


NONZERO_13 = Operator(
    "NonZero",
    13,
    family="indexing",
    opsets=(13, 29),
    accuracy="exact",
    inputs={"X": "T"},
    outputs={"Y": "int64"},
    reference="indexing.non_zero",
    types=["T"],
)


@pytest.mark.parametrize("case", NONZERO_13.scenario(X=tensor((23, 29), range=(-1, 1))).cases(
    model("float32", values=["specials", "ordinary", "simple", "extremes"], smoke=True),
    model("float32", runs=2, values=["specials", "ordinary"]),
    model("float64", values=["specials", "ordinary", "simple", "extremes"]),
    model("float16", values=["specials", "ordinary", "simple", "extremes"]),
    model("bfloat16", values=["specials", "ordinary", "simple", "extremes"]),
    model("int32", values=["specials", "ordinary", "simple", "extremes"]),
    model("int64", values=["specials", "ordinary", "simple", "extremes"]),
    model("uint32", values=["specials", "ordinary", "simple", "extremes"]),
    model("uint64", values=["specials", "ordinary", "simple", "extremes"]),
    model("int8", values=["specials", "ordinary", "simple", "extremes"]),
    model("uint8", values=["specials", "ordinary", "simple", "extremes"]),
    model("int16", values=["specials", "ordinary", "simple", "extremes"]),
    model("uint16", values=["specials", "ordinary", "simple", "extremes"]),
    model("bool", values=["ordinary", "simple"]),
    model("complex64", values=["specials", "ordinary", "simple"]),
    model("complex128", values=["specials", "ordinary", "simple"]),
    model("string", values=["specials.defined", "ordinary"], advisory=["specials"]),
    model("float32", X=(), values=["specials", "ordinary"]),
    model("float32", X=(1031,), values=["specials", "ordinary"]),
    model("float32", X=(2, 3, 4), values=["specials", "ordinary"]),
    model("float32", X=(2, 3, 37, 35), values=["specials", "ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["specials", "ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["specials", "ordinary"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["specials", "ordinary"]),
    model("float32", X=(25, 31), symbolic="all", values=["specials"]),
    model("float32", X=(21, 27), symbolic="all", values=["specials"]),
    model("float32", X=(5, 3), symbolic="all", values=["specials", "ordinary"]),
    model("float32", constant=["X"], runs=2, values=["specials"]),
    model("float32", constant=["X"], values=["specials", "ordinary"]),
    model("float32", X=(), constant=["X"], values=["specials", "ordinary"]),
    model("int32", constant=["X"], values=["specials", "ordinary"]),
    model("string", constant=["X"], values=["specials.defined"]),
    model("float32", opset=14, values=["specials"]),
    model("float32", opset=15, values=["specials"]),
    model("float32", opset=16, values=["specials"]),
    model("float32", opset=17, values=["specials"]),
    model("float32", opset=18, values=["specials"]),
    model("float32", opset=19, values=["specials"]),
    model("float32", opset=20, values=["specials"]),
    model("float32", opset=21, values=["specials"]),
    model("float32", opset=22, values=["specials"]),
    model("float32", opset=23, values=["specials"]),
    model("float32", opset=24, values=["specials"]),
    model("float32", opset=25, values=["specials"]),
    model("float32", opset=26, values=["specials"]),
    model("float32", opset=27, values=["specials"]),
    model("float32", opset=28, values=["specials"]),
    model("float32", opset=29, values=["specials"]),
    model("float16", constant=["X"], values=["specials"]),
    model("float32", X=(9, 67, 11, 13), values=["specials"]),
    model("float32", X=(67, 1031), values=["specials"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["specials"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["specials"]),
    model("float16", constant=["X"], spelling="typed_fields", values=["specials"]),
    model("int32", constant=["X"], spelling="typed_fields", values=["specials"]),
    model("float32", spelling="exporter_names", values=["specials"]),
    model("float32", spelling="colliding_names", values=["specials"]),
    model("float32", spelling="annotated", values=["specials"]),
    model("float32", spelling="subgraph", values=["specials"]),
    model("float32", constant=["X"], spelling="listed", values=["specials"]),
    model("float32", spelling="unused_input", values=["specials"]),
    model("float32", spelling="input_as_output", values=["specials"]),
    model("float32", constant=["X"], spelling="external_data", values=["specials"]),
    model("float32", spelling="overridden", values=["specials"]),
    model("float16", spelling="overridden", values=["specials"]),
    model("float32", spelling="function", values=["specials"]),
    model("float32", spelling="nested_functions", values=["specials"]),
), ids=str)
def test_nonzero_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONZERO_13.scenario("counts", X=[[0, -0.0, 0], [0, 0, 0]], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=[[0, 0, 0], [0, 0, "nan"]], values=["ordinary"]),
    model("float32", X=[[1, -1, 0.25], ["inf", 2, 3]], values=["ordinary"]),
), ids=str)
def test_nonzero_13_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONZERO_13.scenario("scalars", X=0, runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=3, values=["ordinary"]),
), ids=str)
def test_nonzero_13_scalars(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONZERO_13.scenario("high_bits", X=[256, 0, 65536, 4294967296, 0], runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_nonzero_13_high_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONZERO_13.scenario("strings", X=["a", "", "0", " ", "00a"], runtime=["X"]).cases(
    model("string", advisory=["ordinary"]),
), ids=str)
def test_nonzero_13_strings(backend, case):
    backend.check(case)
