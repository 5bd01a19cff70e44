"""Multinomial: https://onnx.ai/onnx/operators/onnx__Multinomial.html

Generated from specs/random/Multinomial.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

MULTINOMIAL_7 = Operator(
    "Multinomial",
    7,
    family="random",
    opsets=(7, 21),
    accuracy="exact",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="random_discrete.multinomial",
    types=["T1", "T2"],
    attributes={"dtype": "int", "sample_size": "int", "seed": "float"},
    defaults={"dtype": 6, "sample_size": 1},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario(input=tensor((3, 5), range=(-2, 2)), sample_size=401, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"], smoke=True),
    model("float32", "int32", runs=2, values=["ordinary"]),
    model("float64", "int32", values=["ordinary"]),
    model("float16", "int32", values=["ordinary"]),
    model("float32", "int32", symbolic="all", values=["ordinary"]),
    model("float32", "int32", input=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", "int32", input=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int32", symbolic="batch", values=["ordinary"]),
    model("float32", "int32", input=(5, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "int32", input=(2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "int32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "int32", constant=["input"], values=["ordinary"]),
    model("float32", "int32", opset=8, values=["ordinary"]),
    model("float32", "int32", opset=9, values=["ordinary"]),
    model("float32", "int32", opset=10, values=["ordinary"]),
    model("float32", "int32", opset=11, values=["ordinary"]),
    model("float32", "int32", opset=12, values=["ordinary"]),
    model("float32", "int32", opset=13, values=["ordinary"]),
    model("float32", "int32", opset=14, values=["ordinary"]),
    model("float32", "int32", opset=15, values=["ordinary"]),
    model("float32", "int32", opset=16, values=["ordinary"]),
    model("float32", "int32", opset=17, values=["ordinary"]),
    model("float32", "int32", opset=18, values=["ordinary"]),
    model("float32", "int32", opset=19, values=["ordinary"]),
    model("float32", "int32", opset=20, values=["ordinary"]),
    model("float32", "int32", opset=21, values=["ordinary"]),
    model("float16", "int32", constant=["input"], values=["ordinary"]),
    model("float32", "int32", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "int32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "int32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int32", spelling="annotated", values=["ordinary"]),
    model("float32", "int32", spelling="subgraph", values=["ordinary"]),
    model("float32", "int32", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", "int32", spelling="unused_input", values=["ordinary"]),
    model("float32", "int32", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", "int32", spelling="overridden", values=["ordinary"]),
    model("float16", "int32", spelling="overridden", values=["ordinary"]),
    model("float32", "int32", spelling="function", values=["ordinary"]),
    model("float32", "int32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int32", sample_size=-1, values=["invalid"], broken_rule="the number of samples is not negative", output_ranks={"output": 2}),
    model("float32", "int32", input=(3,), values=["invalid"], broken_rule="the input is [batch_size, class_size], with some outcome", output_ranks={"output": 2}),
), ids=str)
def test_multinomial_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario("large", input=tensor((2, 5), range=(-2, 2)), dtype="auto", sample_size=9973, checker="random_discrete.is_multinomial").cases(
    model("float32", "int64", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_multinomial_7_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario("once_a_row", input=tensor((2003, 4), range=(-2, 2)), checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_multinomial_7_once_a_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario("equal_rows", input=tensor((31, 6), range=(0, 0)), sample_size=401, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_multinomial_7_equal_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario("many_outcomes", input=tensor((2, 1031), range=(-4, 4)), sample_size=4001, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_multinomial_7_many_outcomes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario("logits", input=[[0.7, 0.2, 0.1]], sample_size=4001, runtime=["input"], checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", input=[["-inf", 0, "-inf", 1, "-inf"], [2, "-inf", "-inf", "-inf", "-inf"], ["-inf", "-inf", "-inf", "-inf", -3]], values=["ordinary"]),
    model("float32", "int32", input=[[4097, 4099, 4098], [-4097, -4099, -4098]], values=["ordinary"]),
    model("float32", "int32", input=[[0, 200, 0], [-200, -200, 0]], values=["ordinary"]),
), ids=str)
def test_multinomial_7_logits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario("not_normalisable", input=[["-inf", "-inf", "-inf"]], sample_size=401, runtime=["input"], checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", advisory=["ordinary"]),
    model("float32", "int32", input=[[0, "inf", 1]], advisory=["ordinary"]),
    model("float32", "int32", input=[[0, "nan", 1]], advisory=["ordinary"]),
), ids=str)
def test_multinomial_7_not_normalisable(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario("sizes", input=tensor((3, 5), range=(-2, 2)), sample_size=401, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", input=(1, 1), sample_size=1, values=["ordinary"]),
    model("float32", "int32", input=(4, 1), sample_size=7, values=["ordinary"]),
    model("float32", "int32", input=(1, 2), sample_size=1, values=["ordinary"]),
    model("float32", "int32", input=(0, 3), sample_size=5, values=["ordinary"]),
    model("float32", "int32", input=(2, 3), sample_size=0, values=["ordinary"]),
), ids=str)
def test_multinomial_7_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario("seeds", input=tensor((3, 5), range=(-2, 2)), sample_size=401, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", seed=0, values=["ordinary"]),
    model("float32", "int32", seed=1, values=["ordinary"]),
    model("float32", "int32", seed=0.5, values=["ordinary"]),
    model("float32", "int32", seed=-3, values=["ordinary"]),
    model("float32", "int32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_multinomial_7_seeds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_7.scenario("real_sizes", input=tensor((67, 1031), range=(-2, 2)), sample_size=401, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_multinomial_7_real_sizes(backend, case):
    backend.check(case)


MULTINOMIAL_22 = Operator(
    "Multinomial",
    22,
    family="random",
    opsets=(22, 29),
    accuracy="exact",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="random_discrete.multinomial",
    types=["T1", "T2"],
    attributes={"dtype": "int", "sample_size": "int", "seed": "float"},
    defaults={"dtype": 6, "sample_size": 1},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", MULTINOMIAL_22.scenario(input=tensor((3, 5), range=(-2, 2)), sample_size=401, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"], smoke=True),
    model("float64", "int32", values=["ordinary"]),
    model("float16", "int32", values=["ordinary"]),
    model("bfloat16", "int32", values=["ordinary"]),
    model("float32", "int32", symbolic="all", values=["ordinary"]),
    model("float32", "int32", input=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", "int32", input=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int32", symbolic="batch", values=["ordinary"]),
    model("float32", "int32", input=(5, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "int32", input=(2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "int32", constant=["input"], values=["ordinary"]),
    model("float32", "int32", opset=23, values=["ordinary"]),
    model("float32", "int32", opset=24, values=["ordinary"]),
    model("float32", "int32", opset=25, values=["ordinary"]),
    model("float32", "int32", opset=26, values=["ordinary"]),
    model("float32", "int32", opset=27, values=["ordinary"]),
    model("float32", "int32", opset=28, values=["ordinary"]),
    model("float32", "int32", opset=29, values=["ordinary"]),
), ids=str)
def test_multinomial_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_22.scenario("large", input=tensor((2, 5), range=(-2, 2)), dtype="auto", sample_size=9973, checker="random_discrete.is_multinomial").cases(
    model("float32", "int64", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("bfloat16", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_multinomial_22_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_22.scenario("once_a_row", input=tensor((2003, 4), range=(-2, 2)), checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_multinomial_22_once_a_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_22.scenario("equal_rows", input=tensor((31, 6), range=(0, 0)), sample_size=401, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_multinomial_22_equal_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_22.scenario("many_outcomes", input=tensor((2, 1031), range=(-4, 4)), sample_size=4001, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_multinomial_22_many_outcomes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_22.scenario("logits", input=[[0.7, 0.2, 0.1]], sample_size=4001, runtime=["input"], checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", input=[["-inf", 0, "-inf", 1, "-inf"], [2, "-inf", "-inf", "-inf", "-inf"], ["-inf", "-inf", "-inf", "-inf", -3]], values=["ordinary"]),
    model("float32", "int32", input=[[4097, 4099, 4098], [-4097, -4099, -4098]], values=["ordinary"]),
    model("float32", "int32", input=[[0, 200, 0], [-200, -200, 0]], values=["ordinary"]),
), ids=str)
def test_multinomial_22_logits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_22.scenario("not_normalisable", input=[["-inf", "-inf", "-inf"]], sample_size=401, runtime=["input"], checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", advisory=["ordinary"]),
    model("float32", "int32", input=[[0, "inf", 1]], advisory=["ordinary"]),
    model("float32", "int32", input=[[0, "nan", 1]], advisory=["ordinary"]),
), ids=str)
def test_multinomial_22_not_normalisable(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_22.scenario("sizes", input=tensor((3, 5), range=(-2, 2)), sample_size=401, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", input=(1, 1), sample_size=1, values=["ordinary"]),
    model("float32", "int32", input=(4, 1), sample_size=7, values=["ordinary"]),
    model("float32", "int32", input=(1, 2), sample_size=1, values=["ordinary"]),
    model("float32", "int32", input=(0, 3), sample_size=5, values=["ordinary"]),
    model("float32", "int32", input=(2, 3), sample_size=0, values=["ordinary"]),
), ids=str)
def test_multinomial_22_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MULTINOMIAL_22.scenario("seeds", input=tensor((3, 5), range=(-2, 2)), sample_size=401, checker="random_discrete.is_multinomial").cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", seed=0, values=["ordinary"]),
    model("float32", "int32", seed=1, values=["ordinary"]),
    model("float32", "int32", seed=0.5, values=["ordinary"]),
    model("float32", "int32", seed=-3, values=["ordinary"]),
    model("float32", "int32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_multinomial_22_seeds(backend, case):
    backend.check(case)
