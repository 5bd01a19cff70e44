"""What the profiles for narrow hardware demand of a node and of a graph, and what they leave out."""

import numpy as np
import pytest

from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.under_profile import proves_nothing, under_profile

from support.handled_cases import case_of

UP, DOWN = 1 + 2.0**-10, 1.0  # the float16 neighbours of NEAR_ONE
NEAR_ONE = 1 + 3 * 2.0**-12


def judged(nodes, profile, result="float", **feeds):
    arrays = {name: np.array(x, np.float32) for name, x in feeds.items()}
    inputs = ", ".join(f"float{list(x.shape)} {name}" for name, x in arrays.items())
    case = under_profile(case_of(f"g ({inputs}) => ({result}[] y) {{ {nodes} }}", arrays), load_profile(profile))

    def passes(got):
        (expected,) = case.solution.answer.outputs.values()
        accuracy = load_profile(profile).classes[case.solution.accuracy]
        return not compare(case.solution, [np.array(got, expected.dtype)], accuracy).kind

    return case, passes


@pytest.mark.parametrize(
    ("nodes", "result", "feeds", "right", "wrong"),
    [
        ("y = Identity(x)", "float", {"x": [NEAR_ONE]}, [NEAR_ONE, UP, DOWN], [1 + 2.0**-9, 1 - 2.0**-11]),
        ("y = Identity(x)", "float", {"x": [3.0]}, [3], [3 + 2.0**-20]),
        ("y = Identity(x)", "float", {"x": [1e-5]}, [1e-5, 0], [1e-4]),
        ("y = Floor(x)", "float", {"x": [2.9999]}, [2, 3], [2.5, 1, 4]),
        ("y = Floor(x)", "float", {"x": [2.99]}, [2], [3]),
        ("y = Less(x, z)", "bool", {"x": [1.0], "z": [1.0001]}, [True, False], []),
        ("y = Less(x, z)", "bool", {"x": [1.0], "z": [1.01]}, [True], [False]),
        ("y = Sub(x, z)", "float", {"x": [1000.2], "z": [1000.0]}, [0.2, 0], [0.5]),
        ("y = Log(x)", "float", {"x": [1e-20]}, [np.log(1e-20), -np.inf], [-20, np.nan]),
        ("y = ThresholdedRelu<alpha = 0.9999>(x)", "float", {"x": [1.0]}, [1, 0], [0.5]),
        ("y = Exp(x)", "float", {"x": [1.0]}, [2.71875, 2.716], [np.e * 1.02]),
        ("t = Neg(x) y = Relu(t)", "float", {"x": [-NEAR_ONE]}, [UP, DOWN], [1 + 2.0**-9]),
        ("s = Constant<value_float = 0.1>() y = QuantizeLinear(x, s)", "uint8", {"x": [0.25]}, [2, 3], [1, 4]),
    ],
)
def test_under_fp16_an_answer_may_follow_from_any_rounding_and_from_nothing_else(nodes, result, feeds, right, wrong):
    case, passes = judged(nodes, "fp16", result, **feeds)
    assert case.level == "required"
    assert [passes([each]) for each in right + wrong] == [True] * len(right) + [False] * len(wrong)


def test_a_quantized_number_in_a_graph_may_be_one_step_off_only_where_rounding_decides():
    nodes = "s = Constant<value_float = 0.5>() t = Sqrt(x) q = QuantizeLinear(t, s) y = DequantizeLinear(q, s)"
    case, passes = judged(nodes, "fp16", x=[1.5626, 4.0])
    assert case.level == "required"
    assert [passes(y) for y in ([1.5, 2], [1, 2], [0.5, 2], [1.5, 2.5])] == [True, True, False, False]


@pytest.mark.parametrize(
    ("nodes", "result", "feeds", "reason"),
    [
        ("y = Neg(x)", "float", {"x": [7e4]}, "its input x leaves the range of float16"),
        ("y = Exp(x)", "float", {"x": [12.0]}, "its result leaves the range of float16"),
        ("y = LeakyRelu<alpha = 1e5>(x)", "float", {"x": [1.0]}, "its attribute alpha leaves the range"),
        ("t = Mul(x, x) y = Sqrt(t)", "float", {"x": [300.0]}, "the result of Mul leaves the range"),
        ("y = ReduceSum(x)", "float", {"x": [6e4, 6e4, -6e4]}, "a partial sum can overflow"),
        ("y = Unique(x)", "float", {"x": [1.0, 1.0001]}, "the shape of its result"),
        ("t = Neg(x) y = Less(t, z)", "bool", {"x": [-1.0004], "z": [1.0006]}, "Less turns on how an operand"),
    ],
)
def test_a_case_that_fp16_does_not_demand_says_why_and_tf32_still_demands_it(nodes, result, feeds, reason):
    case, _ = judged(nodes, "fp16", result, **feeds)
    assert case.level == "advisory"
    assert case.solution.note.startswith("not demanded under the profile fp16: ")
    assert reason in case.solution.note
    assert under_profile(case, load_profile("fp16")) is case
    assert judged(nodes, "tf32", result, **feeds)[0].level == "required"


def test_bf16_keeps_the_range_of_float32():
    case, passes = judged("y = Neg(x)", "bf16", x=[7e4])
    assert (case.level, passes([-70144]), passes([-np.inf])) == ("required", True, False)


def test_tf32_rounds_only_the_factors_that_it_cannot_hold():
    product = "y = MatMul(x, z)"
    _, passes = judged(product, "tf32", x=[[NEAR_ONE]], z=[[1.0]])
    assert [passes([[y]]) for y in (UP, DOWN, 1 + 2.0**-9)] == [True, True, False]
    assert not judged(product, "tf32", x=[[3.0]], z=[[5.0]])[1]([[15.001]])
    assert not judged("y = Mul(x, z)", "tf32", x=[NEAR_ONE], z=[1.0])[1]([UP])
    assert not judged("y = ReduceSumSquare(x)", "tf32", x=[NEAR_ONE])[1]([UP * UP])


@pytest.mark.parametrize("profile", ["tf32", "fp16", "bf16"])
def test_another_type_keeps_its_bounds(profile):
    case = case_of("g (double[1] x) => (double[1] y) { y = Exp(x) }", {"x": np.ones(1)})
    assert under_profile(case, load_profile(profile)) is case


@pytest.mark.parametrize(("terms", "is_too_wide"), [(8, False), (4096, True)])
def test_a_bound_that_passes_zeros_proves_nothing(terms, is_too_wide):
    case, passes = judged("y = ReduceSum(x)", "fp16", x=np.linspace(0.1, 0.9, terms))
    assert proves_nothing(case, load_profile("fp16")) == passes([0]) == is_too_wide
