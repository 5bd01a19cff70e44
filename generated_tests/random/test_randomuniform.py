"""RandomUniform: https://onnx.ai/onnx/operators/onnx__RandomUniform.html

Generated from specs/random/RandomUniform.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

RANDOMUNIFORM_1 = Operator(
    "RandomUniform",
    1,
    family="random",
    opsets=(7, 21),
    accuracy="arithmetic",
    inputs={},
    outputs={"output": "T"},
    reference="random_continuous.uniform",
    types=["T"],
    attributes={"dtype": "int", "high": "float", "low": "float", "seed": "float", "shape": "ints"},
    defaults={"dtype": 1, "high": 1.0, "low": 0.0},
    dtype_attributes={"dtype": "T"},
)


@pytest.mark.parametrize("case", RANDOMUNIFORM_1.scenario(shape=[23, 29], dtype="auto", low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", runs=2, values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_randomuniform_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_1.scenario("large", dtype="auto", shape=[127, 157], low=-1, high=3, checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_randomuniform_1_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_1.scenario("defaults", shape=[127, 157], checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_randomuniform_1_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_1.scenario("defaults_of_each_type", dtype="auto", shape=[61, 67], checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_randomuniform_1_defaults_of_each_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_1.scenario("ranges", dtype="auto", low=2, high=5, shape=[61, 67], checker="random_continuous.is_uniform").cases(
    model("float32", high=6, without=["low"], values=["ordinary"]),
    model("float32", low=0.5, without=["high"], values=["ordinary"]),
    model("float32", low=-7, high=-3, values=["ordinary"]),
    model("float32", low=-1, high=1, values=["ordinary"]),
    model("float32", low=1000, high=1000.25, values=["ordinary"]),
    model("float32", low=0, high=1e-20, values=["ordinary"]),
    model("float32", low=-3e+38, high=3e+38, values=["ordinary"]),
), ids=str)
def test_randomuniform_1_ranges(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_1.scenario("no_range", shape=[23, 29], dtype="auto", low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", low=3, high=3, advisory=["ordinary"]),
    model("float32", low=5, high=2, advisory=["ordinary"]),
), ids=str)
def test_randomuniform_1_no_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_1.scenario("seeds", dtype="auto", low=2, high=5, shape=[61, 67], checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
    model("float32", seed=0, values=["ordinary"]),
    model("float32", seed=1, values=["ordinary"]),
    model("float32", seed=0.5, values=["ordinary"]),
    model("float32", seed=-3, values=["ordinary"]),
    model("float32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_randomuniform_1_seeds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_1.scenario("shapes", shape=[23, 29], dtype="auto", low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
    model("float32", shape=[], values=["ordinary"]),
    model("float32", shape=[1], values=["ordinary"]),
    model("float32", shape=[1031], values=["ordinary"]),
    model("float32", shape=[2, 3, 37, 35], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[0], values=["ordinary"]),
    model("float32", shape=[2, 0, 3], values=["ordinary"]),
), ids=str)
def test_randomuniform_1_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_1.scenario("real_sizes", dtype="auto", low=2, high=5, shape=[9, 67, 131], checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_randomuniform_1_real_sizes(backend, case):
    backend.check(case)


RANDOMUNIFORM_22 = Operator(
    "RandomUniform",
    22,
    family="random",
    opsets=(22, 29),
    accuracy="arithmetic",
    inputs={},
    outputs={"output": "T"},
    reference="random_continuous.uniform",
    types=["T"],
    attributes={"dtype": "int", "high": "float", "low": "float", "seed": "float", "shape": "ints"},
    defaults={"dtype": 1, "high": 1.0, "low": 0.0},
    dtype_attributes={"dtype": "T"},
)


@pytest.mark.parametrize("case", RANDOMUNIFORM_22.scenario(shape=[23, 29], dtype="auto", low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_randomuniform_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_22.scenario("large", dtype="auto", shape=[127, 157], low=-1, high=3, checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_randomuniform_22_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_22.scenario("defaults", shape=[127, 157], checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_randomuniform_22_defaults(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_22.scenario("defaults_of_each_type", dtype="auto", shape=[61, 67], checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_randomuniform_22_defaults_of_each_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_22.scenario("ranges", dtype="auto", low=2, high=5, shape=[61, 67], checker="random_continuous.is_uniform").cases(
    model("float32", high=6, without=["low"], values=["ordinary"]),
    model("float32", low=0.5, without=["high"], values=["ordinary"]),
    model("float32", low=-7, high=-3, values=["ordinary"]),
    model("float32", low=-1, high=1, values=["ordinary"]),
    model("float32", low=1000, high=1000.25, values=["ordinary"]),
    model("float32", low=0, high=1e-20, values=["ordinary"]),
    model("float32", low=-3e+38, high=3e+38, values=["ordinary"]),
), ids=str)
def test_randomuniform_22_ranges(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_22.scenario("no_range", shape=[23, 29], dtype="auto", low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", low=3, high=3, advisory=["ordinary"]),
    model("float32", low=5, high=2, advisory=["ordinary"]),
), ids=str)
def test_randomuniform_22_no_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_22.scenario("seeds", dtype="auto", low=2, high=5, shape=[61, 67], checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
    model("float32", seed=0, values=["ordinary"]),
    model("float32", seed=1, values=["ordinary"]),
    model("float32", seed=0.5, values=["ordinary"]),
    model("float32", seed=-3, values=["ordinary"]),
    model("float32", seed=10000000000.0, values=["ordinary"]),
), ids=str)
def test_randomuniform_22_seeds(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANDOMUNIFORM_22.scenario("shapes", shape=[23, 29], dtype="auto", low=2, high=5, checker="random_continuous.is_uniform").cases(
    model("float32", values=["ordinary"]),
    model("float32", shape=[], values=["ordinary"]),
    model("float32", shape=[1], values=["ordinary"]),
    model("float32", shape=[1031], values=["ordinary"]),
    model("float32", shape=[2, 3, 37, 35], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 3, 1, 2], values=["ordinary"]),
    model("float32", shape=[0], values=["ordinary"]),
    model("float32", shape=[2, 0, 3], values=["ordinary"]),
), ids=str)
def test_randomuniform_22_shapes(backend, case):
    backend.check(case)
