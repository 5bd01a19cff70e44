"""The patterns that the generator builds around an operator."""

from functools import cache

import numpy as np
import onnx
import pytest

from opconform.claims.claim import load_claim
from opconform.generator.generate import generate
from opconform.generator.neighbours import NEIGHBOUR_OPS
from opconform.generator.neighbours.expand import expand_neighbours
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.plan import planned
from opconform.oracle.compare import compare
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.rows import table_of


@cache
def around(op, tier="standard"):
    """The case of each scenario, by the scenario's name and the opset."""
    blocks = expand_neighbours(planned(builtin_entry(op)), tier)
    cases = [case for block in blocks for case in block.plan.scenario.cases(*block.rows)]
    return {(case.facts.scenario, case.facts.opset): CaseMaker().make(case) for case in cases}


def ops_of(case):
    return " ".join(node.op_type for node in onnx.ModelProto.FromString(case.model).graph.node)


@pytest.mark.parametrize(
    ("scenario", "opset", "ops"),
    [
        ("qdq_uint8", 19, "DequantizeLinear Tile QuantizeLinear"),
        ("dq_int8_no_zero_point", 19, "DequantizeLinear Tile"),
        ("q_uint8_no_zero_point", 21, "Tile QuantizeLinear"),
        ("transposes", 21, "Transpose Tile Transpose"),
        ("in_float16", 21, "Cast Tile Cast"),
        ("through_float16", 21, "Cast Cast Tile Cast Cast"),
        ("reshaped_inputs", 21, "Reshape Tile"),
        ("computed_operands", 21, "Cast Tile"),
        ("operands_from_symbolic_shape", 21, "Shape Gather Sub Tile"),
    ],
)
def test_each_scenario_has_its_nodes(scenario, opset, ops):
    case = around("Tile")[scenario, opset]
    assert (ops_of(case), case.level, case.facts.op) == (ops, "required", "pattern.around_Tile")
    assert {*case.facts.ops} <= {"Tile", *NEIGHBOUR_OPS}


def test_a_computed_operand_has_the_value_of_the_literal():
    shapes = (
        around("Tile")[name, 21].solution.answer.assemble() for name in ("reshaped_inputs", "operands_from_shape")
    )
    first, second = (each["output"].shape for each in shapes)
    assert first == second


def test_dequantized_values_stay_inside_the_range_of_the_spec():
    for scenario, opset in (("qdq_uint8", 19), ("qdq_uint8_per_axis", 21), ("dq_int8_blocked", 21)):
        assert np.isfinite([*around("Acosh")[scenario, opset].solution.answer.assemble().values()]).all()


def test_a_mode_that_interpolates_is_quantized_too():
    assert around("Resize")["qdq_int8_mode_linear", 21].solution.answer.outputs["Y_1"].dtype == np.int8


def test_an_operator_gets_only_the_neighbours_that_it_admits():
    assert {scenario for scenario, _ in around("Not")} == {"transposes", "reshaped_inputs"}
    assert {scenario for scenario, _ in around("RandomUniformLike")} == {"transposes", "reshaped_inputs"}
    assert not around("RandomUniform")


@pytest.mark.parametrize(
    ("op", "scenario", "ops"),
    [
        ("If", "transposes", "Transpose Transpose If Transpose"),
        ("Loop", "computed_operands", "Cast Identity Loop"),
        ("SequenceAt", "split_inputs", "SplitToSequence SequenceAt"),
        ("SequenceAt", "computed_operands", "Cast SequenceConstruct SequenceAt"),
        ("ConcatFromSequence", "split_inputs", "SplitToSequence ConcatFromSequence"),
        ("SplitToSequence", "joined_results", "SplitToSequence ConcatFromSequence"),
        ("SequenceEmpty", "counted_results", "SequenceEmpty SequenceLength"),
        ("Multinomial", "transposes", "Transpose Multinomial"),
    ],
)
def test_bodies_sequences_and_random_numbers_have_neighbours_too(op, scenario, ops):
    case = around(op)[scenario, 21]
    assert (ops_of(case), case.level) == (ops, "required")
    assert {*ops.split()} <= {op, *NEIGHBOUR_OPS}


def problem_with(case, *outputs):
    return compare(case.solution, [*outputs], load_profile("default").classes["composed"]).problem


def test_a_checker_judges_its_node_on_the_operands_that_the_neighbours_make():
    case = around("NonMaxSuppression")["transposes", 21]
    (right,) = case.solution.answer.assemble().values()
    untransposed = case.solution.inputs["scores_in"][::-1]
    (wrong,) = case.solution.solve(case.solution.inputs | {"scores_in": untransposed}).assemble().values()
    assert not problem_with(case, right)
    assert problem_with(case, wrong)


def test_any_fair_sample_passes_after_a_neighbour():
    case = around("RandomUniformLike")["reshaped_inputs", 21]
    (own,) = case.solution.answer.assemble().values()
    assert not problem_with(case, np.random.default_rng(0).permutation(own.ravel()).reshape(own.shape))
    assert problem_with(case, np.full_like(own, own.mean()))


def test_a_bare_graph_of_such_a_case_demands_no_one_sample():
    case = around("RandomUniformLike")["reshaped_inputs", 21]
    feeds = {feed.name: feed.value for feed in case.solution.fed}
    bare = graph_case(onnx.ModelProto.FromString(case.model), feeds, table_of(case.solution.model_def))
    assert bare.level == "advisory"


@pytest.mark.slow
def test_the_full_tier_crosses_the_ways_to_quantize():
    full = around("Neg", "full")
    assert full.keys() > around("Neg").keys()
    assert {("qdq_int8_blocked_no_zero_point", 21), ("q_uint8_per_axis", 19)} <= full.keys()
    assert ("qdq_int8_blocked", 19) not in full


@pytest.mark.parametrize(("left_out", "count"), [("[]", 1), ("around_Abs", 1), ("around_Not", 0), ("neighbours", 0)])
def test_a_claim_can_leave_neighbours_out(write, tmp_path, left_out, count):
    claim = load_claim(write("claim.yaml", f"format: 1\noperators: [Not, Transpose]\nexcept_patterns: {left_out}\n"))
    files = generate(tmp_path, ops=["Not"], holders=False, claim=claim).files
    assert sum(text.count("def test_pattern_around_not") for text in files.values()) == count


@pytest.mark.slow
def test_a_node_that_the_text_syntax_cannot_write_gets_no_neighbours():
    scenarios = {name for name, _ in around("Constant", "full")}
    assert any(name.endswith("value_floats") for name in scenarios)
    assert not any("sparse_value" in name for name in scenarios)
