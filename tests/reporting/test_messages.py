"""The words that matter in a runtime's message."""

import pytest

from opconform.reporting.messages import gist, source_of, wording

PANIC = (
    "thread '<unnamed>' (15) panicked at src/ops/conv.rs:164:23:\nindex out of bounds: the len is 2\nnote: run with\n\n"
    "thread '<unnamed>' (15) panicked at /rustc/core/src/panicking.rs:225:5:\npanic in a function that cannot unwind"
)


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("ValueError: no kernel\n  for int8", "ValueError: no kernel for int8"),
        ("E: reading Tensor { dim: [2] }\n\nCaused by:\n    Unknown type Bfloat16", "Unknown type Bfloat16"),
        ("E: node #1\n\nCaused by:\n    0: rule 3\n    1: Cannot unify A with 2.", "Cannot unify A with 2."),
        ("TypeError: a node failed (from KeyError: 'axis')", "KeyError: 'axis'"),
        ("Traceback (most recent call last):\n  File x\nOSError: gone", "OSError: gone"),
        ("terminate called\n  what():  bad depth", "bad depth"),
        (PANIC, "index out of bounds: the len is 2"),
        ("error: Lib(5.1) /io/pad.cpp:87: error: (-215) !empty() in function 'pad'", "(-215) !empty()"),
        ("Fail: /src/a.cc:83 virtual ns::Status ns::Fuse::Apply(ns::Graph&) const Bad type", "Bad type"),
        ("called `Option::unwrap()` on `None`", "called `Option::unwrap()` on `None`"),
        ("it failed at a.cc:3", "it failed at a.cc:3"),
    ],
)
def test_the_gist_is_the_innermost_cause(message, words):
    assert gist(message) == words


def test_a_panic_comes_from_its_first_location():
    assert source_of(PANIC) == "conv.rs:164"


def test_the_wording_stays_when_the_operator_the_type_and_the_shape_change():
    one = wording('E: Neg "y" has no kernel for int8[2, 3]', ["Neg"])
    assert one == wording('E: Abs "out" has no kernel for float[4]', ["Abs"]) == ("E", "has", "no", "kernel", "for")
