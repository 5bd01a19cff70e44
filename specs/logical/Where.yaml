format: 1
op: Where
versions: [9, 16]
reference: numpy.where
accuracy: copy
inputs:
  condition: {shapes: broadcast}
  X: {shapes: broadcast}
  Y: {shapes: broadcast}
values: [ordinary, specials, subnormals, wide]
scenarios:
  strings:  # a scalar on either side, a scalar condition, and all three broadcast
    since: 16
    types: {T: [string]}
    values: [specials]
    combine: zip
    vary:
      condition: [[3, 5], [3, 5], [], [7, 1, 1]]
      X: [[], [3, 5], [3, 5], [15, 1]]
      Y: [[3, 5], [], [3, 5], [2]]
  empty_strings:  # the chosen string may be the empty one
    inputs:
      condition: {value: [1, 1, 0, 0, 1, 0], supply: runtime}
      X: {value: ["", a, "", b, "", ""], supply: runtime, dtypes: [string]}
      Y: {value: [c, "", d, "", "", ""], supply: runtime}
