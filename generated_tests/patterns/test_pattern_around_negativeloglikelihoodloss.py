"""pattern.around_NegativeLogLikelihoodLoss

Generated from specs/loss/NegativeLogLikelihoodLoss.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_19 = Operator(
    "around_NegativeLogLikelihoodLoss",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "target": "int64", "weight_in": "uint8", "input_step": "float32", "input_zero": "uint8", "weight_step": "float32", "weight_zero": "uint8", "loss_step": "float32", "loss_zero": "uint8"},
    outputs={"loss_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) weight = DequantizeLinear (weight_in, weight_step, weight_zero) loss = NegativeLogLikelihoodLoss (input, target, weight) loss_1 = QuantizeLinear (loss, loss_step, loss_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_19.scenario("qdq_uint8", input_in=tensor((3, 5, 4), range=(23, 219)), target=tensor((3, 4), range=(0, 4)), weight_in=tensor((5,), range=(129, 211)), input_step=0.0304, input_zero=121, weight_step=0.0331, weight_zero=121, loss_step=0.00462, loss_zero=121, constant=["target", "weight_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_19 = Operator(
    "around_NegativeLogLikelihoodLoss",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "target": "int64", "weight_in": "int8", "input_step": "float32", "weight_step": "float32"},
    outputs={"loss": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) weight = DequantizeLinear (weight_in, weight_step) loss = NegativeLogLikelihoodLoss (input, target, weight)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_19.scenario("dq_int8_no_zero_point", input_in=tensor((3, 5, 4), range=(-98, 98)), target=tensor((3, 4), range=(0, 4)), weight_in=tensor((5,), range=(8, 90)), input_step=0.0304, weight_step=0.0331, constant=["target", "weight_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21 = Operator(
    "around_NegativeLogLikelihoodLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "target": "int64", "weight": "float32", "loss_step": "float32"},
    outputs={"loss_1": ""},
    types=["T"],
    graph="loss = NegativeLogLikelihoodLoss (input, target, weight) loss_1 = QuantizeLinear (loss, loss_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21.scenario("q_uint8_no_zero_point", input=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight=tensor((5,), range=(0.25, 3)), loss_step=0.00462, constant=["target", "weight"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21 = Operator(
    "around_NegativeLogLikelihoodLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "target": "int64", "weight_in": "int8", "input_step": "float32", "input_zero": "int8", "weight_step": "float32", "weight_zero": "int8", "loss_step": "float32", "loss_zero": "int8"},
    outputs={"loss_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) weight = DequantizeLinear (weight_in, weight_step, weight_zero) loss = NegativeLogLikelihoodLoss (input, target, weight) loss_1 = QuantizeLinear (loss, loss_step, loss_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21.scenario("qdq_int8", input_in=tensor((3, 5, 4), range=(-105, 91)), target=tensor((3, 4), range=(0, 4)), weight_in=tensor((5,), range=(1, 83)), input_step=0.0304, input_zero=-7, weight_step=0.0331, weight_zero=-7, loss_step=0.00462, loss_zero=-7, constant=["target", "weight_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21 = Operator(
    "around_NegativeLogLikelihoodLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "uint8", "target": "int64", "weight_in": "uint8", "input_step": "float32", "input_zero": "uint8", "weight_step": "float32", "weight_zero": "uint8", "loss_step": "float32", "loss_zero": "uint8"},
    outputs={"loss_1": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) weight = DequantizeLinear <axis: int = 0> (weight_in, weight_step, weight_zero) loss = NegativeLogLikelihoodLoss (input, target, weight) loss_1 = QuantizeLinear (loss, loss_step, loss_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21.scenario("qdq_uint8_per_axis", input_in=tensor((3, 5, 4), range=(23, 219)), target=tensor((3, 4), range=(0, 4)), weight_in=tensor((5,), range=(134, 211)), input_step=tensor((5,), range=(0.01824, 0.0304)), input_zero=tensor((5,), range=(121, 121)), weight_step=tensor((5,), range=(0.01986, 0.0331)), weight_zero=tensor((5,), range=(121, 121)), loss_step=0.00462, loss_zero=121, constant=["target", "weight_in", "input_step", "input_zero", "weight_step", "weight_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21 = Operator(
    "around_NegativeLogLikelihoodLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "target": "int64", "weight_in": "int8", "input_step": "float32", "input_zero": "int8", "weight_step": "float32", "weight_zero": "int8"},
    outputs={"loss": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) weight = DequantizeLinear <axis: int = 0, block_size: int = 2> (weight_in, weight_step, weight_zero) loss = NegativeLogLikelihoodLoss (input, target, weight)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21.scenario("dq_int8_blocked", input_in=tensor((3, 5, 4), range=(-105, 91)), target=tensor((3, 4), range=(0, 4)), weight_in=tensor((5,), range=(6, 83)), input_step=tensor((3, 3, 4), range=(0.01824, 0.0304)), input_zero=tensor((3, 3, 4), range=(-7, -7)), weight_step=tensor((3,), range=(0.01986, 0.0331)), weight_zero=tensor((3,), range=(-7, -7)), constant=["target", "weight_in", "input_step", "input_zero", "weight_step", "weight_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21 = Operator(
    "around_NegativeLogLikelihoodLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "target": "int64", "weight": "float32"},
    outputs={"loss": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 2, 1]> (input_in) loss = NegativeLogLikelihoodLoss (input, target, weight)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21.scenario("transposes", input_in=tensor((3, 4, 5), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight=tensor((5,), range=(0.25, 3)), constant=["target", "weight"], calls={"Transpose": ("reshaping.transpose", "copy"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21 = Operator(
    "around_NegativeLogLikelihoodLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "target": "int64", "weight_in": "float32"},
    outputs={"loss_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) weight = Cast <to: int = 10> (weight_in) loss = NegativeLogLikelihoodLoss (input, target, weight) loss_1 = Cast <to: int = 1> (loss)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21.scenario("in_float16", input_in=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight_in=tensor((5,), range=(0.25, 3)), constant=["target", "weight_in"], calls={"Cast": ("cast.cast_19", "conversion"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21 = Operator(
    "around_NegativeLogLikelihoodLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "target": "int64", "weight_in": "float32"},
    outputs={"loss_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) weight_narrow = Cast <to: int = 10> (weight_in) weight = Cast <to: int = 1> (weight_narrow) loss = NegativeLogLikelihoodLoss (input, target, weight) loss_1 = Cast <to: int = 10> (loss) loss_2 = Cast <to: int = 1> (loss_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21.scenario("through_float16", input_in=tensor((3, 5, 4), range=(-3, 3)), target=tensor((3, 4), range=(0, 4)), weight_in=tensor((5,), range=(0.25, 3)), constant=["target", "weight_in"], calls={"Cast": ("cast.cast_19", "conversion"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21 = Operator(
    "around_NegativeLogLikelihoodLoss",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "target_in": "int64", "weight_in": "float32", "input_sizes": "int64", "target_sizes": "int64", "weight_sizes": "int64"},
    outputs={"loss": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) target = Reshape (target_in, target_sizes) weight = Reshape (weight_in, weight_sizes) loss = NegativeLogLikelihoodLoss (input, target, weight)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NEGATIVELOGLIKELIHOODLOSS_21.scenario("reshaped_inputs", input_in=tensor((60,), range=(-3, 3)), target_in=tensor((12,), range=(0, 4)), weight_in=tensor((5,), range=(0.25, 3)), input_sizes=[3, 5, 4], target_sizes=[3, 4], weight_sizes=[5], constant=["target_in", "weight_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "NegativeLogLikelihoodLoss": ("loss.negative_log_likelihood", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_negativeloglikelihoodloss_21_reshaped_inputs(backend, case):
    backend.check(case)
