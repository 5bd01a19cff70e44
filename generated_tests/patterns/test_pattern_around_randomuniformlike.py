"""pattern.around_RandomUniformLike

Generated from specs/random/RandomUniformLike.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_RANDOMUNIFORMLIKE_21 = Operator(
    "around_RandomUniformLike",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 3, 1, 2]> (input_in) output = RandomUniformLike <high: float = 5, low: float = 2> (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RANDOMUNIFORMLIKE_21.scenario("transposes", input_in=(2, 4, 5, 3), checker="random_continuous.is_uniform", calls={"Transpose": ("reshaping.transpose", "copy"), "RandomUniformLike": ("random_continuous.uniform_like", "arithmetic")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_randomuniformlike_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_RANDOMUNIFORMLIKE_21 = Operator(
    "around_RandomUniformLike",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "input_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) output = RandomUniformLike <high: float = 5, low: float = 2> (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RANDOMUNIFORMLIKE_21.scenario("reshaped_inputs", input_in=(120,), input_sizes=[2, 3, 4, 5], checker="random_continuous.is_uniform", calls={"Reshape": ("reshaping.reshape", "copy"), "RandomUniformLike": ("random_continuous.uniform_like", "arithmetic")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_randomuniformlike_21_reshaped_inputs(backend, case):
    backend.check(case)
