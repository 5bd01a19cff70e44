format: 1
op: ScatterND
versions: [11, 13, 16, 18, 29]
reference: scatter.scatter_nd
accuracy: copy
inputs:
  data: {shape: [5, 6, 19]}
  indices: {value: [[[4, 5], [0, -1], [-5, 0]], [[2, 3], [-1, -6], [3, 2]]], supply: runtime}
  updates: {shape: [2, 3, 19]}
values: [ordinary, specials, subnormals]
enums:
  reduction: {16: [none, add, mul], 18: [none, add, mul, max, min], 29: [none, add, mul, max, min, mean]}
free: |
  need(rank >= 1)
  depth, count = between(1, rank), between(1, 3)
  indices = ranged((count, depth), 0, min(first[:depth]) - 1)
  updates = (count, *first[depth:])
must_reject:
  "an index lies in [-s, s-1]": An out-of-bounds index is an error.
scenarios:
  tuple_lengths:  # slices, single elements, and one tuple alone
    values: [ordinary]
    combine: zip
    vary:
      indices: [[[3], [-5]], [[4, 5, 18], [-5, -6, -19], [1, -1, 7]], [1, -2, 3], [-2]]
      updates: [[2, 6, 19], [3], [], [6, 19]]
  every_element:
    inputs: {data: {shape: [3, 2]}, indices: {value: [[2], [0], [-2]], supply: constant}, updates: {shape: [3, 2]}}
    values: [ordinary]
    vary:
      reduction: [none]
  shapes:
    values: [ordinary]
    combine: zip
    vary:
      data: [[7], [2, 3, 2, 2, 1, 3], [3, 1031], [3, 0]]
      indices: [[[6], [-7], [2]], [[[[1, 2, 0, -1]], [[0, -2, 1, 0]]]], [[2], [0]], [[1]]]
      updates: [[3], [1, 2, 1, 1, 3], [2, 1031], [1, 0]]
  no_updates:
    inputs: {data: {shape: [5, 3]}, indices: {shape: [0, 1]}, updates: {shape: [0, 3]}}
    values: [ordinary]
  empty_tuples:  # each addresses the whole tensor
    since: 29
    accuracy: dot
    inputs: {data: {shape: [2, 3]}, indices: {shape: [1, 0]}, updates: {shape: [1, 2, 3]}}
    values: [ordinary]
    combine: zip
    vary:
      indices: [[1, 0], [4, 0], [4, 0]]
      updates: [[1, 2, 3], [4, 2, 3], [4, 2, 3]]
      reduction: [null, add, mean]
  # The rows get three updates, none, one and two, by either sign of their index.
  add:
    since: 16
    accuracy: dot
    inputs: &repeated
      data: {shape: [4, 19], range: [-3, 3]}
      indices: {value: [[0], [3], [-4], [2], [-1], [0]]}
      updates: {shape: [6, 19], range: [-3, 3]}
    attributes: {reduction: add}
    types: {T: schema, Tind: [int64]}
    values: [ordinary, exact_sums, neighbours, infinities, nan]
  mul:
    since: 16
    accuracy: dot
    inputs: *repeated
    attributes: {reduction: mul}
    types: {T: [float32, float16, float64, int64, int8, bool], Tind: [int64]}
    values: [ordinary, infinities, nan]
  max:
    since: 18
    accuracy: selection
    inputs: *repeated
    attributes: {reduction: max}
    types: {T: [float32, float16, bfloat16, float64, int64, uint8, bool], Tind: [int64]}
    values: [ordinary, neighbours, extremes, infinities, nan]
  min:
    since: 18
    accuracy: selection
    inputs: *repeated
    attributes: {reduction: min}
    types: {T: [float32, float16, bfloat16, int32, int8, uint64], Tind: [int64]}
    values: [ordinary, neighbours, extremes, infinities, nan]
  mean:
    since: 29
    accuracy: dot
    inputs: *repeated
    attributes: {reduction: mean}
    types: {T: schema, Tind: schema}
    values: [ordinary, exact_sums, neighbours, extremes, infinities, nan]
  constant_data:  # one model runs twice, which shows an initializer that was updated in place
    since: 16
    accuracy: dot
    inputs: {data: {value: [1, -2, 3, 0.5]}, indices: {value: [[0], [2], [-4]]}, updates: {shape: [3]}}
    attributes: {reduction: add}
    values: [ordinary, exact_sums]
  many_updates:  # to few elements, so that a parallel kernel that is not atomic loses some
    since: 16
    accuracy: dot
    inputs:
      data: {shape: [2, 3]}
      indices: {shape: [1031, 2], range: [-2, 1], values: [ordinary]}
      updates: {shape: [1031]}
    attributes: {reduction: add}
    values: [ordinary, exact_sums]
  mean_of_many:  # more than an 8-bit counter holds
    since: 29
    accuracy: dot
    inputs:
      data: {shape: [2, 3]}
      indices: {shape: [2053, 2], range: [-2, 1], values: [ordinary]}
      updates: {shape: [2053]}
    attributes: {reduction: mean}
    types: {T: [float32, int32], Tind: [int64]}
    values: [ordinary, exact_sums]
  complex_product:
    since: 16
    accuracy: dot
    inputs: *repeated
    attributes: {reduction: mul}
    types: {T: [complex], Tind: [int64]}
    values: [ordinary, simple]
  unordered_types:
    since: 18
    until: 18
    accuracy: selection
    inputs: *repeated
    types: {T: [string, complex64], Tind: [int64]}
    values: [ordinary]
    combine: zip
    vary:
      reduction: [max, min]
  strings:  # single elements
    since: 18
    types: {T: [string], Tind: [int64]}
    values: [specials]
    inputs: {data: {shape: [3, 5]}, indices: {value: [[2, 4], [0, -1], [-2, 0]]}, updates: {shape: [3]}}
  real_sizes:
    costly: true
    inputs:
      data: {shape: [9, 67, 1031]}
      indices: {value: [[8, 66], [0, 64], [-1, 0], [4, -2]]}
      updates: {shape: [4, 1031]}
    values: [ordinary]
  contended:  # so many updates to so few elements that threads collide. These sums are exact in any order
    costly: true
    since: 16
    runs: 64
    accuracy: dot
    inputs:
      data: {shape: [4, 259], multiple_of: 1}
      indices: {shape: [2003, 1], range: [0, 3]}
      updates: {shape: [2003, 259], range: [1, 3], multiple_of: 1}
    attributes: {reduction: add}
    values: [ordinary]
  contended_product:
    costly: true
    since: 16
    runs: 8
    accuracy: dot
    inputs:
      data: {shape: [4, 8]}
      indices: {shape: [40009, 1], range: [0, 3]}
      updates: {shape: [40009, 8], range: [1, 1.001]}
    attributes: {reduction: mul}
    values: [ordinary]
