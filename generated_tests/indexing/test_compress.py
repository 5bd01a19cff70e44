"""Compress: https://onnx.ai/onnx/operators/onnx__Compress.html

Generated from specs/indexing/Compress.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

COMPRESS_9 = Operator(
    "Compress",
    9,
    family="indexing",
    opsets=(9, 10),
    accuracy="copy",
    inputs={"input": "T", "condition": "bool"},
    outputs={"output": "T"},
    reference="indexing.compress",
    types=["T"],
    attributes={"axis": "int"},
)


@pytest.mark.parametrize("case", COMPRESS_9.scenario(input=(5, 19, 3), condition=(19,), axis=1).cases(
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
    model("float32", input=(7, 21, 5), condition=(21,), symbolic="all", values=["ordinary"]),
    model("float32", input=(3, 17, 2), condition=(17,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(7, 19, 3), symbolic="batch", values=["ordinary"]),
    model("float32", input=(3, 19, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", constant=["condition"], values=["ordinary", "specials"]),
    model("float32", constant=["input", "condition"], values=["ordinary", "specials"]),
    model("int32", constant=["input", "condition"], values=["ordinary", "specials"]),
    model("string", constant=["input", "condition"], values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_compress_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_9.scenario("axes", input=(4, 4, 4), condition=[0, 1, 0, 1], axis=1, runtime=["condition"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", condition=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
), ids=str)
def test_compress_9_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_9.scenario("conditions", input=(2, 4), condition=[1, 1, 1, 1], axis=1, runtime=["condition"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", condition=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", condition=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", condition=[1], values=["ordinary"]),
    model("float32", condition=[], values=["ordinary"]),
), ids=str)
def test_compress_9_conditions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_9.scenario("flattened", input=(5, 19, 3), condition=(19,)).cases(
    model("float32", condition=(285,), values=["ordinary"]),
    model("float32", condition=(70,), values=["ordinary"]),
    model("float32", input=(1031,), condition=(1031,), values=["ordinary"]),
    model("float32", input=(2, 0), condition=(0,), values=["ordinary"]),
), ids=str)
def test_compress_9_flattened(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_9.scenario("shapes", input=(5, 19, 3), condition=[1, 0, 1], axis=1, runtime=["condition"]).cases(
    model("float32", input=(2, 3, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", input=(0, 3), values=["ordinary"]),
), ids=str)
def test_compress_9_shapes(backend, case):
    backend.check(case)


COMPRESS_11 = Operator(
    "Compress",
    11,
    family="indexing",
    opsets=(11, 27),
    accuracy="copy",
    inputs={"input": "T", "condition": "bool"},
    outputs={"output": "T"},
    reference="indexing.compress",
    types=["T"],
    attributes={"axis": "int"},
)


@pytest.mark.parametrize("case", COMPRESS_11.scenario(input=(5, 19, 3), condition=(19,), axis=1).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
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
    model("float32", input=(7, 21, 5), condition=(21,), symbolic="all", values=["ordinary"]),
    model("float32", input=(3, 17, 2), condition=(17,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(7, 19, 3), symbolic="batch", values=["ordinary"]),
    model("float32", input=(3, 19, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", constant=["condition"], values=["ordinary", "specials"]),
    model("float32", constant=["input", "condition"], values=["ordinary", "specials"]),
    model("int32", constant=["input", "condition"], values=["ordinary", "specials"]),
    model("string", constant=["input", "condition"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float16", constant=["condition"], values=["ordinary"]),
    model("float32", constant=["condition"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["condition"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["condition"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["condition"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["condition"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["condition"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", input=(5, 18, 3), symbolic="all", values=["invalid"], broken_rule="the condition is no longer than the axis", output_ranks={"output": 3}),
    model("float32", condition=(), values=["invalid"], broken_rule="the input has an axis, and the condition exactly one", output_ranks={"output": 3}),
), ids=str)
def test_compress_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_11.scenario("axes", input=(4, 4, 4), condition=[0, 1, 0, 1], axis=1, runtime=["condition"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", condition=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
), ids=str)
def test_compress_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_11.scenario("negative_axes", input=(4, 4, 4), condition=[1, 0, 1], axis=-1).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", runtime=["condition"], values=["ordinary"]),
    model("float32", condition=[1, 0, 0], runtime=["condition"], values=["ordinary"]),
), ids=str)
def test_compress_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_11.scenario("conditions", input=(2, 4), condition=[1, 1, 1, 1], axis=1, runtime=["condition"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", condition=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", condition=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", condition=[1], values=["ordinary"]),
    model("float32", condition=[], values=["ordinary"]),
), ids=str)
def test_compress_11_conditions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_11.scenario("flattened", input=(5, 19, 3), condition=(19,)).cases(
    model("float32", condition=(285,), values=["ordinary"]),
    model("float32", condition=(70,), values=["ordinary"]),
    model("float32", input=(1031,), condition=(1031,), values=["ordinary"]),
    model("float32", input=(2, 0), condition=(0,), values=["ordinary"]),
    model("float32", input=(1031,), condition=(1031,), axis=1, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"output": 1}),
), ids=str)
def test_compress_11_flattened(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_11.scenario("shapes", input=(5, 19, 3), condition=[1, 0, 1], axis=1, runtime=["condition"]).cases(
    model("float32", input=(2, 3, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", input=(0, 3), values=["ordinary"]),
), ids=str)
def test_compress_11_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_11.scenario("strings", input=(4, 4), condition=[1, 0, 1, 1], axis=1, runtime=["condition"]).cases(
    model("string", values=["specials"]),
    model("string", axis=0, values=["specials"]),
    model("string", without=["axis"], values=["specials"]),
), ids=str)
def test_compress_11_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_11.scenario("real_sizes", input=(9, 1031, 19), condition=(1031,), axis=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_compress_11_real_sizes(backend, case):
    backend.check(case)


COMPRESS_28 = Operator(
    "Compress",
    28,
    family="indexing",
    opsets=(28, 29),
    accuracy="copy",
    inputs={"input": "T", "condition": "bool"},
    outputs={"output": "T"},
    reference="indexing.compress",
    types=["T"],
    attributes={"axis": "int"},
)


@pytest.mark.parametrize("case", COMPRESS_28.scenario(input=(5, 19, 3), condition=(19,), axis=1).cases(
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
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(7, 21, 5), condition=(21,), symbolic="all", values=["ordinary"]),
    model("float32", input=(3, 17, 2), condition=(17,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(7, 19, 3), symbolic="batch", values=["ordinary"]),
    model("float32", input=(3, 19, 3), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", constant=["condition"], values=["ordinary", "specials"]),
    model("float32", constant=["input", "condition"], values=["ordinary", "specials"]),
    model("int32", constant=["input", "condition"], values=["ordinary", "specials"]),
    model("string", constant=["input", "condition"], values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_compress_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_28.scenario("axes", input=(4, 4, 4), condition=[0, 1, 0, 1], axis=1, runtime=["condition"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", condition=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
), ids=str)
def test_compress_28_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_28.scenario("negative_axes", input=(4, 4, 4), condition=[1, 0, 1], axis=-1).cases(
    model("float32", values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", runtime=["condition"], values=["ordinary"]),
    model("float32", condition=[1, 0, 0], runtime=["condition"], values=["ordinary"]),
), ids=str)
def test_compress_28_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_28.scenario("conditions", input=(2, 4), condition=[1, 1, 1, 1], axis=1, runtime=["condition"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", condition=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", condition=[0, 0, 0, 1], values=["ordinary"]),
    model("float32", condition=[1], values=["ordinary"]),
    model("float32", condition=[], values=["ordinary"]),
), ids=str)
def test_compress_28_conditions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_28.scenario("flattened", input=(5, 19, 3), condition=(19,)).cases(
    model("float32", condition=(285,), values=["ordinary"]),
    model("float32", condition=(70,), values=["ordinary"]),
    model("float32", input=(1031,), condition=(1031,), values=["ordinary"]),
    model("float32", input=(2, 0), condition=(0,), values=["ordinary"]),
), ids=str)
def test_compress_28_flattened(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_28.scenario("shapes", input=(5, 19, 3), condition=[1, 0, 1], axis=1, runtime=["condition"]).cases(
    model("float32", input=(2, 3, 1, 2, 1, 2), values=["ordinary"]),
    model("float32", input=(0, 3), values=["ordinary"]),
), ids=str)
def test_compress_28_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COMPRESS_28.scenario("strings", input=(4, 4), condition=[1, 0, 1, 1], axis=1, runtime=["condition"]).cases(
    model("string", values=["specials"]),
    model("string", axis=0, values=["specials"]),
    model("string", without=["axis"], values=["specials"]),
), ids=str)
def test_compress_28_strings(backend, case):
    backend.check(case)
