"""ai.onnx.ml.Normalizer: https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html

Generated from specs/ai.onnx.ml/Normalizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_NORMALIZER_1 = Operator(
    "Normalizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "float32"},
    reference="ml_features.normalizer",
    types=["T"],
    attributes={"norm": "string"},
    defaults={"norm": "MAX"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_NORMALIZER_1.scenario(X=(23, 7)).cases(
    model("float32", values=["ordinary", "simple", "wide", "sparse_infinities", "sparse_large", "extremes.defined"], advisory=["sparse_nan", "extremes"], smoke=True),
    model("float32", runs=2, values=["ordinary", "simple"]),
    model("float32", norm="MAX", values=["ordinary", "simple", "wide", "sparse_infinities", "sparse_large", "extremes.defined"], advisory=["sparse_nan", "extremes"]),
    model("float32", norm="L1", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large", "extremes.defined"], advisory=["extremes"]),
    model("float32", norm="L2", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large"], advisory=["extremes"]),
    model("float64", values=["ordinary", "simple", "wide", "sparse_infinities", "sparse_large", "extremes.defined"], advisory=["sparse_nan", "extremes"]),
    model("float64", norm="MAX", values=["ordinary", "simple", "wide", "sparse_infinities", "sparse_large", "extremes.defined"], advisory=["sparse_nan", "extremes"]),
    model("float64", norm="L1", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large"], advisory=["extremes"]),
    model("float64", norm="L2", values=["ordinary", "simple", "wide", "sparse_nan", "sparse_infinities", "sparse_large"], advisory=["extremes"]),
    model("int32", values=["ordinary", "simple", "wide", "sparse_large", "extremes"]),
    model("int32", norm="MAX", values=["ordinary", "simple", "wide", "sparse_large", "extremes"]),
    model("int32", norm="L1", values=["ordinary", "simple", "wide.defined", "sparse_large"], advisory=["wide", "extremes"]),
    model("int32", norm="L2", values=["ordinary", "simple", "sparse_large.defined"], advisory=["wide", "sparse_large", "extremes"]),
    model("int64", values=["ordinary", "simple", "wide", "sparse_large", "extremes"]),
    model("int64", norm="MAX", values=["ordinary", "simple", "wide", "sparse_large", "extremes"]),
    model("int64", norm="L1", values=["ordinary", "simple", "wide", "sparse_large"], advisory=["extremes"]),
    model("int64", norm="L2", values=["ordinary", "simple", "sparse_large.defined"], advisory=["wide", "sparse_large", "extremes"]),
    model("float32", X=(29,), values=["ordinary"]),
    model("float32", X=(1, 29), values=["ordinary"]),
    model("float32", X=(5, 1), values=["ordinary"]),
    model("float32", X=(3, 1031), values=["ordinary"]),
    model("float32", X=(0, 7), values=["ordinary"]),
    model("float32", X=(3, 0), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(25, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(25, 7), symbolic="batch", values=["ordinary"]),
    model("float32", X=(21, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("int32", constant=["X"], values=["ordinary"]),
    model("float32", domain_opset=2, values=["ordinary"]),
    model("float32", domain_opset=3, values=["ordinary"]),
    model("float32", domain_opset=4, values=["ordinary"]),
    model("float32", domain_opset=5, values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", norm="no_such_value", values=["invalid"], broken_rule="norm is one of MAX, L1, L2", output_ranks={"Y": 2}),
    model("float32", X=(23, 7, 2), values=["invalid"], broken_rule="the input has the shape [N, C] or [C]", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_normalizer_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_NORMALIZER_1.scenario("shapes", X=(23, 7), norm="L2").cases(
    model("float32", values=["ordinary"]),
    model("float32", norm="L1", values=["ordinary"]),
    model("float32", X=(29,), values=["ordinary"]),
    model("float32", X=(5, 1), values=["ordinary"]),
    model("float32", X=(3, 1031), values=["ordinary"]),
    model("float32", X=(0, 7), values=["ordinary"]),
    model("float32", norm="L1", X=(29,), values=["ordinary"]),
    model("float32", norm="L1", X=(5, 1), values=["ordinary"]),
    model("float32", norm="L1", X=(3, 1031), values=["ordinary"]),
    model("float32", norm="L1", X=(0, 7), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_normalizer_1_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_NORMALIZER_1.scenario("negative", X=tensor((5, 7), range=(-9, -1))).cases(
    model("float32", values=["ordinary"]),
    model("float32", norm="L1", values=["ordinary"]),
    model("float32", norm="L2", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_normalizer_1_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_NORMALIZER_1.scenario("zero_divisors", X=[[0, 0, 0], [-1, 0, -2], [3, -4, 0], [1, -1, 0]], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", norm="L1", values=["ordinary"]),
    model("float32", norm="L2", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float64", norm="L1", values=["ordinary"]),
    model("float64", norm="L2", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int32", norm="L1", values=["ordinary"]),
    model("int32", norm="L2", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int64", norm="L1", values=["ordinary"]),
    model("int64", norm="L2", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_normalizer_1_zero_divisors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_NORMALIZER_1.scenario("large_integers", X=[["max", "max", 7], ["min", 1, "max"], [46341, -46341, 65536]], norm="L1", runtime=["X"]).cases(
    model("int64", advisory=["ordinary"]),
    model("int64", norm="L2", advisory=["ordinary"]),
    model("int64", norm="MAX", values=["ordinary"]),
    model("int32", advisory=["ordinary"]),
    model("int32", norm="L2", advisory=["ordinary"]),
    model("int32", norm="MAX", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_normalizer_1_large_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_NORMALIZER_1.scenario("real_sizes", X=(67, 1031)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", norm="L1", values=["ordinary", "exact_sums"]),
    model("float32", norm="L2", values=["ordinary", "exact_sums"]),
), ids=str)
def test_ai_onnx_ml_normalizer_1_real_sizes(backend, case):
    backend.check(case)
