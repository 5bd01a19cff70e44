"""pattern.clip_quantize

Generated from specs/patterns/clip_quantize.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_CLIP_QUANTIZE_21 = Operator(
    "clip_quantize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "low": "T", "high": "T", "scale": "T", "zero": "Q"},
    outputs={"y": ""},
    types=["T", "Q"],
    graph="negated = Neg(x) clipped = Clip(negated, low, high) y = QuantizeLinear(clipped, scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_CLIP_QUANTIZE_21.scenario(x=tensor((3, 3, 7), range=(-9, 9)), low=0, high=6, scale=0.023, zero="min", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", values=["ordinary"], smoke=True),
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float16", "int8", values=["ordinary"]),
    model("bfloat16", "int8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float32", "int8", edit="expose=negated", values=["ordinary"]),
    model("float32", "int8", edit="expose=clipped", values=["ordinary"]),
    model("float32", "int8", edit="reuse=negated", values=["ordinary"]),
    model("float32", "int8", edit="noop=negated", values=["ordinary"]),
    model("float32", "int8", edit="reuse=clipped", values=["ordinary"]),
    model("float32", "int8", edit="noop=clipped", values=["ordinary"]),
    model("float32", "int8", x=(), edit="swap=clipped:0,1", values=["ordinary"]),
    model("float32", "int8", x=(), edit="swap=clipped:0,2", values=["ordinary"]),
    model("float32", "int8", x=(), values=["ordinary"]),
    model("float32", "int8", x=(7,), values=["ordinary"]),
    model("float32", "int8", constant=["x"], values=["ordinary"]),
    model("float32", "int8", runtime=["low"], values=["ordinary"]),
    model("float32", "int8", runtime=["high"], values=["ordinary"]),
    model("float32", "int8", runtime=["scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["zero"], values=["ordinary"]),
    model("float32", "int8", symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(5, 5, 9), symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(2, 2, 5), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_clip_quantize_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CLIP_QUANTIZE_21.scenario("narrower", x=tensor((3, 3, 7), range=(-9, 9)), low=0, high=6, scale=0.023, zero="min", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", low=0.023, zero=0, values=["ordinary"]),
    model("float32", "int8", high=5.842, zero=0, values=["ordinary"]),
    model("float32", "int8", zero=100, values=["ordinary"]),
), ids=str)
def test_pattern_clip_quantize_21_narrower(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CLIP_QUANTIZE_21.scenario("negative_scale", x=tensor((3, 3, 7), range=(-9, 9)), low=0, high=6, zero="min", scale=-0.023, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_clip_quantize_21_negative_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CLIP_QUANTIZE_21.scenario("tiny_scale", x=tensor((3, 3, 7), range=(-1e-07, 1e-07)), low=0, zero="min", scale=4e-10, high=4e-08, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_clip_quantize_21_tiny_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CLIP_QUANTIZE_21.scenario("per_axis", x=tensor((3, 3, 7), range=(-9, 9)), low=0, high=6, scale=[0.023, 0.07, 0.023], zero=[0, 100, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_clip_quantize_21_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CLIP_QUANTIZE_21.scenario("half_scales", x=tensor((3, 3, 7), range=(-9, 9)), low=0, high=6, zero="min", scale=0.03125, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float16", "uint8", high=8, values=["ordinary"]),
    model("float16", "uint8", values=["ordinary"]),
    model("bfloat16", "uint8", high=8, values=["ordinary"]),
    model("bfloat16", "uint8", values=["ordinary"]),
), ids=str)
def test_pattern_clip_quantize_21_half_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CLIP_QUANTIZE_21.scenario("narrow_types", x=tensor((3, 3, 7), range=(-9, 9)), low=0, high=6, scale=0.75, zero=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int4", values=["ordinary"]),
), ids=str)
def test_pattern_clip_quantize_21_narrow_types(backend, case):
    backend.check(case)
