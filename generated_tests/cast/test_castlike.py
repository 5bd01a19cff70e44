"""CastLike: https://onnx.ai/onnx/operators/onnx__CastLike.html

Generated from specs/cast/CastLike.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

CASTLIKE_15 = Operator(
    "CastLike",
    15,
    family="cast",
    opsets=(15, 18),
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
    reference="cast.cast_like_15",
    types=["T1", "T2"],
)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario(input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["ordinary", "specials"], smoke=True),
    model("float64", "float16", values=["ordinary", "specials"]),
    model("float16", "float16", values=["ordinary", "specials"]),
    model("bfloat16", "float16", values=["ordinary", "specials"]),
    model("int32", "float16", values=["ordinary", "specials"]),
    model("int64", "float16", values=["ordinary", "specials"]),
    model("uint32", "float16", values=["ordinary", "specials"]),
    model("uint64", "float16", values=["ordinary", "specials"]),
    model("int8", "float16", values=["ordinary", "specials"]),
    model("uint8", "float16", values=["ordinary", "specials"]),
    model("int16", "float16", values=["ordinary", "specials"]),
    model("uint16", "float16", values=["ordinary", "specials"]),
    model("bool", "float16", values=["ordinary"]),
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(25, 31), target_type=(4,), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", opset=16, values=["ordinary"]),
    model("float32", "float16", opset=17, values=["ordinary"]),
    model("float32", "float16", opset=18, values=["ordinary"]),
), ids=str)
def test_castlike_15(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "int64", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_15_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario("integers", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int64", "float64", values=["edges", "ordinary"]),
    model("int64", "int32", values=["edges", "ordinary"]),
    model("int64", "uint64", values=["edges", "ordinary"]),
    model("int64", "int8", values=["edges", "ordinary"]),
    model("int64", "uint16", values=["edges", "ordinary"]),
    model("int64", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_15_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario("narrowed", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float64", "float64", values=["edges", "ordinary"]),
    model("float64", "float32", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_15_narrowed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario("target_shapes", input=tensor((3,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=()).cases(
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float16", target_type=(0,), values=["ordinary"]),
    model("float32", "float16", target_type=(2, 3), values=["ordinary"]),
), ids=str)
def test_castlike_15_target_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario("every_byte", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "float16", values=["every_value", "ordinary"]),
    model("uint8", "float16", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_15_every_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario("from_strings", input=["3.14", "1000", "1e-5", "1E8", "-2.5", "+INF", "inf", "-INF", "NaN"], target_type=(2,), runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_castlike_15_from_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario("whole_strings", input=["0", "-42", "9007199254740993"], target_type=(2,), runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
), ids=str)
def test_castlike_15_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario("string_to_string", input=tensor((3, 5), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("string", "string", values=["specials", "ordinary"]),
), ids=str)
def test_castlike_15_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_15.scenario("to_strings", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=0.125), target_type=(2,), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_castlike_15_to_strings(backend, case):
    backend.check(case)


CASTLIKE_19 = Operator(
    "CastLike",
    19,
    family="cast",
    opsets=(19, 20),
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
    reference="cast.cast_like_19",
    types=["T1", "T2"],
    attributes={"saturate": "int"},
    defaults={"saturate": 1},
)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario(input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["ordinary", "specials"], smoke=True),
    model("float64", "float16", values=["ordinary", "specials"]),
    model("float16", "float16", values=["ordinary", "specials"]),
    model("bfloat16", "float16", values=["ordinary", "specials"]),
    model("int32", "float16", values=["ordinary", "specials"]),
    model("int64", "float16", values=["ordinary", "specials"]),
    model("uint32", "float16", values=["ordinary", "specials"]),
    model("uint64", "float16", values=["ordinary", "specials"]),
    model("int8", "float16", values=["ordinary", "specials"]),
    model("uint8", "float16", values=["ordinary", "specials"]),
    model("int16", "float16", values=["ordinary", "specials"]),
    model("uint16", "float16", values=["ordinary", "specials"]),
    model("bool", "float16", values=["ordinary"]),
    model("float8e4m3fn", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(25, 31), target_type=(4,), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "float16", constant=["input", "target_type"], values=["ordinary"]),
    model("float32", "float16", opset=20, values=["ordinary"]),
), ids=str)
def test_castlike_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "int64", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_19_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("integers", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int64", "float64", values=["edges", "ordinary"]),
    model("int64", "int32", values=["edges", "ordinary"]),
    model("int64", "uint64", values=["edges", "ordinary"]),
    model("int64", "int8", values=["edges", "ordinary"]),
    model("int64", "uint16", values=["edges", "ordinary"]),
    model("int64", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_19_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("narrowed", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float64", "float64", values=["edges", "ordinary"]),
    model("float64", "float32", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_19_narrowed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("target_shapes", input=tensor((3,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=()).cases(
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float16", target_type=(0,), values=["ordinary"]),
    model("float32", "float16", target_type=(2, 3), values=["ordinary"]),
), ids=str)
def test_castlike_19_target_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("narrow_float_attributes", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, values=["specials", "ordinary"]),
), ids=str)
def test_castlike_19_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("every_byte", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "float16", values=["every_value", "ordinary"]),
    model("uint8", "float16", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_19_every_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("to_narrow_float", input=tensor((1031,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials", "midpoints"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
), ids=str)
def test_castlike_19_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("from_strings", input=["3.14", "1000", "1e-5", "1E8", "-2.5", "+INF", "inf", "-INF", "NaN"], target_type=(2,), runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_castlike_19_from_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("whole_strings", input=["0", "-42", "9007199254740993"], target_type=(2,), runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
), ids=str)
def test_castlike_19_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("string_to_string", input=tensor((3, 5), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("string", "string", values=["specials", "ordinary"]),
), ids=str)
def test_castlike_19_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("to_strings", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=0.125), target_type=(2,), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_castlike_19_to_strings(backend, case):
    backend.check(case)


CASTLIKE_21 = Operator(
    "CastLike",
    21,
    family="cast",
    opsets=(21, 22),
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
    reference="cast.cast_like_19",
    types=["T1", "T2"],
    attributes={"saturate": "int"},
    defaults={"saturate": 1},
)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario(input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["ordinary", "specials"], smoke=True),
    model("float32", "float16", runs=2, values=["ordinary", "specials"]),
    model("float64", "float16", values=["ordinary", "specials"]),
    model("float16", "float16", values=["ordinary", "specials"]),
    model("bfloat16", "float16", values=["ordinary", "specials"]),
    model("int32", "float16", values=["ordinary", "specials"]),
    model("int64", "float16", values=["ordinary", "specials"]),
    model("uint32", "float16", values=["ordinary", "specials"]),
    model("uint64", "float16", values=["ordinary", "specials"]),
    model("int8", "float16", values=["ordinary", "specials"]),
    model("uint8", "float16", values=["ordinary", "specials"]),
    model("int16", "float16", values=["ordinary", "specials"]),
    model("uint16", "float16", values=["ordinary", "specials"]),
    model("bool", "float16", values=["ordinary"]),
    model("float8e4m3fn", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("int4", "float16", values=["ordinary", "specials", "every_value"]),
    model("uint4", "float16", values=["ordinary", "specials", "every_value"]),
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(25, 31), target_type=(4,), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "float16", constant=["input", "target_type"], values=["ordinary"]),
    model("int4", "float16", constant=["input", "target_type"], values=["ordinary"]),
    model("float32", "float16", opset=22, values=["ordinary"]),
    model("float32", "float16", input=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", "float16", input=(67, 1031), values=["ordinary"]),
    model("float32", "float16", constant=["target_type"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float16", constant=["target_type"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", constant=["target_type"], spelling="typed_fields", values=["ordinary"]),
    model("int32", "float16", constant=["target_type"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float16", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float16", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float16", spelling="annotated", values=["ordinary"]),
    model("float32", "float16", spelling="subgraph", values=["ordinary"]),
    model("float32", "float16", constant=["target_type"], spelling="listed", values=["ordinary"]),
    model("float32", "float16", spelling="unused_input", values=["ordinary"]),
    model("float32", "float16", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float16", constant=["target_type"], spelling="external_data", values=["ordinary"]),
    model("float32", "float16", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float16", spelling="function", values=["ordinary"]),
    model("float32", "float16", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_castlike_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "int64", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_21_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("integers", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int64", "float64", values=["edges", "ordinary"]),
    model("int64", "int32", values=["edges", "ordinary"]),
    model("int64", "uint64", values=["edges", "ordinary"]),
    model("int64", "int8", values=["edges", "ordinary"]),
    model("int64", "uint16", values=["edges", "ordinary"]),
    model("int64", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_21_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("narrowed", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float64", "float64", values=["edges", "ordinary"]),
    model("float64", "float32", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_21_narrowed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("target_shapes", input=tensor((3,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=()).cases(
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float16", target_type=(0,), values=["ordinary"]),
    model("float32", "float16", target_type=(2, 3), values=["ordinary"]),
), ids=str)
def test_castlike_21_target_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("narrow_float_attributes", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, values=["specials", "ordinary"]),
), ids=str)
def test_castlike_21_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("every_byte", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "float16", values=["every_value", "ordinary"]),
    model("uint8", "float16", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_21_every_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("to_narrow_float", input=tensor((1031,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials", "midpoints"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
), ids=str)
def test_castlike_21_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("to_packed_integer", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=1.0), target_type=(2,)).cases(
    model("float32", "int4", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", "uint4", values=["ordinary.defined"], advisory=["ordinary"]),
), ids=str)
def test_castlike_21_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("wrapped_to_packed_integer", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "int4", values=["every_value", "ordinary"]),
    model("int8", "uint4", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_21_wrapped_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("from_strings", input=["3.14", "1000", "1e-5", "1E8", "-2.5", "+INF", "inf", "-INF", "NaN"], target_type=(2,), runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_castlike_21_from_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("whole_strings", input=["0", "-42", "9007199254740993"], target_type=(2,), runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
), ids=str)
def test_castlike_21_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("string_to_string", input=tensor((3, 5), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("string", "string", values=["specials", "ordinary"]),
), ids=str)
def test_castlike_21_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("to_strings", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=0.125), target_type=(2,), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_castlike_21_to_strings(backend, case):
    backend.check(case)


CASTLIKE_23 = Operator(
    "CastLike",
    23,
    family="cast",
    opsets=(23, 23),
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
    reference="cast.cast_like_19",
    types=["T1", "T2"],
    attributes={"saturate": "int"},
    defaults={"saturate": 1},
)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario(input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["ordinary", "specials"], smoke=True),
    model("float64", "float16", values=["ordinary", "specials"]),
    model("float16", "float16", values=["ordinary", "specials"]),
    model("bfloat16", "float16", values=["ordinary", "specials"]),
    model("int32", "float16", values=["ordinary", "specials"]),
    model("int64", "float16", values=["ordinary", "specials"]),
    model("uint32", "float16", values=["ordinary", "specials"]),
    model("uint64", "float16", values=["ordinary", "specials"]),
    model("int8", "float16", values=["ordinary", "specials"]),
    model("uint8", "float16", values=["ordinary", "specials"]),
    model("int16", "float16", values=["ordinary", "specials"]),
    model("uint16", "float16", values=["ordinary", "specials"]),
    model("bool", "float16", values=["ordinary"]),
    model("float8e4m3fn", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("int4", "float16", values=["ordinary", "specials", "every_value"]),
    model("uint4", "float16", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", "float16", values=["ordinary", "specials", "every_value"]),
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(25, 31), target_type=(4,), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "float16", constant=["input", "target_type"], values=["ordinary"]),
    model("int4", "float16", constant=["input", "target_type"], values=["ordinary"]),
), ids=str)
def test_castlike_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "int64", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_23_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("integers", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int64", "float64", values=["edges", "ordinary"]),
    model("int64", "int32", values=["edges", "ordinary"]),
    model("int64", "uint64", values=["edges", "ordinary"]),
    model("int64", "int8", values=["edges", "ordinary"]),
    model("int64", "uint16", values=["edges", "ordinary"]),
    model("int64", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_23_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("narrowed", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float64", "float64", values=["edges", "ordinary"]),
    model("float64", "float32", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_23_narrowed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("target_shapes", input=tensor((3,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=()).cases(
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float16", target_type=(0,), values=["ordinary"]),
    model("float32", "float16", target_type=(2, 3), values=["ordinary"]),
), ids=str)
def test_castlike_23_target_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("narrow_float_attributes", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, values=["specials", "ordinary"]),
), ids=str)
def test_castlike_23_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("every_byte", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "float16", values=["every_value", "ordinary"]),
    model("uint8", "float16", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_23_every_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("to_narrow_float", input=tensor((1031,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials", "midpoints"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float4e2m1", values=["specials.defined", "midpoints", "ordinary"], advisory=["specials"]),
    model("float32", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined", "ordinary"], advisory=["specials", "midpoints"]),
    model("float32", "float4e2m1", saturate=1, values=["specials.defined", "midpoints", "ordinary"], advisory=["specials"]),
), ids=str)
def test_castlike_23_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("to_packed_integer", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=1.0), target_type=(2,)).cases(
    model("float32", "int4", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", "uint4", values=["ordinary.defined"], advisory=["ordinary"]),
), ids=str)
def test_castlike_23_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("wrapped_to_packed_integer", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "int4", values=["every_value", "ordinary"]),
    model("int8", "uint4", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_23_wrapped_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("from_strings", input=["3.14", "1000", "1e-5", "1E8", "-2.5", "+INF", "inf", "-INF", "NaN"], target_type=(2,), runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_castlike_23_from_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("whole_strings", input=["0", "-42", "9007199254740993"], target_type=(2,), runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
), ids=str)
def test_castlike_23_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("string_to_string", input=tensor((3, 5), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("string", "string", values=["specials", "ordinary"]),
), ids=str)
def test_castlike_23_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("to_strings", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=0.125), target_type=(2,), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_castlike_23_to_strings(backend, case):
    backend.check(case)


CASTLIKE_24 = Operator(
    "CastLike",
    24,
    family="cast",
    opsets=(24, 24),
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
    reference="cast.cast_like_24",
    types=["T1", "T2"],
    attributes={"round_mode": "string", "saturate": "int"},
    defaults={"round_mode": "up", "saturate": 1},
)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario(input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["ordinary", "specials"], smoke=True),
    model("float64", "float16", values=["ordinary", "specials"]),
    model("float16", "float16", values=["ordinary", "specials"]),
    model("bfloat16", "float16", values=["ordinary", "specials"]),
    model("int32", "float16", values=["ordinary", "specials"]),
    model("int64", "float16", values=["ordinary", "specials"]),
    model("uint32", "float16", values=["ordinary", "specials"]),
    model("uint64", "float16", values=["ordinary", "specials"]),
    model("int8", "float16", values=["ordinary", "specials"]),
    model("uint8", "float16", values=["ordinary", "specials"]),
    model("int16", "float16", values=["ordinary", "specials"]),
    model("uint16", "float16", values=["ordinary", "specials"]),
    model("bool", "float16", values=["ordinary"]),
    model("float8e4m3fn", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "float16", values=["ordinary", "specials", "every_value"]),
    model("int4", "float16", values=["ordinary", "specials", "every_value"]),
    model("uint4", "float16", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", "float16", values=["ordinary", "specials", "every_value"]),
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(25, 31), target_type=(4,), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "float16", constant=["input", "target_type"], values=["ordinary"]),
    model("int4", "float16", constant=["input", "target_type"], values=["ordinary"]),
    model("float32", "float16", round_mode="no_such_value", values=["invalid"], broken_rule="round_mode is one of the values that the text lists", output_ranks={"output": 2}),
), ids=str)
def test_castlike_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "int64", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_24_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("integers", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int64", "float64", values=["edges", "ordinary"]),
    model("int64", "int32", values=["edges", "ordinary"]),
    model("int64", "uint64", values=["edges", "ordinary"]),
    model("int64", "int8", values=["edges", "ordinary"]),
    model("int64", "uint16", values=["edges", "ordinary"]),
    model("int64", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_24_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("narrowed", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float64", "float64", values=["edges", "ordinary"]),
    model("float64", "float32", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_24_narrowed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("target_shapes", input=tensor((3,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=()).cases(
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float16", target_type=(0,), values=["ordinary"]),
    model("float32", "float16", target_type=(2, 3), values=["ordinary"]),
), ids=str)
def test_castlike_24_target_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("narrow_float_attributes", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, values=["specials", "ordinary"]),
    model("float32", "float16", round_mode="up", values=["specials", "ordinary"]),
    model("float32", "float16", round_mode="down", values=["specials", "ordinary"]),
    model("float32", "float16", round_mode="nearest", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, round_mode="up", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, round_mode="down", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, round_mode="nearest", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, round_mode="up", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, round_mode="down", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, round_mode="nearest", values=["specials", "ordinary"]),
), ids=str)
def test_castlike_24_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("every_byte", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "float16", values=["every_value", "ordinary"]),
    model("uint8", "float16", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_24_every_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("to_narrow_float", input=tensor((1031,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials", "midpoints"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float4e2m1", values=["specials.defined", "midpoints", "ordinary"], advisory=["specials"]),
    model("float32", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined", "ordinary"], advisory=["specials", "midpoints"]),
    model("float32", "float4e2m1", saturate=1, values=["specials.defined", "midpoints", "ordinary"], advisory=["specials"]),
), ids=str)
def test_castlike_24_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("to_e8m0", input=tensor((23, 29), range=(0.01, 100), edges=[0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 1024, 1536], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float8e8m0", values=["edges", "ordinary"]),
    model("float32", "float8e8m0", round_mode="up", values=["edges", "ordinary"]),
    model("float32", "float8e8m0", round_mode="down", values=["edges", "ordinary"]),
    model("float32", "float8e8m0", round_mode="nearest", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_24_to_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("limits_of_e8m0", input=tensor((1031,), range=(0.01, 100), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials", "midpoints"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float8e8m0", values=["specials.defined", "midpoints", "ordinary"], advisory=["specials"]),
    model("float32", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "midpoints.defined", "ordinary"], advisory=["specials", "midpoints"]),
), ids=str)
def test_castlike_24_limits_of_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("to_packed_integer", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=1.0), target_type=(2,)).cases(
    model("float32", "int4", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", "uint4", values=["ordinary.defined"], advisory=["ordinary"]),
), ids=str)
def test_castlike_24_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("wrapped_to_packed_integer", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "int4", values=["every_value", "ordinary"]),
    model("int8", "uint4", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_24_wrapped_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("from_strings", input=["3.14", "1000", "1e-5", "1E8", "-2.5", "+INF", "inf", "-INF", "NaN"], target_type=(2,), runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_castlike_24_from_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("whole_strings", input=["0", "-42", "9007199254740993"], target_type=(2,), runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
), ids=str)
def test_castlike_24_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("string_to_string", input=tensor((3, 5), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("string", "string", values=["specials", "ordinary"]),
), ids=str)
def test_castlike_24_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("to_strings", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=0.125), target_type=(2,), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_castlike_24_to_strings(backend, case):
    backend.check(case)


CASTLIKE_25 = Operator(
    "CastLike",
    25,
    family="cast",
    opsets=(25, 29),
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
    reference="cast.cast_like_24",
    types=["T1", "T2"],
    attributes={"round_mode": "string", "saturate": "int"},
    defaults={"round_mode": "up", "saturate": 1},
)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario(input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["ordinary", "specials"], smoke=True),
    model("float64", "float16", values=["ordinary", "specials"]),
    model("float16", "float16", values=["ordinary", "specials"]),
    model("bfloat16", "float16", values=["ordinary", "specials"]),
    model("int32", "float16", values=["ordinary", "specials"]),
    model("int64", "float16", values=["ordinary", "specials"]),
    model("uint32", "float16", values=["ordinary", "specials"]),
    model("uint64", "float16", values=["ordinary", "specials"]),
    model("int8", "float16", values=["ordinary", "specials"]),
    model("uint8", "float16", values=["ordinary", "specials"]),
    model("int16", "float16", values=["ordinary", "specials"]),
    model("uint16", "float16", values=["ordinary", "specials"]),
    model("bool", "float16", values=["ordinary"]),
    model("float8e4m3fn", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", "float16", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", "float16", values=["ordinary", "specials", "every_value"]),
    model("int4", "float16", values=["ordinary", "specials", "every_value"]),
    model("uint4", "float16", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", "float16", values=["ordinary", "specials", "every_value"]),
    model("int2", "float16", values=["ordinary", "specials", "every_value"]),
    model("uint2", "float16", values=["ordinary", "specials", "every_value"]),
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(25, 31), target_type=(4,), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "float16", constant=["input", "target_type"], values=["ordinary"]),
    model("int4", "float16", constant=["input", "target_type"], values=["ordinary"]),
    model("float32", "float16", opset=26, values=["ordinary"]),
    model("float32", "float16", opset=27, values=["ordinary"]),
    model("float32", "float16", opset=28, values=["ordinary"]),
    model("float32", "float16", opset=29, values=["ordinary"]),
), ids=str)
def test_castlike_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "int64", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary"], advisory=["edges"]),
    model("float32", "uint16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_25_targets(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("integers", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int64", "float64", values=["edges", "ordinary"]),
    model("int64", "int32", values=["edges", "ordinary"]),
    model("int64", "uint64", values=["edges", "ordinary"]),
    model("int64", "int8", values=["edges", "ordinary"]),
    model("int64", "uint16", values=["edges", "ordinary"]),
    model("int64", "bool", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_25_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("narrowed", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float64", "float64", values=["edges", "ordinary"]),
    model("float64", "float32", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_25_narrowed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("target_shapes", input=tensor((3,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=()).cases(
    model("float32", "float16", values=["ordinary"]),
    model("float32", "float16", target_type=(0,), values=["ordinary"]),
    model("float32", "float16", target_type=(2, 3), values=["ordinary"]),
), ids=str)
def test_castlike_25_target_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("narrow_float_attributes", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float16", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, values=["specials", "ordinary"]),
    model("float32", "float16", round_mode="up", values=["specials", "ordinary"]),
    model("float32", "float16", round_mode="down", values=["specials", "ordinary"]),
    model("float32", "float16", round_mode="nearest", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, round_mode="up", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, round_mode="down", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=0, round_mode="nearest", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, round_mode="up", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, round_mode="down", values=["specials", "ordinary"]),
    model("float32", "float16", saturate=1, round_mode="nearest", values=["specials", "ordinary"]),
), ids=str)
def test_castlike_25_narrow_float_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("every_byte", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "float16", values=["every_value", "ordinary"]),
    model("uint8", "float16", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_25_every_byte(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("to_narrow_float", input=tensor((1031,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials", "midpoints"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fn", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["specials", "midpoints", "ordinary"]),
    model("float32", "float4e2m1", values=["specials.defined", "midpoints", "ordinary"], advisory=["specials"]),
    model("float32", "float4e2m1", saturate=0, values=["specials.defined", "midpoints.defined", "ordinary"], advisory=["specials", "midpoints"]),
    model("float32", "float4e2m1", saturate=1, values=["specials.defined", "midpoints", "ordinary"], advisory=["specials"]),
), ids=str)
def test_castlike_25_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("other_floats_to_narrow_float", input=tensor((1031,), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["midpoints"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float64", "float8e4m3fn", values=["midpoints", "ordinary"]),
    model("float16", "float8e4m3fn", values=["midpoints", "ordinary"]),
    model("bfloat16", "float8e4m3fn", values=["midpoints", "ordinary"]),
    model("float64", "float8e4m3fnuz", values=["midpoints", "ordinary"]),
    model("float64", "float8e5m2", values=["midpoints", "ordinary"]),
    model("float64", "float8e5m2fnuz", values=["midpoints", "ordinary"]),
    model("float64", "float4e2m1", values=["midpoints", "ordinary"]),
), ids=str)
def test_castlike_25_other_floats_to_narrow_float(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("to_e8m0", input=tensor((23, 29), range=(0.01, 100), edges=[0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 1024, 1536], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float8e8m0", values=["edges", "ordinary"]),
    model("float32", "float8e8m0", round_mode="up", values=["edges", "ordinary"]),
    model("float32", "float8e8m0", round_mode="down", values=["edges", "ordinary"]),
    model("float32", "float8e8m0", round_mode="nearest", values=["edges", "ordinary"]),
), ids=str)
def test_castlike_25_to_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("limits_of_e8m0", input=tensor((1031,), range=(0.01, 100), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials", "midpoints"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float8e8m0", values=["specials.defined", "midpoints", "ordinary"], advisory=["specials"]),
    model("float32", "float8e8m0", saturate=0, round_mode="nearest", values=["specials.defined", "midpoints.defined", "ordinary"], advisory=["specials", "midpoints"]),
), ids=str)
def test_castlike_25_limits_of_e8m0(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("to_packed_integer", input=tensor((23, 29), range=(-9, 16), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=1.0), target_type=(2,)).cases(
    model("float32", "int4", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", "uint4", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", "int2", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", "uint2", values=["ordinary.defined"], advisory=["ordinary"]),
), ids=str)
def test_castlike_25_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("wrapped_to_packed_integer", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["every_value"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("int8", "int4", values=["every_value", "ordinary"]),
    model("int8", "uint4", values=["every_value", "ordinary"]),
    model("int8", "int2", values=["every_value", "ordinary"]),
    model("int8", "uint2", values=["every_value", "ordinary"]),
), ids=str)
def test_castlike_25_wrapped_to_packed_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("from_strings", input=["3.14", "1000", "1e-5", "1E8", "-2.5", "+INF", "inf", "-INF", "NaN"], target_type=(2,), runtime=["input"]).cases(
    model("string", "float32", values=["ordinary"]),
    model("string", "float64", values=["ordinary"]),
), ids=str)
def test_castlike_25_from_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("whole_strings", input=["0", "-42", "9007199254740993"], target_type=(2,), runtime=["input"]).cases(
    model("string", "int64", values=["ordinary"]),
), ids=str)
def test_castlike_25_whole_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("string_to_string", input=tensor((3, 5), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["specials"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("string", "string", values=["specials", "ordinary"]),
), ids=str)
def test_castlike_25_string_to_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_25.scenario("to_strings", input=tensor((3, 7), range=(-100, 100), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], multiple_of=0.125), target_type=(2,), checker="cast_text.any_plain_spelling").cases(
    model("float32", "string", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_castlike_25_to_strings(backend, case):
    backend.check(case)
