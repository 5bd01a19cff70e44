format: 1
backend: onnxslim
faults:
  - name: equal-constants-merge-both-zeros
    outcome: fail
    blame: optimizer
    versions: ">=0.1.98"
    where:
      - op: pattern.twin_constants
        scenario: ""
        attributes: {c: [[0]], d: [[0]]}
        unless: [{runtime: [c, d]}, {constant: all}, {id: "*/swap=second:0,1"}]
      - {id: pattern.twin_constants-*/others/c=0/d=-0}
      - {op: pattern.twin_fills, unless: {id: "*/swap=z:0,1"}}
    wrong: got == -expected and (isinf(got) or got == 0)
    does: Constants are compared by value, so -0.0 is replaced by 0.0 and x / -0.0 changes sign.
    standard: Div follows IEEE 754, in which the sign of a zero divisor decides the sign of the infinity.

  - name: conv-mul-takes-any-axis-for-channels
    outcome: fail
    blame: optimizer
    versions: ">=0.1.98"
    message: 'wrong (value|shape)'
    where:
      id:
        - pattern.conv_mul-*/other_axes/factor:3
        - pattern.conv_mul-*/other_axes/factor:3x1
        - pattern.conv_mul-*/other_axes/factor:3x1x1x1
    wrong: as_if(factor=reshape(factor, [-1, 1, 1]))
    does: FusionConvMul squeezes the factor, and folds it into the weights if it is as long as there are channels, on whichever axis it lay.
    standard: Mul broadcasts from the last axis, so only a factor on the channel axis scales channels.

  - name: conv-mul-assumes-constant-weights
    outcome: error
    blame: optimizer
    versions: ">=0.1.98"
    where: {op: pattern.conv_mul, runtime: [w, bias]}
    stage: load
    message: "'Variable' object has no attribute 'values'"
    does: FusionConvMul reads the values of weights and a bias that are fed at run time.

  - name: unused-inputs-are-dropped
    outcome: error
    blame: optimizer
    versions: ">=0.1.98"
    where:
      - {op: [pattern.concat_concat, pattern.transpose_concat], empty: true}
      - {op: pattern.reshape_reshape, runtime: first}
    stage: load
    message: 'InvalidRewrite: the inputs were'
    does: An input that a rewrite leaves unread is removed from the graph, so a caller who still feeds it is refused.

  - name: conv-mul-loses-a-rank
    outcome: error
    blame: optimizer
    versions: ">=0.1.98"
    where: {id: "pattern.conv_mul-*/other_axes/factor:1x3x1x1x1"}
    stage: load
    message: 'IndexError: list index out of range'
    does: FusionConvMul folds a factor that widens the result, and restoring the output's declared shape then fails.

  - name: squeeze-takes-unknown-axes-for-absent
    outcome: error
    blame: optimizer
    versions: ">=0.1.98"
    where: {op: pattern.squeeze_unsqueeze, runtime: [removed, dropped]}
    stage: load
    message: 'IndexError: list index out of range'
    does: Its shape inference drops every axis of 1 if the axes are fed at run time, and restoring the output's declared shape then fails.

  - name: shape-inference-ignores-allowzero
    outcome: error
    blame: optimizer
    versions: ">=0.1.98"
    where: {op: pattern.reshape_reshape, scenario: empty}
    stage: load
    message: 'op_type:Reshape.*Inferred shape and existing shape differ'
    does: Its shape inference copies a size for every 0, whatever allowzero says, and writes that shape into the model.

  - name: shape-inference-reduces-nothing-for-empty-axes
    outcome: error
    blame: optimizer
    versions: ">=0.1.98"
    where: {op: [pattern.reduce_unsqueeze, pattern.transpose_reduce], attributes: {axes: [[]], noop: 0}}
    stage: load
    message: 'op_type:ReduceSum.*Inferred shape and existing shape differ'
    does: Its shape inference takes ReduceSum's empty axes for none rather than all, and writes that shape into the model.

  - name: shape-inference-ignores-pad-axes
    outcome: error
    blame: optimizer
    versions: ">=0.1.98"
    where: {op: pattern.transpose_pad_axes, scenario: reordered}
    stage: load
    message: 'op_type:Pad.*Inferred shape and existing shape differ'
    does: Its shape inference applies pads to the axes in their natural order, whatever `axes` says, and writes that shape into the model.
