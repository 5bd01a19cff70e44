"""Finding a case by its id."""

import pytest

from opconform.common.errors import UserError
from opconform.workflows.repro.lookup import find_case


@pytest.mark.slow
def test_an_id_is_found_in_the_full_tier_too(cases):
    name = "Not-1/bool/X:3x1031/ordinary"
    assert cases(cases=[name]) == []
    assert find_case(name).case.id == name
    with pytest.raises(UserError, match="only the beginning of an id, such as Not-1/bool/ordinary"):
        find_case("Not-1/bool")
    with pytest.raises(UserError, match="no case has an id that begins with 'Nto-1'"):
        find_case("Nto-1/bool/ordinary")


def test_an_id_may_carry_any_opset_of_its_version():
    assert find_case("Neg-13/float32/X:1031/opset=17/ordinary").case.facts.opset == 17
