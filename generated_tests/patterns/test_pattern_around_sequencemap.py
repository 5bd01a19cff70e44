"""pattern.around_SequenceMap

Generated from specs/control/SequenceMap.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SEQUENCEMAP_19 = Operator(
    "around_SequenceMap",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"additional_inputs_0_in": "int8", "additional_inputs_0_step": "float32", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"out_sequence_0": "", "out_sequence_1": ""},
    types=["T"],
    graph="additional_inputs_0 = DequantizeLinear (additional_inputs_0_in, additional_inputs_0_step) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) out_sequence_0, out_sequence_1 = SequenceMap (input_sequence, additional_inputs_0) <body: graph = body (float[] x, float[] y) => (float[] p, float[] q) { p = Identity (x) q = Identity (y) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEMAP_19.scenario("dq_int8_no_zero_point", additional_inputs_0_in=tensor((3,), range=(-98, 98)), additional_inputs_0_step=0.0405, input_sequence_0=(2, 3), input_sequence_1=(2, 3), input_sequence_2=(2, 3), calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceMap": ("control.sequence_map", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequencemap_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEMAP_21 = Operator(
    "around_SequenceMap",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"additional_inputs_0_in": "int8", "additional_inputs_0_step": "float32", "additional_inputs_0_zero": "int8", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"out_sequence_0": "", "out_sequence_1": ""},
    types=["T"],
    graph="additional_inputs_0 = DequantizeLinear <axis: int = 0, block_size: int = 2> (additional_inputs_0_in, additional_inputs_0_step, additional_inputs_0_zero) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) out_sequence_0, out_sequence_1 = SequenceMap (input_sequence, additional_inputs_0) <body: graph = body (float[] x, float[] y) => (float[] p, float[] q) { p = Identity (x) q = Identity (y) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEMAP_21.scenario("dq_int8_blocked", additional_inputs_0_in=tensor((3,), range=(-105, 91)), additional_inputs_0_step=tensor((2,), range=(0.0243, 0.0405)), additional_inputs_0_zero=tensor((2,), range=(-10, -4)), input_sequence_0=(2, 3), input_sequence_1=(2, 3), input_sequence_2=(2, 3), constant=["additional_inputs_0_step", "additional_inputs_0_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceMap": ("control.sequence_map", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequencemap_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEMAP_21 = Operator(
    "around_SequenceMap",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"additional_inputs_0_in": "float32", "additional_inputs_0_sizes": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"out_sequence_0": "", "out_sequence_1": ""},
    types=["T"],
    graph="additional_inputs_0 = Reshape (additional_inputs_0_in, additional_inputs_0_sizes) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) out_sequence_0, out_sequence_1 = SequenceMap (input_sequence, additional_inputs_0) <body: graph = body (float[] x, float[] y) => (float[] p, float[] q) { p = Identity (x) q = Identity (y) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEMAP_21.scenario("reshaped_inputs", additional_inputs_0_in=(3,), additional_inputs_0_sizes=[3], input_sequence_0=(2, 3), input_sequence_1=(2, 3), input_sequence_2=(2, 3), calls={"Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceMap": ("control.sequence_map", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequencemap_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEMAP_21 = Operator(
    "around_SequenceMap",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_sequence_in": "float32", "additional_inputs_0": "float32"},
    outputs={"out_sequence_0": "", "out_sequence_1": ""},
    types=["T"],
    graph="input_sequence = SplitToSequence <keepdims: int = 0> (input_sequence_in) out_sequence_0, out_sequence_1 = SequenceMap (input_sequence, additional_inputs_0) <body: graph = body (float[] x, float[] y) => (float[] p, float[] q) { p = Identity (x) q = Identity (y) }>",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEMAP_21.scenario("split_inputs", input_sequence_in=(3, 2, 3), additional_inputs_0=(3,), calls={"Identity": ("reshaping.identity", "copy"), "SplitToSequence": ("sequence.split", "copy"), "SequenceMap": ("control.sequence_map", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequencemap_21_split_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEMAP_21 = Operator(
    "around_SequenceMap",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"additional_inputs_0": "float32", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"out_sequence_0_1": "", "out_sequence_1_2": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) out_sequence_0, out_sequence_1 = SequenceMap (input_sequence, additional_inputs_0) <body: graph = body (float[] x, float[] y) => (float[] p, float[] q) { p = Identity (x) q = Identity (y) }> out_sequence_0_1 = ConcatFromSequence <axis: int = 1, new_axis: int = 1> (out_sequence_0) out_sequence_1_2 = ConcatFromSequence <axis: int = 1, new_axis: int = 1> (out_sequence_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEMAP_21.scenario("joined_results", additional_inputs_0=(3,), input_sequence_0=(2, 3), input_sequence_1=(2, 3), input_sequence_2=(2, 3), calls={"ConcatFromSequence": ("sequence.concatenate", "copy"), "Identity": ("reshaping.identity", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceMap": ("control.sequence_map", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequencemap_21_joined_results(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEMAP_21 = Operator(
    "around_SequenceMap",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"additional_inputs_0": "float32", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"out_sequence_0_1": "", "out_sequence_1_2": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) out_sequence_0, out_sequence_1 = SequenceMap (input_sequence, additional_inputs_0) <body: graph = body (float[] x, float[] y) => (float[] p, float[] q) { p = Identity (x) q = Identity (y) }> out_sequence_0_1 = SequenceLength (out_sequence_0) out_sequence_1_2 = SequenceLength (out_sequence_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEMAP_21.scenario("counted_results", additional_inputs_0=(3,), input_sequence_0=(2, 3), input_sequence_1=(2, 3), input_sequence_2=(2, 3), calls={"Identity": ("reshaping.identity", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceLength": ("sequence.length", "exact"), "SequenceMap": ("control.sequence_map", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequencemap_21_counted_results(backend, case):
    backend.check(case)
