format: 1
backend: reference
faults:
  - name: reducelogsumexp-rank-0
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'return arrays must be of ArrayType'
    where: {op: ReduceLogSumExp, rank: 0}
    does: It writes into the result of np.subtract, which for rank 0 is a scalar and not an array.

  - name: reducesumsquare-widens-to-64-bits
    outcome: fail
    versions: ">=1.24"
    message: 'wrong dtype: .* got u?int64'
    where: {op: ReduceSumSquare, dtype: [int32, uint32]}
    wrong: got == expected
    does: np.sum widens 32-bit integers to 64 bits, and the result is not cast back.
    standard: The output has the type of the input.
