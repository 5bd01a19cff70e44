"""Writing nodes in the text in which a pattern is kept."""

import pytest
from onnx import helper

from opconform.cases.pattern_graph import parse_nodes, text_of_nodes


@pytest.mark.parametrize("name", ["double", "map", "a.b"])
def test_a_body_of_any_name_is_read_back(name):
    inner = helper.make_node("If", ["c"], ["x"], then_branch=helper.make_graph([], name, [], []))
    outer = helper.make_node("If", ["c"], ["y"], then_branch=helper.make_graph([inner], name, [], []))
    (read,) = parse_nodes(text_of_nodes([outer]))
    assert [node.output for node in (read, *read.attribute[0].g.node)] == [["y"], ["x"]]
    assert outer.attribute[0].g.name == name
