import numpy as np
import pytest

from opconform.cases.dtypes import numpy_dtype
from opconform.cases.inputs.value_sets import listed
from opconform.references import Invalid


def test_bits_are_kept(compute):
    answer = compute("BitCast-26", {"input": np.array([0x3F800000, 1], np.uint32)}, {"output": "float32"})
    assert answer.outputs["output"].array.tolist() == [1.0, 2.0**-149]


@pytest.mark.parametrize("values", ["specials", "nan", "subnormals"])
@pytest.mark.parametrize(
    ("source", "target"), [("float16", "uint16"), ("bfloat16", "uint16"), ("float32", "uint32"), ("float64", "uint64")]
)
def test_widening_loses_no_bit_of_a_value_set(compute, source, target, values):
    x = listed(values, numpy_dtype(source)).values
    assert compute("BitCast-26", {"input": x}, {"output": target}).outputs["output"].array.tobytes() == x.tobytes()


def test_widths_must_match(compute):
    with pytest.raises(Invalid):
        compute("BitCast-26", {"input": np.zeros(2, np.float32)}, {"output": "int16"})


def test_only_zero_and_one_are_bools(compute):
    answer = compute("BitCast-26", {"input": np.array([0, 1, 2], np.uint8)}, {"output": "bool"})
    assert [gap.where.tolist() for gap in answer.unspecified] == [[False, False, True]]
