"""TopK: https://onnx.ai/onnx/operators/onnx__TopK.html

Generated from specs/sorting/TopK.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

TOPK_1 = Operator(
    "TopK",
    1,
    family="sorting",
    opsets=(7, 9),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Values": "T", "Indices": "int64"},
    reference="sorting.top_k",
    types=["T"],
    attributes={"axis": "int", "k": "int"},
    defaults={"axis": -1},
)


@pytest.mark.parametrize("case", TOPK_1.scenario(X=(23, 29), k=3).cases(
    model("float32", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"], smoke=True),
    model("float64", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float16", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
), ids=str)
def test_topk_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_1.scenario("axes", X=(4, 5, 6), k=3).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
), ids=str)
def test_topk_1_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_1.scenario("counts", X=(23, 29), k=3).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", k=1, values=["ordinary"]),
    model("float32", k=2, values=["ordinary"]),
    model("float32", k=17, values=["ordinary"]),
    model("float32", k=29, values=["ordinary"]),
), ids=str)
def test_topk_1_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_1.scenario("long", X=(2, 1031), k=3).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", k=1, values=["ordinary"]),
    model("float32", k=70, values=["ordinary"]),
    model("float32", k=1000, values=["ordinary"]),
), ids=str)
def test_topk_1_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_1.scenario("odd_shapes", X=(23, 29), k=1).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(1,), values=["ordinary"]),
    model("float32", X=(3, 1), values=["ordinary"]),
    model("float32", X=(0, 3), values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
), ids=str)
def test_topk_1_odd_shapes(backend, case):
    backend.check(case)


TOPK_10 = Operator(
    "TopK",
    10,
    family="sorting",
    opsets=(10, 10),
    accuracy="selection",
    inputs={"X": "T", "K": "int64"},
    outputs={"Values": "T", "Indices": "int64"},
    reference="sorting.top_k",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": -1},
)


@pytest.mark.parametrize("case", TOPK_10.scenario(X=(23, 29), K=[3]).cases(
    model("float32", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"], smoke=True),
    model("float64", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float16", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float32", runtime=["K"], values=["ordinary", "specials.defined"]),
    model("float32", K=[2], runtime=["K"], values=["ordinary"]),
    model("float32", X=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
), ids=str)
def test_topk_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_10.scenario("axes", X=(4, 5, 6), K=[3]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_10_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_10.scenario("counts", X=(23, 29), K=[3]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", K=[1], values=["ordinary"]),
    model("float32", K=[2], values=["ordinary"]),
    model("float32", K=[17], values=["ordinary"]),
    model("float32", K=[29], values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], runtime=["K"], values=["ordinary"]),
    model("float32", K=[2], runtime=["K"], values=["ordinary"]),
    model("float32", K=[17], runtime=["K"], values=["ordinary"]),
    model("float32", K=[29], runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_10_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_10.scenario("long", X=(2, 1031), K=[3]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", K=[1], values=["ordinary"]),
    model("float32", K=[70], values=["ordinary"]),
    model("float32", K=[1000], values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], runtime=["K"], values=["ordinary"]),
    model("float32", K=[70], runtime=["K"], values=["ordinary"]),
    model("float32", K=[1000], runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_10_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_10.scenario("odd_shapes", X=(23, 29), K=[1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(1,), values=["ordinary"]),
    model("float32", X=(3, 1), values=["ordinary"]),
    model("float32", X=(0, 3), values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
    model("float32", X=(1,), runtime=["K"], values=["ordinary"]),
    model("float32", X=(3, 1), runtime=["K"], values=["ordinary"]),
    model("float32", X=(0, 3), runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_10_odd_shapes(backend, case):
    backend.check(case)


TOPK_11 = Operator(
    "TopK",
    11,
    family="sorting",
    opsets=(11, 23),
    accuracy="selection",
    inputs={"X": "T", "K": "int64"},
    outputs={"Values": "T", "Indices": "int64"},
    reference="sorting.top_k",
    types=["T"],
    attributes={"axis": "int", "largest": "int", "sorted": "int"},
    defaults={"axis": -1, "largest": 1, "sorted": 1},
)


@pytest.mark.parametrize("case", TOPK_11.scenario(X=(23, 29), K=[3]).cases(
    model("float32", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"], smoke=True),
    model("float32", runs=2, values=["ordinary", "ties"]),
    model("float32", largest=0, values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float64", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float64", largest=0, values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float16", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float16", largest=0, values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("int32", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int32", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int64", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int64", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint32", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint32", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint64", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint64", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int8", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int8", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint8", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint8", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int16", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int16", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint16", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint16", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("float32", runtime=["K"], values=["ordinary", "specials.defined"]),
    model("float32", K=[2], runtime=["K"], values=["ordinary"]),
    model("float32", X=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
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
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", X=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", X=(67, 1031), values=["ordinary"]),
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
    model("float32", runtime=["K"], values=["invalid"], last_element={"K": 30}, broken_rule="k is positive, and at most the axis's length", output_ranks={"Values": 2, "Indices": 2}),
    model("float32", runtime=["K"], values=["invalid"], last_element={"K": 0}, broken_rule="k is positive, and at most the axis's length", output_ranks={"Values": 2, "Indices": 2}),
    model("float32", runtime=["K"], values=["invalid"], last_element={"K": 1099511627776}, broken_rule="k is positive, and at most the axis's length", output_ranks={"Values": 2, "Indices": 2}),
    model("float32", axis=2, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"Values": 2, "Indices": 2}),
), ids=str)
def test_topk_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_11.scenario("axes", X=(4, 5, 6), K=[3]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", largest=0, values=["ordinary"]),
    model("float32", largest=1, values=["ordinary"]),
    model("float32", axis=0, largest=0, values=["ordinary"]),
    model("float32", axis=0, largest=1, values=["ordinary"]),
    model("float32", axis=1, largest=0, values=["ordinary"]),
    model("float32", axis=1, largest=1, values=["ordinary"]),
    model("float32", axis=2, largest=0, values=["ordinary"]),
    model("float32", axis=2, largest=1, values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_11.scenario("negative_axes", X=(4, 5, 6), K=[3]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_11.scenario("counts", X=(23, 29), K=[3], checker="choices.top_k_in_any_order").cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", K=[1], values=["ordinary"]),
    model("float32", K=[2], values=["ordinary"]),
    model("float32", K=[17], values=["ordinary"]),
    model("float32", K=[29], values=["ordinary"]),
    model("float32", sorted=0, values=["ordinary"]),
    model("float32", sorted=1, values=["ordinary"]),
    model("float32", K=[1], sorted=0, values=["ordinary"]),
    model("float32", K=[1], sorted=1, values=["ordinary"]),
    model("float32", K=[2], sorted=0, values=["ordinary"]),
    model("float32", K=[2], sorted=1, values=["ordinary"]),
    model("float32", K=[17], sorted=0, values=["ordinary"]),
    model("float32", K=[17], sorted=1, values=["ordinary"]),
    model("float32", K=[29], sorted=0, values=["ordinary"]),
    model("float32", K=[29], sorted=1, values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], runtime=["K"], values=["ordinary"]),
    model("float32", K=[2], runtime=["K"], values=["ordinary"]),
    model("float32", K=[17], runtime=["K"], values=["ordinary"]),
    model("float32", K=[29], runtime=["K"], values=["ordinary"]),
    model("float32", sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", sorted=1, runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], sorted=1, runtime=["K"], values=["ordinary"]),
    model("float32", K=[2], sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[2], sorted=1, runtime=["K"], values=["ordinary"]),
    model("float32", K=[17], sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[17], sorted=1, runtime=["K"], values=["ordinary"]),
    model("float32", K=[29], sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[29], sorted=1, runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_11_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_11.scenario("long", X=(2, 1031), K=[3]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", K=[1], values=["ordinary"]),
    model("float32", K=[70], values=["ordinary"]),
    model("float32", K=[1000], values=["ordinary"]),
    model("float32", largest=0, values=["ordinary"]),
    model("float32", K=[1], largest=0, values=["ordinary"]),
    model("float32", K=[70], largest=0, values=["ordinary"]),
    model("float32", K=[1000], largest=0, values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], runtime=["K"], values=["ordinary"]),
    model("float32", K=[70], runtime=["K"], values=["ordinary"]),
    model("float32", K=[1000], runtime=["K"], values=["ordinary"]),
    model("float32", largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[70], largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[1000], largest=0, runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_11_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_11.scenario("odd_shapes", X=(23, 29), K=[1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(1,), values=["ordinary"]),
    model("float32", X=(3, 1), values=["ordinary"]),
    model("float32", X=(0, 3), values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
    model("float32", X=(1,), runtime=["K"], values=["ordinary"]),
    model("float32", X=(3, 1), runtime=["K"], values=["ordinary"]),
    model("float32", X=(0, 3), runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_11_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_11.scenario("unsorted", X=(23, 29), K=[3], sorted=0, checker="choices.top_k_in_any_order").cases(
    model("float32", values=["ordinary", "ties", "extremes"]),
    model("float64", values=["ordinary", "ties", "extremes"]),
    model("float16", values=["ordinary", "ties", "extremes"]),
    model("int32", values=["ordinary", "ties", "extremes"]),
    model("int64", values=["ordinary", "ties", "extremes"]),
    model("uint32", values=["ordinary", "ties", "extremes"]),
    model("uint64", values=["ordinary", "ties", "extremes"]),
    model("int8", values=["ordinary", "ties", "extremes"]),
    model("uint8", values=["ordinary", "ties", "extremes"]),
    model("int16", values=["ordinary", "ties", "extremes"]),
    model("uint16", values=["ordinary", "ties", "extremes"]),
    model("float32", runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_11_unsorted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_11.scenario("unsorted_axes", X=(23, 29), K=[3], sorted=0, checker="choices.top_k_in_any_order").cases(
    model("float32", X=(4, 5, 6), axis=0, largest=0, values=["ordinary", "ties"]),
    model("float32", X=(4, 5, 6), axis=-2, K=[5], largest=1, values=["ordinary"]),
    model("float32", X=(2, 1031), K=[4], largest=0, values=["ordinary"]),
    model("float32", X=(2, 1031), K=[70], largest=1, values=["ordinary"]),
    model("float32", X=(2, 1031), K=[1000], largest=0, values=["ordinary"]),
    model("float32", X=(4, 5, 6), axis=0, largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", X=(4, 5, 6), axis=-2, K=[5], largest=1, runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1031), K=[4], largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1031), K=[70], largest=1, runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1031), K=[1000], largest=0, runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_11_unsorted_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_11.scenario("real_sizes", X=(23, 29), K=[3]).cases(
    model("float32", X=(9, 131101), K=[5], values=["ordinary"]),
    model("float32", X=(67, 1031), K=[259], values=["ordinary"]),
), ids=str)
def test_topk_11_real_sizes(backend, case):
    backend.check(case)


TOPK_24 = Operator(
    "TopK",
    24,
    family="sorting",
    opsets=(24, 29),
    accuracy="selection",
    inputs={"X": "T", "K": "int64"},
    outputs={"Values": "T", "Indices": "int64"},
    reference="sorting.top_k",
    types=["T"],
    attributes={"axis": "int", "largest": "int", "sorted": "int"},
    defaults={"axis": -1, "largest": 1, "sorted": 1},
)


@pytest.mark.parametrize("case", TOPK_24.scenario(X=(23, 29), K=[3]).cases(
    model("float32", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"], smoke=True),
    model("float32", largest=0, values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float64", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float64", largest=0, values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float16", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("float16", largest=0, values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("bfloat16", values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("bfloat16", largest=0, values=["ordinary", "ties", "specials.defined", "neighbours", "extremes"], advisory=["specials"]),
    model("int32", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int32", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int64", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int64", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint32", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint32", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint64", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint64", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int8", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int8", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint8", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint8", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int16", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("int16", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint16", values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("uint16", largest=0, values=["ordinary", "ties", "specials", "neighbours", "extremes"]),
    model("float32", runtime=["K"], values=["ordinary", "specials.defined"]),
    model("float32", K=[2], runtime=["K"], values=["ordinary"]),
    model("float32", X=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_topk_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_24.scenario("axes", X=(4, 5, 6), K=[3]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", largest=0, values=["ordinary"]),
    model("float32", largest=1, values=["ordinary"]),
    model("float32", axis=0, largest=0, values=["ordinary"]),
    model("float32", axis=0, largest=1, values=["ordinary"]),
    model("float32", axis=1, largest=0, values=["ordinary"]),
    model("float32", axis=1, largest=1, values=["ordinary"]),
    model("float32", axis=2, largest=0, values=["ordinary"]),
    model("float32", axis=2, largest=1, values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_24_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_24.scenario("negative_axes", X=(4, 5, 6), K=[3]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", axis=-3, values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_24_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_24.scenario("counts", X=(23, 29), K=[3], checker="choices.top_k_in_any_order").cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", K=[1], values=["ordinary"]),
    model("float32", K=[2], values=["ordinary"]),
    model("float32", K=[17], values=["ordinary"]),
    model("float32", K=[29], values=["ordinary"]),
    model("float32", sorted=0, values=["ordinary"]),
    model("float32", sorted=1, values=["ordinary"]),
    model("float32", K=[1], sorted=0, values=["ordinary"]),
    model("float32", K=[1], sorted=1, values=["ordinary"]),
    model("float32", K=[2], sorted=0, values=["ordinary"]),
    model("float32", K=[2], sorted=1, values=["ordinary"]),
    model("float32", K=[17], sorted=0, values=["ordinary"]),
    model("float32", K=[17], sorted=1, values=["ordinary"]),
    model("float32", K=[29], sorted=0, values=["ordinary"]),
    model("float32", K=[29], sorted=1, values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], runtime=["K"], values=["ordinary"]),
    model("float32", K=[2], runtime=["K"], values=["ordinary"]),
    model("float32", K=[17], runtime=["K"], values=["ordinary"]),
    model("float32", K=[29], runtime=["K"], values=["ordinary"]),
    model("float32", sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", sorted=1, runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], sorted=1, runtime=["K"], values=["ordinary"]),
    model("float32", K=[2], sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[2], sorted=1, runtime=["K"], values=["ordinary"]),
    model("float32", K=[17], sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[17], sorted=1, runtime=["K"], values=["ordinary"]),
    model("float32", K=[29], sorted=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[29], sorted=1, runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_24_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_24.scenario("long", X=(2, 1031), K=[3]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float32", K=[1], values=["ordinary"]),
    model("float32", K=[70], values=["ordinary"]),
    model("float32", K=[1000], values=["ordinary"]),
    model("float32", largest=0, values=["ordinary"]),
    model("float32", K=[1], largest=0, values=["ordinary"]),
    model("float32", K=[70], largest=0, values=["ordinary"]),
    model("float32", K=[1000], largest=0, values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], runtime=["K"], values=["ordinary"]),
    model("float32", K=[70], runtime=["K"], values=["ordinary"]),
    model("float32", K=[1000], runtime=["K"], values=["ordinary"]),
    model("float32", largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[1], largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[70], largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", K=[1000], largest=0, runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_24_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_24.scenario("odd_shapes", X=(23, 29), K=[1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(1,), values=["ordinary"]),
    model("float32", X=(3, 1), values=["ordinary"]),
    model("float32", X=(0, 3), values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", runtime=["K"], values=["ordinary"]),
    model("float32", X=(1,), runtime=["K"], values=["ordinary"]),
    model("float32", X=(3, 1), runtime=["K"], values=["ordinary"]),
    model("float32", X=(0, 3), runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_24_odd_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_24.scenario("unsorted", X=(23, 29), K=[3], sorted=0, checker="choices.top_k_in_any_order").cases(
    model("float32", values=["ordinary", "ties", "extremes"]),
    model("float64", values=["ordinary", "ties", "extremes"]),
    model("float16", values=["ordinary", "ties", "extremes"]),
    model("bfloat16", values=["ordinary", "ties", "extremes"]),
    model("int32", values=["ordinary", "ties", "extremes"]),
    model("int64", values=["ordinary", "ties", "extremes"]),
    model("uint32", values=["ordinary", "ties", "extremes"]),
    model("uint64", values=["ordinary", "ties", "extremes"]),
    model("int8", values=["ordinary", "ties", "extremes"]),
    model("uint8", values=["ordinary", "ties", "extremes"]),
    model("int16", values=["ordinary", "ties", "extremes"]),
    model("uint16", values=["ordinary", "ties", "extremes"]),
    model("float32", runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_24_unsorted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TOPK_24.scenario("unsorted_axes", X=(23, 29), K=[3], sorted=0, checker="choices.top_k_in_any_order").cases(
    model("float32", X=(4, 5, 6), axis=0, largest=0, values=["ordinary", "ties"]),
    model("float32", X=(4, 5, 6), axis=-2, K=[5], largest=1, values=["ordinary"]),
    model("float32", X=(2, 1031), K=[4], largest=0, values=["ordinary"]),
    model("float32", X=(2, 1031), K=[70], largest=1, values=["ordinary"]),
    model("float32", X=(2, 1031), K=[1000], largest=0, values=["ordinary"]),
    model("float32", X=(4, 5, 6), axis=0, largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", X=(4, 5, 6), axis=-2, K=[5], largest=1, runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1031), K=[4], largest=0, runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1031), K=[70], largest=1, runtime=["K"], values=["ordinary"]),
    model("float32", X=(2, 1031), K=[1000], largest=0, runtime=["K"], values=["ordinary"]),
), ids=str)
def test_topk_24_unsorted_axes(backend, case):
    backend.check(case)
