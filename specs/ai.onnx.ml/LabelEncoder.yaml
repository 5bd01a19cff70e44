format: 1
op: LabelEncoder
domain: ai.onnx.ml
versions: [1, 2, 4]
reference: {1: ml_lookup.label_encoder_1, 2: ml_lookup.label_encoder_2, 4: ml_lookup.label_encoder}
accuracy: exact
dtype_attributes: {keys_tensor: T1, values_tensor: T2, default_tensor: T2}
cross_dtypes: true
types: {T1: [int64], T2: [string]}
inputs:
  X: {shapes: any}
attributes:
  classes_strings: [cat, a, Cat, ab, "", "a b", "\xe9", "\u65e5\u672c", "42"]
  keys_int64s: [3, -7, 0, 11, 1, max, min, 4294967298, 9007199254740993]
  values_strings: [cat, a, Cat, ab, "", "a b", "\xe9", "\u65e5\u672c", cat]
  default_string: other
values: [ordinary, specials, neighbours]
enums: {classes_strings: [], keys_strings: [], values_strings: [], default_string: []}
scenarios:
  positions:
    until: 1
    types: {T1: [string], T2: [int64]}
    inputs: {X: {shapes: [[23, 29], [], [0]]}}
    attributes: {default_string: null, default_int64: -16777217}
    vary:
      classes_strings: [[dog, b, zebra]]
  default_string:
    since: 2
    vary:
      default_string: [null, ""]
  integers_to_integers:
    types: {T2: [int64]}
    attributes: {values_strings: null, default_string: null, values_int64s: [1, min, 2, max, -1, 0, 5, 6, 9007199254740993]}
    vary:
      default_int64: [77, min]
  integers_to_floats:
    types: {T2: [float32]}
    attributes: {values_strings: null, default_string: null, values_floats: [0.1, -0.0, 0, inf, nan, 1.5, -2, max, 7]}
    vary:
      default_float: [0, 2.5, nan]
  strings_to_integers:
    types: {T1: [string], T2: [int64]}
    inputs: {X: {shapes: [[23, 29], [], [0]]}}
    attributes:
      <<: &strings {keys_int64s: null, keys_strings: [cat, a, Cat, ab, "", "a b", "\xe9", "\u65e5\u672c", "42"]}
      values_strings: null
      default_string: null
      values_int64s: [1, min, 2, max, -1, 0, 5, 6, 9007199254740993]
    vary:
      default_int64: [77]
  strings_to_strings:
    types: {T1: [string]}
    attributes: *strings
  strings_to_floats:
    types: {T1: [string], T2: [float32]}
    attributes: {<<: *strings, values_strings: null, default_string: null, values_floats: [0.1, 1, 2, 3, 4, 5, 6, 7, 8]}
  floats_to_strings:
    types: {T1: [float32]}
    inputs: &floats {X: {shape: [23, 29], multiple_of: 0.5, edges: [0.1, 1, -2.5]}}
    values: [ordinary, specials, nan, edges, subnormals]
    attributes: {keys_int64s: null, keys_floats: [0.1, 0, 1, -2.5, inf, -inf, nan, max, 3]}
  floats_to_integers:  # the two zeros are two keys
    types: {T1: [float32], T2: [int64]}
    inputs: *floats
    values: [ordinary, specials, nan]
    attributes: {keys_int64s: null, values_strings: null, default_string: null, keys_floats: [0, -0.0, 1], values_int64s: [5, 6, 7]}
  floats_to_floats:
    types: {T1: [float32], T2: [float32]}
    inputs: *floats
    values: [ordinary, specials, nan]
    attributes: {keys_int64s: null, values_strings: null, default_string: null, keys_floats: [nan, 2.5, 1], values_floats: [0.1, nan, 1]}
  repeated_keys:  # from version 4 the last counts
    attributes: {keys_int64s: [1, 2, 1, 3, 2, 1], values_strings: [a, b, c, d, e, f]}
    values: [ordinary]
  repeated_nan:
    since: 4
    types: {T1: [float32]}
    attributes: {keys_int64s: null, keys_floats: [nan, 1, nan], values_strings: [a, b, c]}
    values: [nan]
  tensors:
    types: {T1: schema, T2: schema}
    inputs: {X: {shape: [23, 29], multiple_of: 0.5}}
    attributes:
      <<: &no_lists {keys_int64s: null, values_strings: null, default_string: null}
      keys_tensor: [42, 1, -3, 2, 7]
      values_tensor: [5, -6, 32767, 0, 5]
      default_tensor: [-77]
    values: [ordinary, specials]
  tensors_without_default:
    types: {T1: [int64], T2: schema}
    attributes: {<<: *no_lists, keys_tensor: [1, -3, 2], values_tensor: [5, -6, 9]}
    values: [ordinary]
  doubles:  # no key and no value may pass through float32
    types: {T1: [float64], T2: [float64]}
    inputs: {X: {shape: [23, 29], edges: [0.1, 0.10000000149011612, 1.0e+300]}}
    attributes: {<<: *no_lists, keys_tensor: [0.1, 1.0e+300, nan], values_tensor: [0.3, 1.0e-300, -1.7], default_tensor: [0.7]}
    values: [edges, nan]
  tensor_of_keys:
    types: {T1: [int32, float64]}
    inputs: *floats
    attributes: {keys_int64s: null, keys_tensor: [3, -2, 0], values_strings: [a, b, c]}
    values: [ordinary]
  tensor_of_values:
    types: {T2: [int16, float64]}
    attributes: {values_strings: null, default_string: null, values_tensor: [1, 2, 3, 4, 5, 6, 7, 8, 9], default_tensor: [-5]}
    values: [ordinary]
  real_sizes:
    costly: true
    since: 2
    inputs: {X: {shape: [67, 1031], range: [-10, 1100]}}
    attributes_by: {function: ml_examples.lists, count: 1031, keys_int64s: integers, values_strings: numerals}
    values: [ordinary]
