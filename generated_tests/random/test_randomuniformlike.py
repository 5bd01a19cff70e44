"""RandomUniformLike: https://onnx.ai/onnx/operators/onnx__RandomUniformLike.html

Generated from specs/random/RandomUniformLike.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

RANDOMUNIFORMLIKE_1 = Operator(
    "RandomUniformLike",
    1,
    family="random",
    opsets=(7, 21),
    accuracy="arithmetic",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="random_continuous.uniform_like",
    types=["T1", "T2"],
    attributes={"dtype": "int", "high": "float", "low": "float", "seed": "float"},
    defaults={"high": 1.0, "low": 0.0},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_1.scenario(input=(23, 29), low=2, high=5, checker="random_continuous.is_uniform").cases(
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
def test_randomuniformlike_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_1.scenario("converted", input=(23, 29), dtype="auto", low=2, high=5, checker="random_continuous.is_uniform").cases(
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
def test_randomuniformlike_1_converted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_1.scenario("same_type_named", input=(23, 29), low=2, high=5, dtype="auto", checker="random_continuous.is_uniform").cases(
    model("float64", "float64", values=["ordinary"]),
), ids=str)
def test_randomuniformlike_1_same_type_named(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_1.scenario("large", input=(127, 157), low=-1, high=3, checker="random_continuous.is_uniform").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
), ids=str)
def test_randomuniformlike_1_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_1.scenario("defaults", input=(127, 157), checker="random_continuous.is_uniform").cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_randomuniformlike_1_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_1.scenario("ranges", input=(61, 67), low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", "float32", high=6, without=["low"], values=["ordinary"]),
    model("float32", "float32", low=0.5, without=["high"], values=["ordinary"]),
    model("float32", "float32", low=-7, high=-3, values=["ordinary"]),
    model("float32", "float32", low=-1, high=1, values=["ordinary"]),
    model("float32", "float32", low=1000, high=1000.25, values=["ordinary"]),
    model("float32", "float32", low=0, high=1e-20, values=["ordinary"]),
    model("float32", "float32", low=-3e+38, high=3e+38, values=["ordinary"]),
), ids=str)
def test_randomuniformlike_1_ranges(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_1.scenario("no_range", input=(23, 29), low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", "float32", low=3, high=3, advisory=["ordinary"]),
    model("float32", "float32", low=5, high=2, advisory=["ordinary"]),
), ids=str)
def test_randomuniformlike_1_no_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_1.scenario("seeds", input=(61, 67), low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", seed=0, values=["ordinary"]),
    model("float32", "float32", seed=1, values=["ordinary"]),
    model("float32", "float32", seed=0.5, values=["ordinary"]),
    model("float32", "float32", seed=-3, values=["ordinary"]),
    model("float32", "float32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_randomuniformlike_1_seeds(backend, case):
    backend.check(case)


RANDOMUNIFORMLIKE_22 = Operator(
    "RandomUniformLike",
    22,
    family="random",
    opsets=(22, 29),
    accuracy="arithmetic",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="random_continuous.uniform_like",
    types=["T1", "T2"],
    attributes={"dtype": "int", "high": "float", "low": "float", "seed": "float"},
    defaults={"high": 1.0, "low": 0.0},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_22.scenario(input=(23, 29), low=2, high=5, checker="random_continuous.is_uniform").cases(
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
def test_randomuniformlike_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_22.scenario("converted", input=(23, 29), dtype="auto", low=2, high=5, checker="random_continuous.is_uniform").cases(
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
def test_randomuniformlike_22_converted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_22.scenario("same_type_named", input=(23, 29), low=2, high=5, dtype="auto", checker="random_continuous.is_uniform").cases(
    model("float64", "float64", values=["ordinary"]),
), ids=str)
def test_randomuniformlike_22_same_type_named(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_22.scenario("large", input=(127, 157), low=-1, high=3, checker="random_continuous.is_uniform").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_randomuniformlike_22_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_22.scenario("defaults", input=(127, 157), checker="random_continuous.is_uniform").cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_randomuniformlike_22_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_22.scenario("ranges", input=(61, 67), low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", "float32", high=6, without=["low"], values=["ordinary"]),
    model("float32", "float32", low=0.5, without=["high"], values=["ordinary"]),
    model("float32", "float32", low=-7, high=-3, values=["ordinary"]),
    model("float32", "float32", low=-1, high=1, values=["ordinary"]),
    model("float32", "float32", low=1000, high=1000.25, values=["ordinary"]),
    model("float32", "float32", low=0, high=1e-20, values=["ordinary"]),
    model("float32", "float32", low=-3e+38, high=3e+38, values=["ordinary"]),
), ids=str)
def test_randomuniformlike_22_ranges(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_22.scenario("no_range", input=(23, 29), low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", "float32", low=3, high=3, advisory=["ordinary"]),
    model("float32", "float32", low=5, high=2, advisory=["ordinary"]),
), ids=str)
def test_randomuniformlike_22_no_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORMLIKE_22.scenario("seeds", input=(61, 67), low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", seed=0, values=["ordinary"]),
    model("float32", "float32", seed=1, values=["ordinary"]),
    model("float32", "float32", seed=0.5, values=["ordinary"]),
    model("float32", "float32", seed=-3, values=["ordinary"]),
    model("float32", "float32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_randomuniformlike_22_seeds(backend, case):
    backend.check(case)
