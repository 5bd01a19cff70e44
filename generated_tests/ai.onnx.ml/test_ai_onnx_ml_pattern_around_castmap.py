"""ai.onnx.ml.pattern.around_CastMap

Generated from specs/ai.onnx.ml/CastMap.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_CASTMAP_1 = Operator(
    "around_CastMap",
    1,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "map(int64:float32)", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = ai.onnx.ml.CastMap (X) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_CASTMAP_1.scenario("q_uint8_no_zero_point", X=tensor((7,), keys=[7, -3, 1000000000000, 0, 2, -9007199254740993, 10]), Y_step=0.0474, typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("CastMap", 1, family="ai.onnx.ml", opsets=(13, 29), accuracy="conversion", inputs={"X": "T1"}, outputs={"Y": "T2"}, reference="ml_maps.cast_map", types=["T1", "T2"], attributes={"cast_to": "string", "map_form": "string", "max_map": "int"}, defaults={"cast_to": "TO_FLOAT", "map_form": "DENSE", "max_map": 1}, domain="ai.onnx.ml")).cases(
    model("map(int64:float32)", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_castmap_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)
