format: 1
backend: openvino
faults:
  - name: unseeded-normal-is-skewed
    outcome: fail
    versions: ">=2026.5"
    message: '^not a right answer'
    where:
      op: [RandomNormal, RandomNormalLike]
      attributes: {seed: [null, 0]}
      when: size(expected) > 200
      unless: {dtype: bfloat16, when: size(expected) < 1000 and highest < 3.4e38}
    wrong: min(got) > mean - 1.25 * scale and min(got) < mean
    does: Without a seed, no sample lies more than 1.21 standard deviations below the mean. With a seed it is right.
    standard: The values are drawn from a normal distribution, which has 11% of them there.

  - name: random-scalars
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong shape|not a right answer'
    where:
      - {op: [RandomNormal, RandomUniform], attributes: {shape: [[]]}}
      - {op: [RandomNormalLike, RandomUniformLike], rank: 0}
    wrong: size(got) == 1 and among(got, [nan, poison])
    does: A normal scalar is NaN and has the shape [1], and a uniform one is not written.
    standard: The output has the given shape, and is drawn from the distribution.

  - name: uniform-range-overflows
    outcome: fail
    versions: ">=2026.5"
    message: 'elements are not in'
    where: {op: [RandomUniform, RandomUniformLike], attributes: {high: 3.0e+38}}
    wrong: not isfinite(got)
    does: From -3e38 to 3e38, no sample lies within the range.
    standard: The values lie between low and high.

  - name: multinomial-overflows
    outcome: fail
    versions: ">=2026.5"
    message: 'samples are not in'
    where: {op: Multinomial, scenario: logits, when: input > 88}
    wrong: any(got == poison)
    does: With logits such as [0, 200, 0], the output is left as the memory was.
    standard: They are unnormalised log-probabilities, so every sample is 1.

  - name: uniform-has-float32-limits
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: '''min_val'' and ''max_val'' should have the same type'
    where: {op: [RandomUniform, RandomUniformLike]}
