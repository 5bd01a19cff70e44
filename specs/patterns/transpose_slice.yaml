# Transposes around a Slice cancel, and its axes are renumbered. A Slice that names none has to be given some.
format: 1
pattern: transpose_slice
graph: |
  turned = Transpose<perm = [1, 2, 0]>(x)
  part = Slice(turned, starts, ends, axes, steps)
  y = Transpose<perm = [2, 0, 1]>(part)
  turned_too = Transpose<perm = [1, 2, 0]>(other)
  leading = Slice(turned_too, starts, ends)
  z = Transpose<perm = [2, 0, 1]>(leading)
inputs:
  x: {shape: [5, 5, 5]}
  other: {shape: [4, 6, 5]}
  starts: {value: [1, 0, 2]}
  ends: {value: [4, 2, 5]}
  axes: {value: [2, 0, 1]}
  steps: {value: [2, 1, 1]}
typed: {starts: I, ends: I, axes: I, steps: I}
focus: {T: [float32], I: [int32, int64]}
values: [ordinary, specials]
scenarios:
  from_the_end:
    attributes: {starts: [-4, 1, 0], ends: [max, -1, 2], axes: [-2, -1, -3]}
