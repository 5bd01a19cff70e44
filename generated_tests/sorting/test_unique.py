"""Unique: https://onnx.ai/onnx/operators/onnx__Unique.html

Generated from specs/sorting/Unique.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

UNIQUE_11 = Operator(
    "Unique",
    11,
    family="sorting",
    opsets=(11, 27),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "T", "indices": "int64", "inverse_indices": "int64", "counts": "int64"},
    reference="sorting.unique",
    types=["T"],
    optional=["indices", "inverse_indices", "counts"],
    attributes={"axis": "int", "sorted": "int"},
    defaults={"sorted": 1},
)


@pytest.mark.parametrize("case", UNIQUE_11.scenario(X=(131,), outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"], smoke=True),
    model("float32", runs=2, values=["specials.defined", "ordinary"]),
    model("float64", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"]),
    model("float16", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"]),
    model("int32", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("int64", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("uint32", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("uint64", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("int8", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("uint8", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("int16", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("uint16", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("bool", values=["ordinary"]),
    model("complex64", advisory=["specials", "ordinary"]),
    model("complex128", advisory=["specials", "ordinary"]),
    model("string", values=["specials.defined", "ordinary.defined"], advisory=["specials", "ordinary"]),
    model("float32", outputs=["Y"], values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y"], blank="outputs", values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "indices"], values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "indices"], blank="outputs", values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "inverse_indices"], values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "inverse_indices"], blank="outputs", values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "counts"], values=["specials.defined", "ordinary"]),
    model("float32", symbolic="all", values=["specials.defined", "ordinary"]),
    model("float32", X=(133,), symbolic="all", values=["specials.defined"]),
    model("float32", X=(129,), symbolic="all", values=["specials.defined"]),
    model("float32", symbolic="batch", values=["specials.defined", "ordinary"]),
    model("float32", constant=["X"], runs=2, values=["specials.defined"]),
    model("float32", constant=["X"], values=["specials.defined", "ordinary"]),
    model("int32", constant=["X"], values=["specials", "ordinary"]),
    model("string", constant=["X"], values=["specials.defined"]),
    model("float32", opset=12, values=["specials.defined"]),
    model("float32", opset=13, values=["specials.defined"]),
    model("float32", opset=14, values=["specials.defined"]),
    model("float32", opset=15, values=["specials.defined"]),
    model("float32", opset=16, values=["specials.defined"]),
    model("float32", opset=17, values=["specials.defined"]),
    model("float32", opset=18, values=["specials.defined"]),
    model("float32", opset=19, values=["specials.defined"]),
    model("float32", opset=20, values=["specials.defined"]),
    model("float32", opset=21, values=["specials.defined"]),
    model("float32", opset=22, values=["specials.defined"]),
    model("float32", opset=23, values=["specials.defined"]),
    model("float32", opset=24, values=["specials.defined"]),
    model("float32", opset=25, values=["specials.defined"]),
    model("float32", opset=26, values=["specials.defined"]),
    model("float32", opset=27, values=["specials.defined"]),
    model("float16", constant=["X"], values=["specials.defined"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["specials.defined"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["specials.defined"]),
    model("float16", constant=["X"], spelling="typed_fields", values=["specials.defined"]),
    model("int32", constant=["X"], spelling="typed_fields", values=["specials"]),
    model("float32", spelling="exporter_names", values=["specials.defined"]),
    model("float32", spelling="colliding_names", values=["specials.defined"]),
    model("float32", spelling="annotated", values=["specials.defined"]),
    model("float32", spelling="subgraph", values=["specials.defined"]),
    model("float32", constant=["X"], spelling="listed", values=["specials.defined"]),
    model("float32", spelling="unused_input", values=["specials.defined"]),
    model("float32", spelling="input_as_output", values=["specials.defined"]),
    model("float32", constant=["X"], spelling="external_data", values=["specials.defined"]),
    model("float32", spelling="overridden", values=["specials.defined"]),
    model("float16", spelling="overridden", values=["specials.defined"]),
    model("float32", spelling="function", values=["specials.defined"]),
    model("float32", spelling="nested_functions", values=["specials.defined"]),
), ids=str)
def test_unique_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("first_occurrence", X=(131,), sorted=0, outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"]),
    model("int64", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("int8", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("bool", values=["ordinary"]),
), ids=str)
def test_unique_11_first_occurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("flattened", X=(7, 19), outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", values=["ties"]),
    model("float32", sorted=0, values=["ties"]),
), ids=str)
def test_unique_11_flattened(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("first_occurrence_alone", X=(7, 19), sorted=0).cases(
    model("float32", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"]),
), ids=str)
def test_unique_11_first_occurrence_alone(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("subtensors", X=tensor((131,), range=(-1, 0)), outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("int64", X=(19, 2, 2), axis=0, values=["ordinary"]),
    model("int64", X=(2, 19, 2), axis=1, sorted=1, values=["ordinary"]),
    model("int64", X=(2, 2, 19), axis=-1, values=["ordinary"]),
    model("int64", X=(19, 3), axis=-2, sorted=0, values=["ordinary"]),
    model("int64", X=(2, 19, 2), axis=1, sorted=0, values=["ordinary"]),
    model("int64", X=(3, 19), axis=1, sorted=0, values=["ordinary"]),
    model("int64", X=(19,), axis=0, sorted=0, values=["ordinary"]),
    model("int64", X=(19, 2, 2), axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"Y": 3, "indices": 1, "inverse_indices": 1, "counts": 1}),
), ids=str)
def test_unique_11_subtensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("float_subtensors", X=[[0.0, 1], [-1, 2], [-0.0, 1], [-2, "inf"], [-1, -3], [-1, 2]], axis=0, outputs=["Y", "indices", "inverse_indices", "counts"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_unique_11_float_subtensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("shapes", X=(131,), outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", X=(), values=["ties"]),
    model("float32", X=(4099,), values=["ties"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ties"]),
    model("float32", X=(2, 0), values=["ordinary"]),
    model("float32", X=(0, 3), axis=0, values=["ordinary"]),
    model("float32", X=(1, 3), axis=0, values=["ties"]),
), ids=str)
def test_unique_11_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("empty_subtensors", X=(2, 1, 0), axis=0, outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_unique_11_empty_subtensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("unordered_types", X=(131,), sorted=0, outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("complex64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("complex128", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("string", values=["ordinary", "specials"]),
), ids=str)
def test_unique_11_unordered_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("string_subtensors", X=[["ab", "c"], ["a", "bc"], ["ab", "c"], ["", "abc"], ["a", "b"], ["a", "bc"]], axis=0, outputs=["Y", "indices", "inverse_indices", "counts"], runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", sorted=0, values=["ordinary"]),
), ids=str)
def test_unique_11_string_subtensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_11.scenario("real_sizes", X=tensor((70001,), range=(-2000, 2000), multiple_of=1.0), outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_unique_11_real_sizes(backend, case):
    backend.check(case)


UNIQUE_28 = Operator(
    "Unique",
    28,
    family="sorting",
    opsets=(28, 29),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "T", "indices": "int64", "inverse_indices": "int64", "counts": "int64"},
    reference="sorting.unique",
    types=["T"],
    optional=["indices", "inverse_indices", "counts"],
    attributes={"axis": "int", "sorted": "int"},
    defaults={"sorted": 1},
)


@pytest.mark.parametrize("case", UNIQUE_28.scenario(X=(131,), outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"], smoke=True),
    model("float64", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"]),
    model("float16", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"]),
    model("bfloat16", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"]),
    model("int32", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("int64", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("uint32", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("uint64", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("int8", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("uint8", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("int16", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("uint16", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("bool", values=["ordinary"]),
    model("complex64", advisory=["specials", "ordinary"]),
    model("complex128", advisory=["specials", "ordinary"]),
    model("string", values=["specials.defined", "ordinary.defined"], advisory=["specials", "ordinary"]),
    model("float32", outputs=["Y"], values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y"], blank="outputs", values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "indices"], values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "indices"], blank="outputs", values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "inverse_indices"], values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "inverse_indices"], blank="outputs", values=["specials.defined", "ordinary"]),
    model("float32", outputs=["Y", "counts"], values=["specials.defined", "ordinary"]),
    model("float32", symbolic="all", values=["specials.defined", "ordinary"]),
    model("float32", X=(133,), symbolic="all", values=["specials.defined"]),
    model("float32", X=(129,), symbolic="all", values=["specials.defined"]),
    model("float32", symbolic="batch", values=["specials.defined", "ordinary"]),
    model("float32", constant=["X"], values=["specials.defined", "ordinary"]),
    model("int32", constant=["X"], values=["specials", "ordinary"]),
    model("string", constant=["X"], values=["specials.defined"]),
    model("float32", opset=29, values=["specials.defined"]),
), ids=str)
def test_unique_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_28.scenario("first_occurrence", X=(131,), sorted=0, outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"]),
    model("int64", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("int8", values=["specials", "ordinary", "ties", "neighbours", "extremes"]),
    model("bool", values=["ordinary"]),
), ids=str)
def test_unique_28_first_occurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_28.scenario("flattened", X=(7, 19), outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", values=["ties"]),
    model("float32", sorted=0, values=["ties"]),
), ids=str)
def test_unique_28_flattened(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_28.scenario("first_occurrence_alone", X=(7, 19), sorted=0).cases(
    model("float32", values=["specials.defined", "ordinary", "ties", "neighbours", "extremes"], advisory=["specials"]),
), ids=str)
def test_unique_28_first_occurrence_alone(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_28.scenario("subtensors", X=tensor((131,), range=(-1, 0)), outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("int64", X=(19, 2, 2), axis=0, values=["ordinary"]),
    model("int64", X=(2, 19, 2), axis=1, sorted=1, values=["ordinary"]),
    model("int64", X=(2, 2, 19), axis=-1, values=["ordinary"]),
    model("int64", X=(19, 3), axis=-2, sorted=0, values=["ordinary"]),
    model("int64", X=(2, 19, 2), axis=1, sorted=0, values=["ordinary"]),
    model("int64", X=(3, 19), axis=1, sorted=0, values=["ordinary"]),
    model("int64", X=(19,), axis=0, sorted=0, values=["ordinary"]),
), ids=str)
def test_unique_28_subtensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_28.scenario("float_subtensors", X=[[0.0, 1], [-1, 2], [-0.0, 1], [-2, "inf"], [-1, -3], [-1, 2]], axis=0, outputs=["Y", "indices", "inverse_indices", "counts"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_unique_28_float_subtensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_28.scenario("shapes", X=(131,), outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", X=(), values=["ties"]),
    model("float32", X=(4099,), values=["ties"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ties"]),
    model("float32", X=(2, 0), values=["ordinary"]),
    model("float32", X=(0, 3), axis=0, values=["ordinary"]),
    model("float32", X=(1, 3), axis=0, values=["ties"]),
), ids=str)
def test_unique_28_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_28.scenario("empty_subtensors", X=(2, 1, 0), axis=0, outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_unique_28_empty_subtensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_28.scenario("unordered_types", X=(131,), sorted=0, outputs=["Y", "indices", "inverse_indices", "counts"]).cases(
    model("complex64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("complex128", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("string", values=["ordinary", "specials"]),
), ids=str)
def test_unique_28_unordered_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNIQUE_28.scenario("string_subtensors", X=[["ab", "c"], ["a", "bc"], ["ab", "c"], ["", "abc"], ["a", "b"], ["a", "bc"]], axis=0, outputs=["Y", "indices", "inverse_indices", "counts"], runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", sorted=0, values=["ordinary"]),
), ids=str)
def test_unique_28_string_subtensors(backend, case):
    backend.check(case)
