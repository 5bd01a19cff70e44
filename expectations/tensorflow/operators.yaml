format: 1
backend: tensorflow
faults:
  - name: div-by-constant-loses-large-divisors
    outcome: fail
    versions: ">=2.22"
    where: {op: Div, dtype: float32, constant: B, values: specials}
    does: >-
      Grappler multiplies by the constant's reciprocal, which is flushed to zero for the largest numbers. So
      3.4e38 / 3.4e38 is 0, and inf / 3.4e38 is NaN.
    standard: The quotients are 1 and inf.

  - name: erf-float64-is-nan-far-out
    outcome: fail
    versions: ">=2.22"
    where: {op: Erf, dtype: float64, values: [specials, infinities, extremes]}
    does: Erf of an infinite or very large float64 is NaN.
    standard: The error function tends to -1 and 1.
