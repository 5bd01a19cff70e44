"""EyeLike: https://onnx.ai/onnx/operators/onnx__EyeLike.html

Generated from specs/creation/EyeLike.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

EYELIKE_9 = Operator(
    "EyeLike",
    9,
    family="creation",
    opsets=(9, 21),
    accuracy="copy",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="creation.eye_like",
    types=["T1", "T2"],
    attributes={"dtype": "int", "k": "int"},
    defaults={"k": 0},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", EYELIKE_9.scenario(input=(5, 19)).cases(
    model("float32", "float32", values=["ordinary", "specials"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary", "specials"]),
    model("float64", "float64", values=["ordinary", "specials"]),
    model("float16", "float16", values=["ordinary", "specials"]),
    model("int32", "int32", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "uint32", values=["ordinary", "specials"]),
    model("uint64", "uint64", values=["ordinary", "specials"]),
    model("int8", "int8", values=["ordinary", "specials"]),
    model("uint8", "uint8", values=["ordinary", "specials"]),
    model("int16", "int16", values=["ordinary", "specials"]),
    model("uint16", "uint16", values=["ordinary", "specials"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", input=(7, 21), symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "float32", input=(7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", input=(3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", "int32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float32", opset=10, values=["ordinary"]),
    model("float32", "float32", opset=11, values=["ordinary"]),
    model("float32", "float32", opset=12, values=["ordinary"]),
    model("float32", "float32", opset=13, values=["ordinary"]),
    model("float32", "float32", opset=14, values=["ordinary"]),
    model("float32", "float32", opset=15, values=["ordinary"]),
    model("float32", "float32", opset=16, values=["ordinary"]),
    model("float32", "float32", opset=17, values=["ordinary"]),
    model("float32", "float32", opset=18, values=["ordinary"]),
    model("float32", "float32", opset=19, values=["ordinary"]),
    model("float32", "float32", opset=20, values=["ordinary"]),
    model("float32", "float32", opset=21, values=["ordinary"]),
    model("float16", "float16", constant=["input"], values=["ordinary"]),
    model("float32", "float32", constant=["input"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("int32", "int32", constant=["input"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", constant=["input"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", constant=["input"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", input=(5,), values=["invalid"], broken_rule="the input has rank 2", output_ranks={"output": 2}),
), ids=str)
def test_eyelike_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EYELIKE_9.scenario("converted", input=(5, 19), dtype="auto", k=1).cases(
    model("float32", "float64", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("int32", "float32", values=["ordinary"]),
    model("int64", "float32", values=["ordinary"]),
    model("uint32", "float32", values=["ordinary"]),
    model("uint64", "float32", values=["ordinary"]),
    model("int8", "float32", values=["ordinary"]),
    model("uint8", "float32", values=["ordinary"]),
    model("int16", "float32", values=["ordinary"]),
    model("uint16", "float32", values=["ordinary"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", values=["ordinary"]),
    model("float32", "uint32", values=["ordinary"]),
    model("float32", "uint64", values=["ordinary"]),
    model("float32", "int8", values=["ordinary"]),
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float32", "bool", values=["ordinary"]),
), ids=str)
def test_eyelike_9_converted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EYELIKE_9.scenario("same_type_named", input=(5, 19), dtype="auto").cases(
    model("int32", "int32", values=["ordinary"]),
), ids=str)
def test_eyelike_9_same_type_named(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EYELIKE_9.scenario("diagonals", input=(3, 5)).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", k=0, values=["ordinary"]),
    model("float32", "float32", k=1, values=["ordinary"]),
    model("float32", "float32", k=-1, values=["ordinary"]),
    model("float32", "float32", k=4, values=["ordinary"]),
    model("float32", "float32", k=5, values=["ordinary"]),
    model("float32", "float32", k=-2, values=["ordinary"]),
    model("float32", "float32", k=-3, values=["ordinary"]),
    model("float32", "float32", k=4294967297, values=["ordinary"]),
    model("float32", "float32", k="max", values=["ordinary"]),
    model("float32", "float32", k="min", values=["ordinary"]),
), ids=str)
def test_eyelike_9_diagonals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EYELIKE_9.scenario("shapes", input=(5, 19)).cases(
    model("float32", "float32", input=(1, 1), values=["ordinary"]),
    model("float32", "float32", input=(4, 4), values=["ordinary"]),
    model("float32", "float32", input=(7, 3), k=1, values=["ordinary"]),
    model("float32", "float32", input=(7, 3), k=-5, values=["ordinary"]),
    model("float32", "float32", input=(1, 5), k=2, values=["ordinary"]),
    model("float32", "float32", input=(5, 1), k=-2, values=["ordinary"]),
    model("float32", "float32", input=(37, 35), k=-1, values=["ordinary"]),
    model("float32", "float32", input=(0, 3), values=["ordinary"]),
    model("float32", "float32", input=(3, 0), k=1, values=["ordinary"]),
), ids=str)
def test_eyelike_9_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EYELIKE_9.scenario("real_sizes", input=(259, 1031)).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_eyelike_9_real_sizes(backend, case):
    backend.check(case)


EYELIKE_22 = Operator(
    "EyeLike",
    22,
    family="creation",
    opsets=(22, 29),
    accuracy="copy",
    inputs={"input": "T1"},
    outputs={"output": "T2"},
    reference="creation.eye_like",
    types=["T1", "T2"],
    attributes={"dtype": "int", "k": "int"},
    defaults={"k": 0},
    dtype_attributes={"dtype": "T2"},
)


@pytest.mark.parametrize("case", EYELIKE_22.scenario(input=(5, 19)).cases(
    model("float32", "float32", values=["ordinary", "specials"], smoke=True),
    model("float64", "float64", values=["ordinary", "specials"]),
    model("float16", "float16", values=["ordinary", "specials"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials"]),
    model("int32", "int32", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "uint32", values=["ordinary", "specials"]),
    model("uint64", "uint64", values=["ordinary", "specials"]),
    model("int8", "int8", values=["ordinary", "specials"]),
    model("uint8", "uint8", values=["ordinary", "specials"]),
    model("int16", "int16", values=["ordinary", "specials"]),
    model("uint16", "uint16", values=["ordinary", "specials"]),
    model("bool", "bool", values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float32", input=(7, 21), symbolic="all", values=["ordinary"]),
    model("float32", "float32", input=(3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "float32", input=(7, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", input=(3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["input"], values=["ordinary", "specials"]),
    model("int32", "int32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float32", opset=23, values=["ordinary"]),
    model("float32", "float32", opset=24, values=["ordinary"]),
    model("float32", "float32", opset=25, values=["ordinary"]),
    model("float32", "float32", opset=26, values=["ordinary"]),
    model("float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", opset=29, values=["ordinary"]),
), ids=str)
def test_eyelike_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EYELIKE_22.scenario("converted", input=(5, 19), dtype="auto", k=1).cases(
    model("float32", "float64", values=["ordinary"]),
    model("float64", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("int32", "float32", values=["ordinary"]),
    model("int64", "float32", values=["ordinary"]),
    model("uint32", "float32", values=["ordinary"]),
    model("uint64", "float32", values=["ordinary"]),
    model("int8", "float32", values=["ordinary"]),
    model("uint8", "float32", values=["ordinary"]),
    model("int16", "float32", values=["ordinary"]),
    model("uint16", "float32", values=["ordinary"]),
    model("bool", "float32", values=["ordinary"]),
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float16", values=["ordinary"]),
    model("float32", "bfloat16", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", values=["ordinary"]),
    model("float32", "uint32", values=["ordinary"]),
    model("float32", "uint64", values=["ordinary"]),
    model("float32", "int8", values=["ordinary"]),
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float32", "bool", values=["ordinary"]),
), ids=str)
def test_eyelike_22_converted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EYELIKE_22.scenario("same_type_named", input=(5, 19), dtype="auto").cases(
    model("int32", "int32", values=["ordinary"]),
), ids=str)
def test_eyelike_22_same_type_named(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EYELIKE_22.scenario("diagonals", input=(3, 5)).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", k=0, values=["ordinary"]),
    model("float32", "float32", k=1, values=["ordinary"]),
    model("float32", "float32", k=-1, values=["ordinary"]),
    model("float32", "float32", k=4, values=["ordinary"]),
    model("float32", "float32", k=5, values=["ordinary"]),
    model("float32", "float32", k=-2, values=["ordinary"]),
    model("float32", "float32", k=-3, values=["ordinary"]),
    model("float32", "float32", k=4294967297, values=["ordinary"]),
    model("float32", "float32", k="max", values=["ordinary"]),
    model("float32", "float32", k="min", values=["ordinary"]),
), ids=str)
def test_eyelike_22_diagonals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", EYELIKE_22.scenario("shapes", input=(5, 19)).cases(
    model("float32", "float32", input=(1, 1), values=["ordinary"]),
    model("float32", "float32", input=(4, 4), values=["ordinary"]),
    model("float32", "float32", input=(7, 3), k=1, values=["ordinary"]),
    model("float32", "float32", input=(7, 3), k=-5, values=["ordinary"]),
    model("float32", "float32", input=(1, 5), k=2, values=["ordinary"]),
    model("float32", "float32", input=(5, 1), k=-2, values=["ordinary"]),
    model("float32", "float32", input=(37, 35), k=-1, values=["ordinary"]),
    model("float32", "float32", input=(0, 3), values=["ordinary"]),
    model("float32", "float32", input=(3, 0), k=1, values=["ordinary"]),
), ids=str)
def test_eyelike_22_shapes(backend, case):
    backend.check(case)
