format: 1
op: Slice
versions: [1, 10, 11, 13]
reference:
  1: layout.slice_by_attributes
  10: layout.slice_10
  11: layout.slice_axes
accuracy: copy
inputs:
  data: {shape: [5, 6, 19]}
attributes: {starts: [1, -4, 2], ends: [4, -1, max], axes: [0, 1, 2], steps: [2, 1, 1]}
values: [ordinary, specials, subnormals]
free: |
  axes = some_axes()
  steps = [pick(1, 1, 1, 2, 3, -1, -2) for _ in axes] if version >= 10 and chance(0.6) else None
  limits = [sorted([between(0, first[at]), between(0, first[at])]) for at in axes]
  low = [pick(0, min(a, first[at] - 1), min(a, first[at] - 1) - first[at]) for at, (a, _) in zip(axes, limits)]
  high = [pick('max', first[at], -1, b + 1) for at, (_, b) in zip(axes, limits)]
  back = [step < 0 for step in steps or [1] * len(axes)]
  starts = [b if turned else a for a, b, turned in zip(low, high, back)]
  ends = [pick(a, 'min') if turned else b for a, b, turned in zip(low, high, back)]
  axes = None if axes == list(range(len(axes))) and chance(0.5) else axes
scenarios:
  forward:
    inputs: {data: {shape: [3, 5]}}
    attributes: {starts: [1], ends: [4], axes: [1], steps: null}
    values: [ordinary]
    combine: zip
    vary:
      starts: [[0], [2], [3], [-2], [-5], [-9], [5], [9], [min], [max], [1], [1]]
      ends: [[5], [2], [1], [-1], [1000], [3], [9], [max], [max], [max], [-9], [min]]
  stepped:
    since: 10
    inputs: {data: {shape: [3, 5], dtypes: [float32]}}
    attributes: {starts: [0], ends: [5], axes: [1], steps: [2]}
    values: [ordinary]
    combine: zip
    vary:
      starts: [[0], [1], [1], [-4], [0]]
      ends: [[5], [max], [4], [-1], [5]]
      steps: [[2], [3], [7], [2], [max]]
  backward:
    since: 10
    inputs: {data: {shape: [3, 5]}}
    attributes: {starts: [4], ends: [0], axes: [1], steps: [-1]}
    values: [ordinary]
    combine: zip
    vary:
      starts: [[4], [-1], [max], [9], [2], [1], [3], [-1], [-1], [4], [-9], [4]]
      ends: [[0], [min], [-6], [-9], [max], [3], [-1], [-5], [min], [9], [-9], [min]]
      steps: [[-1], [-1], [-1], [-2], [-1], [-1], [-1], [-3], [-9], [-2], [-1], [min]]
  backward_on_several_axes:
    since: 10
    inputs: {starts: {dtypes: schema, value: [-1, 1, 17]}, data: {dtypes: [float32]}}
    attributes: {ends: [min, max, 2], steps: [-1, 2, -4]}
    values: [ordinary]
  some_axes:
    attributes: {starts: [3, 1], ends: [17, 3], steps: null}
    values: [ordinary]
    combine: zip
    vary:
      axes: [[2, 0], [1, 2], null]
  negative_axes:
    since: 11
    attributes: {starts: [3, 1], ends: [17, 3], axes: [-1, -3], steps: [2, 1]}
    values: [ordinary]
  ranks:
    attributes: {starts: [1], ends: [max], axes: [0], steps: null}
    values: [ordinary]
    vary:
      data: [[7], [3, 2, 1, 2], [3, 1, 2, 1, 2], [3, 2, 1, 2, 1, 2], [1, 1], [0, 3], [3, 0], [3, 1031]]
  strings:  # single elements forward and backward, whole rows, and nothing
    since: 13
    types: {T: [string], Tind: [int64]}
    values: [specials]
    inputs: {data: {shape: [3, 5]}}
    combine: zip
    vary:
      starts: [[0], [-1], [1], [2]]
      ends: [[5], [min], [3], [2]]
      axes: [[1], [1], [0], [1]]
      steps: [[2], [-1], [1], [1]]
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      data: [[9, 67, 1031], [9, 259, 131]]
      starts: [[0, 1, 3], [0, 1, 130]]
      ends: [[9, 66, max], [9, max, 0]]
      steps: [[1, 1, 1], [1, 2, -1]]
