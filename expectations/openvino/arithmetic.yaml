format: 1
backend: openvino
faults:
  - name: div-multiplies-by-the-reciprocal
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: Div, dtype: [float32, bfloat16], values: subnormals}
      - {op: Div, dtype: float32, constant: B, values: specials}
    does: >-
      The divisor's reciprocal overflows or vanishes. So 1e-39 / 1e-40 is inf, and with a constant divisor 3e38 / 3e38
      is 0 and inf / 3e38 is NaN.
    standard: The quotients are 10, 1 and inf.

  - name: fmod-is-inexact
    outcome: fail
    versions: ">=2026.5"
    where: {op: Mod, dtype: [float32, float16, bfloat16], attributes: {fmod: 1}}
    does: >-
      It answers as x - trunc(x / y) * y would with each step rounded. So fmod(1e10, 3) is 0, fmod(5, inf) is NaN, and
      fmod(-1, 1) is 0.0.
    standard: The result is exactly x - n * y and has the sign of x. For an infinite y it is x.

  - name: neg-of-zero-is-positive-with-symbolic-dimensions
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: Neg, dtype: float32, symbolic: true, values: specials}
      - {op: [pattern.gathers_to_split, pattern.slice_slice], symbolic: true, values: specials}
    does: With symbolic dimensions Neg(0.0) is 0.0. With fixed ones it is right.
    standard: Neg flips the sign of each element, which gives -0.0.

  - name: sub-of-the-lowest-int8-is-one-short
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: Sub, dtype: int8, values: [specials, wide, extremes]}
      - {op: pattern.self_cancelling, dtype: int8, values: specials}
    does: Subtracting -128 adds 127, so -128 - -128 is -1, and -1 - -128 is 126.
    standard: The differences are 0 and 127, which int8 holds.

  - name: bitshift-is-arithmetic
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: BitShift, version: 28, dtype: [int8, uint8], attributes: {direction: LEFT}}
      - {op: BitShift, values: edges}
      - {op: BitShift, dtype: [int8, int32, uint32], values: [specials, wide], attributes: {direction: RIGHT}}
    does: >-
      A shift rounds and saturates like a product or a quotient. So in uint8 3 << 7 is 255, in int32 587046645 >> 6 is
      9172604, and in uint16 2049 >> 31 is 65535.
    standard: The bits move, and from opset 28 those that leave the type are discarded. That gives 128, 9172603 and 0.

  - name: bitshift-of-scalars-has-rank-one
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    where: {op: BitShift, rank: 0}
    does: The shift of two scalars has the shape [1].
    standard: Two scalars broadcast to a scalar.

  - name: exp-of-nan-is-infinite
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: Exp, values: [specials, nan]}
      - {op: ReduceLogSumExp, values: sparse_nan}
      - {op: pattern.log_one_plus, values: specials}
      - {op: pattern.log_of_exp, values: [ordinary, simple]}
    does: Exp(NaN) is inf.
    standard: The exponential of NaN is NaN.

  - name: exp-overflows-early
    outcome: fail
    versions: ">=2026.5"
    where: {op: Exp, dtype: float32, values: [wide, edges]}
    does: Exp(88.5) is inf.
    standard: It is 2.7e38, which float32 holds.

  - name: greater-is-true-on-nan
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: [Greater, GreaterOrEqual, pattern.not_greater, pattern.not_greater_or_equal, pattern.not_every_comparison],
         values: [specials, nan], dtype: [float32, float16, bfloat16]}
    does: Greater and GreaterOrEqual are true when either operand is NaN. Less and LessOrEqual are right.
    standard: Under IEEE 754 every ordering of NaN is false.
