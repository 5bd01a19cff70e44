"""A graph's style suits its operators."""

from opconform.generator.random_graphs.aims import GraphSequence, Scope
from opconform.generator.random_graphs.library import Library


def share_of_transposed(op, opset):
    graphs = GraphSequence(0, Scope(ops=[op], opset=opset), Library())
    aims = [next(graphs._aims(number)) for number in range(0, 4000, 10)]
    return sum(aim.style == "transposed" for aim in aims) / len(aims)


def test_an_operator_gets_more_transposes_from_the_opset_at_which_it_lists_axes():
    assert share_of_transposed("Resize", 17) < 0.25
    assert share_of_transposed("Resize", 18) > 0.33
