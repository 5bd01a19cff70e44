# The steps that exporters write before opset 17 become one LayerNormalization.
format: 1
pattern: layer_norm_decomposed
graph: |
  mean = ReduceMean<axes = $axes, keepdims = $keepdims>(x)
  centred = Sub(x, mean)
  squared = Pow(centred, two)
  variance = ReduceMean<axes = $variance_axes, keepdims = $keepdims>(squared)
  guarded = Add(variance, epsilon)
  deviation = Sqrt(guarded)
  normal = Div(centred, deviation)
  scaled = Mul(normal, scale)
  y = Add(scaled, bias)
inputs:  # equal sizes let a wrong axis go through
  x: {shape: [4, 4, 4]}
  two: {value: 2}
  epsilon: {value: 0.25}
  scale: {shape: [4], supply: constant}
  bias: {shape: [4], supply: constant}
attributes: {axes: [-1], variance_axes: [-1]}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  other_axes:
    combine: zip
    vary:
      axes: [[1], [-2], [0, 2], [-1], [1, 2]]
      variance_axes: [[1], [-2], [0, 2], [1], [1, 2]]
  two_axes:
    inputs: {scale: {shape: [4, 4]}, bias: {shape: [4, 4]}}
    attributes: {axes: [-2, -1], variance_axes: [-2, -1]}
  dropped_axis:  # the statistics then broadcast along other axes
    attributes: {keepdims: 0}
  fourth_power:
    inputs: {two: {value: 4}}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs:
      x: {range: [0, 4], multiple_of: 1}
      scale: {range: [0.5, 1], multiple_of: 0.5}
      bias: {range: [4, 6], multiple_of: 1}
