"""SoftmaxCrossEntropyLoss: https://onnx.ai/onnx/operators/onnx__SoftmaxCrossEntropyLoss.html

Generated from specs/loss/SoftmaxCrossEntropyLoss.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

SOFTMAXCROSSENTROPYLOSS_12 = Operator(
    "SoftmaxCrossEntropyLoss",
    12,
    family="loss",
    opsets=(12, 12),
    accuracy="transcendental",
    inputs={"scores": "T", "labels": "Tind", "weights": "T"},
    outputs={"output": "T", "log_prob": "T"},
    reference="loss.softmax_cross_entropy_12",
    types=["T", "Tind"],
    optional=["weights", "log_prob"],
    attributes={"ignore_index": "int", "reduction": "string"},
    defaults={"reduction": "mean"},
)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario(scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4), values=["ordinary"]), weights=tensor((5,), range=(0.25, 3), values=["ordinary"])).cases(
    model("float32", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"], smoke=True),
    model("float32", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int64", reduction="sum", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", reduction="sum", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", reduction="sum", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int32", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int32", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int32", reduction="sum", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int64", without=["weights"], values=["ordinary"]),
    model("float32", "int64", without=["weights"], blank="inputs", values=["ordinary"]),
    model("float32", "int64", blank="outputs", values=["ordinary"]),
    model("float32", "int64", outputs=["output", "log_prob"], values=["ordinary"]),
    model("float32", "int64", symbolic="all", values=["ordinary"]),
    model("float32", "int64", scores=(5, 7, 6), labels=(5, 6), weights=(7,), symbolic="all", values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 3), labels=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["scores"], values=["ordinary"]),
    model("float32", "int64", constant=["labels"], values=["ordinary"]),
    model("float32", "int64", constant=["weights"], values=["ordinary"]),
    model("float32", "int64", constant=["scores", "labels", "weights"], values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("unweighted", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4))).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
    model("float32", "int64", reduction="mean", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float64", "int64", reduction="none", values=["ordinary"]),
    model("float64", "int64", reduction="sum", values=["ordinary"]),
    model("float64", "int64", reduction="mean", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("float16", "int64", reduction="none", values=["ordinary"]),
    model("float16", "int64", reduction="sum", values=["ordinary"]),
    model("float16", "int64", reduction="mean", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("ignored_class", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 2]], weights=tensor((5,), range=(0.25, 3)), ignore_index=2, runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", labels=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 1]], values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
    model("float32", "int64", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=4, values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_ignored_class(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("ignored_unweighted", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], ignore_index=-1, runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_ignored_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("ignored_below_the_classes", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, -100, 4, 1], [-100, -100, 0, 3], [4, 0, 1, -100]], weights=tensor((5,), range=(0.25, 3)), ignore_index=-100, runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float64", "int64", reduction="none", values=["ordinary"]),
    model("float64", "int64", reduction="sum", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("float16", "int64", reduction="none", values=["ordinary"]),
    model("float16", "int64", reduction="sum", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", reduction="none", values=["ordinary"]),
    model("float32", "int32", reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_ignored_below_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("ignored_above_the_classes", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, 255, 4, 1], [255, 2, 0, 3], [4, 0, 1, 255]], weights=tensor((5,), range=(0.25, 3)), ignore_index=255, runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_ignored_above_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("nothing_ignored", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4)), weights=tensor((5,), range=(0.25, 3)), ignore_index=-1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", ignore_index=4294967297, values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", ignore_index=4294967297, values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_nothing_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("everything_ignored", scores=tensor((2, 5), range=(-3, 3)), labels=[7, 7], weights=tensor((5,), range=(0.25, 3)), ignore_index=7, runtime=["labels"]).cases(
    model("float32", "int64", advisory=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_everything_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("zero_and_negative_weights", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4)), weights=[0, 2, -0.5, 0, 3]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", runtime=["weights"], values=["ordinary"]),
    model("float32", "int64", weights=[0, 2, -0.5, 0, 2], runtime=["weights"], values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_zero_and_negative_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("log_prob", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], weights=tensor((5,), range=(0.25, 3), values=["ordinary"]), ignore_index=-1, outputs=["output", "log_prob"], runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
), ids=str)
def test_softmaxcrossentropyloss_12_log_prob(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("unread_values", scores=[[1, -1.5, "-inf"], ["nan", 2, 1], [-0.25, "-inf", 0.5]], labels=[1, -1, 0], weights=tensor((3,), range=(0.25, 3)), ignore_index=-1, runtime=["scores", "labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_unread_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("shapes", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 0)), weights=tensor((5,), range=(0.25, 3)), outputs=["output", "log_prob"]).cases(
    model("float32", "int64", scores=(1, 3), labels=(1,), weights=(3,), reduction="none", values=["ordinary"]),
    model("float32", "int64", scores=(3, 1), labels=(3,), weights=(1,), values=["ordinary"]),
    model("float32", "int64", scores=(1, 3, 1), labels=(1, 1), reduction="none", without=["weights"], values=["ordinary"]),
    model("float32", "int64", scores=(0, 3), labels=(0,), reduction="sum", without=["weights"], advisory=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("ranks", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4), values=["ordinary"]), weights=tensor((5,), range=(0.25, 3), values=["ordinary"]), outputs=["output", "log_prob"]).cases(
    model("float32", "int64", scores=(19, 5), labels=(19,), reduction="none", values=["ordinary", "offset"]),
    model("float32", "int64", scores=(19, 5), labels=(19,), values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 5, 5), labels=(2, 5, 5), reduction="none", values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 2, 1, 3, 2), labels=(2, 2, 1, 3, 2), reduction="none", values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 2, 1, 3, 2), labels=(2, 2, 1, 3, 2), values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 1031), labels=(2, 1031), reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_12.scenario("many_classes", scores=tensor((3, 1031), range=(-3, 3)), labels=tensor((3,), range=(256, 1030)), weights=tensor((1031,), range=(0.25, 3)), reduction="none").cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_12_many_classes(backend, case):
    backend.check(case)


SOFTMAXCROSSENTROPYLOSS_13 = Operator(
    "SoftmaxCrossEntropyLoss",
    13,
    family="loss",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"scores": "T", "labels": "Tind", "weights": "T"},
    outputs={"output": "T", "log_prob": "T"},
    reference="loss.softmax_cross_entropy",
    types=["T", "Tind"],
    optional=["weights", "log_prob"],
    attributes={"ignore_index": "int", "reduction": "string"},
    defaults={"reduction": "mean"},
)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario(scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4), values=["ordinary"]), weights=tensor((5,), range=(0.25, 3), values=["ordinary"])).cases(
    model("float32", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "offset"]),
    model("float32", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int64", reduction="sum", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", reduction="sum", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", reduction="sum", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("bfloat16", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("bfloat16", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("bfloat16", "int64", reduction="sum", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int32", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int32", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int32", reduction="sum", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int64", without=["weights"], values=["ordinary"]),
    model("float32", "int64", without=["weights"], blank="inputs", values=["ordinary"]),
    model("float32", "int64", blank="outputs", values=["ordinary"]),
    model("float32", "int64", outputs=["output", "log_prob"], values=["ordinary"]),
    model("float32", "int64", symbolic="all", values=["ordinary"]),
    model("float32", "int64", scores=(5, 7, 6), labels=(5, 6), weights=(7,), symbolic="all", values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 3), labels=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["scores"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["scores"], values=["ordinary"]),
    model("float32", "int64", constant=["labels"], values=["ordinary"]),
    model("float32", "int64", constant=["weights"], values=["ordinary"]),
    model("float32", "int64", constant=["scores", "labels", "weights"], values=["ordinary"]),
    model("float32", "int64", opset=14, values=["ordinary"]),
    model("float32", "int64", opset=15, values=["ordinary"]),
    model("float32", "int64", opset=16, values=["ordinary"]),
    model("float32", "int64", opset=17, values=["ordinary"]),
    model("float32", "int64", opset=18, values=["ordinary"]),
    model("float32", "int64", opset=19, values=["ordinary"]),
    model("float32", "int64", opset=20, values=["ordinary"]),
    model("float32", "int64", opset=21, values=["ordinary"]),
    model("float32", "int64", opset=22, values=["ordinary"]),
    model("float32", "int64", opset=23, values=["ordinary"]),
    model("float32", "int64", opset=24, values=["ordinary"]),
    model("float32", "int64", opset=25, values=["ordinary"]),
    model("float32", "int64", opset=26, values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
    model("float16", "int64", constant=["labels", "weights"], values=["ordinary"]),
    model("float32", "int64", constant=["labels", "weights"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", constant=["labels", "weights"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", constant=["labels", "weights"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", constant=["labels", "weights"], spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", constant=["labels", "weights"], spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"labels": 5}, broken_rule="a target is a class, or ignore_index", output_ranks={"output": 0}),
    model("float32", "int64", values=["invalid"], last_element={"labels": -1}, broken_rule="a target is a class, or ignore_index", output_ranks={"output": 0}),
    model("float32", "int64", values=["invalid"], last_element={"labels": 1099511627776}, broken_rule="a target is a class, or ignore_index", output_ranks={"output": 0}),
    model("float32", "int64", labels=(3, 3), symbolic="all", values=["invalid"], broken_rule="the target lacks only the axis of classes", output_ranks={"output": 0}),
    model("float32", "int64", reduction="no_such_value", values=["invalid"], broken_rule="the reduction is one that the text lists", output_ranks={"output": 0}),
    model("float32", "int64", scores=(3, 11, 4), symbolic="all", values=["invalid"], broken_rule="there is one weight for each class", output_ranks={"output": 0}),
    model("float32", "int64", scores=(), values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 0}),
), ids=str)
def test_softmaxcrossentropyloss_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("unweighted", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4))).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
    model("float32", "int64", reduction="mean", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float64", "int64", reduction="none", values=["ordinary"]),
    model("float64", "int64", reduction="sum", values=["ordinary"]),
    model("float64", "int64", reduction="mean", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("float16", "int64", reduction="none", values=["ordinary"]),
    model("float16", "int64", reduction="sum", values=["ordinary"]),
    model("float16", "int64", reduction="mean", values=["ordinary"]),
    model("bfloat16", "int64", values=["ordinary"]),
    model("bfloat16", "int64", reduction="none", values=["ordinary"]),
    model("bfloat16", "int64", reduction="sum", values=["ordinary"]),
    model("bfloat16", "int64", reduction="mean", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("ignored_class", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 2]], weights=tensor((5,), range=(0.25, 3)), ignore_index=2, runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", labels=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 1]], values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
    model("float32", "int64", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=4, values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_ignored_class(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("ignored_unweighted", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], ignore_index=-1, runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_ignored_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("ignored_below_the_classes", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, -100, 4, 1], [-100, -100, 0, 3], [4, 0, 1, -100]], weights=tensor((5,), range=(0.25, 3)), ignore_index=-100, runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float64", "int64", reduction="none", values=["ordinary"]),
    model("float64", "int64", reduction="sum", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("float16", "int64", reduction="none", values=["ordinary"]),
    model("float16", "int64", reduction="sum", values=["ordinary"]),
    model("bfloat16", "int64", values=["ordinary"]),
    model("bfloat16", "int64", reduction="none", values=["ordinary"]),
    model("bfloat16", "int64", reduction="sum", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", reduction="none", values=["ordinary"]),
    model("float32", "int32", reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_ignored_below_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("ignored_above_the_classes", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, 255, 4, 1], [255, 2, 0, 3], [4, 0, 1, 255]], weights=tensor((5,), range=(0.25, 3)), ignore_index=255, runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_ignored_above_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("nothing_ignored", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4)), weights=tensor((5,), range=(0.25, 3)), ignore_index=-1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", ignore_index=4294967297, values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", ignore_index=4294967297, values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_nothing_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("everything_ignored", scores=tensor((2, 5), range=(-3, 3)), labels=[7, 7], weights=tensor((5,), range=(0.25, 3)), ignore_index=7, runtime=["labels"]).cases(
    model("float32", "int64", advisory=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_everything_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("zero_and_negative_weights", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4)), weights=[0, 2, -0.5, 0, 3]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", runtime=["weights"], values=["ordinary"]),
    model("float32", "int64", weights=[0, 2, -0.5, 0, 2], runtime=["weights"], values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_zero_and_negative_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("log_prob", scores=tensor((3, 5, 4), range=(-3, 3)), labels=[[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], weights=tensor((5,), range=(0.25, 3), values=["ordinary"]), ignore_index=-1, outputs=["output", "log_prob"], runtime=["labels"]).cases(
    model("float32", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float32", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float64", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("float16", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("bfloat16", "int64", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
    model("bfloat16", "int64", reduction="none", values=["ordinary", "offset", "wide", "masked.defined", "sparse_nan"], advisory=["masked"]),
), ids=str)
def test_softmaxcrossentropyloss_13_log_prob(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("unread_values", scores=[[1, -1.5, "-inf"], ["nan", 2, 1], [-0.25, "-inf", 0.5]], labels=[1, -1, 0], weights=tensor((3,), range=(0.25, 3)), ignore_index=-1, runtime=["scores", "labels"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_unread_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("shapes", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 0)), weights=tensor((5,), range=(0.25, 3)), outputs=["output", "log_prob"]).cases(
    model("float32", "int64", scores=(1, 3), labels=(1,), weights=(3,), reduction="none", values=["ordinary"]),
    model("float32", "int64", scores=(3, 1), labels=(3,), weights=(1,), values=["ordinary"]),
    model("float32", "int64", scores=(1, 3, 1), labels=(1, 1), reduction="none", without=["weights"], values=["ordinary"]),
    model("float32", "int64", scores=(0, 3), labels=(0,), reduction="sum", without=["weights"], advisory=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("ranks", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4), values=["ordinary"]), weights=tensor((5,), range=(0.25, 3), values=["ordinary"]), outputs=["output", "log_prob"]).cases(
    model("float32", "int64", scores=(19, 5), labels=(19,), reduction="none", values=["ordinary", "offset"]),
    model("float32", "int64", scores=(19, 5), labels=(19,), values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 5, 5), labels=(2, 5, 5), reduction="none", values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 2, 1, 3, 2), labels=(2, 2, 1, 3, 2), reduction="none", values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 2, 1, 3, 2), labels=(2, 2, 1, 3, 2), values=["ordinary"]),
    model("float32", "int64", scores=(2, 5, 1031), labels=(2, 1031), reduction="sum", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("many_classes", scores=tensor((3, 1031), range=(-3, 3)), labels=tensor((3,), range=(256, 1030)), weights=tensor((1031,), range=(0.25, 3)), reduction="none").cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_many_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SOFTMAXCROSSENTROPYLOSS_13.scenario("real_sizes", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 1030)), weights=tensor((1031,), range=(0.25, 3))).cases(
    model("float32", "int64", scores=(67, 1031), labels=(67,), reduction="none", values=["ordinary"]),
    model("float32", "int64", scores=(9, 1031, 9), labels=(9, 9), values=["ordinary"]),
), ids=str)
def test_softmaxcrossentropyloss_13_real_sizes(backend, case):
    backend.check(case)
