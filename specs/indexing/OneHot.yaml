format: 1
op: OneHot
versions: [9, 11, 28]
reference:
  9: indexing.one_hot_9
  11: indexing.one_hot
accuracy: copy
inputs:
  indices: {shape: [4, 19], range: [0, 6]}  # 5 and 6 are past the depth, so all their classes are off
  depth: {value: 5}
  values: {value: [0, 1]}
types: {T1: [int64], T2: [int64]}
values: [ordinary]
free: |
  axis = maybe(an_axis(rank + 1))
  depth, values = between(1, 7), pick([0, 1], [2, 5])
scenarios:
  index_types:
    inputs: {indices: {value: [[0, 4, 2], [5, 1, 127]], supply: runtime}}
    types: {T1: schema, T3: [int64]}
  depth_types:
    types: {T2: schema, T3: [float32]}
  all_float:
    inputs: {indices: {value: [[0, 4, 2], [5, 1, 127]], supply: runtime}}
    types: {T1: [float32], T2: [float32], T3: [float32]}
  fractions:  # the direction of their cast to int64 is left open
    inputs: {indices: {value: [0.5, 3.75, 2, 4.5], supply: runtime}}
    types: {T1: [float32], T2: [float32], T3: [float32]}
    vary:
      depth: [5.75]
  negative_indices:  # from -depth they count from the back, and below it all classes are off
    inputs: {indices: {value: [[-1, -5, -3], [-6, -10, -128]], supply: runtime}}
    types: {T1: [int64, int32, int8, float32], T3: [float32, int64]}
  large_indices:  # their low bits are a class
    since: 11
    inputs: {indices: {value: [257, 65538, 4294967299, 1, max, min], supply: runtime}}
    types: {T1: [int64, uint64], T3: [int64]}
  depth_past_the_index_type:
    since: 11
    inputs: {indices: {value: [0, 127, 44, -1, -128], supply: runtime}, depth: {value: 300}}
    types: {T1: [int8], T3: [int64]}
  axes:
    inputs: {indices: {shape: [2, 3, 4]}}
    vary:
      axis: [0, 1, 3, -1]
  negative_axes:
    since: 11
    inputs: {indices: {shape: [2, 3, 4], range: [-6, 5]}}
    attributes: {axis: -2}
    vary:
      axis: [-4]
  depths:
    vary:
      depth: [[5], 1, 1031]
  values:  # chosen, where `off + (on - off) * mask` would lose them
    inputs: {values: {value: [-2.5, 7.25]}}
    types: {T3: [float32]}
    vary:
      values: [[1, 0], [-inf, -0.0], [nan, inf], [1.0e+30, 0.1]]
  extreme_values:
    inputs: {values: {value: [max, min], supply: runtime}}
    types: {T3: schema}
  extreme_constant_values:
    inputs: {values: {value: [max, min]}}
    types: {T3: [int64, float64]}
  shapes:
    inputs: {indices: {range: [0, 4]}}
    combine: zip
    vary:
      indices: [[1], [1031], [2, 1, 3, 2, 2], [2, 0]]
      axis: [null, 0, 2, null]
  drawn_values:  # with imaginary parts, or of any text
    inputs: {indices: {shape: [2, 3]}, values: {shape: [2], values: [ordinary, specials]}}
    attributes: {axis: 1}
    types: {T3: [string, complex64]}
  real_sizes:
    costly: true
    inputs: {indices: {shape: [9, 9], range: [0, 1030]}, depth: {value: 1031}}
    values: [ordinary]
