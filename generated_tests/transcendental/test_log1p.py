"""Log1p: https://onnx.ai/onnx/operators/onnx__Log1p.html

Generated from specs/transcendental/Log1p.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

LOG1P_29 = Operator(
    "Log1p",
    29,
    family="transcendental",
    opsets=(29, 29),
    accuracy="transcendental",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="transcendental.log1p",
    types=["T"],
)


@pytest.mark.parametrize("case", LOG1P_29.scenario(input=tensor((23, 29), range=(-1, 4), edges=[-1, 0])).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("bfloat16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", input=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", input=(67, 1031), values=["ordinary"]),
    model("float32", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_log1p_29(backend, case):
    backend.check(case)
