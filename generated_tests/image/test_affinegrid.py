"""AffineGrid: https://onnx.ai/onnx/operators/onnx__AffineGrid.html

Generated from specs/image/AffineGrid.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

AFFINEGRID_20 = Operator(
    "AffineGrid",
    20,
    family="image",
    opsets=(20, 29),
    accuracy="dot",
    inputs={"theta": "T1", "size": "int64"},
    outputs={"grid": "T1"},
    reference="grids.affine_grid",
    types=["T1"],
    attributes={"align_corners": "int"},
    defaults={"align_corners": 0},
)


@pytest.mark.parametrize("case", AFFINEGRID_20.scenario(theta=(2, 2, 3), size=[2, 3, 4, 5]).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float32", runs=2, values=["ordinary", "simple"]),
    model("float32", align_corners=1, values=["ordinary", "simple"]),
    model("float64", values=["ordinary", "simple"]),
    model("float64", align_corners=1, values=["ordinary", "simple"]),
    model("float16", values=["ordinary", "simple"]),
    model("float16", align_corners=1, values=["ordinary", "simple"]),
    model("bfloat16", values=["ordinary", "simple"]),
    model("bfloat16", align_corners=1, values=["ordinary", "simple"]),
    model("float32", runtime=["size"], values=["ordinary"]),
    model("float32", size=[2, 3, 4, 4], runtime=["size"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", constant=["theta"], runs=2, values=["ordinary"]),
    model("float32", constant=["theta"], values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["theta"], values=["ordinary"]),
    model("float32", runtime=["size"], symbolic="batch", values=["ordinary"]),
    model("float32", theta=(6, 2, 3), size=[6, 3, 6, 5], runtime=["size"], symbolic="batch", values=["ordinary"]),
    model("float32", theta=(4, 2, 3), size=[4, 3, 4, 5], runtime=["size"], symbolic="batch", values=["ordinary"]),
    model("float32", spelling="constant_nodes", values=["ordinary"]),
    model("float32", spelling="typed_fields", values=["ordinary"]),
    model("float16", spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", size=[2, 3, 4], runtime=["size"], values=["invalid"], broken_rule="theta is (N, 2, 3) or (N, 3, 4)", output_ranks={"grid": 4}),
), ids=str)
def test_affinegrid_20(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AFFINEGRID_20.scenario("volume", theta=(2, 3, 4), size=[2, 1, 3, 4, 5]).cases(
    model("float32", values=["ordinary", "simple"]),
    model("float32", align_corners=0, values=["ordinary"]),
    model("float32", align_corners=1, values=["ordinary"]),
    model("float32", runtime=["size"], values=["ordinary"]),
), ids=str)
def test_affinegrid_20_volume(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AFFINEGRID_20.scenario("sizes", theta=(2, 2, 3), size=[2, 3, 4, 5]).cases(
    model("float32", theta=(1, 2, 3), size=[1, 1, 2, 2], align_corners=1, advisory=["ordinary", "simple"]),
    model("float32", theta=(3, 2, 3), size=[3, 2, 1, 4], align_corners=0, values=["ordinary"]),
    model("float32", theta=(3, 2, 3), size=[3, 2, 1, 4], align_corners=1, advisory=["ordinary"]),
    model("float32", theta=(1, 3, 4), size=[1, 2, 1, 3, 1], align_corners=0, values=["ordinary"]),
    model("float32", theta=(1, 3, 4), size=[1, 2, 1, 3, 2], align_corners=1, advisory=["ordinary"]),
    model("float32", size=[2, 1, 7, 67], align_corners=0, values=["ordinary"]),
    model("float32", theta=(0, 2, 3), size=[0, 1, 2, 3], align_corners=0, values=["ordinary"]),
    model("float32", theta=(1, 2, 3), size=[1, 1, 2, 2], align_corners=1, runtime=["size"], advisory=["ordinary"]),
    model("float32", theta=(3, 2, 3), size=[3, 2, 1, 4], align_corners=0, runtime=["size"], values=["ordinary"]),
    model("float32", theta=(3, 2, 3), size=[3, 2, 1, 4], align_corners=1, runtime=["size"], advisory=["ordinary"]),
    model("float32", theta=(1, 3, 4), size=[1, 2, 1, 3, 1], align_corners=0, runtime=["size"], values=["ordinary"]),
    model("float32", theta=(1, 3, 4), size=[1, 2, 1, 3, 2], align_corners=1, runtime=["size"], advisory=["ordinary"]),
    model("float32", size=[2, 1, 7, 67], align_corners=0, runtime=["size"], values=["ordinary"]),
    model("float32", theta=(0, 2, 3), size=[0, 1, 2, 3], align_corners=0, runtime=["size"], values=["ordinary"]),
), ids=str)
def test_affinegrid_20_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AFFINEGRID_20.scenario("awkward_steps", theta=(2, 2, 3), size=[2, 3, 4, 5]).cases(
    model("float32", size=[2, 1, 49, 3], align_corners=0, values=["ordinary", "simple"]),
    model("float32", size=[2, 1, 3, 50], align_corners=1, values=["ordinary"]),
    model("float32", size=[2, 1, 49, 3], align_corners=0, runtime=["size"], values=["ordinary"]),
    model("float32", size=[2, 1, 3, 50], align_corners=1, runtime=["size"], values=["ordinary"]),
), ids=str)
def test_affinegrid_20_awkward_steps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AFFINEGRID_20.scenario("real_sizes", theta=(9, 2, 3), size=[9, 3, 67, 67]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_affinegrid_20_real_sizes(backend, case):
    backend.check(case)
