format: 1
backend: tvm-llvm
faults:
  - name: shift-amount-out-of-range
    outcome: fail
    versions: ">=0.27"
    where: [{op: BitShift, version: 28, values: edges}, {op: BitShift, version: 28, attributes: {Y: -1}}]
    wrong: Y < 0 or 2 ** Y > highest - lowest
    does: The amount goes to the processor's shift unchecked, and is taken modulo the register's width.
    standard: >-
      A shift by a negative amount, or by the width or more, gives -1 for a right shift of a negative X and otherwise
      0.

  - name: shift-by-negative-constant
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Shift amount must be non-negative'
    where: {op: BitShift, version: 28, attributes: {Y: -1}}
    does: The simplifier rejects a constant amount that opset 28 defines.
