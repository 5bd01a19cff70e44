"""Decision trees in one form, whichever of ONNX's two encodings they came in."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from opconform.references._shared.ml_scores import in_rows
from opconform.references.context import require, unspecified
from opconform.references.estimate import Estimate, is_whole, select, summation_error
from opconform.references.numbers import Array

# In the order of TreeEnsemble's numbers.
MODES = ("BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ", "BRANCH_MEMBER", "LEAF")
AGGREGATES = ("AVERAGE", "SUM", "MIN", "MAX")
MEMBER, LEAF = MODES.index("BRANCH_MEMBER"), MODES.index("LEAF")
_TESTS = (np.less_equal, np.less, np.greater_equal, np.greater, np.equal, np.not_equal)


@dataclass(frozen=True)
class Forest:
    """Nodes go by their positions, and a leaf is a node too. Each vote gives a weight from a leaf to a target."""

    roots: Array
    modes: Array
    features: Array
    thresholds: Array
    on_true: Array
    on_false: Array
    missing_is_true: Array
    vote_leaves: Array
    vote_targets: Array
    vote_weights: Array
    members: Mapping[int, Array] = field(default_factory=dict)  # the set of each node that tests membership

    def __post_init__(self) -> None:
        nodes = (self.modes, self.features, self.thresholds, self.on_true, self.on_false, self.missing_is_true)
        require(len({each.shape for each in nodes}) == 1, "the attributes of the nodes have one length")
        votes = (self.vote_leaves, self.vote_targets, self.vote_weights)
        require(len({each.shape for each in votes}) == 1, "the attributes of the leaves have one length")
        unspecified(np.any(self.modes[self.vote_leaves] != LEAF), "the text has votes only at leaves")
        reached = np.concatenate([self.roots, self.on_true[self.modes != LEAF], self.on_false[self.modes != LEAF]])
        inner = reached[self.modes[reached] != LEAF]
        unspecified(
            np.unique(inner).size < inner.size, "two ways lead to one inner node, so these may not count as trees"
        )
        level = self.roots
        for _ in self.modes:
            if not (level := level[self.modes[level] != LEAF]).size:
                break
            level = np.unique([self.on_true[level], self.on_false[level]])
        require(not level.size, "no branch leads back to an earlier node of its path")

    def leaves(self, x: Array) -> Array:
        """The leaf that each example reaches in each tree. NaN goes where its node says, whatever the comparison."""
        tested = self.features[self.modes != LEAF]
        require(np.all((tested >= 0) & (tested < x.shape[1])), "each node tests a feature of the input")
        reached = np.tile(self.roots, (len(x), 1))
        while (moving := self.modes[reached] != LEAF).any():
            at = reached[moving]
            value, mode = x[np.nonzero(moving)[0], self.features[at]], self.modes[at]
            holds = np.zeros(at.shape, bool)
            for number, test in enumerate(_TESTS):
                holds |= (mode == number) & test(value, self.thresholds[at])
            for member in np.unique(at[mode == MEMBER]):
                holds[at == member] = np.isin(value[at == member], self.members[member])
            holds = np.where(np.isnan(value), self.missing_is_true[at], holds)
            reached[moving] = np.where(holds, self.on_true[at], self.on_false[at])
        return reached

    def tally(self, x: Array, targets: int) -> "Tally":
        """The votes of the leaves that the examples reach."""
        require(x.ndim == 2, "the input has the shape [N, F]")
        require(np.all((self.vote_targets >= 0) & (self.vote_targets < targets)), "each vote is for a known target")
        by_leaf = np.argsort(self.vote_leaves, kind="stable")
        leaves = self.leaves(x).ravel()
        first, end = (np.searchsorted(self.vote_leaves[by_leaf], leaves, side) for side in ("left", "right"))
        counts = end - first
        votes = by_leaf[np.repeat(end - np.cumsum(counts), counts) + np.arange(counts.sum())]
        examples = np.repeat(np.repeat(np.arange(len(x)), self.roots.size), counts)
        return Tally((len(x), targets), (examples, self.vote_targets[votes]), self.vote_weights[votes], self.roots.size)


@dataclass(frozen=True)
class Tally:
    """The votes that a batch has drawn, each with its example and its target."""

    shape: tuple[int, int]
    places: tuple[Array, Array]
    weights: Array
    trees: int

    def _folded(self, fold: np.ufunc, values: Array | float, start: float = 0.0) -> Array:
        result = np.full(self.shape, start)
        fold.at(result, self.places, values)
        return result

    @property
    def counts(self) -> Array:
        return self._folded(np.add, 1.0)

    def total(self) -> Estimate:
        """The sum, in any order. A weight may first be rounded to the result's type, which is one more rounding."""
        size = self._folded(np.add, np.abs(self.weights))
        unspecified(in_rows(~np.isfinite(size)), "the text does not speak of weights that are no finite numbers")
        error = summation_error(np.nan_to_num(size, posinf=0.0), self.counts, whole=is_whole(self.weights))
        return Estimate(self._folded(np.add, self.weights), error)

    def aggregated(self, function: str) -> list[Estimate]:
        """Each reading of an `aggregate_function`. An average may be over the trees, or over a target's own votes."""
        require(function in AGGREGATES, f"aggregate_function is one of {', '.join(AGGREGATES)}")
        counts = self.counts
        if function == "SUM":
            return [self.total()]
        if function == "AVERAGE":
            divisors = [float(self.trees)] + ([] if np.all(counts == self.trees) else [np.maximum(counts, 1)])
            return [self.total() * (1 / Estimate.of(each)) for each in divisors]
        unspecified(in_rows(counts == 0), f"the text gives no {function} for a target that no leaf has voted for")
        fold, start = (np.minimum, np.inf) if function == "MIN" else (np.maximum, -np.inf)
        return [select(counts == 0, 0.0, self._folded(fold, self.weights, start))]
