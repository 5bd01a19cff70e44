format: 1
op: MaxUnpool
versions: [9, 11, 22]
reference: pooling.max_unpool
accuracy: copy
inputs:
  X: {shape: [2, 2, 2, 3]}
  I:  # here and below, each index lies in its own window, as one from MaxPool does
    value: [[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]]
    supply: runtime
attributes: {kernel_shape: [2, 2], strides: [2, 2]}
values: [ordinary, specials, subnormals, neighbours]
scenarios:
  same_output_shape:
    inputs: {output_shape: {value: [2, 2, 4, 6], optional: true}}
    values: [ordinary]
  larger_output_shape:  # the indices count through the shape that is given
    inputs:
      X: {shape: [1, 2, 2, 3]}
      I: {value: [[[[8, 3, 5], [21, 23, 19]], [[36, 37, 40], [50, 52, 61]]]], supply: runtime}
      output_shape: {value: [1, 2, 5, 7]}
    attributes: {kernel_shape: [2, 2], strides: [2, 2]}
    values: [ordinary]
  output_shape_over_pads:  # the pads are ignored
    inputs:
      X: {shape: [1, 2, 2, 3]}
      I: {value: [[[[0, 9, 10], [12, 15, 23]], [[31, 38, 35], [49, 51, 53]]]], supply: runtime}
      output_shape: {value: [1, 2, 5, 6]}
    attributes: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 1, 1]}
    values: [ordinary]
  default_strides:
    inputs:
      X: {shape: [1, 2, 2, 3]}
      I: {value: [[[[0, 6, 3], [13, 10, 7]], [[25, 26, 18], [24, 29, 31]]]], supply: runtime}
    attributes: {kernel_shape: [3, 2], strides: null}
    values: [ordinary]
  gaps:  # strides longer than the kernel
    inputs:
      X: {shape: [1, 2, 2, 3]}
      I: {value: [[[[1, 5, 18], [30, 45, 49]], [[61, 64, 58], [81, 94, 99]]]], supply: runtime}
    attributes: {kernel_shape: [2, 2], strides: [3, 4]}
    values: [ordinary]
  even_pads:
    inputs:
      X: {shape: [1, 2, 2, 3]}
      I: {value: [[[[1, 3, 8], [5, 12, 13]], [[15, 16, 19], [21, 27, 24]]]], supply: runtime}
    attributes: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
    values: [ordinary]
  uneven_pads:
    inputs:
      X: {shape: [1, 2, 2, 3]}
      I: {value: [[[[8, 1, 3], [16, 18, 11]], [[24, 30, 27], [28, 38, 39]]]], supply: runtime}
    attributes: {kernel_shape: [3, 3], strides: [2, 2], pads: [0, 2, 0, 1]}
    values: [ordinary]
  one_dimension:
    inputs:
      X: {shape: [2, 2, 3]}
      I: {value: [[[0, 3, 5], [7, 8, 10]], [[12, 13, 15], [18, 20, 21]]], supply: runtime}
    attributes: {kernel_shape: [3], strides: [2], pads: [1, 0]}
    values: [ordinary]
  three_dimensions:
    inputs:
      X: {shape: [1, 2, 2, 1, 2]}
      I: {value: [[[[[1, 19]], [[46, 59]]], [[[75, 83]], [[106, 118]]]]], supply: runtime}
    attributes: {kernel_shape: [2, 3, 2], strides: [2, 1, 3]}
    values: [ordinary]
  four_dimensions:
    inputs:
      X: {shape: [1, 1, 2, 1, 2, 2]}
      I: {value: [[[[[[25, 10], [20, 30]]], [[[56, 59], [61, 38]]]]]], supply: runtime}
    attributes: {kernel_shape: [2, 2, 1, 2], strides: [2, 2, 1, 2]}
    values: [ordinary]
  shared_maximum:  # overlapping windows selected one element, which comes back once and is not doubled
    inputs:
      X: {value: [[[[5, 5, -2]]]], supply: runtime}
      I: {value: [[[[1, 1, 7]]]], supply: runtime}
    attributes: {strides: [1, 1]}
  rival_values:
    inputs:
      X: {value: [[[[5, 3, -2]]]], supply: runtime}
      I: {value: [[[[1, 1, 7]]]], supply: runtime}
    attributes: {strides: [1, 1]}
  any_size:  # the indices can be made again for other shapes
    inputs: {X: {shape: [2, 3, 4, 5]}, I: {made_by: sized_inputs.window_indices}}
    values: [ordinary]
  no_batch:
    inputs: {X: {shape: [0, 2, 2, 3]}, I: {shape: [0, 2, 2, 3]}}
    values: [ordinary]
  real_sizes:  # the last index is past 2^16
    costly: true
    inputs: {X: {shape: [1, 1, 2, 2]}, I: {value: [[[[64, 34000], [34400, 68643]]]]}}
    attributes: {kernel_shape: [131, 131], strides: [131, 131]}
    values: [ordinary]
