format: 1
backend: tvm-llvm
faults:
  - name: unique-inverse-keeps-the-input-shape
    outcome: error
    stage: run
    versions: ">=0.27"
    message: 'inverse_numbers.*match_cast shape size mismatch'
    where: {op: Unique, present: inverse_indices, attributes: {axis: null}, unless: {rank: [0, 1]}}
    does: Without an axis, numpy 2 gives inverse_indices the input's shape, and TVM's own check for rank 1 fails.

  - name: unique-inverse-of-a-scalar
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: Unique, present: inverse_indices, rank: 0}
    wrong: got == expected
    does: For a scalar input, inverse_indices is a scalar too.
    standard: inverse_indices is a 1-D tensor, over the flattened input.
