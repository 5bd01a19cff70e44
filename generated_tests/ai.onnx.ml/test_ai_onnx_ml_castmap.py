"""ai.onnx.ml.CastMap: https://onnx.ai/onnx/operators/onnx_aionnxml_CastMap.html

Generated from specs/ai.onnx.ml/CastMap.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_CASTMAP_1 = Operator(
    "CastMap",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="conversion",
    inputs={"X": "T1"},
    outputs={"Y": "T2"},
    reference="ml_maps.cast_map",
    types=["T1", "T2"],
    attributes={"cast_to": "string", "map_form": "string", "max_map": "int"},
    defaults={"cast_to": "TO_FLOAT", "map_form": "DENSE", "max_map": 1},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario(X=tensor((7,), keys=[7, -3, 1000000000000, 0, 2, -9007199254740993, 10])).cases(
    model("map(int64:float32)", "float32", values=["ordinary", "specials", "simple"], smoke=True),
    model("map(int64:float32)", "float32", runs=2, values=["ordinary", "specials"]),
    model("map(int64:float32)", "float32", domain_opset=2, values=["ordinary"]),
    model("map(int64:float32)", "float32", domain_opset=3, values=["ordinary"]),
    model("map(int64:float32)", "float32", domain_opset=4, values=["ordinary"]),
    model("map(int64:float32)", "float32", domain_opset=5, values=["ordinary"]),
    model("map(int64:float32)", "float32", spelling="exporter_names", values=["ordinary"]),
    model("map(int64:float32)", "float32", spelling="colliding_names", values=["ordinary"]),
    model("map(int64:float32)", "float32", spelling="annotated", values=["ordinary"]),
    model("map(int64:float32)", "float32", spelling="subgraph", values=["ordinary"]),
    model("map(int64:float32)", "float32", spelling="unused_input", values=["ordinary"]),
    model("map(int64:float32)", "float32", spelling="function", values=["ordinary"]),
    model("map(int64:float32)", "float32", spelling="nested_functions", values=["ordinary"]),
    model("map(int64:float32)", "float32", cast_to="no_such_value", values=["invalid"], broken_rule="cast_to names the output's type", output_ranks={"Y": 1}),
    model("map(int64:float32)", "float32", map_form="no_such_value", values=["invalid"], broken_rule="map_form is DENSE or SPARSE", output_ranks={"Y": 1}),
), ids=str)
def test_ai_onnx_ml_castmap_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("lengths", X=(29,), cast_to="TO_FLOAT", map_form="DENSE").cases(
    model("map(int64:float32)", "float32", values=["ordinary", "specials", "simple"]),
    model("map(int64:float32)", "float32", X=(1,), values=["ordinary", "specials"]),
    model("map(int64:float32)", "float32", X=(0,), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_castmap_1_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("dense_ignores_max_map", X=tensor((7,), keys=[7, -3, 1000000000000, 0, 2, -9007199254740993, 10])).cases(
    model("map(int64:float32)", "float32", values=["ordinary", "specials", "simple"]),
    model("map(int64:float32)", "float32", max_map=3, values=["ordinary", "specials"]),
    model("map(int64:float32)", "float32", max_map=20, values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_castmap_1_dense_ignores_max_map(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("sparse", X=(9,), map_form="SPARSE", max_map=9).cases(
    model("map(int64:float32)", "float32", values=["ordinary", "specials", "simple"]),
    model("map(int64:float32)", "float32", without=["max_map"], values=["invalid"], broken_rule="each key lies from 0 to max_map - 1", output_ranks={"Y": 1}),
), ids=str)
def test_ai_onnx_ml_castmap_1_sparse(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("sparse_with_gaps", X=tensor((3,), keys=[5, 0, 2]), map_form="SPARSE", max_map=8, checker="ml_maps.right_at_the_keys").cases(
    model("map(int64:float32)", "float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_castmap_1_sparse_with_gaps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("to_integers", X=(29,), cast_to="TO_INT64").cases(
    model("map(int64:float32)", "int64", values=["ordinary", "ties", "neighbours"]),
), ids=str)
def test_ai_onnx_ml_castmap_1_to_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("to_strings", X=tensor((7,), keys=[7, -3, 1000000000000, 0, 2, -9007199254740993, 10]), cast_to="TO_STRING").cases(
    model("map(int64:float32)", "string", advisory=["simple"]),
), ids=str)
def test_ai_onnx_ml_castmap_1_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("strings", X=(17,), cast_to="TO_STRING").cases(
    model("map(int64:string)", "string", values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_castmap_1_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("strings_to_floats", X=tensor((6,), made_by="ml_examples.decimal_numerals")).cases(
    model("map(int64:string)", "float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_castmap_1_strings_to_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("strings_to_integers", X=tensor((6,), made_by="ml_examples.whole_numerals"), cast_to="TO_INT64").cases(
    model("map(int64:string)", "int64", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_castmap_1_strings_to_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CASTMAP_1.scenario("real_sizes", X=(66001,)).cases(
    model("map(int64:float32)", "float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_castmap_1_real_sizes(backend, case):
    backend.check(case)
