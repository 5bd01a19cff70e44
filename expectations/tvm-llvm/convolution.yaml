format: 1
backend: tvm-llvm
faults:
  - name: convtranspose-ignores-output-shape
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: ConvTranspose, present: output_shape, attributes: {auto_pad: null}, when: matters(output_shape=None)}
    wrong: as_if(output_shape=None)
    does: The importer never reads output_shape, and pads as if it were absent.
    standard: Where output_shape is given, the pads are generated from it and any given ones are ignored.

  - name: convtranspose-symbolic-kernel
    outcome: error
    versions: ">=0.27"
    stage: load
    message: "int\\(\\) argument must be .* not '(Var|Add|Sub|Mul|FloorDiv)'"
    where: [{op: ConvTranspose, symbolic: true}, {op: pattern.inverse_stft, runtime: basis, symbolic: true}]
    does: Without kernel_shape, the importer converts W's symbolic dimensions to int.

  - name: same-padding-of-symbolic-lengths
    outcome: error
    stage: load
    tier: full
    versions: ">=0.27"
    message: "Cannot use and / or / not operator to Expr|int\\(\\) argument must be .* not '(Var|Add|Sub|Mul|FloorDiv)'"
    where: {op: [Conv, AveragePool, LpPool, MaxPool], symbolic: true, attributes: {auto_pad: [SAME_UPPER, SAME_LOWER]}}
    does: The importer works out the padding with numpy and int, which need the lengths to be numbers.
