format: 1
op: InstanceNormalization
versions: [6, 22]
reference:
  6: normalization.instance_normalization
  22: normalization.instance_normalization_22
accuracy: dot
inputs:
  input: {shape: [2, 3, 2, 5]}
  scale: {shape: [3]}
  B: {shape: [3]}
values: [ordinary, offset, sparse_nan]
free: |
  need(3 <= rank <= 5)
  scale = B = first[1:2]
scenarios:
  epsilon:
    types: {T: [float32, float64]}
    attributes: {epsilon: 2.0}
    values: [ordinary]
  small_variance:  # the default epsilon decides the answer
    inputs: {input: {range: [-0.004, 0.004]}}
    values: [ordinary]
    vary:
      epsilon: [0.0]
  float16_range:  # the squares overflow float16 and the variance does not, as in ONNX's own example
    since: 22
    types: {T: [float16]}
    inputs: {input: {range: [0, 510]}}
    values: [ordinary]
  constant_channels:  # they become the bias
    inputs:
      input: {value: [[[0, 0, 0, 0], [0.5, 0.5, 0.5, 0.5], [1, 2, 3, 6]]], supply: runtime}
    values: [ordinary]
  ranks:  # equal sizes let a misaligned channel axis go through with a wrong answer
    inputs:
      input: {shapes: [[3, 3, 3], [2, 3, 2, 1, 3], [1, 3, 2, 2, 1, 2], [1, 3, 37, 7], [0, 3, 2, 2]]}
    values: [ordinary]
  no_pixels:  # an empty constant may have no memory at all
    inputs: {input: {shape: [2, 3, 0, 2], supply: constant}}
    values: [ordinary]
  one_element:  # its variance is zero
    inputs: {input: {shape: [2, 3, 1, 1]}}
    attributes: {epsilon: 0.5}
    values: [ordinary]
  channels:
    inputs:
      input: {shapes: [[2, 19, 3, 3], [2, 1, 9]]}
      scale: {shapes: [[19], [1]], supply: constant}
      B: {shapes: [[19], [1]], supply: constant}
    values: [ordinary]
  few_roundings:
    since: 22
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    attributes: {epsilon: 0.25}
    values: [ordinary]
    inputs:
      input: {shape: [2, 3, 4], range: [-2, 2], multiple_of: 1}
      scale: {range: [0.5, 1], multiple_of: 0.5}
      B: {range: [4, 6], multiple_of: 1}
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      input: [[9, 67, 11, 13], [2, 1031, 7, 7], [1, 16, 67, 67]]
      scale: [[67], [1031], [16]]
      B: [[67], [1031], [16]]
