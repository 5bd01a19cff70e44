# Wrong answers from the flag --use_fast_math, which TVM passes by default. Seen on an NVIDIA H200, with NVRTC 13.
format: 1
backend: tvm-cuda
faults:
  - name: fast-pow-is-exp-of-log
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where:
      - {op: Pow, dtype: [float16, float32], values: [specials, simple, extremes, edges]}
      - {op: MeanVarianceNormalization, dtype: float32, values: [ordinary, sparse_nan],
         unless: {scenario: [zero_channel, far_from_zero]}}
    does: >-
      With fast math x^y is exp2(y * log2(x)). So a negative base gives NaN, as in (-3)^2, and so do 0^0 and inf^0.
      MeanVarianceNormalization squares with it, and is NaN wherever it reduces over a negative element.
    standard: Pow is x^exponent, so (-3)^2 is 9, and IEEE 754 makes any x^0 1. A variance is defined for negative data.

  - name: fast-tanh-has-five-digits
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where:
      - {op: [Tanh, Mish], dtype: float32}
      - {op: Gelu, dtype: float32, attributes: {approximate: tanh}}
    does: With fast math tanh is `tanh.approx`. It gives 0.761601 for tanh(1), which is 114 ULP from 0.7615942.
    standard: >-
      The output is the hyperbolic tangent, or a formula that holds it. ONNX states no accuracy, so the bound is the
      profile's.

  - name: fast-mod-of-a-multiple-is-the-divisor
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where: {op: Mod, version: 28, dtype: float32, values: neighbours, unless: {attributes: {fmod: 1}}}
    does: >-
      Mod(0.099999994, 0.099999994) is 0.099999994. An approximate quotient just under a whole number would give that.
    standard: With fmod=0 the result is `A - floor(A / B) * B`, which is 0 for a multiple of B.
