"""The `free` section of a spec."""

import pytest

from opconform.cases.inputs.dice import Dice
from opconform.common.errors import UserError
from opconform.common.yamlio import Place
from opconform.generator.spec.catalogue import SpecSource, read_entry
from opconform.generator.spec.free import draw_free
from opconform.references.context import Invalid


@pytest.fixture
def spec(write, tmp_path):
    def call(line):
        text = f"op: Flatten\nversions: [13]\nreference: reshaping.flatten\naccuracy: copy\nfree: |\n  {line}\n"
        return read_entry(SpecSource(write("flatten.yaml", text + "inputs: {input: {shape: [2, 3]}}\n"), tmp_path))

    return call


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("axis = ", "is not `name = expression`"),
        ("axis = an_axes()", "an_axis"),
        ("axes = an_axis()", "unknown attribute or input 'axes'"),
        ("axis = first.__class__", "may not hold Python's Attribute"),
        ("import os", "may not hold Python's Import"),
        ("axis = open('x')", "unknown name 'open'"),
    ],
)
def test_a_mistake_is_named_with_its_place(spec, line, words):
    with pytest.raises(UserError, match=words) as error:
        spec(line)
    assert "flatten.yaml:5" in str(error.value)


def drawn(text, shape, version=13, count=60):
    return [draw_free(text, Dice(str(n)), shape, version, None) for n in range(count)]


def test_axes_are_negative_only_where_the_version_allows():
    assert {each["axis"] for each in drawn("axis = an_axis()", (2, 3), version=11)} == {-2, -1, 0, 1}
    assert {each["axis"] for each in drawn("axis = an_axis()", (2, 3), version=9)} == {0, 1}


def test_a_name_of_the_language_can_be_an_operand():
    assert drawn("min = min(3, rank)", (5, 5), count=1) == [{"min": 2}]


def test_within_never_widens_a_shape():
    shapes = {each["B"] for each in drawn("B = within(first)", (2, 3, 4), count=300)}
    assert shapes >= {(), (4,), (3, 1), (2, 3, 1), (1, 1, 1), (2, 3, 4)}
    assert all(size in (1, whole) for shape in shapes for size, whole in zip(shape[::-1], (4, 3, 2), strict=False))
    assert max(map(len, shapes)) == 3


def test_a_need_that_is_not_met_draws_no_node():
    with pytest.raises(Invalid):
        drawn("need(rank == 4)", (2, 3))


def test_an_error_while_drawing_names_the_spec(write):
    place = Place(write("own.yaml", "free: x")).at("free")
    with pytest.raises(UserError, match=r"own.yaml:1.*for the shape \[2\], it raised IndexError"):
        draw_free("axis = first[3]", Dice(""), (2,), 13, place)
