format: 1
op: GridSample
versions: [16, 20, 22]
reference:
  16: grids.grid_sample_16
  20: grids.grid_sample
accuracy: dot
inputs:
  X: {shape: [2, 3, 4, 5]}
  grid: {shape: [2, 3, 7, 2], range: [-1, 1]}
types: {T1: [float32, float16, bfloat16, float64]}
values: [ordinary]
enums:
  mode: {16: [bilinear, nearest, bicubic], 20: [linear, nearest, cubic]}
  padding_mode: [zeros, border, reflection]
  align_corners: [0, 1]
free: |
  need(rank == 4 or (rank == 5 and version >= 20))
  grid = (first[0], *many(rank - 2, 1, 3), rank - 2)
scenarios:
  modes:
    inputs: {grid: {range: [-1.8, 1.8]}}
    combine: all
    vary:
      mode: [bilinear, linear, nearest]
      padding_mode: [zeros, border, reflection]
      align_corners: [0, 1]
  cubic:
    inputs: {grid: {range: [-1.8, 1.8]}}
    combine: zip
    vary:
      mode: [bicubic, bicubic, cubic, cubic]
      align_corners: [0, 1, 0, 1]
  landmarks:                  # centres, corners and edges, then up to five reflections away
    inputs:
      grid:
        supply: runtime
        value: &landmarks
          - - [[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0], [0.5, -0.25], [-0.5, 0.75]]
            - [[-1.125, 0], [0, 1.125], [-1.25, -1.25], [1.5, 0.25], [0.25, -1.5], [2, 2], [-2, 0.125]]
            - [[-3.5, -3.5], [3, -3], [-3, 0.375], [4.25, -4.75], [0.125, 5], [10.125, -9.25], [-7.75, 7.5]]
          - - [[0.875, -0.875], [-0.875, 0.875], [0.75, 0.75], [-0.75, -0.75], [1, 0], [0, -1], [-1, 0.25]]
            - [[2.25, -0.875], [-0.875, -2.25], [0.875, 2.5], [-2.75, 0.875], [1.75, 1.75], [-1.75, 3], [6, -6]]
            - [[0.0625, 0.1875], [-0.3125, 0.4375], [0.5625, -0.6875], [-0.9375, 0.9375], [8, 0], [0, -8], [5, 5]]
    combine: zip
    vary:
      padding_mode: [zeros, border, border, reflection, reflection]
      align_corners: [0, 0, 1, 0, 1]
  cubic_reflection:           # one model only: it takes TVM some ten seconds to compile
    since: 20
    inputs: {grid: {supply: runtime, value: *landmarks}}
    attributes: {mode: cubic, padding_mode: reflection, align_corners: 1}
  cubic_at_the_border:        # inside the image, or so far outside that moving and padding agree
    inputs:
      X: {shape: [1, 2, 4, 5]}
      grid:
        supply: runtime
        value: [[[[-0.9375, 0.9375], [0.875, -0.875], [0.3, -0.6], [1, -1]], [[-3, 0.3], [0.3, 2.5], [2.5, -0.875], [-4, 4]]]]
    attributes: {padding_mode: border}
    combine: zip
    vary:
      mode: [bicubic, bicubic, cubic, cubic]
      align_corners: [0, 1, 0, 1]
  halfway:                    # above even and odd indices, with and without align_corners
    accuracy: copy
    inputs:
      X: {shape: [1, 2, 4, 5]}
      grid:
        supply: runtime
        value: [[[[-0.75, -0.5], [-0.25, 0], [0.25, 0.5], [0.75, 0]], [[0, -0.5], [0, 0.5], [0.25, -0.25], [0.75, 0.75]]]]
    attributes: {mode: nearest}
    combine: zip
    vary:
      align_corners: [0, 1, 0, 1]
      padding_mode: [zeros, zeros, border, reflection]
  far_away:                   # further than an int32 or an int64 counts
    inputs:
      X: {shape: [1, 2, 4, 5]}
      grid:
        supply: runtime
        value: [[[[3.0e+9, 0.3], [0.3, -3.0e+9], [1.0e+20, -1.0e+20], [0.3, -0.6]], [[-1.0e+20, 0.3], [70000, -70000], [0.1, 0.7], [-0.5, 0.2]]]]
    combine: zip
    vary:
      mode: [null, null, nearest, nearest]
      padding_mode: [zeros, border, zeros, border]
  nearest_types:
    accuracy: copy
    inputs: {X: {values: [ordinary, specials]}, grid: {supply: runtime, value: *landmarks}}
    types: {T1: [float32, float16, bfloat16, float64], T2: [float32]}
    attributes: {mode: nearest, padding_mode: border, align_corners: 1}
    since: 20
  nearest_integers:
    inputs: {X: {shape: [1, 2, 4, 5], range: [-128, 255]}, grid: {shape: [1, 3, 4, 2]}}
    types: {T1: [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64], T2: [float32]}
    attributes: {mode: nearest}
  linear_integers:            # multiples of 16, whose averages in sixteenths are whole
    inputs:
      X: {shape: [1, 2, 5, 5], edges: [0, 16, 48, 96, 112, -32, -128, 176, 240]}
      grid: {supply: runtime, value: [[[[-0.875, 0.25], [0.375, -0.625], [0, 0]], [[0.75, 0.875], [1.75, -0.5], [-1, 1]]]]}
    types: {T1: [int8, uint8, int32], T2: [float32]}
    attributes: {align_corners: 1}
    values: [ordinary, edges]
  whole_pixels:               # no step has to round, so that bfloat16 has a tight bound
    since: 22
    inputs:
      X: {shape: [1, 3, 5, 5], range: [1, 30], multiple_of: 1}
      grid: {supply: runtime, value: [[[[-0.75, 0.25], [0.25, -0.5], [0, 0]], [[0.75, 0.75], [1, -0.25], [-1, 1]]]]}
    types: {T1: [bfloat16], T2: [bfloat16]}
    attributes: {align_corners: 1}
  cubic_types:
    since: 20
    types: {T1: [float16, float64], T2: [float16, float64]}
    attributes: {mode: cubic}
  volume:
    since: 20
    inputs: {X: {shape: [2, 2, 3, 4, 5]}, grid: {shape: [2, 2, 3, 4, 3], range: [-1.8, 1.8]}}
    combine: zip
    vary:
      mode: [linear, linear, nearest, nearest, nearest, cubic]
      padding_mode: [zeros, border, zeros, border, reflection, zeros]
      align_corners: [0, 1, 0, 0, 1, 0]
  other_ranks:
    since: 20
    combine: zip
    vary:
      X: [[2, 2, 5], [2, 2, 5], [2, 2, 5], [1, 2, 2, 3, 2, 3]]
      grid: [[2, 9, 1], [2, 9, 1], [2, 9, 1], [1, 2, 1, 2, 3, 4]]
      mode: [linear, nearest, cubic, linear]
  sizes:                      # axes of one pixel, an empty batch, an empty grid, and ragged tails
    combine: zip
    vary:
      X: [[1, 2, 1, 4], [1, 2, 1, 4], [1, 2, 1, 1], [0, 2, 3, 3], [1, 2, 3, 3], [1, 17, 3, 19]]
      grid: [[1, 2, 3, 2], [1, 2, 3, 2], [1, 2, 3, 2], [0, 2, 2, 2], [1, 0, 2, 2], [1, 1, 67, 2]]
      align_corners: [0, 1, 0, 0, 0, 0]
      padding_mode: [zeros, reflection, reflection, zeros, zeros, zeros]
      mode: [null, null, nearest, null, null, null]
  complex:                    # the weights are real, so each part is interpolated by itself
    types: {T1: [complex], T2: [float32]}
    vary:
      mode: [nearest]
  strings:                    # only nearest has a meaning, and zeros names no string for what lies outside
    inputs: {X: {shape: [1, 2, 4, 5]}, grid: {shape: [1, 3, 4, 2], range: [-1.8, 1.8], values: [ordinary]}}
    types: {T1: [string], T2: [float32]}
    attributes: {mode: nearest, padding_mode: border}
    values: [specials]
    vary:
      padding_mode: [zeros]
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 67, 11, 13], [1, 1, 259, 257], [1, 2, 5, 7]]
      grid: [[9, 2, 3, 2], [1, 3, 5, 2], [1, 1, 1031, 2]]
