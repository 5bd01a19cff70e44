"""Accuracy profiles."""

import numpy as np
import pytest

from opconform.common.errors import UserError
from opconform.oracle.profiles import load_profile


def test_strict_is_nowhere_looser_than_default():
    for name, default in load_profile("default").classes.items():
        strict = load_profile("strict").classes[name]
        for width in ("half", "single", "double"):
            assert np.all(np.less_equal(getattr(strict, width), getattr(default, width)))


def test_a_users_profile_must_bound_every_class(write):
    file = write("mine.yaml", "{name: mine, version: 1, summary: s, classes: {copy: {reason: r}}}")
    with pytest.raises(UserError, match="no bound is given for: exact"):
        load_profile(str(file))
