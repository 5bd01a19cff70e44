"""The arrays that a spec's literals stand for."""

import numpy as np
import pytest

from opconform.cases.inputs.literals import literal_array
from opconform.references.context import Invalid


@pytest.mark.parametrize("value", [0, [], [3, -1], 2**63 - 1, -(2**63), [[1, 2], [3, 4]], [True, 2.0]])
def test_an_int64_literal_keeps_its_values_and_its_shape(value):
    array = literal_array(value, np.dtype(np.int64))
    assert (array.dtype, array.tolist()) == (np.int64, value)


@pytest.mark.parametrize("value", [2**63, [1, -(2**63) - 1], 0.5])
def test_an_int64_literal_out_of_its_range_is_refused(value):
    with pytest.raises(Invalid, match="cannot hold"):
        literal_array(value, np.dtype(np.int64))
