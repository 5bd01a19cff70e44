format: 1
op: ScatterElements
versions: [11, 13, 16, 18, 29]
reference: scatter.scatter_elements
accuracy: copy
inputs:  # one update a column, so that drawn indices cannot address an element twice
  data: {shape: [5, 6, 19]}
  indices: {shape: [1, 6, 19], range: [-5, 4], values: [ordinary]}
  updates: {shape: [1, 6, 19]}
values: [ordinary, specials, subnormals]
enums:
  reduction: {16: [none, add, mul], 18: [none, add, mul, max, min], 29: [none, add, mul, max, min, mean]}
free: |
  axis = an_axis()
  reduction = pick(None, None, 'add', 'mul', *(['max', 'min'] if version >= 18 else []))
  count = between(1, 3) if reduction else 1
  updates = tuple([count if at == axis % rank else n for at, n in enumerate(first)])
  indices = ranged(updates, pick(0, -first[axis]), first[axis] - 1)
must_reject:
  "an index lies in [-s, s-1]": It is an error if any of the index values are out of bounds.
scenarios:
  axes:
    inputs:
      data: {shape: [3, 3]}
      indices: {value: [[1, -3, 2], [0, -1, -2]], supply: runtime}
      updates: {shape: [2, 3]}
    values: [ordinary]
    vary:
      axis: [1, -1, -2]
  every_element:
    inputs: {data: {shape: [2, 3]}, indices: {value: [[2, 0, -2], [1, -1, 0]]}, updates: {shape: [2, 3]}}
    attributes: {axis: 1}
    values: [ordinary]
    vary:
      reduction: [none]
  shapes:  # off the axis the updates may cover only a corner of the data, and an axis of 1 does not broadcast
    values: [ordinary]
    combine: zip
    vary:
      data: [[7], [3, 5, 4], [4, 3, 5], [5, 3, 4], [2, 1, 2, 5, 1, 3], [5, 3]]
      indices: [[1], [1, 1, 3], [3, 2, 1], [1, 2, 3], [2, 1, 2, 1, 1, 3], [0, 3]]
      updates: [[1], [1, 1, 3], [3, 2, 1], [1, 2, 3], [2, 1, 2, 1, 1, 3], [0, 3]]
      axis: [null, 1, 2, 0, 3, null]
  # Three updates a column: some elements get none, and some several, by either sign of their index.
  add:
    since: 16
    accuracy: dot
    inputs: &repeated
      data: {shape: [3, 37], range: [-3, 3]}
      indices: {shape: [3, 37], range: [-3, 2], values: [ordinary]}
      updates: {shape: [3, 37], range: [-3, 3]}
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
  many_updates:  # more than the axis is long, so that a parallel kernel that is not atomic loses some
    since: 16
    accuracy: dot
    inputs:
      data: {shape: [3, 2]}
      indices: {shape: [2, 1031], range: [-2, 1], values: [ordinary]}
      updates: {shape: [2, 1031]}
    attributes: {reduction: add, axis: -1}
    values: [ordinary, exact_sums]
  mean_of_many:  # more than an 8-bit counter holds
    since: 29
    accuracy: dot
    inputs:
      data: {shape: [3, 2]}
      indices: {shape: [2, 1031], range: [-2, 1], values: [ordinary]}
      updates: {shape: [2, 1031]}
    attributes: {reduction: mean, axis: -1}
    types: {T: [float32, int32], Tind: [int64]}
    values: [ordinary, exact_sums]
  constant_data:  # one model runs twice, which shows an initializer that was updated in place
    since: 16
    accuracy: dot
    inputs:
      data: {value: [1, -2, 3, 0.5]}
      indices: {value: [0, 2, -4], supply: runtime}
      updates: {shape: [3]}
    attributes: {reduction: add}
    values: [ordinary, exact_sums]
  reduction_of_nothing:
    since: 18
    inputs: {data: {shape: [5, 3]}, indices: {shape: [0, 3]}, updates: {shape: [0, 3]}}
    attributes: {reduction: max}
    values: [ordinary]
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
  strings:  # along the last axis
    since: 18
    types: {T: [string], Tind: [int64]}
    values: [specials]
    inputs: {data: {shape: [5, 5]}, indices: {shape: [5, 1]}, updates: {shape: [5, 1]}}
    attributes: {axis: -1}
  real_sizes:
    costly: true
    inputs:
      data: {shape: [67, 9, 131]}
      indices: {shape: [1, 9, 131], range: [-67, 66]}
      updates: {shape: [1, 9, 131]}
    values: [ordinary]
  contended:  # so many updates to so few elements that threads collide. These sums are exact in any order
    costly: true
    since: 16
    runs: 16
    accuracy: dot
    inputs:
      data: {shape: [4, 2], multiple_of: 1}
      indices: {shape: [40009, 2], range: [0, 3]}
      updates: {shape: [40009, 2], range: [1, 3], multiple_of: 1}
    attributes: {reduction: add}
    values: [ordinary]
