"""The values that are drawn for a case's inputs."""

import hashlib
import itertools

import numpy as np
import pytest

from opconform.cases.dtypes import NARROW, numpy_dtype
from opconform.cases.inputs.narrow_values import midpoints
from opconform.cases.inputs.prng import Stream
from opconform.references.numbers import bit_width

from support.solutions import solved


def digest(cases):
    arrays = (array for case in cases for array in solved(case).inputs.values())
    return hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()[:16]


def splitmix64(state, count):
    words = []
    for _ in range(count):
        z = state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        words.append(z ^ z >> 31)
    return words


def test_the_stream_is_splitmix64_from_the_digest_of_its_key():
    assert splitmix64(1234567, 3) == [6457827717110365317, 3203168211198807973, 9817491932198370423]
    stream, seed = Stream("key"), int.from_bytes(hashlib.blake2b(b"key", digest_size=8).digest(), "little")
    assert [*stream.words(2).tolist(), *stream.words(3).tolist()] == splitmix64(seed, 5)


@pytest.mark.parametrize(
    ("pattern", "pinned"),
    [
        ("Add-14/float32/ordinary", "6e43bf07d9c8906a"),
        ("Add-14/bfloat16", "9d1a115e1a54f186"),
        ("Add-14/int64", "e19cd59f3a48b2cb"),
        ("Softmax-13/float16", "faad586e1715ef62"),
        ("Conv-22/float64/long_sum", "e9d6eea6efbde281"),
        ("Where-16/bool", "8a2703b6d476631f"),
    ],
)
def test_input_values_are_pinned(cases, pattern, pinned):
    """A change here changes what every stored result with these ids meant."""
    usual = [case for case in cases(cases=[pattern]) if not case.facts.spelling and "/constant=" not in case.id]
    assert digest(usual) == pinned


def test_values_do_not_depend_on_version_or_opset(cases):
    ids = ["Neg-6/float32/ordinary", "Neg-13/float32/ordinary", "Neg-13/float32/opset=20/ordinary"]
    assert len({digest([case]) for case in cases(cases=ids)}) == 1


def test_listed_values_meet_in_every_pair(cases):
    (case,) = cases(cases=["Less-13/int64/neighbours"])
    a, b = (x.ravel().tolist() for x in solved(case).inputs.values())
    assert {2**53, 2**53 + 1, 2**24 + 1} <= set(a)
    assert set(zip(a, b, strict=True)) == set(itertools.product(set(a), repeat=2))


def test_a_defined_set_keeps_all_that_onnx_decides(cases):
    defined, drawn = map(solved, cases(cases=["Add-14/int8/extremes*"]))
    pairs = [set(zip(*(x.ravel().tolist() for x in each.inputs.values()), strict=True)) for each in (defined, drawn)]
    assert {pair for pair in pairs[1] if -128 <= sum(pair) <= 127} <= pairs[0]
    assert all(-128 <= sum(pair) <= 127 for pair in pairs[0])
    assert (defined.note, "overflow" in drawn.note) == ("", True)


def test_a_masked_input_has_a_whole_line_along_every_axis(cases):
    """Or a claim of one axis would step around a fault on such a line."""
    (case,) = cases(cases=["Hardmax-13/float32/axis=0/masked"])
    masked = np.isneginf(solved(case).inputs["input"])
    assert [masked.all(axis).sum() for axis in range(masked.ndim)] == [1, 1]


@pytest.mark.slow
@pytest.mark.parametrize("dtype", [*NARROW, "int8", "uint8"])
def test_cast_meets_every_bit_pattern(cases, dtype):
    found = [case for case in cases(cases=[f"Cast-28/{dtype},*/every_value"]) if case.level == "required"]
    (x,) = solved(found[0]).inputs.values()
    assert set(x.view(np.uint8).flat) == set(range(2 ** bit_width(x.dtype)))


def test_midpoints_are_each_tie_with_its_neighbours():
    ties = np.array([0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5, 7, 9], np.float32)
    wanted = np.concatenate([ties, np.nextafter(ties, 0), np.nextafter(ties, 99)])
    assert set(midpoints(np.dtype("float32"), numpy_dtype("float4e2m1"))) == {*wanted, *-wanted}
