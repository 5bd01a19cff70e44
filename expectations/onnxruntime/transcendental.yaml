format: 1
backend: onnxruntime
faults:
  - name: pow-int64-through-float64
    outcome: fail
    versions: ">=1.32"
    where: {op: Pow, types: {T: int64, T1: [int32, int64]}, values: [specials, extremes, edges]}
    wrong: near(got, expected, 1e-15) or float64(expected) > highest and got == lowest
    does: An integer power is computed in float64, so a result above 2^53 is rounded. Even x^1 changes x.
    standard: The result is x^exponent in the type of the base, and int64 holds it exactly.
