format: 1
backend: tvm-llvm
faults:
  - name: scatterelements-smaller-indices-misplaced
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where:
      - {op: ScatterElements, id: "*/data:4x3x5/indices:3x2x1/*", when: shape(indices) < shape(data)}
      - {op: ScatterElements, id: "*/data:5x3x4/indices:1x2x3/*", when: shape(indices) < shape(data)}
    wrong: among(got, updates) or got == data
    does: >-
      It flattens the axes before `axis`, and those after it, by the shape of the indices and uses that position in
      the data. Where the indices are shorter on an inner one of those axes, updates land in the wrong elements.
    standard: Off the axis, an update's target has the update's own coordinates.

  - name: index-tuples-of-symbolic-length
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'CodeGenVM cannot emit this Relax operator directly'
    where:
      - {op: GatherND, id: "*/symbolic=all/*"}
      - {op: ScatterND, scenario: empty_tuples}
      - {op: ScatterND, id: "*/symbolic=all/*"}
    does: >-
      Where the last axis of the indices is symbolic, as the importer also takes one of size 0 to be, the addition
      that wraps negative indices is never lowered.

  - name: scatternd-needs-provably-equal-shapes
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'ScatterND op requires the updates tensor to have the shape with constraint'
    where: {op: [ScatterND, pattern.around_ScatterND, pattern.assign_column, pattern.index_grid], symbolic: true}
    does: It rejects updates whose dimensions are symbolic where those of the indices are fixed, though they match.

  - name: onehot-widens-its-values
    outcome: [fail, error]
    versions: ">=0.27"
    message: 'wrong dtype|(?s:(same|input) (d|data)?type.*(float64|int64))'
    where: [{op: OneHot, unless: {types: {T3: [int64, float64, bool]}}}, {op: pattern.around_OneHot}]
    wrong: got == expected
    found_as: [[{op: OneHot, unless: {types: {T3: [int64, float64, bool]}}}, {}, {}]]
    does: The two values pass through Python numbers, so the output is int64 or float64, which the next node may reject.
    standard: The output has the type of the input `values`.

  - name: onehot-negative-axis
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Index \d+ out of bounds'
    where: {op: OneHot, scenario: negative_axes}
    does: Of the negative axes, only -1 compiles.

  - name: onehot-depth-passed-as-it-is
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Mismatched type on argument #3 when calling: .relax.op.one_hot'
    where:
      - {op: OneHot, types: {T2: [float16, float32, float64]}}
      - {op: OneHot, attributes: {depth: [[5]]}}
    does: A depth that is a float, or has rank 1, is not turned into the integer that its operator needs.

  - name: onehot-depth-in-the-index-type
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'out of bounds for int8'
    where: {op: OneHot, scenario: depth_past_the_index_type}
    does: To wrap negative indices it makes the depth a constant of their type, which need not hold it.

  - name: nonzero-of-a-scalar-has-a-row
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: NonZero, rank: 0}
    wrong: length(got, 0) == 1 and size(got) == length(expected, 1) and got == 0
    does: A scalar is taken as a vector of one element, so the result has the shape (1, N).
    standard: For a scalar input, the shape is (0, N) and not (1, N).

  - name: gather-needs-an-index
    outcome: error
    stage: compile
    tier: full
    versions: ">=0.27"
    message: 'indices_dim_i >= 1'
    where: {op: [GatherElements, NonMaxSuppression], empty: true}
    does: An internal check wants one index or more along the axis, which an empty constant fails.

  - name: kernel-divides-by-an-empty-length
    outcome: error
    stage: compile
    tier: full
    versions: ">=0.27"
    message: 'Divide by zero'
    where: {op: [CumSum, NonMaxSuppression, Scatter, ScatterND], empty: true}
    does: The kernel splits a flat position by the lengths of the axes, which cannot be built where one is the constant 0.
