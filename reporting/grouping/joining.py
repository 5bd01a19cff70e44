"""The second step of grouping: joining the parts that seem to have one cause, within an operator and across them."""

import builtins
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from opconform.reporting.grouping.conditions import Term
from opconform.reporting.grouping.features import features_of_use
from opconform.reporting.grouping.manner import UNWRITTEN
from opconform.reporting.grouping.parts import Part, Signature, uses_in

_ALIKE = 0.8  # the share of their words in which two messages of one cause agree
WIDESPREAD = 4  # families of operators. What so many have in common is taken for one fault of the whole backend
_DELIBERATE = ("RuntimeError", "NotImplementedError", "Exception")  # Python's exceptions that no slip raises

_Link = tuple[Part, Part]


def joined(parts: Sequence[Part]) -> list[list[Part]]:
    """Sorts the parts into groups that seem to have one cause each."""
    group_of = {part: [part] for part in parts}
    for one, other in _links(parts):
        if (kept := group_of[one]) is not (moved := group_of[other]):
            kept += moved
            group_of |= dict.fromkeys(moved, kept)
    return list({id(group): group for group in group_of.values()}.values())


def _links(parts: Sequence[Part]) -> Iterator[_Link]:
    for members in _grouped_by((part for part in parts if part.signature.stand_in), lambda part: part.signature):
        yield from itertools.pairwise(members)
    parts = [part for part in parts if not part.signature.stand_in]
    yield from _by_words([part for part in parts if part.signature.words])
    for members in _grouped_by(parts, lambda part: part.op):
        yield from _pairs(members, _are_one_within_an_operator)
    silent = [part for part in parts if not part.signature.words]
    hosts = _hosts(silent)
    yield from hosts.items()
    for members in _grouped_by(silent, lambda part: (part.signature, part.manner, part.family)):
        yield from _pairs([part for part in members if part not in hosts], _are_one_within_a_family)
    for members in _grouped_by(silent, lambda part: (part.signature, part.manner, _on_the_model(part))):
        if members[0].manner and _is_widespread(members):
            yield from itertools.pairwise(members)


def _grouped_by(parts: Iterable[Part], key: Callable[[Part], object]) -> Iterable[list[Part]]:
    found = defaultdict(list)
    for part in parts:
        found[key(part)].append(part)
    return found.values()


def _pairs(parts: Sequence[Part], belong_together: Callable[[Part, Part], bool]) -> Iterator[_Link]:
    return (pair for pair in itertools.combinations(parts, 2) if belong_together(*pair))


def _is_widespread(parts: Iterable[Part]) -> bool:
    return len({part.family or part.op for part in parts if not part.is_graph}) >= WIDESPREAD


def _on_the_model(part: Part) -> frozenset[Term]:
    """The terms of a part's condition that say something of the model, and not only of its inputs' values."""
    return frozenset(term for term in part.condition if term.axis.kind != "values")


def _by_words(parts: Iterable[Part]) -> Iterator[_Link]:
    """Links the parts that have the same message, and related parts whose messages are nearly the same."""
    same = list(_grouped_by(parts, lambda part: part.signature))
    for members in same:
        if _is_commonplace(members[0].signature) and not _is_widespread(members):
            yield from _pairs(members, _are_related)
        else:
            yield from itertools.pairwise(members)
    for ones, others in itertools.combinations(same, 2):
        if _are_alike(ones[0].signature, others[0].signature):
            yield from itertools.islice((pair for pair in itertools.product(ones, others) if _are_related(*pair)), 1)


def _is_commonplace(signature: Signature) -> bool:
    """Whether the error is one of Python's own, such as IndexError, which many mistakes raise in the same words."""
    name = signature.words[0]
    return name.endswith("Error") and name not in _DELIBERATE and hasattr(builtins, name)


def _are_alike(one: Signature, other: Signature) -> bool:
    if (one.outcome, one.kind) != (other.outcome, other.kind):
        return False
    if one.source and one.source == other.source:
        return True
    matcher = SequenceMatcher(None, one.words, other.words)
    return matcher.real_quick_ratio() >= _ALIKE and matcher.quick_ratio() >= _ALIKE and matcher.ratio() >= _ALIKE


def _are_related(one: Part, other: Part) -> bool:
    if one.op == other.op or one.op in other.ops or other.op in one.ops:
        return True
    if one.is_graph and other.is_graph:
        return bool(one.ops & other.ops or one.marks & other.marks)
    return one.family == other.family and bool(one.marks & other.marks or _on_the_model(one) == _on_the_model(other))


def _are_one_within_an_operator(one: Part, other: Part) -> bool:
    if one.signature != other.signature:  # one slip may show in several ways, on the same kind of case
        return (
            one.signature.outcome == other.signature.outcome
            and bool(one.condition)
            and one.condition == other.condition
        )
    if one.signature.words:  # those are left to `_by_words`
        return False
    operands = [{term.axis for term in part.condition if term.axis.kind == "operand"} for part in (one, other)]
    if one.marks & other.marks or operands[0] & operands[1]:
        return True
    return one.manner == other.manner and (_is_odd(one) or not (one.marks and other.marks))


def _are_one_within_a_family(one: Part, other: Part) -> bool:
    """Whether two parts of one family, which went wrong in the same manner, seem to have one cause."""
    if one.op == other.op:
        return False
    if one.is_graph:
        return bool(one.marks & other.marks) or (_is_odd(one) and not one.signature.blame and bool(one.ops & other.ops))
    is_alike = _is_odd(one) and _on_the_model(one) == _on_the_model(other)
    return bool(one.marks & other.marks) or is_alike or one.manner == UNWRITTEN


def _is_odd(part: Part) -> bool:
    """Whether a part goes wrong in a rare way, and not merely with other numbers or another shape."""
    return bool(part.manner) or part.signature.kind not in ("value", "shape")


def _hosts(parts: Sequence[Part]) -> dict[Part, Part]:
    """For a graph that goes wrong without an optimiser's help, the part of one of its operators that explains it."""
    lone: dict[tuple[str, Signature], list[Part]] = defaultdict(list)
    for part in parts:
        lone[part.op, part.signature].append(part)
    found = {}
    for graph in (part for part in parts if part.is_graph):
        suspects = [each for op in sorted(graph.ops) for each in lone.get((op, graph.signature), ())]
        ranked = [(_likeness(graph, each), len(each.faults), each) for each in suspects]
        if ranked and (best := max(ranked, key=lambda each: each[:2]))[0] >= 2:
            found[graph] = best[2]
    return found


def _likeness(graph: Part, suspect: Part) -> int:
    """In how many of three ways a graph is like an operator's failing cases: manner, types, and attributes."""
    nodes = [use for use in uses_in(graph.faults[0].record) if use["op"] == suspect.op]
    failing_types = [use["types"] for fault in suspect.faults for use in uses_in(fault.record)[:1]]
    terms = [term for term in suspect.condition if term.axis.kind in ("operand", "optional", "supply")]
    has_types = any(node["types"].items() >= types.items() for node in nodes for types in failing_types)
    has_attributes = any(all(term.holds(features_of_use(node)) for term in terms) for node in nodes)
    return (graph.manner == suspect.manner) + has_types + has_attributes
