format: 1
op: Range
versions: [11, 27]
reference: creation.range_
accuracy: arithmetic
attributes: {start: -7, limit: 50, delta: 3}
enums: {stash_type: [1, 11]}
free: |
  start, delta = between(-5, 5), pick(1, 1, 2, -1, -3)
  limit = start + delta * between(0, 6) + pick(0, 0, 1)
scenarios:
  counts:  # a partial last step, either direction, one element, none, and many
    types: {T: [float32, int32]}
    combine: zip
    vary:
      start: [3, 10, 10, -9, 2, 5, 5, 1, 0]
      limit: [10, 4, -5, -2, 3, 5, 1, 5, 1031]
      delta: [3, -2, -4, 2, 7, 1, 1, -1, 1]
  fractions:
    types: {T: [float32, float64]}
    combine: zip
    vary:
      start: [0.5, 1.2345678, 1, 1.0e-12]
      limit: [2, 3, -0.95, 4.5e-12]
      delta: [0.25, 0.3, -0.1, 1.0e-12]
  count_in_doubt:  # the quotient lies within a rounding of a whole number
    types: {T: [float32, float64]}
    combine: zip
    vary:
      start: [0, 1]
      limit: [0.3, 1.3]
      delta: [0.1, 0.1]
  large:  # past the whole numbers of float32
    types: {T: [float64, int32, int64]}
    attributes: {start: 16777217, limit: 16777224, delta: 2}
  huge:  # past those of float64, and with a step past int32
    types: {T: [int64]}
    combine: zip
    vary:
      start: [9007199254740993, -9007199254740993, 1, 9223372036854775800, -9223372036854775801]
      limit: [9007199254740998, -9007199254740998, 15000000000, max, min]
      delta: [1, -2, 4294967297, 1, -1]
  near_the_limit:  # the element after the last does not fit
    types: {T: [int16]}
    attributes: {start: 32760, limit: max, delta: 5}
  whole_span:
    types: {T: [int16, int32]}
    combine: zip
    vary:
      start: [-30000]
      limit: [30000]
      delta: [7000]
  stashed:  # in the 16-bit type itself, x + delta is x here, and i or limit - start is inexact
    since: 27
    types: {T: [float16, bfloat16]}
    combine: zip
    vary:
      start: [2048, 0, 0, -1]
      limit: [2112, 30.25, 2064, 2048]
      delta: [0.5, 0.1, 1, 512]
      stash_type: [null, 1, 11, null]
  stashed_as_double:  # in float32, limit - start is 4096 and the last element is lost
    types: {T: [float16, bfloat16]}
    attributes: {start: -0.00006103515625, limit: 4096, delta: 1024, stash_type: 11}
  stash_type_without_effect:
    types: {T: [float64, int64]}
    attributes: {start: 16777217, limit: 16777224, delta: 2, stash_type: 1}
  real_sizes:
    costly: true
    attributes: {start: 0, limit: 70001, delta: 1}
