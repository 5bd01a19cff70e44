"""A pattern that invites an integer kernel must admit one that rounds twice as it rescales, as QLinearConv does."""

import numpy as np
import pytest

from support.expansion import expanded
from support.methods import required_solutions


def sum_before_quantizing(solution):
    """The exact result of the last node but one."""
    results = []
    expanded(solution, rounding=lambda result: results.append(result) or result.array)
    return results[-2].value


@pytest.mark.parametrize(
    ("pattern", "scales", "channel_shape", "of_the_inputs"),
    [("qdq_conv", ("x_scale", "w_scale"), (-1, 1, 1), 1), ("qdq_matmul", ("a_scale", "b_scale"), (-1,), 0)],
)
def test_no_quotient_is_within_a_first_rounding_of_a_tie(pattern, scales, channel_shape, of_the_inputs):
    """`of_the_inputs` is the axis whose scales cannot be taken out of the sum, so that no such kernel fits."""
    judged = 0
    for case, solution in required_solutions(f"pattern.{pattern}-*"):
        data, weights, step = (solution.inputs[name].astype(np.float64) for name in (*scales, "y_scale"))
        is_varied = case.model_def.row.edit or set(case.model_def.row.given) - {"axis"}
        if is_varied or data.size > 1 or case.model_def.attributes.get("axis") == of_the_inputs:
            continue
        _, exponent = np.frexp(data * weights.reshape(channel_shape) / step)
        from_a_tie = np.abs(sum_before_quantizing(solution) / step % 1 - 0.5)
        assert np.all(from_a_tie > np.ldexp(0.5, exponent)), case.id
        judged += 1
    assert judged > 5
