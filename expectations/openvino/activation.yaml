format: 1
backend: openvino
faults:
  - name: gelu-of-inf-is-nan
    outcome: fail
    versions: ">=2026.5"
    where: {op: Gelu, when: X == inf, unless: [{attributes: {approximate: tanh}}, {constant: all}]}
    wrong: X == inf and got == nan
    does: Gelu(inf) is NaN, unless it is the tanh approximation.
    standard: 0.5 * x * (1 + erf(x / sqrt(2))) is inf there.

  - name: zero-coefficient-is-taken-as-absent
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: HardSigmoid, attributes: {alpha: 0}}
      - {op: HardSigmoid, attributes: {beta: 0}}
      - {op: Selu, attributes: {alpha: 0}}
      - {op: Attention, attributes: {scale: 0}}
    wrong: >-
      alpha == 0 and beta == 0 and as_if(alpha=None, beta=None) or alpha == 0 and as_if(alpha=None) or beta == 0 and
      as_if(beta=None) or scale == 0 and as_if(scale=None)
    does: An attribute of 0 gives the answer of its default. So HardSigmoid(1) is 0.7 with alpha=0 and with beta=0.
    standard: A default applies only when the attribute is absent. Those two answers are 0.5 and 0.2.

  - name: hardmax-takes-a-later-maximum
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: Hardmax, scenario: ['', odd_shapes], values: infinities, attributes: {axis: null}}
      - {op: Hardmax, dtype: float64, values: [neighbours, ties], attributes: {axis: null}}    # tied once in float32
      - {op: Hardmax, version: [1, 11], scenario: axes, values: neighbours, attributes: {axis: null}}
      - op: Hardmax
        version: [1, 11]
        scenario: ''
        values: [infinities, neighbours, ties]
        attributes: {axis: 0}
        unless: {dtype: float64, values: [neighbours, ties]}
    wrong: >-
      got == 1 - expected and sum(got) == sum(expected) and among(float32(input), where(expected == 1, float32(input),
      nan))
    does: >-
      Among equal maxima on a long axis it may mark another than the first, such as index 9 of 29 for index 2. Whether
      it does depends on the positions at which they lie.
    standard: The first maximum along the axis is 1, and the rest are 0.

  - name: softmax-keeps-nan-to-itself
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: [Softmax, LogSoftmax, Attention], values: sparse_nan, unless: {op: LogSoftmax, scenario: negative_axes}}
      - op: SoftmaxCrossEntropyLoss
        values: sparse_nan
        unless:
          - {scenario: '', types: {T: [float32, bfloat16]}, attributes: {reduction: none}}
          - {scenario: '', types: {T: float32}, attributes: {reduction: null}}
          - {types: {T: bfloat16}, attributes: {reduction: [sum, none]}}
    wrong: expected == nan and (got == 0 and any(got != 0) or abs(got) > 3e38)
    does: Softmax([1, NaN, 2]) is [0, NaN, 0], and LogSoftmax has -inf for those zeros.
    standard: Each element is divided by the sum of the exponentials, which is NaN.

  - name: thresholds-multiply-by-a-mask
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: ThresholdedRelu, when: 'among(X, [-inf, nan])'}
      - {op: Shrink, when: not isfinite(input) and expected != nan}
    wrong: not isfinite(first) and got == nan
    does: ThresholdedRelu of -inf or NaN is NaN, and so is Shrink of an infinity or NaN.
    standard: Both choose by a comparison. The answer is 0 where it is false, and Shrink(inf) is inf.

  - name: decomposition-has-float32-constants
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Arguments do not have the same element type'
    where:
      - {op: Celu, dtype: [float64, float16, bfloat16]}
      - {op: AffineGrid, dtype: [float64, float16, bfloat16]}
