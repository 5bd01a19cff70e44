# Division by the root of the mean square, and a scale, become one RMS normalisation.
format: 1
pattern: rms_norm_decomposed
graph: |
  squared = Pow(x, two)
  mean = ReduceMean<axes = $axes, keepdims = $keepdims>(squared)
  guarded = Add(mean, epsilon)
  root = Sqrt(guarded)
  normal = Div(x, root)
  y = Mul(normal, scale)
inputs:  # equal sizes let a wrong axis go through
  x: {shape: [4, 4, 4]}
  two: {value: 2}
  epsilon: {value: 0.25}
  scale: {shape: [4], supply: constant}
attributes: {axes: [-1]}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  other_axes:
    combine: zip
    vary:
      axes: [[1], [0, 2], [1, 2]]
  dropped_axis:  # the mean then broadcasts along other axes
    attributes: {keepdims: 0}
  wider_scale:  # it broadcasts the result, which a fused node cannot do
    inputs: {x: {shape: [4, 1]}}
  fourth_power:
    inputs: {two: {value: 4}}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs: {x: {range: [1, 4], multiple_of: 1}, scale: {range: [1, 2], multiple_of: 0.5}}
