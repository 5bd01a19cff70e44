format: 1
op: DynamicQuantizeLinear
versions: [11]
reference: quantization.dynamic_quantize
accuracy: division
inputs:
  x: {shapes: [[3, 4, 9], [], [1], [1031], [2, 1, 2, 1, 3], [2, 0]], range: [-3, 5]}
values: [ordinary, wide, sparse_large, sparse_nan, sparse_infinities]
free: |
  need(prod(first) > 0)
scenarios:
  positive:                   # the range is widened to hold 0
    inputs: {x: {shape: [3, 4, 9], range: [2, 5]}}
    values: [ordinary]
  negative:
    inputs: {x: {shape: [3, 4, 9], range: [-5, -2]}}
    values: [ordinary]
  tiny:
    inputs: {x: {shape: [3, 4, 9], range: [-1.0e-20, 3.0e-20]}}
    values: [ordinary]
  zeros:                      # the range is empty, and the scale is 1
    inputs: {x: {supply: runtime, value: [0, 0, 0, 0, 0, 0, -0.0, 0]}}
  exact:                      # a range of 255 or 510 gives a scale that makes ties exact
    inputs: {x: {supply: runtime, value: [-100, 155, 0.5, 1.5, 2.5, -0.5, -1.5, -2.5]}}
    vary:
      x:
        - [-101, 154, 0.5, 1.5, 2.5, -0.5, -1.5, -2.5]  # an odd zero point
        - [-5, 505, 0, 2, 4, -2, 0.4, 7.2]              # the zero point is a tie that goes down
        - [-7, 503, 0, 2, 4, -2, 0.4, 7.2]              # one that goes up, so that the maximum saturates
        - [3, 3, 3, 3, 3, 3, 3, 3]
        - [-3, -3, -3, -3, -3, -3, -3, -3]
  real_sizes:
    costly: true
    inputs: {x: {shape: [9, 67, 131]}}
    values: [ordinary]
