format: 1
backend: tvm-llvm
faults:
  - name: mod-minimum-by-minus-one
    outcome: crash
    versions: ">=0.27"
    message: 'SIGFPE'
    where:
      - {op: Mod, dtype: [int8, int16, int32, int64], values: [specials, extremes],
         unless: [{constant: all}, {attributes: {B: [0, 1, 2, -1]}}]}
      - {op: pattern.constant_folding, scenario: integers, values: specials, edit: swap}
    does: The type's minimum modulo -1 reaches the processor's division, which overflows and kills the process.
    standard: The remainder of any integer by -1 is 0.

  - name: mod-float-by-bare-formula
    outcome: fail
    versions: ">=0.27"
    where:
      - op: Mod
        version: 28
        dtype: [float16, bfloat16, float32, float64]
        attributes: {fmod: [null, 0]}
        when: isfinite(A) and isinf(B) or A == 0 and B < 0
        unless: {constant: all}
    wrong: >-
      isinf(B) and got == nan or got == 0 and (expected == 0 or A == 0) or got == A and abs(A) < abs(B) or isinf(got)
      and abs(A) >= highest / 2
    does: >-
      It computes A - floor(A / B) * B as written. An infinite B gives NaN, a zero keeps no sign, and where the
      quotient underflows the result has A's sign.
    standard: >-
      The result has B's sign, also where A is zero. For an infinite B it is A if their signs agree, and otherwise B.

  - name: mod-bfloat16-store
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'dtype mismatch on BufferStore'
    where: {op: Mod, dtype: bfloat16, attributes: {fmod: 1}}
    does: The remainder is not legalised for bfloat16.

  - name: constant-zero-folded
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: Mul, attributes: {A: 0}, runtime: B, when: expected == nan}
      - {op: Mul, attributes: {B: 0}, runtime: A, when: expected == nan}
      - {op: Div, attributes: {A: 0}, runtime: B, when: expected == nan}
      - {op: pattern.times_zero, constant: zero, runtime: x, when: not isfinite(x) and zero == 0}
      - {op: LeakyRelu, version: 16, attributes: {alpha: 0}, values: [specials, nan]}
      - {op: HardSigmoid, attributes: {alpha: 0}, runtime: X, when: not isfinite(X) and 0 < beta < 1}
    wrong: expected == nan and (got == 0 or got == b or got == beta) or X == -inf and got == 0
    does: The simplifier folds 0 * x and 0 / x to 0 for floats.
    standard: >-
      In IEEE 754 arithmetic 0 * inf, 0 * NaN, 0 / 0 and 0 / NaN are NaN. LeakyRelu's function body selects X where
      X < 0 is false, so NaN stays NaN.

  - name: float-divisor-of-constant-zero
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Divide by zero'
    where:
      - {op: [Div, Mod], dtype: [float16, bfloat16, float32, float64], attributes: {B: 0}, unless: {attributes: {fmod: 1}}}
      - {op: [Div, Mod], dtype: float32, id: "*/B:scalar", constant: B, values: specials}
      - {op: pattern.twin_constants, attributes: {c: 0}}
      - {op: pattern.twin_constants, attributes: {d: 0}}
      - {op: QuantizeLinear, types: {T1: float16}, attributes: {y_scale: 1.0e-12}}
    does: The simplifier treats a float divisor of zero as an error, though the result is an infinity or NaN.

  - name: max-min-start-from-finite-extreme
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: Max, dtype: [float16, float32, float64], when: expected == -inf, unless: {constant: all}}
      - {op: Min, dtype: [float16, float32, float64], when: expected == inf, unless: {constant: all}}
      - {op: Hardmax, dtype: [float16, float32, float64], when: input == -inf and expected == 1}
    wrong: isinf(expected) and got == sign(expected) * highest or input == -inf and got == 0
    does: >-
      A reduction starts from the type's finite extreme. So the Max of -inf and -inf is the lowest finite number, Min
      mirrors that, and Hardmax finds no maximum in a row of -inf.
    standard: Max and Min return the largest or smallest input, and Hardmax marks the first maximum of every row.

  - name: clip-6-float16-returns-float32
    outcome: fail
    versions: ">=0.27"
    message: 'wrong dtype'
    where: {op: Clip, version: 6, dtype: float16}
    wrong: near(got, expected) or isinf(expected) and abs(got) > 3e38 or input == nan
    does: The limits are float32 constants, and the result is promoted to their type.
    standard: The output has the type of the input.

  - name: negative-constant-in-unsigned-type
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'cannot make uint from negative value'
    where: {op: [Sign, Shrink], dtype: [uint8, uint16, uint32, uint64]}
    does: The kernel needs the constant -1, which an unsigned type cannot hold.

  - name: variadic-broadcast-of-one-to-zero
    outcome: error
    stage: load
    tier: full
    versions: ">=0.27"
    message: 'could not be broadcast together with remapped shapes|broadcast_to expects the input tensor shape'
    where: {op: [Max, Mean, Min, Sum], empty: true, broadcast: true}
    does: The importer takes the larger of two lengths for their broadcast, so 0 and 1 give 1.

  - name: variadic-empty-input-called-dynamic
    outcome: error
    stage: load
    tier: full
    versions: ">=0.27"
    message: 'Cannot broadcast symbolic dimension \w+ with non-1 constant 0'
    where: {op: [Max, Mean, Min, Sum], empty: true}
    does: The importer reads a declared length of 0 as symbolic, and then cannot match it with a constant's.

  - name: clip-bfloat16-tests-its-limits-for-nan
    outcome: error
    versions: ">=0.27"
    stage: compile
    message: 'Data type \S*bfloat16 not supported for isnan op'
    where: {holds: Clip, dtype: bfloat16}
    does: The importer tests the limits with an isnan of its own, which has no kernel for bfloat16.
    standard: From opset 13, Clip takes bfloat16.
