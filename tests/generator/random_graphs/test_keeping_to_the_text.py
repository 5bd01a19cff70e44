"""A random graph holds only what the text of its opset allows, even where a reference would accept more."""

from contextlib import suppress

import onnx
import pytest
from onnx import helper

from opconform.cases.inputs.dice import Dice
from opconform.generator.random_graphs.aim import Aim
from opconform.generator.random_graphs.draft import Draft
from opconform.generator.random_graphs.growing import case_of
from opconform.generator.random_graphs.library import Library
from opconform.generator.spec.free import draw_free
from opconform.references.context import Invalid

LIBRARY = Library()


def nodes_of(part, opset, count):
    cases = (case_of(Aim((part,), opset, "float32", "plain", str(seed)), LIBRARY) for seed in range(count))
    return [node for case in cases if case for node in onnx.ModelProto.FromString(case.model).graph.node]


def values_of(attribute, nodes):
    return {helper.get_attribute_value(each) for node in nodes for each in node.attribute if each.name == attribute}


@pytest.mark.parametrize(
    ("part", "attribute", "value", "before", "since"),
    [
        ("ScatterElements", "reduction", b"max", 16, 18),
        ("pattern.transpose_pad", "mode", b"wrap", 18, 19),
        ("pattern.bias_softmax", "axis", -1, 10, 11),
    ],
)
def test_a_value_comes_only_from_the_opset_that_knows_it(part, attribute, value, before, since):
    earlier = values_of(attribute, nodes_of(part, before, 40))
    assert earlier
    assert value not in earlier
    assert value in values_of(attribute, nodes_of(part, since, 40))


@pytest.mark.parametrize("op", ["Max", "Min", "Sum", "Mean"])
def test_a_variadic_operator_broadcasts_only_from_opset_8(op):
    def add_at(opset):
        draft = Draft(LIBRARY.table, opset)
        return draft.array(draft.op(op, draft.constant([1, 2], "float32"), draft.constant(3, "float32")))

    assert add_at(8).shape == (2,)
    with pytest.raises(Invalid, match="one shape"):
        add_at(7)


def test_no_image_without_pixels_is_transposed_into_one_with_some():
    draft = Draft(LIBRARY.table, 17)
    image, kernel = draft.constant([[[]]], "float32"), draft.constant([[[1, 2, 3]]], "float32")
    with pytest.raises(Invalid, match="ONNX decides"):
        draft.op("ConvTranspose", image, kernel)


@pytest.mark.parametrize(
    ("op", "attribute", "is_new"),
    [
        ("Squeeze", "axes", lambda axes: min(axes) >= 0 and axes != sorted(axes)),
        ("Unsqueeze", "axes", lambda axes: min(axes) >= 0 and axes != sorted(axes)),
        ("Split", "split", lambda lengths: 0 in lengths),
    ],
)
def test_unsorted_axes_and_empty_parts_come_only_from_opset_11(op, attribute, is_new):
    entry = LIBRARY.entry(op)
    for opset in (10, 11):
        lists, version = [], LIBRARY.signature(op, opset).version
        for seed in range(200):
            with suppress(Invalid):
                lists.append(draw_free(entry.spec.free, Dice(str(seed)), (1, 4, 1), version, entry.place)[attribute])
        assert any(lists)
        assert any(is_new(each) for each in lists if each) == (opset == 11)


def test_a_body_gives_the_shape_that_it_declares():
    aims = (Aim(("pattern.shape_beside_if",), 17, "float32", "plain", str(seed)) for seed in range(60))
    cases = [case for aim in aims if (case := case_of(aim, LIBRARY)) and case.facts.symbolic]
    inputs = (x for case in cases if b"kept" in case.model for x in case.solution.inputs.values())
    assert {x.shape for x in inputs if x.ndim} == {(2, 3)}


def test_lp_normalization_has_no_negative_axis_but_the_last():
    assert min(values_of("axis", nodes_of("LpNormalization", 22, 40))) == -1


@pytest.mark.parametrize("op", ["RNN", "GRU", "LSTM"])
def test_a_recurrence_over_padded_sequences_may_leave_out_its_first_output(op):
    assert {bool(node.output[0]) for node in nodes_of(op, 22, 20)} == {False, True}


@pytest.mark.parametrize("op", ["BlackmanWindow", "HammingWindow", "HannWindow", "MelWeightMatrix", "Constant"])
def test_an_operator_with_no_drawn_input_gets_new_operands(op):
    cases = [case_of(Aim((op,), 21, "float32", "plain", str(seed)), LIBRARY) for seed in range(30)]
    shapes = {each.value.shape for case in cases if case for each in case.solution.answer.outputs.values()}
    assert len(shapes) > 7
