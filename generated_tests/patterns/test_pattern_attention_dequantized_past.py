"""pattern.attention_dequantized_past

Generated from specs/patterns/attention_dequantized_past.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_ATTENTION_DEQUANTIZED_PAST_25 = Operator(
    "attention_dequantized_past",
    25,
    family="patterns",
    opsets=(25, 25),
    accuracy="composed",
    inputs={"q": "T", "k": "T", "v": "T", "stored": "uint8", "scale": "T", "zero": "uint8"},
    outputs={"y": ""},
    types=["T"],
    graph="past = DequantizeLinear<axis = -1>(stored, scale, zero) attended, keys, values = Attention<kv_num_heads = 1, q_num_heads = 1, right_window_size = 0>(q, k, v, \"\", past, past) y = Neg(attended)",
)


@pytest.mark.parametrize("case", PATTERN_ATTENTION_DEQUANTIZED_PAST_25.scenario(q=tensor((1, 5, 1), range=(-1, 1)), k=tensor((1, 2, 1), range=(-1, 1)), v=(1, 2, 1), stored=[[[[1], [6]]]], scale=[0.25], zero=[0], constant=["k"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Attention": ("attention.attention", "transcendental"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_attention_dequantized_past_25(backend, case):
    backend.check(case)
