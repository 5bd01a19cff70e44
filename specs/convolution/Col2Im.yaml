format: 1
op: Col2Im
versions: [18]
reference: transposed.col2im
accuracy: dot
inputs:
  input: {shape: [2, 12, 12]}
  image_shape: {value: [4, 6]}
  block_shape: {value: [2, 3]}
values: [ordinary, exact_sums, sparse_large, sparse_nan, sparse_infinities]
scenarios:
  tiles:  # no blocks overlap, so every value arrives as it is
    inputs: {input: {shape: [2, 12, 4], dtypes: schema}}
    attributes: {strides: [2, 3]}
    accuracy: selection
    values: [ordinary, specials, neighbours]
  geometry:  # among them strides that leave gaps or a remainder, and pads that swallow whole blocks
    inputs: {image_shape: {value: [7, 6]}, block_shape: {value: [3, 2]}}
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 12, 6], [2, 12, 4], [2, 12, 9], [2, 12, 30], [2, 12, 48], [2, 12, 156], [2, 12, 6], [2, 12, 25]]
      strides: [[2, 3], [4, 3], null, null, null, null, [2, 2], [1, 1]]
      dilations: [null, null, [2, 3], null, null, null, [2, 3], [1, 1]]
      pads: [null, null, null, [0, 1, 0, 0], [1, 0, 2, 1], [4, 3, 3, 5], [2, 1, 0, 0], [0, 0, 0, 0]]
  shifted:  # the pads add no block, and differ only in where the blocks land
    inputs: {input: {shape: [1, 8, 6]}, image_shape: {value: [4, 6]}, block_shape: {value: [2, 2]}}
    attributes: {strides: [2, 2]}
    values: [ordinary]
    combine: zip
    vary:
      pads: [[0, 0, 1, 1], [1, 1, 0, 0]]
  more_dimensions:
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 12, 18], [1, 12, 8], [1, 12, 72], [1, 8, 24]]
      image_shape: [[3, 3, 5], [4, 3, 6], [4, 3, 6], [3, 2, 3, 3]]
      block_shape: [[2, 1, 3], [2, 1, 3], [2, 1, 3], [2, 1, 2, 1]]
      strides: [null, [2, 2, 3], [1, 2, 1], null]
      pads: [null, null, [1, 0, 2, 0, 2, 0], null]
  dilated_volume:
    inputs: {input: {shape: [1, 12, 12]}, image_shape: {value: [4, 3, 6]}, block_shape: {value: [2, 1, 3]}}
    attributes: {dilations: [2, 1, 2]}
    values: [ordinary]
  sizes:  # no batch; one block; blocks of one; an axis of one; rows with a ragged tail
    values: [ordinary]
    combine: zip
    vary:
      input: [[0, 12, 12], [2, 24, 1], [2, 3, 12], [1, 6, 7], [1, 9, 105]]
      image_shape: [[4, 6], [3, 4], [3, 4], [1, 9], [5, 37]]
      block_shape: [[2, 3], [3, 4], [1, 1], [1, 3], [3, 3]]
  turned:  # the same input serves both, so that one model is fed other shapes of the image and of its blocks
    values: [ordinary]
    combine: zip
    vary:
      image_shape: [[4, 6], [6, 4]]
      block_shape: [[2, 3], [3, 2]]
  real_sizes:  # overlapping blocks add into one element
    costly: true
    inputs: {input: {shape: [9, 36, 210]}, image_shape: {value: [14, 15]}, block_shape: {value: [3, 3]}}
    attributes: {pads: [1, 1, 1, 1]}
    values: [exact_sums]
