"""pattern.around_SoftmaxCrossEntropyLoss

Generated from specs/loss/SoftmaxCrossEntropyLoss.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_19 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"scores_in": "uint8", "labels": "int64", "weights_in": "uint8", "scores_step": "float32", "scores_zero": "uint8", "weights_step": "float32", "weights_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="scores = DequantizeLinear (scores_in, scores_step, scores_zero) weights = DequantizeLinear (weights_in, weights_step, weights_zero) output = SoftmaxCrossEntropyLoss (scores, labels, weights) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_19.scenario("qdq_uint8", scores_in=tensor((3, 5, 4), range=(23, 219)), labels=tensor((3, 4), range=(0, 4)), weights_in=tensor((5,), range=(129, 211)), scores_step=0.0304, scores_zero=121, weights_step=0.0331, weights_zero=121, output_step=0.0372, output_zero=121, constant=["labels", "weights_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_19 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"scores_in": "int8", "labels": "int64", "weights_in": "int8", "scores_step": "float32", "weights_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="scores = DequantizeLinear (scores_in, scores_step) weights = DequantizeLinear (weights_in, weights_step) output = SoftmaxCrossEntropyLoss (scores, labels, weights)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_19.scenario("dq_int8_no_zero_point", scores_in=tensor((3, 5, 4), range=(-98, 98)), labels=tensor((3, 4), range=(0, 4)), weights_in=tensor((5,), range=(8, 90)), scores_step=0.0304, weights_step=0.0331, constant=["labels", "weights_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"scores": "float32", "labels": "int64", "weights": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = SoftmaxCrossEntropyLoss (scores, labels, weights) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21.scenario("q_uint8_no_zero_point", scores=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4)), weights=tensor((5,), range=(0.25, 3)), output_step=0.0372, constant=["labels", "weights"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"scores_in": "int8", "labels": "int64", "weights_in": "int8", "scores_step": "float32", "scores_zero": "int8", "weights_step": "float32", "weights_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="scores = DequantizeLinear (scores_in, scores_step, scores_zero) weights = DequantizeLinear (weights_in, weights_step, weights_zero) output = SoftmaxCrossEntropyLoss (scores, labels, weights) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21.scenario("qdq_int8", scores_in=tensor((3, 5, 4), range=(-105, 91)), labels=tensor((3, 4), range=(0, 4)), weights_in=tensor((5,), range=(1, 83)), scores_step=0.0304, scores_zero=-7, weights_step=0.0331, weights_zero=-7, output_step=0.0372, output_zero=-7, constant=["labels", "weights_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"scores_in": "uint8", "labels": "int64", "weights_in": "uint8", "scores_step": "float32", "scores_zero": "uint8", "weights_step": "float32", "weights_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="scores = DequantizeLinear <axis: int = 1> (scores_in, scores_step, scores_zero) weights = DequantizeLinear <axis: int = 0> (weights_in, weights_step, weights_zero) output = SoftmaxCrossEntropyLoss (scores, labels, weights) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21.scenario("qdq_uint8_per_axis", scores_in=tensor((3, 5, 4), range=(23, 219)), labels=tensor((3, 4), range=(0, 4)), weights_in=tensor((5,), range=(134, 211)), scores_step=tensor((5,), range=(0.01824, 0.0304)), scores_zero=tensor((5,), range=(121, 121)), weights_step=tensor((5,), range=(0.01986, 0.0331)), weights_zero=tensor((5,), range=(121, 121)), output_step=0.0372, output_zero=121, constant=["labels", "weights_in", "scores_step", "scores_zero", "weights_step", "weights_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"scores_in": "int8", "labels": "int64", "weights_in": "int8", "scores_step": "float32", "scores_zero": "int8", "weights_step": "float32", "weights_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="scores = DequantizeLinear <axis: int = 1, block_size: int = 2> (scores_in, scores_step, scores_zero) weights = DequantizeLinear <axis: int = 0, block_size: int = 2> (weights_in, weights_step, weights_zero) output = SoftmaxCrossEntropyLoss (scores, labels, weights)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21.scenario("dq_int8_blocked", scores_in=tensor((3, 5, 4), range=(-105, 91)), labels=tensor((3, 4), range=(0, 4)), weights_in=tensor((5,), range=(6, 83)), scores_step=tensor((3, 3, 4), range=(0.01824, 0.0304)), scores_zero=tensor((3, 3, 4), range=(-7, -7)), weights_step=tensor((3,), range=(0.01986, 0.0331)), weights_zero=tensor((3,), range=(-7, -7)), constant=["labels", "weights_in", "scores_step", "scores_zero", "weights_step", "weights_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"scores_in": "float32", "labels": "int64", "weights": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="scores = Transpose <perm: ints = [0, 2, 1]> (scores_in) output = SoftmaxCrossEntropyLoss (scores, labels, weights)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21.scenario("transposes", scores_in=tensor((3, 4, 5), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4)), weights=tensor((5,), range=(0.25, 3)), constant=["labels", "weights"], calls={"Transpose": ("reshaping.transpose", "copy"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"scores_in": "float32", "labels": "int64", "weights_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="scores = Cast <to: int = 10> (scores_in) weights = Cast <to: int = 10> (weights_in) output = SoftmaxCrossEntropyLoss (scores, labels, weights) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21.scenario("in_float16", scores_in=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4)), weights_in=tensor((5,), range=(0.25, 3)), constant=["labels", "weights_in"], calls={"Cast": ("cast.cast_19", "conversion"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"scores_in": "float32", "labels": "int64", "weights_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="scores_narrow = Cast <to: int = 10> (scores_in) scores = Cast <to: int = 1> (scores_narrow) weights_narrow = Cast <to: int = 10> (weights_in) weights = Cast <to: int = 1> (weights_narrow) output = SoftmaxCrossEntropyLoss (scores, labels, weights) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21.scenario("through_float16", scores_in=tensor((3, 5, 4), range=(-3, 3)), labels=tensor((3, 4), range=(0, 4)), weights_in=tensor((5,), range=(0.25, 3)), constant=["labels", "weights_in"], calls={"Cast": ("cast.cast_19", "conversion"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21 = Operator(
    "around_SoftmaxCrossEntropyLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"scores_in": "float32", "labels_in": "int64", "weights_in": "float32", "scores_sizes": "int64", "labels_sizes": "int64", "weights_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="scores = Reshape (scores_in, scores_sizes) labels = Reshape (labels_in, labels_sizes) weights = Reshape (weights_in, weights_sizes) output = SoftmaxCrossEntropyLoss (scores, labels, weights)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SOFTMAXCROSSENTROPYLOSS_21.scenario("reshaped_inputs", scores_in=tensor((60,), range=(-3, 3)), labels_in=tensor((12,), range=(0, 4)), weights_in=tensor((5,), range=(0.25, 3)), scores_sizes=[3, 5, 4], labels_sizes=[3, 4], weights_sizes=[5], constant=["labels_in", "weights_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "SoftmaxCrossEntropyLoss": ("loss.softmax_cross_entropy", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_softmaxcrossentropyloss_21_reshaped_inputs(backend, case):
    backend.check(case)
