"""pattern.scatter_trimmed_updates

Generated from specs/patterns/scatter_trimmed_updates.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SCATTER_TRIMMED_UPDATES_15 = Operator(
    "scatter_trimmed_updates",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "target": "T", "places": "int64", "flat_shape": "int64", "zero": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="picked = GatherND(x, places) sizes = Shape(picked) flat = Reshape(picked, flat_shape) updates = Slice(flat, zero, sizes) written = ScatterND(target, places, updates) whole = Shape(written) zeros = ConstantOfShape<value = float[1] {0.0}>(whole) y = Concat<axis = 0>(written, zeros)",
)


@pytest.mark.parametrize("case", PATTERN_SCATTER_TRIMMED_UPDATES_15.scenario(x=(2, 4), target=(2, 4), places=[[0, 1], [1, 0], [1, 3]], flat_shape=[-1], zero=[0], runtime=["places"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "GatherND": ("indexing.gather_nd", "copy"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "ScatterND": ("scatter.scatter_nd", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(6, 4), target=(6, 4), symbolic="batch", values=["ordinary"]),
    model("float32", x=(4, 4), target=(4, 4), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_scatter_trimmed_updates_15(backend, case):
    backend.check(case)
