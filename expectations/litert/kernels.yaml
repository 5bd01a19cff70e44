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
      - {op: Mul, dtype: [int8, uint8]}
      - {op: pattern.mul_constant_chain, dtype: [int8, uint8]}
      - {holds: Div, dtype: [int8, uint8, int16]}
      - {op: Relu, dtype: [int8, int16]}
    wrong: abs(got) <= 1 or expected == 0 and got == b or abs(got) == 2 and size(c)
    does: >-
      It runs its quantised kernel although the tensors have no scale, and reports nothing. So in int8 -3 * 7, 8 / -1 and
      Relu(2) are all 0. With a scale of 1, int8 comes out right.
    standard: From opset 14 these operators take plain integers, and the answers are -21, -8 and 2.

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
