"""Trying a draft on random nodes, and narrowing it by those that fail.

A certificate draws other nodes, so a draft that passed by luck would be refused. It therefore has to pass far more than
a certificate has. Whatever its rate, a fault escapes 200 nodes and then shows among 5 with a chance below 1%.
"""

import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from opconform.claims.claim import Claim
from opconform.generator.random_graphs.library import Library
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.workflows.certify.drafting.evidence import Evidence
from opconform.workflows.certify.drafting.file import ClaimDraft, as_claim, waivers_of
from opconform.workflows.certify.fresh.nodes import near_misses, opsets_and_dtypes, random_nodes

_NODES = 200  # of each operator, that have to pass in a row
_TIMES_IN_DOUBT = 3  # as many after a fault, since a limit or a waiver may catch only its most common form
_BATCH = 100
_MOST_FOLLOWED, _NEAR_MISSES = 3, 60  # failing nodes of one operator, and the variations of each
_MOST_NARROWINGS = 12  # of one operator, in one round

Run = Callable[[Sequence[ConcreteCase]], Iterable[Verdict]]


class RandomTrial:
    """Adds what random nodes show to the evidence, from which the next draft comes."""

    def __init__(self, evidence: Evidence, seed: int) -> None:
        self._evidence, self._library = evidence, Library()
        self._seeds = (f"{seed}.{number}" for number in itertools.count())
        self._variations = (range(first, first + _NEAR_MISSES) for first in itertools.count(1, _NEAR_MISSES))
        self._held: dict[str, object] = {}  # what the draft said of each operator when all its nodes passed
        self._failed: dict[str, list[ConcreteCase]] = {}  # each operator's latest failing nodes

    def narrow(self, ops: Collection[str], run: Run) -> set[tuple[str, int]]:
        """Tries these operators until each passes. Returns each operator and version of which some node failed."""
        versions: set[tuple[str, int]] = set()
        for _ in range(_MOST_NARROWINGS):
            draft = self._evidence.draft()
            if not (
                untried := [
                    op for op in draft["operators"] if op in ops and self._held.get(op) != _drafted_for(op, draft)
                ]
            ):
                break
            claim = as_claim(draft)
            for op in untried:
                if failed := self._try(op, claim, run):
                    versions.update((op, case.facts.version) for case in failed)
                else:
                    self._held[op] = _drafted_for(op, draft)
        return versions

    def _try(self, op: str, claim: Claim, run: Run) -> list[ConcreteCase]:
        """Runs batches of random nodes until one has failures, and returns those."""
        verdicts, failed = list[Verdict](), list[ConcreteCase]()
        for nodes in self._batches(op, claim):
            verdicts += (new := list(run(nodes)))
            if failed := [node for node, each in zip(nodes, new, strict=True) if self._evidence.breaks_draft(each)]:
                self._failed[op] = failed
                # Those that pass are the twins by which a limit is chosen.
                for verdict in (*verdicts, *run(self._near_misses(op, claim))):
                    self._evidence.add_verdict(verdict)
                break
        return failed

    def _batches(self, op: str, claim: Claim) -> Iterator[list[ConcreteCase]]:
        """The nodes to try. Near misses of earlier faults come first: they show if a limit only steps around one."""
        yield self._near_misses(op, claim)
        own, count = self._evidence.operators[op], max(_NODES, len(opsets_and_dtypes(claim, op, self._library)))
        count *= _TIMES_IN_DOUBT if own.fails_at_random or own.has_waivers else 1
        nodes = random_nodes(claim, op, next(self._seeds), count, self._library)
        while batch := list(itertools.islice(nodes, _BATCH)):
            yield batch

    def _near_misses(self, op: str, claim: Claim) -> list[ConcreteCase]:
        return [
            node
            for failed in self._failed.get(op, [])[-_MOST_FOLLOWED:]
            for node in near_misses(claim, failed.id, next(self._variations), self._library)
        ]


def _drafted_for(op: str, draft: ClaimDraft) -> object:
    """All that a draft says of one operator."""
    return draft.get("opsets"), draft["operators"][op], waivers_of(op, draft)
