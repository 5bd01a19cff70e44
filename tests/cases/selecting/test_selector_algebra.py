"""How a selector's keys, lists and `unless` combine."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.cases.selecting.selector import Selector
from opconform.oracle.row_cases import is_selected

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)


KEYS = {
    "version": [6, 11, 13],
    "dtype": ["float32", "double", "int8"],
    "values": ["ordinary", "specials", "extremes"],
    "scenario": ["", "crossed"],
    "rank": [0, 1, 2],
    "present": ["min", "max"],
    "runtime": ["min", "input"],
    "id": ["*/without=*", "Clip-1*/float*"],
}


SELECTORS = st.lists(st.sampled_from(list(KEYS)), min_size=1, max_size=3, unique=True).flatmap(
    lambda keys: st.fixed_dictionaries(
        {key: st.lists(st.sampled_from(KEYS[key]), min_size=1, max_size=2) for key in keys}
    )
)


@pytest.fixture(scope="module")
def selected(cases_of):
    some = cases_of("Clip")[::13]
    return lambda **keys: {
        case for selector in [Selector.model_validate(keys)] for case in some if is_selected(case, [selector])
    }


def test_every_key_of_the_properties_selects_some_cases_and_not_all(selected):
    assert all(set() < selected(**{key: values[-1]}) < selected() for key, values in KEYS.items())


@settings(seeded, max_examples=40)
@given(SELECTORS, SELECTORS)
def test_keys_intersect_lists_unite_and_unless_subtracts(selected, keys, other):
    by_key = [set().union(*(selected(**{key: value}) for value in values)) for key, values in keys.items()]
    assert selected(**keys) == set.intersection(*by_key)
    assert selected(**keys, unless=other) == selected(**keys) - selected(**other)
