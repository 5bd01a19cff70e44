"""The linear models and the support vector machines of ai.onnx.ml."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import special

from opconform.references._shared.ml_scores import final_scores, of_two_classes, top_class
from opconform.references._shared.ml_values import as_batch, converted, require_alike, the_one_given
from opconform.references.alternatives import OneOf, one_of
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, function, joined, select, sum_of_products
from opconform.references.numbers import Array
from opconform.references.transcendental import exp, tanh

Floats = Sequence[float]
_LEAST_CHANCE = 1e-7  # LIBSVM keeps each pair's probability this far from 0 and 1
_COUPLING_ERROR = 0.005  # it joins them by an iteration that stops at this


def _examples(x: Array) -> Estimate:
    require(x.ndim in (1, 2), "the input has the shape [N, C] or [C]")
    return converted(x).moved(as_batch)


def _rows(weights: Floats, length: int) -> Array:
    """A flat list as rows of this length, each of which is contiguous."""
    require(length and len(weights) and len(weights) % length == 0, "there is a weight for each feature")
    return np.reshape(weights, (-1, length))


def _affine(examples: Estimate, weights: Array, intercepts: Floats | None) -> Estimate:
    """`weights` has a row for each result. An intercept is one more term of the sum."""
    if intercepts is None:
        return examples @ weights.T
    require(len(intercepts) == len(weights), "there is an intercept for each result")
    with_ones = joined(np.hstack, [examples, np.ones((examples.shape[0], 1))])
    return with_ones @ np.column_stack([weights, intercepts]).T


def _labels(ints: Sequence[int] | None, strings: Sequence[str] | None) -> Array:
    labels = the_one_given("class labels", ints=ints, strings=strings)
    require(labels.size, "there is a class")
    require_alike(labels, node().output_dtype(), "the labels have the type of Y")
    return labels


def linear_regressor(
    x: Array, *, coefficients: Floats = (), intercepts: Floats | None = None, post_transform: str, targets: int
) -> OneOf:
    """There is a result "per target, per example". The text gives no shape, so a lone target needs no axis."""
    unspecified(x.ndim == 1, "the text does not say whether a vector is one example")
    examples = _examples(x)
    weights = _rows(coefficients, examples.shape[1])
    require(len(weights) == targets, "there is a set of coefficients for each target")
    node().any_unit_axes = targets == 1
    return final_scores([_affine(examples, weights, intercepts)], post_transform)


def linear_classifier(
    x: Array,
    *,
    coefficients: Floats,
    intercepts: Floats | None = None,
    classlabels_ints: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    multi_class: int,
    post_transform: str,
) -> tuple[OneOf, OneOf]:
    """Exporters list the weights class by class. The text gives no order, so feature by feature is a reading too."""
    labels, examples = _labels(classlabels_ints, classlabels_strings), _examples(x)
    weights = _rows(coefficients, examples.shape[1])
    unspecified(
        multi_class and post_transform != "SOFTMAX", "the text does not say what multinomial does to the scores"
    )
    if (len(weights), labels.size) == (1, 2):
        score = _affine(examples, weights, intercepts)
        readings = [of_two_classes(score, -score)]
    else:
        require(len(weights) == labels.size, "there is a set of coefficients for each class")
        readings = [_affine(examples, each, intercepts) for each in (weights, _rows(coefficients, labels.size).T)]
    scores = final_scores(readings, post_transform)
    return top_class(labels, [[each] for each in readings], scores), scores


def _kernel(examples: Estimate, vectors: Array, kernel_type: str, kernel_params: Floats | None) -> Estimate:
    """The kernel of each example with each vector. The text names the kernels and their parameters as LIBSVM does."""
    require(kernel_type in ("LINEAR", "POLY", "RBF", "SIGMOID"), "kernel_type is one of LINEAR, POLY, RBF, SIGMOID")
    require(kernel_params is None or len(kernel_params) == 3, "kernel_params has three elements")
    unspecified(kernel_params is None, "the text does not say that kernel_params may be left out")
    products = examples @ vectors.T
    if kernel_type == "LINEAR":
        return products
    gamma, coef0, degree = kernel_params or (0.0, 0.0, 0.0)
    if kernel_type == "RBF":  # the bound is that of |x|^2 - 2 x.v + |v|^2, which is the less accurate of the two ways
        unspecified(np.isinf(examples.value), "an infinite distance is NaN by one of the two usual formulas")
        own, theirs = (
            sum_of_products(lambda a, b: np.sum(a * b, axis=1), each, each, is_matrix_product=False)
            for each in (examples, vectors)
        )
        return exp((own[:, None] - 2 * products + theirs) * -gamma)
    inner = products * gamma + coef0
    if kernel_type == "SIGMOID":
        return tanh(inner)
    unspecified(degree % 1 != 0 or degree < 1, "a polynomial's degree is a positive whole number")
    return function(lambda v: v**degree, inner, slope=lambda v: degree * v ** (degree - 1))


def svm_regressor(
    x: Array,
    *,
    coefficients: Floats = (),
    support_vectors: Floats = (),
    rho: Floats | None = None,
    kernel_params: Floats | None = None,
    kernel_type: str,
    n_supports: int,
    one_class: int,
    post_transform: str,
) -> OneOf:
    """The weighted sum of the kernels.

    The text is silent on rho, which exporters add and LIBSVM subtracts. Nor does it say that each vector is contiguous.
    """
    examples = _examples(x)
    unspecified(rho is None, "the text does not say that rho may be left out")
    unspecified(not n_supports, "the text does not say what a model without support vectors computes")
    unspecified(one_class, "the text does not say what a one-class model returns")
    terms = [examples]
    if n_supports:
        vectors = _rows(support_vectors, examples.shape[1])
        require(len(vectors) == len(coefficients) == n_supports, "there are n_supports vectors and coefficients")
        layouts = vectors, _rows(support_vectors, n_supports).T
        terms = [_kernel(examples, each, kernel_type, kernel_params) for each in layouts]
    weights = _rows(coefficients, terms[0].shape[1])
    require(len(weights) == 1, "there is one set of coefficients")
    readings = [_affine(its, weights, [sign * each for each in rho or [0.0]]) for its in terms for sign in (1, -1)]
    node().any_unit_axes = True
    if one_class:
        return one_of(select(readings[0].value > 0, 1.0, -1.0))
    return final_scores(readings, post_transform)


def svm_classifier(
    x: Array,
    *,
    classlabels_ints: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    coefficients: Floats = (),
    rho: Floats = (),
    vectors_per_class: Sequence[int] = (),
    prob_a: Floats = (),
    prob_b: Floats = (),
    post_transform: str,
    **machine: Any,
) -> tuple[OneOf | Array, OneOf]:
    """The text describes none of the attributes that hold the model. This is LIBSVM's, which exporters mean."""
    unspecified(True, "the text does not say how the attributes make a model", shape_too=True)
    labels, examples = _labels(classlabels_ints, classlabels_strings), _examples(x)
    require(len(prob_a) == len(prob_b), "prob_a and prob_b have one length")
    if not sum(vectors_per_class):
        raw = _affine(examples, _rows(coefficients, examples.shape[1]), None) + np.array(rho[:1] or [0.0])
        require(raw.shape[1] == labels.size, "there is a set of coefficients for each class")
        scores = final_scores([raw], post_transform)
        return top_class(labels, [[raw]], scores), scores
    vectors = _rows(machine.get("support_vectors", ()), examples.shape[1])
    require(len(vectors_per_class) == labels.size > 1, "vectors_per_class has a count for each class")
    require(min(vectors_per_class) >= 0 and sum(vectors_per_class) == len(vectors), "it counts the support vectors")
    kernels = _kernel(examples, vectors, machine["kernel_type"], machine.get("kernel_params"))
    pairs = np.array([*itertools.combinations(range(labels.size), 2)])
    margins = _affine(kernels, _pair_weights(_rows(coefficients, len(vectors)), vectors_per_class, pairs), rho)
    winners = np.where(margins.value > 0, pairs[:, 0], pairs[:, 1])
    votes = (winners[..., None] == np.arange(labels.size)).sum(axis=1)
    if prob_a:
        require(len(prob_a) == len(pairs), "prob_a has a number for each pair of classes")
        margins = _coupled(special.expit(-(margins.value * prob_a + prob_b)), pairs, labels.size)
    elif labels.size == 2:
        margins = joined(np.hstack, [-margins, margins])
    return labels[np.argmax(votes, axis=1)], final_scores([margins], post_transform)


def _pair_weights(coefficients: Array, counts: Sequence[int], pairs: Array) -> Array:
    """The weight of each vector in each pair's machine. A vector has a coefficient for each class but its own."""
    require(len(coefficients) == len(counts) - 1, "each vector has a coefficient for each other class")
    owner = np.repeat(np.arange(len(counts)), counts)
    return np.array([(owner == i) * coefficients[j - 1] + (owner == j) * coefficients[i] for i, j in pairs])


def _coupled(chances: Array, pairs: Array, classes: int) -> Estimate:
    """Each class's probability, from the chance that each pair's first wins: Wu, Lin and Weng's second method."""
    wins = np.zeros((len(chances), classes, classes))
    wins[:, pairs[:, 0], pairs[:, 1]] = chances = np.clip(np.nan_to_num(chances), _LEAST_CHANCE, 1 - _LEAST_CHANCE)
    wins[:, pairs[:, 1], pairs[:, 0]] = 1 - chances
    # It minimises the sum of (wins[j, i] p[i] - wins[i, j] p[j])^2, where p sums to 1.
    system = np.ones((len(chances), classes + 1, classes + 1))
    system[:, :-1, :-1] = np.eye(classes) * (wins**2).sum(axis=1)[:, None] - wins * wins.transpose(0, 2, 1)
    system[:, -1, -1] = 0
    return Estimate(np.linalg.inv(system)[:, :-1, -1], _COUPLING_ERROR)
