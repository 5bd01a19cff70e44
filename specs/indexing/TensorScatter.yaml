format: 1
op: TensorScatter
versions: [24]
reference: scatter.tensor_scatter
accuracy: copy
inputs:
  past_cache: {shape: [3, 2, 7, 19]}
  update: {shape: [3, 2, 4, 19]}
  write_indices: {value: [1, 3, 0], supply: runtime}
values: [ordinary, specials, subnormals]
enums: {mode: [linear, circular]}
scenarios:
  circular:  # up to the end, across it, and from indices that have been round before
    inputs: {write_indices: {value: [3, 5, 6], optional: true}, past_cache: {dtypes: schema}}
    attributes: {mode: circular}
    values: [ordinary]
    vary:
      write_indices: [[7, 13, 4294967301]]
  circular_with_long_outer_axes:  # the batch and the heads outnumber the positions, and must not wrap with them
    inputs: {past_cache: {shape: [5, 4, 3, 2]}, update: {shape: [5, 4, 2, 2]}, write_indices: {value: [0, 1, 2, 3, 5]}}
    attributes: {mode: circular}
    values: [ordinary]
  axes:
    inputs: {past_cache: {shape: [3, 5, 5, 5]}}
    values: [ordinary]
    combine: zip
    vary:
      axis: [1, 2, 3, -1, -3]
      update: [[3, 2, 5, 5], [3, 5, 2, 5], [3, 5, 5, 2], [3, 5, 5, 1], [3, 3, 5, 5]]
      write_indices: [[1, 3, 0], [1, 3, 0], [4, 3, 6], [4, 0, 2], [4, 3, 1]]
      mode: [linear, linear, circular, linear, circular]
  lengths:  # one token, the whole cache in place and rotated, and nothing
    values: [ordinary]
    combine: zip
    vary:
      update: [[3, 2, 1, 19], [3, 2, 7, 19], [3, 2, 7, 19], [3, 2, 0, 19]]
      write_indices: [[6, 0, 2], [0, 0, 0], [0, 1, 6], [0, 7, 2]]
      mode: [null, null, circular, null]
  shapes:
    inputs: {write_indices: {value: [2, 0]}}
    values: [ordinary]
    combine: zip
    vary:
      past_cache: [[2, 5], [2, 5, 1031], [2, 1, 3, 2, 5, 2], [2, 0, 5, 3], [2, 5, 0]]
      update: [[2, 3], [2, 3, 1031], [2, 1, 3, 2, 3, 2], [2, 0, 3, 3], [2, 3, 0]]
      axis: [1, null, null, null, null]
  packed:  # a write starts and ends in the middle of a byte, whose other element stays
    inputs: {past_cache: {shape: [3, 5, 3], dtypes: [int4, uint4, float4e2m1]}, update: {shape: [3, 1, 3]}}
    attributes: {write_indices: [1, 3, 2]}
    values: [ordinary]
  single_elements:  # along the last axis, across its end
    inputs: {past_cache: {shape: [3, 5], dtypes: [int4, string]}, update: {shape: [3, 3]}}
    attributes: {write_indices: [1, 3, 4], axis: -1, mode: circular}
    values: [specials]
  real_sizes:
    costly: true
    inputs:
      past_cache: {shape: [9, 2, 259, 64]}
      update: {shape: [9, 2, 67, 64]}
      write_indices: {value: [0, 192, 1, 64, 63, 128, 100, 7, 191]}
    values: [ordinary]
