format: 1
backend: openvino
faults:
  - name: noop-reduction-skips-its-other-steps
    outcome: fail
    versions: ">=2026.5"
    where:
      op: [ReduceL1, ReduceL2, ReduceLogSum]
      attributes: {noop_with_empty_axes: 1, axes: [null, []]}
      when: data != expected
    wrong: got == data
    does: With noop_with_empty_axes and no axes, the input comes back as it is.
    standard: Only the reduction is skipped. The absolute value, the square and root, or the logarithm still applies.

  - name: extrema-start-from-the-largest-float
    outcome: fail
    versions: ">=2026.5"
    where:
      op: [ReduceMax, ReduceMin]
      scenario: [empty_set, empty_tensors, only_the_identity, only_the_identity_in_all_axes]
      when: isinf(expected)
      unless: [{dtype: float16}, {op: ReduceMin, runtime: axes}]
    wrong: isinf(expected) and abs(got) >= minimum(highest, 3.38e38)
    does: The maximum of nothing, or of nothing but -inf, is -3.4e38, and the minimum likewise 3.4e38.
    standard: Both maxima are -inf, and both minima inf.

  - name: gemm-reads-c-when-beta-is-zero
    outcome: fail
    versions: ">=2026.5"
    where: {op: Gemm, version: 29, scenario: zero_beta, values: specials}
    wrong: not isfinite(C) and got == nan
    does: With beta=0, a NaN or an infinity in C still gives NaN.
    standard: From opset 29, C is ignored when beta is 0.

  - name: implicit-einsum-with-a-diagonal
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'EinsumDecomposition[\s\S]*Input order must have shape'
    where: {op: Einsum, scenario: implicit_output}

  - name: loss-with-a-blank-weight
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'ConvertDivide[\s\S]*Element not supported'
    where: {op: [NegativeLogLikelihoodLoss, SoftmaxCrossEntropyLoss], blank: true}

  - name: blank-axes-are-taken-as-given
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'The axes tensor''s shape needs to be known'
    where: {present: data, blank: true}
    does: It takes axes that are named "" for a tensor, and then finds that this has no shape.
    standard: An optional input may be left out by giving the empty string for its name.
