"""The tree ensembles of ai.onnx.ml: TreeEnsemble, and the classifier and the regressor that came before it."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform.references._shared.forest import AGGREGATES, LEAF, MEMBER, MODES, Forest
from opconform.references._shared.ml_scores import TRANSFORMS, final_scores, of_two_classes, top_class
from opconform.references._shared.ml_values import as_compared, require_alike, the_one_given
from opconform.references.alternatives import OneOf
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import select
from opconform.references.numbers import Array

Attributes = Mapping[str, Any]


def _whole(attributes: Attributes, name: str) -> Array:
    return np.array(attributes.get(name, ()), np.int64)


def _floats(attributes: Attributes, name: str) -> Array:
    """A list of floats, or the tensor of doubles that may stand for it from version 3."""
    if (tensor := attributes.get(f"{name}_as_tensor")) is None:
        return np.array(attributes.get(name, ()), np.float64)
    require(name not in attributes, f"only one of {name} and {name}_as_tensor is set")
    unspecified(node().input_dtype() != np.float64, 'the tensors are for where "the element type is double"')
    return np.asarray(tensor)


def _missing_is_true(attributes: Attributes, count: int) -> Array:
    return np.array(attributes.get("nodes_missing_value_tracks_true") or [0] * count, bool)


def _target_count(attributes: Attributes, forest: Forest) -> int:
    unspecified("n_targets" not in attributes, "the text gives n_targets no default", shape_too=True)
    return int(attributes.get("n_targets", forest.vote_targets.max(initial=0) + 1))


def _numbered_forest(attributes: Attributes, prefix: str) -> Forest:
    """Reads the older encoding, in which a node goes by its tree's id and its own. `prefix` is that of the votes."""
    trees, ids = _whole(attributes, "nodes_treeids").tolist(), _whole(attributes, "nodes_nodeids").tolist()
    names = attributes.get("nodes_modes", ())
    require(len(trees) == len(ids) == len(names) > 0, "the attributes of the nodes have one length")
    require({*names} <= {*MODES} - {MODES[MEMBER]}, "each node has one of the listed modes")
    modes = np.array([*map(MODES.index, names)])
    places = {key: place for place, key in enumerate(zip(trees, ids, strict=True))}
    require(len(places) == len(ids), "a node id appears only once in each tree")

    def found(of_trees: Sequence[int], name: str) -> Array:
        """The position of each node that a list names, or -1."""
        require(len(attributes.get(name, ())) == len(of_trees), f"{name} has the length of the lists beside it")
        keys = zip(of_trees, attributes.get(name, ()), strict=True)
        return np.array([places.get(key, -1) for key in keys], np.int64)

    on_true, on_false = found(trees, "nodes_truenodeids"), found(trees, "nodes_falsenodeids")
    children = np.concatenate([on_true[modes != LEAF], on_false[modes != LEAF]])
    leaves = found(attributes.get(f"{prefix}_treeids", ()), f"{prefix}_nodeids")
    require(np.all(children >= 0) and np.all(leaves >= 0), "each branch and each vote names a node of its tree")
    roots = np.setdiff1d(np.arange(len(ids)), children)
    require({trees[root] for root in roots} == {*trees}, "each tree has a root")
    firsts = np.flatnonzero(np.diff(trees, prepend=trees[0] - 1))
    unspecified(not np.array_equal(roots, firsts), "the text names no root, and a tree's nodes do not follow its own")
    return Forest(
        roots=roots,
        modes=modes,
        features=_whole(attributes, "nodes_featureids"),
        thresholds=_floats(attributes, "nodes_values"),
        on_true=on_true,
        on_false=on_false,
        missing_is_true=_missing_is_true(attributes, len(ids)),
        vote_leaves=leaves,
        vote_targets=_whole(attributes, f"{prefix}_ids"),
        vote_weights=_floats(attributes, f"{prefix}_weights"),
    )


def _base_values(attributes: Attributes, count: int) -> Array | None:
    """They go into the "final" score, which may be the one before the transform or the one after."""
    base = _floats(attributes, "base_values")
    require(base.size in (0, count), "there is a base value for each class or target, or there is none")
    return base if base.size else None


def regressor(x: Array, *, aggregate_function: str, post_transform: str, **attributes: Any) -> OneOf:
    forest = _numbered_forest(attributes, "target")
    ids, is_root = _whole(attributes, "nodes_nodeids"), np.isin(np.arange(forest.modes.size), forest.roots)
    is_in_sequence = np.all(ids == np.where(is_root, 0, np.roll(ids, 1) + 1))
    unspecified(not is_in_sequence, "the text wants the node ids of each tree to count up from 0")
    targets = _target_count(attributes, forest)
    tallies = (forest.tally(each, targets) for each in as_compared(x))
    readings = [each for tally in tallies for each in tally.aggregated(aggregate_function)]
    return final_scores(readings, post_transform, added_last=_base_values(attributes, targets))


def regressor_1(x: Array, **attributes: Any) -> OneOf:
    """Version 1 has no shape inference, and its text gives no shape. So a lone target needs no axis."""
    node().any_unit_axes = attributes.get("n_targets") == 1
    return regressor(x, **attributes)


def classifier(
    x: Array,
    *,
    classlabels_int64s: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    post_transform: str,
    **attributes: Any,
) -> tuple[OneOf, OneOf]:
    """A class scores the sum of its votes. The text does not say whether one without any vote can be the top class."""
    labels = the_one_given("class labels", int64s=classlabels_int64s, strings=classlabels_strings)
    require_alike(labels, node().output_dtype(), "the labels have the type of Y")
    forest = _numbered_forest(attributes, "class")
    require(labels.size, "there is a class")
    tallies = [forest.tally(each, labels.size) for each in as_compared(x)]
    if labels.size == 2 and np.unique(forest.vote_targets).size == 1:
        score = tallies[0].total().sum(1, keepdims=True) + _floats(attributes, "base_values")[-1:].sum()
        is_probability = post_transform in ("NONE", "PROBIT") and np.all(forest.vote_weights >= 0)
        raw = [of_two_classes(score, 1 - score if is_probability else -score)]
        scores = final_scores(raw, post_transform)
        return top_class(labels, [raw], scores), scores
    base, totals = _base_values(attributes, labels.size), [tally.total() for tally in tallies]
    scores = final_scores(totals, post_transform, added_last=base)
    ranked = [
        [total, select(tally.counts > 0, total, -np.inf)] if base is None else [total + base]
        for tally, total in zip(tallies, totals, strict=True)
    ]
    return top_class(labels, ranked, scores), scores


def _member_sets(modes: Array, values: Array | None) -> dict[int, Array]:
    """The set of each node that tests membership. In the list, a NaN ends each."""
    nodes, listed = np.flatnonzero(modes == MEMBER).tolist(), np.zeros(0) if values is None else values
    ends = np.flatnonzero(np.isnan(listed))
    sets = np.split(listed, ends + 1)
    unspecified(sets[-1].size > 0, "the text does not say whether the last set needs a NaN after it")
    sets = sets if sets[-1].size else sets[:-1]
    require(len(sets) == len(nodes), "there is a set of values for each node that tests membership")
    return dict(zip(nodes, sets, strict=True))


def _leave_rounded_splits_open(x: Array, splits: Array) -> None:
    """Narrow hardware may round a tensor attribute too, and so bring a threshold or a member past an input."""
    if node().narrow.narrows(node().input_dtype()):
        inexact = np.sort(splits[node().narrow.rounding_error(splits) > 0])
        reach = 2 * node().format.epsilon * np.abs(x) + node().format.tiny
        is_near = np.searchsorted(inexact, x + reach, "right") > np.searchsorted(inexact, x - reach)
        unspecified(is_near, "a branch turns on how its threshold was rounded")


def ensemble(x: Array, *, aggregate_function: int, post_transform: int, **attributes: Any) -> OneOf:
    """TreeEnsemble, which numbers its inner nodes and its leaves apart. Here the leaves follow the inner nodes."""
    require(0 <= aggregate_function < len(AGGREGATES), "aggregate_function lies from 0 to 3")
    require(0 <= post_transform < len(TRANSFORMS), "post_transform lies from 0 to 4")
    modes, weights = _whole(attributes, "nodes_modes"), attributes["leaf_weights"]
    require(modes.ndim == weights.ndim == attributes["nodes_splits"].ndim == 1, "each tensor attribute has one axis")
    require(np.all((modes >= 0) & (modes <= MEMBER)), "each node has one of the listed modes")
    roots = _whole(attributes, "tree_roots")
    require(roots.size and np.all((roots >= 0) & (roots < modes.size)), "each root is a node")

    def with_leaves(values: Array, filler: int = 0) -> Array:
        return np.concatenate([values, np.full(weights.size, filler, values.dtype)])

    def branch(side: str) -> Array:
        ids, is_leaf = _whole(attributes, f"nodes_{side}nodeids"), _whole(attributes, f"nodes_{side}leafs") != 0
        require(ids.shape == is_leaf.shape, "the attributes of the nodes have one length")
        require(np.all((ids >= 0) & (ids < np.where(is_leaf, weights.size, modes.size))), "each branch names a node")
        return with_leaves(ids + is_leaf * modes.size)

    forest = Forest(
        roots=roots,
        modes=with_leaves(modes, LEAF),
        features=with_leaves(_whole(attributes, "nodes_featureids")),
        thresholds=with_leaves(attributes["nodes_splits"]),
        on_true=branch("true"),
        on_false=branch("false"),
        missing_is_true=with_leaves(_missing_is_true(attributes, modes.size)),
        vote_leaves=modes.size + np.arange(weights.size),
        vote_targets=_whole(attributes, "leaf_targetids"),
        vote_weights=weights,
        members=_member_sets(modes, attributes.get("membership_values")),
    )
    _leave_rounded_splits_open(x, np.concatenate([forest.thresholds, *forest.members.values()]))
    readings = forest.tally(x, _target_count(attributes, forest)).aggregated(AGGREGATES[aggregate_function])
    return final_scores(readings, TRANSFORMS[post_transform])
