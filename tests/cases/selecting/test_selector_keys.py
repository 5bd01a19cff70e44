"""Each key of a selector tells two cases apart."""

import pytest

from opconform.cases.selecting.selector import Selector
from opconform.oracle.row_cases import is_selected


@pytest.mark.parametrize(
    ("selector", "inside", "outside"),
    [
        ({"version": 7}, "Add-7/float32/ordinary", "Add-13/float32/ordinary"),
        ({"opset": 9}, "Add-7/float32/opset=9/ordinary", "Add-7/float32/ordinary"),
        ({"dtype": "double"}, "Add-7/float64/nan", "Add-7/float32/nan"),
        ({"types": {"T": "int32"}}, "Add-7/int32/simple", "Add-7/int64/simple"),
        ({"values": "extremes"}, "Add-7/int32/extremes.defined", "Add-7/int32/simple"),
        ({"attributes": {"B": 2}}, "Add-7/float32/B=2/ordinary", "Add-7/float32/B=1/ordinary"),
        ({"attributes": {"min": None}}, "Clip-13/float32/without=min/ordinary", "Clip-13/float32/ordinary"),
        ({"scenario": "crossed"}, "Clip-13/float32/crossed/ordinary", "Clip-13/float32/ordinary"),
        ({"rank": 0}, "Add-7/float32/A:scalar/ordinary", "Add-7/float32/B:scalar/ordinary"),
        ({"empty": True}, "Add-7/float32/A:2x0x3/B:2x0x3/ordinary", "Add-7/float32/ordinary"),
        ({"broadcast": True}, "Add-7/float32/B=2/ordinary", "Add-7/float32/ordinary"),
        ({"symbolic": True}, "Add-7/float32/symbolic=all/ordinary", "Add-7/float32/ordinary"),
        ({"constant": "all"}, "Add-7/float32/constant=A,B/ordinary", "Add-7/float32/constant=A/ordinary"),
        ({"constant": "A"}, "Add-7/float32/constant=A/ordinary", "Add-7/float32/constant=B/ordinary"),
        ({"runtime": "min"}, "Clip-13/float32/runtime=min/ordinary", "Clip-13/float32/ordinary"),
        ({"present": "max"}, "Clip-13/float32/ordinary", "Clip-13/float32/without=max/ordinary"),
        ({"blank": True}, "Clip-13/float32/without=max/blank=inputs/ordinary", "Clip-13/float32/without=max/ordinary"),
        ({"when": "A == nan"}, "Add-7/float32/nan", "Add-7/float32/infinities"),
        ({"when": "isinf(expected) and isfinite(second)"}, "Add-7/float32/extremes", "Add-7/float32/ordinary"),
        ({"when": "matters(max=None)"}, "Clip-13/float32/ordinary", "Clip-13/float32/without=max/ordinary"),
        ({"id": "Add-*/int32"}, "Add-7/int32/simple", "Add-7/uint32/simple"),
        ({"op": "Add", "unless": {"version": 7}}, "Add-13/float32/ordinary", "Add-7/float32/ordinary"),
    ],
)
def test_a_selector_tells_two_cases_apart(cases, selector, inside, outside):
    selectors = [Selector.model_validate(selector)]
    assert [is_selected(case, selectors) for each in (inside, outside) for case in cases(cases=[each])] == [True, False]
