"""Sequences and optionals from end to end: each way to get one wrong fails, with its cause."""

import pytest

pytestmark = pytest.mark.slow


THREE_TENSORS = "SequenceConstruct-11/float32/ordinary"  # each 3 by 5


NO_TENSORS = "SequenceEmpty-11/seq(float32)/ordinary"


HOLDS_A_TENSOR = "Optional-15/float32/ordinary"


HOLDS_NO_TENSORS = "Optional-15/seq(float32)/of_empty_sequence/ordinary"


HOLDS_NOTHING = "Optional-15/seq(float32)/empty/ordinary"


REJECTED = {
    THREE_TENSORS: {
        "drops_last": "wrong length: expected a sequence of 3, got 2",
        "repeats_last": "wrong length: expected a sequence of 3, got 4",
        "reverses": "wrong value at 15 of 15 elements in output_sequence[0]",
        "changes_one_element": "wrong value at 1 of 15 elements in output_sequence[2]",
        "widens_last": "wrong dtype: expected float32, got float64 in output_sequence[2]",
        "flattens_last": "wrong shape: expected [3, 5], got [15] in output_sequence[2]",
        "nests_last": "wrong kind of output: expected a tensor, got a sequence in output_sequence[2]",
        "loses_last": "wrong kind of output: expected a tensor, got an empty optional in output_sequence[2]",
        "stacks": "wrong kind of output: expected a sequence, got a tensor",
        "gives_none": "wrong kind of output: expected a sequence, got an empty optional",
    },
    NO_TENSORS: {
        "gives_none": "wrong kind of output: expected a sequence, got an empty optional",
        "gives_empty_tensor": "wrong kind of output: expected a sequence, got a tensor",
    },
    HOLDS_A_TENSOR: {
        "gives_none": "wrong kind of output: expected a tensor, got an empty optional",
        "wraps": "wrong kind of output: expected a tensor, got a sequence",
    },
    HOLDS_NO_TENSORS: {"gives_none": "wrong kind of output: expected a sequence, got an empty optional"},
    HOLDS_NOTHING: {
        "gives_empty_sequence": "wrong kind of output: expected an empty optional, got a sequence",
        "gives_empty_tensor": "wrong kind of output: expected an empty optional, got a tensor",
        "wraps": "wrong kind of output: expected an empty optional, got a sequence",
    },
}


@pytest.fixture
def damaged(run, planted):
    def call(damages, ids):
        backends = [f"--backend={planted('damages_containers')}:damage={damage}" for damage in damages]
        return run(*backends, *(f"--case={each}" for each in ids))

    return call


def test_the_undamaged_backend_passes(damaged):
    done = damaged(["none"], REJECTED)
    assert (done.status, {v["id"]: v["outcome"] for v in done.required}) == (0, dict.fromkeys(REJECTED, "pass"))


@pytest.mark.parametrize("case", REJECTED)
def test_each_wrong_sequence_or_optional_fails_with_its_cause(damaged, case):
    done = damaged(REJECTED[case], [case])
    assert (done.status, done.outcomes()) == (1, {"fail"})
    assert {v["backend"].rpartition("=")[2]: v["message"] for v in done.required} == REJECTED[case]
    assert all(message in done.stdout for message in REJECTED[case].values())
