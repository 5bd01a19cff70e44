format: 1
backend: tvm-llvm
faults:
  - name: empty-reduction-is-uninitialised
    outcome: fail
    versions: ">=0.27"
    where: {op: ReduceSum, empty: true}
    varies: true
    does: Over an empty axis the loop that would set the result never runs, so the output is uninitialised memory.
    standard: Reduction over an empty set of values yields 0.
