"""pattern.root_of_size

Generated from specs/patterns/root_of_size.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ROOT_OF_SIZE_17 = Operator(
    "root_of_size",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32", "index": "int64"},
    outputs={"y": ""},
    graph="sizes = Shape(x) size = Gather(sizes, index) length = Cast<to = 1>(size) y = Sqrt(length)",
)


@pytest.mark.parametrize("case", PATTERN_ROOT_OF_SIZE_17.scenario(x=(2, 3), index=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy"), "Sqrt": ("numpy.sqrt", "division")}).cases(
    model(values=["ordinary"], smoke=True),
    model(symbolic="batch", values=["ordinary"]),
    model(x=(6, 3), symbolic="batch", values=["ordinary"]),
    model(x=(4, 3), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_root_of_size_17(backend, case):
    backend.check(case)
