"""The ONNX model that is built for a row."""

import pytest

from opconform.oracle.model import build_model

from support.solutions import solved


def test_a_symbolic_model_serves_every_shape(cases):
    first, *others = (build_model(solved(case)) for case in cases(cases=["Neg-13/*/symbolic=all/ordinary"]))
    assert others == [first] * 3
    assert [dim.dim_param for dim in first.graph.input[0].type.tensor_type.shape.dim] == ["d0", "d1"]


@pytest.mark.parametrize(
    ("case_id", "ir_version"),
    [("Neg-6/float32/ordinary", 3), ("Neg-6/float32/constant=X/ordinary", 4), ("Neg-13/float32/ordinary", 7)],
)
def test_a_model_has_the_lowest_ir_version(cases, case_id, ir_version):
    assert [build_model(solved(case)).ir_version for case in cases(cases=[case_id])] == [ir_version]


@pytest.mark.parametrize(
    ("case_id", "ops", "fed_shapes"),
    [
        ("SequenceLength-11/seq(float32)/built/ordinary", ["SequenceConstruct"], [[2, 3], [], [0]]),
        ("SequenceLength-11/seq(float32)/built_empty/ordinary", ["SequenceEmpty"], []),
        ("OptionalHasElement-15/optional(float32)/built/ordinary", ["Optional"], [[3]]),
        ("OptionalHasElement-15/optional(seq(float32))/built/ordinary", ["SequenceConstruct", "Optional"], [[3]] * 3),
        ("OptionalHasElement-15/optional(seq(int64))/built_empty/ordinary", ["Optional"], []),
    ],
)
def test_a_built_input_is_fed_as_tensors(cases, case_id, ops, fed_shapes):
    (case,) = cases(cases=[case_id])
    solution = solved(case)
    graph, own = build_model(solution).graph, case.id.op
    assert [node.op_type for node in graph.node] == [*ops, own]
    assert case.facts.ops == (own, *ops)
    assert [[d.dim_value for d in value.type.tensor_type.shape.dim] for value in graph.input] == fed_shapes
    assert [list(x.shape) for x in solution.feeds] == fed_shapes
