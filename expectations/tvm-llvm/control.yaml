format: 1
backend: tvm-llvm
faults:
  - name: if-branch-with-an-empty-optional
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "'_EmptyOptional' object has no attribute 'ty'"
    where: {op: If, scenario: empty_optional}
    does: The importer takes its own marker for an empty optional to be an expression, in either branch.

  - name: if-result-of-unknown-rank-not-reshaped
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Reshape expects the input tensor to have known shape'
    where: {op: If, scenario: different_ranks}
    does: Branches of different ranks give a result with no shape, from which Reshape cannot infer a -1.

  - name: if-runs-part-of-the-other-branch
    outcome: crash
    versions: ">=0.27"
    processor: {has: sse2}  # x86 traps on a zero divisor
    message: 'SIGFPE'
    where: {op: If, scenario: guarded_division}
    does: >-
      The importer puts a branch's intermediate nodes in front of the If, so they run whatever the condition. A division
      that the condition guards then kills the process, on a processor that traps on a zero divisor.
    standard: then_branch is the graph to run if the condition is true, so with a false one nothing is divided.

  - name: if-folds-the-other-branch
    outcome: error
    stage: load
    tier: full
    versions: ">=0.27"
    message: 'index \d+ is out of bounds for axis|encountered divisor value 0'
    where: {op: If, scenario: [guarded_division, guarded_index], constant: all}
    does: The importer computes the constant nodes of both branches, and so meets what the condition guards against.
