"""What the errors of inner values decide, and what they leave open."""

import numpy as np
import onnx
import pytest

from opconform.generator.spec.definitions import definitions
from opconform.oracle.compare import compare
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.profiles import load_profile

TABLE = definitions()


def case(text, **feeds):
    model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["" : 19]> g {text}')
    return graph_case(model, feeds, TABLE)


def passes(made, got):
    return not compare(made.solution, [got], load_profile("default").classes["composed"]).kind


QUANTIZED_SUM = """(uint8[4] a) => (uint8[4] y) <float s = {{{}}}, float t = {{{}}}, uint8 one = {{1}}> {{
    f = DequantizeLinear(a, s, one)
    c = Add(f, f)
    y = QuantizeLinear(c, t, one)
}}"""


def test_a_tie_of_exact_values_goes_to_even():
    made = case(QUANTIZED_SUM.format(0.5, 2.0), a=np.array([2, 4, 6, 8], np.uint8))
    assert made.level == "required"
    assert passes(made, np.array([1, 3, 3, 5], np.uint8))
    assert not passes(made, np.array([2, 2, 4, 4], np.uint8))


def test_a_tie_of_rounded_values_is_open():
    assert case(QUANTIZED_SUM.format(0.1, 0.4), a=np.array([2, 4, 6, 8], np.uint8)).level == "advisory"


@pytest.mark.parametrize("x", [[0, 0], [0, -1, 0], [-1, 0, 0]])
def test_which_of_two_inexact_equals_is_greatest_is_open(x):
    made = case("(float[N] x) => (int64[1] y) { e = Exp(x) y = ArgMax(e) }", x=np.array(x, np.float32))
    assert made.level == "advisory"


def test_a_cast_may_round_a_moved_value_to_either_neighbour():
    made = case("(float[1] x) => (float16[1] y) { e = Exp(x) y = Cast<to = 10>(e) }", x=np.zeros(1, np.float32))
    below = np.nextafter(np.ones(1, np.float16), 0)
    assert passes(made, below)
    assert not passes(made, below - np.float16(2**-9))


def test_a_sum_of_two_elements_with_two_answers_each_is_open():
    text = "(float[2] x) => (int32[1] y) { n = Cast<to = 6>(x) y = ReduceSum(n) }"
    assert case(text, x=np.array([0.5, 0.5], np.float32)).level == "advisory"
    assert case(text, x=np.array([0.5, 1.0], np.float32)).level == "required"


def test_a_whole_number_with_an_error_may_be_cast_to_either_side():
    made = case(
        "(float[1] x) => (int32[1] y) { s = Sin(x) t = Sub(s, s) y = Cast<to = 6>(t) }", x=np.ones(1, np.float32)
    )
    assert made.level == "advisory"


def test_a_product_of_two_inexact_zeros_has_an_error():
    made = case("(float[1] x) => (float[1] y) { s = Sin(x) t = Sub(s, s) y = Mul(t, t) }", x=np.ones(1, np.float32))
    assert passes(made, np.array([1e-13], np.float32))
    assert not passes(made, np.array([1e-9], np.float32))


def test_a_jump_within_an_error_makes_a_graph_loose():
    text = "(float[1] x) => (float[1] y) { e = Exp(x) f = Floor(e) y = Neg(f) }"
    assert case(text, x=np.zeros(1, np.float32)).solution.answer.looseness > 0.5
    assert case(text, x=np.ones(1, np.float32)).solution.answer.looseness < 1e-5


def test_whole_numbers_with_an_error_do_not_sum_exactly():
    x = np.ones((1, 64), np.float32)
    exact, inexact = (
        case(f"(float[1, 64] x) => (float[1, 1] y) {{ r = {op}(x) y = ReduceSum(r) }}", x=x) for op in ("Abs", "Sqrt")
    )
    off = np.full((1, 1), 64 + 2**-12, np.float32)
    assert passes(inexact, off)
    assert not passes(exact, off)


def test_one_element_may_be_rounded_up_and_all_the_others_down():
    x = np.full(32, 1 + 2**-11, np.float32)
    made = case(
        "(float[32] x) => (float[32] y) { h = Cast<to = 10>(x) f = Cast<to = 1>(h) y = LpNormalization(f) }", x=x
    )
    rounded = np.array([1 + 2**-10, *[1] * 31])
    assert passes(made, (rounded / np.linalg.norm(rounded)).astype(np.float32))


@pytest.mark.parametrize("size", [198, 199])
def test_a_choice_among_many_elements_with_unequal_errors_is_open(size):
    window = "w = HammingWindow<output_datatype = 16>(n) c = Cast<to = 1>(w) y = Hardmax(c)"
    assert case(f"() => (float[{size}] y) <int64 n = {{{size}}}> {{ {window} }}").level == "advisory"


@pytest.mark.parametrize(("x", "level"), [([1, 1], "advisory"), ([2, 1], "required")])
def test_the_positions_of_sorted_elements_are_open_only_if_those_may_be_equal(x, level):
    graph = "(float[2] x) => (int64[2] at) <int64[1] k = {2}> { e = Exp(x) top, at = TopK(e, k) }"
    assert case(graph, x=np.float32(x)).level == level


def test_a_step_that_rounding_may_cross_leaves_the_other_elements_decided():
    made = case("(float[3] x) => (float[3] y) { e = Exp(x) y = Floor(e) }", x=np.log(np.float32([2, 2.5, 3.5])))
    assert made.level == "required"
    assert [passes(made, np.float32(got)) for got in ([1, 2, 3], [2, 2, 3], [2, 3, 3])] == [True, True, False]


@pytest.mark.parametrize("second", range(1, 8))
def test_which_of_two_inexact_equals_hardmax_chooses_is_open(second):
    x = np.where(np.isin(np.arange(8), [0, second]), 0, -np.arange(8)).astype(np.float32)
    made = case("(float[8] x) => (float[8] y) { e = Exp(x) y = Hardmax(e) }", x=x)
    assert made.level == "advisory"


@pytest.mark.parametrize("y", [[1, 1 - 7e-7], [1 - 7e-7, 1]])
def test_either_of_two_inexact_equals_may_be_the_one_that_is_divided_by(y):
    text = """<ir_version: 9, opset_import: ["" : 19, "ai.onnx.ml" : 1]>
        g (float[1, 2] x) => (float[1, 2] y) { s = Sigmoid(x) y = ai.onnx.ml.Normalizer(s) }"""
    made = graph_case(onnx.parser.parse_model(text), {"x": np.ones((1, 2), np.float32)}, TABLE)
    assert passes(made, np.float32([y]))
    assert not passes(made, np.float32([y]) * np.float32(0.9999))
