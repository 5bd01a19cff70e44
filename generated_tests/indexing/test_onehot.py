"""OneHot: https://onnx.ai/onnx/operators/onnx__OneHot.html

Generated from specs/indexing/OneHot.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

ONEHOT_9 = Operator(
    "OneHot",
    9,
    family="indexing",
    opsets=(9, 10),
    accuracy="copy",
    inputs={"indices": "T1", "depth": "T2", "values": "T3"},
    outputs={"output": "T3"},
    reference="indexing.one_hot_9",
    types=["T1", "T2", "T3"],
    attributes={"axis": "int"},
    defaults={"axis": -1},
)


@pytest.mark.parametrize("case", ONEHOT_9.scenario(indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"], smoke=True),
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "float64", values=["ordinary"]),
    model("int64", "int64", "float16", values=["ordinary"]),
    model("int64", "int64", "int32", values=["ordinary"]),
    model("int64", "int64", "uint32", values=["ordinary"]),
    model("int64", "int64", "uint64", values=["ordinary"]),
    model("int64", "int64", "int8", values=["ordinary"]),
    model("int64", "int64", "uint8", values=["ordinary"]),
    model("int64", "int64", "int16", values=["ordinary"]),
    model("int64", "int64", "uint16", values=["ordinary"]),
    model("int64", "int64", "bool", values=["ordinary"]),
    model("int64", "int64", "complex64", values=["ordinary"]),
    model("int64", "int64", "complex128", values=["ordinary"]),
    model("int64", "int64", "string", values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=4, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", values_=[0, 0], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", symbolic="all", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(6, 21), symbolic="all", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 17), symbolic="all", values=["ordinary"]),
    model("int64", "int64", "int64", symbolic="batch", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(6, 19), symbolic="batch", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 19), symbolic="batch", values=["ordinary"]),
    model("int64", "int64", "int64", constant=["indices"], values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=4, runtime=["depth"], values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["values"], values=["ordinary"]),
    model("int64", "int64", "int64", values_=[0, 0], runtime=["values"], values=["ordinary"]),
    model("int64", "int64", "int64", opset=10, values=["ordinary"]),
), ids=str)
def test_onehot_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("index_types", indices=[[0, 4, 2], [5, 1, 127]], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "int64", "int64", values=["ordinary"]),
    model("float64", "int64", "int64", values=["ordinary"]),
    model("float16", "int64", "int64", values=["ordinary"]),
    model("int32", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", values=["ordinary"]),
    model("uint32", "int64", "int64", values=["ordinary"]),
    model("uint64", "int64", "int64", values=["ordinary"]),
    model("int8", "int64", "int64", values=["ordinary"]),
    model("uint8", "int64", "int64", values=["ordinary"]),
    model("int16", "int64", "int64", values=["ordinary"]),
    model("uint16", "int64", "int64", values=["ordinary"]),
    model("float32", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_9_index_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("depth_types", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "float32", "float32", values=["ordinary"]),
    model("int64", "float64", "float32", values=["ordinary"]),
    model("int64", "float16", "float32", values=["ordinary"]),
    model("int64", "int32", "float32", values=["ordinary"]),
    model("int64", "uint32", "float32", values=["ordinary"]),
    model("int64", "uint64", "float32", values=["ordinary"]),
    model("int64", "int8", "float32", values=["ordinary"]),
    model("int64", "uint8", "float32", values=["ordinary"]),
    model("int64", "int16", "float32", values=["ordinary"]),
    model("int64", "uint16", "float32", values=["ordinary"]),
    model("int64", "int64", "float32", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_9_depth_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("all_float", indices=[[0, 4, 2], [5, 1, 127]], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_9_all_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("fractions", indices=[0.5, 3.75, 2, 4.5], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "float32", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float32", depth=5.75, advisory=["ordinary"]),
    model("float32", "float32", "float32", runtime=["depth", "values"], advisory=["ordinary"]),
    model("float32", "float32", "float32", depth=5.75, runtime=["depth", "values"], advisory=["ordinary"]),
), ids=str)
def test_onehot_9_fractions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("negative_indices", indices=[[-1, -5, -3], [-6, -10, -128]], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "int64", "float32", advisory=["ordinary"]),
    model("int32", "int64", "float32", advisory=["ordinary"]),
    model("int64", "int64", "int64", advisory=["ordinary"]),
    model("int8", "int64", "float32", advisory=["ordinary"]),
    model("float32", "int64", "int64", advisory=["ordinary"]),
    model("float32", "int64", "float32", runtime=["depth", "values"], advisory=["ordinary"]),
), ids=str)
def test_onehot_9_negative_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("axes", indices=tensor((2, 3, 4), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", axis=0, values=["ordinary"]),
    model("int64", "int64", "int64", axis=1, values=["ordinary"]),
    model("int64", "int64", "int64", axis=3, values=["ordinary"]),
    model("int64", "int64", "int64", axis=-1, values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_9_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("depths", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", depth=[5], values=["ordinary"]),
    model("int64", "int64", "int64", depth=1, values=["ordinary"]),
    model("int64", "int64", "int64", depth=1031, values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=[5], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=1, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=1031, runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_9_depths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("values", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[-2.5, 7.25]).cases(
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1, 0], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["-inf", -0.0], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["nan", "inf"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1e+30, 0.1], values=["ordinary"]),
    model("int64", "int64", "float32", runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1, 0], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["-inf", -0.0], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["nan", "inf"], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1e+30, 0.1], runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_9_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("extreme_values", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=["max", "min"], runtime=["values"]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", values_=["max", "max"], values=["ordinary"]),
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "float64", values=["ordinary"]),
    model("int64", "int64", "float16", values=["ordinary"]),
    model("int64", "int64", "int32", values=["ordinary"]),
    model("int64", "int64", "uint32", values=["ordinary"]),
    model("int64", "int64", "uint64", values=["ordinary"]),
    model("int64", "int64", "int8", values=["ordinary"]),
    model("int64", "int64", "uint8", values=["ordinary"]),
    model("int64", "int64", "int16", values=["ordinary"]),
    model("int64", "int64", "uint16", values=["ordinary"]),
    model("int64", "int64", "complex64", values=["ordinary"]),
    model("int64", "int64", "complex128", values=["ordinary"]),
    model("int64", "int64", "string", values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth"], values=["ordinary"]),
), ids=str)
def test_onehot_9_extreme_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("extreme_constant_values", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=["max", "min"]).cases(
    model("int64", "int64", "float64", values=["ordinary"]),
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "float64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_9_extreme_constant_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("shapes", indices=tensor((4, 19), range=(0, 4)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", indices=(1,), values=["ordinary"]),
    model("int64", "int64", "int64", indices=(1031,), axis=0, values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 1, 3, 2, 2), axis=2, values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 0), values=["ordinary"]),
    model("int64", "int64", "int64", indices=(1,), runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", indices=(1031,), axis=0, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 1, 3, 2, 2), axis=2, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 0), runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_9_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_9.scenario("drawn_values", indices=tensor((2, 3), range=(0, 6), values=["ordinary"]), depth=5, values_=(2,), axis=1).cases(
    model("int64", "int64", "complex64", values=["ordinary", "specials"]),
    model("int64", "int64", "string", values=["ordinary", "specials"]),
    model("int64", "int64", "complex64", runtime=["depth"], values=["ordinary"]),
), ids=str)
def test_onehot_9_drawn_values(backend, case):
    backend.check(case)


ONEHOT_11 = Operator(
    "OneHot",
    11,
    family="indexing",
    opsets=(11, 27),
    accuracy="copy",
    inputs={"indices": "T1", "depth": "T2", "values": "T3"},
    outputs={"output": "T3"},
    reference="indexing.one_hot",
    types=["T1", "T2", "T3"],
    attributes={"axis": "int"},
    defaults={"axis": -1},
)


@pytest.mark.parametrize("case", ONEHOT_11.scenario(indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"], smoke=True),
    model("int64", "int64", "int64", runs=2, values=["ordinary"]),
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "float64", values=["ordinary"]),
    model("int64", "int64", "float16", values=["ordinary"]),
    model("int64", "int64", "int32", values=["ordinary"]),
    model("int64", "int64", "uint32", values=["ordinary"]),
    model("int64", "int64", "uint64", values=["ordinary"]),
    model("int64", "int64", "int8", values=["ordinary"]),
    model("int64", "int64", "uint8", values=["ordinary"]),
    model("int64", "int64", "int16", values=["ordinary"]),
    model("int64", "int64", "uint16", values=["ordinary"]),
    model("int64", "int64", "bool", values=["ordinary"]),
    model("int64", "int64", "complex64", values=["ordinary"]),
    model("int64", "int64", "complex128", values=["ordinary"]),
    model("int64", "int64", "string", values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=4, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", values_=[0, 0], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", symbolic="all", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(6, 21), symbolic="all", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 17), symbolic="all", values=["ordinary"]),
    model("int64", "int64", "int64", symbolic="batch", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(6, 19), symbolic="batch", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 19), symbolic="batch", values=["ordinary"]),
    model("int64", "int64", "int64", constant=["indices"], runs=2, values=["ordinary"]),
    model("int64", "int64", "int64", constant=["indices"], values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=4, runtime=["depth"], values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["values"], values=["ordinary"]),
    model("int64", "int64", "int64", values_=[0, 0], runtime=["values"], values=["ordinary"]),
    model("int64", "int64", "int64", opset=12, values=["ordinary"]),
    model("int64", "int64", "int64", opset=13, values=["ordinary"]),
    model("int64", "int64", "int64", opset=14, values=["ordinary"]),
    model("int64", "int64", "int64", opset=15, values=["ordinary"]),
    model("int64", "int64", "int64", opset=16, values=["ordinary"]),
    model("int64", "int64", "int64", opset=17, values=["ordinary"]),
    model("int64", "int64", "int64", opset=18, values=["ordinary"]),
    model("int64", "int64", "int64", opset=19, values=["ordinary"]),
    model("int64", "int64", "int64", opset=20, values=["ordinary"]),
    model("int64", "int64", "int64", opset=21, values=["ordinary"]),
    model("int64", "int64", "int64", opset=22, values=["ordinary"]),
    model("int64", "int64", "int64", opset=23, values=["ordinary"]),
    model("int64", "int64", "int64", opset=24, values=["ordinary"]),
    model("int64", "int64", "int64", opset=25, values=["ordinary"]),
    model("int64", "int64", "int64", opset=26, values=["ordinary"]),
    model("int64", "int64", "int64", opset=27, values=["ordinary"]),
    model("int64", "int64", "float16", constant=["indices"], values=["ordinary"]),
    model("int64", "int64", "int64", spelling="constant_nodes", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="typed_fields", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="exporter_names", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="colliding_names", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="annotated", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="subgraph", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="listed", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="unused_input", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="input_as_output", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="external_data", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="overridden", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="function", values=["ordinary"]),
    model("int64", "int64", "int64", spelling="nested_functions", values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth"], values=["invalid"], last_element={"depth": 0}, broken_rule="there is at least one class", output_ranks={"output": 3}),
    model("int64", "int64", "int64", depth=[5, 5], runtime=["depth"], values=["invalid"], broken_rule="there is one depth, and two values", output_ranks={"output": 3}),
    model("int64", "int64", "int64", axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
), ids=str)
def test_onehot_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("index_types", indices=[[0, 4, 2], [5, 1, 127]], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "int64", "int64", values=["ordinary"]),
    model("float64", "int64", "int64", values=["ordinary"]),
    model("float16", "int64", "int64", values=["ordinary"]),
    model("int32", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", values=["ordinary"]),
    model("uint32", "int64", "int64", values=["ordinary"]),
    model("uint64", "int64", "int64", values=["ordinary"]),
    model("int8", "int64", "int64", values=["ordinary"]),
    model("uint8", "int64", "int64", values=["ordinary"]),
    model("int16", "int64", "int64", values=["ordinary"]),
    model("uint16", "int64", "int64", values=["ordinary"]),
    model("float32", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_index_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("depth_types", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "float32", "float32", values=["ordinary"]),
    model("int64", "float64", "float32", values=["ordinary"]),
    model("int64", "float16", "float32", values=["ordinary"]),
    model("int64", "int32", "float32", values=["ordinary"]),
    model("int64", "uint32", "float32", values=["ordinary"]),
    model("int64", "uint64", "float32", values=["ordinary"]),
    model("int64", "int8", "float32", values=["ordinary"]),
    model("int64", "uint8", "float32", values=["ordinary"]),
    model("int64", "int16", "float32", values=["ordinary"]),
    model("int64", "uint16", "float32", values=["ordinary"]),
    model("int64", "int64", "float32", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_depth_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("all_float", indices=[[0, 4, 2], [5, 1, 127]], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_all_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("fractions", indices=[0.5, 3.75, 2, 4.5], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "float32", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float32", depth=5.75, advisory=["ordinary"]),
    model("float32", "float32", "float32", runtime=["depth", "values"], advisory=["ordinary"]),
    model("float32", "float32", "float32", depth=5.75, runtime=["depth", "values"], advisory=["ordinary"]),
), ids=str)
def test_onehot_11_fractions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("negative_indices", indices=[[-1, -5, -3], [-6, -10, -128]], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "int64", "float32", values=["ordinary"]),
    model("int32", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int8", "int64", "float32", values=["ordinary"]),
    model("float32", "int64", "int64", values=["ordinary"]),
    model("float32", "int64", "float32", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_negative_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("large_indices", indices=[257, 65538, 4294967299, 1, "max", "min"], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("uint64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_large_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("depth_past_the_index_type", indices=[0, 127, 44, -1, -128], depth=300, values_=[0, 1], runtime=["indices"]).cases(
    model("int8", "int64", "int64", values=["ordinary"]),
    model("int8", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_depth_past_the_index_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("axes", indices=tensor((2, 3, 4), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", axis=0, values=["ordinary"]),
    model("int64", "int64", "int64", axis=1, values=["ordinary"]),
    model("int64", "int64", "int64", axis=3, values=["ordinary"]),
    model("int64", "int64", "int64", axis=-1, values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("negative_axes", indices=tensor((2, 3, 4), range=(-6, 5)), depth=5, values_=[0, 1], axis=-2).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", axis=-4, values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("depths", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", depth=[5], values=["ordinary"]),
    model("int64", "int64", "int64", depth=1, values=["ordinary"]),
    model("int64", "int64", "int64", depth=1031, values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=[5], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=1, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=1031, runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_depths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("values", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[-2.5, 7.25]).cases(
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1, 0], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["-inf", -0.0], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["nan", "inf"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1e+30, 0.1], values=["ordinary"]),
    model("int64", "int64", "float32", runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1, 0], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["-inf", -0.0], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["nan", "inf"], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1e+30, 0.1], runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("extreme_values", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=["max", "min"], runtime=["values"]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", values_=["max", "max"], values=["ordinary"]),
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "float64", values=["ordinary"]),
    model("int64", "int64", "float16", values=["ordinary"]),
    model("int64", "int64", "int32", values=["ordinary"]),
    model("int64", "int64", "uint32", values=["ordinary"]),
    model("int64", "int64", "uint64", values=["ordinary"]),
    model("int64", "int64", "int8", values=["ordinary"]),
    model("int64", "int64", "uint8", values=["ordinary"]),
    model("int64", "int64", "int16", values=["ordinary"]),
    model("int64", "int64", "uint16", values=["ordinary"]),
    model("int64", "int64", "complex64", values=["ordinary"]),
    model("int64", "int64", "complex128", values=["ordinary"]),
    model("int64", "int64", "string", values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth"], values=["ordinary"]),
), ids=str)
def test_onehot_11_extreme_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("extreme_constant_values", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=["max", "min"]).cases(
    model("int64", "int64", "float64", values=["ordinary"]),
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "float64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_extreme_constant_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("shapes", indices=tensor((4, 19), range=(0, 4)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", indices=(1,), values=["ordinary"]),
    model("int64", "int64", "int64", indices=(1031,), axis=0, values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 1, 3, 2, 2), axis=2, values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 0), values=["ordinary"]),
    model("int64", "int64", "int64", indices=(1,), runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", indices=(1031,), axis=0, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 1, 3, 2, 2), axis=2, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 0), runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_11_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("drawn_values", indices=tensor((2, 3), range=(0, 6), values=["ordinary"]), depth=5, values_=(2,), axis=1).cases(
    model("int64", "int64", "complex64", values=["ordinary", "specials"]),
    model("int64", "int64", "string", values=["ordinary", "specials"]),
    model("int64", "int64", "complex64", runtime=["depth"], values=["ordinary"]),
), ids=str)
def test_onehot_11_drawn_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_11.scenario("real_sizes", indices=tensor((9, 9), range=(0, 1030)), depth=1031, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
), ids=str)
def test_onehot_11_real_sizes(backend, case):
    backend.check(case)


ONEHOT_28 = Operator(
    "OneHot",
    28,
    family="indexing",
    opsets=(28, 29),
    accuracy="copy",
    inputs={"indices": "T1", "depth": "T2", "values": "T3"},
    outputs={"output": "T3"},
    reference="indexing.one_hot",
    types=["T1", "T2", "T3"],
    attributes={"axis": "int"},
    defaults={"axis": -1},
)


@pytest.mark.parametrize("case", ONEHOT_28.scenario(indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"], smoke=True),
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "float64", values=["ordinary"]),
    model("int64", "int64", "float16", values=["ordinary"]),
    model("int64", "int64", "bfloat16", values=["ordinary"]),
    model("int64", "int64", "int32", values=["ordinary"]),
    model("int64", "int64", "uint32", values=["ordinary"]),
    model("int64", "int64", "uint64", values=["ordinary"]),
    model("int64", "int64", "int8", values=["ordinary"]),
    model("int64", "int64", "uint8", values=["ordinary"]),
    model("int64", "int64", "int16", values=["ordinary"]),
    model("int64", "int64", "uint16", values=["ordinary"]),
    model("int64", "int64", "bool", values=["ordinary"]),
    model("int64", "int64", "complex64", values=["ordinary"]),
    model("int64", "int64", "complex128", values=["ordinary"]),
    model("int64", "int64", "string", values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=4, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", values_=[0, 0], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", symbolic="all", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(6, 21), symbolic="all", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 17), symbolic="all", values=["ordinary"]),
    model("int64", "int64", "int64", symbolic="batch", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(6, 19), symbolic="batch", values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 19), symbolic="batch", values=["ordinary"]),
    model("int64", "int64", "int64", constant=["indices"], values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=4, runtime=["depth"], values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["values"], values=["ordinary"]),
    model("int64", "int64", "int64", values_=[0, 0], runtime=["values"], values=["ordinary"]),
    model("int64", "int64", "int64", opset=29, values=["ordinary"]),
), ids=str)
def test_onehot_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("index_types", indices=[[0, 4, 2], [5, 1, 127]], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "int64", "int64", values=["ordinary"]),
    model("float64", "int64", "int64", values=["ordinary"]),
    model("float16", "int64", "int64", values=["ordinary"]),
    model("int32", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", values=["ordinary"]),
    model("uint32", "int64", "int64", values=["ordinary"]),
    model("uint64", "int64", "int64", values=["ordinary"]),
    model("int8", "int64", "int64", values=["ordinary"]),
    model("uint8", "int64", "int64", values=["ordinary"]),
    model("int16", "int64", "int64", values=["ordinary"]),
    model("uint16", "int64", "int64", values=["ordinary"]),
    model("float32", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_index_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("depth_types", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "float32", "float32", values=["ordinary"]),
    model("int64", "float64", "float32", values=["ordinary"]),
    model("int64", "float16", "float32", values=["ordinary"]),
    model("int64", "int32", "float32", values=["ordinary"]),
    model("int64", "uint32", "float32", values=["ordinary"]),
    model("int64", "uint64", "float32", values=["ordinary"]),
    model("int64", "int8", "float32", values=["ordinary"]),
    model("int64", "uint8", "float32", values=["ordinary"]),
    model("int64", "int16", "float32", values=["ordinary"]),
    model("int64", "uint16", "float32", values=["ordinary"]),
    model("int64", "int64", "float32", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_depth_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("all_float", indices=[[0, 4, 2], [5, 1, 127]], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "float32", "float32", values=["ordinary"]),
    model("float32", "float32", "float32", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_all_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("fractions", indices=[0.5, 3.75, 2, 4.5], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "float32", "float32", advisory=["ordinary"]),
    model("float32", "float32", "float32", depth=5.75, advisory=["ordinary"]),
    model("float32", "float32", "float32", runtime=["depth", "values"], advisory=["ordinary"]),
    model("float32", "float32", "float32", depth=5.75, runtime=["depth", "values"], advisory=["ordinary"]),
), ids=str)
def test_onehot_28_fractions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("negative_indices", indices=[[-1, -5, -3], [-6, -10, -128]], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("float32", "int64", "float32", values=["ordinary"]),
    model("int32", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int8", "int64", "float32", values=["ordinary"]),
    model("float32", "int64", "int64", values=["ordinary"]),
    model("float32", "int64", "float32", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_negative_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("large_indices", indices=[257, 65538, 4294967299, 1, "max", "min"], depth=5, values_=[0, 1], runtime=["indices"]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("uint64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_large_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("depth_past_the_index_type", indices=[0, 127, 44, -1, -128], depth=300, values_=[0, 1], runtime=["indices"]).cases(
    model("int8", "int64", "int64", values=["ordinary"]),
    model("int8", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_depth_past_the_index_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("axes", indices=tensor((2, 3, 4), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", axis=0, values=["ordinary"]),
    model("int64", "int64", "int64", axis=1, values=["ordinary"]),
    model("int64", "int64", "int64", axis=3, values=["ordinary"]),
    model("int64", "int64", "int64", axis=-1, values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("negative_axes", indices=tensor((2, 3, 4), range=(-6, 5)), depth=5, values_=[0, 1], axis=-2).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", axis=-4, values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("depths", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", depth=[5], values=["ordinary"]),
    model("int64", "int64", "int64", depth=1, values=["ordinary"]),
    model("int64", "int64", "int64", depth=1031, values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=[5], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=1, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", depth=1031, runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_depths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("values", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=[-2.5, 7.25]).cases(
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1, 0], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["-inf", -0.0], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["nan", "inf"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1e+30, 0.1], values=["ordinary"]),
    model("int64", "int64", "float32", runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1, 0], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["-inf", -0.0], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=["nan", "inf"], runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "float32", values_=[1e+30, 0.1], runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("extreme_values", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=["max", "min"], runtime=["values"]).cases(
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "int64", values_=["max", "max"], values=["ordinary"]),
    model("int64", "int64", "float32", values=["ordinary"]),
    model("int64", "int64", "float64", values=["ordinary"]),
    model("int64", "int64", "float16", values=["ordinary"]),
    model("int64", "int64", "bfloat16", values=["ordinary"]),
    model("int64", "int64", "int32", values=["ordinary"]),
    model("int64", "int64", "uint32", values=["ordinary"]),
    model("int64", "int64", "uint64", values=["ordinary"]),
    model("int64", "int64", "int8", values=["ordinary"]),
    model("int64", "int64", "uint8", values=["ordinary"]),
    model("int64", "int64", "int16", values=["ordinary"]),
    model("int64", "int64", "uint16", values=["ordinary"]),
    model("int64", "int64", "complex64", values=["ordinary"]),
    model("int64", "int64", "complex128", values=["ordinary"]),
    model("int64", "int64", "string", values=["ordinary"]),
    model("int64", "int64", "int64", runtime=["depth"], values=["ordinary"]),
), ids=str)
def test_onehot_28_extreme_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("extreme_constant_values", indices=tensor((4, 19), range=(0, 6)), depth=5, values_=["max", "min"]).cases(
    model("int64", "int64", "float64", values=["ordinary"]),
    model("int64", "int64", "int64", values=["ordinary"]),
    model("int64", "int64", "float64", runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_extreme_constant_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("shapes", indices=tensor((4, 19), range=(0, 4)), depth=5, values_=[0, 1]).cases(
    model("int64", "int64", "int64", indices=(1,), values=["ordinary"]),
    model("int64", "int64", "int64", indices=(1031,), axis=0, values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 1, 3, 2, 2), axis=2, values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 0), values=["ordinary"]),
    model("int64", "int64", "int64", indices=(1,), runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", indices=(1031,), axis=0, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 1, 3, 2, 2), axis=2, runtime=["depth", "values"], values=["ordinary"]),
    model("int64", "int64", "int64", indices=(2, 0), runtime=["depth", "values"], values=["ordinary"]),
), ids=str)
def test_onehot_28_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", ONEHOT_28.scenario("drawn_values", indices=tensor((2, 3), range=(0, 6), values=["ordinary"]), depth=5, values_=(2,), axis=1).cases(
    model("int64", "int64", "complex64", values=["ordinary", "specials"]),
    model("int64", "int64", "string", values=["ordinary", "specials"]),
    model("int64", "int64", "complex64", runtime=["depth"], values=["ordinary"]),
), ids=str)
def test_onehot_28_drawn_values(backend, case):
    backend.check(case)
