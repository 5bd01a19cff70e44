"""Forests for the `attributes_by` of the tree ensembles' specs. The same keywords give the same trees in each encoding.

A node's threshold is one of a short list, which the spec also gives its input as `edges`. So the inputs meet the
thresholds exactly, and by one step on either side.
"""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from opconform.references._shared.forest import MODES

_T = TypeVar("_T")


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """The keywords that a spec may give."""

    trees: int = 6
    depth: int = 3
    features: int = 7
    targets: int = 3
    modes: Sequence[str] = ("LEQ", "LT", "GTE", "GT", "EQ", "NEQ")  # the nodes take them in turn
    thresholds: Sequence[float] = (-2, -0.5, 0, 1, 2.5)
    sets: Sequence[Sequence[float]] = ((1, 3), (-2, 1, 4), (2,), (1, 2, 3, 4), (-1, -3))  # for MEMBER, in turn
    missing: Sequence[int] = ()  # for `nodes_missing_value_tracks_true`, at random. With none it is left out
    weights: Sequence[float] = (-2, 2)  # the range of the leaves' weights
    whole: bool = False  # they are whole numbers, so that a sum of many is exact
    # For which targets a leaf votes: `all`, `one` at random, that of its `tree`, only the `first`, or `twice` for each.
    votes: str = "all"
    shape: str = "full"  # or `ragged`, in which a branch may end early, or `chain`, in which one always does
    order: str = "true_first"  # how a tree's nodes are listed. Or `false_first`, `by_level` or `root_last`
    hitrates: bool = False


@dataclass(eq=False)
class _Node:
    """An inner node if it has children, the true one first. Otherwise a leaf."""

    mode: str = "LEAF"
    feature: int = 0
    threshold: float = 0.0
    members: Sequence[float] = ()
    missing: int = 0
    children: Sequence[_Node] = ()
    votes: list[tuple[int, float]] = field(default_factory=list)  # each with its target and its weight


class _Grower:
    """Grows the trees of a recipe. Its choices come from `random()` alone, whose numbers Python never changes."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe, self._roll, self._splits = recipe, random.Random("forest").random, 0

    def _pick(self, choices: Sequence[_T]) -> _T:
        return choices[int(self._roll() * len(choices))]

    def grown(self, tree: int, depth: int) -> _Node:
        recipe = self._recipe
        if not depth:
            return self._leaf(tree)
        turn, self._splits = self._splits, self._splits + 1
        depths = [depth - 1, depth - 1]
        if recipe.shape == "chain":
            depths[0] = 0
        elif recipe.shape == "ragged":
            depths[self._pick([0, 1])] = self._pick(range(depth))
        # In a chain each false branch goes on. Its thresholds rise, so that examples get to its far end.
        position = (recipe.depth - depth) * len(recipe.thresholds) // recipe.depth
        return _Node(
            mode=f"BRANCH_{recipe.modes[turn % len(recipe.modes)]}",
            feature=tree % recipe.features if recipe.shape == "chain" else self._pick(range(recipe.features)),
            threshold=float(recipe.thresholds[position] if recipe.shape == "chain" else self._pick(recipe.thresholds)),
            members=recipe.sets[turn % len(recipe.sets)],
            missing=self._pick(recipe.missing or [0]),
            children=[self.grown(tree, each) for each in depths],
        )

    def _leaf(self, tree: int) -> _Node:
        recipe, every = self._recipe, range(self._recipe.targets)
        choices = {"all": [*every], "twice": [*every] * 2, "first": [0], "tree": [tree % recipe.targets]}
        targets = [self._pick(every)] if recipe.votes == "one" else choices[recipe.votes]
        low, high = recipe.weights
        weights = (low + (high - low) * self._roll() for _ in targets)
        return _Node(votes=[(t, float(round(w)) if recipe.whole else w) for t, w in zip(targets, weights, strict=True)])


def _listed(root: _Node, order: str) -> Iterator[_Node]:
    if order == "root_last":
        yield from reversed([*_listed(root, "true_first")])
        return
    waiting = [root]
    while waiting:
        yield (node := waiting.pop(0))
        children = [*node.children][:: -1 if order == "false_first" else 1]
        waiting = waiting + children if order == "by_level" else children + waiting


def _trees(recipe: Recipe) -> list[list[_Node]]:
    """The nodes of each tree, in the order in which they are to be listed."""
    grower = _Grower(recipe)
    return [[*_listed(grower.grown(tree, recipe.depth), recipe.order)] for tree in range(recipe.trees)]


def _of_every_node(nodes: Sequence[_Node], recipe: Recipe) -> dict[str, Any]:
    """The attributes that both encodings have."""
    missing = {"nodes_missing_value_tracks_true": [node.missing for node in nodes]} if recipe.missing else {}
    hitrates = {"nodes_hitrates": [1 / (1 + at % 7) for at in range(len(nodes))]} if recipe.hitrates else {}
    return {"nodes_featureids": [node.feature for node in nodes], **missing, **hitrates}


def _numbered(
    recipe: Recipe, prefix: str, *, as_tensors: bool, tree_step: int = 1, ids: str = "restart"
) -> dict[str, Any]:
    """The older encoding. Node ids `restart` in each tree, run on `through` all trees, or are `spread` out."""
    trees = _trees(recipe)
    nodes = [node for tree in trees for node in tree]
    tree_of = {node: at * tree_step for at, tree in enumerate(trees) for node in tree}
    id_of = {
        node: at * (7 if ids == "spread" else 1)
        for each in ([nodes] if ids == "through" else trees)
        for at, node in enumerate(each)
    }
    votes = [(node, target, weight) for node in nodes for target, weight in node.votes]
    attributes = _of_every_node(nodes, recipe) | {
        "nodes_treeids": [tree_of[node] for node in nodes],
        "nodes_nodeids": [id_of[node] for node in nodes],
        "nodes_modes": [node.mode for node in nodes],
        "nodes_values": [node.threshold for node in nodes],
        "nodes_truenodeids": [id_of[node.children[0]] if node.children else 0 for node in nodes],
        "nodes_falsenodeids": [id_of[node.children[1]] if node.children else 0 for node in nodes],
        f"{prefix}_treeids": [tree_of[node] for node, _, _ in votes],
        f"{prefix}_nodeids": [id_of[node] for node, _, _ in votes],
        f"{prefix}_ids": [target for _, target, _ in votes],
        f"{prefix}_weights": [weight for _, _, weight in votes],
    }
    of_floats = ("nodes_values", "nodes_hitrates", f"{prefix}_weights") if as_tensors else ()
    return {f"{name}_as_tensor" if name in of_floats else name: each for name, each in attributes.items()}


def regressor(*, as_tensors: bool = False, tree_step: int = 1, **keywords: Any) -> dict[str, Any]:
    """TreeEnsembleRegressor's attributes. `tree_step` is the distance between the ids of two trees."""
    recipe = Recipe(**keywords)
    return _numbered(recipe, "target", as_tensors=as_tensors, tree_step=tree_step) | {"n_targets": recipe.targets}


def classifier(
    *, as_tensors: bool = False, tree_step: int = 1, ids: str = "restart", **keywords: Any
) -> dict[str, Any]:
    """TreeEnsembleClassifier's attributes. No label is its own position, or lies in order."""
    recipe = Recipe(**keywords)
    labels = [(10 + at) * (-1) ** at for at in range(recipe.targets)]
    return _numbered(recipe, "class", as_tensors=as_tensors, tree_step=tree_step, ids=ids) | {
        "classlabels_int64s": labels
    }


def ensemble(*, votes: str = "tree", **keywords: Any) -> dict[str, Any]:
    """TreeEnsemble's attributes. A leaf has one vote here, and a tree that is only a leaf needs a node before it."""
    recipe = Recipe(votes=votes, **keywords)
    trees = [each if len(each) > 1 else [_Node("BRANCH_LEQ", children=each * 2), *each] for each in _trees(recipe)]
    inner, leaves = ([node for tree in trees for node in tree if bool(node.children) == kind] for kind in (True, False))
    place = {node: at for listed in (inner, leaves) for at, node in enumerate(listed)}
    children = {child for node in inner for child in node.children}
    members = [value for node in inner if node.mode == "BRANCH_MEMBER" for value in (*node.members, math.nan)]
    attributes = _of_every_node(inner, recipe) | {
        "n_targets": recipe.targets,
        "tree_roots": [place[node] for node in inner if node not in children],
        "nodes_modes": [MODES.index(node.mode) for node in inner],
        "nodes_splits": [node.threshold for node in inner],
        "leaf_targetids": [node.votes[0][0] for node in leaves],
        "leaf_weights": [node.votes[0][1] for node in leaves],
    }
    for at, side in enumerate(("true", "false")):
        attributes[f"nodes_{side}nodeids"] = [place[node.children[at]] for node in inner]
        attributes[f"nodes_{side}leafs"] = [int(not node.children[at].children) for node in inner]
    return attributes | ({"membership_values": members} if members else {})
