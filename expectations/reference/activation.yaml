format: 1
backend: reference
faults:
  - name: softsign-rank-0
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'return arrays must be of ArrayType'
    where: {op: Softsign, rank: 0}
    does: It writes into the result of np.abs, which for rank 0 is a scalar and not an array.

  - name: softmax-family-not-flattened
    outcome: fail
    versions: ">=1.24"
    where:
      - {op: [Softmax, LogSoftmax, Hardmax], version: [1, 11],
         unless: [{rank: 1}, {rank: 2, attributes: {axis: [null, 1]}}, {rank: 4, attributes: {axis: [3, -1]}},
                  {empty: true}]}
      - {op: pattern.log_of_softmax, opset: 12}
      - {op: pattern.transpose_softmax, opset: 12, unless: {attributes: {axis: -1}}}
    does: It gives the meaning of opset 13, along one axis that defaults to the last, to the earlier versions too.
    standard: >-
      Before opset 13 the input is coerced to 2-D at `axis`, which defaults to 1, and each whole row is taken.

  - name: prelu-zero-takes-the-slope
    outcome: fail
    versions: ">=1.24"
    where: {op: PRelu, dtype: [float16, bfloat16, float32, float64], values: [specials, infinities, nan],
            unless: [{empty: true}, {attributes: {slope: [0, 1, 2, 0.5, -1]}}]}
    does: It tests x > 0, so a zero is multiplied by the slope, and becomes NaN if that is infinite or NaN.
    standard: f(x) = x for x >= 0.

  - name: shrink-int64-through-float64
    outcome: fail
    versions: ">=1.24"
    where: {op: Shrink, dtype: [int64, uint64], values: [specials, wide, extremes, neighbours]}
    does: Adding the float bias promotes the input to float64, so integers above 2^53 change.
    standard: The result is x - bias or x + bias, in the type of the input.
