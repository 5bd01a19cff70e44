"""pattern.unbiased_deviation

Generated from specs/patterns/unbiased_deviation.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_UNBIASED_DEVIATION_20 = Operator(
    "unbiased_deviation",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "pitch": "T", "one": "T", "time": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="joined = Concat<axis = 1>(x, pitch) mean = ReduceMean(joined, time) centred = Sub(joined, mean) squared = Mul(centred, centred) biased = ReduceMean(squared, time) sizes = Shape(joined) lengths = Cast<to = 1>(sizes) count = Gather(lengths, time) fewer = Sub(count, one) total = Mul(biased, count) variance = Div(total, fewer) y = Sqrt(variance)",
)


@pytest.mark.parametrize("case", PATTERN_UNBIASED_DEVIATION_20.scenario(x=(1, 2, 5), pitch=(1, 1, 5), one=1, time=[2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_19", "conversion"), "Concat": ("layout.concat", "copy"), "Div": ("arithmetic.div", "division"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Shape": ("creation.shape", "copy"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 4, 7), pitch=(1, 1, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 2, 3), pitch=(1, 1, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_unbiased_deviation_20(backend, case):
    backend.check(case)
