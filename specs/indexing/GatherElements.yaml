format: 1
op: GatherElements
versions: [11, 13]
reference: indexing.gather_elements
accuracy: copy
inputs:
  data: {shape: [5, 6, 19]}
  indices: {shape: [7, 6, 19], range: [-5, 4], values: [ordinary]}
values: [ordinary, specials, subnormals]
free: |
  axis = an_axis()
  sizes = [size() if at == axis % rank else pick(n, n, between(min(n, 1), n)) for at, n in enumerate(first)]
  indices = ranged(sizes, pick(0, -first[axis]), first[axis] - 1)
must_reject:
  "an index lies in [-s, s-1]": It is an error if any of the index values are out of bounds.
scenarios:
  axes:
    values: [ordinary]
    combine: zip
    vary:
      axis: [1, 2, -1, -3]
      indices: [[5, 3, 19], [5, 6, 37], [5, 6, 1], [5, 6, 19]]
  smaller_indices:  # off the axis they cover only a corner of the data, and an axis of 1 does not broadcast
    values: [ordinary]
    combine: zip
    vary:
      axis: [0, -2, 2]
      indices: [[3, 4, 7], [1, 9, 1], [2, 3, 19]]
  shapes:
    inputs: {indices: {range: [-2, 1]}}
    values: [ordinary]
    combine: zip
    vary:
      data: [[2], [2, 1, 2, 2, 1, 3], [2, 3], [2, 0]]
      indices: [[1031], [2, 1, 2, 5, 1, 3], [0, 3], [3, 0]]
      axis: [null, 3, null, null]
  long_axis:  # indices past 16 bits
    inputs: {data: {shape: [1, 70001]}, indices: {shape: [1, 131], range: [-70001, 70000]}}
    attributes: {axis: 1}
    values: [ordinary]
  strings:  # along the last axis, where elements are taken more than once
    since: 13
    types: {T: [string], Tind: [int64]}
    values: [specials]
    inputs: {data: {shape: [3, 5]}, indices: {shape: [3, 7]}}
    attributes: {axis: -1}
  real_sizes:
    costly: true
    inputs: {data: {shape: [9, 67, 131]}, indices: {shape: [9, 67, 131], range: [-67, 66]}}
    attributes: {axis: 1}
    values: [ordinary]
    vary:
      axis: [2]
