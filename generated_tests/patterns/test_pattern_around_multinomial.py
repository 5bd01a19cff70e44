"""pattern.around_Multinomial

Generated from specs/random/Multinomial.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_MULTINOMIAL_21 = Operator(
    "around_Multinomial",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [1, 0]> (input_in) output = Multinomial <dtype: int = 7, sample_size: int = 9973> (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MULTINOMIAL_21.scenario("transposes", input_in=tensor((5, 2), range=(-2, 2)), checker="random_discrete.is_multinomial", calls={"Transpose": ("reshaping.transpose", "copy"), "Multinomial": ("random_discrete.multinomial", "exact")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_multinomial_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_MULTINOMIAL_21 = Operator(
    "around_Multinomial",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "input_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) output = Multinomial <dtype: int = 7, sample_size: int = 9973> (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MULTINOMIAL_21.scenario("reshaped_inputs", input_in=tensor((10,), range=(-2, 2)), input_sizes=[2, 5], checker="random_discrete.is_multinomial", calls={"Reshape": ("reshaping.reshape", "copy"), "Multinomial": ("random_discrete.multinomial", "exact")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_multinomial_21_reshaped_inputs(backend, case):
    backend.check(case)
