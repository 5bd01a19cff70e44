import numpy as np
import pytest
from onnx import TensorProto, helper

from opconform.references import Invalid


def test_an_optional_holds_its_input_or_nothing(compute):
    output, kind = {"output": "optional(int64)"}, helper.make_tensor_type_proto(TensorProto.INT64, None)
    assert compute("Optional-15", {"input": [4, 5]}, output).assemble()["output"].tolist() == [4, 5]
    assert compute("Optional-15", {}, output, type=kind).assemble() == {"output": None}
    with pytest.raises(Invalid, match="type from the attribute"):
        compute("Optional-15", {}, output)


def test_an_empty_sequence_can_be_got_but_nothing_cannot(compute):
    output, types = {"output": "seq(int64)"}, {"input": "optional(seq(int64))"}
    assert compute("OptionalGetElement-15", {"input": []}, output, types).assemble() == {"output": []}
    with pytest.raises(Invalid, match="holds an element"):
        compute("OptionalGetElement-15", {"input": None}, output, types)


@pytest.mark.parametrize(
    ("value", "kind", "has"),
    [
        (None, "optional(bool)", False),
        (np.array(False), "optional(bool)", True),
        (np.zeros(0), "float64", True),
        ([], "optional(seq(bool))", True),
        ([], "seq(bool)", True),
    ],
)
def test_only_an_empty_optional_has_no_element(compute, value, kind, has):
    answer = compute("OptionalHasElement-18", {"input": value}, {"output": "bool"}, {"input": kind})
    assert answer.outputs["output"].array.tolist() is has


def test_an_absent_input_has_no_element(compute):
    assert compute("OptionalHasElement-18", {}, {"output": "bool"}).outputs["output"].array.tolist() is False
