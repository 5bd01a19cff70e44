"""Ways to compute matrix products and determinants. Each step is rounded to the operands' type."""

import numpy as np
import pytest

from support.methods import assert_caught, assert_sound
from support.steps import added_in_turn, only_floats, only_if, ten_bits, wide

MOST_TERMS = 2**22  # that a method takes one by one. The library's product meets the larger cases too


def products(a, b):
    """[term, ..., row, column]"""
    only_floats(a)
    only_if(a.ndim > 1 and b.ndim > 1 and max(a.size * b.shape[-1], b.size * a.shape[-2]) <= MOST_TERMS)
    return np.moveaxis(a[..., None] * b[..., None, :, :], -2, 0)


def in_turn(a, b):
    return added_in_turn(products(a, b))


def in_eight_lanes(a, b):
    terms = products(a, b)
    return added_in_turn(np.stack([added_in_turn(terms[lane::8]) for lane in range(8)]))


def in_a_wide_accumulator(a, b):
    return added_in_turn(products(wide(a), wide(b))).astype(a.dtype)


def truncating(a, b):
    """As tensor cores do: each partial sum is rounded towards zero."""
    only_if(a.dtype == np.float32)
    total = np.float32(0)
    for term in products(a.astype(np.float64), b.astype(np.float64)):
        nearest = (exact := total + term).astype(np.float32)
        total = np.where(np.abs(nearest) > np.abs(exact), np.nextafter(nearest, np.float32(0)), nearest)
    return total


def by_the_library(a, b):
    only_floats(a)
    return np.asarray(wide(a) @ wide(b)).astype(a.dtype)


SOUND_PRODUCTS = [in_turn, in_eight_lanes, in_a_wide_accumulator, truncating, by_the_library]


@pytest.mark.parametrize("product", SOUND_PRODUCTS)
def test_a_sound_matrix_product_passes(product):
    assert_sound(product, "MatMul-13/*")


UNSOUND_PRODUCTS = {
    "ten-bit operands": ("float32", lambda a, b: in_turn(ten_bits(a), ten_bits(b))),
    "float32 inside": ("float64", lambda a, b: in_turn(a.astype(np.float32), b.astype(np.float32)).astype(a.dtype)),
    "terms past 64 lost": ("float16", lambda a, b: added_in_turn(products(a, b)[:64])),
    "NaN read as zero": ("float32", lambda a, b: in_turn(np.where(np.isnan(a), 0, a), b)),
    "integers as floats": ("int32", lambda a, b: in_turn(a.astype(np.float32), b.astype(np.float32)).astype(a.dtype)),
}


@pytest.mark.parametrize("name", UNSOUND_PRODUCTS)
def test_an_unsound_matrix_product_fails(name):
    dtype, product = UNSOUND_PRODUCTS[name]
    assert_caught(product, f"MatMul-13/{dtype}")


def gemm(affine):
    def method(a, b, c=None, *, alpha, beta, transA, transB):
        only_floats(a)
        number = a.dtype.type
        addend = number(0) if c is None else number(beta) * c
        return affine(number(alpha), a.T if transA else a, b.T if transB else b, addend)

    return method


def starting_from_c(alpha, a, b, addend):
    terms = products(alpha * a, b)
    return added_in_turn(np.concatenate([np.broadcast_to(addend, (1, *terms.shape[1:])), terms]))


SOUND_GEMMS = {
    "scaled at the end": lambda alpha, a, b, addend: alpha * in_eight_lanes(a, b) + addend,
    "alpha folded into B": lambda alpha, a, b, addend: in_turn(a, alpha * b) + addend,
    "by the library": lambda alpha, a, b, addend: alpha * by_the_library(a, b) + addend,
    "C starts the sum": starting_from_c,
}


@pytest.mark.parametrize("name", SOUND_GEMMS)
def test_a_sound_gemm_passes(name):
    assert_sound(gemm(SOUND_GEMMS[name]), "Gemm-13/*")


def test_a_gemm_that_scales_c_by_alpha_too_fails():
    assert_caught(gemm(lambda alpha, a, b, addend: alpha * (in_turn(a, b) + addend)), "Gemm-13/float32")


@pytest.mark.parametrize("optimize", [False, "greedy"])
def test_einsum_may_contract_its_operands_in_any_order(optimize):
    def einsum(*operands, equation):
        only_floats(operands[0])
        return np.asarray(np.einsum(equation, *map(wide, operands), optimize=optimize)).astype(operands[0].dtype)

    assert_sound(einsum, "Einsum-*/*")


def pivots(matrix, *, choose=lambda column: np.argmax(np.abs(column))):
    """The diagonal that elimination leaves, with the sign of each exchange of rows."""
    rows, found = matrix.copy(), []
    for k in range(len(rows)):
        best = k + choose(rows[k:, k])
        rows[[k, best]] = rows[[best, k]]
        found.append(rows[k, k] if best == k else -rows[k, k])
        if rows[k, k] != 0:
            rows[k + 1 :] -= (rows[k + 1 :, k] * np.reciprocal(rows[k, k]))[:, None] * rows[k]
    return np.array(found)


def by_logarithms(matrix):
    diagonal = pivots(matrix)
    return np.sign(diagonal).prod() * np.exp(added_in_turn(np.log(np.abs(diagonal))))


def by_minors(matrix):
    only_if(len(matrix) <= 4)
    if len(matrix) == 1:
        return matrix[0, 0]
    terms = np.array([first * by_minors(np.delete(matrix[1:], j, axis=1)) for j, first in enumerate(matrix[0])])
    terms[1::2] = -terms[1::2]
    return added_in_turn(terms)


def det(of_one):
    def method(x):
        only_floats(x)
        return np.array([of_one(each) for each in x.reshape(-1, *x.shape[-2:])], x.dtype).reshape(x.shape[:-2])

    return method


SOUND_DETERMINANTS = {
    "elimination": lambda matrix: pivots(matrix).prod(),
    "logarithms": by_logarithms,
    "minors": by_minors,
    "LAPACK": lambda matrix: np.linalg.det(wide(matrix)),
}
UNSOUND_DETERMINANTS = {
    "no pivoting": lambda matrix: pivots(matrix, choose=lambda column: 0).prod(),
    "first pivot that is not zero": lambda matrix: pivots(matrix, choose=lambda column: np.argmax(column != 0)).prod(),
    "no sign": lambda matrix: np.abs(pivots(matrix).prod()),
}


@pytest.mark.parametrize("name", SOUND_DETERMINANTS)
def test_a_sound_determinant_passes(name):
    assert_sound(det(SOUND_DETERMINANTS[name]), "Det-22/*")


@pytest.mark.parametrize("name", UNSOUND_DETERMINANTS)
def test_an_unsound_determinant_fails(name):
    assert_caught(det(UNSOUND_DETERMINANTS[name]), "Det-22/float32")
