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

  - name: branch-keeps-unwanted-outputs
    outcome: fail
    versions: ">=0.27"
    message: 'wrong number of outputs'
    where:
      op: [BatchNormalization, Dropout, LayerNormalization, com.microsoft.SkipLayerNormalization]
      spelling: subgraph
    wrong: near(got, expected)
    does: >-
      Inside a branch, a node that names one output gets the tuple of all that its operator can give. So the If returns
      the mask or the statistics too.
    standard: An optional output that a node does not name is not produced, and an If has the outputs of its branches.

  - name: branch-declares-every-box-selected
    outcome: error
    stage: run
    versions: ">=0.27"
    message: 'match_cast error, +shape\[0\] mismatch'
    where: {op: NonMaxSuppression, spelling: subgraph}
    does: >-
      NonMaxSuppression is declared to give a row for every box, and is cut to the selected ones only as it is lowered.
      An If around it keeps the declared shape, which the result then fails to match.
