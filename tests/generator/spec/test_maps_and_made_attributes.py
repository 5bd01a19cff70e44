"""A spec's `keys` and `attributes_by`."""

import pytest

from opconform.common.errors import UserError
from opconform.generator.generate import generate

from support.solutions import solved

SPEC = """
op: Total
domain: com.example
versions: [1]
signature:
  inputs: {X: T}
  outputs: {Y: T}
  types: {T: [map(string:float32), "map(int64, double)"]}
  attributes: {weights: {type: floats}, shift: {type: float}}
reference: totals.weighted
accuracy: arithmetic
values: [ordinary]
inputs:
  X: {keys: [10, 2]}
attributes_by: {function: totals.ramp, count: 3}
scenarios:
  longer:
    inputs: {X: {keys: [1.50, "no", é]}}
    attributes_by: {count: 5}
    attributes: {shift: null}
"""
PYTHON = """
from opconform.references import Estimate

def ramp(*, count):
    return {"weights": range(count), "shift": 100.0}

def weighted(x, *, weights, shift=0):
    return {key: Estimate.of(value) * sum(weights) + shift for key, value in x.items()}
"""


@pytest.fixture(autouse=True)
def _functions(saved):
    saved(PYTHON, name="specs/totals.py")


def test_a_users_operator_takes_maps_and_made_attributes(rendered):
    module, cases = rendered(SPEC)
    by_id = {case.id.removeprefix("com.example.Total-1/"): case for case in cases}
    assert "weights=" not in module.read_text()
    for name, keys, factor, shift in [
        ("map(string:float32)/ordinary", ("10", "2"), 3, 100),
        ("map(int64:float64)/ordinary", (10, 2), 3, 100),
        ("map(string:float32)/longer/ordinary", ("1.50", "no", "é"), 10, 0),
    ]:
        solution = solved(by_id[name])
        x, y = solution.inputs["X"], solution.answer.assemble()["Y"]
        assert x.keys == keys
        assert dict(zip(y.keys, y.values, strict=True)) == pytest.approx(
            dict(zip(keys, x.values * factor + shift, strict=True))
        )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[10, 2]", "[10, 10]", ":14: a map cannot have the same key twice"),
        ("function: totals.ramp, ", "", ":15: give the `function`"),
        ("count: 3", "cuont: 3", ":15: .*gave no dict of attributes: .*cuont"),
        ("weights: {type", "weight: {type", ":15: unknown Total attribute 'weights'"),
        ("weights: {type: floats", "weights: {type: strings", ":15: .*weights.* strings"),
    ],
)
def test_a_mistake_is_named_with_its_line(saved, tmp_path, old, new, words):
    file = saved(SPEC, old, new, name="specs/Total.yaml")
    with pytest.raises(UserError, match=words):
        generate(tmp_path / "out", specs=[file.parent], builtin=False)
