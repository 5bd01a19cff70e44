# A Squeeze and an Unsqueeze of the same axes cancel, in either order. Two Unsqueezes become one.
format: 1
pattern: squeeze_unsqueeze
graph: |
  squeezed = Squeeze(x, removed)
  restored = Unsqueeze(squeezed, inserted)
  widened = Unsqueeze(restored, added)
  y = Squeeze(widened, dropped)
inputs:
  x: {shape: [3, 1, 4, 1]}
  removed: {value: [1]}
  inserted: {value: [1]}
  added: {value: [0]}
  dropped: {value: [0]}
typed: {removed: int64, inserted: int64, added: int64, dropped: int64}
focus: {T: [float32]}
values: [ordinary, specials]
scenarios:
  axes:                       # each counts in another rank, and none need be sorted
    combine: zip
    vary:
      removed: [[1], [-1], [3, 1], [1, 3], [-3]]
      inserted: [[2], [-2], [0, 3], [2, 0], [1]]
      added: [[0], [-1], [4, 1], [1, 2], [2]]
      dropped: [[3], [1], [0], [-2, 0], [-1]]
