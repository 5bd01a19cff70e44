import numpy as np
import pytest

from support.methods import (
    assert_caught,
    assert_sound,
    failures,
)


def test_a_right_method_passes_and_a_wrong_one_is_caught():
    assert_sound(np.negative, "Neg-13/float32")
    assert_caught(np.abs, "Neg-13/float32")


def test_a_slip_in_a_method_does_not_count_as_catching_it():
    with pytest.raises(AssertionError, match="wrong dtype"):
        assert_caught(lambda x: -x.astype(np.float64), "Neg-13/float32")


def test_a_method_that_covers_no_case_is_not_sound():
    def refuses(x):
        raise NotImplementedError

    with pytest.raises(AssertionError, match="covers no required case"):
        failures(refuses, "Neg-13/float32")
