# Two Slices become one, and a Slice that takes everything is dropped.
format: 1
pattern: slice_slice
graph: |
  negated = Neg(x)
  part = Slice(negated, starts, ends, axes, steps)
  y = Slice(part, next_starts, next_ends, next_axes, next_steps)
inputs:
  x: {shape: [7, 9]}
  starts: {value: [1]}
  ends: {value: [6]}
  axes: {value: [0]}
  steps: {value: [1]}
  next_starts: {value: [2]}
  next_ends: {value: [-1]}
  next_axes: {value: [1]}
  next_steps: {value: [1]}
typed:
  {starts: I, ends: I, axes: I, steps: I, next_starts: I, next_ends: I, next_axes: I, next_steps: I}
focus: {T: [float32], I: [int32, int64]}
values: [ordinary, specials]
scenarios:
  same_axis:
    combine: zip
    vary:
      next_axes: [[0], [-2], [0], [0]]
      next_ends: [[-1], [99], [5], [min]]
      next_steps: [[1], [1], [2], [-1]]
  end_to_end:                 # only with a step of 1 does it change nothing
    combine: zip
    vary:
      starts: [[0], [0], [-1], [0]]
      ends: [[max], [max], [min], [-1]]
      steps: [[1], [2], [-1], [1]]
