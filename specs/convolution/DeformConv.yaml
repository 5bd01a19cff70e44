format: 1
op: DeformConv
versions: [19, 22]
reference: deformable.deform_conv
accuracy: dot
inputs:
  X: {shape: [2, 2, 4, 5], values: [ordinary]}
  W: {shape: [3, 2, 3, 2], values: [ordinary]}
  offset: {shape: [2, 12, 4, 6], range: [-2, 2]}
  B: {shape: [3], values: [ordinary]}
  mask: {shape: [2, 6, 4, 6], range: [-1, 2], values: [ordinary]}
attributes: {pads: [1, 1, 1, 1]}  # with a pad on every side, the text decides each location near an edge
values: [ordinary, simple]
scenarios:
  unpadded:
    inputs: {offset: {shape: [2, 12, 2, 4], range: [-2, 2]}, mask: {shape: [2, 6, 2, 4], values: [ordinary]}}
    attributes: {pads: null}
  far_offsets:  # far outside, and beyond any integer index
    inputs: {offset: {shape: [2, 12, 4, 6], dtypes: schema}}
    values: [wide, extremes]
  zero_offsets:  # a plain convolution
    inputs: {offset: {shape: [2, 12, 4, 6], range: [0, 0]}, mask: null}
    values: [ordinary]
  geometry:
    inputs: {X: {shape: [1, 2, 7, 6]}, mask: null}
    values: [ordinary]
    combine: zip
    vary:
      offset: [[1, 12, 4, 3], [1, 12, 5, 5], [1, 12, 10, 8], [1, 12, 4, 3], [1, 12, 7, 7], [1, 12, 12, 13]]
      strides: [[2, 3], null, null, [2, 2], [1, 1], null]
      dilations: [null, [2, 3], null, [2, 3], [1, 1], null]
      pads: [[1, 1, 1, 1], [1, 1, 1, 1], [2, 1, 3, 2], [3, 1, 1, 2], [1, 1, 1, 1], [4, 3, 3, 5]]
      kernel_shape: [null, null, null, null, [3, 2], null]
  groups:  # the two kinds of group cut the channels in different places
    inputs: {X: {shape: [2, 6, 3, 4]}, B: {shape: [6]}}
    values: [ordinary]
    combine: zip
    vary:
      group: [2, 1, 2, 3, 6, 2]
      offset_group: [1, 3, 3, 2, 6, 2]
      W: [[6, 3, 2, 2], [6, 6, 2, 2], [6, 3, 2, 2], [6, 2, 2, 2], [6, 1, 2, 2], [6, 3, 2, 2]]
      offset: [[2, 8, 4, 5], [2, 24, 4, 5], [2, 24, 4, 5], [2, 16, 4, 5], [2, 48, 4, 5], [2, 16, 4, 5]]
      mask: [[2, 4, 4, 5], [2, 12, 4, 5], [2, 12, 4, 5], [2, 8, 4, 5], [2, 24, 4, 5], [2, 8, 4, 5]]
  other_ranks:
    inputs: {mask: null}
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 2, 9], [1, 2, 3, 4, 3]]
      W: [[3, 2, 3], [3, 2, 2, 1, 2]]
      offset: [[2, 3, 5], [1, 12, 4, 3, 4]]
      pads: [[2, 1], [1, 1, 1, 1, 1, 1]]
      strides: [[2], [1, 2, 1]]
  masked_row:  # with one axis, the text's two shapes for the mask agree
    inputs:
      X: {shape: [2, 2, 9]}
      W: {shape: [3, 2, 3]}
      offset: {shape: [2, 3, 9], range: [-2, 2]}
      mask: {shape: [2, 3, 9], range: [-1, 2]}
    attributes: {pads: [1, 1]}
    values: [ordinary]
  shifted_volume:  # all the offsets are equal, so their order does not matter
    inputs:
      X: {shape: [1, 2, 3, 4, 3]}
      W: {shape: [3, 2, 2, 1, 2]}
      offset: {shape: [1, 12, 4, 3, 4], range: [0.25, 0.25]}
      mask: null
    attributes: {pads: [1, 1, 1, 1, 1, 1], strides: [1, 2, 1]}
    values: [ordinary]
  sizes:  # no batch; one pixel; a kernel of one, with rows and channels past a vector's width
    inputs: {mask: null}
    values: [ordinary]
    combine: zip
    vary:
      X: [[0, 2, 4, 5], [1, 2, 1, 1], [1, 19, 2, 35]]
      W: [[3, 2, 3, 2], [3, 2, 3, 2], [3, 19, 1, 1]]
      offset: [[0, 12, 4, 6], [1, 12, 1, 2], [1, 2, 4, 37]]
  real_sizes:  # a batch, and many channels. Few windows, since onnx.reference takes long over each
    costly: true
    attributes: {strides: [30, 30]}
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 2, 61, 61], [1, 67, 32, 33]]
      W: [[3, 2, 3, 2], [3, 67, 3, 2]]
      offset: [[9, 12, 3, 3], [1, 12, 2, 2]]
      mask: [[9, 6, 3, 3], [1, 6, 2, 2]]
  in_threes:  # groups of both kinds, with strides, dilations and uneven pads at once
    costly: true
    inputs:
      X: {shape: [1, 4, 7, 6]}
      W: {shape: [4, 2, 3, 2]}
      offset: {shape: [1, 24, 4, 3]}
      B: {shape: [4]}
      mask: {shape: [1, 12, 4, 3]}
    attributes: {group: 2, offset_group: 2, strides: [2, 2], dilations: [2, 3], pads: [3, 1, 1, 2]}
    values: [ordinary]
