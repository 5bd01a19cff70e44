# PyTorch's masked_scatter flattens its source, and cuts it to as many elements as there are places to write.
format: 1
pattern: scatter_trimmed_updates
opsets: [15]
variations: false
graph: |
  picked = GatherND(x, places)
  sizes = Shape(picked)
  flat = Reshape(picked, flat_shape)
  updates = Slice(flat, zero, sizes)
  written = ScatterND(target, places, updates)
  whole = Shape(written)
  zeros = ConstantOfShape<value = float[1] {0.0}>(whole)
  y = Concat<axis = 0>(written, zeros)
inputs:
  x: {shape: [2, 4]}
  target: {shape: [2, 4]}
  places: {value: [[0, 1], [1, 0], [1, 3]], supply: runtime}
  flat_shape: {value: [-1]}
  zero: {value: [0]}
typed: {places: int64, flat_shape: int64, zero: int64}
types: {T: [float32]}
values: [ordinary]
