"""Einsum. An equation is read into labels for each axis, and an ellipsis into the labels 0, 1, 2..."""

import re
from collections import Counter

import numpy as np

from opconform.references.context import require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.linalg import contract
from opconform.references.numbers import Array

Label = str | int

_TERM = re.compile(r"[A-Za-z]*(\.\.\.)?[A-Za-z]*")


def _labels(term: str, ellipsis: int) -> list[Label]:
    require(_TERM.fullmatch(term), "a term holds letters and at most one ellipsis")
    before, dots, after = term.partition("...")
    return [*before, *range(ellipsis if dots else 0), *after]


def _parse(equation: str, ranks: list[int]) -> tuple[list[list[Label]], list[Label]]:
    """The labels of each operand, and those of the output."""
    left, arrow, right = equation.replace(" ", "").partition("->")
    terms = left.split(",")
    require(len(terms) == len(ranks), "there is a term for each operand")
    spans = {rank - len(term.replace("...", "")) for term, rank in zip(terms, ranks, strict=True) if "..." in term}
    require(len(spans) <= 1, "every ellipsis stands for the same number of dimensions")
    ellipsis = max(spans, default=0)
    inputs = [_labels(term, ellipsis) for term in terms]
    require([len(labels) for labels in inputs] == ranks, "a term has a label for each dimension")
    if not arrow:  # the ellipsis, then the letters that appear exactly once, in ASCII order
        right = "..." + "".join(sorted(c for c, count in Counter(left).items() if count == 1 and c.isalpha()))
    output = _labels(right, ellipsis)
    require(len(set(output)) == len(output), "no label of the output is repeated")
    require(set(output) <= set().union(*inputs), "each label of the output is in an input")
    unspecified(
        ellipsis > 0 and "..." not in right,
        "the text does not say whether an ellipsis that the output lacks is summed over or is an error",
    )
    return inputs, output


def _check_sizes(inputs: list[list[Label]], operands: tuple[Array, ...]) -> None:
    sizes: dict[Label, set[int]] = {}
    for labels, x in zip(inputs, operands, strict=True):
        own = dict(zip(labels, x.shape, strict=True))
        require(tuple(own[label] for label in labels) == x.shape, "the axes of a diagonal have one length")
        for label, size in own.items():
            sizes.setdefault(label, set()).add(size)
    require(all(len(each - {1}) <= 1 for each in sizes.values()), "the axes of a label have one length")
    unspecified(
        any(isinstance(label, str) and len(each) > 1 for label, each in sizes.items()),
        "the text speaks of broadcasting only under an ellipsis",
        shape_too=True,
    )


def einsum(*operands: Array, equation: str) -> Estimate | Array:
    inputs, output = _parse(equation, [x.ndim for x in operands])
    _check_sizes(inputs, operands)
    uses = Counter(label for labels in inputs for label in set(labels))
    unspecified(
        any(count < len(inputs) and label not in output for label, count in uses.items())
        and any(np.isinf(x).any() for x in operands),
        "a sum may be taken before a product with it, which decides whether an infinity becomes NaN",
    )
    number = {label: position for position, label in enumerate(sorted(uses, key=str))}

    def combine(*arrays: Array) -> Array:
        pairs = [(x, [number[label] for label in labels]) for x, labels in zip(arrays, inputs, strict=True)]
        return np.asarray(np.einsum(*(item for pair in pairs for item in pair), [number[label] for label in output]))

    return contract(combine, *operands)
