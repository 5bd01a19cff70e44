# A residual Add is fused into the LayerNormalization after it, by a kernel that knows only the last axis.
format: 1
pattern: skip_layer_norm
graph: |
  joined = Add(x, skip)
  y = LayerNormalization<axis = $axis, epsilon = $epsilon>(joined, scale, bias)
inputs:
  x: {shape: [2, 4, 4]}
  skip: {shape: [2, 4, 4]}
  scale: {shape: [4], supply: constant}
  bias: {shape: [4], supply: constant}
focus: {T: [float32, float16, float64]}
values: [ordinary, offset]
scenarios:
  epsilon:
    attributes: {epsilon: 2.0}
  small:  # the variance is near the default epsilon, which the fused operator does not share
    inputs: {x: {range: [-0.004, 0.004]}, skip: {range: [-0.004, 0.004]}}
    values: [ordinary]
  two_axes:
    inputs: {scale: {shape: [4, 4]}, bias: {shape: [4, 4]}}
    attributes: {axis: 1}
    values: [ordinary]
  two_axes_one_scale:  # the scale and the bias are vectors as long as the last axis, as in the usual case
    inputs: {x: {shape: [2, 4, 1]}, skip: {shape: [2, 4, 1]}, scale: {shape: [1]}, bias: {shape: [1]}}
    attributes: {axis: 1}
    values: [ordinary]
  shared_skip:
    inputs: {skip: {shape: [1, 4, 4]}}
    values: [ordinary]
  one_scale:  # it broadcasts along the last axis
    inputs: {scale: {shape: [1]}}
    values: [ordinary]
  one_bias:
    inputs: {bias: {shape: [1]}}
    values: [ordinary]
