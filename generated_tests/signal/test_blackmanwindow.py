"""BlackmanWindow: https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html

Generated from specs/signal/BlackmanWindow.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

BLACKMANWINDOW_17 = Operator(
    "BlackmanWindow",
    17,
    family="signal",
    opsets=(17, 29),
    accuracy="transcendental",
    inputs={"size": "T1"},
    outputs={"output": "T2"},
    reference="cosine_windows.blackman",
    types=["T1", "T2"],
    attributes={"output_datatype": "int", "periodic": "int"},
    defaults={"output_datatype": 1, "periodic": 1},
    dtype_attributes={"output_datatype": "T2"},
)


@pytest.mark.parametrize("case", BLACKMANWINDOW_17.scenario(size=10, output_datatype="auto").cases(
    model("int64", "float32", values=["ordinary"], smoke=True),
    model("int64", "float32", periodic=0, values=["ordinary"]),
    model("int32", "float32", values=["ordinary"]),
    model("int32", "float32", periodic=0, values=["ordinary"]),
    model("int64", "float64", values=["ordinary"]),
    model("int64", "float64", periodic=0, values=["ordinary"]),
    model("int64", "float16", values=["ordinary"]),
    model("int64", "float16", periodic=0, values=["ordinary"]),
    model("int64", "bfloat16", values=["ordinary"]),
    model("int64", "bfloat16", periodic=0, values=["ordinary"]),
    model("int64", "int32", advisory=["ordinary"]),
    model("int64", "int32", periodic=0, advisory=["ordinary"]),
    model("int64", "int64", advisory=["ordinary"]),
    model("int64", "int64", periodic=0, advisory=["ordinary"]),
    model("int64", "uint32", advisory=["ordinary"]),
    model("int64", "uint32", periodic=0, advisory=["ordinary"]),
    model("int64", "uint64", advisory=["ordinary"]),
    model("int64", "uint64", periodic=0, advisory=["ordinary"]),
    model("int64", "int8", advisory=["ordinary"]),
    model("int64", "int8", periodic=0, advisory=["ordinary"]),
    model("int64", "uint8", advisory=["ordinary"]),
    model("int64", "uint8", periodic=0, advisory=["ordinary"]),
    model("int64", "int16", advisory=["ordinary"]),
    model("int64", "int16", periodic=0, advisory=["ordinary"]),
    model("int64", "uint16", advisory=["ordinary"]),
    model("int64", "uint16", periodic=0, advisory=["ordinary"]),
    model("int64", "float32", runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=9, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", runtime=["size"], runs=2, values=["ordinary"]),
    model("int64", "float32", opset=18, values=["ordinary"]),
    model("int64", "float32", opset=19, values=["ordinary"]),
    model("int64", "float32", opset=20, values=["ordinary"]),
    model("int64", "float32", opset=21, values=["ordinary"]),
    model("int64", "float32", opset=22, values=["ordinary"]),
    model("int64", "float32", opset=23, values=["ordinary"]),
    model("int64", "float32", opset=24, values=["ordinary"]),
    model("int64", "float32", opset=25, values=["ordinary"]),
    model("int64", "float32", opset=26, values=["ordinary"]),
    model("int64", "float32", opset=27, values=["ordinary"]),
    model("int64", "float32", opset=28, values=["ordinary"]),
    model("int64", "float32", opset=29, values=["ordinary"]),
    model("int64", "float32", spelling="constant_nodes", values=["ordinary"]),
    model("int64", "float32", spelling="typed_fields", values=["ordinary"]),
    model("int64", "float32", spelling="exporter_names", values=["ordinary"]),
    model("int64", "float32", spelling="colliding_names", values=["ordinary"]),
    model("int64", "float32", spelling="annotated", values=["ordinary"]),
    model("int64", "float32", spelling="subgraph", values=["ordinary"]),
    model("int64", "float32", spelling="listed", values=["ordinary"]),
    model("int64", "float32", spelling="unused_input", values=["ordinary"]),
    model("int64", "float32", spelling="external_data", values=["ordinary"]),
    model("int64", "float32", spelling="function", values=["ordinary"]),
    model("int64", "float32", spelling="nested_functions", values=["ordinary"]),
    model("int64", "float32", runtime=["size"], values=["invalid"], last_element={"size": 0}, broken_rule="size is a positive scalar", output_ranks={"output": 1}),
), ids=str)
def test_blackmanwindow_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BLACKMANWINDOW_17.scenario("sizes", size=10, output_datatype="auto").cases(
    model("int64", "float32", values=["ordinary"]),
    model("int64", "float32", size=2, values=["ordinary"]),
    model("int64", "float32", size=3, values=["ordinary"]),
    model("int64", "float32", size=7, values=["ordinary"]),
    model("int64", "float32", size=400, values=["ordinary"]),
    model("int64", "float32", size=4099, values=["ordinary"]),
    model("int64", "float32", periodic=0, values=["ordinary"]),
    model("int64", "float32", periodic=1, values=["ordinary"]),
    model("int64", "float32", size=1, periodic=0, advisory=["ordinary"]),
    model("int64", "float32", size=2, periodic=1, values=["ordinary"]),
    model("int64", "float32", size=3, periodic=0, values=["ordinary"]),
    model("int64", "float32", size=3, periodic=1, values=["ordinary"]),
    model("int64", "float32", size=7, periodic=0, values=["ordinary"]),
    model("int64", "float32", size=7, periodic=1, values=["ordinary"]),
    model("int64", "float32", size=400, periodic=0, values=["ordinary"]),
    model("int64", "float32", size=400, periodic=1, values=["ordinary"]),
    model("int64", "float32", size=4099, periodic=0, values=["ordinary"]),
    model("int64", "float32", size=4099, periodic=1, values=["ordinary"]),
    model("int64", "float32", runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=2, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=3, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=7, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=400, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=4099, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", periodic=0, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", periodic=1, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=1, periodic=0, runtime=["size"], advisory=["ordinary"]),
    model("int64", "float32", size=2, periodic=1, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=3, periodic=0, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=3, periodic=1, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=7, periodic=0, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=7, periodic=1, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=400, periodic=0, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=400, periodic=1, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=4099, periodic=0, runtime=["size"], values=["ordinary"]),
    model("int64", "float32", size=4099, periodic=1, runtime=["size"], values=["ordinary"]),
), ids=str)
def test_blackmanwindow_17_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BLACKMANWINDOW_17.scenario("default_type", size=10).cases(
    model("int64", "float32", values=["ordinary"]),
    model("int32", "float32", values=["ordinary"]),
    model("int64", "float32", runtime=["size"], values=["ordinary"]),
), ids=str)
def test_blackmanwindow_17_default_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BLACKMANWINDOW_17.scenario("long_and_narrow", output_datatype="auto", size=70001).cases(
    model("int64", "float16", values=["ordinary"]),
    model("int64", "bfloat16", values=["ordinary"]),
    model("int64", "float16", runtime=["size"], values=["ordinary"]),
), ids=str)
def test_blackmanwindow_17_long_and_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", BLACKMANWINDOW_17.scenario("real_sizes", size=70001, output_datatype="auto").cases(
    model("int64", "float32", values=["ordinary"]),
), ids=str)
def test_blackmanwindow_17_real_sizes(backend, case):
    backend.check(case)
