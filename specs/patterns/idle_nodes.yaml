# A Cast to the same type and a Slice of everything are removed. A Slice that only looks whole has to stay.
format: 1
pattern: idle_nodes
variations: false
graph: |
  negated = Neg(x)
  same = Cast<to = $T>(negated)
  whole = Slice(same, starts, ends, axes, steps)
  y = Abs(whole)
inputs:
  x: {shape: [3, 4]}
  starts: {value: [0]}
  ends: {value: [9223372036854775807]}
  axes: {value: [1]}
  steps: {value: [1]}
typed: {starts: int64, ends: int64, axes: int64, steps: int64}
types: {T: [float32]}
values: [ordinary]
scenarios:
  nearly_whole:
    combine: zip
    vary:
      ends: [[9223372036854775807], [-1]]
      steps: [[2], [1]]
