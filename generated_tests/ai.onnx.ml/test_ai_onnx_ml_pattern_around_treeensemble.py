"""ai.onnx.ml.pattern.around_TreeEnsemble

Generated from specs/ai.onnx.ml/TreeEnsemble.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5 = Operator(
    "around_TreeEnsemble",
    5,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = ai.onnx.ml.TreeEnsemble <leaf_targetids: ints = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2], leaf_weights: tensor = float[48] {0.4624425,0.124763794,1.3953161,1.3140233,1.7844843,1.8205643,-1.0605491,-0.6100728,-1.3937116,1.8961965,0.38363412,-1.3072834,-0.31459162,1.9751265,0.3319082,1.9568917,-1.6375093,-1.1205033,1.9118257,1.1271656,1.1633155,-1.9641441,-1.609563,1.1777191,-1.6645668,-1.464735,-1.2958211,0.4300006,1.2108788,0.8787732,1.7833506,1.4635296,-0.8749864,-0.9729932,0.7451031,-1.6694657,0.96992105,0.44752848,-0.661528,-1.0013713,-0.47590566,-0.9360399,-1.0885497,0.5208905,-1.4095567,-1.2823696,-1.1401721,0.7568894}, n_targets: int = 3, nodes_falseleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_falsenodeids: ints = [4, 3, 1, 3, 6, 5, 7, 11, 10, 9, 11, 13, 13, 15, 18, 17, 17, 19, 20, 21, 23, 25, 24, 25, 27, 27, 29, 31, 32, 31, 33, 35, 34, 37, 39, 39, 38, 41, 43, 41, 45, 47], nodes_featureids: ints = [0, 5, 0, 6, 5, 1, 0, 5, 0, 2, 2, 1, 2, 5, 3, 6, 2, 6, 3, 5, 0, 6, 3, 2, 0, 3, 3, 2, 4, 4, 1, 2, 6, 1, 0, 6, 4, 1, 1, 3, 2, 4], nodes_modes: tensor = uint8[42] {0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5}, nodes_splits: tensor = float[42] {2.5,-2,-2,1,-0.5,1,-0.5,1,-2,-2,1,1,-0.5,0,2.5,-0.5,-2,2.5,1,-2,-2,0,2.5,0,-0.5,-2,2.5,-0.5,2.5,2.5,-0.5,-0.5,-0.5,0,-2,0,1,-2,-2,-0.5,1,-2}, nodes_trueleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_truenodeids: ints = [1, 2, 0, 2, 5, 4, 6, 8, 9, 8, 10, 12, 12, 14, 15, 16, 16, 18, 19, 20, 22, 22, 23, 24, 26, 26, 28, 30, 29, 30, 32, 34, 33, 36, 38, 36, 37, 40, 42, 40, 44, 46], tree_roots: ints = [0, 7, 14, 21, 28, 35]> (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5.scenario("qdq_uint8", X_in=tensor((61, 7), range=(44, 198)), X_step=0.0515, X_zero=121, Y_step=0.0558, Y_zero=121, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("TreeEnsemble", 5, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "T"}, reference="ml_trees.ensemble", types=["T"], attributes={"aggregate_function": "int", "leaf_targetids": "ints", "leaf_weights": "tensor", "membership_values": "tensor", "n_targets": "int", "nodes_falseleafs": "ints", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "tensor", "nodes_splits": "tensor", "nodes_trueleafs": "ints", "nodes_truenodeids": "ints", "post_transform": "int", "tree_roots": "ints"}, defaults={"aggregate_function": 1, "post_transform": 0}, dtype_attributes={"nodes_modes": "uint8", "nodes_splits": "T", "nodes_hitrates": "float32", "membership_values": "T", "leaf_weights": "T"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_treeensemble_5_qdq_uint8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5 = Operator(
    "around_TreeEnsemble",
    5,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = ai.onnx.ml.TreeEnsemble <leaf_targetids: ints = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2], leaf_weights: tensor = float[48] {0.4624425,0.124763794,1.3953161,1.3140233,1.7844843,1.8205643,-1.0605491,-0.6100728,-1.3937116,1.8961965,0.38363412,-1.3072834,-0.31459162,1.9751265,0.3319082,1.9568917,-1.6375093,-1.1205033,1.9118257,1.1271656,1.1633155,-1.9641441,-1.609563,1.1777191,-1.6645668,-1.464735,-1.2958211,0.4300006,1.2108788,0.8787732,1.7833506,1.4635296,-0.8749864,-0.9729932,0.7451031,-1.6694657,0.96992105,0.44752848,-0.661528,-1.0013713,-0.47590566,-0.9360399,-1.0885497,0.5208905,-1.4095567,-1.2823696,-1.1401721,0.7568894}, n_targets: int = 3, nodes_falseleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_falsenodeids: ints = [4, 3, 1, 3, 6, 5, 7, 11, 10, 9, 11, 13, 13, 15, 18, 17, 17, 19, 20, 21, 23, 25, 24, 25, 27, 27, 29, 31, 32, 31, 33, 35, 34, 37, 39, 39, 38, 41, 43, 41, 45, 47], nodes_featureids: ints = [0, 5, 0, 6, 5, 1, 0, 5, 0, 2, 2, 1, 2, 5, 3, 6, 2, 6, 3, 5, 0, 6, 3, 2, 0, 3, 3, 2, 4, 4, 1, 2, 6, 1, 0, 6, 4, 1, 1, 3, 2, 4], nodes_modes: tensor = uint8[42] {0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5}, nodes_splits: tensor = float[42] {2.5,-2,-2,1,-0.5,1,-0.5,1,-2,-2,1,1,-0.5,0,2.5,-0.5,-2,2.5,1,-2,-2,0,2.5,0,-0.5,-2,2.5,-0.5,2.5,2.5,-0.5,-0.5,-0.5,0,-2,0,1,-2,-2,-0.5,1,-2}, nodes_trueleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_truenodeids: ints = [1, 2, 0, 2, 5, 4, 6, 8, 9, 8, 10, 12, 12, 14, 15, 16, 16, 18, 19, 20, 22, 22, 23, 24, 26, 26, 28, 30, 29, 30, 32, 34, 33, 36, 38, 36, 37, 40, 42, 40, 44, 46], tree_roots: ints = [0, 7, 14, 21, 28, 35]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5.scenario("dq_int8_no_zero_point", X_in=tensor((61, 7), range=(-98, 98)), X_step=0.0405, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("TreeEnsemble", 5, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "T"}, reference="ml_trees.ensemble", types=["T"], attributes={"aggregate_function": "int", "leaf_targetids": "ints", "leaf_weights": "tensor", "membership_values": "tensor", "n_targets": "int", "nodes_falseleafs": "ints", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "tensor", "nodes_splits": "tensor", "nodes_trueleafs": "ints", "nodes_truenodeids": "ints", "post_transform": "int", "tree_roots": "ints"}, defaults={"aggregate_function": 1, "post_transform": 0}, dtype_attributes={"nodes_modes": "uint8", "nodes_splits": "T", "nodes_hitrates": "float32", "membership_values": "T", "leaf_weights": "T"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_treeensemble_5_dq_int8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5 = Operator(
    "around_TreeEnsemble",
    5,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = ai.onnx.ml.TreeEnsemble <leaf_targetids: ints = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2], leaf_weights: tensor = float[48] {0.4624425,0.124763794,1.3953161,1.3140233,1.7844843,1.8205643,-1.0605491,-0.6100728,-1.3937116,1.8961965,0.38363412,-1.3072834,-0.31459162,1.9751265,0.3319082,1.9568917,-1.6375093,-1.1205033,1.9118257,1.1271656,1.1633155,-1.9641441,-1.609563,1.1777191,-1.6645668,-1.464735,-1.2958211,0.4300006,1.2108788,0.8787732,1.7833506,1.4635296,-0.8749864,-0.9729932,0.7451031,-1.6694657,0.96992105,0.44752848,-0.661528,-1.0013713,-0.47590566,-0.9360399,-1.0885497,0.5208905,-1.4095567,-1.2823696,-1.1401721,0.7568894}, n_targets: int = 3, nodes_falseleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_falsenodeids: ints = [4, 3, 1, 3, 6, 5, 7, 11, 10, 9, 11, 13, 13, 15, 18, 17, 17, 19, 20, 21, 23, 25, 24, 25, 27, 27, 29, 31, 32, 31, 33, 35, 34, 37, 39, 39, 38, 41, 43, 41, 45, 47], nodes_featureids: ints = [0, 5, 0, 6, 5, 1, 0, 5, 0, 2, 2, 1, 2, 5, 3, 6, 2, 6, 3, 5, 0, 6, 3, 2, 0, 3, 3, 2, 4, 4, 1, 2, 6, 1, 0, 6, 4, 1, 1, 3, 2, 4], nodes_modes: tensor = uint8[42] {0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5}, nodes_splits: tensor = float[42] {2.5,-2,-2,1,-0.5,1,-0.5,1,-2,-2,1,1,-0.5,0,2.5,-0.5,-2,2.5,1,-2,-2,0,2.5,0,-0.5,-2,2.5,-0.5,2.5,2.5,-0.5,-0.5,-0.5,0,-2,0,1,-2,-2,-0.5,1,-2}, nodes_trueleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_truenodeids: ints = [1, 2, 0, 2, 5, 4, 6, 8, 9, 8, 10, 12, 12, 14, 15, 16, 16, 18, 19, 20, 22, 22, 23, 24, 26, 26, 28, 30, 29, 30, 32, 34, 33, 36, 38, 36, 37, 40, 42, 40, 44, 46], tree_roots: ints = [0, 7, 14, 21, 28, 35]> (X) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5.scenario("q_uint8_no_zero_point", X=tensor((61, 7), multiple_of=0.5), Y_step=0.046, typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("TreeEnsemble", 5, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "T"}, reference="ml_trees.ensemble", types=["T"], attributes={"aggregate_function": "int", "leaf_targetids": "ints", "leaf_weights": "tensor", "membership_values": "tensor", "n_targets": "int", "nodes_falseleafs": "ints", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "tensor", "nodes_splits": "tensor", "nodes_trueleafs": "ints", "nodes_truenodeids": "ints", "post_transform": "int", "tree_roots": "ints"}, defaults={"aggregate_function": 1, "post_transform": 0}, dtype_attributes={"nodes_modes": "uint8", "nodes_splits": "T", "nodes_hitrates": "float32", "membership_values": "T", "leaf_weights": "T"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_treeensemble_5_q_uint8_no_zero_point(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5 = Operator(
    "around_TreeEnsemble",
    5,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = ai.onnx.ml.TreeEnsemble <leaf_targetids: ints = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2], leaf_weights: tensor = float[48] {0.4624425,0.124763794,1.3953161,1.3140233,1.7844843,1.8205643,-1.0605491,-0.6100728,-1.3937116,1.8961965,0.38363412,-1.3072834,-0.31459162,1.9751265,0.3319082,1.9568917,-1.6375093,-1.1205033,1.9118257,1.1271656,1.1633155,-1.9641441,-1.609563,1.1777191,-1.6645668,-1.464735,-1.2958211,0.4300006,1.2108788,0.8787732,1.7833506,1.4635296,-0.8749864,-0.9729932,0.7451031,-1.6694657,0.96992105,0.44752848,-0.661528,-1.0013713,-0.47590566,-0.9360399,-1.0885497,0.5208905,-1.4095567,-1.2823696,-1.1401721,0.7568894}, n_targets: int = 3, nodes_falseleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_falsenodeids: ints = [4, 3, 1, 3, 6, 5, 7, 11, 10, 9, 11, 13, 13, 15, 18, 17, 17, 19, 20, 21, 23, 25, 24, 25, 27, 27, 29, 31, 32, 31, 33, 35, 34, 37, 39, 39, 38, 41, 43, 41, 45, 47], nodes_featureids: ints = [0, 5, 0, 6, 5, 1, 0, 5, 0, 2, 2, 1, 2, 5, 3, 6, 2, 6, 3, 5, 0, 6, 3, 2, 0, 3, 3, 2, 4, 4, 1, 2, 6, 1, 0, 6, 4, 1, 1, 3, 2, 4], nodes_modes: tensor = uint8[42] {0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5}, nodes_splits: tensor = float[42] {2.5,-2,-2,1,-0.5,1,-0.5,1,-2,-2,1,1,-0.5,0,2.5,-0.5,-2,2.5,1,-2,-2,0,2.5,0,-0.5,-2,2.5,-0.5,2.5,2.5,-0.5,-0.5,-0.5,0,-2,0,1,-2,-2,-0.5,1,-2}, nodes_trueleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_truenodeids: ints = [1, 2, 0, 2, 5, 4, 6, 8, 9, 8, 10, 12, 12, 14, 15, 16, 16, 18, 19, 20, 22, 22, 23, 24, 26, 26, 28, 30, 29, 30, 32, 34, 33, 36, 38, 36, 37, 40, 42, 40, 44, 46], tree_roots: ints = [0, 7, 14, 21, 28, 35]> (X) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5.scenario("qdq_int8", X_in=tensor((61, 7), range=(-105, 91)), X_step=0.0405, X_zero=-7, Y_step=0.046, Y_zero=-7, typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("TreeEnsemble", 5, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "T"}, reference="ml_trees.ensemble", types=["T"], attributes={"aggregate_function": "int", "leaf_targetids": "ints", "leaf_weights": "tensor", "membership_values": "tensor", "n_targets": "int", "nodes_falseleafs": "ints", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "tensor", "nodes_splits": "tensor", "nodes_trueleafs": "ints", "nodes_truenodeids": "ints", "post_transform": "int", "tree_roots": "ints"}, defaults={"aggregate_function": 1, "post_transform": 0}, dtype_attributes={"nodes_modes": "uint8", "nodes_splits": "T", "nodes_hitrates": "float32", "membership_values": "T", "leaf_weights": "T"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_treeensemble_5_qdq_int8(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5 = Operator(
    "around_TreeEnsemble",
    5,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Y = ai.onnx.ml.TreeEnsemble <leaf_targetids: ints = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2], leaf_weights: tensor = float[48] {0.4624425,0.124763794,1.3953161,1.3140233,1.7844843,1.8205643,-1.0605491,-0.6100728,-1.3937116,1.8961965,0.38363412,-1.3072834,-0.31459162,1.9751265,0.3319082,1.9568917,-1.6375093,-1.1205033,1.9118257,1.1271656,1.1633155,-1.9641441,-1.609563,1.1777191,-1.6645668,-1.464735,-1.2958211,0.4300006,1.2108788,0.8787732,1.7833506,1.4635296,-0.8749864,-0.9729932,0.7451031,-1.6694657,0.96992105,0.44752848,-0.661528,-1.0013713,-0.47590566,-0.9360399,-1.0885497,0.5208905,-1.4095567,-1.2823696,-1.1401721,0.7568894}, n_targets: int = 3, nodes_falseleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_falsenodeids: ints = [4, 3, 1, 3, 6, 5, 7, 11, 10, 9, 11, 13, 13, 15, 18, 17, 17, 19, 20, 21, 23, 25, 24, 25, 27, 27, 29, 31, 32, 31, 33, 35, 34, 37, 39, 39, 38, 41, 43, 41, 45, 47], nodes_featureids: ints = [0, 5, 0, 6, 5, 1, 0, 5, 0, 2, 2, 1, 2, 5, 3, 6, 2, 6, 3, 5, 0, 6, 3, 2, 0, 3, 3, 2, 4, 4, 1, 2, 6, 1, 0, 6, 4, 1, 1, 3, 2, 4], nodes_modes: tensor = uint8[42] {0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5}, nodes_splits: tensor = float[42] {2.5,-2,-2,1,-0.5,1,-0.5,1,-2,-2,1,1,-0.5,0,2.5,-0.5,-2,2.5,1,-2,-2,0,2.5,0,-0.5,-2,2.5,-0.5,2.5,2.5,-0.5,-0.5,-0.5,0,-2,0,1,-2,-2,-0.5,1,-2}, nodes_trueleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_truenodeids: ints = [1, 2, 0, 2, 5, 4, 6, 8, 9, 8, 10, 12, 12, 14, 15, 16, 16, 18, 19, 20, 22, 22, 23, 24, 26, 26, 28, 30, 29, 30, 32, 34, 33, 36, 38, 36, 37, 40, 42, 40, 44, 46], tree_roots: ints = [0, 7, 14, 21, 28, 35]> (X) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5.scenario("qdq_uint8_per_axis", X_in=tensor((61, 7), range=(23, 219)), X_step=tensor((7,), range=(0.0243, 0.0405)), X_zero=tensor((7,), range=(118, 124)), Y_step=tensor((3,), range=(0.0276, 0.046)), Y_zero=tensor((3,), range=(118, 124)), constant=["X_step", "X_zero", "Y_step", "Y_zero"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("TreeEnsemble", 5, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "T"}, reference="ml_trees.ensemble", types=["T"], attributes={"aggregate_function": "int", "leaf_targetids": "ints", "leaf_weights": "tensor", "membership_values": "tensor", "n_targets": "int", "nodes_falseleafs": "ints", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "tensor", "nodes_splits": "tensor", "nodes_trueleafs": "ints", "nodes_truenodeids": "ints", "post_transform": "int", "tree_roots": "ints"}, defaults={"aggregate_function": 1, "post_transform": 0}, dtype_attributes={"nodes_modes": "uint8", "nodes_splits": "T", "nodes_hitrates": "float32", "membership_values": "T", "leaf_weights": "T"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_treeensemble_5_qdq_uint8_per_axis(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5 = Operator(
    "around_TreeEnsemble",
    5,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [1, 0]> (X_in) Y = ai.onnx.ml.TreeEnsemble <leaf_targetids: ints = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2], leaf_weights: tensor = float[48] {0.4624425,0.124763794,1.3953161,1.3140233,1.7844843,1.8205643,-1.0605491,-0.6100728,-1.3937116,1.8961965,0.38363412,-1.3072834,-0.31459162,1.9751265,0.3319082,1.9568917,-1.6375093,-1.1205033,1.9118257,1.1271656,1.1633155,-1.9641441,-1.609563,1.1777191,-1.6645668,-1.464735,-1.2958211,0.4300006,1.2108788,0.8787732,1.7833506,1.4635296,-0.8749864,-0.9729932,0.7451031,-1.6694657,0.96992105,0.44752848,-0.661528,-1.0013713,-0.47590566,-0.9360399,-1.0885497,0.5208905,-1.4095567,-1.2823696,-1.1401721,0.7568894}, n_targets: int = 3, nodes_falseleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_falsenodeids: ints = [4, 3, 1, 3, 6, 5, 7, 11, 10, 9, 11, 13, 13, 15, 18, 17, 17, 19, 20, 21, 23, 25, 24, 25, 27, 27, 29, 31, 32, 31, 33, 35, 34, 37, 39, 39, 38, 41, 43, 41, 45, 47], nodes_featureids: ints = [0, 5, 0, 6, 5, 1, 0, 5, 0, 2, 2, 1, 2, 5, 3, 6, 2, 6, 3, 5, 0, 6, 3, 2, 0, 3, 3, 2, 4, 4, 1, 2, 6, 1, 0, 6, 4, 1, 1, 3, 2, 4], nodes_modes: tensor = uint8[42] {0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5}, nodes_splits: tensor = float[42] {2.5,-2,-2,1,-0.5,1,-0.5,1,-2,-2,1,1,-0.5,0,2.5,-0.5,-2,2.5,1,-2,-2,0,2.5,0,-0.5,-2,2.5,-0.5,2.5,2.5,-0.5,-0.5,-0.5,0,-2,0,1,-2,-2,-0.5,1,-2}, nodes_trueleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_truenodeids: ints = [1, 2, 0, 2, 5, 4, 6, 8, 9, 8, 10, 12, 12, 14, 15, 16, 16, 18, 19, 20, 22, 22, 23, 24, 26, 26, 28, 30, 29, 30, 32, 34, 33, 36, 38, 36, 37, 40, 42, 40, 44, 46], tree_roots: ints = [0, 7, 14, 21, 28, 35]> (X) Y_1 = Transpose <perm: ints = [1, 0]> (Y)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5.scenario("transposes", X_in=tensor((7, 61), multiple_of=0.5), typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("TreeEnsemble", 5, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "T"}, reference="ml_trees.ensemble", types=["T"], attributes={"aggregate_function": "int", "leaf_targetids": "ints", "leaf_weights": "tensor", "membership_values": "tensor", "n_targets": "int", "nodes_falseleafs": "ints", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "tensor", "nodes_splits": "tensor", "nodes_trueleafs": "ints", "nodes_truenodeids": "ints", "post_transform": "int", "tree_roots": "ints"}, defaults={"aggregate_function": 1, "post_transform": 0}, dtype_attributes={"nodes_modes": "uint8", "nodes_splits": "T", "nodes_hitrates": "float32", "membership_values": "T", "leaf_weights": "T"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_treeensemble_5_transposes(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5 = Operator(
    "around_TreeEnsemble",
    5,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = ai.onnx.ml.TreeEnsemble <leaf_targetids: ints = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2], leaf_weights: tensor = float[48] {0.4624425,0.124763794,1.3953161,1.3140233,1.7844843,1.8205643,-1.0605491,-0.6100728,-1.3937116,1.8961965,0.38363412,-1.3072834,-0.31459162,1.9751265,0.3319082,1.9568917,-1.6375093,-1.1205033,1.9118257,1.1271656,1.1633155,-1.9641441,-1.609563,1.1777191,-1.6645668,-1.464735,-1.2958211,0.4300006,1.2108788,0.8787732,1.7833506,1.4635296,-0.8749864,-0.9729932,0.7451031,-1.6694657,0.96992105,0.44752848,-0.661528,-1.0013713,-0.47590566,-0.9360399,-1.0885497,0.5208905,-1.4095567,-1.2823696,-1.1401721,0.7568894}, n_targets: int = 3, nodes_falseleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_falsenodeids: ints = [4, 3, 1, 3, 6, 5, 7, 11, 10, 9, 11, 13, 13, 15, 18, 17, 17, 19, 20, 21, 23, 25, 24, 25, 27, 27, 29, 31, 32, 31, 33, 35, 34, 37, 39, 39, 38, 41, 43, 41, 45, 47], nodes_featureids: ints = [0, 5, 0, 6, 5, 1, 0, 5, 0, 2, 2, 1, 2, 5, 3, 6, 2, 6, 3, 5, 0, 6, 3, 2, 0, 3, 3, 2, 4, 4, 1, 2, 6, 1, 0, 6, 4, 1, 1, 3, 2, 4], nodes_modes: tensor = uint8[42] {0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5}, nodes_splits: tensor = float[42] {2.5,-2,-2,1,-0.5,1,-0.5,1,-2,-2,1,1,-0.5,0,2.5,-0.5,-2,2.5,1,-2,-2,0,2.5,0,-0.5,-2,2.5,-0.5,2.5,2.5,-0.5,-0.5,-0.5,0,-2,0,1,-2,-2,-0.5,1,-2}, nodes_trueleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_truenodeids: ints = [1, 2, 0, 2, 5, 4, 6, 8, 9, 8, 10, 12, 12, 14, 15, 16, 16, 18, 19, 20, 22, 22, 23, 24, 26, 26, 28, 30, 29, 30, 32, 34, 33, 36, 38, 36, 37, 40, 42, 40, 44, 46], tree_roots: ints = [0, 7, 14, 21, 28, 35]> (X) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5.scenario("through_float16", X_in=tensor((61, 7), multiple_of=0.5), typed={"Y": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("TreeEnsemble", 5, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "T"}, reference="ml_trees.ensemble", types=["T"], attributes={"aggregate_function": "int", "leaf_targetids": "ints", "leaf_weights": "tensor", "membership_values": "tensor", "n_targets": "int", "nodes_falseleafs": "ints", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "tensor", "nodes_splits": "tensor", "nodes_trueleafs": "ints", "nodes_truenodeids": "ints", "post_transform": "int", "tree_roots": "ints"}, defaults={"aggregate_function": 1, "post_transform": 0}, dtype_attributes={"nodes_modes": "uint8", "nodes_splits": "T", "nodes_hitrates": "float32", "membership_values": "T", "leaf_weights": "T"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_treeensemble_5_through_float16(backend, case):
    backend.check(case)


AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5 = Operator(
    "around_TreeEnsemble",
    5,
    family="ai.onnx.ml",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = ai.onnx.ml.TreeEnsemble <leaf_targetids: ints = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2], leaf_weights: tensor = float[48] {0.4624425,0.124763794,1.3953161,1.3140233,1.7844843,1.8205643,-1.0605491,-0.6100728,-1.3937116,1.8961965,0.38363412,-1.3072834,-0.31459162,1.9751265,0.3319082,1.9568917,-1.6375093,-1.1205033,1.9118257,1.1271656,1.1633155,-1.9641441,-1.609563,1.1777191,-1.6645668,-1.464735,-1.2958211,0.4300006,1.2108788,0.8787732,1.7833506,1.4635296,-0.8749864,-0.9729932,0.7451031,-1.6694657,0.96992105,0.44752848,-0.661528,-1.0013713,-0.47590566,-0.9360399,-1.0885497,0.5208905,-1.4095567,-1.2823696,-1.1401721,0.7568894}, n_targets: int = 3, nodes_falseleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_falsenodeids: ints = [4, 3, 1, 3, 6, 5, 7, 11, 10, 9, 11, 13, 13, 15, 18, 17, 17, 19, 20, 21, 23, 25, 24, 25, 27, 27, 29, 31, 32, 31, 33, 35, 34, 37, 39, 39, 38, 41, 43, 41, 45, 47], nodes_featureids: ints = [0, 5, 0, 6, 5, 1, 0, 5, 0, 2, 2, 1, 2, 5, 3, 6, 2, 6, 3, 5, 0, 6, 3, 2, 0, 3, 3, 2, 4, 4, 1, 2, 6, 1, 0, 6, 4, 1, 1, 3, 2, 4], nodes_modes: tensor = uint8[42] {0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5,0,1,2,3,4,5}, nodes_splits: tensor = float[42] {2.5,-2,-2,1,-0.5,1,-0.5,1,-2,-2,1,1,-0.5,0,2.5,-0.5,-2,2.5,1,-2,-2,0,2.5,0,-0.5,-2,2.5,-0.5,2.5,2.5,-0.5,-0.5,-0.5,0,-2,0,1,-2,-2,-0.5,1,-2}, nodes_trueleafs: ints = [0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1], nodes_truenodeids: ints = [1, 2, 0, 2, 5, 4, 6, 8, 9, 8, 10, 12, 12, 14, 15, 16, 16, 18, 19, 20, 22, 22, 23, 24, 26, 26, 28, 30, 29, 30, 32, 34, 33, 36, 38, 36, 37, 40, 42, 40, 44, 46], tree_roots: ints = [0, 7, 14, 21, 28, 35]> (X)",
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_PATTERN_AROUND_TREEENSEMBLE_5.scenario("reshaped_inputs", X_in=tensor((427,), multiple_of=0.5), X_sizes=[61, 7], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("TreeEnsemble", 5, family="ai.onnx.ml", opsets=(13, 29), accuracy="transcendental", inputs={"X": "T"}, outputs={"Y": "T"}, reference="ml_trees.ensemble", types=["T"], attributes={"aggregate_function": "int", "leaf_targetids": "ints", "leaf_weights": "tensor", "membership_values": "tensor", "n_targets": "int", "nodes_falseleafs": "ints", "nodes_falsenodeids": "ints", "nodes_featureids": "ints", "nodes_hitrates": "tensor", "nodes_missing_value_tracks_true": "ints", "nodes_modes": "tensor", "nodes_splits": "tensor", "nodes_trueleafs": "ints", "nodes_truenodeids": "ints", "post_transform": "int", "tree_roots": "ints"}, defaults={"aggregate_function": 1, "post_transform": 0}, dtype_attributes={"nodes_modes": "uint8", "nodes_splits": "T", "nodes_hitrates": "float32", "membership_values": "T", "leaf_weights": "T"}, domain="ai.onnx.ml")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_pattern_around_treeensemble_5_reshaped_inputs(backend, case):
    backend.check(case)
