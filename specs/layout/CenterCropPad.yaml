format: 1
op: CenterCropPad
versions: [18]
reference: padding.center_crop_pad
accuracy: copy
inputs:
  input_data: {shape: [7, 4, 19]}
attributes: {shape: [4, 7, 19]}
values: [ordinary, specials, subnormals]
free: |
  axes = maybe(some_axes())
  shape = [size() for _ in axes or first]
scenarios:
  differences:  # odd and even, from an odd and an even size
    values: [ordinary]
    combine: all
    vary:
      input_data: [[7], [8]]
      shape: [[1], [4], [5], [7], [8], [9], [12], [67]]
    inputs: {input_data: {shape: [7]}}
    attributes: {shape: [6]}
  axes:
    values: [ordinary]
    combine: zip
    vary:
      axes: [[0], [1], [-1], [2, 0], [-3, -2], [1, -1, 0]]
      shape: [[4], [7], [8], [22, 2], [10, 1], [3, 20, 8]]
  ranks:
    values: [ordinary]
    combine: zip
    vary:
      input_data: [[1, 1], [3, 4], [0, 4], [0, 4], [2, 1, 2, 3, 1, 2]]
      shape: [[2, 3], [0, 5], [2, 3], [0, 5], [1, 2, 3, 2, 1, 4]]
  cropped_strings:  # nothing is padded
    inputs: {input_data: {shape: [5, 7]}}
    attributes: {shape: [3, 4]}
    types: {T: [string], Tind: [int64]}
    values: [specials]
  real_sizes:
    costly: true
    inputs: {input_data: {shape: [9, 67, 131]}}
    attributes: {shape: [9, 72, 128]}
    values: [ordinary]
