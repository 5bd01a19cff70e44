"""Bernoulli: https://onnx.ai/onnx/operators/onnx__Bernoulli.html

Generated from specs/random/Bernoulli.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

BERNOULLI_15 = Operator(
    "Bernoulli",
    15,
    family="random",
    opsets=(15, 21),
    accuracy="exact",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="random_discrete.bernoulli",
    types=["T1", "T2"],
    attributes={"dtype": "int", "seed": "float"},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", BERNOULLI_15.scenario(input=tensor((23, 29), range=(0, 1)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("float32", "float32", input=(), values=["ordinary"]),
    model("float32", "float32", input=(1031,), values=["ordinary"]),
    model("float32", "float32", input=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", "float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["input"], values=["ordinary"]),
    model("float32", "float32", input=(), constant=["input"], values=["ordinary"]),
    model("float32", "float32", opset=16, values=["ordinary"]),
    model("float32", "float32", opset=17, values=["ordinary"]),
    model("float32", "float32", opset=18, values=["ordinary"]),
    model("float32", "float32", opset=19, values=["ordinary"]),
    model("float32", "float32", opset=20, values=["ordinary"]),
    model("float32", "float32", opset=21, values=["ordinary"]),
    model("float16", "float16", constant=["input"], values=["ordinary"]),
    model("float32", "float32", input=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", "float32", input=(67, 1031), values=["ordinary"]),
    model("float32", "float32", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", values=["invalid"], last_element={"input": -1.0}, broken_rule="every probability lies in [0, 1]", output_ranks={"output": 2}),
), ids=str)
def test_bernoulli_15(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_15.scenario("converted", input=tensor((23, 29), range=(0, 1)), dtype="auto", checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float64", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", values=["ordinary"]),
    model("float32", "uint32", values=["ordinary"]),
    model("float32", "uint64", values=["ordinary"]),
    model("float32", "int8", values=["ordinary"]),
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float32", "bool", values=["ordinary"]),
), ids=str)
def test_bernoulli_15_converted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_15.scenario("large", input=tensor((127, 157), range=(0, 1)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
), ids=str)
def test_bernoulli_15_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_15.scenario("fair", input=tensor((127, 157), range=(0.5, 0.5)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_bernoulli_15_fair(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_15.scenario("rare", input=tensor((127, 157), range=(0.02, 0.02)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_bernoulli_15_rare(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_15.scenario("certain", input=tensor((23, 29), range=(0, 1), multiple_of=1.0), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
), ids=str)
def test_bernoulli_15_certain(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_15.scenario("few", input=tensor((1,), range=(0, 1)), dtype="auto", checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", input=(), values=["ordinary"]),
    model("float32", "int32", input=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", "int32", input=(0,), values=["ordinary"]),
), ids=str)
def test_bernoulli_15_few(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_15.scenario("seeds", input=tensor((61, 67), range=(0, 1)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", seed=0, values=["ordinary"]),
    model("float32", "float32", seed=1, values=["ordinary"]),
    model("float32", "float32", seed=0.5, values=["ordinary"]),
    model("float32", "float32", seed=-3, values=["ordinary"]),
    model("float32", "float32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_bernoulli_15_seeds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_15.scenario("as_the_text_has_it", input=tensor((23, 29), range=(0, 1)), advisory="the text gives 1 with probability p, and the function body with probability 1 - p", checker="random_discrete.is_bernoulli").cases(
    model("float32", "float32", advisory=["ordinary"]),
    model("float64", "float64", advisory=["ordinary"]),
    model("float16", "float16", advisory=["ordinary"]),
), ids=str)
def test_bernoulli_15_as_the_text_has_it(backend, case):
    backend.check(case)


BERNOULLI_22 = Operator(
    "Bernoulli",
    22,
    family="random",
    opsets=(22, 29),
    accuracy="exact",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="random_discrete.bernoulli",
    types=["T1", "T2"],
    attributes={"dtype": "int", "seed": "float"},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", BERNOULLI_22.scenario(input=tensor((23, 29), range=(0, 1)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float32", input=(), values=["ordinary"]),
    model("float32", "float32", input=(1031,), values=["ordinary"]),
    model("float32", "float32", input=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", "float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float32", constant=["input"], values=["ordinary"]),
    model("float32", "float32", input=(), constant=["input"], values=["ordinary"]),
    model("float32", "float32", opset=23, values=["ordinary"]),
    model("float32", "float32", opset=24, values=["ordinary"]),
    model("float32", "float32", opset=25, values=["ordinary"]),
    model("float32", "float32", opset=26, values=["ordinary"]),
    model("float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", opset=29, values=["ordinary"]),
), ids=str)
def test_bernoulli_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_22.scenario("converted", input=tensor((23, 29), range=(0, 1)), dtype="auto", checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float64", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", values=["ordinary"]),
    model("float32", "uint32", values=["ordinary"]),
    model("float32", "uint64", values=["ordinary"]),
    model("float32", "int8", values=["ordinary"]),
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float32", "bool", values=["ordinary"]),
), ids=str)
def test_bernoulli_22_converted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_22.scenario("large", input=tensor((127, 157), range=(0, 1)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_bernoulli_22_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_22.scenario("fair", input=tensor((127, 157), range=(0.5, 0.5)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_bernoulli_22_fair(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_22.scenario("rare", input=tensor((127, 157), range=(0.02, 0.02)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_bernoulli_22_rare(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_22.scenario("certain", input=tensor((23, 29), range=(0, 1), multiple_of=1.0), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_bernoulli_22_certain(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_22.scenario("few", input=tensor((1,), range=(0, 1)), dtype="auto", checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", input=(), values=["ordinary"]),
    model("float32", "int32", input=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", "int32", input=(0,), values=["ordinary"]),
), ids=str)
def test_bernoulli_22_few(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_22.scenario("seeds", input=tensor((61, 67), range=(0, 1)), checker="random_discrete.is_bernoulli_either_way").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", seed=0, values=["ordinary"]),
    model("float32", "float32", seed=1, values=["ordinary"]),
    model("float32", "float32", seed=0.5, values=["ordinary"]),
    model("float32", "float32", seed=-3, values=["ordinary"]),
    model("float32", "float32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_bernoulli_22_seeds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BERNOULLI_22.scenario("as_the_text_has_it", input=tensor((23, 29), range=(0, 1)), advisory="the text gives 1 with probability p, and the function body with probability 1 - p", checker="random_discrete.is_bernoulli").cases(
    model("float32", "float32", advisory=["ordinary"]),
    model("float64", "float64", advisory=["ordinary"]),
    model("float16", "float16", advisory=["ordinary"]),
    model("bfloat16", "bfloat16", advisory=["ordinary"]),
), ids=str)
def test_bernoulli_22_as_the_text_has_it(backend, case):
    backend.check(case)
