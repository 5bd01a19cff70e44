format: 1
op: Constant
versions: [1, 9, 11, 12, 13, 19, 21, 23, 24, 25]
reference: creation.constant
accuracy: copy
dtype_attributes: {value: T, sparse_value: T}
attributes: {value: [[1, 0, 1], [0, 1, 1]]}
enums: {value_string: [], value_strings: []}
no_case:
  attribute value_string: it makes a tensor of strings, a type that is not under test
  attribute value_strings: it makes a tensor of strings, a type that is not under test
scenarios:
  floats:  # with a subnormal number of each type
    types: {T: [float32, float64, float16, bfloat16]}
    attributes: {value: [0.1, -2.5, -0.0, inf, -inf, nan, min, max, 6.0e-8, 1.0e-40, 5.0e-324]}
  integers:
    types: {T: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    attributes: {value: [min, max, 7]}
  ranks:
    combine: zip
    vary:
      value: [1.2345678, [1.2345678], [], [[], []], [[[[[[1, 2]], [[3, 4]]]]], [[[[[5, 6]], [[7, 8]]]]]]]
  integer_scalar:
    types: {T: [int64]}
    attributes: {value: 9007199254740993}
  sparse:
    types: {T: [float32, int64]}
    attributes: {value: null, sparse_value: [[0, 3, 0], [-2, 0, 5]]}
  sparse_shapes:
    attributes: {value: null, sparse_value: [0, 1.2345678, 0]}
    vary:
      sparse_value: [[[0, 0], [0, 0]]]
  one_float:
    attributes: {value: null, value_float: 0.1}
    vary:
      value_float: [0, -0.0, -inf, nan]
  list_of_floats:
    attributes: {value: null, value_floats: [0.1, -0.0, inf, nan, max, 1.0e-40]}
    vary:
      value_floats: [[2.5], []]
  one_integer:
    attributes: {value: null, value_int: -9007199254740993}
    vary:
      value_int: [0, max]
  list_of_integers:
    attributes: {value: null, value_ints: [min, max, 0, -1, 9007199254740993]}
    vary:
      value_ints: [[7], []]
