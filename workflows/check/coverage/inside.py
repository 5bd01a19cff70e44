"""Whether a model lies inside a claim, and which of its nodes do not and why."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from opconform.cases.ids import AROUND, PATTERN_PREFIX, is_pattern, split_op
from opconform.cases.selecting.selector import Selector
from opconform.cases.types import is_among
from opconform.cases.values import Value
from opconform.claims.claim import Breach, Claim, Terms
from opconform.claims.usage import Traits
from opconform.common.text import printable
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.workflows.check.coverage.certified import Promise
from opconform.workflows.check.coverage.lacks import Lack
from opconform.workflows.check.coverage.needs import NodeNeed, NodeShapes, node_needs
from opconform.workflows.check.coverage.patterns import PatternFinder, pattern_names
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.places import ModelNode

_SHAPE_LIMITS = ("min_rank", "max_rank", "max_size")
_MOST_NAMED = 20  # nodes for one reason
_LONGEST_NAME = 120


@dataclass(frozen=True)
class Coverage:
    """One model held against one claim."""

    model: str
    noun: str  # "claim" or "certificate"
    node_count: int
    outside: Mapping[Lack, Sequence[ModelNode]]
    waived: Mapping[str, Sequence[ModelNode]]  # by a waiver's reason, the nodes that it may speak of

    @property
    def headline(self) -> str:
        if count := len({node.position for nodes in self.outside.values() for node in nodes}):
            return printable(f"{self.model}: {count:,} of {_nodes(self.node_count)} outside the {self.noun}")
        waivers = ", but it has WAIVERS that may apply" if self.waived else ""
        return printable(f"{self.model}: inside the {self.noun}, with its {_nodes(self.node_count)}{waivers}")

    def lines(self) -> list[str]:
        """The headline, and each reason with its nodes, the commonest first."""
        reasons = [(str(lack), nodes) for lack, nodes in sorted(self.outside.items(), key=lambda each: -len(each[1]))]
        reasons += [(f'the waiver "{reason}" may apply', nodes) for reason, nodes in self.waived.items()]
        return [self.headline, *(printable(f"  {words}: {_named(nodes)}") for words, nodes in reasons)]


def coverage_of(
    model: UserModel, promise: Promise, table: DefinitionTable, feeds: Callable[[], Mapping[str, Value]]
) -> Coverage:
    """`feeds` is called only if the claim limits the shapes of one of the model's operators."""
    claim, needs = promise.claim, node_needs(model, table)
    shapes, finder = cache(lambda: NodeShapes(model, table, feeds())), cache(lambda: PatternFinder(model))
    opset = model.opsets.get("")
    outside: dict[Lack, list[ModelNode]] = defaultdict(list)
    for need in needs:
        clauses = claim.terms.get(need.use["op"], ())
        each = [list(_lacks(need, terms, opset or terms.opsets[0], claim, shapes)) for terms in clauses]
        # The nearest clause is one that has the model's opset, and then the one with the fewest lacks.
        nearest = min(each, key=lambda lacks: (any(x.kind == "opsets" for x in lacks), len(lacks)), default=None)
        for lack in [Lack("operator", need.use["op"])] if nearest is None else nearest:
            outside[lack].append(need.node)
    for name in pattern_names():
        if not claim.has_pattern(name) and (nodes := finder().nodes_of(name)):
            outside[Lack("pattern", name=name)] = nodes
    for op in dict.fromkeys(need.use["op"] for need in needs if need.use["op"] in claim.terms):
        if not claim.has_pattern(name := AROUND + split_op(op)[1]) and (nodes := finder().nodes_with_neighbours(op)):
            outside[Lack("pattern", name=name)] += nodes
    waived: dict[str, dict[int, ModelNode]] = defaultdict(dict)
    for waiver in promise.waivers:
        for selector in (each for each in waiver.where if not each.is_of_invalid_input):
            patterns = [op for op in selector.op or () if is_pattern(op)]
            named = (name for name in pattern_names() if PATTERN_PREFIX + name in patterns)
            nodes = [node for name in named for node in finder().nodes_of(name)]
            around = (op.replace(PATTERN_PREFIX + AROUND, "") for op in patterns if PATTERN_PREFIX + AROUND in op)
            nodes += [node for op in around for node in finder().nodes_with_neighbours(op)]
            for node in nodes + [need.node for need in needs if _may_select(selector, need, opset)]:
                waived[waiver.reason][node.position] = node
    touched = {reason: list(nodes.values()) for reason, nodes in waived.items()}
    return Coverage(str(model.path), promise.noun, len(needs), dict(outside), touched)


def _lacks(need: NodeNeed, terms: Terms, opset: int, claim: Claim, shapes: Callable[[], NodeShapes]) -> Iterator[Lack]:
    """What keeps a node out of one clause. What cannot be found out of it is never taken to lie inside."""
    op, traits = need.use["op"], Traits(uses=[need.use], rank=0, size=0, symbolic=need.is_symbolic)
    has_size_limit = terms.max_size is not None or not terms.empty
    if has_size_limit or terms.min_rank or terms.max_rank is not None:
        traits, is_complete = shapes().traits(need, with_sizes=has_size_limit)
        if not is_complete:
            yield Lack("unknown", op, "a shape")
    if need.schema is None and (terms.types or terms.constant or terms.runtime or terms.without):
        yield Lack("unknown", op, "a signature")
    if not need.untyped.isdisjoint(terms.types):
        yield Lack("unknown", op, "a type")
    yield from (_lack(op, breach, terms, claim) for breach in terms.breaches(need.use, opset, traits))


def _lack(op: str, breach: Breach, terms: Terms, claim: Claim) -> Lack:
    """A limit at the top of a claim is lifted for all operators at once. One on shapes is named by the limit itself."""
    if breach.key in (*_SHAPE_LIMITS, "symbolic", "empty"):
        limit = getattr(terms, breach.key)
        is_shared = getattr(claim.document, breach.key) == limit
        return Lack(breach.key, "" if is_shared else op, value=f"{limit:,}" if breach.key in _SHAPE_LIMITS else "")
    return Lack(breach.key, op, breach.name, "" if breach.value is None else str(breach.value))


def _may_select(selector: Selector, need: NodeNeed, opset: int | None) -> bool:
    """False only if the selector's operator, version or types rule the node out. The rest turns on cases and values."""
    op, types = need.use["op"], need.use["types"]
    typed = (selector.types or {}).items()
    return (
        (selector.op is None or op in selector.op)
        and (selector.holds is None or need.node.proto.op_type in selector.holds)
        and (selector.opset is None or opset in selector.opset)
        and (selector.version is None or need.schema is None or need.schema.version in selector.version)
        and (selector.dtype is None or not types or any(is_among(each, selector.dtype) for each in types.values()))
        and all(name not in types or is_among(types[name], dtypes) for name, dtypes in typed)
    )


def _nodes(count: int) -> str:
    return f"{count:,} node{'' if count == 1 else 's'}"


def _named(nodes: Sequence[ModelNode]) -> str:
    more = f" and {len(nodes) - _MOST_NAMED:,} more" if len(nodes) > _MOST_NAMED else ""
    return f"{_nodes(len(nodes))}: {', '.join(node.name[:_LONGEST_NAME] for node in nodes[:_MOST_NAMED])}{more}"
