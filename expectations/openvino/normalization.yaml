format: 1
backend: openvino
faults:
  - name: lrn-shortens-an-even-window
    outcome: fail
    versions: ">=2026.5"
    where: {op: LRN, attributes: {size: [2, 4]}}
    wrong: as_if(size=size - 1, alpha=alpha * (size - 1) / size) or as_if(size=size - 1)
    does: An even size sums over one channel fewer.
    standard: The window reaches floor((size - 1) / 2) back and ceil((size - 1) / 2) ahead.

  - name: lrn-truncates-its-bias
    outcome: fail
    versions: ">=2026.5"
    where: {op: LRN, attributes: {bias: 0.25}}
    wrong: as_if(bias=trunc(bias))
    does: A bias of 0.25 acts as 0, and one of 2.25 as 2.
    standard: bias is a float.

  - name: lpnormalization-adds-an-epsilon
    outcome: fail
    versions: ">=2026.5"
    where: {op: LpNormalization, scenario: small_norm}
    wrong: abs(got) < abs(expected) and sign(got) == sign(expected)
    does: The vector [3e-15, 4e-15] becomes [8.7e-12, 1.2e-11].
    standard: It divides by the norm, which gives [0.6, 0.8].

  - name: float64-stash-is-float32
    outcome: fail
    versions: ">=2026.5"
    where: {op: [GroupNormalization, RMSNormalization], attributes: {stash_type: 11}}
    wrong: near(got, expected, 2e-3) or any(X * X > highest) and (got == 0 or got == nan or among(got, bias))
    does: With stash_type=11 the statistics lose digits and overflow as in float32.
    standard: They are computed in the stash type.

  - name: mvn-29-keeps-the-old-definition
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: MeanVarianceNormalization, version: 29, scenario: [epsilon, empty_axes]}
      - {op: MeanVarianceNormalization, version: 29, dtype: bfloat16}
    wrong: >-
      as_if(epsilon=None) or near(got, answer(epsilon=None), 1e-3) or size(axes) == 0 and got == 0 or near(got,
      expected, 0.1)
    does: It ignores epsilon, gives 0 for an empty list of axes, and keeps only the digits of bfloat16 on the way.
    standard: From opset 29 epsilon is an attribute, an empty list means all axes, and bfloat16 is computed in float32.

  - name: parameters-of-another-type
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Input element types do not match|Arguments do not have the same element type'
    where: {op: [BatchNormalization, RMSNormalization]}

  - name: batchnormalization-of-other-ranks
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Input argument must have rank of at least|does not have rank 1'
    where: {op: BatchNormalization, scenario: [rank_1, rank_1_old_names, per_activation]}
