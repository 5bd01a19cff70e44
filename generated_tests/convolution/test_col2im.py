"""Col2Im: https://onnx.ai/onnx/operators/onnx__Col2Im.html

Generated from specs/convolution/Col2Im.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

COL2IM_18 = Operator(
    "Col2Im",
    18,
    family="convolution",
    opsets=(18, 29),
    accuracy="dot",
    inputs={"input": "T", "image_shape": "int64", "block_shape": "int64"},
    outputs={"output": "T"},
    reference="transposed.col2im",
    types=["T"],
    attributes={"dilations": "ints", "pads": "ints", "strides": "ints"},
)


@pytest.mark.parametrize("case", COL2IM_18.scenario(input=(2, 12, 12), image_shape=[4, 6], block_shape=[2, 3]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_large", "sparse_nan", "sparse_infinities"]),
    model("int32", values=["ordinary", "sparse_large"]),
    model("int64", values=["ordinary", "sparse_large"]),
    model("uint32", values=["ordinary", "sparse_large"]),
    model("uint64", values=["ordinary", "sparse_large"]),
    model("int8", values=["ordinary", "sparse_large"]),
    model("uint8", values=["ordinary", "sparse_large"]),
    model("int16", values=["ordinary", "sparse_large"]),
    model("uint16", values=["ordinary", "sparse_large"]),
    model("bool", advisory=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", advisory=["ordinary"]),
    model("float32", runtime=["image_shape", "block_shape"], values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", input=(6, 12, 12), symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 12, 12), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", input=(6, 12, 12), symbolic="batch", values=["ordinary"]),
    model("float32", input=(4, 12, 12), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "exact_sums"]),
    model("float32", runtime=["image_shape"], values=["ordinary", "exact_sums"]),
    model("float32", runtime=["block_shape"], values=["ordinary", "exact_sums"]),
    model("int32", constant=["input"], values=["ordinary"]),
    model("string", constant=["input"], advisory=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", spelling="constant_nodes", values=["ordinary"]),
    model("float32", spelling="typed_fields", values=["ordinary"]),
    model("float16", spelling="typed_fields", values=["ordinary"]),
    model("int32", spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", runtime=["image_shape"], values=["invalid"], last_element={"image_shape": 7}, broken_rule="the input is [N, C * block size, blocks]", output_ranks={"output": 4}),
    model("float32", image_shape=[4, 6, 6], runtime=["image_shape"], values=["invalid"], broken_rule="one value a spatial axis", output_ranks={"output": 4}),
    model("float32", runtime=["block_shape"], values=["invalid"], last_element={"block_shape": 4}, broken_rule="the input is [N, C * block size, blocks]", output_ranks={"output": 4}),
    model("float32", runtime=["block_shape"], values=["invalid"], last_element={"block_shape": 1099511627776}, broken_rule="the window fits the padded input", output_ranks={"output": 4}),
), ids=str)
def test_col2im_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COL2IM_18.scenario("tiles", input=(2, 12, 4), image_shape=[4, 6], block_shape=[2, 3], strides=[2, 3], accuracy="selection").cases(
    model("float32", values=["ordinary", "specials", "neighbours"]),
    model("float64", values=["ordinary", "specials", "neighbours"]),
    model("float16", values=["ordinary", "specials", "neighbours"]),
    model("bfloat16", values=["ordinary", "specials", "neighbours"]),
    model("int32", values=["ordinary", "specials", "neighbours"]),
    model("int64", values=["ordinary", "specials", "neighbours"]),
    model("uint32", values=["ordinary", "specials", "neighbours"]),
    model("uint64", values=["ordinary", "specials", "neighbours"]),
    model("int8", values=["ordinary", "specials", "neighbours"]),
    model("uint8", values=["ordinary", "specials", "neighbours"]),
    model("int16", values=["ordinary", "specials", "neighbours"]),
    model("uint16", values=["ordinary", "specials", "neighbours"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", strides=[2, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"output": 4}),
), ids=str)
def test_col2im_18_tiles(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COL2IM_18.scenario("geometry", input=(2, 12, 12), image_shape=[7, 6], block_shape=[3, 2]).cases(
    model("float32", input=(2, 12, 6), strides=[2, 3], values=["ordinary"]),
    model("float32", input=(2, 12, 4), strides=[4, 3], values=["ordinary"]),
    model("float32", input=(2, 12, 9), dilations=[2, 3], values=["ordinary"]),
    model("float32", input=(2, 12, 30), pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", input=(2, 12, 48), pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", input=(2, 12, 156), pads=[4, 3, 3, 5], values=["ordinary"]),
    model("float32", input=(2, 12, 6), strides=[2, 2], dilations=[2, 3], pads=[2, 1, 0, 0], values=["ordinary"]),
    model("float32", input=(2, 12, 25), strides=[1, 1], dilations=[1, 1], pads=[0, 0, 0, 0], values=["ordinary"]),
    model("float32", input=(2, 12, 6), strides=[2, 3], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(2, 12, 4), strides=[4, 3], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(2, 12, 9), dilations=[2, 3], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(2, 12, 30), pads=[0, 1, 0, 0], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(2, 12, 48), pads=[1, 0, 2, 1], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(2, 12, 156), pads=[4, 3, 3, 5], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(2, 12, 6), strides=[2, 2], dilations=[2, 3], pads=[2, 1, 0, 0], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(2, 12, 25), strides=[1, 1], dilations=[1, 1], pads=[0, 0, 0, 0], runtime=["image_shape", "block_shape"], values=["ordinary"]),
), ids=str)
def test_col2im_18_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COL2IM_18.scenario("shifted", input=(1, 8, 6), image_shape=[4, 6], block_shape=[2, 2], strides=[2, 2]).cases(
    model("float32", pads=[0, 0, 1, 1], values=["ordinary"]),
    model("float32", pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[0, 0, 1, 1], runtime=["image_shape", "block_shape"], values=["ordinary"]),
), ids=str)
def test_col2im_18_shifted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COL2IM_18.scenario("more_dimensions", input=(2, 12, 12), image_shape=[4, 6], block_shape=[2, 3]).cases(
    model("float32", input=(2, 12, 18), image_shape=[3, 3, 5], block_shape=[2, 1, 3], values=["ordinary"]),
    model("float32", input=(1, 12, 8), image_shape=[4, 3, 6], block_shape=[2, 1, 3], strides=[2, 2, 3], values=["ordinary"]),
    model("float32", input=(1, 12, 72), image_shape=[4, 3, 6], block_shape=[2, 1, 3], strides=[1, 2, 1], pads=[1, 0, 2, 0, 2, 0], values=["ordinary"]),
    model("float32", input=(1, 8, 24), image_shape=[3, 2, 3, 3], block_shape=[2, 1, 2, 1], values=["ordinary"]),
    model("float32", input=(2, 12, 18), image_shape=[3, 3, 5], block_shape=[2, 1, 3], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(1, 12, 8), image_shape=[4, 3, 6], block_shape=[2, 1, 3], strides=[2, 2, 3], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(1, 12, 72), image_shape=[4, 3, 6], block_shape=[2, 1, 3], strides=[1, 2, 1], pads=[1, 0, 2, 0, 2, 0], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(1, 8, 24), image_shape=[3, 2, 3, 3], block_shape=[2, 1, 2, 1], runtime=["image_shape", "block_shape"], values=["ordinary"]),
), ids=str)
def test_col2im_18_more_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COL2IM_18.scenario("dilated_volume", input=(1, 12, 12), image_shape=[4, 3, 6], block_shape=[2, 1, 3], dilations=[2, 1, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["image_shape", "block_shape"], values=["ordinary"]),
), ids=str)
def test_col2im_18_dilated_volume(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COL2IM_18.scenario("sizes", input=(2, 12, 12), image_shape=[4, 6], block_shape=[2, 3]).cases(
    model("float32", input=(0, 12, 12), values=["ordinary"]),
    model("float32", input=(2, 24, 1), image_shape=[3, 4], block_shape=[3, 4], values=["ordinary"]),
    model("float32", input=(2, 3, 12), image_shape=[3, 4], block_shape=[1, 1], values=["ordinary"]),
    model("float32", input=(1, 6, 7), image_shape=[1, 9], block_shape=[1, 3], values=["ordinary"]),
    model("float32", input=(1, 9, 105), image_shape=[5, 37], block_shape=[3, 3], values=["ordinary"]),
    model("float32", input=(0, 12, 12), runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(2, 24, 1), image_shape=[3, 4], block_shape=[3, 4], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(2, 3, 12), image_shape=[3, 4], block_shape=[1, 1], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(1, 6, 7), image_shape=[1, 9], block_shape=[1, 3], runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", input=(1, 9, 105), image_shape=[5, 37], block_shape=[3, 3], runtime=["image_shape", "block_shape"], values=["ordinary"]),
), ids=str)
def test_col2im_18_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COL2IM_18.scenario("turned", input=(2, 12, 12), image_shape=[4, 6], block_shape=[2, 3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", image_shape=[6, 4], block_shape=[3, 2], values=["ordinary"]),
    model("float32", runtime=["image_shape", "block_shape"], values=["ordinary"]),
    model("float32", image_shape=[6, 4], block_shape=[3, 2], runtime=["image_shape", "block_shape"], values=["ordinary"]),
), ids=str)
def test_col2im_18_turned(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COL2IM_18.scenario("real_sizes", input=(9, 36, 210), image_shape=[14, 15], block_shape=[3, 3], pads=[1, 1, 1, 1]).cases(
    model("float32", values=["exact_sums"]),
), ids=str)
def test_col2im_18_real_sizes(backend, case):
    backend.check(case)
