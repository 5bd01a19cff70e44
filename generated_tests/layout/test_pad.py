"""Pad: https://onnx.ai/onnx/operators/onnx__Pad.html

Generated from specs/layout/Pad.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PAD_2 = Operator(
    "Pad",
    2,
    family="layout",
    opsets=(7, 10),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"output": "T"},
    reference="padding.pad_by_attributes",
    types=["T"],
    attributes={"mode": "string", "pads": "ints", "value": "float"},
    defaults={"mode": "constant", "value": 0.0},
)


@pytest.mark.parametrize("case", PAD_2.scenario(data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], value=1.5).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_pad_2(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_2.scenario("modes", data=(3, 4, 19), value=1.5, pads=[2, 1, 2, 1, 0, 3]).cases(
    model("float32", mode="constant", values=["specials"]),
    model("float32", mode="reflect", values=["specials"]),
    model("float32", mode="edge", values=["specials"]),
), ids=str)
def test_pad_2_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_2.scenario("modes_by_element_size", data=(3, 19), pads=[1, 2, 2, 3]).cases(
    model("float16", mode="reflect", values=["specials"]),
    model("float16", mode="edge", values=["specials"]),
), ids=str)
def test_pad_2_modes_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_2.scenario("special_constants", data=(2, 3), value=1.5, pads=[1, 0, 0, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", value="-inf", values=["ordinary"]),
    model("float32", value="nan", values=["ordinary"]),
    model("float32", value=-0.0, values=["ordinary"]),
    model("float32", value=0.1, values=["ordinary"]),
), ids=str)
def test_pad_2_special_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_2.scenario("ranks", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], value=1.5).cases(
    model("float32", data=(5,), pads=[67, 1], values=["ordinary"]),
    model("float32", data=(2, 3), pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 1], values=["ordinary"]),
), ids=str)
def test_pad_2_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_2.scenario("widths", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", data=(4,), pads=[3, 3], mode="reflect", values=["ordinary"]),
    model("float32", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", values=["ordinary"]),
), ids=str)
def test_pad_2_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_2.scenario("wide_reflections", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], mode="reflect").cases(
    model("float32", data=(3, 2), pads=[0, 2, 0, 0], advisory=["ordinary"]),
    model("float32", data=(3,), pads=[4, 0], advisory=["ordinary"]),
), ids=str)
def test_pad_2_wide_reflections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_2.scenario("removing", data=(4, 7), pads=[0, 1, 2, 1, 0, 3], value=1.5).cases(
    model("float32", pads=[-1, -2, 0, -1], values=["ordinary"]),
    model("float32", pads=[2, -2, -1, 3], values=["ordinary"]),
    model("float32", pads=[0, -3, 0, -4], values=["ordinary"]),
    model("float32", pads=[0, -7, 0, 2], values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="edge", values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="reflect", values=["ordinary"]),
    model("float32", pads=[0, -5, 0, 3], mode="reflect", advisory=["ordinary"]),
), ids=str)
def test_pad_2_removing(backend, case):
    backend.check(case)


PAD_11 = Operator(
    "Pad",
    11,
    family="layout",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"data": "T", "pads": "int64", "constant_value": "T"},
    outputs={"output": "T"},
    reference="padding.pad",
    types=["T"],
    optional=["constant_value"],
    attributes={"mode": "string"},
    defaults={"mode": "constant"},
)


@pytest.mark.parametrize("case", PAD_11.scenario(data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("float32", runtime=["pads", "constant_value"], values=["ordinary", "specials"]),
    model("float32", pads=[0, 1, 2, 1, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value=0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", without=["constant_value"], values=["ordinary", "specials"]),
    model("float32", without=["constant_value"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", runtime=["pads"], values=["ordinary", "specials"]),
    model("float32", pads=[0, 1, 2, 1, 0, 2], runtime=["pads"], values=["ordinary"]),
    model("float32", runtime=["constant_value"], values=["ordinary", "specials"]),
    model("float32", constant_value=0, runtime=["constant_value"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_pad_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("modes", data=(3, 4, 19), constant_value=1, pads=[2, 1, 2, 1, 0, 3]).cases(
    model("float32", mode="constant", values=["specials"]),
    model("float32", mode="reflect", values=["specials"]),
    model("float32", mode="edge", values=["specials"]),
    model("float32", mode="constant", runtime=["pads", "constant_value"], values=["specials"]),
), ids=str)
def test_pad_11_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("modes_by_element_size", data=(3, 19), pads=[1, 2, 2, 3]).cases(
    model("float16", mode="reflect", values=["specials"]),
    model("float16", mode="edge", values=["specials"]),
    model("int64", mode="reflect", values=["specials"]),
    model("int64", mode="edge", values=["specials"]),
    model("uint8", mode="reflect", values=["specials"]),
    model("uint8", mode="edge", values=["specials"]),
    model("float16", mode="reflect", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_11_modes_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("largest_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value="max").cases(
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_11_largest_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("negative_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-3).cases(
    model("int32", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_11_negative_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("constant_past_float64", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-9007199254740993).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_11_constant_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("special_constants", data=(2, 3), constant_value=1, pads=[1, 0, 0, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", constant_value="-inf", values=["ordinary"]),
    model("float32", constant_value="nan", values=["ordinary"]),
    model("float32", constant_value=-0.0, values=["ordinary"]),
    model("float32", constant_value=0.1, values=["ordinary"]),
    model("float32", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value="-inf", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value="nan", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value=-0.0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value=0.1, runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_11_special_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("ranks", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", data=(5,), pads=[67, 1], values=["ordinary"]),
    model("float32", data=(2, 3), pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 1], values=["ordinary"]),
    model("float32", data=(5,), pads=[67, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", data=(2, 3), pads=[0, 0, 0, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[1, 0, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_11_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("scalar", data=(), constant_value=1, pads=[]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_11_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("widths", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", data=(4,), pads=[3, 3], mode="reflect", values=["ordinary"]),
    model("float32", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", values=["ordinary"]),
    model("float32", data=(4,), pads=[3, 3], mode="reflect", runtime=["pads"], values=["ordinary"]),
    model("float32", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_11_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("wide_reflections", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], mode="reflect").cases(
    model("float32", data=(3, 2), pads=[0, 2, 0, 0], advisory=["ordinary"]),
    model("float32", data=(3,), pads=[4, 0], advisory=["ordinary"]),
    model("float32", data=(3, 2), pads=[0, 2, 0, 0], runtime=["pads"], advisory=["ordinary"]),
    model("float32", data=(3,), pads=[4, 0], runtime=["pads"], advisory=["ordinary"]),
), ids=str)
def test_pad_11_wide_reflections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_11.scenario("removing", data=(4, 7), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", pads=[-1, -2, 0, -1], values=["ordinary"]),
    model("float32", pads=[2, -2, -1, 3], values=["ordinary"]),
    model("float32", pads=[0, -3, 0, -4], values=["ordinary"]),
    model("float32", pads=[0, -7, 0, 2], values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="edge", values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="reflect", values=["ordinary"]),
    model("float32", pads=[0, -5, 0, 3], mode="reflect", advisory=["ordinary"]),
    model("float32", pads=[-1, -2, 0, -1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[2, -2, -1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[0, -3, 0, -4], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[0, -7, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="edge", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="reflect", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[0, -5, 0, 3], mode="reflect", runtime=["pads", "constant_value"], advisory=["ordinary"]),
), ids=str)
def test_pad_11_removing(backend, case):
    backend.check(case)


PAD_13 = Operator(
    "Pad",
    13,
    family="layout",
    opsets=(13, 17),
    accuracy="copy",
    inputs={"data": "T", "pads": "int64", "constant_value": "T"},
    outputs={"output": "T"},
    reference="padding.pad",
    types=["T"],
    optional=["constant_value"],
    attributes={"mode": "string"},
    defaults={"mode": "constant"},
)


@pytest.mark.parametrize("case", PAD_13.scenario(data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["pads", "constant_value"], values=["ordinary", "specials"]),
    model("float32", pads=[0, 1, 2, 1, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value=0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", without=["constant_value"], values=["ordinary", "specials"]),
    model("float32", without=["constant_value"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(2, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("float32", runtime=["pads"], values=["ordinary", "specials"]),
    model("float32", pads=[0, 1, 2, 1, 0, 2], runtime=["pads"], values=["ordinary"]),
    model("float32", runtime=["constant_value"], values=["ordinary", "specials"]),
    model("float32", constant_value=0, runtime=["constant_value"], values=["ordinary"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
), ids=str)
def test_pad_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("modes", data=(3, 4, 19), constant_value=1, pads=[2, 1, 2, 1, 0, 3]).cases(
    model("float32", mode="constant", values=["specials"]),
    model("float32", mode="reflect", values=["specials"]),
    model("float32", mode="edge", values=["specials"]),
    model("float32", mode="constant", runtime=["pads", "constant_value"], values=["specials"]),
), ids=str)
def test_pad_13_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("modes_by_element_size", data=(3, 19), pads=[1, 2, 2, 3]).cases(
    model("float16", mode="reflect", values=["specials"]),
    model("float16", mode="edge", values=["specials"]),
    model("int64", mode="reflect", values=["specials"]),
    model("int64", mode="edge", values=["specials"]),
    model("uint8", mode="reflect", values=["specials"]),
    model("uint8", mode="edge", values=["specials"]),
    model("float16", mode="reflect", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_13_modes_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("default_constant", data=(2, 3), pads=[1, 0, 0, 2]).cases(
    model("int8", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("int8", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_13_default_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("largest_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value="max").cases(
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_13_largest_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("negative_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-3).cases(
    model("int32", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_13_negative_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("constant_past_float64", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-9007199254740993).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_13_constant_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("special_constants", data=(2, 3), constant_value=1, pads=[1, 0, 0, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", constant_value="-inf", values=["ordinary"]),
    model("float32", constant_value="nan", values=["ordinary"]),
    model("float32", constant_value=-0.0, values=["ordinary"]),
    model("float32", constant_value=0.1, values=["ordinary"]),
    model("float32", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value="-inf", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value="nan", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value=-0.0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", constant_value=0.1, runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_13_special_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("ranks", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", data=(5,), pads=[67, 1], values=["ordinary"]),
    model("float32", data=(2, 3), pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 1], values=["ordinary"]),
    model("float32", data=(5,), pads=[67, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", data=(2, 3), pads=[0, 0, 0, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[1, 0, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("scalar", data=(), constant_value=1, pads=[]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_13_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("widths", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", data=(4,), pads=[3, 3], mode="reflect", values=["ordinary"]),
    model("float32", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", values=["ordinary"]),
    model("float32", data=(4,), pads=[3, 3], mode="reflect", runtime=["pads"], values=["ordinary"]),
    model("float32", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_13_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("wide_reflections", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], mode="reflect").cases(
    model("float32", data=(3, 2), pads=[0, 2, 0, 0], advisory=["ordinary"]),
    model("float32", data=(3,), pads=[4, 0], advisory=["ordinary"]),
    model("float32", data=(3, 2), pads=[0, 2, 0, 0], runtime=["pads"], advisory=["ordinary"]),
    model("float32", data=(3,), pads=[4, 0], runtime=["pads"], advisory=["ordinary"]),
), ids=str)
def test_pad_13_wide_reflections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("removing", data=(4, 7), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", pads=[-1, -2, 0, -1], values=["ordinary"]),
    model("float32", pads=[2, -2, -1, 3], values=["ordinary"]),
    model("float32", pads=[0, -3, 0, -4], values=["ordinary"]),
    model("float32", pads=[0, -7, 0, 2], values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="edge", values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="reflect", values=["ordinary"]),
    model("float32", pads=[0, -5, 0, 3], mode="reflect", advisory=["ordinary"]),
    model("float32", pads=[-1, -2, 0, -1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[2, -2, -1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[0, -3, 0, -4], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[0, -7, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="edge", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[1, -2, -1, 3], mode="reflect", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", pads=[0, -5, 0, 3], mode="reflect", runtime=["pads", "constant_value"], advisory=["ordinary"]),
), ids=str)
def test_pad_13_removing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("default_of_other_types", data=(3, 3), pads=[1, 0, 1, 2]).cases(
    model("complex64", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("complex64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_13_default_of_other_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_13.scenario("drawn_constant", data=(2, 3), constant_value=(), pads=[1, 0, 0, 2]).cases(
    model("complex64", values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("complex64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_13_drawn_constant(backend, case):
    backend.check(case)


PAD_18 = Operator(
    "Pad",
    18,
    family="layout",
    opsets=(18, 18),
    accuracy="copy",
    inputs={"data": "T", "pads": "int64", "constant_value": "T", "axes": "Tind"},
    outputs={"output": "T"},
    reference="padding.pad",
    types=["T", "Tind"],
    optional=["constant_value", "axes"],
    attributes={"mode": "string"},
    defaults={"mode": "constant"},
)


@pytest.mark.parametrize("case", PAD_18.scenario(data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("int32", "int64", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "int64", values=["ordinary", "specials"]),
    model("uint64", "int64", values=["ordinary", "specials"]),
    model("int8", "int64", values=["ordinary", "specials"]),
    model("uint8", "int64", values=["ordinary", "specials"]),
    model("int16", "int64", values=["ordinary", "specials"]),
    model("uint16", "int64", values=["ordinary", "specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("complex64", "int64", values=["ordinary", "specials"]),
    model("complex128", "int64", values=["ordinary", "specials"]),
    model("string", "int64", values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["constant_value"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(2, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", runtime=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", constant_value=0, runtime=["constant_value"], values=["ordinary"]),
    model("int32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data"], values=["ordinary"]),
), ids=str)
def test_pad_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("modes", data=(3, 4, 19), constant_value=1, pads=[2, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", mode="constant", values=["specials"]),
    model("float32", "int64", mode="reflect", values=["specials"]),
    model("float32", "int64", mode="edge", values=["specials"]),
    model("float32", "int64", mode="constant", runtime=["pads", "constant_value"], values=["specials"]),
), ids=str)
def test_pad_18_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("modes_by_element_size", data=(3, 19), pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", mode="reflect", values=["specials"]),
    model("float16", "int64", mode="edge", values=["specials"]),
    model("int64", "int64", mode="reflect", values=["specials"]),
    model("int64", "int64", mode="edge", values=["specials"]),
    model("uint8", "int64", mode="reflect", values=["specials"]),
    model("uint8", "int64", mode="edge", values=["specials"]),
    model("float16", "int64", mode="reflect", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_18_modes_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("default_constant", data=(2, 3), pads=[1, 0, 0, 2]).cases(
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("int8", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_18_default_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("largest_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value="max").cases(
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("int32", "int64", values=["ordinary"]),
    model("int64", "int64", values=["ordinary"]),
    model("uint64", "int64", values=["ordinary"]),
    model("float64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_18_largest_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("negative_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-3).cases(
    model("int32", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("int32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_18_negative_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("constant_past_float64", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-9007199254740993).cases(
    model("int64", "int64", values=["ordinary"]),
    model("int64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_18_constant_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("special_constants", data=(2, 3), constant_value=1, pads=[1, 0, 0, 2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", values=["ordinary"]),
    model("float32", "int64", constant_value="nan", values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="nan", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_18_special_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("ranks", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(5,), pads=[67, 1], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(5,), pads=[67, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_18_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("scalar", data=(), constant_value=1, pads=[]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_18_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("widths", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_18_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("wide_reflections", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], mode="reflect").cases(
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], runtime=["pads"], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], runtime=["pads"], advisory=["ordinary"]),
), ids=str)
def test_pad_18_wide_reflections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("removing", data=(4, 7), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", pads=[-1, -2, 0, -1], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", advisory=["ordinary"]),
    model("float32", "int64", pads=[-1, -2, 0, -1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", runtime=["pads", "constant_value"], advisory=["ordinary"]),
), ids=str)
def test_pad_18_removing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("axes", data=(3, 4, 19), axes=[2, 0], pads=[1, 2, 3, 0], constant_value=7).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 1], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_18_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("int32_axes", data=(3, 4, 19), constant_value=1, axes=[-1, 0], pads=[1, 2, 3, 0], runtime=["axes"]).cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_18_int32_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("other_axes", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], values=["ordinary"]),
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
), ids=str)
def test_pad_18_other_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("default_of_other_types", data=(3, 3), pads=[1, 0, 1, 2]).cases(
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("complex64", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_18_default_of_other_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_18.scenario("drawn_constant", data=(2, 3), constant_value=(), pads=[1, 0, 0, 2]).cases(
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("complex64", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_18_drawn_constant(backend, case):
    backend.check(case)


PAD_19 = Operator(
    "Pad",
    19,
    family="layout",
    opsets=(19, 20),
    accuracy="copy",
    inputs={"data": "T", "pads": "int64", "constant_value": "T", "axes": "Tind"},
    outputs={"output": "T"},
    reference="padding.pad",
    types=["T", "Tind"],
    optional=["constant_value", "axes"],
    attributes={"mode": "string"},
    defaults={"mode": "constant"},
)


@pytest.mark.parametrize("case", PAD_19.scenario(data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("int32", "int64", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "int64", values=["ordinary", "specials"]),
    model("uint64", "int64", values=["ordinary", "specials"]),
    model("int8", "int64", values=["ordinary", "specials"]),
    model("uint8", "int64", values=["ordinary", "specials"]),
    model("int16", "int64", values=["ordinary", "specials"]),
    model("uint16", "int64", values=["ordinary", "specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("complex64", "int64", values=["ordinary", "specials"]),
    model("complex128", "int64", values=["ordinary", "specials"]),
    model("string", "int64", values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["constant_value"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(2, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", runtime=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", constant_value=0, runtime=["constant_value"], values=["ordinary"]),
    model("int32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data"], values=["ordinary"]),
    model("float32", "int64", opset=20, values=["ordinary"]),
), ids=str)
def test_pad_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("modes", data=(3, 4, 19), constant_value=1, pads=[2, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", mode="constant", values=["specials"]),
    model("float32", "int64", mode="reflect", values=["specials"]),
    model("float32", "int64", mode="edge", values=["specials"]),
    model("float32", "int64", mode="constant", runtime=["pads", "constant_value"], values=["specials"]),
), ids=str)
def test_pad_19_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("modes_by_element_size", data=(3, 19), pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", mode="reflect", values=["specials"]),
    model("float16", "int64", mode="edge", values=["specials"]),
    model("int64", "int64", mode="reflect", values=["specials"]),
    model("int64", "int64", mode="edge", values=["specials"]),
    model("uint8", "int64", mode="reflect", values=["specials"]),
    model("uint8", "int64", mode="edge", values=["specials"]),
    model("float16", "int64", mode="reflect", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_19_modes_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("default_constant", data=(2, 3), pads=[1, 0, 0, 2]).cases(
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("int8", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_19_default_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("largest_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value="max").cases(
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("int32", "int64", values=["ordinary"]),
    model("int64", "int64", values=["ordinary"]),
    model("uint64", "int64", values=["ordinary"]),
    model("float64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_largest_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("negative_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-3).cases(
    model("int32", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("int32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_negative_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("constant_past_float64", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-9007199254740993).cases(
    model("int64", "int64", values=["ordinary"]),
    model("int64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_constant_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("special_constants", data=(2, 3), constant_value=1, pads=[1, 0, 0, 2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", values=["ordinary"]),
    model("float32", "int64", constant_value="nan", values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="nan", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_special_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("ranks", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(5,), pads=[67, 1], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(5,), pads=[67, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("scalar", data=(), constant_value=1, pads=[]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("widths", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_19_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("wrapped_and_cut_to_nothing", data=(2, 3), constant_value=1, mode="wrap", pads=[-1, 1, -1, 1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_wrapped_and_cut_to_nothing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("wide_reflections", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], mode="reflect").cases(
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], runtime=["pads"], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], runtime=["pads"], advisory=["ordinary"]),
), ids=str)
def test_pad_19_wide_reflections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("removing", data=(4, 7), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", pads=[-1, -2, 0, -1], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", advisory=["ordinary"]),
    model("float32", "int64", pads=[-1, -2, 0, -1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", runtime=["pads", "constant_value"], advisory=["ordinary"]),
), ids=str)
def test_pad_19_removing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("wrap", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3], mode="wrap").cases(
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], values=["ordinary"]),
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_wrap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("wrap_by_element_size", data=(3, 19), mode="wrap", pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", values=["specials"]),
    model("int64", "int64", values=["specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float16", "int64", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_19_wrap_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("axes", data=(3, 4, 19), axes=[2, 0], pads=[1, 2, 3, 0], constant_value=7).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 1], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("int32_axes", data=(3, 4, 19), constant_value=1, axes=[-1, 0], pads=[1, 2, 3, 0], runtime=["axes"]).cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_19_int32_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("other_axes", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], values=["ordinary"]),
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
), ids=str)
def test_pad_19_other_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("default_of_other_types", data=(3, 3), pads=[1, 0, 1, 2]).cases(
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("complex64", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_19_default_of_other_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_19.scenario("drawn_constant", data=(2, 3), constant_value=(), pads=[1, 0, 0, 2]).cases(
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("complex64", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_19_drawn_constant(backend, case):
    backend.check(case)


PAD_21 = Operator(
    "Pad",
    21,
    family="layout",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"data": "T", "pads": "int64", "constant_value": "T", "axes": "Tind"},
    outputs={"output": "T"},
    reference="padding.pad",
    types=["T", "Tind"],
    optional=["constant_value", "axes"],
    attributes={"mode": "string"},
    defaults={"mode": "constant"},
)


@pytest.mark.parametrize("case", PAD_21.scenario(data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "specials"]),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("int32", "int64", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "int64", values=["ordinary", "specials"]),
    model("uint64", "int64", values=["ordinary", "specials"]),
    model("int8", "int64", values=["ordinary", "specials"]),
    model("uint8", "int64", values=["ordinary", "specials"]),
    model("int16", "int64", values=["ordinary", "specials"]),
    model("uint16", "int64", values=["ordinary", "specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float8e4m3fn", "int64", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", "int64", values=["ordinary", "specials"]),
    model("float8e5m2", "int64", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", "int64", values=["ordinary", "specials"]),
    model("int4", "int64", values=["ordinary", "specials", "every_value"]),
    model("uint4", "int64", values=["ordinary", "specials", "every_value"]),
    model("complex64", "int64", values=["ordinary", "specials"]),
    model("complex128", "int64", values=["ordinary", "specials"]),
    model("string", "int64", values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["constant_value"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(2, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", runtime=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", constant_value=0, runtime=["constant_value"], values=["ordinary"]),
    model("int32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "int64", constant=["data"], values=["ordinary"]),
    model("int4", "int64", constant=["data"], values=["ordinary"]),
    model("string", "int64", constant=["data"], values=["ordinary"]),
    model("float32", "int64", opset=22, values=["ordinary"]),
    model("float16", "int64", constant=["data"], values=["ordinary"]),
    model("float32", "int64", spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", spelling="typed_fields", values=["ordinary"]),
    model("int32", "int64", spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", runtime=["pads"], values=["invalid"], last_element={"pads": -22}, broken_rule="no more elements are removed than there are", output_ranks={"output": 3}),
    model("float32", "int64", pads=[0, 1, 2, 1, 0], runtime=["pads"], values=["invalid"], broken_rule="there are two pads for each axis", output_ranks={"output": 3}),
    model("float32", "int64", constant_value=[1, 1], runtime=["constant_value"], values=["invalid"], broken_rule="constant_value is a scalar", output_ranks={"output": 3}),
    model("float32", "int64", mode="no_such_value", values=["invalid"], broken_rule="mode is one of the values that the text lists", output_ranks={"output": 3}),
), ids=str)
def test_pad_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("modes", data=(3, 4, 19), constant_value=1, pads=[2, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", mode="constant", values=["specials"]),
    model("float32", "int64", mode="reflect", values=["specials"]),
    model("float32", "int64", mode="edge", values=["specials"]),
    model("float32", "int64", mode="constant", runtime=["pads", "constant_value"], values=["specials"]),
), ids=str)
def test_pad_21_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("modes_by_element_size", data=(3, 19), pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", mode="reflect", values=["specials"]),
    model("float16", "int64", mode="edge", values=["specials"]),
    model("int64", "int64", mode="reflect", values=["specials"]),
    model("int64", "int64", mode="edge", values=["specials"]),
    model("uint8", "int64", mode="reflect", values=["specials"]),
    model("uint8", "int64", mode="edge", values=["specials"]),
    model("float16", "int64", mode="reflect", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_21_modes_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("default_constant", data=(2, 3), pads=[1, 0, 0, 2]).cases(
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("int8", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_21_default_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("largest_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value="max").cases(
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("int32", "int64", values=["ordinary"]),
    model("int64", "int64", values=["ordinary"]),
    model("uint64", "int64", values=["ordinary"]),
    model("float64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_21_largest_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("negative_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-3).cases(
    model("int32", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("int32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_21_negative_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("constant_past_float64", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-9007199254740993).cases(
    model("int64", "int64", values=["ordinary"]),
    model("int64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_21_constant_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("special_constants", data=(2, 3), constant_value=1, pads=[1, 0, 0, 2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", values=["ordinary"]),
    model("float32", "int64", constant_value="nan", values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="nan", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_21_special_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("ranks", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(5,), pads=[67, 1], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(5,), pads=[67, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_21_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("scalar", data=(), constant_value=1, pads=[]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_21_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("widths", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_21_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("wrapped_and_cut_to_nothing", data=(2, 3), constant_value=1, mode="wrap", pads=[-1, 1, -1, 1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_21_wrapped_and_cut_to_nothing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("wide_reflections", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], mode="reflect").cases(
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], runtime=["pads"], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], runtime=["pads"], advisory=["ordinary"]),
), ids=str)
def test_pad_21_wide_reflections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("removing", data=(4, 7), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", pads=[-1, -2, 0, -1], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", advisory=["ordinary"]),
    model("float32", "int64", pads=[-1, -2, 0, -1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", runtime=["pads", "constant_value"], advisory=["ordinary"]),
), ids=str)
def test_pad_21_removing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("wrap", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3], mode="wrap").cases(
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], values=["ordinary"]),
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_21_wrap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("wrap_by_element_size", data=(3, 19), mode="wrap", pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", values=["specials"]),
    model("int64", "int64", values=["specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float16", "int64", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_21_wrap_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("axes", data=(3, 4, 19), axes=[2, 0], pads=[1, 2, 3, 0], constant_value=7).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 1], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary"]),
    model("float32", "int64", runtime=["axes"], values=["invalid"], last_element={"axes": 3}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
    model("float32", "int64", runtime=["axes"], values=["invalid"], last_element={"axes": -1}, broken_rule="no axis is repeated", output_ranks={"output": 3}),
    model("float32", "int64", runtime=["axes"], values=["invalid"], last_element={"axes": 1099511627776}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
), ids=str)
def test_pad_21_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("int32_axes", data=(3, 4, 19), constant_value=1, axes=[-1, 0], pads=[1, 2, 3, 0], runtime=["axes"]).cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_21_int32_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("other_axes", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], values=["ordinary"]),
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", runtime=["axes"], values=["invalid"], last_element={"axes": -4}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
), ids=str)
def test_pad_21_other_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("default_of_other_types", data=(3, 3), pads=[1, 0, 1, 2]).cases(
    model("float8e4m3fnuz", "int64", values=["ordinary"]),
    model("int4", "int64", values=["ordinary"]),
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("float8e4m3fnuz", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_21_default_of_other_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("drawn_constant", data=(2, 3), constant_value=(), pads=[1, 0, 0, 2]).cases(
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("complex64", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_21_drawn_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_21.scenario("real_sizes", data=(9, 67, 11, 13), constant_value=1, pads=[0, 0, 1, 2, 0, 0, 3, 1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", mode="reflect", values=["ordinary"]),
), ids=str)
def test_pad_21_real_sizes(backend, case):
    backend.check(case)


PAD_23 = Operator(
    "Pad",
    23,
    family="layout",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"data": "T", "pads": "int64", "constant_value": "T", "axes": "Tind"},
    outputs={"output": "T"},
    reference="padding.pad",
    types=["T", "Tind"],
    optional=["constant_value", "axes"],
    attributes={"mode": "string"},
    defaults={"mode": "constant"},
)


@pytest.mark.parametrize("case", PAD_23.scenario(data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("int32", "int64", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "int64", values=["ordinary", "specials"]),
    model("uint64", "int64", values=["ordinary", "specials"]),
    model("int8", "int64", values=["ordinary", "specials"]),
    model("uint8", "int64", values=["ordinary", "specials"]),
    model("int16", "int64", values=["ordinary", "specials"]),
    model("uint16", "int64", values=["ordinary", "specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float8e4m3fn", "int64", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", "int64", values=["ordinary", "specials"]),
    model("float8e5m2", "int64", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", "int64", values=["ordinary", "specials"]),
    model("int4", "int64", values=["ordinary", "specials", "every_value"]),
    model("uint4", "int64", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", "int64", values=["ordinary", "specials", "every_value"]),
    model("complex64", "int64", values=["ordinary", "specials"]),
    model("complex128", "int64", values=["ordinary", "specials"]),
    model("string", "int64", values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["constant_value"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(2, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", runtime=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", constant_value=0, runtime=["constant_value"], values=["ordinary"]),
    model("int32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "int64", constant=["data"], values=["ordinary"]),
    model("int4", "int64", constant=["data"], values=["ordinary"]),
    model("string", "int64", constant=["data"], values=["ordinary"]),
), ids=str)
def test_pad_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("modes", data=(3, 4, 19), constant_value=1, pads=[2, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", mode="constant", values=["specials"]),
    model("float32", "int64", mode="reflect", values=["specials"]),
    model("float32", "int64", mode="edge", values=["specials"]),
    model("float32", "int64", mode="constant", runtime=["pads", "constant_value"], values=["specials"]),
), ids=str)
def test_pad_23_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("modes_by_element_size", data=(3, 19), pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", mode="reflect", values=["specials"]),
    model("float16", "int64", mode="edge", values=["specials"]),
    model("int64", "int64", mode="reflect", values=["specials"]),
    model("int64", "int64", mode="edge", values=["specials"]),
    model("uint8", "int64", mode="reflect", values=["specials"]),
    model("uint8", "int64", mode="edge", values=["specials"]),
    model("float16", "int64", mode="reflect", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_23_modes_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("default_constant", data=(2, 3), pads=[1, 0, 0, 2]).cases(
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("int8", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_23_default_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("largest_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value="max").cases(
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("int32", "int64", values=["ordinary"]),
    model("int64", "int64", values=["ordinary"]),
    model("uint64", "int64", values=["ordinary"]),
    model("float64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_largest_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("negative_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-3).cases(
    model("int32", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("int32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_negative_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("constant_past_float64", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-9007199254740993).cases(
    model("int64", "int64", values=["ordinary"]),
    model("int64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_constant_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("special_constants", data=(2, 3), constant_value=1, pads=[1, 0, 0, 2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", values=["ordinary"]),
    model("float32", "int64", constant_value="nan", values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="nan", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_special_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("ranks", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(5,), pads=[67, 1], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(5,), pads=[67, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("scalar", data=(), constant_value=1, pads=[]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("widths", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_23_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("wrapped_and_cut_to_nothing", data=(2, 3), constant_value=1, mode="wrap", pads=[-1, 1, -1, 1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_wrapped_and_cut_to_nothing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("wide_reflections", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], mode="reflect").cases(
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], runtime=["pads"], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], runtime=["pads"], advisory=["ordinary"]),
), ids=str)
def test_pad_23_wide_reflections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("removing", data=(4, 7), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", pads=[-1, -2, 0, -1], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", advisory=["ordinary"]),
    model("float32", "int64", pads=[-1, -2, 0, -1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", runtime=["pads", "constant_value"], advisory=["ordinary"]),
), ids=str)
def test_pad_23_removing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("wrap", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3], mode="wrap").cases(
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], values=["ordinary"]),
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_wrap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("wrap_by_element_size", data=(3, 19), mode="wrap", pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", values=["specials"]),
    model("int64", "int64", values=["specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float16", "int64", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_23_wrap_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("axes", data=(3, 4, 19), axes=[2, 0], pads=[1, 2, 3, 0], constant_value=7).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 1], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("int32_axes", data=(3, 4, 19), constant_value=1, axes=[-1, 0], pads=[1, 2, 3, 0], runtime=["axes"]).cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_23_int32_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("other_axes", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], values=["ordinary"]),
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
), ids=str)
def test_pad_23_other_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("default_of_other_types", data=(3, 3), pads=[1, 0, 1, 2]).cases(
    model("float8e4m3fnuz", "int64", values=["ordinary"]),
    model("int4", "int64", values=["ordinary"]),
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("float8e4m3fnuz", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_23_default_of_other_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_23.scenario("drawn_constant", data=(2, 3), constant_value=(), pads=[1, 0, 0, 2]).cases(
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("complex64", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_23_drawn_constant(backend, case):
    backend.check(case)


PAD_24 = Operator(
    "Pad",
    24,
    family="layout",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"data": "T", "pads": "int64", "constant_value": "T", "axes": "Tind"},
    outputs={"output": "T"},
    reference="padding.pad",
    types=["T", "Tind"],
    optional=["constant_value", "axes"],
    attributes={"mode": "string"},
    defaults={"mode": "constant"},
)


@pytest.mark.parametrize("case", PAD_24.scenario(data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("int32", "int64", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "int64", values=["ordinary", "specials"]),
    model("uint64", "int64", values=["ordinary", "specials"]),
    model("int8", "int64", values=["ordinary", "specials"]),
    model("uint8", "int64", values=["ordinary", "specials"]),
    model("int16", "int64", values=["ordinary", "specials"]),
    model("uint16", "int64", values=["ordinary", "specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float8e4m3fn", "int64", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", "int64", values=["ordinary", "specials"]),
    model("float8e5m2", "int64", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", "int64", values=["ordinary", "specials"]),
    model("float8e8m0", "int64", values=["ordinary", "specials"]),
    model("int4", "int64", values=["ordinary", "specials", "every_value"]),
    model("uint4", "int64", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", "int64", values=["ordinary", "specials", "every_value"]),
    model("complex64", "int64", values=["ordinary", "specials"]),
    model("complex128", "int64", values=["ordinary", "specials"]),
    model("string", "int64", values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["constant_value"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(2, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", runtime=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", constant_value=0, runtime=["constant_value"], values=["ordinary"]),
    model("int32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "int64", constant=["data"], values=["ordinary"]),
    model("int4", "int64", constant=["data"], values=["ordinary"]),
    model("string", "int64", constant=["data"], values=["ordinary"]),
), ids=str)
def test_pad_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("modes", data=(3, 4, 19), constant_value=1, pads=[2, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", mode="constant", values=["specials"]),
    model("float32", "int64", mode="reflect", values=["specials"]),
    model("float32", "int64", mode="edge", values=["specials"]),
    model("float32", "int64", mode="constant", runtime=["pads", "constant_value"], values=["specials"]),
), ids=str)
def test_pad_24_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("modes_by_element_size", data=(3, 19), pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", mode="reflect", values=["specials"]),
    model("float16", "int64", mode="edge", values=["specials"]),
    model("int64", "int64", mode="reflect", values=["specials"]),
    model("int64", "int64", mode="edge", values=["specials"]),
    model("uint8", "int64", mode="reflect", values=["specials"]),
    model("uint8", "int64", mode="edge", values=["specials"]),
    model("float16", "int64", mode="reflect", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_24_modes_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("default_constant", data=(2, 3), pads=[1, 0, 0, 2]).cases(
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("int8", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_24_default_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("largest_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value="max").cases(
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("int32", "int64", values=["ordinary"]),
    model("int64", "int64", values=["ordinary"]),
    model("uint64", "int64", values=["ordinary"]),
    model("float64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_largest_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("negative_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-3).cases(
    model("int32", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("int32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_negative_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("constant_past_float64", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-9007199254740993).cases(
    model("int64", "int64", values=["ordinary"]),
    model("int64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_constant_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("special_constants", data=(2, 3), constant_value=1, pads=[1, 0, 0, 2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", values=["ordinary"]),
    model("float32", "int64", constant_value="nan", values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="nan", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_special_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("ranks", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(5,), pads=[67, 1], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(5,), pads=[67, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("scalar", data=(), constant_value=1, pads=[]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("widths", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_24_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("wrapped_and_cut_to_nothing", data=(2, 3), constant_value=1, mode="wrap", pads=[-1, 1, -1, 1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_wrapped_and_cut_to_nothing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("wide_reflections", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], mode="reflect").cases(
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], runtime=["pads"], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], runtime=["pads"], advisory=["ordinary"]),
), ids=str)
def test_pad_24_wide_reflections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("removing", data=(4, 7), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", pads=[-1, -2, 0, -1], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", advisory=["ordinary"]),
    model("float32", "int64", pads=[-1, -2, 0, -1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", runtime=["pads", "constant_value"], advisory=["ordinary"]),
), ids=str)
def test_pad_24_removing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("wrap", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3], mode="wrap").cases(
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], values=["ordinary"]),
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_wrap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("wrap_by_element_size", data=(3, 19), mode="wrap", pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", values=["specials"]),
    model("int64", "int64", values=["specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float16", "int64", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_24_wrap_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("axes", data=(3, 4, 19), axes=[2, 0], pads=[1, 2, 3, 0], constant_value=7).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 1], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("int32_axes", data=(3, 4, 19), constant_value=1, axes=[-1, 0], pads=[1, 2, 3, 0], runtime=["axes"]).cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_24_int32_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("other_axes", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], values=["ordinary"]),
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
), ids=str)
def test_pad_24_other_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("default_of_other_types", data=(3, 3), pads=[1, 0, 1, 2]).cases(
    model("float8e4m3fnuz", "int64", values=["ordinary"]),
    model("float8e8m0", "int64", advisory=["ordinary"]),
    model("int4", "int64", values=["ordinary"]),
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("float8e4m3fnuz", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_24_default_of_other_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_24.scenario("drawn_constant", data=(2, 3), constant_value=(), pads=[1, 0, 0, 2]).cases(
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("complex64", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_24_drawn_constant(backend, case):
    backend.check(case)


PAD_25 = Operator(
    "Pad",
    25,
    family="layout",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"data": "T", "pads": "int64", "constant_value": "T", "axes": "Tind"},
    outputs={"output": "T"},
    reference="padding.pad_25",
    types=["T", "Tind"],
    optional=["constant_value", "axes"],
    attributes={"mode": "string"},
    defaults={"mode": "constant"},
)


@pytest.mark.parametrize("case", PAD_25.scenario(data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", "int64", values=["ordinary", "specials", "subnormals"]),
    model("int32", "int64", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("uint32", "int64", values=["ordinary", "specials"]),
    model("uint64", "int64", values=["ordinary", "specials"]),
    model("int8", "int64", values=["ordinary", "specials"]),
    model("uint8", "int64", values=["ordinary", "specials"]),
    model("int16", "int64", values=["ordinary", "specials"]),
    model("uint16", "int64", values=["ordinary", "specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float8e4m3fn", "int64", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", "int64", values=["ordinary", "specials"]),
    model("float8e5m2", "int64", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", "int64", values=["ordinary", "specials"]),
    model("float8e8m0", "int64", values=["ordinary", "specials"]),
    model("int4", "int64", values=["ordinary", "specials", "every_value"]),
    model("uint4", "int64", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", "int64", values=["ordinary", "specials", "every_value"]),
    model("int2", "int64", values=["ordinary", "specials", "every_value"]),
    model("uint2", "int64", values=["ordinary", "specials", "every_value"]),
    model("complex64", "int64", values=["ordinary", "specials"]),
    model("complex128", "int64", values=["ordinary", "specials"]),
    model("string", "int64", values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["constant_value"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(2, 3, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(2, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["pads"], values=["ordinary", "specials"]),
    model("float32", "int64", pads=[0, 1, 2, 1, 0, 2], runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", runtime=["constant_value"], values=["ordinary", "specials"]),
    model("float32", "int64", constant_value=0, runtime=["constant_value"], values=["ordinary"]),
    model("int32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float8e4m3fn", "int64", constant=["data"], values=["ordinary"]),
    model("int4", "int64", constant=["data"], values=["ordinary"]),
    model("string", "int64", constant=["data"], values=["ordinary"]),
    model("float32", "int64", opset=26, values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
), ids=str)
def test_pad_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("modes", data=(3, 4, 19), constant_value=1, pads=[2, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", mode="constant", values=["specials"]),
    model("float32", "int64", mode="reflect", values=["specials"]),
    model("float32", "int64", mode="edge", values=["specials"]),
    model("float32", "int64", mode="constant", runtime=["pads", "constant_value"], values=["specials"]),
), ids=str)
def test_pad_25_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("modes_by_element_size", data=(3, 19), pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", mode="reflect", values=["specials"]),
    model("float16", "int64", mode="edge", values=["specials"]),
    model("int64", "int64", mode="reflect", values=["specials"]),
    model("int64", "int64", mode="edge", values=["specials"]),
    model("uint8", "int64", mode="reflect", values=["specials"]),
    model("uint8", "int64", mode="edge", values=["specials"]),
    model("float16", "int64", mode="reflect", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_25_modes_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("default_constant", data=(2, 3), pads=[1, 0, 0, 2]).cases(
    model("int8", "int64", values=["ordinary"]),
    model("bool", "int64", values=["ordinary"]),
    model("int8", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_25_default_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("largest_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value="max").cases(
    model("float64", "int64", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("int32", "int64", values=["ordinary"]),
    model("int64", "int64", values=["ordinary"]),
    model("uint64", "int64", values=["ordinary"]),
    model("float64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_largest_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("negative_constant", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-3).cases(
    model("int32", "int64", values=["ordinary"]),
    model("int8", "int64", values=["ordinary"]),
    model("int32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_negative_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("constant_past_float64", data=(2, 3), pads=[1, 0, 0, 2], constant_value=-9007199254740993).cases(
    model("int64", "int64", values=["ordinary"]),
    model("int64", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_constant_past_float64(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("special_constants", data=(2, 3), constant_value=1, pads=[1, 0, 0, 2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", values=["ordinary"]),
    model("float32", "int64", constant_value="nan", values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="-inf", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value="nan", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=-0.0, runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", constant_value=0.1, runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_special_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("ranks", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(5,), pads=[67, 1], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], values=["ordinary"]),
    model("float32", "int64", data=(5,), pads=[67, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 3), pads=[0, 0, 0, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 2, 3, 1, 2), pads=[1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[1, 0, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("scalar", data=(), constant_value=1, pads=[]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_scalar(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("widths", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", data=(4,), pads=[3, 3], mode="reflect", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(1, 2), pads=[2, 5, 3, 4], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), pads=[0, 1, 0, 2], mode="edge", runtime=["pads"], values=["ordinary"]),
    model("float32", "int64", data=(2, 1, 3, 4), pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_25_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("wrapped_and_cut_to_nothing", data=(2, 3), constant_value=1, mode="wrap", pads=[-1, 1, -1, 1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_wrapped_and_cut_to_nothing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("wide_reflections", data=(3, 4, 19), pads=[0, 1, 2, 1, 0, 3], mode="reflect").cases(
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], advisory=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[0, 2, 0, 0], runtime=["pads"], advisory=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[4, 0], runtime=["pads"], advisory=["ordinary"]),
), ids=str)
def test_pad_25_wide_reflections(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("removing", data=(4, 7), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", pads=[-1, -2, 0, -1], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", advisory=["ordinary"]),
    model("float32", "int64", pads=[-1, -2, 0, -1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[2, -2, -1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -3, 0, -4], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -7, 0, 2], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="edge", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[1, -2, -1, 3], mode="reflect", runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", pads=[0, -5, 0, 3], mode="reflect", runtime=["pads", "constant_value"], advisory=["ordinary"]),
), ids=str)
def test_pad_25_removing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("removing_padding", data=(3,), constant_value=1, pads=[-4, 2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_removing_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("wrap", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3], mode="wrap").cases(
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], values=["ordinary"]),
    model("float32", "int64", pads=[2, 1, 2, 1, 0, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2), pads=[2, 1, 1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[7, 0], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(3,), pads=[0, 8], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(1, 3), pads=[2, 3, 1, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(4, 7), pads=[-1, 2, -1, 1], runtime=["pads", "constant_value"], values=["ordinary"]),
    model("float32", "int64", data=(7,), pads=[-2, 3], runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_wrap(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("wrap_by_element_size", data=(3, 19), mode="wrap", pads=[1, 2, 2, 3]).cases(
    model("float16", "int64", values=["specials"]),
    model("int64", "int64", values=["specials"]),
    model("bool", "int64", values=["ordinary"]),
    model("float16", "int64", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_25_wrap_by_element_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("axes", data=(3, 4, 19), axes=[2, 0], pads=[1, 2, 3, 0], constant_value=7).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 1], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", without=["constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("int32_axes", data=(3, 4, 19), constant_value=1, axes=[-1, 0], pads=[1, 2, 3, 0], runtime=["axes"]).cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", runtime=["pads", "constant_value"], values=["ordinary"]),
), ids=str)
def test_pad_25_int32_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("other_axes", data=(3, 4, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], values=["ordinary"]),
    model("float32", "int64", axes=[-1], pads=[2, 1], mode="reflect", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-3, 1], pads=[1, -1, 0, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2, 0], pads=[1, 2, 0, 0, 1, 2], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[-1, -2], pads=[3, 1, 0, 2], mode="edge", runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[], pads=[], runtime=["pads", "constant_value", "axes"], values=["ordinary"]),
), ids=str)
def test_pad_25_other_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("default_of_other_types", data=(3, 3), pads=[1, 0, 1, 2]).cases(
    model("float8e4m3fnuz", "int64", values=["ordinary"]),
    model("float8e8m0", "int64", advisory=["ordinary"]),
    model("int4", "int64", values=["ordinary"]),
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("float8e4m3fnuz", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_25_default_of_other_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("drawn_constant", data=(2, 3), constant_value=(), pads=[1, 0, 0, 2]).cases(
    model("complex64", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("complex64", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_25_drawn_constant(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("modes_of_other_types", data=(3, 5), pads=[1, 1, 1, 3]).cases(
    model("float8e8m0", "int64", mode="reflect", values=["specials"]),
    model("float8e8m0", "int64", mode="edge", values=["specials"]),
    model("float8e8m0", "int64", mode="wrap", values=["specials"]),
    model("int4", "int64", mode="reflect", values=["specials"]),
    model("int4", "int64", mode="edge", values=["specials"]),
    model("int4", "int64", mode="wrap", values=["specials"]),
    model("uint2", "int64", mode="reflect", values=["specials", "every_value"]),
    model("uint2", "int64", mode="edge", values=["specials", "every_value"]),
    model("uint2", "int64", mode="wrap", values=["specials", "every_value"]),
    model("complex128", "int64", mode="reflect", values=["specials"]),
    model("complex128", "int64", mode="edge", values=["specials"]),
    model("complex128", "int64", mode="wrap", values=["specials"]),
    model("string", "int64", mode="reflect", values=["specials"]),
    model("string", "int64", mode="edge", values=["specials"]),
    model("string", "int64", mode="wrap", values=["specials"]),
    model("float8e8m0", "int64", mode="reflect", runtime=["pads"], values=["specials"]),
), ids=str)
def test_pad_25_modes_of_other_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("narrow", data=(7, 37), pads=[1, 1, 1, 3], constant_value="min").cases(
    model("float8e5m2", "int64", values=["every_value"]),
    model("int4", "int64", values=["every_value"]),
    model("float4e2m1", "int64", values=["every_value"]),
    model("int2", "int64", values=["every_value"]),
    model("float8e5m2", "int64", runtime=["pads", "constant_value"], values=["every_value"]),
), ids=str)
def test_pad_25_narrow(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PAD_25.scenario("removing_from_other_types", data=(3, 5), pads=[0, -1, 0, -1]).cases(
    model("float8e8m0", "int64", values=["ordinary"]),
    model("uint4", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
    model("float8e8m0", "int64", runtime=["pads"], values=["ordinary"]),
), ids=str)
def test_pad_25_removing_from_other_types(backend, case):
    backend.check(case)


PAD_21 = Operator(
    "Pad",
    21,
    family="layout",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"data": "T", "pads": "int64", "constant_value": "T", "axes": "Tind"},
    outputs={"output": "T"},
    reference="padding.pad",
    types=["T", "Tind"],
    optional=["constant_value", "axes"],
    attributes={"mode": "string"},
    defaults={"mode": "constant"},
)


@pytest.mark.parametrize("case", PAD_21.scenario("nothing_to_repeat", data=(3, 0, 19), constant_value=1, pads=[0, 1, 2, 1, 0, 3]).cases(
    model("float32", "int64", mode="edge", values=["invalid"], broken_rule="there are elements to pad with", output_ranks={"output": 3}),
    model("float32", "int64", mode="reflect", values=["invalid"], broken_rule="there are elements to pad with", output_ranks={"output": 3}),
), ids=str)
def test_pad_21_nothing_to_repeat(backend, case):
    backend.check(case)
