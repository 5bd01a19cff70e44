format: 1
backend: onnxruntime
faults:
  - name: reducesum-int64-through-float64
    outcome: fail
    versions: ">=1.32"
    where: {op: ReduceSum, dtype: int64, values: sparse_large}
    does: int64 elements are summed in float64, so a sum above 2^53 is rounded.
    standard: The result is the sum of the elements, and int64 holds it exactly.
