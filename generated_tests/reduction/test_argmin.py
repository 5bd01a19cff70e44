"""ArgMin: https://onnx.ai/onnx/operators/onnx__ArgMin.html

Generated from specs/reduction/ArgMin.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

ARGMIN_1 = Operator(
    "ArgMin",
    1,
    family="reduction",
    opsets=(7, 10),
    accuracy="exact",
    inputs={"data": "T"},
    outputs={"reduced": "int64"},
    reference="arg_reduction.arg_min",
    types=["T"],
    attributes={"axis": "int", "keepdims": "int"},
    defaults={"axis": 0, "keepdims": 1},
)


@pytest.mark.parametrize("case", ARGMIN_1.scenario(data=tensor((23, 29), range=(-100, 100))).cases(
    model("float32", values=["ordinary", "extremes.defined", "neighbours.defined", "infinities.defined"], advisory=["extremes", "neighbours", "infinities", "sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "extremes.defined", "neighbours.defined", "infinities.defined"], advisory=["extremes", "neighbours", "infinities", "sparse_nan"]),
    model("float16", values=["ordinary", "extremes.defined", "neighbours.defined", "infinities.defined"], advisory=["extremes", "neighbours", "infinities", "sparse_nan"]),
    model("int32", values=["ordinary.defined", "extremes.defined", "neighbours"], advisory=["ordinary", "extremes"]),
    model("int64", values=["ordinary.defined", "extremes.defined", "neighbours"], advisory=["ordinary", "extremes"]),
    model("uint32", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("int8", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("int16", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("uint16", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary.defined"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_argmin_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_1.scenario("axes", data=tensor((3, 4, 1, 5), range=(-100, 100))).cases(
    model("float32", axis=0, keepdims=0, values=["ordinary"]),
    model("float32", axis=1, keepdims=1, values=["ordinary"]),
    model("float32", axis=2, keepdims=0, values=["ordinary"]),
    model("float32", axis=3, keepdims=0, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
), ids=str)
def test_argmin_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_1.scenario("to_a_scalar", data=tensor((19,), range=(-100, 100)), keepdims=0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_argmin_1_to_a_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_1.scenario("long", data=tensor((5, 4099), range=(-100, 100)), axis=1).cases(
    model("float32", values=["ordinary", "wide"]),
    model("float16", values=["ordinary.defined", "wide"], advisory=["ordinary"]),
    model("int8", values=["ordinary.defined", "wide.defined"], advisory=["ordinary", "wide"]),
), ids=str)
def test_argmin_1_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_1.scenario("any_of_several", data=tensor((5, 37), range=(-100, 100)), axis=1, checker="choices.any_extreme").cases(
    model("float32", values=["ties", "extremes"]),
    model("float16", values=["ties", "extremes"]),
    model("int32", values=["ties", "extremes"]),
    model("int8", values=["ties", "extremes"]),
), ids=str)
def test_argmin_1_any_of_several(backend, case):
    backend.check(case)


ARGMIN_11 = Operator(
    "ArgMin",
    11,
    family="reduction",
    opsets=(11, 11),
    accuracy="exact",
    inputs={"data": "T"},
    outputs={"reduced": "int64"},
    reference="arg_reduction.arg_min_11",
    types=["T"],
    attributes={"axis": "int", "keepdims": "int"},
    defaults={"axis": 0, "keepdims": 1},
)


@pytest.mark.parametrize("case", ARGMIN_11.scenario(data=tensor((23, 29), range=(-100, 100))).cases(
    model("float32", values=["ordinary", "extremes.defined", "neighbours.defined", "infinities.defined"], advisory=["extremes", "neighbours", "infinities", "sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "extremes.defined", "neighbours.defined", "infinities.defined"], advisory=["extremes", "neighbours", "infinities", "sparse_nan"]),
    model("float16", values=["ordinary", "extremes.defined", "neighbours.defined", "infinities.defined"], advisory=["extremes", "neighbours", "infinities", "sparse_nan"]),
    model("int32", values=["ordinary.defined", "extremes.defined", "neighbours"], advisory=["ordinary", "extremes"]),
    model("int64", values=["ordinary.defined", "extremes.defined", "neighbours"], advisory=["ordinary", "extremes"]),
    model("uint32", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("int8", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("int16", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("uint16", values=["ordinary.defined", "extremes.defined", "neighbours.defined"], advisory=["ordinary", "extremes", "neighbours"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary.defined"]),
    model("float32", data=(23, 0), symbolic="all", values=["invalid"], broken_rule="the input tensor must not be empty", output_ranks={"reduced": 2}),
), ids=str)
def test_argmin_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_11.scenario("axes", data=tensor((3, 4, 1, 5), range=(-100, 100))).cases(
    model("float32", axis=0, keepdims=0, values=["ordinary"]),
    model("float32", axis=1, keepdims=1, values=["ordinary"]),
    model("float32", axis=2, keepdims=0, values=["ordinary"]),
    model("float32", axis=3, keepdims=0, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
), ids=str)
def test_argmin_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_11.scenario("negative_axes", data=tensor((3, 4, 5), range=(-100, 100))).cases(
    model("float32", axis=-1, keepdims=0, values=["ordinary"]),
    model("float32", axis=-2, values=["ordinary"]),
    model("float32", axis=-3, keepdims=1, values=["ordinary"]),
), ids=str)
def test_argmin_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_11.scenario("to_a_scalar", data=tensor((19,), range=(-100, 100)), keepdims=0).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_argmin_11_to_a_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_11.scenario("long", data=tensor((5, 4099), range=(-100, 100)), axis=1).cases(
    model("float32", values=["ordinary", "wide"]),
    model("float16", values=["ordinary.defined", "wide"], advisory=["ordinary"]),
    model("int8", values=["ordinary.defined", "wide.defined"], advisory=["ordinary", "wide"]),
), ids=str)
def test_argmin_11_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_11.scenario("any_of_several", data=tensor((5, 37), range=(-100, 100)), axis=1, checker="choices.any_extreme").cases(
    model("float32", values=["ties", "extremes"]),
    model("float16", values=["ties", "extremes"]),
    model("int32", values=["ties", "extremes"]),
    model("int8", values=["ties", "extremes"]),
), ids=str)
def test_argmin_11_any_of_several(backend, case):
    backend.check(case)


ARGMIN_12 = Operator(
    "ArgMin",
    12,
    family="reduction",
    opsets=(12, 12),
    accuracy="exact",
    inputs={"data": "T"},
    outputs={"reduced": "int64"},
    reference="arg_reduction.arg_min",
    types=["T"],
    attributes={"axis": "int", "keepdims": "int", "select_last_index": "int"},
    defaults={"axis": 0, "keepdims": 1, "select_last_index": 0},
)


@pytest.mark.parametrize("case", ARGMIN_12.scenario(data=tensor((23, 29), range=(-100, 100))).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"], smoke=True),
    model("float64", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("int32", values=["ordinary", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "extremes", "neighbours"]),
    model("int8", values=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "extremes", "neighbours"]),
    model("int16", values=["ordinary", "extremes", "neighbours"]),
    model("uint16", values=["ordinary", "extremes", "neighbours"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
), ids=str)
def test_argmin_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_12.scenario("axes", data=tensor((3, 4, 1, 5), range=(-100, 100))).cases(
    model("float32", axis=0, keepdims=0, values=["ordinary"]),
    model("float32", axis=1, keepdims=1, values=["ordinary"]),
    model("float32", axis=2, keepdims=0, values=["ordinary"]),
    model("float32", axis=3, keepdims=0, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
), ids=str)
def test_argmin_12_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_12.scenario("negative_axes", data=tensor((3, 4, 5), range=(-100, 100))).cases(
    model("float32", axis=-1, keepdims=0, values=["ordinary"]),
    model("float32", axis=-2, values=["ordinary"]),
    model("float32", axis=-3, keepdims=1, values=["ordinary"]),
), ids=str)
def test_argmin_12_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_12.scenario("last_index", data=tensor((5, 37), range=(-100, 100)), axis=1, select_last_index=1).cases(
    model("float32", values=["ties", "extremes"]),
    model("float16", values=["ties", "extremes"]),
    model("int32", values=["ties", "extremes"]),
    model("int64", values=["ties", "extremes"]),
    model("int8", values=["ties", "extremes"]),
    model("uint8", values=["ties", "extremes"]),
), ids=str)
def test_argmin_12_last_index(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_12.scenario("ties", data=tensor((7, 6, 9), range=(-100, 100))).cases(
    model("int32", select_last_index=0, axis=2, keepdims=0, values=["ties"]),
    model("int32", select_last_index=1, keepdims=0, values=["ties"]),
    model("int32", select_last_index=1, axis=-2, keepdims=1, values=["ties"]),
    model("int32", select_last_index=1, axis=-1, keepdims=0, values=["ties"]),
), ids=str)
def test_argmin_12_ties(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_12.scenario("to_a_scalar", data=tensor((19,), range=(-100, 100)), keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float32", select_last_index=1, values=["ordinary"]),
), ids=str)
def test_argmin_12_to_a_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_12.scenario("long", data=tensor((5, 4099), range=(-100, 100)), axis=1).cases(
    model("float32", values=["ordinary", "wide"]),
    model("float16", values=["ordinary", "wide"]),
    model("int8", values=["ordinary", "wide"]),
), ids=str)
def test_argmin_12_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_12.scenario("only_the_identity", data=[["inf", "inf", "inf"], ["inf", "max", "inf"], [2, 2, 2]], axis=1, runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", select_last_index=1, values=["ordinary"]),
), ids=str)
def test_argmin_12_only_the_identity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_12.scenario("only_the_integer_identity", data=[["max", "max", "max"], [2, 2, 2]], axis=1, runtime=["data"]).cases(
    model("int32", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_argmin_12_only_the_integer_identity(backend, case):
    backend.check(case)


ARGMIN_13 = Operator(
    "ArgMin",
    13,
    family="reduction",
    opsets=(13, 29),
    accuracy="exact",
    inputs={"data": "T"},
    outputs={"reduced": "int64"},
    reference="arg_reduction.arg_min",
    types=["T"],
    attributes={"axis": "int", "keepdims": "int", "select_last_index": "int"},
    defaults={"axis": 0, "keepdims": 1, "select_last_index": 0},
)


@pytest.mark.parametrize("case", ARGMIN_13.scenario(data=tensor((23, 29), range=(-100, 100))).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "extremes"]),
    model("float64", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("bfloat16", values=["ordinary", "extremes", "neighbours", "infinities"], advisory=["sparse_nan"]),
    model("int32", values=["ordinary", "extremes", "neighbours"]),
    model("int64", values=["ordinary", "extremes", "neighbours"]),
    model("uint32", values=["ordinary", "extremes", "neighbours"]),
    model("uint64", values=["ordinary", "extremes", "neighbours"]),
    model("int8", values=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "extremes", "neighbours"]),
    model("int16", values=["ordinary", "extremes", "neighbours"]),
    model("uint16", values=["ordinary", "extremes", "neighbours"]),
    model("float32", data=(1031,), values=["ordinary"]),
    model("float32", data=(2, 3, 4), values=["ordinary"]),
    model("float32", data=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", data=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", data=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", data=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", data=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["data"], values=["ordinary"]),
    model("float32", data=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", data=(67, 1031), values=["ordinary"]),
    model("float32", constant=["data"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["data"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["data"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["data"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["data"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["data"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", axis=2, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"reduced": 2}),
    model("float32", data=(0, 29), symbolic="all", values=["invalid"], broken_rule="the axis has an element to point at", output_ranks={"reduced": 2}),
), ids=str)
def test_argmin_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_13.scenario("axes", data=tensor((3, 4, 1, 5), range=(-100, 100))).cases(
    model("float32", axis=0, keepdims=0, values=["ordinary"]),
    model("float32", axis=1, keepdims=1, values=["ordinary"]),
    model("float32", axis=2, keepdims=0, values=["ordinary"]),
    model("float32", axis=3, keepdims=0, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
), ids=str)
def test_argmin_13_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_13.scenario("negative_axes", data=tensor((3, 4, 5), range=(-100, 100))).cases(
    model("float32", axis=-1, keepdims=0, values=["ordinary"]),
    model("float32", axis=-2, values=["ordinary"]),
    model("float32", axis=-3, keepdims=1, values=["ordinary"]),
), ids=str)
def test_argmin_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_13.scenario("last_index", data=tensor((5, 37), range=(-100, 100)), axis=1, select_last_index=1).cases(
    model("float32", values=["ties", "extremes"]),
    model("float16", values=["ties", "extremes"]),
    model("int32", values=["ties", "extremes"]),
    model("int64", values=["ties", "extremes"]),
    model("int8", values=["ties", "extremes"]),
    model("uint8", values=["ties", "extremes"]),
), ids=str)
def test_argmin_13_last_index(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_13.scenario("ties", data=tensor((7, 6, 9), range=(-100, 100))).cases(
    model("int32", select_last_index=0, axis=2, keepdims=0, values=["ties"]),
    model("int32", select_last_index=1, keepdims=0, values=["ties"]),
    model("int32", select_last_index=1, axis=-2, keepdims=1, values=["ties"]),
    model("int32", select_last_index=1, axis=-1, keepdims=0, values=["ties"]),
), ids=str)
def test_argmin_13_ties(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_13.scenario("to_a_scalar", data=tensor((19,), range=(-100, 100)), keepdims=0).cases(
    model("float32", values=["ordinary"]),
    model("float32", select_last_index=1, values=["ordinary"]),
), ids=str)
def test_argmin_13_to_a_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_13.scenario("long", data=tensor((5, 4099), range=(-100, 100)), axis=1).cases(
    model("float32", values=["ordinary", "wide"]),
    model("float16", values=["ordinary", "wide"]),
    model("int8", values=["ordinary", "wide"]),
), ids=str)
def test_argmin_13_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_13.scenario("only_the_identity", data=[["inf", "inf", "inf"], ["inf", "max", "inf"], [2, 2, 2]], axis=1, runtime=["data"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", select_last_index=1, values=["ordinary"]),
), ids=str)
def test_argmin_13_only_the_identity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_13.scenario("only_the_integer_identity", data=[["max", "max", "max"], [2, 2, 2]], axis=1, runtime=["data"]).cases(
    model("int32", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_argmin_13_only_the_integer_identity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ARGMIN_13.scenario("real_sizes", data=tensor((23, 29), range=(-100, 100))).cases(
    model("float32", data=(9, 131101), axis=1, values=["ordinary"]),
    model("float32", data=(67, 1031), axis=1, values=["ordinary"]),
    model("float32", data=(9, 67, 11, 13), axis=1, values=["ordinary"]),
), ids=str)
def test_argmin_13_real_sizes(backend, case):
    backend.check(case)
