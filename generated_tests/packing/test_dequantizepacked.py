"""DequantizePacked: https://onnx.ai/onnx/operators/onnx__DequantizePacked.html

Generated from specs/packing/DequantizePacked.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

DEQUANTIZEPACKED_29 = Operator(
    "DequantizePacked",
    29,
    family="packing",
    opsets=(29, 29),
    accuracy="copy",
    inputs={"x": "uint8"},
    outputs={"y": "T"},
    reference="gguf.dequantize_packed",
    types=["T"],
    attributes={"format": "string", "output_dtype": "int", "shape": "ints"},
    defaults={"output_dtype": 1},
    dtype_attributes={"output_dtype": "T"},
)


@pytest.mark.parametrize("case", DEQUANTIZEPACKED_29.scenario(x=tensor((144,), range=(0, 255)), format="gguf:q4_0", shape=[4, 64], output_dtype="auto").cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", runs=2, values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", constant=["x"], runs=2, values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float16", constant=["x"], values=["ordinary"]),
    model("float32", constant=["x"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["x"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["x"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["x"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["x"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", x=(143,), symbolic="all", values=["invalid"], broken_rule="x holds exactly the blocks' bytes", output_ranks={"y": 2}),
    model("float32", format="no_such_value", values=["invalid"], broken_rule="format is one of the identifiers that the text lists", output_ranks={"y": 2}),
    model("float32", shape=[4, 65], values=["invalid"], broken_rule="the last axis is made of whole blocks", output_ranks={"y": 2}),
), ids=str)
def test_dequantizepacked_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZEPACKED_29.scenario("formats", x=tensor((144,), range=(0, 255)), format="gguf:q4_0", shape=[4, 64], output_dtype="auto").cases(
    model("float32", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float32", format="gguf:q4_1", shape=[8, 512], x=(2560,), values=["ordinary"]),
    model("float32", format="gguf:q5_0", shape=[8, 512], x=(2816,), values=["ordinary"]),
    model("float32", format="gguf:q5_1", shape=[8, 512], x=(3072,), values=["ordinary"]),
    model("float32", format="gguf:q8_0", shape=[8, 512], x=(4352,), values=["ordinary"]),
    model("float32", format="gguf:q8_1", shape=[8, 512], x=(4608,), values=["ordinary"]),
    model("float32", format="gguf:q2_k", shape=[8, 512], x=(1344,), values=["ordinary"]),
    model("float32", format="gguf:q3_k", shape=[8, 512], x=(1760,), values=["ordinary"]),
    model("float32", format="gguf:q4_k", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float32", format="gguf:q5_k", shape=[8, 512], x=(2816,), values=["ordinary"]),
    model("float32", format="gguf:q6_k", shape=[8, 512], x=(3360,), values=["ordinary"]),
    model("float32", format="gguf:q8_k", shape=[8, 512], x=(4672,), values=["ordinary"]),
    model("float32", format="gguf:iq2_xxs", shape=[8, 512], x=(1056,), values=["ordinary"]),
    model("float32", format="gguf:iq2_xs", shape=[8, 512], x=(1184,), values=["ordinary"]),
    model("float32", format="gguf:iq3_xxs", shape=[8, 512], x=(1568,), values=["ordinary"]),
    model("float32", format="gguf:iq1_s", shape=[8, 512], x=(800,), values=["ordinary"]),
    model("float32", format="gguf:iq4_nl", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float32", format="gguf:iq3_s", shape=[8, 512], x=(1760,), values=["ordinary"]),
    model("float32", format="gguf:iq2_s", shape=[8, 512], x=(1312,), values=["ordinary"]),
    model("float32", format="gguf:iq4_xs", shape=[8, 512], x=(2176,), values=["ordinary"]),
    model("float32", format="gguf:iq1_m", shape=[8, 512], x=(896,), values=["ordinary"]),
    model("float32", format="gguf:tq1_0", shape=[8, 512], x=(864,), values=["ordinary"]),
    model("float32", format="gguf:tq2_0", shape=[8, 512], x=(1056,), values=["ordinary"]),
    model("float32", format="gguf:mxfp4", shape=[8, 512], x=(2176,), values=["ordinary"]),
    model("float32", format="gguf:nvfp4", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float32", format="gguf:q1_0", shape=[8, 512], x=(576,), values=["ordinary"]),
    model("float32", format="gguf:q2_0", shape=[8, 512], x=(1152,), values=["ordinary"]),
    model("float64", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float64", format="gguf:q4_1", shape=[8, 512], x=(2560,), values=["ordinary"]),
    model("float64", format="gguf:q5_0", shape=[8, 512], x=(2816,), values=["ordinary"]),
    model("float64", format="gguf:q5_1", shape=[8, 512], x=(3072,), values=["ordinary"]),
    model("float64", format="gguf:q8_0", shape=[8, 512], x=(4352,), values=["ordinary"]),
    model("float64", format="gguf:q8_1", shape=[8, 512], x=(4608,), values=["ordinary"]),
    model("float64", format="gguf:q2_k", shape=[8, 512], x=(1344,), values=["ordinary"]),
    model("float64", format="gguf:q3_k", shape=[8, 512], x=(1760,), values=["ordinary"]),
    model("float64", format="gguf:q4_k", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float64", format="gguf:q5_k", shape=[8, 512], x=(2816,), values=["ordinary"]),
    model("float64", format="gguf:q6_k", shape=[8, 512], x=(3360,), values=["ordinary"]),
    model("float64", format="gguf:q8_k", shape=[8, 512], x=(4672,), values=["ordinary"]),
    model("float64", format="gguf:iq2_xxs", shape=[8, 512], x=(1056,), values=["ordinary"]),
    model("float64", format="gguf:iq2_xs", shape=[8, 512], x=(1184,), values=["ordinary"]),
    model("float64", format="gguf:iq3_xxs", shape=[8, 512], x=(1568,), values=["ordinary"]),
    model("float64", format="gguf:iq1_s", shape=[8, 512], x=(800,), values=["ordinary"]),
    model("float64", format="gguf:iq4_nl", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float64", format="gguf:iq3_s", shape=[8, 512], x=(1760,), values=["ordinary"]),
    model("float64", format="gguf:iq2_s", shape=[8, 512], x=(1312,), values=["ordinary"]),
    model("float64", format="gguf:iq4_xs", shape=[8, 512], x=(2176,), values=["ordinary"]),
    model("float64", format="gguf:iq1_m", shape=[8, 512], x=(896,), values=["ordinary"]),
    model("float64", format="gguf:tq1_0", shape=[8, 512], x=(864,), values=["ordinary"]),
    model("float64", format="gguf:tq2_0", shape=[8, 512], x=(1056,), values=["ordinary"]),
    model("float64", format="gguf:mxfp4", shape=[8, 512], x=(2176,), values=["ordinary"]),
    model("float64", format="gguf:nvfp4", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float64", format="gguf:q1_0", shape=[8, 512], x=(576,), values=["ordinary"]),
    model("float64", format="gguf:q2_0", shape=[8, 512], x=(1152,), values=["ordinary"]),
    model("float16", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float16", format="gguf:q4_1", shape=[8, 512], x=(2560,), values=["ordinary"]),
    model("float16", format="gguf:q5_0", shape=[8, 512], x=(2816,), values=["ordinary"]),
    model("float16", format="gguf:q5_1", shape=[8, 512], x=(3072,), values=["ordinary"]),
    model("float16", format="gguf:q8_0", shape=[8, 512], x=(4352,), values=["ordinary"]),
    model("float16", format="gguf:q8_1", shape=[8, 512], x=(4608,), values=["ordinary"]),
    model("float16", format="gguf:q2_k", shape=[8, 512], x=(1344,), values=["ordinary"]),
    model("float16", format="gguf:q3_k", shape=[8, 512], x=(1760,), values=["ordinary"]),
    model("float16", format="gguf:q4_k", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float16", format="gguf:q5_k", shape=[8, 512], x=(2816,), values=["ordinary"]),
    model("float16", format="gguf:q6_k", shape=[8, 512], x=(3360,), values=["ordinary"]),
    model("float16", format="gguf:q8_k", shape=[8, 512], x=(4672,), values=["ordinary"]),
    model("float16", format="gguf:iq2_xxs", shape=[8, 512], x=(1056,), values=["ordinary"]),
    model("float16", format="gguf:iq2_xs", shape=[8, 512], x=(1184,), values=["ordinary"]),
    model("float16", format="gguf:iq3_xxs", shape=[8, 512], x=(1568,), values=["ordinary"]),
    model("float16", format="gguf:iq1_s", shape=[8, 512], x=(800,), values=["ordinary"]),
    model("float16", format="gguf:iq4_nl", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float16", format="gguf:iq3_s", shape=[8, 512], x=(1760,), values=["ordinary"]),
    model("float16", format="gguf:iq2_s", shape=[8, 512], x=(1312,), values=["ordinary"]),
    model("float16", format="gguf:iq4_xs", shape=[8, 512], x=(2176,), values=["ordinary"]),
    model("float16", format="gguf:iq1_m", shape=[8, 512], x=(896,), values=["ordinary"]),
    model("float16", format="gguf:tq1_0", shape=[8, 512], x=(864,), values=["ordinary"]),
    model("float16", format="gguf:tq2_0", shape=[8, 512], x=(1056,), values=["ordinary"]),
    model("float16", format="gguf:mxfp4", shape=[8, 512], x=(2176,), values=["ordinary"]),
    model("float16", format="gguf:nvfp4", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("float16", format="gguf:q1_0", shape=[8, 512], x=(576,), values=["ordinary"]),
    model("float16", format="gguf:q2_0", shape=[8, 512], x=(1152,), values=["ordinary"]),
    model("bfloat16", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("bfloat16", format="gguf:q4_1", shape=[8, 512], x=(2560,), values=["ordinary"]),
    model("bfloat16", format="gguf:q5_0", shape=[8, 512], x=(2816,), values=["ordinary"]),
    model("bfloat16", format="gguf:q5_1", shape=[8, 512], x=(3072,), values=["ordinary"]),
    model("bfloat16", format="gguf:q8_0", shape=[8, 512], x=(4352,), values=["ordinary"]),
    model("bfloat16", format="gguf:q8_1", shape=[8, 512], x=(4608,), values=["ordinary"]),
    model("bfloat16", format="gguf:q2_k", shape=[8, 512], x=(1344,), values=["ordinary"]),
    model("bfloat16", format="gguf:q3_k", shape=[8, 512], x=(1760,), values=["ordinary"]),
    model("bfloat16", format="gguf:q4_k", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("bfloat16", format="gguf:q5_k", shape=[8, 512], x=(2816,), values=["ordinary"]),
    model("bfloat16", format="gguf:q6_k", shape=[8, 512], x=(3360,), values=["ordinary"]),
    model("bfloat16", format="gguf:q8_k", shape=[8, 512], x=(4672,), values=["ordinary"]),
    model("bfloat16", format="gguf:iq2_xxs", shape=[8, 512], x=(1056,), values=["ordinary"]),
    model("bfloat16", format="gguf:iq2_xs", shape=[8, 512], x=(1184,), values=["ordinary"]),
    model("bfloat16", format="gguf:iq3_xxs", shape=[8, 512], x=(1568,), values=["ordinary"]),
    model("bfloat16", format="gguf:iq1_s", shape=[8, 512], x=(800,), values=["ordinary"]),
    model("bfloat16", format="gguf:iq4_nl", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("bfloat16", format="gguf:iq3_s", shape=[8, 512], x=(1760,), values=["ordinary"]),
    model("bfloat16", format="gguf:iq2_s", shape=[8, 512], x=(1312,), values=["ordinary"]),
    model("bfloat16", format="gguf:iq4_xs", shape=[8, 512], x=(2176,), values=["ordinary"]),
    model("bfloat16", format="gguf:iq1_m", shape=[8, 512], x=(896,), values=["ordinary"]),
    model("bfloat16", format="gguf:tq1_0", shape=[8, 512], x=(864,), values=["ordinary"]),
    model("bfloat16", format="gguf:tq2_0", shape=[8, 512], x=(1056,), values=["ordinary"]),
    model("bfloat16", format="gguf:mxfp4", shape=[8, 512], x=(2176,), values=["ordinary"]),
    model("bfloat16", format="gguf:nvfp4", shape=[8, 512], x=(2304,), values=["ordinary"]),
    model("bfloat16", format="gguf:q1_0", shape=[8, 512], x=(576,), values=["ordinary"]),
    model("bfloat16", format="gguf:q2_0", shape=[8, 512], x=(1152,), values=["ordinary"]),
), ids=str)
def test_dequantizepacked_29_formats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZEPACKED_29.scenario("special_scales", x=tensor((144,), range=(0, 255), edges=[0, 1, 2, 3, 60, 123, 124, 126, 127, 128, 252, 254, 255]), format="gguf:q4_0", shape=[4, 64], output_dtype="auto").cases(
    model("float32", shape=[13, 32], x=(234,), values=["edges"]),
    model("float32", format="gguf:q4_1", shape=[13, 32], x=(260,), values=["edges"]),
    model("float32", format="gguf:q5_0", shape=[13, 32], x=(286,), values=["edges"]),
    model("float32", format="gguf:q5_1", shape=[13, 32], x=(312,), values=["edges"]),
    model("float32", format="gguf:q8_0", shape=[13, 32], x=(442,), values=["edges"]),
    model("float32", format="gguf:q8_1", shape=[13, 32], x=(468,), values=["edges"]),
    model("float32", format="gguf:q2_k", shape=[13, 256], x=(1092,), values=["edges"]),
    model("float32", format="gguf:q3_k", shape=[13, 256], x=(1430,), values=["edges"]),
    model("float32", format="gguf:q4_k", shape=[13, 256], x=(1872,), values=["edges"]),
    model("float32", format="gguf:q5_k", shape=[13, 256], x=(2288,), values=["edges"]),
    model("float32", format="gguf:q6_k", shape=[13, 256], x=(2730,), values=["edges"]),
    model("float32", format="gguf:q8_k", shape=[13, 256], x=(3796,), values=["edges"]),
    model("float32", format="gguf:iq2_xxs", shape=[13, 256], x=(858,), values=["edges"]),
    model("float32", format="gguf:iq2_xs", shape=[13, 256], x=(962,), values=["edges"]),
    model("float32", format="gguf:iq3_xxs", shape=[13, 256], x=(1274,), values=["edges"]),
    model("float32", format="gguf:iq1_s", shape=[13, 256], x=(650,), values=["edges"]),
    model("float32", format="gguf:iq4_nl", shape=[13, 32], x=(234,), values=["edges"]),
    model("float32", format="gguf:iq3_s", shape=[13, 256], x=(1430,), values=["edges"]),
    model("float32", format="gguf:iq2_s", shape=[13, 256], x=(1066,), values=["edges"]),
    model("float32", format="gguf:iq4_xs", shape=[13, 256], x=(1768,), values=["edges"]),
    model("float32", format="gguf:iq1_m", shape=[13, 256], x=(728,), values=["edges"]),
    model("float32", format="gguf:tq1_0", shape=[13, 256], x=(702,), values=["edges"]),
    model("float32", format="gguf:tq2_0", shape=[13, 256], x=(858,), values=["edges"]),
    model("float32", format="gguf:mxfp4", shape=[13, 32], x=(221,), values=["edges"]),
    model("float32", format="gguf:nvfp4", shape=[13, 64], x=(468,), values=["edges"]),
    model("float32", format="gguf:q1_0", shape=[13, 128], x=(234,), values=["edges"]),
    model("float32", format="gguf:q2_0", shape=[13, 64], x=(234,), values=["edges"]),
), ids=str)
def test_dequantizepacked_29_special_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZEPACKED_29.scenario("tiny_scales", x=tensor((144,), range=(0, 2)), format="gguf:q4_0", shape=[4, 64], output_dtype="auto").cases(
    model("float32", shape=[16, 32], x=(288,), values=["ordinary"]),
    model("float32", format="gguf:q8_k", shape=[4, 256], x=(1168,), values=["ordinary"]),
    model("float32", format="gguf:mxfp4", shape=[16, 32], x=(272,), values=["ordinary"]),
    model("float32", format="gguf:nvfp4", shape=[8, 64], x=(288,), values=["ordinary"]),
    model("float16", shape=[16, 32], x=(288,), values=["ordinary"]),
    model("float16", format="gguf:q8_k", shape=[4, 256], x=(1168,), values=["ordinary"]),
    model("float16", format="gguf:mxfp4", shape=[16, 32], x=(272,), values=["ordinary"]),
    model("float16", format="gguf:nvfp4", shape=[8, 64], x=(288,), values=["ordinary"]),
), ids=str)
def test_dequantizepacked_29_tiny_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZEPACKED_29.scenario("infinite_scale", x=[0, 124, 228, 27, 0, 85, 170, 255, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 128, 228, 27, 0, 85, 170, 255, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], format="gguf:q4_0", shape=[4, 64], output_dtype="auto").cases(
    model("float32", shape=[2, 32], values=["ordinary"]),
    model("float32", format="gguf:q1_0", shape=[2, 128], values=["ordinary"]),
    model("float32", format="gguf:q2_0", shape=[2, 64], values=["ordinary"]),
    model("float32", shape=[2, 32], runtime=["x"], values=["ordinary"]),
    model("float32", shape=[2, 32], x=[10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 255, 170, 85, 0, 27, 228, 128, 0, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 255, 170, 85, 0, 27, 228, 124, 0], runtime=["x"], values=["ordinary"]),
), ids=str)
def test_dequantizepacked_29_infinite_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZEPACKED_29.scenario("largest_exponent", x=[255, 16, 50, 84, 118, 152, 186, 220, 254, 1, 9, 0, 8, 17, 153, 2, 10], output_dtype="auto", format="gguf:mxfp4", shape=[32]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", runtime=["x"], values=["ordinary"]),
    model("float32", shape=[0], values=["invalid"], broken_rule="x holds exactly the blocks' bytes", output_ranks={"y": 1}),
), ids=str)
def test_dequantizepacked_29_largest_exponent(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZEPACKED_29.scenario("default_dtype", x=tensor((144,), range=(0, 255)), format="gguf:q4_0", shape=[4, 64]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_dequantizepacked_29_default_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZEPACKED_29.scenario("shapes", x=tensor((144,), range=(0, 255)), format="gguf:q4_0", shape=[4, 64], output_dtype="auto").cases(
    model("float32", shape=[32], x=(18,), values=["ordinary"]),
    model("float32", shape=[256], values=["ordinary"]),
    model("float32", shape=[2, 1, 2, 1, 2, 32], values=["ordinary"]),
    model("float32", shape=[0, 32], x=(0,), values=["ordinary"]),
    model("float32", shape=[3, 0], x=(0,), values=["ordinary"]),
    model("float32", shape=[0], x=(0,), values=["ordinary"]),
), ids=str)
def test_dequantizepacked_29_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZEPACKED_29.scenario("real_sizes", x=tensor((39798,), range=(0, 255)), format="gguf:q4_0", output_dtype="auto", shape=[67, 1056]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_dequantizepacked_29_real_sizes(backend, case):
    backend.check(case)
