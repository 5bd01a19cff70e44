# Two Reshapes become the second alone, although its 0 copies a size from the first one's result.
format: 1
pattern: reshape_reshape
graph: |
  reshaped = Reshape<allowzero = $first_allowzero>(x, first)
  y = Reshape<allowzero = $second_allowzero>(reshaped, second)
inputs:
  x: {shape: [2, 3, 4]}
  first: {value: [4, 6]}
  second: {value: [3, 8]}
typed: {first: int64, second: int64}
focus: {T: [float32, int64]}
values: [ordinary, specials]
scenarios:
  copied_and_inferred:
    combine: zip
    vary:
      first: [[4, 6], [0, -1], [-1, 2, 2], [4, 3, 2, 1], [-1]]
      second: [[0, -1], [-1, 0], [0, 0, -1], [-1, 1, 0, 0], [2, 3, 4]]
  empty:                      # with allowzero a 0 is a size
    inputs: {x: {shape: [2, 0, 4]}}
    combine: zip
    vary:
      first: [[0, 8], [4, 0, 2], [0, 0, 3]]
      first_allowzero: [1, 0, 0]
      second: [[0, 2, 4], [0, 5], [3, 0]]
      second_allowzero: [0, 1, 0]
