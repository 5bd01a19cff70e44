format: 1
op: Tile
versions: [6, 13]
reference: reshaping.tile
accuracy: copy
inputs:
  input: {shape: [2, 3, 7]}
attributes: {repeats: [2, 1, 3]}
values: [ordinary, specials, subnormals]
free: |
  need(rank >= 1)
  repeats = [pick(1, 1, 2, 3) for _ in first]
scenarios:
  axes:  # copies along the leading axes alone are whole blocks of memory
    values: [ordinary]
    combine: zip
    vary:
      repeats: [[1, 1, 1], [3, 1, 1], [1, 3, 1], [1, 1, 5], [2, 3, 1], [3, 2, 2]]
  axes_of_one:
    inputs: {input: {shape: [1, 3, 1]}}
    values: [ordinary]
    combine: zip
    vary:
      repeats: [[2, 1, 4], [1, 2, 1], [2, 2, 2]]
  ranks:
    values: [ordinary]
    combine: zip
    vary:
      input: [[], [3], [2, 2], [2, 1, 3, 2], [2, 1, 2, 3, 1, 2]]
      repeats: [[], [347], [1, 2], [1, 3, 2, 1], [1, 2, 2, 1, 3, 2]]
  empty:
    values: [ordinary]
    combine: zip
    vary:
      input: [[2, 3], [2, 3], [0, 3]]
      repeats: [[0, 2], [2, 0], [2, 2]]
  strings:  # the repeats for which numbers are copied as whole blocks
    since: 13
    types: {T: [string]}
    values: [specials]
    combine: zip
    vary:
      repeats: [[1, 1, 1], [3, 1, 1], [1, 3, 1]]
  real_sizes:
    costly: true
    inputs: {input: {shape: [9, 67, 35]}}
    values: [ordinary]
