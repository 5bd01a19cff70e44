format: 1
op: LRN
versions: [1, 13]
reference:
  1: local_response.lrn
  13: local_response.lrn_13
accuracy: dot
inputs:
  X: {shape: [2, 7, 2, 3]}
attributes: {size: 3, alpha: 0.5, bias: 2.0}  # with the default alpha, the region would hardly matter
values: [ordinary, sparse_nan, sparse_infinities]
free: |
  need(3 <= rank <= 5)
  size = between(1, 5)
scenarios:
  sizes:  # an even region reaches one channel further up than down; the last is wider than the channels
    values: [ordinary]
    vary:
      size: [1, 2, 4, 5, 17]
  one_channel:  # a region that is padded too far gives two sums, to which the channel would broadcast
    inputs: {X: {shape: [2, 1, 2, 3]}}
    attributes: {size: 2}
    values: [ordinary]
  defaults:
    inputs: {X: {range: [-200, 200]}}
    attributes: {size: 5, alpha: null, bias: null}
    values: [ordinary]
  float16_range:  # the squares overflow float16, as in ONNX's own example
    since: 13
    types: {T: [float16]}
    inputs: {X: {range: [260, 400]}}
    attributes: {size: 5, alpha: null, bias: null}
    values: [ordinary]
  exponents:  # kernels have fast paths for 0.5, 0.75 and 1
    values: [ordinary]
    combine: zip
    vary:
      beta: [0.5, 1.0, 1.7, 0.0, -0.5]
      bias: [0.25, 0.0, 1.0, 2.0, 2.0]
  zero_alpha:
    attributes: {alpha: 0.0}
    values: [ordinary]
  shapes:  # more channels than instances, and fewer
    inputs:
      X:
        shapes: [[5, 2, 2, 2], [4, 4, 4, 4], [2, 1, 3, 3], [1, 19, 5, 7], [2, 5, 1, 1], [0, 5, 2, 2], [2, 5, 3],
                 [2, 5, 2, 1, 3]]
    values: [ordinary]
  few_roundings:
    since: 13
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    attributes: {alpha: 0.75, beta: 0.5, bias: 1.0}
    values: [ordinary]
    inputs: {X: {range: [1, 2], multiple_of: 1}}
  real_sizes:
    costly: true
    inputs: {X: {shape: [9, 67, 11, 13]}}
    attributes: {size: 5}
    values: [ordinary]
