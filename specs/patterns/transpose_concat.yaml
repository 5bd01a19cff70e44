# Like Transposes of a Concat's inputs become one after it, and its axis is renumbered.
format: 1
pattern: transpose_concat
graph: |
  left = Transpose<perm = [1, 2, 0]>(a)
  right = Transpose<perm = $perm>(b)
  joined = Concat<axis = $axis>(left, right)
  y = Transpose<perm = [2, 0, 1]>(joined)
inputs:
  a: {shape: [3, 3, 3]}
  b: {shape: [3, 3, 3]}
attributes: {perm: [1, 2, 0], axis: 2}
focus: {T: [float32]}
values: [ordinary, specials]
scenarios:
  axes:
    combine: zip
    vary:
      axis: [0, -2, -1]
      b: [[3, 2, 3], [3, 3, 1], [0, 3, 3]]
  unlike:
    attributes: {perm: [2, 0, 1]}
