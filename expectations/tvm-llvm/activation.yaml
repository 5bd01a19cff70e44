format: 1
backend: tvm-llvm
faults:
  - name: float32-constants-in-other-types
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Binary operators must have the same datatype'
    where:
      - {op: [Elu, Selu, ThresholdedRelu], dtype: [float16, bfloat16, float64]}
      - {op: [pattern.around_Elu, pattern.around_Selu, pattern.around_ThresholdedRelu], scenario: in_float16}
    does: The importer builds its constants in float32 whatever the type of the input.

  - name: elu-selu-nan-becomes-zero
    outcome: fail
    versions: ">=0.27"
    where: {op: [Elu, Selu], dtype: float32, when: X == nan}
    wrong: X == nan and got == 0
    does: Both are built from relu, which turns NaN into 0.
    standard: Where X < 0 is false the function body selects X, or for Selu gamma * X, so NaN stays NaN.

  - name: thresholdedrelu-multiplies-by-mask
    outcome: fail
    versions: ">=0.27"
    where: {op: ThresholdedRelu, dtype: float32, when: 'among(X, [-inf, nan])'}
    wrong: among(X, [-inf, nan]) and got == nan
    does: It multiplies x by the mask x > alpha, so -inf and NaN give NaN.
    standard: y = x for x > alpha, and y = 0 otherwise.

  - name: prelu-zero-takes-the-slope
    outcome: fail
    versions: ">=0.27"
    where:
      op: PRelu
      dtype: [float16, float32, float64]
      when: X == 0 and not isfinite(slope) and sum(shape(slope) > 1) <= 1
    wrong: X == 0 and not isfinite(slope) and got == nan
    does: >-
      Where the slope has at most one axis longer than 1, a zero is multiplied by it, and becomes NaN if the slope is
      infinite or NaN.
    standard: f(x) = x for x >= 0.

  - name: prelu-rank-0
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'relax.nn.prelu'
    where: {op: PRelu, rank: 0}
    does: The importer asks for a channel axis, which a scalar lacks.

  - name: hardmax-needs-a-known-length
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Mismatched type on argument #3 when calling: `relax.op.one_hot'
    where:
      - {op: Hardmax, symbolic: true}
      - {op: Hardmax, empty: true}
    does: The importer gives one_hot a symbolic depth, where that needs a number.

  - name: hardmax-bfloat16
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'StructuralEqual'
    where: {op: Hardmax, dtype: bfloat16}
    does: The constants of one_hot are not legalised for bfloat16.

  - name: prelu-needs-a-known-length
    outcome: error
    stage: compile
    tier: full
    versions: ">=0.27"
    message: 'Expect value to be constant int'
    where: [{op: PRelu, symbolic: true}, {op: PRelu, empty: true}]
    does: The kernel takes the length of the slope's axis for a number. The importer reads a length of 0 as symbolic.

  - name: hardmax-of-an-empty-constant
    outcome: error
    stage: load
    tier: full
    versions: ">=0.27"
    message: 'depth must be positive, but got 0'
    where: {op: Hardmax, empty: true, constant: all}
    does: The importer gives one_hot the length of the axis as its depth, which may not be 0.
