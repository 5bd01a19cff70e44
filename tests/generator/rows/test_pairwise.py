"""Covering every pair of values, or every three, with few rows."""

import itertools

from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.generator.rows.pairwise import cover


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.integers(0, 4), max_size=5))
def test_pairwise_rows_hold_every_valid_pair(sizes):
    def is_valid(choice):
        return choice[:2] != (0, 0)

    rows = list(cover(sizes, is_valid))
    assert all(map(is_valid, rows))
    for a, b in itertools.combinations(range(len(sizes)), 2):
        wanted = set(itertools.product(range(sizes[a]), range(sizes[b]))) - ({(0, 0)} if (a, b) == (0, 1) else set())
        assert wanted <= {(row[a], row[b]) for row in rows}


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.lists(st.integers(1, 3), min_size=3, max_size=5))
def test_with_a_strength_of_three_every_three_values_meet(sizes):
    rows = list(cover(sizes, lambda _: True, 3))
    for axes in itertools.combinations(range(len(sizes)), 3):
        wanted = set(itertools.product(*(range(sizes[axis]) for axis in axes)))
        assert wanted <= {tuple(row[axis] for axis in axes) for row in rows}
