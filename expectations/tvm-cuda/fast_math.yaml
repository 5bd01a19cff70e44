# Wrong answers from the flag --use_fast_math, which TVM passes by default. Seen on an NVIDIA H200, with NVRTC 13.
# `when` and `wrong` follow from the recorded symptoms and TVM's CUDA source. They have not been checked on a GPU.
format: 1
backend: tvm-cuda
faults:
  - name: fast-pow-is-exp-of-log
    outcome: fail
    versions: ">=0.27"
    where:
      - op: Pow
        id: [Pow-7/float16, Pow-7/float32, '*/float16,float16', '*/float32,float32']
        when: exp(Y * log(X)) == nan and expected != nan and Y == floor(Y) or X == 0 and expected == -inf
        unless: {constant: all}
      - {op: MeanVarianceNormalization, dtype: float32, when: X < 0 and expected != nan,
         unless: [{constant: all}, {scenario: empty_axes}]}
    wrong: got == nan and (exp(Y * log(X)) == nan or any(X < 0, axes)) or abs(X) < tiny and got == exp(Y * log(0))
    does: >-
      With fast math x^y is exp2(y * log2(x)). So a negative base gives NaN, as in (-3)^2, and so do 0^0 and inf^0.
      MeanVarianceNormalization squares with it, and is NaN wherever it reduces over a negative element.
    standard: Pow is x^exponent, so (-3)^2 is 9, and IEEE 754 makes any x^0 1. A variance is defined for negative data.

  - name: fast-tanh-has-five-digits
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: Tanh, dtype: float32, when: 0.01 < abs(input) < 4, unless: {constant: all}}
      - {op: Mish, dtype: float32, when: 0.01 < X < 4, unless: {constant: all}}
      - {op: Gelu, dtype: float32, attributes: {approximate: tanh}, when: 0.01 < X < 4}
    # PTX promises a relative error of at most 2^-11, which Gelu multiplies by X / 2.
    wrong: >-
      abs(got - expected) <= 2 ** -11 * abs(expected) or approximate == 'tanh' and abs(got - expected) <= 2 ** -12 *
      abs(X)
    does: With fast math tanh is `tanh.approx`. It gives 0.761601 for tanh(1), which is 114 ULP from 0.7615942.
    standard: >-
      The output is the hyperbolic tangent, or a formula that holds it. ONNX states no accuracy, so the bound is the
      profile's.

  - name: fast-mod-of-a-multiple-is-the-divisor
    outcome: fail
    versions: ">=0.27"
    where: {op: Mod, version: 28, dtype: float32, values: neighbours, unless: {attributes: {fmod: 1}}}
    wrong: expected == 0 and A != 0 and abs(got - B) <= 2 ** -23 * abs(A)
    does: >-
      Mod(0.099999994, 0.099999994) is 0.099999994. An approximate quotient just under a whole number would give that.
    standard: With fmod=0 the result is `A - floor(A / B) * B`, which is 0 for a multiple of B.
