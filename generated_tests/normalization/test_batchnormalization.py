"""BatchNormalization: https://onnx.ai/onnx/operators/onnx__BatchNormalization.html

Generated from specs/normalization/BatchNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

BATCHNORMALIZATION_7 = Operator(
    "BatchNormalization",
    7,
    family="normalization",
    opsets=(7, 8),
    accuracy="dot",
    inputs={"X": "T", "scale": "T", "B": "T", "mean": "T", "var": "T"},
    outputs={"Y": "T", "mean_out": "T", "var_out": "T", "saved_mean": "T", "saved_var": "T"},
    reference="batchnorm.batch_normalization_7",
    types=["T"],
    optional=["mean_out", "var_out", "saved_mean", "saved_var"],
    attributes={"epsilon": "float", "momentum": "float", "spatial": "int"},
    defaults={"epsilon": 9.999999747378752e-06, "momentum": 0.8999999761581421, "spatial": 1},
)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_7.scenario(X=(2, 3, 2, 5), scale=(3,), B=(3,), mean=(3,), var=tensor((3,), range=(0.25, 4))).cases(
    model("float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", blank="outputs", advisory=["ordinary"]),
    model("float32", outputs=["Y", "mean_out", "var_out", "saved_mean", "saved_var"], advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 4, 7), scale=(5,), B=(5,), mean=(5,), var=(5,), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 2, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["scale"], values=["ordinary"]),
    model("float32", constant=["B"], values=["ordinary"]),
    model("float32", constant=["mean"], values=["ordinary"]),
    model("float32", constant=["var"], values=["ordinary"]),
    model("float32", constant=["X", "scale", "B", "mean", "var"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
), ids=str)
def test_batchnormalization_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_7.scenario("attributes", X=(2, 3, 2, 5), scale=(3,), B=(3,), mean=(3,), var=tensor((3,), range=(0.25, 4)), epsilon=0.5, momentum=0.25).cases(
    model("float32", values=["ordinary"]),
    model("float32", spatial=1, values=["ordinary"]),
), ids=str)
def test_batchnormalization_7_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_7.scenario("ranks", X=(3, 3), scale=(3,), B=(3,), mean=(3,), var=tensor((3,), range=(0.25, 4))).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(3, 3, 3), values=["ordinary"]),
    model("float32", X=(2, 3, 2, 1, 3), values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), values=["ordinary"]),
    model("float32", X=(1, 3, 19, 7), values=["ordinary"]),
    model("float32", X=(0, 3, 2, 2), values=["ordinary"]),
), ids=str)
def test_batchnormalization_7_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_7.scenario("per_activation", X=(2, 3, 4), scale=(3, 4), B=(3, 4), mean=(3, 4), var=tensor((3, 4), range=(0.25, 4)), spatial=0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_batchnormalization_7_per_activation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_7.scenario("small_variance_old_names", X=(2, 3, 2, 5), scale=(3,), B=(3,), mean=(3,), var=[0, 1e-05, 0.001], runtime=["var"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", var=[0, 1e-05, 0.0005], values=["ordinary"]),
), ids=str)
def test_batchnormalization_7_small_variance_old_names(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_7.scenario("training_by_outputs", X=(2, 3, 2, 5), scale=(3,), B=(3,), mean=(3,), var=tensor((3,), range=(0.25, 4)), momentum=0.25, outputs=["Y", "mean_out", "var_out", "saved_mean", "saved_var"]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_batchnormalization_7_training_by_outputs(backend, case):
    backend.check(case)


BATCHNORMALIZATION_9 = Operator(
    "BatchNormalization",
    9,
    family="normalization",
    opsets=(9, 13),
    accuracy="dot",
    inputs={"X": "T", "scale": "T", "B": "T", "mean": "T", "var": "T"},
    outputs={"Y": "T", "mean_out": "T", "var_out": "T", "saved_mean": "T", "saved_var": "T"},
    reference="batchnorm.batch_normalization_7",
    types=["T"],
    optional=["mean_out", "var_out", "saved_mean", "saved_var"],
    attributes={"epsilon": "float", "momentum": "float"},
    defaults={"epsilon": 9.999999747378752e-06, "momentum": 0.8999999761581421},
)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_9.scenario(X=(2, 3, 2, 5), scale=(3,), B=(3,), mean=(3,), var=tensor((3,), range=(0.25, 4))).cases(
    model("float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", blank="outputs", advisory=["ordinary"]),
    model("float32", outputs=["Y", "mean_out", "var_out", "saved_mean", "saved_var"], advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 4, 7), scale=(5,), B=(5,), mean=(5,), var=(5,), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 2, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", constant=["scale"], values=["ordinary"]),
    model("float32", constant=["B"], values=["ordinary"]),
    model("float32", constant=["mean"], values=["ordinary"]),
    model("float32", constant=["var"], values=["ordinary"]),
    model("float32", constant=["X", "scale", "B", "mean", "var"], values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
), ids=str)
def test_batchnormalization_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_9.scenario("attributes", X=(2, 3, 2, 5), scale=(3,), B=(3,), mean=(3,), var=tensor((3,), range=(0.25, 4)), epsilon=0.5, momentum=0.25).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_batchnormalization_9_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_9.scenario("ranks", X=(3, 3), scale=(3,), B=(3,), mean=(3,), var=tensor((3,), range=(0.25, 4))).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(3, 3, 3), values=["ordinary"]),
    model("float32", X=(2, 3, 2, 1, 3), values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), values=["ordinary"]),
    model("float32", X=(1, 3, 19, 7), values=["ordinary"]),
    model("float32", X=(0, 3, 2, 2), values=["ordinary"]),
), ids=str)
def test_batchnormalization_9_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_9.scenario("rank_1_old_names", X=(5,), scale=(1,), B=(1,), mean=(1,), var=tensor((1,), range=(0.25, 4))).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_batchnormalization_9_rank_1_old_names(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_9.scenario("small_variance_old_names", X=(2, 3, 2, 5), scale=(3,), B=(3,), mean=(3,), var=[0, 1e-05, 0.001], runtime=["var"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", var=[0, 1e-05, 0.0005], values=["ordinary"]),
), ids=str)
def test_batchnormalization_9_small_variance_old_names(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_9.scenario("training_by_outputs", X=(2, 3, 2, 5), scale=(3,), B=(3,), mean=(3,), var=tensor((3,), range=(0.25, 4)), momentum=0.25, outputs=["Y", "mean_out", "var_out", "saved_mean", "saved_var"]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_batchnormalization_9_training_by_outputs(backend, case):
    backend.check(case)


BATCHNORMALIZATION_14 = Operator(
    "BatchNormalization",
    14,
    family="normalization",
    opsets=(14, 14),
    accuracy="dot",
    inputs={"X": "T", "scale": "T", "B": "T", "input_mean": "U", "input_var": "U"},
    outputs={"Y": "T", "running_mean": "U", "running_var": "U"},
    reference="batchnorm.batch_normalization_14",
    types=["T", "U"],
    optional=["running_mean", "running_var"],
    attributes={"epsilon": "float", "momentum": "float", "training_mode": "int"},
    defaults={"epsilon": 9.999999747378752e-06, "momentum": 0.8999999761581421, "training_mode": 0},
)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario(X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4))).cases(
    model("float32", "float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float64", "float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", "float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", "bfloat16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "bfloat16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(4, 5, 4, 7), scale=(5,), B=(5,), input_mean=(5,), input_var=(5,), symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 2, 4), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(6, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(4, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", constant=["scale"], values=["ordinary"]),
    model("float32", "float32", constant=["B"], values=["ordinary"]),
    model("float32", "float32", constant=["input_mean"], values=["ordinary"]),
    model("float32", "float32", constant=["input_var"], values=["ordinary"]),
    model("float32", "float32", constant=["X", "scale", "B", "input_mean", "input_var"], values=["ordinary"]),
), ids=str)
def test_batchnormalization_14(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("attributes", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), epsilon=0.5, momentum=0.25).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", training_mode=0, values=["ordinary"]),
), ids=str)
def test_batchnormalization_14_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("ranks", X=(3, 3), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4))).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", X=(3, 3, 3), values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 2, 1, 3), values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 1, 1), values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 19, 7), values=["ordinary"]),
    model("float32", "float32", X=(0, 3, 2, 2), values=["ordinary"]),
), ids=str)
def test_batchnormalization_14_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("rank_1", X=(5,), scale=(1,), B=(1,), input_mean=(1,), input_var=tensor((1,), range=(0.25, 4))).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_batchnormalization_14_rank_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("small_variance", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=[0, 1e-05, 0.001], runtime=["input_var"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", input_var=[0, 1e-05, 0.0005], values=["ordinary"]),
), ids=str)
def test_batchnormalization_14_small_variance(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("exported", X=(2, 19, 3, 3), scale=(19,), B=(19,), input_mean=(19,), input_var=tensor((19,), range=(0.25, 4)), constant=["scale", "B", "input_mean", "input_var"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["scale", "B", "input_mean", "input_var"], values=["ordinary"]),
), ids=str)
def test_batchnormalization_14_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("mixed_precision", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4))).cases(
    model("float16", "float32", values=["ordinary"]),
), ids=str)
def test_batchnormalization_14_mixed_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("training", X=(2, 3, 2, 3), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), training_mode=1, outputs=["Y", "running_mean", "running_var"]).cases(
    model("float32", "float32", values=["ordinary", "offset", "sparse_nan"]),
    model("float64", "float64", values=["ordinary", "offset", "sparse_nan"]),
    model("float16", "float16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("bfloat16", "bfloat16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float32", "float64", values=["ordinary", "offset", "sparse_nan"]),
    model("float32", "float16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float32", "bfloat16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
), ids=str)
def test_batchnormalization_14_training(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("training_variations", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), training_mode=1, outputs=["Y", "running_mean", "running_var"]).cases(
    model("float32", "float32", X=(2, 3), momentum=0.25, epsilon=0.5, values=["ordinary"]),
    model("float32", "float32", X=(3, 3, 3), momentum=0.0, epsilon=2.0, values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 2, 2, 3), momentum=1.0, values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 19, 7), values=["ordinary"]),
    model("float32", "float32", X=(1, 3, 1, 1), momentum=0.5, epsilon=0.5, values=["ordinary"]),
), ids=str)
def test_batchnormalization_14_training_variations(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("training_without_mean", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), training_mode=1, outputs=["Y", "running_var"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_batchnormalization_14_training_without_mean(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_14.scenario("training_pairs", X=tensor((2, 3), range=(-1, 1)), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), training_mode=1, momentum=0.75, epsilon=0.5, outputs=["Y", "running_mean", "running_var"]).cases(
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_batchnormalization_14_training_pairs(backend, case):
    backend.check(case)


BATCHNORMALIZATION_15 = Operator(
    "BatchNormalization",
    15,
    family="normalization",
    opsets=(15, 29),
    accuracy="dot",
    inputs={"X": "T", "scale": "T1", "B": "T1", "input_mean": "T2", "input_var": "T2"},
    outputs={"Y": "T", "running_mean": "T2", "running_var": "T2"},
    reference="batchnorm.batch_normalization",
    types=["T", "T1", "T2"],
    optional=["running_mean", "running_var"],
    attributes={"epsilon": "float", "momentum": "float", "training_mode": "int"},
    defaults={"epsilon": 9.999999747378752e-06, "momentum": 0.8999999761581421, "training_mode": 0},
)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario(X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4))).cases(
    model("float32", "float32", "float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", "float32", "float32", runs=2, values=["ordinary", "sparse_nan"]),
    model("float64", "float64", "float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", "float16", "float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "float64", "float32", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "float16", "float32", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "bfloat16", "float32", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "float32", "float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "float32", "float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "float32", "bfloat16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", "float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", X=(4, 5, 4, 7), scale=(5,), B=(5,), input_mean=(5,), input_var=(5,), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", X=(2, 3, 2, 4), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", X=(6, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", X=(4, 3, 2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", "float32", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["scale"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["B"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["input_mean"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["input_var"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["X", "scale", "B", "input_mean", "input_var"], values=["ordinary"]),
    model("float32", "float32", "float32", opset=16, values=["ordinary"]),
    model("float32", "float32", "float32", opset=17, values=["ordinary"]),
    model("float32", "float32", "float32", opset=18, values=["ordinary"]),
    model("float32", "float32", "float32", opset=19, values=["ordinary"]),
    model("float32", "float32", "float32", opset=20, values=["ordinary"]),
    model("float32", "float32", "float32", opset=21, values=["ordinary"]),
    model("float32", "float32", "float32", opset=22, values=["ordinary"]),
    model("float32", "float32", "float32", opset=23, values=["ordinary"]),
    model("float32", "float32", "float32", opset=24, values=["ordinary"]),
    model("float32", "float32", "float32", opset=25, values=["ordinary"]),
    model("float32", "float32", "float32", opset=26, values=["ordinary"]),
    model("float32", "float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", "float32", opset=29, values=["ordinary"]),
    model("float16", "float16", "float16", constant=["scale", "B", "input_mean", "input_var"], values=["ordinary"]),
    model("float32", "float32", "float32", constant=["scale", "B", "input_mean", "input_var"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["scale", "B", "input_mean", "input_var"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", "float16", constant=["scale", "B", "input_mean", "input_var"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["scale", "B", "input_mean", "input_var"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="same_input", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["scale", "B", "input_mean", "input_var"], spelling="same_initializer", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", "float32", constant=["scale", "B", "input_mean", "input_var"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", "float32", training_mode=1, values=["invalid"], broken_rule="a node in training mode lists three outputs", output_ranks={"Y": 4}),
    model("float32", "float32", "float32", X=(2, 2, 2, 5), symbolic="all", values=["invalid"], broken_rule="the parameters have an element for each channel", output_ranks={"Y": 4}),
), ids=str)
def test_batchnormalization_15(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("attributes", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), epsilon=0.5, momentum=0.25).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", training_mode=0, values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("ranks", X=(3, 3), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", X=(3, 3, 3), values=["ordinary"]),
    model("float32", "float32", "float32", X=(2, 3, 2, 1, 3), values=["ordinary"]),
    model("float32", "float32", "float32", X=(1, 3, 1, 1), values=["ordinary"]),
    model("float32", "float32", "float32", X=(1, 3, 19, 7), values=["ordinary"]),
    model("float32", "float32", "float32", X=(0, 3, 2, 2), values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("rank_1", X=(5,), scale=(1,), B=(1,), input_mean=(1,), input_var=tensor((1,), range=(0.25, 4))).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", X=(), values=["invalid"], broken_rule="X has a batch axis", output_ranks={"Y": 1}),
), ids=str)
def test_batchnormalization_15_rank_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("small_variance", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=[0, 1e-05, 0.001], runtime=["input_var"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", input_var=[0, 1e-05, 0.0005], values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_small_variance(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("exported", X=(2, 19, 3, 3), scale=(19,), B=(19,), input_mean=(19,), input_var=tensor((19,), range=(0.25, 4)), constant=["scale", "B", "input_mean", "input_var"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", runtime=["scale", "B", "input_mean", "input_var"], values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("mixed_precision", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4))).cases(
    model("float16", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_mixed_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("training", X=(2, 3, 2, 3), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), training_mode=1, outputs=["Y", "running_mean", "running_var"]).cases(
    model("float32", "float32", "float32", values=["ordinary", "offset", "sparse_nan"]),
    model("float64", "float64", "float64", values=["ordinary", "offset", "sparse_nan"]),
    model("float16", "float16", "float16", values=["ordinary", "offset", "sparse_nan"]),
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float32", "float64", "float32", values=["ordinary", "offset", "sparse_nan"]),
    model("float32", "float16", "float32", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float32", "bfloat16", "float32", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float32", "float32", "float64", values=["ordinary", "offset", "sparse_nan"]),
    model("float32", "float32", "float16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float32", "float32", "bfloat16", values=["ordinary", "sparse_nan"], advisory=["offset"]),
), ids=str)
def test_batchnormalization_15_training(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("training_variations", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), training_mode=1, outputs=["Y", "running_mean", "running_var"]).cases(
    model("float32", "float32", "float32", X=(2, 3), momentum=0.25, epsilon=0.5, values=["ordinary"]),
    model("float32", "float32", "float32", X=(3, 3, 3), momentum=0.0, epsilon=2.0, values=["ordinary"]),
    model("float32", "float32", "float32", X=(1, 3, 2, 2, 3), momentum=1.0, values=["ordinary"]),
    model("float32", "float32", "float32", X=(2, 3, 19, 7), values=["ordinary"]),
    model("float32", "float32", "float32", X=(1, 3, 1, 1), momentum=0.5, epsilon=0.5, values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_training_variations(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("training_without_mean", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), training_mode=1, outputs=["Y", "running_var"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_training_without_mean(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("training_float16_range", X=tensor((2, 3, 5, 7), range=(-200, 200)), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), training_mode=1, outputs=["Y", "running_mean", "running_var"]).cases(
    model("float16", "float16", "float16", values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_training_float16_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("training_pairs", X=tensor((2, 3), range=(-1, 1)), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), training_mode=1, momentum=0.75, epsilon=0.5, outputs=["Y", "running_mean", "running_var"]).cases(
    model("bfloat16", "bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_training_pairs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BATCHNORMALIZATION_15.scenario("real_sizes", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4))).cases(
    model("float32", "float32", "float32", X=(9, 67, 11, 13), scale=(67,), B=(67,), input_mean=(67,), input_var=(67,), values=["ordinary"]),
    model("float32", "float32", "float32", X=(2, 1031, 7, 7), scale=(1031,), B=(1031,), input_mean=(1031,), input_var=(1031,), values=["ordinary"]),
    model("float32", "float32", "float32", X=(1, 16, 67, 67), scale=(16,), B=(16,), input_mean=(16,), input_var=(16,), values=["ordinary"]),
), ids=str)
def test_batchnormalization_15_real_sizes(backend, case):
    backend.check(case)
