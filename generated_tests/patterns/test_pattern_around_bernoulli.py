"""pattern.around_Bernoulli

Generated from specs/random/Bernoulli.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_BERNOULLI_21 = Operator(
    "around_Bernoulli",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 3, 1, 2]> (input_in) output = Bernoulli (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BERNOULLI_21.scenario("transposes", input_in=tensor((2, 4, 5, 3), range=(0, 1)), checker="random_discrete.is_bernoulli_either_way", calls={"Transpose": ("reshaping.transpose", "copy"), "Bernoulli": ("random_discrete.bernoulli", "exact")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_bernoulli_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_BERNOULLI_21 = Operator(
    "around_Bernoulli",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "input_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) output = Bernoulli (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BERNOULLI_21.scenario("reshaped_inputs", input_in=tensor((120,), range=(0, 1)), input_sizes=[2, 3, 4, 5], checker="random_discrete.is_bernoulli_either_way", calls={"Reshape": ("reshaping.reshape", "copy"), "Bernoulli": ("random_discrete.bernoulli", "exact")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_bernoulli_21_reshaped_inputs(backend, case):
    backend.check(case)
