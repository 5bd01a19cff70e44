format: 1
backend: onnxruntime
faults:
  - name: reduce-int64-through-float64
    outcome: fail
    versions: ">=1.32"
    where:
      - {op: [ReduceSum, ReduceL1], dtype: int64, values: sparse_large}
      - {op: [ReduceProd, ReduceSumSquare], dtype: int64, scenario: large_integers}
    wrong: near(got, expected, 1e-15)
    does: int64 elements are added or multiplied in float64, so a result above 2^53 is rounded.
    standard: The result is the sum or the product of the elements, and int64 holds it exactly.

  - name: reducelogsumexp-loses-nan-beside-minus-infinity
    outcome: fail
    versions: ">=1.32"
    where: {op: ReduceLogSumExp, scenario: nan_among_masked}
    wrong: expected == nan and got == -inf
    does: Over all axes, a set that holds only -inf and NaN gives -inf.
    standard: The exponential of NaN is NaN, and so are the sum and its logarithm.
