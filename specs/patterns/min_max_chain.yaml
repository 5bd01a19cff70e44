# Min and Max with constants become Clip. Where the limits cross, the outer one wins, and in Clip the upper one.
format: 1
pattern: min_max_chain
graph: |
  raised = Max(x, low)
  y = Min(raised, high)
  lowered = Min(x, high)
  z = Max(lowered, low)
inputs:
  x: {shapes: any}
  low: {value: 1}
  high: {value: 3}
focus: {T: [float32, float16, int32]}
values: [ordinary, simple]
scenarios:
  crossed:
    inputs: {low: {value: 2}, high: {value: -1}}
