"""com.example.Scaled

Generated from specs/Scaled.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model

COM_EXAMPLE_SCALED_1 = Operator(
    "Scaled",
    1,
    family="user",
    opsets=(13, 29),
    accuracy="arithmetic",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference=beside(__file__, "../../specs/my_ops.py:scaled"),
    types=["T"],
    attributes={"factor": "float"},
    defaults={"factor": 2.0},
    domain="com.example",
    user=True,
)


@pytest.mark.parametrize("case", COM_EXAMPLE_SCALED_1.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"], smoke=True),
    model("float32", factor=0.5, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float32", factor=-3, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", factor=0.5, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float16", factor=-3, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
), ids=str)
def test_com_example_scaled_1(backend, case):
    backend.check(case)
