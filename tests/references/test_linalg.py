import mpmath
import numpy as np
import pytest

from opconform.references import Invalid

NAN = float("nan")


def f32(values):
    return np.array(values, dtype=np.float32)


def test_matmul_drops_the_axis_that_a_vector_gains(compute):
    answer = compute("MatMul-13", {"A": f32([1, 2]), "B": f32([[[1], [10]], [[2], [20]]])}, {"Y": "float32"})
    assert answer.outputs["Y"].array.tolist() == [[21], [42]]


def test_an_empty_contraction_is_zero(compute):
    inputs = {"A": np.ones((1, 0), np.float32), "B": np.ones((0, 2), np.float32)}
    assert compute("MatMul-13", inputs, {"Y": "float32"}).outputs["Y"].array.tolist() == [[0, 0]]
    gemm = compute("Gemm-13", inputs | {"C": f32([1, 3])}, {"Y": "float32"}, beta=2.0)
    assert gemm.outputs["Y"].array.tolist() == [[2, 6]]


@pytest.mark.parametrize("version", ["MatMul-13", "Gemm-13"])
def test_large_integers_are_exact_until_they_overflow(compute, version):
    a = np.array([[2**62, 1]])
    fits = compute(version, {"A": a, "B": np.array([[1], [3]])}, {"Y": "int64"})
    assert (fits.outputs["Y"].array.tolist(), fits.unspecified) == ([[2**62 + 3]], [])
    assert compute(version, {"A": a, "B": np.array([[2], [-1]])}, {"Y": "int64"}).unspecified


def test_a_fractional_factor_of_integers_is_open(compute):
    inputs = {"A": np.array([[3]]), "B": np.array([[1]]), "C": np.array([5])}
    whole = compute("Gemm-13", inputs, {"Y": "int64"}, alpha=2.0, beta=-1.0)
    assert (whole.outputs["Y"].array.tolist(), whole.unspecified) == ([[1]], [])
    assert compute("Gemm-13", inputs, {"Y": "int64"}, alpha=0.5).unspecified


def test_zero_beta_drops_a_nan_only_since_gemm_29(compute):
    inputs = {"A": f32([[2]]), "B": f32([[3]]), "C": f32([NAN])}
    answer = compute("Gemm-29", inputs, {"Y": "float32"}, beta=0.0)
    assert (answer.outputs["Y"].array.tolist(), answer.unspecified) == ([[6]], [])
    assert compute("Gemm-13", inputs, {"Y": "float32"}, beta=0.0).unspecified


@pytest.mark.parametrize(("a", "y"), [([1, 2], [21]), ([[[1, 2], [3, 4]]], [[[31], [42]]])])
def test_gemm_29_swaps_the_last_two_axes_if_there_are_two(compute, a, y):
    inputs = {"A": f32(a), "B": f32([[1], [10]])}
    assert compute("Gemm-29", inputs, {"Y": "float32"}, transA=1).outputs["Y"].array.tolist() == y
    with pytest.raises(Invalid):
        compute("Gemm-13", inputs, {"Y": "float32"}, transA=1)


@pytest.mark.parametrize(
    ("equation", "output"),
    [("aZ", [[1, 3], [2, 4]]), ("Za", [[1, 2], [3, 4]]), ("ii", 5), ("i i -> i", [1, 4]), ("i...", [[1, 3], [2, 4]])],
)
def test_einsum_of_one_matrix(compute, equation, output):
    answer = compute("Einsum-28", {"Inputs_0": f32([[1, 2], [3, 4]])}, {"Output": "float32"}, equation=equation)
    assert (answer.outputs["Output"].array.tolist(), answer.unspecified) == (output, [])


def test_einsum_broadcasts_only_under_ellipses_of_one_rank(compute):
    def product(equation, a):
        return compute(
            "Einsum-28", {"Inputs_0": f32(a), "Inputs_1": f32([3, 4])}, {"Output": "float32"}, equation=equation
        )

    answer = product("...,...", [2])
    assert (answer.outputs["Output"].array.tolist(), answer.unspecified) == ([6, 8], [])
    assert product("i,i->i", [2]).unspecified
    with pytest.raises(Invalid, match="same number"):
        product("...,...", [[2]])


def test_grouped_matmul_takes_the_weights_and_bias_of_each_selection(compute):
    inputs = {
        "input": f32([[1, 2]]),
        "weights": f32([[[1, 10]], [[NAN, NAN]], [[100, 1000]]]),
        "group_indices": np.array([[2, 0]]),
        "bias": f32([[0.5], [NAN], [3]]),
    }
    answer = compute("GroupedMatMul-29", inputs, {"output": "float32"}, transB=1)
    assert answer.outputs["output"].array.tolist() == [[[2103], [21.5]]]
    with pytest.raises(Invalid, match="group index"):
        compute("GroupedMatMul-29", inputs | {"group_indices": np.array([[-1]])}, {"output": "float32"}, transB=1)


def test_an_exchange_of_rows_negates_the_determinant(compute):
    answer = compute("Det-22", {"X": f32([[[2, 1], [0, 3]], [[0, 3], [2, 1]]])}, {"Y": "float32"})
    assert answer.outputs["Y"].array.tolist() == [6, -6]


@pytest.mark.parametrize("order", [2, 3, 5, 9])
def test_a_float64_determinant_is_within_its_error(compute, order):
    x = np.random.default_rng(order).uniform(-4, 4, (order, order))
    y = compute("Det-22", {"X": x}, {"Y": "float64"}).outputs["Y"]
    with mpmath.workdps(50):
        assert abs(mpmath.det(mpmath.matrix(x.tolist())) - float(y.value)) <= y.error < 1e-12 * abs(y.value)


def test_the_determinants_error_admits_minors_of_a_nearly_singular_matrix(compute):
    x = f32(3 + np.random.default_rng(0).uniform(-0.01, 0.01, (200, 3, 3)))
    y = compute("Det-22", {"X": x}, {"Y": "float32"}).outputs["Y"]
    by_minors = (x[:, 0] * np.cross(x[:, 1], x[:, 2])).sum(axis=1)
    assert np.all(np.abs(by_minors - y.value) <= y.error)
