"""pattern.lstm_batch_first

Generated from specs/patterns/lstm_batch_first.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_LSTM_BATCH_FIRST_20 = Operator(
    "lstm_batch_first",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "r": "T", "b": "T", "one": "int64", "front": "int64", "directions": "int64", "hidden": "int64", "target": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="by_step = Transpose<perm = [1, 0, 2]>(x) sizes = Shape(by_step) batch = Gather(sizes, one) batches = Unsqueeze(batch, front) state_shape = Concat<axis = 0>(directions, batches, hidden) zeros = ConstantOfShape<value = float[1] {0.0}>(state_shape) states = LSTM<hidden_size = 2, direction = \"bidirectional\">(by_step, w, r, b, , zeros, zeros) by_batch = Transpose<perm = [0, 2, 1, 3]>(states) joined = Reshape(by_batch, target) y = Transpose<perm = [1, 0, 2]>(joined)",
)


@pytest.mark.parametrize("case", PATTERN_LSTM_BATCH_FIRST_20.scenario(x=tensor((3, 2, 4), range=(-1, 1)), w=tensor((2, 8, 4), range=(-1, 1)), r=tensor((2, 8, 2), range=(-1, 1)), b=tensor((2, 16), range=(-1, 1)), one=1, front=[0], directions=[2], hidden=[2], target=[0, 0, -1], constant=["w", "r", "b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "LSTM": ("recurrent.lstm", "transcendental"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["w", "r", "b"], symbolic="all", values=["ordinary"]),
    model("float32", x=(7, 2, 9), w=(2, 8, 9), runtime=["w", "r", "b"], symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 2, 6), w=(2, 8, 6), runtime=["w", "r", "b"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_lstm_batch_first_20(backend, case):
    backend.check(case)
