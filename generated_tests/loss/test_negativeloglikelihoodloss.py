"""NegativeLogLikelihoodLoss: https://onnx.ai/onnx/operators/onnx__NegativeLogLikelihoodLoss.html

Generated from specs/loss/NegativeLogLikelihoodLoss.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

NEGATIVELOGLIKELIHOODLOSS_12 = Operator(
    "NegativeLogLikelihoodLoss",
    12,
    family="loss",
    opsets=(12, 12),
    accuracy="dot",
    inputs={"input": "T", "target": "Tind", "weight": "T"},
    outputs={"loss": "T"},
    reference="loss.negative_log_likelihood",
    types=["T", "Tind"],
    optional=["weight"],
    attributes={"ignore_index": "int", "reduction": "string"},
    defaults={"reduction": "mean"},
)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario(input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4), values=["ordinary"]), weight=tensor((5,), range=(0.25, 3), values=["ordinary"])).cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "masked"], smoke=True),
    model("float32", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "masked"]),
    model("float64", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float64", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "masked"]),
    model("float16", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float16", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int32", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int32", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int64", without=["weight"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["weight"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(5, 7, 6), target=(5, 6), weight=(7,), symbolic="all", values=["ordinary"]),
    model("float32", "int64", input=(2, 5, 3), target=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["target"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["weight"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["input", "target", "weight"], values=["ordinary", "exact_sums"]),
), ids=str)
def test_negativeloglikelihoodloss_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("unweighted", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4))).cases(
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
def test_negativeloglikelihoodloss_12_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("ignored_class", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 2]], weight=tensor((5,), range=(0.25, 3)), ignore_index=2, runtime=["target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", target=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 1]], values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
    model("float32", "int64", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=4, values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_ignored_class(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("ignored_unweighted", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], ignore_index=-1, runtime=["target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_ignored_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("ignored_below_the_classes", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, -100, 4, 1], [-100, -100, 0, 3], [4, 0, 1, -100]], weight=tensor((5,), range=(0.25, 3)), ignore_index=-100, runtime=["target"]).cases(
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
def test_negativeloglikelihoodloss_12_ignored_below_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("ignored_above_the_classes", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, 255, 4, 1], [255, 2, 0, 3], [4, 0, 1, 255]], weight=tensor((5,), range=(0.25, 3)), ignore_index=255, runtime=["target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_ignored_above_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("nothing_ignored", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight=tensor((5,), range=(0.25, 3)), ignore_index=-1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", ignore_index=4294967297, values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", ignore_index=4294967297, values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_nothing_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("everything_ignored", input=tensor((2, 5), range=(-3, 3)), target=[7, 7], weight=tensor((5,), range=(0.25, 3)), ignore_index=7, runtime=["target"]).cases(
    model("float32", "int64", advisory=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_everything_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("zero_and_negative_weights", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight=[0, 2, -0.5, 0, 3]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", runtime=["weight"], values=["ordinary"]),
    model("float32", "int64", weight=[0, 2, -0.5, 0, 2], runtime=["weight"], values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_zero_and_negative_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("unread_values", input=[["nan", -1.5, "-inf"], ["nan", "nan", "-inf"], [-0.25, "inf", "-inf"]], target=[1, -1, 0], weight=tensor((3,), range=(0.25, 3)), ignore_index=-1, runtime=["input", "target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_unread_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("special_values", input=tensor((3, 5, 4), range=(-3, 3), values=["specials"]), target=tensor((3, 4), range=(0, 4), values=["ordinary"]), reduction="none").cases(
    model("float32", "int64", values=["specials", "ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_special_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("shapes", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 0)), weight=tensor((5,), range=(0.25, 3))).cases(
    model("float32", "int64", input=(1, 1), target=(1,), weight=(1,), reduction="none", values=["ordinary"]),
    model("float32", "int64", input=(1, 1, 1), target=(1, 1), reduction="none", without=["weight"], values=["ordinary"]),
    model("float32", "int64", input=(0, 3), target=(0,), weight=(3,), reduction="none", values=["ordinary"]),
    model("float32", "int64", input=(0, 3), target=(0,), reduction="sum", without=["weight"], values=["ordinary"]),
    model("float32", "int64", input=(2, 3, 0), target=(2, 0), without=["weight"], advisory=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("ranks", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4), values=["ordinary"]), weight=tensor((5,), range=(0.25, 3), values=["ordinary"])).cases(
    model("float32", "int64", input=(19, 5), target=(19,), reduction="none", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(19, 5), target=(19,), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 5, 5), target=(2, 5, 5), reduction="none", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 2, 1, 3, 2), target=(2, 2, 1, 3, 2), reduction="none", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 2, 1, 3, 2), target=(2, 2, 1, 3, 2), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 1031), target=(2, 1031), reduction="sum", values=["ordinary", "exact_sums"]),
), ids=str)
def test_negativeloglikelihoodloss_12_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_12.scenario("many_classes", input=tensor((7, 4099), range=(-3, 3)), target=tensor((7,), range=(2049, 4098)), weight=tensor((4099,), range=(0.25, 3)), reduction="none").cases(
    model("float32", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_12_many_classes(backend, case):
    backend.check(case)


NEGATIVELOGLIKELIHOODLOSS_13 = Operator(
    "NegativeLogLikelihoodLoss",
    13,
    family="loss",
    opsets=(13, 21),
    accuracy="dot",
    inputs={"input": "T", "target": "Tind", "weight": "T"},
    outputs={"loss": "T"},
    reference="loss.negative_log_likelihood",
    types=["T", "Tind"],
    optional=["weight"],
    attributes={"ignore_index": "int", "reduction": "string"},
    defaults={"reduction": "mean"},
)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario(input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4), values=["ordinary"]), weight=tensor((5,), range=(0.25, 3), values=["ordinary"])).cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "masked"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "exact_sums"]),
    model("float32", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "masked"]),
    model("float64", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float64", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "masked"]),
    model("float16", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float16", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int32", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int32", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int64", without=["weight"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["weight"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(5, 7, 6), target=(5, 6), weight=(7,), symbolic="all", values=["ordinary"]),
    model("float32", "int64", input=(2, 5, 3), target=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["target"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["weight"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["input", "target", "weight"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", opset=14, values=["ordinary"]),
    model("float32", "int64", opset=15, values=["ordinary"]),
    model("float32", "int64", opset=16, values=["ordinary"]),
    model("float32", "int64", opset=17, values=["ordinary"]),
    model("float32", "int64", opset=18, values=["ordinary"]),
    model("float32", "int64", opset=19, values=["ordinary"]),
    model("float32", "int64", opset=20, values=["ordinary"]),
    model("float32", "int64", opset=21, values=["ordinary"]),
    model("float16", "int64", constant=["target", "weight"], values=["ordinary"]),
    model("float32", "int64", constant=["target", "weight"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", constant=["target", "weight"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", constant=["target", "weight"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", constant=["target", "weight"], spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", constant=["target", "weight"], spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", values=["invalid"], last_element={"target": 5}, broken_rule="a target is a class, or ignore_index", output_ranks={"loss": 0}),
    model("float32", "int64", values=["invalid"], last_element={"target": -1}, broken_rule="a target is a class, or ignore_index", output_ranks={"loss": 0}),
    model("float32", "int64", values=["invalid"], last_element={"target": 1099511627776}, broken_rule="a target is a class, or ignore_index", output_ranks={"loss": 0}),
    model("float32", "int64", target=(3, 3), symbolic="all", values=["invalid"], broken_rule="the target lacks only the axis of classes", output_ranks={"loss": 0}),
    model("float32", "int64", reduction="no_such_value", values=["invalid"], broken_rule="the reduction is one that the text lists", output_ranks={"loss": 0}),
    model("float32", "int64", input=(3, 11, 4), symbolic="all", values=["invalid"], broken_rule="there is one weight for each class", output_ranks={"loss": 0}),
), ids=str)
def test_negativeloglikelihoodloss_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("unweighted", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4))).cases(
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
def test_negativeloglikelihoodloss_13_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("ignored_class", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 2]], weight=tensor((5,), range=(0.25, 3)), ignore_index=2, runtime=["target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", target=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 1]], values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
    model("float32", "int64", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=4, values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_ignored_class(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("ignored_unweighted", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], ignore_index=-1, runtime=["target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_ignored_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("ignored_below_the_classes", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, -100, 4, 1], [-100, -100, 0, 3], [4, 0, 1, -100]], weight=tensor((5,), range=(0.25, 3)), ignore_index=-100, runtime=["target"]).cases(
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
def test_negativeloglikelihoodloss_13_ignored_below_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("ignored_above_the_classes", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, 255, 4, 1], [255, 2, 0, 3], [4, 0, 1, 255]], weight=tensor((5,), range=(0.25, 3)), ignore_index=255, runtime=["target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_ignored_above_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("nothing_ignored", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight=tensor((5,), range=(0.25, 3)), ignore_index=-1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", ignore_index=4294967297, values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", ignore_index=4294967297, values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_nothing_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("everything_ignored", input=tensor((2, 5), range=(-3, 3)), target=[7, 7], weight=tensor((5,), range=(0.25, 3)), ignore_index=7, runtime=["target"]).cases(
    model("float32", "int64", advisory=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_everything_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("zero_and_negative_weights", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight=[0, 2, -0.5, 0, 3]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", runtime=["weight"], values=["ordinary"]),
    model("float32", "int64", weight=[0, 2, -0.5, 0, 2], runtime=["weight"], values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_zero_and_negative_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("unread_values", input=[["nan", -1.5, "-inf"], ["nan", "nan", "-inf"], [-0.25, "inf", "-inf"]], target=[1, -1, 0], weight=tensor((3,), range=(0.25, 3)), ignore_index=-1, runtime=["input", "target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_unread_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("special_values", input=tensor((3, 5, 4), range=(-3, 3), values=["specials"]), target=tensor((3, 4), range=(0, 4), values=["ordinary"]), reduction="none").cases(
    model("float32", "int64", values=["specials", "ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_special_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("shapes", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 0)), weight=tensor((5,), range=(0.25, 3))).cases(
    model("float32", "int64", input=(1, 1), target=(1,), weight=(1,), reduction="none", values=["ordinary"]),
    model("float32", "int64", input=(1, 1, 1), target=(1, 1), reduction="none", without=["weight"], values=["ordinary"]),
    model("float32", "int64", input=(0, 3), target=(0,), weight=(3,), reduction="none", values=["ordinary"]),
    model("float32", "int64", input=(0, 3), target=(0,), reduction="sum", without=["weight"], values=["ordinary"]),
    model("float32", "int64", input=(2, 3, 0), target=(2, 0), without=["weight"], advisory=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("ranks", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4), values=["ordinary"]), weight=tensor((5,), range=(0.25, 3), values=["ordinary"])).cases(
    model("float32", "int64", input=(19, 5), target=(19,), reduction="none", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(19, 5), target=(19,), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 5, 5), target=(2, 5, 5), reduction="none", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 2, 1, 3, 2), target=(2, 2, 1, 3, 2), reduction="none", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 2, 1, 3, 2), target=(2, 2, 1, 3, 2), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 1031), target=(2, 1031), reduction="sum", values=["ordinary", "exact_sums"]),
), ids=str)
def test_negativeloglikelihoodloss_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("many_classes", input=tensor((7, 4099), range=(-3, 3)), target=tensor((7,), range=(2049, 4098)), weight=tensor((4099,), range=(0.25, 3)), reduction="none").cases(
    model("float32", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_many_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_13.scenario("real_sizes", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 1030)), weight=tensor((1031,), range=(0.25, 3))).cases(
    model("float32", "int64", input=(67, 1031), target=(67,), reduction="none", values=["ordinary"]),
    model("float32", "int64", input=(9, 1031, 9), target=(9, 9), values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_13_real_sizes(backend, case):
    backend.check(case)


NEGATIVELOGLIKELIHOODLOSS_22 = Operator(
    "NegativeLogLikelihoodLoss",
    22,
    family="loss",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"input": "T", "target": "Tind", "weight": "T"},
    outputs={"loss": "T"},
    reference="loss.negative_log_likelihood",
    types=["T", "Tind"],
    optional=["weight"],
    attributes={"ignore_index": "int", "reduction": "string"},
    defaults={"reduction": "mean"},
)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario(input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4), values=["ordinary"]), weight=tensor((5,), range=(0.25, 3), values=["ordinary"])).cases(
    model("float32", "int64", values=["ordinary", "exact_sums", "masked"], smoke=True),
    model("float32", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float64", "int64", values=["ordinary", "exact_sums", "masked"]),
    model("float64", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float64", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float16", "int64", values=["ordinary", "exact_sums", "masked"]),
    model("float16", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float16", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums", "masked"]),
    model("bfloat16", "int64", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("bfloat16", "int64", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int32", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int32", reduction="none", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int32", reduction="sum", values=["ordinary", "exact_sums", "masked"]),
    model("float32", "int64", without=["weight"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["weight"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(5, 7, 6), target=(5, 6), weight=(7,), symbolic="all", values=["ordinary"]),
    model("float32", "int64", input=(2, 5, 3), target=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["target"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["weight"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["input", "target", "weight"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", opset=23, values=["ordinary"]),
    model("float32", "int64", opset=24, values=["ordinary"]),
    model("float32", "int64", opset=25, values=["ordinary"]),
    model("float32", "int64", opset=26, values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("unweighted", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4))).cases(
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
    model("bfloat16", "int64", reduction="none", values=["ordinary"]),
    model("bfloat16", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("ignored_class", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 2]], weight=tensor((5,), range=(0.25, 3)), ignore_index=2, runtime=["target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", target=[[0, 2, 4, 1], [2, 2, 0, 3], [4, 0, 1, 1]], values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
    model("float32", "int64", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="none", ignore_index=4, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=0, values=["ordinary"]),
    model("float32", "int64", reduction="sum", ignore_index=4, values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_ignored_class(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("ignored_unweighted", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, 2, 4, -1], [-1, 2, 0, 3], [4, 0, 1, -1]], ignore_index=-1, runtime=["target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_ignored_unweighted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("ignored_below_the_classes", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, -100, 4, 1], [-100, -100, 0, 3], [4, 0, 1, -100]], weight=tensor((5,), range=(0.25, 3)), ignore_index=-100, runtime=["target"]).cases(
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
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", reduction="none", values=["ordinary"]),
    model("float32", "int32", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_ignored_below_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("ignored_above_the_classes", input=tensor((3, 5, 4), range=(-3, 3)), target=[[0, 255, 4, 1], [255, 2, 0, 3], [4, 0, 1, 255]], weight=tensor((5,), range=(0.25, 3)), ignore_index=255, runtime=["target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_ignored_above_the_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("nothing_ignored", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight=tensor((5,), range=(0.25, 3)), ignore_index=-1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", ignore_index=4294967297, values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", ignore_index=4294967297, values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_nothing_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("everything_ignored", input=tensor((2, 5), range=(-3, 3)), target=[7, 7], weight=tensor((5,), range=(0.25, 3)), ignore_index=7, runtime=["target"]).cases(
    model("float32", "int64", advisory=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_everything_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("zero_and_negative_weights", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight=[0, 2, -0.5, 0, 3]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", runtime=["weight"], values=["ordinary"]),
    model("float32", "int64", weight=[0, 2, -0.5, 0, 2], runtime=["weight"], values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_zero_and_negative_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("unread_values", input=[["nan", -1.5, "-inf"], ["nan", "nan", "-inf"], [-0.25, "inf", "-inf"]], target=[1, -1, 0], weight=tensor((3,), range=(0.25, 3)), ignore_index=-1, runtime=["input", "target"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", reduction="none", values=["ordinary"]),
    model("float32", "int64", reduction="sum", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_unread_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("special_values", input=tensor((3, 5, 4), range=(-3, 3), values=["specials"]), target=tensor((3, 4), range=(0, 4), values=["ordinary"]), reduction="none").cases(
    model("float32", "int64", values=["specials", "ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_special_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("shapes", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 0)), weight=tensor((5,), range=(0.25, 3))).cases(
    model("float32", "int64", input=(1, 1), target=(1,), weight=(1,), reduction="none", values=["ordinary"]),
    model("float32", "int64", input=(1, 1, 1), target=(1, 1), reduction="none", without=["weight"], values=["ordinary"]),
    model("float32", "int64", input=(0, 3), target=(0,), weight=(3,), reduction="none", values=["ordinary"]),
    model("float32", "int64", input=(0, 3), target=(0,), reduction="sum", without=["weight"], values=["ordinary"]),
    model("float32", "int64", input=(2, 3, 0), target=(2, 0), without=["weight"], advisory=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("ranks", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4), values=["ordinary"]), weight=tensor((5,), range=(0.25, 3), values=["ordinary"])).cases(
    model("float32", "int64", input=(19, 5), target=(19,), reduction="none", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(19, 5), target=(19,), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 5, 5), target=(2, 5, 5), reduction="none", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 2, 1, 3, 2), target=(2, 2, 1, 3, 2), reduction="none", values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 2, 1, 3, 2), target=(2, 2, 1, 3, 2), values=["ordinary", "exact_sums"]),
    model("float32", "int64", input=(2, 5, 1031), target=(2, 1031), reduction="sum", values=["ordinary", "exact_sums"]),
), ids=str)
def test_negativeloglikelihoodloss_22_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NEGATIVELOGLIKELIHOODLOSS_22.scenario("many_classes", input=tensor((7, 4099), range=(-3, 3)), target=tensor((7,), range=(2049, 4098)), weight=tensor((4099,), range=(0.25, 3)), reduction="none").cases(
    model("float32", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
), ids=str)
def test_negativeloglikelihoodloss_22_many_classes(backend, case):
    backend.check(case)
