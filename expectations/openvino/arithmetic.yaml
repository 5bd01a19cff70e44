format: 1
backend: openvino
faults:
  - name: fmod-is-inexact
    outcome: fail
    versions: ">=2026.5"
    where:
      - op: Mod
        dtype: [float32, float64]
        attributes: {fmod: 1}
        when: >-
          expected == 0 and signbit(expected) or isinf(B) and isfinite(A) or float32(A - float32(trunc(float32(A / B)) * B))
          != expected and isfinite(expected)
        unless:
          - {version: 10, attributes: {B: [1, 2, -1]}}
          - {version: 28, dtype: float32, values: [ordinary, wide, neighbours, ties]}
      - op: Mod
        dtype: [float16, bfloat16]
        attributes: {fmod: 1}
        when: expected == 0 and signbit(expected) or isinf(B) and isfinite(A) or isfinite(A) and abs(A / B) > 2 ** 13
        unless:
          - {version: 10, values: [simple, nan, subnormals, extremes, ties]}
          - {version: 28, values: [ordinary, neighbours, ties]}
          - {version: 28, dtype: bfloat16, values: wide}
    wrong: >-
      got == nan and not abs(A / B) < 1e30 or isinf(B) or abs(got - expected) <= abs(A) / 64 + abs(B) * (abs(A / B) >
      0.99) or isinf(got)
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
    wrong: expected == 0 and got == 0
    does: With symbolic dimensions Neg(0.0) is 0.0. With fixed ones it is right.
    standard: Neg flips the sign of each element, which gives -0.0.

  - name: sub-of-the-lowest-int8-is-one-short
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: Sub, dtype: int8, when: B == -128}
      - {op: pattern.self_cancelling, dtype: int8, when: x == -128}
    wrong: abs(got - expected) == 1 and (B == -128 or x == -128)
    does: Subtracting -128 adds 127, so -128 - -128 is -1, and -1 - -128 is 126.
    standard: The differences are 0 and 127, which int8 holds.

  - name: left-shift-is-a-product
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: BitShift, attributes: {direction: LEFT}, dtype: [int8, uint8], version: 28,
         when: not lowest <= X * 2 ** Y <= highest}
      - {op: BitShift, attributes: {direction: LEFT}, values: edges, dtype: [int32, int64, uint64]}
      - {op: BitShift, attributes: {direction: LEFT}, values: edges, version: 28, unless: {dtype: [int16, uint16]}}
    wrong: >-
      highest < 256 and got == maximum(minimum(X * where(Y > 30, lowest, minimum(floor(2 ** Y), highest)), highest),
      lowest) or highest > 256 and int32(got) == where(Y > 30 or abs(int32(X) * 2 ** Y) >= 2 ** 31 - 64, -2 ** 31,
      float32(int32(X)) * floor(2 ** Y))
    does: >-
      It multiplies by a power of two, and saturates both that and the product. So in uint8 3 << 7 is 255, and in int32
      7 << 65 is the lowest number.
    standard: The bits move, and from opset 28 those that leave the type are discarded. That gives 128 and 0.

  - name: right-shift-is-a-quotient
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: BitShift, attributes: {direction: RIGHT}, values: edges, version: 28}
      - op: BitShift
        dtype: [int8, int32, uint32, int64, uint64]
        values: [specials, wide, edges]
        attributes: {direction: RIGHT}
        unless: {dtype: int8, values: wide}
    wrong: >-
      0 <= Y <= 30 and int32(got) == int32(floor(float32(int32(X)) / minimum(2 ** Y, highest))) or Y > 30 and (got -
      floor(float32(int32(X)) / where(highest < 256, lowest, -2 ** 31))) % (highest - lowest + 1) == 0 or Y < 0 and
      int32(got) == where(highest == 2 ** 15 - 1, 0, maximum(lowest, -2 ** 31))
    does: >-
      It divides by a power of two in float32, and a power past 2^30 is negative. So in int32 587046645 >> 6 is 9172604,
      and in uint16 2049 >> 31 is 65535.
    standard: The bits move, which gives 9172603 and 0.

  - name: bitshift-of-scalars-has-rank-one
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    where: {op: BitShift, when: rank(expected) == 0}
    wrong: abs(got - expected) <= 1 or got == highest
    does: The shift of two scalars has the shape [1].
    standard: Two scalars broadcast to a scalar.

  - name: exp-of-nan-is-infinite
    outcome: fail
    versions: ">=2026.5"
    where:
      - op: [Exp, ReduceLogSumExp, pattern.log_one_plus]
        when: first == nan
        unless: [{constant: all}, {scenario: noop}]
      - {op: pattern.log_of_exp, when: first < 0, unless: {constant: all}}
    wrong: expected == nan and abs(got) > 3e38
    does: Exp(NaN) is inf.
    standard: The exponential of NaN is NaN.

  - name: greater-is-true-on-nan
    outcome: fail
    versions: ">=2026.5"
    where:
      op: [Greater, GreaterOrEqual, pattern.not_greater, pattern.not_greater_or_equal, pattern.not_every_comparison]
      empty: false
      when: first == nan or second == nan
      unless: {constant: all}
    wrong: (first == nan or second == nan) and not among(output, ['not_less', 'not_at_most', 'unequal', 'not_unequal'])
    does: Greater and GreaterOrEqual are true when either operand is NaN. Less and LessOrEqual are right.
    standard: Under IEEE 754 every ordering of NaN is false.
