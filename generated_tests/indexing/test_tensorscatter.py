"""TensorScatter: https://onnx.ai/onnx/operators/onnx__TensorScatter.html

Generated from specs/indexing/TensorScatter.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

TENSORSCATTER_24 = Operator(
    "TensorScatter",
    24,
    family="indexing",
    opsets=(24, 29),
    accuracy="copy",
    inputs={"past_cache": "T", "update": "T", "write_indices": "int64"},
    outputs={"present_cache": "T"},
    reference="scatter.tensor_scatter",
    types=["T"],
    optional=["write_indices"],
    attributes={"axis": "int", "mode": "string"},
    defaults={"axis": -2, "mode": "linear"},
)


@pytest.mark.parametrize("case", TENSORSCATTER_24.scenario(past_cache=(3, 2, 7, 19), update=(3, 2, 4, 19), write_indices=[1, 3, 0], runtime=["write_indices"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", write_indices=[1, 3, 1], values=["ordinary"]),
    model("float32", runs=2, values=["ordinary", "specials"]),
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
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e8m0", values=["ordinary", "specials", "every_value"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", without=["write_indices"], values=["ordinary", "specials"]),
    model("float32", without=["write_indices"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", past_cache=(3, 4, 9, 21), update=(3, 4, 6, 21), symbolic="all", values=["ordinary"]),
    model("float32", past_cache=(3, 2, 7, 17), update=(3, 2, 4, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["past_cache"], runs=2, values=["ordinary"]),
    model("float32", constant=["past_cache"], values=["ordinary", "specials"]),
    model("float32", constant=["update"], values=["ordinary", "specials"]),
    model("float32", constant=["write_indices"], values=["ordinary", "specials"]),
    model("float32", constant=["past_cache", "update", "write_indices"], values=["ordinary", "specials"]),
    model("int32", constant=["past_cache", "update", "write_indices"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["past_cache", "update", "write_indices"], values=["ordinary"]),
    model("int4", constant=["past_cache", "update", "write_indices"], values=["ordinary"]),
    model("string", constant=["past_cache", "update", "write_indices"], values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["update"], values=["ordinary"]),
    model("float32", constant=["update", "write_indices"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["update", "write_indices"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["update", "write_indices"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["update", "write_indices"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["update", "write_indices"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["update", "write_indices"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", values=["invalid"], last_element={"write_indices": -8}, broken_rule="an index lies in [-s, s-1]", output_ranks={"present_cache": 4}),
    model("float32", values=["invalid"], last_element={"write_indices": 1099511627776}, broken_rule="a linear write ends within the cache", output_ranks={"present_cache": 4}),
    model("float32", write_indices=[1, 3], values=["invalid"], broken_rule="there is one write index for each sample", output_ranks={"present_cache": 4}),
    model("float32", mode="no_such_value", values=["invalid"], broken_rule="the mode is one that the text lists", output_ranks={"present_cache": 4}),
    model("float32", past_cache=(3, 3, 7, 19), symbolic="all", values=["invalid"], broken_rule="the update differs from the cache only by a sequence that is no longer", output_ranks={"present_cache": 4}),
    model("float32", past_cache=(), values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"present_cache": 4}),
), ids=str)
def test_tensorscatter_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TENSORSCATTER_24.scenario("circular", past_cache=(3, 2, 7, 19), update=(3, 2, 4, 19), write_indices=[3, 5, 6], mode="circular", runtime=["write_indices"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float64", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float16", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("bfloat16", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int32", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int64", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint32", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("uint64", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int8", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("int16", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("uint16", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("bool", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "every_value"]),
    model("float8e4m3fn", write_indices=[7, 13, 4294967301], values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "every_value"]),
    model("float8e4m3fnuz", write_indices=[7, 13, 4294967301], values=["ordinary", "every_value"]),
    model("float8e5m2", values=["ordinary", "every_value"]),
    model("float8e5m2", write_indices=[7, 13, 4294967301], values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "every_value"]),
    model("float8e5m2fnuz", write_indices=[7, 13, 4294967301], values=["ordinary", "every_value"]),
    model("float8e8m0", values=["ordinary", "every_value"]),
    model("float8e8m0", write_indices=[7, 13, 4294967301], values=["ordinary", "every_value"]),
    model("int4", values=["ordinary", "every_value"]),
    model("int4", write_indices=[7, 13, 4294967301], values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("uint4", write_indices=[7, 13, 4294967301], values=["ordinary", "every_value"]),
    model("float4e2m1", values=["ordinary", "every_value"]),
    model("float4e2m1", write_indices=[7, 13, 4294967301], values=["ordinary", "every_value"]),
    model("complex64", values=["ordinary"]),
    model("complex64", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("complex128", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("string", values=["ordinary"]),
    model("string", write_indices=[7, 13, 4294967301], values=["ordinary"]),
    model("float32", without=["write_indices"], values=["ordinary"]),
    model("float32", without=["write_indices"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_tensorscatter_24_circular(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TENSORSCATTER_24.scenario("circular_with_long_outer_axes", past_cache=(5, 4, 3, 2), update=(5, 4, 2, 2), write_indices=[0, 1, 2, 3, 5], mode="circular", runtime=["write_indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_tensorscatter_24_circular_with_long_outer_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TENSORSCATTER_24.scenario("axes", past_cache=(3, 5, 5, 5), update=(3, 2, 4, 19), write_indices=[1, 3, 0], runtime=["write_indices"]).cases(
    model("float32", axis=1, update=(3, 2, 5, 5), mode="linear", values=["ordinary"]),
    model("float32", axis=2, update=(3, 5, 2, 5), mode="linear", values=["ordinary"]),
    model("float32", axis=3, update=(3, 5, 5, 2), write_indices=[4, 3, 6], mode="circular", values=["ordinary"]),
    model("float32", axis=-1, update=(3, 5, 5, 1), write_indices=[4, 0, 2], mode="linear", values=["ordinary"]),
    model("float32", axis=-3, update=(3, 3, 5, 5), write_indices=[4, 3, 1], mode="circular", values=["ordinary"]),
), ids=str)
def test_tensorscatter_24_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TENSORSCATTER_24.scenario("lengths", past_cache=(3, 2, 7, 19), update=(3, 2, 4, 19), write_indices=[1, 3, 0], runtime=["write_indices"]).cases(
    model("float32", update=(3, 2, 1, 19), write_indices=[6, 0, 2], values=["ordinary"]),
    model("float32", update=(3, 2, 7, 19), write_indices=[0, 0, 0], values=["ordinary"]),
    model("float32", update=(3, 2, 7, 19), write_indices=[0, 1, 6], mode="circular", values=["ordinary"]),
    model("float32", update=(3, 2, 0, 19), write_indices=[0, 7, 2], values=["ordinary"]),
), ids=str)
def test_tensorscatter_24_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TENSORSCATTER_24.scenario("shapes", past_cache=(3, 2, 7, 19), update=(3, 2, 4, 19), write_indices=[2, 0], runtime=["write_indices"]).cases(
    model("float32", past_cache=(2, 5), update=(2, 3), axis=1, values=["ordinary"]),
    model("float32", past_cache=(2, 5, 1031), update=(2, 3, 1031), values=["ordinary"]),
    model("float32", past_cache=(2, 1, 3, 2, 5, 2), update=(2, 1, 3, 2, 3, 2), values=["ordinary"]),
    model("float32", past_cache=(2, 0, 5, 3), update=(2, 0, 3, 3), values=["ordinary"]),
    model("float32", past_cache=(2, 5, 0), update=(2, 3, 0), values=["ordinary"]),
), ids=str)
def test_tensorscatter_24_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TENSORSCATTER_24.scenario("packed", past_cache=(3, 5, 3), update=(3, 1, 3), write_indices=[1, 3, 2], runtime=["write_indices"]).cases(
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
    model("float4e2m1", values=["ordinary", "every_value"]),
), ids=str)
def test_tensorscatter_24_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TENSORSCATTER_24.scenario("single_elements", past_cache=(3, 5), update=(3, 3), write_indices=[1, 3, 4], axis=-1, mode="circular", runtime=["write_indices"]).cases(
    model("int4", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_tensorscatter_24_single_elements(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TENSORSCATTER_24.scenario("real_sizes", past_cache=(9, 2, 259, 64), update=(9, 2, 67, 64), write_indices=[0, 192, 1, 64, 63, 128, 100, 7, 191], runtime=["write_indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_tensorscatter_24_real_sizes(backend, case):
    backend.check(case)
