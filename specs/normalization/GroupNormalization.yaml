format: 1
op: GroupNormalization
versions: [21]
reference: normalization.group_normalization
accuracy: dot
inputs:
  X: {shape: [2, 6, 2, 3]}
  scale: {shape: [6]}
  bias: {shape: [6]}
attributes: {num_groups: 2}
values: [ordinary, offset, sparse_nan]
free: |
  need(3 <= rank <= 5)
  num_groups = divisor(first[1])
  scale = bias = first[1:2] if version >= 21 else (num_groups,)
scenarios:
  groups:  # one is a layer's normalization, and one for each channel an instance's
    values: [ordinary]
    combine: zip
    vary:
      num_groups: [1, 3, 6]
      epsilon: [null, 2.0, null]
  ranks:  # equal sizes let a misaligned channel axis go through with a wrong answer
    inputs:
      X: {shapes: [[6, 6, 6], [3, 6], [2, 6, 1, 1], [1, 6, 2, 1, 3], [1, 6, 19, 7], [0, 6, 2, 2]]}
    attributes: {epsilon: 0.125}
    values: [ordinary]
  exported:
    inputs: {X: {shape: [2, 38, 3, 3]}, scale: {shape: [38], supply: constant}, bias: {shape: [38], supply: constant}}
    attributes: {num_groups: 19}
    values: [ordinary]
  small_variance:  # the default epsilon decides the answer
    inputs: {X: {range: [-0.004, 0.004]}}
    values: [ordinary]
    vary:
      epsilon: [0.0]
  constant_groups:  # they become the bias
    inputs:
      X: {value: [[[0, 0], [0, 0], [0.5, 0.5], [0.5, 0.5], [1, 2], [3, 6]]], supply: runtime}
    attributes: {num_groups: 3}
    values: [ordinary]
  float16_range:  # the squares overflow float16, and stage one is in float32
    types: {T: [float16]}
    inputs: {X: {range: [-30000, 30000]}}
    attributes: {stash_type: 1}
    values: [ordinary]
  float64_stash:  # float32 holds too few digits for differences this far from zero
    types: {T: [float32, float64]}
    inputs: {X: {range: [8188, 8196]}}
    attributes: {stash_type: 11}
    values: [ordinary]
  narrow_stash:
    inputs: {X: {shape: [2, 6, 2]}}
    attributes: {stash_type: 10}
    values: [ordinary]
    vary:
      stash_type: [16]
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 96, 9, 11], [1, 1280, 7, 9], [1, 16, 67, 67]]
      scale: [[96], [1280], [16]]
      bias: [[96], [1280], [16]]
      num_groups: [32, 32, 4]
