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
      - op: [Softmax, LogSoftmax, Hardmax]
        version: [1, 11]
        attributes: {axis: null}
        when: size(input) > length(input, 0) * length(input, -1) and rank(input) > 1
      - op: [Softmax, LogSoftmax, Hardmax]
        version: [1, 11]
        present: axis
        empty: false
        when: axis % rank(input) < rank(input) - 1
      - {op: pattern.log_of_softmax, opset: 12}
      - {op: pattern.transpose_softmax, opset: 12, unless: {attributes: {axis: -1}}}
    wrong: >-
      near(sum(got, axis), 1, 0.03) or near(sum(got, -1), 1, 0.03) or near(sum(exp(got), axis), 1, 0.03) or
      near(sum(exp(got), -1), 1, 0.03) or not isfinite(expected) and got <= 1 or not isfinite(got) or size(x) and
      min(got) < max(got) <= 2
    does: It gives the meaning of opset 13, along one axis that defaults to the last, to the earlier versions too.
    standard: >-
      Before opset 13 the input is coerced to 2-D at `axis`, which defaults to 1, and each whole row is taken.

  - name: prelu-zero-takes-the-slope
    outcome: fail
    versions: ">=1.24"
    where: {op: PRelu, when: X == 0 and not isfinite(slope)}
    wrong: X == 0 and not isfinite(slope) and got == nan
    does: It tests x > 0, so a zero is multiplied by the slope, and becomes NaN if that is infinite or NaN.
    standard: f(x) = x for x >= 0.

  - name: shrink-int64-through-float64
    outcome: fail
    versions: ">=1.24"
    where: {op: Shrink, dtype: [int64, uint64], values: [specials, wide, extremes, neighbours]}
    wrong: near(got, expected, 1e-15) or float64(expected) > highest and got == lowest
    does: Adding the float bias promotes the input to float64, so integers above 2^53 change.
    standard: The result is x - bias or x + bias, in the type of the input.
