format: 1
backend: tensorflow
faults:
  - name: erf-float64-is-nan-far-out
    outcome: fail
    versions: ">=2.22"
    where: {op: Erf, dtype: float64, values: [specials, infinities, extremes]}
    wrong: abs(input) > 1e30 and got == nan
    does: Erf of an infinite or very large float64 is NaN.
    standard: The error function tends to -1 and 1.
