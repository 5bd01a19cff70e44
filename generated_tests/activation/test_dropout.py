"""Dropout: https://onnx.ai/onnx/operators/onnx__Dropout.html

Generated from specs/activation/Dropout.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

DROPOUT_7 = Operator(
    "Dropout",
    7,
    family="activation",
    opsets=(7, 9),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"output": "T", "mask": "T"},
    reference="dropout.dropout_in_test_mode",
    types=["T"],
    optional=["mask"],
    attributes={"ratio": "float"},
    defaults={"ratio": 0.5},
)


@pytest.mark.parametrize("case", DROPOUT_7.scenario(data=(23, 29), ratio=0.25).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("float32", blank="outputs", values=["ordinary", "specials"]),
    model("float32", outputs=["output", "mask"], advisory=["ordinary", "specials"]),
    model("float32", data=(), values=["ordinary", "specials"]),
    model("float32", data=(1031,), values=["ordinary", "specials"]),
    model("float32", data=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", data=(), constant=["data"], values=["ordinary", "specials"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
), ids=str)
def test_dropout_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_7.scenario("ratios", data=(23, 29), ratio=0.25).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["ratio"], values=["ordinary"]),
    model("float32", ratio=0, values=["ordinary"]),
    model("float32", ratio=0.875, values=["ordinary"]),
), ids=str)
def test_dropout_7_ratios(backend, case):
    backend.check(case)


DROPOUT_10 = Operator(
    "Dropout",
    10,
    family="activation",
    opsets=(10, 11),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"output": "T", "mask": "bool"},
    reference="dropout.dropout_in_test_mode",
    types=["T"],
    optional=["mask"],
    attributes={"ratio": "float"},
    defaults={"ratio": 0.5},
)


@pytest.mark.parametrize("case", DROPOUT_10.scenario(data=(23, 29), ratio=0.25).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("float32", blank="outputs", values=["ordinary", "specials"]),
    model("float32", outputs=["output", "mask"], advisory=["ordinary", "specials"]),
    model("float32", data=(), values=["ordinary", "specials"]),
    model("float32", data=(1031,), values=["ordinary", "specials"]),
    model("float32", data=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", data=(), constant=["data"], values=["ordinary", "specials"]),
    model("float32", opset=11, values=["ordinary"]),
), ids=str)
def test_dropout_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_10.scenario("ratios", data=(23, 29), ratio=0.25).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["ratio"], values=["ordinary"]),
    model("float32", ratio=0, values=["ordinary"]),
    model("float32", ratio=0.875, values=["ordinary"]),
), ids=str)
def test_dropout_10_ratios(backend, case):
    backend.check(case)


DROPOUT_12 = Operator(
    "Dropout",
    12,
    family="activation",
    opsets=(12, 12),
    accuracy="copy",
    inputs={"data": "T", "ratio": "T1", "training_mode": "bool"},
    outputs={"output": "T", "mask": "bool"},
    reference="dropout.dropout_12",
    types=["T", "T1"],
    optional=["ratio", "training_mode", "mask"],
    attributes={"seed": "int"},
)


@pytest.mark.parametrize("case", DROPOUT_12.scenario(data=(23, 29), ratio=0.25, training_mode=0).cases(
    model("float32", "float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", "float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "float16", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float64", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float16", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["ratio"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["training_mode"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", without=["ratio", "training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["ratio", "training_mode"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", blank="outputs", values=["ordinary", "specials"]),
    model("float32", "float32", outputs=["output", "mask"], values=["ordinary", "specials"]),
    model("float32", "float32", data=(), values=["ordinary", "specials"]),
    model("float32", "float32", data=(1031,), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float32", data=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["ratio"], values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", data=(), constant=["data"], values=["ordinary", "specials"]),
), ids=str)
def test_dropout_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_12.scenario("ratios", data=(23, 29), ratio=0.25).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", without=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, values=["ordinary"]),
    model("float32", "float32", ratio=0.875, values=["ordinary"]),
    model("float32", "float32", seed=7, values=["ordinary"]),
    model("float32", "float32", seed=7, without=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, seed=7, values=["ordinary"]),
    model("float32", "float32", ratio=0.875, seed=7, values=["ordinary"]),
    model("float32", "float32", runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0.875, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", seed=7, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, seed=7, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0.875, seed=7, runtime=["ratio"], values=["ordinary"]),
), ids=str)
def test_dropout_12_ratios(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_12.scenario("mask", data=(23, 29), ratio=0.25, training_mode=0, outputs=["output", "mask"]).cases(
    model("float32", "float32", values=["specials"]),
    model("float32", "float32", data=(), values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", without=["training_mode"], values=["specials"]),
    model("float32", "float32", data=(), without=["training_mode"], values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), without=["training_mode"], values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["specials"]),
    model("float32", "float32", data=(), runtime=["ratio", "training_mode"], values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", without=["training_mode"], runtime=["ratio"], values=["specials"]),
    model("float32", "float32", data=(), without=["training_mode"], runtime=["ratio"], values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), without=["training_mode"], runtime=["ratio"], values=["ordinary"]),
), ids=str)
def test_dropout_12_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_12.scenario("training_with_nothing_dropped", data=(23, 29), ratio=0, training_mode=1, outputs=["output", "mask"], accuracy="exact").cases(
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_12_training_with_nothing_dropped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_12.scenario("training_with_a_seed", data=(23, 29), ratio=0, training_mode=1, seed=7, accuracy="exact").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_12_training_with_a_seed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_12.scenario("training", data=(23, 29), ratio=0.75, training_mode=1, outputs=["output", "mask"], checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_12_training(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_12.scenario("training_ratio_types", data=(23, 29), ratio=0.75, training_mode=1, checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_12_training_ratio_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_12.scenario("training_rounded", data=(23, 29), ratio=0.3, training_mode=1, checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_12_training_rounded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_12.scenario("training_large", data=(127, 157), ratio=0.3, training_mode=1, checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", without=["ratio"], advisory=["ordinary"]),
    model("float32", "float32", ratio=0.02, seed=0, values=["ordinary"]),
    model("float32", "float32", ratio=0.99, seed=-1, values=["ordinary"]),
    model("float32", "float32", ratio=0.5, seed=4294967297, values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", without=["ratio"], runtime=["training_mode"], advisory=["ordinary"]),
    model("float32", "float32", ratio=0.02, seed=0, runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", ratio=0.99, seed=-1, runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", ratio=0.5, seed=4294967297, runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_12_training_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_12.scenario("training_shapes", data=(23, 29), ratio=0.5, training_mode=1, outputs=["output", "mask"], checker="dropout.is_random_dropout").cases(
    model("float32", "float32", data=(), values=["ordinary"]),
    model("float32", "float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", "float32", data=(), runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", data=(2, 0, 3), runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", data=(2, 3, 37, 35), runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_12_training_shapes(backend, case):
    backend.check(case)


DROPOUT_13 = Operator(
    "Dropout",
    13,
    family="activation",
    opsets=(13, 21),
    accuracy="copy",
    inputs={"data": "T", "ratio": "T1", "training_mode": "bool"},
    outputs={"output": "T", "mask": "bool"},
    reference="dropout.dropout_12",
    types=["T", "T1"],
    optional=["ratio", "training_mode", "mask"],
    attributes={"seed": "int"},
)


@pytest.mark.parametrize("case", DROPOUT_13.scenario(data=(23, 29), ratio=0.25, training_mode=0).cases(
    model("float32", "float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary", "specials"]),
    model("float64", "float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "float16", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", "float32", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float64", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float16", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["ratio"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["training_mode"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", without=["ratio", "training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["ratio", "training_mode"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", blank="outputs", values=["ordinary", "specials"]),
    model("float32", "float32", outputs=["output", "mask"], values=["ordinary", "specials"]),
    model("float32", "float32", data=(), values=["ordinary", "specials"]),
    model("float32", "float32", data=(1031,), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float32", data=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["ratio"], values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", data=(), constant=["data"], values=["ordinary", "specials"]),
    model("float32", "float32", opset=14, values=["ordinary"]),
    model("float32", "float32", opset=15, values=["ordinary"]),
    model("float32", "float32", opset=16, values=["ordinary"]),
    model("float32", "float32", opset=17, values=["ordinary"]),
    model("float32", "float32", opset=18, values=["ordinary"]),
    model("float32", "float32", opset=19, values=["ordinary"]),
    model("float32", "float32", opset=20, values=["ordinary"]),
    model("float32", "float32", opset=21, values=["ordinary"]),
    model("float16", "float16", constant=["data"], values=["ordinary"]),
    model("float32", "float32", data=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", "float32", data=(67, 1031), values=["ordinary"]),
    model("float32", "float32", spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio"], values=["invalid"], last_element={"ratio": -1.0}, broken_rule="the ratio is a scalar in [0, 1)", output_ranks={"output": 2}),
), ids=str)
def test_dropout_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_13.scenario("ratios", data=(23, 29), ratio=0.25).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", without=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, values=["ordinary"]),
    model("float32", "float32", ratio=0.875, values=["ordinary"]),
    model("float32", "float32", seed=7, values=["ordinary"]),
    model("float32", "float32", seed=7, without=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, seed=7, values=["ordinary"]),
    model("float32", "float32", ratio=0.875, seed=7, values=["ordinary"]),
    model("float32", "float32", runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0.875, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", seed=7, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, seed=7, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0.875, seed=7, runtime=["ratio"], values=["ordinary"]),
), ids=str)
def test_dropout_13_ratios(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_13.scenario("mask", data=(23, 29), ratio=0.25, training_mode=0, outputs=["output", "mask"]).cases(
    model("float32", "float32", values=["specials"]),
    model("float32", "float32", data=(), values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", without=["training_mode"], values=["specials"]),
    model("float32", "float32", data=(), without=["training_mode"], values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), without=["training_mode"], values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["specials"]),
    model("float32", "float32", data=(), runtime=["ratio", "training_mode"], values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", without=["training_mode"], runtime=["ratio"], values=["specials"]),
    model("float32", "float32", data=(), without=["training_mode"], runtime=["ratio"], values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), without=["training_mode"], runtime=["ratio"], values=["ordinary"]),
), ids=str)
def test_dropout_13_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_13.scenario("training_with_nothing_dropped", data=(23, 29), ratio=0, training_mode=1, outputs=["output", "mask"], accuracy="exact").cases(
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("bfloat16", "float32", values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_13_training_with_nothing_dropped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_13.scenario("training_with_a_seed", data=(23, 29), ratio=0, training_mode=1, seed=7, accuracy="exact").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_13_training_with_a_seed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_13.scenario("training", data=(23, 29), ratio=0.75, training_mode=1, outputs=["output", "mask"], checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("bfloat16", "float32", values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_13_training(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_13.scenario("training_ratio_types", data=(23, 29), ratio=0.75, training_mode=1, checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_13_training_ratio_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_13.scenario("training_rounded", data=(23, 29), ratio=0.3, training_mode=1, checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_13_training_rounded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_13.scenario("training_large", data=(127, 157), ratio=0.3, training_mode=1, checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", without=["ratio"], advisory=["ordinary"]),
    model("float32", "float32", ratio=0.02, seed=0, values=["ordinary"]),
    model("float32", "float32", ratio=0.99, seed=-1, values=["ordinary"]),
    model("float32", "float32", ratio=0.5, seed=4294967297, values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", without=["ratio"], runtime=["training_mode"], advisory=["ordinary"]),
    model("float32", "float32", ratio=0.02, seed=0, runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", ratio=0.99, seed=-1, runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", ratio=0.5, seed=4294967297, runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_13_training_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_13.scenario("training_shapes", data=(23, 29), ratio=0.5, training_mode=1, outputs=["output", "mask"], checker="dropout.is_random_dropout").cases(
    model("float32", "float32", data=(), values=["ordinary"]),
    model("float32", "float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", "float32", data=(), runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", data=(2, 0, 3), runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", data=(2, 3, 37, 35), runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_13_training_shapes(backend, case):
    backend.check(case)


DROPOUT_22 = Operator(
    "Dropout",
    22,
    family="activation",
    opsets=(22, 29),
    accuracy="copy",
    inputs={"data": "T", "ratio": "T1", "training_mode": "bool"},
    outputs={"output": "T", "mask": "bool"},
    reference="dropout.dropout",
    types=["T", "T1"],
    optional=["ratio", "training_mode", "mask"],
    attributes={"seed": "int"},
)


@pytest.mark.parametrize("case", DROPOUT_22.scenario(data=(23, 29), ratio=0.25, training_mode=0).cases(
    model("float32", "float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", "float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "float16", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials", "subnormals"]),
    model("float8e4m3fn", "float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float32", "float64", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float16", values=["ordinary", "specials", "subnormals"]),
    model("float32", "bfloat16", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float8e4m3fn", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float8e4m3fnuz", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float8e5m2", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float8e5m2fnuz", values=["ordinary", "specials", "subnormals"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["ratio"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["training_mode"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", without=["ratio", "training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", without=["ratio", "training_mode"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "float32", blank="outputs", values=["ordinary", "specials"]),
    model("float32", "float32", outputs=["output", "mask"], values=["ordinary", "specials"]),
    model("float32", "float32", data=(), values=["ordinary", "specials"]),
    model("float32", "float32", data=(1031,), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float32", data=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["ratio"], values=["ordinary", "specials"]),
    model("float32", "float32", runtime=["training_mode"], values=["ordinary", "specials"]),
    model("float32", "float32", data=(), constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "float8e4m3fn", constant=["data"], values=["ordinary"]),
    model("float32", "float32", opset=23, values=["ordinary"]),
    model("float32", "float32", opset=24, values=["ordinary"]),
    model("float32", "float32", opset=25, values=["ordinary"]),
    model("float32", "float32", opset=26, values=["ordinary"]),
    model("float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", opset=29, values=["ordinary"]),
), ids=str)
def test_dropout_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_22.scenario("ratios", data=(23, 29), ratio=0.25).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", without=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, values=["ordinary"]),
    model("float32", "float32", ratio=0.875, values=["ordinary"]),
    model("float32", "float32", seed=7, values=["ordinary"]),
    model("float32", "float32", seed=7, without=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, seed=7, values=["ordinary"]),
    model("float32", "float32", ratio=0.875, seed=7, values=["ordinary"]),
    model("float32", "float32", runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0.875, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", seed=7, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0, seed=7, runtime=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0.875, seed=7, runtime=["ratio"], values=["ordinary"]),
), ids=str)
def test_dropout_22_ratios(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_22.scenario("mask", data=(23, 29), ratio=0.25, training_mode=0, outputs=["output", "mask"]).cases(
    model("float32", "float32", values=["specials"]),
    model("float32", "float32", data=(), values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", without=["training_mode"], values=["specials"]),
    model("float32", "float32", data=(), without=["training_mode"], values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), without=["training_mode"], values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["specials"]),
    model("float32", "float32", data=(), runtime=["ratio", "training_mode"], values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", without=["training_mode"], runtime=["ratio"], values=["specials"]),
    model("float32", "float32", data=(), without=["training_mode"], runtime=["ratio"], values=["specials"]),
    model("float32", "float32", data=(2, 0, 3), without=["training_mode"], runtime=["ratio"], values=["ordinary"]),
), ids=str)
def test_dropout_22_mask(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_22.scenario("training_with_nothing_dropped", data=(23, 29), ratio=0, training_mode=1, outputs=["output", "mask"], accuracy="exact").cases(
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("bfloat16", "float32", values=["ordinary", "specials"]),
    model("float8e4m3fn", "float32", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float32", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float32", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float32", values=["ordinary", "specials", "every_value"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_22_training_with_nothing_dropped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_22.scenario("training_with_a_seed", data=(23, 29), ratio=0, training_mode=1, seed=7, accuracy="exact").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_22_training_with_a_seed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_22.scenario("training", data=(23, 29), ratio=0.75, training_mode=1, outputs=["output", "mask"], checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("bfloat16", "float32", values=["ordinary", "specials"]),
    model("float8e4m3fn", "float32", values=["ordinary", "specials.defined", "every_value.defined"], advisory=["specials", "every_value"]),
    model("float8e4m3fnuz", "float32", values=["ordinary", "specials.defined", "every_value.defined"], advisory=["specials", "every_value"]),
    model("float8e5m2", "float32", values=["ordinary", "specials.defined", "every_value.defined"], advisory=["specials", "every_value"]),
    model("float8e5m2fnuz", "float32", values=["ordinary", "specials.defined", "every_value.defined"], advisory=["specials", "every_value"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_22_training(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_22.scenario("training_ratio_types", data=(23, 29), ratio=0.75, training_mode=1, checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_22_training_ratio_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_22.scenario("training_rounded", data=(23, 29), ratio=0.3, training_mode=1, checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float64", "float64", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float64", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_22_training_rounded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_22.scenario("training_large", data=(127, 157), ratio=0.3, training_mode=1, checker="dropout.is_random_dropout").cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", without=["ratio"], values=["ordinary"]),
    model("float32", "float32", ratio=0.02, seed=0, values=["ordinary"]),
    model("float32", "float32", ratio=0.99, seed=-1, values=["ordinary"]),
    model("float32", "float32", ratio=0.5, seed=4294967297, values=["ordinary"]),
    model("float32", "float32", runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", without=["ratio"], runtime=["training_mode"], values=["ordinary"]),
    model("float32", "float32", ratio=0.02, seed=0, runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", ratio=0.99, seed=-1, runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", ratio=0.5, seed=4294967297, runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_22_training_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DROPOUT_22.scenario("training_shapes", data=(23, 29), ratio=0.5, training_mode=1, outputs=["output", "mask"], checker="dropout.is_random_dropout").cases(
    model("float32", "float32", data=(), values=["ordinary"]),
    model("float32", "float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", "float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", "float32", data=(), runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", data=(2, 0, 3), runtime=["ratio", "training_mode"], values=["ordinary"]),
    model("float32", "float32", data=(2, 3, 37, 35), runtime=["ratio", "training_mode"], values=["ordinary"]),
), ids=str)
def test_dropout_22_training_shapes(backend, case):
    backend.check(case)
