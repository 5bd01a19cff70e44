"""Upsample: https://onnx.ai/onnx/operators/onnx__Upsample.html

Generated from specs/image/Upsample.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

UPSAMPLE_7 = Operator(
    "Upsample",
    7,
    family="image",
    opsets=(7, 8),
    accuracy="copy",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="resize.upsample_7",
    types=["T"],
    attributes={"mode": "string", "scales": "floats"},
    defaults={"mode": "nearest"},
)


@pytest.mark.parametrize("case", UPSAMPLE_7.scenario(X=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0]).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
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
    model("float32", X=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("string", constant=["X"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
), ids=str)
def test_upsample_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UPSAMPLE_7.scenario("modes", X=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0], accuracy="dot").cases(
    model("float32", values=["ordinary"]),
    model("float32", mode="nearest", values=["ordinary"]),
    model("float32", mode="linear", values=["ordinary"]),
    model("float32", scales=[1.0, 1.0, 2.0, 2.0], values=["ordinary"]),
    model("float32", scales=[1.0, 1.0, 1.5, 1.75], advisory=["ordinary"]),
    model("float32", scales=[1.0, 1.0, 1.0, 1.0], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1.0, 1.0, 2.0, 2.0], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1.0, 1.0, 1.5, 1.75], advisory=["ordinary"]),
    model("float32", mode="nearest", scales=[1.0, 1.0, 1.0, 1.0], values=["ordinary"]),
    model("float32", mode="linear", scales=[1.0, 1.0, 2.0, 2.0], values=["ordinary"]),
    model("float32", mode="linear", scales=[1.0, 1.0, 1.5, 1.75], advisory=["ordinary"]),
    model("float32", mode="linear", scales=[1.0, 1.0, 1.0, 1.0], values=["ordinary"]),
), ids=str)
def test_upsample_7_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UPSAMPLE_7.scenario("length_rounds_down", X=(2, 3, 1, 1), scales=[1.0, 1.0, 2.75, 3.5], accuracy="dot").cases(
    model("float32", values=["ordinary"]),
    model("float32", mode="linear", values=["ordinary"]),
), ids=str)
def test_upsample_7_length_rounds_down(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UPSAMPLE_7.scenario("ranks", X=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0]).cases(
    model("float32", X=(5,), scales=[3], values=["ordinary"]),
    model("float32", X=(3, 4), scales=[2, 3], values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], values=["ordinary"]),
    model("float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], values=["ordinary"]),
    model("float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", X=(1, 1, 2, 67), scales=[1, 1, 7, 2], values=["ordinary"]),
), ids=str)
def test_upsample_7_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UPSAMPLE_7.scenario("linear_complex", X=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0], mode="linear", accuracy="dot").cases(
    model("complex64", values=["ordinary"]),
), ids=str)
def test_upsample_7_linear_complex(backend, case):
    backend.check(case)


UPSAMPLE_9 = Operator(
    "Upsample",
    9,
    family="image",
    opsets=(9, 9),
    accuracy="copy",
    inputs={"X": "T", "scales": "float32"},
    outputs={"Y": "T"},
    reference="resize.upsample",
    types=["T"],
    attributes={"mode": "string"},
    defaults={"mode": "nearest"},
)


@pytest.mark.parametrize("case", UPSAMPLE_9.scenario(X=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0]).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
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
    model("float32", runtime=["scales"], values=["ordinary", "specials"]),
    model("float32", scales=[1.0, 1.0, 2.0, 6.0], runtime=["scales"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(6, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("string", constant=["X"], values=["ordinary"]),
    model("float16", constant=["X"], values=["ordinary"]),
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
    model("float32", runtime=["scales"], values=["invalid"], last_element={"scales": 0.5}, broken_rule="a scale is at least 1", output_ranks={"Y": 4}),
    model("float32", scales=[1.0, 1.0, 2.0], runtime=["scales"], values=["invalid"], broken_rule="each axis has a scale", output_ranks={"Y": 4}),
    model("float32", mode="no_such_value", values=["invalid"], broken_rule="the modes are nearest and linear", output_ranks={"Y": 4}),
), ids=str)
def test_upsample_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UPSAMPLE_9.scenario("modes", X=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0], accuracy="dot").cases(
    model("float32", values=["ordinary"]),
    model("float32", mode="nearest", values=["ordinary"]),
    model("float32", mode="linear", values=["ordinary"]),
    model("float32", scales=[1.0, 1.0, 2.0, 2.0], values=["ordinary"]),
    model("float32", scales=[1.0, 1.0, 1.5, 1.75], advisory=["ordinary"]),
    model("float32", scales=[1.0, 1.0, 1.0, 1.0], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1.0, 1.0, 2.0, 2.0], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1.0, 1.0, 1.5, 1.75], advisory=["ordinary"]),
    model("float32", mode="nearest", scales=[1.0, 1.0, 1.0, 1.0], values=["ordinary"]),
    model("float32", mode="linear", scales=[1.0, 1.0, 2.0, 2.0], values=["ordinary"]),
    model("float32", mode="linear", scales=[1.0, 1.0, 1.5, 1.75], advisory=["ordinary"]),
    model("float32", mode="linear", scales=[1.0, 1.0, 1.0, 1.0], values=["ordinary"]),
    model("float32", runtime=["scales"], values=["ordinary"]),
    model("float32", mode="nearest", runtime=["scales"], values=["ordinary"]),
    model("float32", mode="linear", runtime=["scales"], values=["ordinary"]),
    model("float32", scales=[1.0, 1.0, 2.0, 2.0], runtime=["scales"], values=["ordinary"]),
    model("float32", scales=[1.0, 1.0, 1.5, 1.75], runtime=["scales"], advisory=["ordinary"]),
    model("float32", scales=[1.0, 1.0, 1.0, 1.0], runtime=["scales"], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1.0, 1.0, 2.0, 2.0], runtime=["scales"], values=["ordinary"]),
    model("float32", mode="nearest", scales=[1.0, 1.0, 1.5, 1.75], runtime=["scales"], advisory=["ordinary"]),
    model("float32", mode="nearest", scales=[1.0, 1.0, 1.0, 1.0], runtime=["scales"], values=["ordinary"]),
    model("float32", mode="linear", scales=[1.0, 1.0, 2.0, 2.0], runtime=["scales"], values=["ordinary"]),
    model("float32", mode="linear", scales=[1.0, 1.0, 1.5, 1.75], runtime=["scales"], advisory=["ordinary"]),
    model("float32", mode="linear", scales=[1.0, 1.0, 1.0, 1.0], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_upsample_9_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UPSAMPLE_9.scenario("length_rounds_down", X=(2, 3, 1, 1), scales=[1.0, 1.0, 2.75, 3.5], accuracy="dot").cases(
    model("float32", values=["ordinary"]),
    model("float32", mode="linear", values=["ordinary"]),
    model("float32", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_upsample_9_length_rounds_down(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UPSAMPLE_9.scenario("ranks", X=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0]).cases(
    model("float32", X=(5,), scales=[3], values=["ordinary"]),
    model("float32", X=(3, 4), scales=[2, 3], values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], values=["ordinary"]),
    model("float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], values=["ordinary"]),
    model("float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], values=["ordinary"]),
    model("float32", X=(1, 1, 2, 67), scales=[1, 1, 7, 2], values=["ordinary"]),
    model("float32", X=(5,), scales=[3], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(3, 4), scales=[2, 3], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(2, 3, 2, 2), scales=[2, 3, 1, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(1, 3, 4, 2), scales=[1, 2, 2, 1], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(1, 2, 2, 3, 2), scales=[1, 1, 2, 3, 4], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(0, 2, 2, 2), scales=[1, 1, 2, 2], runtime=["scales"], values=["ordinary"]),
    model("float32", X=(1, 1, 2, 67), scales=[1, 1, 7, 2], runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_upsample_9_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UPSAMPLE_9.scenario("linear_complex", X=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0], mode="linear", accuracy="dot").cases(
    model("complex64", values=["ordinary"]),
    model("complex64", runtime=["scales"], values=["ordinary"]),
), ids=str)
def test_upsample_9_linear_complex(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UPSAMPLE_9.scenario("real_sizes", X=(9, 67, 5, 6), scales=[1.0, 1.0, 2.0, 2.0]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_upsample_9_real_sizes(backend, case):
    backend.check(case)
