format: 1
backend: litert
faults:
  - name: comparison-aborts-on-8-bit-integers
    outcome: crash
    versions: ">=2.4"
    stage: run
    message: SIGABRT
    where: {holds: [Equal, Less, Greater, LessOrEqual, GreaterOrEqual], dtype: [int8, uint8]}
    does: >-
      It takes the operands for quantised numbers, and aborts because they have no scale. It does not decline them, as
      its ABS does. With a scale it runs.
    standard: These operators take plain int8 and uint8.

  - name: add-and-sub-abort-on-small-integers
    outcome: crash
    versions: ">=2.4"
    stage: compile
    message: SIGABRT
    where:
      - {holds: [Add, Sub], dtype: [int8, uint8]}
      - {holds: Sub, dtype: int16}
    does: It takes the operands for quantised numbers, and aborts in preparing the kernel because they have no scale.
    standard: From opset 14, Add and Sub take plain 8- and 16-bit integers.

  - name: small-integers-are-taken-as-quantised
    outcome: fail
    versions: ">=2.4"
    where:
      - {op: [Mul, pattern.reciprocal_times], dtype: [int8, uint8]}
      - {op: Relu, dtype: [int8, int16]}
    wrong: got == 0
    does: >-
      It runs its quantised kernel although the tensors have no scale, and reports nothing. So in int8 -3 * 7 and
      Relu(2) are 0. With a scale of 1, int8 comes out right.
    standard: From opset 14 these operators take plain integers, and the answers are -21 and 2.

  - name: small-integers-are-divided-as-quantised
    outcome: fail
    versions: ">=2.4"
    where:
      holds: Div
      dtype: [int8, uint8, int16]
      unless: {op: pattern.reciprocal_times, dtype: [int8, uint8]}
    # The first part is Div's. Each of the others is what that makes of one pattern, with its constants.
    wrong: >-
      got == (abs(B) >= 2 ** maximum(ceil(log(abs(2 * A * sign(B) + 1)) / log(2)), 1)) or
      output == 'z' and got == (abs(c) >= 2 ** maximum(ceil(log(abs(2 * a * sign(c) + 1)) / log(2)), 1)) +
      (abs(c) >= 2 ** maximum(ceil(log(abs(2 * b * sign(c) + 1)) / log(2)), 1)) or
      divisor == 3 and got == -(-1 <= x <= 0) or
      c == 4 and d == 3 and got == (not -2 <= x <= 1) or
      c == 3 and d == 2 and got == (x == 0 or highest < 256) or
      one == 1 and got == b * (not -2 < a < 4) or
      one == 1 and output == 'z' and size(x) and got == 0
    does: >-
      It runs its quantised kernel although the tensors have no scale. The quotient is 1 if the divisor has at least two
      bits more than the dividend, and otherwise 0. So 8 / -1 is 0, and 1 / 8 is 1.
    standard: From opset 14 Div takes plain integers, and the answers are -8 and 0.

  - name: mod-of-minimum-by-minus-one
    outcome: crash
    versions: ">=2.4"
    message: SIGFPE
    where: {op: Mod, dtype: [int32, int64], values: [specials, extremes]}
    does: The remainder of the lowest integer by -1 kills the process with SIGFPE.
    standard: The remainder is 0.

  - name: whole-powers-stop-at-the-largest-float
    outcome: fail
    versions: ">=2.4"
    where:
      op: [Pow, pattern.pow_constant]
      dtype: float32
      when: isinf(expected) and rank(first) and (all(second == 2) or all(second == 3))
      unless: {edit: swap}
    wrong: isinf(expected) and got == sign(expected) * highest
    does: With an exponent of 2 or 3 throughout, a power that should be infinite is 3.4e38, even Pow(inf, 2).
    standard: Pow is x^y, and the square of inf is inf.
