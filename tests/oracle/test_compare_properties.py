"""Properties of the comparator. The examples are the same on every run."""

import math

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.cases.dtypes import FLOATS, INTEGERS, numpy_dtype
from opconform.oracle.answer import Expected
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.references.numbers import round_to

from support.solutions import only_an_answer

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)


CLASSES = st.sampled_from(list(load_profile("default").classes))


def problem(expected, got, dtype, kind, profile="default"):
    wanted = np.array(expected, dtype=np.float64 if dtype in FLOATS else dtype)
    solution = only_an_answer(Y=Expected(numpy_dtype(dtype), wanted))
    return compare(solution, [np.array(got, dtype=numpy_dtype(dtype))], load_profile(profile).classes[kind]).problem


def stepped(value, steps, dtype):
    """The number that many steps further from zero."""
    x = round_to(np.array([value]), numpy_dtype(dtype))
    return (x.view(f"i{x.itemsize}") + steps).view(x.dtype)


@seeded
@given(st.floats(0.01, 100), st.sampled_from([1, -1]), st.integers(-20, 20), st.sampled_from(FLOATS), CLASSES)
def test_what_passes_still_does_when_nearer_or_judged_more_loosely(size, sign, steps, dtype, kind):
    value = float(stepped(size * sign, 0, dtype)[0])
    got, nearer = stepped(value, steps, dtype), stepped(value, int(steps / 2), dtype)
    for profile in ("strict", "default"):
        if not problem([value], got, dtype, kind, profile):
            assert not problem([value], nearer, dtype, kind, profile)
            assert not problem([value], got, dtype, kind)
            assert not problem([-value], -got, dtype, kind, profile)
    assert bool(problem([value], got, dtype, "exact")) == bool(steps)
    assert all(problem([value], [wrong], dtype, kind) for wrong in (0, -value, math.nan, math.inf))


@seeded
@given(st.lists(st.tuples(st.floats(width=32), st.floats(width=32)), max_size=6), CLASSES)
def test_elements_are_judged_one_by_one(pairs, kind):
    wrong = sum(bool(problem([expected], [got], "float32", kind)) for expected, got in pairs)
    whole = problem([expected for expected, _ in pairs], [got for _, got in pairs], "float32", kind)
    assert whole == f"wrong value at {wrong} of {len(pairs)} elements" * bool(wrong)


@seeded
@given(st.data(), st.sampled_from(INTEGERS), CLASSES)
def test_no_class_forgives_an_integer_its_last_bit(data, dtype, kind):
    limits = np.iinfo(dtype)
    value = data.draw(st.sampled_from([limits.min, limits.max]) | st.integers(limits.min, limits.max))
    assert not problem([value], [value], dtype, kind)
    assert problem([value], [value ^ 1], dtype, kind)
