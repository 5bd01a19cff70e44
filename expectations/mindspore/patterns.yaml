format: 1
backend: mindspore
faults:
  - name: not-of-ordering-becomes-its-opposite
    outcome: fail
    blame: optimizer
    versions: ">=2.10"
    where:
      op: [pattern.not_less, pattern.not_less_or_equal, pattern.not_every_comparison]
      dtype: [float16, float32, float64]
      values: [specials, nan]
      unless:
        - {symbolic: true}
        - {constant: all}
        - {op: [pattern.not_less, pattern.not_less_or_equal], edit: [expose, reuse, noop]}
      when: isnan(a) or isnan(b)
    wrong: (isnan(a) or isnan(b)) and among(output, ['y', 'not_less', 'not_at_most']) and not got
    does: AKG turns Not(Less(a, b)) into a >= b, and Not(LessEqual(a, b)) into a > b. Those are false of NaN.
    standard: An ordering of NaN is false, so its negation is true.

  - name: akg-not-equal-is-false-of-nan
    outcome: fail
    blame: optimizer
    versions: ">=2.10"
    where:
      - op: pattern.not_equal
        dtype: [float16, float32, float64]
        values: [specials, nan]
        unless: [{symbolic: true}, {constant: all}, {edit: [expose, reuse, noop]}]
        when: isnan(a) or isnan(b)
      - op: pattern.not_every_comparison
        dtype: [float16, float32, float64]
        values: [specials, nan]
        unless: [{symbolic: true}, {constant: all}]
        when: isnan(a) or isnan(b)
      - {op: pattern.not_not_equal, id: "*=unequal", values: [specials, nan]}
      - {op: pattern.cast_chain, scenario: "", dtype: bool, values: specials, unless: {types: {U: int32}}}
    wrong: (isnan(first) or isnan(b)) and among(output, ['y', 'unequal', 'unequal_again', 'not_unequal'])
    does: In AKG's code NaN is not unequal to anything. So Not(Equal(NaN, b)) is false, and so is NaN cast to bool.
    standard: NaN equals nothing, and Cast maps every float but the zeros to true.

  - name: folded-equal-parts-infinities
    outcome: fail
    blame: kernel
    versions: ">=2.10"
    where:
      op: [pattern.not_equal, pattern.not_not_equal, pattern.not_every_comparison]
      dtype: float32
      constant: all
      values: specials
    wrong: isinf(a) and a == b
    does: Equal(inf, inf) is false when both are constants.
    standard: An infinity equals itself.

  - name: akg-neg-keeps-positive-zero
    outcome: fail
    blame: optimizer
    versions: ">=2.10"
    where: {id: "pattern.*/expose=negated/*", holds: Neg, dtype: float32, values: specials}
    wrong: output == 'negated' and expected == 0 and got == 0
    does: AKG's Neg of 0.0 is 0.0.
    standard: Neg flips the sign, so it is -0.0.

  - name: akg-drops-the-cast-back-to-float16
    outcome: fail
    blame: optimizer
    versions: ">=2.10"
    message: "wrong dtype: expected float16, got float32"
    where: {op: [pattern.add_zero, pattern.times_one], dtype: float16}
    wrong: near(got, expected)
    does: AKG computes Abs(x - 0) and Abs(x / 1) of float16 in float32, and returns them so.
    standard: Each of these operators returns the type of its input.

  - name: akg-float64-to-float16-is-garbage
    outcome: fail
    blame: optimizer
    versions: ">=2.10"
    where: {id: ["pattern.cast_chain-*/float64,float32,float16/*", "pattern.cast_chain-*/float64,float16,float64/*"]}
    wrong: 0 <= got < 2 ** -14
    does: >-
      AKG's cast from float64 to float16 gives zero or a subnormal number, whatever the input. It also makes one of two
      casts through float32.
    standard: Cast gives the nearest float16.

  - name: akg-merges-int64-constants-inexactly
    outcome: fail
    blame: optimizer
    versions: ">=2.10"
    where: {op: pattern.add_constant_chain, scenario: past_float64}
    wrong: got == x
    does: With AKG, (x + (2^53 + 1)) - 2^53 is x.
    standard: Integer arithmetic is exact, so it is x + 1.

  - name: akg-select-cannot-broadcast
    outcome: error
    stage: compile
    blame: optimizer
    versions: ">=2.10"
    message: Response is empty
    where: {holds: Where, broadcast: true}
    does: AKG fails to compile a Select whose operands differ in shape, which the native kernel accepts.

  - name: truncate-div-rounds-64-bit-integers
    outcome: fail
    blame: kernel
    versions: ">=2.10"
    where:
      - {op: [pattern.div_constant_chain, pattern.times_one], dtype: int64, values: specials}
      - {op: pattern.div_constant_chain, dtype: uint64, values: specials}
    wrong: >-
      abs(x) > 2 ** 53 and (abs(got - expected) <= abs(expected) * 2 ** -51 or expected == highest and got == lowest)
    does: TruncateDiv keeps only 53 bits of a quotient.
    standard: Integer division truncates the exact quotient.

  - name: tanh-float32-is-coarse
    outcome: fail
    blame: kernel
    versions: ">=2.10"
    message: wrong value
    where: {id: "pattern.*", holds: Tanh, dtype: float32, unless: {rank: 0}}
    wrong: abs(got - expected) < 2e-4
    does: Tanh of float32 is out by up to about 1e-5, and by more with AKG, whose tanh(1) is 0.7616207.
    standard: tanh(1) is 0.7615942, and the default profile allows 1.8e-6 there.

  - name: akg-log-ignores-special-values
    outcome: fail
    versions: ">=2.10"
    message: wrong value .* in y
    where: {op: pattern.log_one_plus, dtype: float32, values: specials, unless: {symbolic: true}, when: x == inf}
    wrong: output == 'y' and not isfinite(expected) and 87 < abs(got) < 89
    does: >-
      AKG's float32 Log of inf is 88.72, and of NaN -87.34. Most of these cases also fail without AKG, on their Exp, and
      are then blamed on a kernel.
    standard: The logarithm of inf is inf, and that of NaN is NaN.

  - name: exp-float32-is-coarse
    outcome: fail
    versions: ">=2.10"
    message: wrong value
    where: {op: [pattern.log_of_exp, pattern.log_one_plus], dtype: float32, unless: {rank: 0}}
    wrong: near(got, expected, 1e-3) or isinf(expected) and x > 88 and got / sign(expected) > 1e38
    does: >-
      AKG's float32 Exp is out by over 1e-4 of its value: exp(-2.002994) is 0.1349131. The native kernel is just outside
      the bound for a few inputs, so the blame depends on the values.
    standard: exp(-2.002994) is 0.1349307, and the default profile allows 3.7e-7 there.

  - name: akg-exp-of-log-of-zero-is-nan
    outcome: fail
    blame: optimizer
    versions: ">=2.10"
    where: {op: pattern.log_of_exp, dtype: float32, when: output == 'z' and x == 0}
    wrong: output == 'z' and x == 0 and isnan(got)
    does: With AKG, Exp(Log(0)) is NaN in float32.
    standard: The logarithm of 0 is -inf, and the exponential of that is 0.
  - name: akg-cancels-a-difference-of-itself
    outcome: fail
    blame: optimizer
    versions: ">=2.10"
    where:
      {op: pattern.self_cancelling, dtype: [float16, float32, float64], values: specials, runtime: x, symbolic: false}
    wrong: not isfinite(x) and got == 0
    does: AKG turns x - x into 0.
    standard: It is NaN for an infinite x, and for NaN.

  - name: akg-drops-a-product-by-zero
    outcome: fail
    blame: optimizer
    versions: ">=2.10"
    where:
      op: pattern.times_zero
      dtype: [float16, float32, float64]
      values: specials
      constant: zero
      symbolic: false
      when: not isfinite(x)
    wrong: not isfinite(x) and (got == 0 or got == b)
    does: AKG turns x * 0 into 0.
    standard: It is NaN for an infinite x, and for NaN.

  - name: akg-rejects-a-constant-zero-divisor
    outcome: error
    stage: compile
    versions: ">=2.10"
    message: Response is empty
    where:
      - {op: pattern.twin_constants, scenario: "", dtype: [float16, float32, float64]}
      - {id: pattern.twin_constants-*/others/c=0/d=-0}
    does: >-
      AKG fails a check, "Divide by zero", on a float divided by a constant zero. Where the divisor is -0.0 the native
      kernel is wrong too, and the blame falls on it.

  - name: real-div-ignores-the-sign-of-zero
    outcome: fail
    blame: kernel
    versions: ">=2.10"
    where: {op: pattern.twin_constants, dtype: float32, symbolic: true}
    wrong: isinf(expected) and got == -expected
    does: The native RealDiv divides by -0.0 as by 0.0.
    standard: A positive number over -0.0 is -inf.

  - name: akg-cannot-compile-bfloat16
    outcome: error
    stage: compile
    blame: optimizer
    versions: ">=2.10"
    message: 'Response is empty|the value type: bfloat16 is not in supported'
    where: {op: [pattern.cast_chain, pattern.multiply_add, pattern.times_zero], dtype: bfloat16}
    does: It hands bfloat16 kernels to AKG, which cannot compile them. The native kernels take that type.
