"""Following each right answer of a node through the rest of a graph."""

import numpy as np
import onnx

from opconform.generator.spec.definitions import definitions
from opconform.oracle.compare import compare
from opconform.oracle.graphs.solution import GraphSolution
from opconform.oracle.profiles import load_profile


def graph_on(nodes, x):
    """The solution of a graph from one float32 input `x` to an output `y`."""
    text = f'<ir_version: 8, opset_import: ["" : 17]> g (float[N] x) => (y) {{ {nodes} }}'
    return GraphSolution.of(onnx.parser.parse_model(text), {"x": np.float32(x)}, definitions())


def passes(solution, got, profile="default"):
    return not compare(solution, [got], load_profile(profile).classes[solution.accuracy]).problem


def test_a_graph_follows_each_answer_of_a_value_into_all_its_uses():
    solution = graph_on("n = Cast<to = 6>(x)\ny = Mul(n, n)", [2.7, 3.5, 4])
    assert not solution.answer.unspecified
    assert passes(solution, np.int32([4, 16, 16]))
    assert passes(solution, np.int32([9, 9, 16]))
    assert not passes(solution, np.int32([6, 9, 16]))  # 2 * 3


def test_a_graph_combines_the_answers_of_two_nodes():
    solution = graph_on("m = Neg(x)\na = Cast<to = 6>(x)\nb = Cast<to = 6>(m)\ny = Sub(a, b)", [2.7])
    assert [total for total in range(9) if passes(solution, np.int32([total]))] == [4, 5, 6]


def test_a_sum_over_elements_with_several_answers_is_left_open():
    solution = graph_on("n = Cast<to = 6>(x)\ny = ReduceSum(n)", [0.5] * 20)
    assert "combines elements that each have several right answers" in solution.note


def test_a_method_inside_a_graph_is_still_left_out_by_strict():
    solution = graph_on("q = Div(x, x)\ny = Neg(q)", [2.0**127, 3])
    assert passes(solution, np.float32([-0.0, -1]))
    assert not passes(solution, np.float32([-0.0, -1]), "strict")
    assert not passes(solution, np.float32([-1, -0.0]))
