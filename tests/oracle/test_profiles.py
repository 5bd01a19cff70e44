"""Accuracy profiles."""

import numpy as np
import pytest

from opconform.common.errors import UserError
from opconform.harness.verdicts.provenance import profile_record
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


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("default", "922e223276e4566d464058a48a9930c0f7f73605d039ba81f74f4a89725ab1a6"),
        ("strict", "e75fab1d3976cf2182b7c74690177a1b42aafb5775349f3bdc494c7c480ec667"),
    ],
)
def test_certificates_can_rely_on_a_profiles_digest(name, digest):
    assert profile_record(load_profile(name))["digest"] == f"sha256:{digest}"


def test_a_users_profile_can_say_what_a_built_in_one_does(write):
    narrow = "narrow: {values: float16, truncates: true, flush_subnormals: true}"
    mine = load_profile(str(write("mine.yaml", f"{{name: fp16, version: 1, summary: s, extends: default, {narrow}}}")))
    assert (mine.arithmetic, mine.classes) == (load_profile("fp16").arithmetic, load_profile("fp16").classes)
    assert profile_record(mine)["digest"] != profile_record(load_profile("fp16"))["digest"]


def test_a_profile_replaces_only_the_classes_that_it_gives(write):
    text = "{name: mine, version: 1, summary: s, extends: bf16, classes: {division: {reason: r, half: [5, 2]}}}"
    mine, base = load_profile(str(write("mine.yaml", text))), load_profile("bf16")
    assert [kind for kind in base.classes if mine.classes[kind] != base.classes[kind]] == ["division"]
    assert mine.narrow == base.narrow


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("narrow: {values: fp16}", "float16"),
        ("narrow: {}", "give the type of `values`"),
        ("narrow: {products: tf32, truncates: true}", "`truncates` is about `values`"),
        ("narrow: {value: float16}", "values"),
        ("extends: fp61", "fp16"),
    ],
)
def test_a_mistake_about_narrow_hardware_is_named_with_its_line(write, line, words):
    with pytest.raises(UserError, match=f"mine.yaml:4: .*{words}"):
        load_profile(str(write("mine.yaml", f"name: mine\nversion: 1\nsummary: s\n{line}\n")))
