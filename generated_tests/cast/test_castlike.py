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
    reference="cast.cast_like",
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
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
    model("float32", "int32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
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


CASTLIKE_19 = Operator(
    "CastLike",
    19,
    family="cast",
    opsets=(19, 20),
    reference="cast.cast_like",
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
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
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", opset=20, values=["ordinary"]),
), ids=str)
def test_castlike_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_19.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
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


CASTLIKE_21 = Operator(
    "CastLike",
    21,
    family="cast",
    opsets=(21, 22),
    reference="cast.cast_like",
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
    types=["T1", "T2"],
    attributes={"saturate": "int"},
    defaults={"saturate": 1},
)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario(input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39]), target_type=tensor((2,), values=["ordinary"])).cases(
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
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", opset=22, values=["ordinary"]),
), ids=str)
def test_castlike_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_21.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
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


CASTLIKE_23 = Operator(
    "CastLike",
    23,
    family="cast",
    opsets=(23, 23),
    reference="cast.cast_like",
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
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
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
), ids=str)
def test_castlike_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_23.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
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


CASTLIKE_24 = Operator(
    "CastLike",
    24,
    family="cast",
    opsets=(24, 24),
    reference="cast.cast_like",
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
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
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
), ids=str)
def test_castlike_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CASTLIKE_24.scenario("targets", input=tensor((23, 29), edges=[0, 1, -1, 127, 128, -129, 255, 257, 2049, 32767, -32768, 65504, 65536, 16777217, 2147483647, 4294967295, 9007199254740993, 0.5, -2.5, 6e-08, 1e-40, 1e+39], values=["edges"]), target_type=tensor((2,), values=["ordinary"])).cases(
    model("float32", "float32", values=["edges", "ordinary"]),
    model("float32", "float64", values=["edges", "ordinary"]),
    model("float32", "float16", values=["edges", "ordinary"]),
    model("float32", "bfloat16", values=["edges", "ordinary"]),
    model("float32", "int32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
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


CASTLIKE_25 = Operator(
    "CastLike",
    25,
    family="cast",
    opsets=(25, 29),
    reference="cast.cast_like",
    accuracy="conversion",
    inputs={"input": "T1", "target_type": "T2"},
    outputs={"output": "T2"},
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
    model("float32", "float16", input=(), values=["ordinary", "specials"]),
    model("float32", "float16", input=(1031,), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", "float16", input=(2, 0, 3), values=["ordinary"]),
    model("float32", "float16", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("float32", "float16", input=(), constant=["input", "target_type"], values=["ordinary", "specials"]),
    model("int32", "float16", constant=["input", "target_type"], values=["ordinary", "specials"]),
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
    model("float32", "int32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint32", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint64", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "uint8", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
    model("float32", "int16", values=["edges.defined", "ordinary.defined"], advisory=["edges", "ordinary"]),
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
