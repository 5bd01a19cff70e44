format: 1
op: Constant
versions: [1, 9, 11, 12, 13, 19, 21, 23, 24, 25]
reference: creation.constant
accuracy: copy
dtype_attributes: {value: T, sparse_value: T}
attributes: {value: [[1, 0, 1], [0, 1, 1]]}
enums: {value_string: [], value_strings: []}
free: |
  columns, top, step = size(), pick(1, 7, 100), pick(1, 1, -1, 0.25, -0.37)
  rows = [[step * each for each in many(columns, 0, top)] for _ in range(between(1, 4))]
  value = pick(rows, rows, rows[0], rows[0][0], [rows, rows[::-1]])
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
  powers_of_two:  # the type has no zero
    types: {T: [float8e8m0]}
    attributes: {value: [[1, 0.5, 4], [max, nan, 5.877471754111438e-39]]}
  narrow_floats:  # an odd count, so that the last byte of a packed type is partly empty
    since: 25
    types: {T: [float8, float4e2m1]}
    attributes: {value: [min, max, -0.0, 0.5, -1.5]}
  narrow_specials:
    since: 25
    types: {T: [float8]}
    attributes: {value: [nan, 0.001953125]}
  packed_integers:
    since: 21
    types: {T: [int4, uint4, int2, uint2]}
    attributes: {value: [min, max, 1, 0, max]}
  strings:
    types: {T: [string]}
    attributes: {value: [["", " a ", "\xe9"], ["\u65e5\u672c", "\U0001f600", "a\nb"]]}
  string_ranks:
    since: 25
    types: {T: [string]}
    combine: zip
    vary:
      value: [word, []]
  one_string:
    attributes: {value: null, value_string: "\xe9t\xe9"}
    vary:
      value_string: [""]
  list_of_strings:
    attributes: {value: null, value_strings: [one, "", "\u65e5\u672c"]}
    vary:
      value_strings: [[one], []]
  past_a_nul:  # a string has a length, and does not end where C's would
    since: 25
    types: {T: [string]}
    attributes: {value: ["a\0b"]}
  complex:
    types: {T: [complex]}
    attributes: {value: ["1.5-2j", "0.1j", "-0.0-0.0j", "-3+0.3j"]}
