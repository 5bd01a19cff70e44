format: 1
backend: onnxslim
faults:
  - name: equal-constants-merge-both-zeros
    outcome: fail
    blame: optimizer
    versions: ">=0.1.98"
    where:
      - {op: pattern.twin_constants, scenario: "", unless: [{runtime: [c, d]}, {constant: all}]}
      - {id: pattern.twin_constants-*/others/c=0/d=-0}
      - {op: pattern.twin_fills}
    does: Constants are compared by value, so -0.0 is replaced by 0.0 and x / -0.0 changes sign.
    standard: Div follows IEEE 754, in which the sign of a zero divisor decides the sign of the infinity.

  - name: conv-mul-takes-any-axis-for-channels
    outcome: fail
    blame: optimizer
    versions: ">=0.1.98"
    where:
      id:
        - pattern.conv_mul-*/other_axes/factor:3
        - pattern.conv_mul-*/other_axes/factor:3x1
        - pattern.conv_mul-*/other_axes/factor:3x1x1x1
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
