"""Clip: https://onnx.ai/onnx/operators/onnx__Clip.html

Generated from specs/arithmetic/Clip.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

CLIP_6 = Operator(
    "Clip",
    6,
    family="arithmetic",
    opsets=(7, 10),
    accuracy="selection",
    inputs={"input": "T"},
    outputs={"output": "T"},
    reference="selection.clip_by_attributes",
    types=["T"],
    attributes={"max": "float", "min": "float"},
    defaults={"max": 3.4028234663852886e+38, "min": -3.4028234663852886e+38},
)


@pytest.mark.parametrize("case", CLIP_6.scenario(input=tensor((23, 29), edges=[1, 3]), min=1, max=3).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_clip_6(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_6.scenario("limits", input=tensor((23, 29), edges=[1, 3])).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", min=-2.5, values=["ordinary", "specials"]),
    model("float32", min=0, values=["ordinary", "specials"]),
    model("float32", min=2, values=["ordinary", "specials"]),
    model("float32", min="-inf", values=["ordinary", "specials"]),
    model("float32", max=-1, values=["ordinary", "specials"]),
    model("float32", max=0, values=["ordinary", "specials"]),
    model("float32", max=6, values=["ordinary", "specials"]),
    model("float32", max="inf", values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=-1, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=0, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=6, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max="inf", values=["ordinary", "specials"]),
    model("float32", min=0, max=-1, advisory=["ordinary", "specials"]),
    model("float32", min=0, max=0, values=["ordinary", "specials"]),
    model("float32", min=0, max=6, values=["ordinary", "specials"]),
    model("float32", min=0, max="inf", values=["ordinary", "specials"]),
    model("float32", min=2, max=-1, advisory=["ordinary", "specials"]),
    model("float32", min=2, max=0, advisory=["ordinary", "specials"]),
    model("float32", min=2, max=6, values=["ordinary", "specials"]),
    model("float32", min=2, max="inf", values=["ordinary", "specials"]),
    model("float32", min="-inf", max=-1, values=["ordinary", "specials"]),
    model("float32", min="-inf", max=0, values=["ordinary", "specials"]),
    model("float32", min="-inf", max=6, values=["ordinary", "specials"]),
    model("float32", min="-inf", max="inf", values=["ordinary", "specials"]),
), ids=str)
def test_clip_6_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_6.scenario("crossed", input=tensor((23, 29), edges=[1, 3]), min=3, max=1).cases(
    model("float32", advisory=["ordinary"]),
    model("float64", advisory=["ordinary"]),
    model("float16", advisory=["ordinary"]),
), ids=str)
def test_clip_6_crossed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_6.scenario("one_sided", input=tensor((23, 29), edges=[1, 3])).cases(
    model("float32", min=2, values=["specials"]),
    model("float32", max=2, values=["specials"]),
    model("float64", min=2, values=["specials"]),
    model("float64", max=2, values=["specials"]),
    model("float16", min=2, values=["specials"]),
    model("float16", max=2, values=["specials"]),
), ids=str)
def test_clip_6_one_sided(backend, case):
    backend.check(case)


CLIP_11 = Operator(
    "Clip",
    11,
    family="arithmetic",
    opsets=(11, 11),
    accuracy="selection",
    inputs={"input": "T", "min": "T", "max": "T"},
    outputs={"output": "T"},
    reference="selection.clip_ordered",
    types=["T"],
    optional=["min", "max"],
)


@pytest.mark.parametrize("case", CLIP_11.scenario(input=tensor((23, 29), edges=[1, 3]), min=1, max=3).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", runtime=["min", "max"], values=["ordinary", "specials"]),
    model("float32", min=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", max=2, runtime=["min", "max"], values=["ordinary"]),
    model("float32", without=["min"], values=["ordinary", "specials"]),
    model("float32", without=["max"], values=["ordinary", "specials"]),
    model("float32", without=["max"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", without=["max", "min"], values=["ordinary", "specials"]),
    model("float32", without=["max", "min"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", runtime=["min"], values=["ordinary", "specials"]),
    model("float32", min=0, runtime=["min"], values=["ordinary"]),
    model("float32", runtime=["max"], values=["ordinary", "specials"]),
    model("float32", max=2, runtime=["max"], values=["ordinary"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
), ids=str)
def test_clip_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_11.scenario("limits", input=tensor((23, 29), edges=[1, 3])).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", min=-2.5, values=["ordinary", "specials"]),
    model("float32", min=0, values=["ordinary", "specials"]),
    model("float32", min=2, values=["ordinary", "specials"]),
    model("float32", min="-inf", values=["ordinary", "specials"]),
    model("float32", max=-1, values=["ordinary", "specials"]),
    model("float32", max=0, values=["ordinary", "specials"]),
    model("float32", max=6, values=["ordinary", "specials"]),
    model("float32", max="inf", values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=-1, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=0, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=6, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max="inf", values=["ordinary", "specials"]),
    model("float32", min=0, max=-1, advisory=["ordinary", "specials"]),
    model("float32", min=0, max=0, values=["ordinary", "specials"]),
    model("float32", min=0, max=6, values=["ordinary", "specials"]),
    model("float32", min=0, max="inf", values=["ordinary", "specials"]),
    model("float32", min=2, max=-1, advisory=["ordinary", "specials"]),
    model("float32", min=2, max=0, advisory=["ordinary", "specials"]),
    model("float32", min=2, max=6, values=["ordinary", "specials"]),
    model("float32", min=2, max="inf", values=["ordinary", "specials"]),
    model("float32", min="-inf", max=-1, values=["ordinary", "specials"]),
    model("float32", min="-inf", max=0, values=["ordinary", "specials"]),
    model("float32", min="-inf", max=6, values=["ordinary", "specials"]),
    model("float32", min="-inf", max="inf", values=["ordinary", "specials"]),
    model("float32", min=-2.5, runtime=["min"], values=["ordinary"]),
    model("float32", min=0, runtime=["min"], values=["ordinary"]),
    model("float32", min=2, runtime=["min"], values=["ordinary"]),
    model("float32", min="-inf", runtime=["min"], values=["ordinary"]),
    model("float32", max=-1, runtime=["max"], values=["ordinary"]),
    model("float32", max=0, runtime=["max"], values=["ordinary"]),
    model("float32", max=6, runtime=["max"], values=["ordinary"]),
    model("float32", max="inf", runtime=["max"], values=["ordinary"]),
    model("float32", min=-2.5, max=-1, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=-2.5, max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=-2.5, max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=-2.5, max="inf", runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max=-1, runtime=["min", "max"], advisory=["ordinary"]),
    model("float32", min=0, max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max="inf", runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=2, max=-1, runtime=["min", "max"], advisory=["ordinary"]),
    model("float32", min=2, max=0, runtime=["min", "max"], advisory=["ordinary"]),
    model("float32", min=2, max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=2, max="inf", runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max=-1, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max="inf", runtime=["min", "max"], values=["ordinary"]),
), ids=str)
def test_clip_11_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_11.scenario("crossed", input=tensor((23, 29), edges=[1, 3]), min=3, max=1).cases(
    model("float32", advisory=["ordinary"]),
    model("float64", advisory=["ordinary"]),
    model("float16", advisory=["ordinary"]),
    model("float32", runtime=["min", "max"], advisory=["ordinary"]),
), ids=str)
def test_clip_11_crossed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_11.scenario("one_sided", input=tensor((23, 29), edges=[1, 3])).cases(
    model("float32", min=2, values=["specials"]),
    model("float32", max=2, values=["specials"]),
    model("float64", min=2, values=["specials"]),
    model("float64", max=2, values=["specials"]),
    model("float16", min=2, values=["specials"]),
    model("float16", max=2, values=["specials"]),
    model("float32", min=2, runtime=["min"], values=["specials"]),
    model("float32", max=2, runtime=["max"], values=["specials"]),
), ids=str)
def test_clip_11_one_sided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_11.scenario("drawn_limits", input=tensor((23, 29), edges=[1, 3]), min=1, max=3).cases(
    model("float32", values=["ordinary", "neighbours"]),
    model("float64", values=["ordinary", "neighbours"]),
    model("float16", values=["ordinary", "neighbours"]),
    model("float32", runtime=["min", "max"], values=["ordinary"]),
), ids=str)
def test_clip_11_drawn_limits(backend, case):
    backend.check(case)


CLIP_12 = Operator(
    "Clip",
    12,
    family="arithmetic",
    opsets=(12, 12),
    accuracy="selection",
    inputs={"input": "T", "min": "T", "max": "T"},
    outputs={"output": "T"},
    reference="selection.clip_ordered",
    types=["T"],
    optional=["min", "max"],
)


@pytest.mark.parametrize("case", CLIP_12.scenario(input=tensor((23, 29), edges=[1, 3]), min=1, max=3).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("int32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int8", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint8", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int16", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint16", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("float32", runtime=["min", "max"], values=["ordinary", "specials"]),
    model("float32", min=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", max=2, runtime=["min", "max"], values=["ordinary"]),
    model("float32", without=["min"], values=["ordinary", "specials"]),
    model("float32", without=["max"], values=["ordinary", "specials"]),
    model("float32", without=["max"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", without=["max", "min"], values=["ordinary", "specials"]),
    model("float32", without=["max", "min"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", runtime=["min"], values=["ordinary", "specials"]),
    model("float32", min=0, runtime=["min"], values=["ordinary"]),
    model("float32", runtime=["max"], values=["ordinary", "specials"]),
    model("float32", max=2, runtime=["max"], values=["ordinary"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
), ids=str)
def test_clip_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_12.scenario("limits", input=tensor((23, 29), edges=[1, 3])).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", min=-2.5, values=["ordinary", "specials"]),
    model("float32", min=0, values=["ordinary", "specials"]),
    model("float32", min=2, values=["ordinary", "specials"]),
    model("float32", min="-inf", values=["ordinary", "specials"]),
    model("float32", max=-1, values=["ordinary", "specials"]),
    model("float32", max=0, values=["ordinary", "specials"]),
    model("float32", max=6, values=["ordinary", "specials"]),
    model("float32", max="inf", values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=-1, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=0, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=6, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max="inf", values=["ordinary", "specials"]),
    model("float32", min=0, max=-1, advisory=["ordinary", "specials"]),
    model("float32", min=0, max=0, values=["ordinary", "specials"]),
    model("float32", min=0, max=6, values=["ordinary", "specials"]),
    model("float32", min=0, max="inf", values=["ordinary", "specials"]),
    model("float32", min=2, max=-1, advisory=["ordinary", "specials"]),
    model("float32", min=2, max=0, advisory=["ordinary", "specials"]),
    model("float32", min=2, max=6, values=["ordinary", "specials"]),
    model("float32", min=2, max="inf", values=["ordinary", "specials"]),
    model("float32", min="-inf", max=-1, values=["ordinary", "specials"]),
    model("float32", min="-inf", max=0, values=["ordinary", "specials"]),
    model("float32", min="-inf", max=6, values=["ordinary", "specials"]),
    model("float32", min="-inf", max="inf", values=["ordinary", "specials"]),
    model("float32", min=-2.5, runtime=["min"], values=["ordinary"]),
    model("float32", min=0, runtime=["min"], values=["ordinary"]),
    model("float32", min=2, runtime=["min"], values=["ordinary"]),
    model("float32", min="-inf", runtime=["min"], values=["ordinary"]),
    model("float32", max=-1, runtime=["max"], values=["ordinary"]),
    model("float32", max=0, runtime=["max"], values=["ordinary"]),
    model("float32", max=6, runtime=["max"], values=["ordinary"]),
    model("float32", max="inf", runtime=["max"], values=["ordinary"]),
    model("float32", min=-2.5, max=-1, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=-2.5, max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=-2.5, max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=-2.5, max="inf", runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max=-1, runtime=["min", "max"], advisory=["ordinary"]),
    model("float32", min=0, max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max="inf", runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=2, max=-1, runtime=["min", "max"], advisory=["ordinary"]),
    model("float32", min=2, max=0, runtime=["min", "max"], advisory=["ordinary"]),
    model("float32", min=2, max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=2, max="inf", runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max=-1, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max="inf", runtime=["min", "max"], values=["ordinary"]),
), ids=str)
def test_clip_12_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_12.scenario("crossed", input=tensor((23, 29), edges=[1, 3]), min=3, max=1).cases(
    model("float32", advisory=["ordinary"]),
    model("float64", advisory=["ordinary"]),
    model("float16", advisory=["ordinary"]),
    model("int32", advisory=["ordinary"]),
    model("int64", advisory=["ordinary"]),
    model("uint32", advisory=["ordinary"]),
    model("uint64", advisory=["ordinary"]),
    model("int8", advisory=["ordinary"]),
    model("uint8", advisory=["ordinary"]),
    model("int16", advisory=["ordinary"]),
    model("uint16", advisory=["ordinary"]),
    model("float32", runtime=["min", "max"], advisory=["ordinary"]),
), ids=str)
def test_clip_12_crossed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_12.scenario("one_sided", input=tensor((23, 29), edges=[1, 3])).cases(
    model("float32", min=2, values=["specials"]),
    model("float32", max=2, values=["specials"]),
    model("float64", min=2, values=["specials"]),
    model("float64", max=2, values=["specials"]),
    model("float16", min=2, values=["specials"]),
    model("float16", max=2, values=["specials"]),
    model("int32", min=2, values=["specials"]),
    model("int32", max=2, values=["specials"]),
    model("int64", min=2, values=["specials"]),
    model("int64", max=2, values=["specials"]),
    model("uint32", min=2, values=["specials"]),
    model("uint32", max=2, values=["specials"]),
    model("uint64", min=2, values=["specials"]),
    model("uint64", max=2, values=["specials"]),
    model("int8", min=2, values=["specials"]),
    model("int8", max=2, values=["specials"]),
    model("uint8", min=2, values=["specials"]),
    model("uint8", max=2, values=["specials"]),
    model("int16", min=2, values=["specials"]),
    model("int16", max=2, values=["specials"]),
    model("uint16", min=2, values=["specials"]),
    model("uint16", max=2, values=["specials"]),
    model("float32", min=2, runtime=["min"], values=["specials"]),
    model("float32", max=2, runtime=["max"], values=["specials"]),
), ids=str)
def test_clip_12_one_sided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_12.scenario("drawn_limits", input=tensor((23, 29), edges=[1, 3]), min=1, max=3).cases(
    model("float32", values=["ordinary", "neighbours"]),
    model("float64", values=["ordinary", "neighbours"]),
    model("float16", values=["ordinary", "neighbours"]),
    model("int32", values=["ordinary", "neighbours"]),
    model("int64", values=["ordinary", "neighbours"]),
    model("uint32", values=["ordinary", "neighbours"]),
    model("uint64", values=["ordinary", "neighbours"]),
    model("int8", values=["ordinary", "neighbours"]),
    model("uint8", values=["ordinary", "neighbours"]),
    model("int16", values=["ordinary", "neighbours"]),
    model("uint16", values=["ordinary", "neighbours"]),
    model("float32", runtime=["min", "max"], values=["ordinary"]),
), ids=str)
def test_clip_12_drawn_limits(backend, case):
    backend.check(case)


CLIP_13 = Operator(
    "Clip",
    13,
    family="arithmetic",
    opsets=(13, 29),
    accuracy="selection",
    inputs={"input": "T", "min": "T", "max": "T"},
    outputs={"output": "T"},
    reference="selection.clip",
    types=["T"],
    optional=["min", "max"],
)


@pytest.mark.parametrize("case", CLIP_13.scenario(input=tensor((23, 29), edges=[1, 3]), min=1, max=3).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("bfloat16", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("int32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int8", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint8", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int16", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("uint16", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("float32", runtime=["min", "max"], values=["ordinary", "specials"]),
    model("float32", min=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", max=2, runtime=["min", "max"], values=["ordinary"]),
    model("float32", without=["min"], values=["ordinary", "specials"]),
    model("float32", without=["max"], values=["ordinary", "specials"]),
    model("float32", without=["max"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", without=["max", "min"], values=["ordinary", "specials"]),
    model("float32", without=["max", "min"], blank="inputs", values=["ordinary", "specials"]),
    model("float32", input=(), values=["ordinary", "specials"]),
    model("float32", input=(1031,), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", input=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", input=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", input=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", runtime=["min"], values=["ordinary", "specials"]),
    model("float32", min=0, runtime=["min"], values=["ordinary"]),
    model("float32", runtime=["max"], values=["ordinary", "specials"]),
    model("float32", max=2, runtime=["max"], values=["ordinary"]),
    model("float32", input=(), constant=["input"], values=["ordinary", "specials"]),
    model("int32", constant=["input"], values=["ordinary", "specials"]),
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
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", input=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", input=(67, 1031), values=["ordinary"]),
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
    model("float32", min=[1, 1], runtime=["min"], values=["invalid"], broken_rule="each limit is a scalar", output_ranks={"output": 2}),
), ids=str)
def test_clip_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_13.scenario("limits", input=tensor((23, 29), edges=[1, 3])).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", min=-2.5, values=["ordinary", "specials"]),
    model("float32", min=0, values=["ordinary", "specials"]),
    model("float32", min=2, values=["ordinary", "specials"]),
    model("float32", min="-inf", values=["ordinary", "specials"]),
    model("float32", max=-1, values=["ordinary", "specials"]),
    model("float32", max=0, values=["ordinary", "specials"]),
    model("float32", max=6, values=["ordinary", "specials"]),
    model("float32", max="inf", values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=-1, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=0, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max=6, values=["ordinary", "specials"]),
    model("float32", min=-2.5, max="inf", values=["ordinary", "specials"]),
    model("float32", min=0, max=-1, values=["ordinary", "specials"]),
    model("float32", min=0, max=0, values=["ordinary", "specials"]),
    model("float32", min=0, max=6, values=["ordinary", "specials"]),
    model("float32", min=0, max="inf", values=["ordinary", "specials"]),
    model("float32", min=2, max=-1, values=["ordinary", "specials"]),
    model("float32", min=2, max=0, values=["ordinary", "specials"]),
    model("float32", min=2, max=6, values=["ordinary", "specials"]),
    model("float32", min=2, max="inf", values=["ordinary", "specials"]),
    model("float32", min="-inf", max=-1, values=["ordinary", "specials"]),
    model("float32", min="-inf", max=0, values=["ordinary", "specials"]),
    model("float32", min="-inf", max=6, values=["ordinary", "specials"]),
    model("float32", min="-inf", max="inf", values=["ordinary", "specials"]),
    model("float32", min=-2.5, runtime=["min"], values=["ordinary"]),
    model("float32", min=0, runtime=["min"], values=["ordinary"]),
    model("float32", min=2, runtime=["min"], values=["ordinary"]),
    model("float32", min="-inf", runtime=["min"], values=["ordinary"]),
    model("float32", max=-1, runtime=["max"], values=["ordinary"]),
    model("float32", max=0, runtime=["max"], values=["ordinary"]),
    model("float32", max=6, runtime=["max"], values=["ordinary"]),
    model("float32", max="inf", runtime=["max"], values=["ordinary"]),
    model("float32", min=-2.5, max=-1, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=-2.5, max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=-2.5, max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=-2.5, max="inf", runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max=-1, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=0, max="inf", runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=2, max=-1, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=2, max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=2, max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min=2, max="inf", runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max=-1, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max=0, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max=6, runtime=["min", "max"], values=["ordinary"]),
    model("float32", min="-inf", max="inf", runtime=["min", "max"], values=["ordinary"]),
), ids=str)
def test_clip_13_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_13.scenario("crossed", input=tensor((23, 29), edges=[1, 3]), min=3, max=1).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("float32", runtime=["min", "max"], values=["ordinary"]),
), ids=str)
def test_clip_13_crossed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_13.scenario("one_sided", input=tensor((23, 29), edges=[1, 3])).cases(
    model("float32", min=2, values=["specials"]),
    model("float32", max=2, values=["specials"]),
    model("float64", min=2, values=["specials"]),
    model("float64", max=2, values=["specials"]),
    model("float16", min=2, values=["specials"]),
    model("float16", max=2, values=["specials"]),
    model("bfloat16", min=2, values=["specials"]),
    model("bfloat16", max=2, values=["specials"]),
    model("int32", min=2, values=["specials"]),
    model("int32", max=2, values=["specials"]),
    model("int64", min=2, values=["specials"]),
    model("int64", max=2, values=["specials"]),
    model("uint32", min=2, values=["specials"]),
    model("uint32", max=2, values=["specials"]),
    model("uint64", min=2, values=["specials"]),
    model("uint64", max=2, values=["specials"]),
    model("int8", min=2, values=["specials"]),
    model("int8", max=2, values=["specials"]),
    model("uint8", min=2, values=["specials"]),
    model("uint8", max=2, values=["specials"]),
    model("int16", min=2, values=["specials"]),
    model("int16", max=2, values=["specials"]),
    model("uint16", min=2, values=["specials"]),
    model("uint16", max=2, values=["specials"]),
    model("float32", min=2, runtime=["min"], values=["specials"]),
    model("float32", max=2, runtime=["max"], values=["specials"]),
), ids=str)
def test_clip_13_one_sided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CLIP_13.scenario("drawn_limits", input=tensor((23, 29), edges=[1, 3]), min=1, max=3).cases(
    model("float32", values=["ordinary", "neighbours"]),
    model("float64", values=["ordinary", "neighbours"]),
    model("float16", values=["ordinary", "neighbours"]),
    model("bfloat16", values=["ordinary", "neighbours"]),
    model("int32", values=["ordinary", "neighbours"]),
    model("int64", values=["ordinary", "neighbours"]),
    model("uint32", values=["ordinary", "neighbours"]),
    model("uint64", values=["ordinary", "neighbours"]),
    model("int8", values=["ordinary", "neighbours"]),
    model("uint8", values=["ordinary", "neighbours"]),
    model("int16", values=["ordinary", "neighbours"]),
    model("uint16", values=["ordinary", "neighbours"]),
    model("float32", runtime=["min", "max"], values=["ordinary"]),
), ids=str)
def test_clip_13_drawn_limits(backend, case):
    backend.check(case)
