"""A row whose reference or model is at fault is blamed on the right line of its spec."""

import pytest

from opconform.common.errors import UserError

from support.spec_samples import ISINF


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return x[99999]", "the reference raised IndexError at .*mine.py:2"),
        ("return (x > 0).ravel()", r"the reference returned the wrong shape, \[667\] for Y"),
        ("return x", "the reference returned float64 values for a bool output"),
        ("return None", "the reference returned nothing"),
        ("return (", "importing .*mine.py raised SyntaxError"),
    ],
)
def test_a_bad_reference_is_blamed_on_the_line_that_names_it(expanded, body, message):
    with pytest.raises(UserError, match=f"spec.yaml:3: {message}"):
        expanded(ISINF.replace("logical.is_inf", "mine.f"), f"def f(x, **attributes):\n    {body}\n")


def test_a_bound_that_passes_zeros_is_refused(expanded):
    spec = (
        "{op: Exp, versions: [13], reference: mine.f, accuracy: dot, values: [ordinary], inputs: {input: {shape: [9]}}}"
    )
    python = "import numpy as np\nfrom opconform.references import Estimate\ndef f(x): return Estimate(np.exp(x), 1e3)"
    with pytest.raises(UserError, match="an output of zeros, or a negated one, would pass"):
        expanded(spec, python)


def test_a_wrong_shape_comes_with_what_inference_expects(expanded):
    with pytest.raises(UserError, match=r"inference says: Inferred shape and existing shape differ in rank"):
        expanded(ISINF.replace("logical.is_inf", "mine.f"), "def f(x, **attributes): return (x > 0).ravel()")


def test_an_invalid_model_is_blamed_on_the_spec_and_not_on_its_reference(expanded):
    inputs = "{A: {shape: [2, 3]}, B: {shape: [4, 5]}}"
    spec = f"{{op: MatMul, versions: [13], reference: mine.f, accuracy: copy, inputs: {inputs}}}"
    with pytest.raises(UserError, match=r"onnx\.checker rejects the model of user\.MatMul-13/float32: .*Incompatible"):
        expanded(spec, "def f(a, b): return a")
