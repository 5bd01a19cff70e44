"""MaxUnpool: https://onnx.ai/onnx/operators/onnx__MaxUnpool.html

Generated from specs/pooling/MaxUnpool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

MAXUNPOOL_9 = Operator(
    "MaxUnpool",
    9,
    family="pooling",
    opsets=(9, 10),
    accuracy="copy",
    inputs={"X": "T1", "I": "int64", "output_shape": "int64"},
    outputs={"output": "T1"},
    reference="pooling.max_unpool",
    types=["T1"],
    optional=["output_shape"],
    attributes={"kernel_shape": "ints", "pads": "ints", "strides": "ints"},
)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario(X=(2, 2, 2, 3), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], kernel_shape=[2, 2], strides=[2, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals", "neighbours"], smoke=True),
    model("float32", I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 88]]]], values=["ordinary"]),
    model("float64", values=["ordinary", "specials", "subnormals", "neighbours"]),
    model("float16", values=["ordinary", "specials", "subnormals", "neighbours"]),
    model("float32", blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", constant=["I"], values=["ordinary", "specials"]),
    model("float32", constant=["X", "I"], values=["ordinary", "specials"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_maxunpool_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("same_output_shape", X=(2, 2, 2, 3), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], output_shape=[2, 2, 4, 6], kernel_shape=[2, 2], strides=[2, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["ordinary"]),
    model("float32", output_shape=[2, 2, 4, 7], runtime=["output_shape"], values=["ordinary"]),
    model("float32", without=["output_shape"], values=["ordinary"]),
    model("float32", without=["output_shape"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_same_output_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("larger_output_shape", X=(1, 2, 2, 3), I=[[[[8, 3, 5], [21, 23, 19]], [[36, 37, 40], [50, 52, 61]]]], output_shape=[1, 2, 5, 7], kernel_shape=[2, 2], strides=[2, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["ordinary"]),
), ids=str)
def test_maxunpool_9_larger_output_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("output_shape_over_pads", X=(1, 2, 2, 3), I=[[[[0, 9, 10], [12, 15, 23]], [[31, 38, 35], [49, 51, 53]]]], output_shape=[1, 2, 5, 6], kernel_shape=[2, 2], strides=[2, 2], pads=[1, 1, 1, 1], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["ordinary"]),
), ids=str)
def test_maxunpool_9_output_shape_over_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("default_strides", X=(1, 2, 2, 3), I=[[[[0, 6, 3], [13, 10, 7]], [[25, 26, 18], [24, 29, 31]]]], kernel_shape=[3, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_default_strides(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("gaps", X=(1, 2, 2, 3), I=[[[[1, 5, 18], [30, 45, 49]], [[61, 64, 58], [81, 94, 99]]]], kernel_shape=[2, 2], strides=[3, 4], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_gaps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("even_pads", X=(1, 2, 2, 3), I=[[[[1, 3, 8], [5, 12, 13]], [[15, 16, 19], [21, 27, 24]]]], kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_even_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("uneven_pads", X=(1, 2, 2, 3), I=[[[[8, 1, 3], [16, 18, 11]], [[24, 30, 27], [28, 38, 39]]]], kernel_shape=[3, 3], strides=[2, 2], pads=[0, 2, 0, 1], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_uneven_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("one_dimension", X=(2, 2, 3), I=[[[0, 3, 5], [7, 8, 10]], [[12, 13, 15], [18, 20, 21]]], kernel_shape=[3], strides=[2], pads=[1, 0], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("three_dimensions", X=(1, 2, 2, 1, 2), I=[[[[[1, 19]], [[46, 59]]], [[[75, 83]], [[106, 118]]]]], kernel_shape=[2, 3, 2], strides=[2, 1, 3], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("four_dimensions", X=(1, 1, 2, 1, 2, 2), I=[[[[[[25, 10], [20, 30]]], [[[56, 59], [61, 38]]]]]], kernel_shape=[2, 2, 1, 2], strides=[2, 2, 1, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("shared_maximum", X=[[[[5, 5, -2]]]], I=[[[[1, 1, 7]]]], kernel_shape=[2, 2], strides=[1, 1], runtime=["X", "I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_shared_maximum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("rival_values", X=[[[[5, 3, -2]]]], I=[[[[1, 1, 7]]]], kernel_shape=[2, 2], strides=[1, 1], runtime=["X", "I"]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxunpool_9_rival_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("any_size", X=(2, 3, 4, 5), I=tensor((2, 3, 4, 5), made_by="sized_inputs.window_indices"), kernel_shape=[2, 2], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(6, 7, 8, 9), I=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), I=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_any_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_9.scenario("no_batch", X=(0, 2, 2, 3), I=(0, 2, 2, 3), kernel_shape=[2, 2], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_9_no_batch(backend, case):
    backend.check(case)


MAXUNPOOL_11 = Operator(
    "MaxUnpool",
    11,
    family="pooling",
    opsets=(11, 21),
    accuracy="copy",
    inputs={"X": "T1", "I": "int64", "output_shape": "int64"},
    outputs={"output": "T1"},
    reference="pooling.max_unpool",
    types=["T1"],
    optional=["output_shape"],
    attributes={"kernel_shape": "ints", "pads": "ints", "strides": "ints"},
)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario(X=(2, 2, 2, 3), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], kernel_shape=[2, 2], strides=[2, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals", "neighbours"], smoke=True),
    model("float32", I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 88]]]], values=["ordinary"]),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "subnormals", "neighbours"]),
    model("float16", values=["ordinary", "specials", "subnormals", "neighbours"]),
    model("float32", blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", constant=["I"], values=["ordinary", "specials"]),
    model("float32", constant=["X", "I"], values=["ordinary", "specials"]),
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
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", constant=["I"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["I"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["I"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["I"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["I"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", values=["invalid"], last_element={"I": 96}, broken_rule="each index lies within the output", output_ranks={"output": 4}),
    model("float32", values=["invalid"], last_element={"I": -1}, broken_rule="each index lies within the output", output_ranks={"output": 4}),
    model("float32", values=["invalid"], last_element={"I": 1099511627776}, broken_rule="each index lies within the output", output_ranks={"output": 4}),
    model("float32", I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]]], values=["invalid"], broken_rule="I has the shape of X", output_ranks={"output": 4}),
), ids=str)
def test_maxunpool_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("same_output_shape", X=(2, 2, 2, 3), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], output_shape=[2, 2, 4, 6], kernel_shape=[2, 2], strides=[2, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["ordinary"]),
    model("float32", output_shape=[2, 2, 4, 7], runtime=["output_shape"], values=["ordinary"]),
    model("float32", without=["output_shape"], values=["ordinary"]),
    model("float32", without=["output_shape"], blank="inputs", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["invalid"], last_element={"output_shape": 5}, broken_rule="each index lies within the output", output_ranks={"output": 4}),
), ids=str)
def test_maxunpool_11_same_output_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("larger_output_shape", X=(1, 2, 2, 3), I=[[[[8, 3, 5], [21, 23, 19]], [[36, 37, 40], [50, 52, 61]]]], output_shape=[1, 2, 5, 7], kernel_shape=[2, 2], strides=[2, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["ordinary"]),
), ids=str)
def test_maxunpool_11_larger_output_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("output_shape_over_pads", X=(1, 2, 2, 3), I=[[[[0, 9, 10], [12, 15, 23]], [[31, 38, 35], [49, 51, 53]]]], output_shape=[1, 2, 5, 6], kernel_shape=[2, 2], strides=[2, 2], pads=[1, 1, 1, 1], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["ordinary"]),
), ids=str)
def test_maxunpool_11_output_shape_over_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("default_strides", X=(1, 2, 2, 3), I=[[[[0, 6, 3], [13, 10, 7]], [[25, 26, 18], [24, 29, 31]]]], kernel_shape=[3, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_default_strides(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("gaps", X=(1, 2, 2, 3), I=[[[[1, 5, 18], [30, 45, 49]], [[61, 64, 58], [81, 94, 99]]]], kernel_shape=[2, 2], strides=[3, 4], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_gaps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("even_pads", X=(1, 2, 2, 3), I=[[[[1, 3, 8], [5, 12, 13]], [[15, 16, 19], [21, 27, 24]]]], kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_even_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("uneven_pads", X=(1, 2, 2, 3), I=[[[[8, 1, 3], [16, 18, 11]], [[24, 30, 27], [28, 38, 39]]]], kernel_shape=[3, 3], strides=[2, 2], pads=[0, 2, 0, 1], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_uneven_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("one_dimension", X=(2, 2, 3), I=[[[0, 3, 5], [7, 8, 10]], [[12, 13, 15], [18, 20, 21]]], kernel_shape=[3], strides=[2], pads=[1, 0], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("three_dimensions", X=(1, 2, 2, 1, 2), I=[[[[[1, 19]], [[46, 59]]], [[[75, 83]], [[106, 118]]]]], kernel_shape=[2, 3, 2], strides=[2, 1, 3], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("four_dimensions", X=(1, 1, 2, 1, 2, 2), I=[[[[[[25, 10], [20, 30]]], [[[56, 59], [61, 38]]]]]], kernel_shape=[2, 2, 1, 2], strides=[2, 2, 1, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("shared_maximum", X=[[[[5, 5, -2]]]], I=[[[[1, 1, 7]]]], kernel_shape=[2, 2], strides=[1, 1], runtime=["X", "I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_shared_maximum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("rival_values", X=[[[[5, 3, -2]]]], I=[[[[1, 1, 7]]]], kernel_shape=[2, 2], strides=[1, 1], runtime=["X", "I"]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxunpool_11_rival_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("any_size", X=(2, 3, 4, 5), I=tensor((2, 3, 4, 5), made_by="sized_inputs.window_indices"), kernel_shape=[2, 2], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(6, 7, 8, 9), I=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), I=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_any_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("no_batch", X=(0, 2, 2, 3), I=(0, 2, 2, 3), kernel_shape=[2, 2], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_no_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_11.scenario("real_sizes", X=(1, 1, 2, 2), I=[[[[64, 34000], [34400, 68643]]]], kernel_shape=[131, 131], strides=[131, 131], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_11_real_sizes(backend, case):
    backend.check(case)


MAXUNPOOL_22 = Operator(
    "MaxUnpool",
    22,
    family="pooling",
    opsets=(22, 29),
    accuracy="copy",
    inputs={"X": "T1", "I": "int64", "output_shape": "int64"},
    outputs={"output": "T1"},
    reference="pooling.max_unpool",
    types=["T1"],
    optional=["output_shape"],
    attributes={"kernel_shape": "ints", "pads": "ints", "strides": "ints"},
)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario(X=(2, 2, 2, 3), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], kernel_shape=[2, 2], strides=[2, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals", "neighbours"], smoke=True),
    model("float32", I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 88]]]], values=["ordinary"]),
    model("float64", values=["ordinary", "specials", "subnormals", "neighbours"]),
    model("float16", values=["ordinary", "specials", "subnormals", "neighbours"]),
    model("bfloat16", values=["ordinary", "specials", "subnormals", "neighbours"]),
    model("float32", blank="inputs", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", constant=["I"], values=["ordinary", "specials"]),
    model("float32", constant=["X", "I"], values=["ordinary", "specials"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_maxunpool_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("same_output_shape", X=(2, 2, 2, 3), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], output_shape=[2, 2, 4, 6], kernel_shape=[2, 2], strides=[2, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["ordinary"]),
    model("float32", output_shape=[2, 2, 4, 7], runtime=["output_shape"], values=["ordinary"]),
    model("float32", without=["output_shape"], values=["ordinary"]),
    model("float32", without=["output_shape"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_same_output_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("larger_output_shape", X=(1, 2, 2, 3), I=[[[[8, 3, 5], [21, 23, 19]], [[36, 37, 40], [50, 52, 61]]]], output_shape=[1, 2, 5, 7], kernel_shape=[2, 2], strides=[2, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["ordinary"]),
), ids=str)
def test_maxunpool_22_larger_output_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("output_shape_over_pads", X=(1, 2, 2, 3), I=[[[[0, 9, 10], [12, 15, 23]], [[31, 38, 35], [49, 51, 53]]]], output_shape=[1, 2, 5, 6], kernel_shape=[2, 2], strides=[2, 2], pads=[1, 1, 1, 1], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["output_shape"], values=["ordinary"]),
), ids=str)
def test_maxunpool_22_output_shape_over_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("default_strides", X=(1, 2, 2, 3), I=[[[[0, 6, 3], [13, 10, 7]], [[25, 26, 18], [24, 29, 31]]]], kernel_shape=[3, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_default_strides(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("gaps", X=(1, 2, 2, 3), I=[[[[1, 5, 18], [30, 45, 49]], [[61, 64, 58], [81, 94, 99]]]], kernel_shape=[2, 2], strides=[3, 4], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_gaps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("even_pads", X=(1, 2, 2, 3), I=[[[[1, 3, 8], [5, 12, 13]], [[15, 16, 19], [21, 27, 24]]]], kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_even_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("uneven_pads", X=(1, 2, 2, 3), I=[[[[8, 1, 3], [16, 18, 11]], [[24, 30, 27], [28, 38, 39]]]], kernel_shape=[3, 3], strides=[2, 2], pads=[0, 2, 0, 1], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_uneven_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("one_dimension", X=(2, 2, 3), I=[[[0, 3, 5], [7, 8, 10]], [[12, 13, 15], [18, 20, 21]]], kernel_shape=[3], strides=[2], pads=[1, 0], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("three_dimensions", X=(1, 2, 2, 1, 2), I=[[[[[1, 19]], [[46, 59]]], [[[75, 83]], [[106, 118]]]]], kernel_shape=[2, 3, 2], strides=[2, 1, 3], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("four_dimensions", X=(1, 1, 2, 1, 2, 2), I=[[[[[[25, 10], [20, 30]]], [[[56, 59], [61, 38]]]]]], kernel_shape=[2, 2, 1, 2], strides=[2, 2, 1, 2], runtime=["I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("shared_maximum", X=[[[[5, 5, -2]]]], I=[[[[1, 1, 7]]]], kernel_shape=[2, 2], strides=[1, 1], runtime=["X", "I"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_shared_maximum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("rival_values", X=[[[[5, 3, -2]]]], I=[[[[1, 1, 7]]]], kernel_shape=[2, 2], strides=[1, 1], runtime=["X", "I"]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxunpool_22_rival_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("any_size", X=(2, 3, 4, 5), I=tensor((2, 3, 4, 5), made_by="sized_inputs.window_indices"), kernel_shape=[2, 2], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(6, 7, 8, 9), I=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), I=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_any_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXUNPOOL_22.scenario("no_batch", X=(0, 2, 2, 3), I=(0, 2, 2, 3), kernel_shape=[2, 2], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxunpool_22_no_batch(backend, case):
    backend.check(case)
