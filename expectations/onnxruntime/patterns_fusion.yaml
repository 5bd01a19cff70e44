format: 1
backend: onnxruntime
faults:
  - name: layer-norm-fusion-ignores-operand-order
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: pattern.layer_norm_decomposed, id: ["*/swap=centred:0,1", "*/swap=squared:0,1", "*/swap=normal:0,1"]}
    wrong: as_if(edit=None)
    does: >-
      It matches Sub, Pow and Div whichever way round their operands are. So mean - x, 2 ^ centred and
      deviation / centred each give the result of an ordinary LayerNormalization.
    standard: Sub is A - B, Pow is X ^ Y and Div is A / B. None of them commutes.
    found_as: [[ReduceMean, Sub, Pow, Add, Sqrt, Div, Mul, {op: [Sub, Pow, Div], when: size(first) < size(second)}]]

  - name: layer-norm-fusion-ignores-exponent
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: pattern.layer_norm_decomposed, attributes: {two: [4, [4], 4.00048828125, 2.000244140625]}}
    wrong: as_if(two=two * 0 + 2)
    does: It takes any Pow for the square, so an exponent of 4 gives the same result as 2.
    standard: Pow raises X to the power Y.
    found_as: [[ReduceMean, Sub, {op: Pow, when: Y != 2}, Add, Sqrt, Div, Mul]]

  - name: norm-fusions-ignore-keepdims
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    message: 'wrong (value|shape)'
    where: {op: [pattern.layer_norm_decomposed, pattern.rms_norm_decomposed], attributes: {keepdims: 0}}
    wrong: as_if(keepdims=1)
    does: It fuses a layer or RMS normalisation whose ReduceMean has keepdims=0, and gives the result of keepdims=1.
    standard: With keepdims=0 the reduced axis is removed, so the statistics broadcast against the last axes of x.
    found_as: [[{op: ReduceMean, attributes: {keepdims: 0}}, {op: [Sub, Pow]}, Add, Sqrt, Div, Mul]]

  - name: norm-fusions-drop-constant-shapes
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    message: 'wrong shape'
    where:
      op: [pattern.layer_norm_decomposed, pattern.rms_norm_decomposed]
      id: ["*/two=[[[[*", "*/epsilon=[[[[*"]
      unless: {op: pattern.rms_norm_decomposed, id: "*/two=*]]],[[[*"}
    wrong: all(shape(got) == shape(x)) and (near(got, expected) or as_if(two=2))
    does: >-
      It fuses a layer or RMS normalisation whose exponent or epsilon has more axes than x, and the result then has the
      shape of x.
    standard: Pow and Add broadcast, so the result has the axes that only the constant has.
    found_as: [[ReduceMean, {op: [Sub, Pow]}, Add, Sqrt, Div, Mul, {op: [Pow, Add], when: rank(second) > rank(first)}]]

  - name: rms-norm-fusion-scalar-scale
    outcome: error
    stage: compile
    blame: optimizer
    versions: ">=1.32"
    message: "Node input '\\w*normal\\w*' is not a graph input"
    where: {op: pattern.rms_norm_decomposed, id: "*/scale:scalar/*", rank: [0, 1]}
    does: >-
      With a vector to normalise and a scalar scale, the fused node reads the output of the Div that it replaces, so the
      model does not load.

  - name: norm-fusions-take-a-vector-for-the-parameter
    outcome: error
    stage: compile
    blame: optimizer
    tier: full
    versions: ">=1.32"
    message: "Node input '(normal|scaled)' is not a graph input"
    where: {op: [pattern.layer_norm_decomposed, pattern.rms_norm_decomposed], rank: 1, edit: swap}
    does: >-
      Where x is a vector and the scale or the bias is the first operand, the fused node takes the other one for it. That
      is the output of a node which it replaces, so the model does not load.

  - name: skip-layer-norm-fusion-ignores-axis
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: pattern.skip_layer_norm, scenario: two_axes_one_scale}
    wrong: as_if(axis=-1)
    does: >-
      Where the scale is a vector it fuses Add and LayerNormalization whatever the axis, and normalises the last axis
      alone. With axis=1 on the shape [2, 4, 1], every element is the bias.
    standard: The mean and the variance are taken over every axis from `axis` on.
    found_as: [[Add, {op: LayerNormalization, when: axis % rank(X) < rank(X) - 1}]]

  - name: gelu-fusions-drop-rank
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    message: 'wrong shape'
    where:
      op: [pattern.bias_gelu_erf, pattern.quick_gelu]
      id: ["*/root_two=[*/x:scalar", "*/one=[*/x:scalar", "*/half=[*/x:scalar", "*/k=[*/x:scalar"]
    wrong: near(got, expected)
    does: Its Gelu and QuickGelu fusions take a constant of shape [1] for a scalar, so a scalar x gives a scalar.
    standard: Div and Mul broadcast, so the result has the shape [1].
    found_as:
      - [{op: [Div, Mul], when: rank(A) != rank(B) and size(A) == size(B)}, Erf, Add, Mul]
      - [Div, Erf, {op: Add, when: rank(A) != rank(B) and size(A) == size(B)}, Mul]
      - [{op: Mul, when: rank(A) != rank(B) and size(A) == size(B)}, Sigmoid]

  - name: fast-gelu-fusion-on-scalar
    outcome: error
    stage: run
    blame: optimizer
    versions: ">=1.32"
    message: 'Input 0 is expected to have 1 or more dimensions'
    where: {op: pattern.gelu_tanh, rank: 0}
    does: It fuses the Tanh form of GELU on a scalar into FastGelu, whose kernel rejects rank 0.

  - name: fast-gelu-fusion-removes-shared-node
    outcome: error
    stage: compile
    blame: optimizer
    versions: ">=1.32"
    message: "Node input 'halved' is not a graph input"
    where: {op: pattern.gelu_tanh, id: "*/reuse=halved"}
    does: It removes the product x * 0.5 though another node reads it, so the model does not load.

  - name: norm-fusions-take-a-scale-that-widens
    outcome: error
    stage: run
    blame: optimizer
    versions: ">=1.32"
    message: 'Scale and \(optional\) bias must match X\.shape\[axis:\]'
    where: {op: pattern.rms_norm_decomposed, scenario: wider_scale}
    does: It fuses an RMS normalisation whose scale is longer than the last axis of x, and the kernel rejects that.

  - name: fast-gelu-fusion-removes-a-shared-half
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: "Node input '\\w+' is not a graph input, initializer, or output of a previous node"
    where: {op: pattern.gelu_tanh_shared_half}
    does: It fuses the Tanh form of GELU, and removes the product of x and 0.5 although another node reads it.

  - name: matmul-batchnorm-fusion-needs-one-type
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'Initializer::\w+\(.*Expecting the same data type'
    where: {op: pattern.matmul_batchnorm, scenario: mixed_types}
    does: Where the scale has another type than the variance, its folding throws, although it could leave the two nodes.
  - name: skip-layer-norm-fused-with-a-broadcast-scale
    outcome: error
    stage: run
    blame: optimizer
    versions: ">=1.32"
    message: 'SkipLayerNormalization.*Last dimension of (gamma|beta) and input does not match'
    where: {op: pattern.skip_layer_norm, scenario: [one_scale, one_bias]}
    does: It fuses Add and LayerNormalization where the scale or the bias has one element, and the kernel rejects that.
    standard: Scale and B are unidirectionally broadcastable to X.
