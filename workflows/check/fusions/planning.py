"""Choosing the pieces to run, so that whatever an optimiser might rewrite lies inside one.

Each node has a neighbourhood: the nodes that could be fused into it. A piece is the neighbourhood of its last node,
joined with those of earlier nodes whose faults would still show at its end. Pieces have a greatest size, and there is
at most one for each node, so their cost grows in step with the model.
"""

from collections.abc import Iterable, Sequence

from opconform.cases.values import tensors
from opconform.oracle.graphs.operand_errors import ELEMENTWISE
from opconform.workflows.check.fusions.window import Member, Piece, Window, in_order

LONGEST_FUSION = 14  # nodes. A decomposed LayerNorm has 9, and is fused with the two sums before it
_NEAR = 2  # hops within which even a node with other readers is taken in
_HOPS_TO_WEIGHTS = 4  # as from a bias through Mul and Cast to MatMulInteger, and one more
_MOST_SIBLINGS = 4
_MOST_NODES, _MOST_WITH_WEIGHTS = 32, 4  # past these, a piece takes in no further neighbourhood
_MOST_SUPPORT = 64


def planned(window: Window, members: Sequence[Member]) -> list[Piece]:
    """Pieces that hold the neighbourhood of each of these members, and so every edge that ends at one."""
    pieces, covered = list[Piece](), set[Member]()
    for last in reversed(members):
        if last.is_support or last in covered:
            continue
        piece, waiting = neighbourhood(window, last), [last]
        while waiting:
            covered.add(reader := waiting.pop(0))
            for member in window.producers(reader):
                if not member.is_support and member not in covered and _shows_through(window, member, reader, piece):
                    joined = piece | neighbourhood(window, member)
                    if len(joined) <= _MOST_NODES and sum(each.has_weights for each in joined) <= _MOST_WITH_WEIGHTS:
                        piece = joined
                        waiting.append(member)
        pieces.append(with_support(window, piece))
    edges = {
        (each, member) for piece in pieces for member in piece for each in window.producers(member) if each in piece
    }
    for member in reversed(members):  # what is left are constants and sizes
        producers = [each for each in window.producers(member) if not each.is_literal]
        if any((each, member) not in edges for each in producers):
            pieces.append(sizes := with_support(window, {member, *producers}))
            edges |= {(each, reader) for reader in sizes for each in window.producers(reader) if each in sizes}
    unique = {piece: None for piece in reversed(pieces) if len(piece) > 1 or _reads_a_literal(window, piece)}
    return sorted(unique, key=lambda piece: max(member.node.position for member in piece))


def _reads_a_literal(window: Window, piece: Piece) -> bool:
    return any(each.is_literal for member in piece for each in window.producers(member))


def neighbourhood(window: Window, last: Member) -> set[Member]:
    """A node with its nearest ancestors, the further ones that serve it alone, and the others that read its inputs.

    A value that is read outside a piece has to be an output, and optimisers leave outputs alone. Taking in the other
    readers keeps it an inner value, as it is in the model.
    """
    found, ring = {last}, [last]
    for hops in range(1, LONGEST_FUSION):
        candidates = {each for member in found for each in window.producers(member)} - found
        ring = [
            each
            for each in reversed(in_order(candidates))
            if not each.is_support
            and (hops <= _NEAR or window.is_enclosed(each, found))
            and (hops <= _HOPS_TO_WEIGHTS or not each.has_weights)
        ]
        found.update(ring if hops == 1 else ring[: max(LONGEST_FUSION - len(found), 0)])
        if not ring:
            break
    for producer in window.producers(last):
        if not producer.is_support and len(readers := window.readers(producer)) <= _MOST_SIBLINGS:
            found.update(window.members[node] for node in readers if node in window.members)
    return found


def _shows_through(window: Window, member: Member, reader: Member, piece: set[Member]) -> bool:
    """Whether a wrong result of a member would show in a piece that shows its reader's.

    It does if the piece returns it. Arithmetic passes it on, while a maximum, a slice or a normalization may hide it.
    """
    if not window.is_enclosed(member, piece):
        return not window.is_enclosed(member, piece | neighbourhood(window, member))
    if len(window.readers(member)) > 1:  # two paths can cancel, as in x / |x|
        return False
    if reader.accuracy == "dot":
        return sum(x.ndim > 1 for each in reader.step.reads.values() for x in tensors(each.value)) > 1
    return reader.accuracy in ELEMENTWISE and _smallest_result(reader) >= _smallest_result(member)


def _smallest_result(member: Member) -> int:
    return min((x.size for each in member.step.writes.values() for x in tensors(each.value)), default=0)


def with_support(window: Window, members: Iterable[Member]) -> Piece:
    """Adds the nodes that compute the members' constants and sizes, the nearest first. Rewrites depend on those."""
    piece = set(members)
    waiting, room = in_order(piece), _MOST_SUPPORT
    while waiting and room > 0:
        for each in window.producers(waiting.pop(0)):
            if each.is_support and not each.is_literal and each not in piece:
                piece.add(each)
                waiting.append(each)
                room -= 1
    return frozenset(piece)
