format: 1
backend: onnxruntime
faults:
  - name: nonzero-of-a-scalar-has-a-row
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape'
    where: {op: NonZero, rank: 0}
    wrong: length(got, 0) == 1 and size(got) == length(expected, 1) and got == 0
    does: A scalar is taken as a vector of one element, so the result has the shape (1, N).
    standard: For a scalar input, the shape is (0, N) and not (1, N).

  - name: gather-copies-one-string-of-a-slice
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: Gather, dtype: string, scenario: ["", axes, constant_indices, shapes]}
    wrong: got == '' and item(got, 0) == item(expected, 0)
    does: Where an index selects several strings, only the first is copied, and the others are left empty.
    standard: Each index selects the whole slice of `data` at that position along the axis.
