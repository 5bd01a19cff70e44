# Two Clips and a Relu become one Clip. Its limits are not the intersection of theirs where that is empty.
format: 1
pattern: clip_chain
graph: |
  clipped = Clip(x, low, high)
  again = Clip(clipped, floor, ceiling)
  y = Relu(again)
inputs:
  x: {shapes: any}
  low: {value: -3}
  high: {value: 2}
  floor: {value: -1}
  ceiling: {value: 3}
focus: {T: [float32, float16, int32]}
values: [ordinary]
scenarios:
  limits:  # the second range above the first, below it, both below zero, and each one crossed
    combine: zip
    vary:
      low: [-1, 3, -3, 3, -1]
      high: [1, 4, -1, 1, 4]
      floor: [2, 1, -4, 0, 3]
      ceiling: [3, 2, -2, 4, 1]
