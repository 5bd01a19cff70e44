"""Slice: https://onnx.ai/onnx/operators/onnx__Slice.html

Generated from specs/layout/Slice.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SLICE_1 = Operator(
    "Slice",
    1,
    family="layout",
    opsets=(7, 9),
    accuracy="copy",
    inputs={"data": "T"},
    outputs={"output": "T"},
    reference="layout.slice_by_attributes",
    types=["T"],
    attributes={"axes": "ints", "ends": "ints", "starts": "ints"},
)


@pytest.mark.parametrize("case", SLICE_1.scenario(data=(5, 6, 19), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2]).cases(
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
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", data=(7, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 4, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", data=(3, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["data"], values=["ordinary", "specials"]),
    model("int32", constant=["data"], values=["ordinary", "specials"]),
    model("string", constant=["data"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
), ids=str)
def test_slice_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_1.scenario("forward", data=(3, 5), starts=[1], ends=[4], axes=[1]).cases(
    model("float32", starts=[0], ends=[5], values=["ordinary"]),
    model("float32", starts=[2], ends=[2], values=["ordinary"]),
    model("float32", starts=[3], ends=[1], values=["ordinary"]),
    model("float32", starts=[-2], ends=[-1], values=["ordinary"]),
    model("float32", starts=[-5], ends=[1000], values=["ordinary"]),
    model("float32", starts=[-9], ends=[3], advisory=["ordinary"]),
    model("float32", starts=[5], ends=[9], values=["ordinary"]),
    model("float32", starts=[9], ends=["max"], values=["ordinary"]),
    model("float32", starts=["min"], ends=["max"], advisory=["ordinary"]),
    model("float32", starts=["max"], ends=["max"], values=["ordinary"]),
    model("float32", ends=[-9], advisory=["ordinary"]),
    model("float32", ends=["min"], advisory=["ordinary"]),
), ids=str)
def test_slice_1_forward(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_1.scenario("some_axes", data=(5, 6, 19), axes=[0, 1, 2], starts=[3, 1], ends=[17, 3]).cases(
    model("float32", axes=[2, 0], values=["ordinary"]),
    model("float32", axes=[1, 2], values=["ordinary"]),
    model("float32", without=["axes"], values=["ordinary"]),
), ids=str)
def test_slice_1_some_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_1.scenario("ranks", data=(5, 6, 19), starts=[1], ends=["max"], axes=[0]).cases(
    model("float32", values=["ordinary"]),
    model("float32", data=(7,), values=["ordinary"]),
    model("float32", data=(3, 2, 1, 2), values=["ordinary"]),
    model("float32", data=(3, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", data=(3, 2, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", data=(1, 1), values=["ordinary"]),
    model("float32", data=(0, 3), values=["ordinary"]),
    model("float32", data=(3, 0), values=["ordinary"]),
    model("float32", data=(3, 1031), values=["ordinary"]),
), ids=str)
def test_slice_1_ranks(backend, case):
    backend.check(case)


SLICE_10 = Operator(
    "Slice",
    10,
    family="layout",
    opsets=(10, 10),
    accuracy="copy",
    inputs={"data": "T", "starts": "Tind", "ends": "Tind", "axes": "Tind", "steps": "Tind"},
    outputs={"output": "T"},
    reference="layout.slice_10",
    types=["T", "Tind"],
    optional=["axes", "steps"],
)


@pytest.mark.parametrize("case", SLICE_10.scenario(data=(5, 6, 19), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1]).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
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
    model("float32", "int32", values=["ordinary", "specials", "subnormals"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary", "specials"]),
    model("float32", "int64", starts=[1, -4, 1], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", ends=[4, -1, "min"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 1, 0], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", steps=[2, 1, 2], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", without=["axes"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["steps"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["steps"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", without=["axes", "steps"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["axes", "steps"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(7, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(3, 4, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(3, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["starts"], values=["ordinary", "specials"]),
    model("float32", "int64", starts=[1, -4, 1], runtime=["starts"], values=["ordinary"]),
    model("float32", "int64", runtime=["ends"], values=["ordinary", "specials"]),
    model("float32", "int64", ends=[4, -1, "min"], runtime=["ends"], values=["ordinary"]),
    model("float32", "int64", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", "int64", axes=[2, 1, 0], runtime=["axes"], values=["ordinary"]),
    model("float32", "int64", runtime=["steps"], values=["ordinary", "specials"]),
    model("float32", "int64", steps=[2, 1, 2], runtime=["steps"], values=["ordinary"]),
    model("int32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data"], values=["ordinary"]),
), ids=str)
def test_slice_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_10.scenario("forward", data=(3, 5), starts=[1], ends=[4], axes=[1]).cases(
    model("float32", "int64", starts=[0], ends=[5], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=[2], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[1], values=["ordinary"]),
    model("float32", "int64", starts=[-2], ends=[-1], values=["ordinary"]),
    model("float32", "int64", starts=[-5], ends=[1000], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[3], values=["ordinary"]),
    model("float32", "int64", starts=[5], ends=[9], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=["max"], values=["ordinary"]),
    model("float32", "int64", starts=["min"], ends=["max"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=["max"], values=["ordinary"]),
    model("float32", "int64", ends=[-9], values=["ordinary"]),
    model("float32", "int64", ends=["min"], values=["ordinary"]),
    model("float32", "int64", starts=[0], ends=[5], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=[2], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[1], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[-2], ends=[-1], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[-5], ends=[1000], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[3], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[5], ends=[9], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=["max"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=["min"], ends=["max"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=["max"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", ends=[-9], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", ends=["min"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
), ids=str)
def test_slice_10_forward(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_10.scenario("stepped", data=(3, 5), starts=[0], ends=[5], axes=[1], steps=[2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=["max"], steps=[3], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[4], steps=[7], values=["ordinary"]),
    model("float32", "int64", starts=[-4], ends=[-1], values=["ordinary"]),
    model("float32", "int64", steps=["max"], values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", starts=[1], ends=["max"], steps=[3], values=["ordinary"]),
    model("float32", "int32", starts=[1], ends=[4], steps=[7], values=["ordinary"]),
    model("float32", "int32", starts=[-4], ends=[-1], values=["ordinary"]),
    model("float32", "int32", steps=["max"], values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=["max"], steps=[3], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[4], steps=[7], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-4], ends=[-1], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", steps=["max"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_10_stepped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_10.scenario("backward", data=(3, 5), starts=[4], ends=[0], axes=[1], steps=[-1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=[-6], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=[-9], steps=[-2], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=["max"], advisory=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[3], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[-1], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=[-5], steps=[-3], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], steps=[-9], values=["ordinary"]),
    model("float32", "int64", ends=[9], steps=[-2], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[-9], advisory=["ordinary"]),
    model("float32", "int64", ends=["min"], steps=["min"], values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=[-6], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=[-9], steps=[-2], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=["max"], runtime=["starts", "ends", "axes", "steps"], advisory=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[3], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[-1], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=[-5], steps=[-3], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], steps=[-9], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", ends=[9], steps=[-2], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[-9], runtime=["starts", "ends", "axes", "steps"], advisory=["ordinary"]),
    model("float32", "int64", ends=["min"], steps=["min"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_10_backward(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_10.scenario("backward_on_several_axes", data=(5, 6, 19), starts=[1, -4, 2], axes=[0, 1, 2], ends=["min", "max", 2], steps=[-1, 2, -4]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_10_backward_on_several_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_10.scenario("some_axes", data=(5, 6, 19), axes=[0, 1, 2], starts=[3, 1], ends=[17, 3]).cases(
    model("float32", "int64", axes=[2, 0], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2], values=["ordinary"]),
    model("float32", "int64", without=["axes"], advisory=["ordinary"]),
    model("float32", "int64", axes=[2, 0], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", without=["axes"], runtime=["starts", "ends"], advisory=["ordinary"]),
), ids=str)
def test_slice_10_some_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_10.scenario("ranks", data=(5, 6, 19), starts=[1], ends=["max"], axes=[0]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", data=(7,), values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2), values=["ordinary"]),
    model("float32", "int64", data=(3, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", "int64", data=(1, 1), values=["ordinary"]),
    model("float32", "int64", data=(0, 3), values=["ordinary"]),
    model("float32", "int64", data=(3, 0), values=["ordinary"]),
    model("float32", "int64", data=(3, 1031), values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(7,), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 1, 2, 1, 2), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2, 1, 2), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(1, 1), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 0), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 1031), runtime=["starts", "ends", "axes"], values=["ordinary"]),
), ids=str)
def test_slice_10_ranks(backend, case):
    backend.check(case)


SLICE_11 = Operator(
    "Slice",
    11,
    family="layout",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"data": "T", "starts": "Tind", "ends": "Tind", "axes": "Tind", "steps": "Tind"},
    outputs={"output": "T"},
    reference="layout.slice_axes",
    types=["T", "Tind"],
    optional=["axes", "steps"],
)


@pytest.mark.parametrize("case", SLICE_11.scenario(data=(5, 6, 19), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1]).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float64", "int64", values=["ordinary", "specials", "subnormals"]),
    model("float16", "int64", values=["ordinary", "specials", "subnormals"]),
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
    model("float32", "int32", values=["ordinary", "specials", "subnormals"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary", "specials"]),
    model("float32", "int64", starts=[1, -4, 1], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", ends=[4, -1, "min"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 1, 0], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", steps=[2, 1, 2], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", without=["axes"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["steps"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["steps"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", without=["axes", "steps"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["axes", "steps"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(7, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(3, 4, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(3, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["starts"], values=["ordinary", "specials"]),
    model("float32", "int64", starts=[1, -4, 1], runtime=["starts"], values=["ordinary"]),
    model("float32", "int64", runtime=["ends"], values=["ordinary", "specials"]),
    model("float32", "int64", ends=[4, -1, "min"], runtime=["ends"], values=["ordinary"]),
    model("float32", "int64", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", "int64", axes=[2, 1, 0], runtime=["axes"], values=["ordinary"]),
    model("float32", "int64", runtime=["steps"], values=["ordinary", "specials"]),
    model("float32", "int64", steps=[2, 1, 2], runtime=["steps"], values=["ordinary"]),
    model("int32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data"], values=["ordinary"]),
    model("float32", "int64", opset=12, values=["ordinary"]),
), ids=str)
def test_slice_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_11.scenario("forward", data=(3, 5), starts=[1], ends=[4], axes=[1]).cases(
    model("float32", "int64", starts=[0], ends=[5], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=[2], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[1], values=["ordinary"]),
    model("float32", "int64", starts=[-2], ends=[-1], values=["ordinary"]),
    model("float32", "int64", starts=[-5], ends=[1000], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[3], values=["ordinary"]),
    model("float32", "int64", starts=[5], ends=[9], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=["max"], values=["ordinary"]),
    model("float32", "int64", starts=["min"], ends=["max"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=["max"], values=["ordinary"]),
    model("float32", "int64", ends=[-9], values=["ordinary"]),
    model("float32", "int64", ends=["min"], values=["ordinary"]),
    model("float32", "int64", starts=[0], ends=[5], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=[2], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[1], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[-2], ends=[-1], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[-5], ends=[1000], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[3], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[5], ends=[9], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=["max"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=["min"], ends=["max"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=["max"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", ends=[-9], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", ends=["min"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
), ids=str)
def test_slice_11_forward(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_11.scenario("stepped", data=(3, 5), starts=[0], ends=[5], axes=[1], steps=[2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=["max"], steps=[3], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[4], steps=[7], values=["ordinary"]),
    model("float32", "int64", starts=[-4], ends=[-1], values=["ordinary"]),
    model("float32", "int64", steps=["max"], values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", starts=[1], ends=["max"], steps=[3], values=["ordinary"]),
    model("float32", "int32", starts=[1], ends=[4], steps=[7], values=["ordinary"]),
    model("float32", "int32", starts=[-4], ends=[-1], values=["ordinary"]),
    model("float32", "int32", steps=["max"], values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=["max"], steps=[3], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[4], steps=[7], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-4], ends=[-1], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", steps=["max"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_11_stepped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_11.scenario("backward", data=(3, 5), starts=[4], ends=[0], axes=[1], steps=[-1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=[-6], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=[-9], steps=[-2], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=["max"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[3], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[-1], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=[-5], steps=[-3], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], steps=[-9], values=["ordinary"]),
    model("float32", "int64", ends=[9], steps=[-2], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[-9], advisory=["ordinary"]),
    model("float32", "int64", ends=["min"], steps=["min"], values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=[-6], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=[-9], steps=[-2], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=["max"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[3], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[-1], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=[-5], steps=[-3], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], steps=[-9], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", ends=[9], steps=[-2], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[-9], runtime=["starts", "ends", "axes", "steps"], advisory=["ordinary"]),
    model("float32", "int64", ends=["min"], steps=["min"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_11_backward(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_11.scenario("backward_on_several_axes", data=(5, 6, 19), starts=[1, -4, 2], axes=[0, 1, 2], ends=["min", "max", 2], steps=[-1, 2, -4]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_11_backward_on_several_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_11.scenario("some_axes", data=(5, 6, 19), axes=[0, 1, 2], starts=[3, 1], ends=[17, 3]).cases(
    model("float32", "int64", axes=[2, 0], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2], values=["ordinary"]),
    model("float32", "int64", without=["axes"], advisory=["ordinary"]),
    model("float32", "int64", axes=[2, 0], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", without=["axes"], runtime=["starts", "ends"], advisory=["ordinary"]),
), ids=str)
def test_slice_11_some_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_11.scenario("negative_axes", data=(5, 6, 19), starts=[3, 1], ends=[17, 3], axes=[-1, -3], steps=[2, 1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_11.scenario("ranks", data=(5, 6, 19), starts=[1], ends=["max"], axes=[0]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", data=(7,), values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2), values=["ordinary"]),
    model("float32", "int64", data=(3, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", "int64", data=(1, 1), values=["ordinary"]),
    model("float32", "int64", data=(0, 3), values=["ordinary"]),
    model("float32", "int64", data=(3, 0), values=["ordinary"]),
    model("float32", "int64", data=(3, 1031), values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(7,), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 1, 2, 1, 2), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2, 1, 2), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(1, 1), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 0), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 1031), runtime=["starts", "ends", "axes"], values=["ordinary"]),
), ids=str)
def test_slice_11_ranks(backend, case):
    backend.check(case)


SLICE_13 = Operator(
    "Slice",
    13,
    family="layout",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"data": "T", "starts": "Tind", "ends": "Tind", "axes": "Tind", "steps": "Tind"},
    outputs={"output": "T"},
    reference="layout.slice_axes",
    types=["T", "Tind"],
    optional=["axes", "steps"],
)


@pytest.mark.parametrize("case", SLICE_13.scenario(data=(5, 6, 19), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1]).cases(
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
    model("complex64", "int64", values=["ordinary", "specials"]),
    model("complex128", "int64", values=["ordinary", "specials"]),
    model("string", "int64", values=["ordinary", "specials"]),
    model("float32", "int32", values=["ordinary", "specials", "subnormals"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary", "specials"]),
    model("float32", "int64", starts=[1, -4, 1], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", ends=[4, -1, "min"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 1, 0], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", steps=[2, 1, 2], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", without=["axes"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["steps"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["steps"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", without=["axes", "steps"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["axes", "steps"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", data=(7, 8, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", data=(3, 4, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", data=(7, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", data=(3, 6, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["data"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("float32", "int64", runtime=["starts"], values=["ordinary", "specials"]),
    model("float32", "int64", starts=[1, -4, 1], runtime=["starts"], values=["ordinary"]),
    model("float32", "int64", runtime=["ends"], values=["ordinary", "specials"]),
    model("float32", "int64", ends=[4, -1, "min"], runtime=["ends"], values=["ordinary"]),
    model("float32", "int64", runtime=["axes"], values=["ordinary", "specials"]),
    model("float32", "int64", axes=[2, 1, 0], runtime=["axes"], values=["ordinary"]),
    model("float32", "int64", runtime=["steps"], values=["ordinary", "specials"]),
    model("float32", "int64", steps=[2, 1, 2], runtime=["steps"], values=["ordinary"]),
    model("int32", "int64", constant=["data"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["data"], values=["ordinary"]),
    model("float32", "int64", opset=14, values=["ordinary"]),
    model("float32", "int64", opset=15, values=["ordinary"]),
    model("float32", "int64", opset=16, values=["ordinary"]),
    model("float32", "int64", opset=17, values=["ordinary"]),
    model("float32", "int64", opset=18, values=["ordinary"]),
    model("float32", "int64", opset=19, values=["ordinary"]),
    model("float32", "int64", opset=20, values=["ordinary"]),
    model("float32", "int64", opset=21, values=["ordinary"]),
    model("float32", "int64", opset=22, values=["ordinary"]),
    model("float32", "int64", opset=23, values=["ordinary"]),
    model("float32", "int64", opset=24, values=["ordinary"]),
    model("float32", "int64", opset=25, values=["ordinary"]),
    model("float32", "int64", opset=26, values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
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
    model("float32", "int64", starts=[1, -4], runtime=["starts"], values=["invalid"], broken_rule="one start, end and step an axis", output_ranks={"output": 3}),
    model("float32", "int64", runtime=["axes"], values=["invalid"], last_element={"axes": 1}, broken_rule="no axis is repeated", output_ranks={"output": 3}),
    model("float32", "int64", runtime=["axes"], values=["invalid"], last_element={"axes": -4}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
    model("float32", "int64", runtime=["axes"], values=["invalid"], last_element={"axes": 1099511627776}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 3}),
    model("float32", "int64", runtime=["steps"], values=["invalid"], last_element={"steps": 0}, broken_rule="a step is not 0", output_ranks={"output": 3}),
), ids=str)
def test_slice_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_13.scenario("forward", data=(3, 5), starts=[1], ends=[4], axes=[1]).cases(
    model("float32", "int64", starts=[0], ends=[5], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=[2], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[1], values=["ordinary"]),
    model("float32", "int64", starts=[-2], ends=[-1], values=["ordinary"]),
    model("float32", "int64", starts=[-5], ends=[1000], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[3], values=["ordinary"]),
    model("float32", "int64", starts=[5], ends=[9], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=["max"], values=["ordinary"]),
    model("float32", "int64", starts=["min"], ends=["max"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=["max"], values=["ordinary"]),
    model("float32", "int64", ends=[-9], values=["ordinary"]),
    model("float32", "int64", ends=["min"], values=["ordinary"]),
    model("float32", "int64", starts=[0], ends=[5], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=[2], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[1], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[-2], ends=[-1], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[-5], ends=[1000], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[3], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[5], ends=[9], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=["max"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=["min"], ends=["max"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=["max"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", ends=[-9], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", ends=["min"], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", starts=[0], ends=[5], runtime=["axes"], values=["invalid"], last_element={"axes": 2}, broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 2}),
), ids=str)
def test_slice_13_forward(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_13.scenario("stepped", data=(3, 5), starts=[0], ends=[5], axes=[1], steps=[2]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=["max"], steps=[3], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[4], steps=[7], values=["ordinary"]),
    model("float32", "int64", starts=[-4], ends=[-1], values=["ordinary"]),
    model("float32", "int64", steps=["max"], values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", starts=[1], ends=["max"], steps=[3], values=["ordinary"]),
    model("float32", "int32", starts=[1], ends=[4], steps=[7], values=["ordinary"]),
    model("float32", "int32", starts=[-4], ends=[-1], values=["ordinary"]),
    model("float32", "int32", steps=["max"], values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=["max"], steps=[3], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[4], steps=[7], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-4], ends=[-1], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", steps=["max"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_13_stepped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_13.scenario("backward", data=(3, 5), starts=[4], ends=[0], axes=[1], steps=[-1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=[-6], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=[-9], steps=[-2], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=["max"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[3], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[-1], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=[-5], steps=[-3], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], steps=[-9], values=["ordinary"]),
    model("float32", "int64", ends=[9], steps=[-2], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[-9], advisory=["ordinary"]),
    model("float32", "int64", ends=["min"], steps=["min"], values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=["max"], ends=[-6], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[9], ends=[-9], steps=[-2], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[2], ends=["max"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[1], ends=[3], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[3], ends=[-1], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=[-5], steps=[-3], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-1], ends=["min"], steps=[-9], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", ends=[9], steps=[-2], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
    model("float32", "int64", starts=[-9], ends=[-9], runtime=["starts", "ends", "axes", "steps"], advisory=["ordinary"]),
    model("float32", "int64", ends=["min"], steps=["min"], runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_13_backward(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_13.scenario("backward_on_several_axes", data=(5, 6, 19), starts=[1, -4, 2], axes=[0, 1, 2], ends=["min", "max", 2], steps=[-1, 2, -4]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_13_backward_on_several_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_13.scenario("some_axes", data=(5, 6, 19), axes=[0, 1, 2], starts=[3, 1], ends=[17, 3]).cases(
    model("float32", "int64", axes=[2, 0], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2], values=["ordinary"]),
    model("float32", "int64", without=["axes"], advisory=["ordinary"]),
    model("float32", "int64", axes=[2, 0], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", axes=[1, 2], runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", without=["axes"], runtime=["starts", "ends"], advisory=["ordinary"]),
), ids=str)
def test_slice_13_some_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_13.scenario("negative_axes", data=(5, 6, 19), starts=[3, 1], ends=[17, 3], axes=[-1, -3], steps=[2, 1]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes", "steps"], values=["ordinary"]),
), ids=str)
def test_slice_13_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_13.scenario("ranks", data=(5, 6, 19), starts=[1], ends=["max"], axes=[0]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", data=(7,), values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2), values=["ordinary"]),
    model("float32", "int64", data=(3, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", "int64", data=(1, 1), values=["ordinary"]),
    model("float32", "int64", data=(0, 3), values=["ordinary"]),
    model("float32", "int64", data=(3, 0), values=["ordinary"]),
    model("float32", "int64", data=(3, 1031), values=["ordinary"]),
    model("float32", "int64", runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(7,), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 1, 2, 1, 2), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 2, 1, 2, 1, 2), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(1, 1), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(0, 3), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 0), runtime=["starts", "ends", "axes"], values=["ordinary"]),
    model("float32", "int64", data=(3, 1031), runtime=["starts", "ends", "axes"], values=["ordinary"]),
), ids=str)
def test_slice_13_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_13.scenario("strings", data=(3, 5), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1]).cases(
    model("string", "int64", starts=[0], ends=[5], axes=[1], steps=[2], values=["specials"]),
    model("string", "int64", starts=[-1], ends=["min"], axes=[1], steps=[-1], values=["specials"]),
    model("string", "int64", starts=[1], ends=[3], axes=[0], steps=[1], values=["specials"]),
    model("string", "int64", starts=[2], ends=[2], axes=[1], steps=[1], values=["specials"]),
    model("string", "int64", starts=[0], ends=[5], axes=[1], steps=[2], runtime=["starts", "ends", "axes", "steps"], values=["specials"]),
    model("string", "int64", starts=[-1], ends=["min"], axes=[1], steps=[-1], runtime=["starts", "ends", "axes", "steps"], values=["specials"]),
    model("string", "int64", starts=[1], ends=[3], axes=[0], steps=[1], runtime=["starts", "ends", "axes", "steps"], values=["specials"]),
    model("string", "int64", starts=[2], ends=[2], axes=[1], steps=[1], runtime=["starts", "ends", "axes", "steps"], values=["specials"]),
), ids=str)
def test_slice_13_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SLICE_13.scenario("real_sizes", data=(5, 6, 19), starts=[1, -4, 2], ends=[4, -1, "max"], axes=[0, 1, 2], steps=[2, 1, 1]).cases(
    model("float32", "int64", data=(9, 67, 1031), starts=[0, 1, 3], ends=[9, 66, "max"], steps=[1, 1, 1], values=["ordinary"]),
    model("float32", "int64", data=(9, 259, 131), starts=[0, 1, 130], ends=[9, "max", 0], steps=[1, 2, -1], values=["ordinary"]),
), ids=str)
def test_slice_13_real_sizes(backend, case):
    backend.check(case)
