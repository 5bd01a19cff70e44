format: 1
backend: reference
faults:
  - name: erf-computes-in-float32
    outcome: fail
    versions: ">=1.24"
    where:
      - {op: Erf, dtype: float64}
      - {holds: Erf, id: "pattern.*", dtype: float64}
      - {op: Gelu, dtype: float64, attributes: {approximate: [null, none]}}
    wrong: near(got, expected, 1e-6) or abs(got - expected) < 1e-7 * maximum(1, abs(first))
    does: Erf rounds its result to float32 whatever the type. Gelu inherits that through its function body.
    standard: The output is the error function of the input, in the type of the input.

  - name: pow-int64-by-uint64-through-float64
    outcome: fail
    versions: ">=1.24"
    where: {op: Pow, types: {T: int64, T1: uint64}, values: [specials, extremes, edges]}
    wrong: near(got, expected, 1e-15) or float64(expected) > highest and got == lowest
    does: numpy promotes int64 with uint64 to float64, so a result above 2^53 is rounded.
    standard: The result is x^exponent in the type of the base, and int64 holds it exactly.
