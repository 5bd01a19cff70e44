"""LayerNormalization: https://onnx.ai/onnx/operators/onnx__LayerNormalization.html

Generated from specs/normalization/LayerNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

LAYERNORMALIZATION_17 = Operator(
    "LayerNormalization",
    17,
    family="normalization",
    opsets=(17, 29),
    accuracy="dot",
    inputs={"X": "T", "Scale": "T", "B": "T"},
    outputs={"Y": "T", "Mean": "U", "InvStdDev": "U"},
    reference="normalization.layer_normalization",
    types=["T", "U"],
    optional=["B", "Mean", "InvStdDev"],
    attributes={"axis": "int", "epsilon": "float", "stash_type": "int"},
    defaults={"axis": -1, "epsilon": 9.999999747378752e-06, "stash_type": 1},
    dtype_attributes={"stash_type": "U"},
)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario(X=(2, 3, 19), Scale=(19,), B=(19,)).cases(
    model("float32", "float32", values=["ordinary", "offset", "sparse_nan"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary", "offset"]),
    model("float64", "float32", values=["ordinary", "sparse_nan"], advisory=["offset"]),
    model("float16", "float32", values=["ordinary", "offset", "sparse_nan"]),
    model("bfloat16", "float32", values=["ordinary", "offset", "sparse_nan"]),
    model("float32", "float32", without=["B"], values=["ordinary"]),
    model("float32", "float32", without=["B"], blank="inputs", values=["ordinary"]),
    model("float32", "float32", blank="outputs", values=["ordinary"]),
    model("float32", "float32", outputs=["Y", "Mean"], values=["ordinary"]),
    model("float32", "float32", outputs=["Y", "Mean"], blank="outputs", values=["ordinary"]),
    model("float32", "float32", outputs=["Y", "InvStdDev"], values=["ordinary"]),
    model("float32", "float32", outputs=["Y", "Mean", "InvStdDev"], values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(4, 5, 21), Scale=(21,), B=(21,), symbolic="all", values=["ordinary"]),
    model("float32", "float32", X=(2, 3, 17), Scale=(17,), B=(17,), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(6, 3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", X=(4, 3, 19), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["X"], values=["ordinary"]),
    model("float32", "float32", constant=["Scale"], values=["ordinary"]),
    model("float32", "float32", constant=["B"], values=["ordinary"]),
    model("float32", "float32", constant=["X", "Scale", "B"], values=["ordinary"]),
    model("float32", "float32", opset=18, values=["ordinary"]),
    model("float32", "float32", opset=19, values=["ordinary"]),
    model("float32", "float32", opset=20, values=["ordinary"]),
    model("float32", "float32", opset=21, values=["ordinary"]),
    model("float32", "float32", opset=22, values=["ordinary"]),
    model("float32", "float32", opset=23, values=["ordinary"]),
    model("float32", "float32", opset=24, values=["ordinary"]),
    model("float32", "float32", opset=25, values=["ordinary"]),
    model("float32", "float32", opset=26, values=["ordinary"]),
    model("float32", "float32", opset=27, values=["ordinary"]),
    model("float32", "float32", opset=28, values=["ordinary"]),
    model("float32", "float32", opset=29, values=["ordinary"]),
    model("float16", "float32", constant=["Scale", "B"], values=["ordinary"]),
    model("float32", "float32", constant=["Scale", "B"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", constant=["Scale", "B"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float32", constant=["Scale", "B"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", constant=["Scale", "B"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="same_input", values=["ordinary"]),
    model("float32", "float32", constant=["Scale", "B"], spelling="same_initializer", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", constant=["Scale", "B"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float32", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"Y": 3}),
    model("float32", "float32", X=(2, 3, 18), symbolic="all", values=["invalid"], broken_rule="the shapes broadcast", output_ranks={"Y": 3}),
), ids=str)
def test_layernormalization_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("statistics", X=(2, 3, 19), Scale=(19,), B=(19,), stash_type="auto", epsilon=2.0, outputs=["Y", "Mean", "InvStdDev"]).cases(
    model("float32", "float32", values=["ordinary", "offset"]),
    model("float64", "float32", values=["ordinary", "offset.defined"], advisory=["offset"]),
    model("float16", "float32", values=["ordinary", "offset"]),
    model("bfloat16", "float32", values=["ordinary", "offset"]),
), ids=str)
def test_layernormalization_17_statistics(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("bfloat16_stash", X=(5, 7), Scale=(7,), B=(7,), stash_type="auto", outputs=["Y", "Mean", "InvStdDev"]).cases(
    model("float32", "bfloat16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_layernormalization_17_bfloat16_stash(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("axes", X=(2, 3, 4, 5), Scale=(19,), B=(19,)).cases(
    model("float32", "float32", axis=2, Scale=(4, 5), B=(4, 5), values=["ordinary"]),
    model("float32", "float32", axis=0, Scale=(2, 3, 4, 5), B=(2, 3, 4, 5), values=["ordinary"]),
    model("float32", "float32", axis=1, Scale=(3, 4, 5), B=(3, 4, 5), values=["ordinary"]),
    model("float32", "float32", axis=3, Scale=(5,), B=(5,), values=["ordinary"]),
    model("float32", "float32", axis=-2, Scale=(4, 5), B=(4, 5), values=["ordinary"]),
    model("float32", "float32", axis=-4, Scale=(2, 3, 4, 5), B=(2, 3, 4, 5), values=["ordinary"]),
    model("float32", "float32", axis=2, Scale=(4, 5), without=["B"], values=["ordinary"]),
    model("float32", "float32", axis=2, Scale=(4, 5), without=["B"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_layernormalization_17_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("statistics_of_axes", X=(2, 3, 4), Scale=(19,), outputs=["Y", "Mean", "InvStdDev"]).cases(
    model("float32", "float32", axis=1, Scale=(3, 4), values=["ordinary"]),
    model("float32", "float32", axis=-3, Scale=(2, 3, 4), values=["ordinary"]),
), ids=str)
def test_layernormalization_17_statistics_of_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("broadcast", X=(3, 3, 3), Scale=(19,), B=(19,)).cases(
    model("float32", "float32", axis=-1, Scale=(), B=(), values=["ordinary"]),
    model("float32", "float32", axis=1, Scale=(1,), B=(1,), values=["ordinary"]),
    model("float32", "float32", axis=-1, Scale=(1, 1, 3), B=(1, 1, 3), values=["ordinary"]),
    model("float32", "float32", axis=-1, Scale=(3,), B=(1,), values=["ordinary"]),
    model("float32", "float32", axis=1, Scale=(3,), B=(3,), advisory=["ordinary"]),
    model("float32", "float32", axis=-1, Scale=(3, 1, 3), B=(3, 1, 3), advisory=["ordinary"]),
), ids=str)
def test_layernormalization_17_broadcast(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("sizes", X=(2, 3, 19), Scale=(19,), B=(19,)).cases(
    model("float32", "float32", X=(7,), Scale=(7,), B=(7,), values=["ordinary"]),
    model("float32", "float32", X=(2, 1031), Scale=(1031,), B=(1031,), values=["ordinary"]),
    model("float32", "float32", X=(2, 1, 2, 1, 2, 5), Scale=(5,), B=(5,), values=["ordinary"]),
    model("float32", "float32", X=(0, 5), Scale=(5,), B=(5,), values=["ordinary"]),
    model("float32", "float32", X=(3, 1), Scale=(1,), B=(1,), epsilon=0.5, values=["ordinary"]),
), ids=str)
def test_layernormalization_17_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("small_variance", X=tensor((2, 3, 19), range=(-0.004, 0.004)), Scale=(19,), B=(19,)).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", epsilon=0.0, values=["ordinary"]),
), ids=str)
def test_layernormalization_17_small_variance(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("constant_rows", X=[[0, 0, 0, 0], [0.5, 0.5, 0.5, 0.5], [1, 2, 3, 6]], Scale=(4,), B=(4,), runtime=["X"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_layernormalization_17_constant_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("float16_range", X=tensor((2, 3, 19), range=(-30000, 30000)), Scale=(19,), B=(19,)).cases(
    model("float16", "float32", values=["ordinary"]),
), ids=str)
def test_layernormalization_17_float16_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("few_roundings", X=tensor((5, 4), range=(0, 2), multiple_of=1.0), Scale=tensor((4,), range=(0.5, 1), multiple_of=0.5), B=tensor((4,), range=(4, 6), multiple_of=1.0), stash_type="auto", epsilon=2.0, outputs=["Y", "Mean", "InvStdDev"], checker="few_roundings.within_five_roundings").cases(
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_layernormalization_17_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LAYERNORMALIZATION_17.scenario("real_sizes", X=(2, 3, 19), Scale=(19,), B=(19,)).cases(
    model("float32", "float32", X=(9, 15, 768), Scale=(768,), B=(768,), values=["ordinary"]),
    model("float32", "float32", X=(67, 1031), Scale=(1031,), B=(1031,), values=["ordinary"]),
    model("float32", "float32", X=(17, 4099), Scale=(4099,), B=(4099,), values=["ordinary"]),
    model("float32", "float32", X=(1031, 80), Scale=(80,), B=(80,), values=["ordinary"]),
), ids=str)
def test_layernormalization_17_real_sizes(backend, case):
    backend.check(case)
