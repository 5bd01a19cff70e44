# With xnnpack=off the float32 operators here are right, and the float16 ones are declined.
format: 1
backend: litert
faults:
  - name: neg-of-zero-is-positive
    outcome: fail
    versions: ">=2.4"
    where:
      - {op: Neg, dtype: float32, when: X == 0 and not signbit(X)}
      - op: [pattern.add_zero, pattern.double_negation, pattern.neg_into_add, pattern.times_one]
        dtype: float32
        edit: expose
        values: specials
        unless: {id: ['*/expose=sum', '*/expose=difference', '*/expose=subtracted', pattern.times_one-*/expose=product, '*/expose=quotient']}
    wrong: expected == 0 and got == 0
    does: XNNPACK's Neg(0.0) is 0.0.
    standard: Neg flips the sign of each element, which gives -0.0.

  - name: exp-of-nan-is-a-number
    outcome: fail
    versions: ">=2.4"
    where:
      - {op: [Exp, pattern.log_one_plus], dtype: [float32, float16], when: first == nan}
      - {op: pattern.log_of_exp, dtype: [float32, float16], when: first < 0}
    wrong: expected == nan and (abs(got) < 1e-4 or near(abs(got), 1))
    does: XNNPACK's Exp(NaN) is 0 in float32, and 3.05e-5 in float16.
    standard: The exponential of NaN is NaN.

  - name: exp-float16-never-reaches-zero
    outcome: fail
    versions: ">=2.4"
    where:
      - {op: Exp, dtype: float16, when: input < -17, unless: {values: edges}}
      - {op: pattern.log_of_exp, dtype: float16, when: first == 0}
    wrong: expected < 2 ** -15 and got == 2 ** -15
    does: XNNPACK's float16 Exp is 3.05e-5 for every input from -11 down, even -inf.
    standard: The exponential tends to 0.

  - name: log-of-the-largest-floats-is-infinite
    outcome: fail
    versions: ">=2.4"
    where: {op: Log, dtype: float32, when: 3e38 < input < inf}
    wrong: input > 1e38 and got == inf
    does: XNNPACK's Log(3e38) is inf.
    standard: It is 88.6.

  - name: log-float16-of-inf-and-nan-is-finite
    outcome: fail
    versions: ">=2.4"
    where: {op: [Log, pattern.log_one_plus], dtype: float16, when: 'among(first, [inf, nan])'}
    wrong: not isfinite(first) and 88 < got < 89
    does: XNNPACK's float16 Log(inf) is 88.4, and Log(NaN) is 88.8.
    standard: They are inf and NaN.

  - name: sqrt-of-the-largest-floats-is-half-too-large
    outcome: fail
    versions: ">=2.4"
    where: {op: Sqrt, dtype: float32, when: 1e38 < X < inf}
    wrong: X > 5e37 and near(got, 1.5 * expected)
    does: XNNPACK's Sqrt(1e38) is 1.5e19, and so on up to the largest float.
    standard: It is 1e19.

  - name: sigmoid-is-nan-far-out
    outcome: fail
    versions: ">=2.4"
    where: {op: Sigmoid, dtype: float32, values: extremes}
    wrong: abs(X) > 1e18 and got == nan
    does: XNNPACK's Sigmoid of 1e30 or of -1.7e38 is NaN.
    standard: 1 / (1 + exp(-x)) is 1 and 0 there.

  - name: sine-and-cosine-leave-their-range
    outcome: fail
    versions: ">=2.4"
    where: {op: [Sin, Cos], dtype: float32, when: 5e8 < abs(input) < inf}
    wrong: abs(input) > 1e5
    does: XNNPACK's Sin(8.1e8) is -278, and that of 3.7e19 is NaN. Cos is alike.
    standard: The sine and cosine of a finite number lie between -1 and 1.
