format: 1
backend: onnxruntime
faults:
  - name: loop-heeds-the-ignored-condition
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape'
    where: {op: Loop, scenario: ignored_condition}
    wrong: size(got) <= size(expected) and (among(got, expected) or size(got) == size(expected))
    does: With no cond input, the loop still stops when the body returns false.
    standard: In the mode (trip_count, "") the loop runs trip_count times, and the body's condition is ignored.

  - name: loop-repeated-strings-emptied
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: Loop, dtype: string, scenario: ["", rotation, shapes, trip_counts]}
    wrong: got == '' and among(expected, got)
    does: Where a body gives the same tensor of strings for a scan output again, only its first copy holds any text.
    standard: A scan output concatenates the value that the body's output has at the end of each iteration.

  - name: scan-state-returned-directly-not-written
    outcome: fail
    versions: ">=1.32"
    where: {op: Scan, scenario: swapping}
    wrong: got == poison
    does: Where a body returns one of its inputs as a state, with no node between, that state is uninitialised memory.
    standard: The states that the body returns are those of the next iteration, and at last the operator's outputs.

  - name: scan-over-an-empty-axis
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'dim0_offset < dim0_size was false'
    where: [{op: Scan, scenario: no_iteration}, {op: Scan, scenario: fold, empty: true}]
    does: It slices the scan input before it looks at its length, and an internal check fails.

  - name: if-untaken-division-checked-at-start
    outcome: error
    stage: compile
    tier: full
    versions: ">=1.32"
    message: 'Integer division by zero'
    where: {op: If, scenario: guarded_division, constant: all}
    does: Div's kernel rejects a constant divisor of zero when it is made, even in the branch that is never taken.

  - name: shape-folding-removes-what-a-branch-reads
    outcome: error
    stage: compile
    versions: ">=1.32"
    blame: optimizer
    message: "Node input '\\w+' is not a graph input"
    where: {op: pattern.shape_beside_if, scenario: ""}
    does: With a Shape that it folds, it removes the node before it, although the chosen branch of an If reads that too.
    found_as: [[Shape, If, {}]]
