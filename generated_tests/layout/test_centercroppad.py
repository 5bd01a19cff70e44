"""CenterCropPad: https://onnx.ai/onnx/operators/onnx__CenterCropPad.html

Generated from specs/layout/CenterCropPad.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

CENTERCROPPAD_18 = Operator(
    "CenterCropPad",
    18,
    family="layout",
    opsets=(18, 29),
    accuracy="copy",
    inputs={"input_data": "T", "shape": "Tind"},
    outputs={"output_data": "T"},
    reference="padding.center_crop_pad",
    types=["T", "Tind"],
    attributes={"axes": "ints"},
)


@pytest.mark.parametrize("case", CENTERCROPPAD_18.scenario(input_data=(7, 4, 19), shape=[4, 7, 19]).cases(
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
    model("float32", "int32", advisory=["ordinary", "specials", "subnormals"]),
    model("float32", "int64", runtime=["shape"], values=["ordinary", "specials"]),
    model("float32", "int64", shape=[4, 7, 18], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", input_data=(9, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", "int64", input_data=(5, 2, 17), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", input_data=(9, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", input_data=(5, 4, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["input_data"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["input_data"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["input_data"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["input_data"], values=["ordinary"]),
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
    model("float16", "int64", constant=["input_data"], values=["ordinary"]),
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
    model("float32", "int64", shape=[4, 7], runtime=["shape"], values=["invalid"], broken_rule="there is a size for each axis", output_ranks={"output_data": 3}),
), ids=str)
def test_centercroppad_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CENTERCROPPAD_18.scenario("differences", input_data=(7,), shape=[6]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", input_data=(8,), values=["ordinary"]),
    model("float32", "int64", shape=[1], values=["ordinary"]),
    model("float32", "int64", shape=[4], values=["ordinary"]),
    model("float32", "int64", shape=[5], values=["ordinary"]),
    model("float32", "int64", shape=[7], values=["ordinary"]),
    model("float32", "int64", shape=[8], values=["ordinary"]),
    model("float32", "int64", shape=[9], values=["ordinary"]),
    model("float32", "int64", shape=[12], values=["ordinary"]),
    model("float32", "int64", shape=[67], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[1], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[4], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[5], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[7], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[8], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[9], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[12], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[67], values=["ordinary"]),
    model("float32", "int64", runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", shape=[1], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", shape=[4], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", shape=[5], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", shape=[7], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", shape=[8], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", shape=[9], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", shape=[12], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", shape=[67], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[1], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[4], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[5], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[7], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[8], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[9], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[12], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(8,), shape=[67], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_centercroppad_18_differences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CENTERCROPPAD_18.scenario("axes", input_data=(7, 4, 19), shape=[4, 7, 19]).cases(
    model("float32", "int64", axes=[0], shape=[4], values=["ordinary"]),
    model("float32", "int64", axes=[1], shape=[7], values=["ordinary"]),
    model("float32", "int64", axes=[-1], shape=[8], values=["ordinary"]),
    model("float32", "int64", axes=[2, 0], shape=[22, 2], values=["ordinary"]),
    model("float32", "int64", axes=[-3, -2], shape=[10, 1], values=["ordinary"]),
    model("float32", "int64", axes=[1, -1, 0], shape=[3, 20, 8], values=["ordinary"]),
    model("float32", "int64", axes=[0], shape=[4], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", axes=[1], shape=[7], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", axes=[-1], shape=[8], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", axes=[2, 0], shape=[22, 2], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", axes=[-3, -2], shape=[10, 1], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", axes=[1, -1, 0], shape=[3, 20, 8], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", axes=[3], shape=[4], values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output_data": 3}),
    model("float32", "int64", axes=[2, -1], shape=[22, 2], values=["invalid"], broken_rule="no axis is repeated", output_ranks={"output_data": 3}),
), ids=str)
def test_centercroppad_18_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CENTERCROPPAD_18.scenario("ranks", input_data=(7, 4, 19), shape=[4, 7, 19]).cases(
    model("float32", "int64", input_data=(1, 1), shape=[2, 3], values=["ordinary"]),
    model("float32", "int64", input_data=(3, 4), shape=[0, 5], values=["ordinary"]),
    model("float32", "int64", input_data=(0, 4), shape=[2, 3], values=["ordinary"]),
    model("float32", "int64", input_data=(0, 4), shape=[0, 5], values=["ordinary"]),
    model("float32", "int64", input_data=(2, 1, 2, 3, 1, 2), shape=[1, 2, 3, 2, 1, 4], values=["ordinary"]),
    model("float32", "int64", input_data=(1, 1), shape=[2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(3, 4), shape=[0, 5], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(0, 4), shape=[2, 3], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(0, 4), shape=[0, 5], runtime=["shape"], values=["ordinary"]),
    model("float32", "int64", input_data=(2, 1, 2, 3, 1, 2), shape=[1, 2, 3, 2, 1, 4], runtime=["shape"], values=["ordinary"]),
), ids=str)
def test_centercroppad_18_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CENTERCROPPAD_18.scenario("cropped_strings", input_data=(5, 7), shape=[3, 4]).cases(
    model("string", "int64", values=["specials"]),
    model("string", "int64", runtime=["shape"], values=["specials"]),
), ids=str)
def test_centercroppad_18_cropped_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CENTERCROPPAD_18.scenario("real_sizes", input_data=(9, 67, 131), shape=[9, 72, 128]).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_centercroppad_18_real_sizes(backend, case):
    backend.check(case)
