format: 1
op: Pad
versions: [2, 11, 13, 18, 19, 21, 23, 24, 25]
reference:
  2: padding.pad_by_attributes
  11: padding.pad
  25: padding.pad_25
accuracy: copy
inputs:
  data: {shape: [3, 4, 19]}
  constant_value: {value: 1}
attributes: {pads: [0, 1, 2, 1, 0, 3], value: 1.5}
values: [ordinary, specials, subnormals]
enums:
  mode: {2: [constant, reflect, edge], 19: [constant, reflect, edge, wrap]}
free: |
  need(rank >= 1)
  axes = some_axes() if version >= 18 and chance(0.35) else None
  least = -1 if chance(0.15) else 0
  spared = 2 if axes is None and rank > 2 and chance(0.6) else 0
  pads = [0 if at < spared else between(least, 2) for at in list(range(len(axes or first))) * 2]
  constant_value = maybe(pick(0, 0, 1, 3))
scenarios:
  modes:  # the constant is present, and only one mode may use it
    attributes: {pads: [2, 1, 2, 1, 0, 3]}
    values: [specials]
    combine: zip
    vary:
      mode: [constant, reflect, edge]
  modes_by_element_size:
    inputs: {data: {shape: [3, 19], dtypes: [float16, uint8, int64]}}
    attributes: {pads: [1, 2, 2, 3], constant_value: null, value: null}
    values: [specials]
    combine: zip
    vary:
      mode: [reflect, edge]
  default_constant:
    since: 13
    inputs: {data: {shape: [2, 3], dtypes: [bool, int8]}}
    attributes: {pads: [1, 0, 0, 2], constant_value: null}
    values: [ordinary]
  largest_constant:
    since: 11
    inputs: {data: {shape: [2, 3], dtypes: [float64, float16, int32, int64, uint64]}}
    attributes: {pads: [1, 0, 0, 2], constant_value: max}
    values: [ordinary]
  negative_constant:
    since: 11
    inputs: {data: {shape: [2, 3], dtypes: [int8, int32]}}
    attributes: {pads: [1, 0, 0, 2], constant_value: -3}
    values: [ordinary]
  constant_past_float64:
    since: 11
    inputs: {data: {shape: [2, 3], dtypes: [int64]}}
    attributes: {pads: [1, 0, 0, 2], constant_value: -9007199254740993}
    values: [ordinary]
  special_constants:
    inputs: {data: {shape: [2, 3]}}
    attributes: {pads: [1, 0, 0, 2]}
    values: [ordinary]
    vary:
      constant_value: [-inf, nan, -0.0, 0.1]
      value: [-inf, nan, -0.0, 0.1]
  ranks:
    values: [ordinary]
    combine: zip
    vary:
      data: [[5], [2, 3], [2, 1, 2, 3, 1, 2], [0, 3], [0, 3]]
      pads: [[67, 1], [0, 0, 0, 0], [1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 0, 1]]
  scalar:
    since: 11
    inputs: {data: {shape: []}}
    attributes: {pads: []}
    values: [ordinary]
  widths:  # the widest reflection, an edge wider than its axis, an axis of 1, an empty batch, and an image's last axes
    attributes: {constant_value: null, value: null}
    values: [ordinary]
    combine: zip
    vary:
      data: [[4], [1, 2], [0, 3], [2, 1, 3, 4]]
      pads: [[3, 3], [2, 5, 3, 4], [0, 1, 0, 2], [0, 0, 1, 2, 0, 0, 2, 1]]
      mode: [reflect, edge, edge, reflect]
  wrapped_and_cut_to_nothing:
    since: 19
    inputs: {data: {shape: [2, 3]}}
    attributes: {mode: wrap, pads: [-1, 1, -1, 1]}
    values: [ordinary]
  wide_reflections:  # the first is the text's example from opset 11 to 18
    attributes: {mode: reflect, constant_value: null, value: null}
    values: [ordinary]
    combine: zip
    vary:
      data: [[3, 2], [3]]
      pads: [[0, 2, 0, 0], [4, 0]]
  removing:
    inputs: {data: {shape: [4, 7]}}
    values: [ordinary]
    combine: zip
    vary:
      pads: [[-1, -2, 0, -1], [2, -2, -1, 3], [0, -3, 0, -4], [0, -7, 0, 2], [1, -2, -1, 3], [1, -2, -1, 3], [0, -5, 0, 3]]
      mode: [null, null, null, null, edge, reflect, reflect]
  removing_padding:  # more is removed than the data holds
    since: 25
    inputs: {data: {shape: [3]}}
    attributes: {pads: [-4, 2]}
    values: [ordinary]
  wrap:  # a torus may be circled more than once
    since: 19
    attributes: {mode: wrap}
    values: [ordinary]
    combine: zip
    vary:
      data: [[3, 4, 19], [3, 2], [3], [3], [1, 3], [4, 7], [7]]
      pads: [[2, 1, 2, 1, 0, 3], [2, 1, 1, 1], [7, 0], [0, 8], [2, 3, 1, 3], [-1, 2, -1, 1], [-2, 3]]
  wrap_by_element_size:
    since: 19
    inputs: {data: {shape: [3, 19], dtypes: [float16, bool, int64]}}
    attributes: {mode: wrap, pads: [1, 2, 2, 3], constant_value: null}
    values: [specials]
  axes:
    inputs: {axes: {value: [2, 0]}, constant_value: {value: 7, optional: true}}
    attributes: {pads: [1, 2, 3, 0], constant_value: 7}
    values: [ordinary]
  int32_axes:  # ONNX's shape inference rejects them as an initializer
    inputs: {axes: {value: [-1, 0], dtypes: [int32], supply: runtime}, data: {dtypes: [float32]}}
    attributes: {pads: [1, 2, 3, 0]}
    values: [ordinary]
  other_axes:
    values: [ordinary]
    combine: zip
    vary:
      axes: [[-1], [-3, 1], [1, 2, 0], [-1, -2], []]
      pads: [[2, 1], [1, -1, 0, 2], [1, 2, 0, 0, 1, 2], [3, 1, 0, 2], []]
      mode: [reflect, null, null, edge, null]
  default_of_other_types:  # the empty string, and a zero that float8e8m0 lacks
    since: 13
    inputs: {data: {shape: [3, 3], dtypes: [string, complex64, float8e4m3fnuz, float8e8m0, int4]}}
    attributes: {pads: [1, 0, 1, 2], constant_value: null}
    values: [ordinary]
  drawn_constant:  # with an imaginary part, or of any text
    since: 13
    inputs: {data: {shape: [2, 3], dtypes: [string, complex64]}, constant_value: {shape: []}}
    attributes: {pads: [1, 0, 0, 2]}
    values: [ordinary]
  modes_of_other_types:  # odd rows, shifted by an odd number of elements. These modes need no zero
    since: 25
    inputs: {data: {shape: [3, 5], dtypes: [string, complex128, float8e8m0, int4, uint2]}}
    attributes: {pads: [1, 1, 1, 3], constant_value: null}
    values: [specials]
    combine: zip
    vary:
      mode: [reflect, edge, wrap]
  narrow:  # a sign must not spread into the next element, and each bit pattern has room
    since: 25
    inputs: {data: {shape: [7, 37], dtypes: [float8e5m2, float4e2m1, int4, int2]}}
    attributes: {pads: [1, 1, 1, 3], constant_value: min}
    values: [every_value]
  removing_from_other_types:
    since: 25
    inputs: {data: {shape: [3, 5], dtypes: [string, float8e8m0, uint4]}}
    attributes: {pads: [0, -1, 0, -1], constant_value: null}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {data: {shape: [9, 67, 11, 13]}}
    attributes: {pads: [0, 0, 1, 2, 0, 0, 3, 1]}
    values: [ordinary]
    vary:
      mode: [reflect]
  nothing_to_repeat:
    breaks: there are elements to pad with
    since: 11
    inputs: {data: {shape: [3, 0, 19]}}
    vary:
      mode: [edge, reflect]
