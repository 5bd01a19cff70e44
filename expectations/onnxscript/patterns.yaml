format: 1
backend: onnxscript
faults:
  - name: nearly-neutral-constants-are-dropped
    outcome: fail
    blame: optimizer
    versions: ">=0.7.2"
    where:
      - {op: pattern.add_zero, scenario: [tiny, zero_in_float32]}
      - {op: pattern.times_one, scenario: [within_tolerance, one_in_float32]}
    wrong: abs(got) == abs(x)
    does: Rules match a constant within 1e-8 absolute or 1e-5 relative, so x + 1e-12 and x * 1.0000076 become x.
    standard: Add, Sub, Mul and Div apply the operand that they are given.

  - name: clips-merge-although-disjoint
    outcome: fail
    blame: optimizer
    versions: ">=0.7.2"
    where: {op: pattern.clip_chain, scenario: limits, attributes: {floor: [2, -4]}}
    wrong: got == high or got == ceiling
    does: >-
      Clip after Clip, and Relu after Clip, become one Clip to the intersection of their ranges. Where the second range
      lies above the first, that gives the first one's upper limit.
    standard: The second node raises every value to its own lower limit.

  - name: old-softmax-folded-along-one-axis
    outcome: fail
    blame: optimizer
    versions: ">=0.7.2"
    where: {op: [pattern.log_of_softmax, pattern.transpose_softmax], opset: 12, constant: all}
    wrong: >-
      near(sum(exp(got), -1), 1) or near(sum(exp(got), axis), 1) or 0 < got < 1 and any(near(sum(got, [1]), 1) or
      near(sum(got, 2), 1) or near(sum(got, 0), 1))
    does: Constants are folded by onnx.reference, which normalises along one axis at every opset.
    standard: Before opset 13, Softmax normalises all the axes from `axis` on as one.

  - name: clip-limits-share-a-name
    outcome: error
    blame: optimizer
    versions: ">=0.7.2"
    where: {op: pattern.min_max_chain}
    stage: load
    message: "input 'x_min_1' of node.*is not output of any previous nodes"
    does: Min and Max become a Clip whose limits are named after its input. Of two such Clips on one input, one loses its limits.
