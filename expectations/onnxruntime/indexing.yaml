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

  - name: scatternd-threads-lose-updates
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: ScatterND, scenario: [contended, contended_product]}
    varies: true  # only when two threads reach one element at the same moment
    wrong: >-
      reduction == 'add' and data <= got < expected or reduction == 'mul' and 1 <= got / data < expected / data
    does: It shares the updates among its threads, which read and write the same elements with no lock. Some are lost.
    standard: With a reduction, indices may repeat, and every update is applied.
