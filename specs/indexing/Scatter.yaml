format: 1
op: Scatter
versions: [9]
reference: scatter.scatter_9
accuracy: copy
inputs:  # one update a column, so that drawn indices cannot address an element twice
  data: {shape: [5, 6, 19]}
  indices: {shape: [1, 6, 19], range: [0, 4], values: [ordinary]}
  updates: {shape: [1, 6, 19]}
values: [ordinary, specials, subnormals]
scenarios:
  axes:
    inputs:
      data: {shape: [3, 3]}
      indices: {value: [[1, 0, 2], [0, 2, 1]], supply: runtime}
      updates: {shape: [2, 3]}
    values: [ordinary]
    vary:
      axis: [1, -1, -2]
  every_element:
    inputs: {data: {shape: [2, 3]}, indices: {value: [[2, 0, 1], [1, 2, 0]]}, updates: {shape: [2, 3]}}
    attributes: {axis: 1}
    values: [ordinary]
  shapes:  # off the axis the updates may cover only a corner of the data, and an axis of 1 does not broadcast
    values: [ordinary]
    combine: zip
    vary:
      data: [[7], [3, 5, 4], [4, 3, 5], [5, 3, 4], [2, 1, 2, 5, 1, 3], [5, 3]]
      indices: [[1], [1, 1, 3], [3, 2, 1], [1, 2, 3], [2, 1, 2, 1, 1, 3], [0, 3]]
      updates: [[1], [1, 1, 3], [3, 2, 1], [1, 2, 3], [2, 1, 2, 1, 1, 3], [0, 3]]
      axis: [null, 1, 2, 0, 3, null]
  real_sizes:
    costly: true
    inputs:
      data: {shape: [67, 9, 131]}
      indices: {shape: [1, 9, 131], range: [0, 66]}
      updates: {shape: [1, 9, 131]}
    values: [ordinary]
