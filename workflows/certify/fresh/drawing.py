"""All the fresh cases of one certificate."""

import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from opconform.cases.rows import ModelDef, RowCase
from opconform.claims.claim import Claim
from opconform.claims.usage import traits_of
from opconform.generator.random_graphs.library import Library
from opconform.harness.verdicts.schema import SeedEntry
from opconform.oracle.concrete import ConcreteCase
from opconform.workflows.certify.fresh.nodes import random_nodes
from opconform.workflows.certify.fresh.values import fresh_values

_NODES_OF_A_CLAIM = 60  # shared out among its operators, within these two limits for each
_LEAST_NODES, _MOST_NODES = 4, 20
_SEEDS = 2**48  # too many to learn, and few enough that any reader of JSON keeps every digit


def new_seed() -> int:
    """A seed that nobody can foresee."""
    return secrets.randbelow(_SEEDS)


class FreshCases(NamedTuple):
    """The cases that a seed adds to those which a claim always demands."""

    seed: SeedEntry
    values: list[RowCase]
    nodes: list[ConcreteCase]
    unvaried: list[str]  # the operators to which neither kind gives operands that the suite lacks

    @classmethod
    def draw(cls, claim: Claim, cases: Sequence[RowCase], seed: SeedEntry, most: int | None = None) -> Self:
        """`cases` are those that the claim always demands. `most` limits the fresh values of each operator."""
        library, text = Library(), str(seed["number"])
        values = fresh_values(claim, cases, text, most)
        count = min(max(_NODES_OF_A_CLAIM // len(claim.terms), _LEAST_NODES), _MOST_NODES)
        nodes = [node for op in claim.terms for node in random_nodes(claim, op, text, count, library)]
        nodes = [node for node in nodes if not traits_of(node).get("empty")]  # an empty tensor has nothing to learn
        varied = {case.facts.op for case in values}
        varied |= {node.facts.op for node in nodes if library.entry(node.facts.op).spec.free}
        return cls(seed, values, nodes, sorted(claim.terms.keys() - varied))

    @property
    def cases(self) -> list[RowCase | ConcreteCase]:
        return [*self.values, *self.nodes]


def as_further_calls(cases: Sequence[RowCase], fresh: Iterable[RowCase]) -> list[RowCase]:
    """The cases, with the fresh ones of each model after its own. Most of those then need no compilation."""
    by_model: dict[ModelDef, list[RowCase]] = {}
    for case in (*cases, *fresh):
        by_model.setdefault(case.model_def, []).append(case)
    return [case for calls in by_model.values() for case in calls]
