format: 1
backend: tvm-llvm
faults:
  - name: split-empty-part
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'split_indices must be sorted'
    where: [{op: Split, scenario: [empty_parts, empty_axis]}, {op: Split, empty: true, constant: all}]
    does: A length of 0 for any output but the last is an error, although lengths need only be >= 0.

  - name: trilu-k-past-int32
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'exceeds range of int32'
    where: {op: Trilu, scenario: far_diagonals, constant: k}
    does: A constant k is held as int32.
