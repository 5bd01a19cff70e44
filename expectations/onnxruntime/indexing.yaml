format: 1
backend: onnxruntime
faults:
  - name: nonzero-of-a-scalar-has-a-row
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape'
    where: {op: NonZero, rank: 0}
    does: A scalar is taken as a vector of one element, so the result has the shape (1, N).
    standard: For a scalar input, the shape is (0, N) and not (1, N).
