"""SplitToSequence: https://onnx.ai/onnx/operators/onnx__SplitToSequence.html

Generated from specs/sequence/SplitToSequence.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SPLITTOSEQUENCE_11 = Operator(
    "SplitToSequence",
    11,
    family="sequence",
    opsets=(11, 23),
    accuracy="copy",
    inputs={"input": "T", "split": "I"},
    outputs={"output_sequence": "seq(T)"},
    reference="sequence.split",
    types=["T", "I"],
    optional=["split"],
    attributes={"axis": "int", "keepdims": "int"},
    defaults={"axis": 0, "keepdims": 1},
)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario(input=(3, 5), split=[2, 3], axis=1).cases(
    model("float32", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "specials"]),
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
    model("float32", "int64", runtime=["split"], values=["ordinary", "specials"]),
    model("float32", "int64", split=[3, 2], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", without=["split"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["split"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", input=(6, 5), symbolic="all", values=["ordinary"]),
    model("float32", "int64", input=(2, 5), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", input=(5, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", input=(2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["input"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["input"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["input"], values=["ordinary"]),
    model("float32", "int64", opset=12, values=["ordinary"]),
    model("float32", "int64", opset=13, values=["ordinary"]),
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
    model("float16", "int64", constant=["input"], values=["ordinary"]),
    model("float32", "int64", spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", spelling="typed_fields", values=["ordinary"]),
    model("int32", "int64", spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", runtime=["split"], values=["invalid"], last_element={"split": 4}, broken_rule="the lengths add up to the axis"),
    model("float32", "int64", runtime=["split"], values=["invalid"], last_element={"split": 2}, broken_rule="the lengths add up to the axis"),
    model("float32", "int64", runtime=["split"], values=["invalid"], last_element={"split": 1099511627776}, broken_rule="the lengths add up to the axis"),
    model("float32", "int64", axis=0, values=["invalid"], broken_rule="the lengths add up to the axis"),
    model("float32", "int64", axis=-3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]"),
), ids=str)
def test_splittosequence_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("without_split", input=(2, 3, 4)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=1, keepdims=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, keepdims=0, values=["ordinary"]),
    model("float32", "int64", axis=-2, keepdims=0, values=["ordinary"]),
), ids=str)
def test_splittosequence_11_without_split(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("without_split_by_type", input=(3, 2), axis=1, keepdims=0).cases(
    model("int8", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
), ids=str)
def test_splittosequence_11_without_split_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("dropped_axis", input=(3, 5), axis=0, keepdims=0).cases(
    model("float32", "int64", input=(3,), values=["ordinary"]),
    model("float32", "int64", input=(1,), values=["ordinary"]),
    model("float32", "int64", input=(1, 3), values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 1), values=["ordinary"]),
    model("float32", "int64", input=(2, 0), values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 2, 1, 2, 3), values=["ordinary"]),
), ids=str)
def test_splittosequence_11_dropped_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("chunks", input=(2, 6), split=2, axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", split=1, values=["ordinary"]),
    model("float32", "int64", split=4, values=["ordinary"]),
    model("float32", "int64", split=6, values=["ordinary"]),
    model("float32", "int64", split=7, values=["ordinary"]),
    model("float32", "int64", runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=1, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=4, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=6, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=7, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", runtime=["split"], values=["invalid"], last_element={"split": 0}, broken_rule="chunks of one size are not empty"),
), ids=str)
def test_splittosequence_11_chunks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("lengths", input=(2, 6), split=[1, 3, 2], axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", split=[6], values=["ordinary"]),
    model("float32", "int64", split=[3, 3], values=["ordinary"]),
    model("float32", "int64", runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=[6], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=[3, 3], runtime=["split"], values=["ordinary"]),
), ids=str)
def test_splittosequence_11_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("keepdims_ignored", input=(2, 3), split=1, axis=1, keepdims=0).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", split=2, values=["ordinary"]),
    model("float32", "int64", split=[1, 1, 1], values=["ordinary"]),
    model("float32", "int64", split=[2, 1], values=["ordinary"]),
    model("float32", "int64", runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=2, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=[1, 1, 1], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=[2, 1], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", without=["split"], values=["ordinary"]),
    model("float32", "int64", without=["split"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_splittosequence_11_keepdims_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("axes", input=(3, 3, 3), split=[2, 3]).cases(
    model("float32", "int64", split=[2, 1], values=["ordinary"]),
    model("float32", "int64", axis=2, split=2, values=["ordinary"]),
    model("float32", "int64", axis=-2, split=[1, 2], values=["ordinary"]),
    model("float32", "int64", axis=-3, split=2, values=["ordinary"]),
    model("float32", "int64", split=[2, 1], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", axis=2, split=2, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", axis=-2, split=[1, 2], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", axis=-3, split=2, runtime=["split"], values=["ordinary"]),
), ids=str)
def test_splittosequence_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("int32_split", input=(3, 5), split=[2, 3], axis=1).cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", split=3, values=["ordinary"]),
    model("float32", "int32", runtime=["split"], values=["ordinary"]),
    model("float32", "int32", split=3, runtime=["split"], values=["ordinary"]),
), ids=str)
def test_splittosequence_11_int32_split(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("odd_shapes", input=(3, 5), split=[2, 3], axis=1).cases(
    model("float32", "int64", input=(0, 5), values=["ordinary"]),
    model("float32", "int64", input=(2, 1031), split=500, values=["ordinary"]),
    model("float32", "int64", input=(0, 5), runtime=["split"], values=["ordinary"]),
    model("float32", "int64", input=(2, 1031), split=500, runtime=["split"], values=["ordinary"]),
), ids=str)
def test_splittosequence_11_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("empty_parts", input=(3, 5), split=[2, 3], axis=1).cases(
    model("float32", "int64", split=[2, 0, 3], advisory=["ordinary"]),
    model("float32", "int64", input=(3, 0), split=2, advisory=["ordinary"]),
    model("float32", "int64", input=(3, 0), without=["split"], advisory=["ordinary"]),
    model("float32", "int64", split=[2, 0, 3], runtime=["split"], advisory=["ordinary"]),
    model("float32", "int64", input=(3, 0), split=2, runtime=["split"], advisory=["ordinary"]),
), ids=str)
def test_splittosequence_11_empty_parts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_11.scenario("real_sizes", input=(9, 131, 67), split=[64, 67], axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_splittosequence_11_real_sizes(backend, case):
    backend.check(case)


SPLITTOSEQUENCE_24 = Operator(
    "SplitToSequence",
    24,
    family="sequence",
    opsets=(24, 29),
    accuracy="copy",
    inputs={"input": "T", "split": "I"},
    outputs={"output_sequence": "seq(T)"},
    reference="sequence.split",
    types=["T", "I"],
    optional=["split"],
    attributes={"axis": "int", "keepdims": "int"},
    defaults={"axis": 0, "keepdims": 1},
)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario(input=(3, 5), split=[2, 3], axis=1).cases(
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
    model("float32", "int32", values=["ordinary", "specials", "subnormals"]),
    model("float32", "int64", runtime=["split"], values=["ordinary", "specials"]),
    model("float32", "int64", split=[3, 2], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", without=["split"], values=["ordinary", "specials"]),
    model("float32", "int64", without=["split"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "int64", input=(6, 5), symbolic="all", values=["ordinary"]),
    model("float32", "int64", input=(2, 5), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", "int64", input=(5, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", input=(2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["input"], values=["ordinary", "specials"]),
    model("int32", "int64", constant=["input"], values=["ordinary", "specials"]),
    model("string", "int64", constant=["input"], values=["ordinary"]),
    model("float32", "int64", opset=25, values=["ordinary"]),
    model("float32", "int64", opset=26, values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
), ids=str)
def test_splittosequence_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("without_split", input=(2, 3, 4)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", axis=1, keepdims=1, values=["ordinary"]),
    model("float32", "int64", axis=-1, keepdims=0, values=["ordinary"]),
    model("float32", "int64", axis=-2, keepdims=0, values=["ordinary"]),
), ids=str)
def test_splittosequence_24_without_split(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("without_split_by_type", input=(3, 2), axis=1, keepdims=0).cases(
    model("int8", "int64", values=["ordinary"]),
    model("string", "int64", values=["ordinary"]),
), ids=str)
def test_splittosequence_24_without_split_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("dropped_axis", input=(3, 5), axis=0, keepdims=0).cases(
    model("float32", "int64", input=(3,), values=["ordinary"]),
    model("float32", "int64", input=(1,), values=["ordinary"]),
    model("float32", "int64", input=(1, 3), values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 1), values=["ordinary"]),
    model("float32", "int64", input=(2, 0), values=["ordinary"]),
    model("float32", "int64", input=(2, 1, 2, 1, 2, 3), values=["ordinary"]),
), ids=str)
def test_splittosequence_24_dropped_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("chunks", input=(2, 6), split=2, axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", split=1, values=["ordinary"]),
    model("float32", "int64", split=4, values=["ordinary"]),
    model("float32", "int64", split=6, values=["ordinary"]),
    model("float32", "int64", split=7, values=["ordinary"]),
    model("float32", "int64", runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=1, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=4, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=6, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=7, runtime=["split"], values=["ordinary"]),
), ids=str)
def test_splittosequence_24_chunks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("lengths", input=(2, 6), split=[1, 3, 2], axis=1).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", split=[6], values=["ordinary"]),
    model("float32", "int64", split=[3, 3], values=["ordinary"]),
    model("float32", "int64", runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=[6], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=[3, 3], runtime=["split"], values=["ordinary"]),
), ids=str)
def test_splittosequence_24_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("keepdims_ignored", input=(2, 3), split=1, axis=1, keepdims=0).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", split=2, values=["ordinary"]),
    model("float32", "int64", split=[1, 1, 1], values=["ordinary"]),
    model("float32", "int64", split=[2, 1], values=["ordinary"]),
    model("float32", "int64", runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=2, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=[1, 1, 1], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", split=[2, 1], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", without=["split"], values=["ordinary"]),
    model("float32", "int64", without=["split"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_splittosequence_24_keepdims_ignored(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("axes", input=(3, 3, 3), split=[2, 3]).cases(
    model("float32", "int64", split=[2, 1], values=["ordinary"]),
    model("float32", "int64", axis=2, split=2, values=["ordinary"]),
    model("float32", "int64", axis=-2, split=[1, 2], values=["ordinary"]),
    model("float32", "int64", axis=-3, split=2, values=["ordinary"]),
    model("float32", "int64", split=[2, 1], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", axis=2, split=2, runtime=["split"], values=["ordinary"]),
    model("float32", "int64", axis=-2, split=[1, 2], runtime=["split"], values=["ordinary"]),
    model("float32", "int64", axis=-3, split=2, runtime=["split"], values=["ordinary"]),
), ids=str)
def test_splittosequence_24_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("int32_split", input=(3, 5), split=[2, 3], axis=1).cases(
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int32", split=3, values=["ordinary"]),
    model("float32", "int32", runtime=["split"], values=["ordinary"]),
    model("float32", "int32", split=3, runtime=["split"], values=["ordinary"]),
), ids=str)
def test_splittosequence_24_int32_split(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("odd_shapes", input=(3, 5), split=[2, 3], axis=1).cases(
    model("float32", "int64", input=(0, 5), values=["ordinary"]),
    model("float32", "int64", input=(2, 1031), split=500, values=["ordinary"]),
    model("float32", "int64", input=(0, 5), runtime=["split"], values=["ordinary"]),
    model("float32", "int64", input=(2, 1031), split=500, runtime=["split"], values=["ordinary"]),
), ids=str)
def test_splittosequence_24_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SPLITTOSEQUENCE_24.scenario("empty_parts", input=(3, 5), split=[2, 3], axis=1).cases(
    model("float32", "int64", split=[2, 0, 3], advisory=["ordinary"]),
    model("float32", "int64", input=(3, 0), split=2, advisory=["ordinary"]),
    model("float32", "int64", input=(3, 0), without=["split"], advisory=["ordinary"]),
    model("float32", "int64", split=[2, 0, 3], runtime=["split"], advisory=["ordinary"]),
    model("float32", "int64", input=(3, 0), split=2, runtime=["split"], advisory=["ordinary"]),
), ids=str)
def test_splittosequence_24_empty_parts(backend, case):
    backend.check(case)
