"""RandomNormalLike: https://onnx.ai/onnx/operators/onnx__RandomNormalLike.html

Generated from specs/random/RandomNormalLike.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

RANDOMNORMALLIKE_1 = Operator(
    "RandomNormalLike",
    1,
    family="random",
    opsets=(7, 21),
    accuracy="arithmetic",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="random_continuous.normal_like",
    types=["T1", "T2"],
    attributes={"dtype": "int", "mean": "float", "scale": "float", "seed": "float"},
    defaults={"mean": 0.0, "scale": 1.0},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_1.scenario(input=(23, 29), mean=50, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("float32", "float32", input=(), values=["ordinary"]),
    model("float32", "float32", input=(1031,), values=["ordinary"]),
    model("float32", "float32", input=(2, 3, 4), values=["ordinary"]),
    model("float32", "float32", input=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", "float32", input=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", "float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", "float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", "float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["input"], values=["ordinary"]),
    model("float32", "float32", input=(), constant=["input"], values=["ordinary"]),
    model("float32", "float32", opset=8, values=["ordinary"]),
    model("float32", "float32", opset=9, values=["ordinary"]),
    model("float32", "float32", opset=10, values=["ordinary"]),
    model("float32", "float32", opset=11, values=["ordinary"]),
    model("float32", "float32", opset=12, values=["ordinary"]),
    model("float32", "float32", opset=13, values=["ordinary"]),
    model("float32", "float32", opset=14, values=["ordinary"]),
    model("float32", "float32", opset=15, values=["ordinary"]),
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
), ids=str)
def test_randomnormallike_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_1.scenario("converted", input=(23, 29), dtype="auto", mean=12, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float64", values=["specials"]),
    model("float64", "float32", values=["specials"]),
    model("float16", "float32", values=["specials"]),
    model("int32", "float32", values=["specials"]),
    model("int64", "float32", values=["specials"]),
    model("uint32", "float32", values=["specials"]),
    model("uint64", "float32", values=["specials"]),
    model("int8", "float32", values=["specials"]),
    model("uint8", "float32", values=["specials"]),
    model("int16", "float32", values=["specials"]),
    model("uint16", "float32", values=["specials"]),
    model("bool", "float32", values=["ordinary"]),
    model("complex64", "float32", values=["specials"]),
    model("complex128", "float32", values=["specials"]),
    model("string", "float32", values=["specials"]),
    model("float32", "float32", values=["specials"]),
    model("float32", "float16", values=["specials"]),
), ids=str)
def test_randomnormallike_1_converted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_1.scenario("same_type_named", input=(23, 29), mean=50, scale=0.5, dtype="auto", checker="random_continuous.is_normal").cases(
    model("float64", "float64", values=["ordinary"]),
), ids=str)
def test_randomnormallike_1_same_type_named(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_1.scenario("large", input=(127, 157), mean=-1, scale=2, checker="random_continuous.is_normal").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
), ids=str)
def test_randomnormallike_1_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_1.scenario("defaults", input=(127, 157), checker="random_continuous.is_normal").cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_randomnormallike_1_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_1.scenario("parameters", input=(61, 67), mean=50, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float32", scale=3, without=["mean"], values=["ordinary"]),
    model("float32", "float32", mean=2, without=["scale"], values=["ordinary"]),
    model("float32", "float32", mean=-7, scale=0.25, values=["ordinary"]),
    model("float32", "float32", mean=1000, scale=0.01, values=["ordinary"]),
    model("float32", "float32", mean=0, scale=1e-20, values=["ordinary"]),
    model("float32", "float32", mean=0, scale=1e+30, values=["ordinary"]),
), ids=str)
def test_randomnormallike_1_parameters(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_1.scenario("no_spread", input=(23, 29), mean=50, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float32", scale=0, advisory=["ordinary"]),
    model("float32", "float32", scale=-1, advisory=["ordinary"]),
), ids=str)
def test_randomnormallike_1_no_spread(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_1.scenario("seeds", input=(61, 67), mean=50, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", seed=0, values=["ordinary"]),
    model("float32", "float32", seed=1, values=["ordinary"]),
    model("float32", "float32", seed=0.5, values=["ordinary"]),
    model("float32", "float32", seed=-3, values=["ordinary"]),
    model("float32", "float32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_randomnormallike_1_seeds(backend, case):
    backend.check(case)


RANDOMNORMALLIKE_22 = Operator(
    "RandomNormalLike",
    22,
    family="random",
    opsets=(22, 29),
    accuracy="arithmetic",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="random_continuous.normal_like",
    types=["T1", "T2"],
    attributes={"dtype": "int", "mean": "float", "scale": "float", "seed": "float"},
    defaults={"mean": 0.0, "scale": 1.0},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_22.scenario(input=(23, 29), mean=50, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float32", input=(), values=["ordinary"]),
    model("float32", "float32", input=(1031,), values=["ordinary"]),
    model("float32", "float32", input=(2, 3, 4), values=["ordinary"]),
    model("float32", "float32", input=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", "float32", input=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", "float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", "float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(5, 3), symbolic="all", values=["ordinary"]),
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
def test_randomnormallike_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_22.scenario("converted", input=(23, 29), dtype="auto", mean=12, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float64", values=["specials"]),
    model("float64", "float32", values=["specials"]),
    model("float16", "float32", values=["specials"]),
    model("bfloat16", "float32", values=["specials"]),
    model("int32", "float32", values=["specials"]),
    model("int64", "float32", values=["specials"]),
    model("uint32", "float32", values=["specials"]),
    model("uint64", "float32", values=["specials"]),
    model("int8", "float32", values=["specials"]),
    model("uint8", "float32", values=["specials"]),
    model("int16", "float32", values=["specials"]),
    model("uint16", "float32", values=["specials"]),
    model("bool", "float32", values=["ordinary"]),
    model("complex64", "float32", values=["specials"]),
    model("complex128", "float32", values=["specials"]),
    model("string", "float32", values=["specials"]),
    model("float32", "float32", values=["specials"]),
    model("float32", "float16", values=["specials"]),
    model("float32", "bfloat16", values=["specials"]),
), ids=str)
def test_randomnormallike_22_converted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_22.scenario("same_type_named", input=(23, 29), mean=50, scale=0.5, dtype="auto", checker="random_continuous.is_normal").cases(
    model("float64", "float64", values=["ordinary"]),
), ids=str)
def test_randomnormallike_22_same_type_named(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_22.scenario("large", input=(127, 157), mean=-1, scale=2, checker="random_continuous.is_normal").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_randomnormallike_22_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_22.scenario("defaults", input=(127, 157), checker="random_continuous.is_normal").cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_randomnormallike_22_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_22.scenario("parameters", input=(61, 67), mean=50, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float32", scale=3, without=["mean"], values=["ordinary"]),
    model("float32", "float32", mean=2, without=["scale"], values=["ordinary"]),
    model("float32", "float32", mean=-7, scale=0.25, values=["ordinary"]),
    model("float32", "float32", mean=1000, scale=0.01, values=["ordinary"]),
    model("float32", "float32", mean=0, scale=1e-20, values=["ordinary"]),
    model("float32", "float32", mean=0, scale=1e+30, values=["ordinary"]),
), ids=str)
def test_randomnormallike_22_parameters(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_22.scenario("no_spread", input=(23, 29), mean=50, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float32", scale=0, advisory=["ordinary"]),
    model("float32", "float32", scale=-1, advisory=["ordinary"]),
), ids=str)
def test_randomnormallike_22_no_spread(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMNORMALLIKE_22.scenario("seeds", input=(61, 67), mean=50, scale=0.5, checker="random_continuous.is_normal").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", seed=0, values=["ordinary"]),
    model("float32", "float32", seed=1, values=["ordinary"]),
    model("float32", "float32", seed=0.5, values=["ordinary"]),
    model("float32", "float32", seed=-3, values=["ordinary"]),
    model("float32", "float32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_randomnormallike_22_seeds(backend, case):
    backend.check(case)
