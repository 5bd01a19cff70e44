# A Relu before Clip is dropped, which is wrong where it makes the upper limit and not the data.
format: 1
pattern: relu_as_clip_limit
graph: |
  largest = ReduceMax<keepdims = 0>(limits)
  high = Relu(largest)
  y = Clip(x, low, high)
inputs:
  x: {shapes: any}
  low: {value: -3}
  limits: {shape: [3], range: [-2, -1]}
focus: {T: [float32]}
values: [ordinary]
