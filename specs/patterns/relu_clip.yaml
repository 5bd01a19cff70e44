# Relu is dropped, and Clip's lower limit is raised to 0.
format: 1
pattern: relu_clip
graph: |
  rectified = Relu(x)
  y = Clip(rectified, low, high)
inputs:
  x: {shapes: any}
  low: {value: -2}
  high: {value: 3}
scenarios:
  limits:
    combine: zip
    vary:
      low: [1, -3, 3]
      high: [3, -1, 1]
